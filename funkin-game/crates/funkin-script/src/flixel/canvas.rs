//! The OpenFL sprites through which a camera's picture reaches the screen: its `canvas`, inside its `flashSprite`.
//!
//! Scripts write the canvas's matrix to skew a camera, or to turn it inside its viewport.

use std::collections::BTreeMap;

use funkin_core::geometry::Affine2;
use funkin_stage::Camera;

use super::camera::{CAMERA, camera};
use super::point::PointSlot;
use crate::point_field;
use crate::runtime::prelude::*;

static FLASH_OFFSET: PointSlot = PointSlot::new(
    |id| CAMERA.camera(CameraId::from_number(id as u32)),
    |cx, this| CameraId::from_value(this).map(|id| flash_offset(cx, id)),
    |cx, this, offset| change(cx, CameraId::from_value(this)?, |own, _| own.flash_offset = Some(offset)),
);

pub(super) static ON_CAMERA: Class = Class {
    adds_to: Some(&CAMERA),
    members: &[
        getter!("flashSprite", "Its picture on the screen.", |_, this| DISPLAY.camera(this)),
        getter!("canvas", "Its picture within its viewport.", |_, this| CANVAS.camera(this)),
        point_field!("_flashOffset", "From its `x` and `y` to the middle of its picture.", FLASH_OFFSET),
    ],
    ..Class::new("flixel.FlxCamera", "A camera's sprites.")
};

pub(super) static DISPLAY: Class = Class {
    members: &[
        property!("rotation", "The camera's angle.", |cx, this| rotation(cx, this), set_rotation),
        field!("scaleX|scaleY", "Multiplies the camera's zoom, along both axes.", |cx, this| camera(
            cx, this
        )?
        .zoom_multiplier),
        property!(
            "x",
            "Its middle. As in Flixel, the camera sets this again before it is drawn.",
            |cx, this| flash_offset(cx, this).x + camera(cx, this)?.shift.x,
            ignore
        ),
        property!("y", "The same.", |cx, this| flash_offset(cx, this).y + camera(cx, this)?.shift.y, ignore),
    ],
    lacks: "width height blendMode",
    ..Class::new("FlashSprite", "A camera's picture on the screen.")
};

/// One of the six numbers of the canvas's matrix.
macro_rules! entry {
    ($name:literal, $doc:literal, $index:literal) => {
        property!($name, $doc, |cx, this| matrix(cx, this).to_cols_array()[$index], set_entry::<$index>)
    };
}

pub(super) static CANVAS: Class = Class {
    members: &[
        entry!("x", "Where the left of the camera's picture lies.", 4),
        entry!("y", "Where its top lies.", 5),
        entry!("scaleX", "Its zoom across.", 0),
        entry!("scaleY", "Its zoom down.", 3),
        getter!("__transform", "Its matrix.", |_, this| MATRIX.camera(this)),
    ],
    lacks: "graphics rotation transform alpha",
    ..Class::new(
        "CameraCanvas",
        "What a camera draws on. A change of the camera's zoom undoes a change of it.",
    )
};

pub(super) static MATRIX: Class = Class {
    members: &[
        entry!("a", "The x that a step to the right adds.", 0),
        entry!("b", "The y that it adds.", 1),
        entry!("c", "The x that a step down adds.", 2),
        entry!("d", "The y that it adds.", 3),
        entry!("tx", "Added to each x.", 4),
        entry!("ty", "Added to each y.", 5),
    ],
    ..Class::new("CanvasMatrix", "Takes a camera's picture to its viewport.")
};

/// What scripts have changed of a camera's sprites.
#[derive(Clone, Copy, Default)]
struct Changes {
    /// With the camera's zoom when it was written.
    matrix: Option<(Affine2, f32)>,
    /// With the camera's angle when it was written.
    rotation: Option<(f32, f32)>,
    flash_offset: Option<Vec2>,
}

#[derive(Default)]
struct Cameras(BTreeMap<u32, Changes>);

impl Changes {
    fn matrix(&self, camera: &Camera) -> Affine2 {
        match self.matrix {
            Some((matrix, zoom)) if zoom == camera.zoom => matrix,
            _ => Affine2::from_scale_angle_translation(
                Vec2::splat(camera.zoom),
                0.0,
                camera.size / 2.0 * (1.0 - camera.zoom),
            ),
        }
    }

    fn rotation(&self, camera: &Camera) -> f32 {
        match self.rotation {
            Some((rotation, angle)) if angle == camera.angle => rotation,
            _ => camera.angle,
        }
    }

    fn place(&self, camera: &mut Camera) {
        let middle = camera.size / 2.0;
        let outer = Affine2::from_scale_angle_translation(
            Vec2::splat(camera.zoom_multiplier),
            self.rotation(camera).to_radians(),
            camera.shift + self.flash_offset.unwrap_or(middle),
        );
        camera.placement = Some(outer * Affine2::from_translation(-middle) * self.matrix(camera));
    }
}

fn changes(cx: &mut Context, this: CameraId) -> Option<Changes> {
    cx.state::<Cameras>().0.get(&this.number()).copied()
}

fn change(cx: &mut Context, this: CameraId, change: impl FnOnce(&mut Changes, &Camera)) -> Result<()> {
    let mut own = changes(cx, this).unwrap_or_default();
    change(&mut own, camera(cx, this)?);
    own.place(camera(cx, this)?);
    cx.state::<Cameras>().0.insert(this.number(), own);
    Ok(())
}

fn matrix(cx: &mut Context, this: CameraId) -> Affine2 {
    changes(cx, this).unwrap_or_default().matrix(&cx.scene.cameras[this])
}

fn set_entry<const INDEX: usize>(cx: &mut Context, this: CameraId, value: f32) -> Result<()> {
    change(cx, this, |own, camera| {
        let mut entries = own.matrix(camera).to_cols_array();
        entries[INDEX] = value;
        own.matrix = Some((Affine2::from_cols_array(&entries), camera.zoom));
    })
}

fn rotation(cx: &mut Context, this: CameraId) -> f32 {
    changes(cx, this).unwrap_or_default().rotation(&cx.scene.cameras[this])
}

/// A script that turns the canvas by the camera's `angle` takes that angle off the outer sprite.
fn set_rotation(cx: &mut Context, this: CameraId, rotation: f32) -> Result<()> {
    if changes(cx, this).is_none() {
        return camera(cx, this).map(|camera| camera.angle = rotation);
    }
    change(cx, this, |own, camera| own.rotation = Some((rotation, camera.angle)))
}

fn flash_offset(cx: &mut Context, this: CameraId) -> Vec2 {
    changes(cx, this).and_then(|own| own.flash_offset).unwrap_or(cx.scene.cameras[this].size / 2.0)
}

/// Has each camera whose sprites were changed follow its own fields again.
pub(super) fn place_all(scene: &mut Scene) {
    let Some(cameras) = scene.scripts.get::<Cameras>() else { return };
    for (&number, changes) in &cameras.0 {
        changes.place(&mut scene.cameras[CameraId::from_number(number)]);
    }
}

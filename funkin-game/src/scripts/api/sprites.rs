//! Making, placing and removing sprites.

use funkin_assets::{Frame, Frames};
use funkin_character::Sprite;
use funkin_core::diagnostic::Code;
use funkin_core::draw::Blend;
use funkin_core::geometry::{Rect, SCREEN_CENTER, Vec2, vec2};
use funkin_core::model::{Role, SheetFormat};
use funkin_stage::{CameraId, Node, Place};

use super::{Answer, Function, plain};
use crate::scripts::value::Args;
use crate::scripts::world::{World, camera_called};

/// The size of a picture that `makeGraphic` is given none for.
const USUAL_SIDE: f32 = 256.0;

pub(super) const FUNCTIONS: &[Function] = &[
    plain("makeLuaSprite(tag, image, x, y)", |w, a| make(w, a, SheetFormat::Image)),
    plain("makeAnimatedLuaSprite(tag, image, x, y, type)", |w, a| make(w, a, format_called(&a.text(4)))),
    plain("makeFlxAnimateSprite(tag, x, y, folder)", |w, a| {
        make(w, Args(&[0, 3, 1, 2].map(|place| a.get(place).clone())), SheetFormat::Animate)
    }),
    plain("makeGraphic|luaSpriteMakeGraphic(object, width, height, colour)", |w, a| {
        let size = vec2(a.float(1, USUAL_SIDE), a.float(2, USUAL_SIDE)).trunc().max(Vec2::ZERO);
        dress(w, a, Some(Frame::solid(size, a.color(3)).into()))
    }),
    plain("loadGraphic(object, image, cellWidth, cellHeight)", |w, a| {
        let image = w.frames(&a.text(1), SheetFormat::Image)?.first();
        let cell = Vec2::select(a.point(2).cmpge(Vec2::ONE), a.point(2), image.size());
        dress(w, a, Some(image.cells(cell.min(image.size()).as_uvec2()).into_iter().collect()))
    }),
    plain("loadFrames(object, image, type)", |w, a| {
        let frames = w.frames(&a.text(1), format_called(&a.text(2)));
        dress(w, a, frames)
    }),
    plain("loadAnimateAtlas(object, folder)", |w, a| {
        let frames = w.frames(&a.text(1), SheetFormat::Animate);
        dress(w, a, frames)
    }),
    plain("loadMultipleFrames(object, images)", |w, a| {
        let keys = a.list(1);
        let sheets: Vec<_> = (0..keys.len())
            .map(|place| crate::scripts::world::sheet(&Args(&keys).text(place), SheetFormat::Sparrow))
            .collect();
        let frames = w.ok(w.assets().pooled(&sheets, true));
        dress(w, a, frames)
    }),
    plain("precacheImage(image)", |w, a| {
        let frames = w.assets().frames(&crate::scripts::world::sheet(&a.text(0), SheetFormat::Any)).ok()?;
        let described = frames.described().flatten().map(|(_, frame)| frame.clone());
        described.chain([frames.first()]).for_each(|frame| w.scene.preload(&frame.into()));
        None
    }),
    plain("addLuaSprite(tag, inFront)", |w, a| {
        add(w, a, if a.flag(1, false) { w.front() } else { Place::BehindCast })
    }),
    plain("removeLuaSprite|removeLuaText(tag, destroy = true)", |w, a| {
        let id = w.own(&a.text(0))?;
        if a.flag(1, true) {
            w.destroy(id)
        } else {
            w.scene.sprites.move_to(id, Place::Offstage)
        }
        None
    }),
    plain("luaSpriteExists|luaTextExists(tag)", |w, a| Some(w.own(&a.text(0)).is_some().into())),
    plain("scaleObject|scaleLuaSprite(object, x, y, updateHitbox = true)", |w, a| {
        scale(w, a, |_| a.point(1))
    }),
    plain("setGraphicSize(object, width, height, updateHitbox = true)", |w, a| {
        scale(w, a, |frame| match a.point(1) / frame.max(Vec2::ONE) {
            Vec2 { x, y } if x <= 0.0 || y <= 0.0 => Vec2::splat(x.max(y)),
            scale => scale,
        })
    }),
    plain("updateHitbox(object)", |w, a| change(w, a, |node| node.sprite_mut().fit_box())),
    plain("updateHitboxFromGroup(group, index)", |w, a| {
        w.sprite(&format!("{}[{}]", a.text(0), a.whole(1)))?.fit_box();
        None
    }),
    plain("setScrollFactor|setLuaSpriteScrollFactor(object, x, y)", |w, a| {
        change(w, a, |node| node.sprite_mut().scroll = a.point(1))
    }),
    plain("setObjectCamera|setLuaSpriteCamera(object, camera)", |w, a| {
        change(w, a, |node| node.camera = camera_called(&a.text(1)))
    }),
    plain("setBlendMode(object, mode)", |w, a| {
        let name = a.text(1).trim().to_lowercase();
        let is_missing =
            ["difference", "invert", "overlay", "hardlight", "alpha", "erase"].contains(&name.as_str());
        if is_missing {
            w.warn::<()>(Code::ScriptUnsupported, format!("the blend mode \"{name}\" is drawn as normal"));
        }
        change(w, a, |node| node.sprite_mut().blend = Blend::from_name(&name).unwrap_or_default())
    }),
    plain("screenCenter(object, axes = 'xy')", |w, a| {
        let (sprite, axes) = (w.sprite(&a.text(0))?, a.text(1).trim().to_lowercase());
        let centered = SCREEN_CENTER - sprite.size / 2.0;
        sprite.position.x = if axes == "y" { sprite.position.x } else { centered.x };
        sprite.position.y = if axes == "x" { sprite.position.y } else { centered.y };
        None
    }),
    plain("getObjectOrder(object)", |w, a| {
        // Psych keeps a place for a girlfriend who is not there.
        let id = w
            .id(&a.text(0))
            .or_else(|| a.text(0).ends_with("Group").then(|| w.scene.sprites.of_role(Role::Opponent)));
        Some(id.and_then(|id| w.scene.sprites.index_of(id)).map_or((-1).into(), Into::into))
    }),
    plain("setObjectOrder(object, index)", |w, a| {
        let place = usize::try_from(a.whole(1)).unwrap_or(0);
        w.ids(&a.text(0))
            .into_iter()
            .zip(place..)
            .for_each(|(id, place)| w.scene.sprites.move_to(id, Place::At(place)));
        None
    }),
    plain("getMidpointX(object)", |w, a| Some(w.sprite(&a.text(0))?.midpoint().x.into())),
    plain("getMidpointY(object)", |w, a| Some(w.sprite(&a.text(0))?.midpoint().y.into())),
    plain("getGraphicMidpointX(object)", |w, a| Some(graphic_midpoint(w, a)?.x.into())),
    plain("getGraphicMidpointY(object)", |w, a| Some(graphic_midpoint(w, a)?.y.into())),
    plain("getScreenPositionX(object, camera)", |w, a| Some(screen_position(w, a)?.x.into())),
    plain("getScreenPositionY(object, camera)", |w, a| Some(screen_position(w, a)?.y.into())),
    plain("objectsOverlap(first, second)", |w, a| {
        let [first, second] = [0, 1]
            .map(|place| w.sprite(&a.text(place)).map(|sprite| Rect::new(sprite.position, sprite.size)));
        Some(
            first
                .zip(second)
                .is_some_and(|(a, b)| a.min.cmplt(b.max).all() && b.min.cmplt(a.max).all())
                .into(),
        )
    }),
];

fn format_called(name: &str) -> SheetFormat {
    match name.to_lowercase().replace(' ', "").as_str() {
        "packer" | "packeratlas" | "pac" => SheetFormat::Packer,
        "aseprite" | "ase" | "json" | "jsoni8" => SheetFormat::TexturePacker,
        name if name.starts_with("tex") => SheetFormat::Animate,
        _ => SheetFormat::Sparrow,
    }
}

fn make(world: &mut World, a: Args<'_>, format: SheetFormat) -> Answer {
    let mut sprite = Sprite::new(world.frames(&a.text(1), format).unwrap_or_default());
    sprite.position = a.point(2);
    world.make(&a.text(0), &a.text(1), sprite, CameraId::Game);
    None
}

fn dress(world: &mut World, a: Args<'_>, frames: Option<Frames>) -> Answer {
    let id = world.id(&a.text(0))?;
    world.scene.sprites.sprite_mut(id)?.set_frames(frames?);
    world.preload(id);
    None
}

/// A second add does nothing.
pub(super) fn add(world: &mut World, a: Args<'_>, place: Place) -> Answer {
    let id = world.id(&a.text(0))?;
    if !world.scene.sprites.is_in_order(id) {
        world.scene.sprites.move_to(id, place);
    }
    None
}

fn change(world: &mut World, a: Args<'_>, mut change: impl FnMut(&mut Node)) -> Answer {
    let ids = world.ids(&a.text(0));
    ids.iter().for_each(|&id| world.scene.sprites.get_mut(id).into_iter().for_each(&mut change));
    Some((!ids.is_empty()).into())
}

fn scale(world: &mut World, a: Args<'_>, of_frame: impl FnOnce(Vec2) -> Vec2) -> Answer {
    let sprite = world.sprite(&a.text(0))?;
    sprite.scale = of_frame(sprite.frame().size());
    if a.flag(3, true) {
        sprite.fit_box();
    }
    None
}

fn graphic_midpoint(world: &mut World, a: Args<'_>) -> Option<Vec2> {
    world.sprite(&a.text(0)).map(|sprite| sprite.position + sprite.frame().size() / 2.0)
}

fn screen_position(world: &mut World, a: Args<'_>) -> Option<Vec2> {
    let scroll = world.scene.cameras[camera_called(&a.text(1))].center - SCREEN_CENTER;
    world.sprite(&a.text(0)).map(|sprite| sprite.position - scroll * sprite.scroll)
}

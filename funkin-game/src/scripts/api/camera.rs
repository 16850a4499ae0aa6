//! The cameras' effects, and where the game's is headed.

use funkin_core::geometry::{SCREEN_CENTER, Vec2};
use funkin_core::model::Shake;

use super::{Answer, Function, calling, plain};
use crate::scripts::world::{camera_called, role_called};

pub(super) const FUNCTIONS: &[Function] = &[
    plain("cameraShake(camera, intensity, seconds)", |w, a| {
        w.scene.cameras[camera_called(&a.text(0))]
            .shake(Shake { intensity: a.float(1, 0.0), duration: a.seconds(2, 0.0) });
        None
    }),
    plain("cameraFlash(camera, colour, seconds, restart)", |w, a| {
        let camera = &mut w.scene.cameras[camera_called(&a.text(0))];
        if w.scene.options.flashing && (a.flag(3, false) || !camera.is_flashing()) {
            camera.flash(a.color(1), a.seconds(2, 0.0));
        }
        None
    }),
    plain("cameraFade(camera, colour, seconds, restart, fromColour)", |w, a| {
        let camera = &mut w.scene.cameras[camera_called(&a.text(0))];
        match a.flag(4, false) {
            _ if camera.is_fading() && !a.flag(3, false) => {}
            true => camera.fade_in(a.color(1), a.seconds(2, 0.0)),
            false => camera.fade_out(a.color(1), a.seconds(2, 0.0)),
        }
        None
    }),
    calling("cameraSetTarget(who)", |runtime, _, a| {
        let (role, mut world) = (role_called(&a.text(0)), runtime.world());
        world.scene.director.target = world.scene.character(role)?.camera_focus();
        drop(world);
        runtime.announce_focus(role);
        None
    }),
    plain("setCameraScroll(x, y)", |w, a| put(&mut w.scene.cameras.game.center, a.point(0))),
    plain("addCameraScroll(x, y)", |w, a| shift(&mut w.scene.cameras.game.center, a.point(0))),
    plain("getCameraScrollX()", |w, _| Some(w.scene.cameras.game.center.x.into())),
    plain("getCameraScrollY()", |w, _| Some(w.scene.cameras.game.center.y.into())),
    plain("setCameraFollowPoint(x, y)", |w, a| put(&mut w.scene.director.target, a.point(0))),
    plain("addCameraFollowPoint(x, y)", |w, a| shift(&mut w.scene.director.target, a.point(0))),
    plain("getCameraFollowX()", |w, _| Some(w.scene.director.target.x.into())),
    plain("getCameraFollowY()", |w, _| Some(w.scene.director.target.y.into())),
];

fn put(point: &mut Vec2, place: Vec2) -> Answer {
    *point = place;
    None
}

fn shift(point: &mut Vec2, by: Vec2) -> Answer {
    put(point, *point + by)
}

/// The pointer in a camera's picture, before that is zoomed.
pub(super) fn pointer(scene: &funkin_stage::Scene, camera: &str) -> Vec2 {
    let camera = &scene.cameras[camera_called(camera)];
    (scene.controls.pointer - camera.shift - SCREEN_CENTER) / camera.zoom + SCREEN_CENTER
}

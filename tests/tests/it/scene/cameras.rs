//! Any number of cameras.

use funkin_core::draw::Command;
use funkin_core::geometry::{Rect, vec2};
use funkin_stage::{Camera, CameraId, Place};

use super::{drawn, empty_scene, left_edges, square};

#[test]
fn a_sprite_is_drawn_once_by_each_of_its_cameras() {
    let mut scene = empty_scene();
    let mut shifted = Camera::default();
    shifted.center.x -= 100.0;
    let shifted = scene.cameras.add(shifted);
    let mut node = square("", 30.0);
    node.cameras = vec![CameraId::HUD, shifted];
    scene.sprites.add(node, Place::Front);
    let edges: Vec<_> = scene.cameras.order().iter().map(|&camera| left_edges(&scene, camera)).collect();
    assert_eq!(edges, [vec![], vec![30.0], vec![], vec![130.0]]);
}

#[test]
fn cameras_can_be_put_in_any_order_and_made_the_default() {
    let mut scene = empty_scene();
    let added = scene.cameras.add(Camera::default());
    scene.cameras.move_to(added, Some(1));
    scene.cameras.move_to(CameraId::OTHER, None);
    assert_eq!(scene.cameras.order(), [CameraId::GAME, added, CameraId::HUD]);

    scene.sprites.add(square("", 30.0), Place::Front);
    assert!(left_edges(&scene, added).is_empty());
    scene.cameras.defaults.push(added);
    assert_eq!(left_edges(&scene, added), [30.0]);
}

#[test]
fn a_small_camera_zooms_about_its_own_middle_and_is_cut_to_its_viewport() {
    let mut scene = empty_scene();
    let mut inset = Camera::default();
    (inset.shift, inset.size, inset.center, inset.zoom) =
        (vec2(400.0, 300.0), vec2(200.0, 100.0), vec2(20.0, 0.0), 2.0);
    let inset = scene.cameras.add(inset);
    scene.sprites.add(square("", 30.0).on(inset), Place::Front);
    let list = drawn(&scene, inset);
    let [
        Command::BeginLayer(_),
        Command::Quad(sprite),
        Command::BeginMask,
        Command::Quad(mask),
        Command::EndLayer,
    ] = list.commands()
    else {
        panic!("{list:?}")
    };
    // Ten pixels right of the centre, doubled, from the viewport's middle at (500, 350).
    assert_eq!(sprite.bounds(), Rect::new(vec2(520.0, 350.0), vec2(20.0, 20.0)));
    assert_eq!(mask.bounds(), Rect::new(vec2(400.0, 300.0), vec2(200.0, 100.0)));
}

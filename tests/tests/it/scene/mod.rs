//! The scene as plugins see it: cameras, groups, the scheduler and what is announced.

mod announcements;
mod cameras;
pub(crate) mod cutscenes;
mod groups;
mod resting;
mod scheduler;

use funkin_assets::Frame;
use funkin_character::Sprite;
use funkin_core::color::Color;
use funkin_core::draw::DrawList;
use funkin_core::geometry::vec2;
use funkin_core::time::Millis;
use funkin_game::Run;
use funkin_stage::{CameraId, Node, Scene};
use funkin_tests::TestMod;
use serde_json::json;

/// A scene with nothing in it.
fn empty_scene() -> Scene {
    TestMod::default().psych_song(json!({})).attempt(&Run::perfect()).scene().vacant()
}

/// A white square of ten pixels, whose corner lies at `x` on the top edge of the world.
fn square(name: &str, x: f32) -> Node {
    let mut sprite = Sprite::from(Frame::solid(vec2(10.0, 10.0), Color::WHITE));
    sprite.position.x = x;
    Node::new(name, sprite)
}

fn tick(scene: &mut Scene, count: u32) {
    for _ in 0..count {
        scene.begin_tick();
        scene.end_tick();
    }
}

fn drawn(scene: &Scene, camera: CameraId) -> DrawList {
    let mut list = DrawList::default();
    scene.draw(camera, Millis::ZERO, 1.0, &mut list);
    list
}

/// The left edge on the screen of each quad that a camera draws.
fn left_edges(scene: &Scene, camera: CameraId) -> Vec<f32> {
    drawn(scene, camera).quads().map(|quad| quad.bounds().min.x).collect()
}

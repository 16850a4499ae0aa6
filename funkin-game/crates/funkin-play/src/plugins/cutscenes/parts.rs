//! What every cutscene has: a group for its sprites, and a line that says how to skip it.

use funkin_assets::{Paragraph, TextStyle};
use funkin_character::{Label, Sprite};
use funkin_core::geometry::{Vec2, vec2};
use funkin_stage::{Body, CameraId, Node, Place, Scene, SpriteId};

/// Changes a sprite, unless a script has removed it.
pub(super) fn edit(scene: &mut Scene, id: SpriteId, change: impl FnOnce(&mut Sprite)) {
    if let Some(sprite) = scene.sprites.sprite_mut(id) {
        change(sprite);
    }
}

/// A group in front of everything on a camera.
pub(super) fn add_group(scene: &mut Scene, name: &str, camera: CameraId) -> SpriteId {
    scene.sprites.add(Node::group(name).on(camera).at_z(i64::MAX), Place::Front)
}

/// Adds a sprite in front of a group's others, fixed to the screen.
pub(super) fn add_to(scene: &mut Scene, group: SpriteId, name: &str, body: impl Into<Body>) -> SpriteId {
    let mut node = Node::new(name, body);
    node.sprite_mut().scroll = Vec2::ZERO;
    scene.preload(node.sprite());
    scene.sprites.add(node, Place::In(group, usize::MAX))
}

pub(super) fn empty_group(scene: &mut Scene, group: SpriteId) {
    for member in scene.sprites.members(Some(group)).to_vec() {
        scene.sprites.remove(member);
    }
}

/// Removes a group with its members.
pub(super) fn remove_group(scene: &mut Scene, group: SpriteId) {
    empty_group(scene, group);
    scene.sprites.remove(group);
}

pub(super) fn add_hint(scene: &mut Scene, group: SpriteId, text: &str) -> SpriteId {
    let mut label = Label::new(scene.assets.font().clone(), Paragraph::new(text, TextStyle::outlined(16.0)));
    label.sprite.align(Vec2::ONE, scene.cameras.screen() - vec2(20.0, 8.0));
    add_to(scene, group, "cutsceneHint", label)
}

pub(super) fn is_pressed(scene: &Scene, control: &str) -> bool {
    scene.controls.moved(true).any(|name| name == control)
}

//! The groups in which the HUD's parts lie, and their order where they lie in none.

use funkin_character::Sprite;
use funkin_core::Plugin;
use funkin_stage::{CameraId, Node, Place, Scene, SpriteId, hud};

/// V-Slice's `zIndex` of each part.
pub(super) mod z {
    pub(in super::super) const BAR: i64 = 800;
    pub(in super::super) const FILLS: i64 = 801;
    pub(in super::super) const SCORE: i64 = 802;
    pub(in super::super) const ICONS: i64 = 850;
    /// Not V-Slice's: a text that lies over the icons.
    pub(in super::super) const OVER_ICONS: i64 = 860;
    pub(in super::super) const POPUPS: i64 = 900;
    /// The first strumline's. Each further one has the next.
    pub(in super::super) const STRUMLINES: i64 = 1000;
    /// Not V-Slice's, whose splashes lie in their strumlines.
    pub(in super::super) const SPLASHES: i64 = 1100;
}

/// Makes the groups.
pub(super) struct Groups;

impl Plugin<Scene> for Groups {
    fn create_post(&mut self, scene: &mut Scene) {
        let mut popups = Node::group(hud::POPUPS).at_z(z::POPUPS);
        if scene.song.hud.popups.on_stage.is_none() {
            popups = popups.on(CameraId::HUD);
        }
        popups.sprite_mut().visible = !scene.options.hide_hud;
        scene.sprites.add(popups, Place::Front);
        let [_, field] = [hud::UI_GROUP, hud::NOTE_GROUP]
            .map(|name| scene.sprites.add(Node::group(name).on(CameraId::HUD), Place::Front));
        for name in [hud::RECEPTORS, hud::NOTES] {
            scene.sprites.add(Node::group(name), Place::In(field, usize::MAX));
        }
        add(scene, hud::NOTE_GROUP, Node::group(hud::SPLASHES).at_z(z::SPLASHES));
    }
}

/// Adds a part: at the front of its `group` if the HUD is grouped, and else by its z.
pub(super) fn add(scene: &mut Scene, group: &str, node: Node) -> SpriteId {
    if let Some(group) = scene.sprites.named(group).filter(|_| scene.song.hud.grouped) {
        return scene.sprites.add(node, Place::In(group, usize::MAX));
    }
    let is_in_front = |id: &&SpriteId| {
        scene.sprites.get(**id).is_some_and(|other| other.z > node.z && other.name().starts_with("hud."))
    };
    let place =
        scene.sprites.members(None).iter().find(is_in_front).map_or(Place::Front, |&id| Place::Behind(id));
    scene.sprites.add(node.on(CameraId::HUD), place)
}

/// A new member of a group, shifted and faded as the group's sprite is, with its place at the
/// group's front. Nothing if the group is hidden or gone.
pub(super) fn member(scene: &Scene, group: &str, mut sprite: Sprite) -> Option<(Node, Place)> {
    let id = scene.sprites.named(group)?;
    let group = scene.sprites.sprite(id).filter(|group| group.visible)?;
    sprite.position += group.position - group.offset;
    sprite.alpha *= group.alpha;
    Some((Node::new("", sprite), Place::In(id, usize::MAX)))
}

//! The scene's one order and its HUD, as Psych has them.

use funkin_core::model::{PerSide, Role};
use funkin_stage::{Node, Place, hud, shipped};

use crate::flixel::node;
use crate::runtime::Console;
use crate::runtime::prelude::*;

/// How the names of the HUD's nodes start.
const PREFIX: &str = "hud.";

/// One of the HUD's bars.
pub(crate) struct Bar {
    /// The name of the group that [`bar`] makes of it.
    pub group: &'static str,
    /// The name of its frame.
    pub frame: &'static str,
    /// The names of its fills. The opponent's is the left one.
    pub fills: PerSide<&'static str>,
}

/// The health bar.
pub(crate) const HEALTH_BAR: Bar =
    Bar { group: "hud.health.bar", frame: hud::HEALTH_BAR, fills: hud::HEALTH_FILLS };
/// The time bar.
pub(crate) const TIME_BAR: Bar = Bar { group: "hud.time.bar", frame: hud::TIME_BAR, fills: hud::TIME_FILLS };

/// A bar as one object. Its parts become a group when a script first asks for it.
pub(crate) fn bar(cx: &mut Context, bar: &Bar) -> Value {
    let sprites = &mut cx.scene.sprites;
    if let (None, Some(frame)) = (sprites.named(bar.group), sprites.named(bar.frame)) {
        let mut group = Node::group(bar.group);
        if let Some(frame) = sprites.get(frame) {
            (group.z, group.cameras, group.sprite_mut().position) =
                (frame.z, frame.cameras.clone(), frame.sprite().position);
        }
        let mut parts: Vec<_> = [bar.frame, bar.fills.opponent, bar.fills.player]
            .iter()
            .filter_map(|name| sprites.named(name))
            .collect();
        parts.sort_by_key(|&id| sprites.index_of(id));
        let is_offstage = sprites.index_of(frame).is_none();
        let group = sprites.add(group, if is_offstage { Place::Offstage } else { Place::Behind(frame) });
        for part in parts {
            sprites.move_to(part, Place::In(group, usize::MAX));
            if let Some(node) = sprites.get_mut(part) {
                node.cameras.clear();
            }
        }
    }
    node::named(cx, bar.group)
}

/// Hides the time bar and its text.
pub(crate) fn hide_time(scene: &mut Scene) {
    for name in [hud::TIME, hud::TIME_BAR, hud::TIME_FILLS.player, hud::TIME_FILLS.opponent] {
        if let Some(sprite) = scene.sprites.named(name).and_then(|id| scene.sprites.sprite_mut(id)) {
            sprite.visible = false;
        }
    }
}

/// Sets the option that hides the HUD. Psych reads it at each pop-up, and once as it makes the rest.
pub(super) fn set_hidden(scene: &mut Scene, is_hidden: bool) {
    if std::mem::replace(&mut scene.options.hide_hud, is_hidden) == is_hidden {
        return;
    }
    let (fills, icons) = (hud::HEALTH_FILLS, hud::ICONS);
    for name in
        [hud::POPUPS, hud::HEALTH_BAR, fills.player, fills.opponent, icons.player, icons.opponent, hud::SCORE]
    {
        if let Some(id) = scene.sprites.named(name)
            && (name == hud::POPUPS || !scene.sprites.is_in_order(id))
            && let Some(sprite) = scene.sprites.sprite_mut(id)
        {
            sprite.visible = !is_hidden;
        }
    }
}

/// Whether the song was made for Psych 1.0, as its chart shows.
pub(crate) fn is_version_1(scene: &Scene) -> bool {
    scene
        .song
        .meta
        .get("format")
        .and_then(|format| format.as_str())
        .is_some_and(|format| format.starts_with("psych_v1"))
}

/// Whether the stage's props are those of its file, which in Psych are scripts' sprites, and not built in.
pub(super) fn has_own_props(scene: &Scene) -> bool {
    shipped::behaviours(&scene.stage).is_empty()
}

/// Gives the order the members that Psych has in it, since scripts count on their indices. Takes the
/// HUD out of it, as that does not exist yet, and returns its nodes for [`put_back`].
pub(super) fn arrange(scene: &mut Scene) -> Vec<SpriteId> {
    let is_hud = |&id: &SpriteId| scene.sprites.get(id).is_some_and(|node| node.name().starts_with(PREFIX));
    let parts: Vec<_> = scene.sprites.members(None).iter().copied().filter(is_hud).collect();
    for &id in &parts {
        scene.sprites.move_to(id, Place::Offstage);
    }
    let console = Console::group(scene);
    if is_version_1(scene) {
        scene.sprites.move_to(console, if has_own_props(scene) { Place::At(0) } else { Place::BehindCast });
    }
    if scene.character(Role::Girlfriend).is_none() {
        scene.sprites.add(Node::group(EMPTY_ROLE), Place::BehindCast);
    }
    parts
}

/// The name of the group that keeps the place of a girlfriend who is not there.
pub(crate) const EMPTY_ROLE: &str = "psych.girlfriend";

/// Puts the HUD in front of what the stage's scripts have added.
pub(super) fn put_back(scene: &mut Scene, parts: Vec<SpriteId>) {
    for id in parts {
        let outermost = scene.sprites.lineage(id).last().unwrap_or(id);
        if !scene.sprites.is_in_order(outermost) {
            scene.sprites.move_to(outermost, Place::Front);
        }
    }
}

/// The member of the state that stands for an object, for `getObjectOrder` and `setObjectOrder`.
///
/// Before 0.7 the HUD had no groups. A script that asks for the order of one of its parts, in a song
/// that is not 1.0's, is taken to be that old, and the groups are dissolved.
pub(crate) fn member_for(scene: &mut Scene, id: SpriteId) -> SpriteId {
    let is_named =
        |id, names: &[&str]| scene.sprites.get(id).is_some_and(|node| names.contains(&node.name()));
    let id = scene
        .sprites
        .parent(id)
        .filter(|&parent| is_named(parent, &[HEALTH_BAR.group, TIME_BAR.group]))
        .unwrap_or(id);
    if !is_version_1(scene)
        && scene.sprites.parent(id).is_some_and(|parent| is_named(parent, &[hud::UI_GROUP, hud::NOTE_GROUP]))
    {
        let before = |name| scene.sprites.named(name).filter(|&group| scene.sprites.is_in_order(group));
        if let (Some(interface), Some(field)) = (before(hud::UI_GROUP), before(hud::NOTE_GROUP)) {
            dissolve(scene, interface, interface);
            let bar = scene.sprites.named(HEALTH_BAR.group).or(scene.sprites.named(HEALTH_BAR.frame));
            dissolve(scene, field, bar.filter(|&bar| scene.sprites.is_in_order(bar)).unwrap_or(field));
        }
    }
    id
}

fn dissolve(scene: &mut Scene, group: SpriteId, behind: SpriteId) {
    for member in scene.sprites.members(Some(group)).to_vec() {
        let cameras = scene.cameras_of(member).to_vec();
        scene.sprites.move_to(member, Place::Behind(behind));
        if let Some(node) = scene.sprites.get_mut(member) {
            node.cameras = cameras;
        }
    }
}

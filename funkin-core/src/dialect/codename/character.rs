//! `data/characters/<id>.xml`.

use std::sync::Arc;

use super::markup::{self, Context};
use super::{animation, icon};
use crate::color::Color;
use crate::dialect::strip_ending;
use crate::geometry::{Vec2, vec2};
use crate::model::{
    Anchor, AnimationDef, AssetRef, CharacterDef, Condition, FrameQuery, IconDef, Manner, Named, PerRole,
    Role, Stance,
};
use crate::time::{Beats, Steps};
use crate::xml::Tree;

const SHEETS: &str = "images/characters";
/// Codename adds the opponent's camera offset at any unflipped slot. The model's girlfriend slot has
/// no such offset, so the character carries it.
const GIRLFRIEND_CAMERA: Vec2 = vec2(150.0, -100.0);
/// What the engine's editors write for themselves.
const HINTS: [&str; 4] = ["isGF", "iconColor", "playerOffsets", "name"];

pub(super) fn read(root: &Tree<'_>, cx: Context<'_>) -> CharacterDef {
    let mut animations = animation::list(root, cx);
    if animations.is_empty() {
        animations.push(AnimationDef::new("idle", FrameQuery::Positions(vec![0])));
    }
    let number = |name| root.number(name).unwrap_or(0.0);
    let (position, camera) = (vec2(number("x"), number("y")), vec2(number("camx"), number("camy")));
    let (scale, made_for_player, flip_x) =
        (root.number("scale").unwrap_or(1.0), root.flag("isPlayer", false), root.flag("flipX", false));
    let is_turned = |role| (role == Role::Player) != made_for_player;
    let stance = |role| {
        let moved = if is_turned(role) { vec2(-position.x, position.y) } else { position };
        Stance {
            position: moved,
            camera: camera + position - moved
                + if role == Role::Girlfriend { GIRLFRIEND_CAMERA } else { Vec2::ZERO },
            flip_x: flip_x != (role == Role::Player),
            bar_color: root.get("color").and_then(|color| Color::parse_loosely(&color)),
            ..Stance::default()
        }
    };
    let id = id_of(root);
    let sheet =
        animation::sheet(SHEETS, &root.get("sprite").or(id.clone()).unwrap_or_default(), root, cx.files);
    let is_atlas = cx.files.exists(&format!("{}/Animation.json", sheet.image.path()));
    let character = CharacterDef {
        sheets: vec![sheet],
        keeps_clashing_frames: true,
        animations: Role::ALL
            .into_iter()
            .flat_map(|role| for_role(&animations, role, scale, is_turned(role)))
            .collect(),
        scale,
        smooth: root.flag("antialiasing", true),
        anchor: Anchor::Middle { focus_on_corner: !root.flag("centercam", !is_atlas) },
        stances: PerRole::from_fn(stance),
        manner: Manner {
            dance_every: root.number("interval").map(|beats| Beats(beats.trunc().max(1.0).into())),
            sing_time: Steps(root.number("holdTime").unwrap_or(4.0).into()),
            replays_while_held: true,
            dances_after_performing: true,
            ..Manner::default()
        },
        icon: icon(root, id, cx),
        death_character: root
            .get("gameOverChar")
            .filter(|id| !["", "null"].contains(&id.as_str()))
            .map(|id| Named::at(id, root.location())),
        markup: Some(Arc::new(markup::keep(root))),
        ..CharacterDef::default()
    };
    for child in root.children().iter().filter(|child| child.name() != "anim") {
        cx.pass_over(child);
    }
    cx.finish(root, &HINTS);
    character
}

/// The id that its file's place gives it.
fn id_of(root: &Tree<'_>) -> Option<String> {
    let file = root.location().file?;
    strip_ending(file.split_once("data/characters/")?.1, ".xml").map(str::to_owned)
}

/// A character that names no icon has the one of its id, if there is one.
fn icon(root: &Tree<'_>, id: Option<String>, cx: Context<'_>) -> IconDef {
    match (root.get("icon").filter(|name| !["", "null"].contains(&name.trim())), id) {
        (Some(name), _) => icon::read(&name, root.location(), cx),
        (None, Some(id)) => {
            let icon = icon::read(&id, root.location(), cx);
            IconDef { image: icon.image.optional(), ..icon }
        }
        (None, None) => IconDef::new(AssetRef::default()),
    }
}

/// On the side that it was not made for, left and right trade frames and offsets, and offsets are mirrored.
fn for_role(animations: &[AnimationDef], role: Role, scale: f32, is_turned: bool) -> Vec<AnimationDef> {
    let twin = |name: &str| {
        let (from, to) =
            if name.starts_with("singLEFT") { ("singLEFT", "singRIGHT") } else { ("singRIGHT", "singLEFT") };
        let twin = format!("{to}{}", name.strip_prefix(from).filter(|_| is_turned)?);
        animations.iter().find(|other| other.name == twin)
    };
    let cast = |own: &AnimationDef| {
        let art = twin(&own.name).unwrap_or(own);
        AnimationDef {
            frames: art.frames.clone(),
            offset: art.offset.map(|offset| offset * scale * vec2(if is_turned { -1.0 } else { 1.0 }, 1.0)),
            condition: Condition { role: Some(role), ..Condition::default() },
            ..own.clone()
        }
    };
    animations.iter().map(cast).collect()
}

/// A character without a `sprite` has the sheet of its id.
pub(super) fn apply_id(id: &str, character: &mut CharacterDef) {
    for sheet in character.sheets.iter_mut().filter(|sheet| sheet.image.path() == SHEETS) {
        sheet.image = AssetRef::new(SHEETS, id, sheet.image.location.clone());
    }
}

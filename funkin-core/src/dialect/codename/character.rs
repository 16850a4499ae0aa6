//! `data/characters/<id>.xml`.

use super::animation;
use crate::color::Color;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::dialect::Files;
use crate::geometry::{Vec2, vec2};
use crate::model::{
    Anchor, AnimationDef, AssetRef, CharacterDef, Condition, IconDef, Manner, Named, PerRole, Role, Stance,
};
use crate::time::{Beats, Steps};
use crate::xml::Tree;

const SHEETS: &str = "images/characters";
/// The camera aims at any unflipped slot as at the opponent's, and ours adds nothing at the girlfriend's.
const GIRLFRIEND_CAMERA: Vec2 = vec2(150.0, -100.0);
/// What the engine's editors write for themselves.
const HINTS: [&str; 4] = ["isGF", "iconColor", "playerOffsets", "name"];

pub(super) fn read(root: &Tree<'_>, files: &dyn Files, report: &Report) -> Result<CharacterDef, Diagnostic> {
    let animations = animation::list(root, report);
    if animations.is_empty() {
        return Err(root
            .location()
            .error(Code::MissingField, "the character has no <anim>, and so no poses"));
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
    let sheet =
        animation::sheet(SHEETS, &root.get("sprite").unwrap_or_default(), root, files, root.location());
    let is_atlas = files.exists(&format!("{}/Animation.json", sheet.image.path()));
    let icon =
        |id: String| IconDef::with_id(&id, root.location()).image.or("images/icons", &format!("{id}/icon"));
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
            dance_every: root.number("interval").map(|beats| Beats(beats.into())),
            sing_time: Steps(root.number("holdTime").unwrap_or(4.0).into()),
            replays_while_held: true,
            dances_after_performing: true,
            ..Manner::default()
        },
        icon: IconDef::new(root.get("icon").map(icon).unwrap_or_default()),
        understudy: root
            .get("gameOverChar")
            .filter(|id| !["", "null"].contains(&id.as_str()))
            .map(|id| Named::at(id, root.location())),
        ..CharacterDef::default()
    };
    root.finish(&HINTS, report);
    Ok(character)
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

//! `characters/<id>.json`.

use super::animation;
use crate::color::Color;
use crate::diagnostic::Diagnostic;
use crate::dialect::named;
use crate::geometry::{Vec2, vec2};
use crate::json::Object;
use crate::model::{
    AfterImage, AnimateOrigin, AnimateSettings, AnimationDef, AssetRef, CharacterDef, Drain, IconDef, Manner,
    Named, PerRole, Role, Shake, SheetFormat, SheetRef, Stance, Trail,
};
use crate::time::{Beats, Millis, Steps};

/// A pose is held a tenth longer than its `sing_duration` says.
pub(super) const SING_STRETCH: f64 = 1.1;
pub(super) const USUAL_BAR_COLOR: Color = Color::rgb(0xA1A1A1);

pub(super) fn read(root: &Object<'_>) -> Result<CharacterDef, Diagnostic> {
    let mut animations = animation::list(root);
    let sheets = sheets(root);
    if sheets.is_empty() {
        return Err(root.missing("image", "the character's sheet"));
    }
    if animations.is_empty() {
        return Err(root.missing("animations", "the character's poses"));
    }
    link_by_name(&mut animations);

    let position = root.get("position").unwrap_or_default();
    let camera: Vec2 = root.get("camera_position").unwrap_or_default();
    let (flip_x, bar_color) = (root.or("flip_x", false), Some(bar_color(root)));
    let stance = |role| {
        let is_player = role == Role::Player;
        let camera = if is_player { vec2(-camera.x, camera.y) } else { camera };
        Stance { position, camera, flip_x: flip_x != is_player, bar_color, ..Stance::default() }
    };
    let mut character = CharacterDef {
        sheets,
        keeps_clashing_frames: true,
        animations,
        scale: root.or("scale", 1.0),
        smooth: !root.or("no_antialiasing", false),
        stances: PerRole::from_fn(stance),
        manner: Manner {
            sing_time: Steps(root.or("sing_duration", 4.0) * SING_STRETCH),
            replays_while_held: true,
            dances_after_performing: true,
            ..Manner::default()
        },
        icon: icon(root),
        vocals_file: root.text("vocals_file"),
        note_skin: root
            .text("noteskin")
            .map(|name| Named::at(format!("noteskins/{name}"), root.location("noteskin"))),
        trail: trail(root),
        drain: drain(root),
        shake: shake(root),
        ..CharacterDef::default()
    };
    if root.has("healthbar_colour") {
        add_nightmare_vision(root, &mut character);
    }
    root.finish(&["_editor_isPlayer"]);
    Ok(character)
}

/// What NightmareVision's editor writes beside Psych's fields.
fn add_nightmare_vision(root: &Object<'_>, character: &mut CharacterDef) {
    let bar_color = root.get("healthbar_colour").map(|color| Color { a: u8::MAX, ..color });
    for role in Role::ALL {
        character.stances[role].bar_color = bar_color;
    }
    character.manner.dance_every = root.get("dance_every").map(Beats);
    character.manner.replays_while_held = !root.or("vslice_sustains", false);
    character.death_character = named(root, "gameover_character");
    if root.or("scalableOffsets", false) {
        for offset in character.animations.iter_mut().filter_map(|animation| animation.offset.as_mut()) {
            *offset *= character.scale;
        }
    }
    let paths = &mut character.icon.image.paths;
    paths.extend(paths.clone().iter().map(|path| path.replacen("images/", "images/UI/", 1)));
}

/// What the engine does for a character because of its id.
pub(super) fn apply_id(id: &str, character: &mut CharacterDef) {
    character.manner.sits_on_speakers = id.starts_with("gf");
    let tints: &[u32] = match id {
        "bf" | "bf-car" | "bf-christmas" => &[0x1B008C],
        "bf-pixel" | "bf-pixel-opponent" => &[0x00368C],
        "bf-holding-gf" => &[0x1B008C, 0xA5004D],
        "gf-pixel" => &[0xA5004D],
        "monster" | "monster-christmas" => &[0x981B3A],
        "pico" | "pico-player" => &[0x2C8C00],
        "parents-christmas" => &[0x6A3381],
        "spooky" => &[0x777777, 0x925500],
        "senpai" | "senpai-angry" => &[0xFFAA6F],
        "tankman" | "tankman-player" => &[0x000000],
        _ => &[],
    };
    character.after_image = AfterImage {
        tints: tints.iter().copied().map(Color::rgb).collect(),
        alt_tint: (id == "parents-christmas").then_some(Color::rgb(0x882952)),
    };
}

fn sheets(root: &Object<'_>) -> Vec<SheetRef> {
    let animate = AnimateSettings { origin: AnimateOrigin::Registration, ..AnimateSettings::default() };
    let sheet = |key| SheetRef {
        animate,
        ..SheetRef::new(
            AssetRef::new("images", key, root.location("image")).named_by("image"),
            SheetFormat::Animate,
        )
    };
    root.text("image")
        .unwrap_or_default()
        .split(',')
        .filter(|key| !key.trim().is_empty())
        .map(sheet)
        .collect()
}

/// `X-loop` follows `X`, and `X-hold` replaces it during a hold.
fn link_by_name(animations: &mut [AnimationDef]) {
    let names: hashbrown::HashSet<String> =
        animations.iter().map(|animation| animation.name.clone()).collect();
    for animation in animations {
        animation.then = names.get(&format!("{}-loop", animation.name)).cloned();
        animation.on_sustain = names.get(&format!("{}-hold", animation.name)).cloned();
    }
}

fn bar_color(root: &Object<'_>) -> Color {
    match root.get::<Vec<f32>>("healthbar_colors").as_deref() {
        Some(&[r, g, b, ..]) => Color { r: r as u8, g: g as u8, b: b as u8, a: u8::MAX },
        _ => USUAL_BAR_COLOR,
    }
}

fn icon(root: &Object<'_>) -> IconDef {
    let id = root.text("healthicon").unwrap_or_else(|| "face".to_owned());
    let mut icon = IconDef::with_id(&id, root.location("healthicon"));
    icon.image.paths.reverse();
    IconDef { smooth: !id.ends_with("-pixel"), ..icon }
}

fn trail(root: &Object<'_>) -> Option<Trail> {
    /// Each copy is a whole character to draw.
    const LONGEST: i64 = 256;
    let usual = Trail::default();
    let trail = Trail {
        length: root
            .get("trail_length")
            .map_or(usual.length, |length: i64| length.clamp(0, LONGEST) as usize),
        delay: root.get("trail_delay").map_or(usual.delay, |delay: f32| delay as u32),
        alpha: root.or("trail_alpha", usual.alpha),
        fade: root.or("trail_diff", usual.fade),
    };
    root.or("flixel_trail", false).then_some(trail)
}

fn drain(root: &Object<'_>) -> Option<Drain> {
    let drain = Drain { amount: root.or("drain_amount", 0.023), floor: root.or("drain_floor", 0.1) };
    root.or("health_drain", false).then_some(drain)
}

fn shake(root: &Object<'_>) -> Option<Shake> {
    let duration = Millis::from_seconds(root.or("shake_duration", 0.1));
    let shake = Shake { intensity: root.or("shake_intensity", 0.0075), duration };
    root.or("shake_screen", false).then_some(shake)
}

//! `characters/<id>/config.json`.

use super::animation::{self, OffsetMode};
use super::clones::Original;
use crate::color::Color;
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Vec2, vec2};
use crate::json::{Node, Object};
use crate::model::{
    Anchor, AssetRef, CharacterDef, Direction, IconDef, Manner, PerRole, Role, RoleOffset, SheetFormat,
    SheetRef, Skin, Stance, Trail,
};
use crate::time::{Beats, Steps};

/// What the editors write, and what Funkin Multi has for its other modes.
#[rustfmt::skip]
const HINTS: [&str; 16] = [
    "alt_anims", "genBy", "embedded", "path", "read_only", "seVersionIdentifier", "like", "hey_anim", "scared_anim",
    "local_multiplayer_offset", "online_offset", "online_offset_scale", "pixel_offset_scale", "pixel_stage_offset",
    "playername_relative", "scale_pixel",
];

pub(super) fn read(root: &Object<'_>) -> Result<CharacterDef, Diagnostic> {
    let clone = root.text("clone").unwrap_or_default();
    let original = Original::named(&clone);
    if let Some(node) = root.field("clone").filter(|_| original.is_none() && !clone.is_empty()) {
        node.warn(Code::BadValue, format!("there is no character \"{clone}\" to clone; nothing is copied"));
    }
    let clones = |family: &str| original.is_some() && clone.starts_with(family);
    let original = original.unwrap_or_default();
    let mode = OffsetMode::read(root, if clones("bf") { OffsetMode::Shared } else { OffsetMode::PerRole });
    let with_cloned = |offsets: Vec<RoleOffset>| [original.offsets(), offsets].concat();
    let usual_next = root.text("playAfter");
    let animations_of = |owner: &Object<'_>| {
        let mut animations = animation::list(owner, usual_next.as_deref())?;
        animation::fill_in_priorities(&mut animations);
        Some(animations)
    };

    let animations =
        animations_of(root).ok_or_else(|| root.missing("animations", "the character's poses"))?;
    let has_idle = animations.iter().any(|animation| animation.name == "idle");
    let here = root.node().location();
    let sheet = SheetRef::new(AssetRef::beside("character", here.clone()), SheetFormat::TexturePacker);
    let skin = |node: Node<'_>| {
        let object = node.object();
        let file = |key| Some(AssetRef::beside(&object.text(key)?, object.location(key)));
        let (image, description) = (file("png"), file("xml"));
        let skin = Skin {
            condition: animation::condition(&object),
            tags: object.or("tags", Vec::new()),
            sheet: (image.is_some() || description.is_some()).then(|| SheetRef {
                description: description.or_else(|| Some(sheet.image.clone())),
                ..SheetRef::new(image.unwrap_or_else(|| sheet.image.clone()), SheetFormat::Sparrow)
            }),
            animations: animations_of(&object),
            role_offsets: animation::offsets(&object, mode).map(with_cloned),
        };
        object.finish(&[]);
        skin
    };
    let mirrors = root.or("flip", !clones("gf"));
    let character = CharacterDef {
        skins: root.items("asset_files").into_iter().map(skin).collect(),
        sheets: vec![SheetRef { continued: true, ..sheet }],
        starting_animation: animations
            .iter()
            .map(|animation| animation.name.clone())
            .find(|name| name == "songStart"),
        animations,
        role_offsets: with_cloned(animation::offsets(root, mode).unwrap_or_default()),
        scale: root.get("scale").filter(|&scale| scale != 0.0).unwrap_or(1.0),
        smooth: !root.or("no_antialiasing", false),
        anchor: Anchor::Corner { whole_width: true },
        stances: PerRole::from_fn(|role| stance(root, role, &original, mode, mirrors)),
        manner: Manner {
            dance_every: Some(Beats(1.0)),
            alternates: root.get("dance_idle").filter(|&dances: &bool| dances || has_idle),
            dances_by_parity: true,
            sing_time: Steps(root.or("sing_duration", if clones("dad") { 6.1 } else { 4.0 })),
            replays_while_held: true,
            ..Manner::default()
        },
        icon: IconDef::new(AssetRef::beside("healthicon", here).optional()),
        trail: root.or("spirit_trail", false).then(Trail::default),
        miss_sounds: miss_sounds(root),
        ..CharacterDef::default()
    };
    report_unsupported(root);
    root.finish(&HINTS);
    Ok(character)
}

fn stance(root: &Object<'_>, role: Role, original: &Original, mode: OffsetMode, mirrors: bool) -> Stance {
    let pair = |key| root.or(key, Vec2::ZERO);
    let (own_position, own_camera) =
        [("char_pos1", "cam_pos1"), ("char_pos2", "cam_pos2"), ("char_pos3", "cam_pos3")][role as usize];
    let common: Vec<f32> = root.or("common_stage_offset", Vec::new());
    let first = if mode == OffsetMode::PerRole && role != Role::Player { 2 } else { 0 };
    let common = Vec2::from_array([first, first + 1].map(|index| common.get(index).copied().unwrap_or(0.0)));
    // Files are written for the opponent's side, and mirrored for the player's.
    let mirrored = mirrors && role == Role::Player;
    Stance {
        position: original.shift(role),
        offset: mode.apply(pair("char_pos") + pair(own_position) + common, role),
        camera: pair("cam_pos") + pair(own_camera) + vec2(common.x, -common.y) + original.camera(role),
        flip_x: root.or("flip_x", false) != mirrored,
        swaps_left_and_right: root.or("flip_notes", true) && mirrored,
        bar_color: root.field("color").and_then(color),
    }
}

fn color(node: Node<'_>) -> Option<Color> {
    if node.is_array() {
        let channel = |item: Option<Node<'_>>, usual| {
            item.and_then(Node::read::<f32>).map_or(usual, |value| value as u8)
        };
        let [r, g, b, a] = node.tuple();
        // Blue too is full when it is left out, through a slip in the engine.
        return r.map(|_| Color {
            r: channel(r, 0),
            g: channel(g, 0),
            b: channel(b, u8::MAX),
            a: channel(a, u8::MAX),
        });
    }
    let color = if node.is_string() {
        node.peek::<String>().and_then(|text| Color::parse(&text))
    } else {
        node.peek()
    };
    if color.is_none() && node.raw() != "\"\"" {
        node.expected("a colour such as [49, 176, 209] or \"#31B0D1\"");
    }
    color
}

fn miss_sounds(root: &Object<'_>) -> Option<[AssetRef; 4]> {
    let start = match root.get::<i64>("custom_misses")? {
        1 => "custom",
        2 => "miss",
        _ => return None,
    };
    Some(Direction::ALL.map(|direction| {
        AssetRef::beside(&format!("{start}_{}", direction.name()), root.location("custom_misses"))
    }))
}

fn report_unsupported(root: &Object<'_>) {
    if let Some(voices) = root.field("voices").filter(|voices| voices.raw() == "\"custom\"") {
        voices
            .warn(Code::Unsupported, "a character's own voice samples are not played; the song's voices are");
    }
    if let Some(properties) = root.field("customProperties").filter(|list| list.raw().contains('{')) {
        properties.warn(Code::Unsupported, "\"customProperties\" are not applied");
    }
}

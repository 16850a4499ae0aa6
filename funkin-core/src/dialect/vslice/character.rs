//! `data/characters/<id>.json`.

use super::animation;
use super::version::{self, Api};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::Vec2;
use crate::json::Object;
use crate::model::{
    Anchor, AnimateSettings, AnimationDef, AssetRef, CharacterDef, Death, IconCells, IconDef, Manner,
    OffsetRule, PerRole, Role, SheetFormat, SheetRef, Stance,
};
use crate::time::{Beats, Millis, Steps};

const USUAL_SING_TIME: f64 = 8.0;
pub(super) const ICON_CELL: u32 = 150;
pub(super) const PIXEL_ICON_CELL: u32 = 32;

pub(super) fn read(root: &Object<'_>, api: Api) -> Result<CharacterDef, Diagnostic> {
    version::check(root, 1, 0)?;
    let (sheets, animations) = sheets_and_animations(root, api)?;
    let pixel = root.or("isPixel", false);
    let sing_time = root.or("singTime", USUAL_SING_TIME);
    let early = api == Api::Early;

    // The game applies the offsets twice: to the position, and again when it draws.
    let offsets: Vec2 = root.get("offsets").unwrap_or_default();
    let (position, offset) = if early { (offsets * 2.0, Vec2::ZERO) } else { (offsets, -offsets) };
    let (camera, flip_x) = (root.get("cameraOffsets").unwrap_or_default(), root.or("flipX", false));
    let stance = |role| Stance {
        position,
        offset,
        camera,
        flip_x: flip_x != (role == Role::Player),
        ..Stance::default()
    };

    let character = CharacterDef {
        name: root.text("name"),
        sheets,
        starting_animation: root.text("startingAnimation"),
        animations,
        scale: root.or("scale", 1.0),
        smooth: !pixel,
        anchor: Anchor::Feet { focus_ignores_slot_scale: api < Api::V08, offsets_from_dance: early },
        offset_rule: if early { OffsetRule::Unscaled } else { OffsetRule::Scaled },
        stances: PerRole::from_fn(stance),
        manner: Manner {
            dance_every: Some(Beats(root.or("danceEvery", 1.0))),
            finishes_before_dancing: true,
            press_prolongs_pose: true,
            sing_time: Steps(sing_time),
            miss_time: Some(Steps(sing_time * 2.0)),
            ..Manner::default()
        },
        icon: health_icon(&root.object("healthIcon"), pixel),
        death: death(&root.object("death")),
        ..CharacterDef::default()
    };
    root.finish(&["generatedBy", "applyStageMatrix"]);
    Ok(character)
}

/// The format of a `renderType`, and whether it takes a sheet for each animation.
fn render_type(owner: &Object<'_>) -> Option<(SheetFormat, bool)> {
    let name = owner.text("renderType")?.to_lowercase();
    let single = name.strip_prefix("multi");
    let format = match single.unwrap_or(&name) {
        "sparrow" => SheetFormat::Sparrow,
        "packer" => SheetFormat::Packer,
        "animateatlas" => SheetFormat::Animate,
        _ => {
            let message =
                format!("the render type \"{name}\" is not supported; the sheet is read as what it is");
            owner.field("renderType")?.warn(Code::Unsupported, message);
            SheetFormat::Sparrow
        }
    };
    Some((format, single.is_some()))
}

fn sheets_and_animations(
    root: &Object<'_>,
    api: Api,
) -> Result<(Vec<SheetRef>, Vec<AnimationDef>), Diagnostic> {
    let image = animation::asset(root).ok_or_else(|| root.missing("assetPath", "the character's sheet"))?;
    let (format, multi) = render_type(root).unwrap_or((SheetFormat::Sparrow, false));
    let animate =
        animation::atlas_settings(root).unwrap_or(AnimateSettings { swf_mode: true, ..Default::default() });
    let mut sheets = vec![SheetRef { animate, ..SheetRef::new(image, format) }];
    let mut animations = Vec::new();
    for entry in root.items("animations").into_iter().map(|node| node.object()) {
        animations.extend(animation::read(&entry));
        let format = render_type(&entry).map_or(format, |(own, _)| own);
        let animate = animation::atlas_settings(&entry).unwrap_or(animate);
        let is_new = |image: &AssetRef| sheets.iter().all(|sheet| sheet.image.paths != image.paths);
        match animation::asset(&entry).filter(is_new) {
            Some(image) if multi => sheets.push(SheetRef { animate, ..SheetRef::new(image, format) }),
            Some(image) => entry.node().report().add(image.location.warning(
                Code::UnknownField,
                "an animation's \"assetPath\" needs the render type \"multisparrow\" or \"multianimateatlas\"",
            )),
            None => {}
        }
        entry.finish(&[]);
    }
    if animations.is_empty() {
        return Err(root.missing("animations", "the character's poses"));
    }
    // From 0.8 on, the later of two extra sheets wins a frame name that both have.
    if api == Api::V08 && format == SheetFormat::Sparrow {
        sheets[1..].reverse();
    }
    link_by_name(&mut animations);
    Ok((sheets, animations))
}

/// `X-hold` follows `X`, and `X-end` follows either when the singing stops.
fn link_by_name(animations: &mut [AnimationDef]) {
    let names: hashbrown::HashSet<String> =
        animations.iter().map(|animation| animation.name.clone()).collect();
    for animation in animations {
        let pose = animation.name.strip_suffix("-hold").unwrap_or(&animation.name);
        animation.on_release = names.get(&format!("{pose}-end")).cloned();
        animation.then = names.get(&format!("{}-hold", animation.name)).cloned();
    }
}

fn health_icon(object: &Object<'_>, pixel_character: bool) -> IconDef {
    let icon = IconDef { offset: object.get("offsets").unwrap_or_default(), ..icon(object, pixel_character) };
    let smooth = object.or("antialiasing", icon.smooth);
    object.finish(&[]);
    IconDef { smooth, ..icon }
}

/// The fields that a character's icon shares with the event that changes one.
pub(super) fn icon(object: &Object<'_>, pixel_unless_said: bool) -> IconDef {
    let pixel = object.or("isPixel", pixel_unless_said);
    let location = object.location("id");
    let plain = match object.text("id") {
        Some(id) => IconDef::with_id(&id, location),
        None => IconDef::new(AssetRef { location, ..AssetRef::default() }),
    };
    IconDef {
        cells: IconCells::Squares(if pixel { PIXEL_ICON_CELL } else { ICON_CELL }),
        scale: object.or("scale", 1.0),
        flip_x: object.or("flipX", false),
        smooth: !pixel,
        bops: object.or("shouldBop", true),
        ..plain
    }
}

fn death(object: &Object<'_>) -> Death {
    let death = Death {
        camera: object.get("cameraOffsets").unwrap_or_default(),
        zoom: object.or("cameraZoom", 1.0),
        delay: Millis::from_seconds(object.or("preTransitionDelay", 0.0)),
    };
    object.finish(&[]);
    death
}

//! Kade Engine's `data/characters/<id>.json`, which it has had since 1.8.

use crate::color::Color;
use crate::diagnostic::Diagnostic;
use crate::json::Object;
use crate::model::{
    AnimationDef, AssetRef, CharacterDef, FrameQuery, Manner, Matching, PerRole, Role, SheetFormat, SheetRef,
    Stance, Trail,
};
use crate::time::Steps;

/// Fields that are not read: the camera's start, and three that follow from the sheet and the animations.
const UNUSED: [&str; 4] = ["camPos", "isDancing", "usePackerAtlas", "startingAnim"];

pub(super) fn is_one(root: &Object<'_>) -> bool {
    root.has("asset") && root.has("animations")
}

pub(super) fn read(root: &Object<'_>) -> Result<CharacterDef, Diagnostic> {
    let key = root.text("asset").ok_or_else(|| root.missing("asset", "the character's sheet"))?;
    let image = AssetRef::new("images", &key, root.location("asset")).named_by("asset");
    let (position, camera) =
        (root.get("charPos").unwrap_or_default(), root.get("camFollow").unwrap_or_default());
    let (flip_x, bar_color) = (root.or("flipX", false), root.get::<Color>("barColor"));
    let stance = |role| Stance {
        position,
        camera,
        flip_x: flip_x != (role == Role::Player),
        bar_color,
        ..Stance::default()
    };
    let character = CharacterDef {
        name: root.text("name"),
        sheets: vec![SheetRef::new(image, SheetFormat::Sparrow)],
        animations: root
            .items("animations")
            .into_iter()
            .filter_map(|node| animation(&node.object()))
            .collect(),
        scale: root.or("scale", 1.0),
        smooth: root.or("antialiasing", true),
        stances: PerRole::from_fn(stance),
        manner: Manner {
            sing_time: Steps(root.or("holdLength", 4.0)),
            replays_while_held: true,
            dances_after_performing: true,
            sits_on_speakers: root.or("replacesGF", false),
            ..Manner::default()
        },
        trail: root.or("hasTrail", false).then(Trail::default),
        ..CharacterDef::default()
    };
    root.finish(&UNUSED);
    Ok(character)
}

fn animation(entry: &Object<'_>) -> Option<AnimationDef> {
    let (Some(name), Some(prefix)) = (entry.text("name"), entry.get("prefix")) else {
        let absent = if entry.has("prefix") { "name" } else { "prefix" };
        entry.node().report().add(entry.missing(absent, "one of the animation's two names"));
        return None;
    };
    let indices = entry.or("frameIndices", Vec::new());
    let frames = FrameQuery::Named { name: prefix, matching: Matching::PrefixOrSymbol, indices };
    Some(AnimationDef {
        fps: entry.or("frameRate", AnimationDef::USUAL_FPS),
        looped: entry.or("looped", false),
        flip_x: entry.or("flipX", false),
        flip_y: entry.or("flipY", false),
        offset: Some(entry.get("offsets").unwrap_or_default()),
        then: entry.text("nextAnim"),
        location: entry.location("prefix"),
        ..AnimationDef::new(name, frames)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Report;
    use crate::json::Document;
    use crate::text::Text;

    #[test]
    fn an_animation_without_a_prefix_is_reported() {
        let json = r#"{"asset": "a", "animations": [{"name": "idle", "prefix": "i"}, {"name": "hey"}]}"#;
        let (text, report) = (Text::new("a.json", json), Report::default());
        let character = Document::parse(&text, &report).unwrap().read(read).unwrap();
        let [fault] = &report.diagnostics()[..] else { panic!("one fault") };
        assert!(fault.message.starts_with("\"prefix\" is missing"), "{fault}");
        assert_eq!(character.animations.len(), 1);
    }
}

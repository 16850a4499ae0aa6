//! V-Slice's conversations, with the boxes and speakers that they name.

use super::parts::{empty, index_of, read_part, sound};
use crate::color::Color;
use crate::diagnostic::Diagnostic;
use crate::dialect::Files;
use crate::geometry::{SCREEN_CENTER, Vec2, vec2};
use crate::json::Object;
use crate::model::{
    Acting, AnimationDef, AssetRef, Dialogue, DialogueBox, DialogueMusic, DialogueText, Fade, FrameQuery,
    Line, Matching, OffsetRule, PropArt, PropDef, SheetFormat, SheetRef, Speaker,
};
use crate::text::shortenings;
use crate::time::Millis;

const LETTER_TIME: Millis = Millis(50.0);

/// Whether offsets count from the middle of the screen, as they do in later versions, and not from its
/// corner. The files' versions are the same, but these offsets would otherwise lie off the screen.
fn counts_from_middle(offsets: Vec2) -> bool {
    offsets.x < -200.0 || offsets.y < -60.0
}

pub(super) fn read(root: &Object<'_>, files: &dyn Files) -> Result<Dialogue, Diagnostic> {
    let (location, report) = (root.node().location(), root.node().report());
    if !root.has("dialogue") {
        return Err(root.missing("dialogue", "the list of lines"));
    }
    let (mut known_boxes, mut known_speakers) = (Vec::new(), Vec::new());
    let (mut boxes, mut speakers, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for entry in root.items("dialogue").into_iter().map(|entry| entry.object()) {
        let id = entry.text("box").unwrap_or_default();
        let dialogue_box = index_of(&mut known_boxes, id.clone(), &mut boxes, || {
            let path = format!("data/dialogue/boxes/{id}.json");
            let plain = DialogueBox {
                figure: None,
                text: DialogueText::new(vec2(200.0, 490.0), 880.0, 32.0),
                prompt: None,
            };
            Some(read_part(&path, &entry.location("box"), (files, report), dialogue_box).unwrap_or(plain))
        });
        let dialogue_box = dialogue_box.unwrap_or_default();
        let speaker = entry.text("speaker").and_then(|id| {
            index_of(&mut known_speakers, id.clone(), &mut speakers, || {
                let path = format!("data/dialogue/speakers/{id}.json");
                read_part(&path, &entry.location("speaker"), (files, report), speaker)
            })
        });
        let acting = |key, prop: Option<&PropDef>| {
            let name = entry.text(key).and_then(|name| nearest_animation(&name, prop?));
            Acting { main: name, ..Acting::default() }
        };
        let first = Line {
            speaker,
            speaker_acting: acting("speakerAnimation", speaker.map(|index| &speakers[index].figure.prop)),
            box_acting: acting(
                "boxAnimation",
                boxes[dialogue_box].figure.as_ref().map(|figure| &figure.prop),
            ),
            dialogue_box,
            letter_time: LETTER_TIME,
            letter_sound: Some(sound("pixelText", 0.6, location.clone())),
            ..Line::default()
        };
        let next = Line {
            continues: true,
            speaker_acting: Acting::default(),
            box_acting: Acting::default(),
            ..first.clone()
        };
        let templates = std::iter::once(&first).chain(std::iter::repeat(&next));
        let texts = entry.or::<Vec<String>>("text", Vec::new());
        lines.extend(texts.into_iter().zip(templates).map(|(text, line)| Line { text, ..line.clone() }));
    }
    let fade = |object: &Object<'_>, usual| Fade::over(object.or("fadeTime", usual));
    let (backdrop, music, outro) = (root.object("backdrop"), root.object("music"), root.object("outro"));
    if let (Some(first), Some(key)) = (lines.first_mut(), music.text("asset")) {
        let sound = Some(AssetRef::new("music", &key, music.location("asset")));
        first.music = Some(DialogueMusic { sound, volume: 1.0, fade: fade(&music, 0.0) });
    }
    let fades_out = outro.text("type").as_deref() == Some("fade");
    Ok(Dialogue {
        backdrop: backdrop.get("color").map(|color| (color, fade(&backdrop, 0.0).in_steps(10))),
        boxes,
        speakers,
        lines,
        outro: if fades_out { fade(&outro, 1.0).in_steps(8) } else { Fade::default() },
        ..empty(&location)
    })
}

/// The animation of a name, or of what is left as each `-part` is cut from it, or else `idle`.
fn nearest_animation(name: &str, prop: &PropDef) -> Option<String> {
    let exists = |name: &&str| prop.animations.iter().any(|animation| animation.name == *name);
    shortenings(name).chain(["idle"]).find(exists).map(str::to_owned)
}

fn prop(root: &Object<'_>) -> Result<PropDef, Diagnostic> {
    let key = root.text("assetPath").ok_or_else(|| root.missing("assetPath", "the sheet"))?;
    let image = AssetRef::new("images", &key, root.location("assetPath")).named_by("assetPath");
    let sheet = PropArt::Sheet(SheetRef::new(image, SheetFormat::Sparrow));
    let mut prop = PropDef::new(root.text("name").unwrap_or_default(), sheet);
    prop.position = root.or("offsets", Vec2::ZERO);
    prop.scale = Vec2::splat(root.or("scale", 1.0));
    (prop.flip_x, prop.flip_y) = (root.or("flipX", false), root.or("flipY", false));
    prop.smooth = !root.or("isPixel", false);
    prop.offset_rule = OffsetRule::Unscaled;
    prop.animations =
        root.items("animations").iter().filter_map(|entry| animation(&entry.object())).collect();
    Ok(prop)
}

fn animation(entry: &Object<'_>) -> Option<AnimationDef> {
    let (name, indices) = (entry.text("prefix")?, entry.or("frameIndices", Vec::new()));
    Some(AnimationDef {
        fps: entry.or("frameRate", AnimationDef::USUAL_FPS),
        looped: entry.or("looped", false),
        flip_x: entry.or("flipX", false),
        flip_y: entry.or("flipY", false),
        // Unlike a character's, these offsets are added.
        offset: Some(-entry.or("offsets", Vec2::ZERO)),
        location: entry.location("prefix"),
        ..AnimationDef::new(
            entry.text("name")?,
            FrameQuery::Named { name, matching: Matching::PrefixOrLabel, indices },
        )
    })
}

fn speaker(root: &Object<'_>) -> Result<Speaker, Diagnostic> {
    let mut prop = prop(root)?;
    prop.centered = counts_from_middle(prop.position);
    Ok(Speaker { figure: prop.into(), away: Vec2::ZERO, fade: Fade::default() })
}

fn dialogue_box(root: &Object<'_>) -> Result<DialogueBox, Diagnostic> {
    let (mut prop, style) = (prop(root)?, root.object("text"));
    if counts_from_middle(prop.position) {
        prop.position += SCREEN_CENTER;
    }
    let position = prop.position + style.or("offsets", Vec2::ZERO);
    let text = DialogueText {
        color: style.or("color", Color::BLACK),
        font: style.text("fontFamily"),
        border: style.get("shadowColor").map(|color| (color, style.or("shadowWidth", 0.0))),
        shadowed: true,
        ..DialogueText::new(position, style.or("width", 300.0), style.or("size", 32.0))
    };
    Ok(DialogueBox { figure: Some(prop.into()), text, prompt: None })
}

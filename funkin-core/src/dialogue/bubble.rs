//! The dialogue that Psych's `startDialogue` shows: a speech bubble, and portraits that slide in.

use super::parts::{empty, index_of, read_part, sound};
use crate::color::Color;
use crate::diagnostic::{Code, Diagnostic, Location, suggestion};
use crate::dialect::Files;
use crate::geometry::{SCREEN, Vec2, vec2};
use crate::json::Object;
use crate::model::{
    Acting, AnimationDef, AssetRef, Dialogue, DialogueBox, DialogueText, Fade, Figure, Line, OffsetRule,
    PropArt, PropDef, SheetFormat, SheetRef, Speaker,
};
use crate::time::Millis;

const USUAL_LETTER_TIME: f64 = 0.05;
const USUAL_PORTRAIT: &str = "bf";
const PORTRAIT_SCALE: f32 = 0.7;
const IDLE: &str = "-IDLE";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Left,
    Center,
    Right,
}

/// The bubble's animation for a speaker's place and mood. Its opening has `Open` added.
fn bubble_animation(place: Place, is_angry: bool) -> String {
    format!("{place:?}{}", if is_angry { "Angry" } else { "Normal" })
}

pub(super) fn read(root: &Object<'_>, files: &dyn Files) -> Result<Dialogue, Diagnostic> {
    let (location, report) = (root.node().location(), root.node().report());
    if !root.has("dialogue") {
        return Err(root.missing("dialogue", "the list of lines"));
    }
    let (mut known, mut speakers, mut lines) = (Vec::new(), Vec::<(Speaker, Place)>::new(), Vec::new());
    let (mut last_speaker, mut closing) = (None, None);
    for entry in
        root.items("dialogue").into_iter().filter(|entry| !entry.is_null()).map(|entry| entry.object())
    {
        let id = entry.text("portrait").unwrap_or_else(|| USUAL_PORTRAIT.into());
        let speaker = index_of(&mut known, id.clone(), &mut speakers, || {
            let load = |id: &str| {
                let path = format!("images/dialogue/{id}.json");
                read_part(&path, &entry.location("portrait"), (files, report), |root| portrait(id, root))
            };
            load(&id).or_else(|| load(USUAL_PORTRAIT))
        });
        let place = speaker.map_or(Place::Right, |index| speakers[index].1);
        let letter_time = entry.get("speed").unwrap_or(USUAL_LETTER_TIME);
        let expression = speaker.and_then(|index| expression(&entry, &speakers[index].0.figure.prop));
        let bubble = bubble_animation(place, entry.text("boxState").as_deref() == Some("angry"));
        let opening = format!("{bubble}Open");
        let letter_sound = entry.text("sound").unwrap_or_else(|| "dialogue".into());
        lines.push(Line {
            text: entry.get::<String>("text").unwrap_or_default().replace("\\n", "\n"),
            speaker,
            speaker_acting: Acting {
                rest: expression.as_ref().map(|name| format!("{name}{IDLE}")),
                main: expression,
                fps: Some((24.0 - 96.0 * (letter_time - USUAL_LETTER_TIME) as f32).clamp(12.0, 48.0)),
                opening: None,
            },
            box_acting: Acting {
                opening: (last_speaker.replace(speaker) != Some(speaker)).then(|| opening.clone()),
                main: Some(bubble),
                ..Acting::default()
            },
            mirrored: place == Place::Left,
            letter_time: Millis::from_seconds(letter_time),
            letter_sound: Some(sound(&letter_sound, 1.0, entry.location("sound"))),
            ..Line::default()
        });
        closing = Some((opening, true));
    }
    Ok(Dialogue {
        backdrop: Some((Color::argb(0x80FF_FFFF), Fade::over(1.0))),
        boxes: vec![bubble(&location)],
        speakers: speakers.into_iter().map(|(speaker, _)| speaker).collect(),
        lines,
        key_sound: Some(sound("dialogueClose", 1.0, location.clone())),
        outro: Fade::over(1.0),
        closing,
        back_skips: true,
        on_hud: true,
        ..empty(&location)
    })
}

/// The expression that a line names. For an unknown one Psych takes any, and this takes the first.
fn expression(entry: &Object<'_>, portrait: &PropDef) -> Option<String> {
    let mut known = portrait.animations.iter().filter_map(|animation| animation.name.strip_suffix(IDLE));
    let wanted = entry.text("expression");
    match &wanted {
        Some(name) if known.clone().any(|own| own == name) => return wanted,
        Some(name) => {
            let message = format!(
                "\"{}\" has no expression \"{name}\"{}",
                portrait.name,
                suggestion(name, known.clone())
            );
            entry.node().report().add(entry.location("expression").warning(Code::MissingAnimation, message));
        }
        None => {}
    }
    known.next().map(str::to_owned)
}

fn portrait(id: &str, root: &Object<'_>) -> Result<(Speaker, Place), Diagnostic> {
    let key = root.text("image").ok_or_else(|| root.missing("image", "the portrait's sheet"))?;
    let image = AssetRef::new("images/dialogue", &key, root.location("image")).named_by("image");
    let (place, x, pivot, away) = match root.text("dialogue_pos").as_deref() {
        Some("center") => (Place::Center, SCREEN.x / 2.0, 0.5, vec2(0.0, SCREEN.y)),
        Some("right") => (Place::Right, SCREEN.x - 100.0, 1.0, vec2(600.0, 0.0)),
        _ => (Place::Left, -60.0, 0.0, vec2(-600.0, 0.0)),
    };
    let mut prop = PropDef::new(id, PropArt::Sheet(SheetRef::new(image, SheetFormat::Sparrow)));
    prop.position = vec2(x, 60.0) + root.or("position", Vec2::ZERO);
    prop.scale = Vec2::splat(PORTRAIT_SCALE * root.or("scale", 1.0));
    prop.smooth = !root.or("no_antialiasing", false);
    prop.offset_rule = OffsetRule::Replacing;
    for entry in root.items("animations").into_iter().map(|entry| entry.object()) {
        let (name, idle) =
            (entry.text("anim").unwrap_or_default(), entry.text("idle_name").unwrap_or_default());
        let animation = |name: &str, prefix: &str, offsets| AnimationDef {
            offset: Some(entry.or(offsets, Vec2::ZERO)),
            location: entry.location("anim"),
            ..AnimationDef::by_prefix(name, prefix)
        };
        let resting =
            AnimationDef { looped: true, ..animation(&format!("{name}{IDLE}"), &idle, "idle_offsets") };
        let talking = entry.text("loop_name").filter(|prefix| *prefix != idle);
        prop.animations.extend(talking.map(|prefix| animation(&name, &prefix, "loop_offsets")));
        prop.animations.push(resting);
    }
    let figure = Figure { prop, pivot: vec2(pivot, 0.0) };
    Ok((Speaker { figure, away, fade: Fade::over(1.0 / 3.0) }, place))
}

fn bubble(location: &Location) -> DialogueBox {
    let image = AssetRef::new("images", "speech_bubble", location.clone());
    let mut prop = PropDef::new("bubble", PropArt::Sheet(SheetRef::new(image, SheetFormat::Sparrow)));
    (prop.position, prop.scale, prop.offset_rule) =
        (vec2(70.0, 370.0), Vec2::splat(0.9), OffsetRule::Replacing);
    for place in [Place::Left, Place::Center, Place::Right] {
        for is_angry in [false, true] {
            let (opening, looped, offset) = match (place == Place::Center, is_angry) {
                (false, false) => ("Speech Bubble Normal Open", "speech bubble normal", vec2(10.0, 0.0)),
                (false, true) => ("speech bubble loud open", "AHH speech bubble", vec2(50.0, 65.0)),
                (true, false) => ("Speech Bubble Middle Open", "speech bubble middle", vec2(10.0, 0.0)),
                (true, true) => {
                    ("speech bubble Middle loud open", "AHH Speech Bubble middle", vec2(50.0, 30.0))
                }
            };
            let offset = Some(if place == Place::Left { offset } else { offset + vec2(0.0, 10.0) });
            let name = bubble_animation(place, is_angry);
            prop.animations
                .push(AnimationDef { offset, ..AnimationDef::by_prefix(format!("{name}Open"), opening) });
            prop.animations.push(AnimationDef {
                offset,
                looped: true,
                ..AnimationDef::by_prefix(&name, looped)
            });
        }
    }
    // Psych sets its text in a sheet of Latin letters, which a font of this size matches.
    let text = DialogueText { rise: 24.0, ..DialogueText::new(vec2(175.0, 470.0), 940.0, 38.0) };
    DialogueBox { figure: Some(prop.into()), text, prompt: None }
}

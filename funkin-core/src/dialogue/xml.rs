//! Codename's `dialogue.xml`, with the box and the characters that it names.

use std::ops::Range;

use hashbrown::HashMap;

use super::parts::{MOST_FIGURES, empty, find, sound};
use super::xml_sprite::{self, point};
use crate::color::Color;
use crate::diagnostic::{Code, Diagnostic, Location, Report};
use crate::dialect::Files;
use crate::geometry::{SCREEN, Vec2, vec2};
use crate::model::{
    Acting, AssetRef, Dialogue, DialogueBox, DialogueMusic, DialogueSound, DialogueText, Fade, Figure, Line,
    PropDef, Speaker,
};
use crate::text::Text;
use crate::time::Millis;
use crate::xml::Tree;

#[derive(Clone, Copy)]
struct Context<'a> {
    files: &'a dyn Files,
    report: &'a Report,
}

/// What a box's file says beyond its looks.
struct BoxFile {
    looks: DialogueBox,
    /// Where characters stand, and whether the box is then mirrored.
    places: HashMap<String, (Vec2, bool)>,
    letter_sound: Option<DialogueSound>,
    next_sound: Option<DialogueSound>,
}

struct Character {
    speaker: usize,
    animation: String,
    letter_sound: Option<DialogueSound>,
    mirrors_box: bool,
}

pub(super) fn read(text: &Text, files: &dyn Files, report: &Report) -> Result<Dialogue, Diagnostic> {
    let (root, cx) = (Tree::parse(text)?, Context { files, report });
    let mut dialogue = empty(&root.location());
    let id = root.get("box").unwrap_or_else(|| "default".into());
    let file = read_part("boxes", &id, &root, cx, box_file).unwrap_or_else(|| BoxFile {
        looks: DialogueBox {
            figure: None,
            text: DialogueText::new(vec2(107.0, 514.0), 1053.0, 40.0),
            prompt: None,
        },
        places: [("left", 140.0), ("middle", 640.0), ("right", 1140.0)]
            .map(|(name, x)| (name.into(), (vec2(x, 536.0), false)))
            .into(),
        letter_sound: None,
        next_sound: None,
    });
    let elements = |name: &'static str| root.children().iter().filter(move |child| child.name() == name);
    let mut characters = HashMap::new();
    for element in elements("char").take(MOST_FIGURES) {
        let Some(name) = report.ok(element.required("name")) else { continue };
        if let Some(character) = character(&name, element, &file, &mut dialogue.speakers, cx) {
            characters.insert(name, character);
        }
    }
    let usual_sound = |key| DialogueSound { sound: AssetRef::sound(key).optional(), volume: 1.0 };
    let next_sound = file.next_sound.clone().unwrap_or_else(|| usual_sound("dialogue/next"));
    let box_sound = file.letter_sound.clone().unwrap_or_else(|| usual_sound("dialogue/text"));
    let (box_prop, mut mirrored) = (file.looks.figure.as_ref().map(|figure| &figure.prop), false);
    for element in elements("line") {
        let is_first = dialogue.lines.is_empty();
        let mut character = characters.get_mut(element.get("char").as_deref().unwrap_or("boyfriend"));
        if let (Some(character), Some(animation)) = (&mut character, element.get("changeDefAnim")) {
            character.animation = animation;
        }
        let character = character.as_deref();
        mirrored = character.map_or(mirrored, |character| character.mirrors_box);
        let bubble = element.get("bubble").unwrap_or_else(|| "normal".into());
        let openings = [format!("{bubble}-firstOpen"), format!("{bubble}-open")];
        let own_sound = character.and_then(|character| character.letter_sound.clone());
        let own_sound = own_sound.filter(|_| !root.flag("forceBoxDefaultTxtSound", false));
        let next_sound = sound_of(element, "nextSound").or_else(|| (!is_first).then(|| next_sound.clone()));
        let (said, colors) = formatted(&text.as_str()[element.span().end..]);
        dialogue.closing = first_of(box_prop, &[format!("{bubble}-close")]).map(|name| (name, false));
        dialogue.lines.push(Line {
            text: said,
            colors,
            speaker: character.map(|character| character.speaker),
            speaker_acting: character.map_or_else(
                Acting::default,
                |Character { speaker, animation, .. }| {
                    let prop = Some(&dialogue.speakers[*speaker].figure.prop);
                    let opening = first_of(prop, &[format!("{animation}-show"), "show".into()]);
                    Acting {
                        opening,
                        main: first_of(prop, std::slice::from_ref(animation)),
                        ..Acting::default()
                    }
                },
            ),
            box_acting: Acting {
                opening: first_of(box_prop, &openings[usize::from(!is_first)..]),
                main: first_of(box_prop, &[bubble]),
                ..Acting::default()
            },
            mirrored,
            waits_for_box: true,
            letter_time: Millis::from_seconds(element.number("speed").unwrap_or(0.05).into()),
            letter_sound: sound_of(element, "textSound").or(own_sound).or_else(|| Some(box_sound.clone())),
            sounds: [next_sound, sound_of(element, "playSound")].into_iter().flatten().collect(),
            music: music(element),
            callback: element.get("callback"),
            ..Line::default()
        });
    }
    dialogue.boxes.push(file.looks);
    Ok(dialogue)
}

/// Reads the file of a box or a character, or reports why not.
fn read_part<T>(
    folder: &str,
    id: &str,
    named_by: &Tree<'_>,
    cx: Context<'_>,
    reader: impl FnOnce(&Tree<'_>, PropDef) -> T,
) -> Option<T> {
    let text =
        cx.report.ok(find(&format!("data/dialogue/{folder}/{id}.xml"), &named_by.location(), cx.files))?;
    let root = cx.report.ok(Tree::parse(&text))?;
    let is_script = |name: &&String| name.strip_prefix(id).is_some_and(|ending| ending.starts_with(".h"));
    if let Some(name) = cx.files.list(&format!("data/dialogue/{folder}")).iter().find(is_script) {
        let script = format!("data/dialogue/{folder}/{name}");
        let message =
            "the scripts of a dialogue's boxes and speakers are not run, so it is shown as its XML says";
        cx.report.add(Location::file(script).warning(Code::ScriptUnsupported, message));
    }
    let key = format!("dialogue/{folder}/{}", root.get("sprite").as_deref().unwrap_or(id));
    Some(reader(&root, xml_sprite::read(&root, id, &key, cx.report)))
}

fn box_file(root: &Tree<'_>, mut prop: PropDef) -> BoxFile {
    prop.position += vec2(SCREEN.x / 2.0, SCREEN.y);
    let from_bottom = |element: &Tree<'_>, x: f32| vec2(x, SCREEN.y) + point(element) * vec2(1.0, -1.0);
    let mut text = DialogueText::new(vec2(0.0, SCREEN.y), SCREEN.x, 20.0);
    let mut places = HashMap::new();
    for element in root.children() {
        let color = |name| element.get(name).and_then(|color| Color::parse_loosely(&color));
        if let ("charpos", Some(name)) = (element.name().as_str(), element.get("name")) {
            places.insert(name, (from_bottom(element, SCREEN.x / 2.0), element.flag("flipBubble", false)));
        } else if element.name() == "text" {
            let style = element.get("borderStyle").map(|style| style.trim().to_lowercase());
            text = DialogueText {
                color: color("color").unwrap_or(Color::BLACK),
                font: Some(element.get("font").unwrap_or_else(|| "vcr.ttf".into())),
                border: (color("borderColor")
                    .filter(|_| style.as_ref().is_some_and(|style| style != "none")))
                .map(|color| (color, element.number("borderSize").unwrap_or(1.0))),
                shadowed: style.as_deref() == Some("shadow"),
                position: from_bottom(element, 0.0),
                width: element.number("width").unwrap_or(text.width),
                size: element.number("size").unwrap_or(text.size),
                ..text
            };
        }
    }
    let looks = DialogueBox { figure: Some(Figure { prop, pivot: vec2(0.5, 1.0) }), text, prompt: None };
    BoxFile {
        looks,
        places,
        letter_sound: sound_of(root, "textSound"),
        next_sound: sound_of(root, "nextSound"),
    }
}

fn character(
    name: &str,
    element: &Tree<'_>,
    file: &BoxFile,
    speakers: &mut Vec<Speaker>,
    cx: Context<'_>,
) -> Option<Character> {
    let position = element.get("position").unwrap_or_else(|| "default".into());
    let Some(&(place, mirrors_box)) = file.places.get(&position) else {
        let message = format!("the box has no <charpos> \"{position}\", so \"{name}\" stays hidden");
        cx.report.add(element.location().warning(Code::BadValue, message));
        return None;
    };
    read_part("characters", name, element, cx, |root, mut prop| {
        // The engine puts these coordinates in the sprite's offset, in place of what its scale had put there.
        (prop.position, prop.grows_from_middle) = (place - prop.position, true);
        let has_entrance = prop.animations.iter().any(|animation| animation.name.ends_with("show"));
        let (away, fade) =
            if has_entrance { Default::default() } else { (vec2(0.0, 100.0), Fade::over(0.2)) };
        speakers.push(Speaker { figure: Figure { prop, pivot: Vec2::Y }, away, fade });
        let animation = element.get("defaultAnim").unwrap_or_else(|| "normal".into());
        Character {
            speaker: speakers.len() - 1,
            animation,
            letter_sound: sound_of(root, "textSound"),
            mirrors_box,
        }
    })
}

fn first_of(prop: Option<&PropDef>, names: &[String]) -> Option<String> {
    let animations = &prop?.animations;
    names.iter().find(|name| animations.iter().any(|animation| animation.name == **name)).cloned()
}

fn sound_of(element: &Tree<'_>, attribute: &'static str) -> Option<DialogueSound> {
    Some(sound(&element.get(attribute)?, 1.0, element.location()))
}

fn music(line: &Tree<'_>) -> Option<DialogueMusic> {
    let sound = line.get("changeMusic").map(|key| AssetRef::new("music", &key, line.location()));
    let volume = line.number("musicVolume").or(sound.as_ref().map(|_| 0.8))?;
    Some(DialogueMusic { fade: Fade::over(if sound.is_some() { 1.0 } else { 0.0 }), sound, volume })
}

/// The text of a line and its `<format color>`s, given the source from the `>` of its opening tag on.
fn formatted(source: &str) -> (String, Vec<(Range<usize>, Color)>) {
    let (mut text, mut colors, mut open) = (String::new(), Vec::new(), Vec::<Option<Color>>::new());
    let mut rest = source.strip_prefix('>').unwrap_or_default().trim_start();
    while let Some((run, after)) = rest.split_once('<') {
        let run = quick_xml::escape::unescape(run).unwrap_or(run.into());
        let start = text.len();
        // Rows lose their indentation.
        for (index, row) in run.split('\n').enumerate() {
            if index > 0 {
                text.truncate(start.max(text.trim_end_matches([' ', '\t', '\r']).len()));
                text.push('\n');
            }
            text += if index > 0 { row.trim_start() } else { row };
        }
        let color = open.last().copied().flatten();
        colors.extend(color.map(|color| (start..text.len(), color)));
        let (tag, after) = after.split_once('>').unwrap_or((after, ""));
        if tag.starts_with("format") {
            let value = tag.split_once(" color=").and_then(|(_, value)| value.split(['"', '\'']).nth(1));
            open.push(value.and_then(Color::parse_loosely).or(color));
        } else if !tag.starts_with("!--") && (!tag.starts_with("/format") || open.pop().is_none()) {
            break;
        }
        rest = after;
    }
    text.truncate(text.trim_end().len());
    (text, colors)
}

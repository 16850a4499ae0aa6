//! A song's opening dialogue: its text, its speakers' art, and a script that starts it in story mode.
//!
//! Boxes are the target engine's own, and speakers stand where that engine puts them.

use funkin_assets::{Assets, File, ListedSong};
use funkin_core::geometry::{SCREEN_CENTER, Vec2, vec2};
use funkin_core::model::{AnimationDef, Dialogue, FrameQuery, Line, PropArt, Speaker};
use funkin_stage::build_prop;
use serde_json::{Value, json};

use super::converter::Converter;
use crate::paths::file_name;
use crate::templates;

/// A speaker as both engines can show one: a Sparrow sheet, drawn with its corner at a place.
struct Portrait<'a> {
    id: String,
    /// Its sheet's path under `images/`.
    key: &'a str,
    speaker: &'a Speaker,
    corner: Vec2,
    /// Of its first frame, unscaled.
    size: Vec2,
    scale: f32,
}

impl<'a> Portrait<'a> {
    fn of(song: &str, speaker: &'a Speaker, assets: &Assets) -> Option<Self> {
        let prop = &speaker.figure.prop;
        let PropArt::Sheet(sheet) = &prop.art else { return None };
        let mut sprite = build_prop(prop, assets)?.sprite;
        sprite.position -= sprite.size * speaker.figure.pivot;
        let size = sprite.frame().size();
        if let Some(first) = prop.animations.first() {
            sprite.play(&first.name, funkin_character::Play::RESTART);
        }
        let id = file_name(&format!("{song}-{}", prop.name.to_lowercase().replace(' ', "-")));
        let key = sheet.image.path().strip_prefix("images/")?;
        Some(Self { id, key, speaker, corner: sprite.bounds().min, size, scale: sprite.scale.x })
    }

    fn animation(&self, name: &str) -> Option<&'a AnimationDef> {
        self.speaker.figure.prop.animations.iter().find(|animation| animation.name == name)
    }

    /// The animations that it shows while a line is typed, and after that.
    fn acting(&self, line: &Line) -> Option<[&'a AnimationDef; 2]> {
        let acting = &line.speaker_acting;
        let first = |names: [&Option<String>; 3]| {
            let named = names.into_iter().flatten().find_map(|name| self.animation(name));
            named.or(self.speaker.figure.prop.animations.first())
        };
        Some([
            first([&acting.main, &acting.rest, &acting.opening])?,
            first([&acting.rest, &acting.main, &acting.opening])?,
        ])
    }

    /// How far an animation lies up and to the left of the first, which its corner allows for.
    fn offset(&self, animation: &AnimationDef) -> Vec2 {
        let first = self.speaker.figure.prop.animations.first().and_then(|first| first.offset);
        animation.offset.unwrap_or_default() - first.unwrap_or_default()
    }
}

fn prefix(animation: &AnimationDef) -> &str {
    match &animation.frames {
        FrameQuery::Named { name, .. } => name,
        _ => "",
    }
}

fn pair(point: Vec2) -> Value {
    json!([point.x.round() as i32, point.y.round() as i32])
}

fn music_key(dialogue: &Dialogue) -> Option<&str> {
    dialogue.lines.iter().find_map(|line| line.music.as_ref()?.sound.as_ref())?.path().strip_prefix("music/")
}

impl Converter<'_> {
    /// Converts the dialogue that bears a song's name, if it has one. `chart` is the path of its new chart.
    pub(super) fn dialogue(&mut self, listed: &ListedSong, chart: &str) -> Option<()> {
        let candidates = templates::dialogue_places(listed);
        let package = self.package;
        let (format, file) =
            candidates.iter().find_map(|(format, path)| Some((format, package.file(path)?)))?;
        let assets = self.assets(listed.dialect);
        let dialogue =
            self.report.ok(file.text().and_then(|text| format.read(&text, assets.view(), &self.report)))?;
        let new_folder = chart.rsplit_once('/')?.0;
        let song = new_folder.rsplit('/').next()?;
        let portraits: Vec<_> =
            dialogue.speakers.iter().map(|speaker| Portrait::of(song, speaker, &assets)).collect();
        let files = match self.writer.abilities().scripts {
            scripts if scripts.contains(&"lua") => for_psych(&dialogue, &portraits, new_folder),
            scripts if scripts.contains(&"hxc") => for_vslice(&dialogue, &portraits, song),
            _ => return None,
        };
        for (path, text) in files {
            self.files.entry(path.clone()).or_insert_with(|| File::in_memory(path, text));
        }
        // The files that describe its speakers and boxes have been written anew too.
        let figures = dialogue.speakers.iter().map(|speaker| &speaker.figure);
        for figure in figures.chain(dialogue.boxes.iter().flat_map(|own| &own.figure)) {
            if let PropArt::Sheet(sheet) = &figure.prop.art {
                self.converted
                    .extend(sheet.image.location.file.as_ref().and_then(|path| package.file(path)).cloned());
            }
        }
        self.converted.insert(file.clone());
        let engine = self.writer.abilities().title;
        self.lose(
            &file.location(),
            format!("the dialogue is shown in {engine}'s own box and with its own sounds"),
        );
        Some(())
    }
}

fn json_file(path: String, value: &Value) -> (String, String) {
    (path, format!("{value:#}\n"))
}

fn for_psych(dialogue: &Dialogue, portraits: &[Option<Portrait<'_>>], folder: &str) -> Vec<(String, String)> {
    /// Psych draws a portrait at this share of the scale in its file.
    const PORTRAIT_SCALE: f32 = 0.7;
    let mut expressions = vec![serde_json::Map::new(); portraits.len()];
    let (mut lines, mut text) = (Vec::new(), String::new());
    for line in &dialogue.lines {
        // Psych cannot add to a text, so only the whole of one is shown.
        if line.continues
            && let Some(Value::Object(last)) = lines.last_mut()
        {
            text += &line.text;
            last.insert("text".into(), text.clone().into());
            continue;
        }
        text.clone_from(&line.text);
        let portrait = line.speaker.and_then(|index| Some((index, portraits[index].as_ref()?)));
        let expression = portrait.and_then(|(index, portrait)| {
            let [talking, resting] = portrait.acting(line)?;
            let entry = json!({
                "anim": talking.name,
                "loop_name": prefix(talking), "loop_offsets": pair(portrait.offset(talking)),
                "idle_name": prefix(resting), "idle_offsets": pair(portrait.offset(resting)),
            });
            expressions[index].insert(talking.name.clone(), entry);
            Some(&talking.name)
        });
        let is_angry =
            line.box_acting.main.as_ref().is_some_and(|name| name.to_lowercase().contains("angry"));
        lines.push(json!({
            "portrait": portrait.map_or("bf", |(_, portrait)| &portrait.id),
            "expression": expression.map_or("talk", String::as_str),
            "text": text,
            "boxState": if is_angry { "angry" } else { "normal" },
            "speed": (line.letter_time.0).round() / 1000.0,
        }));
    }
    let mut files = vec![
        json_file(format!("{folder}/dialogue.json"), &json!({"dialogue": lines})),
        templates::psych::dialogue_script(folder, music_key(dialogue)),
    ];
    for (portrait, expressions) in portraits.iter().zip(expressions) {
        let Some(portrait) = portrait else { continue };
        let scaled = portrait.size * portrait.scale;
        let is_left = portrait.corner.x + scaled.x / 2.0 < SCREEN_CENTER.x;
        // Its offsets replace those that would keep a scaled sprite's corner in place.
        let corner =
            vec2(if is_left { -60.0 } else { 1180.0 - scaled.x }, 60.0) + (portrait.size - scaled) / 2.0;
        let file = json!({
            "image": format!("../{}", portrait.key),
            "dialogue_pos": if is_left { "left" } else { "right" },
            "position": pair(portrait.corner - corner),
            "scale": f64::from(portrait.scale / PORTRAIT_SCALE),
            "no_antialiasing": !portrait.speaker.figure.prop.smooth,
            "animations": expressions.into_values().collect::<Vec<_>>(),
        });
        files.push(json_file(format!("images/dialogue/{}.json", portrait.id), &file));
    }
    files
}

fn for_vslice(dialogue: &Dialogue, portraits: &[Option<Portrait<'_>>], song: &str) -> Vec<(String, String)> {
    let mut entries = Vec::<Value>::new();
    for line in &dialogue.lines {
        if line.continues
            && let Some(Value::Array(texts)) = entries.last_mut().map(|entry| &mut entry["text"])
        {
            texts.push(line.text.clone().into());
            continue;
        }
        let portrait = line.speaker.and_then(|index| portraits[index].as_ref());
        entries.push(json!({
            "speaker": portrait.map_or("", |portrait| &portrait.id),
            "speakerAnimation": portrait.and_then(|portrait| portrait.acting(line)).map_or("idle", |[talking, _]| &talking.name),
            "box": "roses",
            "boxAnimation": if entries.is_empty() { "enter" } else { "idle" },
            "text": [line.text],
        }));
    }
    let (color, fade) = dialogue.backdrop.unwrap_or((funkin_core::color::Color::argb(0), Default::default()));
    let conversation = json!({
        "version": "1.0.0",
        "backdrop": {
            "type": "solid",
            "color": format!("#{:02X}{:02X}{:02X}{:02X}", color.a, color.r, color.g, color.b),
            "fadeTime": fade.duration.seconds(),
        },
        "music": {"asset": music_key(dialogue).unwrap_or_default(), "fadeTime": 1.0, "looped": true},
        "outro": {"type": "fade", "fadeTime": 1.0},
        "dialogue": entries,
    });
    let mut files = vec![
        json_file(format!("data/dialogue/conversations/{song}.json"), &conversation),
        templates::vslice::dialogue_script(song),
    ];
    for portrait in portraits.iter().flatten() {
        let prop = &portrait.speaker.figure.prop;
        let animation = |own: &AnimationDef| json!({"name": own.name, "prefix": prefix(own), "offsets": pair(-portrait.offset(own)), "looped": own.looped});
        let file = json!({
            "version": "1.0.0",
            "name": prop.name,
            "assetPath": portrait.key,
            "flipX": prop.flip_x,
            "isPixel": !prop.smooth,
            "scale": f64::from(portrait.scale),
            "offsets": pair(portrait.corner),
            "animations": prop.animations.iter().map(animation).collect::<Vec<_>>(),
        });
        files.push(json_file(format!("data/dialogue/speakers/{}.json", portrait.id), &file));
    }
    files
}

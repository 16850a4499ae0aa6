//! Characters in a running song.

mod death;
mod effects;
mod faults;
mod notes;
mod pairings;
mod real;
mod skins;

use funkin_character::{Character, Sprite};
use funkin_core::diagnostic::Diagnostic;
use funkin_core::draw::{DrawList, Quad};
use funkin_core::model::Role;
use funkin_core::time::Millis;
use funkin_game::{Choices, Playthrough, Plugins, Run};
use funkin_stage::{CameraId, Cue};
use funkin_tests::{Picture, TestMod, assert_near};
use serde_json::{Value, json};

const POSES: [&str; 5] = ["idle", "singLEFT", "singDOWN", "singUP", "singRIGHT"];

/// A sheet of 400×400 frames. Each animation has six, so it lasts a quarter of a second.
fn sheet_xml(animations: &[&str]) -> String {
    let frames = animations.iter().flat_map(|name| (0..6).map(move |number| format!("{name} {number:04}")));
    let frames = frames.map(|name| {
        format!(r#"<SubTexture name="{name}" x="0" y="0" width="4" height="4" frameX="0" frameY="0" frameWidth="400" frameHeight="400"/>"#)
    });
    format!("<TextureAtlas>{}</TextureAtlas>", frames.collect::<String>())
}

fn small_png() -> Vec<u8> {
    Picture::from_fn(4, 4, |_, _| [255; 3]).to_png()
}

#[derive(Clone, Copy, Debug)]
enum Engine {
    VSlice,
    Psych,
    Fnfbr,
}

/// Adds a character that has the usual poses, and `more`.
fn with_character(test: TestMod, engine: Engine, id: &str, more: &[&str], mut fields: Value) -> TestMod {
    let names = [&POSES, more].concat();
    let (path, sheet, keys) = match engine {
        Engine::VSlice => (format!("data/characters/{id}.json"), format!("images/{id}"), ["name", "prefix"]),
        Engine::Psych => (format!("characters/{id}.json"), format!("images/{id}"), ["anim", "name"]),
        Engine::Fnfbr => {
            (format!("characters/{id}/config.json"), format!("characters/{id}/character"), ["anim", "name"])
        }
    };
    let mut default =
        |key: &str, value: Value| _ = fields.as_object_mut().unwrap().entry(key).or_insert(value);
    match engine {
        Engine::VSlice => {
            default("assetPath", id.into());
            default("healthIcon", json!({"id": "face"}));
        }
        Engine::Psych => default("image", id.into()),
        Engine::Fnfbr => {}
    }
    default(
        "animations",
        names.iter().map(|name| json!({keys[0]: name, keys[1]: format!("{name} ")})).collect(),
    );
    test.json(&path, fields)
        .file(&format!("{sheet}.xml"), sheet_xml(&names))
        .file(&format!("{sheet}.png"), small_png())
}

/// A Psych song of one section, whose three characters have `more` animations. Lanes 4 to 7 are
/// the opponent's.
fn psych_trio(more: &[&str], section: Value, mut chart: Value) -> TestMod {
    let mut test = TestMod::default();
    for (field, id) in [("player1", "hero"), ("player2", "rival"), ("gfVersion", "friend")] {
        test = with_character(test, Engine::Psych, id, more, json!({}));
        chart[field] = id.into();
    }
    chart["notes"] = json!([section]);
    test.psych_song(chart)
}

/// The same, in V-Slice.
fn vslice_trio(more: &[&str], notes: Value, events: Value) -> TestMod {
    let cast = json!({"player": "hero", "opponent": "rival", "girlfriend": "friend"});
    let test = TestMod::default().vslice_song(json!({"playData": {"characters": cast}}), notes, events);
    ["hero", "rival", "friend"]
        .into_iter()
        .fold(test, |test, id| with_character(test, Engine::VSlice, id, more, json!({})))
}

fn section(notes: Value) -> Value {
    json!({"sectionNotes": notes, "mustHitSection": false})
}

/// A run in which no key is pressed.
fn idle_run() -> Run {
    let mut run = Run::perfect();
    run.botplay = false;
    run
}

/// Plays on to a song time, or past a death for as long.
fn go_to(playthrough: &mut Playthrough, millis: f64) -> &mut Playthrough {
    playthrough.advance_to(Millis(100.0));
    playthrough.advance_to(playthrough.music_start().unwrap() + Millis(millis));
    playthrough
}

fn character(playthrough: &Playthrough, role: Role) -> &Character {
    playthrough.scene().character(role).unwrap()
}

/// The animations of the player, the opponent and the girlfriend.
fn poses(playthrough: &Playthrough) -> [&str; 3] {
    Role::ALL.map(|role| character(playthrough, role).sprite().animation().unwrap())
}

fn hud<'a>(playthrough: &'a Playthrough, name: &str) -> &'a Sprite {
    let sprites = &playthrough.scene().sprites;
    sprites.sprite(sprites.named(&format!("hud.{name}")).unwrap()).unwrap()
}

fn quads(playthrough: &Playthrough, camera: CameraId) -> Vec<Quad> {
    let mut list = DrawList::default();
    playthrough.draw_camera(camera, playthrough.time(), &mut list);
    list.quads().copied().collect()
}

fn diagnostics(playthrough: &Playthrough) -> Vec<Diagnostic> {
    playthrough.scene().assets.report().diagnostics()
}

/// The files that were played since this was last asked.
fn sounds(playthrough: &mut Playthrough) -> Vec<String> {
    let played = |cue| match cue {
        Cue::Play { file, .. } => Some(file.name().to_owned()),
        _ => None,
    };
    playthrough.take_cues().filter_map(played).collect()
}

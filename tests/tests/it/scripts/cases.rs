//! Each folder of `tests/scripts` is laid over the test song. Its scripts compare what they see with what the
//! engine's source has, through `expect.lua`.

use std::path::{Path, PathBuf};

use funkin_core::geometry::vec2;
use funkin_core::time::Millis;
use funkin_game::{Playthrough, Run, Signal};
use funkin_script::runtime::Kind;
use funkin_stage::Departure;
use funkin_tests::TestMod;

use super::{diagnostics, faults, said, song};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts")
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn case(name: &str) -> TestMod {
    let (folder, read) = (root().join(name), |path: &Path| std::fs::read(path).unwrap());
    let song = song().sheet("lamp", [10, 10], &["glow"], 2).image("rig/spritemap1", [8, 8], [0, 0, 255]);
    let song = song.silence("sounds/beep.wav", 1.0).silence("music/tune.wav", 2.0);
    files(&folder).iter().fold(song.file("expect.lua", read(&root().join("expect.lua"))), |song, path| {
        song.file(&path.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/"), read(path))
    })
}

#[track_caller]
fn passed(playthrough: Playthrough) -> Playthrough {
    let (said, faults) = (said(&playthrough), diagnostics(&playthrough));
    assert!(said == "done\n" && faults.is_empty(), "{said}{faults:#?}");
    playthrough
}

macro_rules! cases {
    ($($name:ident: $seconds:literal),*) => {$(
        #[test]
        fn $name() {
            passed(case(stringify!($name)).played_to($seconds));
        }
    )*};
}

cases!(properties: 0.0, sprites: 0.0, animations: 0.0, texts: 0.0, tweens: 1.6, sounds: 0.9, flow: 0.5, cutscenes: 0.1);
cases!(records: 0.0, holds: 3.1, bars: 0.1);
cases!(others: 0.0, tools: 0.0, globals: 1.7, notes: 3.1, python: 0.0, time: 5.0, haxe: 0.6, shaders: 0.0);

#[test]
fn cameras() {
    let playthrough = passed(case("cameras").played_to(0.1));
    let cameras = &playthrough.scene().cameras;
    assert!(cameras.game.is_shaking() && cameras.hud.is_flashing() && cameras.other.is_fading());
}

#[test]
fn saves() {
    assert!(passed(case("saves").played_to(0.0)).scene().requests.flush_saves);
}

#[test]
fn departures() {
    let departure = passed(case("departures").played_to(0.1)).scene().requests.departure.clone();
    assert!(
        matches!(departure, Some(Departure::Song { name, difficulty }) if name == "next" && difficulty == "normal")
    );
}

#[test]
fn input() {
    let controls = |tick, down| {
        ["note_left", "Q", "mouse.right", "pad.A"].map(|name| (tick, Signal::Control(name.to_owned(), down)))
    };
    let mut run = Run::perfect();
    run.signals = [(1, Signal::Pointer(vec2(30.0, 40.0)))]
        .into_iter()
        .chain(controls(2, true))
        .chain(controls(5, false))
        .collect();
    let mut playthrough = case("input").attempt(&run);
    playthrough.seek(Millis::ZERO);
    passed(playthrough);
}

#[test]
fn lacking() {
    let playthrough = case("lacking").played_to(0.0);
    let lines: Vec<_> = faults(&playthrough).into_iter().filter_map(|(_, line)| line).collect();
    assert_eq!((said(&playthrough).as_str(), lines), ("done\n", vec![6, 6, 7, 8]));
}

#[test]
fn every_function_is_named_in_a_test() {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR"));
    let texts: Vec<_> = [root(), tests.join("tests/it")]
        .iter()
        .flat_map(|folder| files(folder))
        .filter_map(|path| std::fs::read_to_string(path).ok())
        .collect();
    let words: std::collections::HashSet<_> =
        texts.iter().flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric())).collect();
    let members = funkin_script::psych::api::TOPICS.iter().flat_map(|topic| topic.statics);
    let names =
        members.filter(|member| matches!(member.kind, Kind::Method(_))).flat_map(|member| member.names());
    assert_eq!(names.filter(|name| !words.contains(name)).collect::<Vec<_>>(), [""; 0]);
}

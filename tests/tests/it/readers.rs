//! Every reader, on files as people save them and as accidents leave them.

use funkin_assets::{File, Mod};
use funkin_core::Random;
use funkin_core::draw::DrawList;
use funkin_core::time::Millis;
use funkin_game::{Choices, Library, Playthrough, Plugins, Run, Setup};
use funkin_tests::{Picture, Sandbox, corpus};
use serde_json::Value;

macro_rules! samples {
    ($($path:literal,)*) => { [$(($path, include_str!(concat!("../../samples/", $path)))),*] };
}

/// A mod with a file for each reader.
const SAMPLES: [(&str, &str); 19] = samples![
    "characters/psych.json",
    "characters/fnfbr/config.json",
    "characters/fnfbr/character.xml",
    "data/characters/vslice.json",
    "data/characters/codename.xml",
    "stages/psych.json",
    "stages/draft.json",
    "data/stages/vslice.json",
    "data/stages/codename.xml",
    "data/psych/psych.json",
    "data/songs/vslice/vslice-chart.json",
    "data/songs/vslice/vslice-metadata.json",
    "songs/codename/charts/normal.json",
    "weeks/one.json",
    "images/sheet.xml",
    "images/packed.txt",
    "images/atlas/Animation.json",
    "images/atlas/spritemap1.json",
    "_polymod_meta.json",
];

const IMAGES: [&str; 4] = [
    "images/sheet.png",
    "images/packed.png",
    "images/atlas/spritemap1.png",
    "characters/fnfbr/character.png",
];

fn inspect(sandbox: &Sandbox, name: &str, bytes: &[u8]) -> String {
    sandbox.write(name, bytes);
    let output = sandbox.run(["inspect", name]);
    assert_eq!(output.status, Some(0), "{name}: {}", output.err);
    output.out
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let sandbox = Sandbox::default();
    for (path, text) in SAMPLES {
        let name = path.rsplit('/').next().unwrap();
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
        let mut forms: Vec<Vec<u8>> = vec![
            format!("\u{feff}{}\0\0", text.replace('\n', "\r\n")).into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            text.chars().map(|letter| letter as u8).collect(),
        ];
        if name.ends_with(".json") {
            forms.push(
                format!("// é\n{}", text.replace("\n}", ", /* é */\n}").replace("[1, ", "[\"1\", ")).into(),
            );
        }
        let clean = inspect(&sandbox, name, text.as_bytes());
        for (form, bytes) in forms.iter().enumerate() {
            assert_eq!(inspect(&sandbox, name, bytes), clean, "{path}, form {form}");
        }
    }
}

/// Damages a text as an editor, a disk or a vandal might.
fn mutated(text: &str, random: &mut Random) -> Vec<u8> {
    const WORDS: [&str; 16] = [
        "0",
        "-1",
        "1e18",
        "-1e39",
        "1e-30",
        "99999999999999999999",
        "NaN",
        "null",
        "true",
        "[]",
        "{}",
        "\"\"",
        "\"é\\\\\"",
        "[[",
        "<",
        "4294967296",
    ];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.whole(1..=3) {
        let start = random.whole(0..=bytes.len() as i32) as usize;
        let value = start + bytes[start..].iter().position(u8::is_ascii_digit).unwrap_or(0);
        let length = bytes[value..].iter().take_while(|byte| byte.is_ascii_digit() || **byte == b'.').count();
        match random.whole(0..=9) {
            0 => bytes.truncate(start),
            1 => drop(bytes.drain(start..bytes.len().min(start + 12))),
            2 => bytes.insert(start, random.whole(0..=255) as u8),
            _ => drop(bytes.splice(value..value + length, random.pick(&WORDS).unwrap().bytes())),
        }
    }
    bytes
}

/// Plays and draws the start of every song, and gives the diagnostics' codes.
fn play_all(files: impl Iterator<Item = File>) -> Vec<&'static str> {
    let png = Picture::from_fn(16, 16, |_, _| [9; 3]).to_png();
    let mut library = Library::default();
    library.mount(Mod::new("samples", files.chain(IMAGES.map(|path| File::in_memory(path, png.clone())))));
    let (songs, mut codes) =
        (library.songs().iter().filter(|song| song.package.id() == "samples"), Vec::new());
    for setup in songs.filter_map(|song| Setup::load(&library, song, &Choices::default()).ok()) {
        let mut playthrough = Playthrough::new(&setup, &Run::perfect(), &Plugins::default());
        playthrough.advance_to(Millis(1500.0));
        playthrough.draw(Millis(1500.0), &mut DrawList::default());
        codes.extend(setup.assets.report().diagnostics().iter().map(|fault| fault.code.name()));
    }
    codes
}

#[test]
fn no_damage_to_any_file_makes_the_game_panic() {
    // `FUNKIN_MUTATIONS=100000` turns this test into a fuzzer.
    let rounds: u64 = std::env::var("FUNKIN_MUTATIONS").map_or(6, |rounds| rounds.parse().unwrap());
    let whole = || SAMPLES.into_iter().map(|(path, text)| File::in_memory(path, text));
    assert_eq!(play_all(whole()), ["missing-sound"; 3]);
    for (seed, (path, text)) in (0..rounds).flat_map(|seed| SAMPLES.map(|sample| (seed, sample))) {
        let bytes = mutated(text, &mut Random::new(seed));
        let files = whole().chain([File::in_memory(path, bytes.clone())]);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play_all(files)));
        assert!(outcome.is_ok(), "{path} with seed {seed}:\n{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn every_file_of_the_corpus_reads_or_is_told_where_it_is_broken() {
    /// The files that are broken as they were published.
    const BROKEN: usize = 6;
    let Some(corpus) = corpus() else { return };
    let table = std::fs::read_to_string(corpus.join("files.tsv")).unwrap();
    let paths: Vec<_> = table
        .lines()
        .skip(1)
        .map(|row| corpus.join(row.split('\t').next().unwrap()).into_os_string())
        .collect();
    let output = Sandbox::default().run(["check".into(), "--json".into()].into_iter().chain(paths.clone()));
    let result: Value = serde_json::from_str(&output.out).unwrap();
    assert_eq!(result["files"], paths.len());
    let errors: Vec<_> = result["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|fault| fault["severity"] == "error")
        .collect();
    assert!(
        errors.iter().all(|fault| fault["line"].is_u64() && fault["code"] != "unknown-format"),
        "{errors:#?}"
    );
    assert_eq!(errors.len(), BROKEN, "{errors:#?}");
}

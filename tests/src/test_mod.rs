//! Mods made in memory.

use std::collections::BTreeMap;
use std::fmt::Write;

use funkin_assets::{File, Mod};
use funkin_game::{Choices, Library, Playthrough, Plugins, Run, Setup};
use serde_json::{Value, json};

use crate::{Picture, Sandbox};

/// A mod above the base pack, whose song is called `test`.
#[derive(Clone, Debug, Default)]
pub struct TestMod(BTreeMap<String, Vec<u8>>);

/// `base` with the fields of `changes` in place of its own, at any depth.
fn merged(mut base: Value, changes: Value) -> Value {
    let (true, Value::Object(fields)) = (base.is_object(), &changes) else { return changes };
    for (key, value) in fields {
        base[key] = merged(base[key].take(), value.clone());
    }
    base
}

impl TestMod {
    /// With a file. An image whose key starts with `../` lies outside `images`.
    pub fn file(mut self, path: &str, content: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.trim_start_matches("images/../").to_owned(), content.into());
        self
    }

    /// With a JSON file.
    pub fn json(self, path: &str, value: Value) -> Self {
        self.file(path, value.to_string())
    }

    /// With the image `images/<key>.png` in one colour.
    pub fn image(self, key: &str, [width, height]: [u32; 2], color: [u8; 3]) -> Self {
        self.file(&format!("images/{key}.png"), Picture::from_fn(width, height, |_, _| color).to_png())
    }

    /// With a white Sparrow sheet that has `count` frames of one size for each prefix.
    pub fn sheet(self, key: &str, [width, height]: [u32; 2], prefixes: &[&str], count: u32) -> Self {
        let mut xml = String::from("<TextureAtlas>");
        for (prefix, number) in
            prefixes.iter().flat_map(|prefix| (0..count).map(move |number| (prefix, number)))
        {
            write!(
                xml,
                r#"<SubTexture name="{prefix}{number:04}" x="0" y="0" width="{width}" height="{height}"/>"#
            )
            .unwrap();
        }
        self.image(key, [width, height], [255; 3]).file(&format!("images/{key}.xml"), xml + "</TextureAtlas>")
    }

    /// With so many seconds of silence as a WAV file.
    pub fn silence(self, path: &str, seconds: f64) -> Self {
        const RATE: u32 = 8000;
        let length = (seconds * f64::from(RATE)) as u32;
        // The header's sizes; PCM in one channel; the rates; one byte to a frame, of eight bits.
        let format = [16, 0x1_0001, RATE, RATE, 0x8_0001].map(u32::to_le_bytes);
        let header = [
            b"RIFF".as_slice(),
            &(length + 36).to_le_bytes(),
            b"WAVEfmt ",
            format.as_flattened(),
            b"data",
            &length.to_le_bytes(),
        ];
        self.file(path, [header.concat(), vec![128; length as usize]].concat())
    }

    /// With a Psych 1.0 song of ten seconds at 150 BPM, so a step lasts 100 ms. `fields` change its chart.
    pub fn psych_song(self, fields: Value) -> Self {
        let chart = json!({"song": "test", "format": "psych_v1", "bpm": 150, "speed": 1, "needsVoices": false,
            "player1": "bf", "player2": "dad", "gfVersion": "gf", "stage": "stage", "notes": [], "events": []});
        self.json("data/test/test.json", merged(chart, fields)).silence("songs/test/Inst.wav", 10.0)
    }

    /// With a V-Slice song of ten seconds at 150 BPM. `metadata` changes its metadata.
    pub fn vslice_song(self, metadata: Value, notes: Value, events: Value) -> Self {
        let usual = json!({"version": "2.2.4", "songName": "Test", "artist": "", "generatedBy": "",
            "timeChanges": [{"t": 0, "bpm": 150}],
            "playData": {"difficulties": ["normal"], "stage": "mainStage", "noteStyle": "funkin",
                "characters": {"player": "bf", "opponent": "dad", "girlfriend": "gf"}}});
        let chart = json!({"version": "2.0.0", "scrollSpeed": {"normal": 1}, "generatedBy": "",
            "notes": {"normal": notes}, "events": events});
        self.json("data/songs/test/test-metadata.json", merged(usual, metadata))
            .json("data/songs/test/test-chart.json", chart)
            .silence("songs/test/Inst.wav", 10.0)
    }

    /// With a Codename song of ten seconds at 150 BPM, in which the player has these notes. `fields` change its chart.
    pub fn codename_song(self, notes: Value, fields: Value) -> Self {
        let line = |kind, notes| json!({"type": kind, "characters": [], "notes": notes});
        let chart = json!({"codenameChart": true, "strumLines": [line(0, json!([])), line(1, notes)]});
        self.json("songs/test/meta.json", json!({"name": "test", "bpm": 150}))
            .json("songs/test/charts/normal.json", merged(chart, fields))
            .silence("songs/test/song/Inst.wav", 10.0)
    }

    /// Writes it into a folder of a sandbox.
    pub fn write(&self, sandbox: &Sandbox, folder: &str) {
        for (path, bytes) in &self.0 {
            _ = sandbox.write(format!("{folder}/{path}"), bytes);
        }
    }

    /// The base pack with it on top.
    pub fn library(&self) -> Library {
        let mut library = Library::default();
        library.mount(Mod::new(
            "test",
            self.0.iter().map(|(path, bytes)| File::in_memory(path.as_str(), bytes.clone())),
        ));
        library
    }

    /// Its song, read.
    pub fn setup(&self, choices: &Choices) -> Setup {
        let library = self.library();
        Setup::load(&library, library.find("test").unwrap(), choices).unwrap()
    }

    /// An attempt at its song, before the countdown.
    pub fn attempt(&self, run: &Run) -> Playthrough {
        Playthrough::new(&self.setup(&Choices::default()), run, &Plugins::default())
    }

    /// Its song, played perfectly for so many seconds.
    pub fn played_to(&self, seconds: f64) -> Playthrough {
        let mut playthrough = self.attempt(&Run::perfect());
        playthrough.seek(funkin_core::time::Millis::from_seconds(seconds));
        playthrough
    }
}

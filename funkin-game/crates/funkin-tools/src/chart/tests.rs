use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use funkin_assets::{File, Mod};
use funkin_core::diagnostic::Diagnostic;
use funkin_core::time::{Millis, Steps};
use funkin_play::{Choices, Library};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::document::json::parse_value;

type Sample = &'static [(&'static str, &'static str)];

const METADATA: &str = r#"{"version": "2.2.4", "songName": "T", "timeChanges": [{"t": 0, "bpm": 150}, {"t": 3200, "bpm": 75}],
  "playData": {"difficulties": ["normal", "hard"], "characters": {"player": "bf"}, "stage": "mainStage"}}"#;
const VSLICE: Sample = &[
    (
        "data/songs/t/t-chart.json",
        "{\r\n  \"version\": \"2.0.0\", \"own\": 1.50,\r\n  \"notes\": {\r\n    \"normal\": [\r\n      {\"t\": 400.0, \"d\": 1, \"p\": [{\"n\": \"a\"}]}, // why\r\n      {\"d\": 5, \"t\": 100, \"l\": 200},\r\n      {\"t\": 500, \"d\": 12},\r\n      {\"t\": 4000, \"d\": 0, \"k\": \"noanim\"},\r\n    ],\r\n    \"hard\": [ ]\r\n  },\r\n  \"events\": [{\"t\": 0, \"e\": \"FocusCamera\", \"v\": 1}]\r\n}\0",
    ),
    ("data/songs/t/t-metadata.json", METADATA),
];
const OLD_PSYCH: Sample = &[(
    "data/t/t.json",
    r#"{"song":{"song":"t","bpm":150,"notes":[{"mustHitSection":true,"sectionNotes":[[400,1,0,3],[100,5,200],[200,-1,"Hey!","",""]]},{"mustHitSection":false,"lengthInSteps":16,"sectionNotes":[]},{"changeBPM":true,"bpm":75,"sectionNotes":[[4000,4,""],[1.5e3,2,0]]}]}}"#,
)];
const PSYCH: Sample = &[
    (
        "data/t/t.json",
        "{\n\t\"format\": \"psych_v1\", \"song\": \"t\", \"bpm\": 150,\n\t\"events\": [\n\t\t[0, [[\"A\", \"1\", \"\"], [\"B\", \"\", \"\"]]]\n\t],\n\t\"notes\": [\n\t\t{\"sectionNotes\": [[400, 1, 0], [100, 5, 200]]},\n\t\t{\"sectionNotes\": []},\n\t\t{\"changeBPM\": true, \"bpm\": 75, \"sectionNotes\": [[4000, 0, 0, \"Hey!\", 7]]}\n\t]\n}\n",
    ),
    ("data/t/events.json", r#"{"song": {"events": [[800, [["C", "", ""]]]]}}"#),
];
const CODENAME: Sample = &[
    (
        "songs/t/charts/normal.json",
        r#"{"codenameChart":true,"noteTypes":["Fire"],"events":[{"time":3200,"name":"BPM Change","params":[75]}],"strumLines":[{"type":0,"characters":["dad"],"notes":[{"id":1,"sLen":200,"time":100,"type":0}]},{"type":1,"characters":["bf"],"notes":[{"id":1,"sLen":0,"time":400,"type":1},{"id":0,"time":4000}]}]}"#,
    ),
    ("songs/t/events.json", r#"{"events": [{"time": 0, "type": 1, "params": [0]}]}"#),
    ("songs/t/meta.json", r#"{"name": "t", "bpm": 150}"#),
];
const SAMPLES: [Sample; 4] = [VSLICE, OLD_PSYCH, PSYCH, CODENAME];
const PLAYER: Lane = Lane { strumline: 1, key: 2 };

fn texts(sample: Sample) -> BTreeMap<String, String> {
    sample.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect()
}

fn try_open(texts: &BTreeMap<String, String>) -> Result<ChartDocument, Diagnostic> {
    let mut library = Library::default();
    library.mount(Mod::new(
        "mod",
        texts.iter().map(|(name, text)| File::in_memory(name.as_str(), text.clone())),
    ));
    let song = library.find("t")?.clone();
    ChartDocument::open(Arc::new(library), &song, &Choices::default())
}

fn open(sample: Sample) -> ChartDocument {
    try_open(&texts(sample)).unwrap()
}

fn all(chart: &ChartDocument) -> Selection {
    chart.notes().iter().map(Note::id).chain(chart.events().iter().map(Event::id)).collect()
}

fn at(chart: &ChartDocument, time: f64) -> Selection {
    chart.notes().iter().filter(|note| note.time.0 == time).map(Note::id).collect()
}

/// What the game's own reader makes of the chart: each note's time, length, side and key.
fn played(chart: &ChartDocument) -> Vec<(f64, f64, bool, usize)> {
    let library = chart.edited_library();
    let (song, choices) = (library.same_song(chart.song()).unwrap(), chart.choices());
    let choice = funkin_core::dialect::SongChoice {
        entry: &song.entry,
        variation: choices.variation.as_deref().filter(|&id| id != "default"),
        difficulty: choices.difficulty.as_deref().unwrap(),
    };
    let read = song.dialect.song(choice, &library.mods().view_for(&song), &Default::default()).unwrap();
    let note = |note: &funkin_core::model::Note| {
        (
            note.time.0,
            note.length().0,
            note.lane.side == funkin_core::model::Side::Player,
            note.lane.key.index(),
        )
    };
    read.chart.notes.iter().map(note).collect()
}

fn changed(chart: &ChartDocument, sample: Sample, old: &str, new: &str) {
    let mut expected = texts(sample);
    expected.insert(sample[0].0.to_owned(), sample[0].1.replacen(old, new, 1));
    assert_ne!(expected, texts(sample));
    assert_eq!(chart.texts(), expected);
}

#[test]
fn an_untouched_chart_keeps_every_byte() {
    for sample in SAMPLES {
        assert_eq!(open(sample).texts(), texts(sample));
    }
}

#[test]
fn every_chart_of_the_corpus_keeps_every_byte() {
    let Some(corpus) = std::env::var_os("FUNKIN_CORPUS").map(PathBuf::from) else { return };
    let table = std::fs::read_to_string(corpus.join("songs.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [pack, song, difficulty, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let library =
            Arc::new(Library::open(&[corpus.join("packs").join(pack)], &Default::default()).unwrap());
        let song = library.find(song).unwrap().clone();
        let choices = Choices { difficulty: Some(difficulty.to_owned()), ..Choices::default() };
        let chart =
            ChartDocument::open(library, &song, &choices).unwrap_or_else(|fault| panic!("{row}: {fault}"));
        assert!(!chart.texts().is_empty() && !chart.is_dirty(), "{row}");
        for (name, text) in chart.texts() {
            let bytes = song.package.file(&name).unwrap().bytes().unwrap();
            assert!(
                bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes) == text.as_bytes(),
                "{row}: {name}"
            );
        }
    }
}

#[test]
fn a_new_note_is_all_that_a_file_gains() {
    let cases = [
        (VSLICE, "{\"t\": 4000", "{\"t\": 2000, \"d\": 2},\r\n      {\"t\": 4000"),
        (OLD_PSYCH, "\"sectionNotes\":[]", "\"sectionNotes\":[[2000, 6, 0]]"),
        (PSYCH, "\"sectionNotes\": []", "\"sectionNotes\": [\n\t\t\t[2000, 2, 0]\n\t\t]"),
        (CODENAME, "{\"id\":0,", "{\"time\": 2000, \"id\": 2, \"sLen\": 0, \"type\": 0},{\"id\":0,"),
    ];
    for (sample, old, new) in cases {
        let mut chart = open(sample);
        chart.add_notes(vec![Note::new(Millis(2000.0), PLAYER)]);
        changed(&chart, sample, old, new);
        assert!(played(&chart).contains(&(2000.0, 0.0, true, 2)));
    }
}

#[test]
fn a_changed_note_keeps_what_is_unknown_of_it() {
    let mut chart = open(VSLICE);
    chart.mirror(&at(&chart, 400.0));
    changed(&chart, VSLICE, "\"d\": 1,", "\"d\": 2,");
    let mut chart = open(PSYCH);
    chart.lengthen(&at(&chart, 4000.0), Steps(2.0));
    changed(&chart, PSYCH, "[4000, 0, 0,", "[4000, 0, 400,");
}

#[test]
fn turning_an_old_sections_camera_leaves_its_notes_with_their_singers() {
    let mut chart = open(OLD_PSYCH);
    let before = played(&chart);
    chart.set(&chart.section_settings(Millis(10.0)).unwrap()[0], &false.into());
    assert_eq!(
        parse_value(&chart.texts()[OLD_PSYCH[0].0])["song"]["notes"][0]["sectionNotes"][0],
        json!([400, 5, 0, 3])
    );
    assert_eq!(played(&chart), before);
}

#[test]
fn old_events_move_to_the_list_of_events_together() {
    let mut chart = open(OLD_PSYCH);
    chart.add_events(vec![Event::new(Millis(900.0), "Boom", json!(["1", ""]))]);
    let song = &parse_value(&chart.texts()[OLD_PSYCH[0].0])["song"];
    assert_eq!(song["events"], json!([[200, [["Hey!", "", ""]]], [900, [["Boom", "1", ""]]]]));
    assert_eq!(song["notes"][0]["sectionNotes"], json!([[400, 1, 0, 3], [100, 5, 200]]));
}

#[test]
fn a_new_tempo_keeps_notes_in_time_or_on_their_beats() {
    for sample in [VSLICE, PSYCH, CODENAME] {
        let times = |keep| {
            let mut chart = open(sample);
            chart.set_tempo(TempoMark { bpm: 300.0, ..chart.tempo_marks()[0] }, keep);
            assert_eq!(chart.tempo().at(Millis::ZERO).bpm(), 300.0);
            played(&chart).iter().map(|note| (note.0, note.1)).collect::<Vec<_>>()
        };
        assert_eq!(times(Keep::Times), [(100.0, 200.0), (400.0, 0.0), (4000.0, 0.0)]);
        // The change to 75 BPM comes after 1600 ms now, and the last note 800 ms after that.
        assert_eq!(times(Keep::Beats), [(50.0, 100.0), (200.0, 0.0), (2400.0, 0.0)]);
    }
}

#[test]
fn notes_are_pasted_on_their_beats_into_a_new_difficulty() {
    for sample in [VSLICE, PSYCH, CODENAME] {
        let mut chart = open(sample);
        let clip = chart.copy(&at(&chart, 100.0));
        assert!(chart.add_difficulty("Normal").is_err() && chart.add_difficulty("../a").is_err());
        chart.add_difficulty("Easy").unwrap();
        chart.paste(&clip, Millis(3200.0));
        assert_eq!(played(&chart), [(3200.0, 400.0, false, 1)]);
        chart.undo();
        chart.undo();
        assert_eq!((chart.texts(), chart.is_dirty()), (texts(sample), false));
    }
}

#[test]
fn a_variation_starts_with_the_songs_settings_and_no_notes() {
    for sample in [VSLICE, CODENAME] {
        let mut chart = open(sample);
        chart.add_variation("remix").unwrap();
        assert_eq!((played(&chart), chart.tempo_marks().len()), (vec![], 2));
        assert_eq!(chart.song().entry.variations[1].id.as_deref(), Some("remix"));
    }
}

#[test]
fn unsaved_work_is_restored_whatever_its_folder_is_called() {
    let mut library = Library::default();
    library.mount(Mod::new("mod", [File::in_memory("data/a,b/a,b.json", PSYCH[0].1)]));
    let song = library.find("a,b").unwrap().clone();
    let mut chart = ChartDocument::open(Arc::new(library), &song, &Choices::default()).unwrap();
    chart.add_notes(vec![Note::new(Millis(2000.0), PLAYER)]);
    let unsaved = chart.texts();
    chart.undo();
    let mut stored = unsaved.clone();
    stored.insert("../outside.json".to_owned(), "{}".to_owned());
    chart.restore(stored, &Choices::default()).unwrap();
    assert_eq!((chart.notes().len(), chart.texts()), (4, unsaved));
}

#[test]
fn a_difficulty_without_a_speed_shows_the_default_one_and_passes_it_on() {
    let mut files = texts(VSLICE);
    files.insert(
        VSLICE[0].0.to_owned(),
        VSLICE[0].1.replace("\"own\": 1.50", "\"scrollSpeed\": {\"default\": 2.5}"),
    );
    let mut chart = try_open(&files).unwrap();
    let speed = chart.settings().into_iter().find(|own| own.input == Input::Speed).unwrap();
    assert_eq!(chart.value(&speed).as_f64(), Some(2.5));
    chart.add_difficulty("easy").unwrap();
    assert_eq!(parse_value(&chart.texts()[VSLICE[0].0])["scrollSpeed"]["easy"].as_f64(), Some(2.5));
}

#[test]
fn stacked_overlapping_and_stray_notes_are_marked() {
    let mut chart = open(PSYCH);
    let opponent = Lane { strumline: 0, key: 1 };
    let added = chart.add_notes([200.0, 500.0, 804.0].map(|time| Note::new(Millis(time), opponent)).into());
    chart.edit_notes(&added, |note| note.time = if note.time.0 == 500.0 { Millis(200.0) } else { note.time });
    let flaws: Vec<_> = chart.marked_notes(Millis::ZERO, Millis(1000.0)).map(|(_, flaw)| flaw).collect();
    assert_eq!(flaws, [None, Some(Flaw::Overlapping), Some(Flaw::Stacked), None, Some(Flaw::OffGrid)]);
}

fn edit(chart: &mut ChartDocument, (command, number): (u8, u16)) {
    let time = Millis(f64::from(number) * 25.0);
    let mut ids: Vec<_> = all(chart).into_iter().collect();
    ids.sort();
    let some: Selection = ids
        .into_iter()
        .enumerate()
        .filter(|(place, _)| number >> (place % 9) & 1 == 1)
        .map(|(_, id)| id)
        .collect();
    let keep = if number % 2 == 0 { Keep::Times } else { Keep::Beats };
    match command {
        0 | 1 => {
            _ = chart.add_notes(vec![Note::new(
                time,
                Lane { strumline: command.into(), key: usize::from(number % 4) },
            )])
        }
        2 => chart.remove(&some),
        3 => _ = chart.shift(&some, Steps(f64::from(number % 40) - 8.0), isize::from(number as i16 % 3) - 1),
        4 => chart.lengthen(&some, Steps(f64::from(number % 5) - 2.0)),
        5 => chart.set_kind(&some, [None, Some("Ice")][usize::from(number % 2)]),
        6 => _ = chart.swap_sides(&some),
        7 => _ = chart.paste(&chart.copy(&some), time),
        8 => _ = chart.add_events(vec![Event::new(time, "Boom", chart.event_kinds()[0].default_values())]),
        9 => chart.set_tempo(
            TempoMark {
                time,
                bpm: f64::from(60 + number),
                numerator: f64::from(3 + number % 2),
                denominator: 4.0,
            },
            keep,
        ),
        10 => chart.remove_tempo(chart.tempo_marks().pop().unwrap().time, keep),
        11 => chart.set(
            &chart.settings().into_iter().find(|own| own.input == Input::Stage).unwrap(),
            &Value::from(number.to_string()),
        ),
        _ => chart.undo(),
    }
    chart.commit();
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn any_edits_are_what_the_game_reads_and_undone_give_the_first_bytes(
        sample in 0..SAMPLES.len(),
        edits in prop::collection::vec((0..13_u8, 0..512_u16), 1..12),
    ) {
        let mut chart = open(SAMPLES[sample]);
        for command in edits {
            edit(&mut chart, command);
        }
        let rounded = |mut notes: Vec<(f64, f64, bool, usize)>| {
            for note in &mut notes {
                (note.0, note.1) = ((note.0 + 0.01).round(), (note.1 + 0.01).round());
            }
            notes.sort_by(|a, b| a.partial_cmp(b).unwrap());
            notes
        };
        let shown = chart.notes().iter().map(|note| (note.time.0, note.length.0, note.lane.strumline == 1, note.lane.key));
        prop_assert_eq!(rounded(played(&chart)), rounded(shown.collect()));
        let edited = chart.texts();
        prop_assert_eq!(try_open(&edited).unwrap().events().len(), chart.events().len());

        let mut steps = 0;
        while chart.can_undo() {
            chart.undo();
            steps += 1;
        }
        prop_assert_eq!(chart.texts(), texts(SAMPLES[sample]));
        for _ in 0..steps {
            chart.redo();
        }
        prop_assert_eq!(chart.texts(), edited);
    }
}

#[test]
fn every_real_chart_is_saved_as_it_was() {
    let Some(corpus) = std::env::var_os("FUNKIN_CORPUS").map(PathBuf::from) else {
        return eprintln!("skipped: FUNKIN_CORPUS is not set");
    };
    let mut count = 0;
    for row in std::fs::read_to_string(corpus.join("files.tsv")).unwrap().lines().skip(1) {
        let name = row.split('\t').next().unwrap();
        if !name.ends_with(".json")
            || row.contains("syntax-error")
            || !(name.contains("chart") || name.contains("codename"))
        {
            continue;
        }
        let text = File::on_disk(name, corpus.join(name)).text().unwrap().as_str().to_owned();
        let value = parse_value(&text);
        let mut texts = BTreeMap::new();
        if let Some(notes) = value["notes"].as_object() {
            let difficulties = json!(notes.keys().collect::<Vec<_>>()).to_string();
            texts.insert(VSLICE[1].0.to_owned(), METADATA.replace("[\"normal\", \"hard\"]", &difficulties));
            texts.insert(VSLICE[0].0.to_owned(), text);
        } else if value["strumLines"].is_array() {
            texts.insert(CODENAME[0].0.to_owned(), text);
        } else if value["notes"].is_array() || value["song"]["notes"].is_array() {
            texts.insert(PSYCH[0].0.to_owned(), text);
        } else {
            continue;
        }
        let mut chart = try_open(&texts).unwrap_or_else(|fault| panic!("{name}: {fault}"));
        assert!(chart.texts() == texts, "{name}");
        assert_eq!(chart.notes().len(), played(&chart).len(), "{name}");
        chart.mirror(&all(&chart));
        chart.undo();
        assert!(chart.texts() == texts, "{name}");
        count += 1;
    }
    eprintln!("{count} charts");
    assert!(count > 50);
}

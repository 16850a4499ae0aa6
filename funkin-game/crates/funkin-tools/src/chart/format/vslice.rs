//! V-Slice: one file for the notes of all difficulties and their events, and one of metadata.

use std::sync::Arc;

use funkin_core::model::Song;
use funkin_core::time::Millis;
use serde_json::{Value, json};

use super::{CHART, Content, Format, Version, event_entry, is_at, kept_place, take_file};
use crate::chart::events;
use crate::chart::file::{ChartFile, Entries, Entry, Field, object_text};
use crate::chart::item::{Event, Lane, Note, Strumline, TempoMark};
use crate::chart::parameter::{EventKind, Input, OFFSET, Setting};
use crate::document::json::parse_value;
use crate::document::{Document, number, tidy};

const METADATA: usize = 1;
const KEYS: usize = 4;
const PLAYER: usize = 1;
const TEMPOS: &str = "timeChanges";

struct VSlice {
    /// As the chart spells it.
    difficulty: String,
}

pub(super) fn open(read: &mut Vec<ChartFile>, difficulty: &str) -> Option<(Arc<dyn Format>, Content)> {
    let mut chart = take_file(read, |file| file.header.get("notes").is_object())?;
    let metadata = take_file(read, |file| file.header.get("playData").is_object())?;
    let mut names = chart.header.get("notes").as_object()?.keys();
    let difficulty =
        names.find(|name| name.to_lowercase() == difficulty && !name.contains(['/', '=']))?.clone();
    let mut content = Content::default();
    if let Some(list) = chart.list(&format!("notes/{difficulty}")) {
        chart.take_items(list, |value, origin| {
            let Some(mut note) = read_note(value) else { return false };
            note.origin = origin;
            content.notes.push(note);
            true
        });
    }
    if let Some(list) = chart.list("events") {
        chart.take_items(list, |value, origin| {
            let Some(mut event) = read_event(value) else { return false };
            event.origin = origin;
            content.events.push(event);
            true
        });
    }
    content.files = vec![chart, metadata];
    Some((Arc::new(VSlice { difficulty }), content))
}

fn read_note(value: &Value) -> Option<Note> {
    let lane = number(&value["d"]).filter(|lane| (0.0..8.0).contains(lane))? as usize;
    let lane = Lane { strumline: usize::from(lane < KEYS), key: lane % KEYS };
    let mut note = Note::new(Millis(number(&value["t"])?), lane);
    note.length = Millis(number(&value["l"]).unwrap_or(0.0).max(0.0));
    note.kind = value["k"].as_str().filter(|kind| !kind.is_empty()).map(Arc::from);
    Some(note)
}

fn read_event(value: &Value) -> Option<Event> {
    Some(Event::new(Millis(number(&value["t"])?), value["e"].as_str()?, value["v"].clone()))
}

fn note_entry(note: &Note, list: usize) -> Entry {
    let written = note.origin.text.as_deref();
    let old = written.and_then(|text| read_note(&parse_value(text)));
    let differs = |differs: fn(&Note, &Note) -> bool| old.as_ref().is_none_or(|old| differs(old, note));
    let lane = note.lane.key % KEYS + if note.lane.strumline == PLAYER { 0 } else { KEYS };
    let length = if note.length > Millis::ZERO { tidy(note.length.0) } else { Value::Null };
    let fields = [
        Field { key: "t", value: tidy(note.time.0), differs: differs(|a, b| a.time != b.time) },
        Field { key: "d", value: lane.into(), differs: differs(|a, b| a.lane != b.lane) },
        Field { key: "l", value: length, differs: differs(|a, b| a.length != b.length) },
        Field { key: "k", value: note.kind.as_deref().into(), differs: differs(|a, b| a.kind != b.kind) },
    ];
    let place = kept_place(note.origin.home, list, !fields[0].differs);
    Entry { place, time: note.time.0, text: object_text(written.filter(|_| old.is_some()), &fields) }
}

fn mark_of(change: &Value) -> TempoMark {
    let field = |key: &str, usual: f64| number(&change[key]).unwrap_or(usual);
    TempoMark {
        time: Millis(field("t", 0.0).max(0.0)),
        bpm: field("bpm", 100.0),
        numerator: field("n", 4.0),
        denominator: field("d", 4.0),
    }
}

/// The scroll speed of a difficulty that has none of its own.
fn default_speed(chart: &ChartFile) -> f64 {
    number(chart.header.get("scrollSpeed/default")).filter(|&speed| speed > 0.0).unwrap_or(1.0)
}

impl Format for VSlice {
    fn write(&self, files: &mut [ChartFile], notes: &[Note], events: &[Event]) -> Vec<Entries> {
        let mut entries = Entries::new();
        if !notes.is_empty() {
            let list = files[CHART].make_list(&format!("notes/{}", self.difficulty));
            entries.insert(list, notes.iter().map(|note| note_entry(note, list)).collect());
        }
        if !events.is_empty() {
            let list = files[CHART].make_list("events");
            entries.insert(
                list,
                events.iter().map(|event| event_entry(event, list, ["t", "e", "v"], read_event)).collect(),
            );
        }
        vec![entries, Entries::new()]
    }

    fn strumlines(&self, _: &[ChartFile], _: &Song) -> Vec<Strumline> {
        [("Opponent", false), ("Player", true)]
            .map(|(label, is_player)| Strumline { label: label.to_owned(), keys: KEYS, is_player })
            .into()
    }

    fn settings(&self, files: &[ChartFile]) -> Vec<Setting> {
        let metadata = |label, path: &str, input| Setting::new(label, METADATA, path, input);
        vec![
            metadata("Name", "songName", Input::Text),
            metadata("Artist", "artist", Input::Text),
            metadata("Charter", "charter", Input::Text),
            metadata("Player", "playData/characters/player", Input::Character),
            metadata("Opponent", "playData/characters/opponent", Input::Character),
            metadata("Girlfriend", "playData/characters/girlfriend", Input::Character),
            metadata("Stage", "playData/stage", Input::Stage),
            metadata("Note style", "playData/noteStyle", Input::Suggested(&["funkin", "pixel"])),
            Setting::new("Scroll speed", CHART, format!("scrollSpeed/{}", self.difficulty), Input::Speed)
                .or(tidy(default_speed(&files[CHART]))),
            metadata(OFFSET, "offsets/instrumental", Input::Number),
            metadata("Rating", &format!("playData/ratings/{}", self.difficulty), Input::Whole(0, 99)),
        ]
    }

    fn note_kinds(&self) -> &'static [&'static str] {
        &["noanim", "non_scoreable"]
    }

    fn event_kinds(&self) -> Vec<EventKind> {
        events::vslice::built_in()
    }

    fn tempo_marks(&self, files: &[ChartFile], _: &[Event]) -> Vec<TempoMark> {
        files[METADATA].header.items(TEMPOS).iter().map(mark_of).collect()
    }

    fn set_tempo(&self, files: &mut [ChartFile], events: &mut Vec<Event>, mark: TempoMark) -> Millis {
        let marks = self.tempo_marks(files, events);
        let header = &mut files[METADATA].header;
        let known = marks.iter().position(|own| is_at(own.time, mark.time));
        let place = known.unwrap_or_else(|| marks.partition_point(|own| own.time < mark.time));
        if known.is_none() {
            header.insert(TEMPOS, place, &json!({"t": tidy(mark.time.0)}));
        }
        let old = mark_of(header.get(&format!("{TEMPOS}/{place}")));
        header.set(&format!("{TEMPOS}/{place}/bpm"), &tidy(mark.bpm));
        if (old.numerator, old.denominator) != (mark.numerator, mark.denominator) {
            header.set(&format!("{TEMPOS}/{place}/n"), &tidy(mark.numerator.round()));
            header.set(&format!("{TEMPOS}/{place}/d"), &tidy(mark.denominator.round()));
        }
        old.time
    }

    fn remove_tempo(&self, files: &mut [ChartFile], events: &mut Vec<Event>, time: Millis) {
        if let Some(place) = self.tempo_marks(files, events).iter().rposition(|own| is_at(own.time, time)) {
            files[METADATA].header.remove(&format!("{TEMPOS}/{place}"));
        }
    }

    fn move_tempos(&self, files: &mut [ChartFile], events: &mut [Event], moved: &dyn Fn(Millis) -> Millis) {
        for (place, mark) in self.tempo_marks(files, events).into_iter().enumerate() {
            if moved(mark.time) != mark.time {
                files[METADATA].header.set(&format!("{TEMPOS}/{place}/t"), &tidy(moved(mark.time).0));
            }
        }
    }

    fn add_version(
        &self,
        files: &mut [ChartFile],
        version: Version<'_>,
        empty: &str,
    ) -> Result<Vec<(String, String)>, &'static str> {
        match version {
            Version::Difficulty(name) => {
                let speed = number(files[CHART].header.get(&format!("scrollSpeed/{}", self.difficulty)));
                let speed = speed.unwrap_or_else(|| default_speed(&files[CHART]));
                files[CHART].header.set(&format!("scrollSpeed/{name}"), &tidy(speed));
                files[CHART].make_list(&format!("notes/{name}"));
                files[METADATA].header.push("playData/difficulties", &[name.into()]);
                Ok(Vec::new())
            }
            Version::Variation(name) => {
                let is_fit = name.len() > 1
                    && name.starts_with(|letter: char| letter.is_ascii_lowercase())
                    && name.chars().all(|letter| letter.is_ascii_alphanumeric());
                if !is_fit {
                    return Err(
                        "V-Slice takes two or more letters and digits for a variation, the first a letter",
                    );
                }
                let stem = |file: &ChartFile, part: &str| {
                    Some(file.name.strip_suffix(&format!("-{part}.json"))?.to_owned())
                };
                let (Some(chart), Some(metadata)) =
                    (stem(&files[CHART], "chart"), stem(&files[METADATA], "metadata"))
                else {
                    return Err("a variation is added from the song itself, not from another variation");
                };
                let mut own = Document::clone(&files[METADATA].header);
                own.set("playData/songVariations", &json!([]));
                files[METADATA].header.push("playData/songVariations", &[name.into()]);
                Ok(vec![
                    (format!("{chart}-chart-{name}.json"), empty.to_owned()),
                    (format!("{metadata}-metadata-{name}.json"), own.text().to_owned()),
                ])
            }
        }
    }
}

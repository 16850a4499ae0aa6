//! Codename: a file for each difficulty, with a list of notes for each strumline. The tempo starts in
//! `meta.json` and changes by events.

use std::sync::Arc;

use funkin_core::model::Song;
use funkin_core::time::Millis;
use serde_json::{Value, json};

use super::{
    CHART, Content, Format, Version, event_entry, folder_of, is_at, is_events_file, is_named, kept_place,
    take_file,
};
use crate::chart::events;
use crate::chart::file::{ChartFile, Entries, Entry, Field, object_text};
use crate::chart::item::{Event, Lane, Note, Strumline, TempoMark};
use crate::chart::parameter::{EventKind, Input, Setting};
use crate::document::json::parse_value;
use crate::document::{number, tidy};

pub(in crate::chart) const STRUMLINES: &str = "strumLines";
const TEMPO: &str = "BPM Change";
const RAMP: &str = "Continuous BPM Change";
const SIGNATURE: &str = "Time Signature Change";
/// Old files have a number for an event's name.
const NUMBERED: [(i64, &str); 4] =
    [(-1, "HScript Call"), (1, "Camera Movement"), (2, TEMPO), (3, "Alt Animation Toggle")];
const MOST_KEYS: i64 = 9;
/// The steps in a whole note.
const WHOLE: f64 = 16.0;

struct Codename {
    /// The places of `meta.json` and `events.json` among the files.
    meta: Option<usize>,
    shared: Option<usize>,
}

pub(super) fn open(read: &mut Vec<ChartFile>) -> Option<(Arc<dyn Format>, Content)> {
    let mut content = Content::default();
    let mut chart = take_file(read, |file| file.header.get(STRUMLINES).is_array())?;
    let kinds = chart.header.items("noteTypes").to_vec();
    for strumline in 0..chart.header.items(STRUMLINES).len() {
        let Some(list) = chart.list(&format!("{STRUMLINES}/{strumline}/notes")) else { continue };
        chart.take_items(list, |value, origin| {
            let Some(mut note) = read_note(value, strumline, &kinds) else { return false };
            note.origin = origin;
            content.notes.push(note);
            true
        });
    }
    content.files.push(chart);
    // A variant's own metadata is read after the song's, which lists it.
    read.reverse();
    let mut add = |file: Option<ChartFile>| {
        content.files.push(file?);
        Some(content.files.len() - 1)
    };
    let format = Codename {
        meta: add(take_file(read, |file| is_named(file, "meta"))),
        shared: add(take_file(read, is_events_file)),
    };
    for place in [Some(CHART), format.shared].into_iter().flatten() {
        let Some(list) = content.files[place].list("events") else { continue };
        content.files[place].take_items(list, |value, origin| {
            let Some(mut event) = read_event(value) else { return false };
            (event.origin, event.is_shared) = (origin, place != CHART);
            content.events.push(event);
            true
        });
    }
    Some((Arc::new(format), content))
}

fn read_note(value: &Value, strumline: usize, kinds: &[Value]) -> Option<Note> {
    let key = number(&value["id"]).unwrap_or(0.0);
    let lane = Lane { strumline, key: (0.0..MOST_KEYS as f64).contains(&key).then_some(key as usize)? };
    let mut note = Note::new(Millis(number(&value["time"])?), lane);
    note.length = Millis(number(&value["sLen"]).unwrap_or(0.0).max(0.0));
    let kind = (number(&value["type"]).unwrap_or(0.0) as usize).checked_sub(1);
    note.kind = kind.and_then(|place| kinds.get(place)?.as_str()).map(Arc::from);
    Some(note)
}

fn read_event(value: &Value) -> Option<Event> {
    let numbered = || NUMBERED.iter().find(|(own, _)| value["type"] == *own).map(|(_, name)| *name);
    let name = value["name"].as_str().or_else(numbered)?;
    Some(Event::new(Millis(number(&value["time"])?), name, value["params"].clone()))
}

fn note_entry(note: &Note, list: usize, kinds: &[Value]) -> Entry {
    let written = note.origin.text.as_deref();
    let old = written.and_then(|text| read_note(&parse_value(text), note.lane.strumline, kinds));
    let differs = |differs: fn(&Note, &Note) -> bool| old.as_ref().is_none_or(|old| differs(old, note));
    let kind = note.kind.as_deref().and_then(|kind| kinds.iter().position(|own| own == kind));
    let fields = [
        Field { key: "time", value: tidy(note.time.0), differs: differs(|a, b| a.time != b.time) },
        Field { key: "id", value: note.lane.key.into(), differs: differs(|a, b| a.lane != b.lane) },
        Field { key: "sLen", value: tidy(note.length.0), differs: differs(|a, b| a.length != b.length) },
        Field {
            key: "type",
            value: kind.map_or(0, |place| place + 1).into(),
            differs: differs(|a, b| a.kind != b.kind),
        },
    ];
    let place = kept_place(note.origin.home, list, !fields[0].differs);
    Entry { place, time: note.time.0, text: object_text(written.filter(|_| old.is_some()), &fields) }
}

impl Codename {
    /// The file and the path of a field of the song's metadata. A chart's own `meta` wins over `meta.json`.
    fn meta_field(&self, files: &[ChartFile], key: &str) -> (usize, String) {
        let own = format!("meta/{key}");
        match self.meta {
            Some(meta) if files[CHART].header.get(&own).is_null() => (meta, key.to_owned()),
            _ => (CHART, own),
        }
    }

    fn first_mark(&self, files: &[ChartFile]) -> TempoMark {
        let field = |key, usual| {
            let (file, path) = self.meta_field(files, key);
            number(files[file].header.get(&path)).unwrap_or(usual)
        };
        TempoMark {
            time: Millis::ZERO,
            bpm: field("bpm", 100.0),
            numerator: field("beatsPerMeasure", 4.0),
            denominator: WHOLE / field("stepsPerBeat", 4.0),
        }
    }
}

impl Format for Codename {
    fn write(&self, files: &mut [ChartFile], notes: &[Note], events: &[Event]) -> Vec<Entries> {
        let mut entries: Vec<_> = files.iter().map(|_| Entries::new()).collect();
        let chart = &mut files[CHART];
        for kind in notes.iter().filter_map(|note| note.kind.as_deref()) {
            if !chart.header.items("noteTypes").iter().any(|own| own == kind) {
                chart.header.push("noteTypes", &[kind.into()]);
            }
        }
        let kinds = chart.header.items("noteTypes").to_vec();
        for strumline in 0..chart.header.items(STRUMLINES).len() {
            let own: Vec<_> = notes.iter().filter(|note| note.lane.strumline == strumline).collect();
            if !own.is_empty() {
                let list = chart.make_list(&format!("{STRUMLINES}/{strumline}/notes"));
                entries[CHART]
                    .insert(list, own.into_iter().map(|note| note_entry(note, list, &kinds)).collect());
            }
        }
        for event in events {
            let file = self.shared.filter(|_| event.is_shared).unwrap_or(CHART);
            let list = files[file].make_list("events");
            entries[file].entry(list).or_default().push(event_entry(
                event,
                list,
                ["time", "name", "params"],
                read_event,
            ));
        }
        entries
    }

    fn strumlines(&self, files: &[ChartFile], _: &Song) -> Vec<Strumline> {
        let strumline = |line: &Value| Strumline {
            label: line["characters"][0].as_str().unwrap_or("nobody").to_owned(),
            keys: (number(&line["keyCount"]).unwrap_or(4.0) as i64).clamp(1, MOST_KEYS) as usize,
            is_player: line["type"] == 1,
        };
        files[CHART].header.items(STRUMLINES).iter().map(strumline).collect()
    }

    fn settings(&self, files: &[ChartFile]) -> Vec<Setting> {
        let meta = |label, key, input| {
            let (file, path) = self.meta_field(files, key);
            Setting::new(label, file, path, input)
        };
        let mut settings = vec![
            meta("Name", "displayName", Input::Text),
            meta("Icon", "icon", Input::Text),
            Setting::new("Stage", CHART, "stage", Input::Stage),
            Setting::new("Scroll speed", CHART, "scrollSpeed", Input::Speed).or(2),
        ];
        for place in 0..files[CHART].header.items(STRUMLINES).len() {
            let own = |label: &str, key: &str, input| {
                let label = format!("Line {}: {label}", place + 1);
                Setting::new(label, CHART, format!("{STRUMLINES}/{place}/{key}"), input)
            };
            settings.extend([
                own("characters", "characters", Input::Characters),
                own("played by", "type", Input::Numbered(&[("opponent", 0), ("player", 1), ("another", 2)])),
                own("slot", "position", Input::Suggested(&["dad", "boyfriend", "girlfriend"])),
                own("keys", "keyCount", Input::Whole(1, MOST_KEYS)).or(4),
                own("visible", "visible", Input::Flag).or(true),
                own("scale", "strumScale", Input::Number).or(1),
                own("voices' suffix", "vocalsSuffix", Input::Text),
            ]);
        }
        settings
    }

    fn note_kinds(&self) -> &'static [&'static str] {
        &["Alt Anim Note", "No Anim Note"]
    }

    fn event_kinds(&self) -> Vec<EventKind> {
        events::codename::built_in()
    }

    fn sets_tempo(&self, event: &Event) -> bool {
        [TEMPO, RAMP, SIGNATURE].contains(&event.name.as_str())
    }

    fn tempo_marks(&self, files: &[ChartFile], events: &[Event]) -> Vec<TempoMark> {
        let mut marks = Vec::new();
        let mut mark = self.first_mark(files);
        for event in events.iter().filter(|event| self.sets_tempo(event)) {
            if !is_at(mark.time, event.time) {
                marks.push(mark);
                mark.time = event.time;
            }
            let value = |place: usize| number(&event.values[place]).filter(|&value| value > 0.0);
            if event.name == SIGNATURE {
                let lower = value(1).unwrap_or(4.0);
                mark.numerator = value(0).unwrap_or(4.0);
                mark.denominator = if event.values[2] == true { WHOLE / lower } else { lower };
            } else {
                mark.bpm = value(0).unwrap_or(mark.bpm);
            }
        }
        marks.push(mark);
        marks
    }

    fn set_tempo(&self, files: &mut [ChartFile], events: &mut Vec<Event>, mark: TempoMark) -> Millis {
        let marks = self.tempo_marks(files, events);
        let old =
            marks.iter().rfind(|own| own.time < mark.time || is_at(own.time, mark.time)).unwrap_or(&marks[0]);
        let is_first = is_at(mark.time, Millis::ZERO);
        let mut set = |names: &[&str], values: &[Value], keys: &[(&str, f64)]| {
            let is_here =
                |event: &&mut Event| is_at(event.time, mark.time) && names.contains(&event.name.as_str());
            if let Some(event) = events.iter_mut().rfind(is_here) {
                // A ramp keeps its length.
                let rest = event.values.as_array().into_iter().flatten().skip(values.len());
                event.values = values.iter().chain(rest).cloned().collect();
            } else if is_first {
                for &(key, value) in keys {
                    let (file, path) = self.meta_field(files, key);
                    files[file].header.set(&path, &tidy(value));
                }
            } else {
                events.push(Event::new(mark.time, names[0], values.into()));
            }
        };
        let keeps_signature = (old.numerator, old.denominator) == (mark.numerator, mark.denominator);
        if old.bpm != mark.bpm || keeps_signature {
            set(&[TEMPO, RAMP], &[tidy(mark.bpm)], &[("bpm", mark.bpm)]);
        }
        if !keeps_signature {
            let steps = (WHOLE / mark.denominator).floor().max(1.0);
            let keys = [("beatsPerMeasure", mark.numerator), ("stepsPerBeat", steps)];
            set(&[SIGNATURE], &[tidy(mark.numerator), tidy(mark.denominator), false.into()], &keys);
        }
        mark.time
    }

    fn remove_tempo(&self, _: &mut [ChartFile], events: &mut Vec<Event>, time: Millis) {
        events.retain(|event| !(self.sets_tempo(event) && is_at(event.time, time)));
    }

    fn move_tempos(&self, _: &mut [ChartFile], events: &mut [Event], moved: &dyn Fn(Millis) -> Millis) {
        for event in events.iter_mut().filter(|event| self.sets_tempo(event)) {
            event.time = moved(event.time);
        }
    }

    fn add_version(
        &self,
        files: &mut [ChartFile],
        version: Version<'_>,
        empty: &str,
    ) -> Result<Vec<(String, String)>, &'static str> {
        let folder = folder_of(&files[CHART]).to_owned();
        match version {
            Version::Difficulty(name) => {
                // Without a list, the engine offers every chart in the folder.
                if let Some(meta) =
                    self.meta.filter(|&meta| !files[meta].header.items("difficulties").is_empty())
                {
                    files[meta].header.push("difficulties", &[name.into()]);
                }
                Ok(vec![(format!("{folder}{name}.json"), empty.to_owned())])
            }
            Version::Variation(name) => {
                let meta = self.meta.filter(|_| folder.to_lowercase().ends_with("/charts/"));
                let meta = meta.ok_or("a variant is added from the song itself, which needs a meta.json")?;
                let chart = format!("{folder}{name}/{}", &files[CHART].name[folder.len()..]);
                let mut own = files[meta].header.clone();
                own.set("variants", &json!([]));
                own.remove("difficulties");
                files[meta].header.push("variants", &[name.into()]);
                let own_name = format!("{}meta-{name}.json", folder_of(&files[meta]));
                Ok(vec![(chart, empty.to_owned()), (own_name, own.text().to_owned())])
            }
        }
    }
}

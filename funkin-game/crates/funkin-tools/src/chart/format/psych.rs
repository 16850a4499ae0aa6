//! Psych and its relatives: a file for each difficulty, whose notes lie in sections. A section carries
//! the tempo and turns the camera. Before `psych_v1` it also says whose the first lanes are.

use std::collections::BTreeMap;
use std::sync::Arc;

use funkin_core::dialect::write::one_line;
use funkin_core::model::{Side, Song, Tempo};
use funkin_core::time::Millis;
use serde_json::{Value, json};

use super::{CHART, Content, Format, SAME_TIME, Version, folder_of, is_events_file, kept_place, take_file};
use crate::chart::events;
use crate::chart::file::{ChartFile, Entries, Entry};
use crate::chart::item::{Event, Lane, Note, Strumline, TempoMark};
use crate::chart::parameter::{EventKind, Input, OFFSET, Setting};
use crate::document::json::parse_value;
use crate::document::{number, tidy};

/// The place of `events.json` among the files, if there is one.
const SHARED: usize = 1;
const USUAL_KEYS: usize = 4;
/// In old charts a note's type is its place here.
const KINDS: [&str; 6] = ["", "Alt Animation", "Hey!", "Hurt Note", "GF Sing", "No Animation"];
/// However late a note is, a chart gets no more sections for it.
const MOST_SECTIONS: usize = 50_000;

struct Psych {
    /// The first lanes are the player's in every section.
    has_fixed_lanes: bool,
    /// The opponent's and the player's, as the file numbers its lanes.
    keys: [usize; 2],
    /// The sections as they were opened. While their times stand, a note stays in its section.
    opened: Vec<Section>,
}

#[derive(Clone, Copy, PartialEq)]
struct Section {
    start: Millis,
    end: Millis,
    beats: f64,
    bpm: f64,
    changes_bpm: bool,
    must_hit: bool,
    list: Option<usize>,
}

/// The path of a field. Old charts lie inside a `song` object.
fn path(file: &ChartFile, key: &str) -> String {
    if file.header.get("song").is_object() { format!("song/{key}") } else { key.to_owned() }
}

fn is_set(flag: &Value) -> bool {
    *flag == true || *flag == "true"
}

fn length_of(beats: f64, bpm: f64) -> Millis {
    Tempo::from_bpm(bpm).step_length * (beats * 4.0).round()
}

fn first_bpm(chart: &ChartFile) -> f64 {
    number(chart.header.get(&path(chart, "bpm"))).unwrap_or(100.0)
}

fn sections(chart: &ChartFile) -> Vec<Section> {
    let (mut end, mut bpm) = (Millis::ZERO, first_bpm(chart));
    let section = |value: &Value| {
        let own =
            number(&value["bpm"]).filter(|own| is_set(&value["changeBPM"]) && Tempo::BPM_RANGE.contains(own));
        let (start, beats) =
            (end, number(&value["sectionBeats"]).filter(|&beats| beats >= 0.0).unwrap_or(4.0));
        bpm = own.unwrap_or(bpm);
        end += length_of(beats, bpm);
        let (must_hit, list) = (is_set(&value["mustHitSection"]), ChartFile::list_of(&value["sectionNotes"]));
        Section { start, end, beats, bpm, changes_bpm: own.is_some(), must_hit, list }
    };
    chart.header.items(&path(chart, "notes")).iter().map(section).collect()
}

/// A note on a section's first beat may have been rounded to just before it.
fn section_at(sections: &[Section], time: Millis) -> usize {
    sections.partition_point(|section| section.start <= time + SAME_TIME).saturating_sub(1)
}

/// Adds sections like the last until one holds a time, and returns them all.
fn reach(chart: &mut ChartFile, time: Millis) -> Vec<Section> {
    let known = sections(chart);
    let (mut end, bpm, must_hit) = known
        .last()
        .map_or((Millis::ZERO, first_bpm(chart), false), |last| (last.end, last.bpm, last.must_hit));
    let beats = known.last().map(|last| last.beats).filter(|&beats| beats >= 1.0).unwrap_or(4.0);
    let mut added = Vec::new();
    while (end <= time + SAME_TIME || known.len() + added.len() == 0)
        && known.len() + added.len() < MOST_SECTIONS
    {
        added.push(json!({"sectionBeats": tidy(beats), "mustHitSection": must_hit, "sectionNotes": chart.new_list()}));
        end += length_of(beats, bpm);
    }
    if added.is_empty() {
        return known;
    }
    chart.header.push(&path(chart, "notes"), &added);
    sections(chart)
}

/// Reads `[time, [[name, value, value], ...]]`, or a note in a negative lane, which is how old charts have an event.
fn read_events(value: &Value) -> Option<Vec<Event>> {
    let time = Millis(number(&value[0])?);
    let event = |fields: &[Value]| Some(Event::new(time, fields.first()?.as_str()?, fields[1..].into()));
    match &value[1] {
        Value::Array(group) if !group.is_empty() => group.iter().map(|own| event(own.as_array()?)).collect(),
        lane if number(lane)? < 0.0 => Some(vec![event(&value.as_array()?[2..])?]),
        _ => None,
    }
}

/// The text of events that share a time and an origin, if that still says what they are.
fn unchanged_text<'a>(group: &[&'a Event]) -> Option<&'a str> {
    let text = group[0].origin.text.as_deref()?;
    let old = read_events(&parse_value(text))?;
    let is_same = |(a, b): (&Event, &&Event)| (a.time, &a.name, &a.values) == (b.time, &b.name, &b.values);
    (old.len() == group.len() && old.iter().zip(group).all(is_same)).then_some(text)
}

fn group_entry(group: &[&Event], list: usize) -> Entry {
    let first = group[0];
    let fields = |event: &&Event| -> Value {
        let values = event.values.as_array().into_iter().flatten().cloned();
        [event.name.as_str().into()].into_iter().chain(values).collect()
    };
    let old_time = first.origin.text.as_deref().and_then(|text| number(&parse_value(text)[0]));
    let place = kept_place(first.origin.home, list, old_time == Some(first.time.0));
    let text = match unchanged_text(group).filter(|_| place.is_some()) {
        Some(text) => text.to_owned(),
        None => one_line(&json!([tidy(first.time.0), group.iter().map(fields).collect::<Value>()])),
    };
    Entry { place, time: first.time.0, text }
}

pub(super) fn open(read: &mut Vec<ChartFile>, song: &Song) -> Option<(Arc<dyn Format>, Content)> {
    let is_chart = |file: &ChartFile| file.header.get(&path(file, "notes")).is_array();
    let mut chart = take_file(read, |file| is_chart(file) && !is_events_file(file))
        .or_else(|| take_file(read, is_chart))?;
    let format = [path(&chart, "format").as_str(), "format"]
        .into_iter()
        .find_map(|path| chart.header.get(path).as_str());
    let psych = Psych {
        has_fixed_lanes: format.is_some_and(|format| format.starts_with("psych_v1")),
        keys: keys_of(song),
        opened: sections(&chart),
    };
    let mut content = Content::default();
    let has_old_events = chart.header.get(&path(&chart, "events")).is_null();
    for section in &psych.opened {
        let Some(list) = section.list else { continue };
        chart.take_items(list, |value, origin| {
            if let Some(mut note) = psych.read_note(value, section.must_hit) {
                note.origin = origin;
                content.notes.push(note);
            } else if let Some(mut event) =
                read_events(value).and_then(|mut own| own.pop()).filter(|_| has_old_events)
            {
                event.origin = origin;
                content.events.push(event);
            } else {
                return false;
            }
            true
        });
    }
    content.files.push(chart);
    content.files.extend(take_file(read, is_events_file));
    for (place, file) in content.files.iter_mut().enumerate() {
        let Some(list) = file.list(&path(file, "events")) else { continue };
        file.take_items(list, |value, origin| {
            let Some(group) = read_events(value) else { return false };
            for mut event in group {
                (event.origin, event.is_shared) = (origin.clone(), place == SHARED);
                content.events.push(event);
            }
            true
        });
    }
    Some((Arc::new(psych), content))
}

/// The Psych-MultiKey scripts keep four lanes in the file, and move a note further by a type such as `+4`.
fn keys_of(song: &Song) -> [usize; 2] {
    let moves_by_type = song.chart.kinds.iter().any(|kind| kind.name.parse::<i64>().is_ok());
    [Side::Opponent, Side::Player].map(|side| {
        let line = song.chart.strumlines.iter().find(|line| line.side == side);
        line.filter(|_| !moves_by_type).map_or(USUAL_KEYS, |line| line.keys.into())
    })
}

impl Psych {
    /// The strumline with which a section's lanes begin.
    fn first_strumline(&self, must_hit: bool) -> usize {
        usize::from(self.has_fixed_lanes || must_hit)
    }

    fn read_note(&self, value: &Value, must_hit: bool) -> Option<Note> {
        let lane = number(&value[1]).filter(|&lane| lane >= 0.0)? as usize;
        let first = self.first_strumline(must_hit);
        let in_first = self.keys[first];
        // Some mods mark special notes by numbers over 7, which the engine gives to the second side.
        let lane = if self.keys == [USUAL_KEYS; 2] { lane } else { lane % (in_first + self.keys[1 - first]) };
        let lane = match lane.checked_sub(in_first) {
            None => Lane { strumline: first, key: lane },
            Some(key) => Lane { strumline: 1 - first, key: key % self.keys[1 - first] },
        };
        let mut note = Note::new(Millis(number(&value[0])?), lane);
        note.length = Millis(number(&value[2]).unwrap_or(0.0).max(0.0));
        let numbered =
            || KINDS.get(value[3].as_u64().or(value[3].as_bool().map(u64::from))? as usize).copied();
        note.kind = value[3].as_str().or_else(numbered).filter(|kind| !kind.is_empty()).map(Arc::from);
        Some(note)
    }

    /// Returns the place of the note's section, and its entry there. `home` is the section that it came from.
    fn note_entry(&self, note: &Note, sections: &[Section], home: Option<usize>) -> (usize, Entry) {
        let written = note.origin.text.as_deref().map(parse_value).unwrap_or_default();
        let home = home.filter(|_| number(&written[0]) == Some(note.time.0));
        let section = home.unwrap_or_else(|| section_at(sections, note.time));
        let must_hit = sections[section].must_hit;
        let old = self.read_note(&written, must_hit);
        let differs = |differs: fn(&Note, &Note) -> bool| old.as_ref().is_none_or(|old| differs(old, note));
        let first = self.first_strumline(must_hit);
        let lane = note.lane.key + if note.lane.strumline == first { 0 } else { self.keys[first] };
        let fields = [
            (tidy(note.time.0), differs(|a, b| a.time != b.time)),
            (lane.into(), differs(|a, b| a.lane != b.lane)),
            (tidy(note.length.0), differs(|a, b| a.length != b.length)),
            (note.kind.as_deref().unwrap_or_default().into(), differs(|a, b| a.kind != b.kind)),
        ];
        let text = match &note.origin.text {
            Some(text) if fields.iter().all(|(_, differs)| !differs) => (**text).to_owned(),
            _ => {
                let mut values = written.as_array().cloned().unwrap_or_default();
                for (place, (value, differs)) in fields.into_iter().enumerate() {
                    match values.get_mut(place) {
                        Some(own) if differs => *own = value,
                        Some(_) => {}
                        None => values.push(value),
                    }
                }
                if values.len() == 4 && values[3] == "" {
                    values.pop();
                }
                one_line(&values)
            }
        };
        let place = note.origin.home.filter(|_| home.is_some()).map(|(_, place)| place);
        (section, Entry { place, time: note.time.0, text })
    }

    fn write_notes(&self, chart: &mut ChartFile, notes: &[Note], entries: &mut Entries) {
        let known = sections(chart);
        let keeps_times = self.opened.iter().zip(&known).all(|(old, new)| old.end == new.end);
        let homes: BTreeMap<_, _> =
            known.iter().enumerate().filter_map(|(place, section)| Some((section.list?, place))).collect();
        let home = |note: &Note| homes.get(&note.origin.home?.0).copied().filter(|_| keeps_times);
        let has_moved = |note: &&Note| {
            let old = || number(&parse_value(note.origin.text.as_deref()?)[0]);
            home(note).is_none() || old() != Some(note.time.0)
        };
        let sections = match notes.iter().rfind(has_moved) {
            Some(last) => reach(chart, last.time),
            None => known,
        };
        if sections.is_empty() {
            return;
        }
        for note in notes {
            let (place, entry) = self.note_entry(note, &sections, home(note));
            let made = || chart.make_list(&path(chart, &format!("notes/{place}/sectionNotes")));
            entries.entry(sections[place].list.unwrap_or_else(made)).or_default().push(entry);
        }
    }
}

/// Old events stay among the notes until one event changes. The engine ignores them once there is a list of
/// events, so then they all move to that.
fn write_events(file: &mut ChartFile, events: &[&Event], entries: &mut Entries) {
    let path = path(file, "events");
    let old_entry = |event: &&Event| {
        let (list, place) = event.origin.home?;
        Some((
            list,
            Entry { place: Some(place), time: event.time.0, text: unchanged_text(&[*event])?.to_owned() },
        ))
    };
    if file.list(&path).is_none()
        && let Some(old) = events.iter().map(old_entry).collect::<Option<Vec<_>>>()
    {
        for (list, entry) in old {
            entries.entry(list).or_default().push(entry);
        }
        return;
    }
    let list = file.make_list(&path);
    let groups = events.chunk_by(|a, b| (a.time, a.origin.home) == (b.time, b.origin.home));
    entries.insert(list, groups.map(|group| group_entry(group, list)).collect());
}

impl Format for Psych {
    fn write(&self, files: &mut [ChartFile], notes: &[Note], events: &[Event]) -> Vec<Entries> {
        let mut entries: Vec<_> = files.iter().map(|_| Entries::new()).collect();
        self.write_notes(&mut files[CHART], notes, &mut entries[CHART]);
        for (place, file) in files.iter_mut().enumerate() {
            let own: Vec<_> = events.iter().filter(|event| event.is_shared == (place == SHARED)).collect();
            write_events(file, &own, &mut entries[place]);
        }
        entries
    }

    fn strumlines(&self, _: &[ChartFile], _: &Song) -> Vec<Strumline> {
        [("Opponent", false), ("Player", true)]
            .map(|(label, is_player)| Strumline {
                label: label.to_owned(),
                keys: self.keys[usize::from(is_player)],
                is_player,
            })
            .into()
    }

    fn settings(&self, files: &[ChartFile]) -> Vec<Setting> {
        let own = |label, key, input| Setting::new(label, CHART, path(&files[CHART], key), input);
        vec![
            own("Player", "player1", Input::Character),
            own("Opponent", "player2", Input::Character),
            own("Girlfriend", "gfVersion", Input::Character),
            own("Stage", "stage", Input::Stage),
            own("Scroll speed", "speed", Input::Speed).or(1),
            own(OFFSET, "offset", Input::Number),
            own("Has voices", "needsVoices", Input::Flag).or(true),
            own("Note skin", "arrowSkin", Input::Text),
            own("Splashes", "splashSkin", Input::Text),
            own("Game over's character", "gameOverChar", Input::Character),
        ]
    }

    fn section(&self, files: &[ChartFile], time: Millis) -> Option<Vec<Setting>> {
        let (chart, sections) = (&files[CHART], sections(&files[CHART]));
        if sections.last().is_none_or(|last| last.end <= time + SAME_TIME) {
            return Some(Vec::new());
        }
        let place = section_at(&sections, time);
        let flag = |label, key| {
            Setting::new(label, CHART, path(chart, &format!("notes/{place}/{key}")), Input::Flag)
        };
        Some(vec![
            flag("Camera on the player", "mustHitSection"),
            flag("Girlfriend sings", "gfSection"),
            flag("Other poses", "altAnim"),
        ])
    }

    fn add_sections(&self, files: &mut [ChartFile], time: Millis) {
        reach(&mut files[CHART], time);
    }

    fn note_kinds(&self) -> &'static [&'static str] {
        &KINDS[1..]
    }

    fn event_kinds(&self) -> Vec<EventKind> {
        events::psych::built_in()
    }

    fn tempo_marks(&self, files: &[ChartFile], _: &[Event]) -> Vec<TempoMark> {
        let mark = |time, bpm, numerator| TempoMark { time, bpm, numerator, denominator: 4.0 };
        let mut marks: Vec<_> =
            sections(&files[CHART]).iter().map(|own| mark(own.start, own.bpm, own.beats)).collect();
        marks.dedup_by(|later, earlier| (later.bpm, later.numerator) == (earlier.bpm, earlier.numerator));
        if marks.is_empty() {
            marks.push(mark(Millis::ZERO, first_bpm(&files[CHART]), 4.0));
        }
        marks
    }

    /// A tempo can change only where a section starts, so the mark goes to the start of its section.
    fn set_tempo(&self, files: &mut [ChartFile], _: &mut Vec<Event>, mark: TempoMark) -> Millis {
        let chart = &mut files[CHART];
        let sections = reach(chart, mark.time);
        let place = section_at(&sections, mark.time);
        let Some(&section) = sections.get(place) else { return mark.time };
        let list = path(chart, "notes");
        if place == 0 {
            chart.header.set(&path(chart, "bpm"), &tidy(mark.bpm));
        }
        let changes_bpm = if place == 0 { section.changes_bpm } else { sections[place - 1].bpm != mark.bpm };
        if changes_bpm || section.changes_bpm {
            chart.header.set(&format!("{list}/{place}/changeBPM"), &changes_bpm.into());
            chart.header.set(&format!("{list}/{place}/bpm"), &tidy(mark.bpm));
        }
        let beats = mark.numerator * 4.0 / mark.denominator;
        if beats != section.beats {
            let run = sections[place..]
                .iter()
                .take_while(|own| (own.beats, own.bpm) == (section.beats, section.bpm));
            let paths: Vec<_> =
                (place..place + run.count()).map(|own| format!("{list}/{own}/sectionBeats")).collect();
            chart.header.set_all(&paths, &tidy(beats));
        }
        section.start
    }

    fn remove_tempo(&self, files: &mut [ChartFile], events: &mut Vec<Event>, time: Millis) {
        let marks = self.tempo_marks(files, events);
        if let Some(&before) = marks.iter().rfind(|mark| mark.time < time - SAME_TIME) {
            self.set_tempo(files, events, TempoMark { time, ..before });
        }
    }

    fn move_tempos(&self, _: &mut [ChartFile], _: &mut [Event], _: &dyn Fn(Millis) -> Millis) {}

    fn add_version(
        &self,
        files: &mut [ChartFile],
        version: Version<'_>,
        empty: &str,
    ) -> Result<Vec<(String, String)>, &'static str> {
        let Version::Difficulty(name) = version else {
            return Err("Psych has no variations; make a song of its own");
        };
        let folder = folder_of(&files[CHART]);
        let song = folder.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let suffix = if name == "normal" { String::new() } else { format!("-{name}") };
        Ok(vec![(format!("{folder}{song}{suffix}.json"), empty.to_owned())])
    }
}

//! Sections and their notes, in the legacy format and in `psych_v1`.

use super::keys::{self, Numbering};
use super::version::Version;
use super::{event, note_type};
use crate::diagnostic::Code;
use crate::dialect::chart_builder::{self, ChartBuilder};
use crate::json::{Node, Object};
use crate::limits::{MOST_ENTRIES, MOST_SECTIONS};
use crate::model::{Chart, Event, NoteKind, Role, Section, Side, Tempo, TempoMap};
use crate::time::{Beats, Millis, Steps};

/// How one engine reads the format.
#[derive(Clone, Copy)]
pub(in crate::dialect) struct Habits {
    pub(in crate::dialect) version: Version,
    /// Lanes 0 to 3 are always the player's, whatever the section says.
    pub(in crate::dialect) fixed_lanes: bool,
    /// A section's `altAnim` reaches the player's notes too.
    pub(in crate::dialect) alt_for_both: bool,
    /// The keys of each side, if the engine leaves no doubt of them.
    pub(in crate::dialect) keys: Option<i64>,
    /// How many lanes are played, if the notes of further ones are left out and not folded onto them.
    pub(in crate::dialect) lanes: Option<i64>,
    /// A note's type is its fifth value, and not its fourth.
    pub(in crate::dialect) type_is_fifth: bool,
    /// The name of a note's type, from that value.
    pub(in crate::dialect) type_name: fn(Node<'_>) -> String,
}

/// What the old editors wrote, and no engine reads.
const SECTION_HINTS: [&str; 4] = ["lengthInSteps", "typeOfSection", "startTime", "endTime"];
/// A section longer than this is taken to be a mistake.
const MOST_SECTION_BEATS: f64 = 1e6;

#[derive(Clone, Copy)]
struct Flags {
    must_hit: bool,
    girlfriend: bool,
    alt: bool,
    cross_fade: bool,
}

pub(super) fn type_name(node: Node<'_>) -> String {
    const NUMBERED: [&str; 6] = ["", "Alt Animation", "Hey!", "Hurt Note", "GF Sing", "No Animation"];
    if node.is_string() {
        return node.peek().unwrap_or_default();
    }
    let number = node.peek::<i64>().or_else(|| node.peek::<bool>().map(i64::from));
    number
        .and_then(|number| NUMBERED.get(usize::try_from(number).ok()?))
        .copied()
        .unwrap_or_default()
        .to_owned()
}

pub(super) fn read(object: &Object<'_>, habits: Habits) -> Chart {
    let mut reader = Reader {
        builder: ChartBuilder::default(),
        habits,
        numbering: Numbering::Usual,
        steps: Steps(0.0),
        old_events: !object.has("events"),
    };
    let chart = &mut reader.builder.chart;
    let bpm = chart_builder::bpm(object);
    chart.tempo = bpm.as_ref().map(|&bpm| TempoMap::new(Tempo::from_bpm(bpm))).unwrap_or_default();
    chart.speed = object.field("speed").and_then(chart_builder::speed).unwrap_or(1.0);
    chart.events.extend(object.items("events").into_iter().flat_map(event::read_group));
    match keys::declare(object, habits.keys, chart) {
        Ok(numbering) => reader.numbering = numbering,
        Err(fault) => object.node().refuse(fault),
    }
    let has_rows = reader.numbering == Numbering::Rows;
    if has_rows {
        keys::apply_changes(chart, true, object.node().report());
    }
    if let Some(sections) = object.field("notes") {
        sections.for_each(|section| reader.section(&section.object()));
    }
    // A file of events alone needs no tempo.
    if let Err(fault) = bpm
        && !reader.builder.chart.notes.is_empty()
    {
        object.node().refuse(fault);
    }
    if has_rows {
        keys::apply_changes(&mut reader.builder.chart, false, object.node().report());
    }
    reader.builder.finish()
}

struct Reader<'a> {
    builder: ChartBuilder<'a>,
    habits: Habits,
    numbering: Numbering,
    /// Where the next section starts.
    steps: Steps,
    /// Notes in negative lanes are events. A file with an `events` list has moved them there.
    old_events: bool,
}

impl<'a> Reader<'a> {
    fn section(&mut self, section: &Object<'a>) {
        let chart = &mut self.builder.chart;
        if chart.sections.len() == MOST_SECTIONS {
            return section.node().refuse_beyond(MOST_SECTIONS, "sections");
        }
        let time = chart.tempo.time_at(self.steps);
        if section.or("changeBPM", false)
            && let Some(bpm) = section.node().report().ok(chart_builder::bpm(section))
        {
            chart.tempo.change(time, Tempo::from_bpm(bpm));
        }
        self.steps.0 += Steps::from(beats(section).unwrap_or(Beats(4.0))).0.round();

        let flags = Flags {
            must_hit: section.or("mustHitSection", false),
            girlfriend: section.or("gfSection", false),
            alt: section.or("altAnim", false),
            cross_fade: section.or("crossFade", false),
        };
        let singer = if flags.must_hit { Role::Player } else { Role::Opponent };
        chart.sections.push(Section {
            time,
            focus: if flags.girlfriend { Role::Girlfriend } else { singer },
            singer,
            alt: flags.alt,
        });
        if let Some(notes) = section.field("sectionNotes") {
            notes.for_each(|note| self.note(note, flags));
        }
        section.field("bpm");
        section.finish(&SECTION_HINTS);
    }

    fn note(&mut self, node: Node<'a>, flags: Flags) {
        let [time, number, length, written, last] = node.tuple();
        let (Some(time), Some(number)) = (time.and_then(Node::peek), number.and_then(Node::peek::<i64>))
        else {
            return node.error(Code::BadValue, "a note is [time, lane, length]; this one is left out");
        };
        if number < 0 {
            return self.old_event(node, event::read(Millis(time), [length, written, last]));
        }
        let Habits { fixed_lanes, alt_for_both, version, type_name, lanes, type_is_fifth, .. } = self.habits;
        if lanes.is_some_and(|lanes| number >= lanes) {
            return;
        }
        let written = if type_is_fifth { last } else { written };
        let (time, numbering) = (Millis(time), self.numbering);
        let first = if fixed_lanes || flags.must_hit { Side::Player } else { Side::Opponent };
        let (side, mut index) = numbering.place(&self.builder.chart, number, first, time);
        if numbering == Numbering::Usual && number > 7 {
            let message = "this lane is beyond the eight of a four-key chart, and is folded onto them; \
                           a chart for more keys must say so in \"keyCount\"";
            node.warn(Code::Unsupported, message);
        }
        let moved = written
            .filter(|_| numbering == Numbering::ByNoteType)
            .and_then(|name| keys::moved(&type_name(name), index));
        index = moved.unwrap_or(index);

        let alt = flags.alt
            && (side == Side::Opponent || alt_for_both)
            && !(flags.girlfriend && matches!(version, Version::V06 | Version::V07));
        let girlfriend = flags.girlfriend && flags.must_hit == (side == Side::Player);
        let key = u8::from(alt) | u8::from(girlfriend) << 1 | u8::from(flags.cross_fade) << 2;
        let kind = self.builder.kind(written, key, || {
            let mut kind = NoteKind {
                suffix: if alt { "-alt".to_owned() } else { String::new() },
                singer: girlfriend.then_some(Role::Girlfriend),
                after_image: flags.cross_fade,
                name: written.map(type_name).unwrap_or_default(),
                ..NoteKind::default()
            };
            note_type::apply_built_in(&mut kind);
            kind.custom &= moved.is_none();
            kind
        });
        let Some(lane) = keys::lane(&self.builder.chart, side, index, time) else { return };
        let length = Millis(length.and_then(hold_length).unwrap_or(0.0));
        if let Some(note) = self.builder.note(node, time, lane, length) {
            note.kind = kind;
        }
    }

    fn old_event(&mut self, node: Node<'_>, event: Option<Event>) {
        let events = &mut self.builder.chart.events;
        if events.len() >= MOST_ENTRIES {
            node.refuse_beyond(MOST_ENTRIES, "events");
        } else if self.old_events {
            events.extend(event);
        } else if event.is_some() {
            node.warn(
                Code::Unsupported,
                "an event among the notes is left out, since the chart has \"events\"",
            );
        }
    }
}

fn beats(section: &Object<'_>) -> Option<Beats> {
    let node = section.field("sectionBeats")?;
    let beats = node.read()?;
    if !(0.0..=MOST_SECTION_BEATS).contains(&beats) {
        node.expected(&format!("a number of beats from 0 to {MOST_SECTION_BEATS}"));
        return None;
    }
    Some(Beats(beats))
}

fn hold_length(node: Node<'_>) -> Option<f64> {
    let length = node.peek();
    if length.is_none() && node.raw() != "\"\"" {
        node.warn(Code::BadValue, "this note's length is not a number; it is played as a tap");
    }
    length
}

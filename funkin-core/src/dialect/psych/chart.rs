//! Sections and their notes, in the legacy format and in `psych_v1`.

use super::event;
use super::version::Version;
use crate::diagnostic::Code;
use crate::dialect::chart_builder::{self, ChartBuilder};
use crate::json::{Node, Object};
use crate::model::{Chart, Direction, Lane, NoteKind, Role, Section, Side};
use crate::play::{Tempo, TempoMap};
use crate::time::{Beats, Millis, Steps};

/// How one engine reads the format.
#[derive(Clone, Copy)]
pub(in crate::dialect) struct Habits {
    pub(in crate::dialect) version: Version,
    /// Lanes 0 to 3 are always the player's, whatever the section says.
    pub(in crate::dialect) fixed_lanes: bool,
    /// The name of a note's type, from its fourth value.
    pub(in crate::dialect) type_name: fn(Node<'_>) -> String,
}

/// What the old editors wrote, and no engine reads.
const SECTION_HINTS: [&str; 2] = ["lengthInSteps", "typeOfSection"];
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
        steps: Steps(0.0),
        old_events: !object.has("events"),
    };
    let chart = &mut reader.builder.chart;
    chart.tempo = chart_builder::bpm(object).map(Tempo::from_bpm).map(TempoMap::new).unwrap_or_default();
    chart.speed = object.field("speed").and_then(chart_builder::speed).unwrap_or(1.0);
    chart.events.extend(object.items("events").into_iter().flat_map(event::read_group));
    if let Some(sections) = object.field("notes") {
        sections.for_each(|section| reader.section(&section.object()));
    }
    reader.builder.finish()
}

struct Reader<'a> {
    builder: ChartBuilder<'a>,
    habits: Habits,
    /// Where the next section starts.
    steps: Steps,
    /// Notes in negative lanes are events. A file with an `events` list has moved them there.
    old_events: bool,
}

impl<'a> Reader<'a> {
    fn section(&mut self, section: &Object<'a>) {
        let chart = &mut self.builder.chart;
        let time = chart.tempo.time_at(self.steps);
        if section.or("changeBPM", false)
            && let Some(bpm) = chart_builder::bpm(section)
        {
            chart.tempo.change(time, Tempo::from_bpm(bpm));
        }
        let beats =
            section.get::<f64>("sectionBeats").filter(|beats| (0.0..MOST_SECTION_BEATS).contains(beats));
        self.steps.0 += Steps::from(Beats(beats.unwrap_or(4.0))).0.round();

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
            let event = self.old_events.then(|| event::read(Millis(time), [length, written, last]));
            return self.builder.chart.events.extend(event.flatten());
        }
        if number > 7 {
            node.warn(Code::Unsupported, "lanes above 7 are played as the second set of four");
        }
        let first_is_player = self.habits.fixed_lanes || flags.must_hit;
        let side = if (number < 4) == first_is_player { Side::Player } else { Side::Opponent };

        let alt = flags.alt
            && !flags.girlfriend
            && (side == Side::Opponent || self.habits.version == Version::Phoenix);
        let girlfriend = flags.girlfriend && flags.must_hit == (side == Side::Player);
        let key = u8::from(alt) | u8::from(girlfriend) << 1 | u8::from(flags.cross_fade) << 2;
        let type_name = self.habits.type_name;
        let kind = self.builder.kind(written, key, || {
            let mut kind = NoteKind {
                suffix: if alt { "-alt".to_owned() } else { String::new() },
                singer: girlfriend.then_some(Role::Girlfriend),
                after_image: flags.cross_fade,
                name: written.map(type_name).unwrap_or_default(),
                ..NoteKind::default()
            };
            apply_type(&mut kind);
            kind
        });
        let lane = Lane { side, direction: Direction::from_number(number) };
        let length = Millis(length.and_then(Node::peek).unwrap_or(0.0));
        if let Some(note) = self.builder.note(node, Millis(time), lane, length) {
            note.kind = kind;
        }
    }
}

fn apply_type(kind: &mut NoteKind) {
    match kind.name.as_str() {
        "" => {}
        "Alt Animation" => kind.suffix = "-alt".to_owned(),
        "Hey!" => kind.cheers = true,
        "Hurt Note" => kind.hurts = true,
        "GF Sing" => kind.singer = Some(Role::Girlfriend),
        "No Animation" => kind.no_pose = true,
        "Cross Fade" => kind.after_image = true,
        "GF Cross Fade" => (kind.after_image, kind.singer) = (true, Some(Role::Girlfriend)),
        _ => kind.custom = true,
    }
}

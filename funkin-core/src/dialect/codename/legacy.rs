//! A chart in the format of the 2020 game or of Psych, as the engine converts it: its sections
//! become events, and its own events are not read.

use serde_json::{Value, json};

use super::notes::Reader;
use super::{event, strumline};
use crate::diagnostic::Code;
use crate::dialect::{chart_builder, named};
use crate::json::{Node, Object};
use crate::limits::MOST_SECTIONS;
use crate::model::{Event, Strumline};
use crate::time::Millis;

pub(super) fn strumlines(song: &Object<'_>) -> Vec<Strumline> {
    let opponent = named(song, "player2").unwrap_or_else(|| "dad".into());
    let girlfriend = named(song, "gf")
        .or(named(song, "gfVersion"))
        .or(named(song, "player3"))
        .unwrap_or_else(|| "gf".into());
    let is_seated = opponent.id.starts_with("gf");
    let mut lines = vec![
        strumline::of_type(0, [opponent]),
        strumline::of_type(1, named(song, "player1").or(Some("bf".into()))),
    ];
    if is_seated {
        lines[0].slot = Some("girlfriend".to_owned());
    } else if girlfriend.id != "none" {
        lines.push(Strumline { visible: false, ..strumline::of_type(2, [girlfriend]) });
    }
    lines
}

/// The events that stand for the sections of a chart that starts at `bpm`.
pub(super) fn events(song: &Object<'_>, mut bpm: f64) -> Vec<Event> {
    let usual_beats = song.or("beatsPerMeasure", 4.0);
    let (mut events, mut time) = (Vec::new(), Millis::ZERO);
    let (mut beats, mut is_on_player, mut is_alt) = (usual_beats, false, false);
    for_each_section(song, |section| {
        let mut push = |name, parameters: Value| {
            events.push(Event { location: section.node().location(), ..event::make(time, name, parameters) });
        };
        if changes(&mut beats, section.or("sectionBeats", usual_beats)) {
            push(event::SIGNATURE, json!([beats, 4]));
        }
        if changes(&mut is_on_player, section.or("mustHitSection", false)) {
            push(event::MOVEMENT, json!([u8::from(is_on_player)]));
        }
        if changes(&mut is_alt, section.or("altAnim", false)) {
            push(event::ALT, json!([is_alt, false, 0]));
        }
        if section.or("changeBPM", false)
            && let Some(new) = section.node().report().ok(chart_builder::bpm(section))
            && changes(&mut bpm, new)
        {
            push(event::TEMPO, json!([bpm]));
        }
        time += Millis(60_000.0 / bpm) * beats;
    });
    events
}

fn changes<T: PartialEq + Copy>(value: &mut T, new: T) -> bool {
    std::mem::replace(value, new) != new
}

fn for_each_section<'a>(song: &Object<'a>, mut visit: impl FnMut(&Object<'a>)) {
    let Some(sections) = song.field("notes") else { return };
    let mut count = 0;
    sections.for_each(|section| {
        count += 1;
        if count > MOST_SECTIONS {
            return section.refuse_beyond(MOST_SECTIONS, "sections");
        }
        visit(&section.object());
    });
}

pub(super) fn notes<'a>(song: &Object<'a>, reader: &mut Reader<'a>) {
    let has_fixed_lanes = song.text("format").is_some_and(|format| format.starts_with("psych_v1"));
    for_each_section(song, |section| {
        let player_is_first = has_fixed_lanes || section.or("mustHitSection", false);
        let Some(notes) = section.field("sectionNotes") else { return };
        notes.for_each(|node| {
            let [time, number, length, kind] = node.tuple();
            let Some((time, number)) = time.and_then(Node::peek).zip(number.and_then(Node::peek::<i64>))
            else {
                return node.error(Code::BadValue, "a note is [time, lane, length]; this one is left out");
            };
            if number >= 0 {
                let kind =
                    kind.and_then(
                        |kind| if kind.is_string() { Some(kind) } else { reader.kind_at(kind.peek()?) },
                    );
                let line = usize::from(player_is_first == (number % 8 < 4));
                let length = Millis(length.and_then(Node::peek).unwrap_or(0.0));
                reader.note(node, (line, number % 4), Millis(time), length, kind);
            }
        });
    });
}

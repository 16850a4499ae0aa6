//! Other numbers of keys than four, which Psych's forks and its relatives each declare in their own way.

use crate::diagnostic::{Code, Diagnostic, Location, Report};
use crate::json::{Node, Object};
use crate::model::{Chart, Event, Key, KeyChange, Lane, PerSide, Side};
use crate::text::leading_integer;
use crate::time::Millis;

/// What `mania` means to the Shaggy mod, and from the fifth on to Super Engine. To Psych's forks it
/// is one less than the number of keys.
const KEYS_BY_MANIA: [i64; 9] = [4, 6, 7, 9, 5, 8, 1, 2, 3];
const USUAL: i64 = Key::USUAL_COUNT as i64;

/// How a chart's numbers name its lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Numbering {
    /// The chart declares nothing. Numbers over 7 mark special notes in some mods.
    Usual,
    /// The first side's row and then the other's, again and again.
    Rows,
    /// Four to a side, and a note's type moves it to the further lanes, as the Psych-MultiKey
    /// scripts have it.
    ByNoteType,
}

/// The keys that `mania` stands for in the Shaggy mod and in Super Engine.
pub(in crate::dialect) fn by_shaggy_mania(mania: i64) -> Option<i64> {
    Some(KEYS_BY_MANIA.get(usize::try_from(mania).ok()?).copied().unwrap_or(mania.saturating_add(1)))
}

/// What a chart's notes show of how they are numbered.
#[derive(Default)]
struct Survey {
    highest: Option<i64>,
    has_moving_types: bool,
}

impl Survey {
    fn of(chart: &Object<'_>) -> Self {
        let mut survey = Self::default();
        for section in
            chart.entry("notes").filter(|notes| notes.is_array()).map(Node::items).unwrap_or_default()
        {
            let notes = section.is_object().then(|| section.object().entry("sectionNotes")).flatten();
            let Some(notes) = notes.filter(|notes| notes.is_array()) else { continue };
            notes.for_each(|note| {
                let [_, number, _, written] = note.tuple();
                survey.highest =
                    survey.highest.max(number.and_then(Node::peek).filter(|&number| number >= 0));
                let name = written.filter(|name| name.is_string()).and_then(Node::peek::<String>);
                survey.has_moving_types |= name.is_some_and(|name| moved(&name, 0).is_some());
            });
        }
        survey
    }
}

/// Gives a chart's strumlines the keys that its file declares, or that its dialect has `settled`.
///
/// # Errors
/// Says that there are more than can be played.
pub(super) fn declare(
    object: &Object<'_>,
    settled: Option<i64>,
    chart: &mut Chart,
) -> Result<Numbering, Diagnostic> {
    let positive = |key| object.get::<i64>(key).filter(|&keys| keys > 0);
    let (by_count, of_player) = (positive("keyCount"), positive("playerKeyCount"));
    let mania = object.get::<i64>("mania").filter(|&mania| mania >= 0);
    if settled.or(by_count).or(of_player).or(mania).is_none() {
        return Ok(Numbering::Usual);
    }
    let survey = if settled.is_some() { Survey::default() } else { Survey::of(object) };
    // A file of events alone has whatever its editor last showed.
    let Some(highest) = survey.highest.or(settled) else { return Ok(Numbering::Usual) };
    let by_mania = mania.and_then(|mania| {
        let (one, other) = (by_shaggy_mania(mania)?, mania.saturating_add(1));
        let (fewer, more) = (one.min(other), one.max(other));
        Some(if fewer.saturating_mul(2) > highest { fewer } else { more })
    });
    let opponent = settled.or(by_count).or(by_mania).unwrap_or(USUAL);
    let keys = PerSide { opponent, player: settled.or(of_player).unwrap_or(opponent) };
    for strumline in &mut chart.strumlines {
        let field = ["playerKeyCount", "keyCount", "mania"]
            .into_iter()
            .skip(usize::from(strumline.side == Side::Opponent))
            .find(|field| object.has(field));
        strumline.keys = playable(keys[strumline.side], &object.location(field.unwrap_or_default()))?;
    }
    let overflows_its_rows = highest >= keys.player + keys.opponent;
    let has_four_lanes =
        by_count.is_some_and(|keys| keys != USUAL) && settled.is_none() && highest < 2 * USUAL;
    Ok(if has_four_lanes && (survey.has_moving_types || overflows_its_rows) {
        Numbering::ByNoteType
    } else {
        Numbering::Rows
    })
}

/// A number of keys, if a strumline can have that many.
///
/// # Errors
/// Says that it cannot.
pub(in crate::dialect) fn playable(keys: i64, location: &Location) -> Result<u8, Diagnostic> {
    u8::try_from(keys).ok().filter(|keys| (1..=Key::MAX_COUNT).contains(keys)).ok_or_else(|| {
        let most = Key::MAX_COUNT;
        location
            .error(Code::Unsupported, format!("this chart is for {keys} keys, and 1 to {most} can be played"))
    })
}

/// The lane to which a note's type moves it from the lane at `index`, if it is such a type: `+4`
/// adds to it, and `7` names it, counting from 1.
pub(super) fn moved(type_name: &str, index: i64) -> Option<i64> {
    match (type_name.starts_with('+'), type_name.parse::<i64>().ok()?) {
        (true, more @ (4 | 8 | 12 | 16)) => Some(index + more),
        (false, lane @ 5..=18) => Some(lane - 1),
        _ => None,
    }
}

impl Numbering {
    /// The side and the place in its row that a number names, where the numbers start with the
    /// side `first`.
    pub(super) fn place(self, chart: &Chart, number: i64, first: Side, time: Millis) -> (Side, i64) {
        let second = if first == Side::Player { Side::Opponent } else { Side::Player };
        if self != Self::Rows {
            return (if number < USUAL { first } else { second }, number % USUAL);
        }
        let [in_first, in_second] = [first, second].map(|side| keys_at(chart, side, time).into());
        let number: i64 = number % (in_first + in_second);
        if number < in_first { (first, number) } else { (second, number - in_first) }
    }
}

fn keys_at(chart: &Chart, side: Side, time: Millis) -> u8 {
    chart.strumlines.get(usize::from(side.usual_line())).map_or(Key::USUAL_COUNT, |line| line.keys_at(time))
}

/// A side's lane at a time. An `index` beyond its row wraps round.
pub(super) fn lane(chart: &Chart, side: Side, index: i64, time: Millis) -> Option<Lane> {
    let index = index.rem_euclid(keys_at(chart, side, time).into());
    chart.lane(side.usual_line().into(), index as usize, time)
}

/// The keys from an event on and whether they fade in, if it changes them: in Leather's way, which
/// gives the player's and the opponent's, or unless `leather_only` in that of Psych's forks, which
/// gives a `mania`.
fn change(event: &Event, leather_only: bool) -> Option<(PerSide<i64>, bool)> {
    let is_named = |name| event.name.eq_ignore_ascii_case(name);
    if !is_named("change mania") && !is_named("change keycount") {
        return None;
    }
    let first = leading_integer(&event.values[0])?;
    match leading_integer(&event.values[1]) {
        Some(opponent) => Some((PerSide { player: first, opponent }, true)),
        None if is_named("change keycount") => Some((PerSide::from_fn(|_| first), true)),
        None if leather_only => None,
        None => Some((PerSide::from_fn(|_| first.saturating_add(1)), event.values[1].trim() != "true")),
    }
}

/// Gives the strumlines the changes that the chart's events ask for, and moves its notes to the
/// rows in force. Leather's changes come first and alone, since they renumber the notes after them.
pub(super) fn apply_changes(chart: &mut Chart, leather_only: bool, report: &Report) {
    let mut changes = Vec::new();
    for event in &mut chart.events {
        let Some((keys, fades)) = change(event, leather_only) else { continue };
        event.custom = false;
        let [player, opponent] = Side::ALL.map(|side| playable(keys[side], &event.location));
        match player.and_then(|player| Ok(PerSide { player, opponent: opponent? })) {
            Ok(keys) => changes.push((event.time, keys, fades)),
            Err(mut fault) => {
                fault.message += "; this change is left out";
                report.add(fault);
            }
        }
    }
    if changes.is_empty() {
        return;
    }
    changes.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    for line in &mut chart.strumlines {
        line.key_changes = changes
            .iter()
            .map(|&(time, keys, fades)| KeyChange { time, keys: keys[line.side], fades })
            .collect();
    }
    let mut notes = std::mem::take(&mut chart.notes);
    for note in &mut notes {
        note.lane = lane(chart, note.lane.side, note.lane.key.index() as i64, note.time).unwrap_or(note.lane);
    }
    chart.notes = notes;
}

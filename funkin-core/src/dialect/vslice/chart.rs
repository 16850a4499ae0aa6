//! `<id>-chart.json`.

use std::collections::BTreeMap;

use super::{event, version};
use crate::diagnostic::{Code, Diagnostic};
use crate::dialect::chart_builder::{self, ChartBuilder};
use crate::json::{Node, Object};
use crate::model::{Chart, Direction, Lane, NoteKind, Side};
use crate::time::Millis;

/// The field of `object` whose key is `name` in any letter case.
fn by_difficulty<'a>(object: &Object<'a>, name: &str) -> Option<Node<'a>> {
    object
        .entry(name)
        .or_else(|| object.entries().find(|(key, _)| key.to_lowercase() == name).map(|(_, node)| node))
}

pub(super) fn read_all(root: &Object<'_>) -> Result<BTreeMap<String, Chart>, Diagnostic> {
    /// Each has its own copy of the events.
    const MOST_DIFFICULTIES: usize = 100;
    version::check(root, 2, 0)?;
    let mut charts = BTreeMap::new();
    for (name, notes) in root.object("notes").entries() {
        if charts.len() == MOST_DIFFICULTIES {
            notes.refuse_beyond(MOST_DIFFICULTIES, "difficulties");
            break;
        }
        charts.entry(name.to_lowercase()).or_insert_with_key(|name| with_notes(root, name, notes));
    }
    Ok(charts)
}

/// One difficulty's chart. Its tempo is in the metadata.
pub(super) fn read(root: &Object<'_>, difficulty: &str) -> Result<Chart, Diagnostic> {
    version::check(root, 2, 0)?;
    let notes = by_difficulty(&root.object("notes"), difficulty).ok_or_else(|| {
        let message =
            format!("\"notes\" has no \"{difficulty}\", although the song's metadata lists that difficulty");
        root.location("notes").error(Code::MissingField, message)
    })?;
    Ok(with_notes(root, difficulty, notes))
}

fn with_notes(root: &Object<'_>, difficulty: &str, notes: Node<'_>) -> Chart {
    let mut builder = ChartBuilder::default();
    notes.for_each(|node| note(&node.object(), &mut builder));

    let speeds = root.object("scrollSpeed");
    let speed_of = |name| by_difficulty(&speeds, name).and_then(chart_builder::speed);
    builder.chart.speed = speed_of(difficulty).or_else(|| speed_of("default")).unwrap_or(1.0);
    builder.chart.events =
        root.items("events").into_iter().filter_map(|node| event::read(&node.object())).collect();
    root.finish(&["generatedBy"]);
    builder.finish()
}

fn note<'a>(object: &Object<'a>, builder: &mut ChartBuilder<'a>) {
    let node = object.node();
    let (Some(time), Some(number)) = (object.get("t"), object.get::<i64>("d")) else {
        return node
            .error(Code::MissingField, "a note needs a time \"t\" and a lane \"d\"; this one is left out");
    };
    let side = match number {
        0..4 => Side::Player,
        4..8 => Side::Opponent,
        _ => return node.warn(Code::Unsupported, "notes outside the lanes 0 to 7 are left out"),
    };
    let written = object.field("k");
    let kind = builder.kind(written, 0, || kind(written.and_then(Node::read).unwrap_or_default()));
    let lane = Lane::new(side, Direction::from_number(number));
    if let Some(note) = builder.note(node, Millis(time), lane, Millis(object.or("l", 0.0))) {
        note.kind = kind;
    }
    // `p` holds parameters for the kind's script, and a kind that needs one is reported itself.
    object.finish(&["p"]);
}

fn kind(name: String) -> NoteKind {
    let mut kind = NoteKind::default();
    match name.as_str() {
        "" | "normal" => {}
        "noanim" => kind.no_pose = true,
        "non_scoreable" => kind.unscored = true,
        // The game's own characters answer these with a script.
        "alt" | "mom" => kind.suffix = "-alt".to_owned(),
        _ => kind.custom = true,
    }
    NoteKind { name, ..kind }
}

//! Gathers a chart's notes, in either of its formats.

use crate::dialect::chart_builder::ChartBuilder;
use crate::json::{Node, Object};
use crate::model::NoteKind;
use crate::time::Millis;

/// Adds the notes to a chart that has its strumlines.
pub(super) struct Reader<'a> {
    pub(super) builder: ChartBuilder<'a>,
    /// The names of the chart's `noteTypes`.
    pub(super) kinds: Vec<Node<'a>>,
    pub(super) alt: Vec<Vec<(Millis, bool)>>,
}

impl<'a> Reader<'a> {
    /// The name of a note's type, which counts from 1.
    pub(super) fn kind_at(&self, number: i64) -> Option<Node<'a>> {
        self.kinds.get(usize::try_from(number).ok()?.checked_sub(1)?).copied()
    }

    pub(super) fn notes(&mut self, line: usize, strumline: &Object<'a>) {
        let Some(notes) = strumline.field("notes") else { return };
        notes.for_each(|node| {
            let note = node.object();
            let Some(time) = note.get("time") else {
                return node.report().add(note.missing("time", "when the note is due"));
            };
            let kind = self.kind_at(note.or("type", 0));
            self.note(node, (line, note.or("id", 0)), Millis(time), Millis(note.or("sLen", 0.0)), kind);
        });
    }

    /// Adds a note to a strumline's key, which wraps round.
    pub(super) fn note(
        &mut self,
        node: Node<'_>,
        (line, key): (usize, i64),
        time: Millis,
        length: Millis,
        kind: Option<Node<'a>>,
    ) {
        let chart = &self.builder.chart;
        let key = key.max(0) % i64::from(chart.strumlines[line].keys_at(time));
        let Some(lane) = chart.lane(line, key as usize, time) else { return };
        let toggles = &self.alt[line];
        let is_alt = toggles[..toggles.partition_point(|(since, _)| *since <= time)]
            .last()
            .is_some_and(|(_, is_on)| *is_on);
        let kind = self.builder.kind(kind, is_alt.into(), || note_kind(kind.and_then(Node::peek), is_alt));
        if let Some(note) = self.builder.note(node, time, lane, length) {
            note.kind = kind;
        }
    }
}

/// The engine has no note types of its own but the two that it brings scripts for.
fn note_kind(name: Option<String>, is_alt: bool) -> NoteKind {
    let name = name.filter(|name| name.trim() != "Default Note").unwrap_or_default();
    let is_alt = is_alt || name == "Alt Anim Note";
    NoteKind {
        suffix: if is_alt { "-alt".to_owned() } else { String::new() },
        no_pose: name == "No Anim Note",
        custom: !["", "Alt Anim Note", "No Anim Note"].contains(&name.as_str()),
        name,
        ..NoteKind::default()
    }
}

//! A chart: strumlines, each with its characters and its notes.

use super::event;
use super::song::Meta;
use crate::diagnostic::Code;
use crate::dialect::chart_builder::{self, ChartBuilder};
use crate::dialect::psych;
use crate::json::{Node, Object};
use crate::model::{Direction, Event, Lane, Named, NoteKind, Role, Side, Song};
use crate::play::TempoMap;
use crate::time::Millis;

/// What a chart's strumlines stand for, by their places.
pub(super) type Roles = Vec<Role>;

fn role(line: &Object<'_>) -> Role {
    let of_type =
        [Role::Opponent, Role::Player, Role::Girlfriend].get(line.or("type", 0_i64) as usize).copied();
    match line.text("position").and_then(|slot| Role::from_word(&slot)) {
        Some(Role::Girlfriend) if of_type != Some(Role::Player) => Role::Girlfriend,
        _ => of_type.unwrap_or(Role::Girlfriend),
    }
}

/// `shared` holds the events of all difficulties. The stems are only named by their suffixes here.
pub(super) fn read(root: &Object<'_>, meta: &Meta, shared: Option<&Object<'_>>) -> Song {
    let meta = meta.clone().with(&root.object("meta"));
    let (mut song, mut builder) = (meta.song(), ChartBuilder::default());
    builder.chart.tempo = TempoMap::new(meta.tempo(meta.bpm));
    builder.chart.speed = root.field("scrollSpeed").and_then(chart_builder::speed).unwrap_or(2.0);
    song.stage = root.text("stage").map_or(song.stage, |id| Named::at(id, root.location("stage")));

    let (types, mut roles) = (root.items("noteTypes"), Roles::new());
    for line in root.items("strumLines").into_iter().map(Node::object) {
        let (role, cast) = (role(&line), line.or("characters", Vec::<String>::new()));
        let has_place = song.cast[role].is_none();
        if cast.len() > usize::from(has_place) {
            line.node().warn(
                Code::Unsupported,
                "a stage has one player, one opponent and one girlfriend; further characters are left out",
            );
        }
        if has_place {
            song.cast[role] = cast.into_iter().next().map(|id| Named::at(id, line.location("characters")));
        }
        notes(&line, role, &types, &mut builder);
        roles.push(role);
    }

    let mut events: Vec<Event> = [root]
        .into_iter()
        .chain(shared)
        .flat_map(|file| file.items("events"))
        .filter_map(|node| event::read(node, &roles))
        .collect();
    events.sort_by(|a, b| a.time.0.total_cmp(&b.time.0));
    for (time, bpm) in events.iter().filter_map(|event| Some((event.time, event::tempo(event)?))) {
        builder.chart.tempo.change(time, meta.tempo(bpm));
    }
    builder.chart.events = events;
    let mut chart = builder.finish();
    event::apply_alt_toggles(&mut chart, &roles);
    song.chart = chart.into();
    song
}

fn notes<'a>(line: &Object<'a>, role: Role, types: &[Node<'a>], builder: &mut ChartBuilder<'a>) {
    let Some(notes) = line.field("notes").filter(|notes| notes.raw().contains('{')) else { return };
    if line.or("keyCount", 4_i64) != 4 {
        line.node().warn(
            Code::Unsupported,
            "a strumline has four lanes here, and further ones are folded into those",
        );
    }
    let (side, singer) = (
        if role == Role::Player { Side::Player } else { Side::Opponent },
        (role == Role::Girlfriend).then_some(role),
    );
    notes.for_each(|node| {
        let note = node.object();
        let Some(time) = note.get("time") else {
            return node.report().add(note.missing("time", "when the note is due"));
        };
        let written =
            usize::try_from(note.or("type", 0_i64) - 1).ok().and_then(|place| types.get(place).copied());
        let kind = builder.kind(written, singer.is_some().into(), || {
            let name = written.and_then(Node::peek::<String>).unwrap_or_default();
            let mut kind = NoteKind { singer, ..NoteKind::default() };
            match name.as_str() {
                "Alt Anim Note" => kind.suffix = "-alt".to_owned(),
                "No Anim Note" => kind.no_pose = true,
                _ => {
                    kind.name.clone_from(&name);
                    psych::chart::apply_type(&mut kind);
                }
            }
            NoteKind { name, ..kind }
        });
        let lane = Lane { side, direction: Direction::from_number(note.or("id", 0)) };
        builder
            .note(node, Millis(time), lane, Millis(note.or("sLen", 0.0)))
            .into_iter()
            .for_each(|note| note.kind = kind);
    });
}

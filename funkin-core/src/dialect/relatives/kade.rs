//! Kade Engine and Forever Engine, whose mods are builds of their own with a folder of assets.

use std::sync::Arc;

use hashbrown::HashMap;

use super::Relative;
use crate::dialect::psych::chart::Habits;
use crate::dialect::psych::names;
use crate::dialect::psych::version::Version;
use crate::dialect::{Files, Layout, strip_ending};
use crate::json::{Node, Object};
use crate::model::{Action, Chart, Event, NoteKind, NoteKindId, PerSide, Song, Tempo, TempoMap, Transition};
use crate::time::{Beats, Millis};

const LAYOUT: &Layout = &Layout { runs_scripts: false, ..Layout::NONE };
const SECTION: Beats = Beats(4.0);

pub(in crate::dialect) const KADE: Relative = Relative {
    name: "kade",
    title: "Kade Engine",
    layout: LAYOUT,
    // The second is the place before 1.6, where Psych has its own.
    charts: &["data/songs/*", "data/*"],
    claims: |files, folder, _| {
        if folder.starts_with("data/songs/") { !is_vslices(files, folder) } else { names::is_kades(files) }
    },
    names_charts_after_songs: true,
    habits,
    finish,
    left_out: "modcharts, and the characters, stages and note types in a mod's program,",
    ..Relative::USUAL
};

pub(in crate::dialect) const FOREVER: Relative = Relative {
    name: "forever",
    title: "Forever Engine",
    layout: LAYOUT,
    charts: &["songs/*"],
    // A Psych or V-Slice mod may keep copies of its charts beside its sound, and a Codename port those that it was made from.
    claims: |files, _, id| {
        !files.list(&format!("data/{id}")).iter().any(|file| names::difficulty(file, id).is_some())
            && files.list(&format!("songs/{id}/charts")).is_empty()
            && !files.list(&format!("songs/{id}")).iter().any(|file| file.contains("-metadata"))
    },
    names_charts_after_songs: true,
    habits,
    left_out: "characters, stages and note types, which are in a mod's program,",
    ..Relative::USUAL
};

fn is_vslices(files: &dyn Files, folder: &str) -> bool {
    let is_vslices = |stem: &str| stem.contains("-metadata") || stem.contains("-chart");
    files.list(folder).iter().any(|file| strip_ending(&file.to_lowercase(), ".json").is_some_and(is_vslices))
}

fn habits(habits: Habits, _: &Object<'_>) -> Habits {
    Habits { version: Version::V06, type_name, ..habits }
}

/// A note's fourth value asks for its other pose, unless a mod has put a name there.
fn type_name(node: Node<'_>) -> String {
    match node.peek::<bool>() {
        Some(true) => "Alt Animation".to_owned(),
        Some(false) => String::new(),
        None => node.peek().unwrap_or_default(),
    }
}

fn finish(song: &mut Song, object: &Object<'_>) {
    if song.stage.id == "halloween" {
        song.stage.id = "spooky".to_owned();
    }
    let chart = Arc::make_mut(&mut song.chart);
    let mut events: Vec<_> = object.items("eventObjects").into_iter().filter_map(event).collect();
    events.sort_by(|a, b| a.1.0.total_cmp(&b.1.0));
    change_tempo(chart, &events);
    for (kind, beat, value) in events {
        let time = chart.tempo.time_at_beat(beat);
        let mut event = Event::custom(time, kind, [value.to_string(), String::new()]);
        event.custom = !["BPM Change", "Scroll Speed Change"].contains(&event.name.as_str());
        if event.name == "Scroll Speed Change" && value > 0.0 {
            event.actions = vec![Action::TweenScrollSpeed {
                speed: value,
                multiplies: true,
                transition: Transition::INSTANT,
            }];
        }
        chart.events.push(event);
    }
    chart.events.sort_by(|a, b| a.time.0.total_cmp(&b.time.0));
    apply_alt_sections(chart, object);
}

/// An event's type, its beat and its value.
fn event(node: Node<'_>) -> Option<(String, Beats, f32)> {
    let object = node.object();
    Some((object.text("type")?, Beats(object.get::<f32>("position")?.into()), object.get("value")?))
}

/// Events change the tempo at any beat, beside the sections, which all have four beats.
fn change_tempo(chart: &mut Chart, events: &[(String, Beats, f32)]) {
    let of_events = events.iter().filter(|(kind, ..)| kind == "BPM Change");
    let mut changes: Vec<_> = chart.tempo.tempos().iter().map(|tempo| (tempo.beats, *tempo)).collect();
    changes.extend(of_events.map(|&(_, beat, bpm)| (beat, Tempo::from_bpm(bpm.into()))));
    changes.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    chart.tempo = TempoMap::new(chart.tempo.tempos()[0]);
    for (beat, tempo) in changes {
        chart.tempo.change(chart.tempo.time_at_beat(beat).max(Millis::ZERO), tempo);
    }
    for (section, place) in chart.sections.iter_mut().zip(0..) {
        section.time = chart.tempo.time_at_beat(Beats(SECTION.0 * f64::from(place)));
    }
}

/// A section has a switch of its own for each side's other poses.
fn apply_alt_sections(chart: &mut Chart, object: &Object<'_>) {
    let mut switches = Vec::new();
    if let Some(sections) = object.field("notes") {
        sections.for_each(|section| {
            let section = section.object();
            switches.push(PerSide {
                player: section.or("playerAltAnim", false),
                opponent: section.or("CPUAltAnim", false),
            });
        });
    }
    let mut twins = HashMap::new();
    for note in &mut chart.notes {
        let section = chart.sections.partition_point(|section| section.time <= note.time).saturating_sub(1);
        if switches.get(section).is_some_and(|switch| switch[note.lane.side]) {
            note.kind = *twins.entry(note.kind.0).or_insert_with(|| {
                chart.kinds.push(NoteKind {
                    suffix: "-alt".to_owned(),
                    ..chart.kinds[usize::from(note.kind.0)].clone()
                });
                u16::try_from(chart.kinds.len() - 1).map_or(note.kind, NoteKindId)
            });
        }
    }
}

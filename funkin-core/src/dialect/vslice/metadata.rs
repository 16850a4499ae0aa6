//! `<id>-metadata.json`.

use super::rules;
use super::version::{self, Api};
use crate::diagnostic::Diagnostic;
use crate::dialect::chart_builder::{bpm, offset};
use crate::dialect::named;
use crate::json::{Node, Object};
use crate::model::{Chart, Named, Note, PerRole, PerSide, Side, Song, Stem, StyleRequest, Tempo, TempoMap};
use crate::time::{Beats, Millis, STEPS_PER_BEAT};

pub(super) struct Metadata {
    /// Without notes, and with no stem named yet.
    pub(super) song: Song,
    pub(super) difficulties: Vec<String>,
    /// What follows `Inst-`.
    pub(super) instrumental: Option<String>,
    /// What follows `Voices-`, if the file says.
    pub(super) vocals: PerSide<Option<Vec<String>>>,
    /// How much later than the instrumental each side's voices start.
    pub(super) vocal_offsets: PerSide<Millis>,
}

/// What only the game's editors and menus use.
const HINTS: [&str; 5] = ["generatedBy", "charter", "timeFormat", "divisions", "looped"];
const PLAY_HINTS: [&str; 6] =
    ["songVariations", "ratings", "album", "stickerPack", "previewStart", "previewEnd"];

pub(super) fn read(root: &Object<'_>, api: Api) -> Result<Metadata, Diagnostic> {
    version::check(root, 2, 2)?;
    let play = root.object("playData");
    let characters = play.object("characters");
    let (cast, instrumental) = cast(&play, &characters);
    let offsets = root.object("offsets");
    let instrumental_id = instrumental.as_deref().unwrap_or_default();
    let start = instrumental.as_ref().and_then(|id| offsets.object("altInstrumentals").entry(id));
    let start = start.or(offsets.field("instrumental")).and_then(offset).unwrap_or_default();
    let vocal_offset = |side: Side| {
        let (alternative, usual) =
            (offsets.object("altVocals").entry(instrumental_id), offsets.object("vocals"));
        let id = &cast[side.role()].as_ref()?.id;
        alternative.and_then(|node| node.object().entry(id)).or(usual.entry(id)).and_then(offset)
    };
    let metadata = Metadata {
        difficulties: play.or("difficulties", Vec::new()),
        vocals: PerSide {
            player: characters.get("playerVocals"),
            opponent: characters.get("opponentVocals"),
        },
        vocal_offsets: PerSide::from_fn(|side| vocal_offset(side).unwrap_or_default()),
        song: Song {
            name: root.text("songName").unwrap_or_default(),
            artist: root.text("artist"),
            stage: named(&play, "stage").unwrap_or_else(|| "mainStage".into()),
            library: None,
            style: StyleRequest {
                skin: named(&play, "noteStyle").or(named(&play, "noteSkin")),
                ..Default::default()
            },
            instrumental: Stem { offset: start, ..Stem::default() },
            voices: PerSide::default(),
            chart: Chart { tempo: tempo(root, api)?, ..Chart::default() }.into(),
            rules: rules::rules(api),
            camera: rules::camera(),
            hud: rules::HUD,
            game_over: None,
            script_folder: None,
            classes: Vec::new(),
            subtitles: None,
            meta: Default::default(),
            cast,
        },
        instrumental,
    };
    characters.finish(&["altInstrumentals"]);
    offsets.finish(&["altInstrumentals"]);
    play.finish(&PLAY_HINTS);
    root.finish(&HINTS);
    Ok(metadata)
}

/// The cast and the instrumental's id.
fn cast(play: &Object<'_>, characters: &Object<'_>) -> (PerRole<Option<Named>>, Option<String>) {
    // Version 2.0 lists the others under each player.
    if let Some((player, node)) = play.object("playableChars").entries().next() {
        let others = node.object();
        let player = Some(Named::at(player, node.location()));
        return (
            PerRole { player, opponent: named(&others, "o"), girlfriend: named(&others, "g") },
            others.text("i"),
        );
    }
    (PerRole::from_fn(|role| named(characters, role.name())), characters.text("instrumental"))
}

fn tempo(root: &Object<'_>, api: Api) -> Result<TempoMap, Diagnostic> {
    let mut changes = Vec::new();
    for (index, node) in root.items("timeChanges").into_iter().enumerate() {
        match time_change(node, api) {
            Err(fault) if index == 0 => return Err(fault),
            change => changes.extend(node.report().ok(change)),
        }
    }
    changes.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    let &(_, first) = changes.first().ok_or_else(|| root.missing("timeChanges", "the song's tempo"))?;
    let mut map = TempoMap::new(first);
    for (time, tempo) in changes.into_iter().skip(1) {
        map.change(time, tempo);
    }
    Ok(map)
}

fn time_change(node: Node<'_>, api: Api) -> Result<(Millis, Tempo), Diagnostic> {
    let object = node.object();
    let signature = |key| object.get::<f32>(key).filter(|&number| number >= 1.0).map_or(4.0, f64::from);
    let (beats, unit, bpm) = (signature("n"), signature("d"), bpm(&object)?);
    let time = Millis(object.or("t", 0.0)).max(Millis::ZERO).min(Note::LATEST);
    object.finish(&["b", "bt"]);
    // Before 0.8 the numerator divided a beat into steps, and the denominator did nothing to them.
    let faster = if api == Api::V08 { unit / 4.0 } else { beats / STEPS_PER_BEAT as f64 };
    Ok((time, Tempo { measure: Beats(beats), ..Tempo::from_bpm(bpm * faster) }))
}

//! A song's charts in `psych_v1`, and its audio.

use super::sections::{self, Section};
use super::{CHARACTERS, TITLE, event};
use crate::dialect::psych::names::as_path;
use crate::dialect::write::json::{Json, object, tidy, unless};
use crate::dialect::write::{Listing, Output, SongVariant};
use crate::model::{AssetRef, Note, NoteKind, PerRole, Role, Side};
use crate::time::{Beats, Steps};

/// The engine has no empty role, so the stage hides whoever takes one.
const USUAL_CAST: PerRole<&str> = PerRole { player: "bf", opponent: "dad", girlfriend: "gf" };

/// Writes the difficulties of one version, of which there is at least one. The engine has no
/// versions, so each but the first is a song of its own.
pub(super) fn write(id: &str, variants: &[SongVariant], is_variation: bool, output: &mut Output) -> Listing {
    let first = &variants[0];
    let wanted = first.variation.as_ref().map_or(id.to_owned(), |variation| format!("{id}-{variation}"));
    // The engine finds a song's folder from its name, so a name that leads elsewhere gives way to the id.
    let name = if as_path(&first.song.name) == as_path(&wanted) { first.song.name.clone() } else { wanted };
    let path = as_path(&name);
    let (name, path) = if path.is_empty() { ("song".to_owned(), "song".to_owned()) } else { (name, path) };
    if !first.song.name.eq_ignore_ascii_case(&name) && !is_variation {
        output.lose(format!(
            "{TITLE} names a song after its folder, so \"{}\" is called \"{name}\"",
            first.song.name
        ));
    }

    for variant in variants {
        let same_audio = (variant.instrumental, &variant.voices) == (first.instrumental, &first.voices);
        // The audio goes by the name inside the chart.
        let inner = if same_audio { name.clone() } else { format!("{name} {}", variant.difficulty) };
        audio(variant, &format!("songs/{}", as_path(&inner)), output);
        let suffix = unless(variant.difficulty.as_str(), "normal").map(|own| format!("-{}", as_path(own)));
        let chart = chart(variant, &inner, output);
        output.json(format!("data/{path}/{path}{}.json", suffix.unwrap_or_default()), &chart);
    }
    let difficulties = variants.iter().map(|variant| variant.difficulty.clone()).collect();
    Listing { id: id.to_owned(), name, is_variation, difficulties, emblem: first.emblem.clone() }
}

fn audio(variant: &SongVariant, folder: &str, output: &mut Output) {
    let voice = |side: Side| variant.voices[side].first().map(|track| track.material);
    output.copy(format!("{folder}/Inst"), variant.instrumental.map(|track| track.material));
    let player = if variant.voices.opponent.is_empty() { "Voices" } else { "Voices-Player" };
    output.copy(format!("{folder}/{player}"), voice(Side::Player));
    output.copy(format!("{folder}/Voices-Opponent"), voice(Side::Opponent));
    for (path, &sound) in &variant.sounds {
        output.copy(path.clone(), Some(sound));
    }
    let mut tracks = variant.voices.player.iter().chain(&variant.voices.opponent);
    let features = [
        (
            Side::ALL.iter().any(|&side| variant.voices[side].len() > 1),
            "second voice track for a side; mix them into one",
        ),
        (
            tracks.any(|track| track.offset != variant.song.instrumental.offset),
            "offset for a voice track; shift the sound itself",
        ),
    ];
    output.lacks(TITLE, &features);
}

fn chart(variant: &SongVariant, name: &str, output: &mut Output) -> Json {
    let song = &variant.song;
    let mut sections = sections::cut(variant);
    let events = event::convert(variant, &mut sections, output);
    let cast = |role| song.cast[role].as_ref().map_or(USUAL_CAST[role], |named| &named.id);
    let game_over = song.game_over.as_ref();
    let own_sound = |sound: Option<&AssetRef>| {
        Some(
            sound
                .map(AssetRef::path)
                .filter(|path| variant.sounds.contains_key(*path))?
                .split_once('/')?
                .1
                .to_owned(),
        )
    };
    object! {
        "format": "psych_v1",
        "song": name,
        "bpm": tidy(sections.first().map_or(song.chart.tempo.tempos()[0].bpm(), |first| first.bpm)),
        "speed": song.chart.speed,
        "offset": song.instrumental.offset,
        "needsVoices": Side::ALL.iter().any(|&side| !variant.voices[side].is_empty()),
        "player1": cast(Role::Player),
        "player2": cast(Role::Opponent),
        "gfVersion": cast(Role::Girlfriend),
        "stage": &song.stage.id,
        "gameOverChar": dying(variant, cast(Role::Player)),
        "gameOverSound": own_sound(game_over.map(|own| &own.sound)),
        "gameOverLoop": own_sound(game_over.map(|own| &own.music)),
        "gameOverEnd": own_sound(game_over.map(|own| &own.confirm)),
        "events": events,
        "notes": notes(variant, &sections, output),
    }
}

/// Who plays the game over, unless it is the engine's usual one. The engine keeps each of its own players' deaths in
/// a character of its own.
fn dying<'a>(variant: &'a SongVariant, player: &'a str) -> Option<&'a str> {
    let named = variant.song.game_over.as_ref().and_then(|own| own.character.as_ref());
    match named.map(|named| named.id.as_str()).or(variant.dying.as_deref()) {
        Some(id)
            if !CHARACTERS.contains(&id) || id.ends_with("-dead") || variant.dying.as_deref() == Some(id) =>
        {
            Some(id)
        }
        living => match living.unwrap_or(player) {
            "bf-pixel" => Some("bf-pixel-dead"),
            "bf-holding-gf" => Some("bf-holding-gf-dead"),
            "pico" | "pico-playable" => Some("pico-dead"),
            "pico-blazin" => Some("pico-blazin"),
            _ => None,
        },
    }
}

fn notes(variant: &SongVariant, sections: &[Section], output: &mut Output) -> Json {
    let chart = &variant.song.chart;
    let types: Vec<_> = chart.kinds.iter().map(|kind| note_type(kind, output)).collect();
    let note = |note: &Note| {
        let kind = types.get(usize::from(note.kind.0)).copied().flatten();
        let values = [note.time.into(), note.lane.number().into(), (note.length().0 as f32).into()];
        Json::list(values.into_iter().chain(kind.map(Json::from)))
    };
    output.lacks(TITLE, &variant.strumline_features());
    let mut left = &chart.notes[..];
    let mut bpm = sections.first().map(|first| tidy(first.bpm));
    let section = |(place, section): (usize, &Section)| {
        // A note on a section's first beat may have been rounded to just before it.
        let end = sections.get(place + 1).map_or(f64::INFINITY, |next| next.time.0 - 1.0);
        let (own, later) = left.split_at(left.partition_point(|note| note.time.0 < end));
        left = later;
        let changes = bpm.replace(tidy(section.bpm)) != Some(tidy(section.bpm));
        object! {
            "sectionBeats": Beats::from(Steps(section.steps as f64)).0,
            "mustHitSection": section.singer == Role::Player,
            "gfSection": section.girlfriend,
            "changeBPM": changes,
            "bpm": tidy(section.bpm),
            "sectionNotes": Json::list(own.iter().map(note)),
        }
    };
    Json::list(sections.iter().enumerate().map(section))
}

/// A note has one type, so of all that a kind does, the most telling is kept.
fn note_type<'a>(kind: &'a NoteKind, output: &mut Output) -> Option<&'a str> {
    let meanings = [
        (kind.hurts, "Hurt Note"),
        (kind.custom, kind.name.as_str()),
        (kind.no_pose, "No Animation"),
        (kind.cheers, "Hey!"),
        (kind.singer == Some(Role::Girlfriend), "GF Sing"),
        (kind.suffix == "-alt", "Alt Animation"),
    ];
    let mut meanings = meanings.into_iter().filter_map(|(has, name)| has.then_some(name));
    let first = meanings.next();
    let features = [
        (meanings.next().is_some() && !kind.no_pose, "notes of two types at once; they keep one"),
        (kind.unscored, "notes that do not score; they become plain ones"),
        (kind.after_image, "cross-fade notes"),
        (!["", "-alt"].contains(&kind.suffix.as_str()), "poses with another suffix than -alt"),
    ];
    output.lacks(TITLE, &features);
    if kind.custom {
        output
            .lose(format!("the note type \"{}\" keeps its name, and needs a script for {TITLE}", kind.name));
    }
    first
}

//! A song's metadata, chart and audio, for each of its variations.

use super::event::{self, Events};
use super::{GENERATOR, TITLE};
use crate::dialect::vslice::song::{path, suffix};
use crate::dialect::write::json::{Json, object, tidy, unless};
use crate::dialect::write::{Listing, Output, SongVariant};
use crate::model::{Note, NoteKind, Role, Side};
use crate::time::Millis;

/// Difficulties that share one metadata file and one list of events.
struct Variation<'a> {
    id: Option<String>,
    variants: Vec<&'a SongVariant>,
    events: Events,
}

pub(super) fn write(given: &str, variants: &[SongVariant], output: &mut Output) -> Option<Listing> {
    let id = given.to_lowercase();
    let variations = variations(variants, output);
    let usual = variations.first()?.variants[0];
    let others: Vec<_> = variations.iter().filter_map(|variation| variation.id.as_ref()).collect();
    for variation in &variations {
        let (name, variant) = (variation.id.as_deref(), variation.variants[0]);
        let material = |variant: &SongVariant| variant.instrumental.map(|track| track.material);
        let instrumental = name.filter(|_| material(variant) != material(usual));
        let audio = format!("songs/{id}");
        output.copy(format!("{audio}/Inst{}", suffix(instrumental)), material(variant));
        for side in Side::ALL {
            for (singer, track) in singers(variant, side).iter().zip(&variant.voices[side]) {
                output.copy(format!("{audio}/Voices-{singer}{}", suffix(name)), Some(track.material));
            }
        }
        let listed = if name.is_none() { &others[..] } else { &[] };
        output.json(path(&id, "metadata", name), &metadata(variation, instrumental, listed));
        let chart = chart(variation, output);
        output.json(path(&id, "chart", name), &chart);
        let own_game_over = variant.song.game_over.as_ref().is_some_and(|own| {
            [&own.sound, &own.music, &own.confirm]
                .iter()
                .any(|sound| variant.sounds.contains_key(sound.path()))
        });
        output.lacks(TITLE, &[(own_game_over, "game-over sounds for one song")]);
    }
    let difficulties = variants.iter().map(|variant| variant.difficulty.clone()).collect();
    Some(Listing { name: id, id: given.to_owned(), is_variation: false, difficulties, emblem: None })
}

/// The difficulties of one variation can differ only in their notes and speed, so those that differ
/// in more get variations of their own.
fn variations<'a>(variants: &'a [SongVariant], output: &mut Output) -> Vec<Variation<'a>> {
    let mut variations: Vec<Variation<'a>> = Vec::new();
    for variant in variants {
        let events = event::convert(variant, output);
        let fits = |known: &&mut Variation<'_>| {
            can_share_metadata(known.variants[0], variant) && known.events.others == events.others
        };
        if let Some(known) = variations.iter_mut().find(fits) {
            if !known.events.turns_like(&events) {
                output
                    .lose(format!("{TITLE} has one camera for all difficulties; it turns as in the hardest"));
            }
            known.variants.push(variant);
            known.events = events;
            continue;
        }
        let is_split = variations.iter().any(|known| known.variants[0].variation == variant.variation);
        let wanted = format!(
            "{}{}",
            variant.variation.as_deref().unwrap_or_default(),
            if is_split { &variant.difficulty } else { "" }
        );
        let id = (!variations.is_empty()).then(|| variation_id(&wanted, &variations));
        if let Some(id) = id.as_ref().filter(|_| is_split) {
            output.lose(format!(
                "{TITLE} has one stage, cast, tempo and list of events for all difficulties; \"{}\" differs, \
                 and becomes the variation \"{id}\"",
                variant.difficulty
            ));
        }
        variations.push(Variation { id, variants: vec![variant], events });
    }
    variations
}

fn can_share_metadata(a: &SongVariant, b: &SongVariant) -> bool {
    let ids = |variant: &SongVariant| {
        (Role::ALL.map(|role| cast(variant, role).to_owned()), variant.song.stage.id.clone())
    };
    (&a.variation, a.instrumental, &a.voices, a.pixel) == (&b.variation, b.instrumental, &b.voices, b.pixel)
        && ids(a) == ids(b)
        && a.song.chart.tempo == b.song.chart.tempo
}

/// The game takes two or more lower-case letters and digits, the first a letter.
fn variation_id(wanted: &str, taken: &[Variation<'_>]) -> String {
    let mut id: String = wanted.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    if id.len() < 2 || id == "default" || id.starts_with(|c: char| c.is_ascii_digit()) {
        id.insert_str(0, "mix");
    }
    while taken.iter().any(|variation| variation.id.as_ref() == Some(&id)) {
        id.push('x');
    }
    id
}

fn cast(variant: &SongVariant, role: Role) -> &str {
    variant.song.cast[role].as_ref().map_or("", |named| &named.id)
}

/// What follows `Voices-` for each of a side's tracks.
fn singers(variant: &SongVariant, side: Side) -> Vec<String> {
    let role = side.role();
    let name =
        |number| if number == 0 { role.name().to_owned() } else { format!("{}{}", role.name(), number + 1) };
    (0..variant.voices[side].len()).map(name).collect()
}

fn metadata(variation: &Variation<'_>, instrumental: Option<&str>, listed: &[&String]) -> Json {
    let variant = variation.variants[0];
    let song = &variant.song;
    let start = song.instrumental.offset;
    let delay = |side: Side| {
        let delay = unless(variant.voices[side].first()?.offset - start, Millis::ZERO)?;
        Some((cast(variant, side.role()).to_owned(), delay))
    };
    let delays = unless(Json::map(Side::ALL.into_iter().filter_map(delay)), object! {});
    let change = |tempo: &crate::model::Tempo| {
        object! { "t": tempo.time, "bpm": tidy(tempo.bpm()), "n": tempo.measure.0.round() as i64, "d": 4_i64 }
    };
    object! {
        "version": "2.2.4",
        "songName": &song.name,
        "artist": song.artist.as_deref().unwrap_or("Unknown"),
        "generatedBy": GENERATOR,
        "offsets": object! {
            "instrumental": start,
            "altInstrumentals": instrumental.map(|id| Json::map([(id.to_owned(), start)])),
            "vocals": delays.clone(),
            // Since 0.5 the game reads only these in play, even for the usual instrumental.
            "altVocals": delays.map(|delays| Json::map([(instrumental.unwrap_or_default().to_owned(), delays)])),
        },
        "playData": object! {
            "songVariations": Json::list(listed.iter().copied()),
            "difficulties": Json::list(variation.variants.iter().map(|variant| &variant.difficulty)),
            "characters": object! {
                "player": cast(variant, Role::Player),
                "girlfriend": cast(variant, Role::Girlfriend),
                "opponent": cast(variant, Role::Opponent),
                "instrumental": instrumental,
                "playerVocals": Json::list(singers(variant, Side::Player)),
                "opponentVocals": Json::list(singers(variant, Side::Opponent)),
            },
            "stage": &song.stage.id,
            "noteStyle": if variant.pixel { "pixel" } else { "funkin" },
        },
        "timeChanges": Json::list(song.chart.tempo.tempos().iter().map(change)),
    }
}

fn chart(variation: &Variation<'_>, output: &mut Output) -> Json {
    let speeds =
        variation.variants.iter().map(|variant| (variant.difficulty.clone(), variant.song.chart.speed));
    let notes = variation.variants.iter().map(|variant| {
        let chart = &variant.song.chart;
        let kinds: Vec<_> = chart.kinds.iter().map(|own| kind(own, output)).collect();
        let note = |note: &Note| {
            object! {
                "t": note.time,
                "d": note.lane.number(),
                "l": unless(note.length().0 as f32, 0.0),
                "k": kinds.get(usize::from(note.kind.0)).copied().flatten(),
            }
        };
        output.lacks(TITLE, &variant.strumline_features());
        let notes = unstacked(&chart.notes, &kinds);
        if notes.len() < chart.notes.len() {
            output.lose(format!(
                "{TITLE} would count a miss for a note that lies on another, so of those one is kept"
            ));
        }
        (variant.difficulty.clone(), Json::list(notes.into_iter().map(note)))
    });
    object! {
        "version": "2.0.0",
        "generatedBy": GENERATOR,
        "scrollSpeed": Json::map(speeds),
        "events": variation.events.list(),
        "notes": Json::map(notes),
    }
}

/// Of notes of one kind on one spot, the longest.
fn unstacked<'a>(notes: &'a [Note], kinds: &[Option<&str>]) -> Vec<&'a Note> {
    const SAME_SPOT: Millis = Millis(1.0);
    let spot = |note: &Note| (note.lane.number(), kinds.get(usize::from(note.kind.0)));
    let mut kept: Vec<&Note> = Vec::with_capacity(notes.len());
    for note in notes {
        let mut near = kept.iter_mut().rev().take_while(|other| note.time - other.time < SAME_SPOT);
        match near.find(|other| spot(other) == spot(note)) {
            Some(other) if note.length() > other.length() => *other = note,
            Some(_) => {}
            None => kept.push(note),
        }
    }
    kept
}

/// The game has two kinds of its own. Any other is a plain note until a script gives it a meaning.
fn kind<'a>(kind: &'a NoteKind, output: &mut Output) -> Option<&'a str> {
    let features = [
        (kind.hurts, "hurt notes; they become notes that neither score nor can be missed"),
        (kind.singer.is_some(), "notes that another character sings; their side's own character does"),
        (kind.cheers, "notes that cheer; they are sung"),
        (kind.after_image, "cross-fade notes"),
        (!kind.suffix.is_empty(), "alternative poses without a script; their notes get the kind \"alt\""),
    ];
    output.lacks(TITLE, &features);
    if kind.custom {
        output
            .lose(format!("the note type \"{}\" keeps its name, and needs a script for {TITLE}", kind.name));
    }
    match kind {
        _ if kind.hurts || kind.unscored => Some("non_scoreable"),
        _ if kind.no_pose => Some("noanim"),
        _ if !kind.custom && !kind.suffix.is_empty() => Some("alt"),
        _ => unless(kind.name.as_str(), ""),
    }
}

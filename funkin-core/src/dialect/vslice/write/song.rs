//! A song's metadata, chart and audio, for each of its variations.

use super::event::{self, Events};
use super::{GENERATOR, TITLE};
use crate::dialect::vslice::song::{path, suffix};
use crate::dialect::write::json::{Json, object, tidy, unless};
use crate::dialect::write::{Listing, Output, Take};
use crate::model::{Note, NoteKind, Role, Side};
use crate::time::Millis;

/// Difficulties that share one metadata file and one list of events.
struct Variation<'a> {
    id: Option<String>,
    takes: Vec<&'a Take>,
    events: Events,
}

pub(super) fn write(given: &str, takes: &[Take], output: &mut Output) -> Option<Listing> {
    let id = given.to_lowercase();
    let variations = variations(takes, output);
    let usual = variations.first()?.takes[0];
    let others: Vec<_> = variations.iter().filter_map(|variation| variation.id.as_ref()).collect();
    for variation in &variations {
        let (name, take) = (variation.id.as_deref(), variation.takes[0]);
        let material = |take: &Take| take.instrumental.map(|track| track.material);
        let instrumental = name.filter(|_| material(take) != material(usual));
        let audio = format!("songs/{id}");
        output.copy(format!("{audio}/Inst{}", suffix(instrumental)), material(take));
        for side in Side::ALL {
            for (singer, track) in singers(take, side).iter().zip(&take.voices[side]) {
                output.copy(format!("{audio}/Voices-{singer}{}", suffix(name)), Some(track.material));
            }
        }
        let listed = if name.is_none() { &others[..] } else { &[] };
        output.json(path(&id, "metadata", name), &metadata(variation, instrumental, listed));
        let chart = chart(variation, output);
        output.json(path(&id, "chart", name), &chart);
        let own_game_over = take.song.game_over.as_ref().is_some_and(|own| {
            [&own.sound, &own.music, &own.confirm].iter().any(|sound| take.sounds.contains_key(sound.path()))
        });
        output.lacks(TITLE, &[(own_game_over, "game-over sounds for one song")]);
    }
    let difficulties = takes.iter().map(|take| take.difficulty.clone()).collect();
    Some(Listing { name: id, id: given.to_owned(), is_variation: false, difficulties, emblem: None })
}

/// The difficulties of one variation can differ only in their notes and speed, so those that differ
/// in more get variations of their own.
fn variations<'a>(takes: &'a [Take], output: &mut Output) -> Vec<Variation<'a>> {
    let mut variations: Vec<Variation<'a>> = Vec::new();
    for take in takes {
        let events = event::convert(take, output);
        let fits = |known: &&mut Variation<'_>| {
            can_share_metadata(known.takes[0], take) && known.events.others == events.others
        };
        if let Some(known) = variations.iter_mut().find(fits) {
            if !known.events.turns_like(&events) {
                output
                    .lose(format!("{TITLE} has one camera for all difficulties; it turns as in the hardest"));
            }
            known.takes.push(take);
            known.events = events;
            continue;
        }
        let is_split = variations.iter().any(|known| known.takes[0].variation == take.variation);
        let wanted = format!(
            "{}{}",
            take.variation.as_deref().unwrap_or_default(),
            if is_split { &take.difficulty } else { "" }
        );
        let id = (!variations.is_empty()).then(|| variation_id(&wanted, &variations));
        if let Some(id) = id.as_ref().filter(|_| is_split) {
            output.lose(format!(
                "{TITLE} has one stage, cast, tempo and list of events for all difficulties; \"{}\" differs, \
                 and becomes the variation \"{id}\"",
                take.difficulty
            ));
        }
        variations.push(Variation { id, takes: vec![take], events });
    }
    variations
}

fn can_share_metadata(a: &Take, b: &Take) -> bool {
    let ids = |take: &Take| (Role::ALL.map(|role| cast(take, role).to_owned()), take.song.stage.id.clone());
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

fn cast(take: &Take, role: Role) -> &str {
    take.song.cast[role].as_ref().map_or("", |named| &named.id)
}

/// What follows `Voices-` for each of a side's tracks.
fn singers(take: &Take, side: Side) -> Vec<String> {
    let role = side.role();
    let name =
        |number| if number == 0 { role.name().to_owned() } else { format!("{}{}", role.name(), number + 1) };
    (0..take.voices[side].len()).map(name).collect()
}

fn metadata(variation: &Variation<'_>, instrumental: Option<&str>, listed: &[&String]) -> Json {
    let take = variation.takes[0];
    let song = &take.song;
    let start = song.instrumental.offset;
    let delay = |side: Side| {
        let delay = unless(take.voices[side].first()?.offset - start, Millis::ZERO)?;
        Some((cast(take, side.role()).to_owned(), delay))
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
            "difficulties": Json::list(variation.takes.iter().map(|take| &take.difficulty)),
            "characters": object! {
                "player": cast(take, Role::Player),
                "girlfriend": cast(take, Role::Girlfriend),
                "opponent": cast(take, Role::Opponent),
                "instrumental": instrumental,
                "playerVocals": Json::list(singers(take, Side::Player)),
                "opponentVocals": Json::list(singers(take, Side::Opponent)),
            },
            "stage": &song.stage.id,
            "noteStyle": if take.pixel { "pixel" } else { "funkin" },
        },
        "timeChanges": Json::list(song.chart.tempo.tempos().iter().map(change)),
    }
}

fn chart(variation: &Variation<'_>, output: &mut Output) -> Json {
    let speeds = variation.takes.iter().map(|take| (take.difficulty.clone(), take.song.chart.speed));
    let notes = variation.takes.iter().map(|take| {
        let chart = &take.song.chart;
        let kinds: Vec<_> = chart.kinds.iter().map(|own| kind(own, output)).collect();
        let note = |note: &Note| {
            object! {
                "t": note.time,
                "d": note.lane.number(),
                "l": unless(note.length().0 as f32, 0.0),
                "k": kinds.get(usize::from(note.kind.0)).copied().flatten(),
            }
        };
        output.lacks(TITLE, &take.strumline_features());
        let notes = unstacked(&chart.notes, &kinds);
        if notes.len() < chart.notes.len() {
            output.lose(format!(
                "{TITLE} would count a miss for a note that lies on another, so of those one is kept"
            ));
        }
        (take.difficulty.clone(), Json::list(notes.into_iter().map(note)))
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

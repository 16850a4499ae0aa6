//! Finding a song's files, and saying what of it is left out.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Relative;
use super::moved::{self, Moved};
use crate::diagnostic::{Code, Diagnostic, Location, Report};
use crate::dialect::psych::{self, Psych, names};
use crate::dialect::vslice::VSlice;
use crate::dialect::{Dialect, Files, SongChoice, absent, read_json, strip_ending};
use crate::json::Object;
use crate::model::{AssetRef, PerSide, Song, SongEntry, Stem, StyleRequest, Variation};

/// What follows `Voices` in the name of a side's own track.
const VOICES: PerSide<&[&str]> = PerSide { player: &["-player", ""], opponent: &["-opp", "-opponent"] };

impl Relative {
    fn difficulty(&self, file: &str, id: &str) -> Option<String> {
        if self.names_charts_after_songs {
            return names::difficulty(file, id);
        }
        strip_ending(file, ".json").map(str::to_lowercase).filter(|name| !name.starts_with("events"))
    }

    fn chart_path(&self, files: &dyn Files, entry: &SongEntry, difficulty: &str) -> Option<String> {
        let is_wanted = |file: &String| self.difficulty(file, &entry.id).is_some_and(|own| own == difficulty);
        let file = files.list(&entry.folder).into_iter().filter(is_wanted).min_by_key(String::len)?;
        Some(format!("{}/{file}", entry.folder))
    }
}

pub(super) fn list(engine: &Relative, files: &dyn Files, report: &Report) -> Vec<SongEntry> {
    let in_vslices_format = |folder| VSlice.songs(&Moved { files, folder }, report);
    let mut songs = engine.vslice_charts.map(in_vslices_format).unwrap_or_default();
    for pattern in engine.charts {
        let parent = pattern.split('*').next().unwrap_or_default();
        for id in files.list(parent) {
            let folder = pattern.replace('*', &id);
            let variation = Variation::new(
                None,
                files.list(&folder).iter().filter_map(|file| engine.difficulty(file, &id)),
            );
            let Some(first) = variation.difficulties.first().cloned() else { continue };
            if !(engine.claims)(files, &folder, &id) || songs.iter().any(|known| known.id == id) {
                continue;
            }
            let mut entry = SongEntry { name: id.clone(), id, folder, variations: vec![variation] };
            entry.name = name(engine, files, &entry, &first).unwrap_or(entry.name);
            songs.push(entry);
        }
    }
    songs
}

/// Kade and NightmareVision have a small file that names the song. The others' charts do.
fn name(engine: &Relative, files: &dyn Files, entry: &SongEntry, difficulty: &str) -> Option<String> {
    let field =
        |path: String, key| read_json(files, &path, &Report::default(), |root| Ok(root.text(key)))?.ok()?;
    field(format!("{}/_meta.json", entry.folder), "name")
        .or_else(|| field(format!("songs/{}/meta.json", entry.id), "displayName"))
        .or_else(|| names::name_in_chart(files, &engine.chart_path(files, entry, difficulty)?))
}

pub(super) fn read(
    engine: &Relative,
    choice: SongChoice<'_>,
    files: &dyn Files,
    report: &Report,
) -> Result<Song, Diagnostic> {
    let SongChoice { entry, difficulty, .. } = choice;
    if let Some(folder) = engine.vslice_charts.filter(|_| entry.folder.starts_with(moved::USUAL)) {
        let song = VSlice.song(choice, &Moved { files, folder }, report)?;
        let mut song = Song { style: StyleRequest::default(), ..song };
        let message = leave_out(engine, &VSlice, &mut song);
        report.add(Location::file(format!("{folder}/{}", entry.id)).warning(Code::Unsupported, message));
        return Ok(song);
    }
    let path = engine.chart_path(files, entry, difficulty).ok_or_else(|| absent(&entry.folder))?;
    let faults = Report::default();
    let read = |root: &Object<'_>| {
        let mut header = psych::song::read_header(root, engine.habits);
        (engine.finish)(&mut header.song, &psych::names::song_object(root));
        Ok(header)
    };
    let header = read_json(files, &path, &faults, read).ok_or_else(|| absent(&path))??;
    let mut song = header.song;

    let folders =
        engine.events.iter().map(|pattern| pattern.replace('*', &entry.id)).chain([entry.folder.clone()]);
    let mut events = folders
        .flat_map(|folder| [format!("{folder}/events-{difficulty}.json"), format!("{folder}/events.json")]);
    if let Some(events) = events.find(|events| files.exists(events)) {
        psych::song::add_events(&mut song, &events, files, &faults);
    }

    let ids = [names::as_path(&song.name), song.name.to_lowercase(), entry.id.clone()];
    let offset = song.instrumental.offset;
    let stem = |name: &str| {
        let folders = engine.sounds.iter().flat_map(|pattern| ids.iter().map(|id| pattern.replace('*', id)));
        let paths: Vec<_> = folders
            .flat_map(|folder| [format!("{folder}/{name}-{difficulty}"), format!("{folder}/{name}")])
            .collect();
        let found = paths.into_iter().find(|path| files.has_sound(path));
        found.map(|path| Stem { sound: AssetRef { paths: vec![path], ..AssetRef::default() }, offset })
    };
    let usual = format!("{}/Inst", engine.sounds[0].replace('*', &entry.id));
    song.instrumental = stem("Inst").unwrap_or_else(|| Stem {
        sound: AssetRef {
            paths: vec![usual],
            location: Location::file(path.as_str()),
            ..AssetRef::default()
        },
        offset,
    });
    if header.needs_voices {
        song.voices = PerSide::from_fn(|side| {
            VOICES[side].iter().find_map(|suffix| stem(&format!("Voices{suffix}"))).into_iter().collect()
        });
    }
    song.name.clone_from(&entry.name);

    // The fields that Psych does not know are the engine's own, which the one warning covers.
    for fault in faults.diagnostics().into_iter().filter(|fault| fault.code != Code::UnknownField) {
        report.add(fault);
    }
    report.add(Location::file(path).warning(Code::Unsupported, leave_out(engine, &Psych, &mut song)));
    Ok(song)
}

/// Marks the events and note types that would need a script as plain, and returns the warning's message.
fn leave_out(engine: &Relative, rules: &dyn Dialect, song: &mut Song) -> String {
    const MOST_NAMED: usize = 8;
    let chart = Arc::make_mut(&mut song.chart);
    let events =
        chart.events.iter_mut().filter_map(|event| std::mem::take(&mut event.custom).then_some(&event.name));
    let kinds =
        chart.kinds.iter_mut().filter_map(|kind| std::mem::take(&mut kind.custom).then_some(&kind.name));
    let mut message = format!(
        "this song is for {}, and its chart plays by {}'s rules; that engine's {} are left out",
        engine.title,
        rules.title(),
        engine.left_out
    );
    for (what, names) in [("events", events.collect::<BTreeSet<_>>()), ("note types", kinds.collect())] {
        if !names.is_empty() {
            let named: Vec<_> = names.iter().take(MOST_NAMED).map(|name| format!("\"{name}\"")).collect();
            let more = if names.len() > MOST_NAMED { " and more" } else { "" };
            message += &format!(", as are the {what} {}{more}", named.join(", "));
        }
    }
    message
}

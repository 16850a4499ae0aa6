//! A chart: strumlines, each with its characters and its notes, and events.

use super::event::{self, Parameters};
use super::meta::Meta;
use super::notes::Reader;
use super::{legacy, strumline};
use crate::diagnostic::Diagnostic;
use crate::dialect::chart_builder::{self, ChartBuilder};
use crate::dialect::{Files, named, psych};
use crate::json::{Node, Object};
use crate::model::{Event, Side, Song, Strumline, TimeUnit};
use crate::time::{Beats, Millis, STEPS_PER_BEAT};

/// A chart, before its sounds have been looked for.
pub(super) struct Header {
    pub(super) song: Song,
    /// The song's, with what the chart says otherwise.
    pub(super) meta: Meta,
    /// What follows `Voices` for each strumline that has a track of its own.
    pub(super) own_voices: Vec<(Side, String)>,
}

/// `shared` are the events of all difficulties.
///
/// # Errors
/// Says that it has more strumlines or keys than can be played.
pub(super) fn read(
    root: &Object<'_>,
    meta: Meta,
    shared: Vec<Event>,
    files: &dyn Files,
) -> Result<Header, Diagnostic> {
    let is_legacy = !root.has("strumLines") && (root.has("song") || root.has("notes"));
    let object = if is_legacy { psych::names::song_object(root) } else { root.clone() };
    let mut meta = meta.with(&object.object("meta"));
    let written = if is_legacy { Vec::new() } else { object.items("strumLines") };
    if let Some(excess) = written.get(Strumline::MAX_COUNT) {
        excess.refuse_beyond(Strumline::MAX_COUNT, "strumlines");
    }
    let written: Vec<_> = written.into_iter().map(Node::object).collect();
    let (mut lines, mut events) = if is_legacy {
        let bpm = chart_builder::bpm(&object)?;
        meta.tempo = meta.tempo.with_bpm(bpm);
        meta.needs_voices = object.or("needsVoices", true);
        meta.fields
            .extend([("bpm".to_owned(), bpm.into()), ("needsVoices".to_owned(), meta.needs_voices.into())]);
        (legacy::strumlines(&object), legacy::events(&object, bpm))
    } else {
        (written.iter().map(strumline::read).collect::<Result<_, _>>()?, events(&object))
    };
    events.extend(shared);
    events.sort_by(|a, b| a.time.0.total_cmp(&b.time.0));
    strumline::change_keys(
        &mut lines,
        &mut events,
        files.exists("data/multikeyData.xml"),
        root.node().report(),
    );

    let mut song = meta.song();
    song.cast = strumline::cast(&mut lines);
    // The one character of the game's whom Codename calls otherwise.
    if let Some(girlfriend) =
        song.cast.girlfriend.as_mut().filter(|girlfriend| girlfriend.id == "pico-speakers")
        && !files.exists("data/characters/pico-speakers.xml")
    {
        girlfriend.id = "pico-speaker".to_owned();
    }
    song.stage = named(&object, "stage").unwrap_or(song.stage);
    let own_voices = written
        .iter()
        .zip(&lines)
        .filter_map(|(own, line)| Some((line.side, own.text("vocalsSuffix")?)))
        .collect();

    let mut reader = Reader {
        builder: ChartBuilder::default(),
        kinds: object.items("noteTypes"),
        alt: alt_toggles(&events, lines.len()),
    };
    let chart = &mut reader.builder.chart;
    chart.speed = object
        .field(if is_legacy { "speed" } else { "scrollSpeed" })
        .and_then(chart_builder::speed)
        .unwrap_or(2.0);
    chart.tempo = event::tempo_map(meta.tempo, &events, root.node().report());
    (chart.strumlines, chart.events) = (lines, events);
    if is_legacy {
        legacy::notes(&object, &mut reader);
    }
    for (line, own) in written.iter().enumerate() {
        reader.notes(line, own);
    }
    song.chart = reader.builder.finish().into();
    set_camera(&mut song);
    Ok(Header { song, meta, own_voices })
}

/// The events of a chart, or of a file of events alone.
pub(super) fn events(root: &Object<'_>) -> Vec<Event> {
    root.items("events").into_iter().filter_map(event::read).collect()
}

/// The engine takes a first movement for where the camera was always headed, and pulses once a
/// measure unless all measures are the usual ones.
fn set_camera(song: &mut Song) {
    const AT_THE_START: Millis = Millis(10.0);
    let first =
        song.chart.events.iter().find(|event| event.name == event::MOVEMENT && event.time < AT_THE_START);
    song.camera.follows = Some(first.map_or(0, |event| Parameters(&event.parameters).line(0)));
    let usual = (Beats(4.0), STEPS_PER_BEAT as u32);
    if song.chart.tempo.tempos().iter().any(|tempo| (tempo.measure, tempo.steps_per_beat) != usual)
        && let Some(pulse) = &mut song.camera.pulse
    {
        (pulse.unit, pulse.interval) = (TimeUnit::Measure, 1.0);
    }
}

/// For each strumline, when its other poses are switched on and off.
fn alt_toggles(events: &[Event], lines: usize) -> Vec<Vec<(Millis, bool)>> {
    let mut toggles = vec![Vec::new(); lines];
    for event in events.iter().filter(|event| event.name == event::ALT) {
        let given = Parameters(&event.parameters);
        if let Some(own) = toggles.get_mut(given.line(2)) {
            own.push((event.time, given.flag(0) == Some(true)));
        }
    }
    toggles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::{Code, Report};
    use crate::dialect::files::NoFiles;
    use crate::json::Document;
    use crate::text::Text;

    #[test]
    fn a_legacy_chart_has_the_usual_strumlines_whatever_else_it_lists() {
        let json = r#"{"song": {"bpm": 100, "strumLines": [{}, {}, {}, {"notes": [{"time": 1}]}]}}"#;
        let text = Text::new("normal.json", json);
        let document = Document::parse(&text, &Report::default()).unwrap();
        let header = document.read(|root| read(root, Meta::default(), Vec::new(), &NoFiles)).unwrap();
        assert_eq!((header.song.chart.strumlines.len(), header.song.chart.notes.len()), (3, 0));
    }

    #[test]
    fn a_change_to_no_tempo_is_reported_and_left_out() {
        let json = r#"{"strumLines": [], "events": [{"time": 9, "name": "BPM Change", "params": [0]}]}"#;
        let (text, report) = (Text::new("normal.json", json), Report::default());
        let document = Document::parse(&text, &report).unwrap();
        let header = document.read(|root| read(root, Meta::default(), Vec::new(), &NoFiles)).unwrap();
        assert_eq!(header.song.chart.tempo.tempos().len(), 1);
        let codes: Vec<_> = report.diagnostics().iter().map(|fault| fault.code).collect();
        assert_eq!(codes, [Code::BadValue]);
    }
}

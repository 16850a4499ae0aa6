//! What the parts of the chart editor share.

use funkin_core::dialect::Kind;
use funkin_core::time::{Millis, Steps};
use funkin_tools::chart::{ChartDocument, Clip, Event, EventKind, Lane, Note, Selection, TempoMark};

use super::transport::Transport;

/// The lines of the grid to a whole note.
pub(super) const SNAPS: [u32; 11] = [4, 8, 12, 16, 20, 24, 32, 48, 64, 96, 192];
/// The points of the window to a step.
pub(super) const ZOOMS: std::ops::RangeInclusive<f32> = 4.0..=320.0;
const STEPS_IN_A_WHOLE: f64 = 16.0;

pub(super) struct State {
    pub(super) chart: ChartDocument,
    pub(super) transport: Transport,
    pub(super) selection: Selection,
    pub(super) clip: Clip,
    pub(super) snap: u32,
    pub(super) zoom: f32,
    /// The type of new notes; empty for plain ones.
    pub(super) note_kind: String,
    /// The place in `event_kinds` of new events' kind.
    pub(super) event_kind: usize,
    /// The strumline with which the number keys begin.
    pub(super) keyed_strumline: usize,
    /// The time from which the song is to be played.
    pub(super) playtest: Option<Millis>,
    /// What could not be done, or what was found.
    pub(super) message: String,
    pub(super) note_kinds: Vec<String>,
    pub(super) event_kinds: Vec<EventKind>,
    pub(super) characters: Vec<String>,
    pub(super) stages: Vec<String>,
    pub(super) tempo_marks: Vec<TempoMark>,
    /// The chart's revision that `tempo_marks` and the transport know.
    revision: Option<u64>,
}

impl State {
    pub(super) fn new(chart: ChartDocument, time: Millis) -> Self {
        let ids = |kind| {
            let entries = chart.view().mods().iter().flat_map(|package| package.entries(kind));
            let mut ids: Vec<_> = entries.map(|entry| entry.id).collect();
            let mut seen = hashbrown::HashSet::new();
            ids.retain(|id| seen.insert(id.clone()));
            ids
        };
        let mut state = Self {
            transport: Transport::default(),
            selection: Selection::new(),
            clip: Clip::default(),
            snap: 16,
            zoom: 32.0,
            note_kind: String::new(),
            event_kind: 0,
            keyed_strumline: 0,
            playtest: None,
            message: String::new(),
            note_kinds: chart.note_kinds(),
            event_kinds: chart.event_kinds(),
            characters: ids(Kind::Character),
            stages: ids(Kind::Stage),
            tempo_marks: Vec::new(),
            revision: None,
            chart,
        };
        state.transport.seek(state.snapped(time));
        state
    }

    /// Renews what is derived from the chart, if that has changed.
    pub(super) fn follow_the_chart(&mut self) {
        if self.revision.replace(self.chart.revision()) != Some(self.chart.revision()) {
            self.tempo_marks = self.chart.tempo_marks();
            self.transport.find_stems(&self.chart);
        }
    }

    /// From one line of the grid to the next.
    pub(super) fn gap(&self) -> Steps {
        Steps(STEPS_IN_A_WHOLE / f64::from(self.snap))
    }

    pub(super) fn snapped(&self, time: Millis) -> Millis {
        self.chart.snap(time, self.snap).max(Millis::ZERO)
    }

    /// The line of the grid that the cursor is on.
    pub(super) fn cursor(&self) -> Millis {
        self.snapped(self.transport.time())
    }

    /// When the music and the notes are over.
    pub(super) fn end(&self) -> Millis {
        self.transport.end().max(self.chart.notes().last().map_or(Millis::ZERO, Note::end))
    }

    pub(super) fn move_by(&mut self, Steps(steps): Steps) {
        let tempo = self.chart.tempo();
        let time = tempo.time_at(Steps(tempo.steps_at(self.cursor()).0 + steps));
        self.transport.seek(self.snapped(time));
    }

    /// Adds a note of the chosen type, and selects it.
    pub(super) fn place_note(&mut self, time: Millis, lane: Lane) {
        let mut note = Note::new(time, lane);
        note.kind = (!self.note_kind.is_empty()).then(|| self.note_kind.as_str().into());
        self.selection = self.chart.add_notes(vec![note]);
    }

    /// Adds an event of the chosen kind, and selects it.
    pub(super) fn place_event(&mut self, time: Millis) {
        if let Some(kind) = self.event_kinds.get(self.event_kind) {
            self.selection = self.chart.add_events(vec![Event::new(time, &kind.name, kind.default_values())]);
        }
    }

    /// Selects what starts from one time to just before another, and that `is_in` the box. An event has no lane.
    pub(super) fn select(&mut self, (start, end): (Millis, Millis), is_in: impl Fn(Option<Lane>) -> bool) {
        let notes = self
            .chart
            .notes_near(start, end)
            .iter()
            .filter(|note| note.time >= start && is_in(Some(note.lane)));
        let events = self.chart.events_between(start, end).iter().filter(|_| is_in(None));
        self.selection = notes.map(Note::id).chain(events.map(Event::id)).collect();
    }

    /// Selects all in the cursor's measure.
    pub(super) fn select_measure(&mut self) {
        const ROUNDING: Millis = Millis(1.0);
        let tempo = self.chart.tempo();
        let measure = tempo.measures_at(self.cursor() + ROUNDING).floor();
        self.select(
            (tempo.time_at_measure(measure) - ROUNDING, tempo.time_at_measure(measure + 1.0) - ROUNDING),
            |_| true,
        );
    }

    pub(super) fn delete(&mut self) {
        self.chart.remove(&std::mem::take(&mut self.selection));
    }

    pub(super) fn copy(&mut self, context: &egui::Context) {
        if !self.selection.is_empty() {
            self.clip = self.chart.copy(&self.selection);
            // The toolkit hears of Ctrl+V only while its own clipboard holds some text.
            context.copy_text("notes".to_owned());
        }
    }

    pub(super) fn paste(&mut self) {
        let cursor = self.cursor();
        self.selection = self.chart.paste(&self.clip, cursor);
    }

    pub(super) fn swap_sides(&mut self) {
        if !self.chart.swap_sides(&self.selection) {
            self.message = "The other side has no lanes for these notes.".to_owned();
        }
    }
}

//! Where the chart's times and lanes lie in the window, in one frame.

use egui::{Pos2, Rangef, Rect, pos2};
use funkin_core::model::TempoMap;
use funkin_core::time::{Millis, Steps};
use funkin_tools::chart::{ChartDocument, Lane};

use super::state::State;

/// The widths of what lies left of the lanes, from the left.
const OVERVIEW: f32 = 16.0;
const NUMBERS: f32 = 52.0;
const MUSIC: f32 = 44.0;
const WIDEST_CELL: f32 = 40.0;
/// Between strumlines.
const GAP: f32 = 8.0;
const HEADER: f32 = 34.0;
/// The cursor's distance from the top.
const CURSOR: f32 = 150.0;

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Events,
    Notes(Lane),
}

pub(super) struct Grid {
    /// All but the header.
    pub(super) rect: Rect,
    pub(super) header: Rect,
    pub(super) cell: f32,
    /// Each with its left edge. The events' is the first.
    pub(super) columns: Vec<(Column, f32)>,
    pub(super) tempo: TempoMap,
    /// The steps before the cursor.
    steps: f64,
    zoom: f32,
}

/// The width that is no cell's, and the number of cells.
fn measure(chart: &ChartDocument) -> (f32, f32) {
    let lines = chart.strumlines();
    (
        OVERVIEW + NUMBERS + MUSIC + GAP * (lines.len() + 1) as f32,
        1.0 + lines.iter().map(|line| line.keys).sum::<usize>() as f32,
    )
}

impl Grid {
    pub(super) fn width(chart: &ChartDocument, most: f32) -> f32 {
        let (fixed, cells) = measure(chart);
        (fixed + cells * WIDEST_CELL).min(most)
    }

    pub(super) fn new(whole: Rect, state: &State) -> Self {
        let (header, rect) = whole.split_top_bottom_at_y(whole.top() + HEADER);
        let (fixed, cells) = measure(&state.chart);
        let cell = ((rect.width() - fixed) / cells).clamp(1.0, WIDEST_CELL);
        let mut left = rect.left() + OVERVIEW + NUMBERS + MUSIC;
        let mut columns = vec![(Column::Events, left)];
        for lane in state.chart.lanes() {
            left += cell + if lane.key == 0 { GAP } else { 0.0 };
            columns.push((Column::Notes(lane), left));
        }
        let tempo = state.chart.tempo().clone();
        Self {
            rect,
            header,
            cell,
            columns,
            steps: tempo.steps_at(state.transport.time()).0,
            tempo,
            zoom: state.zoom,
        }
    }

    /// The strip that stands for the whole song.
    pub(super) fn overview(&self) -> Rect {
        self.rect.with_max_x(self.rect.left() + OVERVIEW)
    }

    pub(super) fn numbers(&self) -> Rangef {
        Rangef::new(self.rect.left() + OVERVIEW, self.music().min)
    }

    pub(super) fn music(&self) -> Rangef {
        Rangef::new(self.columns[0].1 - MUSIC, self.columns[0].1)
    }

    /// From the events to the last lane.
    pub(super) fn cells(&self) -> Rangef {
        Rangef::new(self.columns[0].1, self.columns[self.columns.len() - 1].1 + self.cell)
    }

    pub(super) fn strumline(&self, strumline: usize) -> Rangef {
        let own = self
            .columns
            .iter()
            .filter(|(column, _)| matches!(column, Column::Notes(lane) if lane.strumline == strumline));
        own.fold(Rangef::NOTHING, |span, &(_, left)| Rangef::new(span.min.min(left), left + self.cell))
    }

    pub(super) fn cursor_y(&self) -> f32 {
        self.rect.top() + CURSOR
    }

    pub(super) fn y_of_steps(&self, Steps(steps): Steps) -> f32 {
        self.cursor_y() + (steps - self.steps) as f32 * self.zoom
    }

    pub(super) fn y_of(&self, time: Millis) -> f32 {
        self.y_of_steps(self.tempo.steps_at(time))
    }

    pub(super) fn steps_at(&self, y: f32) -> Steps {
        Steps(self.steps + f64::from((y - self.cursor_y()) / self.zoom))
    }

    pub(super) fn time_at(&self, y: f32) -> Millis {
        self.tempo.time_at(self.steps_at(y))
    }

    /// The times of which something can be seen.
    pub(super) fn visible(&self) -> (Millis, Millis) {
        (self.time_at(self.rect.top() - self.cell), self.time_at(self.rect.bottom() + self.cell))
    }

    /// A note beyond its strumline's keys is shown in the last of them.
    pub(super) fn place_of(&self, column: Column) -> usize {
        let Column::Notes(lane) = column else { return 0 };
        self.columns
            .iter()
            .rposition(|(own, _)| matches!(own, Column::Notes(own) if *own <= lane))
            .unwrap_or(0)
    }

    /// The place of the column that is nearest to a point.
    pub(super) fn place_at(&self, x: f32) -> usize {
        self.columns.partition_point(|&(_, left)| left - GAP / 2.0 <= x).saturating_sub(1)
    }

    pub(super) fn center(&self, column: Column, time: Millis) -> Pos2 {
        pos2(self.columns[self.place_of(column)].1 + self.cell / 2.0, self.y_of(time))
    }
}

//! The chart editor's screen.
//!
//! [`state`] is what its parts share. [`grid`] lays the chart out, [`paint`] draws it, and [`mouse`] and [`keys`]
//! edit it. [`transport`] plays its sound, and [`stage`] shows the song beside it.

mod grid;
mod inputs;
mod keys;
mod mouse;
mod paint;
mod panels;
mod stage;
mod state;
mod toolbar;
mod transport;
mod work;

use egui::{Frame, Panel, Ui};
use funkin_core::diagnostic::Diagnostic;
use funkin_core::draw::DrawList;
use funkin_core::time::Millis;
use funkin_tools::chart::ChartDocument;

use self::grid::Grid;
use self::keys::Keys;
use self::mouse::Mouse;
use self::panels::Panels;
use self::stage::StagePreview;
use self::state::State;
use super::screen::{Editor, Work};
use crate::host::Host;
use crate::request::SongRequest;
use crate::screen::Next;

/// The share of the window's width that the grid may take, and of its height that the stage does.
const GRID_SHARE: f32 = 0.62;
const STAGE_SHARE: f32 = 0.5;

pub(super) struct ChartEditor {
    state: State,
    mouse: Mouse,
    keys: Keys,
    panels: Panels,
    stage: StagePreview,
}

impl ChartEditor {
    pub(super) fn new(chart: ChartDocument, time: Millis) -> Self {
        let state = State::new(chart, time);
        let (mouse, keys, panels, stage) = Default::default();
        Self { state, mouse, keys, panels, stage }
    }

    fn playtest(&mut self, host: &mut Host, from: Millis) -> Next {
        let (chart, library) = (&self.state.chart, self.state.chart.edited_library());
        let loaded = library.same_song(chart.song()).and_then(|song| {
            let mut request = SongRequest::new(song, chart.choices());
            request.from = (from > Millis::ZERO).then_some(from);
            (request.is_playtest, request.conditions.no_fail) = (true, true);
            request.load_with(&library, Some(self.stage.assets(host, chart)))
        });
        self.state.transport.stop(host);
        match loaded {
            Ok(loaded) => Next::play(loaded),
            Err(error) => {
                self.state.message = format!("It cannot be played: {error}");
                Next::Stay
            }
        }
    }
}

impl Editor for ChartEditor {
    fn work(&mut self) -> &mut dyn Work {
        &mut self.state.chart
    }

    fn faults(&self) -> &[Diagnostic] {
        &[]
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Host) {
        let state = &mut self.state;
        state.follow_the_chart();
        self.keys.take(ui, state);
        Panel::top("toolbar")
            .show(ui, |ui| ui.horizontal(|ui| toolbar::show(ui, state, &mut self.stage.is_hidden)));
        let width = Grid::width(&state.chart, ui.available_width() * GRID_SHARE);
        let frame = Frame::NONE.fill(paint::BACKGROUND);
        Panel::left("grid").exact_size(width).resizable(false).frame(frame).show(ui, |ui| {
            let rect = ui.available_rect_before_wrap();
            ui.allocate_rect(rect, egui::Sense::hover());
            self.mouse.take(ui, &Grid::new(rect, state), state);
            paint::paint(ui, &Grid::new(rect, state), state, &self.mouse);
        });
        let height = ui.available_height() * if self.stage.is_hidden { 1.0 } else { 1.0 - STAGE_SHARE };
        Panel::bottom("panels")
            .exact_size(height)
            .resizable(false)
            .show(ui, |ui| self.panels.show(ui, state, &self.stage.faults));
        self.stage.frame(ui);
    }

    fn update(&mut self, host: &mut Host) -> Next {
        host.is_editing = true;
        self.state.follow_the_chart();
        if let Some(from) = self.state.playtest.take() {
            return self.playtest(host, from);
        }
        self.state.transport.update(host, &self.state.chart);
        self.stage.update(host, &self.state.chart, self.state.transport.time());
        Next::Stay
    }

    fn is_in_mid_step(&self) -> bool {
        self.keys.is_recording()
    }

    fn draw(&self, list: &mut DrawList) {
        self.stage.draw(list);
    }

    fn leave(&mut self, host: &mut Host) {
        self.state.transport.stop(host);
    }
}

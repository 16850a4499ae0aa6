//! Editing the grid with the mouse.

use egui::{Event, Modifiers, PointerButton, Pos2, Rect, Ui};
use funkin_core::time::{Millis, Steps};
use funkin_tools::chart::{Id, Selection};

use super::grid::{Column, Grid};
use super::state::{State, ZOOMS};

/// How far the wheel turns for one line of the grid, where it counts in points.
const POINTS_PER_LINE: f32 = 20.0;
/// How near to a hold's end the pointer must be to take it.
const REACH: f32 = 8.0;
/// A press that moves no further than this is a click.
const SLOP: f32 = 6.0;

enum Drag {
    /// The selected holds end at this time, and follow the pointer.
    Hold(Millis),
    /// The selection has been moved as far as this line of the grid and this column.
    Move(Millis, usize),
    /// From a time and a point across.
    Box(Millis, f32),
    Erase,
    Overview,
}

#[derive(Default)]
pub(super) struct Mouse {
    drag: Option<Drag>,
    /// Where the button went down, until the pointer has left that spot.
    pressed_at: Option<Pos2>,
    pointer: Option<Pos2>,
    /// What the wheel has turned beyond whole lines.
    wheel: f32,
}

/// What lies under a point.
enum Hit {
    Head(Id),
    /// With the time at which the hold ends.
    Tail(Id, Millis),
}

fn hit(grid: &Grid, state: &State, point: Pos2) -> Option<Hit> {
    let place = grid.place_at(point.x);
    // On a fine grid a note must not hide the lines beside its own.
    let reach = (state.gap().0 as f32 * state.zoom / 2.0).clamp(3.0, (grid.cell / 2.0).max(3.0));
    let (start, end) = (grid.time_at(point.y - reach), grid.time_at(point.y + reach));
    if place == 0 {
        let events = state.chart.events_between(start, end);
        // Each click takes the next of the events on one line.
        let next =
            events.iter().position(|event| state.selection.contains(&event.id())).map_or(0, |own| own + 1);
        return events.get(next).or(events.first()).map(|event| Hit::Head(event.id()));
    }
    let notes = || {
        state
            .chart
            .notes_near(start, end)
            .iter()
            .rev()
            .filter(|note| grid.place_of(Column::Notes(note.lane)) == place)
    };
    let tail = || {
        notes().find(|note| note.length > Millis::ZERO && (grid.y_of(note.end()) - point.y).abs() <= REACH)
    };
    notes()
        .find(|note| note.time >= start)
        .map(|note| Hit::Head(note.id()))
        .or_else(|| tail().map(|note| Hit::Tail(note.id(), note.end())))
}

impl Mouse {
    /// The events are taken one by one, so that a quick click in a slow frame lands where it was made.
    pub(super) fn take(&mut self, ui: &Ui, grid: &Grid, state: &mut State) {
        let is_over = |point: Pos2| {
            let is_covered = ui.ctx().layer_id_at(point).is_some_and(|layer| layer != ui.layer_id());
            grid.rect.union(grid.header).contains(point) && !is_covered && !ui.ctx().any_popup_open()
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers } if is_over(pos) => {
                    self.pressed_at = Some(pos);
                    self.drag = press(grid, state, pos, button, modifiers);
                }
                Event::PointerButton { pressed: false, .. } if self.drag.take().is_some() => {
                    state.chart.commit()
                }
                Event::PointerMoved(point) => {
                    self.pointer = Some(point);
                    self.follow(grid, state);
                }
                Event::MouseWheel { unit, delta, modifiers, .. } if self.pointer.is_some_and(is_over) => {
                    let lines = (delta.x + delta.y)
                        / if unit == egui::MouseWheelUnit::Point { POINTS_PER_LINE } else { 1.0 };
                    self.turn_wheel(state, lines, modifiers);
                }
                _ => {}
            }
        }
        // The grid may move under a pointer that stands still.
        self.follow(&Grid::new(grid.rect.union(grid.header), state), state);
        if self.drag.is_none() {
            self.pointer = self.pointer.filter(|&point| is_over(point));
        }
    }

    fn turn_wheel(&mut self, state: &mut State, lines: f32, modifiers: Modifiers) {
        if modifiers.command {
            state.zoom = (state.zoom * 1.2_f32.powf(lines)).clamp(*ZOOMS.start(), *ZOOMS.end());
            return;
        }
        self.wheel -= lines;
        let whole = self.wheel.trunc();
        self.wheel -= whole;
        if whole != 0.0 {
            let line = if modifiers.shift {
                state.chart.tempo().at(state.cursor()).steps_per_measure()
            } else {
                state.gap()
            };
            state.move_by(Steps(f64::from(whole) * line.0));
        }
    }

    fn follow(&mut self, grid: &Grid, state: &mut State) {
        let Some((point, drag)) = self.pointer.zip(self.drag.as_mut()) else { return };
        self.pressed_at = self.pressed_at.filter(|start| start.distance(point) <= SLOP);
        if self.pressed_at.is_some() {
            return;
        }
        let line = state.snapped(grid.time_at(point.y));
        let steps_from = |time: Millis| Steps(grid.tempo.steps_at(line).0 - grid.tempo.steps_at(time).0);
        match drag {
            Drag::Hold(end) if *end != line => {
                state
                    .chart
                    .edit_notes(&state.selection, |note| note.length = (line - note.time).max(Millis::ZERO));
                *end = line;
            }
            Drag::Move(time, place) => {
                if *time != line && state.chart.shift(&state.selection, steps_from(*time), 0) {
                    *time = line;
                }
                let column = grid.place_at(point.x);
                let columns = column.cast_signed() - place.cast_signed();
                if *place > 0
                    && column > 0
                    && columns != 0
                    && state.chart.shift(&state.selection, Steps(0.0), columns)
                {
                    *place = column;
                }
            }
            Drag::Box(start, x) => {
                let (end, places) = (grid.time_at(point.y), [grid.place_at(*x), grid.place_at(point.x)]);
                let places = places[0].min(places[1])..=places[0].max(places[1]);
                let is_in = |lane: Option<_>| {
                    places.contains(&grid.place_of(lane.map_or(Column::Events, Column::Notes)))
                };
                state.select((start.min(end), start.max(end)), is_in);
            }
            Drag::Erase => erase(grid, state, point),
            Drag::Overview => jump(grid, state, point),
            Drag::Hold(_) => {}
        }
    }

    /// The box that is being drawn.
    pub(super) fn selection_box(&self, grid: &Grid) -> Option<Rect> {
        let Some(Drag::Box(start, x)) = self.drag else { return None };
        Some(Rect::from_two_pos(egui::pos2(x, grid.y_of(start)), self.pointer?))
    }

    /// Where a click would put a note or an event.
    pub(super) fn ghost(&self, grid: &Grid, state: &State) -> Option<(Column, Millis)> {
        let point = self.pointer.filter(|point| {
            self.drag.is_none() && grid.cells().contains(point.x) && grid.rect.contains(*point)
        })?;
        hit(grid, state, point)
            .is_none()
            .then(|| (grid.columns[grid.place_at(point.x)].0, state.snapped(grid.time_at(point.y))))
    }
}

fn jump(grid: &Grid, state: &mut State, point: Pos2) {
    let share = ((point.y - grid.rect.top()) / grid.rect.height()).clamp(0.0, 1.0);
    state.transport.seek(state.snapped(state.end() * f64::from(share)));
}

fn erase(grid: &Grid, state: &mut State, point: Pos2) {
    match hit(grid, state, point).filter(|_| grid.cells().contains(point.x)) {
        Some(Hit::Head(id)) => {
            state.selection.remove(&id);
            state.chart.remove(&Selection::from([id]));
        }
        Some(Hit::Tail(id, _)) => {
            _ = state.chart.edit_notes(&Selection::from([id]), |note| note.length = Millis::ZERO)
        }
        None => {}
    }
}

fn press(
    grid: &Grid,
    state: &mut State,
    point: Pos2,
    button: PointerButton,
    modifiers: Modifiers,
) -> Option<Drag> {
    let (place, line) = (grid.place_at(point.x), state.snapped(grid.time_at(point.y)));
    state.message.clear();
    if grid.header.contains(point) {
        if let Column::Notes(lane) = grid.columns[place].0 {
            state.keyed_strumline = lane.strumline;
        }
        return None;
    }
    if button == PointerButton::Secondary {
        erase(grid, state, point);
        return Some(Drag::Erase);
    }
    if button != PointerButton::Primary {
        return None;
    }
    if grid.overview().contains(point) {
        jump(grid, state, point);
        return Some(Drag::Overview);
    }
    if modifiers.shift || !grid.cells().contains(point.x) {
        state.selection.clear();
        return Some(Drag::Box(grid.time_at(point.y), point.x));
    }
    match (hit(grid, state, point), grid.columns[place].0) {
        (Some(Hit::Head(id)), _) if modifiers.command => {
            if !state.selection.remove(&id) {
                state.selection.insert(id);
            }
            None
        }
        (Some(Hit::Head(id)), _) => {
            if !state.selection.contains(&id) {
                state.selection = Selection::from([id]);
            }
            Some(Drag::Move(line, place))
        }
        (Some(Hit::Tail(id, end)), _) => {
            state.selection = Selection::from([id]);
            Some(Drag::Hold(end))
        }
        (None, Column::Events) => {
            state.place_event(line);
            Some(Drag::Move(line, place))
        }
        (None, Column::Notes(lane)) => {
            state.place_note(line, lane);
            Some(Drag::Hold(line))
        }
    }
}

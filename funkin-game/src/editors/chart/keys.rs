//! Editing with the keyboard, and recording by tapping along.

use egui::{Event, Key, Modifiers, Ui};
use funkin_core::model::Note;
use funkin_core::time::{Millis, Steps};
use funkin_tools::chart::Selection;

use super::state::{SNAPS, State};

const NUMBERS: [Key; 10] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
    Key::Num0,
];
/// A key that is up again sooner has recorded a tap.
const SHORTEST_HOLD: Millis = Millis(220.0);

/// What each key and gesture does.
pub(super) const HELP: [(&str, &str); 18] = [
    ("Click", "Place; drag on to hold"),
    ("Drag", "Move notes, or a hold's end"),
    ("Right button", "Erase"),
    ("Shift+drag", "Select a box; Ctrl+click adds one"),
    ("1 to 0", "Place at the cursor, or record"),
    ("Q, E", "Shorten or lengthen holds"),
    ("Space", "Play or pause"),
    ("Enter", "Playtest; with Shift, from the start"),
    ("Wheel, Up, Down", "Move by a line"),
    ("Page Up, Page Down", "Move by a measure"),
    ("Left, Right", "A coarser or a finer snap"),
    ("Ctrl+wheel", "Zoom"),
    ("Ctrl+arrows", "Move the selection"),
    ("Ctrl+A", "Select all; A selects the measure"),
    ("Ctrl+C, X, V", "Copy, cut, and paste at the cursor"),
    ("M, F", "Mirror, or swap sides"),
    ("Delete", "Remove the selection"),
    ("Ctrl+Z, Y, S", "Undo, redo, save"),
];

#[derive(Default)]
pub(super) struct Keys {
    /// The keys that are down in a recording, each with its note and the time at which it went down.
    held: Vec<(Key, Selection, Millis)>,
    /// Notes have been recorded since the song began to play. They are one step to undo.
    has_recorded: bool,
}

impl Keys {
    pub(super) fn is_recording(&self) -> bool {
        self.has_recorded
    }

    pub(super) fn take(&mut self, ui: &Ui, state: &mut State) {
        if !state.transport.is_playing() {
            (self.held, self.has_recorded) = Default::default();
        }
        if ui.ctx().egui_wants_keyboard_input() {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Copy => state.copy(ui.ctx()),
                Event::Cut => {
                    state.copy(ui.ctx());
                    state.delete();
                }
                Event::Paste(_) => state.paste(),
                Event::Key { key, physical_key, pressed, repeat, modifiers } => {
                    // The top row has other signs than digits on some keyboards.
                    let place = physical_key.unwrap_or(key);
                    match NUMBERS.iter().position(|&number| number == place) {
                        Some(column) if pressed && !repeat => self.press_lane(state, place, column),
                        Some(_) if !pressed => self.release_lane(state, place),
                        None if pressed => press(state, key, modifiers),
                        _ => {}
                    }
                }
                _ => continue,
            }
            if !self.has_recorded && !ui.input(|input| input.pointer.any_down()) {
                state.chart.commit();
            }
        }
    }

    fn press_lane(&mut self, state: &mut State, key: Key, column: usize) {
        let mut lanes =
            state.chart.lanes().into_iter().filter(|lane| lane.strumline >= state.keyed_strumline);
        let (Some(lane), time) = (lanes.nth(column), state.cursor()) else { return };
        let known = state.chart.note_at(time, lane).map(|note| note.id());
        if state.transport.is_playing() {
            state.place_note(time, lane);
            self.held.push((key, state.selection.clone(), state.transport.time()));
            self.has_recorded = true;
        } else if let Some(id) = known {
            state.selection = Selection::from([id]);
            state.delete();
        } else {
            state.place_note(time, lane);
        }
    }

    fn release_lane(&mut self, state: &mut State, key: Key) {
        let Some(place) = self.held.iter().position(|(own, ..)| *own == key) else { return };
        let ((_, note, pressed), end) = (self.held.swap_remove(place), state.cursor());
        if state.transport.time() - pressed >= SHORTEST_HOLD {
            state.chart.edit_notes(&note, |note| note.length = (end - note.time).max(Millis::ZERO));
        }
    }
}

fn press(state: &mut State, key: Key, modifiers: Modifiers) {
    let (Steps(line), Steps(measure)) =
        (state.gap(), state.chart.tempo().at(state.cursor()).steps_per_measure());
    let snap = SNAPS.iter().position(|&own| own == state.snap).unwrap_or(0);
    match (key, modifiers.command) {
        (Key::Space, _) => state.transport.toggle(),
        (Key::Enter, _) => state.playtest = Some(if modifiers.shift { Millis::ZERO } else { state.cursor() }),
        (Key::ArrowUp | Key::W, false) => state.move_by(Steps(-line)),
        (Key::ArrowDown | Key::S, false) => state.move_by(Steps(line)),
        (Key::PageUp, _) => state.move_by(Steps(-measure)),
        (Key::PageDown, _) => state.move_by(Steps(measure)),
        (Key::Home, _) => state.transport.seek(Millis::ZERO),
        (Key::End, _) => state.transport.seek(state.snapped(state.end())),
        (Key::ArrowLeft, false) => state.snap = SNAPS[snap.saturating_sub(1)],
        (Key::ArrowRight, false) => state.snap = SNAPS[(snap + 1).min(SNAPS.len() - 1)],
        (Key::ArrowUp, true) => _ = state.chart.shift(&state.selection, Steps(-line), 0),
        (Key::ArrowDown, true) => _ = state.chart.shift(&state.selection, Steps(line), 0),
        (Key::ArrowLeft, true) => _ = state.chart.shift(&state.selection, Steps(0.0), -1),
        (Key::ArrowRight, true) => _ = state.chart.shift(&state.selection, Steps(0.0), 1),
        (Key::Q, false) => state.chart.lengthen(&state.selection, Steps(-line)),
        (Key::E, false) => state.chart.lengthen(&state.selection, Steps(line)),
        (Key::A, true) => state.select((Millis::ZERO - Note::LATEST, Note::LATEST), |_| true),
        (Key::A, false) => state.select_measure(),
        (Key::M, false) => state.chart.mirror(&state.selection),
        (Key::F, false) => state.swap_sides(),
        (Key::Delete | Key::Backspace, _) => state.delete(),
        _ => {}
    }
}

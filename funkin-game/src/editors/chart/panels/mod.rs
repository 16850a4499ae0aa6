//! The tabs below the stage.

mod selection;
mod song;
mod sound;
mod tempo;

use egui::{ScrollArea, Ui};
use funkin_core::diagnostic::Diagnostic;

use self::selection::SelectionPanel;
use self::song::SongPanel;
use self::sound::SoundPanel;
use self::tempo::TempoPanel;
use super::keys::HELP;
use super::state::State;
use crate::editors::widgets;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Selection,
    Song,
    Tempo,
    Sound,
    Keys,
    Problems,
}

#[derive(Default)]
pub(super) struct Panels {
    tab: Tab,
    selection: SelectionPanel,
    song: SongPanel,
    tempo: TempoPanel,
    sound: SoundPanel,
}

fn help(ui: &mut Ui) {
    egui::Grid::new("help").show(ui, |ui| {
        let (left, right) = HELP.split_at(HELP.len() / 2);
        for row in left.iter().zip(right) {
            for &(keys, meaning) in [row.0, row.1] {
                ui.strong(keys);
                ui.label(meaning);
            }
            ui.end_row();
        }
    });
}

impl Panels {
    pub(super) fn show(&mut self, ui: &mut Ui, state: &mut State, faults: &[Diagnostic]) {
        self.tempo.poll(state);
        self.sound.poll(state);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            let problems = format!("Problems ({})", faults.len());
            let tabs = [Tab::Selection, Tab::Song, Tab::Tempo, Tab::Sound, Tab::Keys, Tab::Problems];
            for (tab, label) in
                tabs.into_iter().zip(["Selection", "Song", "Tempo", "Sound", "Keys", &problems])
            {
                ui.selectable_value(&mut self.tab, tab, label);
            }
            let message = egui::RichText::new(&state.message).color(ui.visuals().warn_fg_color);
            ui.add(egui::Label::new(message).truncate());
        });
        ui.separator();
        ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Selection => self.selection.show(ui, state),
            Tab::Song => self.song.show(ui, state),
            Tab::Tempo => self.tempo.show(ui, state),
            Tab::Sound => self.sound.show(ui, state),
            Tab::Keys => help(ui),
            Tab::Problems => {
                for fault in faults {
                    widgets::diagnostic(ui, fault);
                }
            }
        });
    }
}

//! The way from a song to the editors, and from a playtest back.

use funkin_core::model::Role;

use super::Play;
use crate::Choices;
use crate::button::{Button, KeyCode};
use crate::editors::Subject;
use crate::host::Host;
use crate::screen::Next;

const CHART_EDITOR: Button = Button::Key(KeyCode::Digit7);
const CHARACTER_EDITOR: Button = Button::Key(KeyCode::Digit8);
const BACK: [Button; 3] = [CHART_EDITOR, Button::Key(KeyCode::Escape), Button::Key(KeyCode::Enter)];

impl Play {
    /// Tells whether the button leads to an editor. The song waits in its pause menu, so a slip loses no run.
    pub(super) fn take_editor_key(&mut self, host: &mut Host, button: Button) -> bool {
        let (setup, scene) = (&self.loaded.setup, self.attempt.playthrough.scene());
        let opened = match button {
            _ if self.loaded.request.is_playtest => {
                if BACK.contains(&button) {
                    self.next = Some(Next::Pop);
                }
                return self.next.is_some();
            }
            CHART_EDITOR => {
                let mut choices = Choices::default();
                (choices.difficulty, choices.variation) =
                    (Some(setup.difficulty.clone()), setup.variation.clone());
                Subject::chart(
                    &host.library,
                    &self.loaded.request.listed,
                    &choices,
                    self.attempt.song_time() + setup.song.instrumental.offset,
                )
            }
            CHARACTER_EDITOR => match scene.character(Role::Opponent).or(scene.character(Role::Player)) {
                Some(character) => {
                    Subject::character(&host.library, scene.source_of(character).0.view(), &character.id)
                }
                None => return false,
            },
            _ => return false,
        };
        match opened {
            Ok(subject) => {
                self.pause(host);
                (self.next, self.was_in_editor) = (Some(Next::push(subject.into_screen(host))), true);
            }
            Err(fault) => host.warn(fault),
        }
        true
    }

    /// An editor has shown other images.
    pub(super) fn return_from_editor(&mut self, host: &mut Host) {
        if std::mem::take(&mut self.was_in_editor) {
            host.use_scene_images(&self.loaded.setup.assets);
        }
    }
}

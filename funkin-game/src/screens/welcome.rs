//! What the first start says.

use funkin_core::geometry::{Rect, vec2};

use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::storage::mods_folder;
use crate::ui::{Action, Canvas, Event, Sound, Text, area, palette};

const KEYS: &str = "Hit the notes with the arrow keys, WASD, DFJK or a gamepad. Enter pauses.";
const MODS: &str =
    "Install a mod's folder or archive under Mods, whichever engine it was made for. Or put it in";
const ORIGINAL: &str = "Many mods lean on its art, and get our stand-ins without it. If you own the game, install \
    its folder like a mod, and you will be offered to use it.";

pub(super) struct Welcome;

impl Screen for Welcome {
    fn enter(&mut self, _: &mut Host) {
        // The folder that is named should be there to be opened. If it cannot be made, installing says why.
        if let Some(folder) = mods_folder() {
            _ = std::fs::create_dir_all(folder);
        }
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        if !matches!(event, Event::Action(Action::Confirm | Action::Back)) {
            return Next::Stay;
        }
        host.profile.settings.welcomed = true;
        host.play_sound(Sound::Confirm);
        Next::Pop
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        canvas.page("Welcome");
        canvas.on_click(Rect::SCREEN, Event::Action(Action::Confirm));
        let cards = [
            (area(60.0, 130.0, 1160.0, 116.0), "Playing", KEYS, palette::LIME),
            (area(60.0, 272.0, 1160.0, 180.0), "Mods", MODS, palette::SKY),
            (area(60.0, 478.0, 1160.0, 160.0), "The original game", ORIGINAL, palette::CORAL),
        ];
        let body = Text::new(24.0).within(1100.0).lines(2);
        for (card, heading, words, color) in cards {
            canvas.card(card, palette::DUSK);
            canvas.heading(heading, Text::new(24.0).color(color), card.min + vec2(28.0, 36.0));
            canvas.text(words, body, card.min + vec2(28.0, 82.0));
        }
        let folder = mods_folder().unwrap_or_default();
        canvas.text(folder.display(), body.color(palette::GOLD), vec2(88.0, 390.0));
        canvas.hints(&[(Action::Confirm, "Start")]);
    }
}

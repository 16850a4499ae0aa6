//! The options that a mod declares for its scripts.

use funkin_assets::Mod;
use funkin_core::diagnostic::Report;
use funkin_core::dialect::scripted;
use funkin_core::model::ModOption;
use serde_json::Value;

use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area};

const ROWS_IN_VIEW: usize = 7;

#[derive(Clone)]
pub(super) struct ModOptions {
    /// The id of the mod, under which its data is saved.
    id: String,
    name: String,
    options: Vec<ModOption>,
}

impl ModOptions {
    /// Those of a mod, if it declares any.
    pub(super) fn of(package: &Mod) -> Option<Self> {
        let options = scripted::options(package, &Report::default());
        (!options.is_empty()).then(|| Self {
            id: package.id().to_owned(),
            name: package.name().to_owned(),
            options,
        })
    }

    pub(super) fn screen(self) -> impl Screen {
        OptionList { list: List::new(self.options.len(), ROWS_IN_VIEW), of: self }
    }

    fn value(&self, host: &Host, option: &ModOption) -> Value {
        let chosen = host
            .profile
            .save_data(&self.id)
            .and_then(|data| serde_json::from_str(data.get(&option.key)?).ok());
        chosen.unwrap_or_else(|| option.usual.clone())
    }
}

struct OptionList {
    of: ModOptions,
    list: List,
}

impl Screen for OptionList {
    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match event {
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                return Next::Pop;
            }
            Event::Action(action @ (Action::Confirm | Action::Left | Action::Right | Action::Clear)) => {
                let option = &self.of.options[self.list.index()];
                let mut data = host.profile.save_data(&self.of.id).cloned().unwrap_or_default();
                if action == Action::Clear {
                    data.remove(&option.key);
                } else {
                    let value = option.turned(&self.of.value(host, option), action.sideways().unwrap_or(1));
                    data.insert(option.key.clone(), value.to_string());
                }
                host.profile.keep_save_data(&self.of.id, &data);
                host.play_sound(Sound::Scroll);
            }
            _ => _ = self.list.steer(host, event),
        }
        Next::Stay
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        canvas.page(&self.of.name);
        self.list.draw(canvas, area(208.0, 124.0, 864.0, 436.0), |canvas, slot| {
            let option = &self.of.options[slot.index];
            match self.of.value(host, option) {
                Value::Bool(is_on) => canvas.switch(slot, &option.name, is_on),
                value => canvas.setting(slot, &option.name, option.label(&value)),
            }
        });
        let help = &self.of.options[self.list.index()].help;
        canvas.text_card(area(208.0, 580.0, 864.0, 66.0), 22.0, help, Text::new(19.0).lines(2));
        canvas.hints(&[
            (Action::Left, ""),
            (Action::Right, "Change"),
            (Action::Clear, "Reset"),
            (Action::Back, "Back"),
        ]);
    }
}

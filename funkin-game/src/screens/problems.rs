//! What is wrong with a mod or a song.

use std::fmt::{self, Display};

use funkin_core::diagnostic::{Diagnostic, Location, Severity};
use funkin_core::geometry::vec2;

use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, palette};

pub(super) struct Problems {
    subject: String,
    diagnostics: Vec<Diagnostic>,
    list: List,
}

impl Problems {
    pub(super) fn new(subject: impl Display, mut diagnostics: Vec<Diagnostic>) -> Self {
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity != Severity::Error);
        Self { subject: subject.to_string(), list: List::new(diagnostics.len(), 5), diagnostics }
    }
}

fn place(location: &Location) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str(location.file.as_deref().unwrap_or_default())?;
        location.line.map_or(Ok(()), |line| write!(f, ", line {line}"))?;
        location.column.map_or(Ok(()), |column| write!(f, ", column {column}"))
    })
}

impl Screen for Problems {
    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        if event == Event::Action(Action::Back) {
            host.play_sound(Sound::Cancel);
            return Next::Pop;
        }
        self.list.steer(host, event);
        Next::Stay
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        canvas.page("Problems");
        canvas.text(&self.subject, Text::new(26.0).right().within(740.0), vec2(1224.0, 60.0));
        self.list.draw(canvas, area(70.0, 124.0, 1154.0, 524.0), |canvas, slot| {
            let Diagnostic { severity, location, message, .. } = &self.diagnostics[slot.index];
            let (word, color) = if *severity == Severity::Error {
                ("Error", palette::CORAL)
            } else {
                ("Warning", palette::ORANGE)
            };
            canvas.row(slot);
            let chip = canvas.chip(word, color, slot.rect.min + vec2(18.0, 23.0));
            canvas.text(
                place(location),
                Text::new(18.0).color(slot.faint_ink()).within(1000.0),
                vec2(chip.max.x + 12.0, chip.center().y),
            );
            canvas.text(
                message,
                Text::new(19.0).color(slot.ink()).within(1116.0).lines(2),
                slot.rect.min + vec2(18.0, 54.0),
            );
        });
        canvas.hints(&[(Action::Back, "Back")]);
        canvas.footnote(format_args!("{} of {}", self.list.index() + 1, self.diagnostics.len()));
    }
}

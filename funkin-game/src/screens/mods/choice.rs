//! A question, and what each answer to it does.

use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area};

const ROWS_IN_VIEW: usize = 5;

type Handler = Box<dyn Fn(&mut Host) -> Next>;

pub(super) struct Choice {
    title: String,
    question: String,
    answers: Vec<(String, Handler)>,
    /// What going back does, besides leaving.
    on_back: Option<Handler>,
    list: List,
}

impl Choice {
    pub(super) fn new(title: impl Into<String>, question: impl Into<String>) -> Self {
        let list = List::new(0, ROWS_IN_VIEW);
        Self { title: title.into(), question: question.into(), answers: Vec::new(), on_back: None, list }
    }

    /// With an answer that leads on to another screen.
    pub(super) fn leading_to(
        mut self,
        label: impl Into<String>,
        handler: impl Fn(&mut Host) -> Next + 'static,
    ) -> Self {
        self.answers.push((label.into(), Box::new(handler)));
        self.list.reset(self.answers.len(), 0);
        self
    }

    /// With an answer that does something, and leaves.
    pub(super) fn answer(self, label: impl Into<String>, handler: impl Fn(&mut Host) + 'static) -> Self {
        self.leading_to(label, leaving_after(handler))
    }

    pub(super) fn on_back(self, handler: impl Fn(&mut Host) + 'static) -> Self {
        Self { on_back: Some(Box::new(leaving_after(handler))), ..self }
    }

    pub(super) fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }
}

fn leaving_after(handler: impl Fn(&mut Host)) -> impl Fn(&mut Host) -> Next {
    move |host| {
        handler(host);
        Next::Pop
    }
}

impl Screen for Choice {
    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match (event, self.answers.get(self.list.index())) {
            (Event::Action(Action::Confirm), Some((_, handler))) => {
                host.play_sound(Sound::Confirm);
                handler(host)
            }
            (Event::Action(Action::Back), _) => {
                host.play_sound(Sound::Cancel);
                self.on_back.as_ref().map_or(Next::Pop, |handler| handler(host))
            }
            _ => {
                self.list.steer(host, event);
                Next::Stay
            }
        }
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        canvas.page(&self.title);
        canvas.text_card(area(240.0, 130.0, 800.0, 130.0), 28.0, &self.question, Text::new(23.0).lines(3));
        self.list.draw(canvas, area(240.0, 290.0, 800.0, 358.0), |canvas, slot| {
            canvas.row(slot);
            canvas.text(
                &self.answers[slot.index].0,
                Text::new(24.0).color(slot.ink()).within(744.0),
                slot.at(28.0),
            );
        });
        canvas.hints(&[(Action::Confirm, "Choose"), (Action::Back, "Back")]);
    }
}

//! From a request to a song's first frame.

use std::sync::Arc;
use std::time::Instant;

use funkin_core::diagnostic::Diagnostic;
use funkin_core::geometry::vec2;
use funkin_core::time::Millis;

use super::load_budget::LoadBudget;
use super::play::Play;
use super::problems::Problems;
use crate::host::Host;
use crate::job::Job;
use crate::platform::output;
use crate::request::{LoadedSong, PendingSong};
use crate::screen::{Next, Screen};
use crate::ui::{Action, Canvas, Event, Text, area, palette};
use crate::{Error, Library};

/// The share of the bar that reading the song and its atlases stands for. The rest is pixels.
const READING: f32 = 0.3;
/// Reading gives no word of its progress, so the bar creeps half of the way in this time.
const CREEP: Millis = Millis(400.0);

enum Step {
    Reading(Job<Result<LoadedSong, Error>>),
    Fetching(Box<Play>),
    Done,
}

pub(crate) struct Loading {
    name: String,
    step: Step,
    progress: f32,
    time: Millis,
    load_budget: LoadBudget,
}

/// A song whose files a thread is reading, for which no window need be open.
pub(crate) struct Reading {
    name: String,
    job: Job<Result<LoadedSong, Error>>,
}

impl Reading {
    pub(crate) fn start(library: &Arc<Library>, song: PendingSong) -> Self {
        let name = match &song {
            PendingSong::Requested(request) => request.listed.entry.name.clone(),
            PendingSong::Loaded(loaded) => loaded.identity.name.clone(),
        };
        let library = library.clone();
        let job = Job::start(move || {
            let loaded = match song {
                PendingSong::Requested(request) => request.load(&library)?,
                PendingSong::Loaded(loaded) => *loaded,
            };
            loaded.setup.warm_up();
            Ok(loaded)
        });
        Self { name, job }
    }
}

impl Loading {
    pub(crate) fn new(Reading { name, job }: Reading) -> Self {
        Self {
            name,
            step: Step::Reading(job),
            progress: 0.0,
            time: Millis::ZERO,
            load_budget: LoadBudget::default(),
        }
    }

    fn fail(&self, error: Error) -> Next {
        let diagnostic = Diagnostic::from(error);
        output::diagnostics(std::slice::from_ref(&diagnostic));
        Next::replace(Problems::new(format_args!("{} cannot be played", self.name), vec![diagnostic]))
    }

    fn work(&mut self, host: &mut Host, deadline: Instant) -> Next {
        if let Step::Reading(job) = &self.step {
            self.progress = READING * (self.time / (self.time + CREEP)) as f32;
            match job.wait_until(deadline) {
                Some(Ok(loaded)) => {
                    if let Some(warning) = loaded.chart_warning() {
                        host.notices.add(warning.to_owned(), true);
                    }
                    if let Some(notice) = loaded.difficulty_notice() {
                        host.notices.add(notice, true);
                    }
                    self.step = Step::Fetching(Box::new(Play::new(host, loaded)));
                }
                Some(Err(error)) => return self.fail(error),
                None => {}
            }
        }
        let Step::Fetching(play) = &mut self.step else { return Next::Stay };
        if let Some(share) = play.prepare(host, deadline) {
            self.progress = self.progress.max(READING + (1.0 - READING) * share);
            return Next::Stay;
        }
        match std::mem::replace(&mut self.step, Step::Done) {
            Step::Fetching(play) => Next::Replace(play),
            _ => Next::Stay,
        }
    }
}

impl Screen for Loading {
    fn leave(&mut self, host: &mut Host) {
        if let Step::Fetching(play) = &mut self.step {
            play.leave(host);
        }
    }

    fn event(&mut self, _: &mut Host, event: Event) -> Next {
        if event == Event::Action(Action::Back) { Next::Pop } else { Next::Stay }
    }

    fn update(&mut self, host: &mut Host) -> Next {
        self.time += host.elapsed;
        let mut load_budget = self.load_budget;
        let next = load_budget.run(|deadline| self.work(host, deadline));
        self.load_budget = load_budget;
        next
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        canvas.backdrop();
        canvas.heading(
            &self.name,
            Text::new(56.0).color(palette::GOLD).centered().within(1100.0),
            vec2(640.0, 250.0),
        );
        for ((symbol, color), place) in "←↓↑→".chars().zip(palette::LANES).zip([-1.5, -0.5, 0.5, 1.5])
        {
            let hop = (self.time.seconds() as f32 * 7.0 - place).sin().max(0.0);
            canvas.heading(
                symbol,
                Text::new(44.0).color(color).centered(),
                vec2(640.0 + place * 84.0, 390.0 - 22.0 * hop),
            );
        }
        canvas.bar(area(390.0, 460.0, 500.0, 20.0), self.progress, palette::GOLD);
        canvas.hints(&[(Action::Back, "Cancel")]);
    }
}

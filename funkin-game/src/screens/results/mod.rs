//! How a song went.

mod plot;

use std::sync::Arc;

use funkin_core::color::Color;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::Grade;
use funkin_core::play::Score;
use funkin_core::time::Millis;
use funkin_stage::Scene;

use self::plot::Plot;
use super::jukebox::Sound;
use super::play::{Booking, Timing};
use super::ui::{List, Text, area, grouped, palette, percent};
use super::{Action, Canvas, Event, Host, Loading, Next, Screen, Ticket};
use crate::storage::settings::{OFFSETS, within};
use crate::storage::{Contest, Mark, Outcome, Replay};

const SCORE_CARD: Rect = area(60.0, 150.0, 470.0, 264.0);
const GRADES_CARD: Rect = area(554.0, 150.0, 346.0, 264.0);
const BUTTONS: Rect = area(924.0, 150.0, 300.0, 264.0);
/// The numbers count up for this long.
const TALLY: Millis = Millis(700.0);
/// In the order of [`Grade::ALL`].
const GRADES: [(&str, Color); 4] =
    [("Sick", palette::SKY), ("Good", palette::LIME), ("Bad", palette::GOLD), ("Awful", palette::ORANGE)];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Continue,
    Retry,
    Watch,
}

pub(super) struct Results {
    booking: Booking,
    replay: Arc<Replay>,
    score: Score,
    plot: Plot,
    is_best: bool,
    /// The input offset that would have centred the hits, until it is taken.
    suggestion: Option<i32>,
    rows: &'static [Row],
    list: List,
    time: Millis,
}

impl Results {
    /// Enters the score, and the level's if this was its last song.
    pub(super) fn new(
        host: &mut Host,
        booking: Booking,
        replay: Replay,
        scene: &Scene,
        timings: Vec<Timing>,
    ) -> Self {
        let (terms, is_watched) = (&replay.terms, booking.ticket.replay.is_some());
        let counts = !is_watched && !terms.is_assisted() && replay.result.outcome == Outcome::Cleared;
        let contest = booking.contest(terms);
        let is_best = counts && host.profile.enter_score(contest, &replay.result.mark);
        let ended = booking.ticket.campaign.as_ref().filter(|campaign| campaign.songs_to_come.is_empty());
        if let Some(campaign) = ended.filter(|campaign| counts && !campaign.was_assisted) {
            let level = Contest {
                is_level: true,
                package: &campaign.package,
                id: &campaign.level,
                variation: None,
                ..contest
            };
            host.profile.enter_score(
                level,
                &Mark { score: campaign.score + replay.result.mark.score, ..Mark::default() },
            );
        }

        let plot = Plot::new(timings, scene.notes.rules.hit_window(), booking.setup.end());
        let offset = host.profile.settings.offsets.input;
        let bias = plot.bias().filter(|_| !is_watched && terms.speed.is_none());
        let rows: &[Row] =
            if is_watched { &[Row::Continue, Row::Retry] } else { &[Row::Continue, Row::Retry, Row::Watch] };
        Self {
            suggestion: bias.map(|bias| within(offset + bias, &OFFSETS)),
            score: scene.score.clone(),
            replay: Arc::new(replay),
            list: List::new(rows.len(), 3),
            time: Millis::ZERO,
            booking,
            plot,
            is_best,
            rows,
        }
    }

    fn go_on(&self, host: &Host) -> Next {
        let mut ticket = self.booking.ticket.clone();
        let Some(campaign) = &mut ticket.campaign else { return Next::Pop };
        let Some(listed) = campaign.songs_to_come.pop_front() else { return Next::Pop };
        campaign.score += self.replay.result.mark.score;
        campaign.was_assisted |= self.replay.terms.is_assisted();
        Next::replace(Loading::new(host, Ticket { listed, ..ticket }))
    }

    fn label(&self, row: Row) -> &'static str {
        let ticket = &self.booking.ticket;
        match row {
            Row::Continue
                if ticket.campaign.as_ref().is_some_and(|level| !level.songs_to_come.is_empty()) =>
            {
                "Next song"
            }
            Row::Continue => "Continue",
            Row::Retry if ticket.replay.is_some() => "Again",
            Row::Retry => "Retry",
            Row::Watch => "Replay",
        }
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let (song, terms, ticket) = (&self.replay.song, &self.replay.terms, &self.booking.ticket);
        canvas.page(&song.name);
        let chips = [
            Some((song.difficulty.as_str(), palette::of_difficulty(&song.difficulty))),
            song.variation.as_deref().map(|variation| (variation, palette::CREAM)),
            ticket.replay.as_ref().map(|_| ("replay", palette::SKY)),
            terms
                .is_assisted()
                .then_some((if terms.botplay { "botplay" } else { "practice" }, palette::HAZE)),
        ];
        let mut at = vec2(58.0, 117.0);
        for (words, color) in chips.into_iter().flatten() {
            at.x = canvas.chip(words, color, at).max.x + 12.0;
        }
        if let Some(campaign) = &ticket.campaign {
            let words = if campaign.songs_to_come.is_empty() { "Level cleared with" } else { "Level so far" };
            canvas.text(words, Text::new(20.0).color(palette::HAZE).right(), vec2(1224.0, 48.0));
            canvas.heading(
                grouped(campaign.score + self.score.whole_points()),
                Text::new(30.0).right(),
                vec2(1224.0, 92.0),
            );
        }
    }

    fn draw_score(&self, canvas: &mut Canvas, tally: f64) {
        let (mark, x) = (&self.replay.result.mark, SCORE_CARD.center().x);
        canvas.card(SCORE_CARD, palette::DUSK);
        let rank = if self.replay.result.outcome == Outcome::Stopped {
            "Stopped"
        } else {
            mark.rank.as_deref().unwrap_or("Cleared")
        };
        let at = vec2(x, 212.0);
        canvas.about(at, 1.0 + 0.04 * canvas.pulse() + 0.5 * (1.0 - tally as f32).powi(3), -3.0, |canvas| {
            canvas.heading(rank, Text::new(44.0).color(palette::GOLD).centered().within(420.0), at);
        });
        let score = grouped((mark.score as f64 * tally).round() as i64);
        canvas.heading(score, Text::new(44.0).color(Color::WHITE).centered().within(420.0), vec2(x, 300.0));
        let facts = [(-145.0, "Accuracy"), (0.0, "Best combo"), (145.0, "Clear")];
        let [accuracy, combo, class] = facts.map(|(shift, name)| {
            canvas.text(name, Text::new(16.0).color(palette::HAZE).centered(), vec2(x + shift, 362.0));
            vec2(x + shift, 388.0)
        });
        let value = Text::new(26.0).centered();
        canvas.text(percent(mark.accuracy.unwrap_or(1.0)), value, accuracy);
        canvas.text(self.score.max_combo, value, combo);
        canvas.text(self.score.combo_class(), value, class);
        if self.is_best && tally >= 1.0 {
            let at = vec2(SCORE_CARD.max.x - 84.0, SCORE_CARD.min.y - 4.0);
            canvas.about(at, 1.0 + 0.08 * canvas.pulse(), 6.0, |canvas| {
                canvas.card(Rect::new(at, Vec2::ZERO).grown(vec2(92.0, 20.0)), palette::CORAL);
                canvas.heading("New best!", Text::new(19.0).color(Color::WHITE).centered(), at);
            });
        }
    }

    fn draw_grades(&self, canvas: &mut Canvas, tally: f64) {
        canvas.card(GRADES_CARD, palette::NIGHT);
        let hits = GRADES.into_iter().zip(Grade::ALL.map(|grade| self.score.hits(grade)));
        for (((name, color), count), row) in
            hits.chain([(("Miss", palette::CORAL), self.score.misses)]).zip(0_u8..)
        {
            let at = GRADES_CARD.min + vec2(22.0, 36.0 + 48.0 * f32::from(row));
            let count = (f64::from(count) * tally).round();
            canvas.heading(name, Text::new(20.0).color(color), at);
            canvas.bar(
                area(at.x + 120.0, at.y - 5.0, 104.0, 10.0),
                count as f32 / self.score.judged().max(1) as f32,
                color,
            );
            canvas.text(count, Text::new(24.0).right().within(80.0), vec2(GRADES_CARD.max.x - 22.0, at.y));
        }
    }
}

impl Screen for Results {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match event {
            Event::Action(Action::Confirm) => {
                host.play_sound(Sound::Confirm);
                return match self.rows[self.list.index()] {
                    Row::Continue => self.go_on(host),
                    Row::Retry => Next::replace(Loading::booked(self.booking.clone())),
                    Row::Watch => {
                        let ticket =
                            Ticket::to_watch(self.booking.ticket.listed.clone(), self.replay.clone());
                        Next::push(Loading::booked(Booking { ticket, ..self.booking.clone() }))
                    }
                };
            }
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                return Next::Pop;
            }
            Event::Action(Action::More) => {
                if let Some(offset) = self.suggestion.take() {
                    host.profile.settings.offsets.input = offset;
                    host.play_sound(Sound::Confirm);
                    host.tell(format_args!("The input offset is now {offset:+} ms"));
                }
            }
            // The last notes' keys are also the ones that steer.
            _ if self.time < TALLY && matches!(event, Event::Action(_)) => {}
            _ => _ = self.list.steer(host, event),
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        self.time += canvas.elapsed;
        let tally = 1.0 - (1.0 - (self.time / TALLY).min(1.0)).powi(2);
        self.draw_header(canvas);
        self.draw_grades(canvas, tally);
        self.draw_score(canvas, tally);
        self.plot.draw(canvas, tally, self.suggestion);
        let mut list = self.list;
        list.draw(canvas, BUTTONS, |canvas, slot| canvas.button(slot, self.label(self.rows[slot.index])));
        self.list = list;
        let hints = [
            (Action::Confirm, "Choose"),
            (Action::Back, "Leave"),
            (Action::More, "Use the suggested offset"),
        ];
        canvas.hints(&hints[..hints.len() - usize::from(self.suggestion.is_none())]);
    }
}

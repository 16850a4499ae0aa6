//! Finding the offsets by tapping along: first to a sound with no picture, then to a picture with no sound.
//!
//! Each round measures one device's lag together with that of the keys, which no tapping can tell apart.
//! So the input offset stays, and the other two make up the rest.

use std::time::Instant;

use funkin_assets::File;
use funkin_audio::Stem;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::time::Millis;
use funkin_tools::audio::{Click, click_track};

use crate::button::{Button, Input};
use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::storage::settings::{OFFSETS, Offsets, within};
use crate::ui::{Action, Canvas, Event, Sound, Text, area, palette};

/// Long enough to tell a lag of 400 ms from a tap that is early.
const BEAT: Millis = Millis(600.0);
/// A tap up to this long before a beat belongs to it, and an earlier one to the beat before.
const EARLIEST: Millis = Millis(150.0);
const TAPS: usize = 16;
/// The first taps are spent finding the beat.
const WARM_UP: usize = 4;
/// Of the other taps, so many must lie this near their median.
const LEAST_STEADY_TAPS: usize = 10;
const MOST_SPREAD: Millis = Millis(50.0);
/// The clicks start again after so many.
const CLICKS: u32 = 200;
const FIELD: Rect = area(240.0, 230.0, 800.0, 300.0);

#[derive(Clone, Copy)]
enum Round {
    Listening,
    /// With the lag of the round before, in milliseconds.
    Watching(i32),
    Done(Offsets),
}

pub(super) struct Calibration {
    round: Round,
    /// When each tap of this round was.
    taps: Vec<Millis>,
}

/// A sound with a click on each beat.
fn clicks() -> File {
    const PITCH: f32 = 1000.0;
    click_track((0..CLICKS).map(|beat| Click { time: BEAT * f64::from(beat), pitch: PITCH }))
}

/// How long after its beat a time is.
fn lateness(time: Millis) -> Millis {
    Millis((time + EARLIEST).0.rem_euclid(BEAT.0)) - EARLIEST
}

/// The median lateness of the taps that count, in milliseconds. Nothing unless most of them lie near it,
/// each on a beat of its own, as they do not when the player has lost the beat or mashes keys.
fn lag(taps: &[Millis]) -> Option<i32> {
    let counted = &taps[WARM_UP..];
    let mut errors: Vec<_> = counted.iter().map(|&time| lateness(time)).collect();
    errors.sort_by(|a, b| a.0.total_cmp(&b.0));
    let median = errors[errors.len() / 2];
    let steady = counted.iter().filter(|&&time| (lateness(time) - median).abs() <= MOST_SPREAD);
    let mut beats: Vec<_> = steady.map(|&time| ((time - median) / BEAT).round() as i64).collect();
    beats.dedup();
    (beats.len() >= LEAST_STEADY_TAPS).then(|| median.0.round() as i32)
}

/// The buttons that answer the result do not tap, so that a tap too many answers nothing.
fn is_tap(button: Button) -> bool {
    let action = Action::of(button, false);
    !matches!(action, Some(Action::Confirm | Action::Back | Action::More))
}

impl Calibration {
    pub(super) fn new() -> Self {
        Self { round: Round::Listening, taps: Vec::with_capacity(TAPS) }
    }

    fn begin(&mut self, host: &mut Host, round: Round) {
        self.round = round;
        self.taps.clear();
        let stem = matches!(round, Round::Listening).then(|| Stem {
            file: clicks(),
            offset: Millis::ZERO,
            track: 0,
        });
        host.audio.load_song(stem.into_iter().collect());
        host.audio.restart_at_speed(-BEAT, 1.0);
        host.audio.start_song(Millis::ZERO);
        let volumes = host.profile.settings.volumes;
        host.audio.set_track_volume(0, volumes.music_gain().max(volumes.effects_gain()));
        host.audio.resume();
    }

    fn tap(&mut self, host: &mut Host, at: Instant) {
        if matches!(self.round, Round::Done(_)) {
            return;
        }
        self.taps.push(host.audio.run_time(at));
        if self.taps.len() < TAPS {
            return;
        }
        let Some(lag) = lag(&self.taps) else {
            host.tell("Those taps did not follow the beat, so this round starts over");
            return self.begin(host, self.round);
        };
        let input = host.profile.settings.offsets.input;
        let rest = |lag: i32| within(lag - input, &OFFSETS);
        let next = match self.round {
            Round::Watching(heard) => Round::Done(Offsets { audio: rest(heard), visual: rest(lag), input }),
            Round::Listening | Round::Done(_) => Round::Watching(lag),
        };
        self.begin(host, next);
    }

    fn draw_taps(&self, canvas: &mut Canvas) {
        for tap in 0..TAPS {
            let at = vec2(640.0 + (tap as f32 + 0.5 - TAPS as f32 / 2.0) * 40.0, 590.0);
            canvas.dot(at, 14.0, palette::INK);
            canvas.dot(at, 10.0, if tap < self.taps.len() { palette::LIME } else { palette::DUSK });
        }
        canvas.hints(&[(Action::More, "Start over"), (Action::Back, "Cancel")]);
        canvas.footnote(if canvas.is_on_pad { "Tap with the D-pad" } else { "Tap with Space or a note key" });
    }
}

fn draw_arrows(canvas: &mut Canvas, now: Millis) {
    const PIXELS_PER_BEAT: f32 = 330.0;
    let (receptor, phase) =
        (vec2(FIELD.min.x + 110.0, FIELD.center().y), (now / BEAT).rem_euclid(1.0) as f32);
    canvas.heading('←', Text::new(80.0).color(palette::HAZE).centered(), receptor);
    for beats in [1.0 - phase, 2.0 - phase] {
        let color = palette::faint(palette::LANES[0], (4.0 * (1.9 - beats)).clamp(0.0, 1.0));
        canvas.heading(
            '←',
            Text::new(80.0).color(color).centered(),
            receptor + Vec2::X * beats * PIXELS_PER_BEAT,
        );
    }
}

impl Screen for Calibration {
    fn enter(&mut self, host: &mut Host) {
        host.stop_music();
        self.begin(host, Round::Listening);
    }

    fn leave(&mut self, host: &mut Host) {
        host.audio.load_song(Vec::new());
    }

    fn button(&mut self, host: &mut Host, input: Input, at: Instant) -> bool {
        if is_tap(input.button) && input.down {
            self.tap(host, at);
        }
        is_tap(input.button)
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match (event, self.round) {
            (Event::Action(Action::Back), _) => return Next::Pop,
            (Event::Action(Action::Confirm), Round::Done(offsets)) => {
                host.profile.settings.offsets = offsets;
                host.play_sound(Sound::Confirm);
                return Next::Pop;
            }
            (Event::Action(Action::More), _) => self.begin(host, Round::Listening),
            (Event::Pick(_), _) => self.tap(host, Instant::now()),
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if matches!(self.round, Round::Listening) && host.audio.now() > BEAT * f64::from(CLICKS) {
            self.begin(host, Round::Listening);
        }
        Next::Stay
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        let (middle, advice) = (FIELD.center(), Text::new(26.0).centered());
        canvas.page("Calibrate");
        canvas.card(FIELD, palette::NIGHT);
        canvas.on_click(FIELD, Event::Pick(0));
        match self.round {
            Round::Listening => {
                canvas.text("1 of 2: close your eyes, and tap on each click", advice, vec2(middle.x, 170.0));
                canvas.heading("Listen", Text::new(70.0).color(palette::SKY).centered(), middle);
                self.draw_taps(canvas);
            }
            Round::Watching(_) => {
                canvas.text("2 of 2: tap as each arrow lands", advice, vec2(middle.x, 170.0));
                draw_arrows(canvas, host.audio.now());
                self.draw_taps(canvas);
            }
            Round::Done(Offsets { audio, visual, .. }) => {
                canvas.text("These offsets fit your tapping", advice, vec2(middle.x, 170.0));
                for (name, offset, shift) in
                    [("Audio offset", audio, -190.0), ("Visual offset", visual, 190.0)]
                {
                    canvas.text(name, advice.color(palette::HAZE), middle + vec2(shift, -50.0));
                    canvas.heading(
                        format_args!("{offset:+} ms"),
                        Text::new(44.0).color(palette::GOLD).centered(),
                        middle + vec2(shift, 26.0),
                    );
                }
                canvas.hints(&[
                    (Action::Confirm, "Use them"),
                    (Action::More, "Try again"),
                    (Action::Back, "Cancel"),
                ]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::button::{KeyCode, Pad};

    #[test]
    fn a_long_lag_is_not_taken_for_an_early_tap() {
        assert_eq!([1580.0, 1180.0, 1230.0].map(|time| lateness(Millis(time)).0), [380.0, -20.0, 30.0]);
    }

    fn on_beats(errors: &[f64]) -> Vec<Millis> {
        errors.iter().enumerate().map(|(beat, error)| BEAT * beat as f64 + Millis(*error)).collect()
    }

    #[test]
    fn the_first_taps_and_a_stumble_do_not_count() {
        let errors = [[-140.0; WARM_UP].as_slice(), &[62.0; 10], &[400.0, -100.0]].concat();
        assert_eq!(lag(&on_beats(&errors)), Some(62));
    }

    #[test]
    fn taps_that_follow_no_beat_give_no_offset() {
        let mut random = funkin_core::Random::new(1);
        for _ in 0..200 {
            let errors = [(); TAPS].map(|()| f64::from(random.between(0.0..=600.0)));
            assert_eq!(lag(&on_beats(&errors)), None, "{errors:?}");
        }
        for period in [5.0, 100.0, 300.0] {
            assert_eq!(lag(&(0..TAPS).map(|tap| Millis(period) * tap as f64).collect::<Vec<_>>()), None);
        }
    }

    #[test]
    fn no_button_both_taps_and_answers() {
        let taps = [KeyCode::Space, KeyCode::ArrowLeft, KeyCode::Enter, KeyCode::Tab]
            .map(|key| is_tap(Button::Key(key)));
        assert_eq!(taps, [true, true, false, false]);
        assert_eq!([Pad::Down, Pad::South].map(|pad| is_tap(Button::Pad(pad))), [true, false]);
    }

    #[test]
    fn the_clicks_last_their_beats() {
        let length = funkin_assets::sound::length(&clicks()).unwrap();
        assert_eq!((length / BEAT).ceil(), f64::from(CLICKS));
    }
}

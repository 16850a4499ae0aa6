//! Finding the offsets by tapping along: first to a sound with no picture, then to a picture with no sound.
//!
//! Each round measures one device's lag together with that of the keys, which no tapping can tell apart.
//! So the input offset stays, and the other two make up the rest.

use std::time::Instant;

use funkin_assets::File;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::time::Millis;

use crate::platform::audio::Stem;
use crate::platform::input::{Button, Input, KeyCode, Pad};
use crate::screens::jukebox::Sound;
use crate::screens::ui::{Text, area, palette};
use crate::screens::{Action, Canvas, Event, Host, Next, Screen};
use crate::storage::settings::{OFFSETS, Offsets, within};

/// Long enough to tell a lag of 400 ms from a tap that is early.
const BEAT: Millis = Millis(600.0);
/// A tap up to this long before a beat belongs to it, and an earlier one to the beat before.
const EARLIEST: Millis = Millis(150.0);
const TAPS: usize = 16;
/// The first taps are spent finding the beat.
const WARM_UP: usize = 4;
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
    /// How late each tap of this round was.
    errors: Vec<Millis>,
}

/// A WAV file with a click on each beat.
fn click_track() -> File {
    const RATE: u32 = 8000;
    const PITCH: f32 = 1000.0;
    const DECAY: f32 = 150.0;
    let sample = |index: u32| {
        let time = index as f32 / RATE as f32;
        (((std::f32::consts::TAU * PITCH * time).sin() * (-DECAY * time).exp() * 28_000.0) as i16)
            .to_le_bytes()
    };
    let beat: Vec<u8> = (0..(BEAT.seconds() * f64::from(RATE)) as u32).flat_map(sample).collect();
    let length = beat.len() as u32 * CLICKS;
    // The chunk's size; PCM in one channel; frames and bytes a second; two bytes to a frame, of sixteen bits.
    let format = [16, 0x1_0001, RATE, 2 * RATE, 0x10_0002].map(u32::to_le_bytes);
    let sizes = [length + 36, length].map(u32::to_le_bytes);
    let parts: [&[u8]; 7] = [
        b"RIFF",
        &sizes[0],
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &sizes[1],
        &beat.repeat(CLICKS as usize),
    ];
    File::in_memory("clicks.wav", parts.concat())
}

/// How long after its beat a time is.
fn lateness(time: Millis) -> Millis {
    Millis((time + EARLIEST).0.rem_euclid(BEAT.0)) - EARLIEST
}

/// The median of the taps that count, in milliseconds.
fn lag(errors: &mut [Millis]) -> i32 {
    let counted = &mut errors[WARM_UP..];
    counted.sort_by(|a, b| a.0.total_cmp(&b.0));
    counted[counted.len() / 2].0.round() as i32
}

impl Calibration {
    pub(super) fn new() -> Self {
        Self { round: Round::Listening, errors: Vec::with_capacity(TAPS) }
    }

    fn begin(&mut self, host: &mut Host, round: Round) {
        self.round = round;
        self.errors.clear();
        let clicks = matches!(round, Round::Listening).then(|| Stem {
            file: click_track(),
            offset: Millis::ZERO,
            track: 0,
        });
        host.audio.load_song(clicks.into_iter().collect());
        host.audio.restart_at_speed(-BEAT, 1.0);
        host.audio.start_song(Millis::ZERO);
        let volumes = host.profile.settings.volumes;
        host.audio.set_track_volume(0, volumes.music_gain().max(volumes.effects_gain()));
        host.audio.resume();
    }

    fn draw_taps(&self, canvas: &mut Canvas) {
        for tap in 0..TAPS {
            let at = vec2(640.0 + (tap as f32 + 0.5 - TAPS as f32 / 2.0) * 40.0, 590.0);
            canvas.dot(at, 14.0, palette::INK);
            canvas.dot(at, 10.0, if tap < self.errors.len() { palette::LIME } else { palette::DUSK });
        }
        canvas.hints(&[(Action::Confirm, "Tap, or use any other button"), (Action::Back, "Cancel")]);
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
        if matches!(self.round, Round::Done(_))
            || matches!(input.button, Button::Key(KeyCode::Escape) | Button::Pad(Pad::East))
        {
            return false;
        }
        if input.down {
            self.tap(host, at);
        }
        true
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match (event, self.round) {
            (Event::Action(Action::Back), _) => return Next::Pop,
            // A tap too many must not answer a question that was not yet seen.
            (_, Round::Done(_)) if host.audio.now() < BEAT => {}
            (Event::Action(Action::Confirm), Round::Done(offsets)) => {
                host.profile.settings.offsets = offsets;
                host.play_sound(Sound::Confirm);
                return Next::Pop;
            }
            (Event::Action(Action::More), Round::Done(_)) => self.begin(host, Round::Listening),
            (Event::Action(Action::Confirm), _) => self.tap(host, Instant::now()),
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
        canvas.on_click(FIELD, Event::Action(Action::Confirm));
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

impl Calibration {
    fn tap(&mut self, host: &mut Host, at: Instant) {
        self.errors.push(lateness(host.audio.run_time(at)));
        if self.errors.len() == TAPS {
            let (lag, input) = (lag(&mut self.errors), host.profile.settings.offsets.input);
            let rest = |lag: i32| within(lag - input, &OFFSETS);
            let next = match self.round {
                Round::Watching(heard) => {
                    Round::Done(Offsets { audio: rest(heard), visual: rest(lag), input })
                }
                _ => Round::Watching(lag),
            };
            self.begin(host, next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_lag_is_not_taken_for_an_early_tap() {
        assert_eq!([1580.0, 1180.0, 1230.0].map(|time| lateness(Millis(time)).0), [380.0, -20.0, 30.0]);
    }

    #[test]
    fn the_first_taps_and_a_stumble_do_not_count() {
        let mut errors = [[-140.0; WARM_UP].as_slice(), &[62.0; 10], &[400.0, -100.0]]
            .concat()
            .into_iter()
            .map(Millis)
            .collect::<Vec<_>>();
        assert_eq!(lag(&mut errors), 62);
    }

    #[test]
    fn the_clicks_last_their_beats() {
        assert_eq!(funkin_assets::sound::length(&click_track()).unwrap(), Millis::from_seconds(120.0));
    }
}

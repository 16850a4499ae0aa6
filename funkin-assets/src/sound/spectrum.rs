//! How loud a sound is in each of seven bands, for visualisers.

use std::f32::consts::PI;
use std::sync::Arc;

use funkin_core::time::{Millis, TICK};
use symphonia::core::dsp::complex::Complex;
use symphonia::core::dsp::fft::Fft;

use super::{Decoder, Frame};
use crate::File;

const BANDS: usize = 7;

/// The bands divide this range evenly by pitch. It is an octave below what funkVis, the engines'
/// analyser, names, as that counts its bins for half the window.
const LOWEST_HERTZ: f32 = 25.0;
const HIGHEST_HERTZ: f32 = 11_000.0;
/// The window lasts at least this part of a second, which makes funkVis's 4,096 samples at the usual rates.
const WINDOWS_PER_SECOND: u32 = 12;
const SHORTEST_WINDOW: usize = 64;
/// symphonia panics at its own `MAX_SIZE`, which does not fit the `u16` that it counts in.
const LONGEST_WINDOW: usize = Fft::MAX_SIZE / 2;

/// Half an hour, which takes 3 MB.
const MOST_TICKS_AHEAD: u64 = 108_000;

type Decibels = [f32; BANDS];

/// A spectrum analyser whose levels depend on nothing but the file and the time, to the nearest tick.
///
/// Unless the sound has been [analysed ahead](crate::ReadAhead), it decodes as time moves forward, and holds
/// one window of samples. Going back then opens the file again.
pub struct Spectrum {
    file: File,
    state: State,
}

/// The bands in each tick of a whole sound.
#[derive(Clone)]
struct Whole(Arc<[Decibels]>);

enum State {
    Unopened,
    Open(Box<Analyser>),
    Undecodable,
    Analysed(Whole),
}

impl Spectrum {
    /// The decibels at which funkVis shows a band empty and full, unless it is told otherwise.
    pub const USUAL_RANGE: [f32; 2] = [-70.0, -20.0];

    /// An analyser of this sound. Nothing is read yet.
    pub fn new(file: File) -> Self {
        Self { file, state: State::Unopened }
    }

    /// The level of each band from bass to treble at a time in the sound: where its loudest frequency
    /// lies in a `range` of decibels, from 0 to 1.
    ///
    /// All are 0 outside the sound, and for a file that cannot be decoded.
    pub fn levels(&mut self, at: Millis, [empty, full]: [f32; 2]) -> [f32; BANDS] {
        let bands = if at >= Millis::ZERO { self.decibels((at / TICK).round() as u64) } else { None };
        let level = |decibels: f32| ((decibels - empty) / (full - empty).max(1.0)).clamp(0.0, 1.0);
        bands.map_or([0.0; BANDS], |bands| bands.map(level))
    }

    fn decibels(&mut self, tick: u64) -> Option<Decibels> {
        if !matches!(self.state, State::Analysed(_))
            && let Some(whole) = self.file.recall()
        {
            self.state = State::Analysed(whole);
        }
        let must_open = match &self.state {
            State::Unopened => true,
            State::Open(analyser) => analyser.frame_at(tick) < analyser.centre,
            State::Undecodable | State::Analysed(_) => false,
        };
        if must_open {
            self.file.note_wait();
            self.state = Decoder::open(&self.file)
                .map_or(State::Undecodable, |decoder| State::Open(Box::new(Analyser::new(decoder))));
        }
        match &mut self.state {
            State::Open(analyser) => analyser.decibels(tick),
            State::Analysed(Whole(ticks)) => ticks.get(usize::try_from(tick).ok()?).copied(),
            State::Unopened | State::Undecodable => None,
        }
    }

    /// Keeps the bands of a whole sound in this thread's memo.
    pub(crate) fn analyse_ahead(file: &File, is_wanted: &dyn Fn() -> bool) {
        let Ok(decoder) = Decoder::open(file) else { return };
        let (mut analyser, mut ticks) = (Analyser::new(decoder), Vec::new());
        for tick in (0..MOST_TICKS_AHEAD).take_while(|_| is_wanted()) {
            let Some(bands) = analyser.decibels(tick) else { return file.keep(0, || Whole(ticks.into())) };
            ticks.push(bands);
        }
    }
}

struct Analyser {
    decoder: Decoder,
    /// The frames around `centre`.
    window: Vec<Frame>,
    centre: u64,
    /// How many frames at the window's end lie past the sound's end.
    past_end: usize,
    taper: Vec<f32>,
    fft: Fft,
    bins: Vec<Complex>,
}

impl Analyser {
    fn new(mut decoder: Decoder) -> Self {
        let size = (decoder.rate() / WINDOWS_PER_SECOND).next_power_of_two() as usize;
        let size = size.clamp(SHORTEST_WINDOW, LONGEST_WINDOW);
        let mut window = vec![[0.0; 2]; size];
        let past_end = size / 2 - decoder.read(&mut window[size / 2..]);
        Self {
            decoder,
            window,
            centre: 0,
            past_end,
            taper: (0..size).map(|index| blackman(index as f32 / size as f32)).collect(),
            fft: Fft::new(size),
            bins: vec![Complex::default(); size],
        }
    }

    fn frame_at(&self, tick: u64) -> u64 {
        ((TICK * tick as f64).seconds() * f64::from(self.decoder.rate())) as u64
    }

    fn move_to(&mut self, centre: u64) {
        let (size, distance) = (self.window.len(), centre - self.centre);
        let fresh = distance.min(size as u64) as usize;
        self.decoder.skip(distance - fresh as u64);
        self.window.copy_within(fresh.., 0);
        let tail = &mut self.window[size - fresh..];
        let read = self.decoder.read(tail);
        tail[read..].fill([0.0; 2]);
        self.past_end = if read > 0 { fresh - read } else { (self.past_end + fresh).min(size) };
        self.centre = centre;
    }

    /// Moves on to a tick. Returns `None` past the sound's end.
    fn decibels(&mut self, tick: u64) -> Option<Decibels> {
        self.move_to(self.frame_at(tick));
        let size = self.window.len();
        if self.past_end >= size / 2 {
            return None;
        }
        for ((bin, [left, right]), taper) in self.bins.iter_mut().zip(&self.window).zip(&self.taper) {
            *bin = Complex::new((left + right) / 2.0 * taper, 0.0);
        }
        self.fft.fft_inplace(&mut self.bins);
        let first_bin = |band: usize| {
            let hertz = LOWEST_HERTZ * (HIGHEST_HERTZ / LOWEST_HERTZ).powf(band as f32 / BANDS as f32);
            ((hertz * size as f32 / self.decoder.rate() as f32).round() as usize).min(size / 2)
        };

        Some(std::array::from_fn(|band| {
            let bins = &self.bins[first_bin(band)..first_bin(band + 1)];
            let power = bins.iter().map(|bin| bin.re * bin.re + bin.im * bin.im).fold(0.0, f32::max);
            20.0 * (power.sqrt() / size as f32).log10()
        }))
    }
}

/// The Blackman window, from 0 to 1.
fn blackman(place: f32) -> f32 {
    0.42 - 0.5 * (2.0 * PI * place).cos() + 0.08 * (4.0 * PI * place).cos()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::testing::wav;

    const RANGE: [f32; 2] = Spectrum::USUAL_RANGE;

    fn tone(hertz: f32, decibels: f32) -> File {
        let amplitude = 10f32.powf(decibels / 20.0);
        let sample = |index| amplitude * (2.0 * PI * hertz * index as f32 / 44_100.0).sin();
        wav(44_100, 1, &(0..22_050).map(sample).collect::<Vec<_>>())
    }

    #[test]
    fn a_tone_raises_its_own_band_by_its_loudness() {
        // A sine's bin has half its amplitude, times the window's mean of 0.42: 13.56 decibels less.
        for (band, bin) in [3.0, 9.0, 20.0, 50.0, 120.0, 280.0, 700.0].into_iter().enumerate() {
            let hertz = bin * 44_100.0 / 4096.0;
            let levels = Spectrum::new(tone(hertz, -45.0 + 13.56)).levels(Millis(250.0), RANGE);
            for (index, level) in levels.into_iter().enumerate() {
                let expected = if index == band { 0.5 } else { 0.0 };
                assert!((level - expected).abs() < 0.02, "{hertz} Hz: {levels:?}");
            }
        }
    }

    #[test]
    fn there_is_silence_outside_the_sound() {
        let mut spectrum = Spectrum::new(tone(700.0, -1.0));
        for at in [-1.0, 500.0, 501.0, 1e300, f64::INFINITY, f64::NAN] {
            assert_eq!(spectrum.levels(Millis(at), RANGE), [0.0; BANDS], "{at}");
        }
        assert_eq!(Spectrum::new(File::in_memory("a.ogg", b"no")).levels(Millis(1.0), RANGE), [0.0; BANDS]);
    }

    #[test]
    fn the_highest_sample_rate_has_a_spectrum() {
        let silence = wav(999_999, 1, &[0.0; 2000]);
        assert_eq!(Spectrum::new(silence).levels(Millis(1.0), RANGE), [0.0; BANDS]);
    }

    #[test]
    fn levels_do_not_depend_on_earlier_calls() {
        let file = File::in_memory("sweep.ogg", include_bytes!("fixtures/sweep.ogg"));
        let mut used = Spectrum::new(file.clone());
        for at in
            [0.0, 16.7, 33.3, 33.3, 4000.0, 4010.0, 900.0, 13_595.0, 13_604.0, 13_610.0, 13_595.0].map(Millis)
        {
            assert_eq!(used.levels(at, RANGE), Spectrum::new(file.clone()).levels(at, RANGE), "{at:?}");
        }
    }
}

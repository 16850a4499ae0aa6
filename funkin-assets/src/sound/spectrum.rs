//! How loud a sound is in each of seven bands, for visualisers.

use std::f32::consts::PI;

use funkin_core::time::Millis;
use symphonia::core::dsp::complex::Complex;
use symphonia::core::dsp::fft::Fft;

use super::{Decoder, Frame};
use crate::File;

const BANDS: usize = 7;

/// The bands divide this range of frequencies evenly by pitch.
const LOWEST_HERTZ: f32 = 40.0;
const HIGHEST_HERTZ: f32 = 12_000.0;

/// The loudness that fills each band, in decibels from a full-scale sine. Music is weaker in the treble.
const CEILINGS: [f32; BANDS] = [-7.0, -9.0, -13.0, -15.0, -16.0, -17.0, -20.0];

/// A band is empty this many decibels below its ceiling.
const RANGE: f32 = 28.0;

/// The window lasts at least this part of a second, which tells the lowest bands apart.
const WINDOWS_PER_SECOND: u32 = 24;

/// The mean of the squared Hann window.
const WINDOW_POWER: f32 = 3.0 / 8.0;

/// A spectrum analyser whose levels depend on nothing but the file and the time.
///
/// It decodes as time moves forward, and holds one window of samples. Going back opens the file again.
pub struct Spectrum {
    file: File,
    state: State,
}

enum State {
    Unopened,
    Open(Box<Analyser>),
    Undecodable,
}

impl Spectrum {
    /// An analyser of this sound. Nothing is read yet.
    pub fn new(file: File) -> Self {
        Self { file, state: State::Unopened }
    }

    /// The level of each band from bass to treble, from 0 to 1, at a time in the sound.
    ///
    /// All are 0 outside the sound, and for a file that cannot be decoded.
    pub fn levels(&mut self, at: Millis) -> [f32; BANDS] {
        if at.0.is_nan() || at < Millis::ZERO {
            return [0.0; BANDS];
        }
        let must_open = match &self.state {
            State::Unopened => true,
            State::Open(analyser) => analyser.frame_at(at) < analyser.centre,
            State::Undecodable => false,
        };
        if must_open {
            self.state = Decoder::open(&self.file)
                .map_or(State::Undecodable, |decoder| State::Open(Box::new(Analyser::new(decoder))));
        }
        let State::Open(analyser) = &mut self.state else { return [0.0; BANDS] };
        analyser.move_to(analyser.frame_at(at));
        analyser.levels()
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
        let size = (decoder.rate() / WINDOWS_PER_SECOND).next_power_of_two().max(64) as usize;
        let mut window = vec![[0.0; 2]; size];
        let past_end = size / 2 - decoder.read(&mut window[size / 2..]);
        Self {
            decoder,
            window,
            centre: 0,
            past_end,
            taper: (0..size).map(|index| (PI * index as f32 / size as f32).sin().powi(2)).collect(),
            fft: Fft::new(size),
            bins: vec![Complex::default(); size],
        }
    }

    fn frame_at(&self, time: Millis) -> u64 {
        (time.seconds() * f64::from(self.decoder.rate())) as u64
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

    fn levels(&mut self) -> [f32; BANDS] {
        let size = self.window.len();
        if self.past_end >= size / 2 {
            return [0.0; BANDS];
        }
        for ((bin, [left, right]), taper) in self.bins.iter_mut().zip(&self.window).zip(&self.taper) {
            *bin = Complex::new((left + right) / 2.0 * taper, 0.0);
        }
        self.fft.fft_inplace(&mut self.bins);
        let first_bin = |band: usize| {
            let hertz = LOWEST_HERTZ * (HIGHEST_HERTZ / LOWEST_HERTZ).powf(band as f32 / BANDS as f32);
            ((hertz * size as f32 / self.decoder.rate() as f32).round() as usize).min(size / 2)
        };
        let full_scale = (size as f32 / 2.0).powi(2) * WINDOW_POWER;
        std::array::from_fn(|band| {
            let bins = &self.bins[first_bin(band)..first_bin(band + 1)];
            let power: f32 = bins.iter().map(|bin| bin.re * bin.re + bin.im * bin.im).sum();
            let decibels = 10.0 * (power / full_scale).log10();
            (1.0 + (decibels - CEILINGS[band]) / RANGE).clamp(0.0, 1.0)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::testing::wav;

    fn tone(hertz: f32, decibels: f32) -> File {
        let amplitude = 10f32.powf(decibels / 20.0);
        let sample = |index| amplitude * (2.0 * PI * hertz * index as f32 / 44_100.0).sin();
        wav(44_100, 1, &(0..22_050).map(sample).collect::<Vec<_>>())
    }

    #[test]
    fn a_tone_raises_its_own_band_by_its_loudness() {
        for (band, hertz) in [55.0, 140.0, 300.0, 700.0, 1500.0, 3500.0, 8000.0].into_iter().enumerate() {
            let levels = Spectrum::new(tone(hertz, CEILINGS[band] - RANGE / 2.0)).levels(Millis(250.0));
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
            assert_eq!(spectrum.levels(Millis(at)), [0.0; BANDS], "{at}");
        }
        assert_eq!(Spectrum::new(File::in_memory("a.ogg", b"no")).levels(Millis(1.0)), [0.0; BANDS]);
    }

    #[test]
    fn levels_do_not_depend_on_earlier_calls() {
        let file = File::in_memory("sweep.ogg", include_bytes!("fixtures/sweep.ogg"));
        let mut used = Spectrum::new(file.clone());
        for at in
            [0.0, 16.7, 33.3, 33.3, 4000.0, 4010.0, 900.0, 13_595.0, 13_604.0, 13_610.0, 13_595.0].map(Millis)
        {
            assert_eq!(used.levels(at), Spectrum::new(file.clone()).levels(at), "{at:?}");
        }
    }
}

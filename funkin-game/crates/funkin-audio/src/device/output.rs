//! One open output of the system's.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use funkin_assets::sound::Frame;
use funkin_core::time::Millis;
use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::converter::Converter;
use super::{DeviceName, Stream};
use crate::clock::Request;
use crate::mixer::{Mixer, SharedMixer};
use crate::rate::Rate;

/// ALSA retries at once after an error, and would take a whole core once its server is gone.
const REST_AFTER_ERROR: Duration = Duration::from_millis(1);

/// A new output has this long to begin asking for sound.
const LONGEST_START: Duration = Duration::from_secs(3);

/// After each of these numbers of gaps in the sound, the buffer is doubled.
const GAPS_TO_DOUBLE: [u32; 2] = [2, 6];

/// About 11 ms at any rate, as more makes a key's sound feel late. A busy machine runs dry on that, and
/// is given more.
fn buffer_frames(rate: Rate, gaps: u32) -> u32 {
    (rate.0 / 94).next_power_of_two() << doublings(gaps)
}

/// cpal sets aside two periods, and ALSA's way to PulseAudio cuts them in three. Such a period does not fit a
/// server's blocks, so its requests keep no even pace, and it runs dry sooner. Gives what to ask for instead.
fn frames_for_thirds(wanted: u32, granted: u32) -> Option<u32> {
    (granted.abs_diff(wanted * 2 / 3) <= 1).then_some(wanted * 3 / 2)
}

fn doublings(gaps: u32) -> usize {
    GAPS_TO_DOUBLE.partition_point(|&least| least <= gaps)
}

#[derive(Debug, thiserror::Error)]
pub(super) enum OpenError {
    #[error("there is none")]
    Absent,
    #[error("it wants samples as {0}")]
    Format(SampleFormat),
    #[error(transparent)]
    Driver(#[from] cpal::Error),
}

/// Without a card, ALSA prints a page of complaints to the terminal. This holds for the calling thread.
pub(super) fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

pub(super) fn names() -> Vec<DeviceName> {
    let name = |device: cpal::Device| {
        Some(DeviceName {
            id: device.id().ok()?.to_string(),
            name: device.description().ok()?.name().to_owned(),
        })
    };
    cpal::default_host().output_devices().into_iter().flatten().filter_map(name).collect()
}

pub(super) struct Output {
    stream: Option<cpal::Stream>,
    opened: Instant,
    /// The mixer's count as its buffer was chosen.
    gaps: u32,
    link: Link,
}

/// What a stream's callbacks reach.
#[derive(Clone)]
struct Link {
    mixer: SharedMixer,
    /// The system has said that the device is gone, or is no longer the default.
    is_invalid: Arc<AtomicBool>,
}

impl Output {
    /// Opens the output with an id, or the default one. The first to be opened makes the `mixer`.
    pub(super) fn open(id: Option<&str>, mixer: &OnceLock<SharedMixer>) -> Result<Self, OpenError> {
        let host = cpal::default_host();
        let device = match id {
            Some(id) => id.parse().ok().and_then(|id| host.device_by_id(&id)),
            None => host.default_output_device(),
        };
        let device = device.ok_or(OpenError::Absent)?;
        let preferred = device.default_output_config()?;
        let build = match preferred.sample_format() {
            SampleFormat::F32 => Link::build::<f32>,
            SampleFormat::F64 => Link::build::<f64>,
            SampleFormat::I16 => Link::build::<i16>,
            SampleFormat::I24 => Link::build::<cpal::I24>,
            SampleFormat::I32 => Link::build::<i32>,
            SampleFormat::U8 => Link::build::<u8>,
            SampleFormat::U16 => Link::build::<u16>,
            other => return Err(OpenError::Format(other)),
        };
        let own_rate = Rate(preferred.sample_rate());
        let mixer = mixer.get_or_init(|| SharedMixer::new(Mixer::new(own_rate, Instant::now())));
        let link = Link { mixer: mixer.clone(), is_invalid: Arc::default() };
        let gaps = mixer.lock().gaps();
        let at = |rate: Rate| {
            let with = |buffer_size| StreamConfig { buffer_size, sample_rate: rate.0, ..preferred.config() };
            let fixed = |frames| build(&link, &device, with(BufferSize::Fixed(frames)));
            let wanted = buffer_frames(rate, gaps);
            let whole_periods = |stream: cpal::Stream| {
                let Some(frames) = frames_for_thirds(wanted, stream.buffer_size().unwrap_or(wanted)) else {
                    return Ok(stream);
                };
                drop(stream);
                fixed(frames)
            };
            fixed(wanted)
                .and_then(whole_periods)
                .or_else(|_| build(&link, &device, with(BufferSize::Default)))
        };
        let mixers_rate = mixer.lock().rate();
        let stream = at(mixers_rate).or_else(|_| at(own_rate))?;
        stream.play()?;
        Ok(Self { stream: Some(stream), opened: Instant::now(), gaps, link })
    }
}

impl Stream for Output {
    fn has_failed(&self) -> bool {
        self.link.is_invalid.load(Ordering::Relaxed)
            || doublings(self.link.mixer.lock().gaps()) > doublings(self.gaps)
            || self.opened.elapsed() > LONGEST_START && !self.link.mixer.lock().has_device(Instant::now())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // A last request would otherwise stop the clock again.
        self.stream = None;
        self.link.mixer.lock().leave_device(Instant::now());
    }
}

impl Link {
    fn build<T: SizedSample + FromSample<f32>>(
        &self,
        device: &cpal::Device,
        config: StreamConfig,
    ) -> Result<cpal::Stream, cpal::Error> {
        let (channels, rate) = (usize::from(config.channels.max(1)), Rate(config.sample_rate));
        let mut frames = Vec::with_capacity(buffer_frames(rate, u32::MAX) as usize);
        let mixer = self.mixer.clone();
        let mut converter = Converter::new(mixer.lock().rate(), rate);
        let fill = move |samples: &mut [T], info: &cpal::OutputCallbackInfo| {
            let stamp = info.timestamp();
            let latency = stamp.playback.saturating_duration_since(stamp.callback);
            let request =
                Request { at: Instant::now(), latency: Millis::from_seconds(latency.as_secs_f64()) };
            frames.resize(samples.len() / channels, [0.0; 2]);
            converter.convert(&mut frames, |frames| mixer.lock().render(request, frames));
            for (speakers, &frame) in samples.chunks_exact_mut(channels).zip(&frames) {
                spread(frame, speakers);
            }
        };
        let link = self.clone();
        let on_error = move |error: cpal::Error| match error.kind() {
            ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => {
                link.mixer.lock().lose_device(Instant::now());
                link.is_invalid.store(true, Ordering::Relaxed);
            }
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            _ => thread::sleep(REST_AFTER_ERROR),
        };
        device.build_output_stream(config, fill, on_error, None)
    }
}

fn spread<T: SizedSample + FromSample<f32>>([left, right]: Frame, speakers: &mut [T]) {
    match speakers {
        [first, second, others @ ..] => {
            *first = T::from_sample(left);
            *second = T::from_sample(right);
            others.fill(T::EQUILIBRIUM);
        }
        mono => mono.fill(T::from_sample((left + right) / 2.0)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buffer_lasts_as_long_at_any_rate() {
        let rates = [22_050, 44_100, 48_000, 88_200, 96_000, 192_000];
        assert_eq!(rates.map(|rate| buffer_frames(Rate(rate), 0)), [256, 512, 512, 1024, 1024, 2048]);
    }

    #[test]
    fn only_a_driver_that_cuts_its_buffer_in_three_is_asked_for_more() {
        let asked = [341, 480, 512, 1024].map(|granted| frames_for_thirds(512, granted));
        assert_eq!(asked, [Some(768), None, None, None]);
        assert_eq!(frames_for_thirds(1024, 683), Some(1536));
    }

    #[test]
    fn gaps_double_the_buffer_twice_at_most() {
        assert_eq!(
            [1, 2, 5, 6, 1000].map(|gaps| buffer_frames(Rate(48_000), gaps)),
            [512, 1024, 1024, 2048, 2048]
        );
    }
}

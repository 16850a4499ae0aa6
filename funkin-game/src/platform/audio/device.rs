//! The sound card.
//!
//! A thread of its own opens, holds and closes it, so that a sound server that hangs cannot hang the game.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use funkin_assets::sound::Frame;
use funkin_core::time::Millis;
use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::clock::Request;
use super::mixer::{Mixer, SharedMixer};
use super::rate::Rate;

/// About 11 ms. Half of this runs dry on a busy machine, and twice this makes a key's sound feel late.
const BUFFER_FRAMES: u32 = 512;

const LONGEST_OPENING: Duration = Duration::from_secs(3);

/// ALSA retries at once after an error, and would take a whole core once its server is gone.
const REST_AFTER_ERROR: Duration = Duration::from_millis(1);

/// A device that recovers from a stall may report hundreds of errors before it plays again.
const MOST_ERRORS_IN_SILENCE: u32 = 3000;

#[derive(Debug, thiserror::Error)]
pub(super) enum OpenError {
    #[error("there is none")]
    Absent,
    #[error("it does not answer")]
    Unresponsive,
    #[error("it wants samples as {0}")]
    Format(SampleFormat),
    #[error(transparent)]
    Driver(#[from] cpal::Error),
    #[error(transparent)]
    Thread(#[from] std::io::Error),
}

/// The default output, which pulls from its mixer until this is dropped.
pub(super) struct Device {
    close: SyncSender<()>,
}

impl Device {
    pub(super) fn open() -> Result<(Self, SharedMixer), OpenError> {
        let (answer, opened) = sync_channel(1);
        let (close, closing) = sync_channel(1);
        let device = Self { close: close.clone() };
        thread::Builder::new().name("sound device".into()).spawn(move || {
            silence_alsa();
            match start(close) {
                Ok((_stream, mixer)) => {
                    let _ = answer.send(Ok(mixer));
                    let _ = closing.recv();
                }
                Err(error) => drop(answer.send(Err(error))),
            }
        })?;
        let mixer = opened.recv_timeout(LONGEST_OPENING).map_err(|_| OpenError::Unresponsive)??;
        Ok((device, mixer))
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        let _ = self.close.try_send(());
    }
}

/// Without a card, ALSA prints a page of complaints to the terminal. This holds for the calling thread.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

fn start(close: SyncSender<()>) -> Result<(cpal::Stream, SharedMixer), OpenError> {
    let device = cpal::default_host().default_output_device().ok_or(OpenError::Absent)?;
    let preferred = device.default_output_config()?;
    let build = match preferred.sample_format() {
        SampleFormat::F32 => Output::build::<f32>,
        SampleFormat::F64 => Output::build::<f64>,
        SampleFormat::I16 => Output::build::<i16>,
        SampleFormat::I24 => Output::build::<cpal::I24>,
        SampleFormat::I32 => Output::build::<i32>,
        SampleFormat::U8 => Output::build::<u8>,
        SampleFormat::U16 => Output::build::<u16>,
        other => return Err(OpenError::Format(other)),
    };
    let mixer = SharedMixer::new(Mixer::new(Rate(preferred.sample_rate()), Instant::now()));
    let output = Output { device, mixer, close };
    let with = |buffer_size| StreamConfig { buffer_size, ..preferred.config() };
    let stream = build(&output, with(BufferSize::Fixed(BUFFER_FRAMES)))
        .or_else(|_| build(&output, with(BufferSize::Default)))?;
    stream.play()?;
    Ok((stream, output.mixer))
}

struct Output {
    device: cpal::Device,
    mixer: SharedMixer,
    close: SyncSender<()>,
}

impl Output {
    fn build<T: SizedSample + FromSample<f32>>(
        &self,
        config: StreamConfig,
    ) -> Result<cpal::Stream, cpal::Error> {
        let channels = usize::from(config.channels.max(1));
        let mut frames = Vec::with_capacity(BUFFER_FRAMES as usize);
        let mixer = self.mixer.clone();
        let fill = move |samples: &mut [T], info: &cpal::OutputCallbackInfo| {
            let stamp = info.timestamp();
            let latency = stamp.playback.saturating_duration_since(stamp.callback);
            let request =
                Request { at: Instant::now(), latency: Millis::from_seconds(latency.as_secs_f64()) };
            frames.resize(samples.len() / channels, [0.0; 2]);
            mixer.lock().render(request, &mut frames);
            for (speakers, &frame) in samples.chunks_exact_mut(channels).zip(&frames) {
                spread(frame, speakers);
            }
        };
        let mut faults = Faults { mixer: self.mixer.clone(), in_silence: 0 };
        let close = self.close.clone();
        let on_error = move |error: cpal::Error| {
            if faults.is_fatal(&error) {
                let _ = close.try_send(());
            }
        };
        self.device.build_output_stream(config, fill, on_error, None)
    }
}

/// Tells a device that is gone from one that stumbles.
struct Faults {
    mixer: SharedMixer,
    /// Errors since the game went on without the device.
    in_silence: u32,
}

impl Faults {
    fn is_fatal(&mut self, error: &cpal::Error) -> bool {
        match error.kind() {
            ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => {
                self.mixer.lock().lose_device(Instant::now());
                true
            }
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => false,
            _ => {
                thread::sleep(REST_AFTER_ERROR);
                let has_device = self.mixer.lock().has_device(Instant::now());
                self.in_silence = if has_device { 0 } else { self.in_silence + 1 };
                self.in_silence > MOST_ERRORS_IN_SILENCE
            }
        }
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

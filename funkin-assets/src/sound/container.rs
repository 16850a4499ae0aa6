//! A sound file, or one link of a chained Ogg, as a gapless sequence of packets, each with its exact duration.

use std::io;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use funkin_core::diagnostic::Diagnostic;
use symphonia::core::codecs::{CODEC_TYPE_MP3, CODEC_TYPE_VORBIS, CodecParameters};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, Packet};
use symphonia::core::io::MediaSourceStream;

use super::source::{self, Link};
use crate::File;

/// Sample rates outside this range come from a damaged header.
const RATES: Range<u32> = 100..1_000_000;

/// A header that claims more than this is not believed.
const LONGEST_SECONDS: u64 = 6 * 60 * 60;

/// A shorter jump in timestamps is an encoder's rounding, which players ignore. A longer one is a lost page.
const SHORTEST_GAP_MILLIS: u64 = 20;

/// A longer jump than this is a damaged timestamp.
const LONGEST_GAP_MILLIS: u64 = 60_000;

/// Encoders' counts of their own frames are off by a packet or two.
const SHORTEST_CUT_MILLIS: u64 = 250;

/// A WAV whose length was not known claims 2 GiB or more, which is over three hours.
const STREAMED_SECONDS: u64 = 60 * 60;

/// The frame at which a sound is damaged.
pub(super) enum Loss {
    /// Packets are missing, and others follow.
    Gap(u64),
    /// It ends here, before its headers say.
    End(u64),
}

/// A packet, and the frames that were lost just before it.
pub(super) struct Piece {
    pub(super) lost: u64,
    pub(super) packet: Packet,
}

pub(super) struct Container {
    format: Box<dyn FormatReader>,
    track: u32,
    parameters: CodecParameters,
    rate: u32,
    delay: u64,
    declared_frames: Option<u64>,
    next_timestamp: u64,
}

impl Container {
    pub(super) fn open(file: &File, link: Link) -> Result<Self, Diagnostic> {
        contained(|| Self::probe(link)).map_err(|error| undecodable(file, &error))
    }

    fn probe(source: Link) -> Result<Self, Error> {
        let bytes = source.length();
        let stream = MediaSourceStream::new(Box::new(source), Default::default());
        // Symphonia's own gapless mode stays off: it cuts an MP3 at a length that it only guessed.
        let format = symphonia::default::get_probe()
            .format(&Default::default(), stream, &Default::default(), &Default::default())?
            .format;
        let codecs = symphonia::default::get_codecs();
        let track = (format.tracks().iter())
            .find(|track| codecs.get_codec(track.codec_params.codec).is_some())
            .ok_or(Error::Unsupported("its codec"))?;
        let parameters = track.codec_params.clone();
        let rate = (parameters.sample_rate.filter(|rate| RATES.contains(rate)))
            .ok_or(Error::DecodeError("an impossible sample rate"))?;
        Ok(Self {
            track: track.id,
            rate,
            delay: delay(&parameters),
            declared_frames: declared_frames(&parameters, bytes)
                .filter(|&frames| frames <= LONGEST_SECONDS * u64::from(rate)),
            next_timestamp: parameters.start_ts,
            parameters,
            format,
        })
    }

    pub(super) fn parameters(&self) -> &CodecParameters {
        &self.parameters
    }

    pub(super) fn rate(&self) -> u32 {
        self.rate
    }

    /// The frames of silence that the encoder put before the sound.
    pub(super) fn delay(&self) -> u64 {
        self.delay
    }

    /// The sound's length, if the headers give it.
    pub(super) fn declared_frames(&self) -> Option<u64> {
        self.declared_frames
    }

    /// The sound's length, counted if need be.
    pub(super) fn frames(mut self) -> u64 {
        self.declared_frames.unwrap_or_else(|| {
            let pieces = std::iter::from_fn(|| self.next_piece());
            let frames: u64 = pieces.map(|piece| piece.lost + piece.packet.dur).sum();
            frames.saturating_sub(self.delay)
        })
    }

    /// Reads every packet, and gives the frame at which the first is missing.
    pub(super) fn first_loss(mut self) -> Option<Loss> {
        let mut frames = 0;
        while let Some(piece) = self.next_piece() {
            if piece.lost > 0 {
                return Some(Loss::Gap(frames));
            }
            frames += piece.packet.dur;
        }
        // An MP3 without an encoder's tag declares nothing. A WAV that was recorded to a pipe declares hours.
        let is_guess = self.parameters.codec == CODEC_TYPE_MP3 && self.parameters.delay.is_none();
        let rate = u64::from(self.rate);
        let declared =
            self.parameters.n_frames.filter(|&frames| !is_guess && frames < STREAMED_SECONDS * rate)?;
        (declared.saturating_sub(frames) * 1000 / rate >= SHORTEST_CUT_MILLIS).then_some(Loss::End(frames))
    }

    pub(super) fn next_piece(&mut self) -> Option<Piece> {
        let packet = std::iter::from_fn(|| contained(|| self.format.next_packet()).ok())
            .find(|packet| packet.track_id() == self.track)?;
        let jump = packet.ts.saturating_sub(self.next_timestamp);
        self.next_timestamp = packet.ts.saturating_add(packet.dur);
        let millis = jump.saturating_mul(1000) / u64::from(self.rate);
        let lost = if (SHORTEST_GAP_MILLIS..LONGEST_GAP_MILLIS).contains(&millis) { jump } else { 0 };
        Some(Piece { lost, packet })
    }
}

fn delay(parameters: &CodecParameters) -> u64 {
    // When all of a Vorbis sound fits one page, Symphonia takes the padding at its end for a delay.
    let is_one_page = parameters.codec == CODEC_TYPE_VORBIS
        && parameters.n_frames.is_some()
        && parameters.padding.is_none();
    if is_one_page { 0 } else { parameters.delay.unwrap_or(0).into() }
}

fn declared_frames(parameters: &CodecParameters, file_bytes: u64) -> Option<u64> {
    let frames = parameters.n_frames?;
    let is_exact = match parameters.codec {
        CODEC_TYPE_VORBIS => true,
        // Without an encoder's tag, the figure is a guess from the bit rate.
        CODEC_TYPE_MP3 => parameters.delay.is_some(),
        // A WAV that was recorded to a pipe, or cut short, claims more than it holds.
        _ => {
            let frame_bits = u64::from(parameters.bits_per_sample?) * parameters.channels?.count() as u64;
            frames.saturating_mul(frame_bits) / 8 <= file_bytes
        }
    };
    let added = u64::from(parameters.delay.unwrap_or(0)) + u64::from(parameters.padding.unwrap_or(0));
    is_exact.then(|| frames.saturating_sub(added))
}

/// Runs a step of Symphonia, which panics on some damaged files.
pub(super) fn contained<T>(step: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(step)).unwrap_or(Err(Error::DecodeError("it is damaged")))
}

pub(super) fn undecodable(file: &File, error: &Error) -> Diagnostic {
    let cause = match error {
        Error::Unsupported(_) => "it is not Ogg Vorbis, MP3 or WAV".to_owned(),
        Error::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => "it is cut short".to_owned(),
        Error::DecodeError(cause) => (*cause).to_owned(),
        other => other.to_string(),
    };
    source::undecodable(file, &cause)
}

//! A sound's samples, a little at a time.

use funkin_core::diagnostic::Diagnostic;
use symphonia::core::audio::AudioBuffer;
use symphonia::core::codecs;
use symphonia::core::formats::Packet;

use super::container::{Container, Piece, contained, undecodable};
use super::{Frame, stereo};
use crate::File;

/// A packet's samples depend on those before it: on one for Vorbis, on up to ten for MP3.
/// Decoding starts this many frames ahead of the first that is wanted.
const PREROLL: u64 = 16_384;

/// Streams a sound as stereo frames at its own rate, in constant memory.
///
/// The encoder's delay and padding are left out. A damaged packet or a lost Ogg page becomes silence of
/// the same length, so that what follows it stays on the beat.
pub struct Decoder {
    container: Container,
    codec: Box<dyn codecs::Decoder>,
    planes: AudioBuffer<f32>,
    /// The latest packet's frames, which end at `decoded_to`.
    frames: Vec<Frame>,
    /// These three count frames from the start of the encoder's delay.
    decoded_to: u64,
    position: u64,
    end: u64,
}

impl Decoder {
    /// Opens a sound at its start.
    ///
    /// # Errors
    /// Says why the file cannot be read as a sound.
    pub fn open(file: &File) -> Result<Self, Diagnostic> {
        let container = Container::open(file)?;
        let codec =
            contained(|| symphonia::default::get_codecs().make(container.parameters(), &Default::default()))
                .map_err(|error| undecodable(file, &error))?;
        Ok(Self {
            codec,
            planes: AudioBuffer::unused(),
            frames: Vec::new(),
            decoded_to: 0,
            position: container.delay(),
            end: container.declared_frames().map_or(u64::MAX, |frames| container.delay() + frames),
            container,
        })
    }

    /// Frames per second.
    pub fn rate(&self) -> u32 {
        self.container.rate()
    }

    /// Fills `output` and returns the number of frames written, which is smaller only at the sound's end.
    pub fn read(&mut self, output: &mut [Frame]) -> usize {
        let mut written = 0;
        while written < output.len() && self.position < self.end {
            if self.position >= self.decoded_to {
                self.advance();
                continue;
            }
            let room = ((output.len() - written) as u64).min(self.end - self.position);
            let packet_start = self.decoded_to - self.frames.len() as u64;
            let count = if self.position < packet_start {
                let count = room.min(packet_start - self.position) as usize;
                output[written..][..count].fill([0.0; 2]);
                count
            } else {
                let ahead = &self.frames[(self.position - packet_start) as usize..];
                let count = ahead.len().min(room as usize);
                output[written..][..count].copy_from_slice(&ahead[..count]);
                count
            };
            written += count;
            self.position += count as u64;
        }
        written
    }

    /// Leaves out exactly this many frames. Most of them are counted and never decoded.
    pub fn skip(&mut self, frames: u64) {
        self.position = self.position.saturating_add(frames);
    }

    fn advance(&mut self) {
        let Some(Piece { lost, packet }) = self.container.next_piece() else {
            self.end = self.decoded_to;
            return;
        };
        self.decoded_to += lost + packet.dur;
        self.frames.clear();
        if self.decoded_to + PREROLL > self.position {
            self.frames.resize(packet.dur as usize, [0.0; 2]);
            self.decode(&packet);
        }
    }

    /// Leaves the frames silent if the packet is damaged.
    fn decode(&mut self, packet: &Packet) {
        let _ = contained(|| {
            let decoded = self.codec.decode(packet)?;
            if self.planes.spec() != decoded.spec() || self.planes.capacity() < decoded.capacity() {
                self.planes = decoded.make_equivalent();
            }
            decoded.convert(&mut self.planes);
            stereo::fold(&self.planes, &mut self.frames);
            Ok(())
        });
    }
}

#[cfg(test)]
mod tests {
    use funkin_core::diagnostic::Code;

    use super::*;
    use crate::sound::length;
    use crate::sound::testing::wav;

    // Each fixture is a linear sweep at 22,050 Hz, mono, from 200 Hz to 2,000 Hz at half of full scale:
    // `sox -r 22050 -n NAME synth FRAMESs sine 200:2000 vol 0.5`, and for the MP3, `lame` on that.
    const OGG: (&[u8], usize) = (include_bytes!("fixtures/sweep.ogg"), 300_001);
    const ONE_PAGE_OGG: (&[u8], usize) = (include_bytes!("fixtures/short-sweep.ogg"), 5_001);
    const MP3: (&[u8], usize) = (include_bytes!("fixtures/sweep.mp3"), 40_001);
    const RATE: f64 = 22_050.0;

    fn file(bytes: &[u8]) -> File {
        File::in_memory("sound.ogg", bytes.to_vec())
    }

    fn rest(decoder: &mut Decoder) -> Vec<Frame> {
        let (mut frames, mut block) = (Vec::new(), [[9.0; 2]; 777]);
        while let count @ 1.. = decoder.read(&mut block) {
            frames.extend(&block[..count]);
        }
        frames
    }

    fn decode(file: &File) -> Vec<Frame> {
        rest(&mut Decoder::open(file).unwrap())
    }

    fn sweep(frame: usize, frames: usize) -> f32 {
        let (time, duration) = (frame as f64 / RATE, frames as f64 / RATE);
        let cycles = 200.0 * time + 1800.0 * time * time / (2.0 * duration);
        (0.5 * (cycles * std::f64::consts::TAU).sin()) as f32
    }

    #[test]
    fn every_format_is_gapless_to_the_frame() {
        for (bytes, frames) in [OGG, ONE_PAGE_OGG, MP3] {
            let decoded = decode(&file(bytes));
            assert_eq!(decoded.len(), frames);
            assert!((length(&file(bytes)).unwrap().seconds() - frames as f64 / RATE).abs() < 1e-9);
            // A shift by one frame would give a mean error of 0.1.
            let error: f32 = (0..frames).map(|at| (decoded[at][1] - sweep(at, frames)).abs()).sum();
            assert!(error / (frames as f32) < 0.03, "{frames}: {}", error / frames as f32);
        }
    }

    #[test]
    fn skipping_gives_the_same_frames_as_reading() {
        for (bytes, frames) in [OGG, MP3] {
            let whole = decode(&file(bytes));
            for skipped in [1, 1000, 33_333, frames - 1, frames] {
                let mut decoder = Decoder::open(&file(bytes)).unwrap();
                decoder.skip(skipped as u64);
                assert!(rest(&mut decoder) == whole[skipped..], "{frames} frames, {skipped} skipped");
            }
        }
    }

    #[test]
    fn a_damaged_page_keeps_its_time() {
        let (bytes, frames) = OGG;
        let pages: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"OggS")).collect();
        let mut damaged = bytes.to_vec();
        damaged[pages[3] + 500] ^= 0xff;
        let (whole, decoded) = (decode(&file(bytes)), decode(&file(&damaged)));
        assert!(decoded.iter().filter(|frame| **frame == [0.0; 2]).count() > 1000);
        assert!(decoded[frames - 5000..frames] == whole[frames - 5000..]);
    }

    #[test]
    fn a_file_cut_short_is_as_long_as_what_is_left() {
        let cut = file(&OGG.0[..OGG.0.len() - 100]);
        let frames = decode(&cut).len();
        assert!((1..OGG.1).contains(&frames));
        assert!((length(&cut).unwrap().seconds() - frames as f64 / RATE).abs() < 1e-9);
    }

    #[test]
    fn channels_fold_to_stereo() {
        assert_eq!(decode(&wav(8000, 1, &[0.5])), [[0.5, 0.5]]);
        assert_eq!(decode(&wav(8000, 2, &[0.5, -0.25])), [[0.5, -0.25]]);
        let centre = 0.5 * std::f32::consts::FRAC_1_SQRT_2;
        assert_eq!(decode(&wav(8000, 3, &[0.25, 0.0, 0.5])), [[0.25 + centre, centre]]);
    }

    #[test]
    fn what_is_no_sound_is_named() {
        for bad in [file(b""), file(b"<html>not found, sorry</html>"), wav(0, 1, &[0.0]), wav(8000, 0, &[])] {
            assert_eq!(length(&bad).unwrap_err().code, Code::BadSound);
        }
    }

    #[test]
    fn no_damage_causes_a_panic() {
        let wav = wav(8000, 2, &[0.25; 64]).bytes().unwrap();
        for bytes in [&wav, &MP3.0[..1500], ONE_PAGE_OGG.0] {
            for at in (0..48).chain((48..bytes.len()).step_by(61)) {
                let mut damaged = bytes.to_vec();
                damaged[at] ^= 0xa5;
                if let Ok(mut decoder) = Decoder::open(&file(&damaged)) {
                    assert!(rest(&mut decoder).as_flattened().iter().all(|sample| sample.is_finite()));
                }
            }
        }
    }
}

//! A sound's samples, a little at a time.

use funkin_core::diagnostic::Diagnostic;
use symphonia::core::audio::AudioBuffer;
use symphonia::core::codecs;
use symphonia::core::formats::Packet;

use super::container::{Container, Piece, contained, undecodable};
use super::source::{Link, Links};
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
    file: File,
    link: LinkDecoder,
    /// The rest of a chained Ogg.
    links: std::vec::IntoIter<Link>,
}

impl Decoder {
    /// Opens a sound at its start.
    ///
    /// # Errors
    /// Says why the file cannot be read as a sound.
    pub fn open(file: &File) -> Result<Self, Diagnostic> {
        let mut links = Links::open(file)?.links;
        let link = LinkDecoder::open(file, links.remove(0))?;
        Ok(Self { file: file.clone(), link, links: links.into_iter() })
    }

    /// Frames per second.
    pub fn rate(&self) -> u32 {
        self.link.container.rate()
    }

    /// Fills `output` and returns the number of frames written, which is smaller only at the sound's end.
    pub fn read(&mut self, output: &mut [Frame]) -> usize {
        let mut written = self.link.read(output);
        while written < output.len()
            && let Some(link) = self.links.next()
        {
            match LinkDecoder::open(&self.file, link) {
                Ok(mut next) if next.container.rate() == self.rate() => {
                    let skipped = self.link.position.saturating_sub(self.link.end);
                    next.position = next.position.saturating_add(skipped);
                    self.link = next;
                    written += self.link.read(&mut output[written..]);
                }
                _ => self.links = Vec::new().into_iter(),
            }
        }
        written
    }

    /// Leaves out exactly this many frames. Most of them are counted and never decoded.
    pub fn skip(&mut self, frames: u64) {
        self.link.position = self.link.position.saturating_add(frames);
    }
}

struct LinkDecoder {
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

impl LinkDecoder {
    fn open(file: &File, link: Link) -> Result<Self, Diagnostic> {
        let container = Container::open(file, link)?;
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

    fn read(&mut self, output: &mut [Frame]) -> usize {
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

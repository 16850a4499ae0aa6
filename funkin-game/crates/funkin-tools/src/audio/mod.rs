//! What an editor gets from a song's sound: its waveform, its tempo, and the notes that a voice sings.
//! Sounds are also encoded here.

mod clicks;
mod ogg;
mod onsets;
mod recording;
mod tempo;
#[cfg(test)]
mod tests;
mod voice;

pub use self::clicks::{Click, click_track};
pub use self::ogg::to_ogg;
pub use self::recording::Recording;
pub use self::tempo::{Pulse, find_pulse};
pub use self::voice::{Syllable, draft_notes, find_syllables};

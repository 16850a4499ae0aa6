//! The pack's pieces of music, and the files that each becomes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::chart::{psych, vslice};
use crate::mixer;
use crate::pack::{Encoding, Pack};
use crate::score::{self, Score};

const VOICE_ENCODING: Encoding = Encoding::Mono(-0.1);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    VSliceSong,
    PsychSong,
    /// Music that repeats, at this path.
    Loop(&'static str),
    /// Music that plays once, at this path.
    Jingle(&'static str),
}

pub struct Piece {
    /// Names its score, and a song's folders.
    pub id: &'static str,
    form: Form,
}

pub const PIECES: [Piece; 6] = [
    Piece::new("first-light", Form::VSliceSong),
    Piece::new("night-line", Form::PsychSong),
    Piece::new("petal-bytes", Form::VSliceSong),
    Piece::new("menu", Form::Loop("shared/music/freakyMenu")),
    Piece::new("game-over", Form::Loop("shared/music/gameplay/gameover/gameOver")),
    Piece::new("retry", Form::Jingle("shared/music/gameplay/gameover/gameOverEnd")),
];

impl Piece {
    const fn new(id: &'static str, form: Form) -> Self {
        Self { id, form }
    }

    pub fn write(&self, pack: &Pack) -> Result<()> {
        let (id, score) = (self.id, self.score()?);
        let encoding = match score.setting("mono")? {
            Some(true) => Encoding::Mono(score.setting("quality")?),
            _ => Encoding::Stereo(score.setting("quality")?),
        };
        let singers = match self.form {
            Form::Loop(path) => return pack.sound(path, &mixer::seamless_loop(&score), encoding),
            Form::Jingle(path) => return pack.sound(path, &mixer::song(&score)[0], encoding),
            Form::VSliceSong => vslice::write(pack, id, &score)?,
            Form::PsychSong => psych::write(pack, id, &score)?,
        };
        let [band, voices @ ..] = mixer::song(&score);
        pack.sound(&format!("songs/{id}/Inst"), &band, encoding)?;
        for (singer, voice) in singers.iter().zip(&voices) {
            pack.sound(&format!("songs/{id}/Voices-{singer}"), voice, VOICE_ENCODING)?;
        }
        Ok(())
    }

    /// Scores are read when the generator runs, so that composing needs no compiler.
    fn score(&self) -> Result<Score> {
        let name = format!("scores/{}.score", self.id);
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(&name));
        (text.map_err(Into::into)).and_then(|text| score::read(&text)).context(name)
    }
}

/// Writes the level that lists every V-Slice song.
pub fn write_level(pack: &Pack) -> Result<()> {
    let songs = PIECES.iter().filter(|piece| piece.form == Form::VSliceSong);
    vslice::write_level(pack, &songs.map(|piece| piece.id).collect::<Vec<_>>())
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::score::{STEPS_PER_BAR, STEPS_PER_BEAT, Stem};

    pub fn songs() -> Result<Vec<(&'static str, Score)>> {
        let is_song = |piece: &&Piece| matches!(piece.form, Form::VSliceSong | Form::PsychSong);
        let songs = PIECES.iter().filter(is_song);
        songs.map(|song| Ok((song.id, song.score()?))).collect()
    }

    #[test]
    fn singers_land_on_chord_tones_on_strong_beats_and_long_notes() -> Result<()> {
        let mut clashes = Vec::new();
        for (id, score) in songs()? {
            for track in score.tracks.iter().filter(|track| track.stem != Stem::Band) {
                for note in &track.notes {
                    let is_exposed =
                        note.step.is_multiple_of(2 * STEPS_PER_BEAT) || note.length >= STEPS_PER_BEAT;
                    let bar = (note.step / STEPS_PER_BAR) as usize;
                    if is_exposed && !score.bars[bar].chord_at(note.step).contains(note.pitch) {
                        clashes.push(format!("{id}, {}, bar {}", track.name, bar + 1));
                    }
                }
            }
        }
        assert!(clashes.is_empty(), "{clashes:#?}");
        Ok(())
    }
}

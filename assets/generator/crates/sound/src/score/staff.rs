//! One bar of one track: a melody of named notes, or a grid of strokes.

use anyhow::{Result, bail, ensure};

use super::{Bar, Note, STEPS_PER_BAR, Track, pitch};

const DEFAULT_LENGTH: u32 = 2;
const GHOST_VELOCITY: f32 = 0.4;
const CHORD_WIDTH: f32 = 0.4;

/// Adds the notes of `text` to `track`, in the bar that begins at step `start`.
pub fn write(track: &mut Track, text: &str, bar: &Bar, start: u32) -> Result<()> {
    let end = match text.chars().next() {
        None => bail!("an empty bar is written `_`"),
        Some('_') if text == "_" => return Ok(()),
        Some('A'..='G' | '_' | '~') => melody(track, text, start)?,
        Some(_) => grid(track, text, bar, start)?,
    };
    let steps = end - start;
    ensure!(steps == STEPS_PER_BAR, "`{text}` has {steps} steps");
    Ok(())
}

fn melody(track: &mut Track, text: &str, mut step: u32) -> Result<u32> {
    for word in text.split_whitespace() {
        let bare = word.trim_start_matches('~').trim_end_matches('!');
        let (name, length) = match bare.split_once(':') {
            Some((name, length)) => (name, length.parse()?),
            None => (bare, DEFAULT_LENGTH),
        };
        if name != "_" {
            track.notes.push(Note {
                glides: word.starts_with('~'),
                accented: word.ends_with('!'),
                ..Note::new(step, length, pitch::parse(name)? + track.transpose)
            });
        }
        step += length;
    }
    Ok(step)
}

fn grid(track: &mut Track, text: &str, bar: &Bar, mut step: u32) -> Result<u32> {
    for stroke in text.chars().filter(|stroke| *stroke != ' ') {
        let voicing = bar.chord_at(step).voicing(track.lowest);
        let hit = Note {
            velocity: match stroke {
                'o' | 'g' => GHOST_VELOCITY,
                _ => 1.0,
            },
            ..Note::new(step, 1, track.lowest)
        };
        match stroke {
            '.' => {}
            'x' | 'o' => track.notes.push(hit),
            'c' | 'g' => {
                let pans = [-CHORD_WIDTH, CHORD_WIDTH].into_iter().cycle();
                let tones = voicing.into_iter().zip(pans);
                (track.notes).extend(tones.map(|(pitch, pan)| Note { pitch, pan, ..hit }));
            }
            '1'..='9' => {
                let index = stroke as usize - '1' as usize;
                let pitch = voicing[index % voicing.len()] + 12 * (index / voicing.len()) as i32;
                track.notes.push(Note { pitch, ..hit });
            }
            '-' => sustain(&mut track.notes, step)?,
            _ => bail!("`{stroke}` is no stroke"),
        }
        step += 1;
    }
    Ok(step)
}

/// Lengthens the notes that end at `step`.
fn sustain(notes: &mut [Note], step: u32) -> Result<()> {
    ensure!(notes.last().is_some_and(|note| note.end() == step), "`-` follows no note");
    for note in notes.iter_mut().rev().take_while(|note| note.end() == step) {
        note.length += 1;
    }
    Ok(())
}

//! Dialogue: who says what, in which box.

use std::ops::Range;

use serde::Serialize;

use super::{AssetRef, PropDef};
use crate::color::Color;
use crate::diagnostic::Location;
use crate::geometry::Vec2;
use crate::time::Millis;

/// A change of opacity or volume.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Fade {
    /// How long it takes.
    pub duration: Millis,
    /// In how many jumps. With 0 it is smooth.
    pub steps: u32,
}

impl Fade {
    /// A smooth fade.
    pub fn over(seconds: f64) -> Self {
        Self { duration: Millis::from_seconds(seconds), steps: 0 }
    }

    /// This fade in jumps.
    pub fn in_steps(self, steps: u32) -> Self {
        Self { steps, ..self }
    }

    /// How far it is after a time, from 0 to 1.
    pub fn progress(self, elapsed: Millis) -> f32 {
        let share = if elapsed < self.duration { (elapsed / self.duration) as f32 } else { 1.0 };
        if self.steps == 0 { share } else { (share * self.steps as f32).floor() / self.steps as f32 }
    }
}

/// A sound, and how loud it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DialogueSound {
    /// The sound.
    pub sound: AssetRef,
    /// From 0 to 1.
    pub volume: f32,
}

/// Music that loops until the dialogue ends or other music starts.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DialogueMusic {
    /// Its sound. Without one, the music that is playing goes on at the new volume.
    pub sound: Option<AssetRef>,
    /// From 0 to 1.
    pub volume: f32,
    /// How it starts.
    pub fade: Fade,
}

/// A sprite of a dialogue.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Figure {
    /// Its looks and its place on the screen.
    pub prop: PropDef,
    /// The point of its box that lies at that place, from 0 to 1 on each axis.
    pub pivot: Vec2,
}

impl From<PropDef> for Figure {
    fn from(prop: PropDef) -> Self {
        Self { prop, pivot: Vec2::ZERO }
    }
}

/// Where and how a box shows its text.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DialogueText {
    /// Its top-left corner on the screen.
    pub position: Vec2,
    /// Longer rows are broken.
    pub width: f32,
    /// The size of the font's em.
    pub size: f32,
    /// The letters' colour.
    pub color: Color,
    /// A file under `fonts/`, or a font's own name.
    pub font: Option<String>,
    /// The colour and thickness of an outline.
    pub border: Option<(Color, f32)>,
    /// The outline is a shadow.
    pub shadowed: bool,
    /// How much higher a text of more than two rows starts.
    pub rise: f32,
}

impl DialogueText {
    /// Plain black text.
    pub fn new(position: Vec2, width: f32, size: f32) -> Self {
        Self {
            position,
            width,
            size,
            color: Color::BLACK,
            font: None,
            border: None,
            shadowed: false,
            rise: 0.0,
        }
    }
}

/// A box or a bubble.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DialogueBox {
    /// Its sprite. Without one, or if its image is missing, a plain panel lies behind the text.
    pub figure: Option<Figure>,
    /// Its text.
    pub text: DialogueText,
    /// Shown while a line waits for the player.
    pub prompt: Option<Figure>,
}

/// A portrait.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Speaker {
    /// Its sprite, where it stands while it speaks.
    pub figure: Figure,
    /// Where it slides in from and out to, measured from there.
    pub away: Vec2,
    /// How it comes and goes.
    pub fade: Fade,
}

/// The animations that a sprite plays for a line. With none, it goes on as it was.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Acting {
    /// Plays first. A speaker plays it only as it comes in.
    pub opening: Option<String>,
    /// Plays after that.
    pub main: Option<String>,
    /// Takes over once the line is typed. Until then, `main` repeats.
    pub rest: Option<String>,
    /// Frames per second of `main`, if not its own.
    pub fps: Option<f32>,
}

/// What one press of the key brings.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Line {
    /// What is said.
    pub text: String,
    /// The bytes of it that have a colour of their own.
    pub colors: Vec<(Range<usize>, Color)>,
    /// It is added to the text that is in the box.
    pub continues: bool,
    /// The place of its speaker in the dialogue's list.
    pub speaker: Option<usize>,
    /// What the speaker does.
    pub speaker_acting: Acting,
    /// The place of its box in the dialogue's list.
    pub dialogue_box: usize,
    /// What the box does.
    pub box_acting: Acting,
    /// The box is mirrored.
    pub mirrored: bool,
    /// Typing starts when the box's opening animation has ended.
    pub waits_for_box: bool,
    /// The time for each letter.
    pub letter_time: Millis,
    /// Sounds with each letter.
    pub letter_sound: Option<DialogueSound>,
    /// Sounds as the line starts.
    pub sounds: Vec<DialogueSound>,
    /// Starts or changes with the line.
    pub music: Option<DialogueMusic>,
    /// The function of the dialogue's script that is called as the line starts.
    pub callback: Option<String>,
}

/// A whole dialogue.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Dialogue {
    /// Its file.
    #[serde(skip)]
    pub location: Location,
    /// A colour over the stage, and how it comes.
    pub backdrop: Option<(Color, Fade)>,
    /// Sprites that stand behind the speakers throughout.
    pub scenery: Vec<Figure>,
    /// Its boxes, of which it has at least one if it has lines.
    pub boxes: Vec<DialogueBox>,
    /// Its speakers.
    pub speakers: Vec<Speaker>,
    /// Its lines.
    pub lines: Vec<Line>,
    /// Sounds at each press of the key.
    pub key_sound: Option<DialogueSound>,
    /// How it goes, with its music.
    pub outro: Fade,
    /// The box's animation at the end, and whether that runs backwards.
    pub closing: Option<(String, bool)>,
    /// The Back key ends it, where otherwise that opens the pause menu.
    pub back_skips: bool,
    /// The HUD's camera shows it, where otherwise one above all others does.
    pub on_hud: bool,
}

impl Dialogue {
    /// Every sound and piece of music that it plays, some repeatedly.
    pub fn sounds(&self) -> impl Iterator<Item = &AssetRef> {
        let effects = self.lines.iter().flat_map(|line| line.sounds.iter().chain(&line.letter_sound));
        let music = self.lines.iter().filter_map(|line| line.music.as_ref()?.sound.as_ref());
        effects.chain(&self.key_sound).map(|effect| &effect.sound).chain(music)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fade_in_steps_holds_each_until_the_next() {
        let fade = Fade::over(1.0).in_steps(4);
        assert_eq!(
            [0.0, 249.0, 250.0, 999.0, 1000.0].map(|time| fade.progress(Millis(time))),
            [0.0, 0.0, 0.25, 0.75, 1.0]
        );
        assert_eq!(Fade::default().progress(Millis::ZERO), 1.0);
    }
}

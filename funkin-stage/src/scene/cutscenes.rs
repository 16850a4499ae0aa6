//! What plugins ask of the plugin that plays cutscenes, and what it tells them.

use std::collections::VecDeque;
use std::fmt;
use std::rc::Rc;

use funkin_assets::File;
use funkin_assets::video::Video;
use funkin_core::diagnostic::Location;
use funkin_core::dialogue::{self, Format};
use funkin_core::geometry::Vec2;
use funkin_core::model::Dialogue;
use funkin_core::time::Millis;
use funkin_core::{Flow, SpriteId};

use super::Scene;

/// A script that asks for a cutscene in every frame has no more than these waiting.
const MOST_WAITING: usize = 8;

/// How a video is brought to the screen's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It is as wide as the screen, as in Psych.
    Width,
    /// It is stretched over the screen, as in V-Slice.
    Stretch,
    /// It is as large as fits, as in Codename.
    Inside,
}

impl Fit {
    /// The scale for a video of a size, on a screen of a size.
    pub fn scale(self, size: Vec2, screen: Vec2) -> Vec2 {
        let stretch = screen / size;
        match self {
            Self::Width => Vec2::splat(stretch.x),
            Self::Stretch => stretch,
            Self::Inside => Vec2::splat(stretch.min_element()),
        }
    }
}

/// A video over black, above everything else.
#[derive(Clone, Debug)]
pub struct VideoCutscene {
    /// The video.
    pub video: Video,
    /// How large it is shown.
    pub fit: Fit,
    /// Holding the accept key skips it. The pause menu always can.
    pub holds_to_skip: bool,
    /// It starts over until it is skipped.
    pub looped: bool,
    /// How long the black takes to fade after it, while the song goes on.
    pub fade_out: Millis,
}

impl VideoCutscene {
    /// A video that plays once.
    pub fn new(video: Video, fit: Fit) -> Self {
        Self { video, fit, holds_to_skip: false, looped: false, fade_out: Millis::ZERO }
    }
}

/// Something that the countdown, or the song's end, waits for.
#[derive(Clone, Debug)]
pub enum Cutscene {
    /// A dialogue.
    Dialogue(Dialogue),
    /// A video.
    Video(VideoCutscene),
}

impl Cutscene {
    /// Its kind and its file.
    pub fn summary(&self) -> CutsceneSummary {
        let (kind, file) = match self {
            Self::Dialogue(dialogue) => ("dialogue", dialogue.location.file.as_deref().unwrap_or_default()),
            Self::Video(cutscene) => ("video", cutscene.video.file.name()),
        };
        CutsceneSummary { kind, file: file.to_owned() }
    }
}

/// Which cutscene it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CutsceneSummary {
    /// `dialogue` or `video`.
    pub kind: &'static str,
    /// Its file's path inside its mod.
    pub file: String,
}

/// Something that happens in a cutscene. A dialogue's lines are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutsceneEvent<'a> {
    /// It starts.
    Start,
    /// The player asks for what follows a line. After a veto the line stays.
    Advance(usize),
    /// A line starts, with the name of the function that its file asks to have called.
    Line(usize, Option<&'a str>),
    /// All of a line's text has appeared.
    Typed(usize),
    /// The player asks for the rest of a line at once. After a veto it is typed on.
    CompleteLine(usize),
    /// The player leaves the rest of the cutscene out.
    Skip,
    /// It starts to close.
    Closing,
    /// It is gone. This comes even if it was never shown.
    End,
}

/// Hears what happens in a cutscene.
pub type CutsceneListener = Rc<dyn Fn(&mut Scene, CutsceneEvent<'_>) -> Flow>;

/// The dialogue that is shown, for a plugin to look at and to steer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DialogueControls {
    /// A group that the next dialogue puts its sprites in. It is left empty and offstage afterwards.
    pub group: Option<SpriteId>,
    /// The colour over the stage.
    pub backdrop: SpriteId,
    /// Who says the line.
    pub speaker: Option<SpriteId>,
    /// The line's box.
    pub panel: SpriteId,
    /// The text in it.
    pub text: SpriteId,
    /// How many times it goes on in the next tick, as if the player had pressed the key.
    pub presses: u32,
    /// The time for each letter, if not the line's own.
    pub letter_time: Option<Millis>,
    /// What is heard with each letter and how loud, if not the line's own sound.
    pub letter_sound: Option<(Option<File>, f32)>,
    /// The next line leaves its box's animation as it is.
    pub keeps_box_animation: bool,
}

/// The cutscenes of an attempt.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Cutscenes {
    /// Those that were asked for, and that the plugin has yet to take.
    pub waiting: VecDeque<(Cutscene, Option<CutsceneListener>)>,
    /// The one that is shown.
    pub current: Option<CutsceneSummary>,
    /// Those that have been shown, in order.
    pub played: Vec<CutsceneSummary>,
    /// Hears of those that were asked for without a listener of their own.
    pub listener: Option<CutsceneListener>,
    /// A plugin shows them. Otherwise each ends as soon as it is asked for.
    pub are_shown: bool,
    /// Those that an engine starts by itself, because a file has a certain name, are started.
    pub are_automatic: bool,
    /// The one that is shown is to be skipped.
    pub skip: bool,
    /// The Back key skips the one that is shown, and so does not pause.
    pub takes_back_key: bool,
    /// How long the one that is shown has had nothing to do but wait for the player.
    pub idle_time: Millis,
    /// The dialogue that is shown.
    pub dialogue: DialogueControls,
}

impl fmt::Debug for Cutscenes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cutscenes").field("current", &self.current).field("played", &self.played).finish()
    }
}

impl Cutscenes {
    /// Whether one is shown or is about to be. The countdown and the song's end wait meanwhile.
    pub fn is_running(&self) -> bool {
        self.current.is_some() || !self.waiting.is_empty()
    }
}

impl Scene {
    /// Has a cutscene shown from the next tick, or after those that were asked for before it.
    ///
    /// `None` stands for one that could not be loaded: its listener hears only of its end.
    pub fn play_cutscene(&mut self, cutscene: Option<Cutscene>, listener: Option<CutsceneListener>) {
        let listener = listener.or_else(|| self.cutscenes.listener.clone());
        match (cutscene, listener) {
            (Some(cutscene), listener)
                if self.cutscenes.are_shown && self.cutscenes.waiting.len() < MOST_WAITING =>
            {
                self.cutscenes.waiting.push_back((cutscene, listener));
            }
            (_, Some(listener)) => {
                _ = self.start_timer(Millis::ZERO, 1, move |scene| _ = listener(scene, CutsceneEvent::End))
            }
            (_, None) => {}
        }
    }

    /// The dialogue at a path, or nothing after reporting why it cannot be had.
    pub fn load_dialogue(&self, format: Format, path: &str, named_at: &Location) -> Option<Dialogue> {
        let (files, report) = (self.assets.view(), self.assets.report());
        report.ok(dialogue::find(path, named_at, files).and_then(|text| format.read(&text, files, report)))
    }
}

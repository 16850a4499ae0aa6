//! The player's options.

use std::ops::RangeInclusive;

use funkin_core::model::Direction;
use funkin_stage::CrossFade;
use serde::{Deserialize, Serialize};

use super::{Format, ModOrder};
use crate::platform::input::{Button, KeyCode, Pad};

pub(crate) const SCROLL_SPEEDS: RangeInclusive<f32> = 0.5..=3.0;
/// In milliseconds. Bluetooth headphones lag by up to about 300.
pub(crate) const OFFSETS: RangeInclusive<i32> = -500..=500;
pub(crate) const FRAME_CAPS: RangeInclusive<u32> = 10..=1000;

/// A field that a file lacks has its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) gameplay: Gameplay,
    pub(crate) keys: Bindings<KeyCode>,
    pub(crate) pad: Bindings<Pad>,
    pub(crate) volumes: Volumes,
    pub(crate) offsets: Offsets,
    pub(crate) video: Video,
    pub(crate) mods: ModOrder,
    /// The first start's advice has been read.
    pub(crate) welcomed: bool,
}

impl Format for Settings {
    const NAME: &str = "funkin-settings";
    const VERSION: u32 = 1;
}

/// The options that a song and its scripts can see, and that a replay therefore holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Gameplay {
    pub(crate) downscroll: bool,
    pub(crate) middlescroll: bool,
    /// If absent: as the scoring has it.
    pub(crate) ghost_tapping: Option<bool>,
    /// Multiplies the chart's own.
    pub(crate) scroll_speed: f32,
    /// The name of the dialect whose rules score every song. If absent: each song's own.
    pub(crate) scoring: Option<String>,
    pub(crate) low_quality: bool,
    pub(crate) cross_fade: Copies,
    pub(crate) flashing: bool,
    pub(crate) shake: bool,
    pub(crate) camera_zoom: bool,
}

impl Default for Gameplay {
    fn default() -> Self {
        Self {
            downscroll: false,
            middlescroll: false,
            ghost_tapping: None,
            scroll_speed: 1.0,
            scoring: None,
            low_quality: false,
            cross_fade: Copies::Drifting,
            flashing: true,
            shake: true,
            camera_zoom: true,
        }
    }
}

/// A [`CrossFade`] under its stored name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Copies {
    Drifting,
    Static,
    Eccentric,
    Off,
}

impl From<Copies> for CrossFade {
    fn from(copies: Copies) -> Self {
        match copies {
            Copies::Drifting => Self::Drifting,
            Copies::Static => Self::Static,
            Copies::Eccentric => Self::Eccentric,
            Copies::Off => Self::Off,
        }
    }
}

/// What a button can do in a song.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Control {
    Lane(Direction),
    Pause,
}

impl Control {
    pub(crate) const ALL: [Self; 5] = [
        Self::Lane(Direction::Left),
        Self::Lane(Direction::Down),
        Self::Lane(Direction::Up),
        Self::Lane(Direction::Right),
        Self::Pause,
    ];
}

/// The buttons of one device. Each control has three places, of which any may be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings<B> {
    left: [Option<B>; 3],
    down: [Option<B>; 3],
    up: [Option<B>; 3],
    right: [Option<B>; 3],
    pause: [Option<B>; 3],
}

impl Default for Bindings<KeyCode> {
    /// WASD and DFJK disagree about D. It is bound to both lanes, and [`Settings::lanes`] tells which it means.
    fn default() -> Self {
        use KeyCode::*;
        Self {
            left: [ArrowLeft, KeyA, KeyD].map(Some),
            down: [ArrowDown, KeyS, KeyF].map(Some),
            up: [ArrowUp, KeyW, KeyJ].map(Some),
            right: [ArrowRight, KeyD, KeyK].map(Some),
            pause: [Some(Enter), Some(Escape), None],
        }
    }
}

impl Default for Bindings<Pad> {
    fn default() -> Self {
        use Pad::*;
        Self {
            left: [Left, West, LeftTrigger].map(Some),
            down: [Down, South, LeftBumper].map(Some),
            up: [Up, North, RightBumper].map(Some),
            right: [Right, East, RightTrigger].map(Some),
            pause: [Some(Start), None, None],
        }
    }
}

impl<B: Copy + PartialEq> Bindings<B> {
    pub(crate) fn of(&self, control: Control) -> [Option<B>; 3] {
        match control {
            Control::Lane(direction) => [self.left, self.down, self.up, self.right][direction as usize],
            Control::Pause => self.pause,
        }
    }

    fn of_mut(&mut self, control: Control) -> &mut [Option<B>; 3] {
        match control {
            Control::Lane(Direction::Left) => &mut self.left,
            Control::Lane(Direction::Down) => &mut self.down,
            Control::Lane(Direction::Up) => &mut self.up,
            Control::Lane(Direction::Right) => &mut self.right,
            Control::Pause => &mut self.pause,
        }
    }

    /// Fills or empties a place. The button leaves any other place that it had.
    pub(crate) fn bind(&mut self, control: Control, place: usize, button: Option<B>) {
        for other in Control::ALL {
            self.of_mut(other).iter_mut().filter(|bound| **bound == button).for_each(|bound| *bound = None);
        }
        self.of_mut(control)[place] = button;
    }

    fn place(&self, control: Control, button: B) -> Option<usize> {
        self.of(control).iter().position(|&bound| bound == Some(button))
    }
}

impl Settings {
    /// The place that a button has among a control's three.
    pub(crate) fn place(&self, control: Control, button: Button) -> Option<usize> {
        match button {
            Button::Key(key) => self.keys.place(control, key),
            Button::Pad(pad) => self.pad.place(control, pad),
        }
    }

    /// The lanes that a button is bound to, each with its place. A place stands for a layout, such as WASD.
    pub(crate) fn lanes(&self, button: Button) -> impl Iterator<Item = (Direction, usize)> {
        Direction::ALL
            .into_iter()
            .filter_map(move |lane| Some((lane, self.place(Control::Lane(lane), button)?)))
    }

    /// These settings with every number in its range, as a file edited by hand may not have them.
    pub(super) fn tamed(mut self) -> Self {
        let Volumes { master, music, effects } = &mut self.volumes;
        [master, music, effects].into_iter().for_each(|volume| *volume = (*volume).min(100));
        let Offsets { audio, visual, input } = &mut self.offsets;
        [audio, visual, input].into_iter().for_each(|offset| *offset = within(*offset, &OFFSETS));
        self.video.frame_cap = self.video.frame_cap.map(|cap| within(cap, &FRAME_CAPS));
        self.gameplay.scroll_speed = within(self.gameplay.scroll_speed, &SCROLL_SPEEDS);
        self
    }
}

/// The value of a range that is nearest to `value`.
pub(crate) fn within<T: PartialOrd + Copy>(value: T, range: &RangeInclusive<T>) -> T {
    match value {
        _ if range.contains(&value) => value,
        _ if value > *range.end() => *range.end(),
        _ => *range.start(),
    }
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volumes {
    pub(crate) master: u32,
    pub(crate) music: u32,
    pub(crate) effects: u32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 100, music: 100, effects: 100 }
    }
}

impl Volumes {
    pub(crate) fn music_gain(self) -> f32 {
        self.gain(self.music)
    }

    pub(crate) fn effects_gain(self) -> f32 {
        self.gain(self.effects)
    }

    /// Squared, so that equal steps sound about equal.
    fn gain(self, percent: u32) -> f32 {
        ((self.master * percent) as f32 / 10_000.0).powi(2)
    }
}

/// How late each device is, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Offsets {
    pub(crate) audio: i32,
    pub(crate) visual: i32,
    pub(crate) input: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Video {
    pub(crate) fullscreen: bool,
    pub(crate) vsync: bool,
    /// The most frames in a second, if there is a limit.
    pub(crate) frame_cap: Option<u32>,
}

impl Default for Video {
    fn default() -> Self {
        Self { fullscreen: false, vsync: true, frame_cap: Some(240) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_key_leaves_its_old_places() {
        let mut settings = Settings::default();
        let d = Button::Key(KeyCode::KeyD);
        assert_eq!(settings.lanes(d).collect::<Vec<_>>(), [(Direction::Left, 2), (Direction::Right, 1)]);
        settings.keys.bind(Control::Lane(Direction::Up), 0, Some(KeyCode::KeyD));
        assert_eq!(settings.lanes(d).collect::<Vec<_>>(), [(Direction::Up, 0)]);
    }

    #[test]
    fn wild_numbers_are_tamed() {
        let wild = r#"{"volumes": {"master": 4000000000}, "video": {"frame_cap": 0}, "gameplay": {"scroll_speed": -1}}"#;
        let settings = serde_json::from_str::<Settings>(wild).unwrap().tamed();
        assert_eq!(settings.volumes.music_gain(), 1.0);
        assert_eq!((settings.video.frame_cap, settings.gameplay.scroll_speed), (Some(10), 0.5));
    }
}

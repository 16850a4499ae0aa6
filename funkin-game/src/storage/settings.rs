//! The player's options.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;

use funkin_core::model::Key;
use serde::{Deserialize, Serialize};

use super::bindings::{Bindings, Control};
use super::file::Format;
use super::gameplay::Gameplay;
use super::key_letters::KeyLetters;
use super::mod_order::ModOrder;
use super::modifiers::Modifiers;
use crate::button::{Button, KeyCode, Pad};

/// In milliseconds. Bluetooth headphones lag by up to about 300.
pub(crate) const OFFSETS: RangeInclusive<i32> = -500..=500;
pub(crate) const FRAME_CAPS: RangeInclusive<u32> = 10..=1000;

/// A field that a file lacks has its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) gameplay: Gameplay,
    /// For the songs that are started from the menus, as are `botplay` and `no_fail`.
    pub(crate) modifiers: Modifiers,
    pub(crate) botplay: bool,
    pub(crate) no_fail: bool,
    pub(crate) keys: Bindings<KeyCode>,
    #[serde(skip_serializing_if = "KeyLetters::is_empty")]
    pub(crate) key_letters: KeyLetters,
    pub(crate) pad: Bindings<Pad>,
    /// R does not end an attempt.
    pub(crate) no_reset_key: bool,
    pub(crate) volumes: Volumes,
    /// The system's id of the device to play through. If absent, or while it is away: the default one.
    pub(crate) sound_device: Option<String>,
    pub(crate) offsets: Offsets,
    pub(crate) video: Video,
    pub(crate) mods: ModOrder,
    pub(crate) freeplay: SongList,
    /// Otherwise they are shown only once the song's mod has been edited.
    pub(crate) show_script_errors: bool,
    /// The first start's advice has been read.
    pub(crate) welcomed: bool,
}

impl Format for Settings {
    const NAME: &str = "funkin-settings";
    const VERSION: u32 = 2;

    fn migrate(&mut self, _: u64) {
        // Version 1 left ghost tapping to each song's scoring, unless the player had chosen.
        self.gameplay.ghost_tapping.get_or_insert(true);
    }
}

/// How Freeplay lists its songs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SongList {
    /// Each is a mod's id and a song's.
    pub(crate) favourites: BTreeSet<(String, String)>,
    pub(crate) sort: SongOrder,
    pub(crate) filter: SongFilter,
}

impl SongList {
    /// Makes the favourite songs of one mod those of another too.
    pub(crate) fn copy_favourites(&mut self, from: &str, to: &str) {
        let songs = self.favourites.iter().filter(|(package, _)| package == from);
        let copies: Vec<_> = songs.map(|(_, song)| (to.to_owned(), song.clone())).collect();
        self.favourites.extend(copies);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SongOrder {
    /// By mod, and within one by week.
    #[default]
    Week,
    Name,
    BestScore,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SongFilter {
    #[default]
    All,
    Favourites,
    NotCleared,
    Cleared,
}

impl Settings {
    /// Whether a song that is started from the menus is played otherwise than usual.
    pub(crate) fn has_modifiers(&self) -> bool {
        self.botplay || self.no_fail || !self.modifiers.are_default()
    }

    /// Names the modifiers and the help that are on, with commas between them.
    pub(crate) fn modifier_names(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            write!(f, "{}", self.modifiers)?;
            let mut separator = if self.modifiers.are_default() { "" } else { ", " };
            for (is_on, name) in [(self.no_fail, "no-fail"), (self.botplay, "botplay")] {
                if is_on {
                    write!(f, "{}{name}", std::mem::replace(&mut separator, ", "))?;
                }
            }
            Ok(())
        })
    }

    /// The place that a button has among a control's three.
    pub(crate) fn place(&self, control: Control, button: Button) -> Option<usize> {
        match button {
            Button::Key(key) => self.keys.place(control, key),
            Button::Pad(pad) => self.pad.place(control, pad),
        }
    }

    /// Whether a button does anything in a song.
    pub(crate) fn is_bound(&self, button: Button) -> bool {
        Control::all().any(|control| self.place(control, button).is_some())
    }

    /// Whether a button plays a lane in a row of any length.
    pub(crate) fn plays_a_lane(&self, button: Button) -> bool {
        Control::all().any(|control| control != Control::Pause && self.place(control, button).is_some())
    }

    /// The keys of a row that a button is bound to, each with its place. A place stands for a layout, such as WASD.
    pub(crate) fn lanes(&self, button: Button, keys: u8) -> impl Iterator<Item = (Key, usize)> {
        Key::row(keys).filter_map(move |key| Some((key, self.place(Control::Lane(key), button)?)))
    }

    /// These settings with every number in its range, as a file edited by hand may not have them.
    pub(super) fn clamped(mut self) -> Self {
        let Volumes { master, music, effects, .. } = &mut self.volumes;
        for volume in [master, music, effects] {
            *volume = (*volume).min(100);
        }
        let Offsets { audio, visual, input } = &mut self.offsets;
        for offset in [audio, visual, input] {
            *offset = within(*offset, &OFFSETS);
        }
        self.video.frame_cap = self.video.frame_cap.map(|cap| within(cap, &FRAME_CAPS));
        self.gameplay = self.gameplay.clamped();
        self.modifiers = self.modifiers.clamped();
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
    pub(crate) muted: bool,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 100, music: 100, effects: 100, muted: false }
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
        if self.muted { 0.0 } else { ((self.master * percent) as f32 / 10_000.0).powi(2) }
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
    use funkin_core::model::Direction;

    use super::*;

    #[test]
    fn a_bound_key_leaves_its_old_places() {
        let mut settings = Settings::default();
        let d = Button::Key(KeyCode::KeyD);
        assert_eq!(
            settings.lanes(d, 4).collect::<Vec<_>>(),
            [(Direction::Left.into(), 2), (Direction::Right.into(), 1)]
        );
        settings.keys.bind(Control::Lane(Direction::Up.into()), 0, Some(KeyCode::KeyD));
        assert_eq!(settings.lanes(d, 4).collect::<Vec<_>>(), [(Direction::Up.into(), 0)]);
    }

    #[test]
    fn of_the_buttons_that_confirm_only_space_and_a_play_lanes() {
        let buttons = [
            Button::Key(KeyCode::Space),
            Button::Pad(Pad::South),
            Button::Key(KeyCode::Enter),
            Button::Pad(Pad::Start),
        ];
        assert_eq!(
            buttons.map(|button| Settings::default().plays_a_lane(button)),
            [true, true, false, false]
        );
    }

    #[test]
    fn wild_numbers_are_clamped() {
        let wild = r#"{"volumes": {"master": 4000000000}, "video": {"frame_cap": 0}, "gameplay": {"scroll_speed": -1}}"#;
        let settings = serde_json::from_str::<Settings>(wild).unwrap().clamped();
        assert_eq!(settings.volumes.music_gain(), 1.0);
        assert_eq!((settings.video.frame_cap, settings.gameplay.scroll_speed), (Some(10), 0.5));
    }
}

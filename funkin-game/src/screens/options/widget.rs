//! How an option is changed and shown.

use std::fmt::{self, Formatter};
use std::ops::RangeInclusive;

use funkin_audio::DeviceName;
use funkin_core::geometry::{Rect, Vec2};
use funkin_play::NoteSkin;

use crate::storage::Settings;
use crate::storage::settings::{OFFSETS, within};
use crate::ui::{Canvas, Slot, Text, cycled, palette};

const SLIDER_STEP: i32 = 5;
const NOTE_COLORS: [(&str, &str); 12] = [
    ("Red", "#F9393F"),
    ("Orange", "#FF8A2B"),
    ("Yellow", "#FFD52E"),
    ("Lime", "#A8E62E"),
    ("Green", "#12D63A"),
    ("Cyan", "#00E5F0"),
    ("Blue", "#2F7BFF"),
    ("Violet", "#8A4DFF"),
    ("Magenta", "#D93CD0"),
    ("Pink", "#FF8FC0"),
    ("Grey", "#8D93A3"),
    ("White", "#EEEEF5"),
];

/// What this machine has to choose from.
#[derive(Default)]
pub(super) struct Found {
    pub(super) skins: Vec<NoteSkin>,
    pub(super) devices: Vec<DeviceName>,
}

pub(super) struct Row {
    pub(super) label: &'static str,
    pub(super) help: &'static str,
    pub(super) widget: Widget,
}

pub(super) const fn row(label: &'static str, help: &'static str, widget: Widget) -> Row {
    Row { label, help, widget }
}

/// A screen that changes several settings together.
#[derive(Clone, Copy)]
pub(super) enum Subscreen {
    Keys,
    Pad,
    Calibration,
    RatingPosition,
}

pub(super) enum Widget {
    Switch(fn(&mut Settings) -> &mut bool),
    /// From 0 to 100 percent.
    Slider(fn(&mut Settings) -> &mut u32),
    /// With its range and its step.
    Percent(fn(&mut Settings) -> &mut u32, RangeInclusive<u32>, i32),
    Offset(fn(&mut Settings) -> &mut i32),
    Choice {
        show: fn(&Settings, &mut Formatter<'_>) -> fmt::Result,
        turn: fn(&mut Settings, isize),
        /// Copies the value from the second settings to the first.
        copy: fn(&mut Settings, Settings),
    },
    NoteSkin,
    SoundDevice,
    /// Of the lane with this place from the left.
    NoteColor(usize),
    Open(Subscreen),
}

/// Moves a value round a ring. One that is not in the ring counts as its first.
pub(super) fn cycle<T: PartialEq + Clone>(value: &mut T, ring: &[T], step: isize) {
    let place = ring.iter().position(|own| own == value).unwrap_or(0);
    *value = ring[cycled(place, step, ring.len())].clone();
}

/// Moves round a ring of nothing and the `choices`.
pub(super) fn cycle_optional<'a>(
    value: &mut Option<String>,
    choices: impl Iterator<Item = &'a str>,
    step: isize,
) {
    let ring: Vec<_> = [None].into_iter().chain(choices.map(|choice| Some(choice.to_owned()))).collect();
    cycle(value, &ring, step);
}

impl Widget {
    pub(super) fn turn(&self, settings: &mut Settings, step: isize, found: &Found) {
        let add = |value: &mut u32, by: i32, range| {
            *value = within(value.saturating_add_signed(by * step as i32), range)
        };
        let gameplay = &mut settings.gameplay;
        match self {
            Self::NoteSkin => {
                cycle_optional(&mut gameplay.note_skin, found.skins.iter().map(|skin| skin.id.as_str()), step)
            }
            Self::NoteColor(lane) => cycle_optional(
                &mut gameplay.note_colors[*lane],
                NOTE_COLORS.iter().map(|color| color.1),
                step,
            ),
            Self::SoundDevice => cycle_optional(
                &mut settings.sound_device,
                found.devices.iter().map(|device| device.id.as_str()),
                step,
            ),
            Self::Switch(field) => *field(settings) ^= true,
            Self::Slider(field) => add(field(settings), SLIDER_STEP, &(0..=100)),
            Self::Percent(field, range, by) => add(field(settings), *by, range),
            Self::Offset(field) => *field(settings) = within(*field(settings) + step as i32, &OFFSETS),
            Self::Choice { turn, .. } => turn(settings, step),
            Self::Open(_) => {}
        }
    }

    pub(super) fn reset(&self, settings: &mut Settings) {
        let mut usual = Settings::default();
        match self {
            Self::Switch(field) => *field(settings) = *field(&mut usual),
            Self::Slider(field) | Self::Percent(field, ..) => *field(settings) = *field(&mut usual),
            Self::Offset(field) => *field(settings) = *field(&mut usual),
            Self::Choice { copy, .. } => copy(settings, usual),
            Self::NoteSkin => settings.gameplay.note_skin = None,
            Self::SoundDevice => settings.sound_device = None,
            Self::NoteColor(lane) => settings.gameplay.note_colors[*lane] = None,
            Self::Open(Subscreen::Keys) => settings.keys = usual.keys,
            Self::Open(Subscreen::Pad) => settings.pad = usual.pad,
            Self::Open(Subscreen::Calibration) => settings.offsets = usual.offsets,
            Self::Open(Subscreen::RatingPosition) => settings.gameplay.rating_offset = None,
        }
    }
}

impl Row {
    pub(super) fn draw(&self, canvas: &mut Canvas, slot: Slot, settings: &mut Settings, found: &Found) {
        let Self { label, widget, .. } = self;
        match widget {
            Widget::Switch(field) => canvas.switch(slot, label, *field(settings)),
            Widget::Slider(field) => canvas.slider(slot, label, *field(settings) as f32 / 100.0),
            Widget::Percent(field, ..) => canvas.setting(slot, label, format_args!("{}%", field(settings))),
            Widget::Offset(field) => canvas.setting(slot, label, format_args!("{:+} ms", field(settings))),
            Widget::Choice { show, .. } => canvas.setting(slot, label, fmt::from_fn(|f| show(settings, f))),
            Widget::NoteSkin => {
                let name = settings.gameplay.note_skin.as_deref().map_or("The song's own", |id| {
                    found.skins.iter().find(|skin| skin.id == id).map_or("Not installed", |skin| &skin.name)
                });
                canvas.setting(slot, label, name);
            }
            Widget::SoundDevice => {
                let name = settings.sound_device.as_deref().map_or("The system's", |id| {
                    found
                        .devices
                        .iter()
                        .find(|device| device.id == id)
                        .map_or("Not connected", |device| &device.name)
                });
                canvas.setting(slot, label, name);
            }
            Widget::NoteColor(lane) => {
                let name = settings.gameplay.note_colors[*lane].as_deref().map_or("The skin's own", |hex| {
                    NOTE_COLORS.iter().find(|color| color.1 == hex).map_or(hex, |color| color.0)
                });
                canvas.setting(slot, label, name);
                let color = settings.gameplay.note_color(*lane).unwrap_or(palette::LANES[*lane]);
                let middle = slot.at(-330.0);
                canvas.rounded(Rect::new(middle, Vec2::ZERO).grown(Vec2::splat(23.0)), 10.0, palette::NIGHT);
                canvas.heading(['←', '↓', '↑', '→'][*lane], Text::new(30.0).color(color).centered(), middle);
            }
            Widget::Open(_) => {
                canvas.labelled(slot, label);
                canvas.text("Open", Text::new(22.0).color(slot.faint_ink()).centered(), slot.at(-156.0));
            }
        }
    }
}

//! The keys that change the master volume anywhere, and the display that they bring up.

use funkin_core::geometry::{Affine2, Vec2, vec2};
use funkin_core::time::Millis;

use crate::button::KeyCode;
use crate::storage::settings::Volumes;
use crate::ui::{Canvas, Text, area, palette};

const STEP: u32 = 10;
const SHOWN_FOR: Millis = Millis(1300.0);
const SLIDE: Millis = Millis(150.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum VolumeKey {
    Up,
    Down,
    Mute,
}

impl VolumeKey {
    /// Flixel's keys. Where the player `is_typing`, 0 is a digit.
    pub(super) fn of(key: KeyCode, is_typing: bool) -> Option<Self> {
        match key {
            KeyCode::Equal | KeyCode::NumpadAdd => Some(Self::Up),
            KeyCode::Minus | KeyCode::NumpadSubtract => Some(Self::Down),
            KeyCode::Digit0 | KeyCode::Numpad0 if !is_typing => Some(Self::Mute),
            _ => None,
        }
    }

    pub(super) fn apply(self, volumes: &mut Volumes) {
        volumes.muted = self == Self::Mute && !volumes.muted;
        match self {
            Self::Up => volumes.master = (volumes.master + STEP).min(100),
            Self::Down => volumes.master = volumes.master.saturating_sub(STEP),
            Self::Mute => {}
        }
    }
}

#[derive(Default)]
pub(super) struct VolumeDisplay {
    time_left: Millis,
}

impl VolumeDisplay {
    pub(super) fn show(&mut self) {
        self.time_left = SHOWN_FOR;
    }

    pub(super) fn draw(&mut self, volumes: Volumes, canvas: &mut Canvas) {
        if self.time_left <= Millis::ZERO {
            return;
        }
        let hidden = 1.0 - (self.time_left / SLIDE).min(1.0) as f32;
        self.time_left -= canvas.elapsed;
        canvas.placed(Affine2::from_translation(Vec2::NEG_Y * 110.0 * hidden), 1.0, |canvas| {
            canvas.card(area(530.0, 12.0, 220.0, 84.0), palette::NIGHT);
            for bar in 0..100 / STEP {
                let (height, is_lit) =
                    (9.0 + 3.0 * bar as f32, !volumes.muted && bar * STEP < volumes.master);
                let color = if is_lit { palette::LIME } else { palette::DUSK };
                canvas.rounded(area(548.0 + 19.0 * bar as f32, 60.0 - height, 13.0, height), 3.0, color);
            }
            let (text, at) = (Text::new(18.0).centered(), vec2(640.0, 79.0));
            if volumes.muted {
                canvas.text("Muted", text.color(palette::CORAL), at);
            } else {
                canvas.text(format_args!("Volume {}%", volumes.master), text, at);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_step_the_master_volume_and_any_step_unmutes() {
        let mut volumes = Volumes::default();
        let keys = [KeyCode::Equal, KeyCode::Minus, KeyCode::Digit0, KeyCode::NumpadSubtract];
        let gains = keys.map(|key| {
            VolumeKey::of(key, false).unwrap().apply(&mut volumes);
            (volumes.music_gain() * 100.0).round()
        });
        assert_eq!(gains, [100.0, 81.0, 0.0, 64.0]);
        assert_eq!(VolumeKey::of(KeyCode::Digit0, true), None);
    }
}

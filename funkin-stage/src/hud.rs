//! The names by which other plugins find the HUD's sprites, and the measures that they share.

use funkin_assets::Frame;
use funkin_core::color::Color;
use funkin_core::model::{Direction, Lane, PerSide};

use crate::Scene;

/// How far a note moves in a millisecond at speed 1.
pub const PIXELS_PER_MILLISECOND: f32 = 0.45;
/// The width of a receptor in a row of four, which is also the distance between two.
pub const LANE_WIDTH: f32 = 112.0;

/// Psych's group of the bars, icons and texts. In other layouts it is empty.
pub const UI_GROUP: &str = "hud.ui";
/// Psych's group of [`RECEPTORS`], [`NOTES`] and [`SPLASHES`]. In other layouts it is empty.
pub const NOTE_GROUP: &str = "hud.field";
/// Psych's group of every [`strumline`]. In other layouts it is empty.
pub const RECEPTORS: &str = "hud.receptors";
/// Psych's group of every strumline's [`notes`]. In other layouts it is empty, but in all of them
/// notes are only as opaque and as visible as it is.
pub const NOTES: &str = "hud.notes";
/// The frame of the health bar. Its fills and the icons follow it.
pub const HEALTH_BAR: &str = "hud.health";
/// Each side's part of the health bar.
pub const HEALTH_FILLS: PerSide<&str> =
    PerSide { player: "hud.health.player", opponent: "hud.health.opponent" };
/// A group around the [`HEALTH_FILLS`], if a plugin has made one. They then lie in its sprite's frame and look
/// as it does, whatever becomes of the [`HEALTH_BAR`].
pub const HEALTH_BOX: &str = "hud.health.box";
/// The health icons.
pub const ICONS: PerSide<&str> = PerSide { player: "hud.icon.player", opponent: "hud.icon.opponent" };
/// The line with the score.
pub const SCORE: &str = "hud.score";
/// The count of misses, where that is a text of its own.
pub const MISSES: &str = "hud.misses";
/// The accuracy, where that is a text of its own.
pub const ACCURACY: &str = "hud.accuracy";
/// The mark that shows while the song plays itself.
pub const BOTPLAY: &str = "hud.botplay";
/// The frame of the time bar. Its fills follow it: the opponent's is the time that has passed.
pub const TIME_BAR: &str = "hud.time";
/// The two parts of the time bar.
pub const TIME_FILLS: PerSide<&str> = PerSide { player: "hud.time.left", opponent: "hud.time.passed" };
/// The text on the time bar.
pub const TIME: &str = "hud.time.text";
/// The group of the grades and combos that pop up. Each takes its opacity and its shift from the
/// group's sprite as it appears.
pub const POPUPS: &str = "hud.popups";
/// The same for splashes.
pub const SPLASHES: &str = "hud.splashes";
/// The picture of each tick of the countdown, while it shows.
pub const COUNTDOWN: [&str; 4] = ["hud.three", "hud.two", "hud.one", "hud.go"];

/// The name of the group that holds a strumline's receptors, from the left. Outside Psych's layout
/// its [`notes`] lie there too.
pub fn strumline(line: u8) -> String {
    format!("hud.strumline.{line}")
}

/// The name of the node that draws a strumline's live notes, each relative to its receptor.
pub fn notes(line: u8) -> String {
    format!("hud.notes.{line}")
}

/// The name of a lane's receptor.
pub fn receptor(lane: Lane) -> String {
    if lane == Lane::new(lane.side, Direction::from_number(lane.key.index() as i64)) {
        format!("hud.receptor.{}.{}", lane.side.role().name(), lane.direction.name())
    } else {
        format!("hud.receptor.{}.{}-of-{}", lane.line, lane.key.index() + 1, lane.key.count())
    }
}

/// The colour of a rank in the accuracy's text, unless that text has no such rank.
pub fn rank_color(rank: &str) -> Option<Color> {
    Some(Color::rgb(match rank {
        "F" => 0xFF4444,
        "E" => 0xFF8844,
        "D" => 0xFFAA44,
        "C" => 0xFFFF44,
        "B" => 0xAAFF44,
        "A" => 0x88FF44,
        "S" | "S++" => 0x44FFFF,
        _ => return None,
    }))
}

/// What that text has before the first note, and its colour.
pub const UNRANKED: (&str, Color) = ("[N/A]", Color::rgb(0x888888));

/// The colours of the health bar's fills, for characters that have none.
pub const HEALTH_COLORS: PerSide<Color> =
    PerSide { player: Color::rgb(0x66FF33), opponent: Color::rgb(0xFF0000) };

/// Whether the middle of a bar's frame can be seen through. Such a frame lies over its fills, and any other under.
pub fn is_hollow(scene: &Scene, frame: &Frame) -> bool {
    let mut is_hollow = false;
    frame.regions(&mut |region| {
        let middle = region.corner + region.size / 2;
        // An image that cannot be decoded is reported when it is drawn.
        if let Some(pixels) = scene.assets.images().pixels(region.image)
            && let Ok(bitmap) = pixels.bitmap()
        {
            is_hollow = bitmap.pixel(middle).is_some_and(|color| color.a < u8::MAX / 2);
        }
    });
    is_hollow
}

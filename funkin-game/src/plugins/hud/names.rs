//! The names by which other plugins find the HUD's sprites.

use funkin_core::model::{Lane, PerSide};

/// The node that draws the live notes, each relative to its receptor.
pub(crate) const NOTES: &str = "hud.notes";
/// The frame of the health bar. Its fills and the icons follow it.
pub(crate) const HEALTH_BAR: &str = "hud.health";
pub(crate) const HEALTH_FILLS: PerSide<&str> =
    PerSide { player: "hud.health.player", opponent: "hud.health.opponent" };
pub(crate) const ICONS: PerSide<&str> = PerSide { player: "hud.icon.player", opponent: "hud.icon.opponent" };
pub(crate) const SCORE: &str = "hud.score";
pub(crate) const BOTPLAY: &str = "hud.botplay";
/// The frame of the time bar. Its fills follow it: the opponent's is the time that has passed.
pub(crate) const TIME_BAR: &str = "hud.time";
pub(crate) const TIME_FILLS: PerSide<&str> = PerSide { player: "hud.time.left", opponent: "hud.time.passed" };
pub(crate) const TIME: &str = "hud.time.text";
/// Shows nothing itself. Grades and combos take their camera, order, opacity and shift from it.
pub(crate) const POPUPS: &str = "hud.popups";
/// The same for splashes.
pub(crate) const SPLASHES: &str = "hud.splashes";
/// The picture of each tick of the countdown, while it shows.
pub(crate) const COUNTDOWN: [&str; 4] = ["hud.three", "hud.two", "hud.one", "hud.go"];

pub(crate) fn receptor(lane: Lane) -> String {
    format!("hud.receptor.{}.{}", lane.side.role().name(), lane.direction.name())
}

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

pub(crate) fn receptor(lane: Lane) -> String {
    format!("hud.receptor.{}.{}", lane.side.role().name(), lane.direction.name())
}

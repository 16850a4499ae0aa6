//! The events that Psych has built in.

use super::{kind, listed};
use crate::chart::parameter::EventKind;
use crate::chart::parameter::Input::{self, Character, Suggested, Text};

const CAST: Input = Suggested(&["dad", "bf", "gf"]);

/// Psych keeps every value as text, and a blank one means the usual.
#[rustfmt::skip]
pub(in crate::chart) fn built_in() -> Vec<EventKind> {
    let text = |label| listed(label, Text, "");
    vec![
        kind("Add Camera Zoom", "Bops the cameras once.", [text("Game (0.015)"), text("HUD (0.03)")]),
        kind("Play Animation", "Has a character play an animation. It cannot reach a prop.", [text("Animation"), listed("Who", CAST, "dad")]),
        kind("Hey!", "Has the player, the girlfriend or both cheer.", [listed("Who", Suggested(&["both", "bf", "gf"]), "both"), text("Seconds (0.6)")]),
        kind("Camera Follow Pos", "Holds the camera on a point. Two blanks let it go.", [text("X"), text("Y")]),
        kind("Screen Shake", "Shakes the cameras. Each takes seconds and a strength, as in \"1, 0.05\".", [text("Game"), text("HUD")]),
        kind("Change Character", "Puts another character in a role.", [listed("Who", CAST, "dad"), listed("Character", Character, "")]),
        kind("Change Scroll Speed", "Multiplies the chart's scroll speed.", [text("Factor (1)"), text("Seconds (0)")]),
        kind("Alt Idle Animation", "Adds a suffix, such as -alt, to the names of a character's dances.", [listed("Who", CAST, "dad"), text("Suffix")]),
        kind("Set GF Speed", "Has the girlfriend dance on every so many beats.", [text("Beats (1)"), text("Unused")]),
        kind("Set Property", "Sets a property by its path, such as dad.alpha.", [text("Property"), text("Value")]),
        kind("Play Sound", "Plays a sound of the mod's sounds folder.", [text("Sound"), text("Volume (1)")]),
    ]
}

//! The events that V-Slice has built in.

use serde_json::Value;

use super::{kind, listed};
use crate::chart::parameter::Input::{self, Flag, Number, Numbered, Suggested, Text, Whole};
use crate::chart::parameter::{EventKind, Parameter};

#[rustfmt::skip]
const EASES: Input = Suggested(&[
    "CLASSIC", "INSTANT", "linear", "sineIn", "sineOut", "sineInOut", "quadIn", "quadOut", "quadInOut", "cubeIn",
    "cubeOut", "cubeInOut", "quartIn", "quartOut", "quartInOut", "quintIn", "quintOut", "quintInOut", "expoIn",
    "expoOut", "expoInOut", "smoothStepIn", "smoothStepOut", "smoothStepInOut", "elasticIn", "elasticOut",
    "elasticInOut",
]);

fn named(key: &'static str, label: &str, input: Input, default: impl Into<Value>) -> Parameter {
    Parameter { key: Some(key), ..listed(label, input, default) }
}

#[rustfmt::skip]
pub(in crate::chart) fn built_in() -> Vec<EventKind> {
    let steps = || named("duration", "Steps", Number, 4);
    let ease = |usual: &str| named("ease", "Ease", EASES, usual);
    let focus = Numbered(&[("player", 0), ("opponent", 1), ("girlfriend", 2), ("a point", -1)]);
    vec![
        kind("FocusCamera", "Turns the camera to a character or to a point.", [
            named("char", "On", focus, 0), named("x", "X", Number, 0), named("y", "Y", Number, 0), steps(), ease("CLASSIC"),
        ]),
        kind("ZoomCamera", "Changes the zoom at rest.", [
            named("zoom", "Zoom", Number, 1), named("mode", "Mode", Suggested(&["direct", "stage"]), "direct"), steps(), ease("linear"),
        ]),
        kind("SetCameraBop", "Changes how often and how hard the camera bops.", [
            named("intensity", "Strength", Number, 1), named("rate", "Beats apart", Whole(0, 999), 4),
        ]),
        kind("PlayAnimation", "Has a character or a prop play an animation.", [
            named("target", "Who", Suggested(&["boyfriend", "dad", "girlfriend"]), "boyfriend"),
            named("anim", "Animation", Text, "idle"), named("force", "Forced", Flag, false),
        ]),
        kind("ScrollSpeed", "Changes how fast the notes scroll.", [
            named("scroll", "Speed", Number, 1), named("absolute", "Not a factor", Flag, false),
            named("strumline", "Strumline", Suggested(&["both", "player", "opponent"]), "both"), steps(), ease("linear"),
        ]),
        kind("SetHealthIcon", "Changes an icon of the health bar.", [
            named("char", "Whose", Numbered(&[("player", 0), ("opponent", 1)]), 0), named("id", "Icon", Text, "bf"),
            named("scale", "Scale", Number, 1), named("flipX", "Mirrored", Flag, false), named("isPixel", "Pixel art", Flag, false),
            named("offsetX", "X", Number, 0), named("offsetY", "Y", Number, 0),
        ]),
    ]
}

//! The events that Codename has built in.

use super::{kind, listed};
use crate::chart::parameter::EventKind;
use crate::chart::parameter::Input::{self, Color, Flag, Number, Strumline, Suggested, Text, Whole};

#[rustfmt::skip]
const CURVES: Input = Suggested(&[
    "CLASSIC", "linear", "back", "bounce", "circ", "cube", "elastic", "expo", "quad", "quart", "quint", "sine",
    "smoothStep", "smootherStep",
]);
const CAMERAS: Input = Suggested(&["camGame", "camHUD"]);

#[rustfmt::skip]
pub(in crate::chart) fn built_in() -> Vec<EventKind> {
    let (steps, tweens) = (|| listed("Steps", Number, 4), || listed("Tweened", Flag, true));
    let (curve, way) = (|usual: &str| listed("Ease", CURVES, usual), || listed("Direction", Suggested(&["In", "Out", "InOut"]), "In"));
    vec![
        kind("Camera Movement", "Turns the camera to a strumline's characters.", [listed("On", Strumline, 0), tweens(), steps(), curve("CLASSIC"), way()]),
        kind("Camera Position", "Turns the camera to a point.", [
            listed("X", Number, 0), listed("Y", Number, 0), tweens(), steps(), curve("CLASSIC"), way(), listed("An offset", Flag, false),
        ]),
        kind("Add Camera Zoom", "Adds to a camera's zoom once.", [listed("Amount", Number, 0.05), listed("Camera", CAMERAS, "camGame")]),
        kind("Camera Bop", "Bops the cameras once.", [listed("Amount", Number, 0.1)]),
        kind("Camera Zoom", "Changes a camera's zoom at rest.", [
            tweens(), listed("Zoom", Number, 1), listed("Camera", CAMERAS, "camGame"), steps(), curve("linear"), way(),
            listed("Mode", Suggested(&["direct", "stage"]), "direct"), listed("A factor", Flag, true),
        ]),
        kind("Camera Modulo Change", "Changes how often and how hard the camera bops.", [
            listed("Interval", Whole(1, 9999), 4), listed("Strength", Number, 1),
            listed("Unit", Suggested(&["BEAT", "MEASURE", "STEP"]), "BEAT"), listed("Offset", Number, 0),
        ]),
        kind("Camera Flash", "Covers a camera with a colour that fades.", [
            listed("Reversed", Flag, false), listed("Colour", Color, "#FFFFFF"), steps(), listed("Camera", CAMERAS, "camHUD"),
        ]),
        kind("Scroll Speed Change", "Changes how fast the notes scroll.", [
            tweens(), listed("Speed", Number, 1), steps(), curve("linear"), way(), listed("A factor", Flag, false),
        ]),
        kind("Play Animation", "Has a strumline's characters play an animation.", [
            listed("Who", Strumline, 0), listed("Animation", Text, "idle"), listed("Forced", Flag, true),
            listed("Context", Suggested(&["NONE", "SING", "DANCE", "MISS", "LOCK"]), "NONE"),
        ]),
        kind("Alt Animation Toggle", "Switches a strumline's characters to their -alt poses, or back.", [
            listed("Singing", Flag, true), listed("Dancing", Flag, true), listed("Who", Strumline, 0),
        ]),
        kind("BPM Change", "Changes the tempo.", [listed("BPM", Number, 100)]),
        kind("Continuous BPM Change", "Changes the tempo gradually.", [listed("BPM", Number, 100), steps()]),
        kind("Time Signature Change", "Changes the length of a measure and of a beat.", [
            listed("Beats", Whole(1, 999), 4), listed("Of", Whole(1, 64), 4), listed("That is steps in a beat", Flag, false),
        ]),
        kind("HScript Call", "Calls a function of the song's scripts.", [listed("Function", Text, ""), listed("Arguments", Text, "")]),
    ]
}

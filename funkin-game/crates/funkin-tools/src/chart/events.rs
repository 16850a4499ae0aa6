//! The events that each engine has built in, and those that a mod brings.

use funkin_assets::View;
use funkin_core::dialect::{DIALECTS, Dialect, EventPack, Files};
use serde_json::Value;

use super::parameter::Input::{
    self, Character, Color, Flag, Number, Numbered, Strumline, Suggested, Text, Whole,
};
use super::parameter::{EventKind, Parameter};
use crate::document::json::parse_value;

#[rustfmt::skip]
const EASES: Input = Suggested(&[
    "CLASSIC", "INSTANT", "linear", "sineIn", "sineOut", "sineInOut", "quadIn", "quadOut", "quadInOut", "cubeIn",
    "cubeOut", "cubeInOut", "quartIn", "quartOut", "quartInOut", "quintIn", "quintOut", "quintInOut", "expoIn",
    "expoOut", "expoInOut", "smoothStepIn", "smoothStepOut", "smoothStepInOut", "elasticIn", "elasticOut",
    "elasticInOut",
]);
#[rustfmt::skip]
const CURVES: Input = Suggested(&[
    "CLASSIC", "linear", "back", "bounce", "circ", "cube", "elastic", "expo", "quad", "quart", "quint", "sine",
    "smoothStep", "smootherStep",
]);
const CAST: Input = Suggested(&["dad", "bf", "gf"]);
const CAMERAS: Input = Suggested(&["camGame", "camHUD"]);

fn kind(name: &str, description: &str, parameters: impl Into<Vec<Parameter>>) -> EventKind {
    EventKind { name: name.to_owned(), description: description.to_owned(), parameters: parameters.into() }
}

fn listed(label: &str, input: Input, default: impl Into<Value>) -> Parameter {
    Parameter { label: label.to_owned(), input, default: default.into(), key: None }
}

fn named(key: &'static str, label: &str, input: Input, default: impl Into<Value>) -> Parameter {
    Parameter { key: Some(key), ..listed(label, input, default) }
}

#[rustfmt::skip]
pub(super) fn vslice() -> Vec<EventKind> {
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

/// Psych keeps every value as text, and a blank one means the usual.
#[rustfmt::skip]
pub(super) fn psych() -> Vec<EventKind> {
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

#[rustfmt::skip]
pub(super) fn codename() -> Vec<EventKind> {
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

/// The names of all events that a dialect's songs can have.
pub(crate) fn event_names(view: &View, dialect: &dyn Dialect) -> Vec<String> {
    let built_in = match dialect.name() {
        "vslice" => vslice(),
        "codename" => codename(),
        _ => psych(),
    };
    // A song here runs the event scripts of any engine's layout.
    let scripted = DIALECTS.iter().flat_map(|own| script_names(view, own.layout().event_scripts));
    built_in.into_iter().map(|kind| kind.name).chain(scripted).collect()
}

/// The names of the scripts that match patterns such as `custom_events/*.lua`.
pub(super) fn script_names(view: &View, patterns: &[&str]) -> Vec<String> {
    let mut names = Vec::new();
    for (folder, ending) in patterns.iter().filter_map(|pattern| pattern.split_once("/*")) {
        names
            .extend(view.list(folder).iter().filter_map(|name| name.strip_suffix(ending)).map(str::to_owned));
    }
    names.sort();
    names.dedup();
    names
}

/// The events of the mods' own scripts. Psych describes one in a `.txt` file beside its script, and Codename in
/// a `.json` or `.pack` file.
pub(super) fn of_mods(view: &View, dialect: &dyn Dialect) -> Vec<EventKind> {
    let patterns = dialect.layout().event_scripts;
    let Some((folder, _)) = patterns.first().and_then(|pattern| pattern.split_once("/*")) else {
        return Vec::new();
    };
    let described = [".txt", ".json"].map(|ending| format!("{folder}/*{ending}"));
    let patterns: Vec<_> = patterns.iter().copied().chain(described.iter().map(String::as_str)).collect();
    let event = |name: &String| {
        let text = |ending| view.text(&format!("{folder}/{name}.{ending}"))?.ok();
        let packed = || Some(parse_value(EventPack::read(text("pack")?.as_str()).parameters));
        let declared =
            text("json").map(|text| parse_value(text.as_str())).or_else(packed).unwrap_or_default();
        let parameters = match declared["params"].as_array() {
            Some(parameters) => parameters.iter().map(declared_parameter).collect(),
            None => vec![listed("Value 1", Text, ""), listed("Value 2", Text, "")],
        };
        kind(
            name,
            text("txt").as_ref().map_or("An event of the mod's own.", |text| text.as_str().trim()),
            parameters,
        )
    };
    script_names(view, &patterns)
        .iter()
        .filter(|name| !name.eq_ignore_ascii_case("readme"))
        .map(event)
        .collect()
}

fn declared_parameter(declared: &Value) -> Parameter {
    let input =
        match declared["type"].as_str().and_then(|name| name.split('(').next()).unwrap_or_default().trim() {
            "Bool" => Flag,
            "Int" => Whole(i32::MIN.into(), i32::MAX.into()),
            "Float" => Number,
            "StrumLine" => Strumline,
            "ColorWheel" => Color,
            "Character" => Character,
            "Stage" => Input::Stage,
            _ => Text,
        };
    listed(declared["name"].as_str().unwrap_or("Value"), input, declared["defaultValue"].clone())
}

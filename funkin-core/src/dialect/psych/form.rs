//! The fields that editors offer.

use crate::dialect::form::Input::{Channels, Choice, Color, Flag, Indices, Number, Pair, Text};
use crate::dialect::form::{CueForm, Form, List, OFF, ORIGIN, Purpose, WHOLE, field, tool};
use crate::model::Role::{Girlfriend, Opponent, Player};

const ANIMATIONS: List = List {
    path: "animations",
    fields: &[
        tool("Name", "anim", Text, Purpose::Name),
        tool("Prefix", "name", Text, Purpose::Prefix),
        tool("Offset", "offsets", ORIGIN, Purpose::Position),
        field("Frames a second", "fps", Number(24.0)),
        tool("Loops", "loop", OFF, Purpose::Loops),
        field("Indices", "indices", Indices),
    ],
    template: r#"{"anim": "", "name": "", "fps": 24, "loop": false, "indices": [], "offsets": [0, 0]}"#,
    inner: None,
};

pub(super) const CHARACTER: Form = Form {
    fields: &[
        tool("Sheet", "image", Text, Purpose::Image),
        tool("Scale", "scale", Number(1.0), Purpose::Scale),
        field("Mirrored", "flip_x", OFF),
        field("Pixel art", "no_antialiasing", OFF),
        tool("Position", "position", ORIGIN, Purpose::Position),
        tool("Camera", "camera_position", ORIGIN, Purpose::Camera),
        field("Steps in a pose", "sing_duration", Number(4.0)),
        tool("Icon", "healthicon", Text, Purpose::Icon),
        field("Colour", "healthbar_colors", Channels),
        field("Voices' suffix", "vocals_file", Text),
    ],
    list: ANIMATIONS,
    fixtures: "[]",
    template: Some(
        r#"{
	"image": "",
	"scale": 1,
	"flip_x": false,
	"no_antialiasing": false,
	"position": [0, 0],
	"camera_position": [0, 0],
	"sing_duration": 4,
	"healthicon": "face",
	"healthbar_colors": [161, 161, 161],
	"animations": [
	]
}
"#,
    ),
    images: "images",
};

pub(super) const STAGE: Form = Form {
    fields: &[
        field("Zoom", "defaultZoom", Number(0.9)),
        field("Camera speed", "camera_speed", Number(1.0)),
        field("Interface", "stageUI", Choice(&["normal", "pixel"])),
        field("No girlfriend", "hide_girlfriend", OFF),
        tool("Player", "boyfriend", Pair(770.0, 100.0), Purpose::Slot(Player)),
        tool("Player's camera", "camera_boyfriend", ORIGIN, Purpose::SlotCamera(Player)),
        tool("Opponent", "opponent", Pair(100.0, 100.0), Purpose::Slot(Opponent)),
        tool("Opponent's camera", "camera_opponent", ORIGIN, Purpose::SlotCamera(Opponent)),
        tool("Girlfriend", "girlfriend", Pair(400.0, 130.0), Purpose::Slot(Girlfriend)),
        tool("Girlfriend's camera", "camera_girlfriend", ORIGIN, Purpose::SlotCamera(Girlfriend)),
    ],
    list: List {
        path: "objects",
        fields: &[
            tool("Name", "name", Text, Purpose::Name),
            tool(
                "Type",
                "type",
                Choice(&["sprite", "animatedSprite", "square"]),
                Purpose::Animated("animatedSprite"),
            ),
            tool("Image", "image", Text, Purpose::Image),
            tool("Position", "x|y", ORIGIN, Purpose::Position),
            tool("Scale", "scale", WHOLE, Purpose::Scale),
            tool("Angle", "angle", Number(0.0), Purpose::Angle),
            field("Scroll", "scroll", WHOLE),
            field("Opacity", "alpha", Number(1.0)),
            field("Colour", "color", Color("")),
            field("Mirrored", "flipX", OFF),
            field("Upside down", "flipY", OFF),
            field("Smooth", "antialiasing", Flag(true)),
            field("Qualities (1 low, 2 high, 3 both)", "filters", Number(3.0)),
            tool("First animation", "firstAnimation", Text, Purpose::FirstAnimation),
        ],
        template: r#"{"type": "sprite", "name": "", "image": "", "x": 0, "y": 0, "scale": [1, 1], "scroll": [1, 1],
            "alpha": 1, "angle": 0, "color": "FFFFFF", "antialiasing": true, "filters": 3}"#,
        inner: Some(&ANIMATIONS),
    },
    fixtures: r#"[{"type": "gf"}, {"type": "dad"}, {"type": "boyfriend"}]"#,
    template: Some(
        r#"{
	"directory": "",
	"defaultZoom": 0.9,
	"stageUI": "normal",
	"boyfriend": [770, 100],
	"girlfriend": [400, 130],
	"opponent": [100, 100],
	"hide_girlfriend": false
}
"#,
    ),
    images: "images",
};

pub(in crate::dialect) const CUES: CueForm = CueForm {
    file: str::to_owned,
    lists: &["song/events", "events"],
    template: r#"[0, [["Play Animation", "", ""]]]"#,
    name: "1/0/0",
    time: "0",
    prop: "1/0/2",
    animation: "1/0/1",
    script: None,
    lookalike: None,
};

/// Psych's own event plays on the opponent whatever it does not know.
pub(super) const PROP_CUES: CueForm = CueForm {
    template: r#"[0, [["Play Prop Animation", "", ""]]]"#,
    script: Some((
        "custom_events/Play Prop Animation.lua",
        "function onEvent(name, animation, prop)\n\tif name == 'Play Prop Animation' then playAnim(prop, animation, true) end\nend\n",
    )),
    lookalike: Some("Play Animation"),
    ..CUES
};

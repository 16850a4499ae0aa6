//! The fields that editors offer.

use crate::dialect::form::Input::{Choice, Color, Indices, Number, Pair, Text};
use crate::dialect::form::{CueForm, Field, Form, List, OFF, ORIGIN, Purpose, WHOLE, field, tool};
use crate::model::Role::{Girlfriend, Opponent, Player};

const ANIMATION_FIELDS: [Field; 9] = [
    tool("Name", "name", Text, Purpose::Name),
    tool("Prefix", "prefix", Text, Purpose::Prefix),
    tool("Offset", "offsets", ORIGIN, Purpose::Position),
    field("Frames a second", "frameRate", Number(24.0)),
    tool("Loops", "looped", OFF, Purpose::Loops),
    field("Mirrored", "flipX", OFF),
    field("Upside down", "flipY", OFF),
    field("Indices", "frameIndices", Indices),
    tool("A sheet of its own", "assetPath", Text, Purpose::Image),
];

/// A prop's animations all lie on its one sheet.
const ANIMATIONS: List = List {
    path: "animations",
    fields: ANIMATION_FIELDS.split_at(ANIMATION_FIELDS.len() - 1).0,
    template: r#"{"name": "", "prefix": "", "offsets": [0, 0]}"#,
    inner: None,
};

pub(super) const CHARACTER: Form = Form {
    fields: &[
        field("Name", "name", Text),
        tool("Sheet", "assetPath", Text, Purpose::Image),
        field(
            "Render type",
            "renderType",
            Choice(&["sparrow", "packer", "animateatlas", "multisparrow", "multianimateatlas"]),
        ),
        tool("Scale", "scale", Number(1.0), Purpose::Scale),
        field("Mirrored", "flipX", OFF),
        field("Pixel art", "isPixel", OFF),
        tool("Position", "offsets", ORIGIN, Purpose::Position),
        tool("Camera", "cameraOffsets", ORIGIN, Purpose::Camera),
        field("Beats between dances", "danceEvery", Number(1.0)),
        field("Steps in a pose", "singTime", Number(8.0)),
        field("First animation", "startingAnimation", Text),
        tool("Icon", "healthIcon/id", Text, Purpose::Icon),
        field("Icon's scale", "healthIcon/scale", Number(1.0)),
        field("Death's camera", "death/cameraOffsets", ORIGIN),
        field("Death's zoom", "death/cameraZoom", Number(1.0)),
        field("Seconds before it", "death/preTransitionDelay", Number(0.0)),
    ],
    list: List { fields: &ANIMATION_FIELDS, ..ANIMATIONS },
    fixtures: "[]",
    template: Some(
        r#"{
  "version": "1.0.0",
  "name": "",
  "assetPath": "",
  "healthIcon": {"id": "face"},
  "animations": [
  ]
}
"#,
    ),
    images: "images",
};

pub(super) const STAGE: Form = Form {
    fields: &[
        field("Name", "name", Text),
        field("Zoom", "cameraZoom", Number(1.0)),
        tool("Player", "characters/bf/position", ORIGIN, Purpose::Slot(Player)),
        tool(
            "Player's camera",
            "characters/bf/cameraOffsets",
            Pair(-100.0, -100.0),
            Purpose::SlotCamera(Player),
        ),
        field("Player's order", "characters/bf/zIndex", Number(0.0)),
        field("Player's scale", "characters/bf/scale", Number(1.0)),
        tool("Opponent", "characters/dad/position", ORIGIN, Purpose::Slot(Opponent)),
        tool(
            "Opponent's camera",
            "characters/dad/cameraOffsets",
            Pair(100.0, -100.0),
            Purpose::SlotCamera(Opponent),
        ),
        field("Opponent's order", "characters/dad/zIndex", Number(0.0)),
        field("Opponent's scale", "characters/dad/scale", Number(1.0)),
        tool("Girlfriend", "characters/gf/position", ORIGIN, Purpose::Slot(Girlfriend)),
        tool("Girlfriend's camera", "characters/gf/cameraOffsets", ORIGIN, Purpose::SlotCamera(Girlfriend)),
        field("Girlfriend's order", "characters/gf/zIndex", Number(0.0)),
        field("Girlfriend's scale", "characters/gf/scale", Number(1.0)),
    ],
    list: List {
        path: "props",
        fields: &[
            tool("Name", "name", Text, Purpose::Name),
            tool("Image or #colour", "assetPath", Text, Purpose::Image),
            tool("Position", "position", ORIGIN, Purpose::Position),
            tool("Order", "zIndex", Number(0.0), Purpose::Order),
            tool("Scale", "scale", WHOLE, Purpose::Scale),
            tool("Angle", "angle", Number(0.0), Purpose::Angle),
            field("Scroll", "scroll", WHOLE),
            field("Opacity", "alpha", Number(1.0)),
            field("Colour", "color", Color("#")),
            field(
                "Blend",
                "blend",
                Choice(&["normal", "add", "multiply", "screen", "subtract", "lighten", "darken"]),
            ),
            field("Mirrored", "flipX", OFF),
            field("Upside down", "flipY", OFF),
            field("Pixel art", "isPixel", OFF),
            field("Sheet type", "animType", Choice(&["sparrow", "packer", "animateatlas"])),
            field("Beats between dances", "danceEvery", Number(0.0)),
            tool("First animation", "startingAnimation", Text, Purpose::FirstAnimation),
        ],
        template: r#"{"name": "", "assetPath": "", "position": [0, 0], "zIndex": 10}"#,
        inner: Some(&ANIMATIONS),
    },
    fixtures: "[]",
    template: Some(
        r#"{
  "version": "1.0.0",
  "name": "",
  "cameraZoom": 0.9,
  "props": [
  ],
  "characters": {
    "bf": {"zIndex": 300, "position": [989.5, 885], "cameraOffsets": [-100, -100]},
    "dad": {"zIndex": 200, "position": [335, 885], "cameraOffsets": [150, -100]},
    "gf": {"zIndex": 100, "position": [751.5, 787], "cameraOffsets": [0, 0]}
  }
}
"#,
    ),
    images: "images",
};

pub(super) const CUES: CueForm = CueForm {
    file: |metadata| metadata.replace("-metadata", "-chart"),
    lists: &["events"],
    template: r#"{"t": 0, "e": "PlayAnimation", "v": {"target": "", "anim": "", "force": true}}"#,
    name: "e",
    time: "t",
    prop: "v/target",
    animation: "v/anim",
    script: None,
    lookalike: None,
};

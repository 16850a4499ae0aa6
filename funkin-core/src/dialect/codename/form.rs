//! The fields that editors offer.

use crate::dialect::form::Input::{Choice, Color, Flag, Number, Pair, Text};
use crate::dialect::form::{Form, List, OFF, ORIGIN, Purpose, field, tool};
use crate::model::Role::{Girlfriend, Opponent, Player};

pub(super) const CHARACTER: Form = Form {
    fields: &[
        tool("Sheet", "sprite", Text, Purpose::Image),
        tool("Scale", "scale", Number(1.0), Purpose::Scale),
        field("Mirrored", "flipX", OFF),
        field("Made for the player's side", "isPlayer", OFF),
        field("Smooth", "antialiasing", Flag(true)),
        tool("Position", "x|y", ORIGIN, Purpose::Position),
        tool("Camera", "camx|camy", ORIGIN, Purpose::Camera),
        field("Steps in a pose", "holdTime", Number(4.0)),
        tool("Icon", "icon", Text, Purpose::Icon),
        field("Beats between dances", "interval", Number(2.0)),
        field("A girlfriend", "isGF", OFF),
        field("Game over's character", "gameOverChar", Text),
        field("Colour", "color", Color("#")),
    ],
    list: List {
        path: "children",
        fields: &[
            tool("Name", "name", Text, Purpose::Name),
            tool("Prefix", "anim", Text, Purpose::Prefix),
            tool("Offset", "x|y", ORIGIN, Purpose::Position),
            field("Frames a second", "fps", Number(24.0)),
            field("Loops", "loop", OFF),
            field("Indices, as in 0..3,7", "indices", Text),
        ],
        template: r#"{"tag": "anim", "name": "", "anim": "", "fps": 24, "loop": false, "x": 0, "y": 0}"#,
        inner: None,
    },
    fixtures: "[]",
    template: Some("<!DOCTYPE codename-engine-character>\n<character icon=\"face\">\n</character>\n"),
    images: "images/characters",
};

pub(super) const STAGE: Form = Form {
    fields: &[
        field("Zoom", "zoom", Number(1.05)),
        field("Folder of images", "folder", Text),
        field("Camera's start", "startCamPosX|startCamPosY", ORIGIN),
        tool("Player", "children/tag=boyfriend,bf,player/x|y", Pair(770.0, 100.0), Purpose::Slot(Player)),
        tool(
            "Player's camera",
            "children/tag=boyfriend,bf,player/camxoffset|camyoffset",
            ORIGIN,
            Purpose::SlotCamera(Player),
        ),
        field("Player's scale", "children/tag=boyfriend,bf,player/scale", Number(1.0)),
        tool("Opponent", "children/tag=dad,opponent/x|y", Pair(100.0, 100.0), Purpose::Slot(Opponent)),
        tool(
            "Opponent's camera",
            "children/tag=dad,opponent/camxoffset|camyoffset",
            ORIGIN,
            Purpose::SlotCamera(Opponent),
        ),
        field("Opponent's scale", "children/tag=dad,opponent/scale", Number(1.0)),
        tool("Girlfriend", "children/tag=girlfriend,gf/x|y", Pair(400.0, 130.0), Purpose::Slot(Girlfriend)),
        tool(
            "Girlfriend's camera",
            "children/tag=girlfriend,gf/camxoffset|camyoffset",
            ORIGIN,
            Purpose::SlotCamera(Girlfriend),
        ),
        field("Girlfriend's scale", "children/tag=girlfriend,gf/scale", Number(1.0)),
    ],
    list: List {
        path: "children",
        fields: &[
            tool("Name", "name", Text, Purpose::Name),
            tool("Image", "sprite", Text, Purpose::Image),
            tool("Position", "x|y", ORIGIN, Purpose::Position),
            tool("Scale", "scale", Number(1.0), Purpose::Scale),
            tool("Angle", "angle", Number(0.0), Purpose::Angle),
            field("Skew", "skewx|skewy", ORIGIN),
            field("Scroll", "scrollx|scrolly", Pair(1.0, 1.0)),
            field("Share of the zoom", "zoomfactor", Number(1.0)),
            field("Opacity", "alpha", Number(1.0)),
            field("Colour", "color", Color("#")),
            field("Mirrored", "flipX", OFF),
            field("Upside down", "flipY", OFF),
            field("Smooth", "antialiasing", Flag(true)),
            field("Plays", "type", Choice(&["loop", "beat", "none"])),
            field("Beats between dances", "beatInterval", Number(2.0)),
        ],
        template: r#"{"tag": "sprite", "name": "", "sprite": "", "x": 0, "y": 0}"#,
        inner: None,
    },
    fixtures: "[]",
    template: Some(
        "<!DOCTYPE codename-engine-stage>\n<stage zoom=\"0.9\">\n\t<girlfriend/>\n\t<dad/>\n\t<boyfriend/>\n</stage>\n",
    ),
    images: "images",
};

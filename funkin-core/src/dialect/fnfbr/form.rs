//! The fields that editors offer.

use crate::dialect::form::Input::{Channels, Flag, Indices, Number, Text};
use crate::dialect::form::{Form, List, OFF, ORIGIN, Purpose, WHOLE, field, tool};
use crate::model::Role::{Girlfriend, Opponent, Player};

pub(super) const CHARACTER: Form = Form {
    fields: &[
        tool("Scale", "scale", Number(1.0), Purpose::Scale),
        field("Mirrored", "flip_x", OFF),
        field("Mirrored as the player", "flip", Flag(true)),
        field("Pixel art", "no_antialiasing", OFF),
        tool("Position", "char_pos", ORIGIN, Purpose::Position),
        tool("Position on this side", "char_pos$role", ORIGIN, Purpose::Position),
        tool("Camera", "cam_pos", ORIGIN, Purpose::Camera),
        tool("Camera on this side", "cam_pos$role", ORIGIN, Purpose::Camera),
        field("Steps in a pose", "sing_duration", Number(4.0)),
        field("Dances left and right", "dance_idle", OFF),
        field("Colour", "color", Channels),
    ],
    list: List {
        path: "animations",
        fields: &[
            tool("Name", "anim", Text, Purpose::Name),
            tool("Prefix", "name", Text, Purpose::Prefix),
            tool("Offset", "/animations_offsets/anim=$name/player1", ORIGIN, Purpose::Position),
            tool(
                "Offset on this side",
                "/animations_offsets/anim=$name/player$role",
                ORIGIN,
                Purpose::Position,
            ),
            field("Frames a second", "fps", Number(24.0)),
            field("Loops", "loop", OFF),
            field("Cannot be interrupted", "oneshot", OFF),
            field("Indices", "indices", Indices),
        ],
        template: r#"{"anim": "", "name": "", "fps": 24, "loop": false, "indices": []}"#,
        inner: None,
    },
    fixtures: "[]",
    template: None,
    images: "images",
};

pub(super) const STAGE: Form = Form {
    fields: &[
        field("Zoom", "camzoom", Number(1.05)),
        field("No girlfriend", "no_gf", OFF),
        tool("Player", "bf_pos", ORIGIN, Purpose::Slot(Player)),
        tool("Opponent", "dad_pos", ORIGIN, Purpose::Slot(Opponent)),
        tool("Girlfriend", "gf_pos", ORIGIN, Purpose::Slot(Girlfriend)),
    ],
    list: List {
        path: "layers",
        fields: &[
            tool("Image", "name", Text, Purpose::Name),
            tool("Position", "pos", ORIGIN, Purpose::Position),
            field("Centred", "centered", OFF),
            tool("Scale", "scale", Number(1.0), Purpose::Scale),
            field("Scroll", "scroll_factor", WHOLE),
            field("Opacity", "alpha", Number(1.0)),
            field("Mirrored", "flip_x", OFF),
            field("Smooth", "antialiasing", Flag(true)),
            field("Animated", "animated", OFF),
            tool("Prefix", "animation_name", Text, Purpose::Prefix),
            field("Frames a second", "fps", Number(24.0)),
            field("Only in the song", "song", Text),
        ],
        template: r#"{"name": "", "pos": [0, 0]}"#,
        inner: None,
    },
    fixtures: "[]",
    template: None,
    images: "images",
};

//! The V-Slice note styles that tie the images together.

use easel::{Value, json};

use crate::lane::{LANES, Lane};

const AUTHOR: &str = "funkin";

/// What differs between the styles in the assets that are plain images.
struct Images {
    style: &'static str,
    is_pixel: bool,
    /// The countdown's, a rating's and a digit's.
    scales: [f64; 3],
}

pub fn smooth() -> Value {
    let mut assets = json!({
        "note": {"assetPath": "shared:notes", "scale": 0.7, "data": notes()},
        "noteStrumline": {"assetPath": "shared:noteStrumline", "scale": 0.7, "offsets": [0, 0], "data": receptors("press")},
        "holdNote": {"assetPath": "NOTE_hold_assets", "scale": 0.7, "data": {}},
        "noteSplash": {
            "assetPath": "shared:noteSplashes", "alpha": 0.8, "offsets": [25, -5],
            "data": splashes(2, Lane::splash),
        },
        "holdNoteCover": {"assetPath": "", "offsets": [0, 0], "data": covers(|hue| json!({
            "assetPath": format!("shared:holdCover{hue}"),
            "start": {"prefix": format!("holdCoverStart{hue}")},
            "hold": {"prefix": format!("holdCover{hue}")},
            "end": {"prefix": format!("holdCoverEnd{hue}")},
        }))},
    });
    Images { style: "funkin", is_pixel: false, scales: [1.0, 0.65, 0.45] }.add_to(&mut assets);
    json!({"version": "1.1.0", "name": "Funkin", "author": AUTHOR, "fallback": null, "assets": assets})
}

pub fn pixel() -> Value {
    const ARROWS: &str = "week6:weeb/pixelUI/arrows-pixels";
    let mut assets = json!({
        "note": {"assetPath": ARROWS, "scale": 6.0, "isPixel": true, "data": notes()},
        "noteStrumline": {
            "assetPath": ARROWS, "scale": 6.0, "isPixel": true, "offsets": [28, 32], "data": receptors("pressed"),
        },
        "holdNote": {
            "assetPath": "week6:weeb/pixelUI/arrowEndsNew", "scale": 6.0, "isPixel": true, "offsets": [2, 1], "data": {},
        },
        "noteSplash": {
            "assetPath": "week6:pixelNoteSplash", "scale": 4.0, "isPixel": true, "offsets": [27.5, 18.5],
            "data": splashes(3, Lane::pixel_splash),
        },
        "holdNoteCover": {
            "assetPath": "week6:pixelNoteHoldCover", "scale": 6.0, "isPixel": true, "offsets": [29, -4],
            "data": covers(|_| json!({
                "start": {"prefix": "loop0000"}, "hold": {"prefix": "loop"}, "end": {"prefix": "explode"},
            })),
        },
    });
    assets["noteSplash"]["data"]["framerateDefault"] = 33.into();
    Images { style: "pixel", is_pixel: true, scales: [6.0, 4.2, 4.2] }.add_to(&mut assets);
    json!({"version": "1.1.0", "name": "Pixel", "author": AUTHOR, "fallback": "funkin", "assets": assets})
}

fn notes() -> Value {
    let entry =
        |Lane { direction, .. }| (direction.to_lowercase(), json!({"prefix": format!("note{direction}")}));
    LANES.into_iter().map(entry).collect()
}

fn receptors(pressed: &str) -> Value {
    let states =
        [("Static", "static"), ("Press", pressed), ("Confirm", "confirm"), ("ConfirmHold", "confirm")];
    let entries = |Lane { direction, .. }| {
        states.map(|(state, prefix)| {
            (direction.to_lowercase() + state, json!({"prefix": format!("{prefix}{direction}0")}))
        })
    };
    LANES.into_iter().flat_map(entries).collect()
}

fn splashes(variants: usize, prefix: fn(Lane, usize) -> String) -> Value {
    let mut data = json!({"enabled": true});
    for lane in LANES {
        data[lane.direction.to_lowercase() + "Splashes"] =
            (1..=variants).map(|variant| json!({"prefix": prefix(lane, variant) + "0"})).collect();
    }
    data
}

fn covers(entry: impl Fn(&str) -> Value) -> Value {
    let mut data = json!({"enabled": true});
    for lane in LANES {
        data[lane.direction.to_lowercase()] = entry(lane.hue);
    }
    data
}

impl Images {
    fn add_to(&self, assets: &mut Value) {
        let Self { style, is_pixel, scales: [countdown, rating, digit] } = *self;
        for (count, image) in
            [("Three", None), ("Two", Some("ready")), ("One", Some("set")), ("Go", Some("go"))]
        {
            assets[format!("countdown{count}")] = json!({
                "assetPath": image.map(|image| format!("shared:ui/countdown/{style}/{image}")),
                "scale": countdown,
                "isPixel": is_pixel,
                "data": {"audioPath": format!("shared:gameplay/countdown/{style}/intro{}", count.to_uppercase())},
            });
        }
        let popup = |image: String, scale: f64| json!({"assetPath": format!("default:ui/popup/{style}/{image}"), "scale": scale, "isPixel": is_pixel});
        for judgement in ["Sick", "Good", "Bad", "Shit"] {
            assets[format!("judgement{judgement}")] = popup(judgement.to_lowercase(), rating);
        }
        for number in 0..10 {
            assets[format!("comboNumber{number}")] = popup(format!("num{number}"), digit);
        }
    }
}

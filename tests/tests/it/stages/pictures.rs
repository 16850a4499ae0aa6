//! Frames of stages, as the program draws them. Each shipped stage's is a folder in `cases`.

use funkin_tests::{Picture, Sandbox, assert_near};
use serde_json::{Value, json};

use super::vslice_format::{song, stage};

/// A stage of these props alone, with the camera held on a point.
fn render(props: Value, zoom: f64, [x, y]: [i32; 2]) -> Picture {
    let mut file = stage(props);
    file["cameraZoom"] = zoom.into();
    for key in ["bf", "dad", "gf"] {
        file["characters"][key]["alpha"] = 0.into();
    }
    let events = json!([
        {"t": 0, "e": "FocusCamera", "v": {"char": -1, "x": x, "y": y, "ease": "INSTANT"}},
        {"t": 0, "e": "SetCameraBop", "v": {"rate": 0, "intensity": 0}}]);
    let sandbox = Sandbox::default();
    song(file, events).write(&sandbox, "mod");
    sandbox.render(&["test", "--mod", "mod", "--at", "3", "--no-hud"])
}

#[test]
fn each_blend_mode_mixes_as_its_formula_says() {
    type Formula = fn(f64, f64) -> f64;
    let modes: [(&str, Formula); 7] = [
        ("normal", |_, front| front),
        ("add", |back, front| (back + front).min(255.0)),
        ("multiply", |back, front| back * front / 255.0),
        ("screen", |back, front| back + front - back * front / 255.0),
        ("subtract", |back, front| (back - front).max(0.0)),
        ("lighten", f64::max),
        ("darken", f64::min),
    ];
    let rectangle = |color, x: u32, width, blend| json!({"assetPath": color, "position": [x, 0], "scale": [width, 720], "scroll": [0, 0], "blend": blend});
    let stripes =
        modes.iter().zip(0..).map(|((blend, _), index)| rectangle("#4060C0", index * 100, 100, *blend));
    let picture =
        render([rectangle("#C08060", 0, 1280, "")].into_iter().chain(stripes).collect(), 1.0, [640, 360]);
    for ((_, formula), index) in modes.into_iter().zip(0..) {
        let channels = [(192.0, 64.0), (128.0, 96.0), (96.0, 192.0)];
        for (seen, (back, front)) in picture.pixel(index * 100 + 50, 360).into_iter().zip(channels) {
            assert_near(seen, formula(back, front), 2.0);
        }
    }
}

#[test]
fn props_move_with_the_camera_by_their_scroll_and_then_zoom_about_the_centre() {
    let scrolls = [0.0, 0.5, 1.0, 1.5];
    let bar = |(scroll, row): (f64, i32)| json!({"assetPath": "#FFFFFF", "position": [640, 160 + row * 100], "scale": [40, 100], "scroll": [scroll, 0]});
    let picture = render(scrolls.into_iter().zip(0..).map(bar).collect(), 0.5, [640 + 400, 360]);
    for (scroll, row) in scrolls.into_iter().zip(0..) {
        let lit: Vec<_> = (0..1280).filter(|&x| picture.pixel(x, 285 + row * 50)[0] > 127).collect();
        let left = (640.0 - 400.0 * scroll * 0.5) as u32;
        assert_eq!(lit, Vec::from_iter(left..left + 20), "scroll {scroll}");
    }
}

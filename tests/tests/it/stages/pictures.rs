//! Frames of stages, as the program draws them. Each shipped stage's is a folder in `cases`.

use funkin_core::model::Role;
use funkin_tests::{Picture, Sandbox, assert_near};
use serde_json::{Value, json};

use super::vslice_format::{song, stage};
use super::{Show, assert_at, song_on};

/// The stored pictures only repeat what was once drawn. These numbers are from Psych 1.0.4's stage files and classes.
#[test]
fn each_pictured_stage_has_psychs_zoom_slots_and_scenery() {
    const USUAL: [[f32; 2]; 3] = [[770.0, 100.0], [100.0, 100.0], [400.0, 130.0]];
    const SCHOOL: [[f32; 2]; 3] = [[970.0, 320.0], [100.0, 100.0], [580.0, 430.0]];
    for (id, zoom, slots) in [
        ("stage", 0.9, USUAL),
        ("spooky", 1.05, USUAL),
        ("philly", 1.05, USUAL),
        ("limo", 0.9, [[1030.0, -120.0], [100.0, 100.0], [400.0, 130.0]]),
        ("mall", 0.8, [[970.0, 100.0], [100.0, 100.0], [400.0, 130.0]]),
        ("mallEvil", 1.05, [[1090.0, 100.0], [100.0, 20.0], [400.0, 130.0]]),
        ("school", 1.05, SCHOOL),
        ("schoolEvil", 1.05, SCHOOL),
        ("tank", 0.9, [[810.0, 100.0], [20.0, 100.0], [200.0, 65.0]]),
        ("phillyStreets", 0.77, [[1930.0, 450.0], [620.0, 445.0], [1175.0, 200.0]]),
        ("phillyBlazin", 0.75, [[900.0, 800.0], [300.0, 800.0], [470.0, 595.0]]),
    ] {
        let show = Show::perfect(&song_on(id, json!({})));
        assert_near(show.scene().cameras.game.zoom, zoom, 1e-6);
        for (role, corner) in Role::ALL.into_iter().zip(slots) {
            assert_at(show.scene().slot_of(role).corner(role), corner);
        }
    }
    for (id, prop, corner) in [
        ("stage", "stageCurtains", [-500.0, -300.0]),
        ("spooky", "halloweenBG", [-200.0, -100.0]),
        ("philly", "street", [-40.0, 50.0]),
        ("limo", "limo", [-120.0, 550.0]),
        ("mall", "christmasTree", [370.0, -250.0]),
        ("mallEvil", "evilTree", [300.0, -300.0]),
        ("school", "treesFG", [-30.0, 130.0]),
        ("tank", "tankGround", [-420.0, -150.0]),
        ("phillyStreets", "phillyForeground", [88.0, 317.0]),
        ("phillyStreetsBF", "phillyForeground", [88.0, 317.0]),
        ("phillyBlazin", "phillyForegroundCity", [-600.0, -175.0]),
    ] {
        assert_at(Show::perfect(&song_on(id, json!({}))).sprite(prop).bounds().min, corner);
    }
}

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

//! Mods' own notes, receptors and splashes. Each test's art is told from the rest by its size.

use funkin_core::color::Color;
use funkin_core::diagnostic::Code;
use funkin_core::draw::ColorMatrix;

use super::*;

const SKIN: [u32; 2] = [151, 153];
const SPLASH: [u32; 2] = [201, 203];
const COLORS: [&str; 4] = ["purple", "blue", "green", "red"];

/// Adds a Psych note skin.
pub(super) fn with_skin(test: TestMod, key: &str) -> TestMod {
    let of_lane = |(color, way): (&str, &str)| {
        let receptor =
            [format!("arrow{}", way.to_uppercase()), format!("{way} press"), format!("{way} confirm")];
        receptor.into_iter().chain(["", " hold piece", " hold end"].map(|part| format!("{color}{part}")))
    };
    let prefixes: Vec<_> =
        COLORS.into_iter().zip(["left", "down", "up", "right"]).flat_map(of_lane).collect();
    test.sheet(key, SKIN, &prefixes.iter().map(String::as_str).collect::<Vec<_>>(), 1)
}

fn of_size(playthrough: &Playthrough, size: [u32; 2]) -> Vec<Quad> {
    quads(playthrough, CameraId::HUD).into_iter().filter(|quad| quad.region.size == size.into()).collect()
}

/// The notes of that skin that are on their way: those below the receptors.
fn notes(playthrough: &Playthrough) -> Vec<Quad> {
    of_size(playthrough, SKIN).into_iter().filter(|quad| quad.bounds().min.y > 150.0).collect()
}

/// Whether each of those is the player's.
fn sides(quads: &[Quad]) -> Vec<bool> {
    quads.iter().map(|quad| quad.bounds().min.x > 640.0).collect()
}

#[test]
fn arrow_skin_dresses_both_sides_and_takes_lane_colours_unless_told_not_to() {
    let played = |mut chart: Value| {
        chart["arrowSkin"] = "noteSkins/mine".into();
        with_skin(psych_trio(&[], section(json!([[1000, 3, 0]])), chart), "noteSkins/mine").played_to(0.4)
    };
    let playthrough = played(json!({}));
    assert_eq!(of_size(&playthrough, SKIN).len(), 9);
    let red = ColorMatrix::palette([0xF9393F, 0xFFFFFF, 0x651038].map(Color::rgb));
    assert_eq!(notes(&playthrough)[0].paint.color, red);
    assert_eq!(notes(&played(json!({"disableNoteRGB": true})))[0].paint.color, ColorMatrix::IDENTITY);
    assert_eq!(diagnostics(&playthrough), []);
}

#[test]
fn a_characters_noteskin_dresses_its_side_from_the_time_it_comes_on() {
    let chart = json!({"events": [[1100, [["Change Character", "bf", "beast"]]]]});
    let test = psych_trio(&[], section(json!([[1000, 0, 0], [1200, 1, 0], [1200, 5, 0]])), chart);
    let test = with_character(
        with_skin(test, "noteskins/bone"),
        Engine::Psych,
        "beast",
        &[],
        json!({"noteskin": "bone"}),
    );
    let before = of_size(&test.played_to(0.5), SKIN);
    assert_eq!((sides(&before), before[0].paint.color), (vec![true], ColorMatrix::IDENTITY));
    assert_eq!(sides(&of_size(&test.played_to(2.0), SKIN)), [true; 4]);
}

#[test]
fn a_missing_skin_gives_way_to_the_usual_notes() {
    let plain = psych_trio(&[], section(json!([[1000, 3, 0]])), json!({})).played_to(0.4);
    let missing =
        psych_trio(&[], section(json!([[1000, 3, 0]])), json!({"arrowSkin": "nowhere"})).played_to(0.4);
    assert_eq!(quads(&missing, CameraId::HUD), quads(&plain, CameraId::HUD));
    assert_eq!(diagnostics(&missing).iter().map(|it| it.code).collect::<Vec<_>>(), [Code::MissingNoteStyle]);
}

#[test]
fn splash_skin_bursts_on_the_players_receptor() {
    let prefixes = COLORS.map(|color| format!("note splash {color} 1"));
    let test = psych_trio(&[], section(json!([[1000, 1, 0], [1000, 5, 0]])), json!({"splashSkin": "burst"}));
    let test = test.sheet("burst", SPLASH, &prefixes.each_ref().map(String::as_str), 4);
    assert_eq!(sides(&of_size(&test.played_to(1.05), SPLASH)), [true]);
    assert_eq!(of_size(&test.played_to(1.3), SPLASH), []);
}

#[test]
fn a_splash_can_have_colours_of_its_own_beside_its_lanes() {
    let config = json!({
        "animations": {"one": {"prefix": "pop", "noteData": 3, "fps": [24, 24], "offsets": [0, 0], "indices": []}},
        "scale": 1, "allowRGB": true, "rgb": [{"r": 1, "g": 2, "b": -1}, null, {"r": 0, "g": 0, "b": 0}],
    });
    let test = psych_trio(&[], section(json!([[1000, 3, 0]])), json!({"splashSkin": "burst"}));
    let playthrough =
        test.sheet("burst", SPLASH, &["pop"], 4).json("images/burst.json", config).played_to(1.05);
    let palette = ColorMatrix::palette([0x01023F, 0xFFFFFF, 0x000000].map(Color::rgb));
    assert_eq!(of_size(&playthrough, SPLASH)[0].paint.color.rgb, palette.rgb);
    assert_eq!(diagnostics(&playthrough), []);
}

#[test]
fn a_note_style_replaces_what_it_has_and_falls_back_for_the_rest() {
    let arrow = json!({"prefix": "arrow"});
    let note = json!({"assetPath": "mine", "scale": 0.5, "data": {"left": arrow, "down": arrow, "up": arrow, "right": arrow}});
    let style = json!({"version": "1.1.0", "name": "Mine", "author": "", "fallback": "pixel", "assets": {"note": note}});
    let test = TestMod::default()
        .vslice_song(json!({"playData": {"noteStyle": "mine"}}), json!([{"t": 1000, "d": 1}]), json!([]))
        .json("data/notestyles/mine.json", style)
        .sheet("mine", SKIN, &["arrow"], 1);
    let playthrough = test.played_to(0.9);
    let [note] = of_size(&playthrough, SKIN)[..] else { panic!("one note is on its way") };
    let zoom = playthrough.scene().cameras.hud.zoom;
    assert_near(note.bounds().size().x / zoom, 75.5, 0.01);
    assert_near((note.bounds().center().x - 640.0) / zoom + 640.0, 850.0, 0.1);
    assert!(!hud(&playthrough, "receptor.player.down").smooth);
    assert_eq!(diagnostics(&playthrough), []);
}

//! Where the HUD draws, by each engine's layout.

use funkin_core::draw::DrawList;
use funkin_core::geometry::{Rect, vec2};
use funkin_core::time::Millis;
use funkin_game::{Playthrough, Run};
use funkin_stage::CameraId;
use funkin_tests::{TestMod, assert_near};
use serde_json::{Value, json};

fn bounds(playthrough: &Playthrough, name: &str) -> Rect {
    let sprites = &playthrough.scene().sprites;
    sprites.sprite(sprites.named(name).unwrap()).unwrap().bounds()
}

/// The boxes of what the notes' painter alone draws at a song time, holds first.
fn notes_at(song: &TestMod, run: &Run, time: f64) -> Vec<Rect> {
    let mut playthrough = song.attempt(run);
    let now = playthrough.seek(Millis(time));
    let scene = playthrough.scene_mut();
    scene.cameras.hud = Default::default();
    scene.sprites.for_each_mut(|node| node.sprite_mut().visible = node.name() == "hud.notes");
    let mut list = DrawList::default();
    playthrough.draw_camera(CameraId::Hud, now, &mut list);
    list.quads().map(|quad| quad.bounds()).collect()
}

/// A song whose notes and receptors are 160 pixels square before they are scaled by 0.7.
fn psych(notes: Value) -> TestMod {
    let lanes = [("purple", "LEFT"), ("blue", "DOWN"), ("green", "UP"), ("red", "RIGHT")];
    let names = lanes.map(|(color, way)| {
        let receptor = |state| format!("{} {state}", way.to_lowercase());
        let hold = |part| format!("{color} hold {part}");
        [
            color.to_owned(),
            format!("arrow{way}"),
            receptor("press"),
            receptor("confirm"),
            hold("piece"),
            hold("end"),
        ]
    });
    let names: Vec<_> = names.iter().flatten().map(String::as_str).collect();
    let chart = json!({"speed": 2, "arrowSkin": "squares", "notes": [{"sectionNotes": notes}]});
    TestMod::default().sheet("squares", [160, 160], &names, 1).psych_song(chart)
}

fn corner(rect: Rect) -> [f32; 2] {
    rect.min.round().into()
}

#[test]
fn psych_receptors_stand_where_each_way_of_scrolling_puts_them() {
    let corners = |downscroll, middlescroll| {
        let mut run = Run::perfect();
        (run.options.downscroll, run.options.middlescroll) = (downscroll, middlescroll);
        let playthrough = psych(json!([])).attempt(&run);
        ["opponent.left", "opponent.right", "player.left"]
            .map(|lane| corner(bounds(&playthrough, &format!("hud.receptor.{lane}"))))
    };
    assert_eq!(corners(false, false), [[92.0, 50.0], [428.0, 50.0], [732.0, 50.0]]);
    assert_eq!(corners(true, true), [[82.0, 570.0], [1083.0, 570.0], [412.0, 570.0]]);
}

#[test]
fn a_psych_note_half_a_second_away_at_speed_2_is_450_pixels_from_its_receptor() {
    let (song, mut run) = (psych(json!([[1000, 1, 0]])), Run::perfect());
    assert_eq!(corner(notes_at(&song, &run, 500.0)[0]), [844.0, 500.0]);
    run.options.downscroll = true;
    assert_eq!(corner(notes_at(&song, &run, 500.0)[0]), [844.0, 120.0]);
}

#[test]
fn notes_move_between_ticks() {
    let song = psych(json!([[1000, 1, 0]]));
    assert_near(notes_at(&song, &Run::perfect(), 505.0)[0].min.y, 500.0 - 0.9 * 5.0, 0.01);
}

#[test]
fn a_hold_runs_from_its_head_to_its_end_and_is_eaten_at_the_receptor() {
    let song = psych(json!([[1000, 1, 400]]));
    let span = |time| {
        let mut quads = notes_at(&song, &Run::perfect(), time);
        quads.truncate(2);
        let whole = quads[0].union(quads[1]);
        assert_near(quads[0].max.y, quads[1].min.y.into(), 0.01);
        [whole.min.y.round(), whole.max.y.round()]
    };
    assert_eq!([span(900.0), span(1200.0)], [[196.0, 556.0], [106.0, 286.0]]);
    assert_eq!(notes_at(&song, &Run::perfect(), 1410.0), []);
}

#[test]
fn v_slice_notes_are_centred_on_its_own_lanes() {
    let song = TestMod::default().vslice_song(
        json!({}),
        json!([{"t": 1000, "d": 6}, {"t": 1100, "d": 1}]),
        json!([]),
    );
    let notes = notes_at(&song, &Run::perfect(), 500.0);
    assert_near(notes[1].center().x, 322.0, 1.0);
    assert_near(notes[0].center().x, 850.0, 1.0);
}

#[test]
fn at_half_health_the_bar_splits_in_the_middle_between_the_icons() {
    let playthrough =
        TestMod::default().vslice_song(json!({}), json!([]), json!([])).attempt(&Run::perfect());
    assert_eq!(bounds(&playthrough, "hud.health.opponent"), Rect::new(vec2(343.5, 652.0), vec2(296.5, 11.0)));
    assert_eq!(bounds(&playthrough, "hud.health.player").min.x, 640.0);
    assert_eq!(
        ["hud.icon.player", "hud.icon.opponent"].map(|name| corner(bounds(&playthrough, name))),
        [[614.0, 577.0], [516.0, 577.0]]
    );
}

#[test]
fn an_opponents_receptor_is_lit_for_a_step_and_a_quarter() {
    let song = psych(json!([[1000, 4, 0]]));
    let state = |seconds| {
        let playthrough = song.played_to(seconds);
        let sprites = &playthrough.scene().sprites;
        sprites
            .sprite(sprites.named("hud.receptor.opponent.left").unwrap())
            .unwrap()
            .animation()
            .unwrap()
            .to_owned()
    };
    assert_eq!([0.99, 1.0, 1.12, 1.14].map(state), ["static", "confirm", "confirm", "static"]);
}

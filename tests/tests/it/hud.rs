//! Where the HUD draws, by each engine's layout.

use funkin_character::Sprite;
use funkin_core::color::Color;
use funkin_core::draw::DrawList;
use funkin_core::geometry::{Rect, vec2};
use funkin_core::time::Millis;
use funkin_game::{Playthrough, Run};
use funkin_stage::{CameraId, Node, Options, hud};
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
    scene.sprites.for_each_mut(|node| {
        node.sprite_mut().visible = node.is_group() || node.name().starts_with("hud.notes")
    });
    let mut list = DrawList::default();
    playthrough.draw_camera(CameraId::HUD, now, &mut list);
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
fn a_psych_hold_ends_with_its_last_piece_and_is_eaten_at_the_receptor() {
    // Its four pieces start 100 ms apart. The last is the end, 160 pixels long, and hangs 6.4 higher.
    let song = psych(json!([[1000, 1, 400]]));
    let span = |time| {
        let quads = notes_at(&song, &Run::perfect(), time);
        assert_near(quads[0].max.y, quads[1].min.y.into(), 0.01);
        [quads[0].min.y.round(), quads[1].max.y.round()]
    };
    assert_eq!([span(900.0), span(1200.0)], [[196.0, 620.0], [106.0, 350.0]]);
    assert_eq!(notes_at(&song, &Run::perfect(), 1600.0), []);
}

#[test]
fn v_slice_notes_are_centred_on_its_own_lanes() {
    let song = TestMod::default().vslice_song(
        json!({}),
        json!([{"t": 1000, "d": 6}, {"t": 1100, "d": 1}]),
        json!([]),
    );
    let notes = notes_at(&song, &Run::perfect(), 500.0);
    assert_near(notes[0].center().x, 322.0, 1.0);
    assert_near(notes[1].center().x, 850.0, 1.0);
}

/// The stored pictures of this song only repeat what was once drawn.
#[test]
fn the_pictured_songs_countdown_and_notes_are_where_v_slice_puts_them() {
    let library = funkin_game::Library::default();
    let choices = funkin_game::Choices { difficulty: Some("hard".to_owned()), ..Default::default() };
    let setup = funkin_game::Setup::load(&library, library.find("first-light").unwrap(), &choices).unwrap();
    let mut playthrough = Playthrough::new(&setup, &Run::perfect(), &Default::default());
    let mut centres = |time| {
        let now = playthrough.seek(Millis(time));
        playthrough.scene_mut().cameras.hud = Default::default();
        let mut list = DrawList::default();
        playthrough.draw_camera(CameraId::HUD, now, &mut list);
        list.quads().map(|quad| quad.bounds().center()).collect::<Vec<_>>()
    };
    assert!(centres(-900.0).iter().any(|own| own.distance(vec2(640.0, 360.0)) < 20.0));

    // Notes come 0.45 pixels nearer in a millisecond at speed 1, and this chart's is 2.1. When it is due, the top of
    // a note, which is 108 high, is 0.275 of a lane's 104 below the strumline's 24.
    let drawn = centres(20_300.0);
    let due = setup.song.chart.notes.iter().filter(|note| (20_400.0..20_900.0).contains(&note.time.0));
    let mut rests = Vec::new();
    for note in due {
        let first = if note.lane.side == funkin_core::model::Side::Player { 738.0 } else { 98.0 };
        let way = (note.time.0 - 20_300.0) as f32 * 0.45 * 2.1;
        let place =
            vec2(first + 112.0 * note.lane.key.index() as f32, 24.0 + 0.275 * 104.0 + 108.0 / 2.0 + way);
        rests.push(drawn.iter().map(|own| own.distance(place)).fold(f32::MAX, f32::min));
    }
    assert!(!rests.is_empty() && rests.iter().all(|&rest| rest < 2.0), "{rests:?}");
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

fn sprite<'a>(playthrough: &'a Playthrough, name: &str) -> &'a Sprite {
    let sprites = &playthrough.scene().sprites;
    sprites.sprite(sprites.named(name).unwrap()).unwrap()
}

fn text(playthrough: &mut Playthrough, name: &str) -> String {
    let sprites = &mut playthrough.scene_mut().sprites;
    sprites.get_mut(sprites.named(name).unwrap()).unwrap().label_mut().unwrap().paragraph().text.clone()
}

fn members<'a>(playthrough: &'a Playthrough, group: Option<&str>) -> Vec<&'a Node> {
    let sprites = &playthrough.scene().sprites;
    sprites
        .members(group.and_then(|name| sprites.named(name)))
        .iter()
        .map(|&id| sprites.get(id).unwrap())
        .collect()
}

fn vslice_taps(times: impl IntoIterator<Item = u32>, lane: u8) -> TestMod {
    let notes = times.into_iter().map(|time| json!({"t": time, "d": lane})).collect();
    TestMod::default().vslice_song(json!({}), notes, json!([]))
}

fn codename(notes: Value) -> TestMod {
    TestMod::default().codename_song(notes, json!({"noteTypes": ["Bomb"]}))
}

#[test]
fn each_engine_writes_the_score_in_its_own_words() {
    let song = psych(json!([[500, 4, 0]]));
    assert_eq!(text(&mut song.played_to(0.0), hud::SCORE), "Score: 0 | Misses: 0 | Rating: ?");
    let song = psych(json!([[500, 0, 0]]));
    assert_eq!(
        text(&mut song.played_to(1.0), hud::SCORE),
        "Score: 350 | Misses: 0 | Rating: Perfect!! (100%) - SFC"
    );
    assert_eq!(text(&mut vslice_taps([200, 400, 600], 0).played_to(1.0), hud::SCORE), "Score: 1,500");
    let watched = Run { botplay: true, ..Run::default() };
    assert_eq!(text(&mut vslice_taps([], 0).attempt(&watched), hud::SCORE), "Bot Play Enabled");
    let mut playthrough = codename(json!([{"time": 500, "id": 0}])).played_to(1.0);
    let texts = [hud::ACCURACY, hud::MISSES, hud::SCORE].map(|name| text(&mut playthrough, name));
    assert_eq!(texts, ["Accuracy:100% - S++", "Misses:0", "Score:300"]);
}

#[test]
fn the_stand_in_font_has_letters_as_wide_as_the_originals() {
    // 1200 units of 2048 at size 16, and OpenFL's gutter of 2 on each side.
    let playthrough = vslice_taps([], 0).attempt(&Run::perfect());
    let line = sprite(&playthrough, hud::SCORE);
    assert_eq!((line.position, line.size.x), (vec2(750.5, 678.0), 79.0));
}

#[test]
fn receptors_fade_in_one_by_one() {
    // 0.9 s after the countdown began, the first has come 0.4 of the way along a quarter circle.
    let mut playthrough = vslice_taps([], 0).attempt(&Run::perfect());
    let home = sprite(&playthrough, "hud.receptor.player.left").position.y;
    playthrough.advance_to(Millis(900.0 + 17.0));
    let alphas = ["left", "down", "right"]
        .map(|way| sprite(&playthrough, &format!("hud.receptor.player.{way}")).alpha);
    for (alpha, expected) in alphas.into_iter().zip([0.8, 0.6, 0.0]) {
        assert_near(alpha, expected, 0.03);
    }
    assert_near(sprite(&playthrough, "hud.receptor.player.left").position.y - home, -2.0, 0.3);

    let mut story = Run::perfect();
    story.options.story = true;
    assert_eq!(sprite(&psych(json!([])).attempt(&story), "hud.receptor.player.right").alpha, 1.0);
}

#[test]
fn a_vslice_receptor_is_lit_until_a_tenth_of_a_second_after_its_animation() {
    let song = vslice_taps([1000], 4);
    let state = |seconds| {
        sprite(&song.played_to(seconds), "hud.receptor.opponent.left").animation().unwrap().to_owned()
    };
    assert_eq!([1.24, 1.3].map(state), ["confirm", "static"]);
}

#[test]
fn psychs_icons_are_centred_on_the_top_of_its_bar() {
    let playthrough = psych(json!([])).attempt(&Run::perfect());
    let corners = [hud::ICONS.player, hud::ICONS.opponent].map(|name| corner(bounds(&playthrough, name)));
    assert_eq!(corners, [[614.0, 566.0], [513.0, 566.0]]);
}

#[test]
fn psych_centres_a_grade_on_the_screen_before_it_scales_it() {
    let song = psych(json!([[500, 0, 0]])).image("sick", [400, 100], [9; 3]).image("num1", [90, 120], [9; 3]);
    let playthrough = song.played_to(0.5);
    let popups = members(&playthrough, Some(hud::POPUPS));
    assert_eq!(
        (popups[0].sprite().position, popups[0].sprite().size),
        (vec2(408.0, 250.0), vec2(280.0, 70.0))
    );
    assert_eq!((popups.len(), popups[3].sprite().position), (4, vec2(444.0, 380.0)));
}

#[test]
fn psychs_parts_lie_in_its_groups_and_vslices_in_the_order_of_their_z() {
    let names = |playthrough, group| -> Vec<String> {
        let names = members(playthrough, group).into_iter().map(|node| node.name().to_owned());
        names.filter(|name| name.starts_with("hud.")).collect()
    };
    let playthrough = psych(json!([])).attempt(&Run::perfect());
    assert_eq!(names(&playthrough, None), [hud::POPUPS, hud::UI_GROUP, hud::NOTE_GROUP]);
    assert_eq!(names(&playthrough, Some(hud::NOTE_GROUP)), [hud::RECEPTORS, hud::NOTES, hud::SPLASHES]);

    let playthrough = vslice_taps([], 0).attempt(&Run::perfect());
    let parts =
        [hud::HEALTH_BAR, hud::SCORE, hud::ICONS.player, hud::POPUPS, "hud.strumline.0", "hud.strumline.1"];
    let nodes = members(&playthrough, None);
    let found: Vec<_> =
        nodes.iter().filter(|node| parts.contains(&node.name())).map(|node| (node.name(), node.z)).collect();
    assert_eq!(found, parts.into_iter().zip([800, 802, 850, 900, 1000, 1001]).collect::<Vec<_>>());
}

#[test]
fn a_codename_song_takes_its_notes_and_grades_from_images_game() {
    let names = ["purple", "blue", "green", "red"];
    let song = codename(
        json!([{"time": 500, "id": 0}, {"time": 1000, "id": 1}, {"time": 1100, "id": 2, "type": 1}]),
    )
    .sheet("game/notes/default", [100, 100], &names, 1)
    .sheet("game/notes/Bomb", [200, 200], &names, 1)
    .image("game/score/sick", [300, 100], [9; 3]);
    let widths: Vec<_> =
        notes_at(&song, &Run::perfect(), 800.0).iter().map(|quad| quad.size().x.round()).collect();
    assert_eq!(widths, [140.0, 70.0]);
    let playthrough = song.played_to(0.5);
    let (scene, grade) = (playthrough.scene(), members(&playthrough, Some(hud::POPUPS))[0].sprite());
    assert_eq!((grade.position, grade.size), (vec2(664.0, 240.0), vec2(210.0, 70.0)));
    assert_eq!(scene.cameras_of(scene.sprites.named(hud::POPUPS).unwrap()), [CameraId::GAME]);
}

#[test]
fn the_players_preferences_hide_and_move_parts() {
    let song = psych(json!([[500, 0, 0], [1500, 0, 0], [1500, 5, 0]]));
    let with = |change: fn(&mut Options)| {
        let mut run = Run::perfect();
        change(&mut run.options);
        run
    };
    let at_the_hit = |run: &Run| {
        let mut playthrough = song.attempt(run);
        playthrough.seek(Millis(500.0));
        playthrough
    };
    let hidden = at_the_hit(&with(|options| options.hide_hud = true));
    assert!(
        [hud::HEALTH_BAR, hud::ICONS.player, hud::SCORE].iter().all(|name| !sprite(&hidden, name).visible)
    );
    assert!(members(&hidden, Some(hud::POPUPS)).is_empty());

    let moved = at_the_hit(&with(|options| options.rating_offset = vec2(100.0, 0.0)));
    assert_eq!(members(&moved, Some(hud::POPUPS))[0].sprite().position.x, 508.0);

    let tops = |run: &Run| notes_at(&song, run, 1000.0).iter().map(|&quad| corner(quad)).collect::<Vec<_>>();
    assert_eq!(
        tops(&with(|options| options.constant_scroll_speed = Some(1.0))),
        [[204.0, 275.0], [732.0, 275.0]]
    );
    let alone = at_the_hit(&with(|options| options.hide_opponent_notes = true));
    assert_eq!([0, 1].map(|line| sprite(&alone, &hud::strumline(line)).visible), [false, true]);

    let timed = vslice_taps([], 0).attempt(&with(|options| options.time_bar = true));
    assert!(
        sprite(&timed, hud::TIME_BAR).visible
            && !sprite(&vslice_taps([], 0).played_to(0.0), hud::TIME_BAR).visible
    );
}

#[test]
fn an_underlay_lies_behind_the_players_lanes() {
    let mut run = Run::perfect();
    run.options.lane_underlay = 0.5;
    let mut list = DrawList::default();
    psych(json!([])).attempt(&run).draw_camera(CameraId::HUD, Millis::ZERO, &mut list);
    let band = list.quads().next().unwrap().bounds();
    assert_eq!([band.min.x, band.max.x], [788.0 - 64.0, 1124.0 + 64.0]);
}

#[test]
fn the_players_own_skin_and_colours_apply_where_a_song_names_no_skin() {
    let plain = TestMod::default()
        .psych_song(json!({"notes": [{"mustHitSection": true, "sectionNotes": [[1000, 0, 0]]}]}));
    let plain = plain.sheet("mine", [100, 100], &["purple"], 1);
    let mut run = Run::perfect();
    run.options.note_skin = Some("mine".into());
    assert_eq!(notes_at(&plain, &run, 500.0)[0].size().x.round(), 70.0);
    assert_eq!(
        notes_at(&psych(json!([[1000, 0, 0]])).sheet("mine", [100, 100], &["purple"], 1), &run, 500.0)[0]
            .size()
            .x,
        112.0
    );

    run.options.note_skin = None;
    run.options.note_colors[0] = Some(Color::rgb(0x00FF00));
    let mut playthrough = plain.attempt(&run);
    playthrough.seek(Millis(1000.0));
    let purple = Color::rgb(0xC24B99).channels().extend(1.0);
    let seen = sprite(&playthrough, "hud.receptor.player.left").recolor.apply(purple);
    assert!(seen.abs_diff_eq([0.0, 1.0, 0.0, 1.0].into(), 1e-4), "{seen}");
}

#[test]
fn a_hollow_frame_lies_over_its_fills_and_a_solid_one_under_them() {
    /// One transparent pixel.
    const CLEAR_PNG: &[u8] =
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89\
        \0\0\0\nIDATx\x9cc\0\x01\0\0\x05\0\x01\r\n-\xb4\0\0\0\0IEND\xaeB`\x82";
    let is_on_top = |song: TestMod| {
        let playthrough = song.attempt(&Run::perfect());
        let parts = members(&playthrough, Some(hud::UI_GROUP));
        let place = |name| parts.iter().position(|node| node.name() == name);
        place(hud::HEALTH_BAR) > place(hud::HEALTH_FILLS.player)
    };
    assert!(is_on_top(psych(json!([])).file("images/healthBar.png", CLEAR_PNG)));
    assert!(!is_on_top(psych(json!([])).image("healthBar", [601, 19], [255; 3])));
}

#[test]
fn a_vslice_icon_bops_from_the_first_beat_on_and_settles_in_whole_pixels() {
    // It swells by 30 pixels, and each tick leaves 86% of that, rounded down: 25, 21, 18, 15, 12.
    let song = vslice_taps([], 0);
    let width = |seconds| sprite(&song.played_to(seconds), hud::ICONS.player).size.x.round();
    let beat = song.played_to(0.0).scene().conductor.tempo().beat_length().seconds();
    assert_eq!([-beat + 0.02, 0.0, 5.0 / 60.0].map(width), [150.0, 180.0, 162.0]);
}

#[test]
fn a_sheet_that_v_slice_has_left_at_psychs_place_is_passed_over_in_silence() {
    let song = TestMod::default().psych_song(json!({})).sheet(
        "NOTE_assets",
        [8, 8],
        &["arrow static instance 1", "purple instance 1"],
        1,
    );
    assert_eq!(song.played_to(0.0).scene().assets.report().diagnostics(), []);
}

#[test]
fn a_scaled_vslice_splash_and_hold_lie_on_their_lane() {
    let notes = json!([{"t": 500, "d": 0, "l": 400}]);
    let song = TestMod::default().vslice_song(json!({"playData": {"noteStyle": "pixel"}}), notes, json!([]));
    let playthrough = song.played_to(0.52);
    let sprites = &playthrough.scene().sprites;
    let splash = sprites.members(sprites.named(hud::SPLASHES))[0];
    // The lane starts at 688. The splash stands 28.6 to the left of that and 27.5 of its own pixels, at
    // scale 4, to the right. Its frame of 48 pixels is drawn 0.3 of its scaled width further left.
    let middle = 688.0 - 28.6 + 27.5 * 4.0 - 0.3 * 192.0 + 24.0;
    assert_near(sprites.sprite(splash).unwrap().bounds().center().x, middle, 0.01);
    // A hold is centred on 104 pixels of lane, less its offset of 2.
    assert_near(notes_at(&song, &Run::perfect(), 0.0)[0].center().x, 688.0 + 52.0 - 2.0, 0.01);
}

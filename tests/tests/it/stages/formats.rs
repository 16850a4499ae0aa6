//! What each field of the other stage formats does.

use funkin_core::color::Color;
use funkin_core::geometry::vec2;
use funkin_core::model::Role;
use funkin_tests::{Picture, TestMod, assert_near};
use serde_json::{Value, json};

use super::{Show, assert_at, assert_covers, events, song_on, with};

/// A Psych song on the stage `yard`, with a 100 by 50 image `wall` and a 40 by 20 sheet `crowd`.
fn yard(fields: Value) -> TestMod {
    song_on("yard", fields).image("wall", [100, 50], [255; 3]).sheet("crowd", [40, 20], &["bob", "wave"], 30)
}

fn psych(file: Value) -> Show {
    Show::perfect(&yard(json!({})).json("stages/yard.json", file))
}

#[test]
fn a_psych_stage_sets_zoom_slots_and_cameras() {
    let dummy = psych(json!({"defaultZoom": 0.9}));
    let show = psych(json!({"defaultZoom": 0.6, "camera_speed": 2.5,
        "boyfriend": [800, 120], "opponent": [50, 90], "girlfriend": [410, 100],
        "camera_boyfriend": [1, 2], "camera_opponent": [3, 4], "camera_girlfriend": [5, 6]}));
    assert_eq!((show.scene().cameras.game.zoom, show.scene().director.speed), (0.6, 2.5));
    for (role, moved, aimed) in [
        (Role::Player, [30.0, 20.0], [31.0, 22.0]),
        (Role::Opponent, [-50.0, -10.0], [-47.0, -6.0]),
        (Role::Girlfriend, [10.0, -30.0], [15.0, -24.0]),
    ] {
        let [usual, own] = [&dummy, &show].map(|show| show.scene().character(role).unwrap());
        assert_at(own.sprite().position - usual.sprite().position, moved);
        assert_at(own.camera_focus() - usual.camera_focus(), aimed);
    }
    assert_eq!(show.names(), ["girlfriend", "opponent", "player"]);
    assert_eq!(psych(json!({"defaultZoom": 1, "hide_girlfriend": true})).names(), ["opponent", "player"]);
}

#[test]
fn a_psych_stages_directory_is_searched_first() {
    let file = json!({"directory": "night", "objects": [{"type": "sprite", "name": "it", "image": "wall"}]});
    let song = yard(json!({})).json("stages/yard.json", file);
    let show =
        Show::perfect(&song.file("night/images/wall.png", Picture::from_fn(7, 9, |_, _| [0; 3]).to_png()));
    assert_at(show.sprite("it").size, [7.0, 9.0]);
}

#[test]
fn a_pixel_stage_rounds_the_places_of_smoothed_sprites_alone() {
    let mut viewpoint =
        psych(json!({"defaultZoom": 1, "isPixelStage": true})).scene().cameras.game.viewpoint(1.0);
    (viewpoint.scroll, viewpoint.transform) = (vec2(0.25, 0.0), Default::default());
    let mut sprite = funkin_character::Sprite::default();
    sprite.position.x = 10.0;
    assert_eq!(sprite.transform(&viewpoint).translation.x, 10.0);
    sprite.smooth = false;
    assert_eq!(sprite.transform(&viewpoint).translation.x, 9.75);
}

#[test]
fn a_pixel_stage_has_the_pixel_interface_and_whole_pixels() {
    for (fields, pixel) in [
        (json!({"defaultZoom": 1}), false),
        (json!({"defaultZoom": 1, "isPixelStage": true}), true),
        (json!({"defaultZoom": 1, "stageUI": "pixel"}), true),
        (json!({"defaultZoom": 1, "stageUI": "normal", "isPixelStage": true}), false),
    ] {
        let mut show = psych(fields.clone());
        assert_eq!(show.scene().cameras.game.pixel_art, pixel, "{fields}");
        let mut hud = funkin_core::draw::DrawList::default();
        show.to(0.0);
        show.playthrough.draw_camera(funkin_stage::CameraId::HUD, show.playthrough.time(), &mut hud);
        assert_eq!(hud.quads().filter(|quad| !quad.paint.smooth).count() >= 8, pixel, "{fields}");
    }
}

#[test]
fn a_stage_ui_of_its_own_brings_its_pictures() {
    let song = yard(json!({})).json("stages/yard.json", json!({"defaultZoom": 1, "stageUI": "neon"}));
    let mut show = Show::perfect(&song.image("neonUI/ready", [33, 11], [9; 3]));
    let mut list = funkin_core::draw::DrawList::default();
    show.to(-1.15);
    show.playthrough.draw(show.playthrough.time(), &mut list);
    assert!(list.quads().any(|quad| quad.region.size.to_array() == [33, 11]));
}

#[test]
fn psych_objects_have_every_field_and_the_lists_order() {
    let wave = json!({"anim": "wave", "name": "wave", "fps": 10, "loop": true, "indices": [1, 2], "offsets": [5, -10]});
    let mut show = psych(json!({"objects": [
        {"type": "sprite", "name": "wall", "image": "wall", "x": 10, "y": 20, "scale": [2, 3], "scroll": [0.5, 0.25],
            "color": "FF8000", "alpha": 0.5, "flipX": true, "flipY": true, "antialiasing": false},
        {"type": "boyfriendGroup"},
        {"type": "square", "name": "box", "x": 100, "y": 100, "scale": [60, 20], "angle": 90, "color": "red"},
        {"type": "gf"},
        {"type": "animatedSprite", "name": "crowd", "image": "crowd", "x": 50, "y": 60, "firstAnimation": "wave",
            "animations": [{"anim": "bob", "name": "bob", "fps": 24}, wave]}]}));
    assert_eq!(show.names(), ["wall", "player", "box", "girlfriend", "crowd", "opponent"]);
    let wall = show.sprite("wall");
    assert_covers(wall.bounds(), [10.0, 20.0, 200.0, 150.0]);
    assert_eq!((wall.scroll, wall.tint, wall.alpha), (vec2(0.5, 0.25), Color::rgb(0xFF8000), 0.5));
    assert_eq!((wall.flip_x, wall.flip_y, wall.smooth), (true, true, false));
    assert_covers(show.sprite("box").bounds(), [120.0, 80.0, 20.0, 60.0]);
    assert_eq!(show.sprite("box").tint, Color::rgb(0xFF0000));
    assert_covers(show.sprite("crowd").bounds(), [45.0, 70.0, 40.0, 20.0]);
    for _ in 0..21 {
        show.tick();
    }
    assert_eq!(
        (show.animation("crowd"), show.sprite("crowd").frame_index(), show.faults()),
        ("wave", 3 % 2, vec![])
    );
}

#[test]
fn filters_choose_objects_by_quality_and_mode() {
    let object = |name, filters| json!({"type": "square", "name": name, "filters": filters});
    let file =
        json!({"objects": [object("low", 1), object("high", 2), object("both", 3), object("story", 7)]});
    let song = yard(json!({})).json("stages/yard.json", file);
    for (low, story, expected) in
        [(false, false, &["high", "both"][..]), (true, true, &["low", "both", "story"])]
    {
        let show = Show::new(&song, &with(|run| (run.options.low_quality, run.options.story) = (low, story)));
        assert_eq!(show.names(), [expected, &["girlfriend", "opponent", "player"]].concat());
    }
}

#[test]
fn the_first_draft_places_files_and_plays_sheets_at_its_rate() {
    let mut show = psych(json!({"name": "customStage", "assets": [
        {"file": "wall.png", "x": 30, "y": 40, "fps": 24},
        {"file": "crowd", "x": 0, "y": 0, "fps": 30}]}));
    assert_eq!(show.names(), ["wall", "crowd", "girlfriend", "opponent", "player"]);
    assert_covers(show.sprite("wall").bounds(), [30.0, 40.0, 100.0, 50.0]);
    assert_at(show.sprite("opponent").position, [100.0, 100.0]);
    for _ in 0..21 {
        show.tick();
    }
    assert_eq!(
        (show.sprite("crowd").frame_index(), show.scene().cameras.game.zoom, show.faults()),
        (10, 0.9, vec![])
    );
}

#[test]
fn the_second_draft_has_comments_libraries_and_scales_from_the_corner() {
    let file = r#"{
      // What is on the stage.
      "assets": [
        {
          // In the week5 library.
          "id": "background", "asset": "week5:christmas/evilBG",
          "position": [-400, -500], "scrollFactor": [0.2, 0.3], "scale": [0.8, 0.5]
        }
      ]
    }"#;
    let image = Picture::from_fn(100, 100, |_, _| [0; 3]).to_png();
    for folder in ["stages", "data/stages"] {
        let song = yard(json!({})).file(&format!("{folder}/yard.json"), file).image(
            "christmas/evilBG",
            [1, 1],
            [0; 3],
        );
        let show = Show::perfect(&song.file("week5/images/christmas/evilBG.png", image.clone()));
        assert_covers(show.sprite("background").bounds(), [-400.0, -500.0, 80.0, 50.0]);
        assert_eq!((show.sprite("background").scroll, show.faults()), (vec2(0.2, 0.3), vec![]));
    }
}

#[test]
fn a_drafts_element_idles_and_plays_a_custom_animation_on_an_event() {
    let file = json!({"assets": [{"id": "fans", "asset": "crowd", "idle": {"name": "bob", "fps": 6},
        "animations": [{"name": "wave", "frameRate": 12}]}]});
    let mut show = Show::perfect(
        &yard(events(&[(1.0, "Play Animation", "wave", "fans")])).json("stages/yard.json", file),
    );
    for _ in 0..35 {
        show.tick();
    }
    assert_eq!((show.animation("fans"), show.sprite("fans").frame_index()), ("idle", 3));
    show.to(1.55);
    assert_eq!((show.animation("fans"), show.sprite("fans").frame_index()), ("wave", 6));
}

#[test]
fn an_fnfbr_config_has_layers_shifts_and_a_zoom() {
    let file = json!({"camzoom": 0.75, "no_gf": true, "bf_pos": [10, -20], "dad_pos": [-30, 40], "layers": [
        {"name": "sky", "pos": [5, 6], "scroll_factor": [0.1, 0.2], "scale": 2, "alpha": 0.5, "antialiasing": false, "flip_x": true},
        {"name": "sign", "centered": true, "pos": [1, 2]},
        {"name": "sky", "song": "another"},
        {"name": "fans", "animated": true, "animation_name": "wave", "fps": 12}]});
    let image = Picture::from_fn(100, 50, |_, _| [0; 3]).to_png();
    let frames = (0..9)
        .map(|number| format!(r#"<SubTexture name="wave000{number}" x="0" y="0" width="9" height="9"/>"#));
    let song = ["sky", "sign", "fans"]
        .into_iter()
        .fold(yard(json!({})), |song, name| song.file(&format!("stages/yard/{name}.png"), image.clone()))
        .file("stages/yard/fans.xml", format!("<TextureAtlas>{}</TextureAtlas>", frames.collect::<String>()));
    let mut show = Show::perfect(&song.json("stages/yard/config.json", file));
    assert_eq!(show.names(), ["sky", "sign", "fans", "opponent", "player"]);
    let sky = show.sprite("sky");
    assert_covers(sky.bounds(), [5.0, 6.0, 200.0, 100.0]);
    assert_eq!((sky.scroll, sky.alpha, sky.smooth, sky.flip_x), (vec2(0.1, 0.2), 0.5, false, true));
    assert_at(show.sprite("sign").position, [591.0, 337.0]);
    assert_at(show.sprite("player").position, [780.0, 80.0 + 350.0]);
    assert_at(show.sprite("opponent").position, [70.0, 140.0]);
    assert_near(show.scene().cameras.game.zoom, 0.75, 0.0);
    for _ in 0..27 {
        show.tick();
    }
    assert_eq!((show.sprite("fans").frame_index(), show.faults()), (5, vec![]));
}

#[test]
fn tags_choose_a_skin_on_stages_of_every_dialect() {
    // Each skin is as wide as its number.
    let skins = [
        (10, json!([])),
        (20, json!(["outside"])),
        (30, json!(["outside", "windy"])),
        (40, json!(["spooky"])),
    ];
    let files = skins[1..].iter().map(
        |(width, tags)| json!({"png": format!("{width}.png"), "xml": format!("{width}.xml"), "tags": tags}),
    );
    let config = json!({"asset_files": files.collect::<Value>(), "animations_offsets": [],
        "animations": [{"anim": "idle", "name": "idle", "fps": 24}]});
    let width_on = |stage: &str, file: Option<(&str, Value)>| {
        let mut song =
            song_on(stage, json!({"player2": "scout"})).json("characters/scout/config.json", config.clone());
        for (width, _) in &skins {
            let name = if *width == 10 { "character".to_owned() } else { width.to_string() };
            let xml = format!(
                r#"<TextureAtlas><SubTexture name="idle0000" x="0" y="0" width="{width}" height="9"/></TextureAtlas>"#
            );
            let png = Picture::from_fn(40, 9, |_, _| [0; 3]).to_png();
            song = song
                .file(&format!("characters/scout/{name}.xml"), xml)
                .file(&format!("characters/scout/{name}.png"), png);
        }
        if let Some((path, file)) = file {
            song = song.json(path, file);
        }
        Show::perfect(&song).sprite("opponent").frame().size().x
    };
    for (stage, width) in
        [("stage", 10.0), ("philly", 20.0), ("limoRide", 30.0), ("spooky", 40.0), ("mallEvil", 40.0)]
    {
        assert_eq!(width_on(stage, None), width, "{stage}");
    }
    for (path, mut file) in [
        ("stages/yard/config.json", json!({"layers": []})),
        ("stages/yard.json", json!({"defaultZoom": 1})),
        ("stages/yard.json", json!({"assets": []})),
        ("data/stages/yard.json", super::vslice_format::stage(json!([]))),
    ] {
        file["tags"] = json!(["spooky"]);
        assert_eq!(width_on("yard", Some((path, file))), 40.0, "{path}");
    }
}

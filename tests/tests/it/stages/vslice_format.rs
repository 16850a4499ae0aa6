//! What each field of a V-Slice stage does.

use funkin_core::color::Color;
use funkin_core::draw::{Blend, Command, DrawList, Filter};
use funkin_core::geometry::vec2;
use funkin_core::model::Role;
use funkin_tests::{Picture, TestMod, assert_near};
use serde_json::{Value, json};

use super::{Show, assert_at, assert_covers};

/// A stage file with these props, whose characters stand as on the main stage.
pub(super) fn stage(props: Value) -> Value {
    json!({"version": "1.0.0", "name": "Yard", "props": props, "characters": {
        "bf": {"position": [989.5, 885], "zIndex": 50},
        "dad": {"position": [335, 885], "zIndex": 50},
        "gf": {"position": [751.5, 787], "zIndex": 10}}})
}

/// A song on a stage, with a 100 by 50 image `wall` and a 40 by 20 sheet `crowd`.
pub(super) fn song(stage: Value, events: Value) -> TestMod {
    TestMod::default()
        .vslice_song(json!({"playData": {"stage": "yard"}}), json!([]), events)
        .json("data/stages/yard.json", stage)
        .image("wall", [100, 50], [255; 3])
        .sheet("crowd", [40, 20], &["bob", "left", "right", "wave"], 30)
}

fn show(mut prop: Value) -> Show {
    prop["name"] = "it".into();
    if prop["position"].is_null() {
        prop["position"] = json!([600, 500]);
    }
    Show::perfect(&song(stage(json!([prop])), json!([])))
}

#[test]
fn the_zoom_is_the_cameras_and_1_if_absent() {
    let mut file = stage(json!([]));
    assert_eq!(Show::perfect(&song(file.clone(), json!([]))).scene().cameras.game.zoom, 1.0);
    file["cameraZoom"] = 0.7.into();
    let show = Show::perfect(&song(file, json!([])));
    assert_eq!((show.scene().cameras.game.zoom, show.scene().director.rest_zoom), (0.7, 0.7));
    assert_eq!(show.scene().stage.def.name.as_deref(), Some("Yard"));
}

#[test]
fn the_directory_is_searched_first() {
    let mut file = stage(json!([{"name": "it", "assetPath": "wall", "position": [0, 0]}]));
    file["directory"] = "night".into();
    let song =
        song(file, json!([])).file("night/images/wall.png", Picture::from_fn(7, 9, |_, _| [0; 3]).to_png());
    assert_at(Show::perfect(&song).sprite("it").size, [7.0, 9.0]);
}

#[test]
fn a_scale_is_a_number_or_a_pair_and_keeps_the_corner() {
    for (scale, size) in
        [(Value::Null, [100.0, 50.0]), (json!(1.5), [150.0, 75.0]), (json!([2, 0.5]), [200.0, 25.0])]
    {
        let show = show(json!({"assetPath": "wall", "scale": scale}));
        assert_covers(show.sprite("it").bounds(), [600.0, 500.0, size[0], size[1]]);
    }
}

#[test]
fn a_colour_is_a_rectangle_of_the_scales_size() {
    let show = show(json!({"assetPath": "#ff0000", "scale": [1280.9, 720], "alpha": 0.5}));
    assert_covers(show.sprite("it").bounds(), [600.0, 500.0, 1280.0, 720.0]);
    let color = show.quads("it")[0].paint.color;
    assert_eq!(color.apply(glam::Vec4::ONE).to_array(), [1.0, 0.0, 0.0, 0.5]);
}

#[test]
fn an_angle_turns_about_the_centre() {
    assert_covers(
        show(json!({"assetPath": "wall", "angle": 90})).sprite("it").bounds(),
        [625.0, 475.0, 50.0, 100.0],
    );
}

#[test]
fn flips_tint_blend_and_pixels_reach_the_draw_list() {
    let plain = show(json!({"assetPath": "wall"})).quads("it")[0];
    assert_eq!(
        (plain.paint.smooth, plain.paint.blend, plain.transform.matrix2.to_cols_array()),
        (true, Blend::Normal, [1.0, 0.0, 0.0, 1.0])
    );
    for (field, matrix) in [("flipX", [-1.0, 0.0, 0.0, 1.0]), ("flipY", [1.0, 0.0, 0.0, -1.0])] {
        let flipped = show(json!({"assetPath": "wall", field: true})).quads("it")[0];
        assert_eq!((flipped.transform.matrix2.to_cols_array(), flipped.bounds()), (matrix, plain.bounds()));
    }
    let paint = show(json!({"assetPath": "wall", "isPixel": true, "color": "#00FF00", "blend": "screen"}))
        .quads("it")[0]
        .paint;
    assert_eq!((paint.smooth, paint.blend), (false, Blend::Screen));
    assert_eq!(paint.color, funkin_core::draw::ColorMatrix::tint(Color::rgb(0x00FF00)));
}

#[test]
fn scroll_says_how_far_a_prop_moves_with_the_camera() {
    let mut show = show(json!({"assetPath": "wall", "scroll": [0.25, 0]}));
    show.scene_mut().cameras.game.center = vec2(640.0 + 400.0, 360.0 + 400.0);
    assert_at(show.quads("it")[0].bounds().min, [500.0, 500.0]);
}

#[test]
fn props_and_characters_share_one_order() {
    let prop = |name, z| json!({"name": name, "assetPath": "wall", "position": [0, 0], "zIndex": z});
    let props = json!([
        prop("front", 100),
        prop("tie", 50),
        prop("middle", 11),
        prop("back", -100),
        prop("second", -100)
    ]);
    let show = Show::perfect(&song(stage(props), json!([])));
    assert_eq!(
        show.names(),
        ["back", "second", "girlfriend", "middle", "tie", "player", "opponent", "front"]
    );
}

#[test]
fn a_prop_dances_as_often_as_it_says_down_to_a_quarter_beat() {
    let idle = json!([{"name": "idle", "prefix": "bob", "frameRate": 20}]);
    // At 0.775 s, 20 frames a second after the last dance of a song whose beats last 0.4 s.
    for (every, frame) in [(0.25, 1), (0.5, 3), (1.0, 7), (2.0, 15), (0.0, 29)] {
        let mut show = show(
            json!({"assetPath": "crowd", "danceEvery": every, "animations": idle, "startingAnimation": "idle"}),
        );
        assert_eq!(show.to(0.775).sprite("it").frame_index(), frame, "every {every}");
    }
    let sides = json!([{"name": "danceLeft", "prefix": "left"}, {"name": "danceRight", "prefix": "right"}]);
    let mut show = show(json!({"assetPath": "crowd", "danceEvery": 1, "animations": sides}));
    assert_eq!([0.0, 0.4].map(|time| show.to(time).animation("it").to_owned()), ["danceLeft", "danceRight"]);
}

#[test]
fn an_animation_has_its_frames_rate_loop_flip_and_offset() {
    let wave = json!({"name": "wave", "prefix": "wave", "frameIndices": [4, 5, 6], "frameRate": 10, "looped": true,
        "flipX": true, "offsets": [5, -10]});
    assert_eq!(show(json!({"assetPath": "crowd", "animations": [wave]})).animation("it"), "");
    let mut show =
        show(json!({"assetPath": "crowd", "scale": 2, "animations": [wave], "startingAnimation": "wave"}));
    assert_covers(show.sprite("it").bounds(), [590.0, 520.0, 80.0, 40.0]);
    assert_eq!(show.quads("it")[0].transform.matrix2.x_axis.x, -2.0);
    for _ in 0..27 {
        show.tick();
    }
    assert_eq!(show.sprite("it").frame_index(), 4 % 3);
}

#[test]
fn a_packer_prop_plays_the_frames_at_its_positions() {
    let animations = json!([{"name": "sway", "frameIndices": [1, 0], "frameRate": 1}]);
    let prop = json!({"name": "it", "assetPath": "wall", "position": [0, 0], "animType": "packer",
        "animations": animations, "startingAnimation": "sway"});
    let song =
        song(stage(json!([prop])), json!([])).file("images/wall.txt", "a_0 = 0 0 10 10\na_1 = 10 0 30 20\n");
    let mut show = Show::perfect(&song);
    assert_at(show.sprite("it").frame().size(), [30.0, 20.0]);
    assert_at(show.to(-0.5).sprite("it").frame().size(), [10.0, 10.0]);
}

/// An Animate prop: a blurred movie clip whose second frame is 30 pixels further right, on a
/// timeline with the label `go`, which was authored at (200, 100).
fn animate(settings: Value, alpha: f32) -> Show {
    let piece = |x| json!({"DU": 1, "E": [{"ASI": {"N": "0", "MX": [1, 0, 0, 1, x, 0]}}]});
    let clip = json!({"SI": {"SN": "clip", "ST": "MC", "MX": [1, 0, 0, 1, 0, 0], "F": {"BLF": {"BLX": 16, "BLY": 16, "Q": 1}}}});
    let animation = json!({
        "AN": {"SN": "main", "STI": {"SI": {"SN": "main", "MX": [1, 0, 0, 1, 200, 100]}},
            "TL": {"L": [{"FR": [{"N": "go", "I": 0, "DU": 2, "E": [clip]}]}]}},
        "SD": {"S": [{"SN": "clip", "TL": {"L": [{"FR": [piece(0), piece(30)]}]}}]}});
    let sprites =
        json!({"ATLAS": {"SPRITES": [{"SPRITE": {"name": "0", "x": 0, "y": 0, "w": 10, "h": 10}}]}});
    let prop = json!({"name": "it", "assetPath": "robot", "position": [600, 500], "animType": "animateatlas", "alpha": alpha,
        "atlasSettings": settings, "startingAnimation": "walk", "animations": [{"name": "walk", "prefix": "go"}]});
    let song = song(stage(json!([prop])), json!([]))
        .json("images/robot/Animation.json", animation)
        .json("images/robot/spritemap1.json", sprites)
        .image("robot/spritemap1", [16, 16], [255; 3]);
    let mut show = Show::perfect(&song);
    show.to(0.0).scene_mut().cameras.game = Default::default();
    assert_eq!(show.faults(), []);
    show
}

fn layers(show: &Show) -> Vec<funkin_core::draw::Layer> {
    let mut list = DrawList::default();
    show.sprite("it").draw(&Default::default(), &mut list);
    let layer =
        |command: &Command| if let Command::BeginLayer(layer) = command { Some(layer.clone()) } else { None };
    list.commands().iter().filter_map(layer).collect()
}

#[test]
fn an_animate_prop_obeys_its_atlas_settings() {
    let corner = |settings| animate(settings, 1.0).quads("it")[0].bounds().min;
    let plain = corner(json!({}));
    assert!((600.0..620.0).contains(&plain.x), "{plain}");
    assert_at(corner(json!({"swfMode": true})) - plain, [30.0, 0.0]);
    assert_at(corner(json!({"applyStageMatrix": true})), [800.0, 600.0]);
    assert_eq!(corner(json!({"cacheOnLoad": true})), plain);

    let opacity = |settings| {
        layers(&animate(settings, 0.5)).iter().map(|layer| layer.paint.color.alpha).collect::<Vec<_>>()
    };
    assert_eq!(opacity(json!({"useRenderTexture": true})), [0.5, 1.0]);
    assert_eq!(opacity(json!({})).len(), 1);
    let coarseness =
        |quality| match layers(&animate(json!({"filterQuality": quality}), 1.0))[0].filters.as_deref() {
            Some([Filter::Blur { coarseness, .. }]) => coarseness.x,
            other => panic!("{other:?}"),
        };
    assert!(coarseness(0) < coarseness(3));
}

#[test]
fn a_slot_places_scales_fades_and_turns_its_character() {
    let plain = Show::perfect(&song(stage(json!([])), json!([])));
    for (key, role, camera) in [
        ("bf", Role::Player, [-100.0, -100.0]),
        ("dad", Role::Opponent, [100.0, -100.0]),
        ("gf", Role::Girlfriend, [0.0, 0.0]),
    ] {
        let mut file = stage(json!([]));
        file["characters"][key] = json!({"position": [300, 700], "zIndex": 99, "scale": 0.5, "scroll": [0.8, 0.7],
            "alpha": 0.4, "angle": 15, "cameraOffsets": [30, 40]});
        let show = Show::perfect(&song(file, json!([])));
        let [usual, own] = [&plain, &show].map(|show| show.scene().character(role).unwrap());
        assert_at(usual.camera_offset, camera);
        assert_at(own.feet(), [300.0, 700.0]);
        assert_at(own.sprite().size * 2.0, usual.sprite().size.into());
        assert_at(own.camera_focus() - own.sprite().midpoint(), [30.0, 40.0]);
        assert_eq!(
            (own.sprite().scroll, own.sprite().alpha, own.sprite().angle),
            (vec2(0.8, 0.7), 0.4, 15.0)
        );
        assert_eq!(show.names().last(), Some(&role.name()));
    }
}

#[test]
fn an_event_plays_an_animation_on_a_named_prop() {
    let prop = json!({"name": "fans", "assetPath": "crowd", "position": [0, 0], "animations": [{"name": "wave", "prefix": "wave"}]});
    let event = json!([{"t": 1000, "e": "PlayAnimation", "v": {"target": "fans", "anim": "wave"}}]);
    let mut show = Show::perfect(&song(stage(json!([prop])), event));
    assert_near(show.until(|show| show.animation("fans") == "wave"), 1.0, 0.02);
}

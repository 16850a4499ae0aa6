//! Where characters are drawn and where the camera aims, with figures worked out by hand.

use super::*;
use crate::Performer;
use crate::Play;

fn slot(feet: [f32; 2], camera: [f32; 2], scale: f32) -> Slot {
    let mut slot = Slot::at_feet(feet.into());
    slot.camera = camera.into();
    slot.scale = scale;
    slot
}

fn vslice_player() -> Fixture {
    let animations = [json!({"name": "hey", "prefix": "extra", "offsets": [12, -6]})];
    vslice(json!({"flipX": true, "animations": animations}))
        .sized_by(|prefix| if prefix == "idle" { [400, 420] } else { [300, 300] })
        .role(Role::Player)
        .on(slot([989.5, 885.0], [-100.0, -100.0], 1.0))
}

fn vslice_giant(slot_scale: f32) -> Fixture {
    let animations = [json!({"name": "hey", "prefix": "extra", "offsets": [2, 3]})];
    vslice(json!({"scale": 6, "offsets": [10, -5], "cameraOffsets": [20, 0], "animations": animations}))
        .sized([50, 60])
        .on(slot([400.0, 700.0], [100.0, -100.0], slot_scale))
}

#[test]
fn a_vslice_character_stands_on_the_feet_of_its_idle() {
    let mut player = vslice_player().load();
    assert_near(player.corner(), [789.5, 465.0]);
    assert_near(player.origin(), [200.0, 420.0]);
    assert_near(player.feet(), [989.5, 885.0]);
    assert_near(player.middle(), [989.5, 675.0]);
    assert_near(player.camera_focus(), [889.5, 575.0]);
    player.play("hey", Play::RESTART);
    assert_near(top_left(&player), [777.5, 471.0]);
}

#[test]
fn the_focus_follows_movement_but_not_animation_offsets() {
    let mut player = vslice_player().load();
    player.play("hey", Play::RESTART);
    assert_near(player.camera_focus(), [889.5, 575.0]);
    player.sprite_mut().position += vec2(30.0, -10.0);
    assert_near(player.camera_focus(), [919.5, 565.0]);
}

#[test]
fn vslice_offsets_count_twice_and_grow_with_the_scale() {
    let mut giant = vslice_giant(1.0).load();
    assert_near(giant.corner(), [260.0, 335.0]);
    assert_near(giant.camera_focus(), [530.0, 415.0]);
    giant.play("hey", Play::RESTART);
    assert_eq!(giant.sprite().bounds(), rect(308.0, 287.0, 300.0, 360.0));
}

#[test]
fn a_slots_scale_reaches_the_focus_only_since_vslice_0_8() {
    let new = vslice_giant(0.5).load();
    assert_near(new.corner(), [335.0, 515.0]);
    assert_near(new.camera_focus(), [530.0, 505.0]);
    assert_near(vslice_giant(0.5).made_for("0.7.0").load().camera_focus(), [605.0, 595.0]);
}

#[test]
fn early_vslice_offsets_are_unscaled_and_count_from_the_idles() {
    let animations = [
        json!({"name": "idle", "prefix": "idle", "offsets": [7, 7]}),
        json!({"name": "hey", "prefix": "extra", "offsets": [2, 3]}),
    ];
    let fixture = vslice(json!({"scale": 6, "offsets": [10, -5], "animations": animations})).sized([50, 60]);
    let mut early = fixture.on(Slot::at_feet(vec2(400.0, 700.0))).made_for("0.1.0").load();
    assert_near(top_left(&early), [270.0, 330.0]);
    early.play("hey", Play::RESTART);
    assert_near(top_left(&early), [275.0, 334.0]);
}

#[test]
fn a_vslice_dancer_is_measured_on_its_right_and_one_without_a_dance_on_its_first_frame() {
    let corner = |animations: &[Value]| {
        let sizes = |prefix: &str| match prefix {
            "first" => [10, 20],
            "right" => [100, 200],
            _ => [400, 400],
        };
        vslice(json!({"only_animations": animations}))
            .sized_by(sizes)
            .on(Slot::at_feet(Vec2::ZERO))
            .load()
            .corner()
    };
    assert_near(
        corner(&[vslice_entry("danceLeft", "left"), vslice_entry("danceRight", "right")]),
        [-50.0, -200.0],
    );
    assert_near(corner(&[vslice_entry("shoot", "left")]), [-5.0, -20.0]);
}

#[test]
fn every_dialect_mirrors_the_player_against_its_file() {
    type Make = fn(Value) -> Fixture;
    for (make, field) in [(vslice as Make, "flipX"), (psych, "flip_x"), (fnfbr, "flip_x")] {
        for (flip, role) in [false, true].into_iter().flat_map(|flip| Role::ALL.map(|role| (flip, role))) {
            let character = make(json!({field: flip})).role(role).load();
            // The one pixel lies at the left edge of a frame of 400.
            let inset = drawn(&character)[0].bounds().min.x - top_left(&character).x;
            assert_eq!(
                inset,
                if flip == (role == Role::Player) { 0.0 } else { 399.0 },
                "{field} {flip} {role:?}"
            );
        }
    }
}

#[test]
fn psych_negates_only_the_players_camera_x() {
    let fixture = psych(json!({"position": [0, 350], "camera_position": [30, -20]}));
    let mut slot = StageDef::default().slots.player;
    slot.camera.x -= 200.0;
    let player = fixture.clone().role(Role::Player).on(slot).load();
    assert_near(player.corner(), [770.0, 450.0]);
    assert_near(player.middle(), [970.0, 650.0]);
    assert_near(player.camera_focus(), [640.0, 530.0]);
    assert_near(fixture.role(Role::Girlfriend).load().camera_focus(), [630.0, 660.0]);
    let opponent = psych(json!({"camera_position": [30, -20]})).sized([400, 760]).load();
    assert_near(opponent.camera_focus(), [480.0, 360.0]);
}

#[test]
fn a_scaled_psych_character_grows_about_its_centre_and_its_box_from_the_corner() {
    let animations = [json!({"anim": "idle", "name": "idle", "offsets": [5, -6]})];
    let fixture = psych(json!({"scale": 6, "animations": animations})).sized([100, 80]);
    let giant = fixture.on(Slot::at_corner(vec2(500.0, 300.0), Role::Opponent)).load();
    assert_eq!(giant.sprite().bounds(), rect(245.0, 106.0, 600.0, 480.0));
    assert_near(giant.middle(), [800.0, 540.0]);
}

#[test]
fn a_psych_box_is_the_sheets_first_frame_not_the_idle() {
    let character = psych(json!({})).sized_by(|prefix| if prefix == "first" { [20, 40] } else { [400, 400] });
    assert_near(character.load().middle(), [110.0, 120.0]);
}

#[test]
fn a_slot_scales_a_corner_character_about_its_feet() {
    let animations = [json!({"anim": "idle", "name": "idle", "offsets": [10, 0]})];
    let fixture = psych(json!({"position": [35, 385], "animations": animations}));
    // At full size it covers x 290 to 690 and y 600 to 1000.
    let half = fixture.on(slot([500.0, 1000.0], [0.0, 0.0], 0.5)).load();
    assert_eq!(half.sprite().bounds(), rect(395.0, 800.0, 200.0, 200.0));
}

#[test]
fn a_character_takes_its_slots_parallax_opacity_and_angle() {
    let mut slot = Slot::at_feet(vec2(600.0, 600.0));
    (slot.scroll, slot.alpha, slot.angle) = (vec2(0.5, 0.9), 0.25, 90.0);
    let character = vslice(json!({})).sized([100, 200]).on(slot).load();
    assert_eq!(character.sprite().scroll, vec2(0.5, 0.9));
    assert_eq!(drawn(&character)[0].paint.color.alpha, 0.25);
    assert_near(character.sprite().bounds().size(), [200.0, 100.0]);
}

#[test]
fn pixel_characters_are_not_smoothed() {
    let pixel = json!({"no_antialiasing": true});
    for fixture in [vslice(json!({"isPixel": true})), psych(pixel.clone()), fnfbr(pixel)] {
        assert!(!drawn(&fixture.load())[0].paint.smooth);
    }
    assert!(drawn(&psych(json!({})).load())[0].paint.smooth);
}

#[test]
fn only_a_focus_that_loses_the_figure_is_brought_back() {
    let focus = |camera_y: i32| {
        let mut character = psych(json!({"camera_position": [0, camera_y]})).load();
        character.keep_in_view(vec2(1280.0, 720.0), vec2(150.0, -100.0));
        character.camera_focus()
    };
    assert_near(focus(-200), [450.0, 0.0]);
    assert_near(focus(-400), [450.0, 200.0]);
}

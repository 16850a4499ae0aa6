//! The animation player, and the fields of an animation.

use std::sync::Arc;

use funkin_assets::Frame;
use funkin_core::color::Color;
use funkin_core::draw::{Command, Shader};

use super::*;
use crate::Play;

fn frames_at(sprite: &Sprite, times: &[f64]) -> Vec<(u32, bool)> {
    let at = |&seconds: &f64| {
        let mut sprite = sprite.clone();
        sprite.update(Millis::from_seconds(seconds));
        (shown(&sprite).1, sprite.is_finished())
    };
    times.iter().map(at).collect()
}

/// A sprite that has just started an idle of 14 frames, written in each of the three dialects.
fn idles(mut vslice_fields: Value, mut fields: Value) -> [Sprite; 3] {
    (vslice_fields["name"], vslice_fields["prefix"]) = ("idle".into(), "idle".into());
    (fields["anim"], fields["name"]) = ("idle".into(), "idle".into());
    let fields = json!({"animations": [fields]});
    [vslice(json!({"animations": [vslice_fields]})), psych(fields.clone()), fnfbr(fields)]
        .map(|fixture| fixture.load().bopper.sprite)
}

#[test]
fn an_animation_finishes_when_its_last_frame_has_had_its_time() {
    for sprite in idles(json!({}), json!({})) {
        assert_eq!(
            frames_at(&sprite, &[0.1, 0.55, 0.6, 60.0]),
            [(2, false), (13, false), (13, true), (13, true)]
        );
    }
}

#[test]
fn a_looped_animation_wraps_and_never_finishes() {
    for sprite in idles(json!({"looped": true}), json!({"loop": true})) {
        assert_eq!(frames_at(&sprite, &[0.6, 1.3]), [(0, false), (3, false)]);
    }
}

#[test]
fn a_frame_ends_only_when_its_time_is_exceeded() {
    for sprite in idles(json!({"frameRate": 10}), json!({"fps": 10})) {
        assert_eq!(frames_at(&sprite, &[0.1, 0.101, 0.55]), [(0, false), (1, false), (5, false)]);
    }
}

#[test]
fn no_frame_rate_is_a_still() {
    for sprite in idles(json!({"frameRate": 0}), json!({"fps": 0})) {
        assert_eq!(frames_at(&sprite, &[0.0, 9.0]), [(0, true); 2]);
    }
}

#[test]
fn indices_are_the_numbers_in_the_names_and_may_repeat() {
    for sprite in idles(json!({"frameIndices": [5, 99, 2, 5]}), json!({"indices": [5, 99, 2, 5]})) {
        assert_eq!(
            frames_at(&sprite, &[0.0, 0.05, 0.1, 0.13]),
            [(5, false), (2, false), (5, false), (5, true)]
        );
    }
}

#[test]
fn play_takes_psychs_force_reversed_and_frame() {
    let mut sprite = psych(json!({})).load().bopper.sprite;
    sprite.update(Millis(100.0));
    let mut start_with = |force, reversed, frame| {
        sprite.play("idle", Play::new(force, reversed, frame));
        frames_at(&sprite, &[0.0, 0.1]).iter().map(|frame| frame.0).collect::<Vec<_>>()
    };
    assert_eq!(start_with(false, false, 9), [2, 4]);
    assert_eq!(start_with(true, false, 9), [9, 11]);
    assert_eq!(start_with(false, true, 0), [13, 11]);
    assert_eq!(start_with(true, true, 3), [10, 8]);
    assert_eq!(start_with(true, false, 99), [13, 13]);
}

#[test]
fn an_animations_flips_cancel_the_sprites() {
    let inset = |flip_x: bool, own: Value| {
        let mut idle = vslice_entry("idle", "idle");
        (idle["flipX"], idle["flipY"]) = (own[0].clone(), own[1].clone());
        let fixture = vslice(json!({"flipX": flip_x, "animations": [idle]}));
        let character = fixture.on(Slot::at_feet(vec2(500.0, 500.0))).load();
        drawn(&character)[0].bounds().min - top_left(&character)
    };
    assert_eq!(inset(false, json!([true, false])), vec2(399.0, 0.0));
    assert_eq!(inset(true, json!([true, true])), vec2(0.0, 399.0));
}

#[test]
fn a_trimmed_frame_is_mirrored_inside_its_full_size() {
    let sheet = r#"<TextureAtlas><SubTexture name="idle0000" x="0" y="0" width="100" height="80"
        frameX="-10" frameY="-20" frameWidth="150" frameHeight="120"/></TextureAtlas>"#;
    let pixels = |flip: bool, scale: f32| {
        let fields =
            json!({"flipX": flip, "scale": scale, "only_animations": [vslice_entry("idle", "idle")]});
        let fixture = vslice(fields).with_file("images/c.xml", sheet).with_image("images/c", [100, 80]);
        drawn(&fixture.on(Slot::at_feet(vec2(75.0, 120.0) * scale)).load())[0].bounds()
    };
    assert_eq!(pixels(false, 1.0), rect(10.0, 20.0, 100.0, 80.0));
    assert_eq!(pixels(true, 1.0), rect(40.0, 20.0, 100.0, 80.0));
    assert_eq!(pixels(true, 2.0), rect(80.0, 40.0, 200.0, 160.0));
}

#[test]
fn a_resized_sprite_keeps_its_corner_and_turns_about_its_centre() {
    let mut sprite = Sprite::from(Frame::solid(vec2(400.0, 200.0), Color::WHITE));
    sprite.position = vec2(100.0, 50.0);
    sprite.resize(vec2(2.0, 1.5));
    assert_eq!((sprite.offset, sprite.bounds()), (vec2(-200.0, -50.0), rect(100.0, 50.0, 800.0, 300.0)));
    sprite.angle = 90.0;
    assert_near(sprite.transform(&Viewpoint::default()).translation, [650.0, -200.0]);
}

#[test]
fn movement_glides_between_ticks_but_an_animations_offset_jumps() {
    let animations = [json!({"anim": "hey", "name": "extra", "offsets": [0, 50]})];
    let mut sprite = psych(json!({"animations": animations})).load().bopper.sprite;
    sprite.begin_tick();
    sprite.position.x += 10.0;
    sprite.play("hey", Play::RESTART);
    assert_near(
        sprite.transform(&Viewpoint { progress: 0.5, ..Viewpoint::default() }).translation,
        [105.0, 50.0],
    );
}

#[test]
fn a_character_is_clipped_like_any_sprite() {
    let mut character = psych(json!({})).load();
    character.sprite_mut().clip = Some(rect(0.0, 0.0, 0.5, 9.0));
    assert_near(drawn(&character)[0].bounds().size(), [0.5, 1.0]);
}

#[test]
fn a_characters_shader_can_be_switched_off() {
    let is_shaded = |uses_shader: bool| {
        let mut character = psych(json!({})).load();
        character.sprite_mut().shader = Some(Shader::new(Arc::default()));
        character.sprite_mut().uses_shader = uses_shader;
        let mut list = DrawList::default();
        character.draw(&Viewpoint::default(), &mut list);
        list.commands().iter().any(|command| matches!(command, Command::Shade(_)))
    };
    assert_eq!([true, false].map(is_shaded), [true, false]);
}

//! What scripts change in how things are drawn. The expected values are from Codename's Flixel.

use funkin_core::draw::{DrawList, Region};
use funkin_core::geometry::{Rect, vec2};
use funkin_core::time::Millis;
use funkin_game::{Playthrough, Run};
use funkin_stage::{CameraId, hud};

use super::checks::scripted;

const BOX: &str = "var box = new FlxSprite(100, 50).makeGraphic(13, 7); box.camera = camHUD; add(box);";

/// Where the boxes of 13 by 7 are drawn on the HUD.
fn boxes(playthrough: &Playthrough) -> Vec<Rect> {
    let mut list = DrawList::default();
    playthrough.draw_camera(CameraId::HUD, playthrough.time(), &mut list);
    let solids = list.quads().filter(|quad| quad.region == Region::WHITE).map(|quad| quad.bounds());
    solids.filter(|bounds| bounds.size().abs_diff_eq(vec2(13.0, 7.0), 0.01)).collect()
}

fn corners(code: &str) -> Vec<[f32; 2]> {
    let playthrough =
        scripted(&format!("function create() {{ camZooming = false; {BOX} {code} }}")).played_to(-1.0);
    assert_eq!(playthrough.scene().assets.report().diagnostics(), []);
    boxes(&playthrough).iter().map(|bounds| bounds.min.to_array()).collect()
}

#[test]
fn a_sprite_with_on_draw_is_drawn_as_it_was_at_each_draw() {
    assert_eq!(
        corners("box.onDraw = own -> { own.draw(); own.x += 20; own.draw(); own.x -= 20; };"),
        [[100.0, 50.0], [120.0, 50.0]]
    );
    assert!(corners("box.onDraw = own -> {};").is_empty());
    assert_eq!(corners("box.onDraw = own -> own.onDraw = null;"), [[100.0, 50.0]]);
}

#[test]
fn a_frame_offset_is_subtracted() {
    assert_eq!(corners("box.frameOffset.set(3, 4);"), [[97.0, 46.0]]);
}

#[test]
fn a_sprite_stays_on_stage_when_a_group_that_is_not_lists_it() {
    let code =
        "var list = new FlxGroup(); list.add(box); same(list.length, 1); list.forEach(own -> own.x = 5);";
    assert_eq!(corners(code), [[5.0, 50.0]]);
    let code = "remove(box); var list = new FlxGroup(); list.add(box); add(box); list.members[0].x = 6;";
    assert_eq!(corners(code), [[6.0, 50.0]]);
}

#[test]
fn in_downscroll_the_hud_turns_a_scripts_sprites_over_with_its_own() {
    let mut run = Run::perfect();
    run.options.downscroll = true;
    let mut playthrough = scripted(&format!("function create() {{ {BOX} }}")).attempt(&run);
    playthrough.seek(Millis(-1000.0));
    assert_eq!(boxes(&playthrough)[0].min, vec2(100.0, 720.0 - 50.0 - 7.0));
    let sprites = &playthrough.scene().sprites;
    assert_eq!(sprites.sprite(sprites.named(hud::HEALTH_BAR).unwrap()).unwrap().position.y, 720.0 * 0.9);
}

#[test]
fn a_shape_is_drawn_where_it_lies_on_its_sprite_until_that_is_filled() {
    let drawn = |code: &str| {
        let script = format!("function create() {{ camZooming = false; {BOX} {code} }}");
        let playthrough = scripted(&script).played_to(-1.0);
        assert_eq!(playthrough.scene().assets.report().diagnostics(), []);
        let mut list = DrawList::default();
        playthrough.draw_camera(CameraId::HUD, playthrough.time(), &mut list);
        let on_box = |bounds: &Rect| bounds.min.cmpgt(vec2(100.0, 50.0)).all() && bounds.max.x < 120.0;
        list.quads().map(|quad| quad.bounds()).filter(on_box).collect::<Vec<_>>()
    };
    let rectangle = "FlxSpriteUtil.drawRect(box, 2, 1, 20, 3, FlxColor.RED);";
    assert_eq!(
        drawn(rectangle),
        [Rect::new(vec2(102.0, 51.0), vec2(11.0, 3.0))],
        "it ends at the sprite's edge"
    );
    assert_eq!(
        drawn("FlxSpriteUtil.drawCircle(box, 5, 3, 2);"),
        [Rect::new(vec2(103.0, 51.0), vec2(4.0, 4.0))]
    );
    assert_eq!(drawn(&format!("{rectangle} FlxSpriteUtil.fill(box, FlxColor.BLUE);")), []);
}

#[test]
fn notes_take_their_receptors_scroll_factor_which_is_zero() {
    let left_edge = |code: &str| {
        let script = format!(
            "function postCreate() {{ camZooming = false; for (line in strumLines) for (strum in line) {{ {code} }} }}"
        );
        let playthrough = scripted(&script).played_to(0.9);
        let mut list = DrawList::default();
        playthrough.draw_camera(CameraId::HUD, playthrough.time(), &mut list);
        let is_note = |bounds: &Rect| bounds.min.y > 100.0 && bounds.min.y < 300.0;
        list.quads()
            .map(|quad| quad.bounds())
            .filter(is_note)
            .map(|bounds| bounds.min.x)
            .reduce(f32::min)
            .unwrap()
    };
    let home = left_edge("");
    assert_eq!(left_edge("camHUD.scroll.x = 40;"), home);
    assert_eq!(left_edge("camHUD.scroll.x = 40; strum.scrollFactor.x = 0.5;"), home - 20.0);
}

#[test]
fn an_icon_follows_the_steps_that_a_script_gives_it() {
    let script = "function postCreate() { var in = [[0, 0], [40, 1]]; iconP1.setHealthSteps(in); }
        function onSongStart() { same(iconP1.curAnimState, 1); done(); }";
    super::checks::passes(&scripted(script), 0.1);
}

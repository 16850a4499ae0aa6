//! Codename Engine's mods.

mod bitmap_text;
mod characters;
mod checks;
mod classes;
mod controls;
mod display;
mod drawing;
mod events;
mod flixel;
mod health_bar;
mod hud;
mod notes;
mod placing;
mod scripts;
mod songs;
mod stages;

use funkin_core::model::{Role, Side};
use funkin_core::time::Millis;
use funkin_game::Playthrough;
use funkin_stage::CameraId;
use funkin_tests::TestMod;
use serde_json::{Value, json};

const HERO: &str = r#"<!DOCTYPE codename-engine-character>
<character x="30" y="40" camx="5" camy="6" scale="2" icon="bf">
    <anim name="idle" anim="rest" x="1" y="2"/>
    <anim name="singLEFT" anim="left" x="10"/>
    <anim name="singRIGHT" anim="right" x="20" indices="1..0"/>
</character>"#;

const YARD: &str = r##"<stage zoom="0.5" folder="yard/">
    <sprite name="wall" sprite="wall" x="100" y="100" scale="3"/>
    <dad x="0" y="0"/>
    <high-memory><solid name="fog" width="7" height="8" color="#FF0000"/></high-memory>
    <low-memory><solid name="plain" width="1" height="1"/></low-memory>
</stage>"##;

fn song(events: Value) -> TestMod {
    let line = |kind, notes| json!({"type": kind, "characters": ["hero"], "notes": notes});
    let lines = [
        line(1, json!([{"time": 1000, "id": 0, "sLen": 0, "type": 0}])),
        line(0, json!([{"time": 2000, "id": 3, "type": 1}])),
    ];
    let chart = json!({"codenameChart": true, "stage": "yard", "scrollSpeed": 2.5, "noteTypes": ["No Anim Note"], "strumLines": lines});
    TestMod::default()
        .json("songs/test/meta.json", json!({"displayName": "A Test", "bpm": 150}))
        .json("songs/test/charts/hard.json", chart)
        .json("songs/test/events.json", json!({"events": events}))
        .silence("songs/test/song/Inst.wav", 5.0)
        .file("data/characters/hero.xml", HERO)
        .sheet("characters/hero", [100, 200], &["rest", "left", "right"], 2)
        .file("data/stages/yard.xml", YARD)
        .image("yard/wall", [20, 10], [0; 3])
}

/// The same song with other strumlines.
fn with_lines(events: Value, lines: Value) -> TestMod {
    let chart = json!({"codenameChart": true, "stage": "yard", "scrollSpeed": 2, "strumLines": lines});
    song(events).json("songs/test/charts/hard.json", chart)
}

fn event(time: u32, name: &str, params: Value) -> Value {
    json!({"time": time, "name": name, "params": params})
}

fn bounds(playthrough: &Playthrough, name: &str) -> [f32; 4] {
    let sprites = &playthrough.scene().sprites;
    let bounds = sprites.sprite(sprites.named(name).unwrap()).unwrap().bounds();
    [bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y]
}

#[test]
fn a_stage_is_drawn_in_its_order_and_scaled_about_its_sprites_middles() {
    let playthrough = song(json!([])).played_to(0.0);
    let scene = playthrough.scene();
    let names: Vec<_> = scene.sprites_on(CameraId::GAME).map(|(_, node)| node.name()).collect();
    assert_eq!((names, scene.cameras.game.zoom), (vec!["wall", "opponent", "fog", "player"], 0.5));
    assert_eq!(bounds(&playthrough, "wall"), [80.0, 90.0, 60.0, 30.0]);
    assert_eq!(scene.assets.report().diagnostics(), []);
}

#[test]
fn a_character_on_the_other_side_trades_left_for_right() {
    let playthrough = song(json!([])).played_to(1.05);
    // The position, less half of the growth, less the offset times the scale.
    assert_eq!(bounds(&playthrough, "opponent"), [30.0 - 50.0 - 2.0, 40.0 - 100.0 - 4.0, 200.0, 400.0]);
    assert_eq!(bounds(&playthrough, "player")[0], 770.0 - 30.0 - 50.0 + 40.0);
    let focus = |role| playthrough.scene().character(role).unwrap().camera_focus().to_array();
    assert_eq!(focus(Role::Opponent), [50.0 + 150.0 + 30.0 + 5.0, 100.0 - 100.0 + 40.0 + 6.0]);
    assert_eq!(focus(Role::Player)[0], 770.0 + 50.0 - 100.0 + 30.0 + 5.0);
}

#[test]
fn events_count_strumlines_in_the_charts_order() {
    let events = json!([
        {"time": 100, "type": 1, "params": [0]},
        event(400, "BPM Change", json!([300])),
        event(500, "Alt Animation Toggle", json!([true, false, 0])),
        event(600, "Scroll Speed Change", json!([false, 4])),
        event(600, "Camera Flash", json!([false, -1, 8, "camHUD"])),
    ]);
    let playthrough = song(events).played_to(0.7);
    let scene = playthrough.scene();
    assert_eq!(scene.director.target, scene.character(Role::Player).unwrap().camera_focus());
    assert_eq!((scene.conductor.tempo().step_length, scene.notes.speed[Side::Player]), (Millis(50.0), 4.0));
    assert!(scene.cameras.hud.is_flashing());
    let kinds: Vec<_> = scene
        .song
        .chart
        .notes
        .iter()
        .map(|note| scene.notes.kind(note))
        .map(|kind| (kind.suffix.as_str(), kind.no_pose))
        .collect();
    assert_eq!(kinds, [("-alt", false), ("", true)]);
}

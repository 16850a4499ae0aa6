//! Stages, and who stands where on them.

use funkin_core::diagnostic::Code;
use funkin_core::draw::Blend;
use funkin_core::geometry::vec2;
use funkin_core::model::Role;
use funkin_game::{Playthrough, Run};
use funkin_stage::CameraId;
use funkin_tests::TestMod;
use serde_json::{Value, json};

use super::{bounds, song, with_lines};

fn staged(song: TestMod, attributes: &str, elements: &str) -> TestMod {
    song.file("data/stages/yard.xml", format!(r#"<stage folder="yard" {attributes}>{elements}</stage>"#))
        .sheet("yard/crowd", [10, 10], &["a", "b", "c"], 2)
}

fn line(kind: u8, position: &str, characters: &[&str], notes: Value) -> Value {
    json!({"type": kind, "position": position, "characters": characters, "notes": notes})
}

/// The corner and the mirroring of each singer of a strumline.
fn stances(playthrough: &Playthrough, line: usize) -> Vec<([f32; 2], bool)> {
    let scene = playthrough.scene();
    let sprites = scene.singers(line).into_iter().map(|id| scene.sprites.sprite(id).unwrap());
    sprites.map(|sprite| (sprite.position.to_array(), sprite.flip_x)).collect()
}

#[test]
fn a_strumlines_singers_stand_on_the_slot_that_it_names() {
    let lines = json!([
        line(0, "boyfriend", &["hero"], json!([])),
        line(1, "dad", &["hero", "hero"], json!([])),
        line(2, "girlfriend", &["hero"], json!([])),
        line(0, "roof", &["hero"], json!([])),
        line(0, "dad", &["guest"], json!([])),
    ]);
    let slots = r#"<char name="roof" x="5" y="-300" flip="true"/> <bf x="900"/> <gf/>
        <dad x="0" y="0" spacingx="100" spacingy="10"/> <character name="guest" x="-500"/>"#;
    let song = staged(with_lines(json!([]), lines), "", slots).file(
        "data/characters/guest.xml",
        r#"<character sprite="hero" icon="bf"><anim name="idle" anim="rest"/></character>"#,
    );
    let playthrough = song.played_to(0.0);
    // The hero's own position is (30, 40), and its x counts backwards on a flipped slot.
    assert_eq!(stances(&playthrough, 0), [([870.0, 140.0], true)]);
    assert_eq!(stances(&playthrough, 1), [([30.0, 40.0], false), ([130.0, 50.0], false)]);
    assert_eq!(stances(&playthrough, 2), [([430.0, 170.0], false)]);
    assert_eq!(stances(&playthrough, 3), [([-25.0, -260.0], true)]);
    assert_eq!(stances(&playthrough, 4), [([-500.0, 0.0], false)]);
    let scene = playthrough.scene();
    let order: Vec<_> =
        scene.sprites_on(CameraId::GAME).filter(|(_, node)| node.character().is_some()).collect();
    let names: Vec<_> = order.iter().map(|(_, node)| node.name()).collect();
    assert_eq!(names, ["hero", "opponent", "girlfriend", "player", "hero", "guest"]);
    // Midway between the two, each of whom is aimed at (150, -100) from its middle plus its own (5, 6).
    assert_eq!(scene.singers_focus(1), Some(vec2(80.0 + 50.0 + 155.0, 45.0 + 100.0 - 94.0)));
    assert_eq!(scene.assets.report().diagnostics(), []);
}

#[test]
fn a_note_is_sung_by_all_of_its_own_strumlines_singers() {
    let lines = json!([
        line(0, "dad", &["hero"], json!([])),
        line(1, "boyfriend", &["hero"], json!([])),
        line(0, "dad", &["hero", "hero"], json!([{"time": 500, "id": 0}])),
    ]);
    let playthrough = with_lines(json!([]), lines).played_to(0.55);
    let scene = playthrough.scene();
    let poses = |line| -> Vec<_> {
        scene.singers(line).into_iter().filter_map(|id| scene.sprites.sprite(id)?.animation()).collect()
    };
    assert_eq!((poses(0), poses(2)), (vec!["idle"], vec!["singLEFT"; 2]));
}

#[test]
fn a_slot_flips_stretches_and_takes_a_share_of_the_zoom() {
    let slots = r#"<dad flip="true" scalex="2" zoomfactor="0.5"><property name="alpha" type="float" value="0.25"/></dad>
        <boyfriend flipX="false"/>"#;
    let playthrough = staged(song(json!([])), "", slots).played_to(0.0);
    let sprite = |role| playthrough.scene().character(role).unwrap().sprite();
    let opponent = sprite(Role::Opponent);
    assert_eq!((opponent.flip_x, opponent.scale, opponent.zoom_factor), (true, vec2(4.0, 2.0), 0.5));
    assert_eq!((opponent.alpha, sprite(Role::Player).flip_x), (0.25, false));
}

#[test]
fn the_camera_starts_where_the_stage_says() {
    let playthrough =
        staged(song(json!([])), r#"startCamPosX="-70" startCamPosY="900""#, "").attempt(&Run::perfect());
    assert_eq!(playthrough.scene().cameras.game.center, vec2(-70.0, 900.0));
}

#[test]
fn a_sprite_takes_its_size_and_its_properties() {
    let elements = r#"<sprite name="wide" sprite="wall" graphicSizex="60" updateHitbox="true"/>
        <box name="box" width="10" height="20" scale="2"/>
        <sprite name="glow" sprite="wall">
            <property name="visible" type="bool" value="false"/><property name="blend" type="int" value="0"/>
        </sprite>"#;
    let playthrough = staged(song(json!([])), "", elements).played_to(0.0);
    assert_eq!(bounds(&playthrough, "wide"), [0.0, 0.0, 60.0, 30.0]);
    assert_eq!(bounds(&playthrough, "box"), [-5.0, -10.0, 20.0, 40.0]);
    let scene = playthrough.scene();
    let glow = scene.sprites.sprite(scene.sprites.named("glow").unwrap()).unwrap();
    assert_eq!((glow.visible, glow.blend), (false, Blend::Add));
    assert_eq!(scene.assets.report().diagnostics(), []);
}

#[test]
fn a_skew_slants_a_sprite_about_its_middle_after_it_is_scaled() {
    let elements = r#"<box name="box" width="10" height="20" scaley="2" skewx="45"/><dad skewy="10"/>"#;
    let playthrough = staged(song(json!([])), "", elements).played_to(0.0);
    assert_eq!(bounds(&playthrough, "box").map(f32::round), [-20.0, -10.0, 50.0, 40.0]);
    assert_eq!(playthrough.scene().character(Role::Opponent).unwrap().sprite().skew, vec2(0.0, 10.0));
}

#[test]
fn a_sprite_loops_its_last_animation_or_dances_them_all_in_turn() {
    let animations = r#"<anim name="one" anim="a"/><anim name="two" anim="b"/><anim name="three" anim="c"/>"#;
    let elements = format!(
        r#"<sprite name="looping" sprite="crowd">{animations}</sprite>
        <sprite name="dancing" sprite="crowd" type="beat" interval="3" beatOffset="1">{animations}</sprite>"#
    );
    let song = staged(song(json!([])), "", &elements);
    let playing = |name, seconds| {
        let playthrough = song.played_to(seconds);
        let sprites = &playthrough.scene().sprites;
        sprites.sprite(sprites.named(name).unwrap()).unwrap().animation().unwrap().to_owned()
    };
    assert_eq!(playing("looping", 0.0), "three");
    // On the beats -4, -1, 2 and 5, of 400 ms each.
    assert_eq!([0.7, 0.9, 2.1].map(|seconds| playing("dancing", seconds)), ["two", "three", "one"]);
}

#[test]
fn an_attribute_of_a_mods_own_is_kept_for_its_scripts() {
    let song = staged(song(json!([])), r#"noteSkin="chalk""#, "");
    let codes = |song: &TestMod| -> Vec<_> {
        let diagnostics = song.played_to(0.0).scene().assets.report().diagnostics();
        diagnostics.into_iter().map(|fault| fault.code).collect()
    };
    assert_eq!(codes(&song), [Code::UnknownField]);
    let song = song.file("data/scripts/skins.hx", "");
    assert_eq!(codes(&song), []);
    assert_eq!(song.played_to(0.0).scene().stage.def.markup.as_ref().unwrap().get("noteSkin"), Some("chalk"));
}

#[test]
fn half_of_one_of_the_engines_sheets_is_not_drawn_whole() {
    let hero = r#"<character sprite="bf" icon="bf"><anim name="idle" anim="BF idle dance"/></character>"#;
    let song = song(json!([])).file("data/characters/hero.xml", hero).image("characters/bf", [9, 9], [0; 3]);
    assert_eq!(song.played_to(0.0).scene().character(Role::Player).unwrap().id, "bf");
}

#[test]
fn the_games_art_answers_to_codenames_names_for_it() {
    let hero = r#"<character sprite="bf" icon="bf"><anim name="idle" anim="BF idle dance"/></character>"#;
    let stage = r#"<stage folder="stages/default"><sprite name="back" sprite="stageback"/></stage>"#;
    let song = song(json!([])).file("data/characters/hero.xml", hero).file("data/stages/yard.xml", stage);
    assert_eq!(song.played_to(0.0).scene().assets.report().diagnostics(), []);
}

#[test]
fn a_number_in_the_state_counts_what_is_not_seen() {
    // camFollow, wall, dad, his place, fog, the girlfriend's place, the player, his place, the stage.
    let code = "function create() {
        var singers = strumLines.members.map(line -> line.characters[0]);
        same([stage.getSprite('wall'), singers[1], stage.getSprite('fog'), singers[0], stage].map(own -> members.indexOf(own)), [1, 2, 4, 6, 8]);
        done(); }";
    super::checks::passes(&super::checks::scripted(code), 0.1);
}

#[test]
fn the_charts_that_a_port_was_made_from_are_not_songs() {
    let library = super::song(serde_json::json!([]))
        .file("songs/test/test-hard.json", r#"{"song": {"bpm": 100, "notes": []}}"#)
        .library();
    assert_eq!(library.songs().iter().filter(|song| song.entry.id == "test").count(), 1);
}

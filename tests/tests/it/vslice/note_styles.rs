//! Scripted note styles.

use funkin_core::color::Color;
use funkin_core::geometry::vec2;
use funkin_core::model::{Direction, Lane, Side};
use funkin_core::time::Millis;
use funkin_game::{Playthrough, Run};
use funkin_stage::hud;
use funkin_tests::TestMod;
use serde_json::json;

use super::{assert_says, faults, scripted};

fn styled(methods: &str) -> TestMod {
    scripted(&format!("class N extends NoteStyle {{ function new() super('funkin'); {methods} }}"))
        .image("own/sick", [30, 10], [255; 3])
        .sheet("own/arrows", [40, 20], &["rest", "head"], 1)
}

/// Just after the player's first note has been hit by a key.
fn after_a_hit(test: TestMod) -> Playthrough {
    let mut playthrough = test.attempt(&Run::default());
    playthrough.seek(Millis(1900.0));
    playthrough.key(Direction::Left, true, playthrough.music_start().unwrap() + Millis(2000.0));
    assert_eq!(faults(&playthrough), []);
    playthrough
}

fn grade(playthrough: &Playthrough) -> &funkin_character::Sprite {
    let sprites = &playthrough.scene().sprites;
    sprites.sprite(sprites.members(sprites.named(hud::POPUPS))[0]).unwrap()
}

#[test]
fn a_style_answers_from_its_fallback() {
    let source = "class M extends Module { function new() super('m');
        function onSongStart(e) Log.say(NoteStyleRegistry.instance.fetchEntry('big').getNoteScale()); }";
    let styles = scripted(source)
        .json("data/notestyles/big.json", json!({"fallback": "base", "assets": {}}))
        .json("data/notestyles/base.json", json!({"fallback": "big", "assets": {"note": {"scale": 3}}}));
    assert_says(styles, 0.5, "3");
}

#[test]
fn the_hud_goes_by_the_getters_and_by_what_super_builds_from_them() {
    let playthrough = after_a_hit(styled(
        "function buildJudgementSpritePath(rating) return 'own/sick';
        function buildJudgementSprite(rating) {
            var sprite = super.buildJudgementSprite(rating);
            sprite.scale.set(2, 2);
            sprite.color = 0xFF00FF00;
            return sprite;
        }",
    ));
    assert_eq!(
        (grade(&playthrough).size, grade(&playthrough).tint),
        (vec2(60.0, 20.0), Color::rgb(0x00FF00))
    );
}

#[test]
fn a_style_builds_its_own_notes_and_receptors() {
    let playthrough = after_a_hit(styled(
        "function getStrumlineScale() return 0.5;
        function applyStrumlineFrames(target) target.frames = Paths.getSparrowAtlas('own/arrows');
        function applyStrumlineAnimations(target, direction) target.animation.addByPrefix('static', 'rest');
        function buildNoteFrames(force) return Paths.getSparrowAtlas('own/arrows');
        function buildNoteAnimations(target) for (name in ['purple', 'blue', 'green', 'red']) target.animation.addByPrefix(name + 'Scroll', 'head');",
    ));
    let scene = playthrough.scene();
    let receptor = scene.sprites.named(&hud::receptor(Lane::new(Side::Player, Direction::Up))).unwrap();
    assert_eq!(scene.sprites.sprite(receptor).unwrap().size, vec2(20.0, 10.0));
    let note = &scene.hud.styles["funkin"].notes.as_ref().unwrap()[2];
    assert_eq!((note.picture.sheet.image.path(), note.picture.scale), ("images/own/arrows", 0.7));
    assert_eq!(note.animations.iter().map(|def| def.name.as_str()).collect::<Vec<_>>(), ["note"]);
}

#[test]
fn the_pop_ups_take_another_style_with_its_scale_and_offsets() {
    let with_offsets = |offsets| {
        let source = "class M extends Module { function new() super('m');
            function onSongStart(e) PlayState.instance.comboPopUps.noteStyle = NoteStyleRegistry.instance.fetchEntry('own'); }";
        let sick = json!({"assetPath": "own/sick", "scale": 3, "offsets": offsets});
        let test = scripted(source).image("own/sick", [30, 10], [255; 3]).json(
            "data/notestyles/own.json",
            json!({"version": "1.1.0", "fallback": "funkin", "assets": {"judgementSick": sick}}),
        );
        grade(&after_a_hit(test)).clone()
    };
    let (plain, moved) = (with_offsets([0, 0]), with_offsets([40, -8]));
    assert_eq!((plain.size, moved.position - plain.position), (vec2(90.0, 30.0), vec2(40.0, -8.0)));
}

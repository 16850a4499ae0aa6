//! What scripts do to characters. The expected values are those of Codename's source.

use super::bounds;
use super::checks::{passes, scripted};

#[test]
fn a_characters_place_and_offsets_are_the_files_own_numbers() {
    // The chart's second strumline is the opponent's, so the script's `boyfriend` stands on `<dad x="0" y="0"/>`.
    let test = scripted(
        "function postCreate() {
            var one = strumLines.members[1].characters[0];
            same([one.x, one.y, one.isPlayer, one.curCharacter], [0, 0, false, 'hero']);
            same([one.globalOffset.x, one.globalOffset.y, one.cameraOffset.x, one.cameraOffset.y], [30, 40, 5, 6]);
            same(one.getCameraPosition().x, 100 / 2 + 150 + 30 + 5);
            var other = strumLines.members[0].characters[0];
            same([other.x, other.y, other.isPlayer, other.globalOffset.x, other.cameraOffset.x], [770, 100, true, 30, 5]);
            done();
        }",
    );
    passes(&test, 0.0);
}

#[test]
fn a_character_that_a_script_puts_on_a_strumline_sings_its_notes() {
    let test = scripted(
        "var old; var twin;
        function postCreate() {
            old = strumLines.members[0].characters[0];
            twin = new Character(0, 0, 'hero', stage.isCharFlipped('boyfriend', true));
            stage.applyCharStuff(twin, 'boyfriend', 1);
            same([twin.x, twin.y], [790, 100]);
            strumLines.members[0].characters = [twin];
        }
        function onPostNoteHit(event) { same([twin.getAnimName(), old.getAnimName()], ['singLEFT', 'idle']); done(); }",
    );
    passes(&test, 1.1);
}

#[test]
fn a_characters_script_has_its_say_in_its_animations() {
    let test = scripted("function onPostNoteHit(event) { same(event.character.getAnimName(), 'singRIGHT'); done(); }")
        .file("data/characters/hero.hx", "function onPlayAnim(event) if (isPlayer && event.animName == 'singLEFT') event.animName = 'singRIGHT';");
    passes(&test, 1.1);
}

#[test]
fn an_extra_offset_moves_a_characters_picture_alone() {
    let script = "function postCreate() {
        var seen = () -> [dad.x, dad.y, dad.getCameraPosition().x, dad.cameraOffset.y];
        var before = seen();
        dad.extraOffset.set(30, -8);
        same(seen(), before);
        same(dad.animDatas['idle'].anim, 'rest');
        done();
    }";
    let [usual, moved] = [scripted("function postCreate() done();"), scripted(script)]
        .map(|test| bounds(&passes(&test, 0.1), "player"));
    assert_eq!([moved[0] - usual[0], moved[1] - usual[1]], [30.0, -8.0]);
}

#[test]
fn a_character_that_stands_in_for_one_of_the_engines_has_a_colour() {
    passes(
        &scripted(
            "function create() { same(new Character(0, 0, 'bf', true).iconColor != null, true); done(); }",
        ),
        0.0,
    );
}

#[test]
fn a_forced_animation_restarts_unless_the_call_says_otherwise() {
    let test = scripted(
        "function create() {
            var sprite = new FunkinSprite(0, 0, Paths.image('characters/hero'));
            sprite.addAnim('plain', 'rest', 1, false);
            sprite.addAnim('forced', 'left', 1, false, true);
            for (call in [['plain', null], ['forced', null], ['forced', false]]) {
                sprite.playAnim(call[0], true, null, false, 1);
                sprite.playAnim(call[0], call[1]);
                note(sprite.animation.curAnim.curFrame);
            }
            same(log, [1, 0, 1]);
            done();
        }",
    );
    passes(&test, 0.0);
}

//! The classes that scripts use and extend. The expected values are those of Codename's source.

use funkin_core::diagnostic::Code;

use super::checks::{passes, scripted};

#[test]
fn dates_carry_fields_that_are_out_of_range() {
    let script = "function postCreate() {
        var date = new Date(1999, 13, 30, 1, 2, 3);
        same([date.toString(), date.getDay(), date.getMonth()], ['2000-03-01 01:02:03', 3, 2]);
        same(Date.fromTime(86400000).getDate(), 2);
        done();
    }";
    passes(&scripted(script), 0.1);
}

#[test]
fn an_instance_has_its_classs_statics() {
    let script = "class Util extends FlxBasic { public function new() {} public static function twice(n) return 2 * n; }
        function postCreate() {
            same(new Util().twice(4), 8);
            var color = new FlxInterpolateColor(0xFF000000);
            color.lerpTo(0xFFFF0000, 0.25);
            same(color.red, 0.25);
            same(CoolUtil.getAtt(Xml.parse('<a b=\"c\"/>').firstElement(), 'b'), 'c');
            done();
        }";
    passes(&scripted(script), 0.0);
}

#[test]
fn a_class_that_extends_a_sprite_or_a_music_beat_group_hears_the_beat_before_the_scripts() {
    let test = scripted(
        "import funkin.backend.MusicBeatGroup;
        class Lamp extends FunkinSprite {
            override function beatHit(beat) { super.beatHit(beat); if (beat == 1) note('lamp'); }
        }
        class Crowd extends MusicBeatGroup {
            override function stepHit(step) if (step == 4) note('crowd');
        }
        function create() { add(new Lamp()); add(new Crowd()); new Lamp(); }
        function beatHit(beat) if (beat == 1) { same(log, ['crowd', 'lamp']); done(); }",
    );
    passes(&test, 0.5);
}

#[test]
fn tweens_of_an_angle_and_of_a_colour_tell_how_far_they_are() {
    let test = scripted(
        "function postCreate() {
            var turn = FlxTween.angle(camGame, 10, 30, 9), fade = FlxTween.color(null, 9, 0xFF000000, 0xFFC80000);
            same([turn.angle, fade.color == 0xFF000000], [10, true]);
            FlxTween.globalManager.completeAll();
            same([turn.angle, fade.color == 0xFFC80000], [30, true]);
            done();
        }",
    );
    passes(&test, 0.1);
}

#[test]
fn a_sprite_plays_its_beat_animations_in_turn_on_every_second_beat() {
    // A beat lasts 0.4 seconds.
    let script = "var own;
        function create() {
            own = new FunkinSprite(0, 0, Paths.image('characters/hero')); add(own);
            for (name in ['left', 'right']) own.addAnim(name, name);
        }
        function beatHit(beat) {
            if (beat == 1) for (name in ['left', 'right']) own.beatAnims.push({name: name, forced: true});
            if (beat > 1) note(own.getAnimName());
            if (beat == 6) { same(log, ['left', 'left', 'right', 'right', 'left']); done(); }
        }";
    passes(&scripted(script), 2.5);
}

#[test]
fn the_class_of_threaded_scripts_has_no_variables() {
    let test = scripted("function create() funkin.backend.scripting.MultiThreadedScript.missing;");
    let said = test.played_to(0.1).scene().assets.report().diagnostics();
    assert!(said.iter().any(|own| own.code == Code::ScriptError));
}

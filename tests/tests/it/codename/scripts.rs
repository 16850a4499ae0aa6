//! Codename's scripts. The expected values are those of its `PlayState`, `Character` and `Stage`.

use funkin_core::diagnostic::Code;
use funkin_game::Playthrough;
use funkin_tests::{TestMod, assert_near};
use serde_json::json;

use super::{bounds, event, song};

const SCRIPT: &str = "songs/test/scripts/main.hx";
/// What the last of a test's checks sets the HUD's angle to, to show that they have run.
const DONE: f32 = 7.0;

/// A global script with `same(actual, expected)`, which throws, `note(word)`, which appends to `log`, and `done()`.
const CHECKS: &str = "
static var log = [];
static function note(word) log.push(word);
static function done() PlayState.instance.camHUD.angle = 7;
static function same(actual, expected) {
    var near = Std.isOfType(expected, Float) && actual != null && Math.abs(actual - expected) < 0.001;
    if (!near && Std.string(actual) != Std.string(expected)) throw actual + ' should be ' + expected;
}";

pub(super) fn scripted(script: &str) -> TestMod {
    song(json!([])).file("data/global.hx", CHECKS).file(SCRIPT, script)
}

/// Plays a mod whose scripts check themselves.
#[track_caller]
pub(super) fn passes(test: &TestMod, seconds: f64) -> Playthrough {
    let playthrough = test.played_to(seconds);
    assert_eq!(playthrough.scene().assets.report().diagnostics(), []);
    assert_eq!(playthrough.scene().cameras.hud.angle, DONE, "the checks did not run to their end");
    playthrough
}

#[test]
fn scripts_load_and_are_called_in_the_engines_order() {
    let logging = |name: &str| {
        format!(
            "note('{name}'); function create() note('{name}.create'); function postCreate() note('{name}.post');"
        )
    };
    let test = scripted(&logging("song"))
        .json("songs/test/events.json", json!({"events": [event(3000, "Mine", json!([]))]}))
        .file("data/stages/yard.hx", logging("stage"))
        .file("songs/test/scripts/hard/only.hx", "note('hard');")
        .file("songs/test/scripts/easy/only.hx", "note('easy');")
        .file("data/events/Mine.hx", "note('event');")
        .file("data/events/Unused.hx", "note('unused');")
        .file("data/notes/No Anim Note.hx", "note('type');")
        .file(
            "songs/all.hx",
            "function onSongStart() {
                same(log, ['stage', 'type', 'song', 'hard', 'event', 'stage.create', 'song.create', 'stage.post', 'song.post']);
                done();
            }",
        );
    passes(&test, 0.1);
}

#[test]
fn public_variables_imports_and_classes_are_shared() {
    let test = scripted(
        "import Pair;
        public var shared = 2;
        importScript('data/scripts/double');
        function postCreate() { same(shared, 4); same(twice(5), 10); same(new Pair(1, 2).sum(), 3); done(); }",
    )
    .file("data/scripts/double.hx", "shared *= 2; public function twice(x) return 2 * x; function update() throw 'off'; disableScript();")
    .file("source/Pair.hx", "class Pair { var a; var b; public function new(x, y) { a = x; b = y; } public function sum() return a + b; }");
    passes(&test, 0.1);
}

#[test]
fn a_stages_script_has_its_sprites_by_name() {
    let test = scripted("function postCreate() { same(stage.getSprite('wall').x, 110); done(); }").file(
        "data/stages/yard.hx",
        "function create() { wall.x += 10; same(members.indexOf(wall) < members.indexOf(dad), true); }",
    );
    assert_eq!(bounds(&passes(&test, 0.0), "wall"), [90.0, 90.0, 60.0, 30.0]);
}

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
fn a_hit_counts_as_its_event_is_left() {
    let test = scripted(
        "function onPlayerHit(event) {
            same([event.rating, event.score, event.healthGain, event.direction, event.noteType], ['sick', 300, 0.023, 0, null]);
            event.score = 5;
            event.healthGain = 0.5;
        }
        function onDadHit(event) { same(event.noteType, 'No Anim Note'); event.healthGain = 0.25; done(); }",
    );
    let playthrough = passes(&test, 2.1);
    assert_eq!(playthrough.scene().score.whole_points(), 5);
    assert_near(playthrough.scene().score.health, 1.25, 1e-9);
}

#[test]
fn a_cancelled_hit_takes_its_note_and_counts_for_nothing() {
    let playthrough = passes(&scripted("function onNoteHit(event) { event.cancel(); done(); }"), 2.0);
    let score = &playthrough.scene().score;
    assert_eq!((score.whole_points(), score.combo, score.misses, score.health), (0, 0, 0, 1.0));
}

#[test]
fn events_are_changed_cancelled_called_and_made() {
    let events = [
        event(100, "Camera Zoom", json!([false, 2, "camGame", 4, "linear", "In", "direct", false])),
        event(200, "Scroll Speed Change", json!([false, 9])),
        event(300, "HScript Call", json!(["finish", "a,b"])),
    ];
    let test = scripted(
        "function onEvent(e) switch (e.event.name) {
            case 'Camera Zoom': e.event.params[1] = 3;
            case 'Scroll Speed Change': if (e.event.params[1] == 9) e.cancel();
        }
        function finish(first, second) {
            same([first, second, defaultCamZoom, scrollSpeed], ['a', 'b', 3, 2.5]);
            executeEvent({name: 'Scroll Speed Change', time: 0, params: [false, 4]});
            same(scrollSpeed, 4);
            done();
        }",
    );
    passes(&test.json("songs/test/events.json", json!({"events": events})), 0.4);
}

#[test]
fn the_camera_goes_where_either_callback_leaves_its_aim() {
    let aimed = |script| scripted(script).played_to(4.5).scene().cameras.game.center;
    let usual = aimed("");
    for script in
        ["function onCameraMove(event) event.position.x += 100;", "function postUpdate() camFollow.x += 100;"]
    {
        let shift = aimed(script) - usual;
        assert_near(shift.x, 100.0, 0.5);
        assert_near(shift.y, 0.0, 0.001);
    }
}

#[test]
fn notes_and_receptors_take_the_skin_that_their_events_name() {
    let test = scripted(
        "function onNoteCreation(event) if (event.strumLineID == 0) event.noteSprite = 'game/notes/mine';
        function onStrumCreation(event) if (event.player == 0) { event.sprite = 'game/notes/mine'; note(event.strumID); }
        function postCreate() { same(log, [0, 1, 2, 3]); same(strumLines.members[0].members.length, 4); done(); }",
    );
    let names =
        "purple0 blue0 green0 red0 arrowLEFT arrowDOWN arrowUP arrowRIGHT".split(' ').collect::<Vec<_>>();
    let playthrough = test.sheet("game/notes/mine", [10, 10], &names, 1).played_to(0.0);
    let scene = playthrough.scene();
    let skin = |place| scene.notes.kind(&scene.notes.edited(place).unwrap().note).tuning.skin.as_deref();
    assert_eq!([skin(0), skin(1)], [Some("game/notes/mine"), None]);
    assert_eq!((scene.hud.receptor_skins.len(), scene.cameras.hud.angle), (4, DONE));
}

#[test]
fn a_characters_script_has_its_say_in_its_animations() {
    let test = scripted("function onPostNoteHit(event) { same(event.character.getAnimName(), 'singRIGHT'); done(); }")
        .file("data/characters/hero.hx", "function onPlayAnim(event) if (isPlayer && event.animName == 'singLEFT') event.animName = 'singRIGHT';");
    passes(&test, 1.1);
}

#[test]
fn a_cancelled_countdown_waits_for_the_script() {
    let test = scripted(
        "function onStartCountdown(event) { event.cancel(); new FlxTimer().start(1, _ -> { note('timer'); startCountdown(); }); }
        function onCountdown(event) note(event.swagCounter);
        function onSongStart() { same(log, ['timer', 0, 1, 2, 3, 4]); done(); }",
    );
    passes(&test, 0.1);
}

#[test]
fn a_fault_costs_only_its_own_file_or_call() {
    let test = scripted("function create() { strumLines.members[0].controls; done(); }")
        .file("songs/broken.hx", "function create( {")
        .file("songs/endless.hx", "function create() try { while (true) {} } catch (e) {}");
    let playthrough = test.played_to(0.1);
    let said = playthrough.scene().assets.report().diagnostics();
    let mut said: Vec<_> = said.iter().map(|own| (own.location.file.as_deref().unwrap(), own.code)).collect();
    said.sort_by_key(|&(file, _)| file);
    let expected = [
        ("songs/broken.hx", Code::ScriptSyntax),
        ("songs/endless.hx", Code::ScriptLimit),
        (SCRIPT, Code::ScriptUnsupported),
    ];
    assert_eq!((said, playthrough.scene().cameras.hud.angle), (expected.to_vec(), DONE));
}

/// How wide the player's first note is on the screen, if its art is magenta.
fn drawn_note_width(test: &TestMod) -> f64 {
    let sandbox = funkin_tests::Sandbox::default();
    test.write(&sandbox, "mod");
    let frame = sandbox.render(&["test", "--mod", "mod", "--at", "0.8"]);
    let is_note = |x, y| frame.pixel(x, y) == [250, 0, 250];
    (0..720).map(|y| (640..1280).filter(|&x| is_note(x, y)).count()).max().unwrap() as f64
}

#[test]
fn a_note_is_drawn_with_the_image_that_a_script_loads() {
    let test = scripted(
        "function onNoteCreation(event) {
            event.cancel();
            event.note.loadGraphic(Paths.image('cells'), true, 10, 10);
            event.note.animation.add('scroll', [1]);
            event.note.scale.set(6, 6);
         }",
    );
    assert_near(drawn_note_width(&test.image("cells", [20, 10], [250, 0, 250])), 60.0, 6.0);
}

#[test]
fn a_note_is_drawn_with_the_frame_whose_prefix_a_script_names() {
    // A cancelled note keeps a sprite's scale of 1, until the script sets another.
    for (scaling, width) in [("", 40.0), ("event.note.scale.set(2, 2);", 80.0)] {
        let test = scripted(&format!(
            "function onNoteCreation(event) {{
                event.cancel();
                event.note.frames = Paths.getFrames('dots');
                event.note.animation.addByPrefix('scroll', 'purple_dot');
                {scaling}
             }}"
        ));
        let atlas = r#"<TextureAtlas><SubTexture name="purple0000" x="0" y="0" width="10" height="40"/>
            <SubTexture name="purple_dot" x="10" y="0" width="40" height="40"/></TextureAtlas>"#;
        assert_near(
            drawn_note_width(&test.image("dots", [50, 40], [250, 0, 250]).file("images/dots.xml", atlas)),
            width,
            3.0,
        );
    }
}

#[test]
fn notes_aim_at_the_middle_of_a_receptor_with_a_scripts_own_frames() {
    let test = scripted(
        "function onStrumCreation(event) {
            event.cancel();
            event.cancelAnimation();
            event.strum.setPosition(700 + 100 * event.strumID, event.player == 0 ? 50 : -500);
            event.strum.frames = Paths.getFrames('dots');
            event.strum.animation.addByPrefix('static', 'dot');
         }
         function onNoteCreation(event) {
            event.cancel();
            event.note.makeGraphic(20, 20, 0xFF00FAFA);
         }",
    );
    let atlas = r#"<TextureAtlas><SubTexture name="dot" x="0" y="0" width="40" height="40"/></TextureAtlas>"#;
    let sandbox = funkin_tests::Sandbox::default();
    test.image("dots", [40, 40], [250, 0, 250]).file("images/dots.xml", atlas).write(&sandbox, "mod");
    let frame = sandbox.render(&["test", "--mod", "mod", "--at", "0.8"]);
    let columns_of = |color| {
        let columns: Vec<_> = (640..790).filter(|&x| (0..600).any(|y| frame.pixel(x, y) == color)).collect();
        [columns[0], columns[columns.len() - 1] + 1].map(f64::from)
    };
    for (color, edges) in [([250, 0, 250], [700.0, 740.0]), ([0, 250, 250], [710.0, 730.0])] {
        for (found, expected) in columns_of(color).into_iter().zip(edges) {
            assert_near(found, expected, 1.5);
        }
    }
}

#[test]
fn the_engines_pixel_notes_have_a_colour_for_each_lane() {
    let colors = [4, 7].map(|cell| {
        let test = scripted(&format!(
            "function postCreate() {{
                var note = new FlxSprite(600, 300).loadGraphic(Paths.image('stages/school/ui/arrows-pixels'), true, 17, 17);
                note.animation.add('scroll', [{cell}]);
                note.animation.play('scroll');
                note.cameras = [camHUD];
                add(note);
             }}"
        ));
        let sandbox = funkin_tests::Sandbox::default();
        test.write(&sandbox, "mod");
        sandbox.render(&["test", "--mod", "mod", "--at", "0.2"]).pixel(608, 308)
    });
    let [[_, _, left_blue], [right_red, _, right_blue]] = colors;
    assert!(left_blue > 150 && right_red > 150 && right_blue < 150, "not purple and red: {colors:?}");
}

#[test]
fn the_width_of_a_lane_spaces_the_receptors() {
    let test = scripted(
        "function create() Note.swagWidth = 44;
         function postCreate() {
            var strums = strumLines.members[0].members;
            same(Note.swagWidth, 44);
            same(strums[3].x - strums[0].x, 3 * 44.0);
            done();
         }",
    );
    passes(&test, 0.0);
}

#[test]
fn a_script_takes_over_the_icons_and_what_the_bar_shows() {
    let test = scripted(
        "function postCreate() {
            iconP1.updateBump = () -> iconP1.scale.set(0.5, 0.5);
            updateIconPositions = () -> iconP1.x = 12;
         }
         function postUpdate() healthBar.percent = 25;
         function stepHit(step) if (step == 2) { same([iconP1.x, iconP1.scale.x, health], [12, 0.5, 1]); done(); }",
    );
    let playthrough = passes(&test, 0.5);
    let sprites = &playthrough.scene().sprites;
    let width = |name| sprites.sprite(sprites.named(name).unwrap()).unwrap().bounds().size().x;
    assert_near(
        width(funkin_stage::hud::HEALTH_FILLS.player) * 3.0,
        width(funkin_stage::hud::HEALTH_FILLS.opponent).into(),
        4.0,
    );
}

#[test]
fn a_game_of_another_size_is_laid_out_for_it_and_fitted_between_bars() {
    let global =
        format!("{CHECKS} function new() {{ FlxG.scaleMode.width = 1024; FlxG.scaleMode.height = 768; }}");
    let script = "function postCreate() {
            same([FlxG.width, FlxG.height, camHUD.width, camHUD.scroll.x], [1024, 768, 1024, 0]);
            same(healthBarBG.y, 768 * 0.9);
            same(healthBarBG.x + healthBarBG.width / 2, 512);
            var mark = new FlxSprite(0, 0).makeGraphic(1024, 384, 0xFF123456);
            mark.camera = camHUD;
            add(mark);
            done();
        }";
    let mut playthrough = passes(&scripted(script).file("data/global.hx", global), 0.1);
    playthrough.scene_mut().cameras.hud.angle = 0.0;
    playthrough.advance_to(playthrough.time() + funkin_core::time::TICK * 2.0);
    let mut list = funkin_core::draw::DrawList::default();
    playthrough.draw(playthrough.time(), &mut list);
    // 768 rows become 720, and 1024 columns 960.
    let boxes: Vec<_> = list
        .quads()
        .map(|quad| [quad.bounds().min, quad.bounds().max].map(|corner| corner.round().to_array()))
        .collect();
    assert!(boxes.contains(&[[160.0, 0.0], [1120.0, 360.0]]), "{boxes:?}");
    assert_eq!(boxes[boxes.len() - 2..], [[[0.0, 0.0], [160.0, 720.0]], [[1120.0, 0.0], [1280.0, 720.0]]]);
}

#[test]
fn a_scripts_own_ranks_and_texts_take_the_engines_places() {
    let script = "import funkin.game.ComboRating;
        function postCreate() {
            same([curRating.rating, comboRatings.length, comboRatings[5].percent], ['[N/A]', 8, 0.9]);
            comboRatings = [new ComboRating(-1, 'Low', 0xFF000000), new ComboRating(2, 'High', 0xFF000000)];
            updateRating();
            add(accuracyTxt = new FlxText(0, 0, 0, 'own'));
        }
        function onSongStart() { same(accuracyTxt.text, 'Accuracy:-% - Low'); done(); }";
    passes(&scripted(script), 0.1);
}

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
fn a_hit_that_is_taken_back_comes_again() {
    let script = "var times = [];
        function onNoteHit(e) {
            same(e.note.wasGoodHit, true);
            times.push(e.note.strumTime);
            if (times.length == 1) { e.preventDeletion(); e.note.wasGoodHit = false; e.cancel(); }
            if (times.length == 2) { same(times[1], times[0]); done(); }
        }";
    passes(&scripted(script), 3.0);
}

#[test]
fn a_songs_scripts_are_all_listed_before_the_first_runs() {
    let test = scripted("same([for (one in scripts.scripts) one.path], ['songs/test/scripts/main.hx', 'songs/all.hx']); done();")
        .file("songs/all.hx", "");
    passes(&test, 0.0);
}

#[test]
fn a_stages_script_sees_its_file_before_the_sprites_are_made() {
    let test = scripted("").file(
        "data/stages/yard.hx",
        "function onStageXMLParsed(event) note([event.elems[0].nodeName, event.stage.spritesParentFolder]);
        function postCreate() { same(log, [['sprite', 'yard/']]); done(); }",
    );
    passes(&test, 0.0);
}

#[test]
fn the_song_ends_when_the_instrumentals_own_ending_says_so() {
    let test = scripted(
        "function onSongStart() inst.onComplete = () -> new FlxTimer().start(2, _ -> { done(); endSong(); });",
    );
    assert_eq!(test.played_to(6.9).status(), funkin_game::Status::Playing);
    assert_eq!(passes(&test, 7.2).status(), funkin_game::Status::Cleared);
}

#[test]
fn the_most_health_bounds_the_health_and_fills_the_bar() {
    let test = scripted(
        "function postCreate() { maxHealth = 0.5; same([health, healthBar.percent], [0.5, 100]);
            maxHealth = 4; health = 3; same([health, healthBar.percent, healthBar.max], [3, 75, 4]); done(); }",
    );
    passes(&test, 0.0);
}

#[test]
fn an_event_that_comes_as_one_pack_runs_its_script() {
    let script = "function onEvent(e) { same(e.event.params, [3]); done(); }";
    let pack = ["Spin.hx", script, r#"{"params": []}"#, "iVBORw0KGgo="].join("________PACKSEP________");
    let test = scripted("")
        .json("songs/test/events.json", json!({"events": [event(100, "Spin", json!([3]))]}))
        .file("data/events/Spin.pack", pack);
    passes(&test, 0.2);
}

#[test]
fn strings_hold_values_from_the_second_version_of_the_api() {
    for (version, expected) in [(1, "${1 + 1}"), (2, "2")] {
        let test = scripted(&format!("same('${{1 + 1}}', \"{expected}\"); function postCreate() done();"))
            .file("data/config/modpack.ini", format!("[Common]\nAPI_VERSION={version}\n"));
        passes(&test, 0.1);
    }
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
fn the_play_states_own_script_runs_between_the_songs_and_is_no_menu() {
    let logging = |name: &str| {
        let callbacks = ["create", "postCreate", "update", "postUpdate"];
        callbacks.map(|own| format!("function {own}() if (log.length < 8) note('{name}.{own}');")).concat()
    };
    let check = "function onSongStart() {
        same(log, ['song.create', 'state.create', 'state.postCreate', 'song.postCreate',
            'song.update', 'state.update', 'song.postUpdate', 'state.postUpdate']);
        done();
    }";
    passes(&scripted(&(logging("song") + check)).file("data/states/PlayState.hx", logging("state")), 0.1);
}

#[test]
fn a_script_chooses_the_size_of_the_swells_and_who_dies() {
    let script = "function create() { camHUDZoomMult = 0; camGameZoomMult = 0.5; dad.gameOverCharacter = 'hero'; }
        function onSongStart() { camZooming = true; camZoomingMult = 2; same([dad.gameOverCharacter, dad.sprite], ['hero', 'hero']); done(); }";
    let playthrough = passes(&scripted(script), 0.1);
    let scene = playthrough.scene();
    assert!(scene.director.pulse_level > 0.5);
    assert_near(scene.cameras.game.zoom_multiplier, 1.0 + f64::from(scene.director.pulse_level) / 2.0, 1e-6);
    assert_eq!(scene.cameras.hud.zoom_multiplier, 1.0);
}

#[test]
fn the_global_script_of_each_mod_runs() {
    use funkin_assets::{File, Mod};
    let mut library = scripted("function create() { same(extra, 5); done(); }").library();
    library.mount(Mod::new("add-on", [File::in_memory("data/global.hx", "static var extra = 5;")]));
    let setup =
        funkin_game::Setup::load(&library, library.find("test").unwrap(), &Default::default()).unwrap();
    let playthrough = Playthrough::new(&setup, &funkin_game::Run::perfect(), &Default::default());
    assert_eq!(playthrough.scene().assets.report().diagnostics(), []);
    assert_eq!(playthrough.scene().cameras.hud.angle, DONE);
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
fn a_strumline_tells_of_its_notes_going_and_gives_health_to_its_side() {
    let script = "function postCreate() {
            var own = strumLines.members[0], other = strumLines.members[1];
            other.addHealth(0.25); same(health, 0.75);
            var keep = event -> event.cancel();
            other.onNoteDelete.add(keep); other.deleteNote(other.notes.members[0]); same(other.notes.length, 1);
            other.onNoteDelete.remove(keep);
            own.onNoteDelete.add(event -> { same(event.note.strumTime, 1000); accuracy = 0.5; same(accuracy, 0.5); done(); });
        }";
    passes(&scripted(script), 1.5);
}

#[test]
fn a_script_shows_a_splash_and_ends_ghost_tapping() {
    let script = "function postCreate() {
            ghostTapping = false; same([PlayState.storyWeek, PlayState.storyPlaylist, PlayState.campaignMisses], [null, [], 0]);
        }
        function onSongStart() {
            splashHandler.showSplash('default', strumLines.members[0].members[2]);
            new FlxTimer().start(0.05, _ -> { same(splashHandler.members.length, 1); done(); });
        }";
    assert!(passes(&scripted(script), 0.5).scene().notes.rules.stray_press.is_some());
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
fn a_strumline_that_is_made_too_early_is_an_error() {
    let test = scripted(
        "function postCreate() { same([for (line in strumLines.members) line.cpu], [false, true]); done(); }",
    )
    .file("data/stages/yard.hx", "var early = new StrumLine([]);");
    let playthrough = test.played_to(0.1);
    let said = playthrough.scene().assets.report().diagnostics();
    assert!(said.iter().any(|own| own.message.contains("a strumline cannot be made")));
    assert_eq!(playthrough.scene().cameras.hud.angle, DONE);
}

#[test]
fn the_class_of_threaded_scripts_has_no_variables() {
    let test = scripted("function create() funkin.backend.scripting.MultiThreadedScript.missing;");
    let said = test.played_to(0.1).scene().assets.report().diagnostics();
    assert!(said.iter().any(|own| own.code == Code::ScriptError));
}

#[test]
fn the_countdowns_first_beat_can_have_a_picture() {
    let test = scripted(
        "function onCountdown(event) if (event.swagCounter == 0) event.spritePath = 'yard/wall';
        function onPostCountdown(event) if (event.swagCounter == 0) { same(event.sprite.width, 20 * 0.6); done(); }",
    );
    passes(&test, 0.1);
}

#[test]
fn nan_has_a_default_and_a_lanes_angle_can_be_cleared() {
    let test = scripted(
        "function postCreate() {
            same(CoolUtil.getDefault(Math.NaN, 3), 3);
            var strum = playerStrums.members[0];
            strum.noteAngle = 90;
            strum.noteAngle = null;
            same(strum.noteAngle, null);
            done();
        }",
    );
    passes(&test, 0.1);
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

#[test]
fn a_receptors_usual_animations_are_found_in_the_atlas_that_it_was_given() {
    let test = scripted(
        "function onStrumCreation(event) {
            event.cancel();
            event.strum.frames = Paths.getFrames('mine');
            event.strum.animation.addByPrefix('static', 'arrowLEFT');
            event.strum.animation.addByPrefix('glow', 'absent');
        }",
    )
    .sheet("mine", [10, 10], &["arrowLEFT", "arrowDOWN", "arrowUP", "arrowRIGHT"], 1);
    let said = test.played_to(0.0).scene().assets.report().diagnostics();
    let has = |name| {
        said.iter().any(|own| own.location.file.as_deref() == Some(SCRIPT) && own.message.contains(name))
    };
    assert_eq!(["arrowLEFT", "absent"].map(has), [false, true]);
}

//! Which scripts run and when, and their say in the course of a song. The expected values are those of Codename's source.

use funkin_core::diagnostic::Code;
use funkin_game::Playthrough;
use funkin_tests::assert_near;
use serde_json::json;

use super::checks::{DONE, SCRIPT, passes, scripted};
use super::{bounds, event};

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

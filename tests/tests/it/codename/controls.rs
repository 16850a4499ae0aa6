//! A mod's own actions, pause menu, game over and results.

use funkin_core::Flow;
use funkin_core::time::TICK;
use funkin_game::{Playthrough, Status};
use funkin_play::Signal;

use super::checks::{passes, scripted};

fn tick(playthrough: &mut Playthrough) {
    playthrough.advance_to(playthrough.time() + TICK * 2.0);
}

#[test]
fn an_action_reaches_a_script_that_reads_no_key() {
    let script = "function create() done(); function update() if (controls.ACCEPT) songScore++;";
    let mut playthrough = passes(&scripted(script), 0.1);
    playthrough.signal(Signal::Control("accept".into(), true));
    tick(&mut playthrough);
    assert_eq!(playthrough.scene().score.whole_points(), 1);
}

#[test]
fn an_action_of_controls_xml_follows_its_keys() {
    let controls = r#"<controls><category name="Mine"><control name="dodge" keyP1="space" keyP2="SEVEN"/></category></controls>"#;
    let script = "function create() {
            same([for (input in ControlsUtil.getControl(controls, 'dodge').inputs) CoolUtil.keyToString(input.inputID)], ['SPACE', '7']);
            done();
        }
        function update() if (controls.getJustPressed('dodge')) songScore++;";
    let mut playthrough = passes(&scripted(script).file("data/config/controls.xml", controls), 0.1);
    for key in ["SPACE", "A", "SEVEN"] {
        playthrough.signal(Signal::Control(key.into(), true));
        tick(&mut playthrough);
    }
    assert_eq!(playthrough.scene().score.whole_points(), 2);
}

#[test]
fn funkins_game_over_takes_the_place_of_a_mods_own() {
    let after_losing = |answer: &str| {
        let script = format!(
            "function onGameOver(event) {{ event.cancel(); {answer} }} function onSongStart() health = 0;"
        );
        let playthrough = scripted(&script).played_to(0.2);
        (playthrough.status(), playthrough.scene().assets.report().diagnostics().len())
    };
    assert_eq!(after_losing("health = 1;"), (Status::Playing, 0));
    // The one warning is that of the mod's menus.
    let own = "paused = true; PlayState.deathCounter++; openSubState(new ModSubState('over'));";
    assert_eq!(after_losing(own), (Status::Dead, 1));
}

#[test]
fn funkins_pause_menu_takes_the_place_of_a_mods_own() {
    let script = "function onGamePause(event) { event.cancel(); paused = true; openSubState(new ModSubState('pause')); }";
    let mut playthrough = scripted(script).played_to(0.2);
    assert_eq!(playthrough.signal(Signal::Pause), Flow::Continue);
    assert_eq!(playthrough.scene().assets.report().diagnostics().len(), 1);
}

#[test]
fn neither_the_countdown_nor_the_results_wait_for_a_substate() {
    let status = |callback: &str, answer: &str| {
        let mut playthrough = scripted(&format!("function {callback}(event) {{ event.cancel(); {answer} }}"))
            .attempt(&funkin_game::Run::perfect());
        // The countdown takes 2 seconds, and the song 5.
        playthrough.advance_to(funkin_core::time::Millis(10_000.0));
        playthrough.status()
    };
    for callback in ["onStartCountdown", "onSongEnd"] {
        assert_eq!(status(callback, ""), Status::Playing);
        let opening = "new FlxTimer().start(0.1, _ -> openSubState(new ModSubState('own')));";
        assert_eq!(status(callback, opening), Status::Cleared);
    }
}

#[test]
fn a_mods_own_results_screen_gives_way_to_ours() {
    let script = "function onSongEnd(event) { event.cancel(); FlxG.switchState(new ModState('results')); }";
    let mut playthrough = scripted(script).attempt(&funkin_game::Run::perfect());
    playthrough.advance_to(funkin_core::time::Millis(10_000.0));
    assert_eq!(playthrough.status(), Status::Cleared);
}

#[test]
fn so_does_one_that_the_instrumentals_end_opens() {
    let script = "function onSongStart() inst.onComplete = () -> {
        PlayState.resetSongInfos();
        FlxG.switchState(new ModState('results'));
    }";
    let playthrough = scripted(script).played_to(10.0);
    assert_eq!(playthrough.status(), Status::Cleared);
    assert!(
        playthrough.scene().assets.report().diagnostics().iter().all(|own| own.message.contains("menus"))
    );
}

#[test]
fn a_global_script_that_switches_to_its_intro_does_not_end_the_song() {
    let script = "function postStateSwitch() FlxG.switchState(new ModState('intro'));";
    assert_eq!(scripted("").file("data/global.hx", script).played_to(1.0).status(), Status::Playing);
}

#[test]
fn a_cutscene_has_the_controls_and_can_start_the_countdown_itself() {
    let script =
        "function create() new FlxTimer().start(1, _ -> if (!controls.ACCEPT) game.startCountdown());";
    let mut run = funkin_game::Run::perfect();
    run.options.story = true;
    let mut playthrough = scripted("").file("songs/test/cutscene.hx", script).attempt(&run);
    let mut song_time = |time| {
        playthrough.advance_to(funkin_core::time::Millis(time));
        playthrough.scene().conductor.time().0
    };
    // The countdown takes five beats of 400 ms.
    assert_eq!(song_time(900.0), -2000.0);
    funkin_tests::assert_near(song_time(3500.0), 500.0, 40.0);
    assert_eq!(playthrough.scene().assets.report().diagnostics(), []);
}

#[test]
fn a_path_may_name_the_mod_by_another_folder() {
    let script = "function create() { same(Assets.getText('mods/Old Name/data/word.txt'), 'hi'); done(); }";
    super::checks::passes(&scripted(script).file("data/word.txt", "hi"), 0.0);
}

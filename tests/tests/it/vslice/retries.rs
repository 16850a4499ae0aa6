//! A retry keeps the scripts' objects, and a replay of it plays the earlier attempts first.

use funkin_core::model::{Direction, Role};
use funkin_core::time::Millis;
use funkin_game::{Choices, Playthrough, Plugins, Run, Signal, Status};
use funkin_stage::CameraId;

use super::{faults, said, scripted, song};

fn play(playthrough: &mut Playthrough, seconds: f64) {
    playthrough.advance_to(playthrough.time() + Millis::from_seconds(seconds));
}

/// Gives up, asks to try again, and does so once the screen has faded.
fn die_and_retry(playthrough: &mut Playthrough) {
    _ = playthrough.signal(Signal::Reset);
    play(playthrough, 1.0);
    assert_eq!(playthrough.status(), Status::Dead);
    playthrough.confirm_retry();
    play(playthrough, 2.0);
    assert!(playthrough.is_ready_to_retry() && playthrough.can_retry());
    playthrough.retry();
}

#[test]
fn the_same_objects_are_put_back_told_of_the_retry_and_given_the_chart_again() {
    let source = "class S extends Song { var tries = 1; var home; function new() super('test');
        function dad() return PlayState.instance.currentStage.getDad();
        function onCreate(e) { Log.say('made'); home = dad().x; }
        function onSongStart(e) dad().x += 300;
        function onSongRetry(e) Log.say('try' + ++tries + ':' + (dad().x - home));
        function onSongLoaded(e) Log.say(e.notes.length);
        function onCountdownStart(e) Log.say('go'); }";
    let mut playthrough = scripted(source).played_to(2.5);
    assert_eq!(playthrough.scene().score.combo, 1);
    playthrough.retry();
    assert_eq!(
        (playthrough.time(), playthrough.music_start(), playthrough.scene().score.combo),
        (Millis::ZERO, None, 0)
    );
    play(&mut playthrough, 0.1);
    playthrough.retry();
    playthrough.seek(Millis(20_000.0));
    assert_eq!(said(&playthrough), "3 made go try2:0 3 go try3:0 3 go");
    assert_eq!(
        (playthrough.status(), playthrough.scene().score.combo, faults(&playthrough)),
        (Status::Cleared, 2, vec![])
    );
    assert!(!playthrough.can_retry());
}

#[test]
fn a_game_over_leaves_nothing_behind_and_its_time_counts_for_tweens() {
    let source = "class M extends Module { var box; function new() super('m');
        function onSongStart(e) if (box == null) {
            box = new FlxSprite().makeGraphic(10, 10);
            PlayState.instance.add(box);
            FlxTween.tween(box, {x: 100}, 2);
            FlxG.camera.angle = 7;
        }
        function onSubStateOpenEnd(e) GameOverSubState.instance.add(new FlxSprite().makeGraphic(5, 5));
        function onSongRetry(e) Log.say(box.x + ' ' + box.visible + ' ' + PlayState.instance.deathCounter); }";
    let mut playthrough = scripted(source).played_to(0.5);
    let shown = |playthrough: &Playthrough| -> Vec<_> {
        playthrough.scene().sprites_on(CameraId::GAME).map(|(id, node)| (id, node.sprite().visible)).collect()
    };
    let before = shown(&playthrough);
    die_and_retry(&mut playthrough);
    let mut after = shown(&playthrough);
    after.sort_by_key(|own| before.iter().position(|other| other == own));
    assert_eq!((said(&playthrough).as_str(), after, faults(&playthrough)), ("100 true 1", before, vec![]));
    let scene = playthrough.scene();
    let player = scene.character(Role::Player).unwrap();
    assert_eq!(
        (player.id.as_str(), player.dead, scene.score.health, scene.cameras.game.angle),
        ("bf", false, 1.0, 7.0)
    );
    assert!(
        player.feet().distance(song("0.8.0").played_to(0.0).scene().character(Role::Player).unwrap().feet())
            < 0.01
    );
}

#[test]
fn a_replay_of_a_retry_sees_what_the_earlier_attempts_left() {
    let source = "class M extends Module { var hits = 0; function new() super('m');
        function onNoteHit(e) if (e.judgement != 'perfect') e.score = ++hits * 1000 + FlxG.random.int(0, 99); }";
    let test = scripted(source);
    let hit_the_first_note = |playthrough: &mut Playthrough| {
        play(playthrough, 0.1);
        let due = playthrough.music_start().unwrap() + Millis(2000.0);
        playthrough.key(Direction::Left, true, due);
        play(playthrough, 0.2);
    };
    let mut played = test.attempt(&Run::default());
    hit_the_first_note(&mut played);
    die_and_retry(&mut played);
    hit_the_first_note(&mut played);
    played.retry();
    hit_the_first_note(&mut played);
    assert_eq!(played.scene().score.whole_points() / 1000, 3);

    let mut again = test.attempt(&Run {
        earlier: played.earlier().to_vec(),
        inputs: played.inputs().to_vec(),
        ..Run::default()
    });
    again.advance_to(played.time());
    let state = |own: &Playthrough| {
        (own.scene().score.whole_points(), own.scene().time(), own.scene().outside.deaths)
    };
    assert_eq!(state(&again), state(&played));
}

#[test]
fn a_script_can_ask_for_the_retry() {
    let source = "class M extends Module { var asked = false; function new() super('m');
        function onBeatHit(e) if (e.beat == 1 && !asked) PlayState.instance.needsReset = asked = true;
        function onDestroy(e) Log.say('gone'); }";
    let mut playthrough = scripted(source).played_to(5.0);
    assert_eq!((playthrough.status(), said(&playthrough).as_str()), (Status::Left, ""));
    playthrough.retry();
    playthrough.seek(Millis(20_000.0));
    assert_eq!((playthrough.status(), said(&playthrough).as_str()), (Status::Cleared, "gone"));
}

#[test]
fn no_scene_is_kept_for_a_plugin_that_does_not_expect_it_or_in_practice() {
    struct Plain;
    impl funkin_core::Plugin<funkin_stage::Scene> for Plain {}

    let setup = song("0.8.0").setup(&Choices::default());
    let can_retry = |run: Run, plugins: Plugins| {
        let mut playthrough = Playthrough::new(&setup, &run, &plugins);
        assert!(!playthrough.can_retry());
        play(&mut playthrough, 0.1);
        playthrough.can_retry()
    };
    assert!(can_retry(Run::default(), Plugins::default()));
    assert!(!can_retry(Run::default(), Plugins::default().with(|_| Some(Plain))));
    assert!(!can_retry(Run { start: Some(Millis(500.0)), ..Run::default() }, Plugins::default()));
}

#[test]
fn a_scripts_suffixes_choose_the_sounds_of_the_game_over() {
    let source = "class M extends Module { function new() super('m');
        function onGameOver(e) { GameOverSubState.musicSuffix = '-mine'; GameOverSubState.blueBallSuffix = '-mine'; } }";
    let files = [
        "sounds/gameplay/gameover/fnf_loss_sfx-mine.wav",
        "music/gameplay/gameover/gameOver-mine.wav",
        "music/gameplay/gameover/gameOverEnd-mine.wav",
    ];
    let mut playthrough =
        files.iter().fold(scripted(source), |test, path| test.silence(path, 1.0)).played_to(0.5);
    drop(playthrough.take_cues());
    _ = playthrough.signal(Signal::Reset);
    play(&mut playthrough, 9.0);
    playthrough.confirm_retry();
    let played = playthrough.take_cues().filter_map(|cue| match cue {
        funkin_stage::Cue::Play { file, .. } => Some(file.name().to_owned()),
        _ => None,
    });
    assert_eq!(played.collect::<Vec<_>>(), files);
    assert_eq!(faults(&playthrough), []);
}

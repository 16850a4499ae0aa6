//! What loads when, and what is called.

use funkin_core::time::Millis;
use funkin_game::{Playthrough, Run, Status};

use super::{assert_says, faults, played, said, song, with_lua};

#[test]
fn scripts_load_in_psychs_order() {
    let places = [
        "scripts/a",
        "scripts/b",
        "stages/void",
        "characters/gf",
        "characters/dad",
        "characters/bf",
        "custom_notetypes/Fire",
        "custom_events/Boom",
        "data/test/z",
    ];
    let script = |song, (path, number)| {
        with_lua(song, &format!("{path}.lua"), &format!("function onCreate() say({number}) end"))
    };
    let song =
        places.into_iter().chain(["custom_events/Unused", "stages/other"]).zip(1..).fold(song(), script);
    assert_eq!(said(&song.played_to(0.0)), "1 2 3 4 5 6 7 8 9 ");
}

#[test]
fn a_song_calls_back_in_order() {
    let names = "onCreate onStartCountdown onCountdownStarted onCreatePost onCountdownTick onSongStart onEndSong onDestroy";
    let source: String =
        names.split(' ').map(|name| format!("function {name}(n) say(n or '{name}') end ")).collect();
    assert_says(
        &source,
        11.0,
        "onCreate onStartCountdown onCountdownStarted onCreatePost 0 1 2 3 4 onSongStart onEndSong onDestroy",
    );
}

#[test]
fn beats_and_sections_are_never_number_zero() {
    let source = "function onBeatHit() say(curBeat) end function onSectionHit() say('s' .. curSection, mustHitSection) end \
        function onMoveCamera(who) say(who) end";
    assert_says(source, 1.7, "boyfriend 1 2 3 4 dad s1 false");
}

#[test]
fn notes_are_still_in_their_list_when_they_are_hit() {
    let source = "function opponentNoteHit(id, lane) say('o', lane) end \
        function goodNoteHit(id, lane, kind, held) say(lane .. kind, held, getPropertyFromGroup('notes', id, 'isSustainNote')) end";
    assert_says(source, 4.0, "o 1 0 false false 0 true true 0 true true 0 true true 2Fire false false");
}

#[test]
fn an_event_can_come_early_and_a_triggered_one_acts_at_once() {
    let source = "function eventEarlyTrigger(name) return 500 end function onEvent(name, a, b) say(name, a, b) \
        if name == 'Boom' then triggerEvent('Camera Follow Pos', 12, 34) say(getProperty('camFollow.y')) end end";
    assert_says(source, 1.1, "Boom a b Camera Follow Pos 12 34 34");
}

#[test]
fn a_stop_holds_the_countdown_until_a_script_starts_it() {
    let source = "function onStartCountdown() if not seen then seen = true runTimer('t', 2) return Function_Stop end end \
        function onTimerCompleted() startCountdown() end";
    let start = played(source, 0.0).music_start().unwrap();
    assert!((start - Millis(4000.0)).abs() < Millis(40.0), "{start:?}");
}

#[test]
fn a_stop_cancels_a_death_and_every_script_is_asked() {
    let run = |result: &str| {
        let first = format!("function onCreate() setHealth(0) end function onGameOver() return {result} end");
        let song = with_lua(song(), "scripts/a.lua", &first);
        let playthrough =
            with_lua(song, "scripts/b.lua", "say('') function onGameOver() say('b') close() end")
                .played_to(0.5);
        (playthrough.status(), said(&playthrough).trim().to_owned())
    };
    assert_eq!(run("Function_Stop"), (Status::Playing, "b".to_owned()));
    assert_eq!(run("Function_StopLua"), (Status::Dead, "b".to_owned()));
}

#[test]
fn missing_videos_and_dialogues_lead_on_with_one_warning() {
    let source = "function onStartCountdown() if not a then a = true startVideo('x') return Function_Stop end end\n\
        function onEndSong() if not b then b = true startDialogue('x') return Function_Stop end end";
    let mut playthrough = song().file("scripts/a.lua", source).attempt(&Run::default());
    playthrough.advance_to(Millis::from_seconds(13.0));
    assert_eq!(playthrough.status(), Status::Cleared);
    assert_eq!(faults(&playthrough), [("missing-video", Some(1)), ("missing-dialogue", Some(2))]);
}

#[test]
fn an_error_ends_only_its_call_and_is_on_the_screen_only_when_asked_for() {
    let source = "\nfunction onBeatHit() say(curBeat)\n makeLuaSprit('a') end\nfunction onStepHit() return nil + 1 end";
    let song = with_lua(song(), "scripts/a.lua", source).file("scripts/b.lua", "\nif then");
    let shown =
        |playthrough: &Playthrough| playthrough.scene().sprites_on(funkin_stage::CameraId::OTHER).count();
    let mut run = Run::perfect();
    run.options.show_script_errors = true;
    let mut playthrough = song.attempt(&run);
    playthrough.seek(Millis(900.0));
    assert_eq!(said(&playthrough), "1 2 ");
    assert_eq!(
        faults(&playthrough),
        [("script-syntax", Some(2)), ("script-error", Some(4)), ("script-unknown-function", Some(3))]
    );
    let message = &super::diagnostics(&playthrough)[2].message;
    assert!(message.contains("onBeatHit") && message.contains("did you mean \"makeLuaSprite\""), "{message}");
    assert_eq!(shown(&playthrough) - shown(&song.played_to(0.9)), 3);
    let errors = playthrough.scene().scripts.loaded.iter().filter(|script| script.errors > 0);
    assert_eq!(
        errors.map(|script| (script.file.as_str(), script.language)).collect::<Vec<_>>(),
        [("scripts/a.lua", "lua"), ("scripts/b.lua", "lua")]
    );
}

#[test]
fn a_frozen_song_waits_for_its_substate() {
    let source = "function onBeatHit() if curBeat == 1 then openCustomSubstate('menu', true) end end \
        function onCustomSubstateCreate() at = getSongPosition() runTimer('t', 1) end \
        function onTimerCompleted() say(getSongPosition() - at) closeCustomSubstate() end \
        function onCustomSubstateDestroy(name) say(name) end";
    assert_says(source, 2.0, "0 menu");
}

#[test]
fn scripts_call_each_other_across_languages() {
    let song =
        song().file("lib/sum.py", "total = 0\ndef add(n):\n    total += n * factor\n    return total\n");
    let source = "function onCreate() addLuaScript('lib/sum.py') setOnScripts('factor', 10) callOnLuas('add', {2}) \
        say(callScript('lib/sum', 'add', {3}), getGlobalFromScript('lib/sum', 'total'), isRunning('lib/sum')) end";
    assert_eq!(said(&with_lua(song, "scripts/a.lua", source).played_to(0.0)), "50 50 true ");
}

#[test]
fn the_player_can_skip_what_a_script_holds_the_countdown_for() {
    let source = "function onStartCountdown() return Function_Stop end";
    let mut playthrough = song().file("scripts/a.lua", source).attempt(&Run::default());
    playthrough.advance_to(Millis::from_seconds(1.0));
    assert!(playthrough.is_held_back());
    _ = playthrough.signal(funkin_game::Signal::SkipCutscene);
    playthrough.advance_to(Millis::from_seconds(1.1));
    assert!(!playthrough.is_held_back() && playthrough.music_start().is_some());
}

#[test]
fn a_song_that_a_script_leaves_at_its_end_is_cleared() {
    use funkin_game::Status;

    for (source, status) in [
        ("function onEndSong() loadSong('other') return Function_Stop end", Status::Cleared),
        ("function onEndSong() exitSong() return Function_Stop end", Status::Cleared),
        ("function onEndSong() restartSong() return Function_Stop end", Status::Left),
        ("function onSongStart() exitSong() end", Status::Left),
    ] {
        assert_eq!(super::played(source, 20.0).status(), status, "{source}");
    }
}

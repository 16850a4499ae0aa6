use funkin_core::model::Role;
use funkin_core::time::Millis;
use funkin_game::{Run, Status};

use super::{assert_says, faults, said, scripted, song};

const EVERYONE: &str = "
    class M extends Module { function new() super('m'); function onSongStart(e) Log.say('module'); }
    class S extends Song { function new() super('test'); function onSongStart(e) Log.say('song'); }
    class T extends Stage { function new() super('mainStage'); function onSongStart(e) Log.say('stage'); }
    class B extends SparrowCharacter { function new() super('bf'); function onSongStart(e) Log.say('bf'); }
    class D extends SparrowCharacter { function new() super('dad'); function onSongStart(e) Log.say('dad'); }";

#[test]
fn events_go_in_the_order_of_the_mods_generation() {
    assert_says(scripted(EVERYONE), 0.5, "module song stage dad bf");
    assert_says(song("0.6.0").file("a.hxc", EVERYONE), 0.5, "module stage dad bf song");
}

#[test]
fn a_song_is_built_in_upstreams_order() {
    let source = "
        class M extends Module { function new() super('m');
            function onCreate(e) Log.say('module:' + PlayState.instance);
            function onSongLoaded(e) Log.say('loaded:' + e.notes.length);
            function onCountdownStart(e) Log.say('countdown');
            function onStateChangeEnd(e) Log.say('state:' + Std.isOfType(e.targetState, PlayState)); }
        class S extends Song { function new() super('test'); function onCreate(e) Log.say('song'); }
        class T extends Stage { function new() super('mainStage');
            function buildStage() { super.buildStage(); Log.say('stage:' + getDad()); }
            function addCharacter(c, type) { super.addCharacter(c, type); Log.say(type); } }
        class D extends SparrowCharacter { function new() super('dad'); function onCreate(e) Log.say('dad'); }";
    assert_says(
        scripted(source),
        0.0,
        "module:null stage:null dad GF BF DAD loaded:3 song countdown state:true",
    );
}

#[test]
fn modules_go_by_priority_and_can_stop_an_event() {
    let source = "
        class A extends Module { function new() super('a', 2); function onSongStart(e) Log.say('a');
            function onScriptEvent(e) if (e.type == 'SONG_START') Log.say('any'); }
        class B extends Module { function new() super('b', 1); function onSongStart(e) { Log.say('b'); e.stopPropagation(); } }
        class C extends Module { function new() { super('c', 0); active = false; } function onSongStart(e) Log.say('c'); }";
    assert_says(scripted(source), 0.5, "b any");
}

#[test]
fn a_note_kind_takes_its_own_notes_and_its_changes_are_read_back() {
    let source = "class Fire extends NoteKind { function new() super('fire', 'Burns', null, [], true);
        function onNoteHit(e) { Log.say(e.note.noteData.time); e.healthChange = -0.5; e.score = 7; } }";
    let playthrough = assert_says(scripted(source), 3.1, "3000");
    let scene = playthrough.scene();
    assert_eq!(scene.score.points, 507.0);
    assert!((scene.score.health - (1.0 + 0.03 - 0.5)).abs() < 1e-9);
    assert_ne!(scene.character(Role::Player).unwrap().sprite().animation(), Some("singUP"));
}

#[test]
fn a_cancelled_miss_costs_nothing() {
    let source = "class M extends Module { function new() super('m'); function onNoteMiss(e) if (e.note.kind == 'fire') e.cancel(); }";
    let mut playthrough = scripted(source).attempt(&Run::default());
    playthrough.seek(Millis(4000.0));
    assert_eq!((playthrough.scene().score.misses, faults(&playthrough)), (1, vec![]));
}

#[test]
fn a_song_event_is_changed_by_listeners_and_then_handled() {
    let source = "
        class Boom extends SongEvent { function new() super('Boom'); function handleEvent(data) Log.say(data.getInt('size') + '/' + data.getBool('absent')); }
        class M extends Module { function new() super('m'); function onSongEvent(e) e.eventData.value.size *= 2; }";
    let playthrough = assert_says(scripted(source), 2.0, "6/null");
    assert!(
        playthrough
            .scene()
            .assets
            .report()
            .diagnostics()
            .iter()
            .all(|fault| fault.code.name() != "unknown-event")
    );
}

#[test]
fn the_chart_can_be_changed_as_it_loads() {
    let source = "class S extends Song { function new() super('test');
        function onSongLoaded(e) { e.notes = e.notes.filter(n -> n.kind == null); e.events.push(new SongEventData(500, 'ZoomCamera', {zoom: 2, ease: 'INSTANT'})); } }";
    let playthrough = assert_says(scripted(source), 4.0, "");
    assert_eq!((playthrough.scene().score.max_combo, playthrough.scene().director.rest_zoom), (1, 2.0));
}

#[test]
fn a_script_holds_the_countdown_and_the_ending_until_it_asks_again() {
    let source = "class S extends Song { var waited = 0; var ticks = 0; function new() super('test');
        function onCountdownStart(e) if (waited++ == 0) e.cancel();
        function onSongEnd(e) if (waited++ == 2) { ticks = -60; e.cancel(); }
        function onUpdate(e) { ticks++; if (ticks == 60 && waited == 1) PlayState.instance.startCountdown(); if (ticks == 0) PlayState.instance.endSong(true); } }";
    let start_and_end = |song: funkin_tests::TestMod| {
        let playthrough = song.played_to(20.0);
        assert_eq!((playthrough.status(), faults(&playthrough)), (Status::Cleared, vec![]));
        (playthrough.music_start().unwrap().seconds(), playthrough.time().seconds())
    };
    let (held, plain) = (start_and_end(scripted(source)), start_and_end(song("0.8.0")));
    assert!(
        (held.0 - plain.0 - 1.0).abs() < 0.05 && (held.1 - plain.1 - 2.0).abs() < 0.1,
        "{held:?} {plain:?}"
    );
}

#[test]
fn a_retry_in_a_new_scene_is_announced_before_its_countdown() {
    let source = "class S extends Song { function new() super('test'); function onSongRetry(e) Log.say('retry'); function onCountdownStart(e) Log.say('go'); }";
    let mut run = Run::perfect();
    run.outside.retries = 1;
    assert_eq!(said(&scripted(source).attempt(&run)), "retry go");
}

#[test]
fn a_script_cannot_take_botplay_from_a_run_that_nobody_plays() {
    let source = "class M extends Module { function new() super('m');
        function onUpdate(e) PlayState.instance.isBotPlayMode = false; }";
    assert_eq!(assert_says(scripted(source), 3.5, "").scene().score.combo, 2);
}

#[test]
fn a_sequence_calls_its_events_at_their_times() {
    let source = "class M extends Module { function new() super('m');
        function onSongStart(e) new Sequence([{time: 1, callback: () -> Log.say('late')}, {time: 0.5, callback: () -> Log.say('early')}], 2); }";
    assert_says(scripted(source), 1.5, "early");
}

#[test]
fn a_song_sequence_counts_from_its_start_time_and_stands_still_while_paused() {
    let source = "class M extends Module { var paused; function new() super('m');
        function onCountdownStart(e) {
            new SongSequence([{time: 1, callback: () -> Log.say('late')}, {time: 0.25, callback: () -> Log.say('early')}], 2).startTime = 0;
            paused = new SongSequence([{time: 0.3, callback: () -> Log.say('resumed')}], 1, false);
        }
        function onBeatHit(e) if (e.beat == 2) paused.running = true; }";
    // The second beat is at 0.8 seconds.
    for (seconds, said) in [(0.45, ""), (1.05, "early"), (1.2, "early resumed"), (2.1, "early resumed late")]
    {
        assert_says(scripted(source), seconds, said);
    }
}

#[test]
fn a_note_that_counts_as_hit_is_not_announced_again() {
    let source = "class M extends Module { function new() super('m');
        function onNoteHit(e) if (e.note.strumTime == 1000) { Log.say('hit'); e.note.hasBeenHit = true; e.cancel(); } }";
    assert_says(scripted(source), 1.5, "hit");
}

#[test]
fn scripts_find_weeks_and_the_styles_of_kinds() {
    let source = "import funkin.data.story.level.LevelRegistry;
        class K extends NoteKind { function new() super('fire', '', 'pixel'); }
        class M extends Module { function new() super('m');
            function onSongStart(e) {
                Log.say(LevelRegistry.instance.fetchEntry('w').getSongs() + ' ' + LevelRegistry.instance.fetchEntry('none'));
                Log.say(NoteKindManager.getNoteStyleId('fire', 'funkin') + ' ' + NoteKindManager.getNoteStyle('ice'));
                PlayState.instance.playerStrumline.onNoteIncoming.add(note -> Log.say(note.strumTime));
            } }";
    let week = serde_json::json!({"version": "1.0.0", "name": "W", "titleAsset": "w", "songs": ["test"]});
    assert_says(scripted(source).json("data/levels/w.json", week), 2.9, "[test] null pixel null 2000 3000");
}

#[test]
fn the_score_has_no_fraction() {
    let source = "class M extends Module { function new() super('m');
        function onSongStart(e) { PlayState.instance.songScore = 12.75; Log.say(PlayState.instance.songScore); } }";
    assert_says(scripted(source), 0.5, "12");
}

/// As upstream's `Strumline.buildHoldNoteSprite` places it.
#[test]
fn a_hold_lies_in_the_middle_of_its_lane() {
    let source = "class M extends Module { function new() super('m');
        function onNoteIncoming(e) {
            var line = PlayState.instance.playerStrumline, hold = e.note.holdNoteSprite;
            Log.say(Math.round(hold.x + hold.width / 2 - line.x - line.getXPos(2)));
        } }";
    let notes = serde_json::json!([{"t": 2000, "d": 2, "l": 500}]);
    assert_says(scripted(source).vslice_song(serde_json::json!({}), notes, serde_json::json!([])), 1.5, "52");
}

#[test]
fn a_rank_counts_misses_against_the_hits() {
    let source = "class M extends Module { function new() super('m'); function onSongStart(e)
        for (own in [[10, 0, 0], [9, 1, 0], [8, 1, 1], [7, 0, 1], [6, 0, 1]])
            Log.say(Scoring.calculateRank({tallies: {sick: own[0], good: own[1], missed: own[2], totalNotes: 10}})); }";
    assert_says(scripted(source), 0.5, "PERFECT_GOLD PERFECT GREAT GOOD SHIT");
}

#[test]
fn a_script_has_the_opponent_splash_and_sees_whose_voices_there_are() {
    let source = "class M extends Module { function new() super('m'); function onSongStart(e) {
        var state = PlayState.instance; state.opponentStrumline.playNoteSplash(2); Log.say(state.vocals.opponentVoices.members.length); } }";
    let playthrough = assert_says(scripted(source), 0.05, "0");
    let sprites = &playthrough.scene().sprites;
    let splashes = sprites.members(sprites.named(funkin_stage::hud::SPLASHES));
    assert!(matches!(splashes, [one] if sprites.sprite(*one).unwrap().bounds().center().x < 640.0));
}

#[test]
fn a_module_that_switches_to_its_intro_at_the_first_change_of_state_does_not_end_the_song() {
    let playthrough = scripted(
        "class Intro extends Module {
            function new() super('intro');
            function onStateChangeEnd(event) FlxG.switchState(new TitleState());
        }",
    )
    .played_to(2.5);
    assert_eq!((playthrough.status(), playthrough.scene().score.combo), (funkin_game::Status::Playing, 1));
}

#[test]
fn a_note_that_a_script_makes_for_an_event_has_its_character_sing() {
    let source = "class Holds extends Module {
        function new() super('holds');
        function onSongStart(event) {
            var game = PlayState.instance, note = new NoteSprite(null, 0);
            note.noteData = game.opponentStrumline.noteData[0];
            game.dispatchEvent(new HitNoteScriptEvent(note, 0, 0, 'perfect', false, 0));
            Log.say(game.currentStage.getDad().getCurrentAnimation());
            Log.say(Math.round(GRhythmUtil.getNoteY(Conductor.instance.songPosition + 100, 2, true)));
        }
    }";
    // A note moves 0.45 pixels in a millisecond at speed 1.
    assert_says(scripted(source), 0.5, "singDOWN -90");
}

#[test]
fn a_zoom_is_cancelled_through_its_tween_and_icons_stop_swelling() {
    let source = "class Zoom extends Module {
        function new() super('zoom');
        function onSongStart(event) {
            var game = PlayState.instance;
            game.tweenCameraZoom(2, 5, true);
            game.cameraZoomTween.cancel();
            game.iconP1.bopEvery = 0;
            Log.say(game.cameraZoomTween == null);
        }
    }";
    assert!(assert_says(scripted(source), 0.5, "true").scene().hud.unscaled_icons);
}

#[test]
fn events_are_of_the_games_classes_and_can_be_made() {
    let source = "class Kinds extends Module {
        function new() super('kinds');
        function onSongStart(event) PlayState.instance.dispatchEvent(new SongTimeScriptEvent(ScriptEventType.SONG_BEAT_HIT, 90, 360));
        function onBeatHit(event) if (event.beat == 90) Log.say(event.step);
        function onNoteHit(event) {
            Log.say([HitNoteScriptEvent, NoteScriptEvent, UpdateScriptEvent].map(kind -> Std.isOfType(event, kind)).join('/'));
            active = false;
        }
    }";
    assert_says(scripted(source), 2.5, "360 true/true/false");
}

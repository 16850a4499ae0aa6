//! Dialogue and videos around a song: when they play, and what keys, replays and seeks do to them.

use funkin_core::Flow;
use funkin_core::draw::{Command, DrawList};
use funkin_core::time::{Millis, TICK};
use funkin_game::{Playthrough, Run, Signal, Status};
use funkin_stage::Cue;
use funkin_tests::{Sandbox, TestMod};
use serde_json::json;

/// Two seconds, in which picture `n` has the luma 40 + 8n and the chromas 100 and 160, with sound.
pub(crate) const VIDEO: &[u8] = include_bytes!("../../../../funkin-assets/src/video/fixtures/steps.mp4");
const DIALOGUE: &str = "<dialogue><char name='dad' position='left'/>
    <line char='dad' speed='0.05'>ab cd</line><line char='dad'>e</line></dialogue>";

fn story() -> Run {
    let mut run = Run { botplay: true, ..Run::default() };
    run.options.story = true;
    run
}

fn song() -> TestMod {
    TestMod::default().psych_song(json!({})).silence("songs/test/Inst.wav", 1.0)
}

fn run_for(playthrough: &mut Playthrough, seconds: f64) {
    playthrough.advance_to(playthrough.time() + Millis::from_seconds(seconds));
}

fn press(playthrough: &mut Playthrough, control: &str) {
    for down in [true, false] {
        playthrough.signal(Signal::Control(control.into(), down));
        playthrough.advance_to(playthrough.time() + TICK);
    }
}

/// How many glyphs the dialogue's text has on the screen.
fn letters(playthrough: &Playthrough) -> usize {
    let sprites = &playthrough.scene().sprites;
    let mut count = 0;
    sprites.sprite(sprites.named("dialogueText").unwrap()).unwrap().frame().regions(&mut |_| count += 1);
    count
}

fn played(playthrough: &Playthrough) -> Vec<&str> {
    playthrough.scene().cutscenes.played.iter().map(|cutscene| cutscene.kind).collect()
}

#[test]
fn the_key_completes_a_line_and_then_goes_on_and_the_countdown_waits() {
    let mut playthrough = song().file("songs/test/dialogue.xml", DIALOGUE).attempt(&story());
    // The bubble opens for an eighth of a second, and then a letter comes every twentieth.
    run_for(&mut playthrough, 0.125 + 0.14);
    assert_eq!(letters(&playthrough), 2);
    press(&mut playthrough, "accept");
    assert_eq!(letters(&playthrough), 4);
    run_for(&mut playthrough, 40.0);
    assert_eq!(playthrough.music_start(), None);
    press(&mut playthrough, "accept");
    run_for(&mut playthrough, 0.5);
    assert_eq!(letters(&playthrough), 1);
    press(&mut playthrough, "accept");
    assert!(
        playthrough.music_start().is_some() && playthrough.scene().sprites.named("dialogueText").is_none()
    );
    assert_eq!(playthrough.scene().assets.report().diagnostics(), []);
}

#[test]
fn an_opening_plays_only_in_story_mode_and_not_on_a_retry() {
    let mut retry = story();
    retry.outside.retries = 1;
    for (run, expected) in [(story(), &["dialogue"][..]), (Run::perfect(), &[]), (retry, &[])] {
        let mut playthrough = song().file("songs/test/dialogue.xml", DIALOGUE).attempt(&run);
        run_for(&mut playthrough, 0.1);
        assert_eq!(played(&playthrough), expected);
    }
}

#[test]
fn enter_does_not_pause_a_cutscene_and_the_pause_menu_skips_it() {
    let mut playthrough = song().file("videos/test-cutscene.mp4", VIDEO).attempt(&story());
    run_for(&mut playthrough, 0.5);
    assert_eq!(playthrough.signal(Signal::Pause), Flow::Continue);
    playthrough.signal(Signal::Control("accept".into(), true));
    assert_eq!(playthrough.signal(Signal::Pause), Flow::Veto);
    playthrough.signal(Signal::SkipCutscene);
    run_for(&mut playthrough, 0.02);
    assert!(playthrough.music_start().is_some());
    assert_eq!(playthrough.signal(Signal::Pause), Flow::Continue);
}

#[test]
fn a_video_runs_for_its_length_with_its_sound_and_the_ending_waits_for_one() {
    let test_mod = song().file("songs/test/cutscene.mp4", VIDEO).file("videos/test-end-cutscene.mp4", VIDEO);
    let mut playthrough = test_mod.attempt(&story());
    run_for(&mut playthrough, 1.0);
    let mut list = DrawList::default();
    playthrough.draw(playthrough.time(), &mut list);
    let is_on_time =
        |command: &Command| matches!(command, Command::SeekVideo(_, time) if (time.0 - 1000.0).abs() < 20.0);
    assert!(list.commands().iter().any(is_on_time));
    // The sound starts past its encoder's delay, of 1,024 frames.
    let is_sound =
        |cue: &Cue| matches!(cue, Cue::Resume { from, .. } if (from.0 - 1024.0 / 22.05).abs() < 0.1);
    assert_eq!(playthrough.take_cues().filter(is_sound).count(), 1);
    run_for(&mut playthrough, 0.95);
    assert_eq!(playthrough.music_start(), None);
    run_for(&mut playthrough, 0.15);
    let song_end = playthrough.music_start().unwrap() + Millis(1000.0);
    playthrough.advance_to(song_end + Millis(1900.0));
    assert_eq!(playthrough.status(), Status::Playing);
    run_for(&mut playthrough, 0.2);
    assert_eq!((playthrough.status(), played(&playthrough)), (Status::Cleared, vec!["video", "video"]));
}

#[test]
fn a_damaged_video_gives_one_message_and_the_song_goes_on() {
    let mut playthrough = song().file("songs/test/cutscene.mp4", &VIDEO[..100]).attempt(&story());
    run_for(&mut playthrough, 0.1);
    assert!(playthrough.music_start().is_some());
    let codes: Vec<_> =
        playthrough.scene().assets.report().diagnostics().iter().map(|it| it.code.name()).collect();
    assert_eq!(codes, ["bad-video"]);
}

#[test]
fn a_seek_passes_through_a_dialogue_and_its_replay_keeps_the_same_time() {
    let test_mod = song().file("songs/test/dialogue.xml", DIALOGUE);
    let mut first = test_mod.attempt(&story());
    first.seek(Millis(500.0));
    let mut again =
        test_mod.attempt(&Run { signals: first.signals().to_vec(), last_tick: Some(9999), ..story() });
    again.advance_to(first.time());
    assert!(first.music_start().is_some() && again.music_start() == first.music_start());
    assert_eq!(again.signals(), first.signals());

    // A replay from before there were cutscenes has its keys timed without them.
    let mut old = test_mod.attempt(&Run { last_tick: Some(9999), ..story() });
    run_for(&mut old, 0.1);
    assert!(old.music_start().is_some() && played(&old).is_empty());
}

#[test]
fn the_base_packs_week_opens_with_a_dialogue() {
    let result = Sandbox::default().json(&["simulate", "first-light", "--story", "--until", "0"]);
    assert_eq!(result["cutscenes"], json!([{"kind": "dialogue", "file": "songs/first-light/dialogue.xml"}]));
    assert_eq!(result["diagnostics"], json!([]));
}

#[test]
fn render_draws_a_cutscene_at_an_elapsed_time() {
    let sandbox = Sandbox::default();
    song().file("songs/test/cutscene.mp4", VIDEO).write(&sandbox, "mod");
    let picture = sandbox.render(&["test", "--mod", "mod", "--story", "--elapsed", "1.05"]);
    // Picture 10 in BT.709, twice as wide as high, between black bars.
    for (got, expected) in picture.pixel(640, 360).into_iter().zip([178, 110, 62]) {
        assert!(got.abs_diff(expected) <= 1, "{:?}", picture.pixel(640, 360));
    }
    assert_eq!(picture.pixel(640, 30), [0; 3]);
}

#[test]
fn check_names_what_is_wrong_with_shaders_videos_and_dialogue() {
    let sandbox = Sandbox::default();
    song()
        .file("shaders/broken.frag", "#pragma header\nvoid main() {\n  gl_FragColor = tint;\n}")
        .file("videos/broken.mp4", "not a video")
        .file("data/test/dialogue.json", "{\"dialogue\": [\n{\"portrait\": \"nobody\", \"text\": \"Hi\"}]}")
        .write(&sandbox, "mod");
    let output = sandbox.run(["check", "mod", "--json"]);
    let result: serde_json::Value = serde_json::from_str(&output.out).unwrap();
    let place = |code: &str| {
        let fault =
            result["diagnostics"].as_array().unwrap().iter().find(|fault| fault["code"] == code).expect(code);
        (fault["file"].as_str().unwrap().to_owned(), fault["line"].as_u64())
    };
    assert_eq!(place("bad-shader"), ("shaders/broken.frag".into(), Some(3)));
    assert_eq!(place("bad-video"), ("videos/broken.mp4".into(), None));
    assert_eq!(place("missing-dialogue"), ("data/test/dialogue.json".into(), Some(2)));
}

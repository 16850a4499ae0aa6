//! The game in a real window, played with real key events.

use funkin_tests::{Desktop, Picture, Sandbox, TestMod, wait_for};
use serde_json::{Value, json};

const GOLD: [u8; 3] = [0xFF, 0xCB, 0x2E];
const DUSK: [u8; 3] = [0x4A, 0x33, 0x80];
const SCORES: &str = "data/funkin/scores.json";

/// Three seconds of notes in the left lane, so close that any press hits one, and too few to die of.
fn stream() -> TestMod {
    let notes: Vec<_> = (0..10).map(|place| json!([place * 300, 0, 0])).collect();
    let fields =
        json!({"bpm": 300, "stage": "void", "notes": [{"mustHitSection": true, "sectionNotes": notes}]});
    let stage = json!({"defaultZoom": 1, "hide_girlfriend": true});
    TestMod::default().psych_song(fields).json("stages/void.json", stage).silence("songs/test/Inst.wav", 3.0)
}

fn tap_until(desktop: &Desktop, sandbox: &Sandbox, file: &str) -> Value {
    wait_for(file, || {
        desktop.press(&["Left"]);
        sandbox.read_json(file)
    })
}

#[test]
fn a_frame_waits_only_for_another_mods_file_that_no_script_names() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    let script = "function onBeatHit() if curBeat == 10 then
        makeAnimatedLuaSprite('a', 'named') getPixelColor('a', 0, 0)
        getTextFromFile(string.reverse('txt.nwo')) getTextFromFile(string.reverse('txt.neddih')) end end";
    let song = stream().sheet("named", [9, 9], &["idle"], 2).file("own.txt", "");
    song.file("scripts/late.lua", script).write(&sandbox, "mod");
    TestMod::default().file("hidden.txt", "").file("pack.json", "{}").write(&sandbox, "other");
    let play = ["play", "test", "--botplay", "--record", "run.json", "--stats", "stats.json"];
    let mut game = desktop.start(&sandbox, &[&play[..], &["--mod", "other", "--mod", "mod"]].concat());
    wait_for("the song's end", || sandbox.read_json("run.json"));
    desktop.press(&["Escape"]);
    assert!(game.succeeds());
    assert_eq!(sandbox.read_json("stats.json").unwrap()["late_files"], 1);
}

#[test]
fn keys_in_the_window_score_and_their_replay_scores_the_same() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    stream().write(&sandbox, "mod");
    let mut game = desktop
        .start(&sandbox, &["play", "test", "--mod", "mod", "--record", "run.json", "--stats", "stats.json"]);
    let result = tap_until(&desktop, &sandbox, "run.json")["result"].take();
    desktop.press(&["Escape"]);
    assert!(game.succeeds());

    assert_eq!(result["outcome"], "cleared");
    assert!(result["score"].as_i64().unwrap() > 0, "{result}");
    let again = sandbox.json(&["simulate", "test", "--mod", "mod", "--replay", "run.json"]);
    for field in ["score", "max_combo", "misses", "health"] {
        assert_eq!(again[field], result[field], "{field}");
    }
    let stats = sandbox.read_json("stats.json").unwrap();
    for field in [
        "load_ms",
        "frames",
        "engine_ms_p50",
        "engine_ms_p99",
        "draw_calls_max",
        "shaded_pixels_max",
        "texture_bytes",
        "source_image_bytes",
    ] {
        assert!(stats[field].as_f64().unwrap() > 0.0, "{field}");
    }
}

#[test]
fn a_score_that_is_earned_from_the_title_is_there_after_a_restart() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    stream().write(&sandbox, "data/funkin/mods/stream");
    let to_the_song = || {
        desktop.wait_for_color("the title", [870, 124], GOLD);
        desktop.press(&["Down", "Return"]);
        // One point could be the title's logo, which is being wiped away.
        for point in [[160, 188], [360, 188], [560, 188], [720, 188], [720, 228]] {
            desktop.wait_for_color("the list of songs", point, GOLD);
        }
    };
    let shows_a_score = || (560..730).step_by(3).any(|x| desktop.pixel(x, 208) != GOLD);

    let game = desktop.start(&sandbox, &[]);
    desktop.wait_for_color("the welcome", [1150, 150], DUSK);
    desktop.press(&["Return"]);
    to_the_song();
    wait_for("a row without a score", || (!shows_a_score()).then_some(()));
    desktop.press(&["t", "e", "s", "Return"]);
    let scores = tap_until(&desktop, &sandbox, SCORES);
    assert!(scores["songs"]["stream"]["test"][0]["score"].as_i64().unwrap() > 0, "{scores}");
    drop(game);

    let _game = desktop.start(&sandbox, &[]);
    to_the_song();
    wait_for("the best score in the song's row", || shows_a_score().then_some(()));
    assert_eq!(sandbox.read_json(SCORES), Some(scores));
    assert_eq!(std::fs::read_dir(sandbox.path("data/funkin/replays")).unwrap().count(), 1);
}

#[test]
fn keys_lead_through_a_dialogue_and_a_video_into_the_song() {
    let script = "local shown = 0
        function onStartCountdown()
            shown = shown + 1
            if shown == 1 then startDialogue('talk') elseif shown == 2 then startVideo('clip') else return end
            return Function_Stop
        end";
    let lines = ["One.", "Two."].map(|text| json!({"portrait": "bf", "expression": "talk", "text": text}));
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    stream()
        .file("data/test/story.lua", script)
        .json("data/test/talk.json", json!({"dialogue": lines}))
        .file("videos/clip.mp4", crate::scene::cutscenes::VIDEO)
        .write(&sandbox, "data/funkin/mods/story");
    let _game = desktop.start(&sandbox, &["play", "test", "--story", "--record", "run.json"]);
    // The video's chromas put red 68 above green, and green 48 above blue, in every picture but the first and last.
    let is_video =
        |[red, green, blue]: [i32; 3]| (red - green - 68).abs() < 4 && (green - blue - 48).abs() < 4;
    wait_for("the video", || {
        desktop.press(&["Return"]);
        is_video(desktop.pixel(640, 360).map(i32::from)).then_some(())
    });
    let result = tap_until(&desktop, &sandbox, "run.json")["result"].take();
    assert_eq!(result["outcome"], "cleared");
    assert!(result["score"].as_i64().unwrap() > 0, "{result}");
}

#[test]
fn without_a_display_one_line_says_so() {
    let output = Sandbox::default().run(["play", "first-light"]);
    assert_eq!((output.status, output.err.lines().count()), (Some(1), 1), "{}", output.err);
    assert!(output.err.contains("no display"), "{}", output.err);
}

#[test]
fn an_offset_that_is_dragged_and_saved_is_there_in_play() {
    const RED: [u8; 3] = [0xFF, 0, 0];
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    let idle = json!({"anim": "idle", "name": "idle", "fps": 24, "offsets": [0, 0]});
    let atlas =
        r#"<TextureAtlas><SubTexture name="idle0000" x="0" y="0" width="200" height="200"/></TextureAtlas>"#;
    stream()
        .json("characters/block.json", json!({"image": "block", "healthicon": "bf", "animations": [idle]}))
        .image("block", [200, 200], RED)
        .file("images/block.xml", atlas)
        .write(&sandbox, "mod");
    let left_edge = || {
        let frame = sandbox.render(&[
            "first-light",
            "--mod",
            "mod",
            "--stage",
            "void",
            "--opponent",
            "block",
            "--at",
            "0",
        ]);
        let is_block = |x: u32, y| (0..100).all(|step| frame.pixel(x + step, y) == RED);
        (0..1180_u32).find(|&x| (0..720).step_by(10).any(|y| is_block(x, y))).unwrap()
    };
    let before = left_edge();

    // A character of this size is shown in the middle, at a zoom of 1.
    let _editor = desktop.start(&sandbox, &["edit", "character", "block", "--mod", "mod"]);
    desktop.wait_for_color("the character", [560, 430], RED);
    desktop.xdotool(&[
        "mousemove",
        "600",
        "420",
        "sleep",
        "0.5",
        "mousedown",
        "1",
        "sleep",
        "0.5",
        "mousemove",
        "660",
        "420",
    ]);
    desktop.wait_for_color("the character to follow", [790, 430], RED);
    desktop.xdotool(&["mouseup", "1"]);
    let offsets = wait_for("the file to change", || {
        desktop.press(&["ctrl+s"]);
        let offsets = sandbox.read_json("mod/characters/block.json")?["animations"][0]["offsets"].take();
        (offsets != json!([0, 0])).then_some(offsets)
    });
    assert_eq!(offsets, json!([-60, 0]));
    assert_eq!(left_edge(), before + 60);
}

#[test]
fn a_saved_stage_or_image_shows_in_the_running_song_and_a_broken_one_does_not() {
    const CORNER: [usize; 2] = [10, 300];
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    let stage = |picture: &str| {
        let wall = json!({"name": "wall", "assetPath": picture, "position": [-3000, -3000], "scale": 9000});
        let slots = json!({"bf": {"position": [900, 800]}, "dad": {"position": [700, 800]}, "gf": {"position": [800, 800]}});
        json!({"version": "1.0.0", "name": "Wall", "props": [wall], "characters": slots}).to_string()
    };
    let paint = |color| sandbox.write("mod/images/wall.png", Picture::from_fn(1, 1, |_, _| color).to_png());
    paint([0, 0, 255]);
    sandbox.write("mod/data/stages/wall.json", stage("#FF0000"));
    let _game =
        desktop.start(&sandbox, &["play", "first-light", "--mod", "mod", "--stage", "wall", "--botplay"]);
    desktop.wait_for_color("the first stage", CORNER, [255, 0, 0]);

    // The first save may come before the game has begun to watch, so it is repeated now and then.
    let mut looks = 0..;
    wait_for("the saved stage", || {
        if looks.next()? % 50 == 0 {
            sandbox.write("mod/data/stages/wall.json", stage("wall"));
        }
        (desktop.pixel(CORNER[0], CORNER[1]) == [0, 0, 255]).then_some(())
    });
    paint([0, 255, 0]);
    desktop.wait_for_color("the saved image", CORNER, [0, 255, 0]);
    sandbox.write("mod/data/stages/wall.json", "{\"props\" [");
    desktop.wait_for_color("the notice", [640, 22], GOLD);
    assert_eq!(desktop.pixel(CORNER[0], CORNER[1]), [0, 255, 0]);
}

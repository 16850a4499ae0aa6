//! The commands, their output and their exit status.

use funkin_tests::{Sandbox, TestMod};
use serde_json::{Value, json};

fn with_song() -> Sandbox {
    let sandbox = Sandbox::default();
    let notes = json!([{"sectionNotes": [[1000, 0, 0], [2000, 1, 0], [3000, 4, 0]]}]);
    TestMod::default().psych_song(json!({"song": "Test", "notes": notes})).write(&sandbox, "mine");
    sandbox
}

#[test]
fn the_result_does_not_depend_on_the_frame_rate() {
    let at = |fps| Sandbox::default().json(&["simulate", "First Light", "--until", "20.5", "--fps", fps]);
    let usual = at("60");
    assert_eq!(usual["outcome"], "stopped");
    assert_eq!([at("7"), at("333")], [usual.clone(), usual]);
}

#[test]
fn no_input_misses_every_note() {
    let result = with_song().json(&["simulate", "test", "--mod", "mine", "--no-input"]);
    assert_eq!(
        [&result["misses"], &result["score"], &result["accuracy"]],
        [&json!(2), &json!(-20), &json!(0.0)]
    );
}

#[test]
fn mods_in_the_users_folder_load_unasked() {
    let sandbox = Sandbox::default();
    TestMod::default().psych_song(json!({})).write(&sandbox, "data/funkin/mods/installed");
    let listing = sandbox.json(&["list"]);
    let songs = listing["songs"].as_array().unwrap();
    let song = songs.iter().find(|song| song["id"] == "test").unwrap();
    assert_eq!([&song["mod"], &song["difficulties"]], [&json!("installed"), &json!(["normal"])]);
    assert!(listing["characters"].as_array().unwrap().contains(&json!({"id": "bf", "mod": "funkin"})));
}

#[test]
fn a_chosen_character_may_be_of_a_mod_that_the_song_does_not_see() {
    let sandbox = with_song();
    let blob =
        json!({"image": "blob", "animations": [{"anim": "idle", "name": "idle"}], "healthicon": "face"});
    let other = TestMod::default().json("characters/blob.json", blob).sheet("blob", [30, 40], &["idle"], 1);
    other.write(&sandbox, "data/funkin/mods/other");
    let result = sandbox.json(&["simulate", "test", "--mod", "mine", "--opponent", "blob", "--until", "0"]);
    let opponent =
        result["sprites"].as_array().unwrap().iter().find(|sprite| sprite["name"] == "opponent").unwrap();
    assert_eq!(
        [&opponent["id"], &opponent["bounds"][2], &result["stand_ins"]],
        [&json!("blob"), &json!(30.0), &json!([])]
    );
}

#[test]
fn what_cannot_be_done_is_one_line_and_status_1() {
    let sandbox = with_song();
    sandbox.write("mine/data/broken/broken.json", "{\"song\": {\n  \"notes\": [?]}}");
    for (arguments, words) in [
        ("simulate frist-light", "the nearest are first-light"),
        ("simulate first-light --difficulty brutal", "it has easy, normal, hard"),
        ("simulate first-light --variation erect", "it has none"),
        ("simulate broken --mod mine", "data/broken/broken.json:2:13: error[syntax]"),
        ("list --mod nowhere", "nowhere"),
        ("inspect nothing.json", "nothing.json"),
        ("render first-light --at 1 --output no/folder.png", "no/folder.png cannot be written"),
    ] {
        let output = sandbox.run(arguments.split(' '));
        assert_eq!(
            (output.status, output.out.as_str(), output.err.lines().count()),
            (Some(1), "", 1),
            "{output:?}"
        );
        assert!(output.err.contains(words), "{output:?}");
    }
}

#[test]
fn no_gpu_is_one_clear_line() {
    let sandbox = Sandbox::default();
    let mut command = sandbox.command();
    let output = command
        .args(["render", "first-light", "--at", "1", "--output", "a.png"])
        .env("WGPU_BACKEND", "metal")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains("Vulkan driver"));
}

#[test]
fn wrong_usage_is_status_2() {
    for arguments in [
        "simulate",
        "simulate x --until soon",
        "simulate x --until NaN",
        "simulate x --fps 0",
        "render x",
        "dance",
    ] {
        assert_eq!(Sandbox::default().run(arguments.split(' ')).status, Some(2), "{arguments}");
    }
}

#[test]
fn the_help_of_every_command_has_examples() {
    let sandbox = Sandbox::default();
    let help = sandbox.run(["--help"]).out;
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help").collect();
    assert!(commands.len() >= 4);
    for command in commands {
        assert!(
            sandbox.run([command, "--help"]).out.contains(&format!("Examples:\n  funkin {command} ")),
            "{command}"
        );
    }
}

#[test]
fn inspect_prints_the_same_for_two_spellings_of_a_file() {
    let sandbox = Sandbox::default();
    sandbox.write("a.json", r#"{"image":"x","scale":2,"animations":[{"anim":"idle","name":"i"}]}"#);
    sandbox.write("b.txt", "\u{feff}{ // mine\r\n \"animations\": [{\"name\": \"i\", \"anim\": \"idle\"},], \"scale\": \"2.0\", \"image\": \"x\"}");
    let [first, second] = ["a.json", "b.txt"].map(|file| sandbox.run(["inspect", file]).out);
    assert_eq!(first, second);
    let printed: Value = serde_json::from_str(&first).unwrap();
    assert_eq!(
        [&printed["kind"], &printed["dialect"], &printed["model"]["scale"]],
        [&json!("character"), &json!("psych"), &json!(2.0)]
    );
}

#[test]
fn inspect_tells_atlases_by_their_content() {
    let sandbox = Sandbox::default();
    for (dialect, text) in [
        (
            "sparrow",
            r#"<TextureAtlas><SubTexture name="a0" x="0" y="0" width="1" height="1"/></TextureAtlas>"#,
        ),
        ("packer", "a_0 = 0 0 1 1\n"),
        ("texture_packer", r#"{"frames": {"a0": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}}"#),
        ("animate", r#"{"AN": {"SN": "a", "TL": {"L": []}}}"#),
    ] {
        sandbox.write("file", text);
        let printed: Value = serde_json::from_str(&sandbox.run(["inspect", "file"]).out).unwrap();
        assert_eq!([&printed["kind"], &printed["dialect"]], [&json!("atlas"), &json!(dialect)]);
    }
}

//! The options that mods declare, as Psych's `ModSettingsSubState` and Codename's `OptionsMenu` read them.

use funkin_core::diagnostic::Report;
use funkin_core::dialect::scripted;
use funkin_core::model::ModOption;
use funkin_core::time::Millis;
use funkin_game::Run;
use funkin_tests::TestMod;
use serde_json::{Value, json};

fn options(path: &str, text: &str) -> Vec<ModOption> {
    let package = funkin_assets::Mod::new("mine", [funkin_assets::File::in_memory(path, text.to_owned())]);
    scripted::options(&package, &Report::default())
}

fn next_values(options: &[ModOption]) -> Vec<Value> {
    options.iter().map(|option| option.turned(&option.usual, 1)).collect()
}

#[test]
fn psychs_options_start_at_their_types_defaults_and_turn_within_their_limits() {
    let all = options(
        "data/settings.json",
        r#"[{"save": "a", "type": "bool"}, {"save": "b", "type": "percent"}, {"save": "c", "type": "float", "value": 0.2, "step": 0.1},
            {"save": "d", "type": "string", "options": ["x", "y"], "value": "y"}, {"save": "e", "type": "key", "keyboard": "Q"},]"#,
    );
    let key = json!({"keyboard": "SPACE", "gamepad": "NONE"});
    assert_eq!(next_values(&all), [json!(true), json!(1.0), json!(0.3), json!("x"), key]);
}

#[test]
fn codenames_options_are_fields_of_its_save() {
    let all = options(
        "data/config/options.xml",
        r#"<menu name="Mine"><checkbox id="a" name="A"/><menu name="More"><number id="b" name="B" min="2" max="5"/></menu>
           <choice id="c" name="C"><value name="One" value="1"/></choice></menu>"#,
    );
    assert_eq!(
        all.iter().map(|option| &option.key).collect::<Vec<_>>(),
        ["data/flixel/a", "data/flixel/b", "data/flixel/c"]
    );
    assert_eq!(next_values(&all), [json!(true), json!(2.0), json!("1")]);
}

#[test]
fn a_script_reads_the_players_choice() {
    let test = TestMod::default()
        .psych_song(json!({}))
        .json("data/settings.json", json!([{"save": "tilt", "type": "int", "value": 3}]))
        .file(
            "scripts/a.lua",
            "function onCreatePost() setProperty('camHUD.angle', getModSetting('tilt')) end",
        );
    let angle = |run: &Run| {
        let mut playthrough = test.attempt(run);
        playthrough.seek(Millis::ZERO);
        playthrough.scene().cameras.hud.angle
    };
    let (mut run, id) = (Run::perfect(), test.library().mods().all().next().unwrap().id().to_owned());
    assert_eq!(angle(&run), 3.0);
    run.outside.saves.entry(id).or_default().insert(scripted::setting_key("tilt"), "9".to_owned());
    assert_eq!(angle(&run), 9.0);
}

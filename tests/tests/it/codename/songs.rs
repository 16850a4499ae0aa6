//! Songs, their charts and strumlines, weeks and icons.

use funkin_core::diagnostic::Report;
use funkin_core::dialect::DIALECTS;
use funkin_core::model::{Controller, Level, Listing, Placement, Role, Side};
use funkin_core::time::Millis;
use funkin_stage::hud;
use funkin_tests::TestMod;
use serde_json::json;

use super::{event, song, with_lines};

#[test]
fn a_strumline_has_its_own_place_speed_keys_and_visibility() {
    let lines = json!([
        {"type": 2, "visible": false, "notes": [{"time": 100, "id": 1}]},
        {"type": 1, "keyCount": 6, "scrollSpeed": 3.5, "strumLinePos": 0.5, "strumPos": [0, 80], "strumScale": 0.8,
            "strumSpacing": 1.25, "notes": [{"time": 200, "id": 5}, {"time": 900, "id": 5}]},
    ]);
    let events = json!([event(500, "Set Key Count", json!([2, true, false, 1]))]);
    let playthrough = with_lines(events, lines).played_to(0.0);
    let chart = &playthrough.scene().song.chart;
    let [extra, player] = &chart.strumlines[..] else { panic!() };
    assert_eq!((extra.controller, extra.is_additional, extra.visible), (Controller::Cpu, true, false));
    assert_eq!((player.controller, player.speed), (Controller::Player, Some(3.5)));
    assert_eq!(
        player.placement,
        Placement { center: Some(0.5), left: None, top: Some(80.0), scale: 0.8, spacing: 1.25 }
    );
    let lanes: Vec<_> = chart
        .notes
        .iter()
        .map(|note| (note.lane.line, note.lane.key.index(), note.lane.key.count()))
        .collect();
    assert_eq!(lanes, [(0, 1, 4), (1, 5, 6), (1, 1, 2)]);
}

#[test]
fn the_meta_lists_the_difficulties_and_variants_and_is_kept_for_scripts() {
    let chart = json!({"codenameChart": true, "strumLines": []});
    let meta = json!({"difficulties": ["HARD", "gone", "easy"], "variants": ["night"], "customValues": {"rank": "2"}});
    let mut song =
        song(json!([])).json("songs/test/meta.json", meta).json("songs/test/meta-night.json", json!({}));
    for name in ["easy", "hard-backup", "night/erect", "old/hard"] {
        song = song.json(&format!("songs/test/charts/{name}.json"), chart.clone());
    }
    let library = song.library();
    let variations = &library.find("test").unwrap().entry.variations;
    let offered: Vec<_> =
        variations.iter().map(|own| (own.id.as_deref(), own.difficulties.join(" "))).collect();
    assert_eq!(offered, [(None, "hard easy".to_owned()), (Some("night"), "erect".to_owned())]);
    let meta = song.played_to(0.0).scene().song.meta.clone();
    assert_eq!([&meta["customValues"]["rank"], &meta["name"], &meta["icon"]], ["2", "test", "face"]);
}

#[test]
fn a_legacy_chart_plays_by_codenames_rules_with_the_shared_events() {
    let section = |must_hit, notes| json!({"mustHitSection": must_hit, "sectionNotes": notes});
    let sections = [section(false, json!([[100, 5, 0]])), section(true, json!([[2100, 6, 50]]))];
    let chart = json!({"song": {"song": "Other", "bpm": 120, "speed": 3, "stage": "yard", "player1": "hero",
        "player2": "hero", "gf": "none", "notes": sections}});
    let events = json!([event(300, "Scroll Speed Change", json!([false, 4]))]);
    let song = song(events).json("songs/test/charts/hard.json", chart);
    let playthrough = song.played_to(2.05);
    let scene = playthrough.scene();
    let notes: Vec<_> =
        scene.song.chart.notes.iter().map(|note| (note.lane.side, note.lane.key.index())).collect();
    assert_eq!(notes, [(Side::Player, 1), (Side::Opponent, 2)]);
    assert_eq!((scene.song.name.as_str(), scene.conductor.tempo().step_length), ("A Test", Millis(125.0)));
    assert_eq!((scene.notes.speed[Side::Player], scene.director.following), (4.0, Some(1)));
    assert!(scene.character(Role::Girlfriend).is_none());
}

fn levels(song: &TestMod) -> Vec<Level> {
    let library = song.library();
    let listed = library.find("test").unwrap();
    let report = Report::default();
    let levels = DIALECTS.iter().flat_map(|dialect| dialect.levels(&*listed.package, &report)).collect();
    assert_eq!(report.diagnostics(), []);
    levels
}

#[test]
fn weeks_come_in_their_lists_order_and_freeplay_has_a_list_of_its_own() {
    let week = r##"<week name="A &amp; B" chars="none, hero" sprite="title" bgColor="#102030">
        <song> Test </song><song hide="true">Secret</song><difficulty name="Hard"/></week>"##;
    let song = song(json!([]))
        .file("data/weeks/weeks/a.xml", week)
        .file("data/weeks/weeks/b.xml", week)
        .file("data/weeks/weeks/unlisted.xml", week)
        .file("data/weeks/weeks.txt", "# The order\nb\n\nweek1\na\n")
        .file("data/weeks/characters/hero.xml", r#"<char x="20" y="-20" scale="0.5"/>"#);
    let [first, second] = &levels(&song)[..] else { panic!() };
    assert_eq!((first.id.as_str(), second.id.as_str(), first.name.as_str()), ("b", "a", "A & B"));
    assert_eq!(
        [&first.songs, &first.hidden_songs, &first.difficulties].map(|own| own.join(" ")),
        ["Test Secret", "Secret", "hard"]
    );
    assert_eq!(first.title.as_ref().unwrap().path(), "images/menus/storymenu/weeks/title");
    // A quarter of the screen for each place, less 150, and less the file's offset.
    assert_eq!(
        (first.figures[0].position.to_array(), first.in_freeplay),
        ([640.0 - 150.0 - 20.0, 90.0], true)
    );

    let [first, _, list] = &levels(&song.file("data/config/freeplaySonglist.txt", "Other\nTest"))[..] else {
        panic!()
    };
    assert_eq!((first.in_freeplay, list.in_freeplay, list.listing), (false, true, Listing::Never));
    assert_eq!(list.songs, ["Other", "Test"]);
}

#[test]
fn an_icon_is_fitted_or_animated_as_its_data_says() {
    let hero = r#"<character><anim name="idle" anim="rest"/></character>"#;
    let song = song(json!([])).file("data/characters/hero.xml", hero);
    let icon = |song: &TestMod, health| {
        let mut playthrough = song.played_to(0.3);
        playthrough.scene_mut().score.health = health;
        playthrough.seek(Millis(340.0));
        let sprites = &playthrough.scene().sprites;
        let sprite = sprites.sprite(sprites.named(hud::ICONS.player).unwrap()).unwrap();
        ((sprite.size.x / 10.0).round() * 10.0, sprite.animation().unwrap().to_owned(), sprite.flip_x)
    };
    assert_eq!(
        icon(&song.clone().image("icons/hero", [64, 32], [0; 3]), 0.1),
        (150.0, "losing".to_owned(), true)
    );

    let data = r#"<icon scale="2" facing="left"><anim name="calm" anim="a"/><anim name="wild" anim="b"/>
        <transition from="calm" to="wild" anim="c" fps="1"/><step percent="0" name="calm"/><step percent="60" name="wild"/></icon>"#;
    let song =
        song.sheet("icons/hero/icon", [40, 40], &["a", "b", "c"], 2).file("images/icons/hero/data.xml", data);
    assert_eq!(icon(&song, 1.1), (80.0, "calm".to_owned(), false));
    assert_eq!(icon(&song, 1.3).1, "from-calm-to-wild");
}

#[test]
fn a_mod_is_called_what_its_modpack_says() {
    let ini =
        "[Common] # NAME=no\nNAME=\"Yard; Sale\"\nDESCRIPTION=\"YOUR MOD DESCRIPTION HERE\"\n[Flags]\nNAME=x";
    let song = song(json!([])).file("data/config/modpack.ini", ini);
    let library = song.library();
    let package = &library.find("test").unwrap().package;
    assert_eq!((package.name(), package.description()), ("Yard; Sale", None));
}

//! The engines whose charts alone are played: Kade, Forever, Leather, NightmareVision and ViroViroIce.

use funkin_core::diagnostic::Code;
use funkin_core::model::{Role, Side};
use funkin_core::time::Millis;
use funkin_game::Playthrough;
use funkin_tests::TestMod;
use serde_json::{Value, json};

/// A chart at 120 beats a minute, whose first section is the opponent's.
fn chart(notes: Value, mut fields: Value) -> Value {
    for (key, value) in [("song", json!("Test")), ("bpm", json!(120)), ("speed", json!(2))] {
        fields[key] = value;
    }
    if fields.get("notes").is_none() {
        fields["notes"] = json!([{"mustHitSection": false, "sectionNotes": notes}]);
    }
    json!({"song": fields})
}

fn lanes(playthrough: &Playthrough) -> Vec<(Side, usize)> {
    playthrough.scene().song.chart.notes.iter().map(|note| (note.lane.side, note.lane.key.index())).collect()
}

fn only_warning(playthrough: &Playthrough) -> String {
    let [warning] = &playthrough.scene().assets.report().diagnostics()[..] else {
        panic!("{:?}", playthrough.scene().assets.report().diagnostics())
    };
    assert_eq!(warning.code, Code::Unsupported);
    warning.message.clone()
}

#[test]
fn each_engines_songs_are_listed_once_and_play_with_one_warning() {
    let kades_lists =
        TestMod::default().file("data/gfVersionList.txt", "gf").file("data/noteStyleList.txt", "normal");
    for (engine, start, chart_path, sounds) in [
        ("kade", kades_lists, "data/test/test-hard.json", "songs/test"),
        ("kade", TestMod::default(), "data/songs/test/test-hard.json", "songs/test"),
        ("forever", TestMod::default(), "songs/test/test-hard.json", "songs/test"),
        ("leather", TestMod::default(), "data/song data/test/test-hard.json", "songs/test"),
        ("nightmarevision", TestMod::default(), "songs/test/data/hard.json", "songs/test/audio"),
        ("nightmarevision", TestMod::default(), "songs/test/charts/hard.json", "songs/test/audio"),
        ("viroviroice", TestMod::default(), "songs/test/chart/hard.json", "songs/test/song"),
    ] {
        let fields = json!({"noteStyle": "normal", "events": [[100, [["Its Own", "", ""]]]]});
        let song = start
            .json(chart_path, chart(json!([[500, 1, 0], [600, 6, 0]]), fields))
            .silence(&format!("{sounds}/Inst.wav"), 2.0)
            .silence(&format!("{sounds}/Voices.wav"), 2.0);
        let library = song.library();
        let listed: Vec<_> = library.songs().iter().filter(|song| song.entry.id == "test").collect();
        let [listed] = listed[..] else { panic!("{chart_path}: {listed:?}") };
        assert_eq!(
            (listed.dialect.name(), &listed.entry.variations[0].difficulties[..]),
            (engine, &["hard".to_owned()][..])
        );
        let playthrough = song.played_to(1.0);
        assert_eq!(lanes(&playthrough), [(Side::Opponent, 1), (Side::Player, 2)], "{chart_path}");
        assert_eq!(playthrough.scene().song.voices.player.len(), 1, "{chart_path}");
        let warning = only_warning(&playthrough);
        assert!(warning.contains(listed.dialect.title()) && warning.contains("\"Its Own\""), "{warning}");
    }
}

#[test]
fn kades_events_count_in_beats() {
    let event =
        |kind, position, value| json!({"name": "x", "type": kind, "position": position, "value": value});
    let sections = json!([
        {"mustHitSection": true, "sectionNotes": [[100, 0, 0, true, 0.2], [200, 0, 0, false, 0.4]]},
        {"mustHitSection": true, "playerAltAnim": true, "sectionNotes": [[1600, 0, 0], [1600, 4, 0]]},
    ]);
    let events = [event("BPM Change", 2.0, 240.0), event("Scroll Speed Change", 3.0, 1.5)];
    let song = TestMod::default()
        .json(
            "data/songs/test/test.json",
            chart(Value::Null, json!({"notes": sections, "eventObjects": events})),
        )
        .silence("songs/test/Inst.wav", 3.0);
    assert_eq!(song.played_to(1.2).scene().notes.speed[Side::Player], 2.0);
    let playthrough = song.played_to(1.3);
    let scene = playthrough.scene();
    assert_eq!((scene.notes.speed[Side::Player], scene.song.chart.sections[1].time), (3.0, Millis(1500.0)));
    let suffixes: Vec<_> =
        scene.song.chart.notes.iter().map(|note| scene.notes.kind(note).suffix.as_str()).collect();
    assert_eq!(suffixes, ["-alt", "", "-alt", ""]);
}

#[test]
fn leather_has_its_note_types_last_and_its_events_names_first() {
    let notes = json!([[100, 4, 0, 0, "default"], [200, 4, 0, 3, "death"], [900, 11, 0, 0, "default"]]);
    let fields = json!({"keyCount": 4, "gf": "gf-car", "chartOffset": 30, "events": [["change keycount", 500, "6", "6"]]});
    let song = TestMod::default()
        .json("data/song data/test/test.json", chart(notes, fields))
        .silence("songs/test/Inst.wav", 2.0);
    let playthrough = song.played_to(0.0);
    let scene = playthrough.scene();
    assert_eq!(lanes(&playthrough), [(Side::Player, 0), (Side::Player, 0), (Side::Player, 5)]);
    let hurts: Vec<_> = scene.song.chart.notes.iter().map(|note| scene.notes.kind(note).hurts).collect();
    assert_eq!(hurts, [false, true, false]);
    assert_eq!(
        (scene.cast_id(Role::Girlfriend), scene.song.instrumental.offset),
        (Some("gf-car"), Millis(-30.0))
    );
}

#[test]
fn nightmare_vision_numbers_lanes_from_the_players_and_has_its_own_places() {
    let fields = json!({"format": "nmv2", "keys": 4, "lanes": 3, "stage": "yard", "player2": "hero"});
    let hero = json!({"image": "hero", "healthicon": "hero", "healthbar_colour": -16_776_961, "scalableOffsets": true,
        "scale": 2, "animations": [{"anim": "idle", "name": "rest", "offsets": [3, 4], "flipX": false}]});
    let song = TestMod::default()
        .json("meta.json", json!({"name": "Bad Dream", "global": true}))
        .json("songs/test/data/normal.json", chart(json!([[100, 1, 0], [200, 6, 0], [300, 9, 0]]), fields))
        .json("stages/yard/data.json", json!({"defaultZoom": 0.7, "gfZIndex": 9}))
        .json("characters/hero.json", hero)
        .sheet("hero", [10, 10], &["rest"], 1)
        .image("UI/icons/icon-hero", [300, 150], [0; 3])
        .silence("songs/test/audio/Inst.wav", 2.0);
    let playthrough = song.played_to(0.0);
    let scene = playthrough.scene();
    assert_eq!(lanes(&playthrough), [(Side::Player, 1), (Side::Opponent, 2)]);
    let hero = scene.character(Role::Opponent).unwrap();
    assert_eq!((hero.bar_color.unwrap().b, hero.sprite().offset.to_array()), (255, [6.0, 8.0]));
    assert_eq!((scene.stage.def.zoom, scene.stage.def.slots.girlfriend.z), (0.7, 9));
    only_warning(&playthrough);
    assert_eq!(song.library().find("test").unwrap().package.name(), "Bad Dream");
}

#[test]
fn kade_has_characters_of_its_own_and_another_name_for_the_haunted_house() {
    let idle = json!({"name": "idle", "prefix": "rest", "offsets": [3, 4]});
    let rival = json!({"name": "Rival", "asset": "characters/rival", "barColor": "#A5004D", "startingAnim": "idle",
        "charPos": [10, 20], "animations": [idle]});
    let playthrough = TestMod::default()
        .json(
            "data/songs/test/test.json",
            chart(json!([]), json!({"player2": "rival", "stage": "halloween"})),
        )
        .json("data/characters/rival.json", rival)
        .sheet("characters/rival", [10, 20], &["rest"], 1)
        .image("icons/icon-rival", [300, 150], [0; 3])
        .silence("songs/test/Inst.wav", 2.0)
        .played_to(0.0);
    only_warning(&playthrough);
    let scene = playthrough.scene();
    let sprite = scene.character(Role::Opponent).unwrap().sprite();
    let shift = sprite.position - scene.slot_of(Role::Opponent).corner(Role::Opponent);
    assert_eq!((shift.to_array(), sprite.offset.to_array()), ([10.0, 20.0], [3.0, 4.0]));
    assert!(scene.stage.is("spooky"));
}

#[test]
fn leather_also_has_charts_in_v_slices_format() {
    let metadata = json!({"version": "2.2.4", "songName": "Test", "timeChanges": [{"t": 0, "bpm": 150}],
        "playData": {"difficulties": ["normal"], "stage": "stage", "characters": {"player": "bf", "opponent": "dad"}}});
    let chart =
        json!({"version": "2.0.0", "scrollSpeed": {"normal": 1}, "notes": {"normal": [{"t": 500, "d": 5}]}});
    let song = TestMod::default()
        .json("data/song data/test/test-metadata.json", metadata)
        .json("data/song data/test/test-chart.json", chart)
        .silence("songs/test/Inst.wav", 2.0);
    assert_eq!(song.library().find("test").unwrap().entry.variations[0].difficulties, ["normal"]);
    let playthrough = song.played_to(0.0);
    assert_eq!(lanes(&playthrough), [(Side::Opponent, 1)]);
    assert!(only_warning(&playthrough).contains("Leather"));
}

#[test]
fn copies_of_other_engines_files_are_no_songs_or_difficulties() {
    let vslice = TestMod::default()
        .vslice_song(json!({}), json!([]), json!([]))
        .file("songs/test/test-chart.json", "{}")
        .file("songs/test/test-metadata.json", "{}");
    let codename =
        TestMod::default().codename_song(json!([]), json!({})).file("songs/test/charts/events.json", "{}");
    for test in [vslice, codename] {
        let library = test.library();
        let songs = library.songs().iter().filter(|song| song.entry.id == "test");
        assert_eq!(songs.map(|song| song.entry.variations[0].difficulties.len()).collect::<Vec<_>>(), [1]);
    }
}

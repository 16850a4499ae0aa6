//! One to nine keys, and any strumlines.

use funkin_core::model::{Controller, Key, Role, Side};
use funkin_core::time::Millis;
use funkin_game::{Choices, Playthrough, Run, Setup};
use funkin_stage::hud;
use funkin_tests::{TestMod, assert_near};
use serde_json::{Value, json};

/// A chart with some fields, and the notes of one section of the player's.
fn psych(mut fields: Value, notes: Value) -> TestMod {
    fields["notes"] = json!([{"mustHitSection": true, "sectionNotes": notes}]);
    TestMod::default().psych_song(fields)
}

fn taps(numbers: &[i64]) -> Value {
    (1..).zip(numbers).map(|(place, number)| json!([place * 500, number, 0])).collect()
}

/// Each note as `p` or `o` for its side, its lane from 0, and the keys of its row.
fn lanes(song: &TestMod) -> Vec<String> {
    let setup = song.setup(&Choices::default());
    assert_eq!(setup.assets.report().diagnostics(), []);
    let written = |lane: funkin_core::model::Lane| {
        format!(
            "{}{}/{}",
            if lane.side == Side::Player { 'p' } else { 'o' },
            lane.key.index(),
            lane.key.count()
        )
    };
    setup.song.chart.notes.iter().map(|note| written(note.lane)).collect()
}

fn key(index: usize, count: u8) -> Key {
    Key::new(index, count).unwrap()
}

#[test]
fn mania_means_the_fewer_keys_that_have_room_for_the_notes() {
    for (mania, numbers, expected) in [
        (3, [3, 7], ["p3/4", "o3/4"]),
        (3, [8, 17], ["p8/9", "o8/9"]),
        (1, [5, 6], ["p5/6", "o0/6"]),
        (5, [5, 11], ["p5/6", "o5/6"]),
        (0, [2, 7], ["p2/4", "o3/4"]),
        (8, [4, 9], ["p4/9", "o0/9"]),
    ] {
        assert_eq!(lanes(&psych(json!({"mania": mania}), taps(&numbers))), expected, "{mania}");
    }
}

#[test]
fn key_counts_may_differ_by_side_and_outrank_mania() {
    let song = psych(json!({"keyCount": 2, "playerKeyCount": 5, "mania": 3}), taps(&[4, 5, 6]));
    assert_eq!(lanes(&song), ["p4/5", "o0/2", "o1/2"]);
}

#[test]
fn note_types_move_the_notes_of_a_four_lane_chart_to_further_lanes() {
    let notes = json!([[500, 1, 0, "+4"], [1000, 4, 0, "7"], [1500, 6, 0]]);
    assert_eq!(lanes(&psych(json!({"keyCount": 7}), notes)), ["p5/7", "o6/7", "o2/7"]);
}

#[test]
fn an_event_changes_the_keys_in_mid_song() {
    // Psych's forks go on numbering by the first row, and Leather by the row in force.
    let fork = json!({"mania": 5, "events": [[750, [["Change Mania", "2", "true"]]]]});
    assert_eq!(lanes(&psych(fork, taps(&[5, 2, 7]))), ["p5/6", "p2/3", "o1/3"]);
    let leather = json!({"keyCount": 4, "events": [[750, [["change keycount", "6", "3"]]]]});
    assert_eq!(lanes(&psych(leather, taps(&[5, 5, 7]))), ["o1/4", "p5/6", "o1/3"]);
    let apart = psych(json!({"mania": 5}), taps(&[11, 2])).json(
        "data/test/events.json",
        json!({"song": {"mania": 17, "events": [[750, [["Change Mania", "8", ""]]]]}}),
    );
    assert_eq!(lanes(&apart), ["o5/6", "p2/9"]);
}

#[test]
fn more_than_nine_keys_are_refused() {
    let library = psych(json!({"keyCount": 12}), taps(&[0])).library();
    let error =
        Setup::load(&library, library.find("test").unwrap(), &Choices::default()).unwrap_err().to_string();
    assert!(
        error.contains("12 keys") && error.contains("1 to 9") && error.contains("test.json:1"),
        "{error}"
    );
}

/// Plays every note of the player's by its key, and says which pose answered each.
fn play_by_keys(song: &TestMod, run: &Run) -> (Playthrough, Vec<String>) {
    let mut playthrough = song.attempt(run);
    let (start, mut poses) = (playthrough.seek(Millis::ZERO), Vec::new());
    for note in playthrough.scene().song.chart.notes.clone() {
        if playthrough.scene().notes.is_played(note.lane) {
            playthrough.key(note.lane.key, true, start + note.time);
            let singer = playthrough.scene().character(note.lane.side.role()).unwrap();
            poses.push(singer.sprite().animation().unwrap().to_owned());
            playthrough.key(note.lane.key, false, start + note.time + Millis(50.0));
        }
    }
    playthrough.advance_to(start + Millis(6000.0));
    (playthrough, poses)
}

#[test]
fn every_number_of_keys_is_played_with_its_poses_and_replayed() {
    let poses = ["U", "LR", "LUR", "LDUR", "LDUUR", "LURLDR", "LURULDR", "LDURLDUR", "LDURULDUR"];
    for (keys, expected) in (1..).zip(poses) {
        let song = psych(json!({"keyCount": keys}), taps(&(0..keys).collect::<Vec<_>>()));
        let (playthrough, poses) = play_by_keys(&song, &Run::default());
        let initials: String =
            poses.iter().filter_map(|pose| pose.strip_prefix("sing")?.chars().next()).collect();
        assert_eq!(initials, expected);
        let score = &playthrough.scene().score;
        assert_eq!((score.whole_points(), score.misses), (350 * keys, 0));
        assert_eq!(playthrough.scene().assets.report().diagnostics(), []);

        let mut again = song.attempt(&Run { inputs: playthrough.inputs().to_vec(), ..Run::default() });
        again.advance_to(playthrough.time());
        assert_eq!(&again.scene().score, score);
    }
}

#[test]
fn a_key_of_another_row_neither_hits_nor_strays() {
    let mut playthrough = psych(json!({"keyCount": 6}), taps(&[0]))
        .attempt(&Run { ghost_tapping: Some(false), ..Run::default() });
    let start = playthrough.seek(Millis::ZERO);
    playthrough.key(key(0, 4), true, start + Millis(500.0));
    assert_eq!(playthrough.scene().score.judged(), 0);
}

#[test]
fn one_press_hits_a_note_on_each_strumline_that_is_played() {
    let mut playthrough =
        psych(json!({}), json!([[500, 0, 0], [500, 4, 0], [560, 0, 0]])).attempt(&Run::default());
    playthrough.scene_mut().notes.strumlines[0].controller = Controller::Player;
    let start = playthrough.seek(Millis::ZERO);
    playthrough.key(key(0, 4), true, start + Millis(500.0));
    assert_eq!(playthrough.scene().score.combo, 2);
    assert_eq!(playthrough.scene().character(Role::Opponent).unwrap().sprite().animation(), Some("singLEFT"));
}

/// The middles of the receptors that a strumline shows, and the width of its first.
fn row(playthrough: &Playthrough, line: u8) -> (Vec<f32>, f32) {
    let sprites = &playthrough.scene().sprites;
    let members =
        sprites.members(sprites.named(&hud::strumline(line))).iter().map(|&id| sprites.get(id).unwrap());
    let receptors: Vec<_> = members.filter(|node| node.painter.is_none()).map(|node| node.sprite()).collect();
    assert!(receptors.iter().all(|receptor| receptor.has_animation("confirm")));
    (receptors.iter().map(|receptor| receptor.midpoint().x).collect(), receptors[0].size.x)
}

#[test]
fn a_longer_row_is_smaller_and_keeps_its_middle() {
    let song = psych(json!({"keyCount": 4, "events": [[1000, [["Change Mania", "8", "true"]]]]}), taps(&[0]));
    let ((four, usual), (nine, small)) = (row(&song.played_to(0.9), 1), row(&song.played_to(1.1), 1));
    assert_eq!((four.len(), nine.len()), (4, 9));
    assert_near(small / usual, 0.46 / 0.7, 1e-3);
    for (index, middle) in (0..).zip(nine) {
        assert_near(middle, 956.0 + 63.0 * f64::from(index - 4), 2.0);
    }
}

#[test]
fn a_skin_for_more_keys_is_used_as_it_is_drawn() {
    let letters = "ABCDEFGHI".chars();
    let parts = letters.flat_map(|letter| {
        ["", " hold", " tail", " press", " confirm"].map(|part| format!("{letter}{part}"))
    });
    let names: Vec<_> =
        parts.chain(["LEFT", "DOWN", "UP", "RIGHT", "SPACE"].map(|way| format!("arrow{way}"))).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let song = psych(json!({"keyCount": 9}), taps(&[4, 8])).sheet("NOTE_assets", [100, 100], &names, 1);
    let playthrough = song.played_to(1.0);
    let scene = playthrough.scene();
    for lane in scene.notes.lanes(Millis::ZERO) {
        let receptor = scene.sprites.sprite(scene.sprites.named(&hud::receptor(lane)).unwrap()).unwrap();
        assert_near(receptor.size.x, 46.0, 0.01);
        assert_eq!(receptor.recolor, funkin_core::draw::ColorMatrix::IDENTITY);
    }
    assert_eq!(scene.assets.report().diagnostics(), []);
}

#[test]
fn codenames_strumlines_stand_where_their_chart_puts_them() {
    let line = |kind, fields: Value| {
        let mut line = json!({"type": kind, "characters": [], "notes": []});
        line.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        line
    };
    let lines = [
        line(0, json!({"strumLinePos": 0.5, "strumScale": 0.5, "strumSpacing": 2})),
        line(1, json!({"strumPos": [100, 50]})),
        line(2, json!({"visible": false})),
    ];
    let playthrough = TestMod::default()
        .json("songs/test/meta.json", json!({"name": "test", "bpm": 150}))
        .json("songs/test/charts/normal.json", json!({"codenameChart": true, "strumLines": lines}))
        .played_to(-0.1);
    for (line, first) in [(0, 640.0 - 1.5 * 112.0), (1, 156.0)] {
        for (index, middle) in (0..).zip(row(&playthrough, line).0) {
            assert_near(middle, first + 112.0 * f64::from(index), 3.0);
        }
    }
    let sprites = &playthrough.scene().sprites;
    assert!(!sprites.sprite(sprites.named(&hud::strumline(2)).unwrap()).unwrap().visible);
}

#[test]
fn in_middlescroll_no_row_lies_on_another() {
    let mut run = Run::perfect();
    run.options.middlescroll = true;
    for keys in 1..=9 {
        let playthrough = psych(json!({"keyCount": keys}), taps(&[0])).attempt(&run);
        let ((opponents, width), (players, _)) = (row(&playthrough, 0), row(&playthrough, 1));
        for middle in opponents {
            assert!((width / 2.0..1280.0 - width / 2.0).contains(&middle), "{keys}");
            assert!(players.iter().all(|own| (own - middle).abs() >= width), "{keys}");
        }
    }
}

#[test]
fn the_multikey_scripts_do_not_take_the_keys_away() {
    let notes = json!([{"mustHitSection": true, "sectionNotes": [[1000, 1, 0, "+4"]]}]);
    let mut playthrough = TestMod::default()
        .psych_song(json!({"keyCount": 6, "notes": notes}))
        .file("scripts/extraStuff.hx", "function onKeyPressPre(key) return Function_Stop;")
        .file("scripts/Keys/6K.hx", "")
        .attempt(&Default::default());
    let at = playthrough.seek(funkin_core::time::Millis(1000.0));
    playthrough.key(playthrough.scene().song.chart.notes[0].lane.key, true, at);
    assert_eq!(playthrough.scene().score.whole_points(), 350);
}

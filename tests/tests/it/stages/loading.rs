//! What a shipped id brings to a stage file, and what holds for every shipped stage.

use std::collections::HashSet;
use std::fs;

use funkin_core::diagnostic::Report;
use funkin_core::dialect::{self, Content};
use funkin_core::draw::DrawList;
use funkin_game::Run;
use funkin_tests::{TestMod, corpus};

use serde_json::{Value, json};

use super::{Show, assert_at, events, notes, seeded, song_on, with};

/// Psych's id, V-Slice's, and how many props low quality does without.
const SHIPPED: [(&str, &str, usize); 12] = [
    ("stage", "mainStage", 3),
    ("spooky", "spookyMansion", 0),
    ("philly", "phillyTrain", 2),
    ("limo", "limoRide", 6),
    ("mall", "mallXmas", 2),
    ("mallEvil", "mallEvil", 0),
    ("school", "school", 3),
    ("schoolEvil", "schoolEvil", 0),
    ("tank", "tankmanBattlefield", 9),
    ("phillyStreets", "phillyStreets", 9),
    ("phillyStreetsBF", "phillyStreetsBF", 9),
    ("phillyBlazin", "phillyBlazin", 5),
];

fn scenery(show: &Show) -> Vec<&str> {
    show.names().into_iter().filter(|name| !name.starts_with("abot")).collect()
}

#[test]
fn every_shipped_stage_plays_from_the_base_pack_under_both_ids() {
    for (psych, vslice, details) in SHIPPED {
        let mut show = Show::perfect(&song_on(psych, json!({})));
        let song =
            TestMod::default().vslice_song(json!({"playData": {"stage": vslice}}), json!([]), json!([]));
        let mut other = Show::perfect(&song);
        assert_eq!(scenery(&show), scenery(&other));
        let low = Show::new(&song_on(psych, json!({})), &with(|run| run.options.low_quality = true));
        assert_eq!(show.names().len() - low.names().len(), details, "{psych}");
        assert_eq!([show.to(1.0).faults(), other.to(1.0).faults(), low.faults()].concat(), [], "{psych}");
        assert!(show.scene().stand_ins.is_empty());
    }
}

/// A song in which everything happens that can on any shipped stage.
fn eventful(stage: &str) -> TestMod {
    let mut fields = events(&[
        (1.0, "Dadbattle Spotlight", "1", ""),
        (1.0, "Philly Glow", "1", ""),
        (1.5, "Philly Glow", "2", ""),
        (1.0, "Kill Henchmen", "", ""),
        (1.0, "BG Freaks Expression", "", ""),
        (1.0, "Trigger BG Ghouls", "", ""),
        (1.0, "Hey!", "", "1"),
    ]);
    let trick = [
        (1.0, 4, "weekend-1-lightcan"),
        (1.5, 0, "weekend-1-cockgun"),
        (2.0, 5, "weekend-1-kickcan"),
        (2.5, 1, "weekend-1-firegun"),
    ];
    fields["notes"] = notes(&trick);
    fields["player1"] = "pico-playable".into();
    fields["gfVersion"] = if stage == "tank" { "pico-speaker" } else { "nene" }.into();
    let shots: Value = (0..40).map(|number| json!([1000 + number * 50, number % 2 * 3, 0])).collect();
    song_on(stage, fields)
        .json("data/test/picospeaker.json", json!({"song": {"bpm": 150, "notes": [{"sectionNotes": shots}]}}))
}

fn frame(show: &Show) -> DrawList {
    let mut list = DrawList::default();
    show.playthrough.draw_camera(funkin_stage::CameraId::GAME, show.playthrough.time(), &mut list);
    list
}

#[test]
fn all_that_a_stage_shows_or_plays_is_got_ready_before_the_countdown() {
    for (stage, ..) in SHIPPED {
        let mut show = Show::perfect(&eventful(stage));
        let ready: HashSet<_> =
            show.playthrough.take_regions().into_iter().chain([funkin_core::draw::Region::WHITE]).collect();
        let preloaded = |cue| match cue {
            funkin_stage::Cue::Preload(file) => Some(file.name().to_owned()),
            _ => None,
        };
        let sounds: Vec<_> = show.playthrough.take_cues().filter_map(preloaded).collect();
        for time in 0..40 {
            assert!(
                frame(show.to(f64::from(time) * 0.15)).quads().all(|quad| ready.contains(&quad.region)),
                "{stage}"
            );
        }
        for (_, name, _) in &show.sounds {
            assert!(sounds.iter().any(|file| file.contains(name)), "{stage}: {name}");
        }
    }
}

#[test]
fn a_seed_decides_all_that_a_stage_does() {
    for stage in ["philly", "tank"] {
        let [first, again, other] =
            [1, 1, 2].map(|seed| frame(Show::new(&eventful(stage), &seeded(seed)).to(2.0)));
        assert!(first == again && first != other, "{stage}");
    }
}

#[test]
fn behaviours_do_without_every_prop_and_without_the_girlfriend() {
    let slot = json!({"position": [0, 0]});
    let bare = json!({"version": "1.0.0", "props": [], "characters": {"bf": slot, "dad": slot, "gf": slot}});
    for (stage, ..) in SHIPPED {
        let path = format!("stages/{stage}.json");
        for file in [bare.clone(), json!({"defaultZoom": 1, "hide_girlfriend": true})] {
            let mut show = Show::new(&eventful(stage).json(&path, file), &Run::perfect());
            let faults = show.to(4.0).faults();
            assert!(faults.iter().all(|(code, _)| code.starts_with("unknown-")), "{stage}: {faults:?}");
        }
    }
}

#[test]
fn a_psych_file_under_a_shipped_id_keeps_the_props_and_the_behaviour() {
    let file =
        json!({"defaultZoom": 0.6, "boyfriend": [900, 50], "girlfriend": [400, 130], "opponent": [100, 100]});
    let mut show = Show::perfect(&song_on("philly", json!({})).json("stages/philly.json", file));
    assert_eq!(show.scene().cameras.game.zoom, 0.6);
    assert_at(show.sprite("player").position, [900.0, 50.0 + 350.0]);
    show.assert_in_order(&["sky", "train", "street", "girlfriend", "opponent", "player"]);
    assert!(show.to(0.1).sprite("lights").alpha > 0.9);
}

#[test]
fn a_psych_files_objects_replace_the_shipped_props() {
    let objects =
        json!([{"type": "square", "name": "crate"}, {"type": "gf"}, {"type": "dad"}, {"type": "boyfriend"}]);
    let show =
        Show::perfect(&song_on("tank", json!({})).json("stages/tank.json", json!({"objects": objects})));
    show.assert_in_order(&["crate", "girlfriend", "player"]);
    assert!(!show.has("tankSky") && !show.has("tankmanAudience0"));
}

#[test]
fn a_vslice_file_under_a_shipped_id_replaces_the_props_and_keeps_the_behaviour() {
    let slot = json!({"position": [0, 0], "zIndex": 1});
    let props = json!([{"name": "lights", "assetPath": "#ffffff", "position": [0, 0]}]);
    let file =
        json!({"version": "1.0.0", "props": props, "characters": {"bf": slot, "dad": slot, "gf": slot}});
    let mut show = Show::perfect(&song_on("philly", json!({})).json("data/stages/phillyTrain.json", file));
    assert_eq!(show.names(), ["lights", "girlfriend", "player", "opponent"]);
    assert_ne!(show.to(0.1).sprite("lights").tint, funkin_core::color::Color::WHITE);
}

#[test]
fn a_base_song_without_a_stage_gets_its_own_and_its_girlfriend() {
    for (song, stage, girlfriend) in [
        ("South", "spooky", "gf"),
        ("Philly Nice", "philly", "gf"),
        ("High", "limo", "gf-car"),
        ("Eggnog", "mall", "gf-christmas"),
        ("Winter Horrorland", "mallEvil", "gf-christmas"),
        ("Roses", "school", "gf-pixel"),
        ("Thorns", "schoolEvil", "gf-pixel"),
        ("Stress", "tank", "pico-speaker"),
        ("Anything", "stage", "gf"),
    ] {
        let show = Show::perfect(
            &TestMod::default().psych_song(json!({"song": song, "stage": null, "gfVersion": null})),
        );
        let sitter = show.scene().character(funkin_core::model::Role::Girlfriend).unwrap();
        assert_eq!((show.scene().stage.id(), sitter.id.as_str()), (stage, girlfriend));
    }
}

#[test]
fn the_sheets_of_the_usual_variants_are_there_for_a_mods_own_character() {
    for (key, prefix) in [
        ("bfCar", "BF idle dance"),
        ("bfChristmas", "BF idle dance"),
        ("gfCar", "GF Dancing Beat Hair blowing CAR"),
        ("gfChristmas", "GF Dancing Beat"),
        ("gfTankmen", "GF Dancing at Gunpoint"),
        ("momCar", "Mom Idle"),
        ("monsterChristmas", "monster idle"),
        ("daddyDearest", "Dad idle dance"),
        ("bfHoldingGF-DEAD", "BF Dead with GF Loop"),
    ] {
        let character = json!({"image": format!("characters/{key}"), "healthicon": "bf",
            "animations": [{"anim": "idle", "name": prefix, "fps": 24, "offsets": [0, 0]}]});
        let show = Show::perfect(
            &song_on("stage", json!({"player2": "mine"})).json("characters/mine.json", character),
        );
        assert_eq!((show.animation("opponent"), show.faults()), ("idle", vec![]), "{key}");
    }
}

#[test]
fn every_well_formed_stage_of_the_corpus_reads() {
    let Some(corpus) = corpus() else { return };
    let table = fs::read_to_string(corpus.join("files.tsv")).unwrap();
    let rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let stages: Vec<_> =
        rows.filter(|row| row[1].ends_with("-stage") && row[4] == "yes").map(|row| row[0]).collect();
    assert!(!stages.is_empty());
    for path in stages {
        let text = funkin_assets::File::on_disk(path, corpus.join(path)).text().unwrap();
        let read = dialect::read(&text, &Report::default());
        assert!(matches!(read, Ok((_, Content::Stage(_)))), "{path}: {read:?}");
    }
}

#[test]
fn a_script_alone_is_a_stage_with_no_scenery() {
    let test = funkin_tests::TestMod::default()
        .psych_song(serde_json::json!({"stage": "stage-night"}))
        .file("stages/stage-night.lua", "function onCreate() makeLuaSprite('moon') addLuaSprite('moon') end");
    let playthrough = test.played_to(0.0);
    let scene = playthrough.scene();
    assert_eq!(scene.assets.report().diagnostics(), []);
    assert_eq!(["moon", "stageback"].map(|name| scene.sprites.named(name).is_some()), [true, false]);
}

//! The modifiers, the hit sound and the player's note skin.

use funkin_assets::{File, Mod};
use funkin_core::model::{Direction, PerSide};
use funkin_core::time::Millis;
use funkin_game::{Choices, Library, Playthrough, Plugins, Run, Setup, Status};
use funkin_stage::{Cue, Options};
use funkin_tests::{Picture, Sandbox, TestMod, assert_near};
use serde_json::json;

/// Two notes of the player's in the left lane, and three of the opponent's in the up lane.
fn song() -> TestMod {
    let notes = json!([[1000, 0, 0], [2000, 0, 0], [1500, 6, 0], [2500, 6, 0], [3000, 6, 0]]);
    TestMod::default().psych_song(json!({"notes": [{"mustHitSection": true, "sectionNotes": notes}]}))
}

/// The song after four seconds, with taps right at their times.
fn played(choose: impl FnOnce(&mut Options), taps: &[(f64, Direction)]) -> Playthrough {
    let mut run = Run::default();
    choose(&mut run.options);
    let mut playthrough = song().attempt(&run);
    playthrough.seek(Millis::ZERO);
    let start = playthrough.music_start().unwrap();
    for &(time, direction) in taps {
        playthrough.key(direction, true, start + Millis(time));
        playthrough.key(direction, false, start + Millis(time + 20.0));
    }
    playthrough.advance_to(start + Millis(4000.0));
    playthrough
}

fn hits_and_misses(playthrough: &Playthrough) -> (u32, u32) {
    let score = &playthrough.scene().score;
    (score.judged() - score.misses, score.misses)
}

const LEFT: [(f64, Direction); 2] = [(1000.0, Direction::Left), (2000.0, Direction::Left)];

#[test]
fn the_keys_play_the_sides_that_are_chosen() {
    let taps = [LEFT[0], (1500.0, Direction::Up), (2500.0, Direction::Up)];
    let with = |player, opponent| {
        hits_and_misses(&played(|options| options.played_sides = PerSide { player, opponent }, &taps))
    };
    assert_eq!([with(true, false), with(false, true), with(true, true)], [(1, 1), (2, 1), (3, 2)]);
}

#[test]
fn a_mirror_swaps_left_and_right() {
    let mirrored = |taps: &[_]| hits_and_misses(&played(|options| options.mirror = true, taps));
    assert_eq!(mirrored(&LEFT), (0, 2));
    assert_eq!(mirrored(&LEFT.map(|(time, _)| (time, Direction::Right))), (2, 0));
}

#[test]
fn health_gain_and_loss_multiply_their_changes() {
    let change = |choose: fn(&mut Options), taps: &[_]| played(choose, taps).scene().score.health - 1.0;
    let (gain, loss) = (change(|_| {}, &LEFT), change(|_| {}, &[]));
    assert!(gain > 0.0 && loss < 0.0);
    let choose = |options: &mut Options| (options.health_gain, options.health_loss) = (3.0, 0.5);
    assert_near(change(choose, &LEFT), 3.0 * gain, 1e-9);
    assert_near(change(choose, &[]), 0.5 * loss, 1e-9);
}

#[test]
fn sudden_death_comes_with_the_first_miss_only() {
    let status = |taps: &[_]| played(|options| options.sudden_death = true, taps).status();
    assert_eq!([status(&LEFT), status(&LEFT[..1])], [Status::Playing, Status::Dead]);
}

#[test]
fn each_of_the_players_hits_clicks_at_the_chosen_volume() {
    let clicks = |volume| {
        let mut playthrough = played(|options| options.hit_sound_volume = volume, &LEFT);
        let cues = playthrough.take_cues().filter_map(|cue| match cue {
            Cue::Play { file, volume, .. } if file.name().contains("hitsound") => Some(volume),
            _ => None,
        });
        cues.collect::<Vec<_>>()
    };
    assert_eq!([clicks(0.0), clicks(0.4)], [vec![], vec![0.4, 0.4]]);
}

#[test]
fn a_note_type_has_its_own_hit_sound_and_splash() {
    let script = "function onCreate() setPropertyFromGroup('unspawnNotes', 0, 'noteSplashSat', -20) end";
    let song = TestMod::default()
        .psych_song(json!({"notes": [{"mustHitSection": true, "sectionNotes": [[500, 0, 0, "Bell"]]}]}))
        .file(
            "custom_notetypes/Bell.txt",
            "hitsound: 'ding'\nhitsoundForce: true\nhitsoundVolume: 0.7\nnoteSplashData.a: 0.9",
        )
        .file("custom_notetypes/Bell.lua", script)
        .silence("songs/test/Inst.wav", 2.0)
        .silence("sounds/ding.ogg", 0.1);
    for (chosen, heard) in [(0.0, 0.7), (0.4, 0.4)] {
        let mut run = Run::default();
        run.options.hit_sound_volume = chosen;
        let mut playthrough = song.attempt(&run);
        let at = playthrough.seek(Millis(500.0));
        playthrough.key(Direction::Left, true, at);
        let is_ding = |cue: &Cue| matches!(cue, Cue::Play { file, volume, .. } if file.name().contains("ding") && *volume == heard);
        assert_eq!(playthrough.take_cues().filter(is_ding).count(), 1);
        let sprites = &playthrough.scene().sprites;
        let splash = sprites.sprite(sprites.members(sprites.named(funkin_stage::hud::SPLASHES))[0]).unwrap();
        assert_eq!(
            (splash.alpha, splash.shader.as_ref().unwrap().get("saturation")),
            (0.9, Some(vec![-20.0]))
        );
    }
}

#[test]
fn a_replay_holds_its_modifiers() {
    let sandbox = Sandbox::default();
    song().write(&sandbox, "mod");
    sandbox.json(&["simulate", "test", "--mod", "mod", "--record", "run.json"]);
    let mut replay = sandbox.read_json("run.json").unwrap();
    replay["terms"]["modifiers"]["side"] = json!("both");
    sandbox.write("run.json", replay.to_string());
    assert_eq!(sandbox.json(&["simulate", "test", "--mod", "mod", "--replay", "run.json"])["max_combo"], 5);
}

#[test]
fn a_skin_of_one_mod_and_engine_shows_in_a_song_of_another() {
    let frames = ["purple", "blue", "green", "red"]
        .map(|name| format!(r#"<SubTexture name="{name}0000" x="0" y="0" width="37" height="37"/>"#));
    let files = [
        File::in_memory(
            "images/noteSkins/NOTE_assets-chip.png",
            Picture::from_fn(37, 37, |_, _| [255; 3]).to_png(),
        ),
        File::in_memory(
            "images/noteSkins/NOTE_assets-chip.xml",
            format!("<TextureAtlas>{}</TextureAtlas>", frames.concat()),
        ),
        File::in_memory("pack.json", "{}"),
    ];
    let mut mods = Library::default().mods().clone();
    mods.install(Mod::new("skins", files));
    let library = Library::from(mods);
    let skins = funkin_play::note_skins(library.mods());
    assert_eq!(skins.iter().map(|skin| &skin.name).collect::<Vec<_>>(), ["Chip", "Pixel"]);

    let setup = Setup::load(&library, library.find("first-light").unwrap(), &Choices::default()).unwrap();
    let has_chips = |skin: Option<String>| {
        let mut run = Run::perfect();
        run.options.note_skin = skin;
        let regions = Playthrough::new(&setup, &run, &Plugins::default()).take_regions();
        regions.iter().any(|region| region.size.to_array() == [37, 37])
    };
    assert_eq!([has_chips(None), has_chips(Some(skins[0].id.clone()))], [false, true]);
}

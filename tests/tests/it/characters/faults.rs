//! A faulty character gives way to a stand-in, and the song goes on.

use funkin_core::diagnostic::Code;
use funkin_game::Status;

use super::*;

fn song() -> TestMod {
    TestMod::default().psych_song(json!({"player2": "mom-evil", "notes": [section(json!([[1000, 6, 0]]))]}))
}

/// The one diagnostic of a song that is played to its end with `mom` standing in.
#[track_caller]
fn fault_of(test: &TestMod) -> Diagnostic {
    let mut playthrough = test.played_to(1.1);
    assert_eq!(
        (character(&playthrough, Role::Opponent).id.as_str(), poses(&playthrough)[1]),
        ("mom", "singUP")
    );
    assert_eq!(go_to(&mut playthrough, 10_100.0).status(), Status::Cleared);
    let stand_ins: Vec<_> =
        playthrough.scene().stand_ins.iter().map(|it| (it.kind, &*it.wanted, &*it.used)).collect();
    assert_eq!(stand_ins, [("character", "mom-evil", "mom")]);
    let [diagnostic] = &diagnostics(&playthrough)[..] else { panic!("{:?}", diagnostics(&playthrough)) };
    diagnostic.clone()
}

#[test]
fn an_absent_character_gives_way_to_its_nearest_relative() {
    assert_eq!(fault_of(&song()).code, Code::MissingCharacter);
}

#[test]
fn a_faulty_file_is_named_with_its_field() {
    for (engine, fields, field) in [
        (Engine::VSlice, json!({"assetPath": "nowhere"}), "\"assetPath\""),
        (Engine::VSlice, json!({"animations": []}), "\"animations\""),
        (Engine::VSlice, json!({"version": "9.0.0"}), "\"version\""),
        (Engine::Psych, json!({"image": "nowhere"}), "\"image\""),
        (Engine::Psych, json!({"animations": []}), "\"animations\""),
        (Engine::Fnfbr, json!({"animations": []}), "\"animations\""),
    ] {
        let fault = fault_of(&with_character(song(), engine, "mom-evil", &[], fields));
        assert!(fault.location.file.as_deref().unwrap().contains("characters/mom-evil"), "{fault}");
        assert!(fault.location.line.is_some() && fault.message.contains(field), "{fault}");
    }
}

#[test]
fn a_sheet_that_cannot_be_read_is_named() {
    let test = with_character(song(), Engine::Psych, "mom-evil", &[], json!({}));
    let fault = fault_of(&test.clone().file("images/mom-evil.png", "not a picture"));
    assert_eq!((fault.code, fault.location.file.as_deref()), (Code::BadImage, Some("images/mom-evil.png")));

    let ouroboros =
        json!({"AN": {"SN": "main", "TL": {"L": [{"FR": [{"DU": 1, "E": [{"SI": {"SN": "main"}}]}]}]}}});
    let fault = fault_of(&test.json("images/mom-evil/Animation.json", ouroboros));
    assert_eq!(
        (fault.code, fault.location.file.as_deref()),
        (Code::BadAtlas, Some("images/mom-evil/Animation.json"))
    );
}

#[test]
fn absurd_numbers_leave_the_song_playable() {
    for number in [json!(0), json!(-1), json!(1e30), json!(-1e30), json!(1e-30)] {
        let (pair, n) = (json!([number, number]), &number);
        let psych = json!({
            "scale": n, "sing_duration": n, "position": pair, "camera_position": pair, "flixel_trail": true,
            "trail_length": n, "trail_delay": n, "trail_alpha": n, "trail_diff": n,
            "shake_screen": true, "shake_duration": n,
            "animations": [{"anim": "idle", "name": "idle", "fps": n, "loop": true, "offsets": pair}],
        });
        let vslice = json!({
            "scale": n, "singTime": n, "danceEvery": n, "offsets": pair, "cameraOffsets": pair,
            "healthIcon": {"id": "face", "scale": n, "offsets": pair},
        });
        let fnfbr = json!({
            "scale": n, "char_pos": pair, "cam_pos": pair,
            "animations": [{"anim": "idle", "name": "idle", "fps": n, "loop": true, "loopStart": n}],
        });
        for (engine, fields) in [(Engine::Psych, psych), (Engine::VSlice, vslice), (Engine::Fnfbr, fnfbr)] {
            let playthrough = with_character(song(), engine, "mom-evil", &[], fields).played_to(2.0);
            assert_eq!(playthrough.status(), Status::Playing);
            assert!(playthrough.scene().cameras.game.center.is_finite(), "{engine:?} with {number}");
            assert!(!quads(&playthrough, CameraId::HUD).is_empty(), "{engine:?} with {number}");
        }
    }
}

#[test]
fn a_sheet_that_only_shares_its_name_with_a_shipped_characters_is_passed_over() {
    let song = TestMod::default().sheet("characters/DADDY_DEAREST", [10, 20], &["Something Else"], 1);
    let playthrough = song.psych_song(json!({})).played_to(0.0);
    let scene = playthrough.scene();
    assert_eq!(scene.character(Role::Opponent).unwrap().sprite().animation(), Some("idle"));
    let codes: Vec<_> = scene.assets.report().diagnostics().iter().map(|fault| fault.code).collect();
    assert_eq!(codes, [Code::MissingCharacter]);
}

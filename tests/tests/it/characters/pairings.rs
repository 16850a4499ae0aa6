//! A character of each dialect, in each role, on a stage of each dialect.

use funkin_core::geometry::{Rect, SCREEN, Vec2, vec2};

use super::*;

const ENGINES: [Engine; 3] = [Engine::VSlice, Engine::Psych, Engine::Fnfbr];
/// Where every stage here has the feet of the player, the opponent and the girlfriend.
const FEET: [Vec2; 3] = [vec2(1500.0, 1200.0), vec2(600.0, 1200.0), vec2(1000.0, 1100.0)];

fn with_stage(test: TestMod, engine: Engine) -> TestMod {
    let from =
        |points: [[f32; 2]; 3]| [0, 1, 2].map(|role| (FEET[role] - Vec2::from(points[role])).to_array());
    match engine {
        Engine::VSlice => {
            let [bf, dad, gf] = FEET.map(|feet| json!({"position": feet.to_array()}));
            let characters = json!({"bf": bf, "dad": dad, "gf": gf});
            test.json(
                "data/stages/floor.json",
                json!({"version": "1.0.0", "props": [], "characters": characters}),
            )
        }
        Engine::Psych => {
            let [bf, dad, gf] = from([[219.5, 785.0], [235.0, 785.0], [351.5, 657.0]]);
            test.json(
                "stages/floor.json",
                json!({"defaultZoom": 1, "boyfriend": bf, "opponent": dad, "girlfriend": gf}),
            )
        }
        Engine::Fnfbr => {
            let [bf, dad, gf] = from([[989.5, 885.0], [335.0, 885.0], [751.5, 757.0]]);
            test.json(
                "stages/floor/config.json",
                json!({"camzoom": 1, "bf_pos": bf, "dad_pos": dad, "gf_pos": gf}),
            )
        }
    }
}

/// What puts a figure of 400×400 on the floor of its own engine's main stage.
fn tuned(engine: Engine, role: Role) -> Value {
    let [x, y] = if role == Role::Girlfriend { [151, 257] } else { [27, 385] };
    match engine {
        Engine::VSlice => json!({}),
        Engine::Psych => json!({"position": [x, y]}),
        Engine::Fnfbr => json!({"char_pos": [-x, -y], "cam_pos": [0, y]}),
    }
}

/// The song with `guest` chosen for a role on the stage `floor`.
fn recast(test: &TestMod, role: Role) -> Playthrough {
    let mut choices = Choices { stage: Some("floor".to_owned()), ..Choices::default() };
    choices.cast[role] = Some("guest".to_owned());
    Playthrough::new(&test.setup(&choices), &Run::perfect(), &Plugins::default())
}

/// A V-Slice song whose camera turns to a role at its start.
fn song_about(role: Role) -> TestMod {
    let focus = json!([{"t": 0, "e": "FocusCamera", "v": {"char": role as u8}}]);
    TestMod::default().vslice_song(json!({}), json!([]), focus)
}

/// The share of a character's frame that the game camera shows.
fn share_in_view(playthrough: &Playthrough, role: Role) -> f32 {
    let camera = &playthrough.scene().cameras.game;
    let view = Rect::new(camera.center - SCREEN / camera.zoom / 2.0, SCREEN / camera.zoom);
    let figure = character(playthrough, role).sprite().bounds();
    figure.intersection(view).size().element_product() / figure.size().element_product()
}

#[test]
fn in_all_nine_pairings_and_every_role_it_stands_on_the_floor_faces_inwards_and_is_framed() {
    for (engine, stage) in ENGINES.into_iter().flat_map(|engine| ENGINES.map(|stage| (engine, stage))) {
        for role in Role::ALL {
            let test = with_character(
                with_stage(song_about(role), stage),
                engine,
                "guest",
                &[],
                tuned(engine, role),
            );
            let mut playthrough = recast(&test, role);
            go_to(&mut playthrough, 3000.0);
            let case = format!("{engine:?} as {role:?} on {stage:?}");
            let sprite = character(&playthrough, role).sprite();
            let (figure, feet) = (sprite.bounds(), FEET[role as usize]);
            assert_eq!(figure.max.y, feet.y, "{case}");
            // Psych has one position for both sides, whose slots differ by 15.5 pixels.
            assert!((figure.center().x - feet.x).abs() <= 8.0, "{case}: {figure:?}");
            assert_eq!(sprite.flip_x, role == Role::Player, "{case}");
            assert_eq!(share_in_view(&playthrough, role), 1.0, "{case}");
            assert_eq!(diagnostics(&playthrough), [], "{case}");
        }
    }
}

#[test]
fn a_camera_offset_that_was_tuned_to_the_other_side_does_not_lose_the_figure() {
    // As an opponent it is in the middle of the picture. Psych negates the x for a player.
    let fields = json!({"position": [27, 385], "scale": 2, "camera_position": [-650, -100]});
    let test = with_character(
        with_stage(song_about(Role::Player), Engine::Psych),
        Engine::Psych,
        "guest",
        &[],
        fields,
    );
    let mut playthrough = recast(&test, Role::Player);
    assert!(share_in_view(go_to(&mut playthrough, 3000.0), Role::Player) > 0.75);
}

#[test]
fn an_opponent_called_gf_takes_the_speakers_and_gives_them_back() {
    let change = |time, id| json!([time, [["Change Character", "dad", id]]]);
    let test = TestMod::default()
        .psych_song(json!({"player2": "gf-evil", "events": [change(1000, "dad"), change(2000, "gf-other")]}));
    let test = ["gf-evil", "gf-other"]
        .into_iter()
        .fold(test, |test, id| with_character(test, Engine::Psych, id, &[], json!({"position": [10, 20]})));
    let mut playthrough = test.attempt(&Run::perfect());
    let speakers = playthrough.scene().stage.def.slots.girlfriend.corner(Role::Girlfriend);
    let mut at = |millis| {
        go_to(&mut playthrough, millis);
        let is_seen = character(&playthrough, Role::Girlfriend).sprite().visible;
        (character(&playthrough, Role::Opponent).corner() - speakers, is_seen)
    };
    assert_eq!(at(500.0), (Vec2::ZERO, false));
    assert!(at(1500.0).1);
    assert_eq!(at(2500.0), (vec2(10.0, 20.0), false));
}

#[test]
fn a_skin_is_chosen_by_the_tags_of_a_shipped_stage() {
    let skin = json!({"tags": ["windy"], "animations": [{"anim": "idle", "name": "singUP", "fps": 7}]});
    let fps_on = |stage| {
        let test = TestMod::default().psych_song(json!({"player1": "guest", "stage": stage}));
        let playthrough =
            with_character(test, Engine::Fnfbr, "guest", &[], json!({"asset_files": [skin]})).played_to(0.0);
        character(&playthrough, Role::Player).sprite().animations().find(|it| it.name == "idle").unwrap().fps
    };
    assert_eq!((fps_on("limo"), fps_on("stage")), (7.0, 24.0));
}

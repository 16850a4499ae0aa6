//! The game over: who dies, when, and where the camera goes.

use funkin_character::Verdict;
use funkin_core::diagnostic::Code;
use funkin_game::Status;

use super::*;

const DEATH: [&str; 3] = ["firstDeath", "deathLoop", "deathConfirm"];

/// Takes all health at the song's time 0.
fn killed(mut playthrough: Playthrough) -> Playthrough {
    sounds(go_to(&mut playthrough, 0.0));
    playthrough.scene_mut().score.health = 0.0;
    assert_eq!(go_to(&mut playthrough, 50.0).status(), Status::Dead);
    playthrough
}

fn dying(test: &TestMod, choices: &Choices) -> (String, String) {
    let playthrough = killed(Playthrough::new(&test.setup(choices), &idle_run(), &Plugins::default()));
    (character(&playthrough, Role::Player).id.clone(), poses(&playthrough)[0].to_owned())
}

#[test]
fn a_death_waits_for_its_delay_and_goes_through_its_three_animations() {
    let death = json!({"death": {"cameraOffsets": [30, -40], "cameraZoom": 0.5, "preTransitionDelay": 0.5}});
    let test = with_character(vslice_trio(&[], json!([]), json!([])), Engine::VSlice, "hero", &DEATH, death);
    let mut playthrough = killed(test.attempt(&idle_run()));
    assert_eq!(poses(go_to(&mut playthrough, 480.0))[0], "idle");
    assert!(!quads(&playthrough, CameraId::HUD).is_empty());

    assert_eq!(poses(go_to(&mut playthrough, 560.0))[0], "firstDeath");
    assert!(quads(&playthrough, CameraId::HUD).is_empty() && quads(&playthrough, CameraId::GAME).len() <= 1);
    assert!(sounds(&mut playthrough).concat().contains("fnf_loss_sfx"));
    assert_eq!(poses(go_to(&mut playthrough, 9000.0))[0], "deathLoop");
    assert!(sounds(&mut playthrough).concat().contains("gameOver"));

    let scene = playthrough.scene();
    let (feet, camera) = (scene.stage.def.slots.player.feet, &scene.cameras.game);
    assert_near(camera.center.x - feet.x, 30.0, 0.1);
    assert_near(camera.center.y - feet.y, -240.0, 0.1);
    assert_near(camera.zoom / scene.stage.def.zoom, 0.5, 1e-3);

    playthrough.confirm_retry();
    assert_eq!(poses(&playthrough)[0], "deathConfirm");
    assert!(go_to(&mut playthrough, 12_500.0).is_ready_to_retry());
}

#[test]
fn a_reset_at_full_health_asks_for_every_picture_of_the_game_over_at_once() {
    let test = psych_trio(&[], section(json!([])), json!({}));
    let mut playthrough = test.attempt(&idle_run());
    go_to(&mut playthrough, 0.0);
    playthrough.take_regions();
    _ = playthrough.signal(funkin_game::Signal::Reset);
    assert_eq!(go_to(&mut playthrough, 50.0).status(), Status::Dead);
    let preloaded = playthrough.scene_mut().take_preloads();
    for time in [100.0, 1000.0, 5000.0] {
        let drawn = quads(go_to(&mut playthrough, time), CameraId::GAME);
        assert!(!drawn.is_empty() && drawn.iter().all(|quad| preloaded.contains(&quad.region)), "{time}");
    }
}

#[test]
fn the_songs_choice_dies_or_else_the_player_its_twin_or_the_usual_one() {
    let song = |chart| psych_trio(&[], section(json!([])), chart);
    let who = |test: TestMod| dying(&test, &Choices::default()).0;
    let with_dying = |test, id| with_character(test, Engine::Psych, id, &DEATH, json!({}));
    assert_eq!(who(song(json!({}))), "bf-dead");
    assert_eq!(who(with_dying(song(json!({})), "hero-dead")), "hero-dead");
    assert_eq!(who(with_dying(with_dying(song(json!({})), "hero-dead"), "hero")), "hero");

    let chosen = with_dying(with_dying(song(json!({"gameOverChar": "ghost"})), "ghost"), "hero");
    assert_eq!(who(chosen.clone()), "ghost");
    let mut choices = Choices::default();
    choices.cast.player = Some("hero".to_owned());
    assert_eq!(dying(&chosen, &choices).0, "hero");
}

#[test]
fn an_fnfbr_character_dies_with_its_lose() {
    let test = TestMod::default().psych_song(json!({"player1": "guest"}));
    let test = with_character(test, Engine::Fnfbr, "guest", &["lose"], json!({}));
    assert_eq!(dying(&test, &Choices::default()), ("guest".to_owned(), "lose".to_owned()));
}

#[test]
fn a_game_over_character_that_is_missing_is_reported_before_anyone_dies() {
    let playthrough = psych_trio(&[], section(json!([])), json!({"gameOverChar": "ghost"})).played_to(0.0);
    let [diagnostic] = &diagnostics(&playthrough)[..] else { panic!("{:?}", diagnostics(&playthrough)) };
    assert_eq!(
        (diagnostic.code, diagnostic.location.file.as_deref()),
        (Code::MissingCharacter, Some("data/test/test.json"))
    );
    assert_eq!(playthrough.scene().stand_ins[0].used, "bf-dead");
}

#[test]
fn a_plugin_can_choose_another_death() {
    let test =
        vslice_trio(&["firstDeath", "deathLoop", "firstDeath-fire", "deathLoop-fire"], json!([]), json!([]));
    let mut playthrough = test.attempt(&idle_run());
    let player = playthrough.scene_mut().character_mut(Role::Player).unwrap();
    player.bopper.intercept(|name| Verdict::Replace(format!("{name}-fire")));
    let mut playthrough = killed(playthrough);
    assert_eq!(poses(go_to(&mut playthrough, 200.0))[0], "firstDeath-fire");
    assert_eq!(poses(go_to(&mut playthrough, 400.0))[0], "deathLoop-fire");
}

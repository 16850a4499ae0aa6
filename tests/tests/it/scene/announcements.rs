//! Events and animations are announced before they take effect, and a sprite's ways can be overridden.

use std::rc::Rc;
use std::sync::{Arc, Mutex};

use funkin_character::{Performer, Play, Pose};
use funkin_core::model::{Event, Role};
use funkin_core::time::Millis;
use funkin_core::{AnimationRequest, Flow, Plugin};
use funkin_game::{Choices, Playthrough, Plugins, Run};
use funkin_stage::{Actor, Overrides, Scene, SpriteId};
use funkin_tests::TestMod;
use serde_json::{Value, json};

fn attempt(fields: Value, plugins: &Plugins) -> Playthrough {
    Playthrough::new(
        &TestMod::default().psych_song(fields).setup(&Choices::default()),
        &Run::perfect(),
        plugins,
    )
}

/// The opponent sings left at one second.
fn one_note() -> Value {
    json!({"notes": [{"mustHitSection": false, "sectionNotes": [[1000, 4, 0]]}]})
}

fn animation_at(playthrough: &mut Playthrough, seconds: f64, role: Role) -> String {
    playthrough.seek(Millis::from_seconds(seconds));
    playthrough.scene().character(role).unwrap().sprite().animation().unwrap().to_owned()
}

/// Vetoes the events for the player, and turns the others into one for the opponent to sing up.
struct Censor;

impl Plugin<Scene> for Censor {
    fn before_event(&mut self, scene: &mut Scene, event: &mut Event) -> Flow {
        if event.parameters[1] == "bf" {
            return Flow::Veto;
        }
        *event = scene.dialect.event(event.time, &event.name, json!(["singUP", "dad"]), scene.assets.view());
        Flow::Continue
    }
}

#[test]
fn a_plugin_changes_or_cancels_an_event() {
    let events = json!({"events": [[1000, [["Play Animation", "singLEFT", "bf"], ["Play Animation", "singDOWN", "dad"]]]]});
    let mut playthrough = attempt(events, &Plugins::default().with(|_| Some(Censor)));
    assert_eq!(animation_at(&mut playthrough, 1.05, Role::Opponent), "singUP");
    assert_eq!(animation_at(&mut playthrough, 1.05, Role::Player), "idle");
}

#[derive(Clone, Default)]
struct Listener(Arc<Mutex<Vec<String>>>);

impl Plugin<Scene> for Listener {
    fn event_called(&mut self, _: &mut Scene, event: &Event) {
        self.0.lock().unwrap().push(format!("{} {}", event.name, event.parameters));
    }

    fn before_animation(&mut self, _: &mut Scene, request: &mut AnimationRequest) -> Flow {
        request.name = request.name.replace("singLEFT", "singRIGHT");
        Flow::Continue
    }

    fn animation_frame(&mut self, scene: &mut Scene, sprite: SpriteId, frame: usize) {
        if scene.sprites.sprite(sprite).unwrap().animation() == Some("singRIGHT") {
            self.0.lock().unwrap().push(frame.to_string());
        }
    }

    fn animation_finished(&mut self, scene: &mut Scene, sprite: SpriteId) {
        if scene.sprites.sprite(sprite).unwrap().animation() == Some("singRIGHT") {
            self.0.lock().unwrap().push("end".to_owned());
        }
    }
}

impl Listener {
    fn hear(&self, song: &TestMod, seconds: f64) -> Vec<String> {
        let own = self.clone();
        let plugins = Plugins::default().before("stage", move |_| Some(own.clone())).unwrap();
        Playthrough::new(&song.setup(&Choices::default()), &Run::perfect(), &plugins)
            .seek(Millis::from_seconds(seconds));
        self.0.lock().unwrap().clone()
    }
}

#[test]
fn an_event_that_a_script_triggers_reaches_an_earlier_plugin_whole() {
    let script = "function onSongStart() triggerEvent('Hey!', 'BF', '0.4') end";
    let song = TestMod::default().psych_song(json!({})).file("data/test/script.lua", script);
    assert_eq!(Listener::default().hear(&song, 0.1), [r#"Hey! ["BF","0.4"]"#]);
}

#[test]
fn a_plugin_changes_an_animation_and_hears_its_frames_and_its_end() {
    let animation = |name: &str| json!({"anim": name, "name": name, "fps": 24, "offsets": [0, 0]});
    let song = TestMod::default()
        .psych_song(one_note())
        .sheet("box", [10, 10], &["idle", "singLEFT", "singRIGHT"], 3)
        .json(
            "characters/dad.json",
            json!({"image": "box", "animations": (["idle", "singLEFT", "singRIGHT"].map(animation))}),
        );
    assert_eq!(Listener::default().hear(&song, 1.3), ["0", "1", "2", "end"]);
}

/// Sings up in place of dancing while the player is winning, and down for every note.
struct Contrary;

impl Overrides for Contrary {
    fn dance(&self, actor: &mut Actor<'_>) {
        if actor.scene.score.health > 1.5 {
            actor.play("singUP", Play::RESTART);
        } else {
            actor.dance_as_usual();
        }
    }

    fn sing(&self, actor: &mut Actor<'_>, pose: Pose<'_>) {
        actor.sing_as_usual(Pose { direction: funkin_core::model::Direction::Down, ..pose });
    }
}

#[test]
fn overrides_replace_dancing_and_singing_and_may_call_the_usual() {
    let mut playthrough = attempt(one_note(), &Plugins::default());
    let sprites = &mut playthrough.scene_mut().sprites;
    sprites.get_mut(sprites.of_role(Role::Opponent)).unwrap().overrides = Some(Rc::new(Contrary));
    assert_eq!(animation_at(&mut playthrough, 1.05, Role::Opponent), "singDOWN");
    assert_eq!(animation_at(&mut playthrough, 2.0, Role::Opponent), "idle");
    playthrough.scene_mut().score.health = 2.0;
    assert_eq!(animation_at(&mut playthrough, 2.45, Role::Opponent), "singUP");
}

struct BareStage;

impl Plugin<Scene> for BareStage {
    fn before_stage(&mut self, _: &mut Scene) -> Flow {
        Flow::Veto
    }
}

#[test]
fn a_plugin_can_leave_the_props_out_and_take_the_place_of_a_built_in_one() {
    let mut playthrough =
        attempt(one_note(), &Plugins::default().replace("singing", |_| Some(BareStage)).unwrap());
    assert_eq!(animation_at(&mut playthrough, 1.05, Role::Opponent), "idle");
    let on_stage = playthrough.scene().sprites_on(funkin_stage::CameraId::GAME);
    assert_eq!(
        on_stage.map(|(_, node)| node.name()).collect::<Vec<_>>(),
        ["girlfriend", "opponent", "player"]
    );

    let fault = Plugins::default().without("camra").unwrap_err().to_string();
    assert!(
        fault.starts_with("there is no plugin \"camra\"; there are ") && fault.contains("camera"),
        "{fault}"
    );
}

//! Stages in code from outside the engine's crates.

use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::geometry::vec2;
use funkin_game::{Choices, Playthrough, Plugins, Run};
use funkin_stage::shipped::Template;
use funkin_stage::{Place, Prop, Scene, SpriteId};
use funkin_tests::{TestMod, assert_near};
use serde_json::json;

use super::{Show, assert_at, assert_covers, events, song_on};

fn play(song: &TestMod, plugins: &Plugins) -> Show {
    Show::of(Playthrough::new(&song.setup(&Choices::default()), &Run::perfect(), plugins))
}

/// A lighthouse whose lamp is lit on every other beat.
#[derive(Default)]
struct Lighthouse {
    lamp: SpriteId,
}

impl Plugin<Scene> for Lighthouse {
    fn create(&mut self, scene: &mut Scene) {
        self.lamp = Prop::image("lamp", "lamp")
            .at(vec2(10.0, 20.0))
            .scale(vec2(2.0, 2.0))
            .add(scene, Place::BehindCast);
    }

    fn beat_hit(&mut self, scene: &mut Scene, beat: i64) {
        if let Some(lamp) = scene.sprites.sprite_mut(self.lamp) {
            lamp.visible = beat % 2 == 0;
        }
    }
}

#[test]
fn a_third_party_adds_a_stage_with_one_type_and_one_line() {
    let plugins = Plugins::default().with(|scene| scene.stage.is("lighthouse").then(Lighthouse::default));
    let song = song_on("lighthouse", json!({})).json("stages/lighthouse.json", json!({"defaultZoom": 1}));
    let mut show = play(&song.clone().image("lamp", [30, 40], [255; 3]), &plugins);
    assert_eq!(show.names(), ["lamp", "girlfriend", "opponent", "player"]);
    assert_covers(show.sprite("lamp").bounds(), [10.0, 20.0, 60.0, 80.0]);
    assert_eq!([0.1, 0.5, 0.9].map(|time| show.to(time).sprite("lamp").visible), [true, false, true]);

    assert!(!play(&song_on("stage", json!({})), &plugins).has("lamp"));
    assert_eq!(play(&song, &plugins).to(1.0).faults()[0].0, "missing-image");
}

#[test]
fn the_template_shows_every_hook_of_the_lifecycle() {
    let song = song_on("mine", events(&[(2.0, "Wall Color", "102030", "")]))
        .json("stages/mine.json", json!({"defaultZoom": 1}));
    let mut show = play(&song, &Plugins::default().with(|_| Some(Template::default())));
    assert_eq!(show.names(), ["wall", "lamp", "girlfriend", "opponent", "player", "marker"]);
    let feet = show.scene().character(funkin_core::model::Role::Player).unwrap().feet();
    assert_at(show.sprite("marker").position, feet.into());

    for (time, is_lit) in [(-1.7, false), (-1.6, true), (-1.25, false), (0.4, true), (0.75, false)] {
        assert_eq!(show.to(time).sprite("lamp").alpha > 0.8, is_lit, "at {time} s");
    }
    assert_eq!((show.sprite("lamp").angle, show.sprite("lamp").tint), (7.0 * 15.0, Color::rgb(0x31A2FD)));
    assert_eq!(
        (show.to(1.6).sprite("lamp").tint, show.sprite("wall").tint),
        (Color::rgb(0xFB33F5), Color::WHITE)
    );
    assert_eq!(show.to(2.0).sprite("wall").tint, Color::rgb(0x102030));
    assert_near(show.sprite("marker").position.x, show.scene().director.target.x.into(), 0.1);
    assert_eq!(show.faults(), []);
}

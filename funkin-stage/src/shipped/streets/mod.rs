//! The street under the overpass, with its sky, its lights and its drizzle.

mod can;
mod gun;
mod traffic;
mod trick;

use funkin_core::Plugin;
use funkin_core::draw::Blend;
use funkin_core::geometry::{Rect, vec2};
use funkin_core::time::Millis;

use super::shared::{Death, Rain, SceneProps, Sky};
use super::{Shipped, new};
use crate::Scene;

pub(super) const STAGE: Shipped = Shipped {
    ids: &["phillyStreets"],
    behaviours: || {
        vec![
            Box::new(SKY),
            new::<traffic::Traffic>(),
            new::<trick::Trick>(),
            new::<Weather>(),
            Box::new(DEATH),
        ]
    },
    ..DUET_STAGE
};

/// Phoenix's version for any cast, without the spray can.
pub(super) const DUET_STAGE: Shipped = Shipped {
    ids: &["phillyStreetsBF"],
    tags: &["outside"],
    details: &[
        "phillySkyline",
        "phillyForegroundCity2",
        "phillySmog",
        "phillyCars",
        "phillyCars2",
        "phillyTraffic",
        LIGHT_MAPS[0],
        LIGHT_MAPS[1],
    ],
    behaviours: || vec![Box::new(SKY), new::<traffic::Traffic>(), new::<Weather>()],
    ..Shipped::PLAIN
};

const DEATH: Death = Death { character: "pico-dead", sound: "-pico", music: "-pico" };
/// Both engines also give it a scale, which Flixel's tiled sprite ignores.
const SKY: Sky = Sky {
    image: "phillyStreets/phillySkybox",
    area: Rect { min: vec2(-650.0, -375.0), max: vec2(2272.0, 343.0) },
    scroll: 0.1,
    speed: 22.0,
};
const LIGHT_MAPS: [&str; 2] = ["phillyHighwayLights_lightmap", "phillyTraffic_lightmap"];
const LIGHT_ALPHA: f32 = 0.6;
/// The songs in which it rains, and how hard at their start and at their end.
const SHOWERS: [(&str, (f32, f32)); 3] =
    [("darnell", (0.0, 0.1)), ("lit-up", (0.1, 0.2)), ("2hot", (0.2, 0.4))];

#[derive(Debug, Default)]
struct Weather {
    rain: Rain,
    intensity: (f32, f32),
    length: Millis,
}

impl Plugin<Scene> for Weather {
    fn create_post(&mut self, scene: &mut Scene) {
        // V-Slice's file leaves this to its script.
        for name in LIGHT_MAPS {
            scene.edit(scene.prop(name), |light| (light.blend, light.alpha) = (Blend::Add, LIGHT_ALPHA));
        }
        if let Some(&(_, intensity)) =
            SHOWERS.iter().find(|(song, _)| scene.song_id.eq_ignore_ascii_case(song))
        {
            let music = scene.instrumental().and_then(|file| funkin_assets::sound::length(&file).ok());
            (self.intensity, self.length) =
                (intensity, music.unwrap_or_default().max(scene.song.chart.end()));
            self.rain.add_to(scene);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let played = (scene.conductor.time() / self.length.max(Millis(1.0))).clamp(0.0, 1.0) as f32;
        let (first, last) = self.intensity;
        self.rain.fall(first + (last - first) * played, 1.0);
    }
}

//! The light show: the city goes dark but for its windows, and the street glows and sparkles.

use funkin_character::Sprite;
use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::{Event, Role};
use funkin_core::time::Millis;
use glam::Vec3;

use super::{WINDOWS, next_color};
use crate::shipped::shared::{SceneProps, TICK_SECONDS, backdrop, rounded_value};
use crate::{Node, Place, Prop, Scene, SpriteId};

const EVENT: &str = "Philly Glow";
const STREET: &str = "street";
const GAME_ZOOM: f32 = 0.5;
const HUD_ZOOM: f32 = 0.1;
const SWITCH_FLASH: Millis = Millis(150.0);
const COLOR_FLASH: Millis = Millis(500.0);
/// Where the gradient stands at its full height.
const GRADIENT: Rect = Rect { min: vec2(-400.0, 225.0), max: vec2(1600.0, 625.0) };
/// Pixels a second.
const GRADIENT_SINKING: f32 = 1000.0;
const SPARK_ROWS: [f32; 3] = [425.0, 465.0, 505.0];

/// How strong the show is.
struct Strength {
    switch_flash: Color,
    /// The opacity of the flash at a change of colour, out of 255.
    color_flash: u8,
    /// Multiplies the saturation of the characters' tint.
    saturation: f32,
    gradient: f32,
    /// Multiplies the sparks' opacity, and how fast they lose it.
    sparks: f32,
}

impl Strength {
    const FULL: Self =
        Self { switch_flash: Color::WHITE, color_flash: 64, saturation: 0.75, gradient: 1.0, sparks: 1.0 };
    const GENTLE: Self = Self {
        switch_flash: Color::argb(0x80FF_FFFF),
        color_flash: 0,
        saturation: 0.5,
        gradient: 0.7,
        sparks: 0.5,
    };

    fn of(scene: &Scene) -> Self {
        if scene.options.flashing { Self::FULL } else { Self::GENTLE }
    }
}

#[derive(Debug)]
struct Spark {
    id: SpriteId,
    scale: f32,
    /// Seconds until it starts to fade.
    life: f32,
    /// The opacity that it then loses each second.
    decay: f32,
}

#[derive(Debug, Default)]
pub(super) struct Glow {
    dark: SpriteId,
    gradient: SpriteId,
    windows: SpriteId,
    spark: Option<Sprite>,
    sparks: Vec<Spark>,
    gradient_height: f32,
    /// Absent while the show is off.
    color: Option<Color>,
}

impl Glow {
    fn switch(&mut self, scene: &mut Scene, on: bool) {
        let flash = Strength::of(scene).switch_flash;
        scene.cameras.game.flash(flash, SWITCH_FLASH);
        scene.add_zoom(GAME_ZOOM, HUD_ZOOM);
        scene.show(&[self.dark, self.gradient, self.windows], on);
        for spark in self.sparks.drain(..) {
            _ = scene.sprites.remove(spark.id);
        }
    }

    fn turn_off(&mut self, scene: &mut Scene) {
        if self.color.take().is_some() {
            self.switch(scene, false);
            tint_street(scene, Color::WHITE, Color::WHITE);
        }
    }

    fn change_color(&mut self, scene: &mut Scene) {
        let Some(color) = next_color(self.color, &mut scene.random) else { return };
        let strength = Strength::of(scene);
        match self.color.replace(color) {
            None => self.switch(scene, true),
            Some(_) => scene.cameras.game.flash(Color { a: strength.color_flash, ..color }, COLOR_FLASH),
        }
        for id in self.sparks.iter().map(|spark| spark.id).chain([self.gradient, self.windows]) {
            scene.edit(id, |sprite| sprite.tint = color);
        }
        let grey = Color::from_channels(Vec3::splat(color.channels().max_element()));
        tint_street(scene, color.lerp(Color::BLACK, 0.5), grey.lerp(color, strength.saturation));
    }

    fn throw_sparks(&mut self, scene: &mut Scene) {
        let (Some(template), Some(color)) = (&self.spark, self.color) else { return };
        let strength = Strength::of(scene).sparks;
        let columns = scene.random.whole(8..=12);
        let gap = GRADIENT.size().x / columns as f32;
        for (y, column) in SPARK_ROWS.into_iter().flat_map(|y| (0..columns).map(move |column| (y, column))) {
            let mut between = |range| scene.random.between(range);
            let mut spark = template.clone();
            let x = GRADIENT.min.x + gap * (column as f32 + between(-0.2..=0.2));
            spark.position = vec2(x, y + between(0.0..=125.0));
            spark.scroll = vec2(between(0.3..=0.75), between(0.65..=0.75));
            spark.velocity = vec2(between(-40.0..=40.0), between(-250.0..=-175.0));
            spark.acceleration = vec2(between(-10.0..=10.0), 25.0);
            let (scale, life, decay) =
                (between(0.75..=1.0), between(0.6..=0.9), between(0.8..=1.0) * strength);
            (spark.scale, spark.alpha, spark.tint) = (Vec2::splat(scale), strength, color);
            let id = scene.sprites.add(Node::new("phillyGlowParticle", spark), Place::Above(self.gradient));
            self.sparks.push(Spark { id, scale, life, decay });
        }
    }
}

fn tint_street(scene: &mut Scene, street: Color, characters: Color) {
    scene.edit(scene.prop(STREET), |sprite| sprite.tint = street);
    for role in Role::ALL {
        scene.edit(scene.sprites.of_role(role), |sprite| sprite.tint = characters);
    }
}

impl Spark {
    /// Tells whether it still shines.
    fn update(&mut self, scene: &mut Scene) -> bool {
        let Some(sprite) = scene.sprites.sprite_mut(self.id) else { return false };
        self.life -= TICK_SECONDS;
        if self.life < 0.0 {
            sprite.alpha -= self.decay * TICK_SECONDS;
            sprite.scale = Vec2::splat(self.scale * sprite.alpha);
        }
        sprite.alpha > 0.0 || scene.sprites.remove(self.id).is_none()
    }
}

impl Plugin<Scene> for Glow {
    fn create(&mut self, scene: &mut Scene) {
        if !scene.has_event(EVENT) {
            return;
        }
        let place = scene.behind(STREET);
        self.dark = backdrop("blammedLightsBlack", Color::BLACK).hidden().add(scene, place);
        let gradient = Prop::image("phillyGlowGradient", "philly/gradient").scroll(vec2(0.0, 0.75));
        self.gradient = gradient.alpha(0.0).hidden().add(scene, place);
        if let Some(mut windows) = scene.sprites.sprite(scene.prop(WINDOWS)).cloned() {
            (windows.alpha, windows.visible) = (1.0, false);
            self.windows = scene.sprites.add(Node::new("phillyWindowEvent", windows), place);
        }
        if !scene.options.low_quality {
            self.spark = Prop::image("", "philly/particle").load(scene);
        }
    }

    fn handles_event(&self, name: &str) -> bool {
        name == EVENT
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        if event.name != EVENT {
            return;
        }
        match rounded_value(event) {
            ..=0 => self.turn_off(scene),
            1 => self.change_color(scene),
            2 => {
                self.gradient_height = GRADIENT.size().y;
                self.throw_sparks(scene);
            }
            _ => {}
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        self.sparks.retain_mut(|spark| spark.update(scene));
        let alpha = if self.gradient_height > 0.0 { Strength::of(scene).gradient } else { 0.0 };
        scene.edit(self.gradient, |gradient| {
            gradient.resize(vec2(GRADIENT.size().x, self.gradient_height) / gradient.frame().size());
            gradient.align(Vec2::ONE, GRADIENT.max);
            gradient.alpha = alpha;
        });
        self.gradient_height = (self.gradient_height - GRADIENT_SINKING * TICK_SECONDS).max(0.0);
    }
}

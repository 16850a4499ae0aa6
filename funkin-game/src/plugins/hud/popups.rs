//! The grade and the combo that jump up at a hit.

use funkin_character::Sprite;
use funkin_core::Plugin;
use funkin_core::ease::Ease;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{AssetRef, Grade};
use funkin_core::play::Hit;
use funkin_core::time::Millis;
use funkin_stage::{Place, Scene, SpriteId};

use super::art::{Art, Chain};
use super::{anchored, lanes, names, node};
use crate::plugins::fleeting::{Fleeting, Life};

const FADE: Millis = Millis(200.0);
const LEAST_DIGITS: u32 = 3;
/// A fast stream of notes shows no more grades and digits than these at once.
const MOST_POPUPS: usize = 40;

/// How something is thrown: its speed and gravity, each with the most that chance adds, and the
/// beats before it fades.
struct Toss {
    velocity: (Vec2, Vec2),
    gravity: (f32, f32),
    beats: f64,
}

const GRADE: Toss =
    Toss { velocity: (vec2(0.0, -140.0), vec2(-10.0, -35.0)), gravity: (550.0, 0.0), beats: 1.0 };
const DIGIT: Toss =
    Toss { velocity: (vec2(-5.0, -130.0), vec2(10.0, -20.0)), gravity: (250.0, 50.0), beats: 1.5 };

#[derive(Default)]
pub(super) struct Popups {
    grades: [Option<Art>; 4],
    digits: [Option<Art>; 10],
    anchor: SpriteId,
    /// The images that a plugin has asked for, as they were last loaded.
    images: [Option<AssetRef>; 4],
    /// Of the hits of one tick, only the last is shown.
    pending: Option<Grade>,
    shown: Fleeting,
}

impl Plugin<Scene> for Popups {
    fn create_post(&mut self, scene: &mut Scene) {
        let chain = Chain::of_song(scene);
        self.grades = std::array::from_fn(|grade| chain.picture(|style| &style.grades[grade]));
        self.digits = std::array::from_fn(|digit| chain.picture(|style| &style.digits[digit]));
        self.grades.iter().chain(&self.digits).flatten().for_each(|art| scene.preload(&art.sprite));
        let first_receptor = lanes::all().next().and_then(|lane| scene.sprites.named(&names::receptor(lane)));
        let place = first_receptor.map_or(Place::Front, Place::Behind);
        self.anchor = scene.sprites.add(node(names::POPUPS, Sprite::default()), place);
    }

    fn note_hit(&mut self, _: &mut Scene, hit: &Hit) {
        self.pending = hit.judgement.map(|judgement| judgement.grade).or(self.pending);
    }

    fn update(&mut self, scene: &mut Scene) {
        self.shown.update(scene);
        if self.images != scene.hud.grades {
            self.images = scene.hud.grades.clone();
            let chain = Chain::of_song(scene);
            for (grade, image) in self.images.iter().enumerate() {
                let own =
                    image.as_ref().and_then(|image| chain.repainted(|style| &style.grades[grade], image));
                own.iter().for_each(|art| scene.preload(&art.sprite));
                self.grades[grade] = own.or_else(|| chain.picture(|style| &style.grades[grade]));
            }
        }
        let Some(grade) = self.pending.take() else { return };
        let (layout, combo) = (scene.song.hud, scene.score.combo);
        let art = self.grades[grade as usize].as_ref().filter(|_| !scene.hud.hide_grades);
        toss((&mut self.shown, self.anchor), scene, art, layout.grade, &GRADE);
        let count = if combo < layout.least_combo || scene.hud.hide_combo {
            0
        } else {
            (combo.max(1).ilog10() + 1).max(LEAST_DIGITS)
        };
        for place in 0..count {
            let digit = self.digits[(combo / 10_u32.pow(place) % 10) as usize].as_ref();
            toss(
                (&mut self.shown, self.anchor),
                scene,
                digit,
                layout.last_digit - Vec2::X * layout.digit_spacing * place as f32,
                &DIGIT,
            );
        }
        self.shown.keep_newest(scene, MOST_POPUPS);
    }
}

fn toss(
    (shown, anchor): (&mut Fleeting, SpriteId),
    scene: &mut Scene,
    art: Option<&Art>,
    place: Vec2,
    toss: &Toss,
) {
    let Some(mut sprite) = art.map(|art| art.at(place)) else { return };
    let mut chance = || scene.random.between(0.0..=1.0);
    sprite.velocity = toss.velocity.0 + toss.velocity.1 * vec2(chance(), chance());
    sprite.acceleration.y = toss.gravity.0 + toss.gravity.1 * chance();
    let life = Life::Fade {
        delay: scene.conductor.tempo().beat_length() * toss.beats,
        over: FADE,
        ease: Ease::Linear,
    };
    if let Some(node) = anchored(scene, anchor, sprite) {
        shown.add(scene, node, Place::Behind(anchor), life);
    }
}

//! The grade and the combo that jump up at a hit.

use funkin_character::Sprite;
use funkin_core::Plugin;
use funkin_core::ease::Ease;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{AssetRef, Grade, NoteStyle, Picture, Spot, Toss};
use funkin_core::play::{Hit, Miss};
use funkin_core::time::Millis;
use funkin_stage::{Scene, hud};

use super::art::{Art, Chain};
use super::groups;
use crate::plugins::fleeting::{Fleeting, Life};

const FADE: Millis = Millis(200.0);
/// The steps in which pixel art fades, where it does.
const FADE_STEPS: u8 = 2;
const LEAST_DIGITS: usize = 3;
/// A fast stream of notes shows no more grades and digits than these at once.
const MOST_POPUPS: usize = 40;
/// So many hits of one tick pop up, which covers any chord.
const MOST_IN_A_TICK: u32 = 4;

#[derive(Default)]
pub(super) struct Popups {
    grades: [Option<Art>; 4],
    digits: [Option<Art>; 10],
    /// The images that a plugin has asked for, as they were last loaded.
    grade_images: [Option<AssetRef>; 4],
    digit_images: [Option<AssetRef>; 10],
    /// The same for their style.
    style: Option<String>,
    in_this_tick: u32,
    shown: Fleeting,
}

impl Plugin<Scene> for Popups {
    fn create_post(&mut self, scene: &mut Scene) {
        self.grades = load(scene, &self.grade_images, |style| &style.grades);
        self.digits = load(scene, &self.digit_images, |style| &style.digits);
        let origin = scene
            .song
            .hud
            .popups
            .on_stage
            .map_or(Vec2::ZERO, |usual| scene.stage.def.ratings.unwrap_or(usual));
        if let Some(group) = scene.sprites.named(hud::POPUPS).and_then(|id| scene.sprites.sprite_mut(id)) {
            group.position = origin;
        }
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let Some(judgement) = hit.judgement.filter(|_| hit.popup && self.in_this_tick < MOST_IN_A_TICK)
        else {
            return;
        };
        self.in_this_tick += 1;
        self.show_grade(scene, judgement.grade);
        self.show_break(scene, hit.lost_combo);
        if scene.score.combo >= scene.song.hud.popups.least_combo {
            self.show_combo(scene, scene.score.combo);
        }
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        self.show_break(scene, miss.lost_combo);
    }

    fn update(&mut self, scene: &mut Scene) {
        self.in_this_tick = 0;
        self.shown.update(scene);
        self.follow_images(scene);
    }
}

impl Popups {
    fn follow_images(&mut self, scene: &mut Scene) {
        let is_restyled = self.style != scene.hud.popup_style;
        if is_restyled {
            self.style.clone_from(&scene.hud.popup_style);
        }
        if is_restyled || self.grade_images != scene.hud.grades {
            self.grade_images = scene.hud.grades.clone();
            self.grades = load(scene, &self.grade_images, |style| &style.grades);
        }
        if is_restyled || self.digit_images != scene.hud.digits {
            self.digit_images = scene.hud.digits.clone();
            self.digits = load(scene, &self.digit_images, |style| &style.digits);
        }
    }

    fn show_grade(&mut self, scene: &mut Scene, grade: Grade) {
        self.follow_images(scene);
        if let Some(art) = self.grades[grade as usize].as_ref().filter(|_| !scene.hud.hide_grades) {
            toss(
                &mut self.shown,
                scene,
                art.on_spot(scene.song.hud.popups.grade),
                scene.hud.grade_look,
                Toss::GRADE,
            );
        }
    }

    fn show_break(&mut self, scene: &mut Scene, lost_combo: u32) {
        let layout = scene.song.hud.popups;
        if layout.shows_breaks && lost_combo >= layout.least_combo {
            self.show_combo(scene, 0);
        }
    }

    fn show_combo(&mut self, scene: &mut Scene, combo: u32) {
        if scene.hud.hide_combo {
            return;
        }
        let layout = scene.song.hud.popups;
        let mut digits = format!("{combo:0LEAST_DIGITS$}").into_bytes();
        if layout.digit_step < 0.0 {
            digits.reverse();
        }
        for (place, digit) in digits.into_iter().enumerate() {
            let spot =
                Spot { at: layout.digit.at + Vec2::X * layout.digit_step * place as f32, ..layout.digit };
            if let Some(art) = &self.digits[usize::from(digit - b'0')] {
                toss(&mut self.shown, scene, art.on_spot(spot), scene.hud.digit_look, layout.digit_toss);
            }
        }
    }
}

/// Some pictures of the song's style, each with the image that a plugin has asked for.
fn load<const N: usize>(
    scene: &mut Scene,
    images: &[Option<AssetRef>; N],
    pictures: fn(&NoteStyle) -> &[Option<Picture>; N],
) -> [Option<Art>; N] {
    let mut request = scene.song.style.clone();
    request.skin = scene.hud.popup_style.as_deref().map(Into::into).or(request.skin);
    let chain = Chain::in_scene(&request, scene);
    std::array::from_fn(|index| {
        let own =
            images[index].as_ref().and_then(|image| chain.repainted(|style| &pictures(style)[index], image));
        own.or_else(|| chain.picture(|style| &pictures(style)[index]))
            .inspect(|art| scene.preload(&art.sprite))
    })
}

fn toss(shown: &mut Fleeting, scene: &mut Scene, mut sprite: Sprite, look: Option<(f32, bool)>, toss: Toss) {
    if let Some((scale, smooth)) = look {
        sprite.resize(Vec2::splat(scale));
        sprite.smooth = smooth;
    }
    sprite.position += scene.options.rating_offset;
    let mut chance = || scene.random.between(0.0..=1.0);
    let ([slowest, fastest], [least, most]) = (toss.velocity, toss.gravity);
    sprite.velocity = slowest + (fastest - slowest) * vec2(chance(), chance());
    sprite.acceleration.y = least + (most - least) * chance();
    let life = Life::Fade {
        delay: scene.conductor.tempo().beat_length() * toss.stays.0,
        over: FADE,
        ease: Ease::Linear,
        steps: (scene.song.hud.popups.stepped_pixels && !sprite.smooth).then_some(FADE_STEPS),
    };
    if let Some((node, place)) = groups::member(scene, hud::POPUPS, sprite) {
        shown.keep_newest(scene, MOST_POPUPS - 1);
        shown.add(scene, node, place, life);
    }
}

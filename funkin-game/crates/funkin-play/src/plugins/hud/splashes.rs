//! Splashes, and the covers that burn on a receptor during a hold.

use funkin_character::Play;
use funkin_core::draw::Shader;
use funkin_core::model::{AnimationDef, Lane, Note};
use funkin_stage::{Place, Scene, SpriteId, hud};
use hashbrown::HashMap;

use super::groups;
use super::lanes::Lanes;
use crate::plugins::fleeting::{Fleeting, Life};

/// A chart of thousands of notes a second shows no more than these at once.
const MOST_SPLASHES: usize = 16;

#[derive(Default)]
pub(super) struct Splashes {
    fading: Fleeting,
    covers: HashMap<Lane, SpriteId>,
}

impl Splashes {
    pub(super) fn splash(&mut self, scene: &mut Scene, lanes: &Lanes, note: &Note) -> Option<()> {
        let (lane, receptor) = (note.lane, lanes.receptors.get(&note.lane)?);
        let splash = lanes.skins.of_note(note)?.splash.as_ref().filter(|_| lanes.is_shown(scene, lane))?;
        let art = splash.art.scaled(receptor.home.scale);
        let mut sprite = art.sprite.clone();
        sprite.play(scene.random.pick(&splash.variants)?, Play::RESTART);
        sprite.fit_box();
        art.place(&mut sprite, lanes.middle(scene, lane)?);
        let tuning = &scene.notes.kind(note).tuning;
        let palette =
            std::array::from_fn(|channel| tuning.splash_palette[channel].or(tuning.palette[channel]));
        sprite.recolor = art.with_palette(palette).unwrap_or(sprite.recolor);
        sprite.alpha = tuning.splash_alpha.unwrap_or(sprite.alpha);
        if let Some(program) = scene.hud.color_swap.clone().filter(|_| tuning.splash_color_shift != [0.0; 3])
        {
            let shader = sprite.shader.insert(Shader::new(program));
            for (name, by) in ["hue", "saturation", "brightness"].into_iter().zip(tuning.splash_color_shift) {
                shader.set(name, &[by]);
            }
        }
        sprite.animation_speed +=
            scene.random.between(-1.0..=1.0) * splash.fps_spread / AnimationDef::USUAL_FPS;
        sprite.alpha *= scene.sprites.sprite(receptor.id)?.alpha;
        self.fading.keep_newest(scene, MOST_SPLASHES - 1);
        let (node, place) = groups::member(scene, hud::SPLASHES, sprite)?;
        self.fading.add(scene, node, place, Life::Animation);
        Some(())
    }

    /// Lights or keeps the cover of a lane whose hold is being held.
    pub(super) fn cover(&mut self, scene: &mut Scene, lanes: &Lanes, lane: Lane) -> Option<()> {
        let receptor = lanes.receptors.get(&lane).filter(|_| lanes.is_shown(scene, lane))?;
        let art = lanes.skins.lane(lane, scene.conductor.time())?.cover.as_ref()?;
        if !self.covers.contains_key(&lane) {
            let mut sprite = art.scaled(receptor.home.scale).sprite.clone();
            sprite.play("start", Play::RESTART);
            let (node, place) = groups::member(scene, hud::SPLASHES, sprite)?;
            self.covers.insert(lane, scene.sprites.add(node, place));
        }
        let position = lanes.middle(scene, lane)? + art.corner(art.sprite.size) * receptor.home.scale;
        let alpha = art.sprite.alpha * scene.sprites.sprite(receptor.id)?.alpha;
        let cover = scene.sprites.sprite_mut(*self.covers.get(&lane)?)?;
        (cover.position, cover.alpha) = (position, alpha);
        if cover.is_finished() {
            cover.play("hold", Play::RESTART);
        }
        Some(())
    }

    /// Puts out the cover of a lane, with a burst if the player has held its hold to the end.
    pub(super) fn uncover(&mut self, scene: &mut Scene, lane: Lane) -> Option<()> {
        let id = self.covers.remove(&lane)?;
        let group = scene.sprites.parent(id);
        let mut cover = scene.sprites.remove(id)?;
        let place = Place::In(group?, usize::MAX);
        let was_dropped = scene.notes.live().any(|live| live.note.lane == lane && live.is_dropped());
        if scene.notes.is_played(lane) && !was_dropped && cover.sprite_mut().play("end", Play::RESTART) {
            self.fading.add(scene, cover, place, Life::Animation);
        }
        Some(())
    }

    pub(super) fn update(&mut self, scene: &mut Scene) {
        self.fading.update(scene);
    }
}

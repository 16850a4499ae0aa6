//! Splashes, and the covers that burn on a receptor during a hold.

use funkin_character::{Play, Sprite};
use funkin_core::model::{AnimationDef, Lane, Note, PerSide, Side};
use funkin_stage::{Place, Scene, SpriteId};

use super::lanes::Lanes;
use super::{anchored, names, node};
use crate::plugins::fleeting::{Fleeting, Life};

/// A chart of thousands of notes a second shows no more than these at once.
const MOST_SPARKS: usize = 16;

#[derive(Default)]
pub(super) struct Sparks {
    notes: SpriteId,
    anchor: SpriteId,
    fading: Fleeting,
    covers: PerSide<[Option<SpriteId>; 4]>,
}

impl Sparks {
    pub(super) fn above(notes: SpriteId, scene: &mut Scene) -> Self {
        let anchor = scene.sprites.add(node(names::SPLASHES, Sprite::default()), Place::Above(notes));
        Self { notes, anchor, ..Self::default() }
    }

    pub(super) fn splash(&mut self, scene: &mut Scene, lanes: &Lanes, note: &Note) -> Option<()> {
        let lane = note.lane;
        let splash = lanes
            .wardrobe
            .of_note(note)?
            .splash
            .as_ref()
            .filter(|_| !scene.notes.kind(note).tuning.no_splash)?;
        let mut sprite = splash.art.sprite.clone();
        sprite.play(scene.random.pick(&splash.variants)?, Play::RESTART);
        sprite.fit_box();
        splash.art.place(&mut sprite, lanes.middle(scene, lane)?);
        sprite.animation_speed +=
            scene.random.between(-1.0..=1.0) * splash.fps_spread / AnimationDef::USUAL_FPS;
        sprite.alpha *= scene.sprites.sprite(lanes.receptor(lane))?.alpha;
        self.fading.keep_newest(scene, MOST_SPARKS - 1);
        self.fading.add(
            scene,
            anchored(scene, self.anchor, sprite)?,
            Place::Above(self.anchor),
            Life::Animation,
        );
        Some(())
    }

    /// Lights, keeps or puts out the cover of a lane.
    pub(super) fn cover(
        &mut self,
        scene: &mut Scene,
        lanes: &Lanes,
        lane: Lane,
        is_holding: bool,
    ) -> Option<()> {
        let slot = &mut self.covers[lane.side][lane.direction as usize];
        if !is_holding {
            let mut cover = scene.sprites.remove(slot.take()?)?;
            let was_dropped = scene.notes.live().any(|live| live.note.lane == lane && live.is_dropped());
            if lane.side == Side::Player && !was_dropped && cover.sprite_mut().play("end", Play::RESTART) {
                self.fading.add(scene, cover, Place::Above(self.notes), Life::Animation);
            }
            return Some(());
        }
        let art = lanes.wardrobe.lane(lane, scene.conductor.time())?.cover.as_ref()?;
        let middle = lanes.middle(scene, lane)?;
        let alpha = art.sprite.alpha * scene.sprites.sprite(lanes.receptor(lane))?.alpha;
        let id = *slot.get_or_insert_with(|| {
            let mut sprite = art.sprite.clone();
            sprite.play("start", Play::RESTART);
            scene.sprites.add(node("", sprite), Place::Above(self.notes))
        });
        let cover = scene.sprites.sprite_mut(id)?;
        art.place(cover, middle);
        cover.alpha = alpha;
        if cover.is_finished() {
            cover.play("hold", Play::RESTART);
        }
        Some(())
    }

    pub(super) fn update(&mut self, scene: &mut Scene) {
        self.fading.update(scene);
    }
}

//! The receptors' sprites and the skins, which all that is drawn in a lane goes by.

use funkin_core::geometry::Vec2;
use funkin_core::model::Lane;
use funkin_stage::{Scene, SpriteId};
use hashbrown::HashMap;

use super::layout::Home;
use super::skins::Skins;

#[derive(Clone, Copy)]
pub(super) struct Receptor {
    pub(super) id: SpriteId,
    pub(super) home: Home,
}

#[derive(Default)]
pub(super) struct Lanes {
    pub(super) skins: Skins,
    /// Of every row that a strumline has had or will have. Those not in force are offstage.
    pub(super) receptors: HashMap<Lane, Receptor>,
    /// The group of each strumline.
    pub(super) groups: Vec<SpriteId>,
    /// The receptors fade in at the countdown.
    pub(super) fade_in: bool,
}

impl Lanes {
    /// The middle of a lane's receptor, wherever a plugin has moved it.
    pub(super) fn middle(&self, scene: &Scene, lane: Lane) -> Option<Vec2> {
        let (art, receptor) =
            (self.skins.receptor(lane, scene.conductor.time())?, self.receptors.get(&lane)?);
        let sprite = scene.sprites.sprite(receptor.id)?;
        let mut middle = sprite.position - art.corner(art.sprite.size) * receptor.home.scale;
        if scene.hud.own_receptors.contains(&lane) {
            middle.x += (sprite.size.x - art.sprite.size.x * receptor.home.scale) / 2.0;
        }
        Some(middle)
    }

    /// Whether the strumline of a lane is to be seen.
    pub(super) fn is_shown(&self, scene: &Scene, lane: Lane) -> bool {
        let group = self.groups.get(usize::from(lane.line)).and_then(|&id| scene.sprites.sprite(id));
        group.is_some_and(|group| group.visible)
    }
}

//! Where the eight lanes are.

use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{Direction, Lane, PerSide, Side};
use funkin_stage::{Scene, SpriteId};

use super::skin::Wardrobe;

const SPACING: f32 = 112.0;
/// In middlescroll: the middle of the player's first receptor, those of the opponent's, and their opacity.
const MIDDLE_FIRST: f32 = 468.0;
const ASIDE: [f32; 4] = [138.0, 250.0, 1027.0, 1139.0];
const ASIDE_ALPHA: f32 = 0.35;

pub(super) fn all() -> impl Iterator<Item = Lane> {
    let of = |side| Direction::ALL.map(|direction| Lane { side, direction });
    [Side::Opponent, Side::Player].into_iter().flat_map(of)
}

/// The middle of a lane's receptor when the song starts, and its opacity.
pub(super) fn home(scene: &Scene, lane: Lane) -> (Vec2, f32) {
    let (first, number) = (scene.song.hud.first_lane[lane.side], lane.direction as usize);
    let (x, alpha) = match (scene.options.middlescroll, lane.side) {
        (false, _) => (first.x + SPACING * number as f32, 1.0),
        (true, Side::Player) => (MIDDLE_FIRST + SPACING * number as f32, 1.0),
        (true, Side::Opponent) => (ASIDE[number], ASIDE_ALPHA),
    };
    (vec2(x, if scene.options.downscroll { scene.song.hud.downscroll_y } else { first.y }), alpha)
}

/// The receptors' sprites and the skins, which all that is drawn in a lane goes by.
#[derive(Clone, Default)]
pub(super) struct Lanes {
    pub(super) wardrobe: Wardrobe,
    pub(super) receptors: PerSide<[SpriteId; 4]>,
}

impl Lanes {
    pub(super) fn receptor(&self, lane: Lane) -> SpriteId {
        self.receptors[lane.side][lane.direction as usize]
    }

    /// The middle of a lane's receptor, wherever a plugin has moved it.
    pub(super) fn middle(&self, scene: &Scene, lane: Lane) -> Option<Vec2> {
        let art = self.wardrobe.receptor(lane, scene.conductor.time())?;
        Some(scene.sprites.sprite(self.receptor(lane))?.position - art.corner(art.sprite.size))
    }
}

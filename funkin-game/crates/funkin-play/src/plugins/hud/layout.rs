//! Where each lane is when the song starts, and how large.

use funkin_core::geometry::{SCREEN, Vec2, vec2};
use funkin_core::model::{Controller, Key, Lane, Strumline};
use funkin_stage::Scene;
use funkin_stage::hud::LANE_WIDTH;

/// For rows of four to nine keys: the scale of the art, and the distance between two lanes.
const ROWS: [(f32, f32); 6] =
    [(0.7, LANE_WIDTH), (0.65, 101.5), (0.6, 84.0), (0.55, 77.0), (0.5, 70.0), (0.46, 63.0)];
/// In middlescroll: the middle of the player's row, the outer edges of the halves of any other, and their opacity.
const MIDDLE: f32 = 636.0;
const ASIDE: [f32; 2] = [82.0, 1195.0];
const ASIDE_ALPHA: f32 = 0.35;

/// A lane as it is until a plugin moves its receptor.
#[derive(Clone, Copy)]
pub(super) struct Home {
    /// The middle of its receptor.
    pub(super) middle: Vec2,
    pub(super) alpha: f32,
    /// Multiplies the size of all its art.
    pub(super) scale: f32,
}

pub(super) fn home(scene: &Scene, strumline: &Strumline, lane: Lane) -> Home {
    let (layout, placement) = (scene.song.hud.strumlines, strumline.placement);
    let further =
        if strumline.repeats_arrows { 0 } else { lane.key.count().saturating_sub(Key::USUAL_COUNT) };
    let (art_scale, pitch) = ROWS[usize::from(further)];
    let scale = art_scale / ROWS[0].0 * placement.scale;
    let pitch = pitch * placement.scale * placement.spacing;
    let (index, last) = (lane.key.index() as f32, f32::from(lane.key.count() - 1));
    let (half, from_center) = (LANE_WIDTH * scale / 2.0, pitch * (index - last / 2.0));

    let first = layout.first_lane[strumline.side];
    let rising_y = placement.top.map_or(first.y, |top| top + LANE_WIDTH / 2.0);
    let screen = scene.cameras.screen();
    let y = if scene.lays_out_downscroll() {
        layout.downscroll_y + (screen.y - SCREEN.y) - (rising_y - first.y)
    } else {
        rising_y
    };

    let (x, alpha) = if !is_middlescroll(scene) {
        let center = placement
            .center
            .map_or((first.x + 1.5 * LANE_WIDTH) * (screen.x / SCREEN.x), |share| share * screen.x);
        (placement.left.map_or(center + from_center, |left| left + half + pitch * index), 1.0)
    } else if strumline.controller == Controller::Player {
        (MIDDLE + from_center, 1.0)
    } else {
        // The halves of a long row move further out, to keep clear of one as long in the middle.
        let clear = pitch * (last / 2.0 + (last / 2.0).floor()) + 3.0 * half;
        let x = if from_center <= 0.0 {
            ASIDE[0].min(MIDDLE - clear) + half + pitch * index
        } else {
            ASIDE[1].max(MIDDLE + clear) - half - pitch * (last - index)
        };
        (x, ASIDE_ALPHA)
    };
    let x = if is_middlescroll(scene) { x + (screen.x - SCREEN.x) / 2.0 } else { x };
    Home { middle: vec2(x, y), alpha, scale }
}

/// The middle has room for one row, so a player who has several keeps them where they are.
fn is_middlescroll(scene: &Scene) -> bool {
    let played =
        scene.notes.strumlines.iter().filter(|line| line.controller == Controller::Player && line.visible);
    scene.options.middlescroll && played.count() == 1
}

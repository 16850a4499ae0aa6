//! The line under the health bar, and the mark of a run that plays itself.

use funkin_assets::TextStyle;
use funkin_character::Sprite;
use funkin_core::Plugin;
use funkin_core::geometry::{SCREEN, SCREEN_CENTER, vec2};
use funkin_stage::{Place, Scene, SpriteId};

use super::{health, names, node};

const SIZE: f32 = 22.0;
/// From the top of the health bar to the line's.
const BELOW_THE_BAR: f32 = 40.0;
const BOTPLAY_SIZE: f32 = 26.0;
/// From the edge of the screen where the receptors are to the mark's middle.
const BOTPLAY_MARGIN: f32 = 190.0;
const BOTPLAY_ALPHA: f32 = 0.7;

#[derive(Default)]
pub(super) struct ScoreText {
    line: SpriteId,
    /// The points, and the numbers of notes judged and missed, that the line shows.
    shown: Option<(i64, u32, u32)>,
}

impl Plugin<Scene> for ScoreText {
    fn create_post(&mut self, scene: &mut Scene) {
        let mut line = Sprite::default();
        line.align(vec2(0.5, 0.0), vec2(SCREEN_CENTER.x, health::top(scene) + BELOW_THE_BAR));
        self.line = scene.sprites.add(node(names::SCORE, line), Place::Front);
        self.update(scene);

        let mut mark = Sprite::from(scene.assets.font().line("BOTPLAY", TextStyle::outlined(BOTPLAY_SIZE)));
        let y = if scene.options.downscroll { SCREEN.y - BOTPLAY_MARGIN } else { BOTPLAY_MARGIN };
        mark.align(vec2(0.5, 0.5), vec2(SCREEN_CENTER.x, y));
        (mark.alpha, mark.visible) = (BOTPLAY_ALPHA, scene.notes.botplay);
        scene.sprites.add(node(names::BOTPLAY, mark), Place::Front);
    }

    fn update(&mut self, scene: &mut Scene) {
        let score = &scene.score;
        let state = Some((score.whole_points(), score.judged(), score.misses));
        if std::mem::replace(&mut self.shown, state) == state {
            return;
        }
        let mut text = format!("Score {}   Misses {}", score.whole_points(), score.misses);
        if let Some((accuracy, rank)) = score.accuracy().zip(score.rank(&scene.notes.rules.ranking)) {
            // Cut, not rounded, so that 100% means what it says.
            text += &format!("   {:.2}%   {rank}", (accuracy * 10_000.0).floor() / 100.0);
        }
        let frame = scene.assets.font().line(&text, TextStyle::outlined(SIZE));
        if let Some(line) = scene.sprites.sprite_mut(self.line) {
            let top_middle = line.position + vec2(line.size.x / 2.0, 0.0);
            line.show(frame);
            line.align(vec2(0.5, 0.0), top_middle);
        }
    }
}

//! The line under the health bar, and the mark of a run that plays itself.

use funkin_assets::{Alignment, Paragraph, TextStyle};
use funkin_character::Label;
use funkin_core::Plugin;
use funkin_core::geometry::{SCREEN, SCREEN_CENTER, vec2};
use funkin_core::play::{Hit, Miss};
use funkin_stage::{Node, Place, Scene, SpriteId};

use super::{health, names, node};

const SIZE: f32 = 19.0;
/// From the top of the health bar to the line's.
const BELOW_THE_BAR: f32 = 38.0;
const BOTPLAY_SIZE: f32 = 22.0;
const BOTPLAY_WIDTH: f32 = 480.0;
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
        let mut line = centered(scene, "", SIZE, SCREEN.x);
        line.sprite.align(vec2(0.5, 0.0), vec2(SCREEN_CENTER.x, health::top(scene) + BELOW_THE_BAR));
        self.line = scene.sprites.add(node(names::SCORE, line), Place::Front);
        self.update(scene);

        let mut mark = centered(scene, "BOTPLAY", BOTPLAY_SIZE, BOTPLAY_WIDTH);
        let y = if scene.options.downscroll { SCREEN.y - BOTPLAY_MARGIN } else { BOTPLAY_MARGIN };
        mark.sprite.align(vec2(0.5, 0.5), vec2(SCREEN_CENTER.x, y));
        (mark.sprite.alpha, mark.sprite.visible) = (BOTPLAY_ALPHA, scene.notes.botplay);
        scene.sprites.add(node(names::BOTPLAY, mark), Place::Front);
    }

    // A script that writes its own line at a hit or a miss must have the last word.
    fn note_hit(&mut self, scene: &mut Scene, _: &Hit) {
        self.update(scene);
    }

    fn note_miss(&mut self, scene: &mut Scene, _: &Miss) {
        self.update(scene);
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
        if let Some(line) = scene.sprites.get_mut(self.line).and_then(Node::label_mut) {
            line.edit(|paragraph| paragraph.text = text);
        }
    }
}

fn centered(scene: &Scene, text: &str, size: f32, width: f32) -> Label {
    let mut paragraph = Paragraph::new(text, TextStyle::outlined(size));
    (paragraph.size.x, paragraph.alignment) = (width, Alignment::Center);
    Label::new(scene.assets.font().clone(), paragraph)
}

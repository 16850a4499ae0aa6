//! What is written under the health bar, and the mark of a run that plays itself.

use funkin_assets::Alignment;
use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::ease::Ease;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::{ScoreFormat, Transition};
use funkin_core::play::{Hit, Miss, Score};
use funkin_core::time::Millis;
use funkin_stage::{Node, Property, Scene, SpriteId, hud};

use super::groups::{self, z};
use super::text::{self, Text};

/// Psych's line swells to this size at a hit.
const SWELL: f32 = 1.075;
const SETTLE: Transition = Transition::new(Millis(200.0), Ease::Linear);
#[derive(Default)]
pub(super) struct ScoreText {
    score: SpriteId,
    misses: SpriteId,
    accuracy: SpriteId,
    botplay: SpriteId,
    /// The points, and the numbers of notes judged and missed, that the texts show.
    shown: Option<(i64, u32, u32)>,
    /// The rank of a plugin's own that they show.
    rank: Option<(String, Color)>,
}

impl Plugin<Scene> for ScoreText {
    fn create_post(&mut self, scene: &mut Scene) {
        let frame = scene.sprites.named(hud::HEALTH_BAR).and_then(|id| scene.sprites.sprite(id));
        let bar = frame.map_or(Rect::new(vec2(339.5, 648.0), vec2(601.0, 19.0)), |frame| {
            Rect::new(frame.position, frame.size)
        });
        let (font, format, downscroll) =
            (text::font(scene), scene.song.hud.score, scene.lays_out_downscroll());
        let width = scene.cameras.screen().x;
        let mut add = |name, text: Text, content, z, visible| {
            let mut label = text.label(&font, content);
            label.sprite.visible = visible && !scene.options.hide_hud;
            groups::add(scene, hud::UI_GROUP, Node::new(name, label).at_z(z))
        };
        let small =
            Text { corner: Vec2::ZERO, width: 0.0, alignment: Alignment::Left, size: 16.0, outline: 1.0 };
        let wide = Text { width, alignment: Alignment::Center, size: 20.0, outline: 1.25, ..small };
        match format {
            ScoreFormat::Line => {
                self.score = add(
                    hud::SCORE,
                    Text { corner: vec2(0.0, bar.min.y + 40.0), ..wide },
                    "",
                    z::OVER_ICONS,
                    true,
                );
            }
            ScoreFormat::Points => {
                let corner = vec2(bar.max.x - 190.0, bar.min.y + 30.0);
                self.score = add(hud::SCORE, Text { corner, ..small }, "", z::SCORE, true);
            }
            ScoreFormat::Columns => {
                // Codename turns its whole HUD upside down when notes fall.
                let corner = bar.min + vec2(50.0, if downscroll { -31.0 } else { 30.0 });
                let column = |alignment| Text { corner, width: bar.size().x - 100.0, alignment, ..small };
                self.score = add(hud::SCORE, column(Alignment::Right), "", z::OVER_ICONS, true);
                self.misses = add(hud::MISSES, column(Alignment::Center), "", z::OVER_ICONS, true);
                self.accuracy = add(hud::ACCURACY, column(Alignment::Left), "", z::OVER_ICONS, true);
            }
        }
        let corner = vec2(width / 2.0 - 240.0, bar.min.y + if downscroll { 70.0 } else { -90.0 });
        let mark = Text { corner, width: width - 2.0 * corner.x, size: 32.0, ..wide };
        self.botplay = add(hud::BOTPLAY, mark, "BOTPLAY", z::OVER_ICONS, false);
        if let Some(mark) = scene.sprites.sprite_mut(self.botplay) {
            // V-Slice says it in the score's place.
            mark.visible = scene.hud.marks_botplay && format != ScoreFormat::Points;
        }
        self.write(scene);
    }

    // A script that writes its own line at a hit or a miss must have the last word.
    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        self.write(scene);
        let is_still = scene.hud.marks_botplay || scene.hud.still_score;
        if hit.judgement.is_some() && scene.song.hud.score == ScoreFormat::Line && !is_still {
            for scale in [Property::ScaleX(self.score), Property::ScaleY(self.score)] {
                scene.tween(scale, SWELL, Transition::INSTANT);
                scene.tween(scale, 1.0, SETTLE);
            }
        }
    }

    fn note_miss(&mut self, scene: &mut Scene, _: &Miss) {
        self.write(scene);
    }

    fn update(&mut self, scene: &mut Scene) {
        self.write(scene);
        let phase = scene.time().seconds() * std::f64::consts::PI;
        if let Some(mark) = scene.sprites.sprite_mut(self.botplay).filter(|mark| mark.visible) {
            mark.alpha = (1.0 - phase.sin() as f32).min(1.0);
        }
    }
}

impl ScoreText {
    /// Writes the texts anew if the score has changed.
    fn write(&mut self, scene: &mut Scene) {
        for (id, name) in [
            (&mut self.score, hud::SCORE),
            (&mut self.misses, hud::MISSES),
            (&mut self.accuracy, hud::ACCURACY),
        ] {
            if let Some(successor) = scene.sprites.named(name).filter(|named| named != id) {
                (*id, self.shown) = (successor, None);
            }
        }
        if self.rank != scene.hud.rank {
            (self.rank, self.shown) = (scene.hud.rank.clone(), None);
        }
        let score = &scene.score;
        let (points, misses) = (score.whole_points(), score.misses);
        let state = Some((points, score.judged(), misses));
        if std::mem::replace(&mut self.shown, state) == state {
            return;
        }
        let (percent, rank) = (percent(score), score.rank(&scene.notes.rules.ranking));
        let line = match scene.song.hud.score {
            ScoreFormat::Line => {
                let rated = rank.zip(percent);
                let rating = rated.map_or("?".to_owned(), |(rank, percent)| {
                    format!("{rank} ({percent}%) - {}", score.combo_class())
                });
                let misses =
                    if scene.options.sudden_death { String::new() } else { format!(" | Misses: {misses}") };
                format!("Score: {points}{misses} | Rating: {rating}")
            }
            ScoreFormat::Points if scene.hud.marks_botplay => "Bot Play Enabled".to_owned(),
            ScoreFormat::Points => format!("Score: {}", with_commas(points)),
            ScoreFormat::Columns => {
                let earned =
                    rank.and_then(|rank| Some((rank, hud::rank_color(rank)?))).unwrap_or(hud::UNRANKED);
                let (rank, color) = self.rank.as_ref().map_or(earned, |own| (&own.0, own.1));
                let percent = percent.map_or("-".to_owned(), |percent| percent.to_string());
                text::edit(scene, self.misses, |paragraph| paragraph.text = format!("Misses:{misses}"));
                text::edit(scene, self.accuracy, |paragraph| {
                    paragraph.text = format!("Accuracy:{percent}% - {rank}");
                    let end = paragraph.text.chars().count();
                    paragraph.colors = vec![(end - rank.chars().count()..end, color)];
                });
                format!("Score:{points}")
            }
        };
        text::edit(scene, self.score, |paragraph| paragraph.text = line);
    }
}

/// The accuracy to two decimal places. It is cut, not rounded, so that 100 means what it says.
fn percent(score: &Score) -> Option<f64> {
    /// A sum of fractions that should be whole may fall short by this much.
    const ROUNDING: f64 = 1e-6;
    Some((score.accuracy()? * 10_000.0 + ROUNDING).floor() / 100.0)
}

fn with_commas(number: i64) -> String {
    let mut text = number.unsigned_abs().to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    if number < 0 { format!("-{text}") } else { text }
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_set_apart() {
        let written = [0, 999, 1000, -123_456, 1_234_567].map(super::with_commas);
        assert_eq!(written, ["0", "999", "1,000", "-123,456", "1,234,567"]);
    }
}

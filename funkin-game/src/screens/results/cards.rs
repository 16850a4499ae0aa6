//! The score and the ratings of a result.

use funkin_assets::Frame;
use funkin_core::color::Color;
use funkin_core::dialect::BASE_DIALECT;
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::StyleRequest;
use funkin_stage::Scene;

use super::summary::Summary;
use crate::host::Host;
use crate::ui::{Canvas, Text, area, grouped, palette, percent};

const SCORE: Rect = area(316.0, 150.0, 380.0, 264.0);
const RATINGS: Rect = area(716.0, 150.0, 274.0, 264.0);

/// The pictures that popped up for each grade in a song, so that the results use the same words.
pub(super) struct RatingPictures([Option<(Frame, bool)>; 4]);

impl RatingPictures {
    pub(super) fn of(scene: &Scene, host: &Host) -> Self {
        let own = host.assets.seeing(scene.assets.view().clone());
        let chain =
            [(scene.dialect, &scene.song.style, &own), (BASE_DIALECT, &StyleRequest::default(), &own)];
        let mut pictures = [const { None }; 4];
        for (dialect, request, assets) in chain {
            for style in dialect.note_styles(request, assets.view(), assets.report()) {
                for (found, picture) in pictures.iter_mut().zip(&style.grades) {
                    if let (None, Some(picture)) = (&found, picture) {
                        *found =
                            assets.frames(&picture.sheet).ok().map(|frames| (frames.first(), picture.smooth));
                    }
                }
            }
        }
        Self(pictures)
    }
}

/// `tally` goes from 0 to 1 as the numbers count up.
pub(super) fn draw_score(canvas: &mut Canvas, summary: &Summary, tally: f64) {
    let (x, width) = (SCORE.center().x, SCORE.size().x - 40.0);
    canvas.card(SCORE, palette::DUSK);
    let at = vec2(x, 212.0);
    canvas.about(at, 1.0 + 0.04 * canvas.pulse() + 0.5 * (1.0 - tally as f32).powi(3), -3.0, |canvas| {
        canvas.heading(&summary.rank, Text::new(40.0).color(palette::GOLD).centered().within(width), at);
    });
    let score = grouped((summary.score as f64 * tally).round() as i64);
    canvas.heading(score, Text::new(42.0).color(Color::WHITE).centered().within(width), vec2(x, 296.0));
    let facts = [(-120.0, "Accuracy"), (5.0, "Best combo"), (125.0, "Clear")];
    let [accuracy, combo, class] = facts.map(|(shift, name)| {
        canvas.text(name, Text::new(16.0).color(palette::HAZE).centered(), vec2(x + shift, 362.0));
        vec2(x + shift, 388.0)
    });
    let value = Text::new(26.0).centered();
    match summary.accuracy {
        Some(share) => canvas.text(percent(share), value, accuracy),
        None => canvas.text("–", value, accuracy),
    };
    canvas.text(summary.max_combo, value, combo);
    canvas.text(summary.combo_class, value, class);
    if summary.is_best && tally >= 1.0 {
        let at = vec2(SCORE.max.x - 94.0, SCORE.min.y - 4.0);
        canvas.about(at, 1.0 + 0.08 * canvas.pulse(), 6.0, |canvas| {
            canvas.card(Rect::new(at, Vec2::ZERO).grown(vec2(92.0, 20.0)), palette::CORAL);
            canvas.heading("New best!", Text::new(19.0).color(Color::WHITE).centered(), at);
        });
    }
}

pub(super) fn draw_ratings(canvas: &mut Canvas, summary: &Summary, pictures: &RatingPictures, tally: f64) {
    canvas.card(RATINGS, palette::NIGHT);
    let judged = (summary.hits.iter().sum::<u32>() + summary.misses).max(1);
    let rows = summary.hits.into_iter().zip(palette::GRADES).chain([(summary.misses, palette::CORAL)]);
    for (row, (count, color)) in rows.enumerate() {
        let at = RATINGS.min + vec2(14.0, 36.0 + 48.0 * row as f32);
        match pictures.0.get(row) {
            Some(Some((frame, smooth))) => {
                let mut paint = Paint::default();
                paint.smooth = *smooth;
                canvas.picture(frame, area(at.x, at.y - 24.0, 112.0, 48.0), paint);
            }
            Some(None) => {}
            None => _ = canvas.heading("Miss", Text::new(19.0).color(color).centered(), at + Vec2::X * 56.0),
        }
        let count = (f64::from(count) * tally).round();
        canvas.bar(area(at.x + 122.0, at.y - 5.0, 58.0, 10.0), count as f32 / judged as f32, color);
        canvas.text(count, Text::new(23.0).right().within(64.0), vec2(RATINGS.max.x - 16.0, at.y));
    }
}

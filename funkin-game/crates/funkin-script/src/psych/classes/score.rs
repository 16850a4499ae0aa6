//! What scripts write into the score.

use super::song::{self};
use crate::psych::state::psych;
use crate::psych::{flow, scripts};
use crate::runtime::prelude::*;
use funkin_core::model::Grade;

/// `totalNotesHit`.
pub(crate) fn total_hit(cx: &Context) -> f64 {
    song::as_written(cx.scene.score.accuracy().unwrap_or(0.0) * f64::from(cx.scene.score.judged()))
}

/// Sets `health`, which Psych rounds.
pub(crate) fn set_health(cx: &mut Context, health: f64) -> Result<()> {
    cx.scene.score.health = song::as_written(health.clamp(-1e9, 2.0));
    Ok(())
}

/// Sets `songScore`.
pub(crate) fn set_score(cx: &mut Context, points: i32) -> Result<()> {
    cx.scene.score.points = points.into();
    Ok(())
}

/// Sets `songHits`, which has no part in the accuracy.
pub(crate) fn set_hits(cx: &mut Context, count: i64) -> Result<()> {
    psych(cx).extra_hits += count - flow::hits(cx);
    Ok(())
}

pub(super) fn set_grade_hits<const GRADE: usize>(cx: &mut Context, count: u32) -> Result<()> {
    cx.scene.score.set_hits(Grade::ALL[GRADE], count);
    Ok(())
}

/// Sets `ratingPercent`.
pub(crate) fn set_rating_percent(cx: &mut Context, share: f64) -> Result<()> {
    psych(cx).rating.percent = Some(share);
    scripts::renew(cx, &["rating"]);
    Ok(())
}

/// Sets `ratingName`.
pub(crate) fn set_rating_name(cx: &mut Context, name: Str) -> Result<()> {
    psych(cx).rating.name = Some(name);
    scripts::renew(cx, &["ratingName"]);
    Ok(())
}

/// Sets `ratingFC`.
pub(crate) fn set_combo_class(cx: &mut Context, name: Str) -> Result<()> {
    psych(cx).rating.combo_class = Some(name);
    scripts::renew(cx, &["ratingFC"]);
    Ok(())
}

pub(super) fn score_tween() -> Object {
    let cancel = Context::closure(|cx, _| {
        cx.scene.hud.still_score = true;
        Ok(Value::Null)
    });
    [("cancel", cancel)].into_iter().collect()
}

//! Score, health, combo and accuracy.

use super::Outcome;
use crate::model::{Effect, Grade, Ranking};

/// How the player is doing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The score, which holds earn in fractions.
    pub points: f64,
    /// From 0, which is death, to `max_health`.
    pub health: f64,
    /// [`Score::FULL_HEALTH`], unless a plugin has changed it.
    pub max_health: f64,
    /// Hits in a row.
    pub combo: u32,
    /// The longest combo so far.
    pub max_combo: u32,
    /// Notes missed.
    pub misses: u32,
    /// The misses that were played, which alone count against the accuracy: a script may change the others.
    judged_misses: u32,
    /// How often the combo was broken by something that is not counted among the misses.
    other_breaks: u32,
    hits: [u32; 4],
    accuracy_sum: f64,
}

impl Default for Score {
    fn default() -> Self {
        Self {
            points: 0.0,
            health: 1.0,
            max_health: Self::FULL_HEALTH,
            combo: 0,
            max_combo: 0,
            misses: 0,
            judged_misses: 0,
            other_breaks: 0,
            hits: [0; 4],
            accuracy_sum: 0.0,
        }
    }
}

impl Score {
    /// The most health that there usually is.
    pub const FULL_HEALTH: f64 = 2.0;

    /// Counts an outcome, and writes into it the combo that it ended.
    pub fn count(&mut self, outcome: &mut Outcome) {
        let effect = match outcome {
            Outcome::Hit(hit) => {
                if let Some(judgement) = hit.judgement {
                    self.hits[judgement.grade as usize] += 1;
                    self.accuracy_sum += judgement.accuracy;
                }
                if hit.judgement.is_some_and(|judgement| judgement.breaks_combo) {
                    // V-Slice counts the hit before it breaks the combo.
                    hit.lost_combo = std::mem::take(&mut self.combo).saturating_add(1);
                    self.other_breaks += 1;
                } else if hit.adds_to_combo {
                    self.combo = self.combo.saturating_add(1);
                    self.max_combo = self.max_combo.max(self.combo);
                }
                hit.effect
            }
            Outcome::Miss(miss) => {
                if miss.breaks_combo {
                    miss.lost_combo = std::mem::take(&mut self.combo);
                }
                self.misses = self.misses.saturating_add(miss.is_counted.into());
                self.judged_misses += u32::from(miss.is_counted);
                self.other_breaks += u32::from(miss.breaks_combo && !miss.is_counted);
                miss.effect
            }
            Outcome::Hold(effect) => *effect,
        };
        self.apply(effect);
    }

    /// Changes score and health.
    pub fn apply(&mut self, effect: Effect) {
        self.points += effect.score;
        self.health = (self.health + effect.health).max(0.0).min(self.max_health);
    }

    /// The health as a share of the most, from 0 to 1.
    pub fn health_share(&self) -> f64 {
        let share = self.health / self.max_health;
        if share > 0.0 { share.min(1.0) } else { 0.0 }
    }

    /// The score as it is shown.
    pub fn whole_points(&self) -> i64 {
        /// A sum of fractions that should be whole may fall short by this much.
        const ROUNDING: f64 = 1e-4;
        (self.points + ROUNDING.copysign(self.points)) as i64
    }

    /// How many hits had a grade.
    pub fn hits(&self, grade: Grade) -> u32 {
        self.hits[grade as usize]
    }

    /// Sets how many hits had a grade. The accuracy of the others stays as it is.
    pub fn set_hits(&mut self, grade: Grade, count: u32) {
        let before = self.accuracy();
        self.hits[grade as usize] = count.min(u32::MAX / 8);
        self.accuracy_sum = before.unwrap_or(1.0) * f64::from(self.judged());
    }

    /// How many notes were hit or missed.
    pub fn judged(&self) -> u32 {
        self.hits.iter().sum::<u32>() + self.judged_misses
    }

    /// From 0 to 1; nothing before the first note.
    pub fn accuracy(&self) -> Option<f64> {
        (self.judged() > 0).then(|| self.accuracy_sum / f64::from(self.judged()))
    }

    /// Has the notes so far count as if they had been played with an accuracy.
    pub fn set_accuracy(&mut self, accuracy: f64) {
        self.accuracy_sum = accuracy.clamp(0.0, 1.0) * f64::from(self.judged());
    }

    /// The name that the play so far has earned.
    pub fn rank(&self, ranking: &Ranking) -> Option<&'static str> {
        let judged = self.judged();
        if judged == 0 {
            return None;
        }
        let measure = (self.accuracy_sum + ranking.miss_weight * f64::from(self.judged_misses)).max(0.0)
            / f64::from(judged);
        let flawless = ranking.flawless.filter(|_| self.hits(Grade::Sick) == judged);
        flawless.or_else(|| ranking.names.iter().find(|(least, _)| measure >= *least).map(|&(_, name)| name))
    }

    /// The misses, and whatever else broke the combo under the rules in force: in V-Slice, a bad
    /// hit or a dropped hold.
    pub fn combo_breaks(&self) -> u32 {
        self.misses.saturating_add(self.other_breaks)
    }

    /// With no combo break: `SFC` for only the best grade, `GFC` for the best two, else `FC`. With
    /// fewer than ten `SDCB`, else `Clear`.
    pub fn combo_class(&self) -> &'static str {
        match (self.combo_breaks(), self.hits) {
            (0, [_, 0, 0, 0]) => "SFC",
            (0, [_, _, 0, 0]) => "GFC",
            (0, _) => "FC",
            (1..10, _) => "SDCB",
            _ => "Clear",
        }
    }
}

//! How the game scores, moves its camera and lays out its HUD.

use super::version::Api;
use crate::geometry::vec2;
use crate::model::{
    Bop, CameraRules, Effect, Grade, HoldRule, HudLayout, Judgement, PerSide, Points, Ranking, Role, Rules,
    Span,
};
use crate::time::{Beats, Millis, TICK};

const RANKS: &[(f64, &str)] =
    &[(1.0, "Perfect"), (0.9, "Excellent"), (0.8, "Great"), (0.6, "Good"), (0.0, "Loss")];

pub(super) fn rules(api: Api) -> Rules {
    let judgement = |grade, window, health| {
        let breaks_combo = grade > Grade::Good;
        let accuracy = if breaks_combo { 0.0 } else { 1.0 };
        Judgement { grade, window: Millis(window), points: Points::Curve, health, accuracy, breaks_combo }
    };
    let old = api <= Api::V05;
    let miss = Effect { score: -100.0, health: -0.08 };
    Rules {
        judgements: vec![
            judgement(Grade::Sick, 45.0, 0.03),
            judgement(Grade::Good, 90.0, 0.015),
            judgement(Grade::Bad, 135.0, 0.0),
            judgement(Grade::Shit, 160.0, -0.02),
        ],
        whole_milliseconds: true,
        miss_after: None,
        miss_after_a_step: false,
        miss,
        stray_press: Some(Effect { score: -10.0, health: if old { -0.04 } else { -0.08 } }),
        // The game has no hurt notes, but a plugin can make some.
        hurt: miss.health,
        hurt_piece: 0.0,
        holds: HoldRule::Continuous {
            per_second: Effect { score: 250.0, health: if old { 0.15 } else { 0.12 } },
            dropped_per_second: -125.0,
            grace: Millis(160.0),
        },
        ranking: Ranking {
            miss_weight: if old { 0.0 } else { -1.0 },
            names: RANKS,
            flawless: Some("Gold Perfect"),
        },
    }
}

pub(super) fn camera() -> CameraRules {
    let per_second = |left_after_a_tick: f32| -left_after_a_tick.ln() / TICK.seconds() as f32;
    CameraRules {
        start: Role::Opponent,
        follow: per_second(0.96),
        bop: Bop {
            enabled: true,
            started_by_opponent: false,
            every: Some(Beats(4.0)),
            offset: Beats(0.0),
            intensity: 1.0,
            proportional: true,
            decay: per_second(0.95),
        },
        section_zoom: None,
    }
}

pub(super) const HUD: HudLayout = HudLayout {
    first_lane: PerSide { player: vec2(738.0, 104.6), opponent: vec2(98.0, 104.6) },
    downscroll_y: 615.4,
    lit_for: Span::Millis(Millis(150.0)),
    health_bar_top: 648.0,
    time_bar: false,
    grade: vec2(606.72, 264.0),
    last_digit: vec2(570.0, 344.0),
    digit_spacing: 36.0,
    least_combo: 10,
    miss_volume: 0.55,
};

//! How each version scores, moves its camera and lays out its HUD.

use super::version::Version;
use crate::geometry::vec2;
use crate::model::{
    Bop, CameraRules, Effect, Grade, HoldRule, HudLayout, Judgement, PerSide, PieceCount, Pieces, Points,
    Ranking, Role, Rules, Span,
};
use crate::time::{Beats, Millis, Steps, TICK};

/// Ten frames.
const HIT_WINDOW: Millis = Millis(10.0 * TICK.0);

const RANKS: &[(f64, &str)] = &[
    (1.0, "Perfect!!"),
    (0.9, "Sick!"),
    (0.8, "Great"),
    (0.7, "Good"),
    (0.69, "Nice"),
    (0.6, "Meh"),
    (0.5, "Bruh"),
    (0.4, "Bad"),
    (0.2, "Shit"),
    (0.0, "You Suck!"),
];

pub(in crate::dialect) fn rules(version: Version) -> Rules {
    let (hit, miss) = if version == Version::V10 { (0.02, -0.1) } else { (0.023, -0.0475) };
    let old = matches!(version, Version::V06 | Version::Phoenix);
    let (good, bad) = if version == Version::V06 { (0.7, 0.4) } else { (0.67, 0.34) };
    let judgement = |grade, window, points, accuracy| Judgement {
        grade,
        window,
        points: Points::Fixed(points),
        health: hit,
        accuracy,
        breaks_combo: false,
    };
    let phoenix_best =
        (version == Version::Phoenix).then(|| judgement(Grade::Sick, Millis(15.0), 500.0, 1.0));
    let judgements = phoenix_best.into_iter().chain([
        judgement(Grade::Sick, Millis(45.0), 350.0, 1.0),
        judgement(Grade::Good, Millis(90.0), 200.0, good),
        judgement(Grade::Bad, Millis(135.0), 100.0, bad),
        judgement(Grade::Shit, HIT_WINDOW, 50.0, 0.0),
    ]);
    Rules {
        judgements: judgements.collect(),
        whole_milliseconds: false,
        miss_after: Some(Millis(350.0)),
        miss_after_a_step: !old,
        miss: Effect { score: -10.0, health: miss },
        stray_press: None,
        hurt: if old { -0.3 } else { -0.1 },
        hurt_piece: if old { -0.1 } else { -0.25 },
        holds: HoldRule::Pieces(Pieces {
            count: match version {
                Version::V06 | Version::V07 => PieceCount::WholeAndOne,
                Version::V10 => PieceCount::Rounded,
                Version::Phoenix => PieceCount::RoundedAndOne,
            },
            by_first_tempo: matches!(version, Version::V06 | Version::V07),
            delayed: version == Version::V06,
            early: if version == Version::V06 { HIT_WINDOW * 0.5 } else { Millis::ZERO },
            health: if old { hit } else { 0.0 },
            independent: old,
        }),
        ranking: Ranking { miss_weight: 0.0, names: RANKS, flawless: None },
    }
}

/// `song` is the song's name as a path.
pub(in crate::dialect) fn camera(song: &str) -> CameraRules {
    let tutorial = song == "tutorial";
    CameraRules {
        start: Role::Girlfriend,
        follow: 2.4,
        bop: Bop {
            enabled: false,
            started_by_opponent: !tutorial,
            every: None,
            offset: Beats(0.0),
            intensity: 1.0,
            proportional: false,
            decay: 3.125,
        },
        section_zoom: tutorial.then_some(PerSide { player: 1.0, opponent: 1.3 }),
    }
}

pub(in crate::dialect) const HUD: HudLayout = HudLayout {
    first_lane: PerSide { player: vec2(788.0, 106.0), opponent: vec2(148.0, 106.0) },
    downscroll_y: 626.0,
    lit_for: Span::Steps(Steps(1.25)),
    health_bar_top: 640.8,
    time_bar: true,
    grade: vec2(549.0, 277.0),
    last_digit: vec2(468.0, 410.0),
    digit_spacing: 43.0,
    least_combo: 1,
    miss_volume: 0.0,
};

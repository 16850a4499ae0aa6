//! How each version scores, moves its camera and lays out its HUD.

use super::version::Version;
use crate::geometry::vec2;
use crate::model::{
    Bop, CameraRules, CountdownLayout, DeathCamera, DeathFocus, Effect, Glow, Grade, HealthBarLayout,
    HoldRule, HudLayout, IconBop, Judgement, PerSide, PieceCount, Pieces, Points, PopupLayout, Ranking, Role,
    Rules, ScoreFormat, Span, Spot, StrumlineLayout, Toss,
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
        early_reach: 1.0,
        whole_milliseconds: false,
        miss_after: Some(Millis(350.0)),
        miss_after_a_step: !old,
        miss: Effect { score: -10.0, health: miss },
        stray_press: None,
        stray_cost: Effect { score: -10.0, health: -0.05 },
        stray_is_miss: true,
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
        starts_unscaled: true,
        death: DeathCamera { follow: 0.01, focus: DeathFocus::Frame },
        follows: None,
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
        pulse: None,
        section_zoom: tutorial.then_some(PerSide { player: 1.0, opponent: 1.3 }),
    }
}

pub(in crate::dialect) const HUD: HudLayout = HudLayout {
    turns_over: false,
    grouped: true,
    strumlines: StrumlineLayout {
        first_lane: PerSide { player: vec2(788.0, 106.0), opponent: vec2(148.0, 106.0) },
        downscroll_y: 626.0,
        entrance_drop: 0.0,
        fades_in_story: false,
        glow: Glow::For(Span::Steps(Steps(1.25))),
        notes_fade_along: true,
        scrolls_with_camera: false,
        lost_alpha: 0.3,
    },
    health_bar: HealthBarLayout {
        image: "healthBar",
        top: 640.8,
        downscroll_top: 79.2,
        easing: 1.0,
        icon_overlap: PerSide { player: 26.0, opponent: 23.0 },
        icon_drop: 0.0,
        icon_bop: IconBop::USUAL,
    },
    score: ScoreFormat::Line,
    time_bar: true,
    popups: PopupLayout {
        on_stage: None,
        grade: Spot { at: vec2(408.0, 300.0), pivot: vec2(0.0, 0.5), unscaled: true },
        digit: Spot { at: vec2(358.0, 440.0), pivot: vec2(0.0, 0.5), unscaled: true },
        digit_step: 43.0,
        digit_toss: Toss::DIGIT,
        least_combo: 0,
        shows_breaks: false,
        stepped_pixels: false,
    },
    countdown: CountdownLayout { volume: 0.6, drop: 0.0, on_stage: false, stepped_pixels: false },
    miss_volume: 0.0,
};

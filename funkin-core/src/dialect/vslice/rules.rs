//! How the game scores, moves its camera and lays out its HUD.

use super::version::Api;
use crate::geometry::vec2;
use crate::model::{
    Bop, CameraRules, CountdownLayout, DeathCamera, DeathFocus, Effect, Glow, Grade, HealthBarLayout,
    HoldRule, HudLayout, IconBop, Judgement, Note, PerSide, Points, PopupLayout, Ranking, Role, Rules,
    ScoreFormat, Spot, StrumlineLayout, Toss,
};
use crate::time::{Beats, Millis, decay_per_second};

const RANKS: &[(f64, &str)] =
    &[(1.0, "Perfect"), (0.9, "Excellent"), (0.8, "Great"), (0.6, "Good"), (0.0, "Loss")];

pub(super) fn rules(api: Api) -> Rules {
    let judgement = |grade, window, health| {
        let breaks_combo = grade > Grade::Good;
        let accuracy = if breaks_combo { 0.0 } else { 1.0 };
        Judgement { grade, window: Millis(window), points: Points::Curve, health, accuracy, breaks_combo }
    };
    let old = api <= Api::V05;
    // Until 0.8 a window stops short of its edge, and errors are whole milliseconds.
    let edge = if api < Api::V08 { 1.0 } else { 0.0 };
    let miss = Effect { score: if old { -10.0 } else { -100.0 }, health: -0.08 };
    let stray_cost = Effect { score: -10.0, health: if old { -0.04 } else { -0.08 } };
    Rules {
        judgements: vec![
            judgement(Grade::Sick, 45.0 - edge, 0.03),
            judgement(Grade::Good, 90.0 - edge, 0.015),
            judgement(Grade::Bad, 135.0 - edge, 0.0),
            judgement(Grade::Shit, 160.0, -0.02),
        ],
        early_reach: 1.0,
        whole_milliseconds: true,
        miss_after: None,
        miss_after_a_step: false,
        miss,
        stray_press: Some(stray_cost),
        stray_cost,
        stray_is_miss: false,
        // The game has no hurt notes, but a plugin can make some.
        hurt: miss.health,
        hurt_piece: 0.0,
        holds: HoldRule::Continuous {
            per_second: Effect { score: 250.0, health: if old { 0.15 } else { 0.12 } },
            dropped_per_second: -125.0,
            // Dropping a hold was free until 0.6.3.
            grace: if old { Note::LATEST } else { Millis(160.0) },
        },
        ranking: Ranking {
            miss_weight: if old { 0.0 } else { -1.0 },
            names: RANKS,
            flawless: Some("Gold Perfect"),
        },
    }
}

pub(super) fn camera() -> CameraRules {
    CameraRules {
        start: Role::Opponent,
        starts_unscaled: false,
        death: DeathCamera { follow: 0.02, focus: DeathFocus::Figure },
        follows: None,
        follow: decay_per_second(0.96),
        bop: Bop {
            enabled: true,
            started_by_opponent: false,
            every: Some(Beats(4.0)),
            offset: Beats(0.0),
            intensity: 1.0,
            proportional: true,
            decay: decay_per_second(0.95),
        },
        pulse: None,
        section_zoom: None,
    }
}

pub(super) const HUD: HudLayout = HudLayout {
    turns_over: false,
    grouped: false,
    strumlines: StrumlineLayout {
        first_lane: PerSide { player: vec2(738.0, 104.6), opponent: vec2(98.0, 104.6) },
        downscroll_y: 615.4,
        entrance_drop: 10.0,
        fades_in_story: true,
        glow: Glow::AfterAnimation(Millis(100.0)),
        notes_fade_along: false,
        scrolls_with_camera: true,
        lost_alpha: 0.5,
    },
    health_bar: HealthBarLayout {
        image: "healthBar",
        top: 648.0,
        downscroll_top: 72.0,
        easing: 0.15,
        icon_overlap: PerSide { player: 26.0, opponent: 26.0 },
        icon_drop: 4.0,
        icon_bop: IconBop { whole_pixels: true, ..IconBop::USUAL },
    },
    score: ScoreFormat::Points,
    time_bar: false,
    popups: PopupLayout {
        on_stage: None,
        grade: Spot { at: vec2(606.72, 264.0), pivot: vec2(0.5, 0.5), unscaled: false },
        digit: Spot { at: vec2(547.96, 316.8), pivot: vec2(0.0, 0.0), unscaled: false },
        digit_step: -36.0,
        digit_toss: Toss {
            velocity: [vec2(-5.0, -130.0), vec2(5.0, -150.0)],
            gravity: [250.0, 300.0],
            ..Toss::DIGIT
        },
        least_combo: 10,
        shows_breaks: true,
        stepped_pixels: true,
    },
    countdown: CountdownLayout { volume: 0.6, drop: 0.0, on_stage: false, stepped_pixels: true },
    miss_volume: 0.55,
};

//! How Codename 1.0 scores and lays out its HUD.

use crate::geometry::{Vec2, vec2};
use crate::model::{
    CountdownLayout, Effect, Glow, Grade, HealthBarLayout, HoldRule, HudLayout, IconBop, Judgement, PerSide,
    PieceCount, Pieces, Points, PopupLayout, Ranking, Rules, ScoreFormat, Span, Spot, StrumlineLayout, Toss,
};
use crate::time::{Millis, Steps};

const HIT_WINDOW: Millis = Millis(250.0);
/// What every hit gives, and each piece of a hold.
const HIT_HEALTH: f64 = 0.023;
const MISS: Effect = Effect { score: -10.0, health: -0.0475 };

const RANKS: &[(f64, &str)] =
    &[(1.0, "S++"), (0.95, "S"), (0.9, "A"), (0.85, "B"), (0.8, "C"), (0.7, "D"), (0.5, "E"), (0.0, "F")];

pub(super) fn rules() -> Rules {
    let judgement = |grade, share: f64, points, accuracy| Judgement {
        grade,
        window: HIT_WINDOW * share,
        points: Points::Fixed(points),
        health: HIT_HEALTH,
        accuracy,
        breaks_combo: false,
    };
    Rules {
        judgements: vec![
            judgement(Grade::Sick, 0.2, 300.0, 1.0),
            judgement(Grade::Good, 0.75, 200.0, 0.75),
            judgement(Grade::Bad, 0.9, 100.0, 0.45),
            judgement(Grade::Shit, 1.0, 50.0, 0.25),
        ],
        early_reach: 0.5,
        whole_milliseconds: false,
        miss_after: None,
        miss_after_a_step: false,
        miss: MISS,
        stray_press: None,
        stray_cost: Effect { score: -10.0, health: -0.04 },
        stray_is_miss: true,
        // Codename has no hurt notes, but an imported chart or a plugin can bring some.
        hurt: MISS.health,
        hurt_piece: MISS.health,
        holds: HoldRule::Pieces(Pieces {
            count: PieceCount::Begun,
            by_first_tempo: true,
            delayed: false,
            early: Millis::ZERO,
            health: HIT_HEALTH,
            independent: true,
        }),
        ranking: Ranking { miss_weight: 0.0, names: RANKS, flawless: None },
    }
}

pub(super) const HUD: HudLayout = HudLayout {
    turns_over: true,
    grouped: false,
    strumlines: StrumlineLayout {
        first_lane: PerSide { player: vec2(792.0, 106.0), opponent: vec2(152.0, 106.0) },
        downscroll_y: 619.0,
        entrance_drop: 10.0,
        fades_in_story: true,
        glow: Glow::For(Span::Steps(Steps(2.0))),
        notes_fade_along: false,
        scrolls_with_camera: false,
        lost_alpha: 1.0,
    },
    health_bar: HealthBarLayout {
        image: "game/healthBar",
        top: 648.0,
        downscroll_top: 53.0,
        easing: 1.0,
        icon_overlap: PerSide { player: 26.0, opponent: 26.0 },
        icon_drop: 4.0,
        // A third of the way in each tick.
        icon_bop: IconBop { decay: 24.0, whole_pixels: false, keeps_top: true },
    },
    score: ScoreFormat::Columns,
    time_bar: false,
    popups: PopupLayout {
        on_stage: Some(vec2(704.0, 300.0)),
        grade: Spot { at: vec2(-40.0, -60.0), pivot: Vec2::ZERO, unscaled: false },
        digit: Spot { at: vec2(-90.0, 80.0), pivot: Vec2::ZERO, unscaled: false },
        digit_step: 43.0,
        digit_toss: Toss::DIGIT,
        least_combo: 10,
        shows_breaks: false,
        stepped_pixels: false,
    },
    countdown: CountdownLayout { volume: 1.0, drop: 100.0, on_stage: true, stepped_pixels: false },
    miss_volume: 0.15,
};

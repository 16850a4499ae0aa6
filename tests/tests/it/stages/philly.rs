//! The windows, the train and the glow.

use funkin_core::color::Color;
use funkin_tests::{TestMod, assert_near};
use serde_json::json;

use super::{BEAT, SEEDS, Show, assert_covers, events, seeded, song_on, with};

const COLORS: [u32; 5] = [0x31A2FD, 0x31FD8C, 0xFB33F5, 0xFD4531, 0xFBA633];
const GLOW: &str = "Philly Glow";
const SPARK: &str = "phillyGlowParticle";

#[test]
fn the_windows_light_up_in_another_colour_every_fourth_beat() {
    let mut show = Show::perfect(&song_on("philly", json!({})));
    assert_eq!(show.to(-0.1).sprite("lights").alpha, 0.0);
    let mut last = Color::WHITE;
    for measure in 0..20 {
        let start = f64::from(measure) * 4.0 * BEAT;
        let color = show.to(start).sprite("lights").tint;
        assert!(color != last && COLORS.map(Color::rgb).contains(&color));
        // 1.5 times the beat's 0.4 seconds is lost each second.
        assert_near(show.to(start + 1.0).sprite("lights").alpha, 0.4, 0.011);
        last = color;
    }
}

#[test]
fn the_train_comes_after_its_sound_and_blows_the_girlfriends_hair() {
    for seed in SEEDS {
        let mut show = Show::new(&song_on("philly", json!({})), &seeded(seed));
        let heard = show.until(|show| !show.heard("train_passes").is_empty());
        assert!(heard > 8.0 * BEAT);
        assert_near((heard / BEAT).rem_euclid(8.0), 4.0, 1e-3);
        let seen = show.until(|show| show.sprite("train").position.x != 2000.0);
        assert_near(seen - heard, 4.7, 0.02);
        assert_eq!((show.sprite("train").position.x, show.animation("girlfriend")), (1600.0, "hairBlow"));
        // 11 jumps to the first car's end, 3 for each of the other seven, and 8 to be gone.
        let gone = show.until(|show| show.animation("girlfriend") != "hairBlow");
        assert_near(gone - seen, 39.0 / 24.0, 0.02);
        assert_eq!((show.sprite("train").position.x, show.animation("girlfriend")), (2000.0, "hairFall"));
        show.until(|show| show.animation("girlfriend") != "hairFall");
        assert_eq!(show.animation("girlfriend"), "danceRight");
    }
}

fn glow() -> TestMod {
    song_on(
        "philly",
        events(&[(1.0, GLOW, "1", ""), (2.0, GLOW, "2", ""), (2.5, GLOW, "1", ""), (5.0, GLOW, "0", "")]),
    )
}

/// The tint whose saturation is a share of a colour's.
fn paled(color: Color, share: f32) -> [f32; 3] {
    let value = color.r.max(color.g).max(color.b);
    [color.r, color.g, color.b].map(|channel| f32::from(value) - f32::from(value - channel) * share)
}

#[track_caller]
fn assert_tint(tint: Color, expected: [f32; 3]) {
    for (own, other) in [tint.r, tint.g, tint.b].into_iter().zip(expected) {
        assert_near(own, other.into(), 0.51);
    }
}

#[test]
fn the_glow_darkens_the_city_and_tints_the_street() {
    let mut show = Show::perfect(&glow());
    assert!(!show.to(0.95).sprite("blammedLightsBlack").visible);
    let color = show.to(1.0).sprite("phillyWindowEvent").tint;
    assert!(COLORS.map(Color::rgb).contains(&color) && show.sprite("blammedLightsBlack").visible);
    assert_near(show.scene().cameras.game.zoom, 1.55, 1e-5);
    assert_near(show.scene().cameras.hud.zoom, 1.1, 1e-5);
    assert_tint(show.sprite("player").tint, paled(color, 0.75));
    assert_tint(
        show.sprite("street").tint,
        [color.r, color.g, color.b].map(|channel| f32::from(channel) / 2.0),
    );
    show.to(2.0).assert_in_order(&[
        "train",
        "blammedLightsBlack",
        "phillyGlowGradient",
        SPARK,
        "phillyWindowEvent",
        "street",
    ]);

    let next = show.to(2.5).sprite("phillyWindowEvent").tint;
    assert!(
        next != color && show.sprite(SPARK).tint == next && show.sprite("phillyGlowGradient").tint == next
    );
    assert!(!show.to(5.0).sprite("blammedLightsBlack").visible && !show.sprite("phillyWindowEvent").visible);
    assert_eq!(
        ["street", "player", "opponent", "girlfriend"].map(|name| show.sprite(name).tint),
        [Color::WHITE; 4]
    );
    assert_eq!(show.faults(), []);
}

#[test]
fn the_gradient_sinks_and_the_sparks_rise_and_go_out() {
    for seed in SEEDS {
        let mut show = Show::new(&glow(), &seeded(seed));
        assert_covers(show.to(2.0).sprite("phillyGlowGradient").bounds(), [-400.0, 225.0, 2000.0, 400.0]);
        let sparks = show.all(SPARK);
        assert!([24, 27, 30, 33, 36].contains(&sparks.len()));
        for spark in sparks {
            assert!(
                (425.0..=630.0).contains(&spark.position.y) && (-250.0..=-175.0).contains(&spark.velocity.y)
            );
            assert!((-450.0..=1600.0).contains(&spark.position.x) && (0.3..=0.75).contains(&spark.scroll.x));
        }
        assert_covers(show.to(2.3).sprite("phillyGlowGradient").bounds(), [-400.0, 525.0, 2000.0, 100.0]);
        assert_eq!(show.to(2.55).sprite("phillyGlowGradient").alpha, 0.0);
        assert!(show.all(SPARK).iter().all(|spark| spark.alpha == 1.0));
        assert!(
            show.to(3.0).all(SPARK).iter().all(|spark| spark.alpha < 1.0 && spark.scale.x <= spark.alpha)
        );
        // They last 0.9 seconds at most, and then fade by 0.8 a second at least.
        assert!(!show.to(4.2).has(SPARK));
    }
}

#[test]
fn the_glow_is_gentler_without_flashing_and_has_no_sparks_in_low_quality() {
    let mut show = Show::new(&glow(), &with(|run| run.options.flashing = false));
    let color = show.to(2.0).sprite("phillyWindowEvent").tint;
    assert_tint(show.sprite("player").tint, paled(color, 0.5));
    assert_eq!((show.sprite("phillyGlowGradient").alpha, show.sprite(SPARK).alpha), (0.7, 0.5));

    let mut show = Show::new(&glow(), &with(|run| run.options.low_quality = true));
    assert!(!show.to(2.0).has(SPARK) && show.sprite("phillyGlowGradient").alpha == 1.0);
}

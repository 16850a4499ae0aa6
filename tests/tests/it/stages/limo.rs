//! The fast car, the dancers and their crash.

use funkin_tests::{TestMod, assert_near};
use serde_json::json;

use super::{SEEDS, Show, assert_at, events, seeded, song_on, with};

const HOMES: [f32; 5] = [170.0, 540.0, 910.0, 1280.0, 1650.0];

fn dancers(show: &Show) -> [f32; 5] {
    [1, 2, 3, 4, 5].map(|number| show.sprite(&format!("limoDancer{number}")).position.x)
}

fn crash() -> TestMod {
    song_on(
        "limo",
        events(&[
            (1.28, "Kill Henchmen", "", ""),
            (1.9, "Kill Henchmen", "", ""),
            (8.0, "Kill Henchmen", "", ""),
        ]),
    )
}

#[test]
fn the_car_races_by_and_is_back_after_two_seconds() {
    for seed in SEEDS {
        let mut show = Show::new(&song_on("limo", json!({})), &seeded(seed));
        let start = show.until(|show| !show.heard("carPass").is_empty());
        let car = show.sprite("fastCar");
        assert!((30_600.0..=39_600.0).contains(&car.velocity.x) && (140.0..=250.0).contains(&car.position.y));
        assert_eq!((car.position.x, show.sounds.last().unwrap().2), (-12_600.0, 0.7));
        assert!(show.to(start + 1.95).sprite("fastCar").position.x > 40_000.0);
        assert_eq!(show.heard("carPass").len(), 1);
        assert_near(show.until(|show| show.sprite("fastCar").position.x < 0.0) - start, 2.0, 0.02);
    }
}

#[test]
fn the_dancers_go_left_on_even_beats() {
    let mut show = Show::perfect(&song_on("limo", json!({})));
    assert_eq!(
        [0.0, 0.4].map(|time| show.to(time).animation("limoDancer3").to_owned()),
        ["danceLeft", "danceRight"]
    );
}

#[test]
fn the_post_starts_early_and_sweeps_the_dancers_off_one_by_one() {
    let mut show = Show::perfect(&crash());
    assert!(!show.to(0.98).sprite("limoMetalPole").visible);
    let post = show.to(1.1).sprite("limoMetalPole").position.x;
    assert_near(post, 100.0, 5000.0 / 60.0 + 0.1);
    assert_at(show.sprite("limoLight").position, [post - 180.0, 140.0]);
    assert_at(show.sprite("limoCorpse").position, [post - 230.0, 90.0]);
    assert_at(show.sprite("limoCorpseTwo").position, [post - 145.0, 220.0]);
    assert_eq!(dancers(&show), HOMES);

    show.until(|show| !show.heard("dancerdeath").is_empty());
    assert_eq!(dancers(&show)[..2], [2730.0, 540.0]);
    let mut debris: Vec<_> = show.all("limoParticle").iter().map(|piece| piece.position.to_array()).collect();
    debris.sort_by(|a, b| a[0].total_cmp(&b[0]));
    assert_eq!(debris, [[60.0, 100.0], [170.0, 130.0], [330.0, 280.0], [370.0, 80.0]]);
    show.assert_in_order(&[
        "limoMetalPole",
        "bgLimo",
        "limoCorpse",
        "limoCorpseTwo",
        "limoDancer5",
        "limoLight",
        "limoParticle",
    ]);
    show.until(|show| dancers(show)[1] > 540.0);
    assert!(show.sprite("limoCorpse").visible && !show.sprite("limoCorpseTwo").visible);
    show.until(|show| !show.sprite("limoMetalPole").visible);
    assert_eq!(dancers(&show), HOMES.map(|x| x + 2560.0));
    assert_eq!(show.faults(), []);
}

#[test]
fn the_limousine_leaves_and_brings_new_dancers() {
    let mut show = Show::perfect(&crash());
    let limo = |show: &Show| show.sprite("bgLimo").position.x;
    // It brakes by 800 squared over twice 4000, and then falls back to the right.
    show.until(|show| limo(show) < -215.0);
    show.until(|show| limo(show) > 1920.0);
    show.until(|show| limo(show) < -275.0);
    assert_near(dancers(&show)[1] - limo(&show), 690.0, 0.01);
    assert_eq!((limo(show.to(7.0)), dancers(&show)), (-150.0, HOMES));
    assert!(!show.has("limoParticle"));
    assert_eq!(show.to(9.0).heard("dancerdeath").len(), 2, "the event in mid-crash does nothing");
}

#[test]
fn low_quality_has_no_crash() {
    let mut show = Show::new(&crash(), &with(|run| run.options.low_quality = true));
    assert!(show.to(3.0).heard("dancerdeath").is_empty() && !show.has("limoMetalPole"));
    assert_eq!(show.faults(), []);
}

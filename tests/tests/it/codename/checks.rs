//! Mods whose scripts check themselves.

use funkin_game::Playthrough;
use funkin_tests::TestMod;
use serde_json::json;

use super::song;

pub(super) const SCRIPT: &str = "songs/test/scripts/main.hx";
/// What the last of a test's checks sets the HUD's angle to, to show that they have run.
pub(super) const DONE: f32 = 7.0;

/// A global script with `same(actual, expected)`, which throws, `note(word)`, which appends to `log`, and `done()`.
pub(super) const CHECKS: &str = "
static var log = [];
static function note(word) log.push(word);
static function done() PlayState.instance.camHUD.angle = 7;
static function same(actual, expected) {
    var near = Std.isOfType(expected, Float) && actual != null && Math.abs(actual - expected) < 0.001;
    if (!near && Std.string(actual) != Std.string(expected)) throw actual + ' should be ' + expected;
}";

pub(super) fn scripted(script: &str) -> TestMod {
    song(json!([])).file("data/global.hx", CHECKS).file(SCRIPT, script)
}

/// Plays a mod whose scripts check themselves.
#[track_caller]
pub(super) fn passes(test: &TestMod, seconds: f64) -> Playthrough {
    let playthrough = test.played_to(seconds);
    assert_eq!(playthrough.scene().assets.report().diagnostics(), []);
    assert_eq!(playthrough.scene().cameras.hud.angle, DONE, "the checks did not run to their end");
    playthrough
}

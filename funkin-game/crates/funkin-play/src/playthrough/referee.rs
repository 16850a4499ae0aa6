//! Takes keys and time to the notes, and their outcomes to the plugins and the score.

use funkin_core::Flow;
use funkin_core::play::Outcome;
use funkin_core::time::Millis;
use funkin_stage::{PluginList, Scene};

use super::Input;

/// Takes a key that moved at the song time `at`, or before the countdown.
pub(super) fn key(scene: &mut Scene, plugins: &PluginList, input: Input, at: Option<Millis>) {
    let Input { key, down, .. } = input;
    let time = at.unwrap_or(scene.conductor.time());
    let flow = plugins.ask(|plugin| plugin.before_key(scene, key, down));
    if down && (flow == Flow::Veto || scene.requests.freeze) {
        return;
    }
    if down {
        let reached = scene.notes.press(key, time);
        if reached.is_empty() && time >= Millis::ZERO {
            scene.notes.stray(key, time);
        }
        for place in reached {
            hit(scene, plugins, place, time);
        }
    } else {
        scene.notes.release(key, time);
    }
    settle_queued(scene, plugins);
    plugins.each(|plugin| plugin.key_changed(scene, key, down));
}

/// Hits the notes that play themselves, plays the holds, and misses what has gone by.
pub(super) fn play_until(scene: &mut Scene, plugins: &PluginList, now: Millis) {
    let mut from = 0;
    while let Some(place) = scene.notes.next_automatic(from, now) {
        let due = scene.notes.live_at(place).map_or(now, |live| live.note.time);
        hit(scene, plugins, place, due);
        from = place + 1;
    }
    scene.notes.advance(now);
    settle_queued(scene, plugins);
}

/// Hits the head of the note at a place in the chart, unless a plugin vetoes that.
fn hit(scene: &mut Scene, plugins: &PluginList, place: usize, at: Millis) {
    let Some(judged) = scene.notes.judge(place, at) else { return };
    let mut outcome = judged;
    if announce(scene, plugins, &mut outcome) == Flow::Veto {
        return;
    }
    // A plugin may have edited or removed the note itself, as Psych's scripts do, and not the outcome.
    let Some(judged_again) = scene.notes.judge(place, at) else { return };
    if outcome == judged {
        outcome = judged_again;
    }
    scene.notes.take(place, at, &outcome);
    count(scene, plugins, outcome);
}

fn settle_queued(scene: &mut Scene, plugins: &PluginList) {
    while let Some(mut outcome) = scene.notes.next_outcome() {
        if announce(scene, plugins, &mut outcome) == Flow::Continue {
            count(scene, plugins, outcome);
        }
    }
}

fn announce(scene: &mut Scene, plugins: &PluginList, outcome: &mut Outcome) -> Flow {
    match outcome {
        Outcome::Hit(hit) => plugins.ask(|plugin| plugin.before_hit(scene, hit)),
        Outcome::Miss(miss) => plugins.ask(|plugin| plugin.before_miss(scene, miss)),
        Outcome::Hold(_) => Flow::Continue,
    }
}

fn count(scene: &mut Scene, plugins: &PluginList, mut outcome: Outcome) {
    scene.score.count(&mut outcome);
    match outcome {
        Outcome::Hit(hit) => plugins.each(|plugin| plugin.note_hit(scene, &hit)),
        Outcome::Miss(miss) => plugins.each(|plugin| plugin.note_miss(scene, &miss)),
        Outcome::Hold(_) => {}
    }
}

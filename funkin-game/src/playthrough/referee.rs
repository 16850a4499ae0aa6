//! Takes keys and time to the notes, and their outcomes to the score and the plugins.

use funkin_core::Flow;
use funkin_core::model::Note;
use funkin_core::play::Outcome;
use funkin_core::time::Millis;
use funkin_stage::Scene;

use super::Input;
use crate::plugins::PluginList;

/// Takes a key that moved at the song time `at`, or before the countdown.
pub(super) fn key(scene: &mut Scene, plugins: &mut PluginList, input: Input, at: Option<Millis>) {
    let time = at.unwrap_or(scene.conductor.time());
    let flow = plugins.ask(|plugin| plugin.before_key(scene, input.direction, input.down));
    if input.down && (flow == Flow::Veto || scene.requests.freeze) {
        return;
    }
    if !input.down {
        scene.notes.release(input.direction, time);
    } else if let Some(reached) = scene.notes.press(input.direction, time) {
        hit(scene, plugins, reached, time);
    } else if time >= Millis::ZERO {
        scene.notes.stray(input.direction);
    }
    announce(scene, plugins);
    plugins.each(|plugin| plugin.key_changed(scene, input.direction, input.down));
}

/// Hits the notes that play themselves, plays the holds, and misses what has gone by.
pub(super) fn play_until(scene: &mut Scene, plugins: &mut PluginList, now: Millis) {
    let mut from = 0;
    while let Some((place, note)) = scene.notes.next_automatic(from, now) {
        hit(scene, plugins, (place, note), note.time);
        announce(scene, plugins);
        from = place + 1;
    }
    scene.notes.advance(now);
    announce(scene, plugins);
}

fn hit(scene: &mut Scene, plugins: &mut PluginList, (place, note): (usize, Note), at: Millis) {
    if plugins.ask(|plugin| plugin.before_note_hit(scene, &note)) == Flow::Continue {
        scene.notes.hit(place, at);
    }
}

fn announce(scene: &mut Scene, plugins: &mut PluginList) {
    while let Some(mut outcome) = scene.notes.next_outcome() {
        scene.score.count(&mut outcome);
        match outcome {
            Outcome::Hit(hit, _) => plugins.each(|plugin| plugin.note_hit(scene, &hit)),
            Outcome::Miss(miss, _) => plugins.each(|plugin| plugin.note_miss(scene, &miss)),
            _ => {}
        }
    }
}

//! Says what a song brings that nothing here gives a meaning to.

use funkin_core::diagnostic::{Code, Location};
use funkin_stage::Scene;
use hashbrown::HashSet;

use crate::plugins::PluginList;

pub(super) fn report(scene: &Scene, plugins: &PluginList) {
    let report = scene.assets.report();
    let mut seen = HashSet::new();
    for event in scene.song.chart.events.iter().filter(|event| event.custom && seen.insert(&event.name)) {
        if !plugins.iter().any(|plugin| plugin.handles_event(&event.name)) {
            let message = format!("nothing handles the event \"{}\", so it does nothing", event.name);
            report.add(event.location.warning(Code::UnknownEvent, message));
        }
    }
    for kind in scene.notes.kinds.iter().filter(|kind| kind.custom) {
        if !plugins.iter().any(|plugin| plugin.handles_note_kind(&kind.name)) {
            let message =
                format!("nothing handles the note type \"{}\", so its notes are plain ones", kind.name);
            report.add(kind.location.warning(Code::UnknownNoteType, message));
        }
    }
    if let [first, others @ ..] = &scene.song.classes[..] {
        let message = match others.len() {
            0 => "this script is not run, and the song plays without it".to_owned(),
            count => format!("this script and {count} more are not run, and the song plays without them"),
        };
        report.add(Location::file(first.as_str()).warning(Code::ScriptUnsupported, message));
    }
}

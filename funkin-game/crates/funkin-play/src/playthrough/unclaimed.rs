//! Says what a song brings that nothing here gives a meaning to.

use funkin_core::diagnostic::Code;
use funkin_stage::{PluginList, Scene};
use hashbrown::HashSet;

pub(super) fn report(scene: &Scene, plugins: &PluginList) {
    let report = scene.assets.report();
    let mut seen = HashSet::new();
    for event in scene.song.chart.events.iter().filter(|event| event.custom && seen.insert(&event.name)) {
        if !plugins.any(|plugin| plugin.handles_event(&event.name)) {
            let message = format!("nothing handles the event \"{}\", so it does nothing", event.name);
            report.add(event.location.warning(Code::UnknownEvent, message));
        }
    }
    for kind in scene.notes.kinds.iter().filter(|kind| kind.custom) {
        if !plugins.any(|plugin| plugin.handles_note_kind(&kind.name)) {
            let message =
                format!("nothing handles the note type \"{}\", so its notes are plain ones", kind.name);
            report.add(kind.location.warning(Code::UnknownNoteType, message));
        }
    }
}

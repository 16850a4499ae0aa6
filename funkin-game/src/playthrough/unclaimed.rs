//! Says what a song brings that nothing here gives a meaning to.

use funkin_core::diagnostic::{Code, Location};
use funkin_core::dialect::{DIALECTS, Files};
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
    if let [first, others @ ..] = &scripts(scene)[..] {
        let message = match others.len() {
            0 => "this script is not run, and the song plays without it".to_owned(),
            count => format!("this script and {count} more are not run, and the song plays without them"),
        };
        report.add(Location::file(first.as_str()).warning(Code::ScriptUnsupported, message));
    }
}

/// The paths of the scripts that the song's own engine would run.
fn scripts(scene: &Scene) -> Vec<String> {
    let troupe = scene.troupe();
    let layouts = || DIALECTS.iter().map(|dialect| dialect.layout());
    let of_stage =
        layouts().flat_map(|layout| layout.stage_scripts).map(|path| path.replace('*', scene.stage.id()));
    let of_cast = layouts()
        .flat_map(|layout| layout.character_scripts)
        .flat_map(|path| troupe.iter().map(|(_, character)| path.replace('*', &character.id)));
    let found = of_stage.chain(of_cast).filter(|path| scene.assets.view().exists(path));
    found.chain(scene.song.scripts.iter().cloned()).collect()
}

//! Shaders, videos and dialogue.

use funkin_assets::shader::Source;
use funkin_assets::video::{Decoder, Video};
use funkin_assets::{Assets, File, View};
use funkin_core::diagnostic::{Code, Report};
use funkin_core::dialogue::Format;
use funkin_core::model::Dialogue;
use funkin_stage::build_prop;

use crate::paths::{ending, stays_inside, stem};

const VIDEO_ENDINGS: [&str; 4] = ["mp4", "mov", "mkv", "webm"];
const SHADER_ENDINGS: [&str; 2] = ["frag", "vert"];

/// Whether a mod's file is one that an engine would take for a shader, a video or a dialogue.
pub(super) fn is_effect(file: &File) -> bool {
    let (path, ending) = (file.name().to_lowercase(), ending(file.name()));
    let is_under = |folder: &str| path.split('/').any(|part| part == folder);
    (SHADER_ENDINGS.contains(&&*ending) && is_under("shaders"))
        || (VIDEO_ENDINGS.contains(&&*ending) && (is_under("videos") || is_under("songs")))
        || Format::of(&path).is_some()
}

/// Checks a file that [`is_effect`], with what it refers to.
pub(super) fn check(file: &File, assets: &Assets) -> Option<()> {
    let report = assets.report();
    if VIDEO_ENDINGS.contains(&&*ending(file.name())) {
        return check_video(file, report);
    }
    let text = report.ok(file.text())?;
    match Format::of(file.name()) {
        // A file of another kind may have that word in its name.
        Some(Format::Bubble) if !text.as_str().contains("\"dialogue\"") => {}
        Some(format) => check_dialogue(&report.ok(format.read(&text, assets.view(), report))?, assets),
        // One without a main function is only there to be imported.
        None if !text.as_str().contains("main") => {}
        None => {
            let base = file.name().rsplit_once('.')?.0;
            let [fragment, vertex] =
                SHADER_ENDINGS.map(|ending| assets.view().file(&format!("{base}.{ending}"))?.text().ok());
            report.ok(assets.shader_of(Source { name: stem(file.name()).to_owned(), fragment, vertex }));
        }
    }
    Some(())
}

/// Checks a video, a shader or a dialogue without what it refers to, and tells whether it is one.
pub(super) fn check_alone(file: &File, report: &Report) -> bool {
    let ending = ending(file.name());
    if VIDEO_ENDINGS.contains(&&*ending) {
        check_video(file, report);
    } else if let Some(format) =
        Format::of(&file.path().map_or(file.name().into(), |path| path.to_string_lossy()))
    {
        let (nothing, faults) = (View::new([]), Report::default());
        report.ok(file.text().and_then(|text| format.read(&text, &nothing, &faults)));
        for fault in faults.diagnostics().into_iter().filter(|fault| fault.code != Code::MissingDialogue) {
            report.add(fault);
        }
    } else if !SHADER_ENDINGS.contains(&&*ending) {
        return false;
    } else if let Some(text) = report.ok(file.text()) {
        let (fragment, vertex) = if ending == "frag" { (Some(text), None) } else { (None, Some(text)) };
        let folder = file.path().and_then(|path| path.parent());
        let import = |name: &str| {
            if !stays_inside(name) {
                return None;
            }
            File::on_disk(name, folder?.join(name)).text().ok()
        };
        report
            .ok(funkin_assets::shader::translate(Source { name: String::new(), fragment, vertex }, &import));
    }
    true
}

/// Reads a video's index, and decodes its first picture.
fn check_video(file: &File, report: &Report) -> Option<()> {
    let video = report.ok(Video::open(file, report)).filter(|_| Decoder::IS_BUILT_IN)?;
    report.ok(report.ok(Decoder::open(&video))?.next()?).map(drop)
}

fn check_dialogue(dialogue: &Dialogue, assets: &Assets) {
    let boxes = dialogue.boxes.iter().flat_map(|own| own.figure.iter().chain(&own.prompt));
    for figure in
        boxes.chain(dialogue.speakers.iter().map(|speaker| &speaker.figure)).chain(&dialogue.scenery)
    {
        build_prop(&figure.prop, assets);
    }
    for sound in dialogue.sounds() {
        assets.sound(sound);
    }
}

//! The cutscenes that need no script, as their engines find them by name.

use funkin_core::diagnostic::Location;
use funkin_core::dialect::Files;
use funkin_core::dialogue::Format;
use funkin_core::model::AssetRef;
use funkin_stage::{Cutscene, Fit, Scene, VideoCutscene};

/// The stages on which Psych shows a song's `Dialogue.txt`.
const WEEK_6_STAGES: [&str; 2] = ["school", "schoolEvil"];

pub(super) fn start_opening(scene: &mut Scene) {
    let id = scene.song_id.clone();
    let is_week_6 = WEEK_6_STAGES.iter().any(|stage| scene.stage.is(stage));
    let week_6 = format!("data/{id}/{id}Dialogue.txt");
    if is_week_6 && scene.dialect.name() == "psych" && scene.assets.view().exists(&week_6) {
        start(scene, |scene| {
            scene.load_dialogue(Format::Week6, &week_6, &Location::default()).map(Cutscene::Dialogue)
        });
    } else {
        start_named(scene, "");
    }
}

pub(super) fn start_ending(scene: &mut Scene) {
    start_named(scene, "end-");
}

/// Codename's files. A song of any dialect may have them, as no other engine uses their names.
fn start_named(scene: &mut Scene, prefix: &str) {
    let id = scene.song_id.clone();
    let dialogue = format!("songs/{id}/{prefix}dialogue.xml");
    let beside = AssetRef::new(&format!("songs/{id}"), &format!("{prefix}cutscene.mp4"), Location::default());
    let video = beside.or("videos", &format!("{id}-{prefix}cutscene.mp4"));
    if scene.assets.view().exists(&dialogue) {
        start(scene, |scene| {
            scene.load_dialogue(Format::Xml, &dialogue, &Location::default()).map(Cutscene::Dialogue)
        });
    } else if scene.assets.has_video(&video) {
        start(scene, |scene| {
            let video = scene.assets.report().ok(scene.assets.video(&video))?;
            Some(Cutscene::Video(VideoCutscene::new(video, Fit::Inside)))
        });
    }
}

fn start(scene: &mut Scene, load: impl FnOnce(&Scene) -> Option<Cutscene>) {
    if scene.cutscenes.are_automatic {
        scene.play_cutscene(load(scene), None);
    }
}

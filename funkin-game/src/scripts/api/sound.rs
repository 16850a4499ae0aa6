//! Sounds and music. An empty tag means the music.

use funkin_assets::File;
use funkin_core::diagnostic::{Code, Report};
use funkin_core::model::AssetRef;
use funkin_core::time::Millis;
use funkin_stage::{Cue, Scene};

use super::{Answer, Function, plain};
use crate::scripts::sounds::{MUSIC, Sound};
use crate::scripts::value::Args;
use crate::scripts::world::World;

pub(super) const FUNCTIONS: &[Function] = &[
    plain("playSound(sound, volume = 1, tag, loop)", |w, a| {
        let (file, volume) = (find(w, "sounds", a)?, a.float(1, 1.0).clamp(0.0, 1.0));
        match &*a.text(2) {
            MUSIC => w.scene.play_sound(Some(&file), volume),
            tag => w.state.sounds.play(&mut w.scene, tag, file, (volume, a.flag(3, false))),
        }
        a.given(2).cloned()
    }),
    plain("playMusic(music, volume = 1, loop)", |w, a| {
        let file = find(w, "music", a)?;
        w.scene.cues.push(Cue::Music(0.0));
        w.state.sounds.play(&mut w.scene, MUSIC, file, (a.float(1, 1.0), a.flag(2, false)));
        None
    }),
    plain("precacheSound(sound)", |w, a| {
        let file = w.assets().sound(&AssetRef::sound(&a.text(0)).optional())?;
        w.scene.cues.push(Cue::Preload(file));
        None
    }),
    // Music is streamed, and needs no time to get ready.
    plain("precacheMusic(music)", |_, _| None),
    plain("stopSound(tag)", |w, a| {
        w.state.sounds.stop(&mut w.scene, &a.text(0));
        None
    }),
    plain("pauseSound(tag)", |w, a| with(w, &a.text(0), Sound::pause)),
    plain("resumeSound(tag)", |w, a| with(w, &a.text(0), Sound::resume)),
    plain("soundFadeIn(tag, seconds, from = 0, to = 1)", |w, a| fade_in(w, &a.text(0), a.rest(1))),
    plain("musicFadeIn(seconds, from = 0, to = 1)", |w, a| fade_in(w, MUSIC, a)),
    plain("soundFadeOut(tag, seconds, to = 0)", |w, a| fade_out(w, &a.text(0), a.rest(1))),
    plain("musicFadeOut(seconds, to = 0)", |w, a| fade_out(w, MUSIC, a)),
    plain("soundFadeCancel(tag)", |w, a| with(w, &a.text(0), |sound, _| sound.fade = None)),
    plain("getSoundVolume(tag)", |w, a| {
        Some(w.state.sounds.get(&a.text(0)).map_or(0.0, |sound| sound.volume).into())
    }),
    plain("setSoundVolume(tag, volume)", |w, a| {
        with(w, &a.text(0), |sound, scene| sound.set_volume(scene, a.float(1, 0.0)))
    }),
    plain("getSoundTime(tag)", |w, a| {
        Some(w.state.sounds.get(&a.text(0)).map_or(0.0, |sound| sound.time.0).into())
    }),
    plain("setSoundTime(tag, milliseconds)", |w, a| {
        with(w, &a.text(0), |sound, scene| sound.seek(scene, Millis(a.float(1, 0.0).into())))
    }),
    plain("getSoundPitch(tag)", |_, _| Some(1.into())),
    plain("setSoundPitch(tag, pitch)", |w, _| w.warn(Code::ScriptUnsupported, "sounds keep their own pitch")),
    plain("luaSoundExists(tag)", |w, a| Some(w.state.sounds.get(&a.text(0)).is_some().into())),
];

fn find(world: &mut World, folder: &str, a: Args<'_>) -> Option<File> {
    let report = Report::default();
    let file =
        world.assets().reporting_to(&report).sound(&AssetRef::new(folder, &a.text(0), Default::default()));
    world.complaints.extend(report.diagnostics());
    file
}

fn with(world: &mut World, tag: &str, change: impl FnOnce(&mut Sound, &mut Scene)) -> Answer {
    change(world.state.sounds.get(tag)?, &mut world.scene);
    None
}

fn fade_in(world: &mut World, tag: &str, a: Args<'_>) -> Answer {
    with(world, tag, |sound, scene| {
        sound.set_volume(scene, a.float(1, 0.0));
        sound.fade = Some((a.float(2, 1.0), a.seconds(0, 0.0)));
    })
}

fn fade_out(world: &mut World, tag: &str, a: Args<'_>) -> Answer {
    with(world, tag, |sound, _| sound.fade = Some((a.float(1, 0.0), a.seconds(0, 0.0))))
}

//! A song's stage with a cast on it, played in silence behind the picker.

use std::sync::Arc;

use funkin_assets::ListedSong;
use funkin_core::draw::DrawList;
use funkin_core::geometry::Vec2;
use funkin_core::model::Role;
use funkin_core::time::{Millis, TICK};
use funkin_stage::CameraId;

use crate::host::Host;
use crate::job::Job;
use crate::{Choices, Library, Playthrough, Run, Setup};

/// A choice is loaded once the player has stayed on it for this long.
const DWELL: Millis = Millis(150.0);
/// Beyond this, the textures of earlier choices are dropped.
const MOST_TEXTURE_BYTES: u64 = 384 << 20;
/// How far right of the screen's middle the subject stands, to be clear of the list.
const SUBJECT_SHIFT: f32 = 270.0;

pub(super) struct StagePreview {
    library: Arc<Library>,
    listed: ListedSong,
    /// What is being loaded or shown.
    asked: Option<Choices>,
    wanted: Choices,
    dwelt: Millis,
    job: Option<Job<Option<Setup>>>,
    setup: Option<Setup>,
    /// It takes the place of the shown one when its pixels are ready.
    coming: Option<Playthrough>,
    shown: Option<Playthrough>,
    /// The time that has passed since the shown one's last tick.
    unplayed: Millis,
}

impl StagePreview {
    pub(super) fn new(library: Arc<Library>, listed: ListedSong) -> Self {
        Self {
            library,
            listed,
            asked: None,
            wanted: Choices::default(),
            dwelt: Millis::ZERO,
            job: None,
            setup: None,
            coming: None,
            shown: None,
            unplayed: Millis::ZERO,
        }
    }

    /// Works towards showing `choices`, with the camera on whoever has the role `subject`.
    pub(super) fn update(&mut self, host: &mut Host, choices: Choices, subject: Option<Role>) {
        self.dwelt = if choices == self.wanted { self.dwelt + host.elapsed } else { Millis::ZERO };
        self.wanted = choices;
        if self.job.is_none() && self.dwelt > DWELL && self.asked.as_ref() != Some(&self.wanted) {
            self.start_loading(host);
        }
        if let Some(setup) = self.job.as_ref().and_then(Job::poll) {
            self.job = None;
            if let Some(setup) = setup {
                self.lay_out(host, setup);
            }
        }
        if !host.window.scene.is_loading() && self.coming.is_some() {
            self.shown = self.coming.take();
        }
        let Some(playthrough) = &mut self.shown else { return };
        // One tick at most, so that no script can slow the list down by more.
        self.unplayed = (self.unplayed + host.elapsed).min(TICK * 2.0);
        if self.unplayed >= TICK {
            self.unplayed -= TICK;
            playthrough.advance_to(playthrough.time() + TICK);
            drop(playthrough.take_cues());
        }
        aim(playthrough, subject);
    }

    fn start_loading(&mut self, host: &mut Host) {
        if host.window.scene.stats().texture_bytes > MOST_TEXTURE_BYTES {
            (self.setup, self.coming, self.shown) = (None, None, None);
        }
        let (library, listed) = (self.library.clone(), self.listed.clone());
        let (choices, assets) = (
            self.asked.insert(self.wanted.clone()).clone(),
            self.setup.as_ref().map(|setup| setup.assets.clone()),
        );
        self.job = Some(Job::start(move || {
            let setup = match assets {
                Some(assets) => Setup::load_again(&library, &listed, &choices, &assets),
                None => Setup::load(&library, &listed, &choices),
            };
            setup.ok().inspect(Setup::warm_up)
        }));
    }

    fn lay_out(&mut self, host: &mut Host, setup: Setup) {
        if self.setup.is_none() {
            host.use_scene_images(&setup.assets);
        }
        let (mut run, gameplay) = (Run::perfect(), &host.profile.settings.gameplay);
        run.no_fail = true;
        (run.options.flashing, run.options.shaking) = (false, false);
        (run.options.low_quality, run.options.shaders) = (gameplay.low_quality, gameplay.shaders);
        let mut playthrough = Playthrough::new(&setup, &run, &host.plugins);
        let rare = playthrough.scene().rare_regions();
        let (unreachable, mut regions) =
            (playthrough.scene().unreachable_regions(&rare), playthrough.take_regions());
        regions.retain(|region| !unreachable.contains(region));
        host.window.scene.preload_sparingly(regions, &|region| rare.contains(region));
        (self.setup, self.coming) = (Some(setup), Some(playthrough));
    }

    pub(super) fn is_shown(&self) -> bool {
        self.shown.is_some()
    }

    pub(super) fn draw(&self, list: &mut DrawList) {
        if let Some(playthrough) = &self.shown {
            playthrough.draw_camera(CameraId::GAME, playthrough.time() + TICK, list);
        }
    }

    pub(super) fn close(self, host: &mut Host) {
        host.drop_scene_images();
    }
}

/// Without a subject, the camera looks between the singers.
fn aim(playthrough: &mut Playthrough, subject: Option<Role>) {
    let scene = playthrough.scene_mut();
    let middle = |role| Some(scene.character(role)?.middle());
    let between = || Some((middle(Role::Player)? + middle(Role::Opponent)?) / 2.0);
    let Some(target) = subject.and_then(middle).or_else(between) else { return };
    let camera = &mut scene.cameras.game;
    camera.center = target - Vec2::new(SUBJECT_SHIFT, 60.0) / camera.zoom.max(f32::EPSILON);
}

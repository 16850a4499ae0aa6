//! The song itself, played perfectly beside the grid, with its events and its scripts.

use std::time::{Duration, Instant};

use egui::{Align2, FontId, Ui};
use funkin_assets::Assets;
use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::draw::DrawList;
use funkin_core::geometry::Vec2;
use funkin_core::time::Millis;
use funkin_stage::CameraId;
use funkin_tools::chart::ChartDocument;

use crate::editors::picture::Picture;
use crate::host::Host;
use crate::job::Job;
use crate::{Error, Playthrough, Run, Setup};

/// The song is read again when it has not been edited for this long.
const PAUSE: Duration = Duration::from_millis(400);
/// How much of a frame goes into catching up with the cursor.
const BUDGET: Duration = Duration::from_millis(6);

#[derive(Default)]
pub(super) struct StagePreview {
    pub(super) is_hidden: bool,
    /// What is wrong with the song, as far as it has been played.
    pub(super) faults: Vec<Diagnostic>,
    assets: Option<Assets>,
    setup: Option<Setup>,
    loading: Option<Job<Result<Setup, Error>>>,
    /// The chart's revision that was last read, and the latest with the instant at which it was first seen.
    read: Option<u64>,
    latest: Option<(u64, Instant)>,
    /// What is shown, and the time that it was asked for.
    shown: Option<(Playthrough, Millis)>,
    /// An attempt cannot go back, so a new one runs up to the cursor while the old one is shown.
    catching_up: Option<(Playthrough, Millis)>,
    place: Picture,
    /// The game camera's own shift and zoom, while it is set for the picture.
    camera: Option<(Vec2, f32)>,
}

impl StagePreview {
    pub(super) fn frame(&mut self, ui: &Ui) {
        self.place = Picture::frame(ui);
        let (painter, free) = (ui.painter(), ui.available_rect_before_wrap());
        if self.shown.is_none() && !self.is_hidden {
            painter.text(
                free.center(),
                Align2::CENTER_CENTER,
                "The stage is loading",
                FontId::default(),
                ui.visuals().weak_text_color(),
            );
        }
    }

    /// The sheets that the renderer draws from, which are made if there are none yet.
    pub(super) fn assets(&mut self, host: &mut Host, chart: &ChartDocument) -> &Assets {
        self.assets.get_or_insert_with(|| {
            let assets = Assets::new(chart.view().clone(), Report::default());
            host.use_scene_images(&assets);
            assets
        })
    }

    fn reload(&mut self, host: &mut Host, chart: &ChartDocument) {
        let revision = chart.revision();
        let (_, since) = *self
            .latest
            .insert(self.latest.filter(|own| own.0 == revision).unwrap_or((revision, Instant::now())));
        if self.loading.is_none()
            && self.read != Some(revision)
            && (self.read.is_none() || since.elapsed() > PAUSE)
        {
            let (edited, song, choices) =
                (chart.edited_library_later(), chart.song().clone(), chart.choices());
            let assets = self.assets(host, chart).clone();
            self.read = Some(revision);
            self.loading = Some(Job::start(move || {
                let library = edited();
                let song = library.same_song(&song)?;
                Setup::load_again(&library, &song, &choices, &assets).inspect(Setup::warm_up)
            }));
        }
        let Some(loaded) = self.loading.as_ref().and_then(Job::poll) else { return };
        self.loading = None;
        match loaded {
            Ok(setup) => {
                self.faults.clear();
                self.setup = Some(setup);
                self.restart(host);
            }
            Err(error) => self.faults = vec![error.into()],
        }
    }

    fn restart(&mut self, host: &mut Host) {
        let Some(setup) = &self.setup else { return };
        let mut run = Run::perfect();
        run.no_fail = true;
        let mut playthrough = Playthrough::new(setup, &run, &host.plugins);
        host.window.scene.preload(playthrough.take_regions());
        self.catching_up = Some((playthrough, Millis::ZERO));
    }

    pub(super) fn update(&mut self, host: &mut Host, chart: &ChartDocument, time: Millis) {
        if let Some(((playthrough, _), (shift, zoom))) = self.shown.as_mut().zip(self.camera.take()) {
            let camera = &mut playthrough.scene_mut().cameras.game;
            (camera.shift, camera.zoom) = (shift, zoom);
        }
        if self.is_hidden {
            return;
        }
        self.reload(host, chart);
        if self.catching_up.as_ref().or(self.shown.as_ref()).is_some_and(|(_, asked)| time < *asked) {
            self.restart(host);
        }
        if let Some((playthrough, asked)) = self.catching_up.as_mut().or(self.shown.as_mut()) {
            let deadline = Instant::now() + BUDGET;
            let has_arrived = playthrough.seek_while(time, || Instant::now() < deadline).is_some();
            drop(playthrough.take_cues());
            *asked = if has_arrived { time } else { playthrough.scene().conductor.time().min(time) };
            if has_arrived && self.catching_up.is_some() {
                self.shown = self.catching_up.take();
            }
        }
        if let Some((playthrough, _)) = &mut self.shown {
            let report = playthrough.scene().assets.report();
            if self.catching_up.is_none() && self.setup.is_some() && self.faults.len() < 100 {
                self.faults.extend(report.since(self.faults.len()));
            }
            let camera = &mut playthrough.scene_mut().cameras.game;
            self.camera = Some((camera.shift, camera.zoom));
            (camera.shift, camera.zoom) = (self.place.shift, camera.zoom * self.place.share);
        }
    }

    pub(super) fn draw(&self, list: &mut DrawList) {
        if !self.is_hidden
            && let Some((playthrough, _)) = &self.shown
        {
            let scene = playthrough.scene();
            scene.draw(CameraId::GAME, scene.conductor.time(), 1.0, list);
        }
    }
}

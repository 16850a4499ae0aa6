//! A video as a cutscene.

use funkin_assets::Frame;
use funkin_character::Sprite;
use funkin_core::Flow;
use funkin_core::color::Color;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::time::{Millis, TICK};
use funkin_stage::{CameraId, CutsceneEvent, Scene, SpriteId, VideoCutscene};

use super::parts::{add_group, add_hint, add_to, edit, remove_group};

/// How long the accept key is held to skip.
const HOLD: Millis = Millis(1000.0);
const BAR: Vec2 = vec2(160.0, 6.0);

pub(super) struct VideoPlayer {
    group: SpriteId,
    camera: CameraId,
    picture: SpriteId,
    /// The hint, and the bar that fills while the key is held, if holding it skips.
    skipping: Option<[SpriteId; 2]>,
    held: Millis,
    elapsed: Millis,
    fade_out: Millis,
}

impl VideoPlayer {
    pub(super) fn start(scene: &mut Scene, cutscene: VideoCutscene, camera: CameraId) -> Self {
        let group = add_group(scene, "videoCutscene", camera);
        let screen = scene.cameras.screen();
        add_to(scene, group, "", Sprite::from(Frame::solid(screen, Color::BLACK)));
        let picture = add_to(scene, group, "videoCutscene:video", Sprite::default());
        let scale = cutscene.fit.scale(cutscene.video.size.as_vec2(), screen);
        if let Some(playback) = scene.load_video(picture, cutscene.video) {
            (playback.is_playing, playback.looped) = (true, cutscene.looped);
        }
        edit(scene, picture, |sprite| {
            sprite.resize(scale);
            sprite.align(Vec2::splat(0.5), screen / 2.0);
        });
        let skipping = cutscene.holds_to_skip.then(|| {
            let mut bar = Sprite::from(Frame::solid(BAR, Color::WHITE));
            (bar.position, bar.origin) = (screen - BAR - vec2(22.0, 36.0), Vec2::ZERO);
            [add_hint(scene, group, "Hold Enter to skip"), add_to(scene, group, "", bar)]
        });
        let (held, elapsed, fade_out) = (Millis::ZERO, Millis::ZERO, cutscene.fade_out);
        let player = Self { group, camera, picture, skipping, held, elapsed, fade_out };
        player.show_skipping(scene);
        player
    }

    /// Lets a tick pass, and tells whether the video is over.
    pub(super) fn update(
        &mut self,
        scene: &mut Scene,
        tell: &impl Fn(&mut Scene, CutsceneEvent<'_>) -> Flow,
    ) -> bool {
        let is_held = self.skipping.is_some() && scene.controls.is_down("accept");
        self.held = if is_held { self.held + TICK } else { Millis((self.held - TICK * 3.0).0.max(0.0)) };
        self.elapsed += TICK;
        self.show_skipping(scene);
        if self.held >= HOLD || scene.cutscenes.skip {
            tell(scene, CutsceneEvent::Skip);
            return true;
        }
        let Some(playback) = scene.videos.get(self.picture) else { return true };
        // One that loops, or that a script has paused, has no end of its own.
        scene.cutscenes.idle_time = Millis((self.elapsed - playback.video.duration).0.max(0.0));
        playback.time >= playback.video.duration
    }

    fn show_skipping(&self, scene: &mut Scene) {
        /// The hint is there at first, and again while the key is held.
        const HINT: Millis = Millis(3000.0);
        let Some([hint, bar]) = self.skipping else { return };
        let share = (self.held / HOLD).min(1.0) as f32;
        let alpha = if share > 0.0 { 1.0 } else { (HINT - self.elapsed).seconds().clamp(0.0, 1.0) as f32 };
        edit(scene, hint, |hint| hint.alpha = alpha);
        edit(scene, bar, |bar| bar.scale.x = share);
    }

    pub(super) fn remove(self, scene: &mut Scene) {
        scene.unload_video(self.picture);
        remove_group(scene, self.group);
        if self.fade_out > Millis::ZERO {
            scene.cameras[self.camera].flash(Color::BLACK, self.fade_out);
        }
    }
}

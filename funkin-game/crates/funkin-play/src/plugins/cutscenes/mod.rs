//! Shows the dialogues and videos that plugins ask for, and those that engines start by a file's name.

mod automatic;
mod dialogue;
mod parts;
mod video;

use funkin_core::time::Millis;
use funkin_core::{Flow, Plugin};
use funkin_stage::{Camera, CameraId, Cutscene, CutsceneEvent, CutsceneListener, Scene};

use self::dialogue::DialoguePlayer;
use self::video::VideoPlayer;

enum Player {
    Dialogue(Box<DialoguePlayer>),
    Video(VideoPlayer),
}

#[derive(Default)]
pub(super) struct Cutscenes {
    current: Option<(Player, Option<CutsceneListener>)>,
    /// Above all others, once a cutscene has needed it.
    camera: Option<CameraId>,
    has_opened: bool,
    has_ended: bool,
}

impl Cutscenes {
    fn top_camera(&mut self, scene: &mut Scene) -> CameraId {
        let camera = *self.camera.get_or_insert_with(|| scene.cameras.add(Camera::default()));
        let size = scene.cameras.screen();
        scene.cameras[camera] = Camera::default();
        (scene.cameras[camera].size, scene.cameras[camera].center) = (size, size / 2.0);
        scene.cameras.move_to(camera, Some(usize::MAX));
        camera
    }

    fn start_next(&mut self, scene: &mut Scene) {
        let Some((cutscene, listener)) = scene.cutscenes.waiting.pop_front() else { return };
        scene.cutscenes.played.push(cutscene.summary());
        (scene.cutscenes.current, scene.cutscenes.skip) = (Some(cutscene.summary()), false);
        scene.controls.are_watched = true;
        let tell = teller(listener.as_ref());
        let player = match cutscene {
            Cutscene::Dialogue(dialogue) => {
                tell(scene, CutsceneEvent::Start);
                let camera = if dialogue.on_hud { CameraId::HUD } else { self.top_camera(scene) };
                scene.cutscenes.takes_back_key = dialogue.back_skips;
                Player::Dialogue(DialoguePlayer::start(scene, dialogue, camera, &tell).into())
            }
            Cutscene::Video(video) => {
                let camera = self.top_camera(scene);
                let player = VideoPlayer::start(scene, video, camera);
                tell(scene, CutsceneEvent::Start);
                Player::Video(player)
            }
        };
        drop(tell);
        self.current = Some((player, listener));
    }

    fn run(&mut self, scene: &mut Scene) {
        if let Some((player, listener)) = &mut self.current {
            let tell = teller(listener.as_ref());
            let is_over = match player {
                Player::Dialogue(player) => player.update(scene, &tell),
                Player::Video(player) => player.update(scene, &tell),
            };
            if !is_over {
                return;
            }
        }
        if let Some(listener) = self.remove(scene) {
            listener(scene, CutsceneEvent::End);
        }
        self.start_next(scene);
    }

    /// Takes the cutscene that is shown away, and gives its listener.
    fn remove(&mut self, scene: &mut Scene) -> Option<CutsceneListener> {
        let (player, listener) = self.current.take()?;
        match player {
            Player::Dialogue(player) => player.remove(scene),
            Player::Video(player) => player.remove(scene),
        }
        let cutscenes = &mut scene.cutscenes;
        (cutscenes.current, cutscenes.takes_back_key, cutscenes.idle_time) = (None, false, Millis::ZERO);
        listener
    }
}

fn teller(listener: Option<&CutsceneListener>) -> impl Fn(&mut Scene, CutsceneEvent<'_>) -> Flow {
    move |scene, event| listener.map_or(Flow::Continue, |listener| listener(scene, event))
}

impl Plugin<Scene> for Cutscenes {
    fn before_update(&mut self, scene: &mut Scene) {
        // By the first tick, scripts have had their say on whether the engine's own cutscenes play.
        if !std::mem::replace(&mut self.has_opened, true) && scene.outside.retries == 0 {
            automatic::start_opening(scene);
        }
        self.run(scene);
    }

    fn idle_update(&mut self, scene: &mut Scene) {
        self.run(scene);
    }

    fn before_song_end(&mut self, scene: &mut Scene) -> Flow {
        if !std::mem::replace(&mut self.has_ended, true) {
            automatic::start_ending(scene);
        }
        Flow::Continue
    }

    fn game_over(&mut self, scene: &mut Scene) {
        self.remove(scene);
        scene.pause_videos();
    }

    fn retry(&mut self, scene: &mut Scene) {
        self.remove(scene);
        self.has_ended = false;
    }

    fn destroy(&mut self, scene: &mut Scene) {
        self.remove(scene);
    }
}

//! What Flixel's objects do by themselves.

use funkin_core::Plugin;
use funkin_stage::{Scene, SpriteId};

use super::sprite::Clips;
use super::{animation, camera, game, save, sound};
use crate::runtime::{Console, Context};

/// Calls animations' listeners, moves the cameras that scripts have given a target, and shows what
/// scripts print. It comes after the plugins that run scripts.
#[derive(Clone, Copy, Debug)]
pub struct FlixelPlugin;

impl Plugin<Scene> for FlixelPlugin {
    fn share(&self) -> Option<Box<dyn Plugin<Scene>>> {
        Some(Box::new(*self))
    }

    fn song_start(&mut self, scene: &mut Scene) {
        if !scene.scripts.loaded.is_empty() {
            sound::start_song(&mut Context::new(scene));
        }
    }

    fn before_update(&mut self, scene: &mut Scene) {
        if !scene.scripts.loaded.is_empty() {
            game::announce(scene, "preUpdate");
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        if !scene.scripts.loaded.is_empty() {
            game::announce(scene, "postUpdate");
            camera::follow_targets(scene);
            super::canvas::place_all(scene);
            super::group::Watched::update(&mut Context::new(scene));
            Clips::update(scene);
            super::camera_list::follow(&mut Context::new(scene));
            super::drawing::call_all(&mut Context::new(scene));
            Console::update(scene);
        }
    }

    fn idle_update(&mut self, scene: &mut Scene) {
        self.update(scene);
    }

    fn destroy(&mut self, scene: &mut Scene) {
        if !scene.scripts.loaded.is_empty() {
            game::announce(scene, "preStateSwitch");
            save::store_all(scene);
        }
    }

    fn animation_frame(&mut self, scene: &mut Scene, sprite: SpriteId, _: usize) {
        animation::announce_frame(scene, sprite);
    }

    fn animation_finished(&mut self, scene: &mut Scene, sprite: SpriteId) {
        animation::announce_end(scene, sprite);
    }
}

//! The click that the player can choose to hear at each hit.

use funkin_assets::File;
use funkin_core::Plugin;
use funkin_core::model::AssetRef;
use funkin_core::play::Hit;
use funkin_core::time::Millis;
use funkin_stage::Scene;

#[derive(Default)]
pub(super) struct HitSound {
    file: Option<File>,
    /// The time of the last note that clicked. A chord clicks once, and so is no louder.
    last: Option<Millis>,
}

impl Plugin<Scene> for HitSound {
    fn create_post(&mut self, scene: &mut Scene) {
        self.file = scene.load_sound(&AssetRef::sound("hitsound"));
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        if hit.sound && hit.is_played && !hit.held && self.last.replace(hit.note.time) != Some(hit.note.time)
        {
            scene.play_sound(self.file.as_ref(), scene.options.hit_sound_volume);
        }
    }
}

//! The click that the player can choose to hear at each hit.

use funkin_assets::File;
use funkin_core::Plugin;
use funkin_core::model::AssetRef;
use funkin_core::play::Hit;
use funkin_core::time::Millis;
use funkin_stage::Scene;
use hashbrown::HashMap;

const USUAL: &str = "hitsound";

#[derive(Default)]
pub(super) struct HitSound {
    /// By their keys.
    files: HashMap<String, Option<File>>,
    /// The time of the last note that clicked. A chord clicks once, and so is no louder.
    last: Option<Millis>,
}

impl HitSound {
    fn file(&mut self, scene: &mut Scene, key: &str) -> Option<&File> {
        self.files.entry_ref(key).or_insert_with(|| scene.load_sound(&AssetRef::sound(key))).as_ref()
    }
}

impl Plugin<Scene> for HitSound {
    fn create_post(&mut self, scene: &mut Scene) {
        if scene.options.hit_sound_volume > 0.0 {
            self.file(scene, USUAL);
        }
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        if !hit.sound || !hit.is_played || hit.held || self.last.replace(hit.note.time) == Some(hit.note.time)
        {
            return;
        }
        let (tuning, chosen) = (&scene.notes.kind(&hit.note).tuning, scene.options.hit_sound_volume);
        let is_forced = tuning.forces_hit_sound && chosen <= 0.0;
        let volume = if is_forced { tuning.hit_sound_volume.unwrap_or(1.0).clamp(0.0, 1.0) } else { chosen };
        if volume > 0.0 {
            let key = tuning.hit_sound.clone();
            let file = self.file(scene, key.as_deref().unwrap_or(USUAL));
            scene.play_sound(file, volume);
        }
    }
}

//! What a miss sounds like: the voice falls silent, and something else is heard.

use funkin_assets::File;
use funkin_core::Plugin;
use funkin_core::model::{AssetRef, PerSide, Role, Side};
use funkin_core::play::{Hit, Miss, MissCause};
use funkin_stage::{Cue, Scene};
use hashbrown::HashMap;

const USUAL_SOUNDS: [&str; 3] = ["missnote1", "missnote2", "missnote3"];
const STRAY_VOLUME: f32 = 0.15;
const OWN_SOUND_VOLUME: f32 = 1.0;
/// A miss is up to this share louder or softer than its usual volume.
const VOLUME_SPREAD: f32 = 0.1;

#[derive(Default)]
pub(super) struct Voices {
    is_muted: PerSide<bool>,
    usual: Vec<File>,
    /// By the id of a character that has a sound for each direction.
    own: HashMap<String, [Option<File>; 4]>,
}

impl Plugin<Scene> for Voices {
    fn create_post(&mut self, scene: &mut Scene) {
        self.usual = USUAL_SOUNDS
            .iter()
            .filter_map(|key| scene.load_sound(&AssetRef::sound(key).optional()))
            .collect();
        let players = scene.loaded_characters().into_iter().filter(|(role, _)| *role == Role::Player);
        let own = players.filter_map(|(_, player)| {
            let (assets, _) = scene.source_of(player);
            Some((
                player.id.clone(),
                player.def.miss_sounds.as_ref()?.each_ref().map(|sound| assets.sound(sound)),
            ))
        });
        self.own = own.collect();
        scene.cues.extend(self.own.values().flatten().flatten().cloned().map(Cue::Preload));
    }

    fn retry(&mut self, _: &mut Scene) {
        self.is_muted = PerSide::default();
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let shares_the_track = scene.song.voices.opponent.is_empty();
        if hit.unmutes {
            self.mute(scene, if shares_the_track { Side::Player } else { hit.note.lane.side }, false);
        }
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        if miss.mutes {
            self.mute(
                scene,
                if scene.song.voices.opponent.is_empty() { Side::Player } else { miss.lane.side },
                true,
            );
        }
        if !miss.sound {
            return;
        }
        let own = scene.character(miss.lane.side.role()).and_then(|player| self.own.get(&player.id));
        let (file, volume) = match own.and_then(|own| own[miss.direction as usize].as_ref()) {
            Some(own) => (Some(own), OWN_SOUND_VOLUME),
            None if miss.cause == MissCause::Stray => (scene.random.pick(&self.usual), STRAY_VOLUME),
            None => (scene.random.pick(&self.usual), scene.song.hud.miss_volume),
        };
        let volume = volume * (1.0 + scene.random.between(-VOLUME_SPREAD..=VOLUME_SPREAD));
        scene.play_sound(file.filter(|_| volume > 0.0), volume.min(1.0));
    }
}

impl Voices {
    fn mute(&mut self, scene: &mut Scene, side: Side, is_muted: bool) {
        if std::mem::replace(&mut self.is_muted[side], is_muted) != is_muted {
            scene.cues.push(Cue::Voice(side, if is_muted { 0.0 } else { 1.0 }));
        }
    }
}

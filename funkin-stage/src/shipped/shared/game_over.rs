//! The game overs that stages bring.

use funkin_core::Plugin;
use funkin_core::model::{AssetRef, GameOver, Role};

use super::SceneProps;
use crate::Scene;

/// A stage's game over. Whatever the song chooses for itself stays.
#[derive(Clone, Copy, Debug)]
pub(in crate::shipped) struct Death {
    /// Who dies in place of a player that has no death of its own.
    pub(in crate::shipped) character: &'static str,
    /// Follows the name of the sound.
    pub(in crate::shipped) sound: &'static str,
    /// Follows the names of the two pieces of music.
    pub(in crate::shipped) music: &'static str,
}

impl Death {
    /// This game over, whatever the song's.
    pub(in crate::shipped) fn outright(self, scene: &Scene) -> GameOver {
        let mut game_over = GameOver::with_suffix(self.music);
        game_over.sound = GameOver::with_suffix(self.sound).sound;
        game_over.character = (!scene.can_play(Role::Player, "firstDeath")).then(|| self.character.into());
        game_over
    }
}

impl Plugin<Scene> for Death {
    fn can_retry(&self) -> bool {
        true
    }

    fn create_post(&mut self, scene: &mut Scene) {
        let (own, usual) = (self.outright(scene), GameOver::with_suffix(""));
        let chosen = &mut scene.game_over;
        let fill = |chosen: &mut AssetRef, usual, own| {
            if *chosen == usual {
                *chosen = own;
            }
        };
        fill(&mut chosen.sound, usual.sound, own.sound);
        fill(&mut chosen.music, usual.music, own.music);
        fill(&mut chosen.confirm, usual.confirm, own.confirm);
        chosen.character = chosen.character.take().or(own.character);
    }
}

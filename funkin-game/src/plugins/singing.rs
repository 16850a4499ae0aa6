//! What the cast does about notes: singing, missing, cheering, and what a character's singing costs.

use funkin_character::{Character, Play};
use funkin_core::Plugin;
use funkin_core::model::{Direction, NoteKind, Role, Shake, Side};
use funkin_core::play::{Hit, Miss, MissCause};
use funkin_core::time::Millis;
use funkin_stage::{Body, Scene, Sprites};

/// How long the singer of a cheering note cheers.
const CHEER: Millis = Millis(600.0);
/// The loss of a longer combo makes a girlfriend sad, if she has no `drop` animation for it.
const SMALL_COMBO: u32 = 5;

pub(super) struct Singing;

impl Plugin<Scene> for Singing {
    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let (lane, kind) = (hit.note.lane, scene.notes.kind(&hit.note));
        let mut shake = None;
        if let Some(singer) = singer(&mut scene.sprites, kind, lane.side) {
            shake = singer.def.shake;
            let has_cheered = kind.cheers && singer.cheer(CHEER);
            match (has_cheered, hit.held) {
                (true, _) => {}
                (false, true) => singer.sustain(lane.direction, &kind.suffix),
                (false, false) => singer.sing(lane.direction, &kind.suffix),
            }
        }
        if let Some(shake) = shake {
            scene.cameras.game.shake(shake);
            scene.cameras.hud.shake(Shake { intensity: shake.intensity / 2.0, ..shake });
        }
        if lane.side == Side::Opponent {
            drain(scene);
        } else if hit.judgement.is_some() {
            react_to_combo(scene, hit.lost_combo);
        }
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        let plain = NoteKind::default();
        let kind = miss.note.as_ref().map_or(&plain, |note| scene.notes.kind(note));
        if let Some(singer) =
            singer(&mut scene.sprites, kind, Side::Player).filter(|_| !kind.tuning.no_miss_pose)
        {
            singer.miss(miss.direction, &kind.suffix);
            if miss.cause == MissCause::Hurt {
                singer.perform("hurt", Play::RESTART);
            }
        }
        if miss.lost_combo > 0 {
            react_to_combo(scene, miss.lost_combo);
        }
    }

    fn key_changed(&mut self, scene: &mut Scene, _: Direction, down: bool) {
        let player = scene.character_mut(Role::Player);
        if let Some(player) = player.filter(|player| down && player.def.manner.press_prolongs_pose) {
            player.hold_timer = Millis::ZERO;
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let key_down = Direction::ALL.into_iter().any(|direction| scene.notes.is_down(direction));
        if let Some(player) = scene.character_mut(Role::Player) {
            player.key_down = key_down;
        }
    }
}

/// Who shows a note of a kind, if anybody does.
fn singer<'a>(sprites: &'a mut Sprites, kind: &NoteKind, side: Side) -> Option<&'a mut Character> {
    match &mut sprites.get_mut(sprites.of_role(kind.singer.unwrap_or(side.role())))?.body {
        Body::Character(character) if !kind.no_pose => Some(character),
        _ => None,
    }
}

fn drain(scene: &mut Scene) {
    let drain = scene.character(Role::Opponent).and_then(|opponent| opponent.def.drain);
    if let Some(drain) = drain.filter(|drain| scene.score.health > drain.floor) {
        scene.score.health = (scene.score.health - drain.amount).max(0.0);
    }
}

/// The girlfriend greets the combo as it now stands, or mourns one that was lost.
fn react_to_combo(scene: &mut Scene, lost: u32) {
    let combo = scene.score.combo;
    let Some(girlfriend) = scene.character_mut(Role::Girlfriend) else { return };
    if lost == 0 {
        girlfriend.greet_combo(combo);
    } else if girlfriend.numbered("drop").next().is_some() {
        girlfriend.mourn_combo(lost);
    } else if lost > SMALL_COMBO {
        girlfriend.perform("sad", Play::CONTINUE);
    }
}

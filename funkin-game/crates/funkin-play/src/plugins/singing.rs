//! What the cast does about notes: singing, missing, cheering, and what a character's singing costs.

use funkin_character::{Performer, Play};
use funkin_core::Plugin;
use funkin_core::model::{Controller, Key, Lane, NoteKind, Role, Shake, Side};
use funkin_core::play::{Hit, Miss, MissCause};
use funkin_core::time::Millis;
use funkin_stage::{Node, Scene, SpriteId};

/// How long the singer of a cheering note cheers.
const CHEER: Millis = Millis(600.0);
/// The loss of a longer combo makes a girlfriend sad, if she has no `drop` animation for it.
const SMALL_COMBO: u32 = 5;

#[derive(Default)]
pub(super) struct Singing {
    key_was_down: bool,
}

impl Plugin<Scene> for Singing {
    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let (lane, kind) = (hit.note.lane, scene.notes.kind(&hit.note));
        let (cheers, suffix) = (kind.cheers, kind.suffix.clone());
        let mut shake = None;
        for id in singers(scene, kind, lane).into_iter().filter(|_| hit.pose) {
            let mut singer = scene.actor(id);
            shake = shake.or(singer.character().and_then(|character| character.def.shake));
            let has_cheered = cheers && singer.cheer(CHEER);
            match (has_cheered, hit.held) {
                (true, _) => {}
                (false, true) => singer.sustain(lane.direction, &suffix),
                (false, false) => singer.sing(lane.direction, &suffix),
            }
        }
        if let Some(shake) = shake {
            scene.cameras.game.shake(shake);
            scene.cameras.hud.shake(Shake { intensity: shake.intensity / 2.0, ..shake });
        }
        if lane.side == Side::Opponent && !hit.is_played {
            drain(scene);
        } else if hit.judgement.is_some() {
            react_to_combo(scene, hit.lost_combo);
        }
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        let plain = NoteKind::default();
        let kind = miss.note.as_ref().map_or(&plain, |note| scene.notes.kind(note));
        let (has_pose, suffix) = (miss.pose && !kind.tuning.no_miss_pose, kind.suffix.clone());
        for id in singers(scene, kind, miss.lane).into_iter().filter(|_| has_pose) {
            let mut singer = scene.actor(id);
            singer.miss(miss.direction, &suffix);
            if miss.cause == MissCause::Hurt {
                singer.perform("hurt", Play::RESTART);
            }
        }
        if miss.lost_combo > 0 {
            react_to_combo(scene, miss.lost_combo);
        }
    }

    fn key_changed(&mut self, scene: &mut Scene, _: Key, down: bool) {
        if !down {
            return;
        }
        for id in players_singers(scene) {
            let singer = scene.sprites.get_mut(id).and_then(Node::character_mut);
            if let Some(singer) = singer.filter(|singer| singer.def.manner.press_prolongs_pose) {
                singer.hold_timer = Millis::ZERO;
            }
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let key_down = !scene.notes.keys_down().is_empty();
        if !key_down && !std::mem::take(&mut self.key_was_down) {
            return;
        }
        self.key_was_down = key_down;
        for id in players_singers(scene) {
            if let Some(singer) = scene.sprites.get_mut(id).and_then(Node::character_mut) {
                singer.key_down = key_down;
            }
        }
    }
}

/// Whoever sings for the player's keys.
fn players_singers(scene: &Scene) -> Vec<SpriteId> {
    let lines = scene.notes.strumlines.iter().enumerate();
    let played = lines.filter(|(_, strumline)| strumline.controller == Controller::Player);
    played.flat_map(|(line, _)| scene.singers(line)).collect()
}

/// Who shows a note of a kind.
fn singers(scene: &Scene, kind: &NoteKind, lane: Lane) -> Vec<SpriteId> {
    match kind.singer {
        _ if kind.no_pose => Vec::new(),
        Some(role) => vec![scene.sprites.of_role(role)],
        None => scene.singers(lane.line.into()),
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
    let mut girlfriend = scene.actor_in(Role::Girlfriend);
    if lost == 0 {
        girlfriend.greet_combo(combo);
    } else if girlfriend.character().is_some_and(|character| character.numbered("drop").next().is_some()) {
        girlfriend.mourn_combo(lost);
    } else if lost > SMALL_COMBO {
        girlfriend.perform("sad", Play::CONTINUE);
    }
}

//! The two fighters, who trade blows instead of singing.

use std::sync::Arc;

use funkin_character::{Performer, Play};
use funkin_core::Plugin;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{Grade, Note, PerSide, Role, Side};
use funkin_core::play::{Hit, Miss, MissCause};
use funkin_core::time::Millis;

use super::moves::Height::{High, Low};
use super::moves::Pose::{Block, Dodge, Floored, Idle, Punch, Struck, Uppercut, WindUp};
use super::moves::{Exchange, Move, Pose};
use crate::shipped::shared::SceneProps;
use crate::{Place, Scene};

/// At or below this health, a poor hit may give the opponent time to wind up.
const LOW_HEALTH: f64 = 0.6;
const WIND_UP_CHANCE: f32 = 0.3;
/// V-Slice's chart never moves the camera, which stands this far from the girlfriend's focus.
const RINGSIDE: Vec2 = vec2(50.0, -90.0);
const KNOCKOUT: Exchange = (Struck(Low), Punch(Low));
/// The last blow is seen for this long before the game is over.
const KNOCKOUT_TIME: Millis = Millis(150.0);

#[derive(Debug, Default)]
pub(super) struct Fight {
    /// Without anyone who can throw a punch, the song is sung as on any stage.
    is_on: bool,
    /// Punches come from each hand in turn.
    second_hand: PerSide<bool>,
    off_balance: bool,
    is_framed: bool,
}

/// Whether a fighter shows a pose, or the held end of it.
fn is_in(scene: &Scene, side: Side, pose: Pose) -> bool {
    let playing = scene.character(side.role()).and_then(|fighter| fighter.sprite().animation());
    playing.and_then(|name| name.split('-').next()).is_some_and(|name| Some(name) == pose.animation())
}

fn move_of(scene: &Scene, note: &Note) -> Move {
    let found = Move::named(&scene.notes.kind(note).name).unwrap_or(Move::NONE);
    let Some(needed) = found.only_from else { return found };
    let pose = |side, needed, pose| if is_in(scene, side, needed) { pose } else { Idle };
    let exchange = (pose(Side::Player, needed.0, found.hit.0), pose(Side::Opponent, needed.1, found.hit.1));
    Move { hit: exchange, missed: exchange, ..found }
}

impl Fight {
    fn trade(&mut self, scene: &mut Scene, (player, opponent): Exchange) {
        self.strike(scene, (Side::Player, Side::Opponent), player);
        self.strike(scene, (Side::Opponent, Side::Player), opponent);
    }

    fn strike(&mut self, scene: &mut Scene, (side, rival): (Side, Side), pose: Pose) {
        let (Some(name), Some(_)) = (pose.animation(), scene.character(side.role())) else {
            return;
        };
        let hand = match pose {
            Punch(_) => {
                self.second_hand[side] ^= true;
                if self.second_hand[side] { "1" } else { "2" }
            }
            _ => "",
        };
        scene
            .actor_in(side.role())
            .play(&format!("{name}{hand}"), if pose == Idle { Play::CONTINUE } else { Play::RESTART });
        if let Some(shake) = pose.shake() {
            scene.cameras.game.shake(shake);
        }
        let [own, other] = [side, rival].map(|side| scene.sprites.of_role(side.role()));
        let (front, back) = if pose.is_attack() { (own, other) } else { (other, own) };
        if scene.sprites.index_of(front) < scene.sprites.index_of(back) {
            scene.sprites.move_to(front, Place::Above(back));
        }
    }

    fn hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let is_poor = hit.judgement.is_some_and(|judgement| judgement.grade >= Grade::Bad);
        let is_desperate = is_poor && scene.score.health <= LOW_HEALTH;
        let (mut player, mut opponent) = move_of(scene, &hit.note).hit;
        if is_desperate && is_in(scene, Side::Opponent, WindUp) {
            player = Punch(High);
        } else if std::mem::take(&mut self.off_balance) {
            player = Block;
        }
        if is_desperate && scene.random.chance(WIND_UP_CHANCE) {
            opponent = WindUp;
        }
        self.trade(scene, (player, opponent));
    }

    fn miss(&mut self, scene: &mut Scene, note: &Note) {
        let found = move_of(scene, note);
        let is_fatal = scene.score.health <= 0.0;
        let player = if is_in(scene, Side::Opponent, Uppercut) {
            Floored
        } else if is_fatal {
            KNOCKOUT.0
        } else if self.off_balance {
            Struck(High)
        } else {
            self.off_balance = found.unbalances;
            found.missed.0
        };
        let opponent = if is_in(scene, Side::Opponent, WindUp) {
            Uppercut
        } else if is_fatal {
            KNOCKOUT.1
        } else {
            found.missed.1
        };
        self.trade(scene, (player, opponent));
    }

    fn flail(&mut self, scene: &mut Scene) {
        let answer = if scene.random.chance(0.5) { Dodge } else { Block };
        self.trade(scene, if scene.score.health <= 0.0 { KNOCKOUT } else { (Punch(High), answer) });
    }
}

impl Plugin<Scene> for Fight {
    fn before_update(&mut self, scene: &mut Scene) {
        let is_first = !std::mem::replace(&mut self.is_framed, true);
        let is_left_to_the_stage = is_first && self.is_on && scene.song.chart.sections.is_empty();
        if let Some(onlooker) = scene.character(Role::Girlfriend).filter(|_| is_left_to_the_stage) {
            let aim = onlooker.camera_focus() + RINGSIDE;
            (scene.director.target, scene.cameras.game.center) = (aim, aim);
        }
    }

    fn create_post(&mut self, scene: &mut Scene) {
        scene.expect_any_animation();
        for side in Side::ALL {
            if scene.can_play(side.role(), "punchHigh1") {
                self.is_on = true;
                scene.edit_dance(scene.sprites.of_role(side.role()), |fighter| fighter.should_bop = false);
            }
        }
        for kind in &mut scene.notes.kinds {
            kind.no_pose |= self.is_on;
        }
        if let Some(player) = scene.character_mut(Role::Player) {
            let delay = &mut Arc::make_mut(&mut player.def).death.delay;
            *delay = delay.max(KNOCKOUT_TIME);
        }
    }

    fn handles_note_kind(&self, name: &str) -> bool {
        Move::named(name).is_some()
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        match hit.note.lane.side {
            _ if !self.is_on || hit.held => {}
            Side::Player => self.hit(scene, hit),
            Side::Opponent => self.miss(scene, &hit.note),
        }
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        match miss.note {
            _ if !self.is_on || miss.cause == MissCause::Dropped => {}
            Some(note) => self.miss(scene, &note),
            None => self.flail(scene),
        }
    }
}

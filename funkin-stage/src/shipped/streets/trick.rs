//! The trick shot: the opponent lights a can and kicks it over, and the player must shoot it.

use funkin_character::{Performer, Play};
use funkin_core::model::{Effect, Note, Role, Side};
use funkin_core::play::{Hit, Miss, MissCause};
use funkin_core::time::Millis;
use funkin_core::{Flow, Plugin};

use super::can::Can;
use super::gun::{BONKED, COCK, Gun};
use crate::Scene;
use crate::shipped::shared::{Death, SceneProps, Sounds, Stopwatch};

/// The cost of being hit by the can, on top of the miss.
const BONK: Effect = Effect { score: 0.0, health: -0.4 };
const EXPLOSION: Death = Death { character: "pico-explosion-dead", sound: "-pico-explode", music: "-pico" };
const EXPLOSION_MUSIC: &str = "music/gameOverStart-pico-explode";

/// While the can is lit the camera closes in on the opponent, and then follows the kick.
const CLOSE_UP_ZOOM: f32 = 0.1;
const CLOSE_UP_SHIFT: f32 = -100.0;
const CLOSE_UP_SPEED: f32 = 2.0;
const KICK_SHIFT: f32 = 250.0;
const KICK_SPEED: f32 = 1.5;
const KICK_WATCHED_FOR: Millis = Millis(1100.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Light,
    Kick,
    Knee,
    Cock,
    Fire,
}

impl Move {
    fn named(kind: &str) -> Option<Self> {
        Some(match kind.strip_prefix("weekend-1-")? {
            "lightcan" => Self::Light,
            "kickcan" => Self::Kick,
            "kneecan" => Self::Knee,
            "cockgun" => Self::Cock,
            "firegun" => Self::Fire,
            _ => return None,
        })
    }

    /// The move of a note, if it is on the side that can make it.
    fn of(note: &Note, scene: &Scene) -> Option<Self> {
        Self::named(&scene.notes.kind(note).name).filter(|found| found.pose().0 == note.lane.side)
    }

    fn pose(self) -> (Side, &'static str) {
        match self {
            Self::Light => (Side::Opponent, "lightCan"),
            Self::Kick => (Side::Opponent, "kickCan"),
            Self::Knee => (Side::Opponent, "kneeCan"),
            Self::Cock => (Side::Player, COCK),
            Self::Fire => (Side::Player, "shoot"),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Trick {
    can: Can,
    gun: Gun,
    /// In the order of the moves.
    sounds: [Sounds; 5],
    bonk: Sounds,
    /// The gun can be fired on notes up to this time, which were in sight when it was cocked.
    cocked_until: Option<Millis>,
    is_close_up: bool,
    since_kick: Stopwatch,
}

impl Trick {
    fn close_in(&mut self, scene: &mut Scene) {
        // A chart without sections has camera events of its own for this.
        let opponent = scene.character(Role::Opponent).filter(|_| !scene.song.chart.sections.is_empty());
        let Some(focus) = opponent.map(|opponent| opponent.camera_focus()) else { return };
        let director = &mut scene.director;
        (director.locked, director.speed, director.target) = (true, CLOSE_UP_SPEED, focus);
        director.target.x += CLOSE_UP_SHIFT;
        if !std::mem::replace(&mut self.is_close_up, true) {
            director.rest_zoom += CLOSE_UP_ZOOM;
        }
    }

    fn follow_kick(&mut self, scene: &mut Scene) {
        if std::mem::take(&mut self.is_close_up) {
            scene.director.target.x += KICK_SHIFT;
            scene.director.speed = KICK_SPEED;
            scene.director.rest_zoom -= CLOSE_UP_ZOOM;
            self.since_kick.start(scene);
        }
    }
}

fn release_camera(scene: &mut Scene) {
    let now = scene.conductor.time();
    let section = scene.song.chart.sections.iter().rfind(|section| section.time <= now);
    let singer =
        section.and_then(|section| scene.character(section.focus).or(scene.character(section.singer)));
    scene.director.target = singer.map_or(scene.director.target, |singer| singer.camera_focus());
    (scene.director.locked, scene.director.speed) = (false, scene.stage.def.camera_speed);
}

impl Plugin<Scene> for Trick {
    fn create_post(&mut self, scene: &mut Scene) {
        scene.expect_any_animation();
        let moves: Vec<_> = scene.notes.kinds.iter().map(|kind| Move::named(&kind.name)).collect();
        if moves.iter().all(Option::is_none) {
            return;
        }
        for (index, found) in moves.into_iter().enumerate() {
            let is_posed =
                found.map(Move::pose).is_some_and(|(side, pose)| scene.can_play(side.role(), pose));
            scene.notes.kinds[index].no_pose |= is_posed;
        }
        (self.can, self.gun) = (Can::new(scene), Gun::new(scene));
        let [light, kick, knee, cock, bonk] =
            ["Darnell_Lighter", "Kick_Can_UP", "Kick_Can_FORWARD", "Gun_Prep", "Pico_Bonk"]
                .map(|key| Sounds::one(scene, key));
        (self.sounds, self.bonk) =
            ([light, kick, knee, cock, Sounds::numbered(scene, "shots/shot", 1..=4)], bonk);
    }

    fn handles_note_kind(&self, name: &str) -> bool {
        Move::named(name).is_some()
    }

    fn before_hit(&mut self, scene: &mut Scene, hit: &mut Hit) -> Flow {
        let note = &hit.note;
        let is_cocked = self.cocked_until.is_some_and(|time| note.time <= time);
        if Move::of(note, scene) == Some(Move::Fire) && !is_cocked && !hit.held {
            Flow::Veto
        } else {
            Flow::Continue
        }
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let Some(found) = Move::of(&hit.note, scene).filter(|_| !hit.held) else { return };
        let (side, pose) = found.pose();
        scene.perform(side.role(), pose, Play::RESTART);
        self.sounds[found as usize].play(scene, 1.0);
        match found {
            Move::Light => self.close_in(scene),
            Move::Kick => {
                self.can.kick(scene);
                self.follow_kick(scene);
            }
            Move::Knee => {}
            Move::Cock => {
                self.cocked_until = scene.notes.live().next_back().map(|last| last.note.time);
                self.gun.cock(scene);
            }
            Move::Fire => {
                self.can.shoot(scene);
                self.gun.fire(scene);
            }
        }
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        match miss.note.filter(|_| miss.cause == MissCause::Passed).and_then(|note| Move::of(&note, scene)) {
            Some(Move::Cock) => scene.actor_in(Role::Player).miss(miss.direction, ""),
            Some(Move::Fire) => {
                scene.perform(Role::Player, BONKED, Play::RESTART);
                self.bonk.play(scene, 1.0);
                self.gun.bonk();
                scene.score.apply(BONK);
                if scene.score.health <= 0.0 {
                    scene.game_over = EXPLOSION.outright(scene);
                    scene.game_over.music.paths.insert(0, EXPLOSION_MUSIC.to_owned());
                }
            }
            _ => {}
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        self.can.update(scene);
        self.gun.update(scene);
        if self.since_kick.stops_at(KICK_WATCHED_FOR, scene) && !self.is_close_up {
            release_camera(scene);
        }
    }
}

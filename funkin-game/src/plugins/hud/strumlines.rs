//! The receptors, and with them the notes and what sparks off them.

use std::rc::Rc;

use funkin_character::{Play, Sprite};
use funkin_core::Plugin;
use funkin_core::draw::ColorMatrix;
use funkin_core::model::{Direction, Grade, Lane, PerSide, Side};
use funkin_core::play::Hit;
use funkin_core::time::Millis;
use funkin_stage::{Place, Scene, SpriteId};

use super::lanes::{self, Lanes};
use super::notes::NotePainter;
use super::skin::Wardrobe;
use super::sparks::Sparks;
use super::{names, node};

const REST: &str = "static";
const PRESSED: &str = "press";
const LIT: &str = "confirm";
const HOLDING: &str = "hold";

#[derive(Default)]
pub(super) struct Strumlines {
    lanes: Rc<Lanes>,
    sparks: Sparks,
    /// The game time at which each receptor that plays itself goes out.
    lit_until: PerSide<[Millis; 4]>,
    /// The skin that each side's receptors have on.
    worn: PerSide<usize>,
    notes: SpriteId,
}

impl Plugin<Scene> for Strumlines {
    fn create_post(&mut self, scene: &mut Scene) {
        let mut lanes = Lanes { wardrobe: Wardrobe::load(scene), ..Lanes::default() };
        let now = scene.conductor.time();
        for lane in lanes::all() {
            let (middle, alpha) = lanes::home(scene, lane);
            let art = lanes.wardrobe.lane(lane, now).and_then(|skin| skin.receptor.as_ref());
            let mut sprite = art.map(|art| art.at(middle)).unwrap_or_default();
            sprite.alpha *= alpha;
            let id = scene.sprites.add(node(names::receptor(lane), sprite), Place::Front);
            lanes.receptors[lane.side][lane.direction as usize] = id;
        }
        self.worn = PerSide::from_fn(|side| lanes.wardrobe.worn(side, now));
        self.lanes = lanes.into();
        lanes::all().for_each(|lane| self.show(scene, lane, REST));
        let painter = NotePainter(self.lanes.clone());
        let notes =
            scene.sprites.add(node(names::NOTES, Sprite::default()).painted_by(painter), Place::Front);
        self.sparks = Sparks::above(notes, scene);
        self.notes = notes;
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let lane = hit.note.lane;
        let receptor = scene.sprites.sprite(self.lanes.receptor(lane));
        if !(hit.held && receptor.is_some_and(|receptor| receptor.has_animation(HOLDING))) {
            self.show(scene, lane, LIT);
        }
        let lit_for = scene.conductor.length(scene.song.hud.lit_for);
        self.lit_until[lane.side][lane.direction as usize] = scene.time() + lit_for;
        if hit.judgement.is_some_and(|judgement| judgement.grade == Grade::Sick) {
            self.sparks.splash(scene, &self.lanes, &hit.note);
        }
    }

    fn key_changed(&mut self, scene: &mut Scene, direction: Direction, down: bool) {
        let lane = Lane { side: Side::Player, direction };
        if !down || self.animation(scene, lane) != Some(LIT) {
            self.show(scene, lane, if down { PRESSED } else { REST });
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let mut redress = false;
        if !self.lanes.wardrobe.is_complete(scene) {
            let before = self.lanes.clone();
            Rc::make_mut(&mut self.lanes).wardrobe.complete(scene);
            let now = scene.conductor.time();
            let art = |lanes: &Lanes, lane| lanes.wardrobe.receptor(lane, now).map(std::ptr::from_ref);
            redress = lanes::all().any(|lane| art(&before, lane) != art(&self.lanes, lane));
            if let Some(node) = scene.sprites.get_mut(self.notes) {
                node.painter = Some(Rc::new(NotePainter(self.lanes.clone())));
            }
        }
        for side in Side::ALL {
            self.change_skin(scene, side, redress);
        }
        for lane in lanes::all() {
            let is_holding = scene.notes.is_holding(lane);
            let Some(receptor) = scene.sprites.sprite(self.lanes.receptor(lane)) else { continue };
            let is_lit = matches!(receptor.animation(), Some(LIT | HOLDING));
            let is_spent = scene.time() >= self.lit_until[lane.side][lane.direction as usize];
            if is_holding && receptor.animation() == Some(LIT) && receptor.is_finished() {
                self.show(scene, lane, HOLDING);
            } else if is_lit && !is_holding && is_spent && scene.notes.is_automatic(lane.side) {
                self.show(scene, lane, REST);
            }
            scene.sprites.sprite_mut(self.lanes.receptor(lane)).into_iter().for_each(center_frame);
            self.sparks.cover(scene, &self.lanes, lane, is_holding);
        }
        self.sparks.update(scene);
    }
}

impl Strumlines {
    fn animation<'a>(&self, scene: &'a Scene, lane: Lane) -> Option<&'a str> {
        scene.sprites.sprite(self.lanes.receptor(lane))?.animation()
    }

    fn show(&self, scene: &mut Scene, lane: Lane, animation: &str) {
        let art = self.lanes.wardrobe.receptor(lane, scene.conductor.time());
        let Some((art, receptor)) = art.zip(scene.sprites.sprite_mut(self.lanes.receptor(lane))) else {
            return;
        };
        if receptor.play(animation, Play::RESTART) {
            // Art that takes its lane's colours is grey at rest, and drawn as it is.
            receptor.recolor = if animation == REST { ColorMatrix::IDENTITY } else { art.sprite.recolor };
            center_frame(receptor);
        }
    }

    /// Gives a side's receptors the skin of the character who now sings there, where they stand.
    fn change_skin(&mut self, scene: &mut Scene, side: Side, in_any_case: bool) {
        let now = scene.conductor.time();
        let skin = self.lanes.wardrobe.worn(side, now);
        if std::mem::replace(&mut self.worn[side], skin) == skin && !in_any_case {
            return;
        }
        for lane in lanes::all().filter(|lane| lane.side == side) {
            let art = self.lanes.wardrobe.receptor(lane, now);
            if let Some((art, receptor)) = art.zip(scene.sprites.sprite_mut(self.lanes.receptor(lane))) {
                let mut new = art.sprite.clone();
                new.position = receptor.position;
                (new.alpha, new.angle, new.visible) = (receptor.alpha, receptor.angle, receptor.visible);
                *receptor = new;
            }
            self.show(scene, lane, REST);
        }
    }
}

/// A receptor's frames differ in size, and each is centred on its box.
fn center_frame(receptor: &mut Sprite) {
    let size = receptor.frame().size();
    receptor.origin = size / 2.0;
    receptor.offset = (size - receptor.size) / 2.0;
}

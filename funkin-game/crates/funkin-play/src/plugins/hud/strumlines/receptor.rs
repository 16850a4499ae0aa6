//! What one receptor shows: rest, a press or a hit.

use std::rc::Rc;

use funkin_character::{Play, Sprite};
use funkin_core::draw::ColorMatrix;
use funkin_core::model::{Glow, Lane};
use funkin_core::time::Millis;
use funkin_stage::{Scene, SpriteId};

use super::super::lanes::Lanes;
use super::super::skin::Skin;

const REST: &str = "static";
const PRESSED: &str = "press";
const LIT: &str = "confirm";
const HOLDING: &str = "hold";

pub(super) struct State {
    pub(super) lane: Lane,
    pub(super) id: SpriteId,
    /// The skin that its sprite has.
    skin: Option<Rc<Skin>>,
    /// The game time at which its glow ends, once that is known.
    lit_until: Option<Millis>,
}

impl State {
    /// Puts the receptor of a lane to rest.
    pub(super) fn new(scene: &mut Scene, lanes: &Lanes, lane: Lane) -> Self {
        let skin = lanes.skins.of_receptor(lane, scene.conductor.time()).cloned();
        let state = Self { lane, id: lanes.receptors[&lane].id, skin, lit_until: None };
        state.show(scene, lanes, REST);
        state
    }

    pub(super) fn light(&mut self, scene: &mut Scene, lanes: &Lanes, is_held: bool) {
        if is_held && scene.sprites.sprite(self.id).is_some_and(|sprite| sprite.has_animation(HOLDING)) {
            return;
        }
        self.show(scene, lanes, LIT);
        self.lit_until = match scene.song.hud.strumlines.glow {
            Glow::For(span) => Some(scene.time() + scene.conductor.length(span)),
            Glow::AfterAnimation(_) => None,
        };
    }

    /// Its key has gone down, after any note that it hit, or up.
    pub(super) fn press(&self, scene: &mut Scene, lanes: &Lanes, down: bool) {
        if !down || scene.sprites.sprite(self.id).and_then(Sprite::animation) != Some(LIT) {
            self.show(scene, lanes, if down { PRESSED } else { REST });
        }
    }

    pub(super) fn update(&mut self, scene: &mut Scene, lanes: &Lanes, is_holding: bool) {
        self.follow_skin(scene, lanes);
        let Some(sprite) = scene.sprites.sprite(self.id) else { return };
        let (glow, now) = (scene.song.hud.strumlines.glow, scene.time());
        let next = match (sprite.animation(), glow) {
            (Some(LIT), _) if is_holding => sprite.is_finished().then_some(HOLDING),
            (Some(HOLDING), _) => (!is_holding).then_some(REST),
            (Some(LIT), Glow::AfterAnimation(delay)) if sprite.is_finished() => {
                (now >= *self.lit_until.get_or_insert(now + delay)).then_some(REST)
            }
            (Some(LIT), Glow::For(_)) if scene.notes.is_automatic(self.lane) => {
                self.lit_until.take_if(|until| now >= *until).map(|_| REST)
            }
            _ => None,
        };
        let is_down = scene.notes.is_played(self.lane) && scene.notes.is_down(self.lane.key);
        if let Some(next) = next {
            self.show(scene, lanes, if next == REST && is_down { PRESSED } else { next });
        }
        if let Some(sprite) = scene.sprites.sprite_mut(self.id) {
            center_frame(sprite);
        }
    }

    fn show(&self, scene: &mut Scene, lanes: &Lanes, animation: &str) {
        let art = lanes.skins.receptor(self.lane, scene.conductor.time());
        let Some((art, sprite)) = art.zip(scene.sprites.sprite_mut(self.id)) else { return };
        // Scripts that make a receptor's animations name this one as Psych and Codename do.
        if sprite.play(animation, Play::RESTART)
            || animation == PRESSED && sprite.play("pressed", Play::RESTART)
        {
            let own = scene.hud.lane_palettes.get(&self.lane).and_then(|&palette| art.with_palette(palette));
            // Art that takes its lane's colours is grey at rest, and drawn as it is.
            sprite.recolor =
                if animation == REST { ColorMatrix::IDENTITY } else { own.unwrap_or(art.sprite.recolor) };
            center_frame(sprite);
        }
    }

    /// Takes the skin that a plugin or a new singer has brought, where it stands.
    fn follow_skin(&mut self, scene: &mut Scene, lanes: &Lanes) {
        let (lane, now) = (self.lane, scene.conductor.time());
        let skin = lanes.skins.of_receptor(lane, now);
        if skin.map(Rc::as_ptr) == self.skin.as_ref().map(Rc::as_ptr) {
            return;
        }
        self.skin = skin.cloned();
        if let Some((art, sprite)) = lanes.skins.receptor(lane, now).zip(scene.sprites.sprite_mut(self.id)) {
            let mut new = art.scaled(lanes.receptors[&lane].home.scale).sprite.clone();
            (new.position, new.alpha, new.angle, new.visible) =
                (sprite.position, sprite.alpha, sprite.angle, sprite.visible);
            *sprite = new;
        }
        self.show(scene, lanes, REST);
    }
}

/// A receptor's frames differ in size, and each is centred on its box.
fn center_frame(receptor: &mut Sprite) {
    let size = receptor.frame().size();
    receptor.origin = size / 2.0;
    receptor.offset = (size - receptor.size) / 2.0;
}

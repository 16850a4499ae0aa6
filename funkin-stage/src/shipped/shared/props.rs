//! Small tools for behaviours.

use std::ops::RangeInclusive;

use funkin_assets::File;
use funkin_character::{Bopper, Performer, Play, Sprite};
use funkin_core::color::Color;
use funkin_core::geometry::{SCREEN, Vec2};
use funkin_core::model::{AssetRef, Event, FrameQuery, Matching, Role, SheetFormat, SheetRef};
use funkin_core::text::leading_number;
use funkin_core::time::{Millis, TICK};

use crate::{Node, Place, Prop, Scene, SpriteId};

pub(in crate::shipped) const TICK_SECONDS: f32 = TICK.seconds() as f32;

/// Ways to reach props that may not be there, in which case nothing happens.
pub(in crate::shipped) trait SceneProps {
    /// The prop with a name.
    fn prop(&self, name: &str) -> SpriteId;

    /// Changes a sprite.
    fn edit(&mut self, id: SpriteId, change: impl FnOnce(&mut Sprite));

    /// Changes a prop's dancing.
    fn edit_dance(&mut self, id: SpriteId, change: impl FnOnce(&mut Bopper));

    /// Shows or hides sprites.
    fn show(&mut self, ids: &[SpriteId], visible: bool);

    /// Shows a sprite, and plays one of its animations from the start.
    fn replay(&mut self, id: SpriteId, animation: &str);

    /// Whether a sprite has no animation under way.
    fn is_finished(&self, id: SpriteId) -> bool;

    /// Right behind a prop or, if it is not there, behind the characters.
    fn behind(&self, name: &str) -> Place;

    /// Whether whoever has a role has an animation.
    fn can_play(&self, role: Role, animation: &str) -> bool;

    /// Has whoever has a role play an animation to its end.
    fn perform(&mut self, role: Role, animation: &str, play: Play);

    /// Gives both cameras a bop, if the player allows that. Tells whether it did.
    fn add_zoom(&mut self, game: f32, hud: f32) -> bool;

    /// Whether the chart has an event.
    fn has_event(&self, name: &str) -> bool;

    /// Has an animated prop show the image `key` instead or, without one, stop where it is. The
    /// point `pivot` of its box, from 0 to 1 on each axis, stays in place.
    fn hold_still(&mut self, id: SpriteId, key: &str, pivot: Vec2);
}

impl SceneProps for Scene {
    fn prop(&self, name: &str) -> SpriteId {
        self.sprites.named(name).unwrap_or_default()
    }

    fn edit(&mut self, id: SpriteId, change: impl FnOnce(&mut Sprite)) {
        if let Some(sprite) = self.sprites.sprite_mut(id) {
            change(sprite);
        }
    }

    fn edit_dance(&mut self, id: SpriteId, change: impl FnOnce(&mut Bopper)) {
        if let Some(bopper) = self.sprites.get_mut(id).and_then(Node::bopper_mut) {
            change(bopper);
        }
    }

    fn show(&mut self, ids: &[SpriteId], visible: bool) {
        for &id in ids.iter() {
            self.edit(id, |sprite| sprite.visible = visible);
        }
    }

    fn replay(&mut self, id: SpriteId, animation: &str) {
        self.edit(id, |sprite| {
            sprite.visible = true;
            sprite.play(animation, Play::RESTART);
        });
    }

    fn is_finished(&self, id: SpriteId) -> bool {
        self.sprites.sprite(id).is_none_or(Sprite::is_finished)
    }

    fn behind(&self, name: &str) -> Place {
        self.sprites.named(name).map_or(Place::BehindCast, Place::Behind)
    }

    fn can_play(&self, role: Role, animation: &str) -> bool {
        self.character(role).is_some_and(|character| character.sprite().has_animation(animation))
    }

    fn perform(&mut self, role: Role, animation: &str, play: Play) {
        self.actor_in(role).perform(animation, play);
    }

    fn add_zoom(&mut self, game: f32, hud: f32) -> bool {
        if self.options.bopping {
            self.cameras.game.zoom += game;
            self.cameras.hud.zoom += hud;
        }
        self.options.bopping
    }

    fn has_event(&self, name: &str) -> bool {
        self.song.chart.events.iter().any(|event| event.name == name)
    }

    fn hold_still(&mut self, id: SpriteId, key: &str, pivot: Vec2) {
        let image = SheetRef::new(AssetRef::image(key).optional(), SheetFormat::Image);
        let image = self.stage_assets().try_frames(&image).map(|frames| frames.first());
        self.edit(id, |sprite| {
            let mut still = Sprite::from(image.unwrap_or_else(|| sprite.frame().clone()));
            still.resize(sprite.scale);
            still.align(pivot, sprite.position + sprite.size * pivot);
            (still.scroll, still.smooth) = (sprite.scroll, sprite.smooth);
            *sprite = still;
        });
    }
}

/// A sheet of colour that covers the screen at any zoom down to a quarter.
pub(in crate::shipped) fn backdrop(name: &str, color: Color) -> Prop {
    Prop::solid(name, color, SCREEN * 4.0).at(SCREEN * -1.5).scroll(Vec2::ZERO)
}

/// Some frames of an Animate symbol; all of them if none are given.
pub(in crate::shipped) fn symbol_frames(symbol: &str, frames: impl IntoIterator<Item = i64>) -> FrameQuery {
    let indices = frames.into_iter().collect();
    FrameQuery::Named { name: symbol.to_owned(), matching: Matching::PrefixOrSymbol, indices }
}

/// An event's first value as a whole number; 0 if it is none.
pub(in crate::shipped) fn rounded_value(event: &Event) -> i64 {
    leading_number(&event.values[0]).unwrap_or(0.0).round() as i64
}

/// The takes of one sound, of which any is played.
#[derive(Debug, Default)]
pub(in crate::shipped) struct Sounds(Vec<File>);

impl Sounds {
    pub(in crate::shipped) fn one(scene: &mut Scene, key: &str) -> Self {
        Self(scene.load_sound(&AssetRef::sound(key)).into_iter().collect())
    }

    /// The sounds whose keys are `start` and a number.
    pub(in crate::shipped) fn numbered(scene: &mut Scene, start: &str, numbers: RangeInclusive<u8>) -> Self {
        // V-Slice keeps them without the folder that Psych has them in.
        let bare = start.rsplit('/').next().unwrap_or(start);
        let sound =
            |number| AssetRef::sound(&format!("{start}{number}")).or("sounds", &format!("{bare}{number}"));
        Self(numbers.filter_map(|number| scene.load_sound(&sound(number))).collect())
    }

    pub(in crate::shipped) fn play(&self, scene: &mut Scene, volume: f32) {
        let take = scene.random.pick(&self.0);
        scene.play_sound(take, volume);
    }
}

/// Measures game time from the moment it was last started.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::shipped) struct Stopwatch(Option<Millis>);

impl Stopwatch {
    pub(in crate::shipped) fn start(&mut self, scene: &Scene) {
        self.0 = Some(scene.time());
    }

    pub(in crate::shipped) fn is_running(self) -> bool {
        self.0.is_some()
    }

    pub(in crate::shipped) fn elapsed(self, scene: &Scene) -> Option<Millis> {
        self.0.map(|start| scene.time() - start)
    }

    /// Stops if it has run for `time`, and tells whether it just did.
    pub(in crate::shipped) fn stops_at(&mut self, time: Millis, scene: &Scene) -> bool {
        self.0.take_if(|start| scene.time() - *start >= time).is_some()
    }

    /// The share of `time` that has passed. It stops once it has given 1.
    pub(in crate::shipped) fn share_of(&mut self, time: Millis, scene: &Scene) -> Option<f32> {
        let elapsed = self.elapsed(scene)?;
        Some(if self.stops_at(time, scene) { 1.0 } else { (elapsed / time) as f32 })
    }
}

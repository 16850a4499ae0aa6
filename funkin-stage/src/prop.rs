//! From a prop's description to its sprite.

use funkin_assets::{Assets, Frame};
use funkin_character::{Bopper, Play, Sprite};
use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, suggestion};
use funkin_core::draw::Blend;
use funkin_core::geometry::{SCREEN_CENTER, Vec2};
use funkin_core::model::{AnimationDef, AssetRef, PropArt, PropDef, SheetFormat, SheetRef};

use crate::{Node, Place, Scene, SpriteId};

/// The prop, or nothing after reporting why its image cannot be had.
pub fn build_prop(def: &PropDef, assets: &Assets) -> Option<Bopper> {
    let (mut sprite, location) = match &def.art {
        PropArt::Sheet(sheet) => (Sprite::new(assets.try_frames(sheet)?), sheet.image.location.clone()),
        PropArt::Solid(color) => (Sprite::from(Frame::solid(Vec2::ONE, *color)), Default::default()),
        _ => return None,
    };
    sprite.position =
        def.position + if def.centered { SCREEN_CENTER - sprite.size / 2.0 } else { Vec2::ZERO };
    sprite.scale = def.graphic_size.map_or(def.scale, |size| scale_to(size, sprite.size));
    if !def.grows_from_middle {
        sprite.fit_box();
    }
    sprite.velocity = def.velocity;
    sprite.scroll = def.scroll;
    sprite.zoom_factor = def.zoom_factor;
    sprite.alpha = def.alpha;
    sprite.angle = def.angle;
    sprite.skew = def.skew;
    sprite.flip_x = def.flip_x;
    sprite.flip_y = def.flip_y;
    sprite.smooth = def.smooth;
    sprite.tint = def.tint;
    sprite.blend = def.blend;
    sprite.visible = !def.hidden;
    sprite.offset_rule = def.offset_rule;
    sprite.add_animations(&def.animations, assets.report());

    if let Some(name) = def.starting_animation.as_ref().filter(|_| !def.animations.is_empty()) {
        let declared = def.animations.iter().map(|animation| animation.name.as_str());
        if !sprite.play(name, Play::RESTART) && declared.clone().all(|declared| declared != name) {
            let message =
                format!("the prop has no animation \"{name}\" to start with{}", suggestion(name, declared));
            assets.report().add(location.warning(Code::MissingAnimation, message));
        }
    }
    let mut prop = Bopper::from(sprite);
    prop.dance_every = def.dance_every;
    prop.dance_offset = def.dance_offset;
    prop.dances.clone_from(&def.dances);
    prop.plays_follow_ups = def.animations.iter().any(|animation| animation.then.is_some());
    prop.other_dance.clone_from(&def.starting_animation);
    Some(prop)
}

/// Flixel's `setGraphicSize`.
fn scale_to(size: Vec2, frame: Vec2) -> Vec2 {
    let scale = size / frame.max(Vec2::ONE);
    if scale.min_element() > 0.0 { scale } else { Vec2::splat(scale.max_element()) }
}

/// A prop that code describes. Its files are looked for where the stage's own are.
#[derive(Clone, Debug)]
#[must_use = "it is not on the stage until it is added"]
pub struct Prop(PropDef);

impl Prop {
    /// A prop that shows the whole image with a key.
    pub fn image(name: &str, key: &str) -> Self {
        Self::of(name, SheetRef::new(AssetRef::image(key), SheetFormat::Image))
    }

    /// A prop that shows the frames of the sheet with a key.
    pub fn sheet(name: &str, key: &str) -> Self {
        Self::of(name, SheetRef::new(AssetRef::image(key), SheetFormat::Sparrow))
    }

    /// A prop that shows any sheet.
    pub fn of(name: &str, sheet: SheetRef) -> Self {
        Self(PropDef::new(name, PropArt::Sheet(sheet)))
    }

    /// A rectangle of one colour.
    pub fn solid(name: &str, color: Color, size: Vec2) -> Self {
        Self(PropDef::new(name, PropArt::Solid(color))).scale(size)
    }

    fn with(mut self, change: impl FnOnce(&mut PropDef)) -> Self {
        change(&mut self.0);
        self
    }

    /// Sets its top-left corner.
    pub fn at(self, position: Vec2) -> Self {
        self.with(|def| def.position = position)
    }

    /// Sets its scale, which keeps the corner in place.
    pub fn scale(self, scale: Vec2) -> Self {
        self.with(|def| def.scale = scale)
    }

    /// Sets how far it moves with the camera.
    pub fn scroll(self, scroll: Vec2) -> Self {
        self.with(|def| def.scroll = scroll)
    }

    /// Sets its opacity.
    pub fn alpha(self, alpha: f32) -> Self {
        self.with(|def| def.alpha = alpha)
    }

    /// Sets how it meets what is behind it.
    pub fn blend(self, blend: Blend) -> Self {
        self.with(|def| def.blend = blend)
    }

    /// Turns smoothing off.
    pub fn pixelated(self) -> Self {
        self.with(|def| def.smooth = false)
    }

    /// Makes it start out hidden.
    pub fn hidden(self) -> Self {
        self.with(|def| def.hidden = true)
    }

    /// Gives it an animation. It starts with the first that it is given.
    pub fn animation(self, animation: AnimationDef) -> Self {
        self.with(|def| {
            def.starting_animation.get_or_insert_with(|| animation.name.clone());
            def.animations.push(animation);
        })
    }

    /// Puts it in the scene. If its image is missing, that is reported and the handle is no sprite's.
    pub fn add(&self, scene: &mut Scene, place: Place) -> SpriteId {
        let prop = build_prop(&self.0, &scene.stage_assets());
        prop.map(|prop| scene.sprites.add(Node::new(&self.0.name, prop), place)).unwrap_or_default()
    }

    /// Loads it without putting it in the scene, so that copies can be added in mid-song.
    pub fn load(&self, scene: &mut Scene) -> Option<Sprite> {
        let sprite = build_prop(&self.0, &scene.stage_assets())?.sprite;
        scene.preload(&sprite);
        Some(sprite)
    }
}

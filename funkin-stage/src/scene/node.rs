//! One sprite or group of the scene.

use std::fmt;
use std::rc::Rc;

use funkin_character::{Bopper, Character, HealthIcon, Label, Sprite, Viewpoint};
use funkin_core::SpriteId;
use funkin_core::draw::DrawList;
use funkin_core::time::Millis;

use super::{Overrides, Scene};
use crate::CameraId;

/// Draws a node in its sprite's place, for what is not one frame: notes, rain, a tiled sky.
pub trait Painter {
    /// Draws it as it is at the song time `now`, which lies between ticks.
    fn paint(&self, node: &Node, scene: &Scene, viewpoint: &Viewpoint, now: Millis, list: &mut DrawList);
}

impl fmt::Debug for dyn Painter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Painter")
    }
}

/// What drives a sprite.
#[derive(Clone, Debug)]
pub enum Body {
    /// Nothing but the beat, and not even that unless it is told how often to dance.
    Prop(Box<Bopper>),
    /// A character.
    Character(Box<Character>),
    /// A health icon.
    Icon(Box<HealthIcon>),
    /// A text.
    Label(Box<Label>),
    /// Other nodes.
    Group(Box<Group>),
}

/// Nodes that are drawn together, in an order of their own.
///
/// As in Flixel, its members have their own places in the world: of its sprite, only `visible` acts on them.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// Shows nothing. It keeps the position and the like that scripts pass on to the members.
    pub sprite: Sprite,
    pub(super) members: Vec<SpriteId>,
}

impl From<Label> for Body {
    fn from(label: Label) -> Self {
        Self::Label(label.into())
    }
}

impl From<Sprite> for Body {
    fn from(sprite: Sprite) -> Self {
        Bopper::from(sprite).into()
    }
}

impl From<Bopper> for Body {
    fn from(bopper: Bopper) -> Self {
        Self::Prop(bopper.into())
    }
}

/// Whose order a node is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Nobody,
    Scene,
    Group(SpriteId),
}

/// A sprite in the scene.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node {
    name: String,
    pub(super) owner: Owner,

    /// The cameras that show it. With none, its group's do, or else the default ones.
    pub cameras: Vec<CameraId>,
    /// Its rank in [`Sprites::sort_by_z`](super::Sprites::sort_by_z). Changing it moves nothing until then.
    pub z: i64,
    /// Whether time moves it on, and with a group its members.
    pub active: bool,
    /// Whether plugins hear of its animations' frames and ends. Of a character's they always do.
    pub signals_animation: bool,
    /// Its own ways of dancing, singing and playing an animation.
    pub overrides: Option<Rc<dyn Overrides>>,
    /// The sprite, with what drives it.
    pub body: Body,
    /// Draws it, if its sprite does not draw itself.
    pub painter: Option<Rc<dyn Painter>>,
}

impl Node {
    /// A node on the stage. Its name may be empty.
    pub fn new(name: impl Into<String>, body: impl Into<Body>) -> Self {
        Self {
            name: name.into(),
            owner: Owner::Nobody,

            cameras: Vec::new(),
            z: 0,
            active: true,
            signals_animation: false,
            overrides: None,
            body: body.into(),
            painter: None,
        }
    }

    /// This node on another camera.
    pub fn on(self, camera: CameraId) -> Self {
        Self { cameras: vec![camera], ..self }
    }

    /// This node with another [`z`](Self::z).
    pub fn at_z(self, z: i64) -> Self {
        Self { z, ..self }
    }

    /// An empty group.
    pub fn group(name: impl Into<String>) -> Self {
        Self::new(name, Body::Group(Box::default()))
    }

    /// Whether it is a group.
    pub fn is_group(&self) -> bool {
        matches!(self.body, Body::Group(_))
    }

    /// This node, drawn by a painter.
    pub fn painted_by(self, painter: impl Painter + 'static) -> Self {
        Self { painter: Some(Rc::new(painter)), ..self }
    }

    /// What events and plugins call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its sprite.
    pub fn sprite(&self) -> &Sprite {
        match &self.body {
            Body::Prop(bopper) => &bopper.sprite,
            Body::Character(character) => character.sprite(),
            Body::Icon(icon) => &icon.sprite,
            Body::Label(label) => &label.sprite,
            Body::Group(group) => &group.sprite,
        }
    }

    /// Its sprite, to change.
    pub fn sprite_mut(&mut self) -> &mut Sprite {
        match &mut self.body {
            Body::Prop(bopper) => &mut bopper.sprite,
            Body::Character(character) => character.sprite_mut(),
            Body::Icon(icon) => &mut icon.sprite,
            Body::Label(label) => &mut label.sprite,
            Body::Group(group) => &mut group.sprite,
        }
    }

    /// Whether it is a prop that has nothing but its sprite to draw it and to change it.
    pub(super) fn is_plain(&self) -> bool {
        let is_still = matches!(&self.body, Body::Prop(bopper) if bopper.dance_every.0 <= 0.0);
        is_still && self.painter.is_none() && !self.signals_animation
    }

    /// Moves its sprite and its animation on.
    #[inline]
    pub(super) fn update(&mut self, time: Millis) {
        match &mut self.body {
            Body::Prop(bopper) => bopper.update(time),
            Body::Icon(icon) => icon.update(time),
            _ => self.sprite_mut().update(time),
        }
    }

    /// Its dancing, unless it is an icon, a text or a group.
    pub fn bopper_mut(&mut self) -> Option<&mut Bopper> {
        match &mut self.body {
            Body::Prop(bopper) => Some(bopper),
            Body::Character(character) => Some(&mut character.bopper),
            Body::Icon(_) | Body::Label(_) | Body::Group(_) => None,
        }
    }

    /// The text, if it is one, to change.
    pub fn label_mut(&mut self) -> Option<&mut Label> {
        match &mut self.body {
            Body::Label(label) => Some(label),
            _ => None,
        }
    }

    /// The character, if it is one, to change.
    pub fn character_mut(&mut self) -> Option<&mut Character> {
        match &mut self.body {
            Body::Character(character) => Some(character),
            _ => None,
        }
    }

    /// The character, if it is one.
    pub fn character(&self) -> Option<&Character> {
        match &self.body {
            Body::Character(character) => Some(character),
            _ => None,
        }
    }
}

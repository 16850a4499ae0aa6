//! Every sprite of a song, in one order.

use std::fmt;
use std::rc::Rc;

use funkin_character::{Bopper, Character, HealthIcon, Label, Sprite, Viewpoint};
use funkin_core::draw::DrawList;
use funkin_core::model::{PerRole, Role};
use funkin_core::time::Millis;
use hashbrown::HashMap;
use slotmap::SlotMap;

use super::Scene;
use crate::CameraId;

slotmap::new_key_type! {
    /// A handle to a sprite. It is harmless to use after the sprite has been removed, and the
    /// default one is no sprite's.
    pub struct SpriteId;
}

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
#[non_exhaustive]
pub enum Body {
    /// Nothing but the beat, and not even that unless it is told how often to dance.
    Prop(Box<Bopper>),
    /// A character.
    Character(Box<Character>),
    /// A health icon.
    Icon(Box<HealthIcon>),
    /// A text.
    Label(Box<Label>),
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

/// A sprite in the scene.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node {
    name: String,
    is_in_order: bool,
    /// The camera that shows it.
    pub camera: CameraId,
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
            is_in_order: false,
            camera: CameraId::Game,
            body: body.into(),
            painter: None,
        }
    }

    /// This node on another camera.
    pub fn on(self, camera: CameraId) -> Self {
        Self { camera, ..self }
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
        }
    }

    /// Its sprite, to change.
    pub fn sprite_mut(&mut self) -> &mut Sprite {
        match &mut self.body {
            Body::Prop(bopper) => &mut bopper.sprite,
            Body::Character(character) => character.sprite_mut(),
            Body::Icon(icon) => &mut icon.sprite,
            Body::Label(label) => &mut label.sprite,
        }
    }

    /// Its dancing, unless it is an icon or a text.
    pub fn bopper_mut(&mut self) -> Option<&mut Bopper> {
        match &mut self.body {
            Body::Prop(bopper) => Some(bopper),
            Body::Character(character) => Some(&mut character.bopper),
            Body::Icon(_) | Body::Label(_) => None,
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

/// A place in the order. One that names a sprite which is not in the order is the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// In front of everything so far.
    Front,
    /// Right behind the hindmost character.
    BehindCast,
    /// Right behind a sprite.
    Behind(SpriteId),
    /// Right in front of a sprite.
    Above(SpriteId),
    /// With so many sprites behind it.
    At(usize),
    /// Out of the order: it exists, but is neither drawn nor moved on.
    Offstage,
}

/// Props, characters, the HUD and whatever plugins add. Each camera draws its own in this order.
#[derive(Debug, Default)]
pub struct Sprites {
    nodes: SlotMap<SpriteId, Node>,
    order: Vec<SpriteId>,
    names: HashMap<String, SpriteId>,
    roles: PerRole<SpriteId>,
}

impl Sprites {
    /// Adds a node. Of several with one name, the last added is found by it.
    pub fn add(&mut self, node: Node, place: Place) -> SpriteId {
        let name = Some(node.name.clone()).filter(|name| !name.is_empty());
        let id = self.nodes.insert(node);
        self.names.extend(name.map(|name| (name, id)));
        self.insert(id, place);
        id
    }

    /// Keeps a role's place in the order until its character comes.
    pub(super) fn reserve(&mut self, role: Role) {
        self.roles[role] = self.add(Node::new(role.name(), Sprite::default()), Place::Front);
    }

    fn insert(&mut self, id: SpriteId, place: Place) {
        self.nodes[id].is_in_order = place != Place::Offstage;
        let index = match place {
            Place::Offstage => return,
            Place::Front => None,
            Place::BehindCast => {
                Role::ALL.into_iter().filter_map(|role| self.index_of(self.roles[role])).min()
            }
            Place::Behind(other) => self.index_of(other),
            Place::Above(other) => self.index_of(other).map(|index| index + 1),
            Place::At(index) => Some(index),
        };
        self.order.insert(index.unwrap_or(usize::MAX).min(self.order.len()), id);
    }

    /// Gives a sprite another place.
    pub fn move_to(&mut self, id: SpriteId, place: Place) {
        if self.nodes.contains_key(id) {
            self.index_of(id).into_iter().for_each(|index| _ = self.order.remove(index));
            self.insert(id, place);
        }
    }

    /// Takes a sprite out of the scene.
    pub fn remove(&mut self, id: SpriteId) -> Option<Node> {
        self.move_to(id, Place::Offstage);
        let node = self.nodes.remove(id)?;
        if self.names.get(&node.name) == Some(&id) {
            self.names.remove(&node.name);
        }
        Some(node)
    }

    /// How many sprites are behind one, unless it is not in the order.
    pub fn index_of(&self, id: SpriteId) -> Option<usize> {
        // Sprites come and go near the front far more often than near the back.
        self.is_in_order(id).then(|| self.order.iter().rposition(|&other| other == id))?
    }

    /// Whether a sprite exists and is not offstage.
    pub fn is_in_order(&self, id: SpriteId) -> bool {
        self.nodes.get(id).is_some_and(|node| node.is_in_order)
    }

    /// The sprite with a name.
    pub fn named(&self, name: &str) -> Option<SpriteId> {
        self.names.get(name).copied()
    }

    /// The handle of whoever has a role. It stays the same when the character is changed.
    pub fn of_role(&self, role: Role) -> SpriteId {
        self.roles[role]
    }

    /// A node.
    pub fn get(&self, id: SpriteId) -> Option<&Node> {
        self.nodes.get(id)
    }

    /// A node, to change.
    pub fn get_mut(&mut self, id: SpriteId) -> Option<&mut Node> {
        self.nodes.get_mut(id)
    }

    /// A node's sprite.
    pub fn sprite(&self, id: SpriteId) -> Option<&Sprite> {
        self.get(id).map(Node::sprite)
    }

    /// A node's sprite, to change.
    pub fn sprite_mut(&mut self, id: SpriteId) -> Option<&mut Sprite> {
        self.get_mut(id).map(Node::sprite_mut)
    }

    /// The nodes in the order, from back to front.
    pub fn iter(&self) -> impl Iterator<Item = (SpriteId, &Node)> {
        self.order.iter().filter_map(|&id| Some((id, self.nodes.get(id)?)))
    }

    /// Changes each node in the order, from back to front.
    pub fn for_each_mut(&mut self, mut change: impl FnMut(&mut Node)) {
        for &id in &self.order {
            self.nodes.get_mut(id).into_iter().for_each(&mut change);
        }
    }

    /// Every node, those offstage too.
    pub(super) fn all(&self) -> impl Iterator<Item = &Node> {
        self.nodes.values()
    }
}

//! Every sprite of a song, in one tree of groups.

use funkin_character::Sprite;
use funkin_core::SpriteId;

use funkin_core::model::{PerRole, Role};
use hashbrown::HashMap;
use slotmap::SlotMap;

use super::node::{Body, Node, Owner};
use super::rest::Rest;

/// A place in the order. One that names a sprite which is not in any order is the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In front of everything so far.
    Front,
    /// Right behind the hindmost character that has a role, in its group.
    BehindCast,
    /// Right behind a sprite, in its group.
    Behind(SpriteId),
    /// Right in front of a sprite, in its group.
    Above(SpriteId),
    /// Outside any group, with so many sprites and groups behind it.
    At(usize),
    /// In a group, with so many members behind it. `usize::MAX` is the group's front.
    In(SpriteId, usize),
    /// Out of the order: it exists, but is neither drawn nor moved on.
    Offstage,
}

/// Props, characters, the HUD and whatever plugins add. Each camera draws its own in this order.
#[derive(Debug, Default)]
pub struct Sprites {
    nodes: SlotMap<SpriteId, Node>,
    order: Vec<SpriteId>,
    names: HashMap<String, SpriteId>,
    aliases: HashMap<SpriteId, Vec<String>>,
    roles: PerRole<SpriteId>,
    pub(super) rest: Rest,
}

impl Sprites {
    /// Adds a node. Of several with one name, the last added is found by it.
    pub fn add(&mut self, mut node: Node, place: Place) -> SpriteId {
        // It may be a clone of a node of the scene, whose place and members stay the original's.
        node.owner = Owner::Nobody;
        if let Body::Group(group) = &mut node.body {
            group.members.clear();
        }
        let id = self.nodes.insert(node);
        if !self.nodes[id].name().is_empty() {
            self.names.insert(self.nodes[id].name().to_owned(), id);
        }
        self.move_to(id, place);
        id
    }

    /// Gives a sprite another place. A group that would come to lie in itself goes to the front.
    pub fn move_to(&mut self, id: SpriteId, place: Place) {
        let Some(before) = self.nodes.get(id).map(|node| node.owner) else { return };
        self.rest.touch(id);
        if let Some(index) = self.index_of(id)
            && let Some(order) = self.order_mut(before)
        {
            order.remove(index);
        }
        self.nodes[id].owner = Owner::Nobody;
        let (owner, index) = match self.locate(place) {
            Some((Owner::Group(group), _)) if self.lineage(group).any(|own| own == id) => {
                (Owner::Scene, usize::MAX)
            }
            Some(found) => found,
            None => (Owner::Scene, usize::MAX),
        };
        if let Some(order) = self.order_mut(owner) {
            order.insert(index.min(order.len()), id);
            self.nodes[id].owner = owner;
        }
    }

    fn locate(&self, place: Place) -> Option<(Owner, usize)> {
        let beside = |other, step| Some((self.nodes.get(other)?.owner, self.index_of(other)? + step));
        match place {
            Place::Front => None,
            Place::BehindCast => {
                let is_cast = |id| Role::ALL.into_iter().any(|role| self.roles[role] == id);
                beside(self.walk().find(|&id| is_cast(id))?, 0)
            }
            Place::Behind(other) => beside(other, 0),
            Place::Above(other) => beside(other, 1),
            Place::At(index) => Some((Owner::Scene, index)),
            Place::In(group, index) => {
                self.nodes.get(group)?.is_group().then_some((Owner::Group(group), index))
            }
            Place::Offstage => Some((Owner::Nobody, 0)),
        }
    }

    fn order_mut(&mut self, owner: Owner) -> Option<&mut Vec<SpriteId>> {
        match owner {
            Owner::Nobody => None,
            Owner::Scene => Some(&mut self.order),
            Owner::Group(id) => match &mut self.nodes.get_mut(id)?.body {
                Body::Group(group) => Some(&mut group.members),
                _ => None,
            },
        }
    }

    /// Takes a sprite out of the scene. A group's members stay, offstage.
    pub fn remove(&mut self, id: SpriteId) -> Option<Node> {
        self.move_to(id, Place::Offstage);
        for member in self.order_mut(Owner::Group(id)).map(std::mem::take).unwrap_or_default() {
            self.nodes[member].owner = Owner::Nobody;
        }
        let node = self.nodes.remove(id)?;
        self.rest.forget(id);
        if self.names.get(node.name()) == Some(&id) {
            self.names.remove(node.name());
        }
        for alias in self.aliases.remove(&id).unwrap_or_default() {
            if self.names.get(&alias) == Some(&id) {
                self.names.remove(&alias);
            }
        }
        Some(node)
    }

    /// The members of a group or, with `None`, what lies outside any, from back to front.
    pub fn members(&self, group: Option<SpriteId>) -> &[SpriteId] {
        let Some(group) = group else { return &self.order };
        match self.nodes.get(group).map(|node| &node.body) {
            Some(Body::Group(group)) => &group.members,
            _ => &[],
        }
    }

    /// The group that a sprite is in.
    pub fn parent(&self, id: SpriteId) -> Option<SpriteId> {
        match self.nodes.get(id)?.owner {
            Owner::Group(group) => Some(group),
            Owner::Nobody | Owner::Scene => None,
        }
    }

    /// A sprite, then its group, that group's group, and so on.
    pub fn lineage(&self, id: SpriteId) -> impl Iterator<Item = SpriteId> {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// Orders a group's members by their [`z`](Node::z). Equals stay as they are.
    pub fn sort_by_z(&mut self, group: Option<SpriteId>) {
        let mut sorted = self.members(group).to_vec();
        sorted.sort_by_key(|&id| self.nodes[id].z);
        if let Some(order) = self.order_mut(group.map_or(Owner::Scene, Owner::Group)) {
            *order = sorted;
        }
    }

    /// How many members of its group are behind a sprite, unless it is offstage.
    pub fn index_of(&self, id: SpriteId) -> Option<usize> {
        if self.nodes.get(id)?.owner == Owner::Nobody {
            return None;
        }
        // Sprites come and go near the front far more often than near the back.
        self.members(self.parent(id)).iter().rposition(|&other| other == id)
    }

    /// Whether a sprite exists, and neither it nor a group around it is offstage.
    pub fn is_in_order(&self, id: SpriteId) -> bool {
        let outermost = self.lineage(id).last().and_then(|id| self.nodes.get(id));
        outermost.is_some_and(|node| node.owner == Owner::Scene)
    }

    /// The sprite with a name.
    pub fn named(&self, name: &str) -> Option<SpriteId> {
        self.names.get(name).copied()
    }

    /// Has a sprite found by another name too.
    pub fn alias(&mut self, name: &str, id: SpriteId) {
        if self.names.insert(name.to_owned(), id) != Some(id) {
            self.aliases.entry(id).or_default().push(name.to_owned());
        }
    }

    /// The handle of whoever has a role. It stays the same when the character is changed.
    pub fn of_role(&self, role: Role) -> SpriteId {
        self.roles[role]
    }

    /// Gives a role to a sprite. Whoever had it stays on stage.
    pub fn set_role(&mut self, role: Role, id: SpriteId) {
        self.roles[role] = id;
    }

    /// How many nodes there are, those offstage too.
    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    /// A node.
    pub fn get(&self, id: SpriteId) -> Option<&Node> {
        self.nodes.get(id)
    }

    /// A node, to change.
    pub fn get_mut(&mut self, id: SpriteId) -> Option<&mut Node> {
        let node = self.nodes.get_mut(id)?;
        self.rest.touch(id);
        Some(node)
    }

    /// A node for time to move on, which does not keep it from resting.
    pub(crate) fn moving(&mut self, id: SpriteId) -> Option<&mut Node> {
        self.nodes.get_mut(id)
    }

    pub(super) fn begin_tick(&mut self) {
        self.rest.begin_tick(&mut self.nodes);
    }

    /// A node's sprite.
    pub fn sprite(&self, id: SpriteId) -> Option<&Sprite> {
        self.get(id).map(Node::sprite)
    }

    /// A node's sprite, to change.
    pub fn sprite_mut(&mut self, id: SpriteId) -> Option<&mut Sprite> {
        self.get_mut(id).map(Node::sprite_mut)
    }

    /// The sprites in the order, from back to front, with each group's members in its place.
    pub fn iter(&self) -> impl Iterator<Item = (SpriteId, &Node)> {
        self.descend(|_| true).filter(|(_, node)| !node.is_group())
    }

    fn walk(&self) -> impl Iterator<Item = SpriteId> {
        self.descend(|_| true).map(|(id, _)| id)
    }

    /// The nodes that pass a test, from back to front. A group comes before its members, and
    /// one that fails takes them with it.
    pub fn descend(&self, passes: impl Fn(&Node) -> bool) -> impl Iterator<Item = (SpriteId, &Node)> {
        self.traverse(|_| false, passes).filter_map(|(id, node)| Some((id, node?)))
    }

    /// Like [`descend`](Self::descend), but a sprite that rests passes, and comes without its node.
    pub(super) fn descend_awake(
        &self,
        passes: impl Fn(&Node) -> bool,
    ) -> impl Iterator<Item = (SpriteId, Option<&Node>)> {
        self.traverse(|id| self.rest.is_resting(id), passes)
    }

    fn traverse(
        &self,
        is_unread: impl Fn(SpriteId) -> bool,
        passes: impl Fn(&Node) -> bool,
    ) -> impl Iterator<Item = (SpriteId, Option<&Node>)> {
        // Its stack is short, so that a frame allocates nothing. In a group that lies deeper, it searches for its place.
        let mut stack: [std::slice::Iter<'_, SpriteId>; 8] = Default::default();
        let (mut group, mut rest, mut depth) = (None, self.order.iter(), 0);
        std::iter::from_fn(move || {
            loop {
                let Some(&id) = rest.next() else {
                    let done = group?;
                    (group, depth) = (self.parent(done), depth - 1);
                    rest = match stack.get(depth) {
                        Some(outer) => outer.clone(),
                        None => self.members(group)[self.index_of(done)? + 1..].iter(),
                    };
                    continue;
                };
                if is_unread(id) {
                    return Some((id, None));
                }
                let node = &self.nodes[id];
                if passes(node) {
                    if let Body::Group(own) = &node.body {
                        if let Some(outer) = stack.get_mut(depth) {
                            *outer = rest.clone();
                        }
                        (group, rest, depth) = (Some(id), own.members.iter(), depth + 1);
                    }
                    return Some((id, Some(node)));
                }
            }
        })
    }

    /// Changes each node, those offstage too.
    pub fn for_each_mut(&mut self, mut change: impl FnMut(&mut Node)) {
        for (id, node) in &mut self.nodes {
            self.rest.touch(id);
            change(node);
        }
    }

    /// The handle of every node, those offstage too.
    pub fn ids(&self) -> Vec<SpriteId> {
        self.nodes.keys().collect()
    }

    /// Every node, those offstage too.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Node> {
        self.nodes.values()
    }
}

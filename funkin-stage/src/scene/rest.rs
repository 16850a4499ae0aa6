//! Props that nothing changes are passed over by ticks, and drawn from copies of their pictures. So a
//! stage of thousands costs little more than those of them that move.

use funkin_character::Resting;
use funkin_core::SpriteId;
use slotmap::{SecondaryMap, SlotMap};

use super::node::{Node, Owner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// It may have been changed since the tick began.
    Touched,
    /// Only time has acted on it since.
    Untouched,
    /// It stays as its picture shows it until it is touched.
    Resting { on_default_cameras: bool },
}

/// Which nodes rest. It lies apart from the nodes, which are too large to read for each of thousands.
#[derive(Debug, Default)]
pub(super) struct Rest {
    states: SecondaryMap<SpriteId, State>,
    pictures: SecondaryMap<SpriteId, Resting>,
}

impl Rest {
    /// Notes that a node which exists may have been changed.
    pub(super) fn touch(&mut self, id: SpriteId) {
        self.states.insert(id, State::Touched);
    }

    pub(super) fn forget(&mut self, id: SpriteId) {
        self.states.remove(id);
    }

    #[inline]
    pub(super) fn is_resting(&self, id: SpriteId) -> bool {
        matches!(self.states.get(id), Some(State::Resting { .. }))
    }

    /// Whether a node rests outside any group, with no cameras of its own.
    #[inline]
    pub(super) fn is_on_default_cameras(&self, id: SpriteId) -> bool {
        self.states.get(id) == Some(&State::Resting { on_default_cameras: true })
    }

    /// The picture of a node that rests.
    #[inline]
    pub(super) fn picture(&self, id: SpriteId) -> &Resting {
        &self.pictures[id]
    }

    /// Notes where each sprite stands, and puts those to rest that the last tick left as they were.
    pub(super) fn begin_tick(&mut self, nodes: &mut SlotMap<SpriteId, Node>) {
        for (id, state) in &mut self.states {
            if matches!(state, State::Resting { .. }) {
                continue;
            }
            let node = &mut nodes[id];
            node.sprite_mut().begin_tick();
            if std::mem::replace(state, State::Untouched) == State::Untouched
                && node.is_plain()
                && let Some(picture) = node.sprite().resting()
            {
                self.pictures.insert(id, picture);
                *state = State::Resting {
                    on_default_cameras: node.cameras.is_empty() && node.owner == Owner::Scene,
                };
            }
        }
    }
}

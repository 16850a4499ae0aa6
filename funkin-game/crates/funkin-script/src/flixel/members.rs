//! The members of groups.
//!
//! A node lies in one group of the scene, but scripts also keep sprites that are on stage in a group
//! that is not, as a list. Such a group has its members listed here, until it comes on stage itself.

use funkin_stage::Place;
use slotmap::SparseSecondaryMap;

use super::node::extra;
use super::sprite::SPRITE;
use crate::runtime::prelude::*;

#[derive(Default)]
struct Lists(SparseSecondaryMap<SpriteId, Vec<SpriteId>>);

/// Nothing checks what a script adds to a group, so some keep plain objects in one, as in an array.
#[derive(Default)]
struct Records(SparseSecondaryMap<SpriteId, Array>);

/// The plain objects of a group, which count as members after its nodes.
pub(super) fn records(cx: &Context, group: Option<SpriteId>) -> Option<Array> {
    cx.scene.scripts.get::<Records>()?.0.get(group?).cloned()
}

pub(super) fn add_record(cx: &mut Context, group: SpriteId, record: Value) -> Result<()> {
    let records = cx.state::<Records>().0.entry(group).map(|entry| entry.or_default().clone());
    records.map_or(Ok(()), |records| records.push(cx.heap(), record))
}

/// How many members a group has, of either kind.
pub(super) fn count(cx: &Context, group: Option<SpriteId>) -> usize {
    of(cx, group).len() + records(cx, group).map_or(0, |records| records.len())
}

/// The members of a group or, with `None`, of the state.
pub(super) fn of<'a>(cx: &'a Context, group: Option<SpriteId>) -> &'a [SpriteId] {
    let listed = group.and_then(|group| cx.scene.scripts.get::<Lists>()?.0.get(group));
    listed.map_or(cx.scene.sprites.members(group), Vec::as_slice)
}

/// The list of a plain group of a script's that is offstage.
fn list<'a>(cx: &'a mut Context, group: Option<SpriteId>) -> Option<&'a mut Vec<SpriteId>> {
    let id = group.filter(|&id| !cx.scene.sprites.is_in_order(id))?;
    if extra(cx, id).class?.lineage().any(|class| std::ptr::eq(class, &SPRITE)) {
        return None;
    }
    let members = cx.scene.sprites.members(group).to_vec();
    Some(cx.state::<Lists>().0.entry(id)?.or_insert(members))
}

fn listed<'a>(cx: &'a mut Context, group: Option<SpriteId>) -> Option<&'a mut Vec<SpriteId>> {
    cx.state::<Lists>().0.get_mut(group?)
}

/// Puts a node at an index of a group. An index below 0 counts from the front.
pub(super) fn place(cx: &mut Context, group: Option<SpriteId>, index: i64, id: SpriteId) {
    remove(cx, group, id);
    let count = of(cx, group).len();
    let index =
        usize::try_from(index).unwrap_or_else(|_| count.saturating_sub(index.unsigned_abs() as usize));
    let stays = cx.scene.sprites.is_in_order(id) && list(cx, group).is_some();
    if let Some(members) = listed(cx, group) {
        members.insert(index.min(count), id);
    }
    if stays {
        return;
    }
    if group.is_none_or(|group| cx.scene.sprites.is_in_order(group)) {
        list(cx, cx.scene.sprites.parent(id));
    }
    cx.scene.sprites.move_to(id, group.map_or(Place::At(index), |group| Place::In(group, index)));
    if cx.scene.sprites.is_in_order(id) {
        for member in cx.state::<Lists>().0.remove(id).unwrap_or_default() {
            cx.scene.sprites.move_to(member, Place::In(id, usize::MAX));
        }
    }
}

/// Takes a node out of a group, if it is in it.
pub(super) fn remove(cx: &mut Context, group: Option<SpriteId>, id: SpriteId) {
    if let Some(members) = listed(cx, group) {
        members.retain(|&member| member != id);
    }
    if cx.scene.sprites.parent(id) == group {
        cx.scene.sprites.move_to(id, Place::Offstage);
    }
}

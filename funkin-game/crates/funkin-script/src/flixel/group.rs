//! Groups, and the state, whose members are what lies in no group.
//!
//! An object is drawn by one group at a time, and a removal leaves no empty slot behind.

use funkin_stage::Node;
use hashbrown::HashSet;

use super::basic::{self, BASIC};
use super::node::{self, sprite};
use super::sprite::SPRITE;
use super::{members, signal};
use crate::runtime::prelude::*;

/// A group, or with `None` the state. Any object that is no node is taken for the state.
#[derive(Clone, Copy, Debug)]
pub struct Group(pub Option<SpriteId>);

impl FromValue for Group {
    fn from_value(value: &Value) -> Result<Self> {
        Ok(Self(SpriteId::from_value(value).ok()))
    }
}

/// What groups, sprite groups and states have in common.
pub static MEMBERS: &[Member] = &[
    getter!("members", "Its members, from back to front.", |_, this: Group| this
        .0
        .map_or_else(|| MEMBER_LIST.handle(0), |id| MEMBER_LIST.node(id))),
    getter!("length", "How many there are.", |cx, this: Group| members::count(cx, this.0)),
    stored("maxSize = 0", "Above 0, it takes no more members than this, and `recycle` goes round them."),
    method!("add(object)", "Adds an object in front, unless it is a member.", add),
    method!("insert(index, object)", "Adds an object at an index, unless it is a member.", insert),
    method!("remove(object)", "Takes a member out, and returns it.", remove),
    method!("replace(old, new)", "Puts an object in a member's place.", replace),
    method!("clear()", "Takes all out.", clear),
    method!(
        "recycle|recycleLoop(class, factory, force, revive = true)",
        "Revives a member that does not exist, or adds a new one.",
        recycle
    ),
    method!("sort(compare, order = -1)", "Orders them by `compare(order, a, b)`.", sort),
    method!("forEach(function, recurse)", "Calls a function with each.", for_each),
    method!(
        "forEachAlive(function, recurse)",
        "Calls it with each that exists and is alive.",
        for_each_alive
    ),
    method!("forEachDead(function, recurse)", "Calls it with each that is not alive.", for_each_dead),
    method!("forEachExists(function, recurse)", "Calls it with each that exists.", for_each_exists),
    method!("forEachOfType(class, function, recurse)", "Calls it with each of a class.", for_each_of_type),
    method!("getFirst(test)", "The first that passes a test.", get_first),
    method!("any(test)", "Whether any passes a test.", any),
    method!("getFirstAlive()", "The first that exists and is alive.", get_first_alive),
    method!("getFirstDead()", "The first that is not alive.", get_first_dead),
    method!("getFirstExisting()", "The first that exists.", get_first_existing),
    method!("getFirstAvailable(class)", "The first that does not exist.", get_first_available),
    method!("getRandom()", "Any member.", get_random),
    method!("countLiving()", "How many exist and are alive; -1 if it is empty.", count_living),
    method!("countDead()", "How many are not alive; -1 if it is empty.", count_dead),
    getter!("memberAdded", "Sent with each new member, by the end of the tick.", |cx, this| watch(cx, this)?),
    method!("killMembers()", "Kills each.", kill_members),
    method!("reviveMembers()", "Revives each.", revive_members),
];

pub(super) const LACKS: &str = "memberRemoved getFirstNull getLast getFirstIndex getLastIndex every";

/// `FlxGroup`.
pub static GROUP: Class = Class {
    statics: &[function!(
        "resolveGroup(object)",
        "The object if it is a group, and otherwise null.",
        |cx: &mut Context, object: Value| {
            Ok(SpriteId::from_value(&object)
                .ok()
                .filter(|&id| cx.scene.sprites.get(id).is_some_and(Node::is_group))
                .map(|_| object))
        }
    )],
    parent: Some(&BASIC),
    constructor: Some(function!("new(maxSize)", "An empty group.", new)),
    members: MEMBERS,
    items: Some(items),
    get_item: Some(item),
    lacks: LACKS,
    ..Class::new(
        "flixel.group.FlxGroup|flixel.group.FlxTypedGroup|flixel.group.FlxContainer|flixel.group.FlxTypedContainer",
        "Objects that are drawn together.",
    )
};

/// `FlxState`, which each engine's play state extends.
pub static STATE: Class = Class {
    members: MEMBERS,
    lacks: "subState closeSubState persistentUpdate persistentDraw bgColor",
    ..Class::new("flixel.FlxState", "The group of all that is in no other.")
};

/// A group's `members`, which follow it and can be changed.
pub static MEMBER_LIST: Class = Class {
    members: &[
        getter!("length", "How many there are.", |cx, this: Group| members::count(cx, this.0)),
        method!("indexOf(object)", "A member's index, or -1.", index_of),
        method!("contains(object)", "Whether an object is a member.", contains),
        method!("push(object)", "Adds an object in front.", push),
        method!("insert(index, object)", "Adds an object at an index.", place_at),
        method!("remove(object)", "Takes a member out.", take_out),
        method!("sort(compare)", "Orders them by `compare(a, b)`.", sort_list),
    ],
    items: Some(items),
    get_item: Some(item),
    set_item: Some(set_item),
    ..Class::new("Members", "A group's members, as an array.")
};

fn new(cx: &mut Context, max_size: usize) -> Result<Value> {
    let this = GROUP.node(node::create(cx, &GROUP, Node::group(""))?);
    cx.set(&this, "maxSize", max_size).map(|()| this)
}

fn ids(cx: &Context, this: Group) -> Result<Vec<SpriteId>> {
    let members = members::of(cx, this.0);
    cx.spend(members.len()).map(|()| members.to_vec())
}

fn max_size(cx: &mut Context, this: Group) -> Result<Option<usize>> {
    let group = this.0.map(|id| node::value(cx, id));
    let size = usize::from_value(&group.and_then(|group| cx.stored(&group, &"maxSize".into())).into())?;
    Ok((size > 0).then_some(size))
}

/// Scripts swap two members by two such writes, so the one that was there takes the new one's old place.
fn set_item(cx: &mut Context, this: &Value, index: usize, object: &Value) -> Result<()> {
    let group = Group::from_value(this)?;
    let (before, from) = (members::of(cx, group.0).get(index).copied(), position(cx, group, object)?);
    if from == Some(index) {
        return Ok(());
    }
    match (before, from) {
        (Some(before), Some(from)) => place_at(cx, group, from as i64, before)?,
        (Some(before), None) => members::remove(cx, group.0, before),
        (None, _) => {}
    }
    node::of(cx, object)?.map_or(Ok(()), |id| place_at(cx, group, index as i64, id))
}

/// For [`Class::items`], of a group.
pub fn items(cx: &mut Context, this: &Value) -> Result<Vec<Value>> {
    let this = Group::from_value(this)?;
    let records = members::records(cx, this.0);
    Ok(ids(cx, this)?
        .into_iter()
        .map(|id| node::value(cx, id))
        .chain(records.map(|own| own.to_vec()).unwrap_or_default())
        .collect())
}

/// For [`Class::get_item`], of a group.
pub fn item(cx: &mut Context, this: &Value, index: usize) -> Result<Value> {
    let Group(group) = Group::from_value(this)?;
    let nodes = members::of(cx, group);
    Ok(match nodes.get(index).copied() {
        Some(id) => node::value(cx, id),
        None => members::records(cx, group).and_then(|own| own.get(index - nodes.len())).unwrap_or_default(),
    })
}

/// A member's index.
pub fn position(cx: &mut Context, this: Group, object: &Value) -> Result<Option<usize>> {
    let id = node::of(cx, object)?;
    let members = members::of(cx, this.0);
    cx.heap().spend_on(members.len())?;
    Ok(id.and_then(|id| members.iter().rposition(|&member| member == id)))
}

fn index_of(cx: &mut Context, this: Group, object: Value) -> Result<i64> {
    Ok(position(cx, this, &object)?.map_or(-1, |index| index as i64))
}

fn contains(cx: &mut Context, this: Group, object: Value) -> Result<bool> {
    Ok(position(cx, this, &object)?.is_some())
}

/// Puts an object at an index, from wherever it is. An index below 0 counts from the front.
pub fn place_at(cx: &mut Context, this: Group, index: i64, object: SpriteId) -> Result<()> {
    cx.heap().spend_on(cx.scene.sprites.count())?;
    members::place(cx, this.0, index, object);
    Ok(())
}

fn push(cx: &mut Context, this: Group, object: SpriteId) -> Result<()> {
    place_at(cx, this, i64::MAX, object)
}

fn take_out(cx: &mut Context, this: Group, object: Value) -> Result<bool> {
    let is_member = position(cx, this, &object)?.is_some();
    if let Some(id) = node::of(cx, &object)?.filter(|_| is_member) {
        members::remove(cx, this.0, id);
    }
    Ok(is_member)
}

/// The group, if it passes its position and the like on to its members.
fn as_sprite_group(cx: &mut Context, this: Group) -> Option<SpriteId> {
    this.0.filter(|&id| SPRITE.has_instance(&node::value(cx, id)))
}

/// `add`.
pub fn add(cx: &mut Context, this: Group, object: Value) -> Result<Value> {
    insert(cx, this, i64::MAX, object)
}

/// `insert`. A sprite group moves and fades the new member, and gives it its scroll factor and its cameras.
pub fn insert(cx: &mut Context, this: Group, index: i64, object: Value) -> Result<Value> {
    // Flixel updates a sound or a timer that is in a group. Here they run by themselves.
    if [&super::sound::SOUND, &super::timer::TIMER, &super::tween::MANAGER]
        .iter()
        .any(|class| class.has_instance(&object))
        || Context::is_absent(&object)
    {
        return Ok(object);
    }
    if let (Some(group), Value::Object(_)) = (this.0, &object) {
        return members::add_record(cx, group, object.clone()).map(|()| object);
    }
    let id = node::of(cx, &object)?;
    if id.is_none() && !object.is_null() {
        // The engines pass over it, and the script goes on.
        cx.warn(
            Code::ScriptError,
            format!("expected a sprite or a group, not {}, so nothing is added", object.kind()),
        );
    }
    let id = id.filter(|&id| cx.scene.sprites.get(id).is_some());
    let (Some(id), None) = (id, position(cx, this, &object)?) else { return Ok(object) };
    if max_size(cx, this)?.is_some_and(|most| members::of(cx, this.0).len() >= most) {
        return Ok(object);
    }
    if let Some(group) = as_sprite_group(cx, this) {
        let (shift, alpha, scroll) = sprite(cx, group).map(|own| (own.position, own.alpha, own.scroll))?;
        node::for_each_sprite(cx, id, |own| {
            (own.position, own.alpha, own.scroll) = (own.position + shift, own.alpha * alpha, scroll)
        })?;
        node::node(cx, id)?.cameras.clear();
    }
    place_at(cx, this, index, id).map(|()| object)
}

/// `remove`.
pub fn remove(cx: &mut Context, this: Group, object: Value) -> Result<Option<Value>> {
    if let (Some(records), Value::Object(_)) = (members::records(cx, this.0), &object) {
        let place = records.read(|all| all.iter().position(|own| *own == object));
        return place.map(|place| records.update(cx.heap(), |all| all.remove(place))).transpose();
    }
    if !take_out(cx, this, object.clone())? {
        return Ok(None);
    }
    if let Some(group) = as_sprite_group(cx, this) {
        let (id, shift) = (SpriteId::from_value(&object)?, sprite(cx, group)?.position);
        node::for_each_sprite(cx, id, |own| own.position -= shift)?;
        node::node(cx, id)?.cameras.clear();
    }
    Ok(Some(object))
}

fn replace(cx: &mut Context, this: Group, old: Value, new: Value) -> Result<Value> {
    let Some(index) = position(cx, this, &old)? else { return Ok(Value::Null) };
    take_out(cx, this, old)?;
    insert(cx, this, index as i64, new)
}

fn clear(cx: &mut Context, this: Group) -> Result<()> {
    for id in ids(cx, this)?.into_iter().rev() {
        members::remove(cx, this.0, id);
    }
    members::records(cx, this.0).map_or(Ok(()), |records| records.update(cx.heap(), Vec::clear))
}

fn recycle(
    cx: &mut Context,
    this: Group,
    class: Value,
    factory: Value,
    _force: bool,
    revives: bool,
) -> Result<Value> {
    let spare = match (max_size(cx, this)?, this.0) {
        (Some(most), Some(id)) if members::of(cx, this.0).len() >= most => {
            let (group, name) = (node::value(cx, id), "_marker".into());
            let turn = usize::from_value(&cx.stored(&group, &name).into())? % most;
            cx.store(&group, &name, (turn + 1).into())?;
            Some(item(cx, &group, turn)?)
        }
        (Some(_), _) => None,
        (None, _) => get_first_available(cx, this, class.clone())?,
    };
    if let Some(spare) = spare {
        if revives {
            cx.call_method(&spare, "revive", &[])?;
        }
        return Ok(spare);
    }
    let made = match (factory.is_null(), class.is_null()) {
        (false, _) => cx.call(&factory, &[])?,
        (true, false) => funkin_haxe::construct(cx, &class, &[])?,
        (true, true) => return Ok(Value::Null),
    };
    push(cx, this, SpriteId::from_value(&made)?).map(|()| made)
}

/// An insertion sort, which holds whatever a script's function answers, and is quick on what is nearly in order.
fn sort_by(cx: &mut Context, this: Group, compare: &Value, first: &[Value]) -> Result<()> {
    let mut members: Vec<_> = ids(cx, this)?.into_iter().map(|id| (id, node::value(cx, id))).collect();
    for sorted in 1..members.len() {
        for index in (1..=sorted).rev() {
            let arguments = [first, &[members[index - 1].1.clone(), members[index].1.clone()]].concat();
            if f64::from_value(&cx.call(compare, &arguments)?)? <= 0.0 {
                break;
            }
            members.swap(index - 1, index);
        }
    }
    members.into_iter().try_for_each(|(id, _)| push(cx, this, id))
}

fn sort(cx: &mut Context, this: Group, compare: Value, order: Value) -> Result<()> {
    sort_by(cx, this, &compare, &[order])
}

fn sort_list(cx: &mut Context, this: Group, compare: Value) -> Result<()> {
    sort_by(cx, this, &compare, &[])
}

#[derive(Clone, Copy)]
enum Filter<'a> {
    All,
    Alive,
    Dead,
    Existing,
    /// Those that do not exist and, unless it is null, are of a class.
    Available(&'a Value),
    OfClass(&'a Value),
}

impl Filter<'_> {
    fn passes(self, cx: &mut Context, member: &Value) -> Result<bool> {
        Ok(match self {
            _ if member.is_null() => false,
            Self::All => true,
            Self::Alive => cx.get(member, "exists")?.is_true() && cx.get(member, "alive")?.is_true(),
            Self::Dead => !cx.get(member, "alive")?.is_true(),
            Self::Existing => cx.get(member, "exists")?.is_true(),
            Self::Available(class) => {
                !cx.get(member, "exists")?.is_true()
                    && (class.is_null() || Self::OfClass(class).passes(cx, member)?)
            }
            Self::OfClass(class) => funkin_haxe::is_instance(cx, member, class),
        })
    }

    fn select(self, cx: &mut Context, this: Group, recurses: bool) -> Result<Vec<Value>> {
        let mut selected = Vec::new();
        for member in ids(cx, this)? {
            let ids = if recurses { node::with_descendants(cx, member)? } else { vec![member] };
            // A group comes after its members.
            for &id in ids[1..].iter().chain(&ids[..1]) {
                let value = node::value(cx, id);
                if self.passes(cx, &value)? {
                    selected.push(value);
                }
            }
        }
        Ok(selected)
    }

    fn visit(self, cx: &mut Context, this: Group, function: &Value, recurses: bool) -> Result<()> {
        self.select(cx, this, recurses)?
            .into_iter()
            .try_for_each(|member| cx.call(function, &[member]).map(drop))
    }

    fn first(self, cx: &mut Context, this: Group) -> Result<Option<Value>> {
        Ok(self.select(cx, this, false)?.into_iter().next())
    }

    fn count(self, cx: &mut Context, this: Group) -> Result<i64> {
        Ok(if ids(cx, this)?.is_empty() { -1 } else { self.select(cx, this, false)?.len() as i64 })
    }
}

fn for_each(cx: &mut Context, this: Group, function: Value, recurses: bool) -> Result<()> {
    Filter::All.visit(cx, this, &function, recurses)
}

fn for_each_alive(cx: &mut Context, this: Group, function: Value, recurses: bool) -> Result<()> {
    Filter::Alive.visit(cx, this, &function, recurses)
}

fn for_each_dead(cx: &mut Context, this: Group, function: Value, recurses: bool) -> Result<()> {
    Filter::Dead.visit(cx, this, &function, recurses)
}

fn for_each_exists(cx: &mut Context, this: Group, function: Value, recurses: bool) -> Result<()> {
    Filter::Existing.visit(cx, this, &function, recurses)
}

fn for_each_of_type(
    cx: &mut Context,
    this: Group,
    class: Value,
    function: Value,
    recurses: bool,
) -> Result<()> {
    Filter::OfClass(&class).visit(cx, this, &function, recurses)
}

fn get_first(cx: &mut Context, this: Group, test: Value) -> Result<Option<Value>> {
    for member in Filter::All.select(cx, this, false)? {
        if cx.call(&test, std::slice::from_ref(&member))?.is_true() {
            return Ok(Some(member));
        }
    }
    Ok(None)
}

fn any(cx: &mut Context, this: Group, test: Value) -> Result<bool> {
    Ok(get_first(cx, this, test)?.is_some())
}

fn get_first_alive(cx: &mut Context, this: Group) -> Result<Option<Value>> {
    Filter::Alive.first(cx, this)
}

fn get_first_dead(cx: &mut Context, this: Group) -> Result<Option<Value>> {
    Filter::Dead.first(cx, this)
}

fn get_first_existing(cx: &mut Context, this: Group) -> Result<Option<Value>> {
    Filter::Existing.first(cx, this)
}

fn get_first_available(cx: &mut Context, this: Group, class: Value) -> Result<Option<Value>> {
    Filter::Available(&class).first(cx, this)
}

fn get_random(cx: &mut Context, this: Group) -> Result<Option<Value>> {
    let members = Filter::All.select(cx, this, false)?;
    Ok(cx.scene.random.pick(&members).cloned())
}

fn count_living(cx: &mut Context, this: Group) -> Result<i64> {
    Filter::Alive.count(cx, this)
}

fn count_dead(cx: &mut Context, this: Group) -> Result<i64> {
    Filter::Dead.count(cx, this)
}

fn kill_members(cx: &mut Context, this: Group) -> Result<()> {
    ids(cx, this)?.into_iter().try_for_each(|id| basic::kill(cx, id))
}

fn revive_members(cx: &mut Context, this: Group) -> Result<()> {
    ids(cx, this)?.into_iter().try_for_each(|id| basic::revive(cx, id))
}

/// The groups whose `memberAdded` a script has asked for, each with the members that it has been sent for.
#[derive(Default)]
pub(super) struct Watched(Vec<(Value, HashSet<SpriteId>)>);

fn watch(cx: &mut Context, this: Value) -> Result<Value> {
    if cx.state::<Watched>().0.iter().all(|(group, _)| *group != this) {
        let members = ids(cx, Group::from_value(&this)?)?.into_iter().collect();
        cx.state::<Watched>().0.push((this.clone(), members));
    }
    signal::of(cx, &this, "memberAdded")
}

impl Watched {
    pub(super) fn update(cx: &mut Context) {
        for index in 0..cx.state::<Self>().0.len() {
            let group = cx.state::<Self>().0[index].0.clone();
            let members = cx.scene.sprites.members(SpriteId::from_value(&group).ok()).to_vec();
            let before =
                std::mem::replace(&mut cx.state::<Self>().0[index].1, members.iter().copied().collect());
            for id in members.into_iter().filter(|id| !before.contains(id)) {
                let member = node::value(cx, id);
                signal::emit(cx, &group, "memberAdded", &[member]);
            }
        }
    }
}

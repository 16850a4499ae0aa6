//! What a path such as `boyfriend.animation.curAnim.name` or `notes.members[2].x` leads to.

use std::rc::Rc;

use funkin_core::diagnostic::suggestion;
use funkin_haxe::Host;
use funkin_stage::Body;
use hashbrown::{HashMap, HashSet};

use super::play_state::PLAY_STATE;
use crate::flixel::node;
use crate::psych::state::{psych, set_variable, variable};
use crate::runtime::prelude::*;

/// What `instanceArg` puts before a path, to mark it as standing for its object.
pub(crate) const INSTANCE_MARK: &str = "##PSYCHLUA_STRINGTOOBJ::";

/// The play state.
pub(crate) fn state() -> Value {
    PLAY_STATE.handle(0)
}

/// The steps of the paths that were used lately, since scripts use the same ones in every tick.
#[derive(Default)]
struct Parsed(HashMap<Box<str>, Rc<[Value]>>);

const MOST_PARSED: usize = 1024;
const LONGEST_PARSED: usize = 128;

/// The steps of a path: its names, and its indices as numbers. There is at least one.
fn steps(cx: &mut Context, path: &str) -> Rc<[Value]> {
    let parsed = &mut cx.state::<Parsed>().0;
    if let Some(steps) = parsed.get(path) {
        return steps.clone();
    }
    let step = |step: &str| match step.strip_suffix(']') {
        Some(index) => {
            index.trim().parse().map_or_else(|_| index.trim_matches(['\'', '"']).into(), Value::Int)
        }
        None => step.into(),
    };
    let steps: Rc<[Value]> = path.trim().split(['.', '[']).map(step).collect();
    if parsed.len() == MOST_PARSED {
        parsed.clear();
    }
    if path.len() <= LONGEST_PARSED {
        parsed.insert(path.into(), steps.clone());
    }
    steps
}

fn exists(cx: &Context, object: &Value) -> bool {
    !object.is_null() && node::exists(cx, object)
}

/// A script's object by its tag, or else a prop by its name. Null if there is none.
pub(crate) fn tagged(cx: &mut Context, tag: &Str) -> Value {
    let own = variable(cx, tag);
    if exists(cx, &own) {
        return own;
    }
    let is_prop =
        |&id: &SpriteId| cx.scene.sprites.get(id).is_some_and(|node| matches!(node.body, Body::Prop(_)));
    cx.scene.sprites.named(tag).filter(is_prop).map(|id| node::value(cx, id)).unwrap_or_default()
}

/// What a path's first name stands for. `None` if nothing has that name, and null for an object of
/// the engine's that is not there at the moment.
fn root(cx: &mut Context, name: &Str) -> Result<Option<Value>> {
    if matches!(name.as_str(), "this" | "instance" | "game") {
        return Ok(Some(state()));
    }
    let own = variable(cx, name);
    if exists(cx, &own) {
        return Ok(Some(own));
    }
    let found = Host::get(cx, &state(), name)?;
    Ok(found.or_else(|| cx.scene.sprites.named(name).map(|id| node::value(cx, id))))
}

/// Reads one step. Nothing leads on from null.
fn read(cx: &mut Context, object: &Value, step: &Value) -> Result<Value> {
    match (object, step) {
        (Value::Null, _) => Ok(Value::Null),
        (Value::Map(map), key) => Ok(map.get(key).unwrap_or_default()),
        (_, Value::String(name)) if *object == state() && !variable(cx, name).is_null() => {
            Ok(variable(cx, name))
        }
        (_, Value::String(name)) => cx.get(object, name),
        _ => funkin_haxe::get_index(cx, object, step),
    }
}

fn write(cx: &mut Context, object: &Value, step: &Value, value: Value) -> Result<()> {
    match (object, step) {
        (Value::Null, _) => Ok(()),
        (Value::Map(map), key) => map.set(cx.heap(), key.clone(), value),
        (_, Value::String(name)) => cx.set(object, name, value),
        _ => funkin_haxe::set_index(cx, object, step, value),
    }
}

/// Reads a path from an object.
pub(crate) fn get_from(cx: &mut Context, object: Value, path: &str) -> Result<Value> {
    let steps = steps(cx, path);
    read_steps(cx, object, &steps)
}

fn read_steps(cx: &mut Context, object: Value, steps: &[Value]) -> Result<Value> {
    steps.iter().try_fold(object, |object, step| read(cx, &object, step))
}

/// Writes a path from an object.
pub(crate) fn set_from(cx: &mut Context, object: Value, path: &str, value: Value) -> Result<()> {
    let steps = steps(cx, path);
    write_steps(cx, object, &steps, value)
}

fn write_steps(cx: &mut Context, object: Value, steps: &[Value], value: Value) -> Result<()> {
    let Some((last, way)) = steps.split_last() else { return Ok(()) };
    let owner = read_steps(cx, object, way)?;
    write(cx, &owner, last, value)
}

/// A path's first name, and its other steps.
fn split(steps: &[Value]) -> (Str, &[Value]) {
    match steps {
        [Value::String(name), rest @ ..] => (name.clone(), rest),
        _ => (Str::default(), &[]),
    }
}

/// Before 1.0, tags were apart from the state's fields, so a sprite tagged `health` hides only longer paths.
fn is_state_field(cx: &mut Context, name: &Str) -> Result<bool> {
    let own = variable(cx, name);
    Ok((own.is_null() || SpriteId::from_value(&own).is_ok()) && Host::get(cx, &state(), name)?.is_some())
}

/// `getProperty`. A lone name that nothing has is null in silence, as scripts ask in order to find out.
pub(crate) fn get(cx: &mut Context, path: &str) -> Result<Value> {
    match split(&steps(cx, path)) {
        (name, []) if is_state_field(cx, &name)? => cx.get(&state(), name),
        (name, []) => match root(cx, &name)? {
            None if cx.lacks(&PLAY_STATE, &name) => cx.get(&state(), name),
            found => Ok(found.unwrap_or_default()),
        },
        (name, rest) => {
            let object = named(cx, &name)?;
            read_steps(cx, object, rest)
        }
    }
}

/// `setProperty`.
pub(crate) fn set(cx: &mut Context, path: &str, value: Value) -> Result<()> {
    match split(&steps(cx, path)) {
        (name, [])
            if psych(cx).variables.get(&name.clone().into()).is_some() && !is_state_field(cx, &name)? =>
        {
            set_variable(cx, &name, value)
        }
        (name, []) => cx.set(&state(), name, value),
        (name, rest) => {
            let object = named(cx, &name)?;
            write_steps(cx, object, rest, value)
        }
    }
}

/// The names that nothing had, and how many of them each line has been warned of.
#[derive(Default)]
struct Mentioned {
    names: HashSet<Str>,
    lines: HashMap<(Option<std::sync::Arc<str>>, Option<u32>), usize>,
}

/// A line in a loop can make up hundreds of names.
const MOST_WARNINGS_A_LINE: usize = 5;

fn is_new_mention(cx: &mut Context, name: &Str) -> bool {
    if !cx.state::<Mentioned>().names.insert(name.clone()) {
        return false;
    }
    let location = cx.location();
    let count = cx.state::<Mentioned>().lines.entry((location.file, location.line)).or_default();
    *count += 1;
    *count <= MOST_WARNINGS_A_LINE
}

/// What a path's first name stands for, with a warning if nothing has it.
fn named(cx: &mut Context, name: &Str) -> Result<Value> {
    if let Some(found) = root(cx, name)? {
        return Ok(found);
    }
    if cx.lacks(&PLAY_STATE, name) {
        return cx.get(&state(), name);
    }
    // Props go when the player dies, which is not a script's fault.
    if !psych(cx).is_dead && is_new_mention(cx, name) {
        let tags: Vec<_> = psych(cx).variables.entries().into_iter().take(1000).map(|(tag, _)| tag).collect();
        cx.spend(100 + 30 * tags.len())?;
        let hint = suggestion(name, tags.iter().filter_map(Value::as_str));
        cx.warn(Code::ScriptMissingObject, format!("there is no object \"{name}\" at this point{hint}"));
    }
    Ok(Value::Null)
}

/// The object that a tag or a path stands for. Warns if its first name is nothing's.
pub(crate) fn object(cx: &mut Context, path: &str) -> Result<Option<Value>> {
    let steps = steps(cx, path);
    let (name, rest) = split(&steps);
    let first = named(cx, &name)?;
    let found = read_steps(cx, first, rest)?;
    Ok(exists(cx, &found).then_some(found))
}

/// The node that a tag or a path stands for.
pub(crate) fn sprite(cx: &mut Context, path: &str) -> Result<Option<SpriteId>> {
    object(cx, path)?.map_or(Ok(None), |object| node::of(cx, &object))
}

/// The camera with a name. Psych takes any name that is no camera's for the game's.
pub(crate) fn camera(cx: &mut Context, name: &Str) -> CameraId {
    match name.trim().to_lowercase().as_str() {
        "hud" | "camhud" => CameraId::HUD,
        "other" | "camother" => CameraId::OTHER,
        "game" | "camgame" => CameraId::GAME,
        _ => CameraId::from_value(&variable(cx, name)).unwrap_or(CameraId::GAME),
    }
}

/// The class with a name, with a warning if there is none.
pub(crate) fn class(cx: &mut Context, name: &str) -> Result<Option<Value>> {
    cx.spend(100)?;
    psych(cx).is_before_packages |= name == "PlayState";
    let class = Context::class(cx, name.trim()).map(Class::value);
    if class.is_none() {
        cx.warn(Code::ScriptUnknownProperty, format!("the class \"{name}\" is not known"));
    }
    Ok(class)
}

/// Puts the object that each result of `instanceArg` stands for in its place, in an array too.
pub(crate) fn with_instances(cx: &mut Context, value: Value) -> Result<Value> {
    match &value {
        Value::Array(array)
            if array.read(|items| {
                items.iter().any(|item| marked(item).is_some() || matches!(item, Value::Array(_)))
            }) =>
        {
            cx.heap().enter()?;
            let items: Result<Vec<_>> =
                array.to_vec().into_iter().map(|item| with_instances(cx, item)).collect();
            cx.heap().leave();
            items.map(Value::from)
        }
        _ => match marked(&value).map(|text| text.split_once("::").ok_or(text)) {
            Some(Ok((path, name))) => {
                class(cx, name)?.map_or(Ok(Value::Null), |class| get_from(cx, class, path))
            }
            Some(Err(path)) => object(cx, path).map(Option::unwrap_or_default),
            None => Ok(value),
        },
    }
}

fn marked(value: &Value) -> Option<&str> {
    value.as_str()?.strip_prefix(INSTANCE_MARK)
}

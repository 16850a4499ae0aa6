//! The object model: what a path such as `boyfriend.animation.curAnim.name` leads to.
//!
//! Reading and writing take one way through it, so that each property is written down once. The
//! names are those of Psych's and Flixel's classes.

mod camera;
mod character;
mod classes;
mod names;
mod notes;
mod sprite;
mod state;

use std::borrow::Cow;

use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, suggestion};
use funkin_core::geometry::Vec2;

pub(super) use self::character::{move_group, stunned};
pub(super) use self::names::{receptors, sprites_called};
pub(super) use self::notes::{index_of_note, remove_note};
use super::value::{Loose, Value, color_number};
use super::world::{MOST_OBJECTS, World};

/// A property's value, or nothing if there is no such property.
type Field = Option<Value>;

/// A read, or the value that is written.
#[derive(Clone, Copy)]
struct Access<'a>(Option<&'a Value>);

impl Access<'_> {
    fn float(self, slot: &mut f32) -> Field {
        *slot = self.0.map_or(*slot, Loose::float);
        // A script that wrote 0.1 compares with 0.1, not with the nearest short float.
        Some(
            Some(*slot)
                .filter(|slot| slot.fract() != 0.0)
                .and_then(|slot| slot.to_string().parse().ok())
                .unwrap_or(f64::from(*slot))
                .into(),
        )
    }

    fn wide(self, slot: &mut f64) -> Field {
        *slot = self.0.map_or(*slot, |value| value.number().unwrap_or(0.0));
        Some((*slot).into())
    }

    fn count(self, slot: &mut u32) -> Field {
        *slot = self.0.map_or(*slot, |value| value.float().min(1e8) as u32);
        Some((*slot).into())
    }

    fn flag(self, slot: &mut bool) -> Field {
        *slot = self.0.map_or(*slot, Loose::truth);
        Some((*slot).into())
    }

    /// A flag that is kept as its opposite.
    fn unless(self, slot: &mut bool) -> Field {
        *slot = self.0.map_or(*slot, |value| !value.truth());
        Some((!*slot).into())
    }

    fn name(self, slot: &mut Option<String>) -> Field {
        if let Some(value) = self.0 {
            *slot = Some(value.text().into_owned()).filter(|name| !name.is_empty());
        }
        Some(slot.as_deref().unwrap_or_default().into())
    }

    fn color(self, slot: &mut Color) -> Field {
        *slot = self.0.and_then(Loose::color).map_or(*slot, |color| Color { a: u8::MAX, ..color });
        Some(color_number(*slot))
    }

    /// A part of a point, or all of it as a list.
    fn point(self, slot: &mut Vec2, part: &str) -> Field {
        match part {
            "x" | "0" => self.float(&mut slot.x),
            "y" | "1" => self.float(&mut slot.y),
            "" => {
                if let Some([x, y, ..]) = self.0.and_then(Value::as_array).map(Vec::as_slice) {
                    *slot = Vec2::new(x.float(), y.float());
                }
                Some(slot.to_array().to_vec().into())
            }
            _ => None,
        }
    }

    /// A number that is worked out, and that `write` puts into effect.
    fn through(self, mut value: f32, write: impl FnOnce(f32)) -> Field {
        let field = self.float(&mut value);
        self.0.inspect(|_| write(value));
        field
    }

    /// The same for a flag.
    fn switch(self, mut value: bool, write: impl FnOnce(bool)) -> Field {
        let field = self.flag(&mut value);
        self.0.inspect(|_| write(value));
        field
    }

    /// A value that is kept under a key for whoever asks, and is `usual` until it is written.
    fn kept(self, world: &mut World, key: &str, usual: impl Into<Value>) -> Field {
        let kept = &mut world.state.notes_to_self;
        if let Some(value) = self.0.filter(|_| kept.len() < MOST_OBJECTS) {
            kept.insert(key.to_owned(), value.clone());
        }
        Some(kept.get(key).cloned().unwrap_or_else(|| usual.into()))
    }

    /// A property that can be read, but whose change would have no effect here.
    fn inert(self, world: &mut World, key: &str, usual: impl Into<Value>) -> Field {
        let usual = usual.into();
        if self.0.is_some_and(|value| value.text() != usual.text()) {
            world.warn::<()>(Code::ScriptUnsupported, format!("setting \"{key}\" has no effect"));
        }
        self.kept(world, key, usual)
    }

    /// A part of plain data.
    fn data(self, data: &mut Value, path: &str) -> Field {
        let (key, rest) = split(path);
        let inner = match data {
            _ if path.is_empty() => {
                self.0.inspect(|&value| data.clone_from(value));
                return Some(data.clone());
            }
            Value::Array(items) if key == "length" => return Some(items.len().into()),
            Value::Array(items) => items.get_mut(key.parse::<usize>().ok()?),
            Value::Object(fields) => fields.get_mut(key),
            _ => None,
        };
        inner.map_or(Some(Value::Null), |inner| self.data(inner, rest))
    }
}

fn split(path: &str) -> (&str, &str) {
    path.split_once('.').unwrap_or((path, ""))
}

/// A path with its indices as fields, and without the words that lead nowhere.
fn plain(path: &str) -> Cow<'_, str> {
    let path = path.trim();
    let path =
        ["game.", "this.", "instance."].iter().find_map(|start| path.strip_prefix(start)).unwrap_or(path);
    if path.contains('[') || path.contains(".members.") {
        path.replace('[', ".").replace([']', '\'', '"'], "").replace(".members.", ".").into()
    } else {
        path.into()
    }
}

/// Says that nothing has a name.
pub(super) fn absent<T>(world: &mut World, name: &str) -> Option<T> {
    // Props go when the player dies, and a song may have no girlfriend. Neither is a script's fault.
    if world.state.is_dead || names::role(split(name).0).is_some() {
        return None;
    }
    if world.is_first_mention(name) {
        let tags = world.state.made.keys().filter_map(|&id| Some(world.scene.sprites.get(id)?.name()));
        let mut tags: Vec<_> = tags.take(1000).collect();
        tags.sort_unstable();
        let message = format!("there is no object \"{name}\" at this point{}", suggestion(name, tags));
        world.warn::<()>(Code::ScriptMissingObject, message);
    }
    None
}

/// What came of a path.
enum Reach {
    Found(Value),
    NoField,
    NoObject,
}

fn reach(world: &mut World, path: &str, access: Access<'_>) -> Reach {
    let (head, rest) = split(path);
    let field = if let Some(variable) = world.state.variables.get_mut(head) {
        access.data(variable, rest)
    } else if let Some(id) = world.own(head) {
        // A sprite that is tagged `health` hides only the longer paths that start so.
        let of_state = if rest.is_empty() { state::access(world, head, rest, access) } else { None };
        of_state.or_else(|| sprite::access(world, &[id], rest, access))
    } else if let Some(field) = state::access(world, head, rest, access) {
        Some(field)
    } else if let Some(field) = names::access(world, path, access) {
        field
    } else if rest.is_empty() {
        None
    } else {
        return Reach::NoObject;
    };
    field.map_or(Reach::NoField, Reach::Found)
}

fn visit(world: &mut World, path: &str, access: Access<'_>) -> Value {
    let path = plain(path);
    match reach(world, &path, access) {
        Reach::Found(value) => return value,
        // Scripts ask for a name to learn whether it exists.
        Reach::NoField if access.0.is_none() && !path.contains('.') => {}
        Reach::NoField => {
            _ = world.warn::<()>(
                Code::ScriptUnknownProperty,
                format!("the property \"{}\" is not known", numberless(&path)),
            )
        }
        Reach::NoObject => _ = absent::<()>(world, split(&path).0),
    }
    Value::Null
}

/// A path as it is said once for all the items of a list.
fn numberless(path: &str) -> String {
    let parts = path.split('.').map(|part| if part.parse::<i64>().is_ok() { "[]" } else { part });
    parts.collect::<Vec<_>>().join(".").replace(".[]", "[]")
}

pub(super) fn get(world: &mut World, path: &str) -> Value {
    visit(world, path, Access(None))
}

pub(super) fn set(world: &mut World, path: &str, value: &Value) {
    visit(world, path, Access(Some(value)));
}

/// Reads a static of one of the engine's classes, or writes `value` to it.
pub(super) fn of_class(world: &mut World, class: &str, path: &str, value: Option<&Value>) -> Value {
    let (class, path) = (class.rsplit('.').next().unwrap_or(class), path.trim());
    if let Some(path) =
        path.strip_prefix("instance.").filter(|_| ["PlayState", "GameOverSubstate"].contains(&class))
    {
        return visit(world, path, Access(value));
    }
    let path = plain(path);
    classes::access(world, class, &path, Access(value)).unwrap_or_else(|| {
        world.warn::<()>(
            Code::ScriptUnknownProperty,
            format!("the property \"{class}.{}\" is not known", numberless(&path)),
        );
        Value::Null
    })
}

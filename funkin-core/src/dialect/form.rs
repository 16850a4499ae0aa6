//! What an editor needs to know of a dialect's files: which fields they have, and where.
//!
//! A *path* leads to a value, with `/` between keys and places. In the fields of a list's item it
//! starts at that item, unless it starts with `/`. Further:
//!
//! - `x|y` is a pair that is kept in two values;
//! - `key=a,b` is the item of a list whose `key` is `a` or `b`, and `$name` the name of the item that is edited;
//! - `$role` is 1 for the player, 2 for the opponent and 3 for the girlfriend;
//! - in XML, attributes are keys, an element's name is its `tag`, and the root's elements are `children`.

use crate::model::Role;

/// What kind of value a field takes, with the value that it has when it is absent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Words.
    Text,
    /// One of some words.
    Choice(&'static [&'static str]),
    /// A number.
    Number(f64),
    /// Yes or no.
    Flag(bool),
    /// Two numbers, which one number may stand for.
    Pair(f64, f64),
    /// A list of whole numbers.
    Indices,
    /// A colour as text, which starts with this.
    Color(&'static str),
    /// A colour as a list of red, green and blue.
    Channels,
}

/// What a field does, where an editor has a tool for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is only typed in.
    Other,
    /// It names its item.
    Name,
    /// It picks frames by their names.
    Prefix,
    /// It names an image.
    Image,
    /// It names a health icon.
    Icon,
    /// It names the animation that a prop starts with.
    FirstAnimation,
    /// It has an animation start over at its end.
    Loops,
    /// It must be this word for a prop to have animations.
    Animated(&'static str),
    /// It moves what it belongs to.
    Position,
    /// It scales that.
    Scale,
    /// It turns that.
    Angle,
    /// It orders its item, in place of the item's place in its list.
    Order,
    /// It moves the point at which the camera aims for a character.
    Camera,
    /// It moves a role's slot.
    Slot(Role),
    /// It moves the point at which the camera aims for that slot.
    SlotCamera(Role),
}

/// One field.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// What a modder would call it.
    pub label: &'static str,
    /// Where it lies.
    pub path: &'static str,
    /// What it takes.
    pub input: Input,
    /// What it does. Of several for one purpose, the first that has an effect is used.
    pub purpose: Purpose,
}

/// A list of animations, props or events.
#[derive(Clone, Copy, Debug)]
pub struct List {
    /// Where it lies.
    pub path: &'static str,
    /// The fields of each item.
    pub fields: &'static [Field],
    /// A new item, as JSON.
    pub template: &'static str,
    /// The list in each item, if they have one.
    pub inner: Option<&'static Self>,
}

/// A character's or a stage's file.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// Its own fields.
    pub fields: &'static [Field],
    /// Its animations or its props.
    pub list: List,
    /// What its list must hold beside them once it exists, as a JSON list.
    pub fixtures: &'static str,
    /// A new file's text, if one can be made.
    pub template: Option<&'static str>,
    /// The folder from which its images' keys count.
    pub images: &'static str,
}

/// The events of a chart that play a prop's animation.
#[derive(Clone, Copy, Debug)]
pub struct CueForm {
    /// The chart's file, given the file that names the song's instrumental.
    pub file: fn(&str) -> String,
    /// Where the list of events may lie. If it is absent, it goes to the first place whose object exists.
    pub lists: &'static [&'static str],
    /// A new event, as JSON.
    pub template: &'static str,
    /// The path of an event's name, which is the template's in those that are meant.
    pub name: &'static str,
    /// The path of its time, in milliseconds.
    pub time: &'static str,
    /// The path of its prop's name.
    pub prop: &'static str,
    /// The path of its animation's name.
    pub animation: &'static str,
    /// The path and the text of a script without which the engine does not know the event.
    pub script: Option<(&'static str, &'static str)>,
    /// The name of an event of the same form that reaches a prop only in funkin.
    pub lookalike: Option<&'static str>,
}

/// A field that is only typed in.
pub const fn field(label: &'static str, path: &'static str, input: Input) -> Field {
    tool(label, path, input, Purpose::Other)
}

/// A field for which an editor has a tool.
pub const fn tool(label: &'static str, path: &'static str, input: Input, purpose: Purpose) -> Field {
    Field { label, path, input, purpose }
}

/// A place.
pub const ORIGIN: Input = Input::Pair(0.0, 0.0);
pub(super) const WHOLE: Input = Input::Pair(1.0, 1.0);
/// A flag that is usually off.
pub const OFF: Input = Input::Flag(false);

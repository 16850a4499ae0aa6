//! Host classes, as static tables.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU16, Ordering};

use funkin_haxe::{Data, Handle, Result, Str, Value};
use funkin_stage::{CameraId, Node, SpriteId};
use slotmap::Key;

use super::convert::{CAMERA_PART, CLASS_PART, NODE_PART};
use super::{Context, Native};

/// Gives the statics of one type small numbers, for use in a [`Handle`]. A number depends on which
/// static was used first, so it must never order anything.
pub struct Numbering<T: 'static> {
    count: AtomicU16,
    items: [OnceLock<&'static T>; 1024],
}

impl<T> Numbering<T> {
    /// A numbering of nothing yet.
    pub const fn empty() -> Self {
        Self { count: AtomicU16::new(0), items: [const { OnceLock::new() }; 1024] }
    }

    /// The number of `item`, from 1, which is kept in `own`.
    pub fn number(&self, item: &'static T, own: &AtomicU16) -> u16 {
        let known = own.load(Ordering::Acquire);
        if known != 0 {
            return known;
        }
        let number = self.count.fetch_add(1, Ordering::Relaxed) + 1;
        self.items[usize::from(number)].get_or_init(|| item);
        // Of two threads that number one item at once, the first decides.
        own.compare_exchange(0, number, Ordering::AcqRel, Ordering::Acquire).err().unwrap_or(number)
    }

    /// The item with a number.
    pub fn get(&self, number: u16) -> Option<&'static T> {
        self.items.get(usize::from(number))?.get().copied()
    }
}

static CLASSES: Numbering<Class> = Numbering::empty();

/// What a member does.
#[derive(Clone, Copy)]
pub enum Kind {
    /// It is read, and perhaps written.
    Field {
        /// Reads it.
        get: Native,
        /// Writes it. Without this, a write of another value warns.
        set: Option<Native>,
    },
    /// It is called.
    Method(Native),
    /// See [`stored`].
    Stored,
    /// See [`constant`].
    Constant,
}

/// A field or a method of a [`Class`].
#[derive(Clone, Copy)]
pub struct Member {
    /// Its names with `|` between them. A method's parameters follow in brackets, and a parameter's
    /// `= default` (a number, `true`, `false` or `'text'`) stands in for an argument that is null.
    pub signature: &'static str,
    /// Its line in the generated reference.
    pub doc: &'static str,
    /// What it does.
    pub kind: Kind,
}

/// A field that only scripts give a meaning to, such as `ID = 0`. It reads back what was written.
pub const fn stored(signature: &'static str, doc: &'static str) -> Member {
    Member { signature, doc, kind: Kind::Stored }
}

/// A field with one value, such as `width = 1280`. Writing another warns.
pub const fn constant(signature: &'static str, doc: &'static str) -> Member {
    Member { signature, doc, kind: Kind::Constant }
}

impl Member {
    /// Its name, and any others that it has.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.signature.split(['(', ' ']).next().unwrap_or_default().split('|')
    }

    /// The default of each parameter, or a stored or constant field's first value.
    pub(super) fn defaults(&self) -> Vec<Value> {
        let list =
            self.signature.split_once('(').map_or(self.signature, |(_, rest)| rest.trim_end_matches(')'));
        list.split(',')
            .map(|item| item.split_once('=').map_or(Value::Null, |(_, text)| literal(text.trim())))
            .collect()
    }
}

fn literal(text: &str) -> Value {
    if let Some(digits) = text.strip_prefix("0x") {
        // Haxe's whole numbers have a sign, so white is -1.
        return u32::from_str_radix(digits, 16).ok().map(u32::cast_signed).into();
    }
    match text {
        "true" | "false" => (text == "true").into(),
        _ if text.starts_with('\'') => text.trim_matches('\'').into(),
        _ => text.parse().map_or_else(|_| text.parse::<f64>().ok().into(), Value::Int),
    }
}

type GetOther = fn(&mut Context, &Value, &Str) -> Result<Option<Value>>;
type SetOther = fn(&mut Context, &Value, &Str, &Value) -> Result<bool>;
type GetItem = fn(&mut Context, &Value, usize) -> Result<Value>;
type SetItem = fn(&mut Context, &Value, usize, &Value) -> Result<()>;
type Items = fn(&mut Context, &Value) -> Result<Vec<Value>>;

/// A class of the host. All but its statics and its constructor pass to the classes that extend it.
pub struct Class {
    /// Its full name upstream, and after each `|` another. Scripts find it by the part after the last dot.
    pub name: &'static str,
    /// Its line in the generated reference.
    pub doc: &'static str,
    /// The class that it extends.
    pub parent: Option<&'static Class>,
    /// Its members are added to those of another class, while its engine has a script in the song.
    pub adds_to: Option<&'static Class>,
    /// A [`function!`](crate::function) called `new`.
    pub constructor: Option<Member>,
    /// The members of its objects.
    pub members: &'static [Member],
    /// The members of the class itself.
    pub statics: &'static [Member],
    /// Members and statics that it has upstream but not here, with spaces between them. Each warns once.
    pub lacks: &'static str,
    /// Whether an object still exists. The members of one that does not are null, and do nothing.
    pub exists: Option<fn(&Context, &Value) -> bool>,
    /// Reads a field that is in no table, such as a key's state or a shader's uniform.
    pub get_other: Option<GetOther>,
    /// Writes such a field, and tells whether there is one.
    pub set_other: Option<SetOther>,
    /// Reads `object[index]`. Without this, [`items`](Self::items) answers.
    pub get_item: Option<GetItem>,
    /// Writes `object[index]`.
    pub set_item: Option<SetItem>,
    /// What `for` visits in an object.
    pub items: Option<Items>,
    /// It has no meaning here, so calling a method that is in no table does nothing, without a warning.
    pub is_inert: bool,
    #[doc(hidden)]
    pub number: AtomicU16,
}

impl Class {
    /// A class with no members, to end a struct expression with.
    pub const fn new(name: &'static str, doc: &'static str) -> Self {
        Self {
            name,
            doc,
            parent: None,
            adds_to: None,
            constructor: None,
            members: &[],
            statics: &[],
            lacks: "",
            exists: None,
            get_other: None,
            set_other: None,
            get_item: None,
            set_item: None,
            items: None,
            is_inert: false,
            number: AtomicU16::new(0),
        }
    }

    /// The number by which its handles and its data name it.
    pub fn number(&'static self) -> u16 {
        CLASSES.number(self, &self.number)
    }

    /// The class of an object. Of a class as a value, it is that class.
    pub fn of(value: &Value) -> Option<&'static Self> {
        CLASSES.get(match value.host_half() {
            Value::Handle(handle) => handle.class(),
            Value::Data(data) => data.class(),
            _ => return None,
        })
    }

    /// The class that a value stands for, if it is a class and not an object.
    pub fn from_value(value: &Value) -> Option<&'static Self> {
        Self::of(value).filter(|_| matches!(value, Value::Handle(handle) if handle.part() == CLASS_PART))
    }

    /// The class itself, as a value.
    pub fn value(&'static self) -> Value {
        Handle::new(self.number(), 0).with_part(CLASS_PART).into()
    }

    /// An object of this class that the scene or the runtime owns. `id` means what the class likes.
    pub fn handle(&'static self, id: u64) -> Value {
        Handle::new(self.number(), id).into()
    }

    /// A node of the scene as an object of this class. Members take it as a [`SpriteId`].
    pub fn node(&'static self, id: SpriteId) -> Value {
        Handle::new(self.number(), id.data().as_ffi()).with_part(NODE_PART).into()
    }

    /// A camera as an object of this class.
    pub fn camera(&'static self, id: CameraId) -> Value {
        Handle::new(self.number(), id.number().into()).with_part(CAMERA_PART).into()
    }

    /// An object of this class that lives for as long as a script holds it.
    pub fn data<T: 'static>(&'static self, contents: T) -> Value {
        Data::new(self.number(), contents).into()
    }

    /// This class, the one that it extends, and so on.
    pub fn lineage(&'static self) -> impl Iterator<Item = &'static Self> {
        std::iter::successors(Some(self), |class| class.parent)
    }

    /// Whether `value` is an object of this class, or of one that extends it.
    pub fn has_instance(&'static self, value: &Value) -> bool {
        Self::from_value(value).is_none()
            && Self::of(value).is_some_and(|own| own.lineage().any(|class| std::ptr::eq(class, self)))
    }

    /// Its first full name.
    pub fn full_name(&self) -> &'static str {
        self.name.split('|').next().unwrap_or_default()
    }

    /// That name without its package.
    pub fn short_name(&self) -> &'static str {
        last_name(self.full_name())
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.full_name())
    }
}

fn last_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

/// The classes that the scripts of one engine see.
pub struct Engine {
    /// What the reference calls it.
    pub name: &'static str,
    /// Its own classes, in as many lists as is handy.
    pub classes: &'static [&'static [&'static Class]],
    /// The engine whose classes it also sees.
    pub builds_on: Option<&'static Engine>,
    /// The class under which its scripts see a node that no script has made, if not Flixel's own.
    pub node_class: fn(&Node) -> Option<&'static Class>,
}

impl Engine {
    /// Its own classes.
    pub fn own_classes(&self) -> impl Iterator<Item = &'static Class> + use<> {
        self.classes.iter().copied().flatten().copied()
    }

    /// Its own classes, then those that it builds on.
    pub fn all_classes(&'static self) -> impl Iterator<Item = &'static Class> {
        std::iter::successors(Some(self), |engine| engine.builds_on).flat_map(Self::own_classes)
    }

    /// The class at a path. Only its last name counts, as classes have moved between versions.
    pub fn class(&'static self, path: &str) -> Option<&'static Class> {
        let wanted = last_name(path);
        self.all_classes().find(|class| {
            class.adds_to.is_none() && class.name.split('|').any(|name| last_name(name) == wanted)
        })
    }
}

//! Classes, their instances, and enums.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::heap::Container;
use super::{Array, Heap, Host, Location, Module, Object, Result, Script, Value};
use crate::memory::{Charge, release};
use crate::string::{NameMap, Str};
use crate::syntax::ast;

/// A class or enum of a script or of the standard library.
#[derive(Clone)]
pub struct Class(pub(super) Rc<ClassCell>);

pub(super) struct ClassCell {
    name: Str,
    statics: Object,
    kind: ClassKind,
}

type Constructor = fn(&mut dyn Host, &[Value]) -> Result<Value>;

pub(crate) enum ClassKind {
    Script(ScriptClass),
    Enum,
    Standard { construct: Option<Constructor>, is_instance: fn(&Value) -> bool },
}

/// A script's class. Its base is sought and its statics are made when it is first used, so files
/// may be loaded in any order.
pub(crate) struct ScriptClass {
    pub(crate) code: Rc<ast::Class>,
    pub(crate) module: Rc<Module>,
    pub(crate) layout: OnceCell<Layout>,
    pub(crate) has_statics: Cell<bool>,
}

pub(crate) struct Layout {
    /// The script's class that this one extends.
    pub(crate) parent: Option<Class>,
    /// The host's class at the root of the line.
    pub(crate) host_base: Option<Value>,
    pub(crate) generation: u32,
    /// Where this class's own fields start among an instance's.
    pub(crate) first_field: usize,
    pub(crate) field_count: usize,
    /// Own and inherited members.
    pub(crate) members: NameMap<Member>,
    pub(crate) _charge: Charge,
}

#[derive(Clone)]
pub(crate) enum Member {
    Field(usize, ast::Accessors),
    /// `inherited_from` is none for the class's own method, as the class cannot hold itself.
    Method {
        code: Rc<ast::Function>,
        inherited_from: Option<Class>,
    },
}

impl Class {
    pub(crate) fn new(name: Str, statics: Object, kind: ClassKind) -> Self {
        Self(Rc::new(ClassCell { name, statics, kind }))
    }

    /// The name, without the package.
    pub fn name(&self) -> &Str {
        &self.0.name
    }

    /// The name after its package, if it has one: `my.mod.Stage`.
    pub fn path(&self) -> String {
        match self.declared() {
            Some(class) if !class.code.package.is_empty() => {
                format!("{}.{}", class.code.package, self.name())
            }
            _ => self.name().to_string(),
        }
    }

    /// What follows `extends`, with any alias of an import undone.
    pub fn extends(&self) -> Option<Str> {
        let class = self.declared()?;
        let name = &class.module.file.names[class.code.base?];
        Some(class.module.script.imported(name).unwrap_or_else(|| name.clone()))
    }

    /// The script that declares the class.
    pub fn script(&self) -> Option<&Script> {
        Some(&self.declared()?.module.script)
    }

    /// Where the class is declared.
    pub fn location(&self) -> Option<Location> {
        self.declared().map(|class| class.module.location(class.code.at))
    }

    pub(crate) fn statics(&self) -> &Object {
        &self.0.statics
    }

    pub(crate) fn kind(&self) -> &ClassKind {
        &self.0.kind
    }

    #[inline]
    pub(crate) fn declared(&self) -> Option<&ScriptClass> {
        match &self.0.kind {
            ClassKind::Script(class) => Some(class),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.declared()?.layout.get()
    }

    /// This class and the script classes above it.
    pub(crate) fn ancestry(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |class| class.layout()?.parent.as_ref())
    }
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// An object of a script's class. If the class extends one of the host's, this and the host's
/// object are the halves of one: they are equal, and each has the other's members.
#[derive(Clone)]
pub struct Instance(pub(super) Rc<InstanceCell>);

pub(super) struct InstanceCell {
    class: Class,
    fields: RefCell<Vec<Value>>,
    /// Names that the script assigned to without declaring them.
    undeclared: OnceCell<Object>,
    base: OnceCell<Value>,
    tracked: Cell<bool>,
    _charge: Charge,
}

impl Instance {
    pub(crate) fn new(class: Class, field_count: usize) -> Self {
        Self(Rc::new(InstanceCell {
            class,
            fields: RefCell::new(vec![Value::Null; field_count]),
            undeclared: OnceCell::new(),
            base: OnceCell::new(),
            tracked: Cell::new(false),
            _charge: Charge::new(size_of::<InstanceCell>() + field_count * size_of::<Value>()),
        }))
    }

    /// The class.
    #[inline]
    pub fn class(&self) -> &Class {
        &self.0.class
    }

    /// The host's half, once `super(...)` has made it.
    #[inline]
    pub fn base(&self) -> Option<&Value> {
        self.0.base.get()
    }

    /// Whether the script's class declares or inherits a method called `name`.
    pub fn has_method(&self, name: &Str) -> bool {
        matches!(self.member(name), Some(Member::Method { .. }))
    }

    pub(super) fn set_base(&self, base: Value) {
        self.0.base.get_or_init(|| base);
    }

    #[inline]
    pub(crate) fn member(&self, name: &Str) -> Option<&Member> {
        self.class().layout()?.members.get(name)
    }

    #[inline]
    pub(crate) fn field(&self, index: usize) -> Value {
        self.0.fields.borrow().get(index).cloned().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn set_field(&self, heap: &Heap, index: usize, value: Value) {
        heap.track_holder(&self.0, &value);
        let old = self.0.fields.borrow_mut().get_mut(index).map(|field| std::mem::replace(field, value));
        drop(old);
    }

    #[inline]
    pub(crate) fn undeclared(&self) -> Option<&Object> {
        self.0.undeclared.get()
    }

    pub(crate) fn set_undeclared(&self, heap: &Heap, name: &Str, value: Value) -> Result<()> {
        self.0.undeclared.get_or_init(Object::new).set(heap, name, value)
    }
}

impl Container for InstanceCell {
    fn tracked(&self) -> &Cell<bool> {
        &self.tracked
    }

    fn clear(&self) {
        release(self.fields.take());
    }
}

impl Drop for InstanceCell {
    fn drop(&mut self) {
        self.clear();
    }
}

/// One value of an enum, such as `Shape.Circle(3)`.
#[derive(Clone)]
pub struct EnumValue(pub(super) Rc<Variant>);

pub(super) struct Variant {
    constructor: Str,
    index: usize,
    arguments: Array,
}

impl EnumValue {
    /// The value that the enum's `index`th constructor makes. Values compare by identity, so one
    /// without arguments should be made only once.
    pub fn new(constructor: Str, index: usize, arguments: Vec<Value>) -> Self {
        Self(Rc::new(Variant { constructor, index, arguments: Array::new(arguments) }))
    }

    /// The constructor's name.
    pub fn constructor(&self) -> &Str {
        &self.0.constructor
    }

    /// The constructor's place in its enum, from 0.
    pub fn index(&self) -> usize {
        self.0.index
    }

    /// The constructor's arguments.
    pub fn arguments(&self) -> Vec<Value> {
        self.0.arguments.to_vec()
    }
}

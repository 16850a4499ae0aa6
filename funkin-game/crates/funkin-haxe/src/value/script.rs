//! A script's variables, and a file bound to them.

use std::cell::RefCell;
use std::rc::Rc;

use super::heap::Container;
use super::{Class, Heap, Location, Value, Variable};
use crate::string::{NameMap, Str};
use crate::syntax::ast::{self, Scope};
use crate::syntax::{Position, Program};

/// The top-level variables, imports and classes of one script. Any number of programs may
/// [`run`](crate::run) in it, and each sees what the others left.
#[derive(Clone)]
pub struct Script(Rc<State>);

struct State {
    tag: u64,
    variables: RefCell<NameMap<Rc<Variable>>>,
    imports: RefCell<NameMap<Str>>,
    usings: RefCell<Vec<Str>>,
    classes: RefCell<Vec<Class>>,
    parent: Rc<Variable>,
    shared: Option<[Script; 2]>,
    tracked: std::cell::Cell<bool>,
}

impl Script {
    /// An empty script. `tag` is the host's own number for it.
    pub fn new(tag: u64) -> Self {
        Self::with(tag, None)
    }

    /// An empty script whose top-level `public` and `static` variables live in these two, where
    /// every script that shares them finds them. A `static` variable is initialised only once.
    pub fn sharing(tag: u64, public: &Self, statics: &Self) -> Self {
        Self::with(tag, Some([public.clone(), statics.clone()]))
    }

    fn with(tag: u64, shared: Option<[Self; 2]>) -> Self {
        Self(Rc::new(State {
            tag,
            variables: RefCell::default(),
            imports: RefCell::default(),
            usings: RefCell::default(),
            classes: RefCell::default(),
            parent: Rc::default(),
            shared,
            tracked: false.into(),
        }))
    }

    /// The number that the script was made with.
    pub fn tag(&self) -> u64 {
        self.0.tag
    }

    /// A top-level variable or function of the script's own.
    pub fn get(&self, name: &Str) -> Option<Value> {
        self.0.variables.borrow().get(name)?.get()
    }

    /// Writes a top-level variable, declaring it if it is new.
    pub fn set(&self, heap: &Heap, name: &Str, value: Value) {
        self.variable(name).set(heap, value);
    }

    /// Undeclares a top-level variable.
    pub fn remove(&self, name: &Str) -> Option<Value> {
        self.0.variables.borrow().get(name)?.take()
    }

    /// The object whose fields the script reads by their bare names, and which is its `this`.
    pub fn parent(&self) -> Option<Value> {
        self.0.parent.get()
    }

    /// Sets the [`parent`](Self::parent).
    pub fn set_parent(&self, heap: &Heap, parent: Value) {
        self.0.parent.set(heap, parent);
    }

    /// Does what `import path as alias` does.
    pub fn import(&self, path: &Str, alias: &Str) {
        self.0.imports.borrow_mut().insert(alias.clone(), path.clone());
    }

    /// The classes that the script has declared, in order.
    pub fn classes(&self) -> Vec<Class> {
        self.0.classes.borrow().clone()
    }

    pub(crate) fn add_class(&self, heap: &Heap, class: Class) {
        heap.track(&self.0);
        self.set(heap, class.name(), class.clone().into());
        let mut classes = self.0.classes.borrow_mut();
        classes.retain(|earlier| earlier.name() != class.name());
        classes.push(class);
    }

    pub(crate) fn imported(&self, alias: &Str) -> Option<Str> {
        self.0.imports.borrow().get(alias).cloned()
    }

    pub(crate) fn add_using(&self, path: &Str) {
        if !self.0.usings.borrow().contains(path) {
            self.0.usings.borrow_mut().push(path.clone());
        }
    }

    pub(crate) fn usings(&self) -> Vec<Str> {
        self.0.usings.borrow().clone()
    }

    /// The script that holds the variables of `scope`, if it is not this one.
    pub(crate) fn shared(&self, scope: Scope) -> Option<&Self> {
        let [public, statics] = self.0.shared.as_ref()?;
        match scope {
            Scope::Script => None,
            Scope::Public => Some(public),
            Scope::Static => Some(statics),
        }
    }

    /// The `public` or `static` variable called `name`, if one has been declared.
    pub(crate) fn shared_variable(&self, name: &Str) -> Option<Rc<Variable>> {
        self.0.shared.iter().flatten().find_map(|shared| {
            shared.0.variables.borrow().get(name).filter(|variable| variable.is_set()).cloned()
        })
    }

    pub(crate) fn variable(&self, name: &Str) -> Rc<Variable> {
        self.0.variables.borrow_mut().entry(name.clone()).or_default().clone()
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Container for State {
    fn tracked(&self) -> &std::cell::Cell<bool> {
        &self.tracked
    }

    fn clear(&self) {
        drop(self.classes.take());
    }
}

/// A file whose free names are tied to one script's variables, so that using one needs no look-up.
pub(crate) struct Module {
    pub(crate) file: Rc<ast::File>,
    pub(crate) script: Script,
    pub(crate) variables: Vec<Rc<Variable>>,
}

impl Module {
    pub(crate) fn link(program: &Program, script: &Script) -> Rc<Self> {
        let variables = program.0.names.iter().map(|name| script.variable(name)).collect();
        Rc::new(Self { file: program.0.clone(), script: script.clone(), variables })
    }

    pub(crate) fn location(&self, at: Position) -> Location {
        Location { file: self.file.name.clone(), line: at.line, column: at.column }
    }
}

//! A class's members by their names, with those that it inherits.

use std::cell::RefCell;
use std::rc::Rc;

use funkin_haxe::{NameMap, Result, Value};

use super::{Args, Class, Context, Engine, Kind, Member};

/// A member, ready to be used.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) member: &'static Member,
    pub(super) defaults: Rc<[Value]>,
}

impl Entry {
    pub(crate) fn new(member: &'static Member) -> Self {
        Self { member, defaults: member.defaults().into() }
    }

    /// Calls a method, or reads any other member as if nothing had been stored in it.
    pub(crate) fn invoke(&self, cx: &mut Context, this: &Value, arguments: &[Value]) -> Result<Value> {
        match self.member.kind {
            Kind::Method(run) | Kind::Field { get: run, .. } => {
                run(cx, this, Args::new(arguments, &self.defaults))
            }
            Kind::Stored | Kind::Constant => Ok(self.defaults[0].clone()),
        }
    }
}

pub(super) struct Table {
    pub(super) members: NameMap<Entry>,
    pub(super) statics: NameMap<Entry>,
    pub(super) exists: Option<fn(&Context, &Value) -> bool>,
}

/// The tables of the classes that have been used, by their numbers.
#[derive(Default)]
pub(super) struct Tables {
    built: RefCell<Vec<Option<Rc<Table>>>>,
    /// The classes that [add to](Class::adds_to) others.
    additions: RefCell<Vec<&'static Class>>,
}

impl Tables {
    /// Takes in what an engine adds to other classes.
    pub(super) fn admit(&self, engine: &'static Engine) {
        let mut additions = self.additions.borrow_mut();
        let mut classes: Vec<_> = engine.all_classes().filter(|class| class.adds_to.is_some()).collect();
        classes.retain(|class| !additions.iter().any(|known| std::ptr::eq(*known, *class)));
        if !classes.is_empty() {
            additions.extend(classes.into_iter().rev());
            self.built.take();
        }
    }

    pub(super) fn of(&self, class: &'static Class) -> Rc<Table> {
        let (mut built, number) = (self.built.borrow_mut(), usize::from(class.number()));
        if built.len() <= number {
            built.resize(number + 1, None);
        }
        built[number].get_or_insert_with(|| Rc::new(self.build(class))).clone()
    }

    /// A class, then what adds to it.
    fn with_additions(&self, class: &'static Class) -> Vec<&'static Class> {
        let adds = |addition: &&Class| addition.adds_to.is_some_and(|target| std::ptr::eq(target, class));
        [class].into_iter().chain(self.additions.borrow().iter().copied().filter(adds)).collect()
    }

    fn build(&self, class: &'static Class) -> Table {
        let lineage: Vec<_> = class.lineage().collect();
        let parts = lineage.iter().rev().flat_map(|class| self.with_additions(class));
        Table {
            members: by_name(parts.flat_map(|part| part.members)),
            statics: by_name(self.with_additions(class).into_iter().flat_map(|part| part.statics)),
            exists: lineage.iter().find_map(|class| class.exists),
        }
    }

    /// Whether a class has a member upstream that it lacks here.
    pub(super) fn lacks(&self, class: &'static Class, name: &str) -> bool {
        let mut parts = class.lineage().flat_map(|class| self.with_additions(class));
        parts.any(|part| part.lacks.split_whitespace().any(|own| own == name))
    }
}

/// Of two members with one name, the later wins.
fn by_name(members: impl Iterator<Item = &'static Member>) -> NameMap<Entry> {
    let mut table = NameMap::default();
    for member in members {
        let entry = Entry::new(member);
        table.extend(member.names().map(|name| (name.into(), entry.clone())));
    }
    table
}

//! Declaring, laying out and constructing a script's classes.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use super::calls;
use super::frame::Surroundings;
use crate::memory::Charge;
use crate::string::{NameMap, Str};
use crate::syntax::ast;
use crate::value::{
    Access, Callable, Class, ClassKind, Closure, EnumValue, Error, ErrorKind, Function, Heap, Host, Instance,
    Layout, Member, Module, Object, Result, ScriptClass, Value,
};

/// How many script classes may stand above one.
const MAX_GENERATIONS: u32 = 32;

/// Puts a file's classes and enums among its script's variables.
pub(super) fn declare(heap: &Heap, module: &Rc<Module>) {
    for code in &module.file.classes {
        let declared = ScriptClass {
            code: code.clone(),
            module: module.clone(),
            layout: OnceCell::new(),
            has_statics: Cell::new(false),
        };
        module
            .script
            .add_class(heap, Class::new(code.name.clone(), Object::new(), ClassKind::Script(declared)));
    }
    for code in &module.file.enums {
        let constructors = code.constructors.iter().enumerate().map(|(index, (name, takes_arguments))| {
            let own_name = name.clone();
            let make = move |arguments: &[Value]| {
                Value::from(EnumValue::new(own_name.clone(), index, arguments.to_vec()))
            };
            let value = if *takes_arguments {
                Function::native(move |_, given| Ok(make(given))).into()
            } else {
                make(&[])
            };
            (name, value)
        });
        module.script.add_class(heap, Class::new(code.name.clone(), constructors.collect(), ClassKind::Enum));
    }
}

/// The host's class that a script's class extends, directly or through others.
pub fn host_base(host: &mut dyn Host, class: &Class) -> Result<Option<Value>> {
    Ok(lay_out(host, class, 0)?.1.host_base.clone())
}

/// Finds a class's base and places its members, the first time that they are needed.
fn lay_out<'c>(host: &mut dyn Host, class: &'c Class, below: u32) -> Result<(&'c ScriptClass, &'c Layout)> {
    let Some(declared) = class.declared() else {
        return Err(Error::runtime(format!("`{}` cannot be extended or constructed", class.name())));
    };
    if let Some(layout) = declared.layout.get() {
        return Ok((declared, layout));
    }
    let (code, module) = (&declared.code, &declared.module);
    let fail = |kind, message: String| Error::new(kind, message).at(module.location(code.at));
    let too_deep =
        || fail(ErrorKind::Runtime, format!("`{}` extends itself, or too many classes", code.name));
    let mut layout = Layout {
        parent: None,
        host_base: None,
        generation: 0,
        first_field: 0,
        field_count: 0,
        members: NameMap::default(),
        _charge: Charge::default(),
    };
    if let Some(id) = code.base {
        let name = &module.file.names[id];
        // `class Stage extends Stage` means the imported one.
        let own = module.variables[id].get().filter(|base| *base != class.clone().into());
        match if own.is_some() { own } else { host.class_named(&module.script, name)? } {
            Some(Value::Class(_)) if below >= MAX_GENERATIONS => return Err(too_deep()),
            Some(Value::Class(parent)) => {
                let (_, inherited) = lay_out(host, &parent, below + 1)?;
                if inherited.generation >= MAX_GENERATIONS {
                    return Err(too_deep());
                }
                layout.inherit(&parent, inherited);
            }
            Some(base @ (Value::Handle(_) | Value::Data(_))) => layout.host_base = Some(base),
            _ => {
                return Err(fail(
                    ErrorKind::UnknownName,
                    format!("there is no class `{name}` for `{}` to extend", code.name),
                ));
            }
        }
    }
    layout.add(code);
    Ok((declared, declared.layout.get_or_init(|| layout)))
}

impl Layout {
    fn inherit(&mut self, parent: &Class, inherited: &Self) {
        self.parent = Some(parent.clone());
        self.host_base = inherited.host_base.clone();
        self.generation = inherited.generation + 1;
        self.first_field = inherited.field_count;
        self.members = inherited.members.clone();
        for member in self.members.values_mut() {
            if let Member::Method { inherited_from, .. } = member {
                inherited_from.get_or_insert_with(|| parent.clone());
            }
        }
    }

    fn add(&mut self, class: &ast::Class) {
        self.field_count = self.first_field + class.fields.len();
        for (index, field) in class.fields.iter().enumerate() {
            self.members
                .insert(field.name.clone(), Member::Field(self.first_field + index, field.accessors.clone()));
        }
        for (name, code) in &class.methods {
            self.members.insert(name.clone(), Member::Method { code: code.clone(), inherited_from: None });
        }
        self._charge.set(self.members.capacity() * size_of::<(Str, Member)>());
    }
}

#[inline]
pub(super) fn initialize_statics(host: &mut dyn Host, class: &Class) -> Result<()> {
    match class.declared() {
        Some(declared) if !declared.has_statics.replace(true) => make_statics(host, class, declared),
        _ => Ok(()),
    }
}

#[cold]
fn make_statics(host: &mut dyn Host, class: &Class, declared: &ScriptClass) -> Result<()> {
    let (statics, module) = (class.statics(), &declared.module);
    for (name, code) in &declared.code.static_methods {
        let (code, module, class) = (code.clone(), module.clone(), Some(class.clone()));
        let method = Closure { code, module, captures: Vec::new(), class, this: None };
        statics.set(host.heap(), name, Function::new(Callable::Closure(method)).into())?;
    }
    for field in &declared.code.static_fields {
        statics.set(host.heap(), &field.name, Value::Null)?;
    }
    for field in &declared.code.static_fields {
        if let Some(initializer) = &field.initializer {
            let around = Surroundings { module, captures: &[], class: Some(class), this: None };
            let value = calls::invoke(host, initializer, around, &[])?;
            statics.set(host.heap(), &field.name, value)?;
        }
    }
    Ok(())
}

/// Does what `new` does, for a class of a script, the standard library or the host.
pub fn construct(host: &mut dyn Host, class: &Value, arguments: &[Value]) -> Result<Value> {
    calls::counted(host, |host| match class {
        Value::Class(class) => {
            if let ClassKind::Standard { construct: Some(construct), .. } = class.kind() {
                return construct(host, arguments);
            }
            let (_, layout) = lay_out(host, class, 0)?;
            host.heap().spend_on(layout.field_count)?;
            let instance = Instance::new(class.clone(), layout.field_count);
            initialize(host, class, &instance, arguments)?;
            Ok(instance.into())
        }
        Value::Handle(_) | Value::Data(_) => host.construct(class, arguments, None),
        _ => Err(Error::runtime(format!("`new` needs a class, not {}", class.kind()))),
    })
}

/// Runs one class's field initialisers and constructor, which runs those of the class above.
fn initialize(host: &mut dyn Host, class: &Class, instance: &Instance, arguments: &[Value]) -> Result<()> {
    let (declared, layout) = lay_out(host, class, 0)?;
    initialize_statics(host, class)?;
    let around =
        Surroundings { module: &declared.module, captures: &[], class: Some(class), this: Some(instance) };
    for (index, field) in declared.code.fields.iter().enumerate() {
        if let Some(initializer) = &field.initializer {
            let value = calls::invoke(host, initializer, around, &[])?;
            instance.set_field(host.heap(), layout.first_field + index, value);
        }
    }
    // hscript-improved makes the host's half first, so its mods' constructors use it without `super()`.
    if layout.parent.is_none() && declared.code.constructor.is_some() && !declared.code.calls_super {
        construct_base(host, class, instance, &[])
            .map_err(|error| error.at(declared.module.location(declared.code.at)))?;
    }
    match &declared.code.constructor {
        Some(constructor) => drop(calls::invoke(host, constructor, around, arguments)?),
        None => construct_base(host, class, instance, arguments)?,
    }
    // A constructor that left out `super()` still gets the host's half.
    if layout.host_base.is_some() && instance.base().is_none() {
        construct_base(host, class, instance, &[])
            .map_err(|error| error.at(declared.module.location(declared.code.at)))?;
    }
    Ok(())
}

/// `super(arguments)` in a constructor of `class`.
pub(super) fn construct_base(
    host: &mut dyn Host,
    class: &Class,
    instance: &Instance,
    arguments: &[Value],
) -> Result<()> {
    calls::counted(host, |host| match class.layout() {
        Some(Layout { parent: Some(parent), .. }) => initialize(host, parent, instance, arguments),
        Some(Layout { host_base: Some(base), .. }) if instance.base().is_none() => {
            let object = host.construct(base, arguments, Some(instance))?;
            host.heap().join(instance, &object);
            Ok(())
        }
        _ => Ok(()),
    })
}

/// Calls the method that `class` declares or inherits from another script's class, if there is one.
#[inline]
pub(super) fn call_declared(
    host: &mut dyn Host,
    class: &Class,
    instance: &Instance,
    name: &Str,
    arguments: &[Value],
) -> Result<Option<Value>> {
    let Some(Member::Method { code, inherited_from }) =
        class.layout().and_then(|layout| layout.members.get(name))
    else {
        return Ok(None);
    };
    let owner = inherited_from.as_ref().unwrap_or(class);
    let Some(declared) = owner.declared() else { return Ok(None) };
    let around =
        Surroundings { module: &declared.module, captures: &[], class: Some(owner), this: Some(instance) };
    if !declared.module.file.dialect.parameters_leak {
        return calls::invoke(host, code, around, arguments).map(Some);
    }
    let names = code.parameters.iter().map(|parameter| parameter.name.clone());
    let outer = host.heap().leaked_parameters().borrow().len();
    host.heap().leaked_parameters().borrow_mut().extend(names.zip(arguments.iter().cloned()));
    let result = calls::invoke(host, code, around, arguments);
    host.heap().leaked_parameters().borrow_mut().truncate(outer);
    result.map(Some)
}

/// `super.name(arguments)` in a method of `class`.
pub(super) fn call_super(
    host: &mut dyn Host,
    class: Option<&Class>,
    instance: &Instance,
    name: &Str,
    arguments: &[Value],
) -> Result<Value> {
    if let Some(parent) = class.and_then(|class| class.ancestry().nth(1))
        && let Some(result) = call_declared(host, parent, instance, name, arguments)?
    {
        return Ok(result);
    }
    let Some(base) = instance.base() else {
        return Err(Error::runtime(format!("`super` has no method `{name}`")));
    };
    match calls::counted(host, |host| host.call_method(base, name, arguments))? {
        Some(result) => Ok(result),
        None => host.missing(base, name, Access::Call(arguments)),
    }
}

/// `value is class`.
pub fn is_instance(host: &mut dyn Host, value: &Value, class: &Value) -> bool {
    let class = match class {
        Value::Class(class) => class,
        Value::Handle(_) | Value::Data(_) => return host.is_instance(value.host_half(), class),
        _ => return false,
    };
    match (class.kind(), value) {
        (ClassKind::Standard { is_instance, .. }, _) => is_instance(value),
        (ClassKind::Enum, Value::Enum(value)) => class.statics().contains(value.constructor()),
        _ => host
            .heap()
            .script_half(value)
            .is_some_and(|half| half.class().ancestry().any(|above| above == class)),
    }
}

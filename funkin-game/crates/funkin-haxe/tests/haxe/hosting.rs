use funkin_haxe::{Access, Dialect, Function, Handle, Heap, Host, Instance, Result, Script, Str, Value};

use crate::run_on;

/// Lends the class `Actor`, whose `dance` calls `play`, and the function `twice`.
#[derive(Default)]
struct Theatre {
    heap: Heap,
    pose: Value,
    log: Vec<String>,
}

const ACTOR: Handle = Handle::new(1, 7);

impl Host for Theatre {
    fn heap(&self) -> &Heap {
        &self.heap
    }

    fn class(&mut self, _: &Script, path: &str) -> Result<Option<Value>> {
        Ok(path.ends_with("Actor").then(|| Handle::new(0, 0).into()))
    }

    fn global(&mut self, _: &Script, name: &Str) -> Result<Option<Value>> {
        Ok(match name.as_str() {
            "lead" => Some(ACTOR.into()),
            "twice" => Some(Function::host(2_usize).into()),
            _ => None,
        })
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Result<Value> {
        (0..*function.payload::<usize>().unwrap())
            .try_fold(Value::Null, |_, _| funkin_haxe::call(self, &arguments[0], &[]))
    }

    fn construct(&mut self, _: &Value, arguments: &[Value], _: Option<&Instance>) -> Result<Value> {
        self.pose = arguments[0].clone();
        Ok(ACTOR.into())
    }

    fn get(&mut self, _: &Value, name: &Str) -> Result<Option<Value>> {
        Ok((name == "pose").then(|| self.pose.clone()))
    }

    fn call_method(&mut self, object: &Value, name: &Str, arguments: &[Value]) -> Result<Option<Value>> {
        match name.as_str() {
            "play" => self.pose = arguments[0].clone(),
            "dance" => drop(funkin_haxe::call_method(self, object, &"play".into(), &["idle".into()])?),
            _ => return Ok(None),
        }
        Ok(Some(Value::Null))
    }

    fn missing(&mut self, _: &Value, name: &Str, _: Access<'_>) -> Result<Value> {
        self.log.push(format!("{name} at line {}", self.heap.location().unwrap().line));
        Ok(Value::Null)
    }
}

fn perform(source: &str) -> (String, Vec<String>) {
    let mut theatre = Theatre::default();
    let value = run_on(&mut theatre, Dialect::HAXE, source).unwrap();
    (value.to_string(), theatre.log)
}

#[test]
fn an_instance_and_the_hosts_object_are_one() {
    let (value, _) = perform(
        "import any.where.Actor as Base;
         class Alt extends Base { var suffix = '-alt'; function play(name) super.play(name + suffix); function now() pose; function me() super; }
         var alt = new Alt('start');
         var before = alt.now();
         lead.dance();
         [before, alt.get_pose(), lead.suffix, lead == alt.me(), lead is Alt, [lead => 1][alt]]",
    );
    assert_eq!(value, "[start,idle-alt,-alt,true,true,1]");
}

#[test]
fn the_host_can_call_back_into_the_script_that_called_it() {
    assert_eq!(perform("var n = 0; twice(() -> twice(() -> ++n))").0, "4");
}

#[test]
fn the_host_decides_what_a_missing_member_does() {
    let (value, log) = perform("lead.bow();\nlead.hat = 1;\n[lead.shoes, 'went on']");
    assert_eq!(value, "[null,went on]");
    assert_eq!(log, ["bow at line 1", "hat at line 2", "shoes at line 3"]);
}

//! A host with one class, `Sprite`, which a script extends.

use funkin_haxe::{Dialect, Error, Handle, Heap, Host, Instance, Program, Result, Script, Str, Value};

const SOURCE: &str = "
    class Bouncer extends Sprite {
        var speed = 2;

        override function update() {
            super.update();
            x += speed++;
            trace('now at $x');
        }
    }

    new Bouncer(10);
";

/// What a handle's class number stands for.
const SPRITE_CLASS: u16 = 0;
const SPRITE: u16 = 1;

#[derive(Default)]
struct Game {
    heap: Heap,
    positions: Vec<f64>,
}

impl Game {
    fn position(&mut self, object: &Value) -> Option<&mut f64> {
        let handle = object.as_handle().filter(|handle| handle.class() == SPRITE)?;
        self.positions.get_mut(usize::try_from(handle.id()).ok()?)
    }
}

impl Host for Game {
    fn heap(&self) -> &Heap {
        &self.heap
    }

    fn class(&mut self, _: &Script, path: &str) -> Result<Option<Value>> {
        Ok((path == "Sprite").then(|| Handle::new(SPRITE_CLASS, 0).into()))
    }

    fn construct(&mut self, _: &Value, arguments: &[Value], _: Option<&Instance>) -> Result<Value> {
        self.positions.push(arguments.first().and_then(Value::as_f64).unwrap_or(0.0));
        Ok(Handle::new(SPRITE, self.positions.len() as u64 - 1).into())
    }

    fn get(&mut self, object: &Value, name: &Str) -> Result<Option<Value>> {
        Ok(self.position(object).filter(|_| name == "x").map(|x| (*x).into()))
    }

    fn set(&mut self, object: &Value, name: &Str, value: &Value) -> Result<bool> {
        let Some(x) = self.position(object).filter(|_| name == "x") else { return Ok(false) };
        *x = value.as_f64().ok_or_else(|| Error::runtime("`x` must be a number"))?;
        Ok(true)
    }

    fn call_method(&mut self, object: &Value, name: &Str, _: &[Value]) -> Result<Option<Value>> {
        let Some(x) = self.position(object).filter(|_| name == "update") else { return Ok(None) };
        *x += 0.5;
        Ok(Some(Value::Null))
    }

    fn trace(&mut self, text: &str) {
        println!("{text}");
    }
}

fn main() -> Result<()> {
    let mut game = Game::default();
    let program = Program::parse("Bouncer.hx", SOURCE, Dialect::HAXE)?;
    funkin_haxe::run(&mut game, &Script::new(0), &program)?;

    // The host knows only its own handle, and still reaches the script's override.
    let sprite = Value::from(Handle::new(SPRITE, 0));
    for _ in 0..3 {
        game.heap.refill();
        funkin_haxe::call_method(&mut game, &sprite, &"update".into(), &[])?;
    }
    Ok(())
}

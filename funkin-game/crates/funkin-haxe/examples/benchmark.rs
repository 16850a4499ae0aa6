//! Times calls, loops, fields and strings: `cargo run --release -p funkin-haxe --example benchmark`.

use std::time::{Duration, Instant};

use funkin_haxe::{Dialect, Heap, Program, Result, Script};

/// Each is plain hscript, so that other interpreters can be timed on the same text.
const CASES: [(&str, &str); 4] = [
    ("calls", "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } fib(27);"),
    (
        "loops",
        "function f() { var sum = 0; for (i in 0...2000000) { if (i % 3 == 0) sum += i; } return sum; } f();",
    ),
    (
        "fields",
        "function f() { var p = {x: 0.5, y: 1.5}; for (i in 0...1000000) { p.x += p.y; p.y = 2 - p.y; } return p.x; } f();",
    ),
    (
        "strings",
        "function f() { var n = 0; for (i in 0...300000) { var s = 'note' + i; if (s.indexOf('7') > 0) n += s.substr(2).length; } return n; } f();",
    ),
];

fn main() -> Result<()> {
    for (name, source) in CASES {
        let program = Program::parse(name, source, Dialect::IRIS)?;
        let (mut best, mut result) = (Duration::MAX, String::new());
        for _ in 0..7 {
            let start = Instant::now();
            result = funkin_haxe::run(&mut Heap::default(), &Script::new(0), &program)?.to_string();
            best = best.min(start.elapsed());
        }
        println!("{name:8} {:7.1} ms  (result {result})", best.as_secs_f64() * 1000.0);
    }
    Ok(())
}

use funkin_haxe::{Dialect, ErrorKind, Heap, Limits, Program, Value};

use crate::{outcome, run_on};

fn small_heap() -> Heap {
    Heap::new(Limits { operations: 200_000, bytes: 1 << 20, ..Limits::default() })
}

#[test]
fn catch_cannot_catch_a_limit() {
    for greedy in [
        "while (true) {}",
        "function f() f(); f();",
        "function f() [1].map(x -> Std.string({toString: f})); f();",
        "new A();",
        "var o = {}; o.f = Reflect.callMethod; var a = [null, o.f]; a.push(a); Reflect.callMethod(null, o.f, a);",
        "var a = []; a[1000000000] = 0;",
        "var s = 'x'; while (true) s += s;",
        "var a = [1]; while (true) a = a.concat(a);",
        "var a = null; while (true) a = [a];",
        "var a = []; for (i in 0...30) a = [a, a, a, a, a, a, a, a]; Std.string(a);",
        "var a = []; a[20000] = 0; a[0] = a; Json.stringify(a);",
        "var r = new EReg('x', ''); r.match(StringTools.lpad('', 'x', 50000)); for (i in 0...100) r.matchedRight();",
        "StringTools.lpad('', 'x', 2000000000);",
    ] {
        for dialect in [Dialect::HAXE, Dialect::IMPROVED] {
            let source = format!("class A {{ var a = new A(); }} try {{ {greedy} }} catch (e) 0;");
            let error = run_on(&mut small_heap(), dialect, &source).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Limit, "{greedy}: {error}");
        }
    }
}

#[test]
fn garbage_does_not_count_and_the_budget_can_be_refilled() {
    let mut heap = small_heap();
    for _ in 0..3 {
        heap.refill();
        run_on(&mut heap, Dialect::HAXE, "for (i in 0...30000) { var a = [i, 'x' + i]; }").unwrap();
    }
}

#[test]
fn an_iterator_makes_its_entries_one_at_a_time() {
    let source = "var a = [7]; a[30000] = 0; var m = ['k' => 8].keyValueIterator().next();
                  [a.keyValueIterator().next().value, m.key, m.value]";
    assert_eq!(run_on(&mut small_heap(), Dialect::HAXE, source).unwrap().to_string(), "[7,k,8]");
}

#[test]
fn deep_code_is_refused_and_the_deepest_that_parses_runs() {
    for (open, close) in [
        ("(", ")"),
        ("[", "]"),
        ("{a:", "}"),
        ("-", ""),
        ("if (true) ", ""),
        ("() -> ", ""),
        ("f(", ")"),
        ("switch 1 { case 1: ", "}"),
        ("", ".x"),
        ("", "+1"),
        ("'${", "}'"),
    ] {
        let nested = |depth: usize| format!("{} 1 {}", open.repeat(depth), close.repeat(depth));
        let parses = |depth| Program::parse("a.hx", &nested(depth), Dialect::HAXE).is_ok();
        assert!(!parses(5_000), "{open}{close}");
        let deepest = (1..30).map(|depth| depth * 10).take_while(|depth| parses(*depth)).last().unwrap();
        outcome(&format!("function f(x) {{ {}; f(); }} f();", nested(deepest - 6)));
    }
}

#[test]
fn deep_values_print_and_drop() {
    for link in ["[a]", "{a: a}", "[1 => a]", "{ var held = a; () -> held; }", "E.Of(a)", "new Box(a)"] {
        let source = format!(
            "enum E {{ Of(a); }} class Box {{ var a; function new(a) this.a = a; }}
             var a = null; for (i in 0...20000) a = {link}; Std.string(a).length < 100"
        );
        assert_eq!(outcome(&source), "true", "{link}");
    }
}

#[test]
fn dropping_the_heap_frees_cycles() {
    let meter = Heap::default();
    let source = "class A { var me; static var all = []; function new() { me = this; all.push(this); other = () -> this; } }
                  function f() { function g() g; var a = [], o = {}, m = new Map(); a.push(a); o.o = o; m[m] = m; new A(); } f();";
    let mut heap = Heap::default();
    run_on(&mut heap, Dialect::HAXE, source).unwrap();
    assert!(meter.bytes() > 0);
    drop(heap);
    assert_eq!(meter.bytes(), 0);
}

#[test]
fn a_value_is_two_words() {
    assert_eq!(size_of::<Value>(), 16);
}

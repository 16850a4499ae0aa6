use crate::check;

#[test]
fn classes_inherit_and_override() {
    check(&[
        (
            "class B extends A { var b = 2; function new() { super(5); } function name() return 'B' + super.name() + a + b; }
             class A { function new(n) { this.a += n; } function name() return 'A'; function greet() return name(); var a = 1; }
             var b = new B(); [b.greet(), b is A, new A(0) is B, b.greet == b.greet]",
            "[BA62,true,false,true]",
        ),
        ("class A { var n; function new(n) this.n = n; } class B extends A {} new B(3).n", "3"),
        ("class A { function f() { extra = 1; return () -> extra++; } } var a = new A(); a.f()(); [a.extra, new A().extra]", "[2,null]"),
        ("class A { function toString() return 'mine'; } 'it is ' + new A()", "it is mine"),
        ("class A extends B {} class B extends A {} try new A() catch (e) 'refused'", "refused"),
        ("class A { var n = 1; function f(m) n + m; } var a = new A(); a.scriptSet('n', 2); a.scriptCall('f', [3])", "5"),
    ]);
}

#[test]
fn statics_and_properties_work_from_inside_and_outside() {
    check(&[
        (
            "class A { static var made = first(); static function first() 10; function new() made++; } new A(); new A(); A.made",
            "12",
        ),
        (
            "class A { var x(default, set) = 1; var y(get, never); function set_x(v) return this.x = v * 2;
                       function get_y() return x + 1; function bump() x += 1; }
             var a = new A(); a.x = 2; a.bump(); [a.x, a.y]",
            "[10,11]",
        ),
        (
            "class A { static var one(get, null); static function get_one() return one ??= new A(); } A.one == A.one && A.one != null",
            "true",
        ),
        ("class Tools { static function twice(n) return n * 2; } using Tools; var n = 4; n.twice()", "8"),
    ]);
}

#[test]
fn a_stray_brace_before_a_member_is_passed_over() {
    check(&[("class A { { public function two() return 2; } new A().two()", "2")]);
}

#[test]
fn in_polymod_a_methods_function_is_seen_before_its_declaration_and_from_other_methods() {
    use funkin_haxe::{Dialect, Heap, Value};

    let source = "class A {
            function new() {}
            function start(n) { function first() return second() + 1; function second() return n; return first(); }
            function later() return second();
        }
        var a = new A();
        a.start(10) + a.later()";
    let run = |dialect| super::run_on(&mut Heap::default(), dialect, source);
    assert_eq!(run(Dialect::POLYMOD_2).unwrap(), Value::Int(21));
    assert!(run(Dialect::HAXE).is_err());
}

use funkin_haxe::{Dialect, Heap, Program, Script, Value};

use crate::{check, run_on};

#[test]
fn operators_bind_and_compute_as_in_hscript() {
    check(&[
        ("[2 * 5 % 3, 7 / 2, -7 % 3, 5.5 % 2, 1 | 2 & 4, 1 + 2 << 1]", "[4,3.5,-1,1.5,0,6]"),
        (
            "[0xFFFFFFFF, 0xFF000000 >>> 24, 1 << 31, 1_000, .5, 1., 1e3]",
            "[-1,255,-2147483648,1000,0.5,1,1000]",
        ),
        ("[0.1 + 0.2, 1 / 3, 1e21, 1e-7, 1 / 0]", "[0.3,0.333333333333333,1e+21,1e-07,Infinity]"),
        ("[null + 1, null * 2, null - 1, null < 1, null > -1, null == 0]", "[null1,0,-1,false,false,false]"),
        (r#"[1 == 1.0, "1" == 1, "a" < "b", [] == [], true == 1]"#, "[true,false,true,false,true]"),
        (r#"[!null, !2, 2 && true, "a" || 1, if ("a") 1 else 2]"#, "[true,true,false,true,2]"),
        ("var a = null; var b = a ?? 5; a ??= 3; a ??= 4; [a, b, true ?.5 : 1]", "[3,5,0.5]"),
        ("var n = 1; [n++, n, ++n, n--, n, n *= 4, n >>= 1]", "[1,2,3,3,2,8,4]"),
        (
            "var calls = 0; var o = {x: 1}; function f() { calls++; return o; } f().x += 2; [calls, o.x]",
            "[1,3]",
        ),
        ("var a = null; a?.b = 1; [a?.b, a?.f()]", "[null,null]"),
        ("var a = null; a?.b.c", "test.hx:1:20: cannot read `c` of null"),
    ]);
}

#[test]
fn closures_capture_variables_and_each_turn_has_its_own() {
    check(&[
        ("var fs = [for (i in 0...3) () -> i]; [for (f in fs) f()]", "[0,1,2]"),
        ("function counter() { var n = 0; return () -> () -> ++n; } var c = counter(); c()(); c()()", "2"),
        ("function f() { var n = 1; var g = () -> n; n = 2; return g(); } f()", "2"),
        ("function f() { function fact(n) return n < 2 ? 1 : n * fact(n - 1); return fact(5); } f()", "120"),
        ("function f() { var x = 1; { var x = x + 1; } return x; } f()", "1"),
        ("function f() return later; var later = 3; f()", "3"),
        ("function f() { made = 4; } f(); made", "4"),
    ]);
}

#[test]
fn a_failed_append_leaves_the_text_as_it_was() {
    check(&[(
        "function f() { var s = 'a'; try { s += {toString: () -> throw 1}; } catch (e) 0; return s; } f()",
        "a",
    )]);
}

#[test]
fn missing_arguments_skip_optional_parameters_first() {
    check(&[
        ("function f(?a, b) [a, b]; f(1)", "[null,1]"),
        ("function f(a, b:Int = a + 4) [a, b]; [f(1), f(1, null), f(1, 2, 3)]", "[[1,5],[1,5],[1,2]]"),
    ]);
}

#[test]
fn control_flow_is_made_of_expressions() {
    check(&[
        ("var n = 2; if (n == 1) 'a'; else if (n == 2) 'b'; else 'c';", "b"),
        (
            "var s = 0; for (i in 0...10) { if (i == 2) continue; switch (i) { case 4: break; } s += i; } s",
            "4",
        ),
        ("var n = 0; do n++; while (n < 0); while (n < 3) n += 5; n", "6"),
        ("var a = [1]; for (x in a) if (x < 3) a.push(x + 1); a", "[1,2,3]"),
        ("[for (k => v in ['b' => 1, 'a' => 2]) if (v > 0) k + v]", "[b1,a2]"),
        ("[for (i in 1...3) i => i * i]", "[1 => 1, 2 => 4]"),
        ("var n = 0; [for (x in {hasNext: () -> n < 2, next: () -> n++}) x]", "[0,1]"),
        (
            "var two = 2; [for (i in 0...5) switch i { default: 'd'; case 0 | 1: 'a'; case two: 'b'; case var n if (n > 3): n; }]",
            "[a,a,b,d,4]",
        ),
        ("switch (1) { case 1: 10; } + 1", "11"),
        ("try throw {code: 3} catch (e:String) e.code", "3"),
        ("try nothing() catch (e) 'caught'", "caught"),
        (
            "enum Shape { Dot; Circle(r:Float); } switch (Shape.Circle(2)) { case Shape.Dot: 0; case Shape.Circle(r): r; }",
            "2",
        ),
    ]);
}

#[test]
fn types_metadata_and_directives_are_read() {
    check(&[
        ("package a.b; import x.y.*; typedef P = {x:Int}; interface I { function f():Void; } 1", "1"),
        ("var a:Array<Array<Int>>= [[1]], f:(Int, ?b:Bool)->Void; @:privateAccess cast(a[0], Foo)", "[1]"),
        ("var m:Map<String, Int> = []; m['a'] = 1; m", "[a => 1]"),
        ("#if (mobile || !sys) 1 #elseif (desktop && cpp) #if debug 2 #else 3 #end #else 4 #end", "3"),
        ("var x = 2; '$x ${x + {a: 1}.a} $$ ${'in$x'}' + \"$x\"", "2 3 $ in2$x"),
        (
            "var total(get, set); var raw = 1; function get_total() raw * 2; function set_total(v) raw = v; total += 3; total",
            "10",
        ),
    ]);
}

#[test]
fn errors_name_their_line_and_column() {
    check(&[
        ("var a = 1\nvar b = 2;", "test.hx:2:1: expected `;`, but found `var`"),
        ("f('é', \"open", "test.hx:1:8: this string has no closing \""),
        (
            "function f() {\n  return 1 + nothing;\n}\nf();",
            "test.hx:2:14: there is no variable, field or class called `nothing`",
        ),
        ("import a.b.Gone;\n1;\nnew Gone();", "test.hx:3:5: there is no class `a.b.Gone`"),
    ]);
}

#[test]
fn dialects_differ_in_interpolation_and_in_what_an_error_ends() {
    let source =
        "function inner() { null.x; return 1; } var x = 1; [inner(), try inner() catch (e:Dynamic) 2, '$x']";
    let result = |dialect| run_on(&mut Heap::default(), dialect, source).map(|value| value.to_string()).ok();
    assert_eq!(result(Dialect::POLYMOD_2).as_deref(), Some("[null,2,1]"));
    assert_eq!(result(Dialect::IMPROVED).as_deref(), Some("[null,2,$x]"));
    assert_eq!(result(Dialect::IRIS), None);
}

#[test]
fn a_polymod_method_sees_its_callers_parameters() {
    let source = "class A { function outer(event) inner(); function inner() event; } new A().outer(7)";
    assert_eq!(run_on(&mut Heap::default(), Dialect::POLYMOD_1, source).ok(), Some(Value::Int(7)));
    assert!(run_on(&mut Heap::default(), Dialect::HAXE, source).is_err());
}

#[test]
fn public_and_static_variables_are_shared() {
    let (mut heap, public, statics) = (Heap::default(), Script::new(0), Script::new(0));
    let mut run = |source| {
        let program = Program::parse("a.hx", source, Dialect::IMPROVED).unwrap();
        funkin_haxe::run(&mut heap, &Script::sharing(0, &public, &statics), &program).ok()
    };
    run("public var p = 1; static var s = 10; var own = 1; s++;");
    assert_eq!(run("static var s = 0; p += 1; p + s"), Some(Value::Int(13)));
    assert_eq!(run("own"), None);
}

#[test]
fn a_parent_lends_its_fields_and_only_one_dialect_writes_them() {
    for (dialect, expected) in [(Dialect::IRIS, 1), (Dialect::IMPROVED, 2)] {
        let (mut heap, script) = (Heap::default(), Script::new(0));
        script.set_parent(&heap, run_on(&mut heap.clone(), dialect, "{health: 1}").unwrap());
        let program = Program::parse("a.hx", "health = health + 1; this.health", dialect).unwrap();
        assert_eq!(funkin_haxe::run(&mut heap, &script, &program).unwrap(), expected.into());
    }
}

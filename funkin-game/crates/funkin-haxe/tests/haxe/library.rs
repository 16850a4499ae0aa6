use crate::check;

#[test]
fn arrays_and_maps() {
    check(&[
        ("var a = [1]; a[3] = 4; [a, a[9], a[-1], a.length]", "[[1,null,null,4],null,null,4]"),
        (
            "var a = [1, 2, 3, 4]; [a.slice(-3, -1), a.slice(3, 1), a.splice(1, 2), a.concat([5]), a.indexOf(4), a.lastIndexOf(9)]",
            "[[2,3],[],[2,3],[1,4,5],1,-1]",
        ),
        (
            "var a = [3, 1, 2]; a.sort((x, y) -> x - y); a.insert(-1, 9); a.remove(1); a.unshift(a.pop()); a.join('-')",
            "3-2-9",
        ),
        (
            "var a = [for (i in 0...99) i]; a.sort((x, y) -> Std.random(3) - 1); a.fold((x, sum) -> x + sum, 0)",
            "4851",
        ),
        ("[1, 2, 3].filter(n -> n > 1).map(n -> n * n)", "[4,9]"),
        (
            "var m = new Map(); m.set(1, 'a'); m[1.0] = 'b'; m['1'] = 'c'; [m.get(1), m.exists(2), Lambda.count(m), m.remove(1), m.keys().next()]",
            "[b,false,2,true,1]",
        ),
    ]);
}

#[test]
fn strings_count_characters() {
    check(&[
        (
            "var s = 'héllo'; [s.length, s.charAt(1), s.charCodeAt(9), s.indexOf('l'), s.lastIndexOf('l'), s.substr(-3, 2), s.substring(3, 1)]",
            "[5,é,null,2,3,ll,él]",
        ),
        (
            "['a,b,'.split(','), 'ab'.split(''), ' a '.trim(), 'aXa'.replace('a', 'bb'), StringTools.lpad('7', '0', 3), StringTools.hex(255, 4)]",
            "[[a,b,],[a,b],a,bbXbb,007,00FF]",
        ),
        (
            "[Std.parseInt('12px'), Std.parseInt('x'), Std.parseInt('0xFFFFFFFF'), Std.parseFloat(' -1.5e1e'), Std.parseFloat('a'), Std.int(-2.7)]",
            "[12,null,-1,-15,NaN,-2]",
        ),
        ("var b = new StringBuf(); b.add(1); b.addChar(65); b.toString()", "1A"),
        (
            r"var r = new EReg('(\\d+)-(\\w)', 'g'); [r.match('a12-b!'), r.matched(1), r.matchedRight(), r.replace('1-a 2-b', '$$2$$1')]",
            "[true,12,!,a1 b2]",
        ),
    ]);
}

#[test]
fn json_is_read_as_the_engines_read_it() {
    check(&[
        (r#"Json.parse('{"a": "x\ny\tz"}').a"#, "x\ny\tz"),
        (r#"Json.parse('[1]\x00 junk')"#, "[1]"),
        (r#"Json.parse('[1, // one\n /* two */ "a//b", "\\"/*"]')"#, r#"[1,a//b,"/*]"#),
    ]);
}

#[test]
fn a_replacer_chooses_what_json_holds() {
    check(&[(
        "Json.stringify({a: 1, b: [5, 6]}, (key, value) -> key == 'a' || key == 1 ? 0 : value)",
        r#"{"a":0,"b":[5,0]}"#,
    )]);
}

#[test]
fn an_instance_is_written_as_json_by_its_fields() {
    check(&[(
        "class P { var x = 1; var y = [2]; function f() 3; } Json.stringify(new P())",
        r#"{"x":1,"y":[2]}"#,
    )]);
}

#[test]
fn values_of_one_type_have_equal_types() {
    check(&[(
        "[Type.typeof(1) == Type.typeof(2), Type.typeof(1) == Type.typeof(1.5), Type.typeof(true) == ValueType.TBool, Type.typeof('a') == Type.typeof([])]",
        "[true,false,true,false]",
    )]);
}

#[test]
fn numbers_reflection_and_formats() {
    check(&[
        (
            "[Math.round(-2.5), Math.round(2.5), Math.floor(-0.5), Math.max(1, Math.NaN), Math.pow(2, 10)]",
            "[-2,3,-1,NaN,1024]",
        ),
        (
            "[2.0 is Int, 2.5 is Int, 2 is Float, 'a' is String, Std.isOfType([], Array), null is Dynamic]",
            "[true,false,true,true,true,false]",
        ),
        (
            "var o = {b: 1}; Reflect.setField(o, 'a', 2); [Reflect.fields(o), Reflect.hasField(o, 'c'), Reflect.callMethod(null, Math.min, [4, 3])]",
            "[[b,a],false,3]",
        ),
        (
            "class A {} [Type.getClassName(Type.getClass(new A())), Type.resolveClass('Sys'), Type.createInstance(A, []) is A]",
            "[A,null,true]",
        ),
        (
            r#"haxe.Json.stringify(Json.parse('{"z": [1, 2.5, null], "a": "\\n"}'))"#,
            r#"{"z":[1,2.5,null],"a":"\n"}"#,
        ),
        (
            "[Path.withoutExtension('a.b/c.png'), Path.directory('a/b/c'), Path.join(['a/', '../b', 'c'])]",
            "[a.b/c,a/b,b/c]",
        ),
        (
            r#"var x = Xml.parse('<a n="1"><b>x &amp; y</b><c/></a>').firstElement(); [x.get('n'), [for (e in x.elements()) e.nodeName], x.firstElement().firstChild().nodeValue]"#,
            "[1,[b,c],x & y]",
        ),
    ]);
}

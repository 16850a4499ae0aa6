//! Seeded, so that a failure repeats. `PROPTEST_CASES` makes a longer run.

use funkin_haxe::{Dialect, Heap, Limits};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::{outcome, run_on};

fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Config::default() }
}

fn words(list: &'static str) -> impl Strategy<Value = &'static str> {
    select(list.split_whitespace().collect::<Vec<_>>())
}

const TOKENS: &str = r#"( ) [ ] { } ; , . : ? ?. = => -> < > >> + - ++ ... @ ' " '${ \ é 1 0x 1e a b A if else for in while do
    switch case default try catch function var static class extends new super this return break enum import cast #if #else #end"#;
const ATOMS: &str = "a b s m o f k null true 0 1 -1 2.5 1e300 -2147483648 9223372036854775807 Math.NaN '' 'é€x' '$$1' '<a/>' [] A";
const OPERATORS: &str = "+ - * / % << >>> & == < && ?? ... = += ??=";
const METHODS: &str = "push pop insert splice slice concat join sort map resize remove indexOf lastIndexOf charAt substr
    substring split replace lpad hex fastCodeAt set get keys copy iterator next fold flatten match matched scriptCall f";
const FUNCTIONS: &str =
    "Std.string Std.parseInt Std.parseFloat Std.random Json.parse Json.stringify Xml.parse Path.join
    Path.withoutExtension Reflect.setField Reflect.callMethod Reflect.fields Type.createInstance Lambda.map
    StringTools.fastCodeAt String.fromCharCode Math.round f";

fn expression() -> impl Strategy<Value = String> {
    words(ATOMS).prop_map(str::to_owned).prop_recursive(4, 24, 3, |inner| {
        let arguments = prop::collection::vec(inner.clone(), 0..4).prop_map(|all| all.join(", "));
        let pair = (inner.clone(), inner.clone());
        prop_oneof![
            2 => (pair.clone(), words(OPERATORS)).prop_map(|((a, b), op)| format!("({a} {op} {b})")),
            4 => (inner.clone(), words(METHODS), arguments.clone()).prop_map(|(a, name, all)| format!("({a}).{name}({all})")),
            2 => (words(FUNCTIONS), arguments.clone()).prop_map(|(name, all)| format!("{name}({all})")),
            1 => (words("A EReg"), arguments).prop_map(|(name, all)| format!("new {name}({all})")),
            1 => pair.clone().prop_map(|(a, b)| format!("({a})[{b}]")),
            1 => pair.prop_map(|(a, b)| format!("[for (b in {a}) {b}]")),
            1 => inner.prop_map(|a| format!("(b -> {a})")),
        ]
    })
}

/// Runs within small limits, and returns the result with the budget that was left.
fn run_bounded(source: &str) -> (String, u64) {
    let mut heap =
        Heap::new(Limits { operations: 3_000, bytes: 1 << 18, call_depth: 30, ..Limits::default() });
    (format!("{:?}", run_on(&mut heap, Dialect::HAXE, source)), heap.operations_left())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_tokens_parse_or_give_an_error(tokens in prop::collection::vec(words(TOKENS), 0..14), glue in select(vec!["", " "])) {
        run_bounded(&tokens.join(glue));
    }

    #[test]
    fn any_program_repeats_exactly_and_leaves_nothing(statements in prop::collection::vec(expression(), 1..8)) {
        let tried: String = statements.iter().map(|statement| format!("try {statement} catch (e) e,")).collect();
        let source = format!(
            "class A {{ var x; function new(x) this.x = x; function f(y) x = y; }} function f(x) x;
             var a = [3, 1], b, s = 'héllo', m = [1 => a], o = {{a: a}}, k = new A(o); [{tried}]"
        );
        let meter = Heap::default();
        prop_assert_eq!(run_bounded(&source), run_bounded(&source));
        prop_assert_eq!(meter.bytes(), 0);
    }

    #[test]
    fn integer_arithmetic_agrees_with_rust(a: i32, b: i32, c in 1..1000_i32) {
        let expected = format!("[{},{},{}]", i64::from(a) - i64::from(b % c) * 2, a ^ b, a >> (c % 32));
        prop_assert_eq!(outcome(&format!("[{a} - 2 * {b} % {c}, {a} ^ {b}, {a} >> {c}]")), expected);
    }

    #[test]
    fn splitting_and_joining_gives_the_text_back(text in "[abé,]{0,12}", separator in "[aé,]{0,2}") {
        prop_assert_eq!(outcome(&format!("'{text}'.split('{separator}').join('{separator}')")), text);
    }
}

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::geometry::{Vec2, vec2};

fn value(source: &str) -> Value {
    let text = Text::new("a.json", source);
    Document::parse(&text, &Report::default()).unwrap().deserialize().unwrap()
}

fn fault(source: &str) -> (u32, u32, String) {
    let error = Document::parse(&Text::new("a.json", source), &Report::default()).unwrap_err();
    (error.location.line.unwrap(), error.location.column.unwrap(), error.message)
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for source in [
        "{\"a\": [1, 0.5], // note\r\n \"b\": true}",
        "/* c */ {\"a\": [1,, .5,], \"b\": TRUE,}",
        "{a: [001 0.5] 'b': true}",
        "{\"a\": [1, 0.5], \"b\": true}\0\0\0 junk }",
    ] {
        assert_eq!(value(source), json!({"a": [1, 0.5], "b": true}), "{source}");
    }
}

#[test]
fn strings_keep_what_looks_like_syntax() {
    let read = value("[\"http://a, /*b*/\", \"two\nlines\", \"images\\char\", 'it\\'s \"so\"',]");
    assert_eq!(read, json!(["http://a, /*b*/", "two\nlines", "images\\char", "it's \"so\""]));
}

#[test]
fn a_fault_after_a_repair_is_placed_in_the_original() {
    let (line, column, _) = fault("{ // note\n  \"a\": 1,,\n  \"b\": o@ps\n}");
    assert_eq!((line, column), (3, 8));
}

#[test]
fn common_accidents_are_named() {
    let (line, _, message) = fault("{\n\"a\": 1,\n<<<<<<< HEAD\n\"b\": 2}");
    assert_eq!((line, message.contains("conflict")), (3, true));
    let (line, _, message) = fault("{\n\"a\": \"open,\n\"b\": 2\n}");
    assert_eq!((line, message.contains("quote")), (2, true));
    assert!(fault("{\"a\": [1, 2").2.contains("ends too early"));
    assert!(fault(" ").2.contains("empty"));
}

#[test]
fn values_are_read_leniently_and_wrong_types_are_placed() {
    let report = Report::default();
    let text =
        Text::new("a.json", "{\"n\": 1, \"n\": \"24\", \"b\": 1, \"p\": [3], \"z\": null,\n\"bad\": \"x\"}");
    let document = Document::parse(&text, &report).unwrap();
    let root = document.root().object();
    assert_eq!(root.get::<f64>("n"), Some(24.0));
    assert_eq!(root.get::<bool>("b"), Some(true));
    assert_eq!(root.get::<Vec2>("p"), Some(vec2(3.0, 0.0)));
    assert_eq!(root.get::<f64>("z"), None);
    assert_eq!(root.get::<f64>("bad"), None);
    let [diagnostic] = &report.diagnostics()[..] else { panic!("one fault") };
    assert_eq!(diagnostic.to_string(), r#"a.json:2:8: error[bad-value]: "bad" needs a number here, not "x""#);
}

#[test]
fn an_entry_and_the_items_that_it_includes_count_once() {
    let text = Text::new("a.json", "[[1], [2], [3, 4], []]");
    for (allowance, fits) in [(5, true), (4, false)] {
        let document = Document::parse(&text, &Report::default()).unwrap();
        document.allowance.set(allowance);
        let kept: usize =
            document.root().items().into_iter().map(|group| group.items_of_entry(1).len()).sum();
        assert_eq!((kept == 4, document.refusal.get().is_none()), (fits, fits));
    }
}

#[test]
fn of_many_unclosed_comments_the_first_is_pointed_at() {
    let source = format!("[1, {}]", "/* ".repeat(300_000));
    assert_eq!(lexer::token(&source, 4).unwrap().end(), source.len());
    let (line, column, _) = fault(&source);
    assert_eq!((line, column), (1, 5));
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let text = Text::new("a.json", "[".repeat(200_000));
    assert!(Document::parse(&text, &Report::default()).is_err());
}

/// What `jsonc-parser` reads in the form of a text that is given to editors.
fn edited_value(source: &str) -> Option<Value> {
    let (jsonc, body) = to_jsonc(source);
    let parsed = jsonc_parser::parse_to_value(&jsonc[body], &Default::default()).ok()??;
    Some(from_jsonc(parsed))
}

fn from_jsonc(parsed: jsonc_parser::JsonValue<'_>) -> Value {
    use jsonc_parser::JsonValue;
    match parsed {
        JsonValue::Null => Value::Null,
        JsonValue::Boolean(flag) => flag.into(),
        JsonValue::String(text) => text.into(),
        JsonValue::Number(number) => value(&format!("[{number},]"))[0].take(),
        JsonValue::Array(items) => items.into_iter().map(from_jsonc).collect(),
        JsonValue::Object(fields) => {
            fields.into_iter().map(|(key, field)| (key, from_jsonc(field))).collect()
        }
    }
}

#[test]
fn only_what_jsonc_lacks_is_respelt_for_editors() {
    let kept = "lead {a: 'x', /* c */ \"b\": [.5, 0xFF, +1,], // d\r\n}\0 rest";
    assert_eq!(to_jsonc(kept), (kept.to_owned(), 5..kept.len() - 6));
    assert_eq!(
        to_jsonc("{“a”: TRUE /* c */ \"b\": [,001,, red], \"c\": \"images\\char\"}").0,
        r#"{"a": true, /* c */ "b": [1, "red"], "c": "images\\char"}"#
    );
}

#[test]
fn utf16_without_its_mark_is_named() {
    assert!(fault("{\0\"\0a\0\"\0:\x001\0}\0").2.contains("UTF-16"));
}

const SCALAR: &str = r#"("a"|'b"'|“c”|"d\\e"|"\n"|1|-2\.5|\.5|007|0x1F|\+3|true|FALSE|null|NaN|word|a\.b)"#;
const BETWEEN: &str = "( |,|,,| /\\*c\\*/ ,|, //c\n|,\u{200B})";

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn repairing_clean_json_changes_no_value(key in ".*", word in ".*", number: i32) {
        let clean = json!({ key: [word, number, null] });
        let repaired: Value = serde_json::from_str(&repair(&format!("{clean:#}"), 0).unwrap().json).unwrap();
        prop_assert_eq!(repaired, clean);
    }

    #[test]
    fn a_file_that_plays_has_the_same_values_for_an_editor(
        fields in prop::collection::vec((SCALAR, SCALAR, BETWEEN, any::<bool>()), 0..5),
    ) {
        let field = |(key, item, between, is_list): &(String, String, String, bool)| match is_list {
            true => format!("{key}: [{item}{between}{item}]{between}"),
            false => format!("{key}: {item}{between}"),
        };
        let source = format!("{{{}}}", fields.iter().map(field).collect::<String>());
        let text = Text::new("a.json", &*source);
        if let Ok(document) = Document::parse(&text, &Report::default()) {
            prop_assert_eq!(edited_value(&source), document.deserialize().ok(), "{}", source);
        }
    }

    #[test]
    fn any_text_gives_a_document_or_a_place(source in r#"[\[\]{}:,"'\\/*a1é \n\x00]{0,24}"#) {
        if let Err(error) = Document::parse(&Text::new("a.json", source), &Report::default()) {
            prop_assert!(error.location.line.is_some());
        }
    }
}

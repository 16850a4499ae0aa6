//! Runs each folder of `cases`, so that a bug report becomes a test without new code.
//!
//! A folder has a `case.json` and perhaps a `mod`. Its `arguments` follow `simulate`, whose JSON must
//! contain `result`, and `render`, whose frame at each time of `pictures` must look like `<time>.png`.

use std::fs;
use std::path::Path;

use funkin_tests::Sandbox;
use serde_json::Value;

/// How far a number may be from the one that is expected.
const TOLERANCE: f64 = 0.01;

/// Whether `actual` has all that `expected` has. Lists must be equally long.
fn contains(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(key, field)| contains(&actual[key], field))
        }
        (Value::Array(own), Value::Array(items)) => {
            own.len() == items.len() && own.iter().zip(items).all(|(a, b)| contains(a, b))
        }
        _ => actual
            .as_f64()
            .zip(expected.as_f64())
            .map_or(actual == expected, |(a, b)| (a - b).abs() <= TOLERANCE),
    }
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap())
}

fn run_case(folder: &Path) {
    let case: Value = serde_json::from_slice(&fs::read(folder.join("case.json")).unwrap()).unwrap();
    let own_mod = folder.join("mod");
    let mut arguments: Vec<_> = strings(&case["arguments"]).collect();
    if own_mod.is_dir() {
        arguments.extend(["--mod", own_mod.to_str().unwrap()]);
    }
    assert!(!case["result"].is_null() || !case["pictures"].is_null(), "{} expects nothing", folder.display());

    let sandbox = Sandbox::default();
    if !case["result"].is_null() {
        let result = sandbox.json(&[&["simulate"], &arguments[..]].concat());
        assert!(contains(&result, &case["result"]), "{} gave {result:#}", folder.display());
    }
    for time in strings(&case["pictures"]) {
        let frame = sandbox.render(&[&["--at", time], &arguments[..]].concat());
        frame.assert_looks_like(&folder.join(format!("{time}.png")));
    }
}

#[test]
fn every_case_comes_out_as_its_folder_says() {
    let cases = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")).unwrap();
    let run = |case: fs::DirEntry| {
        std::panic::catch_unwind(|| run_case(&case.path())).err().map(|_| case.file_name())
    };
    let failed: Vec<_> = cases.map(Result::unwrap).filter_map(run).collect();
    assert!(failed.is_empty(), "{failed:?}");
}

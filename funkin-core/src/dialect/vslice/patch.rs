//! `_merge` and `_append`: Polymod's changes to other mods' text files.

use json_patch::{PatchErrorKind, PatchOperation};
use serde_json::Value;

use crate::diagnostic::{Code, Diagnostic, Report};
use crate::dialect::strip_ending;
use crate::json::{Document, Node};
use crate::text::Text;

const MERGE: &str = "_merge";
pub(super) const FOLDERS: &[&str] = &[MERGE, "_append"];

/// A few operations that copy a file into itself could make it of any size and depth, so a patch
/// may copy and move this many bytes in all, and no path in it has more steps than this.
const MOST_COPIED: usize = 4 << 20;
const LONGEST_PATH: usize = 32;

pub(super) fn apply(
    folder: &str,
    target: &Text,
    patch: &Text,
    report: &Report,
) -> Result<String, Diagnostic> {
    if strip_ending(target.file(), ".json").is_none() {
        if folder == MERGE {
            return Err(patch.locate(0).warning(Code::Unsupported, "only JSON files can be merged"));
        }
        return Ok(format!("{}\n{}", target.as_str().trim_end_matches(['\r', '\n']), patch.as_str()));
    }
    let mut value = Document::parse(target, report)?.deserialize()?;
    let document = Document::parse(patch, report)?;
    match document.root() {
        root if folder != MERGE => append(&mut value, root)?,
        root if root.is_array() => operations(&mut value, root)?,
        root => payloads(&mut value, root)?,
    }
    Ok(value.to_string())
}

fn fault(node: Node<'_>, cause: impl std::fmt::Display) -> Diagnostic {
    node.location().error(Code::BadPatch, format!("{cause}, so the whole patch is left out"))
}

fn value_of(node: Node<'_>) -> Result<Value, Diagnostic> {
    serde_json::from_str(node.raw()).map_err(|_| fault(node, "this value is too deep or too large"))
}

/// Each top-level field is set whole.
fn append(value: &mut Value, patch: Node<'_>) -> Result<(), Diagnostic> {
    match (value, value_of(patch)?) {
        (Value::Object(fields), Value::Object(more)) => fields.extend(more),
        (Value::Array(items), Value::Array(more)) => items.extend(more),
        _ => return Err(fault(patch, "an object can be appended only to an object, and a list to a list")),
    }
    Ok(())
}

/// RFC 6902, from game 0.5 on.
fn operations(value: &mut Value, list: Node<'_>) -> Result<(), Diagnostic> {
    let mut copied = 0;
    for node in list.items() {
        let operation: PatchOperation = serde_json::from_value(value_of(node)?)
            .map_err(|error| fault(node, format_args!("this is not a JSON Patch operation ({error})")))?;
        let source = match &operation {
            PatchOperation::Copy(copy) => value.pointer(copy.from.as_str()),
            PatchOperation::Move(moved) => value.pointer(moved.from.as_str()),
            _ => None,
        };
        let source = source.map_or_else(|| "null".to_owned(), Value::to_string);
        copied += source.len();
        // serde_json refuses to read what is nested deeply.
        let is_shallow = serde_json::from_str::<Value>(&source).is_ok();
        if copied > MOST_COPIED || !is_shallow || operation.path().count() > LONGEST_PATH {
            return Err(fault(node, "this makes the file too large or too deep"));
        }
        json_patch::patch_unsafe(value, &[operation]).map_err(|error| match error.kind {
            PatchErrorKind::TestFailed => fault(node, "this test fails"),
            PatchErrorKind::InvalidPointer => fault(node, format_args!("the file has no \"{}\"", error.path)),
            _ => fault(node, "the file has nothing that can be taken from \"from\""),
        })?;
    }
    Ok(())
}

/// `{"merge": [{"target": "a.b[1].c", "payload": ...}]}`, up to game 0.4.
fn payloads(value: &mut Value, patch: Node<'_>) -> Result<(), Diagnostic> {
    let list = patch.object().field("merge").ok_or_else(|| {
        fault(
            patch,
            r#"a merge is a list such as [{"op": "add", "path": "/a", "value": 1}], and this is not"#,
        )
    })?;
    for node in list.items() {
        let entry = node.object();
        let (Some(target), Some(payload)) = (entry.text("target"), entry.field("payload")) else {
            return Err(fault(node, "this needs a \"target\" and a \"payload\""));
        };
        let mut steps = target.split(['.', '[', ']']).filter(|step| !step.is_empty());
        let place = steps.by_ref().take(LONGEST_PATH).try_fold(&mut *value, |value, step| match value {
            Value::Array(items) => items.get_mut(step.parse::<usize>().ok()?),
            Value::Object(fields) => Some(fields.entry(step).or_insert(Value::Null)),
            _ => None,
        });
        let place = place.filter(|_| steps.next().is_none());
        let place = place.ok_or_else(|| fault(node, format_args!("the file has no \"{target}\"")))?;
        json_patch::merge(place, &value_of(payload)?);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn patched(folder: &str, patch: &str) -> Result<String, Diagnostic> {
        let target = Text::new("a.json", r#"{"a": {"b": [1, {"c": 2}]}, /* hm */ "d": 3,}"#);
        apply(folder, &target, &Text::new("patch.json", patch), &Report::default())
    }

    #[test]
    fn each_form_of_patch_is_applied() {
        for (folder, patch, result) in [
            ("_append", r#"{"a": {"e": 4}}"#, r#"{"a":{"e":4},"d":3}"#),
            (
                "_merge",
                r#"[{"op": "add", "path": "/a/b/-", "value": 5}, {"op": "remove", "path": "/d"},]"#,
                r#"{"a":{"b":[1,{"c":2},5]}}"#,
            ),
            (
                "_merge",
                r#"{"merge": [{"target": "a.b[1].c", "payload": 6}]}"#,
                r#"{"a":{"b":[1,{"c":6}]},"d":3}"#,
            ),
        ] {
            assert_eq!(patched(folder, patch).unwrap(), result);
        }
    }

    #[test]
    fn lines_are_appended_to_text() {
        let (target, patch) = (Text::new("a.txt", "one\r\n"), Text::new("b.txt", "two"));
        assert_eq!(apply("_append", &target, &patch, &Report::default()).unwrap(), "one\ntwo");
    }

    #[test]
    fn the_operation_that_fails_is_pointed_at() {
        let patch = "[{\"op\": \"remove\", \"path\": \"/d\"},\n {\"op\": \"remove\", \"path\": \"/x\"}]";
        let fault = patched("_merge", patch).unwrap_err();
        assert_eq!((fault.code, fault.location.line), (Code::BadPatch, Some(2)));
        assert!(fault.message.contains("\"/x\""));
    }

    #[test]
    fn a_patch_that_doubles_or_deepens_its_file_without_end_is_refused() {
        let doubling = r#"{"op": "copy", "from": "/a", "path": "/a/b/-"},"#.repeat(64);
        let deepening = r#"{"op": "add", "path": "/x", "value": {}}, {"op": "move", "from": "/d", "path": "/x/d"},
            {"op": "move", "from": "/x", "path": "/d"},"#;
        for patch in [doubling, deepening.repeat(200)] {
            assert!(patched("_merge", &format!("[{patch}]")).unwrap_err().message.contains("too large"));
        }
    }
}

//! Editing JSON through its concrete syntax tree.

use std::ops::Range;

use funkin_core::diagnostic::Report;
use funkin_core::json::{self, to_jsonc};
use funkin_core::text::Text;
use jsonc_parser::cst::{CstContainerNode, CstInputValue, CstLeafNode, CstNode, CstObjectProp, CstRootNode};
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use serde_json::Value;

use super::edit::Edit;

/// The tree of the outermost value, which lies at `body` in a text that [`to_jsonc`] has made.
pub(crate) fn parse_tree(jsonc: &str, body: Range<usize>) -> Option<ast::Value<'_>> {
    jsonc_parser::parse_to_ast(jsonc.get(body)?, &CollectOptions::default(), &ParseOptions::default())
        .ok()?
        .value
}

/// The value that the game reads from a text, or null.
pub(crate) fn parse_value(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| {
        let text = Text::new("", text);
        let value =
            json::Document::parse(&text, &Report::default()).and_then(|document| document.deserialize());
        value.unwrap_or_default()
    })
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(fields) => {
            CstInputValue::Object(fields.iter().map(|(key, field)| (key.clone(), input(field))).collect())
        }
    }
}

fn has_key(property: &CstObjectProp, key: &str) -> bool {
    property.name().and_then(|name| name.decoded_value().ok()).as_deref() == Some(key)
}

/// Of a key that is repeated, the last counts.
fn child(node: &CstNode, step: &str) -> Option<CstNode> {
    if let Some(list) = node.as_array() {
        return list.elements().into_iter().nth(step.parse().ok()?);
    }
    node.as_object()?.properties().into_iter().rfind(|own| has_key(own, step))?.value()
}

/// Changes no more of a value than differs.
fn assign(node: CstNode, value: &Value) -> Option<CstNode> {
    if let Some((own, items)) = node
        .as_array()
        .map(|list| list.elements())
        .zip(value.as_array())
        .filter(|(own, items)| own.len() == items.len())
    {
        for (own, item) in own.into_iter().zip(items) {
            assign(own, item);
        }
        return Some(node);
    }
    let is_same = node
        .to_serde_value()
        .is_some_and(|own| own == *value || own.as_f64().is_some_and(|own| Some(own) == value.as_f64()));
    if is_same { Some(node) } else { replace(node, input(value)) }
}

fn replace(node: CstNode, value: CstInputValue) -> Option<CstNode> {
    match node {
        CstNode::Container(CstContainerNode::Array(own)) => own.replace_with(value),
        CstNode::Container(CstContainerNode::Object(own)) => own.replace_with(value),
        CstNode::Leaf(CstLeafNode::BooleanLit(own)) => own.replace_with(value),
        CstNode::Leaf(CstLeafNode::NullKeyword(own)) => own.replace_with(value),
        CstNode::Leaf(CstLeafNode::NumberLit(own)) => own.replace_with(value),
        CstNode::Leaf(CstLeafNode::StringLit(own)) => own.replace_with(value),
        CstNode::Leaf(CstLeafNode::WordLit(own)) => own.replace_with(value),
        _ => None,
    }
}

/// Makes edits, each at the steps of a path.
pub(super) fn edit(text: &str, edits: &[(Vec<&str>, Edit<'_>)]) -> Option<String> {
    let (jsonc, body) = to_jsonc(text);
    let root = CstRootNode::parse(jsonc.get(body.clone())?, &ParseOptions::default()).ok()?;
    for (steps, edit) in edits {
        apply(&root, steps, *edit)?;
    }
    Some(format!("{}{root}{}", &jsonc[..body.start], &jsonc[body.end..]))
}

fn apply(root: &CstRootNode, steps: &[&str], edit: Edit<'_>) -> Option<()> {
    let (last, way) = steps.split_last()?;
    let made = |parent: &CstNode, step: &str, value| parent.as_object()?.append(step, value).value();
    let parent = way.iter().try_fold(root.value()?, |parent, step| match child(&parent, step) {
        Some(null @ CstNode::Leaf(CstLeafNode::NullKeyword(_))) => {
            replace(null, CstInputValue::Object(Vec::new()))
        }
        found => found.or_else(|| made(&parent, step, CstInputValue::Object(Vec::new()))),
    })?;
    match (edit, child(&parent, last)) {
        (Edit::Set(value), Some(own)) => _ = assign(own, value)?,
        (Edit::Set(value), None) => _ = made(&parent, last, input(value))?,
        (Edit::Insert(item), _) => _ = parent.as_array()?.insert(last.parse().ok()?, input(item)),
        (Edit::Remove, None) => return None,
        (Edit::Remove, Some(own)) => match parent.as_object() {
            // A repeated key goes each time, or its earlier value would count.
            Some(object) => {
                for property in object.properties().into_iter().filter(|own| has_key(own, last)) {
                    property.remove();
                }
            }
            None => own.remove(),
        },
        (Edit::Duplicate, own) => {
            parent
                .as_array()?
                .insert(last.parse::<usize>().ok()? + 1, CstInputValue::Number(own?.to_string()));
        }
        (Edit::Swap, own) => {
            // A number is written as it is given, so each item's own text can take the other's place.
            let [first, second] = [own?, child(&parent, &(last.parse::<usize>().ok()? + 1).to_string())?];
            let texts = [&second, &first].map(|item| CstInputValue::Number(item.to_string()));
            [first, second]
                .into_iter()
                .zip(texts)
                .try_for_each(|(item, text)| replace(item, text).map(drop))?;
        }
    }
    Some(())
}

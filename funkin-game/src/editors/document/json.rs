//! Editing JSON through its concrete syntax tree.

use std::ops::Range;

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstContainerNode, CstInputValue, CstLeafNode, CstNode, CstRootNode};
use serde_json::Value;

use super::Edit;

/// The tree, and where it lies. What stands around the outermost braces is left alone.
fn parse(text: &str) -> Option<(CstRootNode, Range<usize>)> {
    let body =
        [0..text.trim_end_matches(['\0', ' ', '\r', '\n']).len(), text.find('{')?..text.rfind('}')? + 1];
    body.into_iter().find_map(|body| {
        Some((CstRootNode::parse(text.get(body.clone())?, &ParseOptions::default()).ok()?, body))
    })
}

pub(super) fn read(text: &str) -> Option<Value> {
    // A chart is read again after every step of a drag, and building the tree is slow.
    serde_json::from_str(text).ok().or_else(|| parse(text)?.0.to_serde_value())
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

/// Of a key that is repeated, the last counts.
fn child(node: &CstNode, step: &str) -> Option<CstNode> {
    if let Some(list) = node.as_array() {
        return list.elements().into_iter().nth(step.parse().ok()?);
    }
    let mut properties = node.as_object()?.properties().into_iter();
    properties
        .rfind(|own| own.name().and_then(|name| name.decoded_value().ok()).as_deref() == Some(step))?
        .value()
}

/// Changes no more of a value than differs.
fn assign(node: CstNode, value: &Value) -> Option<CstNode> {
    if let Some((own, items)) = node
        .as_array()
        .map(|list| list.elements())
        .zip(value.as_array())
        .filter(|(own, items)| own.len() == items.len())
    {
        own.into_iter().zip(items).for_each(|(own, item)| _ = assign(own, item));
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

pub(super) fn edit(text: &str, steps: &[&str], edit: Edit<'_>) -> Option<String> {
    let ((root, body), (last, way)) = (parse(text)?, steps.split_last()?);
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
        (Edit::Remove, own) => match parent.as_object() {
            Some(object) => object.get(last)?.remove(),
            None => own?.remove(),
        },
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
    Some(format!("{}{root}{}", &text[..body.start], &text[body.end..]))
}

//! `data/settings.json`, a list of options that scripts read by their `save` names.

use serde_json::{Value, json};

use crate::diagnostic::Report;
use crate::dialect::Files;
use crate::json::{Document, Object};
use crate::model::{ModOption, OptionValues};

/// The keys beside the letters to which an option can be bound.
const KEYS: [&str; 5] = ["SPACE", "SHIFT", "CONTROL", "ALT", "TAB"];

pub(super) fn read(files: &dyn Files, report: &Report) -> Option<Vec<ModOption>> {
    let text = report.ok(files.text("data/settings.json")?)?;
    let document = report.ok(Document::parse(&text, report))?;
    Some(document.root().items().into_iter().filter_map(|node| option(&node.object())).collect())
}

fn option(fields: &Object<'_>) -> Option<ModOption> {
    let number = |min, max, step| OptionValues::Number {
        min: fields.or("min", min),
        max: fields.or("max", max),
        step: fields.or("step", step),
    };
    let (values, usual) = match fields.text("type").unwrap_or_default().trim().to_lowercase().as_str() {
        "string" | "str" => {
            let names: Vec<String> = fields.items("options").iter().filter_map(|item| item.peek()).collect();
            let first = names.first().cloned().into();
            (OptionValues::Choice(names.into_iter().map(|name| (name.clone(), name.into())).collect()), first)
        }
        "int" | "integer" | "float" | "fl" => (number(f64::MIN, f64::MAX, 1.0), 0.into()),
        "percent" => (number(0.0, 1.0, 0.01), 1.into()),
        "keybind" | "key" => keys(fields),
        _ => (OptionValues::Switch, false.into()),
    };
    let (save, own) = (
        fields.text("save")?,
        fields.field("value").and_then(|value| serde_json::from_str(value.raw()).ok()),
    );
    Some(ModOption {
        key: setting_key(&save),
        name: fields.text("name").unwrap_or(save),
        help: fields.text("description").unwrap_or_default(),
        values,
        usual: own.unwrap_or(usual),
    })
}

fn keys(fields: &Object<'_>) -> (OptionValues, Value) {
    let [usual, button] =
        ["keyboard", "gamepad"].map(|name| fields.text(name).unwrap_or_else(|| "NONE".to_owned()));
    let others =
        KEYS.map(str::to_owned).into_iter().chain(('A'..='Z').map(String::from)).filter(|key| *key != usual);
    let binding = |key: &str| json!({"keyboard": key, "gamepad": button});
    let all = [usual.clone()].into_iter().chain(others).map(|key| (key.clone(), binding(&key)));
    (OptionValues::Choice(all.collect()), binding(&usual))
}

/// The key that holds the player's choice for an option of Psych's.
pub fn setting_key(name: &str) -> String {
    format!("settings/{name}")
}

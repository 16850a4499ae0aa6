//! The events that each engine has built in, and those that a mod brings.

pub(super) mod codename;
pub(super) mod psych;
pub(super) mod vslice;

use funkin_assets::View;
use funkin_core::dialect::{DIALECTS, Dialect, EventPack, Files};
use serde_json::Value;

use super::parameter::Input::{self, Character, Color, Flag, Number, Strumline, Text, Whole};
use super::parameter::{EventKind, Parameter};
use crate::document::json::parse_value;

fn kind(name: &str, description: &str, parameters: impl Into<Vec<Parameter>>) -> EventKind {
    EventKind { name: name.to_owned(), description: description.to_owned(), parameters: parameters.into() }
}

fn listed(label: &str, input: Input, default: impl Into<Value>) -> Parameter {
    Parameter { label: label.to_owned(), input, default: default.into(), key: None }
}

/// The names of all events that a dialect's songs can have.
pub(crate) fn event_names(view: &View, dialect: &dyn Dialect) -> Vec<String> {
    let built_in = match dialect.name() {
        "vslice" => vslice::built_in(),
        "codename" => codename::built_in(),
        _ => psych::built_in(),
    };
    // A song here runs the event scripts of any engine's layout.
    let scripted = DIALECTS.iter().flat_map(|own| script_names(view, own.layout().event_scripts));
    built_in.into_iter().map(|kind| kind.name).chain(scripted).collect()
}

/// The names of the scripts that match patterns such as `custom_events/*.lua`.
pub(super) fn script_names(view: &View, patterns: &[&str]) -> Vec<String> {
    let mut names = Vec::new();
    for (folder, ending) in patterns.iter().filter_map(|pattern| pattern.split_once("/*")) {
        names
            .extend(view.list(folder).iter().filter_map(|name| name.strip_suffix(ending)).map(str::to_owned));
    }
    names.sort();
    names.dedup();
    names
}

/// The events of the mods' own scripts. Psych describes one in a `.txt` file beside its script, and Codename in
/// a `.json` or `.pack` file.
pub(super) fn of_mods(view: &View, dialect: &dyn Dialect) -> Vec<EventKind> {
    let patterns = dialect.layout().event_scripts;
    let Some((folder, _)) = patterns.first().and_then(|pattern| pattern.split_once("/*")) else {
        return Vec::new();
    };
    let described = [".txt", ".json"].map(|ending| format!("{folder}/*{ending}"));
    let patterns: Vec<_> = patterns.iter().copied().chain(described.iter().map(String::as_str)).collect();
    let event = |name: &String| {
        let text = |ending| view.text(&format!("{folder}/{name}.{ending}"))?.ok();
        let packed = || Some(parse_value(EventPack::read(text("pack")?.as_str()).parameters));
        let declared =
            text("json").map(|text| parse_value(text.as_str())).or_else(packed).unwrap_or_default();
        let parameters = match declared["params"].as_array() {
            Some(parameters) => parameters.iter().map(declared_parameter).collect(),
            None => vec![listed("Value 1", Text, ""), listed("Value 2", Text, "")],
        };
        kind(
            name,
            text("txt").as_ref().map_or("An event of the mod's own.", |text| text.as_str().trim()),
            parameters,
        )
    };
    script_names(view, &patterns)
        .iter()
        .filter(|name| !name.eq_ignore_ascii_case("readme"))
        .map(event)
        .collect()
}

fn declared_parameter(declared: &Value) -> Parameter {
    let input =
        match declared["type"].as_str().and_then(|name| name.split('(').next()).unwrap_or_default().trim() {
            "Bool" => Flag,
            "Int" => Whole(i32::MIN.into(), i32::MAX.into()),
            "Float" => Number,
            "StrumLine" => Strumline,
            "ColorWheel" => Color,
            "Character" => Character,
            "Stage" => Input::Stage,
            _ => Text,
        };
    listed(declared["name"].as_str().unwrap_or("Value"), input, declared["defaultValue"].clone())
}

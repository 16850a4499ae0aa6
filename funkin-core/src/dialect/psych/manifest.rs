//! `pack.json` and `modsList.txt`.

use super::MANIFEST;
use serde_json::{Map, Value, json};

use crate::diagnostic::Report;
use crate::dialect::{Files, Manifest, read_json};
use crate::json::Object;
use crate::json::{Document, Node};
use crate::text::Text;

pub(super) fn fields(root: &Object<'_>) -> Manifest {
    // The engine's template says "Name" and "Description", and many mods leave it so.
    let own = |key| root.text(key).filter(|text| !text.eq_ignore_ascii_case(key));
    Manifest { name: own("name"), description: own("description"), ..Manifest::default() }
}

pub(super) fn read(files: &dyn Files, report: &Report) -> Option<Manifest> {
    let read = read_json(files, MANIFEST, report, |root| Ok(fields(root)))?;
    Some(Manifest { icon: Some("pack.png".to_owned()), ..report.ok(read).unwrap_or_default() })
}

/// Each line is `folder|1` or `folder|0`.
pub(super) fn mod_list(text: &Text) -> Vec<(String, bool)> {
    let lines = text.as_str().lines().map(|line| line.rsplit_once('|').unwrap_or((line, "1")));
    lines.map(|(folder, state)| (folder.trim().to_owned(), state.trim() != "0")).collect()
}

/// `data/settings.json`, a list of options that scripts read by their `save` names.
pub(in crate::dialect) fn settings(files: &dyn Files, report: &Report) -> Option<Map<String, Value>> {
    let text = report.ok(files.text("data/settings.json")?)?;
    let document = report.ok(Document::parse(&text, report))?;
    let setting = |node: Node<'_>| {
        let option = node.object();
        let usual = match option.text("type").unwrap_or_default().to_lowercase().as_str() {
            "bool" | "" => false.into(),
            "string" => option.items("options").first().and_then(|first| first.peek::<String>()).into(),
            "percent" => 1.into(),
            "keybind" | "key" => {
                json!({"keyboard": option.text("keyboard"), "gamepad": option.text("gamepad")})
            }
            _ => 0.into(),
        };
        let value = option.field("value").and_then(|value| serde_json::from_str(value.raw()).ok());
        Some((option.text("save")?, value.unwrap_or(usual)))
    };
    Some(document.root().items().into_iter().filter_map(setting).collect())
}

//! `data/config/options.xml`, whose options are fields of `FlxG.save.data`.

use serde_json::Value;

use crate::diagnostic::Report;
use crate::dialect::Files;
use crate::dialect::scripted::{USUAL_SAVE, save_key};
use crate::model::{ModOption, OptionValues};
use crate::xml::Tree;

pub(super) fn read(files: &dyn Files, report: &Report) -> Option<Vec<ModOption>> {
    let text = report.ok(files.text("data/config/options.xml")?)?;
    let (root, mut options) = (report.ok(Tree::parse(&text))?, Vec::<ModOption>::new());
    let mut unvisited = vec![&root];
    while let Some(element) = unvisited.pop() {
        unvisited.extend(element.children().iter().rev());
        let Some(next) = option(element) else { continue };
        // Radio buttons with one id are one choice.
        match (options.iter_mut().find(|own| own.key == next.key).map(|own| &mut own.values), &next.values) {
            (Some(OptionValues::Choice(known)), OptionValues::Choice(more)) => {
                known.extend(more.iter().cloned())
            }
            _ => options.push(next),
        }
    }
    Some(options)
}

fn option(element: &Tree<'_>) -> Option<ModOption> {
    let number = |name| element.get(name)?.trim().parse::<f64>().ok();
    let id = element.get("id")?;
    let name = element.get("name").map(|name| if name.trim().is_empty() { id.clone() } else { name })?;
    let values = match element.name().as_str() {
        "checkbox" => OptionValues::Switch,
        "number" | "slider" => OptionValues::Number {
            min: number("min").unwrap_or(f64::MIN),
            max: number("max").unwrap_or(f64::MAX),
            step: number("change").or(number("step")).unwrap_or(1.0),
        },
        "choice" => {
            let choice = |own: &Tree<'_>| Some((own.get("name")?, own.get("value")?.into()));
            OptionValues::Choice(element.children().iter().filter_map(choice).collect())
        }
        "radio" => OptionValues::Choice(vec![(
            name.clone(),
            number("value").map_or(element.get("value").into(), Value::from),
        )]),
        _ => return None,
    };
    let help = element.get("desc").unwrap_or_default();
    Some(ModOption { key: save_key(USUAL_SAVE, &id), name, help, values, usual: Value::Null })
}

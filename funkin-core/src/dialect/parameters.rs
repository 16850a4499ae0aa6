//! What a file holds for scripts to read, as a typed tree.

use serde_json::{Number, Value};

use crate::json::Node;

/// A value as written. A whole number is an integer however it is spelt, as in Haxe.
pub(super) fn tree(node: Node<'_>) -> Value {
    if node.is_array() {
        return node.items().into_iter().map(tree).collect();
    }
    if node.is_object() {
        return node.object().entries().map(|(key, value)| (key, tree(value))).collect();
    }
    match node.raw() {
        _ if node.is_string() => node.peek::<String>().into(),
        "true" => true.into(),
        "false" => false.into(),
        _ => node.peek().map_or(Value::Null, number),
    }
}

pub(super) fn number(number: f64) -> Value {
    let whole = number as i64;
    if whole as f64 == number { whole.into() } else { Number::from_f64(number).into() }
}

/// A value as a script of Psych gets it: text as it is, nothing as empty text, and the rest as JSON.
pub(super) fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::dialect::files::NoFiles;
    use crate::dialect::{DIALECTS, Dialect};
    use crate::model::Action;
    use crate::time::Millis;

    fn dialect(name: &str) -> &'static dyn Dialect {
        *DIALECTS.iter().find(|dialect| dialect.name() == name).unwrap()
    }

    #[test]
    fn each_dialect_makes_a_whole_event_of_a_name_and_parameters() {
        let cases = [
            ("psych", "Change Scroll Speed", json!(["3", 0, "more"])),
            ("vslice", "ScrollSpeed", json!({"scroll": 3, "own": [1.5, "a", true]})),
            ("codename", "Scroll Speed Change", json!([false, 3, 4, "linear", "In", false, {"own": 1}])),
        ];
        for (name, event, parameters) in cases {
            let event = dialect(name).event(Millis(5.0), event, parameters.clone(), &NoFiles);
            let action = event.actions[0].portable(&Default::default());
            assert!(matches!(action, Some(Action::ScrollSpeed { speed: 3.0, .. })), "{name}");
            assert_eq!((event.time, event.custom, event.parameters), (Millis(5.0), false, parameters));
        }
    }

    #[test]
    fn a_triggered_event_of_a_fork_gives_way_to_a_script() {
        let files = [("custom_events/Set Cam Zoom.lua", "")];
        let event = dialect("psych").event(Millis::ZERO, "Set Cam Zoom", json!(["2"]), &files);
        assert_eq!((event.custom, event.actions.len(), event.values), (true, 0, ["2".into(), String::new()]));
    }
}

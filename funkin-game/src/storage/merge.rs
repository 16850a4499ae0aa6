//! Bringing one game's changes into a file that another game may have changed too.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The fields whose lists are sets, so that each game's additions and removals all count.
const SETS: [&str; 2] = ["off", "favourites"];

/// `theirs`, with each value in which `ours` differs from `base`.
pub(super) fn three_way<T: Serialize + DeserializeOwned>(
    base: &T,
    ours: &T,
    theirs: &T,
) -> serde_json::Result<T> {
    let mut merged = serde_json::to_value(theirs)?;
    apply("", &serde_json::to_value(base)?, &serde_json::to_value(ours)?, &mut merged);
    serde_json::from_value(merged)
}

fn apply(field: &str, base: &Value, ours: &Value, theirs: &mut Value) {
    match (ours, theirs) {
        _ if ours == base => {}
        (Value::Object(ours), Value::Object(theirs)) => {
            theirs.retain(|key, _| ours.contains_key(key) || base.get(key).is_none());
            for (key, value) in ours {
                if base[key] != *value {
                    apply(key, &base[key], value, theirs.entry(key).or_insert(Value::Null));
                }
            }
        }
        (Value::Array(ours), Value::Array(theirs)) if SETS.contains(&field) => {
            let base = base.as_array().map_or(&[][..], Vec::as_slice);
            theirs.retain(|item| ours.contains(item) || !base.contains(item));
            for item in ours {
                if !base.contains(item) && !theirs.contains(item) {
                    theirs.push(item.clone());
                }
            }
        }
        (_, theirs) => theirs.clone_from(ours),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_side_keeps_what_only_it_has_changed() {
        let base = json!({"a": {"x": 1, "y": 1, "z": 1}, "gone": 1, "off": ["p", "q"], "keys": ["A", "B"]});
        let ours = json!({"a": {"x": null, "y": 1, "z": 2}, "off": ["q", "r"], "keys": ["A", "C"]});
        let theirs = json!({"a": {"x": 1, "y": 3, "z": 3}, "gone": 1, "new": 1, "off": ["p", "s"], "keys": ["D", "B"]});
        assert_eq!(
            three_way(&base, &ours, &theirs).unwrap(),
            json!({"a": {"x": null, "y": 3, "z": 2}, "new": 1, "off": ["s", "r"], "keys": ["A", "C"]})
        );
    }
}

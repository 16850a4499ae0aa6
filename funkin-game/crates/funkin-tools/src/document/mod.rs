//! A file's text, changed value by value. Comments, order and unknown fields stay as they are.

mod edit;
pub(crate) mod json;
mod xml;

use funkin_core::text::leading_number;
use serde_json::Value;

use self::edit::Edit;

/// A value as a number, which it may also be in a string.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| leading_number(value.as_str()?))
}

/// A number as a person would write it: to three places, and with no point if it is whole.
pub fn tidy(number: f64) -> Value {
    let number = (number * 1000.0).round() / 1000.0;
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

/// A JSON or XML text. Its values are reached by paths such as `animations/0/name`.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    text: String,
    /// Null while the text cannot be parsed.
    value: Value,
}

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

impl Document {
    /// Parses a text. One that cannot be parsed is kept, and takes no edits.
    pub fn new(text: String) -> Self {
        Self {
            value: if is_xml(&text) {
                xml::read(&text).unwrap_or_default()
            } else {
                json::parse_value(&text)
            },
            text,
        }
    }

    /// The text, with its edits.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether its syntax is sound enough to be edited.
    pub fn is_sound(&self) -> bool {
        self.value.is_object()
    }

    /// The value at a path, or null.
    pub fn get(&self, path: &str) -> &Value {
        path.split('/').filter(|step| !step.is_empty()).fold(&self.value, |value, step| match value {
            Value::Array(items) => place(items, step).map_or(&Value::Null, |place| &value[place]),
            _ => &value[step],
        })
    }

    /// The items of the list at a path.
    pub fn items(&self, path: &str) -> &[Value] {
        self.get(path).as_array().map_or(&[], Vec::as_slice)
    }

    /// Sets the value at a path, and makes the objects on the way.
    pub fn set(&mut self, path: &str, value: &Value) {
        let mut steps: Vec<String> = Vec::new();
        for step in path.split('/').filter(|step| !step.is_empty()) {
            let Some((key, wanted)) = step.split_once('=') else {
                steps.push(step.to_owned());
                continue;
            };
            let list = steps.join("/");
            let found = place(self.items(&list), step).unwrap_or_else(|| {
                let (end, first) = (self.items(&list).len(), wanted.split(',').next().unwrap_or_default());
                self.insert(&list, end, &Value::from_iter([(key, first)]));
                end
            });
            steps.push(found.to_string());
        }
        self.apply(&steps.join("/"), Edit::Set(value));
    }

    /// Puts an item into a list, which is made if it is absent.
    pub fn insert(&mut self, list: &str, place: usize, item: &Value) {
        if self.get(list).is_array() {
            self.apply(&format!("{list}/{place}"), Edit::Insert(item));
        } else {
            self.apply(list, Edit::Set(&vec![item.clone()].into()));
        }
    }

    /// Adds items to the end of a list, which is made if it is absent.
    pub fn push(&mut self, list: &str, items: &[Value]) {
        let Some(known) = self.get(list).as_array() else { return self.set(list, &items.into()) };
        let paths: Vec<_> =
            (known.len()..).take(items.len()).map(|place| format!("{list}/{place}")).collect();
        self.apply_all(paths.iter().map(String::as_str).zip(items.iter().map(Edit::Insert)));
    }

    /// Sets the value at many paths of keys and places, with one parsing of the text.
    pub fn set_all(&mut self, paths: &[String], value: &Value) {
        self.apply_all(paths.iter().map(|path| (path.as_str(), Edit::Set(value))));
    }

    /// Removes the value at a path.
    pub fn remove(&mut self, path: &str) {
        self.apply(path, Edit::Remove);
    }

    /// Puts a copy of an item, with its comments and its layout, just after it.
    pub fn duplicate(&mut self, list: &str, place: usize) {
        self.apply(&format!("{list}/{place}"), Edit::Duplicate);
    }

    /// Has an item trade places with the next.
    pub fn swap(&mut self, list: &str, place: usize) {
        self.apply(&format!("{list}/{place}"), Edit::Swap);
    }

    fn apply(&mut self, path: &str, edit: Edit<'_>) {
        self.apply_all([(path, edit)].into_iter());
    }

    /// Edits that cannot be made, or that would break the text, are not made.
    fn apply_all<'a>(&mut self, edits: impl Iterator<Item = (&'a str, Edit<'a>)>) {
        let steps = |path: &'a str| path.split('/').filter(|step| !step.is_empty()).collect::<Vec<_>>();
        let edits: Vec<_> = edits.map(|(path, edit)| (steps(path), edit)).collect();
        let text = if is_xml(&self.text) {
            edits.iter().try_fold(self.text.clone(), |text, (steps, edit)| xml::edit(&text, steps, *edit))
        } else {
            json::edit(&self.text, &edits)
        };
        if let Some(edited) = text.map(Self::new).filter(Self::is_sound) {
            *self = edited;
        }
    }
}

/// The place in a list that a step of a path stands for.
fn place(items: &[Value], step: &str) -> Option<usize> {
    let Some((key, wanted)) = step.split_once('=') else { return step.parse().ok() };
    items.iter().rposition(|item| {
        item[key].as_str().is_some_and(|own| own == wanted || wanted.split(',').any(|one| one == own))
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn edited(text: &str, change: impl FnOnce(&mut Document)) -> String {
        let mut document = Document::new(text.to_owned());
        change(&mut document);
        document.text
    }

    #[test]
    fn json_keeps_all_but_the_value_that_changes() {
        let text = "junk{\r\n\t// why\r\n\t\"z\": 1.50, \"list\": [\r\n\t\t{\"at\": [1,  2]}, /* a */\r\n\t\t{\"b\": 1},\r\n\t],\r\n}\0";
        assert_eq!(edited(text, |own| own.set("list/0/at", &json!([1, 7.5]))), text.replace(" 2]", " 7.5]"));
        let swapped = text
            .replace("{\"at\": [1,  2]}", "@")
            .replace("{\"b\": 1}", "{\"at\": [1,  2]}")
            .replace('@', "{\"b\": 1}");
        assert_eq!(edited(text, |own| own.swap("list", 0)), swapped);
    }

    #[test]
    fn a_repeated_key_is_removed_altogether() {
        let document = Document::new(edited(r#"{"a": 1, "b": 2, "a": 3}"#, |own| own.remove("a")));
        assert_eq!(document.value, json!({"b": 2}));
    }

    #[test]
    fn what_a_path_needs_is_made() {
        let document = Document::new(edited("{}", |own| {
            own.set("icon/id", &json!("a\"b"));
            own.set("offsets/anim=idle/at", &json!([1, 2]));
            own.set("offsets/anim=idle/at", &json!([3, 4]));
        }));
        assert_eq!(
            document.value,
            json!({"icon": {"id": "a\"b"}, "offsets": [{"anim": "idle", "at": [3, 4]}]})
        );
    }

    #[test]
    fn xml_keeps_all_but_the_attribute_that_changes() {
        let text = "<stage camx='1' x = '2'>\n\t<!-- why -->\n\t<a x=\"1\"><b/></a>\n\t<bf />\n</stage>\n";
        assert_eq!(edited(text, |own| own.set("x", &json!("<'"))), text.replace("'2'", "'&#60;&#39;'"));
        assert_eq!(
            edited(text, |own| own.set("children/tag=boyfriend,bf/y", &json!(3))),
            text.replace("<bf />", "<bf y=\"3\" />")
        );
        assert_eq!(edited(text, |own| own.remove("children/0")), text.replace("<a x=\"1\"><b/></a>\n\t", ""));
        assert_eq!(
            edited(text, |own| own.swap("children", 0)),
            "<stage camx='1' x = '2'>\n\t<!-- why -->\n\t<bf />\n\t<a x=\"1\"><b/></a>\n</stage>\n"
        );
        assert_eq!(
            edited(text, |own| own.insert("children", 2, &json!({"tag": "c", "n": true}))),
            text.replace("\n</", "\n\t<c n=\"true\"/>\n</")
        );
    }
}

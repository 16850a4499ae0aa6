//! A file's text, changed value by value. Comments, order and unknown fields stay as they are.

mod json;
mod xml;

use serde_json::Value;

/// A change at a path of keys and places.
#[derive(Clone, Copy)]
enum Edit<'a> {
    /// Makes the objects on the way, if need be.
    Set(&'a Value),
    /// Puts an item into a list, before the one at the path's last place.
    Insert(&'a Value),
    Remove,
    /// Has the item trade places with the next.
    Swap,
}

#[derive(Clone, PartialEq)]
pub(super) struct Document {
    text: String,
    /// Null while the text cannot be parsed.
    value: Value,
}

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

impl Document {
    pub(super) fn new(text: String) -> Self {
        Self {
            value: if is_xml(&text) { xml::read(&text) } else { json::read(&text) }.unwrap_or_default(),
            text,
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Whether its syntax is sound enough to be edited.
    pub(super) fn is_sound(&self) -> bool {
        self.value.is_object()
    }

    pub(super) fn get(&self, path: &str) -> &Value {
        path.split('/').filter(|step| !step.is_empty()).fold(&self.value, |value, step| match value {
            Value::Array(items) => place(items, step).map_or(&Value::Null, |place| &value[place]),
            _ => &value[step],
        })
    }

    pub(super) fn items(&self, path: &str) -> &[Value] {
        self.get(path).as_array().map_or(&[], Vec::as_slice)
    }

    pub(super) fn set(&mut self, path: &str, value: &Value) {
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

    pub(super) fn insert(&mut self, list: &str, place: usize, item: &Value) {
        if self.get(list).is_array() {
            self.apply(&format!("{list}/{place}"), Edit::Insert(item));
        } else {
            self.apply(list, Edit::Set(&vec![item.clone()].into()));
        }
    }

    pub(super) fn remove(&mut self, path: &str) {
        self.apply(path, Edit::Remove);
    }

    /// Has an item trade places with the next.
    pub(super) fn swap(&mut self, list: &str, place: usize) {
        self.apply(&format!("{list}/{place}"), Edit::Swap);
    }

    /// An edit that cannot be made, or that would break the text, is not made.
    fn apply(&mut self, path: &str, edit: Edit<'_>) {
        let steps: Vec<_> = path.split('/').filter(|step| !step.is_empty()).collect();
        let text = if is_xml(&self.text) {
            xml::edit(&self.text, &steps, edit)
        } else {
            json::edit(&self.text, &steps, edit)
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

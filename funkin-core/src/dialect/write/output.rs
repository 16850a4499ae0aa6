//! What a writer makes.

use super::json::Json;
use super::{Icon, Sheet};

/// An image, a sheet, an atlas or a sound, by the number that a writer's caller gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material(pub usize);

/// What lies at a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A file of this text.
    Text(String),
    /// A material's files. Each adds its own ending to the path, such as `.png` or `/Animation.json`.
    Copy(Material),
}

/// Files, and what they leave out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// Each with its path from the mod's root. A material may come more than once.
    pub items: Vec<(String, Item)>,
    /// What the engine cannot express, and what it gets instead, each said once.
    pub losses: Vec<String>,
}

impl Output {
    pub(in crate::dialect) fn json(&mut self, path: String, json: &Json) {
        self.items.push((path, Item::Text(json.text())));
    }

    pub(in crate::dialect) fn copy(&mut self, path: String, material: Option<Material>) {
        self.items.extend(material.map(|material| (path, Item::Copy(material))));
    }

    pub(in crate::dialect) fn sheet(&mut self, folder: &str, sheet: &Sheet) {
        self.copy(format!("{folder}/{}", sheet.key), sheet.material);
    }

    /// Both V-Slice and Psych look for an icon under this name.
    pub(in crate::dialect) fn icon(&mut self, id: &str, icon: &Icon) {
        self.copy(format!("images/icons/icon-{id}"), icon.material);
    }

    pub(in crate::dialect) fn lose(&mut self, what: impl Into<String>) {
        let what = what.into();
        if !self.losses.contains(&what) {
            self.losses.push(what);
        }
    }

    /// Notes each of the `features` that is present, as one that `engine` does not have.
    pub(in crate::dialect) fn lacks(&mut self, engine: &str, features: &[(bool, &str)]) {
        for (_, feature) in features.iter().filter(|(present, _)| *present) {
            self.lose(format!("{engine} has no {feature}"));
        }
    }
}

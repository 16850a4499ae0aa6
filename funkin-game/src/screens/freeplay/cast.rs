//! The characters and stages that can take the place of a song's own.

use std::sync::Arc;

use funkin_assets::{Assets, Frame, Mod};
use funkin_character::HealthIcon;
use funkin_core::diagnostic::Report;
use funkin_core::dialect::{Dialect, Kind};
use funkin_core::model::{IconDef, Role, SheetFormat, SheetRef, Side};
use hashbrown::HashSet;

use crate::{Choices, Library};

/// The part without a role is the stage.
pub(super) const PARTS: [(&str, Option<Role>); 4] = [
    ("Player", Some(Role::Player)),
    ("Opponent", Some(Role::Opponent)),
    ("Girlfriend", Some(Role::Girlfriend)),
    ("Stage", None),
];

/// A character or a stage.
#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) package: Arc<Mod>,
    dialect: &'static dyn Dialect,
    icon: Option<IconDef>,
}

/// What the player has chosen for each of the [`PARTS`].
#[derive(Clone, Default)]
pub(super) struct Cast(pub(super) [Option<Candidate>; 4]);

impl Cast {
    pub(super) fn apply(&self, choices: &mut Choices) {
        for ((_, role), candidate) in PARTS.into_iter().zip(&self.0) {
            *role.map_or(&mut choices.stage, |role| &mut choices.cast[role]) =
                candidate.as_ref().map(|own| own.id.clone());
        }
    }
}

impl Candidate {
    /// Those of every mod, the uppermost first, without any that cannot be read. It may take long.
    pub(super) fn all(library: &Library, kind: Kind) -> Vec<Self> {
        let (mut candidates, mut seen) = (Vec::new(), HashSet::new());
        let assets = Assets::new(library.mods().view(), Report::default());
        for package in library.mods().all() {
            let first = candidates.len();
            for entry in
                package.entries(kind).into_iter().filter(|entry| seen.insert(entry.id.to_lowercase()))
            {
                let (id, dialect) = (entry.id, entry.dialect);
                let assets = assets.seeing(library.mods().view_from(package, dialect));
                let read = match kind {
                    Kind::Stage => {
                        assets.stage(&[&id], dialect).and_then(Result::ok).map(|own| (own.def.name, None))
                    }
                    _ => assets
                        .character(&id, dialect)
                        .and_then(Result::ok)
                        .map(|own| (own.def.name, Some(own.def.icon))),
                };
                if let Some((name, icon)) = read {
                    let name =
                        name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| name_from_id(&id));
                    candidates.push(Self { id, name, package: package.clone(), dialect, icon });
                }
            }
            candidates[first..].sort_by_cached_key(|candidate: &Self| candidate.name.to_lowercase());
        }
        candidates
    }

    pub(super) fn icon(&self, library: &Library, assets: &Assets) -> Option<Frame> {
        icon_frame(self.icon.as_ref()?, &assets.seeing(library.mods().view_from(&self.package, self.dialect)))
    }
}

pub(super) fn icon_frame(def: &IconDef, assets: &Assets) -> Option<Frame> {
    let frames = assets.frames(&SheetRef::new(def.image.clone(), SheetFormat::Any)).ok()?;
    Some(HealthIcon::new(def, frames, Side::Opponent).sprite.frame().clone())
}

/// A name for what has only an id, as in Psych: `bf-car` is "Boyfriend Car", and `phillyStreets` "Philly Streets".
fn name_from_id(id: &str) -> String {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for letter in id.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if matches!(letter, '-' | '_') { ' ' } else { letter });
        previous = letter;
    }
    let word = |word: &str| match word.to_lowercase().as_str() {
        "bf" => "Boyfriend".to_owned(),
        "gf" => "Girlfriend".to_owned(),
        _ => word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect(),
    };
    spaced.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use funkin_assets::File;

    use super::*;

    #[test]
    fn candidates_have_names_and_icons_and_broken_ones_are_left_out() {
        let psych = r#"{"image": "x", "healthicon": "dad", "animations": [{"anim": "idle", "name": "a"}]}"#;
        let vslice = r#"{"version": "1.0.0", "name": "Zed the Great", "assetPath": "x", "animations": [{"name": "idle", "prefix": "a"}]}"#;
        let files = [
            ("characters/bf_oldCar.json", psych),
            ("data/characters/a.json", vslice),
            ("characters/broken.json", "{"),
        ];
        let mut library = Library::default();
        library.mount(Mod::new("mine", files.map(|(path, text)| File::in_memory(path, text))));
        let mut all = Candidate::all(&library, Kind::Character);
        all.retain(|candidate| candidate.package.id() == "mine");
        assert_eq!(
            all.iter().map(|own| &own.name).collect::<Vec<_>>(),
            ["Boyfriend Old Car", "Zed the Great"]
        );
        assert!(all[0].icon(&library, &Assets::new(library.mods().view(), Report::default())).is_some());
    }
}

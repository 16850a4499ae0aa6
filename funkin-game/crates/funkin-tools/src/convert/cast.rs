//! Characters and their icons.

use funkin_assets::{Assets, Entry};
use funkin_character::Character;
use funkin_core::diagnostic::Location;
use funkin_core::dialect::write::{Icon, PlacedCharacter, Standing};
use funkin_core::dialect::{Dialect, Kind};
use funkin_core::geometry::Vec2;
use funkin_core::model::{Casting, CharacterDef, IconCells, IconDef, Role, SheetFormat, SheetRef, Slot};

use super::converter::Converter;
use super::figure::Measurer;
use crate::paths::file_name;

const DEATHS: [&str; 3] = ["firstDeath", "deathLoop", "deathConfirm"];

/// Where a character is looked for, and where it appears.
pub(super) struct Appearance<'a> {
    pub(super) assets: &'a Assets,
    pub(super) dialect: &'static dyn Dialect,
    pub(super) casting: Casting,
    pub(super) slot_scale: f32,
}

/// The role that a character which no song uses was likely made for.
fn likely_role(id: &str, def: &CharacterDef) -> Role {
    let has = |name: &str| def.animations.iter().any(|animation| animation.name == name);
    if id.starts_with("gf") {
        Role::Girlfriend
    } else if id.starts_with("bf") || has("singLEFTmiss") || has(DEATHS[0]) {
        Role::Player
    } else {
        Role::Opponent
    }
}

impl Converter<'_> {
    pub(super) fn measurer<'a>(&'a mut self, assets: &'a Assets) -> Measurer<'a> {
        Measurer {
            abilities: self.writer.abilities(),
            materials: &mut self.materials,
            images: assets.images(),
        }
    }

    pub(super) fn unused_character(&mut self, entry: &Entry) -> Option<String> {
        let assets = self.assets(entry.dialect);
        if self.characters.keys().any(|(id, ..)| *id == entry.id.to_lowercase()) {
            return None;
        }
        let def = self.report.ok(assets.character(&entry.id, entry.dialect)?)?.def;
        self.character(
            &entry.id,
            &Appearance {
                assets: &assets,
                dialect: entry.dialect,
                casting: likely_role(&entry.id, &def).into(),
                slot_scale: 1.0,
            },
        )
    }

    /// Writes a character for a role, once, and gives its id there. In a further role it gets an id of its own,
    /// since one file would not stand right in both.
    pub(super) fn character(&mut self, id: &str, appearance: &Appearance<'_>) -> Option<String> {
        let (role, assets, abilities) = (appearance.casting.role, appearance.assets, self.writer.abilities());
        let key = (id.to_lowercase(), role as u8, appearance.slot_scale.to_bits());
        if let Some(known) = self.characters.get(&key) {
            return Some(known.clone());
        }
        let loaded = self.report.ok(assets.character(id, appearance.dialect)?)?;
        let is_the_games =
            assets.view().base().mods().iter().any(|base| std::sync::Arc::ptr_eq(base, &loaded.package));
        if is_the_games && abilities.characters.contains(&id) {
            let what =
                format!("\"{id}\" is left to {}'s own, which may stand a little aside", abilities.title);
            if !self.is_target(appearance.dialect) {
                self.lose(&Location::file(format!("characters/{id}")), what);
            }
            return Some(id.to_owned());
        }

        let (character, mut standing) = self.stand(id, &loaded.def, appearance, role)?;
        let mut def = CharacterDef::clone(&character.def);
        if abilities.dies_in_place && role == Role::Player && !character.can_die() {
            self.add_death(id, &mut standing, appearance);
        }
        def.icon.smooth &= !id.ends_with("-pixel");
        let mut placed = PlacedCharacter::new(def.clone(), standing, self.icon(&def.icon, assets));
        for other in Role::ALL.into_iter().filter(|&other| abilities.stands_in_every_role && other != role) {
            placed
                .others
                .extend(self.stand(id, &loaded.def, appearance, other).map(|(_, standing)| standing));
        }
        let sounds = def.miss_sounds.iter().flatten().filter_map(|sound| assets.sound(sound));
        placed.miss_sounds = sounds.map(|file| self.materials.sound(file)).collect();

        let usual = self.writer.character_id(&file_name(id), role);
        let is_free = |name: &String| self.characters.values().all(|taken| !taken.eq_ignore_ascii_case(name));
        let others = (2..).map(|number| format!("{usual}-{}{number}", role.name()));
        let name =
            [usual.clone(), format!("{usual}-{}", role.name())].into_iter().chain(others).find(is_free)?;
        let subject =
            def.animations.iter().find_map(|animation| animation.location.file.clone()).map(Location::file);
        self.write(&subject.unwrap_or_default(), |writer, output| {
            if !placed.standing.figure.poses.is_empty() {
                writer.character(&name, &placed, output);
            }
        });
        if placed.standing.figure.poses.iter().any(|pose| pose.def.name == DEATHS[0]) {
            self.with_game_over.insert(name.clone());
        }
        self.converted.extend(
            assets.view().entry(Kind::Character, &[id], appearance.dialect).map(|(entry, _)| entry.file),
        );
        self.characters.insert(key, name.clone());
        Some(name)
    }

    fn stand(
        &mut self,
        id: &str,
        def: &CharacterDef,
        appearance: &Appearance<'_>,
        role: Role,
    ) -> Option<(Character, Standing)> {
        let (mut slot, mut casting) = (Slot::at_feet(Vec2::ZERO), appearance.casting.clone());
        (slot.scale, casting.role) = (appearance.slot_scale, role);
        let character = self.report.ok(Character::load(id, def, (&casting, &slot), appearance.assets))?;
        let mut standing = Standing::new(
            role,
            self.measurer(appearance.assets).figure(character.sprite(), &def.animations, true),
        );
        (standing.slot_scale, standing.focus, standing.death_focus) =
            (slot.scale, character.camera_focus(), character.death_focus());
        Some((character, standing))
    }

    /// Takes the game over of the character's twin into its own file, if they are of one size.
    fn add_death(&mut self, id: &str, standing: &mut Standing, appearance: &Appearance<'_>) -> Option<()> {
        let twin = format!("{id}-dead");
        let def = appearance.assets.character(&twin, appearance.dialect)?.ok()?.def;
        let (_, dead) = self.stand(&twin, &def, appearance, Role::Player)?;
        let (own, other) = (&mut standing.figure, dead.figure);
        if (own.scale, own.flip_x) != (other.scale, other.flip_x)
            || other.sheets.iter().any(|sheet| sheet.material.is_none())
        {
            return None;
        }
        for mut pose in other.poses.into_iter().filter(|pose| DEATHS.contains(&pose.def.name.as_str())) {
            for sheet in &mut pose.sheets {
                *sheet += own.sheets.len();
            }
            own.poses.push(pose);
        }
        own.sheets.extend(other.sheets);
        standing.death_focus = dead.death_focus;
        Some(())
    }

    pub(super) fn icon(&mut self, def: &IconDef, assets: &Assets) -> Icon {
        let name = def
            .image
            .path()
            .rsplit('/')
            .take(2)
            .find(|part| !["icon", "healthicon"].contains(part))
            .unwrap_or("face");
        let frames = assets.frames(&SheetRef::new(def.image.clone(), SheetFormat::Any)).ok();
        let material = frames.as_ref().and_then(|frames| self.measurer(assets).picture(frames)?.material);
        let (mut def, abilities) = (def.clone(), self.writer.abilities());
        if let Some(strip) = frames
            .filter(|frames| frames.is_still() && material.is_some() && !abilities.icon_cells.is_empty())
        {
            let side = strip.first().size().y as u32;
            def.cells = IconCells::Squares(side);
            if !abilities.icon_cells.contains(&side) {
                let usual = abilities.icon_cells[0];
                self.materials.lose(format!(
                    "{} cuts icons into squares of {usual} pixels, and this one's are {side} high; resize it",
                    abilities.title
                ));
            }
        }
        Icon::new(file_name(name.strip_prefix("icon-").unwrap_or(name)), material, def)
    }
}

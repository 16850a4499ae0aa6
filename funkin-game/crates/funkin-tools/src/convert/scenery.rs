//! Stages, as they stand when their scripts have built them.

use funkin_assets::{Assets, Entry};
use funkin_character::Bopper;
use funkin_core::diagnostic::Location;
use funkin_core::dialect::write::{Prop, Scenery};
use funkin_core::dialect::{DIALECTS, Files, Kind};
use funkin_core::model::{PerRole, PropArt, PropDef, Role};
use funkin_play::{Choices, Playthrough, Run, Setup};
use funkin_stage::{Body, CameraId, Scene};

use super::converter::Converter;
use crate::paths::file_name;

impl Converter<'_> {
    /// A stage that no song is sung on is built under one of the base pack's.
    pub(super) fn unused_stage(&mut self, entry: &Entry) -> Option<String> {
        if self.stages.keys().any(|(id, _)| *id == entry.id.to_lowercase()) {
            return None;
        }
        let choices = Choices { stage: Some(entry.id.clone()), ..Choices::default() };
        let setup = Setup::load(self.library, self.library.songs().last()?, &choices).ok()?;
        let id = self.stage(&self.built(&setup));
        let is_its_own = |fault: &funkin_core::diagnostic::Diagnostic| {
            fault.location.file.as_ref().is_some_and(|file| self.package.file(file).is_some())
        };
        for fault in setup.assets.report().diagnostics().into_iter().filter(is_its_own) {
            self.report.add(fault);
        }
        Some(id)
    }

    pub(super) fn built(&self, setup: &Setup) -> Playthrough {
        Playthrough::new(setup, &Run::perfect(), self.plugins)
    }

    /// Writes the stage of a song that has just been created, once, and gives its id there.
    pub(super) fn stage(&mut self, playthrough: &Playthrough) -> String {
        let scene = playthrough.scene();
        let id = scene.stage.id();
        // In Psych only a stage can send the girlfriend away, so songs with and without her need one each.
        let key = (id.to_lowercase(), scene.character(Role::Girlfriend).is_some());
        if let Some(known) = self.stages.get(&key) {
            return known.clone();
        }
        let entry = scene.stage.view.entry(Kind::Stage, &[id], scene.dialect);
        let entry = entry.map(|(entry, _)| entry).filter(|entry| !self.materials.is_borrowed(&entry.file));
        let patterns = DIALECTS.iter().flat_map(|dialect| dialect.layout().stage_scripts);
        let scripts = patterns.filter_map(|pattern| scene.stage.view.file(&pattern.replace('*', id)));
        let scripts: Vec<_> = scripts.filter(|script| !self.materials.is_borrowed(script)).cloned().collect();
        let is_scripted = !scripts.is_empty();
        // In its own engine a stage keeps its scripts, which would build the converted scenery a second time.
        let is_own = entry.as_ref().is_none_or(|entry| self.is_target(entry.dialect));
        let has_classes = !self.package.ending_in(".hxc").is_empty() && entry.is_some();
        if self.is_whole && self.is_native() && is_own && (is_scripted || has_classes) {
            self.stages.insert(key, id.to_owned());
            return id.to_owned();
        }
        let own = entry.as_ref().map(|entry| entry.file.location());
        self.converted.extend(entry.map(|entry| entry.file));
        self.baked.extend(scripts);
        let shipped = self.writer.abilities().stages.iter().find(|shipped| scene.stage.is(shipped));
        if let Some(shipped) = shipped.filter(|_| own.is_none() && !is_scripted) {
            return (*shipped).to_owned();
        }
        let (mut name, scenery) = (self.writer.stage_id(&file_name(id)), self.scenery(scene));
        if self.stages.values().any(|taken| *taken == name) {
            name += if key.1 { "-with-girlfriend" } else { "-without-girlfriend" };
        }
        self.write(&own.unwrap_or_else(|| Location::file(format!("stages/{id}"))), |writer, output| {
            writer.stage(&name, &scenery, output)
        });
        self.stages.insert(key, name.clone());
        name
    }

    fn scenery(&mut self, scene: &Scene) -> Scenery {
        let mut scenery = Scenery::default();
        scenery.def = scene.stage.def.clone();
        (scenery.def.zoom, scenery.def.camera_speed) = (scene.director.rest_zoom, scene.director.speed);
        scenery.vacant = PerRole::from_fn(|role| role == Role::Girlfriend && scene.character(role).is_none());
        // A role that this song leaves empty goes just behind the cast.
        let shown: Vec<_> = scene.sprites_on(CameraId::GAME).map(|(_, node)| node).collect();
        let hindmost = shown.iter().position(|node| node.character().is_some()).unwrap_or(shown.len());
        for role in Role::ALL {
            scenery.def.slots[role].z = 10 * hindmost as i64 + 9 - role as i64;
        }
        for (node, z) in shown.into_iter().zip((10..).step_by(10)) {
            match &node.body {
                Body::Character(character) => {
                    let Some(role) = character.role else {
                        let title = self.writer.abilities().title;
                        self.materials.lose(format!(
                            "{title} has three characters on a stage, so \"{}\" is left out",
                            character.id
                        ));
                        continue;
                    };
                    let (slot, sprite) = (&mut scenery.def.slots[role], character.sprite());
                    let unmoved = scene.try_character(&character.id, role);
                    slot.feet +=
                        unmoved.map(|unmoved| character.corner() - unmoved.corner()).unwrap_or_default();
                    (slot.z, slot.scroll, slot.alpha) =
                        (z, sprite.scroll, if sprite.visible { sprite.alpha } else { 0.0 });
                }
                Body::Prop(bopper) if node.painter.is_none() => {
                    let declared = scene
                        .stage
                        .def
                        .props
                        .iter()
                        .flatten()
                        .find(|prop| prop.name == node.name() && !prop.name.is_empty());
                    let mut def = declared
                        .cloned()
                        .unwrap_or_else(|| PropDef::new(node.name(), PropArt::Solid(bopper.sprite.tint)));
                    def.z = z;
                    scenery.props.extend(self.prop(bopper, def, &scene.assets));
                }
                _ => self.materials.lose(format!("\"{}\" is no picture, and is left out", node.name())),
            }
        }
        scenery
    }

    /// A prop as it now is, unless it has neither a sheet nor a colour.
    pub(super) fn prop(&mut self, bopper: &Bopper, mut def: PropDef, assets: &Assets) -> Option<Prop> {
        let sprite = &bopper.sprite;
        let (figure, color) =
            (self.measurer(assets).figure(sprite, &def.animations, false), sprite.frame().color());
        if def.zoom_factor != 1.0 {
            self.materials.lose(format!(
                "{} has no props that take only a share of the zoom",
                self.writer.abilities().title
            ));
        }
        (def.scroll, def.blend, def.hidden, def.dance_every) =
            (sprite.scroll, sprite.blend, !sprite.visible, bopper.dance_every);
        def.alpha = sprite.alpha * color.map_or(1.0, |color| color.alpha());
        def.tint = color.map_or(sprite.tint, |color| {
            funkin_core::color::Color::from_channels(color.channels() * sprite.tint.channels())
        });
        def.starting_animation = sprite.animation().map(str::to_owned);
        (color.is_some() || !figure.sheets.is_empty()).then(|| Prop::new(def, figure))
    }
}

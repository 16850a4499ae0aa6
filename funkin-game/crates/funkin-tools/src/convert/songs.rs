//! Songs.

use std::sync::Arc;

use funkin_assets::ListedSong;
use funkin_core::diagnostic::Location;
use funkin_core::dialect::Kind;
use funkin_core::dialect::write::{Item, Listing, SongVariant, Track};
use funkin_core::model::{Action, Named, PerRole, Role};
use funkin_play::{Choices, Error, Setup};
use funkin_stage::Scene;

use super::cast::Appearance;
use super::converter::Converter;
use crate::paths::file_name;
use crate::recorder::files_read;

impl Converter<'_> {
    pub(super) fn song(&mut self, listed: &ListedSong) -> Vec<Listing> {
        let (mut variants, subject) = (Vec::new(), Location::file(listed.entry.folder.as_str()));
        for (variation, difficulty) in listed
            .entry
            .variations
            .iter()
            .flat_map(|own| own.difficulties.iter().map(move |name| (own, name)))
        {
            let choices = Choices {
                difficulty: Some(difficulty.clone()),
                variation: variation.id.clone(),
                ..Choices::default()
            };
            match Setup::load(self.library, listed, &choices) {
                Ok(setup) => {
                    variants.push(self.variant(&setup));
                    self.note_files(listed, &setup);
                }
                Err(Error::Content(fault)) => self.report.add(fault),
                Err(other) => self.lose(&subject, other.to_string()),
            }
        }
        if variants.is_empty() {
            return Vec::new();
        }
        let (listings, chart) = self.write(&subject, |writer, output| {
            let listings = writer.song(&file_name(&listed.entry.id), &variants, output);
            (
                listings,
                output
                    .items
                    .iter()
                    .find(|(_, item)| matches!(item, Item::Text(_)))
                    .map(|(path, _)| path.clone()),
            )
        });
        if let Some(chart) = chart.as_ref().filter(|_| self.is_whole && !self.is_target(listed.dialect)) {
            self.dialogue(listed, chart);
        }
        if let Some((folder, _)) =
            chart.as_ref().and_then(|path| path.rsplit_once('/')).filter(|_| self.is_target(listed.dialect))
        {
            self.song_folders.push((listed.entry.folder.clone(), folder.to_owned()));
        }
        listings
    }

    /// Notes the files in a song's folder that a difficulty has been read from.
    fn note_files(&mut self, listed: &ListedSong, setup: &Setup) {
        let folder = format!("{}/", listed.entry.folder.to_lowercase());
        self.converted.extend(
            files_read(listed, setup).into_iter().filter(|file| file.name().to_lowercase().contains(&folder)),
        );
    }

    /// The character who plays the game over, under its written id, if that is one of the mod's own.
    fn dying(&mut self, scene: &Scene, player: Option<&Named>) -> Option<String> {
        if let Some(player) = player.filter(|player| self.with_game_over.contains(&player.id)) {
            return Some(player.id.clone());
        }
        let twin = format!("{}-dead", scene.character(Role::Player)?.id);
        self.package.entries(Kind::Character).iter().find(|own| own.id.eq_ignore_ascii_case(&twin))?;
        let id = self.recast(scene, &twin.as_str().into(), Role::Player).id;
        self.with_game_over.contains(&id).then_some(id)
    }

    fn variant(&mut self, setup: &Setup) -> SongVariant {
        let playthrough = self.built(setup);
        let scene = playthrough.scene();
        let mut variant = SongVariant::new(
            setup.variation.as_deref().map(file_name),
            file_name(&setup.difficulty),
            setup.song.clone(),
        );
        variant.song.stage.id = self.stage(&playthrough);
        for role in Role::ALL {
            // What stands in for a character is written in its place.
            let shown = scene.character(role).map(|character| Named::from(character.id.as_str()));
            variant.song.cast[role] = shown.map(|named| self.recast(scene, &named, role));
        }
        for (place, event) in Arc::make_mut(&mut variant.song.chart).events.iter_mut().enumerate() {
            for action in &mut event.actions {
                match action {
                    Action::ChangeCharacter(role, named) => *named = self.recast(scene, named, *role),
                    Action::SetIcon(_, def) => _ = variant.icons.insert(place, self.icon(def, &setup.assets)),
                    _ => {}
                }
            }
        }
        if let Some(named) =
            variant.song.game_over.as_mut().and_then(|game_over| game_over.character.as_mut())
        {
            *named = self.recast(scene, named, Role::Player);
        }

        let actions = setup.song.chart.events.iter().flat_map(|event| &event.actions);
        let of_events = actions
            .filter_map(|action| if let Action::PlaySound(sound, _) = action { Some(sound) } else { None });
        for sound in of_events
            .chain(setup.song.game_over.iter().flat_map(|own| [&own.sound, &own.music, &own.confirm]))
        {
            let own = setup.assets.sound(sound).filter(|file| !self.materials.is_borrowed(file));
            variant.sounds.extend(own.map(|file| (sound.path().to_owned(), self.materials.sound(file))));
        }
        for stem in setup.stems() {
            let track = Track { material: self.materials.sound(stem.file.clone()), offset: stem.offset };
            match stem.voice {
                Some(side) => variant.voices[side].push(track),
                None => variant.instrumental = Some(track),
            }
        }
        variant.focus = PerRole::from_fn(|role| Some(scene.character(role)?.camera_focus()));
        (variant.zoom, variant.pixel) = (scene.director.rest_zoom, scene.stage.ui().pixel);
        variant.dying = self.dying(scene, variant.song.cast.player.as_ref());
        let opponent = scene.character(Role::Opponent);
        variant.emblem =
            opponent.map(|opponent| (self.icon(&opponent.def.icon, &setup.assets).id, opponent.bar_color));
        for fault in setup.assets.report().diagnostics() {
            self.report.add(fault);
        }
        variant
    }

    fn recast(&mut self, scene: &Scene, named: &Named, role: Role) -> Named {
        let (casting, slot_scale) = (scene.casting(role), scene.stage.def.slots[role].scale);
        let id = self.character(
            &named.id,
            &Appearance { assets: &scene.assets, dialect: scene.dialect, casting, slot_scale },
        );
        Named::at(id.unwrap_or_else(|| named.id.clone()), named.location.clone())
    }
}

//! Songs, and the levels that list them.

use std::sync::Arc;

use funkin_assets::ListedSong;
use funkin_core::diagnostic::Location;
use funkin_core::dialect::DIALECTS;
use funkin_core::dialect::write::{Chapter, Listing, Take, Track};
use funkin_core::model::{Action, Listing as Shown, Named, PerRole, Role, SheetFormat, SheetRef};
use funkin_stage::{Scene, build_prop};

use super::cast::Booking;
use super::{Converter, file_name};
use crate::library::is_called;
use crate::{Choices, Error, Setup};

impl Converter<'_> {
    pub(super) fn song(&mut self, listed: &ListedSong) -> Vec<Listing> {
        let (mut takes, subject) = (Vec::new(), Location::file(listed.entry.folder.as_str()));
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
                Ok(setup) => takes.push(self.take(&setup)),
                Err(Error::Content(fault)) => self.report.add(fault),
                Err(other) => self.lose(&subject, other.to_string()),
            }
        }
        if takes.is_empty() {
            return Vec::new();
        }
        self.write(&subject, |writer, output| writer.song(&file_name(&listed.entry.id), &takes, output))
    }

    fn take(&mut self, setup: &Setup) -> Take {
        let playthrough = self.built(setup);
        let scene = playthrough.scene();
        let mut take = Take::new(
            setup.variation.as_deref().map(file_name),
            file_name(&setup.difficulty),
            setup.song.clone(),
        );
        take.song.stage.id = self.stage(&playthrough);
        for role in Role::ALL {
            // What stands in for a character is written in its place.
            let shown = scene.character(role).map(|character| Named::from(character.id.as_str()));
            take.song.cast[role] = shown.map(|named| self.recast(scene, &named, role));
        }
        for (place, event) in Arc::make_mut(&mut take.song.chart).events.iter_mut().enumerate() {
            for action in &mut event.actions {
                match action {
                    Action::ChangeCharacter(role, named) => *named = self.recast(scene, named, *role),
                    Action::SetIcon(_, def) => _ = take.icons.insert(place, self.icon(def, &setup.assets)),
                    _ => {}
                }
            }
        }
        if let Some(named) = take.song.game_over.as_mut().and_then(|game_over| game_over.character.as_mut()) {
            *named = self.recast(scene, named, Role::Player);
        }

        let actions = setup.song.chart.events.iter().flat_map(|event| &event.actions);
        let of_events = actions
            .filter_map(|action| if let Action::PlaySound(sound, _) = action { Some(sound) } else { None });
        for sound in of_events
            .chain(setup.song.game_over.iter().flat_map(|own| [&own.sound, &own.music, &own.confirm]))
        {
            let own = setup.assets.sound(sound).filter(|file| !self.materials.is_borrowed(file));
            take.sounds.extend(own.map(|file| (sound.path().to_owned(), self.materials.sound(file))));
        }
        for stem in setup.stems() {
            let track = Track { material: self.materials.sound(stem.file.clone()), offset: stem.offset };
            match stem.voice {
                Some(side) => take.voices[side].push(track),
                None => take.instrumental = Some(track),
            }
        }
        take.focus = PerRole::from_fn(|role| Some(scene.character(role)?.camera_focus()));
        (take.zoom, take.pixel) = (scene.director.rest_zoom, scene.stage.ui().pixel);
        take.player_can_die = scene.character(Role::Player).is_some_and(|player| player.can_die());
        let opponent = scene.character(Role::Opponent);
        take.emblem =
            opponent.map(|opponent| (self.icon(&opponent.def.icon, &setup.assets).id, opponent.bar_color));
        setup.assets.report().diagnostics().into_iter().for_each(|fault| self.report.add(fault));
        take
    }

    fn recast(&mut self, scene: &Scene, named: &Named, role: Role) -> Named {
        let (casting, slot_scale) = (scene.casting(role), scene.stage.def.slots[role].scale);
        let id = self.character(
            &named.id,
            &Booking { assets: &scene.assets, dialect: scene.dialect, casting, slot_scale },
        );
        Named::at(id.unwrap_or_else(|| named.id.clone()), named.location.clone())
    }

    pub(super) fn levels(&mut self, listings: &[Listing], songs: &[ListedSong]) {
        let mut chapters = Vec::new();
        for &dialect in DIALECTS {
            let assets = self.assets(dialect);
            for level in dialect
                .levels(&**self.package, &self.report)
                .into_iter()
                .filter(|level| level.listing != Shown::Never)
            {
                let mut chapter = Chapter::new(file_name(&level.id), level.name);
                let find = |name: &String| songs.iter().find(|song| is_called(song, name));
                chapter.songs =
                    level.songs.iter().filter_map(find).map(|song| file_name(&song.entry.id)).collect();
                let title = level
                    .title
                    .and_then(|image| assets.frames(&SheetRef::new(image, SheetFormat::Image)).ok());
                chapter.title = title.and_then(|frames| self.surveyor(&assets).picture(&frames)?.material);
                let quiet = assets.reporting_to(&Default::default());
                chapter.figures = level
                    .figures
                    .into_iter()
                    .filter_map(|def| self.prop(&build_prop(&def, &quiet)?, def, &quiet))
                    .collect();
                chapter.background = level.background;
                chapters.extend(Some(chapter).filter(|chapter| !chapter.songs.is_empty()));
            }
        }
        let mut rest =
            Chapter::new(format!("{}-songs", file_name(self.package.id())), self.package.name().to_owned());
        let ids = songs.iter().map(|song| file_name(&song.entry.id));
        rest.songs = ids.filter(|id| chapters.iter().all(|chapter| !chapter.songs.contains(id))).collect();
        let assets = self.assets(DIALECTS[0]);
        for chapter in chapters.iter_mut().chain([&mut rest]).filter(|chapter| chapter.title.is_none()) {
            chapter.title = super::title::paint(&chapter.name, &assets)
                .map(|file| self.materials.add(vec![(".png".to_owned(), file)]));
        }
        self.write(&Location::default(), |writer, output| writer.levels(&chapters, &rest, listings, output));
    }
}

//! Levels, or weeks.

use funkin_assets::{Assets, ListedSong};
use funkin_core::diagnostic::Location;
use funkin_core::dialect::DIALECTS;
use funkin_core::dialect::write::{Chapter, Listing, Material};
use funkin_core::model::{AssetRef, Level, SheetFormat, SheetRef};
use funkin_play::is_called;
use funkin_stage::build_prop;

use super::converter::Converter;
use super::title::paint_title;
use crate::paths::{file_name, stem};
use crate::recorder::Recorder;

impl Converter<'_> {
    pub(super) fn levels(&mut self, listings: &[Listing], songs: &[ListedSong]) {
        let mut chapters = Vec::new();
        for &dialect in DIALECTS.iter().filter(|_| !songs.is_empty()) {
            let assets = self.assets(dialect);
            let view = funkin_assets::View::new([self.package.clone()]);
            let recorder = Recorder::new(&view, Default::default());
            let levels = dialect.levels(&recorder, &self.report);
            let mut files = recorder.into_files();
            for level in levels {
                let own = files.iter().position(|file| stem(file.name()).eq_ignore_ascii_case(&level.id));
                let subject = own.map(|place| files[place].location()).unwrap_or_default();
                let chapter = self.chapter(level, songs, &assets, &subject);
                if !chapter.songs.is_empty() {
                    chapters.push(chapter);
                } else if let Some(place) = own {
                    files.remove(place);
                }
            }
            // The engine's own lists and menu characters stay of use to it.
            let is_written =
                |name: &str| chapters.iter().any(|chapter| chapter.id.eq_ignore_ascii_case(stem(name)));
            files.retain(|file| {
                !self.is_target(dialect) || is_written(file.name()) && !file.name().contains("images/")
            });
            self.converted.extend(files);
        }
        let id = format!("{}-songs", file_name(self.package.folder_name()));
        let mut rest = Chapter::new(id, self.package.name().to_owned());
        let ids = songs.iter().map(|song| file_name(&song.entry.id));
        rest.songs = ids.filter(|id| chapters.iter().all(|chapter| !chapter.songs.contains(id))).collect();
        let assets = self.assets(DIALECTS[0]);
        for chapter in chapters.iter_mut().chain([&mut rest]).filter(|chapter| chapter.title.is_none()) {
            chapter.title = paint_title(&chapter.name, &assets)
                .map(|file| self.materials.add(vec![(".png".to_owned(), file)]));
        }
        self.write(&Location::default(), |writer, output| writer.levels(&chapters, &rest, listings, output));
    }

    fn chapter(
        &mut self,
        level: Level,
        songs: &[ListedSong],
        assets: &Assets,
        subject: &Location,
    ) -> Chapter {
        let mut chapter = Chapter::new(file_name(&level.id), level.name);
        for name in &level.songs {
            match songs.iter().find(|song| is_called(song, name)) {
                Some(song) => chapter.songs.push(file_name(&song.entry.id)),
                None if self.is_whole => self.lose(
                    subject,
                    format!("\"{name}\" is no song of this mod, and is left out of the level"),
                ),
                None => {}
            }
        }
        chapter.title = self.menu_picture(level.title, assets).and_then(|(_, material)| material);
        chapter.banner = self.menu_picture(level.banner, assets);
        let quiet = assets.reporting_to(&Default::default());
        chapter.figures = level
            .figures
            .into_iter()
            .filter_map(|def| self.prop(&build_prop(&def, &quiet)?, def, &quiet))
            .collect();
        (chapter.background, chapter.caption) = (level.background, level.caption);
        (chapter.unlocked_by, chapter.listing) = (level.unlocked_by, level.listing);
        (chapter.in_freeplay, chapter.difficulties) = (level.in_freeplay, level.difficulties);
        chapter
    }

    /// Its name, and its file if a mod has that.
    fn menu_picture(
        &mut self,
        image: Option<AssetRef>,
        assets: &Assets,
    ) -> Option<(String, Option<Material>)> {
        let name = file_name(image.as_ref()?.path().rsplit('/').next()?);
        let frames = assets.frames(&SheetRef::new(image?, SheetFormat::Image)).ok();
        Some((name, frames.and_then(|frames| self.measurer(assets).picture(&frames)?.material)))
    }
}

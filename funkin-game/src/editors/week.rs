//! The week editor, with the story menu's banner as the week now has it.

use egui::{Button, CollapsingHeader, Panel, ScrollArea, Ui};
use funkin_assets::Assets;
use funkin_character::{Bopper, Sprite, Viewpoint};
use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::dialect::form::{List, Purpose};
use funkin_core::draw::{DrawList, Paint, Quad};
use funkin_core::geometry::{Affine2, Rect, SCREEN, vec2};
use funkin_core::model::{Role, SheetFormat, SheetRef};
use funkin_stage::build_prop;
use funkin_tools::convert::key_of;
use funkin_tools::document::Document;
use funkin_tools::edit::{LevelSession, fields, guess};

use super::picture::Picture;
use super::screen::{Editor, Work};
use super::widgets::{self, Offers};
use crate::host::Host;
use crate::screen::Next;

/// Where the story menu has its banner, and the top of the week's title.
const BANNER: Rect = Rect { min: vec2(0.0, 56.0), max: vec2(1280.0, 456.0) };
const TITLE_TOP: f32 = 490.0;

#[derive(Default)]
struct Preview {
    background: Option<Color>,
    banner: Option<Sprite>,
    title: Option<Sprite>,
    figures: Vec<Bopper>,
}

pub(super) struct WeekEditor {
    session: LevelSession,
    offers: Offers,
    assets: Option<Assets>,
    /// The text that the preview is of.
    shown: String,
    preview: Preview,
    picture: Picture,
    faults: Vec<Diagnostic>,
}

impl WeekEditor {
    pub(super) fn new(session: LevelSession) -> Self {
        let pictures =
            session.drafts[0].package().files().filter(|file| file.name().to_lowercase().ends_with(".png"));
        let offers = Offers { images: pictures.map(|file| key_of(file).0).collect(), ..Offers::default() };
        Self {
            session,
            offers,
            assets: None,
            shown: String::new(),
            preview: Preview::default(),
            picture: Picture::default(),
            faults: Vec::new(),
        }
    }

    fn refresh(&mut self, host: &mut Host) {
        self.shown = self.session.drafts[0].document.text().to_owned();
        let report = Report::default();
        if let Some((level, view)) = self.session.read(&report) {
            let assets = self.assets.get_or_insert_with(|| {
                let assets = Assets::new(view.clone(), Report::default());
                host.window.scene.set_images(assets.images().clone(), Report::default());
                assets
            });
            let assets = assets.reporting_to(&report).seeing(view);
            let picture =
                |image| Some(Sprite::new(assets.try_frames(&SheetRef::new(image, SheetFormat::Image))?));
            self.preview = Preview {
                background: Some(level.background),
                banner: level.banner.and_then(picture),
                title: level.title.and_then(picture),
                figures: level.figures.iter().filter_map(|figure| build_prop(figure, &assets)).collect(),
            };
            let names: Vec<_> =
                self.preview.figures.iter().flat_map(|figure| figure.sprite.frames().names()).collect();
            self.offers.prefixes = names.iter().map(|name| guess::prefix(name, &names)).collect();
        }
        self.faults = report.diagnostics();
        self.faults.retain(|fault| fault.location.file.as_deref() == Some(self.session.drafts[0].name()));
    }

    fn songs(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.heading("Songs");
            let picked = widgets::choose(
                ui,
                "add",
                "Add a song",
                self.session.songs.iter().map(|song| song.entry.id.as_str()),
            );
            if let Some(song) = self.session.songs.iter().find(|song| picked == Some(&song.entry.id)).cloned()
            {
                self.session.add_song(&song);
            }
        });
        let document = &mut self.session.drafts[0].document;
        let count = document.items("songs").len();
        for place in 0..count {
            let item = format!("songs/{place}");
            if document.get(&item).is_null() {
                break;
            }
            ui.separator();
            widgets::show(
                ui,
                document,
                &fields::bind(self.session.form.song, &item, "", Role::Player),
                &self.offers,
            );
            ui.horizontal(|ui| {
                if ui.add_enabled(place > 0, Button::new("Earlier")).clicked() {
                    document.swap("songs", place - 1);
                }
                if ui.add_enabled(place + 1 < count, Button::new("Later")).clicked() {
                    document.swap("songs", place);
                }
                if ui.button("Remove").clicked() {
                    document.remove(&item);
                }
            });
        }
    }
}

/// A list's items, each with its own list.
fn items(ui: &mut Ui, document: &mut Document, (list, path): (&List, &str), noun: &str, offers: &Offers) {
    for place in 0..document.items(path).len() {
        let item = format!("{path}/{place}");
        CollapsingHeader::new(format!("The {noun} {}", place + 1)).id_salt(&item).show(ui, |ui| {
            widgets::show(ui, document, &fields::bind(list.fields, &item, "", Role::Player), offers);
            if let Some(inner) = list.inner {
                items(ui, document, (inner, &format!("{item}/{}", inner.path)), "animation", offers);
            }
            if ui.button("Remove").clicked() {
                document.remove(&item);
            }
        });
    }
    if ui.button(format!("Add one more {noun}")).clicked() {
        let name = if document.items(path).is_empty() { "idle" } else { "confirm" };
        fields::add_item(document, list, path, &[(Purpose::Name, name)]);
    }
}

impl Editor for WeekEditor {
    fn work(&mut self) -> &mut dyn Work {
        &mut self.session.drafts
    }

    fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Host) {
        Panel::left("week").default_size(310.0).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                ui.set_min_width(300.0);
                ui.heading("Week");
                let (form, document) = (self.session.form, &mut self.session.drafts[0].document);
                widgets::show(ui, document, &fields::bind(form.fields, "", "", Role::Player), &self.offers);
                if let Some(figures) = &form.figures {
                    ui.separator();
                    items(ui, document, (figures, figures.path), "menu character", &self.offers);
                }
            });
        });
        Panel::right("songs")
            .default_size(230.0)
            .show(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.songs(ui)));
        self.picture = Picture::frame(ui);
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if self.shown != self.session.drafts[0].document.text() {
            self.refresh(host);
        }
        for figure in &mut self.preview.figures {
            figure.sprite.update(host.elapsed);
        }
        if self.faults.is_empty()
            && let Err(error) = self.session.save_title()
        {
            self.faults.push(
                Location::default()
                    .error(Code::Unreadable, format!("the title's picture cannot be written: {error}")),
            );
        }
        Next::Stay
    }

    fn leave(&mut self, host: &mut Host) {
        if let Err(error) = self.session.save_title() {
            host.warn(format_args!("the title's picture cannot be written: {error}"));
        }
    }

    fn draw(&self, list: &mut DrawList) {
        let Preview { background, banner, title, figures } = &self.preview;
        self.picture.draw(list, |menu| {
            if let Some(color) = background {
                menu.push(Quad::solid(BANNER, Paint::tinted(*color)));
            }
            if let Some(banner) = banner {
                banner.frame().draw(Affine2::from_translation(BANNER.min), Paint::default(), menu);
            }
            for figure in figures {
                figure.sprite.draw(&Viewpoint::default(), menu);
            }
            if let Some(title) = title {
                let corner = vec2((SCREEN.x - title.frame().size().x) / 2.0, TITLE_TOP);
                title.frame().draw(Affine2::from_translation(corner), Paint::default(), menu);
            }
        });
    }
}

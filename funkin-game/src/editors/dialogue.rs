//! The dialogue editor, with the chosen line read out on the song's stage.

use egui::{Button, Grid, Id, Panel, ScrollArea, TextEdit, Ui};
use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::draw::DrawList;
use funkin_core::model::Role;
use funkin_core::time::Millis;
use funkin_tools::document::Document;
use funkin_tools::edit::{DialogueSession, LineForm, fields};

use super::picture::Picture;
use super::screen::{Editor, Work};
use super::widgets::{self, Offers};
use crate::Playthrough;
use crate::host::Host;
use crate::screen::Next;

const LIST: &str = "dialogue";
/// So much of a line stands for it in the list.
const EXCERPT: usize = 34;
/// While a line is being typed into, its preview starts this far in, so that the box stays open.
const OPENED: Millis = Millis(8000.0);

pub(super) struct DialogueEditor {
    session: DialogueSession,
    speakers: Vec<String>,
    /// The start of each item, as the dialogue last read.
    excerpts: Vec<String>,
    chosen: usize,
    /// The text and the item that the preview is of.
    shown: Option<(String, usize)>,
    /// With its run time.
    preview: Option<(Playthrough, Millis)>,
    picture: Picture,
    faults: Vec<Diagnostic>,
}

impl DialogueEditor {
    pub(super) fn new(session: DialogueSession) -> Self {
        let (excerpts, chosen, shown, preview, picture, faults) = Default::default();
        Self { speakers: session.speakers(), session, excerpts, chosen, shown, preview, picture, faults }
    }

    fn refresh(&mut self, host: &mut Host) {
        let text = self.session.drafts[0].document.text().to_owned();
        let is_same_item =
            self.shown.replace((text, self.chosen)).is_some_and(|shown| shown.1 == self.chosen);
        let report = Report::default();
        if let Some(dialogue) = self.session.read(&report) {
            let items = dialogue.lines.chunk_by(|_, next| next.continues);
            self.excerpts =
                items.map(|lines| lines[0].text.replace('\n', " ").chars().take(EXCERPT).collect()).collect();
            if self.preview.is_none() {
                host.window.scene.set_images(self.session.setup.assets.images().clone(), Report::default());
            }
            let mut playthrough = self.session.preview(dialogue, self.chosen, &host.plugins);
            host.window.scene.preload(playthrough.take_regions());
            self.preview = Some((playthrough, if is_same_item { OPENED } else { Millis::ZERO }));
        }
        self.faults = report.diagnostics();
    }

    fn list(&mut self, ui: &mut Ui) {
        ui.set_min_width(240.0);
        ui.heading("Lines");
        let count = if self.session.form.is_some() {
            self.session.drafts[0].document.items(LIST).len()
        } else {
            self.excerpts.len()
        };
        self.chosen = self.chosen.min(count.saturating_sub(1));
        for place in 0..count {
            let label = format!("{}  {}", place + 1, self.excerpts.get(place).map_or("", String::as_str));
            if ui.selectable_label(place == self.chosen, label).clicked() {
                (self.chosen, self.shown) = (place, None);
            }
        }
        let (Some(form), document) = (self.session.form, &mut self.session.drafts[0].document) else {
            return;
        };
        ui.horizontal_wrapped(|ui| {
            if ui.button("Add a line").clicked() {
                document.duplicate(LIST, self.chosen);
                self.chosen += 1;
            }
            if ui.add_enabled(self.chosen > 0, Button::new("Earlier")).clicked() {
                self.chosen -= 1;
                document.swap(LIST, self.chosen);
            }
            if ui.add_enabled(self.chosen + 1 < count, Button::new("Later")).clicked() {
                document.swap(LIST, self.chosen);
                self.chosen += 1;
            }
            if ui.add_enabled(count > 1, Button::new("Remove")).clicked() {
                document.remove(&format!("{LIST}/{}", self.chosen));
                self.chosen = self.chosen.min(count - 2);
            }
        });
        ui.separator();
        widgets::show(ui, document, &fields::bind(form.file, "", "", Role::Player), &Offers::default());
    }

    fn line(&mut self, ui: &mut Ui, form: &LineForm) {
        ui.heading(format!("Line {}", self.chosen + 1));
        let item = format!("{LIST}/{}", self.chosen);
        let [speaker, animation] = [form.speaker.0, form.animation.0].map(|key| format!("{item}/{key}"));
        let text_at =
            |document: &Document, path: &str| document.get(path).as_str().unwrap_or_default().to_owned();
        for path in self.session.texts(self.chosen) {
            let document = &mut self.session.drafts[0].document;
            let mut text = text_at(document, &path);
            if ui
                .add(TextEdit::multiline(&mut text).id(Id::new(&path)).desired_width(f32::INFINITY))
                .changed()
            {
                document.set(&path, &text.into());
            }
        }
        Grid::new("speaker").show(ui, |ui| {
            let [who, how] =
                [&speaker, &animation].map(|path| text_at(&self.session.drafts[0].document, path));
            ui.label("Speaker");
            if let Some(id) = widgets::choose(ui, "speaker", &who, self.speakers.iter().map(String::as_str)) {
                let (known, document) = (self.session.animations(id), &mut self.session.drafts[0].document);
                document.set(&speaker, &id.into());
                if !known.contains(&how)
                    && let Some(first) = known.first()
                {
                    document.set(&animation, &first.as_str().into());
                }
            }
            ui.end_row();
            ui.label("Animation");
            // The speaker's file is read only while a list is open.
            let known = if ui.ctx().any_popup_open() { self.session.animations(&who) } else { Vec::new() };
            if let Some(name) = widgets::choose(ui, "animation", &how, known.iter().map(String::as_str)) {
                self.session.drafts[0].document.set(&animation, &name.into());
            }
        });
        let document = &mut self.session.drafts[0].document;
        widgets::show(ui, document, &fields::bind(form.fields, &item, "", Role::Player), &Offers::default());
    }

    fn source(&mut self, ui: &mut Ui) {
        let document = &mut self.session.drafts[0].document;
        let mut text = document.text().to_owned();
        if ui.add(TextEdit::multiline(&mut text).code_editor().desired_width(f32::INFINITY)).changed() {
            *document = Document::new(text);
        }
    }
}

impl Editor for DialogueEditor {
    fn work(&mut self) -> &mut dyn Work {
        &mut self.session.drafts
    }

    fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Host) {
        Panel::left("lines")
            .default_size(240.0)
            .show(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.list(ui)));
        Panel::right("line").default_size(280.0).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| match self.session.form {
                Some(form) => self.line(ui, form),
                None => self.source(ui),
            })
        });
        self.picture = Picture::frame(ui);
    }

    fn update(&mut self, host: &mut Host) -> Next {
        let text = self.session.drafts[0].document.text();
        if self.shown.as_ref().is_none_or(|shown| (shown.0.as_str(), shown.1) != (text, self.chosen)) {
            self.refresh(host);
        }
        if let Some((playthrough, time)) = &mut self.preview {
            *time += host.elapsed;
            playthrough.advance_to(*time);
            drop(playthrough.take_cues());
            host.window.scene.preload(playthrough.scene_mut().take_preloads());
        }
        Next::Stay
    }

    fn draw(&self, list: &mut DrawList) {
        if let Some((playthrough, time)) = &self.preview {
            self.picture.draw(list, |whole| playthrough.draw(*time, whole));
        }
    }
}

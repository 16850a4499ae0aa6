//! Beginning a mod in the mods folder, or adding a song to one there.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Button, CentralPanel, Grid, Key, TextEdit, Ui};
use funkin_assets::File;
use funkin_core::dialect::{DIALECTS, Dialect};
use funkin_core::time::Millis;
use funkin_tools::chart::ChartDocument;
use funkin_tools::create::{ENGINES, Sounds, name_and_id};
use funkin_tools::{NewError, NewMod, new_mod};
use ggez::winit::event::WindowEvent;

use super::chart::ChartEditor;
use super::screen::EditorScreen;
use super::toolkit::Toolkit;
use crate::host::Host;
use crate::job::Job;
use crate::platform::window::Pass;
use crate::screen::{Next, Screen};
use crate::ui::Canvas;
use crate::{Choices, storage};

struct Form {
    name: String,
    engine: &'static dyn Dialect,
    instrumental: String,
    voices: String,
    bpm: String,
    message: String,
    job: Option<(PathBuf, Job<Result<NewMod, NewError>>)>,
    is_leaving: bool,
}

pub(crate) struct NewModScreen {
    form: Form,
    toolkit: Toolkit,
}

impl NewModScreen {
    pub(crate) fn new(host: &Host) -> Self {
        let [name, instrumental, voices, bpm, message] = Default::default();
        let form = Form {
            name,
            engine: DIALECTS[0],
            instrumental,
            voices,
            bpm,
            message,
            job: None,
            is_leaving: false,
        };
        Self { form, toolkit: Toolkit::new(&host.window) }
    }
}

impl Form {
    fn show(&mut self, ui: &mut Ui) {
        ui.heading("A new mod, or a new song in one of yours");
        ui.add_space(12.0);
        Grid::new("fields").num_columns(2).spacing([16.0, 10.0]).show(ui, |ui| {
            ui.label("Engine");
            ui.horizontal(|ui| {
                for &engine in DIALECTS.iter().filter(|dialect| ENGINES.contains(&dialect.name())) {
                    if ui.radio(engine.name() == self.engine.name(), engine.title()).clicked() {
                        self.engine = engine;
                    }
                }
            });
            ui.end_row();
            let rows = [
                ("The mod's name", &mut self.name, "its folder in your mods folder"),
                (
                    "Instrumental",
                    &mut self.instrumental,
                    "drop a sound file here, or type its path; it names the song",
                ),
                ("Voices", &mut self.voices, "if there are any; drop them second"),
                ("BPM", &mut self.bpm, "found from the music if this is empty"),
            ];
            for (label, text, hint) in rows {
                ui.label(label);
                ui.add_sized([460.0, 20.0], TextEdit::singleline(text).hint_text(hint));
                ui.end_row();
            }
        });
        ui.add_space(12.0);
        ui.horizontal(|ui| {
            let can_create = !self.name.trim().is_empty() && self.job.is_none();
            if ui.add_enabled(can_create, Button::new("Create")).clicked()
                || can_create && ui.input(|input| input.key_pressed(Key::Enter))
            {
                self.message = self.create().err().unwrap_or_default().to_owned();
            }
            let cancels = ui.add_enabled(self.job.is_none(), Button::new("Cancel")).clicked();
            self.is_leaving =
                cancels || self.job.is_none() && ui.input(|input| input.key_pressed(Key::Escape));
            if self.job.is_some() {
                ui.spinner();
            }
        });
        ui.colored_label(ui.visuals().error_fg_color, &self.message);
    }

    fn create(&mut self) -> Result<(), &'static str> {
        let folder = storage::mods_folder()
            .ok_or("You have no home folder for mods.")?
            .join(name_and_id(&self.name).0);
        let file = |path: &str| {
            let path = path.trim().trim_matches('"');
            (!path.is_empty()).then(|| File::on_disk(path, path))
        };
        let bpm = self.bpm.trim();
        let bpm = (!bpm.is_empty()).then(|| bpm.replace(',', ".").parse());
        let bpm = bpm.transpose().map_err(|_| "The tempo is a number, such as 150.")?;
        let sounds = file(&self.instrumental).map(|instrumental| Sounds {
            instrumental,
            voices: file(&self.voices),
            bpm,
        });
        if sounds.is_none() && (bpm.is_some() || file(&self.voices).is_some()) {
            return Err("A song needs its instrumental.");
        }
        let engine = self.engine;
        self.job = Some((folder.clone(), Job::start(move || new_mod(&folder, engine, sounds.as_ref()))));
        Ok(())
    }
}

/// Goes on to the new song's chart, if there is one.
fn open(host: &mut Host, folder: &Path, made: NewMod) -> Result<Next, crate::Error> {
    host.library = Arc::new(host.library.reopened(&host.profile.settings.mods.installed())?);
    host.tell(format_args!("The mod is in {}", folder.display()));
    let folder = std::fs::canonicalize(folder).ok();
    let is_new = |song: &&funkin_assets::ListedSong| {
        song.package.origin() == folder.as_deref()
            && made.song.as_ref().is_some_and(|own| own.id == song.entry.id)
    };
    let Some(song) = host.library.songs().iter().find(is_new) else { return Ok(Next::Pop) };
    let chart = ChartDocument::open(host.library.clone(), song, &Choices::default())?;
    Ok(Next::replace(EditorScreen::new(host, ChartEditor::new(chart, Millis::ZERO))))
}

impl Screen for NewModScreen {
    fn raw_event(&mut self, host: &mut Host, event: &WindowEvent) -> bool {
        self.toolkit.take(&host.window, event);
        if let WindowEvent::DroppedFile(path) = event {
            let form = &mut self.form;
            *(if form.instrumental.is_empty() { &mut form.instrumental } else { &mut form.voices }) =
                path.display().to_string();
        }
        *event != WindowEvent::CloseRequested
    }

    fn update(&mut self, host: &mut Host) -> Next {
        let Self { form, toolkit } = self;
        let (context, input) = toolkit.begin_frame(&host.window);
        let frame = egui::Frame::central_panel(&context.global_style()).inner_margin(96.0);
        let output =
            context.run_ui(input, |ui| _ = CentralPanel::default().frame(frame).show(ui, |ui| form.show(ui)));
        toolkit.end_frame(&host.window, output);
        if let Some((folder, made)) =
            form.job.as_ref().and_then(|(folder, job)| Some((folder.clone(), job.poll()?)))
        {
            form.job = None;
            match made
                .map_err(|error| error.to_string())
                .and_then(|made| open(host, &folder, made).map_err(|error| error.to_string()))
            {
                Ok(next) => return next,
                Err(message) => form.message = message,
            }
        }
        if form.is_leaving { Next::Pop } else { Next::Stay }
    }

    fn draw(&mut self, _: &Host, _: &mut Canvas) {}

    fn record(&mut self, pass: &mut Pass<'_>) {
        self.toolkit.record(pass);
    }
}

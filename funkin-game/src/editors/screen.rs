//! What every editor has: saving, undoing, keeping unsaved work aside, and asking before anything is lost.

use std::io;
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use egui::{Align2, Area, Button, Event, Frame, Key, Modal, Modifiers, Panel, Ui};
use funkin_assets::Mod;
use funkin_core::diagnostic::Diagnostic;
use funkin_core::draw::DrawList;
use funkin_tools::{Folders, Recovery, UnsavedWork};
use ggez::winit::event::WindowEvent;

use super::toolkit::Toolkit;
use super::widgets;
use crate::Library;
use crate::host::Host;
use crate::platform::window::Pass;
use crate::screen::{Next, Screen};
use crate::storage;
use crate::ui::Canvas;

/// Unsaved work is kept aside this soon after it was done.
const AUTOSAVE: Duration = Duration::from_secs(5);
const MOST_FAULTS_SHOWN: usize = 4;

/// Makes the texts of unsaved work, which may take long, on another thread.
pub(super) type Capture = Box<dyn FnOnce() -> UnsavedWork + Send>;

/// Files that can be saved, with a history.
pub(super) trait Work {
    /// Their mod, and the file or the folder in it that they are about.
    fn subject(&self) -> (&Mod, &str);
    fn is_dirty(&self) -> bool;
    fn has_changed_outside(&self) -> bool;
    fn save(&mut self, folders: &Folders) -> io::Result<Vec<PathBuf>>;
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self);
    fn redo(&mut self);
    fn commit(&mut self);
    fn capture(&self) -> Capture;
    fn restore(&mut self, work: UnsavedWork, library: &Library) -> Result<(), Diagnostic>;
}

/// One kind of editor, below the bar that all share.
#[expect(unused_variables, reason = "an editor overrides only what it needs")]
pub(super) trait Editor {
    fn work(&mut self) -> &mut dyn Work;
    /// What is wrong with the work as it now is.
    fn faults(&self) -> &[Diagnostic];
    fn show(&mut self, ui: &mut Ui, host: &mut Host);
    /// Runs after the controls of a frame.
    fn update(&mut self, host: &mut Host) -> Next;
    /// Whether something goes on over several frames that is to be one step to undo.
    fn is_in_mid_step(&self) -> bool {
        false
    }
    fn draw(&self, list: &mut DrawList) {}
    fn leave(&mut self, host: &mut Host) {}
}

enum Question {
    /// There is unsaved work.
    Leave,
    /// A file has changed outside.
    Overwrite,
    /// An earlier session ended with unsaved work.
    Recover(UnsavedWork),
}

struct Shell {
    editor: Box<dyn Editor>,
    folders: Folders,
    question: Option<Question>,
    is_leaving: bool,
    status: String,
    recovery: Option<Recovery>,
    /// Since when there may be work that has not been kept aside.
    touched: Option<Instant>,
    autosave: Option<JoinHandle<io::Result<()>>>,
}

pub(super) struct EditorScreen {
    shell: Shell,
    toolkit: Toolkit,
}

impl EditorScreen {
    pub(super) fn new(host: &Host, mut editor: impl Editor + 'static) -> Self {
        let safety = storage::Folders::of_user().map(|folders| folders.data.join("editors"));
        let folders = Folders { mods: storage::mods_folder(), safety };
        let (package, subject) = editor.work().subject();
        let recovery = Recovery::new(&folders, package, subject);
        let (question, status) = match recovery.as_ref().map_or(Ok(None), Recovery::read) {
            Ok(work) => (work.map(Question::Recover), String::new()),
            Err(error) => (None, error.to_string()),
        };
        let editor = Box::new(editor);
        let shell = Shell {
            editor,
            folders,
            question,
            is_leaving: false,
            status,
            recovery,
            touched: None,
            autosave: None,
        };
        Self { shell, toolkit: Toolkit::new(&host.window) }
    }
}

impl Shell {
    fn save(&mut self, overwrites: bool) {
        let work = self.editor.work();
        if !overwrites && work.has_changed_outside() {
            self.question = Some(Question::Overwrite);
            return;
        }
        self.status = match work.save(&self.folders) {
            Ok(paths) if paths.is_empty() => "Nothing has changed".to_owned(),
            Ok(paths) => {
                let paths: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
                format!("Saved {}", paths.join(" and "))
            }
            Err(error) => format!("Not saved: {error}"),
        };
        self.keep_aside();
    }

    fn finish_autosave(&mut self) {
        if let Some(Ok(Err(error))) = self.autosave.take().map(JoinHandle::join) {
            self.status = format!("Unsaved work cannot be kept aside: {error}");
        }
    }

    /// Has the recovery file hold the unsaved work, or removes it if there is none.
    fn keep_aside(&mut self) {
        self.finish_autosave();
        self.touched = None;
        if matches!(self.question, Some(Question::Recover(_))) {
            return;
        }
        let Some(recovery) = self.recovery.clone() else { return };
        if self.editor.work().is_dirty() && !self.is_leaving {
            let capture = self.editor.work().capture();
            self.autosave = std::thread::Builder::new().spawn(move || recovery.write(capture())).ok();
        } else {
            recovery.clear();
        }
    }

    fn leave(&mut self) {
        self.is_leaving = !self.editor.work().is_dirty();
        if !self.is_leaving && !matches!(self.question, Some(Question::Recover(_))) {
            self.question = Some(Question::Leave);
        }
    }

    fn bar(&mut self, ui: &mut Ui) {
        let pressed = |ui: &Ui, modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let has_keys = !ui.ctx().egui_wants_keyboard_input() && self.question.is_none();
        if ui.button("Close").clicked()
            || has_keys && !ui.ctx().any_popup_open() && pressed(ui, Modifiers::NONE, Key::Escape)
        {
            self.leave();
        }
        if ui.button("Save").on_hover_text("Ctrl+S").clicked()
            | (self.question.is_none() && pressed(ui, Modifiers::COMMAND, Key::S))
        {
            self.save(false);
        }
        let redoes = has_keys
            && (pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
                || pressed(ui, Modifiers::COMMAND, Key::Y));
        let undoes = has_keys && pressed(ui, Modifiers::COMMAND, Key::Z);
        let work = self.editor.work();
        if ui.add_enabled(work.can_undo(), Button::new("Undo")).on_hover_text("Ctrl+Z").clicked() || undoes {
            work.undo();
        }
        if ui.add_enabled(work.can_redo(), Button::new("Redo")).on_hover_text("Ctrl+Y").clicked() || redoes {
            work.redo();
        }
        ui.strong(format!("{}{}", work.subject().1, if work.is_dirty() { " (not saved)" } else { "" }));
        ui.add(egui::Label::new(&self.status).truncate());
    }

    /// Returns the question while it is not answered.
    fn ask(&mut self, ui: &mut Ui, question: Question, library: &Library) -> Option<Question> {
        let (text, answers): (_, &[_]) = match question {
            Question::Leave => (
                "There are changes that are not saved.",
                &["Save and close", "Close without saving", "Cancel"],
            ),
            Question::Overwrite => (
                "The file has been changed by another program since it was opened here.",
                &["Write over it", "Cancel"],
            ),
            Question::Recover(_) => (
                "The editor was last closed with work that was not saved.",
                &["Recover it (Enter)", "Throw it away"],
            ),
        };
        ui.label(text);
        let clicked = ui.horizontal(|ui| {
            let clicks: Vec<_> = answers.iter().map(|&answer| ui.button(answer).clicked()).collect();
            clicks.into_iter().position(|is_clicked| is_clicked)
        });
        let recovers = matches!(question, Question::Recover(_))
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        match (question, clicked.inner.or(recovers.then_some(0))) {
            (question, None) => return Some(question),
            (Question::Leave, Some(0)) => {
                self.save(false);
                self.is_leaving = !self.editor.work().is_dirty();
            }
            (Question::Leave, Some(1)) => self.is_leaving = true,
            (Question::Overwrite, Some(0)) => self.save(true),
            (Question::Recover(work), Some(0)) => {
                if let Err(fault) = self.editor.work().restore(work, library) {
                    self.status = format!("Not recovered, and left where it is: {fault}");
                    self.recovery = None;
                }
            }
            (_, Some(_)) => {}
        }
        self.question.take()
    }

    /// They float over the editor, since a panel that comes and goes would take the focus from a field.
    fn show_faults(&self, ui: &Ui) {
        let faults = self.editor.faults();
        if faults.is_empty() {
            return;
        }
        let area = Area::new("faults".into()).anchor(Align2::CENTER_TOP, [0.0, 32.0]).interactable(false);
        area.show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_max_width(620.0);
                for fault in faults.iter().take(MOST_FAULTS_SHOWN) {
                    widgets::diagnostic(ui, fault);
                }
            });
        });
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        if ui.input(|input| !input.events.is_empty()) {
            self.touched.get_or_insert_with(Instant::now);
        }
        if let Some(question) = self.question.take() {
            self.question = Modal::new("question".into())
                .show(&ui.ctx().clone(), |ui| self.ask(ui, question, &host.library))
                .inner;
            // The keys and the clicks are the question's.
            ui.input_mut(|input| {
                input.events.retain(|event| !matches!(event, Event::Key { .. } | Event::PointerButton { .. }))
            });
        }
        Panel::top("bar").show(ui, |ui| ui.horizontal(|ui| self.bar(ui)));
        self.editor.show(ui, host);
        self.show_faults(ui);
        // A drag, or a word that is typed, is one step of the history.
        if !ui.input(|input| input.pointer.any_down())
            && !ui.ctx().egui_wants_keyboard_input()
            && !self.editor.is_in_mid_step()
        {
            self.editor.work().commit();
        }
    }
}

impl Screen for EditorScreen {
    fn enter(&mut self, host: &mut Host) {
        host.stop_music();
        self.toolkit.release_keys();
    }

    /// The system may end the program without asking, and then the work waits for the next start.
    fn leave(&mut self, host: &mut Host) {
        self.shell.keep_aside();
        self.shell.finish_autosave();
        self.shell.editor.leave(host);
        host.drop_scene_images();
        host.read_mods_folder();
    }

    fn raw_event(&mut self, host: &mut Host, event: &WindowEvent) -> bool {
        self.toolkit.take(&host.window, event);
        if *event == WindowEvent::CloseRequested {
            self.shell.leave();
            return !self.shell.is_leaving;
        }
        true
    }

    fn update(&mut self, host: &mut Host) -> Next {
        let Self { shell, toolkit } = self;
        let (context, input) = toolkit.begin_frame(&host.window);
        let output = context.run_ui(input, |ui| shell.show(ui, host));
        toolkit.end_frame(&host.window, output);
        let next = if shell.is_leaving { Next::Pop } else { shell.editor.update(host) };
        let is_due = shell.touched.is_some_and(|since| since.elapsed() > AUTOSAVE);
        if is_due && shell.autosave.as_ref().is_none_or(JoinHandle::is_finished)
            || !matches!(next, Next::Stay | Next::Pop)
        {
            shell.keep_aside();
        }
        next
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        self.shell.editor.draw(&mut canvas.scene);
    }

    fn record(&mut self, pass: &mut Pass<'_>) {
        self.toolkit.record(pass);
    }
}

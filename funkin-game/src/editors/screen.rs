//! What both editors have: saving, undoing, following the disk, and asking before anything is lost.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Button, Key, Modal, Modifiers, Panel, Ui};
use funkin_core::diagnostic::Severity;
use funkin_core::dialect::Kind;
use funkin_core::draw::DrawList;
use funkin_core::time::Millis;
use ggez::winit::event::WindowEvent;

use super::character::CharacterTool;
use super::document::Document;
use super::session::{Preview, Session};
use super::stage::StageTool;
use super::toolkit::Toolkit;
use crate::Plugins;
use crate::platform::watcher::Watcher;
use crate::platform::window::Pass;
use crate::screens::{Canvas, Host, Next, Screen};

/// The last frame stays for this long while new images are read, so that nothing blinks.
const RELOAD_PATIENCE: Duration = Duration::from_millis(500);

/// What a tool works with in one frame.
pub(super) struct Bench<'a> {
    pub(super) session: &'a mut Session,
    pub(super) preview: &'a mut Preview,
    pub(super) plugins: &'a Plugins,
    /// The preview is to be made anew, although no document has changed.
    pub(super) is_stale: &'a mut bool,
}

pub(super) trait Tool {
    /// The song time that the preview shows.
    fn time(&self) -> Millis;
    /// The preview has been made anew.
    fn restore(&mut self, session: &Session, preview: &mut Preview);
    fn show(&mut self, ui: &mut Ui, bench: &mut Bench<'_>);
    fn advance(&mut self, host: &mut Host, preview: &mut Preview);
    fn draw(&self, preview: &Preview, list: &mut DrawList);
    fn leave(&mut self, _: &mut Host) {}
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    /// There is unsaved work.
    Leave,
    /// A file has changed outside.
    Overwrite,
}

struct Desk {
    session: Session,
    tool: Box<dyn Tool>,
    preview: Option<Preview>,
    /// The documents that the preview is of.
    shown: Vec<Document>,
    is_stale: bool,
    question: Option<Question>,
    is_leaving: bool,
    status: String,
}

pub(crate) struct Editor {
    desk: Desk,
    toolkit: Toolkit,
    watcher: Watcher,
}

impl Editor {
    pub(crate) fn new(host: &Host, mut session: Session) -> Self {
        let tool: Box<dyn Tool> = if session.kind == Kind::Stage {
            Box::new(StageTool::new(&session))
        } else {
            Box::new(CharacterTool::new(&mut session))
        };
        let mods = session.library.mods();
        let watcher = Watcher::new(&[mods.view_for(&session.song).with_first(&session.drafts[0].package)]);
        let desk = Desk {
            session,
            tool,
            preview: None,
            shown: Vec::new(),
            is_stale: true,
            question: None,
            is_leaving: false,
            status: String::new(),
        };
        Self { desk, toolkit: Toolkit::new(&host.window), watcher }
    }
}

impl Desk {
    fn save(&mut self, overwrites: bool) {
        if !overwrites && self.session.drafts.iter().any(|draft| draft.outside_change().is_some()) {
            self.question = Some(Question::Overwrite);
            return;
        }
        let Session { drafts, id, .. } = &mut self.session;
        let wanted = drafts.iter_mut().enumerate().filter(|(place, draft)| *place == 0 || draft.is_dirty());
        let saved: Result<Vec<_>, _> =
            wanted.map(|(_, draft)| draft.save(id).map(|path| path.display().to_string())).collect();
        self.status = saved.map_or_else(
            |error| format!("Not saved: {error}"),
            |paths| format!("Saved {}", paths.join(" and ")),
        );
    }

    fn leave(&mut self) {
        self.is_leaving = !self.session.is_dirty();
        self.question = (!self.is_leaving).then_some(Question::Leave);
    }

    fn bar(&mut self, ui: &mut Ui) {
        let pressed = |ui: &Ui, modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let is_typing = ui.ctx().egui_wants_keyboard_input();
        if ui.button("Close").clicked()
            || !is_typing
                && self.question.is_none()
                && !ui.ctx().any_popup_open()
                && pressed(ui, Modifiers::NONE, Key::Escape)
        {
            self.leave();
        }
        if ui.button("Save").on_hover_text("Ctrl+S").clicked() | pressed(ui, Modifiers::COMMAND, Key::S) {
            self.save(false);
        }
        let redoes = !is_typing
            && (pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
                || pressed(ui, Modifiers::COMMAND, Key::Y));
        for (label, steps, by_key) in
            [("Undo", -1, !is_typing && pressed(ui, Modifiers::COMMAND, Key::Z)), ("Redo", 1, redoes)]
        {
            if ui.add_enabled(self.session.can_travel(steps), Button::new(label)).clicked() || by_key {
                self.session.travel(steps);
            }
        }
        ui.strong(format!(
            "{}{}",
            self.session.drafts[0].name,
            if self.session.is_dirty() { " (not saved)" } else { "" }
        ));
        ui.add(egui::Label::new(&self.status).truncate());
    }

    fn ask(&mut self, ui: &mut Ui, question: Question) {
        ui.label(match question {
            Question::Leave => "There are changes that are not saved.",
            Question::Overwrite => "The file has been changed by another program since it was opened here.",
        });
        ui.horizontal(|ui| {
            if ui
                .button(if question == Question::Leave { "Save and close" } else { "Write over it" })
                .clicked()
            {
                self.question = None;
                self.save(question == Question::Overwrite);
                self.is_leaving = question == Question::Leave && !self.session.is_dirty();
            }
            self.is_leaving |= question == Question::Leave && ui.button("Close without saving").clicked();
            if ui.button("Cancel").clicked() {
                self.question = None;
            }
        });
    }

    fn show(&mut self, ui: &mut Ui, plugins: &Plugins) {
        Panel::top("bar").show(ui, |ui| ui.horizontal(|ui| self.bar(ui)));
        if !self.session.faults.is_empty() {
            Panel::bottom("faults").show(ui, |ui| {
                for fault in self.session.faults.iter().take(4) {
                    let color = if fault.severity == Severity::Error {
                        ui.visuals().error_fg_color
                    } else {
                        ui.visuals().warn_fg_color
                    };
                    ui.colored_label(color, fault.to_string());
                }
            });
        }
        if let Some(preview) = &mut self.preview {
            self.tool.show(
                ui,
                &mut Bench { session: &mut self.session, preview, plugins, is_stale: &mut self.is_stale },
            );
        }
        if let Some(question) = self.question {
            Modal::new("question".into()).show(&ui.ctx().clone(), |ui| self.ask(ui, question));
        }
        // A drag, or a word that is typed, is one step of the history.
        if !ui.input(|input| input.pointer.any_down()) && !ui.ctx().egui_wants_keyboard_input() {
            self.session.commit();
        }
    }

    fn refresh(&mut self, host: &mut Host) {
        if !std::mem::take(&mut self.is_stale) && !self.session.differs_from(&self.shown) {
            return;
        }
        self.shown = self.session.documents();
        let Some((mut preview, has_new_images)) = self.session.preview(&host.plugins, self.tool.time())
        else {
            return;
        };
        if has_new_images {
            host.window
                .scene
                .set_images(preview.setup.assets.images().clone(), preview.setup.assets.report().clone());
        }
        host.window.scene.preload(preview.playthrough.take_regions());
        host.window.scene.wait_until(Some(Instant::now() + RELOAD_PATIENCE));
        self.tool.restore(&self.session, &mut preview);
        self.preview = Some(preview);
    }
}

impl Screen for Editor {
    fn enter(&mut self, host: &mut Host) {
        host.stop_music();
    }

    fn leave(&mut self, host: &mut Host) {
        self.desk.tool.leave(host);
        host.window.scene.set_images(Default::default(), Default::default());
        host.read_mods_folder();
    }

    fn raw_event(&mut self, host: &mut Host, event: &WindowEvent) -> bool {
        self.toolkit.take(&host.window, event);
        if *event == WindowEvent::CloseRequested {
            self.desk.leave();
            return !self.desk.is_leaving;
        }
        true
    }

    fn update(&mut self, host: &mut Host) -> Next {
        let Self { desk, toolkit, watcher } = self;
        if let Some(change) = watcher.poll() {
            let change = change.or_everything(host.window.scene.stats().texture_bytes);
            let library = desk.session.library.reopened(&host.profile.settings.mods);
            library.into_iter().for_each(|library| desk.session.follow_the_disk(Arc::new(library), change));
            desk.is_stale = true;
        }
        desk.refresh(host);
        toolkit.frame(&host.window, |ui| desk.show(ui, &host.plugins));
        desk.refresh(host);
        desk.preview.iter_mut().for_each(|preview| desk.tool.advance(host, preview));
        if desk.is_leaving { Next::Pop } else { Next::Stay }
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        self.desk.preview.iter().for_each(|preview| self.desk.tool.draw(preview, &mut canvas.scene));
    }

    fn record(&mut self, pass: &mut Pass<'_>) {
        self.toolkit.record(pass);
    }
}

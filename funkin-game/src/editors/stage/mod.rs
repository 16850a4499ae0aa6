//! The stage editor's tools.

mod list;
mod pointer;
mod selection;

use egui::{Panel, ScrollArea, Ui};
use funkin_core::draw::DrawList;
use funkin_core::geometry::vec2;
use funkin_core::model::Role;
use funkin_core::time::Millis;
use funkin_stage::CameraId;
use funkin_tools::edit::{Preview, Session, fields};

use self::list::PropList;
use self::pointer::Pointer;
use self::selection::Selection;
use super::scene::{Tool, ToolContext};
use super::timeline::Timeline;
use super::viewport::{FreeCamera, Viewport};
use super::widgets::{self, Offers};
use crate::host::Host;

const FIRST_CAMERA: FreeCamera = FreeCamera { center: vec2(680.0, 480.0), zoom: 0.33 };
const HELP: &str = "Drag a prop, a character or a camera's blue mark; the arrow keys nudge. Ctrl and drag scales a prop, \
    Shift and drag turns it. Ctrl and click selects several. The wheel zooms, and the right button pans, with parallax.";

pub(super) struct StageTool {
    selection: Selection,
    camera: FreeCamera,
    list: PropList,
    pointer: Pointer,
    timeline: Timeline,
}

impl Default for StageTool {
    fn default() -> Self {
        let (selection, list, pointer, timeline) = Default::default();
        Self { selection, camera: FIRST_CAMERA, list, pointer, timeline }
    }
}

impl Tool for StageTool {
    fn time(&self) -> Millis {
        self.timeline.time
    }

    fn restore(&mut self, session: &Session, preview: &mut Preview) {
        self.selection.follow(session);
        self.list.follow(session);
        let scene = preview.playthrough.scene_mut();
        for thing in self.selection.all.iter().filter(|thing| self.selection.is_hidden(session, thing)) {
            if let Some(sprite) = session.finder(thing)(scene).and_then(|id| scene.sprites.sprite_mut(id)) {
                sprite.visible = false;
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &mut ToolContext<'_>) {
        let prop = self
            .selection
            .chosen
            .last()
            .map(|thing| context.session.label(thing).to_owned())
            .unwrap_or_default();
        Panel::bottom("timeline").show(ui, |ui| self.timeline.show(ui, context, &prop));
        Panel::left("props")
            .default_size(270.0)
            .show(ui, |ui| self.list.show(ui, context, &mut self.selection));
        Panel::right("stage").default_size(250.0).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                ui.heading("Stage");
                let own = fields::bind(context.session.form.fields, "", "", Role::Player);
                widgets::show(ui, context.session.document_mut(), &own, &Offers::default());
                ui.separator();
                ui.weak(HELP);
            });
        });
        let viewport = Viewport::new(ui, &mut self.camera);
        if !self.timeline.follows_song {
            self.pointer.steer(&viewport, context, &mut self.selection);
            pointer::mark(&viewport, context, &self.selection);
        }
    }

    fn advance(&mut self, host: &mut Host, preview: &mut Preview) {
        self.timeline.advance(host, preview);
        if !self.timeline.follows_song {
            self.camera.apply(preview.playthrough.scene_mut());
        }
    }

    fn draw(&self, preview: &Preview, list: &mut DrawList) {
        let scene = preview.playthrough.scene();
        scene.draw(CameraId::GAME, scene.conductor.time(), 1.0, list);
    }

    fn leave(&mut self, host: &mut Host) {
        self.timeline.silence(host);
    }
}

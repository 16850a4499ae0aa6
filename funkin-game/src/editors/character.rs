//! The character editor's tools.

use egui::{Key, Panel, ScrollArea, Slider, Ui};
use funkin_character::{Play, Sprite};
use funkin_core::dialect::Kind;
use funkin_core::dialect::form::Purpose;
use funkin_core::draw::DrawList;
use funkin_core::geometry::Vec2;
use funkin_core::model::{PerRole, Role};
use funkin_core::time::Millis;
use funkin_stage::{CameraId, Scene};

use super::fields::{self, Bound, Offers};
use super::guess;
use super::handle::Handle;
use super::screen::{Bench, Tool};
use super::session::{Preview, Session};
use super::viewport::{Lens, Viewport};
use crate::screens::Host;

const GHOST_ALPHA: f32 = 0.4;
/// The share of the screen's height that the character first fills.
const FIRST_SIZE: f32 = 440.0;
const HELP: &str = "Drag the character, or press the arrow keys, to move this animation. Shift and drag moves all of them. \
    Drag the blue mark to aim the camera.\nSpace plays, W and S choose, A and D step. The wheel zooms, the right button pans.";

pub(super) struct CharacterTool {
    role: Role,
    chosen: usize,
    /// The frame at which it stands still, unless it plays.
    frame: Option<usize>,
    has_ghost: bool,
    ghost: Option<Sprite>,
    lens: Option<Lens>,
    handle: Option<Handle>,
    stages: Vec<String>,
    offers: Offers,
}

fn posed(scene: &Scene, role: Role, animation: &str) -> Option<Sprite> {
    let mut sprite = scene.character(role)?.sprite().clone();
    sprite.play(animation, Play::RESTART);
    Some(sprite)
}

impl CharacterTool {
    pub(super) fn new(session: &mut Session) -> Self {
        let mut stages: Vec<_> = session
            .library
            .mods()
            .all()
            .flat_map(|package| package.entries(Kind::Stage))
            .map(|entry| entry.id)
            .collect();
        stages.sort();
        stages.dedup();
        let is_player = session.document().text().contains("singLEFTmiss") || session.id.starts_with("bf");
        let role = if session.id.starts_with("gf") {
            Role::Girlfriend
        } else if is_player {
            Role::Player
        } else {
            Role::Opponent
        };
        let mut tool = Self {
            role,
            chosen: 0,
            frame: None,
            has_ghost: true,
            ghost: None,
            lens: None,
            handle: None,
            stages,
            offers: Offers::default(),
        };
        tool.cast(session, role);
        tool
    }

    fn cast(&mut self, session: &mut Session, role: Role) {
        session.choices.cast = PerRole::from_fn(|own| (own == role).then(|| session.id.clone()));
        (self.role, self.lens) = (role, None);
    }

    fn name(&self, session: &Session, place: usize) -> String {
        let list = &session.form.list;
        fields::name_of(session.document(), list, &format!("{}/{place}", list.path)).to_owned()
    }

    fn animation_fields(&self, session: &Session) -> Vec<Bound> {
        let list = &session.form.list;
        fields::bind(
            list.fields,
            &format!("{}/{}", list.path, self.chosen),
            &self.name(session, self.chosen),
            self.role,
        )
    }

    fn play(&mut self, session: &Session, preview: &mut Preview, place: usize) {
        self.chosen = place.min(session.document().items(session.form.list.path).len().saturating_sub(1));
        let Some(character) = preview.playthrough.scene_mut().character_mut(self.role) else { return };
        character
            .sprite_mut()
            .play(&self.name(session, self.chosen), Play::new(true, false, self.frame.unwrap_or(0)));
    }

    fn animations(&mut self, ui: &mut Ui, Bench { session, preview, .. }: &mut Bench<'_>) {
        let (list, count) = (session.form.list, session.document().items(session.form.list.path).len());
        ui.heading("Animations");
        ScrollArea::vertical()
            .id_salt("animations")
            .max_height(ui.available_height() * 0.4)
            .auto_shrink(false)
            .show(ui, |ui| {
                for place in 0..count {
                    if ui.selectable_label(place == self.chosen, self.name(session, place)).clicked() {
                        self.frame = None;
                        self.play(session, preview, place);
                    }
                }
            });
        ui.horizontal(|ui| {
            if ui.button("Add").clicked() {
                let taken: Vec<_> = (0..count).map(|place| self.name(session, place)).collect();
                let is_free = |(name, _): &(&str, String)| !taken.iter().any(|own| own == name);
                let (name, prefix) = guess::animations(&self.offers.prefixes)
                    .into_iter()
                    .find(is_free)
                    .unwrap_or(("new", String::new()));
                self.chosen = fields::add_item(
                    session.document_mut(),
                    &list,
                    list.path,
                    &[(Purpose::Name, name), (Purpose::Prefix, &prefix)],
                );
            }
            if ui.add_enabled(count > 1, egui::Button::new("Remove")).clicked() {
                session.document_mut().remove(&format!("{}/{}", list.path, self.chosen));
            }
        });
        ui.separator();
        if self.chosen < count {
            let fields = self.animation_fields(session);
            fields::show(ui, session.document_mut(), &fields, &self.offers);
        }
        self.transport(ui, session, preview);
    }

    fn transport(&mut self, ui: &mut Ui, session: &Session, preview: &mut Preview) {
        let sprite = preview.playthrough.scene().character(self.role).map(|character| character.sprite());
        let (mut frame, last) =
            sprite.and_then(|own| Some((own.frame_index(), own.playing()?.1 - 1))).unwrap_or_default();
        let key = |ui: &Ui, key| {
            !ui.ctx().egui_wants_keyboard_input()
                && ui.input(|input| input.key_pressed(key) && !input.modifiers.command)
        };
        let way = |ui: &Ui, back, on| isize::from(key(ui, on)) - isize::from(key(ui, back));
        ui.horizontal(|ui| {
            let (choice, step) = (way(ui, Key::W, Key::S), way(ui, Key::A, Key::D));
            if ui.button("Play").clicked() | key(ui, Key::Space) || choice != 0 {
                self.frame = None;
                self.play(session, preview, self.chosen.saturating_add_signed(choice));
            }
            if ui.add(Slider::new(&mut frame, 0..=last).text("frame")).changed() || step != 0 {
                self.frame = Some(frame.saturating_add_signed(step).min(last));
                self.play(session, preview, self.chosen);
            }
        });
        ui.checkbox(&mut self.has_ghost, "Ghost of the idle");
    }

    fn character(&mut self, ui: &mut Ui, bench: &mut Bench<'_>) {
        ui.heading("Character");
        let own = fields::bind(bench.session.form.fields, "", "", self.role);
        fields::show(ui, bench.session.document_mut(), &own, &self.offers);
        ui.separator();
        ui.heading("Preview");
        ui.horizontal(|ui| {
            for role in Role::ALL {
                if ui.selectable_label(role == self.role, role.name()).clicked() {
                    self.cast(bench.session, role);
                    *bench.is_stale = true;
                }
            }
        });
        if let Some(stage) = fields::choose(
            ui,
            "stage",
            bench.preview.playthrough.scene().stage.id(),
            self.stages.iter().map(String::as_str),
        ) {
            (bench.session.choices.stage, self.lens, *bench.is_stale) = (Some(stage.to_owned()), None, true);
        }
        ui.separator();
        ui.weak(HELP);
    }

    fn take_hold(&self, bench: &mut Bench<'_>, purpose: Purpose, of_animation: bool) -> Option<Handle> {
        let (role, name) = (self.role, self.name(bench.session, self.chosen));
        let fields = if of_animation {
            self.animation_fields(bench.session)
        } else {
            fields::bind(bench.session.form.fields, "", "", role)
        };
        Handle::take(bench.session, bench.plugins, (&fields, purpose), |scene| match purpose {
            Purpose::Camera => Some(scene.character(role)?.camera_focus()),
            _ => Some(posed(scene, role, &name)?.bounds().min),
        })
    }

    fn steer(&mut self, viewport: &Viewport, bench: &mut Bench<'_>) -> Option<()> {
        let scene = bench.preview.playthrough.scene();
        let focus = scene.character(self.role)?.camera_focus();
        viewport.floor(scene.stage.def.slots[self.role].feet);
        viewport.aim(focus, Some(scene.stage.def.zoom));
        if let Some((pointer, way)) = viewport.grab() {
            let moves_all = viewport.response.ctx.input(|input| input.modifiers.shift);
            let aims = viewport.is_at(pointer, focus);
            self.handle = self.take_hold(
                bench,
                if aims { Purpose::Camera } else { Purpose::Position },
                !aims && !moves_all,
            );
            self.handle.as_mut()?.drag(bench.session, way);
        } else if viewport.is_dragged() {
            self.handle.as_mut()?.drag(bench.session, viewport.motion());
        }
        let way = viewport.nudge()?;
        self.take_hold(bench, Purpose::Position, true)?.drag(bench.session, way);
        Some(())
    }
}

impl Tool for CharacterTool {
    fn time(&self) -> Millis {
        Millis::ZERO
    }

    fn restore(&mut self, session: &Session, preview: &mut Preview) {
        let scene = preview.playthrough.scene_mut();
        for other in Role::ALL.into_iter().filter(|&other| other != self.role) {
            scene.for_each_in_role(other, |character| character.sprite_mut().alpha = 0.15);
        }
        self.ghost = scene.character(self.role).map(|character| character.sprite().clone());
        if let Some(ghost) = &mut self.ghost {
            let (names, bounds) = (ghost.frames().names(), ghost.bounds());
            self.offers.prefixes = names.iter().map(|name| guess::prefix(name, &names)).collect();
            self.lens.get_or_insert(Lens {
                center: bounds.center(),
                zoom: (FIRST_SIZE / bounds.size().max(Vec2::ONE).max_element()).min(1.0),
            });
            ghost.alpha = GHOST_ALPHA;
        }
        self.play(session, preview, self.chosen);
    }

    fn show(&mut self, ui: &mut Ui, bench: &mut Bench<'_>) {
        Panel::left("animations").default_size(260.0).show(ui, |ui| self.animations(ui, bench));
        Panel::right("character")
            .default_size(270.0)
            .show(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.character(ui, bench)));
        if let Some(viewport) = self.lens.as_mut().map(|lens| Viewport::new(ui, lens)) {
            self.steer(&viewport, bench);
        }
    }

    fn advance(&mut self, host: &mut Host, preview: &mut Preview) {
        let scene = preview.playthrough.scene_mut();
        self.lens.into_iter().for_each(|lens| lens.apply(scene));
        if let Some(character) = scene.character_mut(self.role).filter(|_| self.frame.is_none()) {
            character.sprite_mut().update(host.elapsed);
        }
    }

    fn draw(&self, preview: &Preview, list: &mut DrawList) {
        let scene = preview.playthrough.scene();
        scene.draw(CameraId::Game, scene.conductor.time(), 1.0, list);
        self.ghost
            .iter()
            .filter(|_| self.has_ghost)
            .for_each(|ghost| ghost.draw(&scene.cameras.game.viewpoint(1.0), list));
    }
}

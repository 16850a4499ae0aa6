//! The character editor's tools.

use egui::{Key, Panel, ScrollArea, Slider, Ui};
use funkin_assets::Frame;
use funkin_character::{HealthIcon, Play, Sprite};
use funkin_core::dialect::Kind;
use funkin_core::dialect::form::Purpose;
use funkin_core::draw::{DrawList, Paint};
use funkin_core::geometry::{Affine2, Vec2};
use funkin_core::model::{PerRole, Role, SheetFormat, SheetRef, Side};
use funkin_core::time::Millis;
use funkin_stage::{CameraId, Scene};
use funkin_tools::edit::fields::{self, Bound};
use funkin_tools::edit::{Handle, Numbers, Preview, Session, guess};

use super::scene::{Tool, ToolContext};
use super::viewport::{FreeCamera, Viewport};
use super::widgets::{self, Offers};
use crate::host::Host;

const GHOST_ALPHA: f32 = 0.4;
const NO_GHOST: &str = "none";
const ICON_SIZE: f32 = 96.0;
/// The most screen pixels that the character's longer side first takes.
const FIRST_SIZE: f32 = 440.0;
const HELP: &str = "Drag the character, or press the arrow keys, to move this animation. Shift and drag moves all of them. \
    Drag the blue mark to aim the camera.\nSpace plays, W and S choose, A and D step. The wheel zooms, the right button pans.";

pub(super) struct CharacterTool {
    role: Role,
    chosen: usize,
    /// The frame at which it stands still, unless it plays.
    frame: Option<usize>,
    /// The animation that the ghost stands in; empty for the one that the character starts with.
    ghost_pose: Option<String>,
    /// The health icon, while all is well and while it loses.
    icons: Vec<Frame>,
    /// The corner of the screen at which they are drawn.
    icon_corner: Vec2,
    ghost: Option<Sprite>,
    camera: Option<FreeCamera>,
    handle: Option<Handle>,
    stages: Vec<String>,
    offers: Offers,
}

fn posed(scene: &Scene, role: Role, animation: &str) -> Option<Sprite> {
    let mut sprite = scene.character(role)?.sprite().clone();
    sprite.play(animation, Play::RESTART);
    Some(sprite)
}

/// A character's health icon while all is well, and while it loses.
fn icons(scene: &Scene, role: Role) -> Option<Vec<Frame>> {
    let def = &scene.character(role)?.def.icon;
    let frames = scene.assets.frames(&SheetRef::new(def.image.clone(), SheetFormat::Any)).ok()?;
    let at = |share| {
        let mut icon = HealthIcon::new(def, frames.clone(), Side::Opponent);
        icon.show_health(share);
        icon.sprite.frame().clone()
    };
    Some([0.5, 0.0].map(at).into())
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
            ghost_pose: Some(String::new()),
            icons: Vec::new(),
            icon_corner: Vec2::ZERO,
            ghost: None,
            camera: None,
            handle: None,
            stages,
            offers: Offers::default(),
        };
        tool.cast(session, role);
        tool
    }

    fn cast(&mut self, session: &mut Session, role: Role) {
        session.choices.cast = PerRole::from_fn(|own| (own == role).then(|| session.id.clone()));
        (self.role, self.camera) = (role, None);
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

    fn animations(&mut self, ui: &mut Ui, ToolContext { session, preview, .. }: &mut ToolContext<'_>) {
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
                let is_free = |(name, _): &(String, String)| !taken.contains(name);
                let (name, prefix) = guess::animations(&self.offers.prefixes)
                    .into_iter()
                    .find(is_free)
                    .unwrap_or(("new".to_owned(), String::new()));
                self.chosen = fields::add_item(
                    session.document_mut(),
                    &list,
                    list.path,
                    &[(Purpose::Name, &name), (Purpose::Prefix, &prefix)],
                );
            }
            if ui.add_enabled(count > 1, egui::Button::new("Remove")).clicked() {
                session.document_mut().remove(&format!("{}/{}", list.path, self.chosen));
            }
        });
        ui.separator();
        if self.chosen < count {
            let fields = self.animation_fields(session);
            widgets::show(ui, session.document_mut(), &fields, &self.offers);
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
        ui.horizontal(|ui| {
            ui.label("Ghost");
            let names: Vec<_> = (0..session.document().items(session.form.list.path).len())
                .map(|place| self.name(session, place))
                .collect();
            let shown = self
                .ghost_pose
                .as_deref()
                .map_or(NO_GHOST, |pose| if pose.is_empty() { "its dance" } else { pose });
            if let Some(pose) = widgets::choose(
                ui,
                "ghost",
                shown,
                [NO_GHOST].into_iter().chain(names.iter().map(String::as_str)),
            ) {
                self.ghost_pose = (pose != NO_GHOST).then(|| pose.to_owned());
                self.pose_ghost();
            }
        });
    }

    fn pose_ghost(&mut self) {
        if let Some((ghost, pose)) =
            self.ghost.as_mut().zip(self.ghost_pose.as_deref().filter(|pose| !pose.is_empty()))
        {
            ghost.play(pose, Play::RESTART);
        }
    }

    fn character(&mut self, ui: &mut Ui, context: &mut ToolContext<'_>) {
        ui.heading("Character");
        let own = fields::bind(context.session.form.fields, "", "", self.role);
        widgets::show(ui, context.session.document_mut(), &own, &self.offers);
        ui.separator();
        ui.heading("Preview");
        ui.horizontal(|ui| {
            for role in Role::ALL {
                if ui.selectable_label(role == self.role, role.name()).clicked() {
                    self.cast(context.session, role);
                    *context.is_stale = true;
                }
            }
        });
        if let Some(stage) = widgets::choose(
            ui,
            "stage",
            context.preview.playthrough.scene().stage.id(),
            self.stages.iter().map(String::as_str),
        ) {
            (context.session.choices.stage, self.camera, *context.is_stale) =
                (Some(stage.to_owned()), None, true);
        }
        ui.separator();
        ui.weak(HELP);
    }

    fn take_hold(
        &self,
        context: &mut ToolContext<'_>,
        purpose: Purpose,
        of_animation: bool,
    ) -> Option<Handle> {
        let (role, name) = (self.role, self.name(context.session, self.chosen));
        let fields = if of_animation {
            self.animation_fields(context.session)
        } else {
            fields::bind(context.session.form.fields, "", "", role)
        };
        let candidates =
            fields.into_iter().filter(|bound| bound.field.purpose == purpose).map(Numbers::Field).collect();
        Handle::take(context.session, context.plugins, candidates, |scene| match purpose {
            Purpose::Camera => Some(scene.character(role)?.camera_focus()),
            _ => Some(posed(scene, role, &name)?.bounds().min),
        })
    }

    fn steer(&mut self, viewport: &Viewport, context: &mut ToolContext<'_>) -> Option<()> {
        let scene = context.preview.playthrough.scene();
        let focus = scene.character(self.role)?.camera_focus();
        viewport.floor(scene.stage.def.slots[self.role].feet);
        viewport.aim(focus, Some(scene.stage.def.zoom));
        if let Some((pointer, way)) = viewport.grab() {
            let moves_all = viewport.response.ctx.input(|input| input.modifiers.shift);
            let aims = viewport.is_at(pointer, focus);
            self.handle = self.take_hold(
                context,
                if aims { Purpose::Camera } else { Purpose::Position },
                !aims && !moves_all,
            );
            self.handle.as_mut()?.drag(context.session, way);
        } else if viewport.is_dragged() {
            self.handle.as_mut()?.drag(context.session, viewport.motion());
        }
        let way = viewport.nudge()?;
        self.take_hold(context, Purpose::Position, true)?.drag(context.session, way);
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
            self.camera.get_or_insert(FreeCamera {
                center: bounds.center(),
                zoom: (FIRST_SIZE / bounds.size().max(Vec2::ONE).max_element()).min(1.0),
            });
            ghost.alpha = GHOST_ALPHA;
        }
        self.pose_ghost();
        self.icons = icons(preview.playthrough.scene(), self.role).unwrap_or_default();
        let images = session.images();
        let icons = images.iter().filter_map(|key| key.strip_prefix("icons/"));
        self.offers.icons = icons.map(|name| name.strip_prefix("icon-").unwrap_or(name).to_owned()).collect();
        let folder = session
            .form
            .images
            .strip_prefix("images/")
            .map(|folder| format!("{folder}/"))
            .unwrap_or_default();
        let sheets = images.iter().filter(|key| key.starts_with("characters/"));
        self.offers.images = sheets.filter_map(|key| key.strip_prefix(&folder)).map(str::to_owned).collect();
        self.play(session, preview, self.chosen);
    }

    fn show(&mut self, ui: &mut Ui, context: &mut ToolContext<'_>) {
        Panel::left("animations").default_size(260.0).show(ui, |ui| self.animations(ui, context));
        Panel::right("character")
            .default_size(270.0)
            .show(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.character(ui, context)));
        if let Some(viewport) = self.camera.as_mut().map(|camera| Viewport::new(ui, camera)) {
            self.icon_corner = viewport.lower_left() - Vec2::Y * ICON_SIZE;
            self.steer(&viewport, context);
        }
    }

    fn advance(&mut self, host: &mut Host, preview: &mut Preview) {
        let scene = preview.playthrough.scene_mut();
        if let Some(camera) = self.camera {
            camera.apply(scene);
        }
        if self.frame.is_none()
            && let Some(character) = scene.character_mut(self.role)
        {
            character.sprite_mut().update(host.elapsed);
        }
    }

    fn draw(&self, preview: &Preview, list: &mut DrawList) {
        let scene = preview.playthrough.scene();
        scene.draw(CameraId::GAME, scene.conductor.time(), 1.0, list);
        if self.ghost_pose.is_some()
            && let Some(ghost) = &self.ghost
        {
            ghost.draw(&scene.cameras.game.viewpoint(1.0), list);
        }
        for (place, icon) in self.icons.iter().enumerate() {
            let (scale, corner) =
                (ICON_SIZE / icon.size().max_element().max(1.0), Vec2::X * ICON_SIZE * place as f32);
            let transform =
                Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, self.icon_corner + corner);
            icon.draw(transform, Paint::default(), list);
        }
    }
}

//! The stage editor's tools.

use egui::{Button, CollapsingHeader, Panel, ScrollArea, Ui};
use funkin_character::Sprite;
use funkin_core::dialect::form::Purpose;
use funkin_core::draw::DrawList;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::Role;
use funkin_core::time::Millis;
use funkin_stage::{CameraId, Scene};
use serde_json::Value;

use super::fields::{self, Bound, Offers};
use super::guess;
use super::handle::Handle;
use super::screen::{Bench, Tool};
use super::session::{Preview, Session};
use super::timeline::Timeline;
use super::viewport::{Lens, Viewport};
use crate::convert::key_of;
use crate::screens::Host;

const FIRST_LENS: Lens = Lens { center: vec2(680.0, 480.0), zoom: 0.33 };
const SCALE_PER_PIXEL: f64 = 0.002;
const DEGREES_PER_PIXEL: f64 = 0.1;
const HELP: &str = "Drag a prop, a character or a camera's blue mark; the arrow keys nudge. Ctrl and drag scales a prop, \
    Shift and drag turns it. The wheel zooms, and the right button pans, with parallax.";

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    /// By its place in the file's list.
    Prop(usize),
    Slot(Role),
    Camera(Role),
}

pub(super) struct StageTool {
    chosen: Option<Thing>,
    lens: Lens,
    handle: Option<Handle>,
    offers: Offers,
    timeline: Timeline,
}

fn item(session: &Session, place: usize) -> String {
    format!("{}/{place}", session.form.list.path)
}

fn name(session: &Session, place: usize) -> &str {
    fields::name_of(session.document(), &session.form.list, &item(session, place))
}

fn prop_fields(session: &Session, place: usize) -> Vec<Bound> {
    fields::bind(session.form.list.fields, &item(session, place), "", Role::Player)
}

/// The role whose place in the order an item of the list keeps, if it is no prop.
fn role_of(session: &Session, place: usize) -> Option<Role> {
    let fields = session.document().get(&item(session, place)).as_object()?;
    ["type", "tag"]
        .iter()
        .find_map(|key| Role::from_word(fields.get(*key)?.as_str()?.trim_end_matches("Group")))
}

/// A prop is known by its name, and among namesakes by its turn.
fn sprite_finder(session: &Session, place: usize) -> impl Fn(&Scene) -> Option<&Sprite> + use<> {
    let own = name(session, place).to_owned();
    let turn =
        (0..place).filter(|&other| name(session, other) == own && role_of(session, other).is_none()).count();
    move |scene: &Scene| {
        scene
            .sprites
            .iter()
            .filter(|(_, node)| node.name() == own && node.camera == CameraId::Game)
            .nth(turn)
            .map(|(_, node)| node.sprite())
    }
}

impl StageTool {
    pub(super) fn new(session: &Session) -> Self {
        let files =
            session.drafts[0].package.files().filter(|file| file.name().to_lowercase().ends_with(".png"));
        let images = files
            .map(|file| key_of(file).0)
            .filter(|key| !["icons/", "characters/"].iter().any(|folder| key.starts_with(folder)));
        let offers = Offers { images: images.collect(), ..Offers::default() };
        Self { chosen: None, lens: FIRST_LENS, handle: None, offers, timeline: Timeline::default() }
    }

    fn add(&mut self, session: &mut Session, image: &str) {
        let (form, count) = (session.form, session.document().items(session.form.list.path).len());
        let stem = image.rsplit('/').next().unwrap_or(image);
        let names = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}{number}")));
        let free = names
            .take(count + 1)
            .find(|own| (0..count).all(|place| name(session, place) != own))
            .unwrap_or_default();
        let fixtures: Vec<Value> = serde_json::from_str(form.fixtures).unwrap_or_default();
        fixtures
            .iter()
            .rev()
            .filter(|_| count == 0)
            .for_each(|fixture| session.document_mut().insert(form.list.path, 0, fixture));
        let mut place = fields::add_item(
            session.document_mut(),
            &form.list,
            form.list.path,
            &[(Purpose::Name, &free), (Purpose::Image, image)],
        );
        // A new prop goes behind the cast.
        let cast = (0..place).find(|&other| role_of(session, other).is_some()).unwrap_or(place);
        while place > cast {
            place -= 1;
            session.document_mut().swap(form.list.path, place);
        }
        self.chosen = Some(Thing::Prop(place));
    }

    /// Takes a prop one step to the back or to the front.
    fn reorder(&mut self, session: &mut Session, place: usize, way: isize) {
        let count = session.document().items(session.form.list.path).len();
        let order = |session: &Session, place| {
            prop_fields(session, place).into_iter().find(|bound| bound.field.purpose == Purpose::Order)
        };
        if let Some(own) = order(session, place) {
            let at = |place| order(session, place).map(|bound| bound.pair(session.document()).x * way as f64);
            let now = at(place).unwrap_or_default();
            let next = (0..count)
                .filter(|&other| other != place)
                .filter_map(at)
                .filter(|&other| other >= now)
                .reduce(f64::min);
            own.set_pair(
                session.document_mut(),
                glam::DVec2::splat((next.unwrap_or(now + 99.0) + 1.0) * way as f64),
            );
        } else if let Some(other) = place.checked_add_signed(way).filter(|&other| other < count) {
            let list = session.form.list.path;
            session.document_mut().swap(list, place.min(other));
            self.chosen = Some(Thing::Prop(other));
        }
    }

    fn props(&mut self, ui: &mut Ui, session: &mut Session) {
        ui.horizontal(|ui| {
            ui.heading("Props");
            let images = self.offers.images.clone();
            fields::choose(ui, "add", "Add an image", images.iter().map(String::as_str))
                .into_iter()
                .for_each(|image| self.add(session, image));
        });
        ScrollArea::vertical().id_salt("props").max_height(170.0).auto_shrink(false).show(ui, |ui| {
            for place in 0..session.document().items(session.form.list.path).len() {
                let (thing, label) = role_of(session, place)
                    .map_or((Thing::Prop(place), name(session, place)), |role| {
                        (Thing::Slot(role), role.name())
                    });
                ui.selectable_value(
                    &mut self.chosen,
                    Some(thing),
                    if label.is_empty() { "(no name)" } else { label },
                );
            }
        });
        let place = if let Some(Thing::Prop(place)) = self.chosen { Some(place) } else { None };
        ui.horizontal(|ui| {
            for (label, way) in [("Back", -1), ("Front", 1), ("Delete", 0)] {
                match place.zip(ui.add_enabled(place.is_some(), Button::new(label)).clicked().then_some(way))
                {
                    Some((place, 0)) => {
                        let path = item(session, place);
                        session.document_mut().remove(&path);
                        self.chosen = None;
                    }
                    Some((place, way)) => self.reorder(session, place, way),
                    None => {}
                }
            }
        });
        ui.separator();
        if let Some(Thing::Prop(place)) = self.chosen {
            ScrollArea::vertical().id_salt("prop").show(ui, |ui| self.prop(ui, session, place));
        }
    }

    fn prop(&self, ui: &mut Ui, session: &mut Session, place: usize) {
        let (own, item, list) = (prop_fields(session, place), item(session, place), session.form.list.inner);
        let document = session.document_mut();
        fields::show(ui, document, &own, &self.offers);
        let Some((list, path)) = list.map(|list| (list, format!("{item}/{}", list.path))) else { return };
        for place in 0..document.items(&path).len() {
            let item = format!("{path}/{place}");
            CollapsingHeader::new(format!("Animation: {}", fields::name_of(document, list, &item)))
                .id_salt(&item)
                .show(ui, |ui| {
                    fields::show(
                        ui,
                        document,
                        &fields::bind(list.fields, &item, "", Role::Player),
                        &self.offers,
                    );
                    if ui.button("Remove").clicked() {
                        document.remove(&item);
                    }
                });
        }
        if ui.button("Add an animation").clicked() {
            let name = if document.items(&path).is_empty() { "idle" } else { "new" };
            fields::add_item(
                document,
                list,
                &path,
                &[
                    (Purpose::Name, name),
                    (Purpose::Prefix, self.offers.prefixes.first().map_or("", String::as_str)),
                ],
            );
        }
    }

    fn thing_at(&self, viewport: &Viewport, bench: &Bench<'_>, pointer: egui::Pos2) -> Option<Thing> {
        let (scene, session) = (bench.preview.playthrough.scene(), &*bench.session);
        let cast = || Role::ALL.into_iter().filter_map(|role| Some((role, scene.character(role)?)));
        let camera = cast()
            .find(|(_, character)| viewport.is_at(pointer, character.camera_focus()))
            .map(|(role, _)| Thing::Camera(role));
        let places = (0..session.document().items(session.form.list.path).len())
            .filter(|&place| role_of(session, place).is_none());
        let props =
            places.filter_map(|place| Some((Thing::Prop(place), sprite_finder(session, place)(scene)?)));
        let under = props
            .chain(cast().map(|(role, own)| (Thing::Slot(role), own.sprite())))
            .filter(|(_, sprite)| viewport.area(sprite).contains(pointer));
        // The smallest wins, as curtains and skies lie over and under everything; but what is chosen stays so while it is dragged.
        let size = |(thing, sprite): &(Thing, &Sprite)| {
            (Some(*thing) != self.chosen || !viewport.is_dragged(), viewport.area(sprite).area() as i64)
        };
        camera.or_else(|| under.min_by_key(size).map(|(thing, _)| thing))
    }

    fn take_hold(&self, bench: &mut Bench<'_>) -> Option<Handle> {
        let (session, plugins) = (&mut *bench.session, bench.plugins);
        let own = fields::bind(session.form.fields, "", "", Role::Player);
        match self.chosen? {
            Thing::Prop(place) => {
                let (fields, find) = (prop_fields(session, place), sprite_finder(session, place));
                Handle::take(session, plugins, (&fields, Purpose::Position), |scene| {
                    Some(find(scene)?.position)
                })
            }
            Thing::Slot(role) => Handle::take(session, plugins, (&own, Purpose::Slot(role)), |scene| {
                Some(scene.character(role)?.corner())
            }),
            Thing::Camera(role) => {
                Handle::take(session, plugins, (&own, Purpose::SlotCamera(role)), |scene| {
                    Some(scene.character(role)?.camera_focus())
                })
            }
        }
    }

    fn steer(&mut self, viewport: &Viewport, bench: &mut Bench<'_>) -> Option<()> {
        let grab = viewport.grab();
        let clicked = viewport.response.interact_pointer_pos().filter(|_| viewport.response.clicked());
        if let Some(pointer) = grab.map(|(pointer, _)| pointer).or(clicked) {
            self.chosen = self.thing_at(viewport, bench, pointer);
            self.handle = grab.and_then(|_| self.take_hold(bench));
        }
        if let Some(way) = viewport.nudge() {
            self.take_hold(bench)?.drag(bench.session, way);
        }
        let way = grab
            .map(|(_, way)| way)
            .or_else(|| viewport.is_dragged().then(|| viewport.motion()))
            .filter(|&way| way != Vec2::ZERO)?;
        let (keys, amount) = (viewport.response.ctx.input(|input| input.modifiers), f64::from(way.x - way.y));
        let Thing::Prop(place) =
            self.chosen.filter(|_| keys.command || keys.shift).unwrap_or(Thing::Slot(Role::Player))
        else {
            self.handle.as_mut()?.drag(bench.session, way);
            return Some(());
        };
        let purpose = if keys.command { Purpose::Scale } else { Purpose::Angle };
        let field =
            prop_fields(bench.session, place).into_iter().find(|bound| bound.field.purpose == purpose)?;
        let now = field.pair(bench.session.document());
        field.set_pair(
            bench.session.document_mut(),
            if keys.command {
                now * (amount * SCALE_PER_PIXEL).exp()
            } else {
                now + amount * DEGREES_PER_PIXEL
            },
        );
        Some(())
    }

    fn mark(&mut self, viewport: &Viewport, bench: &Bench<'_>) {
        let scene = bench.preview.playthrough.scene();
        for (role, character) in Role::ALL.into_iter().filter_map(|role| Some((role, scene.character(role)?)))
        {
            let is_chosen = [Thing::Slot(role), Thing::Camera(role)].map(Some).contains(&self.chosen);
            viewport.aim(character.camera_focus(), is_chosen.then_some(scene.stage.def.zoom));
        }
        let sprite = self.chosen.and_then(|thing| match thing {
            Thing::Prop(place) => sprite_finder(bench.session, place)(scene),
            Thing::Slot(role) | Thing::Camera(role) => Some(scene.character(role)?.sprite()),
        });
        sprite.into_iter().for_each(|sprite| viewport.outline(sprite));
        let names = sprite.map(|sprite| sprite.frames().names()).unwrap_or_default();
        self.offers.prefixes = names.iter().map(|name| guess::prefix(name, &names)).collect();
    }
}

impl Tool for StageTool {
    fn time(&self) -> Millis {
        self.timeline.time
    }

    fn restore(&mut self, session: &Session, _: &mut Preview) {
        let count = session.document().items(session.form.list.path).len();
        self.chosen.take_if(|thing| matches!(thing, Thing::Prop(place) if *place >= count));
    }

    fn show(&mut self, ui: &mut Ui, bench: &mut Bench<'_>) {
        let prop = if let Some(Thing::Prop(place)) = self.chosen {
            name(bench.session, place).to_owned()
        } else {
            String::new()
        };
        Panel::bottom("timeline").show(ui, |ui| self.timeline.show(ui, bench, &prop));
        Panel::left("props").default_size(270.0).show(ui, |ui| self.props(ui, bench.session));
        Panel::right("stage").default_size(250.0).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                ui.heading("Stage");
                let own = fields::bind(bench.session.form.fields, "", "", Role::Player);
                fields::show(ui, bench.session.document_mut(), &own, &self.offers);
                ui.separator();
                ui.weak(HELP);
            });
        });
        let viewport = Viewport::new(ui, &mut self.lens);
        if !self.timeline.follows_song {
            self.steer(&viewport, bench);
            self.mark(&viewport, bench);
        }
    }

    fn advance(&mut self, host: &mut Host, preview: &mut Preview) {
        self.timeline.advance(host, preview);
        if !self.timeline.follows_song {
            self.lens.apply(preview.playthrough.scene_mut());
        }
    }

    fn draw(&self, preview: &Preview, list: &mut DrawList) {
        let scene = preview.playthrough.scene();
        scene.draw(CameraId::Game, scene.conductor.time(), 1.0, list);
    }

    fn leave(&mut self, host: &mut Host) {
        self.timeline.silence(host);
    }
}

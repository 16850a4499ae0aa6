//! Selecting, moving, scaling and turning things in the stage's picture.

use funkin_core::dialect::form::Purpose;
use funkin_core::geometry::Vec2;
use funkin_core::model::Role;
use funkin_tools::edit::{Handle, Thing};

use super::selection::Selection;
use crate::editors::scene::ToolContext;
use crate::editors::viewport::Viewport;

const SCALE_PER_PIXEL: f64 = 0.002;
const DEGREES_PER_PIXEL: f64 = 0.1;

/// What is being dragged.
#[derive(Default)]
pub(super) struct Pointer(Vec<Handle>);

fn thing_at(
    viewport: &Viewport,
    context: &ToolContext<'_>,
    selection: &Selection,
    pointer: egui::Pos2,
) -> Option<Thing> {
    let (scene, session) = (context.preview.playthrough.scene(), &*context.session);
    let is_aimed_at =
        |role: &Role| scene.character(*role).is_some_and(|own| viewport.is_at(pointer, own.camera_focus()));
    let slots = Role::ALL.map(Thing::Slot);
    let free = selection
        .all
        .iter()
        .chain(&slots)
        .filter(|own| !selection.is_locked(session, own) && !selection.is_hidden(session, own));
    let areas = free.filter_map(|thing| Some((thing, viewport.area(session.sprite(thing, scene)?))));
    // The smallest wins, as curtains and skies lie over and under everything; but what is chosen stays so while it is dragged.
    let size = |(thing, area): &(&Thing, egui::Rect)| {
        (!selection.chosen.contains(thing) || !viewport.is_dragged(), area.area() as i64)
    };
    let under =
        areas.filter(|(_, area)| area.contains(pointer)).min_by_key(size).map(|(thing, _)| thing.clone());
    Role::ALL.into_iter().find(is_aimed_at).map(Thing::Camera).or(under)
}

fn movable(context: &ToolContext<'_>, selection: &Selection) -> Vec<Thing> {
    selection.chosen.iter().filter(|thing| !selection.is_locked(context.session, thing)).cloned().collect()
}

fn take_hold(context: &mut ToolContext<'_>, selection: &mut Selection) -> Vec<Handle> {
    let mut handles = Vec::new();
    for thing in movable(context, selection) {
        let handle = context.session.take_hold(&thing, context.plugins);
        if handle.is_none() {
            let numbers = context.session.numbers(&thing, Purpose::Position);
            let obstacle = numbers.first().and_then(|numbers| numbers.get(context.session).err());
            let cause = obstacle
                .map_or("a script puts it in its place; change it there".to_owned(), |own| own.to_string());
            selection.refusal = Some(format!("\"{}\" stays: {cause}", context.session.label(&thing)));
        }
        handles.extend(handle);
    }
    handles
}

impl Pointer {
    pub(super) fn steer(
        &mut self,
        viewport: &Viewport,
        context: &mut ToolContext<'_>,
        selection: &mut Selection,
    ) {
        let (grab, keys) = (viewport.grab(), viewport.response.ctx.input(|input| input.modifiers));
        if viewport.response.clicked()
            && let Some(pointer) = viewport.response.interact_pointer_pos()
        {
            selection.click(thing_at(viewport, context, selection, pointer), keys.command);
        }
        if let Some((pointer, _)) = grab {
            let thing = thing_at(viewport, context, selection, pointer);
            if thing.as_ref().is_none_or(|thing| !selection.chosen.contains(thing)) {
                selection.click(thing, false);
            }
            self.0 = take_hold(context, selection);
        }
        if let Some(way) = viewport.nudge() {
            for mut handle in take_hold(context, selection) {
                handle.drag(context.session, way);
            }
        }
        let way = grab.map(|(_, way)| way).or_else(|| viewport.is_dragged().then(|| viewport.motion()));
        let Some(way) = way.filter(|&way| way != Vec2::ZERO) else { return };
        if !keys.command && !keys.shift {
            for handle in &mut self.0 {
                handle.drag(context.session, way);
            }
            return;
        }
        let (purpose, amount) =
            (if keys.command { Purpose::Scale } else { Purpose::Angle }, f64::from(way.x - way.y));
        for thing in movable(context, selection) {
            let Some(numbers) = context.session.numbers(&thing, purpose).into_iter().next() else { continue };
            match numbers.get(context.session) {
                Ok(now) if keys.command => {
                    numbers.set(context.session, now * (amount * SCALE_PER_PIXEL).exp())
                }
                Ok(now) => numbers.set(context.session, now + amount * DEGREES_PER_PIXEL),
                Err(obstacle) => {
                    selection.refusal =
                        Some(format!("\"{}\" stays as it is: {obstacle}", context.session.label(&thing)))
                }
            }
        }
    }
}

/// Outlines the selection, and marks where the camera aims.
pub(super) fn mark(viewport: &Viewport, context: &ToolContext<'_>, selection: &Selection) {
    let scene = context.preview.playthrough.scene();
    for (role, character) in Role::ALL.into_iter().filter_map(|role| Some((role, scene.character(role)?))) {
        let is_chosen =
            [Thing::Slot(role), Thing::Camera(role)].iter().any(|own| selection.chosen.contains(own));
        viewport.aim(character.camera_focus(), is_chosen.then_some(scene.stage.def.zoom));
    }
    for sprite in selection.chosen.iter().filter_map(|thing| context.session.sprite(thing, scene)) {
        viewport.outline(sprite);
    }
}

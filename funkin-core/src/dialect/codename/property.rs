//! `<property>`, which sets a field of the sprite or the slot that it lies in.

use super::markup::Context;
use crate::color::Color;
use crate::diagnostic::Code;
use crate::draw::Blend;
use crate::geometry::Vec2;
use crate::limits::bounded;
use crate::model::{PropArt, PropDef, Slot};
use crate::text::{leading_integer, leading_number};
use crate::xml::Tree;

/// The field that a name leads to.
enum Field<'a> {
    Number(&'a mut f32),
    Flag(&'a mut bool),
    /// A flag that the model has the opposite of.
    NegatedFlag(&'a mut bool),
    /// `moves`, with the velocity that it lets act.
    Moves(&'a mut Vec2),
    Color(&'a mut Color),
    Blend(&'a mut Blend),
}

pub(super) fn apply_to_prop(element: &Tree<'_>, prop: &mut PropDef, cx: Context<'_>) {
    let is_solid = matches!(prop.art, PropArt::Solid(_));
    apply(element, cx, |name| {
        Some(match name {
            "x" => Field::Number(&mut prop.position.x),
            "y" => Field::Number(&mut prop.position.y),
            "alpha" => Field::Number(&mut prop.alpha),
            "angle" => Field::Number(&mut prop.angle),
            "zoomFactor" => Field::Number(&mut prop.zoom_factor),
            "scrollFactor.x" => Field::Number(&mut prop.scroll.x),
            "scrollFactor.y" => Field::Number(&mut prop.scroll.y),
            "skew.x" => Field::Number(&mut prop.skew.x),
            "skew.y" => Field::Number(&mut prop.skew.y),
            "velocity.x" => Field::Number(&mut prop.velocity.x),
            "velocity.y" => Field::Number(&mut prop.velocity.y),
            "moves" => Field::Moves(&mut prop.velocity),
            "scale.x" if prop.grows_from_middle && !is_solid => Field::Number(&mut prop.scale.x),
            "scale.y" if prop.grows_from_middle && !is_solid => Field::Number(&mut prop.scale.y),
            "flipX" => Field::Flag(&mut prop.flip_x),
            "flipY" => Field::Flag(&mut prop.flip_y),
            "antialiasing" => Field::Flag(&mut prop.smooth),
            "visible" | "exists" => Field::NegatedFlag(&mut prop.hidden),
            "color" => Field::Color(&mut prop.tint),
            "blend" => Field::Blend(&mut prop.blend),
            _ => return None,
        })
    });
}

pub(super) fn apply_to_slot(element: &Tree<'_>, slot: &mut Slot, is_flipped: &mut bool, cx: Context<'_>) {
    // Codename gives these to the place, which is never drawn, and not to who stands on it.
    let mut of_the_place = false;
    apply(element, cx, |name| {
        Some(match name {
            "x" => Field::Number(&mut slot.feet.x),
            "y" => Field::Number(&mut slot.feet.y),
            "alpha" => Field::Number(&mut slot.alpha),
            "angle" => Field::Number(&mut slot.angle),
            "zoomFactor" => Field::Number(&mut slot.zoom_factor),
            "scrollFactor.x" => Field::Number(&mut slot.scroll.x),
            "scrollFactor.y" => Field::Number(&mut slot.scroll.y),
            "scale.x" => Field::Number(&mut slot.stretch.x),
            "scale.y" => Field::Number(&mut slot.stretch.y),
            "skewX" => Field::Number(&mut slot.skew.x),
            "skewY" => Field::Number(&mut slot.skew.y),
            "camxoffset" => Field::Number(&mut slot.camera.x),
            "camyoffset" => Field::Number(&mut slot.camera.y),
            "charSpacingX" => Field::Number(&mut slot.spacing.x),
            "charSpacingY" => Field::Number(&mut slot.spacing.y),
            "flipX" => Field::Flag(is_flipped),
            "visible" | "active" => Field::Flag(&mut of_the_place),
            _ => return None,
        })
    });
}

fn apply<'a>(element: &Tree<'_>, cx: Context<'_>, find: impl FnOnce(&str) -> Option<Field<'a>>) {
    let [Some(name), Some(_), Some(value)] =
        ["name", "type", "value"].map(|key| cx.report.ok(element.required(key)))
    else {
        return;
    };
    let warn = |code, message: String| cx.report.add(element.location().warning(code, message));
    let Some(field) = find(&name) else {
        return warn(Code::Unsupported, format!("the property \"{name}\" cannot be set from a stage's file"));
    };
    if set(field, &value).is_none() {
        warn(Code::BadValue, format!("\"{value}\" cannot be used for \"{name}\", which stays as it was"));
    }
}

fn set(field: Field<'_>, value: &str) -> Option<()> {
    let is_true = value.eq_ignore_ascii_case("true");
    match field {
        Field::Number(number) => *number = bounded(leading_number(value)?)?,
        Field::Flag(flag) => *flag = is_true,
        Field::NegatedFlag(flag) => *flag = !is_true,
        Field::Moves(_) if is_true => {}
        Field::Moves(velocity) => *velocity = Vec2::ZERO,
        Field::Color(color) => {
            *color = Color::parse(value).or(leading_integer(value).map(|bits| Color::rgb(bits as u32)))?
        }
        Field::Blend(blend) => *blend = Blend::from_name(value).or_else(|| numbered_blend(value))?,
    }
    Some(())
}

/// In a native build, OpenFL's blend modes are their places in its alphabetical list.
fn numbered_blend(value: &str) -> Option<Blend> {
    Some(match leading_integer(value)? {
        0 => Blend::Add,
        2 => Blend::Darken,
        8 => Blend::Lighten,
        9 => Blend::Multiply,
        12 => Blend::Screen,
        14 => Blend::Subtract,
        // OpenFL draws the other modes as normal on a GPU.
        1..=13 => Blend::Normal,
        _ => return None,
    })
}

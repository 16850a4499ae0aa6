//! `FlxBounds` and its kin: the limits within which an emitter chooses.

use std::cell::Cell;
use std::rc::Rc;

use crate::runtime::prelude::*;

/// The two fields of each level of nesting, such as `start.min.x`.
pub(super) type Shape = &'static [[&'static str; 2]];

pub(super) const LIMITS: Shape = &[["min", "max"]];
pub(super) const RANGE: Shape = &[["start", "end"], ["min", "max"]];
pub(super) const POINT_RANGE: Shape = &[["start", "end"], ["min", "max"], ["x", "y"]];

/// Some numbers, or a part of them.
#[derive(Clone)]
pub(super) struct Bounds {
    numbers: Rc<[Cell<f64>]>,
    is_active: Rc<Cell<bool>>,
    first: usize,
    shape: Shape,
}

/// `FlxBounds`, `FlxRangeBounds` and `FlxPointRangeBounds`.
pub(crate) static BOUNDS: Class = Class {
    members: &[
        method!(
            "set(...)",
            "Sets its numbers in their order. One that is left out repeats an earlier one.",
            set_all
        ),
        property!(
            "active",
            "Without this, a particle keeps what it has.",
            |_, this: Value| bounds(&this)?.is_active.get(),
            |_: &mut Context, this: Value, is_active: bool| bounds(&this)
                .map(|own| own.is_active.set(is_active))
        ),
    ],
    get_other: Some(get),
    set_other: Some(set),
    ..Class::new(
        "flixel.util.helpers.FlxBounds|FlxRangeBounds|FlxPointRangeBounds",
        "`min` and `max`, perhaps of points, and perhaps for a `start` and an `end`.",
    )
};

impl Bounds {
    pub(super) fn new(shape: Shape, given: &[f64]) -> Self {
        let numbers = vec![Cell::new(0.0); 1 << shape.len()].into();
        let bounds = Self { numbers, is_active: Rc::new(Cell::new(true)), first: 0, shape };
        bounds.fill(&given.iter().copied().map(Some).collect::<Vec<_>>());
        bounds
    }

    pub(super) fn value(&self) -> Value {
        BOUNDS.data(self.clone())
    }

    /// Its number at a place in `set`'s order.
    pub(super) fn number(&self, index: usize) -> f64 {
        self.numbers[self.first + index].get()
    }

    /// The start and the end that were drawn from it, unless it is not active.
    pub(super) fn chosen<T: Copy>(&self, drawn: [T; 2], present: T) -> [T; 2] {
        if self.is_active.get() { drawn } else { [present; 2] }
    }

    fn fill(&self, given: &[Option<f64>]) {
        let axes = if self.shape.last() == Some(&["x", "y"]) { 2 } else { 1 };
        let is_given = |index: usize| given.get(index).copied().flatten();
        for index in 0..1 << self.shape.len() {
            let earlier = match index / axes {
                0 => 0,
                3 if is_given(index - axes).is_none() => index - 2 * axes,
                2 => index - 2 * axes,
                _ => index - axes,
            };
            self.numbers[self.first + index].set(is_given(index).unwrap_or(self.number(earlier)));
        }
    }

    fn part(&self, name: &str) -> Option<Self> {
        let (names, shape) = self.shape.split_first()?;
        let index = names.iter().position(|&own| own == name)?;
        Some(Self { first: self.first + (index << shape.len()), shape, ..self.clone() })
    }
}

fn bounds(this: &Value) -> Result<&Bounds> {
    this.as_data().and_then(|data| data.get()).ok_or_else(|| Error::runtime("expected an emitter's limits"))
}

fn set_all(_: &mut Context, this: Value, Rest(given): Rest) -> Result<Value> {
    bounds(&this)?.fill(&given.iter().map(Option::from_value).collect::<Result<Vec<_>>>()?);
    Ok(this)
}

fn get(_: &mut Context, this: &Value, name: &Str) -> Result<Option<Value>> {
    Ok(bounds(this)?
        .part(name)
        .map(|part| if part.shape.is_empty() { part.number(0).into() } else { part.value() }))
}

fn set(_: &mut Context, this: &Value, name: &Str, value: &Value) -> Result<bool> {
    let Some(part) = bounds(this)?.part(name).filter(|part| part.shape.is_empty()) else { return Ok(false) };
    part.numbers[part.first].set(f64::from_value(value)?);
    Ok(true)
}

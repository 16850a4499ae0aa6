//! `ABotVis`, the bars that show the instrumental's spectrum.

use funkin_assets::sound::Spectrum;
use funkin_character::Play;
use funkin_core::model::SheetFormat;
use funkin_stage::Place;

use crate::flixel::node::sprite;
use crate::flixel::sprite::{self as flx_sprite, SPRITE};
use crate::flixel::sprite_group::{self, SPRITE_GROUP};
use crate::flixel::{animation, graphic};
use crate::runtime::prelude::*;

const ANIMATION: &str = "VIZ";
/// A bar's first frame is this high, and each later one a step lower.
const FULL_BAR: usize = 6;
/// The decibels at which a bar is empty and full.
const RANGE: [f32; 2] = [-65.0, -25.0];
const PIXEL_SCALE: f32 = 6.0;
/// From each bar to the next.
const SMOOTH_STEPS: [(f32, f32); 7] =
    [(0.0, 0.0), (59.0, -8.0), (56.0, -3.5), (66.0, -0.4), (54.0, 0.5), (52.0, 4.7), (51.0, 7.0)];
const PIXEL_STEPS: [(f32, f32); 7] =
    [(0.0, 0.0), (7.0, -2.0), (8.0, -1.0), (9.0, 0.0), (10.0, 0.0), (6.0, 1.0), (7.0, 2.0)];

pub(super) static VISUALIZER: Class = Class {
    parent: Some(&SPRITE_GROUP),
    constructor: Some(function!("new(sound, pixel)", "Seven bars.", new)),
    members: &[
        stored("snd = null", "The bars show the instrumental, whatever this is."),
        method!("initAnalyzer()", "Starts the bars.", start),
        method!("dumpSound()", "Stops them.", stop),
    ],
    ..Class::new("funkin.audio.visualize.ABotVis", "A-Bot's spectrum.")
};

#[derive(Default)]
struct Analyzer {
    spectrum: Option<Spectrum>,
    groups: Vec<SpriteId>,
}

fn new(cx: &mut Context, _sound: Value, is_pixel: bool) -> Result<Value> {
    let (key, steps, scale) = match is_pixel {
        true => ("characters/abotPixel/aBotVizPixel", PIXEL_STEPS, PIXEL_SCALE),
        false => ("characters/abot/aBotViz", SMOOTH_STEPS, 1.0),
    };
    let (group, frames) =
        (sprite_group::create(cx, &VISUALIZER, Vec2::ZERO)?, graphic::load(cx, key, SheetFormat::Sparrow)?);
    let mut position = Vec2::ZERO;
    for (step, number) in steps.into_iter().zip(1..) {
        position += Vec2::from(step) * scale;
        let bar = SpriteId::from_value(&flx_sprite::create(cx, &SPRITE, "", position, Value::Null)?)?;
        flx_sprite::set_frames(cx, bar, frames.clone())?;
        let frames = animation::by_prefix(&format!("viz{number}0"), Vec::new());
        animation::insert(cx, bar, animation::define(ANIMATION, frames, 0.0, false), Vec2::ZERO)?;
        let own = sprite(cx, bar)?;
        (own.scale, own.smooth, own.visible) = (Vec2::splat(scale), !is_pixel, false);
        cx.scene.sprites.move_to(bar, Place::In(group, usize::MAX));
    }
    Ok(VISUALIZER.node(group))
}

fn start(cx: &mut Context, this: SpriteId) -> Result<()> {
    stop(cx, this)?;
    if cx.state::<Analyzer>().spectrum.is_none() {
        cx.state::<Analyzer>().spectrum = cx.scene.instrumental().map(Spectrum::new);
    }
    cx.state::<Analyzer>().groups.push(this);
    Ok(())
}

fn stop(cx: &mut Context, this: SpriteId) -> Result<()> {
    cx.state::<Analyzer>().groups.retain(|&group| group != this);
    Ok(())
}

pub(super) fn update(scene: &mut Scene) {
    let time = scene.conductor.time() - scene.song.instrumental.offset;
    let Analyzer { spectrum: Some(spectrum), groups } = scene.scripts.state() else { return };
    let heights =
        spectrum.levels(time, RANGE).map(|level| ((level * FULL_BAR as f32).round() as usize).min(FULL_BAR));
    for &group in groups.iter() {
        for (bar, height) in scene.sprites.members(Some(group)).to_vec().into_iter().zip(heights) {
            if let Some(bar) = scene.sprites.sprite_mut(bar) {
                bar.visible = height > 0;
                bar.play(ANIMATION, Play::new(true, false, FULL_BAR - height.max(1)));
            }
        }
    }
}

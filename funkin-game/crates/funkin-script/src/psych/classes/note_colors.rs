//! The colours of a note, and its splash.

use funkin_core::model::NoteKind;

use super::note::{NoteRef, change_kind, edited, exists, kind, kind_field, set_splashes};
use super::strum;
use crate::flixel::effects::built_in::COLOR_SWAP;
use crate::flixel::effects::shader::ShaderObject;
use crate::runtime::prelude::*;

/// A note's `rgbShader`.
pub(crate) static NOTE_COLORS: Class = Class {
    exists: Some(exists),
    members: &[
        property!(
            "r",
            "What the red of its art stands for.",
            |cx, this| color(cx, this, false, 0)?,
            set_color::<false, 0>
        ),
        property!(
            "g",
            "What the green stands for.",
            |cx, this| color(cx, this, false, 1)?,
            set_color::<false, 1>
        ),
        property!(
            "b",
            "What the blue stands for.",
            |cx, this| color(cx, this, false, 2)?,
            set_color::<false, 2>
        ),
        kind_field!("enabled", "Whether these apply.", tuning.recolor or true),
        constant("mult = 1", "They apply in full."),
    ],
    ..Class::new("shaders.RGBShaderReference", "The colours of a note.")
};

/// A note's `noteSplashData`.
pub(crate) static SPLASH_DATA: Class = Class {
    exists: Some(exists),
    members: &[
        kind_field!("disabled", "The note never splashes.", tuning.no_splash),
        property!("texture", "Its splashes.", |cx, this| kind(cx, this)?.tuning.splashes, set_splashes),
        property!(
            "r",
            "What the red of their art stands for.",
            |cx, this| color(cx, this, true, 0)?,
            set_color::<true, 0>
        ),
        property!(
            "g",
            "What the green stands for.",
            |cx, this| color(cx, this, true, 1)?,
            set_color::<true, 1>
        ),
        property!(
            "b",
            "What the blue stands for.",
            |cx, this| color(cx, this, true, 2)?,
            set_color::<true, 2>
        ),
        property!(
            "useRGBShader",
            "Whether these apply.",
            |cx, this| (kind(cx, this)?.tuning.splash_palette != strum::PLAIN),
            set_splash_colored
        ),
        stored("useGlobalShader = false", "It takes its note's colours unless it has its own."),
        kind_field!("a", "Its opacity.", tuning.splash_alpha or 0.6),
        constant("antialiasing = true", "Its skin decides."),
    ],

    ..Class::new("NoteSplashData", "The splash of a note.")
};

fn color(cx: &Context, this: NoteRef, of_splash: bool, channel: usize) -> Result<Color> {
    let tuning = &kind(cx, this)?.tuning;
    let own = tuning.splash_palette[channel].filter(|_| of_splash).or(tuning.palette[channel]);
    Ok(own.unwrap_or(strum::usual_color(cx.scene, edited(cx, this)?.note.lane, channel)))
}

fn set_color<const OF_SPLASH: bool, const CHANNEL: usize>(
    cx: &mut Context,
    this: NoteRef,
    color: Color,
) -> Result<()> {
    change_kind(cx, this, |NoteKind { tuning, .. }| {
        let palette = if OF_SPLASH { &mut tuning.splash_palette } else { &mut tuning.palette };
        palette[CHANNEL] = Some(Color { a: u8::MAX, ..color });
    })
}

fn set_splash_colored(cx: &mut Context, this: NoteRef, is_colored: bool) -> Result<()> {
    change_kind(cx, this, |NoteKind { tuning, .. }| match is_colored {
        false => tuning.splash_palette = strum::PLAIN,
        true if tuning.splash_palette == strum::PLAIN => tuning.splash_palette = [None; 3],
        true => {}
    })
}

pub(super) fn shift_splash<const CHANNEL: usize>(cx: &mut Context, this: NoteRef, by: f32) -> Result<()> {
    if by != 0.0 && cx.scene.hud.color_swap.is_none() {
        let swap = funkin_haxe::construct(cx, &COLOR_SWAP.value(), &[])?;
        cx.scene.hud.color_swap = ShaderObject::from_value(&swap)?.0.map(|shader| shader.program());
    }
    change_kind(cx, this, |kind| kind.tuning.splash_color_shift[CHANNEL] = by)
}

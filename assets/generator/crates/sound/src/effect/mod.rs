//! Sound effects.

mod countdown;
mod failure;
mod menu;
mod props;
mod traffic;
mod weather;

use anyhow::Result;

use crate::dsp::{Clip, gain, reverb};
use crate::instrument::{Instrument, Tone};
use crate::pack::{Encoding, Pack};

const ENCODING: Encoding = Encoding::Compact(0.0);
/// Peak levels in decibels. Effects play over a song, and must leave room for it.
const LOUD: f32 = -4.0;
const MODERATE: f32 = -7.0;
const SOFT: f32 = -10.0;
const QUIET: f32 = -18.0;

pub fn write_all(pack: &Pack) -> Result<()> {
    let write = |name: &str, peak: f32, clip: Clip| {
        pack.sound(&format!("shared/sounds/{name}"), &finish(clip, peak), ENCODING)
    };
    for (name, call) in countdown::CALLS {
        write(&format!("gameplay/countdown/funkin/intro{name}"), LOUD, call.spoken())?;
        write(&format!("gameplay/countdown/pixel/intro{name}"), MODERATE, call.beeped())?;
    }
    write("gameplay/gameover/fnf_loss_sfx", LOUD, failure::loss())?;
    write("gameplay/gameover/fnf_loss_sfx-pixel", MODERATE, failure::pixel_loss())?;
    write("scrollMenu", SOFT, menu::scroll())?;
    write("hitsound", LOUD, menu::hit())?;
    write("confirmMenu", MODERATE, menu::confirm())?;
    write("cancelMenu", SOFT, menu::cancel())?;
    for name in ["dialogue", "pixelText", "dialogue/text"] {
        write(name, QUIET, menu::letter())?;
    }
    for name in ["dialogueClose", "clickText", "dialogue/next"] {
        write(name, SOFT, menu::next_line())?;
    }
    for take in 1..=3 {
        write(&format!("missnote{take}"), LOUD, failure::miss(take))?;
        write(&format!("lightning/Lightning{take}"), MODERATE, weather::lightning(take))?;
    }
    for take in 1..=2 {
        write(&format!("thunder_{take}"), LOUD, weather::thunder(take))?;
        write(&format!("carPass{}", take - 1), MODERATE, traffic::car(take))?;
    }
    for take in 1..=4 {
        write(&format!("shots/shot{take}"), LOUD, props::party_popper(take))?;
    }
    write("train_passes", LOUD, traffic::train())?;
    write("dancerdeath", MODERATE, props::boing())?;
    write("Darnell_Lighter", MODERATE, props::lighter())?;
    write("Kick_Can_UP", LOUD, props::kicked_can(620.0))?;
    write("Kick_Can_FORWARD", LOUD, props::kicked_can(790.0))?;
    write("Gun_Prep", LOUD, props::ratchet())?;
    write("Pico_Bonk", LOUD, props::bonk())
}

fn finish(mut clip: Clip, peak: f32) -> Clip {
    clip.centre();
    clip.remove_rumble();
    clip.fade_out(0.04);
    let gain = gain(peak) / clip.peak();
    clip.shape(|_| gain);
    clip
}

/// A clip of `seconds` made of layers, each a sound with its start and its gain.
fn layered(seconds: f64, layers: impl IntoIterator<Item = (f64, f32, Vec<f32>)>) -> Clip {
    let mut clip = Clip::silence(seconds);
    for (start, gain, sound) in layers {
        clip.place(&sound, start, gain, 0.0);
    }
    clip
}

/// Pitches one after another, `spacing` seconds apart.
fn run(instrument: Instrument, pitches: &[u8], spacing: f32) -> impl Iterator<Item = (f64, f32, Vec<f32>)> {
    (0..).zip(pitches).map(move |(index, &pitch)| {
        let start = f64::from(index) * f64::from(spacing);
        (start, 1.0, instrument(Tone::new(pitch.into(), spacing)))
    })
}

fn in_room(mut clip: Clip, seconds: f64) -> Clip {
    const WETNESS: f32 = 0.3;
    clip.mix(&reverb(&clip, seconds), WETNESS);
    clip
}

//! The HUD. Its parts are plugins of their own, which share only the song's note style.
//!
//! Each part is an ordinary sprite on the HUD's camera, under one of the [`names`].

mod art;
mod countdown;
mod health;
mod lanes;
pub(crate) mod names;
mod notes;
mod popups;
mod score;
mod skin;
mod sparks;
mod strumlines;

use funkin_character::Sprite;
use funkin_stage::{CameraId, Node};

use crate::Plugins;

/// Adds the parts, from back to front.
pub(super) fn register(plugins: Plugins) -> Plugins {
    plugins
        .with(|_| Some(health::HealthBar::default()))
        .with(|_| Some(score::ScoreText::default()))
        .with(|_| Some(strumlines::Strumlines::default()))
        .with(|_| Some(popups::Popups::default()))
        .with(|_| Some(countdown::CountdownCards::default()))
}

fn node(name: impl Into<String>, sprite: Sprite) -> Node {
    Node::new(name, sprite).on(CameraId::Hud)
}

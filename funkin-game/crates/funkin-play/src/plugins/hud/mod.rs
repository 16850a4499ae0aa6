//! The HUD. Its parts are plugins of their own, which share only the song's note style.
//!
//! Each part is an ordinary sprite or group, under one of the names in [`funkin_stage::hud`].

mod art;
mod bar;
mod countdown;
mod groups;
mod health;
mod holds;
mod lanes;
mod layout;
mod notes;
mod placed;
mod popups;
mod score;
mod skin;
mod skins;
mod splashes;
mod strumlines;
mod subtitles;
mod text;
mod time;
mod underlay;

use crate::Plugins;

/// Adds the parts, from back to front.
pub(super) fn register(plugins: Plugins) -> Plugins {
    plugins
        .with_named("underlay", |scene| (scene.options.lane_underlay > 0.0).then_some(underlay::Underlay))
        .with_named("hud-groups", |_| Some(groups::Groups))
        .with_named("time-bar", |_| Some(time::TimeBar::default()))
        .with_named("health-bar", |_| Some(health::HealthBar::default()))
        .with_named("score", |_| Some(score::ScoreText::default()))
        .with_named("strumlines", |_| Some(strumlines::Strumlines::default()))
        .with_named("popups", |_| Some(popups::Popups::default()))
        .with_named("countdown", |_| Some(countdown::CountdownCards::default()))
        .with_named("subtitles", |_| Some(subtitles::Subtitles::default()))
}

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
mod time;

use funkin_character::Sprite;
use funkin_stage::{Body, CameraId, Node, Scene, SpriteId};

pub(crate) use self::notes::PIXELS_PER_MILLISECOND;
use crate::Plugins;

/// Adds the parts, from back to front.
pub(super) fn register(plugins: Plugins) -> Plugins {
    plugins
        .with(|_| Some(time::TimeBar::default()))
        .with(|_| Some(health::HealthBar::default()))
        .with(|_| Some(score::ScoreText::default()))
        .with(|_| Some(strumlines::Strumlines::default()))
        .with(|_| Some(popups::Popups::default()))
        .with(|_| Some(countdown::CountdownCards::default()))
}

fn node(name: impl Into<String>, body: impl Into<Body>) -> Node {
    Node::new(name, body).on(CameraId::Hud)
}

/// A sprite as an anchor would have it shown, unless that is hidden.
fn anchored(scene: &Scene, anchor: SpriteId, mut sprite: Sprite) -> Option<Node> {
    let anchor = scene.sprites.get(anchor).filter(|anchor| anchor.sprite().visible)?;
    sprite.position += anchor.sprite().position - anchor.sprite().offset;
    sprite.alpha *= anchor.sprite().alpha;
    Some(Node::new("", sprite).on(anchor.camera))
}

//! The fist fight in a thunderstorm.

mod fight;
mod moves;
mod storm;

use funkin_core::geometry::{Rect, vec2};

use super::shared::{Death, Sky};
use super::{Shipped, new};

pub(super) const STAGE: Shipped = Shipped {
    ids: &["phillyBlazin"],
    tags: &["outside"],
    details: &["skyAdditive", "lightning", "foregroundMultiply", "additionalLighten"],
    behaviours: || vec![Box::new(SKY), new::<storm::Storm>(), new::<fight::Fight>(), Box::new(DEATH)],
    ..Shipped::PLAIN
};

const DEATH: Death = Death { character: "pico-blazin", sound: "-pico-gutpunch", music: "-pico" };
const SKY: Sky = Sky {
    image: "phillyBlazin/skyBlur",
    area: Rect { min: vec2(-500.0, -120.0), max: vec2(1500.0, 239.0) },
    scroll: 0.0,
    speed: 35.0,
};

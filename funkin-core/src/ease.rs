//! Flixel's easing curves.

use std::f32::consts::{FRAC_PI_2, TAU};

use serde::Serialize;

/// The shape of a curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Curve {
    /// A quarter of a sine wave.
    Sine,
    /// The second power.
    Quad,
    /// The third power.
    Cube,
    /// The fourth power.
    Quart,
    /// The fifth power.
    Quint,
    /// A power of two.
    Expo,
    /// A quarter of a circle.
    Circ,
    /// Backs up first.
    Back,
    /// A dropped ball.
    Bounce,
    /// A spring.
    Elastic,
    /// Hermite's cubic.
    SmoothStep,
    /// Perlin's quintic.
    SmootherStep,
}

/// How a change is spread over its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ease {
    /// Evenly.
    #[default]
    Linear,
    /// Starting gently.
    In(Curve),
    /// Ending gently.
    Out(Curve),
    /// Both.
    InOut(Curve),
}

const CURVES: [(&str, Curve); 12] = [
    ("sine", Curve::Sine),
    ("quad", Curve::Quad),
    ("cube", Curve::Cube),
    ("quart", Curve::Quart),
    ("quint", Curve::Quint),
    ("expo", Curve::Expo),
    ("circ", Curve::Circ),
    ("back", Curve::Back),
    ("bounce", Curve::Bounce),
    ("elastic", Curve::Elastic),
    ("smoothStep", Curve::SmoothStep),
    ("smootherStep", Curve::SmootherStep),
];

impl Ease {
    /// The ease of a name such as `linear` or `quadInOut`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase();
        if name == "linear" {
            return Some(Self::Linear);
        }
        let (curve, direction) = CURVES
            .iter()
            .find_map(|&(start, curve)| Some((curve, name.strip_prefix(&start.to_ascii_lowercase())?)))?;
        match direction {
            "in" => Some(Self::In(curve)),
            "out" => Some(Self::Out(curve)),
            "inout" => Some(Self::InOut(curve)),
            _ => None,
        }
    }

    /// Its name in Flixel.
    pub fn name(self) -> String {
        let (curve, direction) = match self {
            Self::Linear => return "linear".to_owned(),
            Self::In(curve) => (curve, "In"),
            Self::Out(curve) => (curve, "Out"),
            Self::InOut(curve) => (curve, "InOut"),
        };
        CURVES.iter().filter(|&&(_, own)| own == curve).map(|&(name, _)| name).chain([direction]).collect()
    }

    /// The share of the change that is done after the share `t` of the time.
    pub fn apply(self, t: f32) -> f32 {
        match self {
            _ if t <= 0.0 => 0.0,
            _ if t >= 1.0 => 1.0,
            Self::Linear => t,
            Self::In(curve) => curve.ease_in(t),
            Self::Out(curve) => 1.0 - curve.ease_in(1.0 - t),
            // Flixel joins two half springs here, where every other curve is played at double speed.
            Self::InOut(Curve::Elastic) if t < 0.5 => Curve::Elastic.ease_in(t + 0.5) / 2.0,
            Self::InOut(Curve::Elastic) => 1.0 - Curve::Elastic.ease_in(1.5 - t) / 2.0,
            Self::InOut(curve) if t < 0.5 => curve.ease_in(2.0 * t) / 2.0,
            Self::InOut(curve) => 1.0 - curve.ease_in(2.0 - 2.0 * t) / 2.0,
        }
    }
}

impl Curve {
    fn ease_in(self, t: f32) -> f32 {
        const OVERSHOOT: f32 = 1.70158;
        const SPRING_PERIOD: f32 = 0.4;
        let half = t / 2.0;
        match self {
            Self::Sine => 1.0 - (t * FRAC_PI_2).cos(),
            Self::Quad => t.powi(2),
            Self::Cube => t.powi(3),
            Self::Quart => t.powi(4),
            Self::Quint => t.powi(5),
            Self::Expo => (10.0 * (t - 1.0)).exp2(),
            Self::Circ => 1.0 - (1.0 - t * t).sqrt(),
            Self::Back => t * t * ((OVERSHOOT + 1.0) * t - OVERSHOOT),
            Self::Bounce => 1.0 - bounce(1.0 - t),
            Self::Elastic => Self::Expo.ease_in(t) * ((t - 1.0) * TAU / SPRING_PERIOD).cos(),
            Self::SmoothStep => 2.0 * half * half * (3.0 - 2.0 * half),
            Self::SmootherStep => 2.0 * half.powi(3) * (half * (6.0 * half - 15.0) + 10.0),
        }
    }
}

/// A fall and three bounces, each a quarter as high as the one before.
fn bounce(t: f32) -> f32 {
    /// When each arc ends and when it turns, in units of the fall's time, and its value there.
    const ARCS: [(f32, f32, f32); 4] =
        [(1.0, 0.0, 0.0), (2.0, 1.5, 0.75), (2.5, 2.25, 0.9375), (2.75, 2.625, 0.984_375)];
    let time = t * ARCS[3].0;
    let (_, turn, value) = ARCS.into_iter().find(|arc| time < arc.0).unwrap_or(ARCS[3]);
    (time - turn).powi(2) + value
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(name: &str, t: f32) -> f32 {
        Ease::from_name(name).unwrap().apply(t)
    }

    #[test]
    fn curves_have_their_known_values() {
        for (name, t, expected) in [
            ("linear", 0.3, 0.3),
            ("quadIn", 0.5, 0.25),
            ("cubeOut", 0.5, 0.875),
            ("QUARTINOUT", 0.25, 0.031_25),
            ("quintIn", 0.5, 0.031_25),
            ("sineOut", 1.0 / 3.0, 0.5),
            ("expoOut", 0.1, 0.5),
            ("circIn", 0.6, 0.2),
            ("backIn", 0.5, -0.087_697_5),
            ("bounceOut", 1.5 / 2.75, 0.75),
            ("elasticOut", 0.2, 1.25),
            ("elasticInOut", 0.3, -0.125),
            ("elasticInOut", 0.7, 1.125),
            ("smoothStepInOut", 0.25, 0.156_25),
            ("smootherStepInOut", 0.25, 0.103_515_6),
        ] {
            assert!((at(name, t) - expected).abs() < 1e-5, "{name}: {}", at(name, t));
        }
    }

    #[test]
    fn every_curve_arrives_without_a_jump() {
        for (curve, _) in CURVES {
            for name in ["In", "Out", "InOut"].map(|direction| format!("{curve}{direction}")) {
                assert!(at(&name, 1e-5).abs() < 0.01 && (at(&name, 1.0 - 1e-5) - 1.0).abs() < 0.01, "{name}");
            }
        }
    }

    #[test]
    fn a_curve_needs_a_direction() {
        assert_eq!(Ease::from_name("quad"), None);
    }
}

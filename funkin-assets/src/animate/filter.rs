//! Animate's filters, and what flixel-animate makes of their numbers.

use funkin_core::color::Color;
use funkin_core::draw::{self, ColorMatrix};
use funkin_core::geometry::{Rect, Vec2, vec2};
use glam::{Mat3, Vec3};
use serde::Serialize;

use super::schema::{self, Exporter};

/// Animate allows no wider blur, and no shadow further away.
const LONGEST: f32 = 255.0;
/// Animate's high quality.
const MOST_PASSES: u32 = 3;
/// A blur is raised to this power, and divided by its quality's softening, before it is applied.
const BLUR_EXPONENT: f32 = 0.85;
/// For each filter quality: the softening, and the width of blur that a pixel may stand for.
const QUALITIES: [(f32, f32); 4] = [(1.25, f32::INFINITY), (1.75, 16.0), (2.0, 12.0), (2.25, 8.0)];

const LUMA: Vec3 = Vec3::new(0.3086, 0.6094, 0.0820);
/// The grey that contrast leaves as it is.
const MIDDLE_GREY: f32 = 128.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Filter {
    Blur { amount: Vec2, passes: u32 },
    AdjustColor(Adjustment),
    Glow(Halo),
    DropShadow(Halo),
}

/// Hue in degrees, saturation and contrast in percent, and brightness on a scale of 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Adjustment {
    hue: f32,
    saturation: f32,
    contrast: f32,
    brightness: f32,
}

/// A glow or a drop shadow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Halo {
    color: Color,
    offset: Vec2,
    blur: Vec2,
    strength: f32,
    inner: bool,
    knockout: bool,
    hide_figure: bool,
}

impl Filter {
    /// The filter, if it is of a kind that can be drawn.
    pub(super) fn read(filter: &schema::Filter, exporter: Exporter) -> Option<Self> {
        Some(match filter.name.as_deref()? {
            "BLF" | "BlurFilter" | "blurFilter" => {
                Self::Blur { amount: read_blur(filter), passes: filter.passes.unwrap_or(1).min(MOST_PASSES) }
            }
            "ACF" | "AdjustColorFilter" | "adjustColorFilter" => Self::AdjustColor(Adjustment {
                hue: filter.hue.unwrap_or_default(),
                saturation: filter.saturation.unwrap_or_default(),
                contrast: filter.contrast.unwrap_or_default(),
                brightness: filter.brightness.unwrap_or_default(),
            }),
            "GF" | "GlowFilter" | "glowFilter" => Self::Glow(Halo::read(filter, exporter)),
            "DSF" | "DropShadowFilter" | "dropShadowFilter" => Self::DropShadow(Halo::read(filter, exporter)),
            _ => return None,
        })
    }

    /// The filter as a renderer takes it, unless it changes nothing.
    pub(super) fn prepared(self, quality: u8) -> Option<draw::Filter> {
        match self {
            Self::Blur { amount, passes } => {
                let (softening, blur_per_pixel) = QUALITIES[usize::from(quality).min(QUALITIES.len() - 1)];
                let spread = 1.0 + 2.0 * passes as f32 / MOST_PASSES as f32;
                (amount != Vec2::ZERO).then(|| draw::Filter::Blur {
                    reach: amount.powf(BLUR_EXPONENT) / softening,
                    coarseness: (amount / blur_per_pixel * spread * softening).max(Vec2::ONE),
                })
            }
            Self::AdjustColor(adjustment) => Some(draw::Filter::Color(adjustment.matrix())),
            Self::Glow(halo) | Self::DropShadow(halo) => Some(draw::Filter::Shadow(halo.shadow())),
        }
    }

    /// A figure's bounds with the room that flixel-animate leaves for the filter.
    pub(super) fn grow(self, bounds: Rect) -> Rect {
        match self {
            Self::Blur { amount, .. } => bounds.grown(amount.ceil()),
            Self::Glow(Halo { inner: true, .. }) | Self::AdjustColor(_) => bounds,
            Self::Glow(halo) | Self::DropShadow(halo) => {
                let shift = halo.offset.trunc();
                bounds
                    .union(Rect { min: bounds.min + shift, max: bounds.max + shift })
                    .grown(halo.blur.ceil())
            }
        }
    }
}

fn read_blur(filter: &schema::Filter) -> Vec2 {
    let blur = vec2(filter.blur_x.unwrap_or_default(), filter.blur_y.unwrap_or_default());
    blur.clamp(Vec2::ZERO, Vec2::splat(LONGEST))
}

impl Adjustment {
    fn matrix(self) -> ColorMatrix {
        let rows = |rows: [[f32; 3]; 3]| Mat3::from_cols_array_2d(&rows).transpose();
        let [r, g, b] = LUMA.to_array();
        let grey = rows([[r, g, b]; 3]);
        let quarter_turn = rows([[-r, -g, 1.0 - b], [0.143, 0.140, -0.283], [r - 1.0, g, b]]);
        let (sin, cos) = self.hue.to_radians().sin_cos();
        let hue = grey + (Mat3::IDENTITY - grey) * cos + quarter_turn * sin;
        let saturation = grey + (Mat3::IDENTITY - grey) * (1.0 + self.saturation / 100.0);
        let contrast = 1.0 + self.contrast / 100.0;
        let offset = (MIDDLE_GREY * (1.0 - contrast) + self.brightness) / 255.0;
        ColorMatrix { rgb: saturation * hue * contrast, alpha: 1.0, offset: Vec3::splat(offset).extend(0.0) }
    }
}

impl Halo {
    fn read(filter: &schema::Filter, exporter: Exporter) -> Self {
        let a_is_angle =
            exporter == Exporter::BetterTextureAtlas && filter.distance.is_some() && filter.angle.is_none();
        let (angle, alpha) = if a_is_angle {
            (filter.alpha_or_angle, filter.alpha)
        } else {
            (filter.angle, filter.alpha.or(filter.alpha_or_angle))
        };
        let full_strength = match exporter {
            Exporter::Adobe => 1.0,
            Exporter::BetterTextureAtlas => 100.0,
        };
        let color = filter.color.as_deref().and_then(read_color).unwrap_or(Color::BLACK);
        let distance = filter.distance.unwrap_or_default().clamp(-LONGEST, LONGEST);
        Self {
            color: Color { a: (f32::from(color.a) * alpha.unwrap_or(1.0)).round() as u8, ..color },
            offset: Vec2::from_angle(angle.unwrap_or_default().to_radians()) * distance,
            blur: read_blur(filter),
            strength: filter.strength.map_or(1.0, |strength| strength.max(0.0) / full_strength),
            inner: filter.inner.unwrap_or_default(),
            knockout: filter.knockout.unwrap_or_default(),
            hide_figure: filter.hide_figure.unwrap_or_default(),
        }
    }

    fn shadow(self) -> draw::Shadow {
        let mut shadow = draw::Shadow::new(self.color);
        shadow.offset = self.offset;
        // Animate's blur is a whole width, and a reach is to either side.
        shadow.reach = self.blur / 2.0;
        shadow.strength = self.strength;
        shadow.inner = self.inner;
        shadow.knockout = self.knockout;
        shadow.hide_figure = self.hide_figure;
        shadow
    }
}

/// Reads `#RRGGBB` or `#RRGGBBAA`: Animate puts alpha last, where Flixel puts it first.
pub(super) fn read_color(text: &str) -> Option<Color> {
    let color = Color::parse_loosely(text)?;
    let has_alpha = text.starts_with('#') && text.len() == "#RRGGBBAA".len();
    Some(if has_alpha { Color { r: color.a, g: color.r, b: color.g, a: color.b } } else { color })
}

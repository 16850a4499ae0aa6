//! The colour effect, blend mode and filters of an instance or a keyframe.

use std::sync::Arc;

use funkin_core::draw::{self, Blend, ColorMatrix};
use funkin_core::text::leading_integer;
use glam::{Vec3, Vec4};
use serde::Serialize;

use super::filter::{Filter, read_color};
use super::schema;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(super) struct Effects {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<ColorEffect>,
    pub blend: Blend,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub filters: Vec<Filter>,
    /// The filters as a renderer takes them, once their quality is known.
    #[serde(skip)]
    pub prepared: Option<Arc<[draw::Filter]>>,
}

impl Effects {
    pub(super) fn prepare(&mut self, quality: u8) {
        let prepared: Vec<_> = self.filters.iter().filter_map(|filter| filter.prepared(quality)).collect();
        self.prepared = (!prepared.is_empty()).then(|| prepared.into());
    }
}

/// `pixel * multiplier + offset` for red, green, blue and alpha, on a scale of 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct ColorEffect {
    multiplier: Vec4,
    offset: Vec4,
}

impl ColorEffect {
    pub(super) fn read(color: &schema::Color) -> Option<Self> {
        let towards = |target: Vec3, share: f32| Self {
            multiplier: Vec3::splat(1.0 - share).extend(1.0),
            offset: (target * share * 255.0).extend(0.0),
        };
        Some(match color.mode.as_deref()? {
            "CA" | "Alpha" => Self { multiplier: Vec3::ONE.extend(color.alpha?), offset: Vec4::ZERO },
            "T" | "Tint" => towards(read_color(color.tint.as_deref()?)?.channels(), color.tint_share?),
            "CBRT" | "Brightness" => {
                let brightness = color.brightness?;
                towards(if brightness < 0.0 { Vec3::ZERO } else { Vec3::ONE }, brightness.abs())
            }
            "AD" | "Advanced" => {
                let multiplier = [color.red, color.green, color.blue, color.alpha];
                let offset = [color.red_offset, color.green_offset, color.blue_offset, color.alpha_offset];
                Self {
                    multiplier: multiplier.map(|channel| channel.unwrap_or(1.0)).into(),
                    offset: offset.map(Option::unwrap_or_default).into(),
                }
            }
            _ => return None,
        })
    }

    pub(super) fn matrix(self) -> ColorMatrix {
        ColorMatrix::scale_offset(self.multiplier, self.offset / 255.0)
    }
}

/// The name of a blend mode that is given by number or by name.
pub(super) fn blend_name(mode: &str) -> &str {
    let numbered =
        leading_integer(mode).and_then(|number| Blend::NUMBERED.get(usize::try_from(number).ok()?));
    numbered.copied().unwrap_or(mode)
}

/// The blend mode's number in an instance name such as `glow_bl0_`, where older exports keep it.
pub(super) fn blend_in_name(instance_name: &str) -> Option<&str> {
    let number = instance_name.split_once("_bl")?.1.split('_').next()?;
    number.starts_with(|first: char| first.is_ascii_digit()).then_some(number)
}

//! `spritemap<N>.json`: where each piece lies on an image.

use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::draw::Region;
use funkin_core::geometry::{Affine2, Rect, UVec2, Vec2, vec2};
use funkin_core::text::Text;
use serde::Serialize;

use super::loose::{self, records};
use crate::Image;

records! {
    Root {
        sheet: Sheet = "ATLAS",
        meta: Meta = "meta",
    }

    Sheet {
        entries: Vec<Entry> = "SPRITES",
        meta: Meta = "meta",
    }

    Meta {
        image: String = "image",
    }

    Entry {
        sprite: Written = "SPRITE",
    }

    Written {
        name: String = "name",
        x: u32 = "x",
        y: u32 = "y",
        width: u32 = "w",
        height: u32 = "h",
        rotated: bool = "rotated",
    }
}

/// The pieces on one of an atlas's images.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Spritemap {
    /// The name that the image had when it was exported.
    pub(super) image: Option<String>,
    pub(super) pieces: Vec<Sprite>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Sprite {
    pub name: String,
    corner: UVec2,
    /// As it lies on the image.
    size: UVec2,
    /// It lies a quarter turn clockwise.
    rotated: bool,
}

/// A piece's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cutout {
    pub region: Region,
    /// As the spritemap gives it, which is more than the region if the image is too small.
    size: Vec2,
    rotated: bool,
}

impl Spritemap {
    /// Reads one spritemap alone.
    ///
    /// # Errors
    /// The file is not JSON, or has no list of sprites.
    pub fn read(text: &Text, report: &Report) -> Result<Self, Diagnostic> {
        let location = Location::file(text.file().clone());
        let root: Root = loose::read(text, report)?;
        let Some(Sheet { entries: Some(entries), meta }) = root.sheet else {
            return Err(
                location.error(Code::MissingField, "there is no \"ATLAS\" with a list of \"SPRITES\"")
            );
        };
        let count = entries.len();
        let pieces: Vec<_> = entries.into_iter().filter_map(|entry| Sprite::read(entry.sprite?)).collect();
        if pieces.len() < count {
            let message = "sprites without a \"name\", a \"w\" and an \"h\" are left out";
            report.add(location.error(Code::MissingField, message));
        }
        Ok(Self { image: root.meta.or(meta).and_then(|meta| meta.image), pieces })
    }
}

impl Sprite {
    fn read(written: Written) -> Option<Self> {
        Some(Self {
            name: written.name?,
            corner: UVec2::new(written.x.unwrap_or_default(), written.y.unwrap_or_default()),
            size: UVec2::new(written.width?, written.height?),
            rotated: written.rotated.unwrap_or_default(),
        })
    }

    pub(super) fn cut_from(&self, image: Image) -> Cutout {
        Cutout {
            region: image.region(self.corner, self.size),
            size: self.size.as_vec2(),
            rotated: self.rotated,
        }
    }
}

impl Cutout {
    /// Takes a point of the region to where `transform` takes the upright piece.
    pub(super) fn placed(self, transform: Affine2) -> Affine2 {
        if self.rotated {
            transform * Affine2::from_cols(Vec2::NEG_Y, Vec2::X, vec2(0.0, self.size.x))
        } else {
            transform
        }
    }

    /// The upright piece.
    pub(super) fn bounds(self) -> Rect {
        Rect::new(Vec2::ZERO, if self.rotated { vec2(self.size.y, self.size.x) } else { self.size })
    }

    /// Whether some of it lies beyond the edge of the image.
    pub(super) fn is_cut_off(self) -> bool {
        self.region.size.as_vec2() != self.size
    }
}

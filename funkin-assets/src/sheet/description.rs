//! Where the frames lie in an image.

use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::draw::Region;
use funkin_core::geometry::{Affine2, Vec2, vec2};
use funkin_core::model::SheetFormat;
use funkin_core::text::Text;
use hashbrown::HashSet;
use serde::Serialize;

use super::{Frame, packer, sparrow, texture_packer};
use crate::Image;

/// One frame of a description.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cut {
    /// Its name.
    pub name: String,
    /// The corner of its rectangle on the sheet.
    pub corner: Vec2,
    /// The size of that rectangle, as it lies there.
    pub size: Vec2,
    /// It was turned a quarter clockwise for packing.
    pub rotated: bool,
    /// Where its upright pixels go in its box.
    pub trim: Vec2,
    /// The size of its box.
    pub full_size: Vec2,
    /// It is mirrored left to right in its box.
    pub flip_x: bool,
    /// It is mirrored top to bottom in its box.
    pub flip_y: bool,
}

impl Cut {
    /// Whether so much of it lies beyond an image's edges that it would be missed.
    pub(super) fn is_outside(&self, image: Vec2) -> bool {
        /// Some packers crop the padding of the last frames off the image.
        const SLACK: f32 = 0.25;
        let beyond = (self.corner + self.size - image).max(-self.corner);
        self.size.min_element() > 0.0 && beyond.cmpgt(self.size * SLACK).any()
    }

    /// A rectangle whose box is itself.
    pub(super) fn untrimmed(name: String, corner: Vec2, size: Vec2, rotated: bool) -> Self {
        let upright = if rotated { vec2(size.y, size.x) } else { size };
        // Flixel gives a blank frame a box of one pixel.
        let full_size = if size.min_element() > 0.0 { upright } else { Vec2::ONE };
        Self { name, corner, size, rotated, full_size, ..Self::default() }
    }

    /// The cut whose [`frame`](Self::frame) draws `region` so in a box of `full_size`.
    pub(super) fn of(region: Region, transform: Affine2, full_size: Vec2) -> Self {
        let (size, rotated) = (region.size.as_vec2(), transform.matrix2.x_axis.x == 0.0);
        let unturned = transform * upright(rotated, size.x).inverse();
        let (flip_x, flip_y) = (unturned.matrix2.x_axis.x < 0.0, unturned.matrix2.y_axis.y < 0.0);
        let trim = super::frame::mirror(full_size, flip_x, flip_y).transform_point2(unturned.translation);
        Self {
            name: String::new(),
            corner: region.corner.as_vec2(),
            size,
            rotated,
            trim,
            full_size,
            flip_x,
            flip_y,
        }
    }

    /// Its frame in an image. A rectangle that reaches outside is clamped, and its box is kept.
    pub fn frame(&self, image: Image) -> Frame {
        let corner = self.corner.max(Vec2::ZERO);
        let region = image.region(corner.as_uvec2(), (self.corner + self.size - corner).round().as_uvec2());
        let transform = Affine2::from_translation(self.trim) * upright(self.rotated, region.size.x as f32);
        Frame::of_region(
            region,
            super::frame::mirror(self.full_size, self.flip_x, self.flip_y) * transform,
            self.full_size,
        )
    }
}

/// Turns a rectangle that is `width` wide on its sheet back from the way it was packed.
fn upright(rotated: bool, width: f32) -> Affine2 {
    if rotated { Affine2::from_cols(Vec2::NEG_Y, Vec2::X, vec2(0.0, width)) } else { Affine2::IDENTITY }
}

/// The frames of a Sparrow, Packer or TexturePacker file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Description {
    /// The format that it was found to be in.
    #[serde(skip)]
    pub format: SheetFormat,
    /// Its frames, in file order. Of two with one name, the first.
    pub frames: Vec<Cut>,
}

impl Description {
    /// Reads a description, whose format is told by its content.
    ///
    /// # Errors
    /// Says why nothing can be made of the file. A faulty frame is left out, and goes to `report`.
    pub fn read(text: &Text, report: &Report) -> Result<Self, Diagnostic> {
        let source = text.as_str().trim_start();
        let is_json = source.starts_with('{') || source.starts_with('/') && source.contains("\"frames\"");
        let (format, mut frames) = if is_json {
            (SheetFormat::TexturePacker, texture_packer::read(text, report)?)
        } else if source.starts_with('<') || source.contains("<SubTexture") {
            (SheetFormat::Sparrow, sparrow::read(text, report)?)
        } else {
            (SheetFormat::Packer, packer::read(text, report)?)
        };
        // Flixel keeps blank frames out of its table of names, so those may repeat.
        let mut names = HashSet::new();
        frames.retain(|cut| cut.size.min_element() <= 0.0 || names.insert(cut.name.clone()));
        if frames.is_empty() {
            report
                .add(Location::file(text.file().clone()).warning(Code::BadAtlas, "the sheet has no frames"));
        }
        Ok(Self { format, frames })
    }
}

//! Sprite sheets and their Sparrow and Packer descriptions.

use std::borrow::Borrow;

use crate::Picture;

/// Clear pixels between regions, so that filtering never bleeds from one into the next.
const GAP: u32 = 2;
/// Regions fill shelves of this width, unless one is wider.
const SHELF_WIDTH: u32 = 4096;

/// Named frames, in order. Identical pictures are stored once, wherever they lie in their frames.
#[derive(Debug, Default)]
pub struct Sheet {
    regions: Vec<Picture>,
    frames: Vec<Frame>,
    untrimmed: bool,
}

#[derive(Debug)]
struct Frame {
    name: String,
    region: usize,
    trim: (i32, i32),
    size: (u32, u32),
}

/// A packed [`Sheet`].
#[derive(Debug)]
pub struct Atlas<'a> {
    /// The packed image.
    pub picture: Picture,
    sheet: &'a Sheet,
    corners: Vec<(u32, u32)>,
}

impl Sheet {
    /// A sheet that keeps its frames whole, as the Packer format needs.
    pub fn untrimmed() -> Self {
        Self { untrimmed: true, ..Self::default() }
    }

    /// Adds frames named `prefix0000`, `prefix0001` and so on.
    pub fn add(&mut self, prefix: &str, pictures: impl IntoIterator<Item: Borrow<Picture>>) {
        for (number, picture) in pictures.into_iter().enumerate() {
            self.add_frame(&format!("{prefix}{number:04}"), picture.borrow());
        }
    }

    /// Adds one frame under exactly this name.
    pub fn add_frame(&mut self, name: &str, picture: &Picture) {
        self.add_boxed(name, picture, (0, 0), picture.size());
    }

    /// Adds a frame of logical `size` in which the picture has its corner at `corner`. The picture
    /// may overhang, since engines do not clip to the box.
    pub fn add_boxed(&mut self, name: &str, picture: &Picture, corner: (i32, i32), size: (u32, u32)) {
        let (art, (x, y)) = if self.untrimmed { (picture.clone(), (0, 0)) } else { picture.trim() };
        let region = self.regions.iter().position(|known| *known == art).unwrap_or_else(|| {
            self.regions.push(art);
            self.regions.len() - 1
        });
        let trim = (corner.0 + x as i32, corner.1 + y as i32);
        self.frames.push(Frame { name: name.to_owned(), region, trim, size });
    }

    /// Lays the regions out on shelves in the order that they came. They stand on the shelf's
    /// bottom edge, so that what neighbours share (a speaker, planted feet) falls on the same rows
    /// and compresses to almost nothing.
    pub fn pack(&self) -> Atlas<'_> {
        let (mut corners, mut width, mut top) = (Vec::new(), 1, GAP);
        let mut rest = &self.regions[..];
        while !rest.is_empty() {
            let mut used = GAP;
            let fitting = rest.iter().take_while(|region| {
                used += region.width + GAP;
                used <= SHELF_WIDTH
            });
            let shelf;
            (shelf, rest) = rest.split_at(fitting.count().max(1));
            let bottom = top + shelf.iter().map(|region| region.height).max().unwrap_or(0);
            let mut left = GAP;
            for region in shelf {
                corners.push((left, bottom - region.height));
                left += region.width + GAP;
            }
            (width, top) = (width.max(left), bottom + GAP);
        }
        let mut picture = Picture::blank(width, top);
        for (region, &(x, y)) in self.regions.iter().zip(&corners) {
            picture.paste(region, x, y);
        }
        Atlas { picture, sheet: self, corners }
    }
}

impl Atlas<'_> {
    /// The Sparrow XML for an image file of this name.
    pub fn sparrow(&self, image: &str) -> String {
        let mut xml =
            format!("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<TextureAtlas imagePath=\"{image}\">\n");
        for (frame, [x, y, width, height]) in self.frames() {
            let name = frame.name.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            xml += &format!(r#"<SubTexture name="{name}" x="{x}" y="{y}" width="{width}" height="{height}""#);
            if frame.trim != (0, 0) || frame.size != (width, height) {
                let ((left, top), (width, height)) = (frame.trim, frame.size);
                xml += &format!(
                    r#" frameX="{}" frameY="{}" frameWidth="{width}" frameHeight="{height}""#,
                    -left, -top
                );
            }
            xml += "/>\n";
        }
        xml + "</TextureAtlas>\n"
    }

    /// The Packer text. It cannot express trimming: see [`Sheet::untrimmed`].
    pub fn packer(&self) -> String {
        self.frames()
            .map(|(frame, [x, y, width, height])| format!("{} = {x} {y} {width} {height}\n", frame.name))
            .collect()
    }

    fn frames(&self) -> impl Iterator<Item = (&Frame, [u32; 4])> {
        self.sheet.frames.iter().map(|frame| {
            let ((x, y), region) = (self.corners[frame.region], &self.sheet.regions[frame.region]);
            (frame, [x, y, region.width, region.height])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Drawing, Shape, palette::WHITE};

    #[test]
    fn a_moved_picture_is_trimmed_and_stored_once() {
        let mut sheet = Sheet::default();
        sheet.add(
            "box",
            [5.0, 9.0].map(|x| {
                let mut drawing = Drawing::new();
                drawing.fill(Shape::rect(x, 8.0, 30.0, 40.0), WHITE);
                drawing.render(50, 60)
            }),
        );
        let atlas = sheet.pack();
        assert_eq!(atlas.picture.size(), (30 + 2 * GAP, 40 + 2 * GAP));
        assert!(atlas.sparrow("box.png").contains(
            r#""box0001" x="2" y="2" width="30" height="40" frameX="-9" frameY="-8" frameWidth="50""#
        ));
    }
}

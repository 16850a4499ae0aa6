//! Renders a plan into its sheet.

use std::io;

use easel::palette::CREAM;
use easel::{Color, Drawing, Edges, IVec2, Lettering, Pack, Pen, Picture, Sheet, at, ivec2, scaled, vec2};

use super::{Clip, Facing, Finish, FrameBox, SheetPlan};
use crate::rig::{Effect, Pose};

/// Room for the tallest leap and the longest reach, in whole pixels of pixel art.
const CANVAS: (u32, u32) = (1440, 1140);
const CANVAS_FEET: IVec2 = ivec2(720, 1020);
const CAPTION_HEIGHT: f32 = 420.0;
const SOUR: Color = Color(0x8C8CF5);

/// A pose's pixels, and their corner measured from the feet.
struct Cel {
    pose: Pose,
    picture: Picture,
    corner: IVec2,
}

impl SheetPlan {
    pub fn write(&self, pack: &Pack) -> io::Result<()> {
        let packer = self.finish == Finish::PixelPacker;
        let mut sheet = if packer { Sheet::untrimmed() } else { Sheet::default() };
        for (index, clip) in self.clips.iter().enumerate() {
            let frame = self.frame_box(clip);
            let mut cels = Vec::<Cel>::new();
            for (number, pose) in clip.take.frames().take(clip.count).enumerate() {
                let known = cels.iter().position(|cel| cel.pose == pose).unwrap_or_else(|| {
                    cels.push(self.render(clip, pose));
                    cels.len() - 1
                });
                if (index, number) == (0, 0) {
                    self.add(
                        &mut sheet,
                        "hitbox0000",
                        &cels[known],
                        FrameBox { size: self.first.into(), ..frame },
                    );
                }
                self.add(&mut sheet, &format!("{}{number:04}", clip.prefix), &cels[known], frame);
            }
        }
        let (pack, path) = (pack.with_colors(256), format!("shared/images/characters/{}", self.key));
        if packer { pack.packer(&path, &sheet) } else { pack.sparrow(&path, &sheet) }
    }

    fn add(&self, sheet: &mut Sheet, name: &str, cel: &Cel, frame: FrameBox) {
        let (corner, size) = (frame.feet + cel.corner, frame.size.as_uvec2());
        if self.finish == Finish::PixelPacker {
            let mut whole = Picture::blank(size.x, size.y);
            whole.paste(&cel.picture, corner.x as u32, corner.y as u32);
            sheet.add_frame(name, &whole);
        } else {
            sheet.add_boxed(name, &cel.picture, corner.into(), size.into());
        }
    }

    fn render(&self, clip: &Clip, pose: Pose) -> Cel {
        let mirror = if self.facing == Facing::Left { -1.0 } else { 1.0 };
        let mut drawing = Drawing::new();
        drawing.pen = if self.finish.is_pixel() { Pen::PIXEL } else { Pen::BOLD };
        drawing.placed(at(CANVAS_FEET.x as f32, CANVAS_FEET.y as f32), |d| {
            if let Some(words) = pose.caption {
                d.placed(at(0.0, -CAPTION_HEIGHT), |d| Lettering::new(words, 56.0, &[CREAM]).draw(d));
            }
            d.pen.shade.x *= mirror;
            d.placed(scaled(mirror, 1.0), |d| clip.paint.unwrap_or(self.paint)(d, &pose));
        });

        let edges = if self.finish == Finish::Smooth { Edges::SoftInk } else { Edges::Hard };
        let mut picture = drawing.render_with(edges, CANVAS.0, CANVAS.1);
        if self.finish.is_pixel() {
            picture = picture.pixelate(self.finish.zoom());
        }
        let (mut picture, (x, y)) = picture.trim();
        if matches!(pose.effect, Effect::Fluffed(_)) {
            picture = picture.tinted(SOUR, 0.55);
        }
        let origin = CANVAS_FEET - (pose.nudge * vec2(mirror, 1.0)).as_ivec2();
        Cel { pose, picture, corner: ivec2(x as i32, y as i32) - origin / self.finish.zoom() as i32 }
    }
}

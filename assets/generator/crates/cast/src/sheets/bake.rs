//! Renders a plan into its sheet.

use std::io;

use easel::palette::CREAM;
use easel::{Color, Drawing, Edges, Lettering, Pack, Picture, Sheet, Vec2, at, scaled, vec2};

use super::{Facing, SheetPlan};
use crate::rig::{Effect, Pose};

/// Room for the tallest leap and the longest reach.
const CANVAS: (u32, u32) = (1440, 1140);
const CANVAS_FEET: Vec2 = vec2(720.0, 1020.0);
const CAPTION_HEIGHT: f32 = 420.0;
const SOUR: Color = Color(0x8C8CF5);

/// A pose's pixels, and their corner measured from the feet.
struct Cel {
    pose: Pose,
    picture: Picture,
    corner: Vec2,
}

impl SheetPlan {
    pub fn write(&self, pack: &Pack) -> io::Result<()> {
        let mut cels = Vec::<Cel>::new();
        let mut sheet = Sheet::default();
        let mut add = |name: &str, pose: Pose, feet: Vec2, size: Vec2| {
            let known = cels.iter().position(|cel| cel.pose == pose).unwrap_or_else(|| {
                cels.push(self.render(pose));
                cels.len() - 1
            });
            let Cel { picture, corner, .. } = &cels[known];
            sheet.add_boxed(name, picture, (feet + *corner).as_ivec2().into(), size.as_uvec2().into());
        };

        let rest = &self.clips[0];
        for pose in rest.take.frames().take(1) {
            let size = Vec2::from(self.first.map(|side| side as f32));
            add("hitbox0000", pose, self.frame_box(rest).feet, size);
        }
        for clip in &self.clips {
            let frame = self.frame_box(clip);
            for (number, pose) in clip.take.frames().take(clip.count).enumerate() {
                add(&format!("{}{number:04}", clip.prefix), pose, frame.feet, frame.size);
            }
        }
        pack.with_colors(256).sparrow(&format!("shared/images/characters/{}", self.key), &sheet)
    }

    fn render(&self, pose: Pose) -> Cel {
        let mirror = if self.facing == Facing::Left { -1.0 } else { 1.0 };
        let mut drawing = Drawing::new();
        drawing.placed(at(CANVAS_FEET.x, CANVAS_FEET.y), |d| {
            if let Some(words) = pose.caption {
                d.placed(at(0.0, -CAPTION_HEIGHT), |d| Lettering::new(words, 56.0, &[CREAM]).draw(d));
            }
            d.pen.shade.x *= mirror;
            d.placed(scaled(mirror, 1.0), |d| (self.paint)(d, &pose));
        });
        let (mut picture, (x, y)) = drawing.render_with(Edges::SoftInk, CANVAS.0, CANVAS.1).trim();
        if matches!(pose.effect, Effect::Fluffed(_)) {
            picture = picture.tinted(SOUR, 0.55);
        }
        Cel { pose, picture, corner: vec2(x as f32, y as f32) - CANVAS_FEET }
    }
}

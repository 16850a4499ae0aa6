//! The splash of a perfect hit, and the sparks at the head of a hold.

use std::io;

use easel::palette::WHITE;
use easel::{Color, Drawing, Edges, Pack, Shape, Sheet, Vec2, at, turned, vec2};

use crate::centred;
use crate::lane::LANES;

const SPLASH: (u32, u32) = (260, 298);
const COVER: (u32, u32) = (300, 400);
/// Where V-Slice's layout puts the receptor's centre in a cover's frame.
const COVER_CENTRE: Vec2 = vec2(162.0, 153.0);

/// Rays that fly outwards and thin away as `progress` goes from 0 to 1. The middle stays clear,
/// so that the next note can be read through it.
pub fn burst(d: &mut Drawing, color: Color, rays: u8, progress: f32) {
    let (inner, outer) = (46.0 + 64.0 * progress, 96.0 + 30.0 * progress.sqrt());
    let half = 15.0 - 9.0 * progress;
    let waist = inner + (outer - inner) * 0.68;
    let ray = Shape::polygon([vec2(0.0, -inner), vec2(half, -waist), vec2(0.0, -outer), vec2(-half, -waist)]);
    for index in 0..rays {
        d.placed(turned(360.0 * (f32::from(index) + 0.5) / f32::from(rays)), |d| {
            d.stroke(&ray, 8.0, color);
            d.fill(&ray, if progress < 0.5 { WHITE } else { color });
        });
    }
}

/// A crackling star, turned by `phase` of a point.
pub fn spark(d: &mut Drawing, color: Color, phase: f32) {
    d.placed(turned(60.0 * phase), |d| {
        d.fill(Shape::star(Vec2::ZERO, 6, 62.0 - 12.0 * phase, 30.0), color);
        d.fill(Shape::star(Vec2::ZERO, 6, 38.0, 18.0), WHITE);
    });
}

pub fn write(pack: &Pack) -> io::Result<()> {
    const STAGES: [f32; 4] = [0.0, 0.4, 0.75, 1.0];
    let mut splashes = Sheet::default();
    for lane in LANES {
        for (variant, rays) in [(1, 4), (2, 6)] {
            splashes.add(
                &lane.splash(variant),
                STAGES.map(|progress| {
                    centred(SPLASH, |d| burst(d, lane.color, rays, progress)).render_with(
                        Edges::Hard,
                        SPLASH.0,
                        SPLASH.1,
                    )
                }),
            );
        }

        let cover = |content: &dyn Fn(&mut Drawing)| {
            let mut drawing = Drawing::new();
            drawing.placed(at(COVER_CENTRE.x, COVER_CENTRE.y), content);
            drawing.render_with(Edges::Hard, COVER.0, COVER.1)
        };
        let sparks = [0.0, 0.0, 0.5, 0.5].map(|phase| cover(&|d| spark(d, lane.color, phase)));
        let end = STAGES.map(|progress| cover(&|d| burst(d, lane.color, 4, progress)));
        let mut sheet = Sheet::default();
        sheet.add(&format!("holdCoverStart{}", lane.hue), &sparks[..1]);
        sheet.add(&format!("holdCover{}", lane.hue), &sparks);
        sheet.add(&format!("holdCoverEnd{}", lane.hue), end.iter().flat_map(|frame| [frame; 2]));
        pack.sparrow(&format!("shared/images/holdCover{}", lane.hue), &sheet)?;
    }
    pack.sparrow("shared/images/noteSplashes", &splashes)
}

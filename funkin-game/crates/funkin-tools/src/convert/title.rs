//! A picture of a level's name, for a level that has none. Both engines need one.

use funkin_assets::{Assets, File, TextStyle};
use funkin_core::draw::{DrawList, Paint};
use funkin_core::geometry::{Affine2, UVec2, Vec2};

/// The font has two pixels for each of this size.
const TEXT_SIZE: f32 = 36.0;
const WIDEST: f32 = 280.0;

pub(crate) fn paint_title(name: &str, assets: &Assets) -> Option<File> {
    let mut style = TextStyle::outlined(TEXT_SIZE).within(WIDEST);
    style.outline = 0.0;
    let (line, mut list) = (assets.font().line(name, style), DrawList::default());
    line.draw(Affine2::from_scale(Vec2::splat(2.0)), Paint::default(), &mut list);
    let size = (line.size() * 2.0).ceil().as_uvec2().max(UVec2::ONE);
    let mut pixels = vec![[u8::MAX, u8::MAX, u8::MAX, 0]; size.element_product() as usize];
    for glyph in list.quads() {
        let corner = glyph.transform.translation.round().as_ivec2();
        let stamp = |y: u32, row: &[u8]| {
            for (source, x) in
                row.chunks_exact(4).zip(corner.x..).filter(|(_, x)| (0..size.x as i32).contains(x))
            {
                let place = usize::try_from((corner.y + y as i32) * size.x as i32 + x).ok();
                if let Some([.., alpha]) = place.and_then(|place| pixels.get_mut(place)) {
                    *alpha = source[3].max(*alpha);
                }
            }
        };
        assets.images().pixels(glyph.region.image)?.rows(glyph.region.size.y, stamp).ok()?;
    }
    super::materials::encode("title.png", size, pixels.as_flattened())
}

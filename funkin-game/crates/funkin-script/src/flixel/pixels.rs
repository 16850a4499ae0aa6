//! Reading an image's pixels, which scripts do to take a colour from a health icon.

use std::sync::Arc;

use funkin_assets::Bitmap;
use funkin_core::draw::ImageId;
use funkin_haxe::Charge;
use glam::{IVec2, UVec2};
use hashbrown::HashMap;

use super::graphic::{GRAPHIC, Graphic};
use crate::runtime::prelude::*;

/// Beyond this, the images that have been read are forgotten.
const MOST_BYTES_HELD: usize = 32 << 20;

/// What `BitmapData` adds to an image.
pub(super) static PIXELS: Class = Class {
    adds_to: Some(&GRAPHIC),
    members: &[
        method!("getPixel32(x, y)", "A pixel's colour, or 0 outside the image.", pixel),
        method!("getPixel(x, y)", "The same without its alpha.", |cx: &mut Context, this, x, y| {
            Ok(Color { a: 0, ..pixel(cx, this, x, y)? })
        }),
    ],
    ..Class::new("openfl.display.BitmapData", "An image's pixels.")
};

/// The images that have been read, since scripts read many pixels of each.
#[derive(Default)]
struct Bitmaps {
    by_image: HashMap<ImageId, Arc<Bitmap>>,
    charge: Charge,
}

fn bitmap(cx: &mut Context, image: ImageId) -> Result<Arc<Bitmap>> {
    if let Some(known) = cx.state::<Bitmaps>().by_image.get(&image) {
        return Ok(known.clone());
    }
    let Some(pixels) = cx.scene.assets.images().pixels(image) else { return Ok(Arc::default()) };
    cx.heap().spend_on(pixels.size().x as usize * pixels.size().y as usize)?;
    let bitmap = cx.ok(pixels.bitmap()).unwrap_or_default();
    let held = |bitmaps: &Bitmaps| bitmaps.by_image.values().map(|own| own.bytes()).sum::<usize>();
    if held(cx.state()) > MOST_BYTES_HELD {
        *cx.state() = Bitmaps::default();
    }
    cx.heap().reserve(bitmap.bytes())?;
    let bitmaps = cx.state::<Bitmaps>();
    bitmaps.by_image.insert(image, bitmap.clone());
    bitmaps.charge.set(held(bitmaps));
    Ok(bitmap)
}

pub(crate) fn pixel(cx: &mut Context, this: Graphic, x: i32, y: i32) -> Result<Color> {
    let (frame, mut image) = (this.frames.first(), None);
    frame.regions(&mut |region| image = image.or(Some(region.image)));
    let color = match (frame.color(), image, UVec2::try_from(IVec2::new(x, y))) {
        (Some(color), ..) => Some(color),
        (None, Some(image), Ok(at)) => bitmap(cx, image)?.pixel(at),
        _ => None,
    };
    Ok(color.unwrap_or(Color::argb(0)))
}

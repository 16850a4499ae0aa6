//! Reading an image's pixels, which scripts do to take a colour from a health icon.

use funkin_core::draw::ImageId;
use funkin_haxe::Charge;

use super::graphic::{GRAPHIC, Graphic};
use crate::runtime::prelude::*;

const CHANNELS: usize = 4;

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

/// The image that was last read, since scripts read many pixels of one.
#[derive(Default)]
struct Decoded {
    image: Option<ImageId>,
    rows: Vec<Vec<u8>>,
    charge: Charge,
}

pub(super) fn pixel(cx: &mut Context, this: Graphic, x: i32, y: i32) -> Result<Color> {
    let (frame, mut image) = (this.frames.first(), None);
    frame.regions(&mut |region| image = image.or(Some(region.image)));
    if let Some(color) = frame.color() {
        return Ok(color);
    }
    if cx.state::<Decoded>().image != image {
        *cx.state::<Decoded>() = Decoded { image, ..Decoded::default() };
        if let Some(pixels) = image.and_then(|image| cx.scene.assets.images().pixels(image)) {
            let bytes = pixels.size().x as usize * pixels.size().y as usize * CHANNELS;
            cx.heap().reserve(bytes)?;
            cx.heap().spend_on(bytes / CHANNELS)?;
            let decoded = cx.state::<Decoded>();
            decoded.charge.set(bytes);
            let read = pixels.rows(pixels.size().y, |_, row| decoded.rows.push(row.to_vec()));
            cx.ok(read);
        }
    }
    let rows = &cx.state::<Decoded>().rows;
    let found = || rows.get(usize::try_from(y).ok()?)?.chunks_exact(CHANNELS).nth(usize::try_from(x).ok()?);
    Ok(found().map_or(Color::argb(0), |own| Color { r: own[0], g: own[1], b: own[2], a: own[3] }))
}

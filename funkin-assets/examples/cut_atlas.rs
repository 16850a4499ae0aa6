//! Cuts a Sparrow atlas into one PNG file for each frame, upright and with its trimmed border restored.
//!
//! ```text
//! cargo run -p funkin-assets --example cut_atlas -- assets/pack characters/BOYFRIEND frames
//! ```

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use funkin_assets::{Assets, Frame, Images, Mod, Mods};
use funkin_core::diagnostic::Report;
use funkin_core::draw::{DrawList, Paint};
use funkin_core::geometry::{Affine2, UVec2};
use funkin_core::model::{AssetRef, SheetFormat, SheetRef};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, key, output] = arguments.as_slice() else {
        eprintln!("usage: cut_atlas MOD IMAGE_KEY OUTPUT_FOLDER");
        return ExitCode::from(2);
    };
    let result = cut(Path::new(folder), key, Path::new(output));
    result.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn cut(folder: &Path, key: &str, output: &Path) -> Outcome<()> {
    let report = Report::default();
    let mut mods = Mods::new(Mod::new("nothing", []));
    for package in Mod::open(folder, &report)? {
        mods.mount(package);
    }
    let assets = Assets::new(mods.view(), report);
    let frames = assets.frames(&SheetRef::new(AssetRef::image(key), SheetFormat::Sparrow))?;

    fs::create_dir_all(output)?;
    for (place, (name, frame)) in frames.described().flatten().enumerate() {
        let size = frame.size().as_uvec2();
        let plain = name.replace(|letter: char| !letter.is_alphanumeric(), "-");
        let path = output.join(format!("{place:04}-{plain}.png"));
        let mut encoder = png::Encoder::new(fs::File::create(&path)?, size.x, size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(paint(frame, assets.images())?.as_flattened())?;
        println!("{}", path.display());
    }
    Ok(())
}

/// The frame's pixels, row by row.
fn paint(frame: &Frame, images: &Images) -> Outcome<Vec<[u8; 4]>> {
    let size = frame.size().as_uvec2();
    let mut canvas = vec![[0; 4]; size.x as usize * size.y as usize];
    let mut list = DrawList::default();
    frame.draw(Affine2::IDENTITY, Paint::default(), &mut list);
    for quad in list.quads() {
        let (corner, end) = (quad.region.corner, quad.region.corner + quad.region.size);
        let pixels = images.pixels(quad.region.image).ok_or("a frame has no image")?;
        pixels.rows(end.y, |y, row| {
            for x in (corner.x..end.x).filter(|_| y >= corner.y) {
                let target = quad.transform.transform_point2((UVec2::new(x, y) - corner).as_vec2() + 0.5);
                if target.min_element() >= 0.0 && target.as_uvec2().cmplt(size).all() {
                    canvas[target.y as usize * size.x as usize + target.x as usize] =
                        row.as_chunks().0[x as usize];
                }
            }
        })?;
    }
    Ok(canvas)
}

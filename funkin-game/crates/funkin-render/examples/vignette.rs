//! Draws stripes through a shader into a PNG file, with no window: `vignette OUTPUT.png`.

use std::error::Error;
use std::fs::File;

use funkin_assets::Images;
use funkin_assets::shader::Source;
use funkin_core::color::Color;
use funkin_core::diagnostic::Report;
use funkin_core::draw::{DrawList, Layer, Paint, Quad, Shader};
use funkin_core::geometry::{Rect, SCREEN, vec2};
use funkin_core::text::Text;
use funkin_render::{Gpu, Renderer};

/// A shader as a mod would have it.
const VIGNETTE: &str = "
#pragma header
uniform float amount;

void main() {
    vec4 color = flixel_texture2D(bitmap, openfl_TextureCoordv);
    gl_FragColor = vec4(color.rgb * (1.0 - amount * distance(openfl_TextureCoordv, vec2(0.5))), color.a);
}";

fn main() -> Result<(), Box<dyn Error>> {
    let output = std::env::args().nth(1).ok_or("name the PNG file to write")?;
    let images = Images::default();
    let source = Source { fragment: Some(Text::new("vignette.frag", VIGNETTE)), ..Source::default() };
    let shader = Shader::new(images.programs().add(source, &|_| None)?);
    shader.set("amount", &[1.4]);

    let mut list = DrawList::default();
    list.layer(Layer::shaded(Rect::SCREEN, [shader.effect()]), |list| {
        for (x, color) in [(0.0, 0xC24B99), (320.0, 0x00FFFF), (640.0, 0x12FA05), (960.0, 0xF9393F)] {
            list.push(Quad::solid(
                Rect::new(vec2(x, 0.0), vec2(320.0, SCREEN.y)),
                Paint::tinted(Color::rgb(color)),
            ));
        }
    });

    let mut renderer = Renderer::new(&Gpu::headless()?);
    renderer.set_images(images, Report::default());
    renderer.capture(&list, SCREEN.as_uvec2())?.write_png(File::create(output)?)?;
    Ok(())
}

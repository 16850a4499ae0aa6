//! Mods' shaders, on sprites and on layers.

use funkin_assets::shader::Source;
use funkin_core::draw::{Blend, Layer, Sampler, Shader, Shading};
use funkin_core::text::Text;

use super::*;

impl Bench {
    fn shader_with(&self, fragment: &str, vertex: Option<&str>) -> Shader {
        let (fragment, vertex) =
            (Text::new("a.frag", fragment), vertex.map(|code| Text::new("a.vert", code)));
        let source = Source { name: "a".into(), fragment: Some(fragment), vertex };
        Shader::new(self.images.programs().add(source, &|_| None).unwrap())
    }

    /// A shader whose colour is an expression, in which `uv` is the texture coordinate.
    fn shader(&self, declarations: &str, color: &str) -> Shader {
        let main = format!("void main() {{ vec2 uv = openfl_TextureCoordv; gl_FragColor = {color}; }}");
        self.shader_with(&format!("#pragma header\n{declarations}\n{main}"), None)
    }

    fn shade(&mut self, shader: &Shader, quad: Quad) {
        self.list.shaded(Shading { effect: shader.effect(), solid: None }, |list| list.push(quad));
    }

    fn clean_shot(&mut self) -> Picture {
        let picture = self.shot();
        assert_eq!(self.report.diagnostics(), []);
        picture
    }
}

#[test]
fn a_shader_sees_the_sheet_as_it_was_and_all_of_the_frame() {
    let mut bench = Bench::new();
    // The frame spans two tiles, and its lower half is transparent, so that it is trimmed.
    let sheet = bench.file(uvec2(510, 255), |x, y| if y < 30 { pattern(x, y) } else { CLEAR });
    let frame = sheet.region(uvec2(100, 10), uvec2(300, 40));
    let plain = bench.shader("", "texture2D(bitmap, uv + vec2(3., 0.) / openfl_TextureSize)");
    bench.shade(&plain, placed(frame, [0.0, 0.0], 1.0));
    let place = bench.shader("", "vec4(uv, getCamPos(uv).x, 1.)");
    bench.shade(&place, placed(frame, [0.0, 100.0], 1.0));
    let picture = bench.clean_shot();
    picture.assert_area(uvec2(300, 20), |x, y| if x < 297 { pattern(x + 103, y + 10) } else { CLEAR });
    picture.assert(150, 130, [125, 40, 128]);
}

#[test]
fn only_flixels_sampler_applies_the_tint_and_the_alpha() {
    let mut bench = Bench::new();
    let white = bench.painted(uvec2(2, 2), |_, _| [255; 4]).whole();
    for (x, sampler) in [(0.0, "flixel_texture2D"), (10.0, "texture2D")] {
        let shader = bench.shader("", &format!("{sampler}(bitmap, uv)"));
        let paint = Paint::tinted(Color::rgb(0xFF8000)).faded(0.5);
        bench.shade(&shader, Quad::new(white, Affine2::from_translation(vec2(x, 0.0)), paint));
    }
    let picture = bench.clean_shot();
    picture.assert(0, 0, [128, 64, 0]);
    picture.assert(10, 0, [255; 3]);
}

#[test]
fn uniforms_have_their_initialisers_until_they_are_set() {
    let mut bench = Bench::new();
    let shader = bench.shader(
        "uniform float red = 0.2; uniform bool on; uniform mat2 m; uniform int list[2]; float twice = red * 2.;",
        "vec4(twice, on ? m[1].x : 0., float(list[1]) / 255., 1.)",
    );
    bench.shade(&shader, solid([0.0, 0.0, 1.0, 1.0], 0xFFFF_FFFF));
    for (name, values) in
        [("red", &[0.0][..]), ("on", &[1.0]), ("m", &[0.0, 0.0, 0.6, 0.0]), ("list", &[1.0, 77.0])]
    {
        assert!(shader.set(name, values));
    }
    bench.shade(&shader, solid([1.0, 0.0, 1.0, 1.0], 0xFFFF_FFFF));
    let picture = bench.clean_shot();
    picture.assert(0, 0, [102, 0, 0]);
    picture.assert(1, 0, [0, 153, 77]);
}

#[test]
fn another_sampler_reads_a_whole_image() {
    let mut bench = Bench::new();
    let noise = bench.file(uvec2(2, 1), |x, _| if x == 0 { RED } else { GREEN }).whole();
    let shader =
        bench.shader("uniform sampler2D unset, noise;", "texture2D(noise, uv * 2.) + texture2D(unset, uv)");
    shader.edit_sampler("noise", |sampler| {
        *sampler = Sampler { region: Some(noise), smooth: false, repeats: true }
    });
    bench.shade(&shader, solid([0.0, 0.0, 4.0, 1.0], 0xFFFF_FFFF));
    bench.clean_shot().assert_area(uvec2(4, 1), |x, _| if x % 2 == 0 { RED } else { GREEN });
}

#[test]
fn a_solid_sprite_is_an_image_of_its_size_and_colour() {
    let mut bench = Bench::new();
    let shader = bench.shader("", "vec4(openfl_TextureSize / 255., texture2D(bitmap, uv).b, 1.)");
    let shading = Shading { effect: shader.effect(), solid: Some((vec2(40.0, 20.0), Color::rgb(0x000080))) };
    bench.list.shaded(shading, |list| list.push(solid([0.0, 0.0, 40.0, 20.0], 0xFFFF_FFFF)));
    let picture = bench.clean_shot();
    picture.assert(39, 19, [40, 20, 128]);
    picture.assert(40, 19, [0; 3]);
}

#[test]
fn a_vertex_shader_moves_corners_and_passes_values_on() {
    let mut bench = Bench::new();
    let vertex = "#pragma header\nattribute float alpha; varying float grey; uniform float shift;
        void main() { #pragma body\n grey = alpha; gl_Position = openfl_Matrix * (openfl_Position + vec4(shift, 0, 0, 0)); }";
    let shader =
        bench.shader_with("varying float grey; void main() { gl_FragColor = vec4(grey); }", Some(vertex));
    shader.set("shift", &[2001.0]);
    bench.shade(&shader, solid([-2000.0, 0.0, 2.0, 1.0], 0x66FF_FFFF));
    bench.clean_shot().assert_greys(0, 0, &[0, 102, 102, 0]);
}

#[test]
fn a_shaded_sprite_keeps_its_blend_mode() {
    let mut bench = Bench::new();
    bench.list.push(solid([0.0, 0.0, 2.0, 1.0], 0xFF33_3333));
    let shader = bench.shader("", "vec4(0.6, 0.6, 0.6, 1.)");
    for (x, blend) in [(0.0, Blend::Add), (1.0, Blend::Difference)] {
        let mut quad = solid([x, 0.0, 1.0, 1.0], 0xFFFF_FFFF);
        quad.paint.blend = blend;
        bench.shade(&shader, quad);
    }
    bench.clean_shot().assert_greys(0, 0, &[204, 102]);
}

#[test]
fn a_layers_shaders_run_in_order_over_all_of_its_area() {
    let mut bench = Bench::new();
    let mirror =
        bench.shader("", "flixel_texture2D(bitmap, vec2(1. - uv.x, uv.y)) * vec4(0.5, 0.5, 0.5, 1.)");
    let add = bench.shader("", "texture2D(bitmap, uv) + vec4(0.2, openfl_TextureSize.y / 3600., 0., 1.)");
    let layer = Layer::shaded(Rect::SCREEN, [mirror.effect(), add.effect()]);
    bench.list.layer(layer, |list| list.push(solid([0.0, 0.0, 10.0, 10.0], 0xFFCC_0000)));
    let picture = bench.clean_shot();
    picture.assert(1270, 9, [153, 51, 0]);
    picture.assert(0, 0, [51, 51, 0]);
}

#[test]
fn the_fragment_coordinate_runs_up_the_window_and_down_a_filter() {
    let mut bench = Bench::new();
    let shader = bench.shader("", "vec4(floor(gl_FragCoord.xy) / 255., 0., 1.)");
    bench.shade(&shader, solid([0.0, 700.0, 20.0, 20.0], 0xFFFF_FFFF));
    bench.list.layer(Layer::shaded(Rect::new(vec2(0.0, 0.0), vec2(20.0, 20.0)), [shader.effect()]), |_| {});
    let picture = bench.clean_shot();
    picture.assert(7, 716, [7, 3, 0]);
    picture.assert(7, 16, [7, 16, 0]);
}

#[test]
fn endless_loops_end() {
    let mut bench = Bench::new();
    let shader = bench.shader(
        "float spin() { float x = 0.; while (true) { for (;;) { do { x = sin(x); } while (true); } } return 0.6; }",
        "vec4(vec3(spin()), 1.)",
    );
    bench.shade(&shader, solid([0.0, 0.0, 1.0, 1.0], 0xFFFF_FFFF));
    bench.clean_shot().assert_greys(0, 0, &[153]);
}

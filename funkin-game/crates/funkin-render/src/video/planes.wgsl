// Turns a video's three planes into colours, over all of the target.

@group(0) @binding(0) var luma: texture_2d<f32>;
@group(0) @binding(1) var blue: texture_2d<f32>;
@group(0) @binding(2) var red: texture_2d<f32>;
@group(0) @binding(3) var smooth_sampler: sampler;
@group(0) @binding(4) var<uniform> to_color: mat4x4f;

@vertex
fn cover(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4(f32(corner & 1u) * 2.0 - 1.0, f32(corner & 2u) - 1.0, 0.0, 1.0);
}

@fragment
fn convert(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(luma));
    // A chroma sample lies on the left of its two columns.
    let chroma = (position.xy + vec2(0.5, 0.0)) / size;
    return to_color * vec4(
        textureSampleLevel(luma, smooth_sampler, position.xy / size, 0.0).r,
        textureSampleLevel(blue, smooth_sampler, chroma, 0.0).r,
        textureSampleLevel(red, smooth_sampler, chroma, 0.0).r,
        1.0,
    );
}

// Every draw is a rectangle of one texture. Colours are premultiplied and in gamma space.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

// The fields are explained in frame/instance.rs.
struct Instance {
    @location(0) axes: vec4f,
    @location(1) origin: vec2f,
    @location(2) area: vec4f,
    @location(3) to_texels: vec2f,
    @location(4) texels: vec4f,
    @location(5) red: vec3f,
    @location(6) green: vec3f,
    @location(7) blue: vec3f,
    @location(8) alpha: f32,
    @location(9) offset: vec4f,
    @location(10) effect: vec2f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
    @location(1) @interpolate(flat, either) uv_limits: vec4f,
    @location(2) @interpolate(flat, either) tint: vec4f,
    @location(3) @interpolate(flat, either) red: vec3f,
    @location(4) @interpolate(flat, either) green: vec3f,
    @location(5) @interpolate(flat, either) blue: vec3f,
    @location(6) @interpolate(flat, either) offset: vec4f,
    @location(7) @interpolate(flat, either) effect: vec2f,
}

@vertex
fn place(@builtin(vertex_index) corner: u32, quad: Instance) -> Fragment {
    // Selecting, where mixing would round, gives neighbouring tiles the very same corners.
    let point = select(quad.area.xy, quad.area.zw, vec2((corner & 1u) != 0u, (corner & 2u) != 0u));
    let size = vec2f(textureDimensions(source));
    return Fragment(
        vec4(quad.axes.xy * point.x + quad.axes.zw * point.y + quad.origin, 0.0, 1.0),
        (point + quad.to_texels) / size,
        (quad.texels + vec4(0.5, 0.5, -0.5, -0.5)) / size.xyxy,
        vec4(quad.red.r, quad.green.g, quad.blue.b, 1.0) * quad.alpha,
        quad.red,
        quad.green,
        quad.blue,
        quad.offset,
        quad.effect,
    );
}

// Stopping at the centres of the outermost texels keeps edges hard and neighbours out.
fn fetch(uv: vec2f, limits: vec4f) -> vec4f {
    return textureSampleLevel(source, source_sampler, clamp(uv, limits.xy, limits.zw), 0.0);
}

fn recolored(in: Fragment) -> vec4f {
    let texel = fetch(in.uv, in.uv_limits);
    let straight = texel.rgb / max(texel.a, 1e-6);
    let rgb = mat3x3(in.red, in.green, in.blue) * straight;
    let color = saturate(vec4(rgb, texel.a * in.tint.a) + in.offset);
    return select(vec4(0.0), vec4(color.rgb * color.a, color.a), texel.a > 0.0);
}

@fragment
fn tint(in: Fragment) -> @location(0) vec4f {
    return fetch(in.uv, in.uv_limits) * in.tint;
}

@fragment
fn color_matrix(in: Fragment) -> @location(0) vec4f {
    return recolored(in);
}

@fragment
fn cutout(in: Fragment) -> @location(0) vec4f {
    let color = recolored(in);
    if color.a == 0.0 {
        discard;
    }
    return color;
}

// A tent along one axis. One linear sample between two texels stands for both.
@fragment
fn blur(in: Fragment) -> @location(0) vec4f {
    let half_width = in.effect.x + in.effect.y;
    let stride = sign(in.effect) / vec2f(textureDimensions(source));
    var sum = fetch(in.uv, in.uv_limits) * half_width;
    var total = half_width;
    for (var near = 1.0; near < half_width; near += 2.0) {
        let far_weight = max(half_width - near - 1.0, 0.0);
        let weight = half_width - near + far_weight;
        let away = stride * (near + far_weight / weight);
        sum += (fetch(in.uv - away, in.uv_limits) + fetch(in.uv + away, in.uv_limits)) * weight;
        total += 2.0 * weight;
    }
    return sum / total;
}

@fragment
fn shadow(in: Fragment) -> @location(0) vec4f {
    let cover = saturate(fetch(in.uv, in.uv_limits).a * in.tint.a + in.offset.a);
    return vec4(in.offset.rgb, 1.0) * cover * in.effect.x;
}

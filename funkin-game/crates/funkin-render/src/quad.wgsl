// Every draw is a rectangle of one texture. Colours are premultiplied and in gamma space.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

// The fields are explained in batch.rs.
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
    // Psych's palette shader clamps after it has multiplied by alpha, so its soft glows are brighter
    // than any opaque colour. A palette is what mixes the channels and adds nothing.
    let mixes = any(vec3(in.red.g + in.red.b, in.green.r + in.green.b, in.blue.r + in.blue.g) > vec3(0.0));
    let is_palette = mixes && all(in.offset == vec4(0.0));
    let premultiplied = select(color.rgb * color.a, saturate(rgb * color.a), is_palette);
    return select(vec4(0.0), vec4(premultiplied, color.a), texel.a > 0.0);
}

struct PlainFragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
    @location(1) @interpolate(flat, either) uv_limits: vec4f,
    @location(2) @interpolate(flat, either) tint: vec4f,
}

// The arguments are the fields of `Corner` in batch.rs.
@vertex
fn place_corner(@location(0) place: vec4f, @location(1) texels: vec4f, @location(2) tint: vec4f) -> PlainFragment {
    let size = vec2f(textureDimensions(source));
    return PlainFragment(vec4(place.xy, 0.0, 1.0), place.zw / size, (texels + vec4(0.5, 0.5, -0.5, -0.5)) / size.xyxy, tint);
}

@fragment
fn tint(in: PlainFragment) -> @location(0) vec4f {
    return fetch(in.uv, in.uv_limits) * in.tint;
}

@fragment
fn fill(in: PlainFragment) -> @location(0) vec4f {
    return in.tint;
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

// What lies behind the rectangle, texel for texel.
@group(1) @binding(0) var backdrop: texture_2d<f32>;

fn hard_light(back: vec3f, front: vec3f) -> vec3f {
    return select(1.0 - 2.0 * (1.0 - back) * (1.0 - front), 2.0 * back * front, front <= vec3(0.5));
}

fn soft_light(back: vec3f, front: vec3f) -> vec3f {
    let lifted = select(sqrt(back), ((16.0 * back - 12.0) * back + 4.0) * back, back <= vec3(0.25));
    return back + (2.0 * front - 1.0) * select(lifted - back, back * (1.0 - back), front <= vec3(0.5));
}

// The modes are in the order of `BACKDROP_MODES` in batch.rs.
fn mixed(mode: u32, back: vec3f, front: vec3f) -> vec3f {
    switch mode {
        case 0u: { return hard_light(front, back); }
        case 1u: { return hard_light(back, front); }
        case 2u: { return soft_light(back, front); }
        case 3u: { return abs(back - front); }
        case 4u: { return back + front - 2.0 * back * front; }
        case 5u: { return 1.0 - back; }
        case 6u: { return saturate(back / max(1.0 - front, vec3(1e-6))); }
        default: { return 1.0 - saturate((1.0 - back) / max(front, vec3(1e-6))); }
    }
}

@fragment
fn blend(in: Fragment) -> @location(0) vec4f {
    let front = recolored(in);
    let back = textureLoad(backdrop, vec2i(in.uv * vec2f(textureDimensions(source))), 0);
    let both = mixed(u32(in.effect.x), saturate(back.rgb / max(back.a, 1e-6)), front.rgb / max(front.a, 1e-6));
    return front * (1.0 - back.a) + back * (1.0 - front.a) + vec4(both, 1.0) * front.a * back.a;
}

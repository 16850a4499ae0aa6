// Hue, saturation and value, each from 0 to 1.

vec3 toHsv(vec3 color) {
    float high = max(color.r, max(color.g, color.b));
    float spread = high - min(color.r, min(color.g, color.b));
    vec3 sixths = (color.gbr - color.brg) / max(spread, 1e-6) + vec3(0.0, 2.0, 4.0);
    float hue = high == color.r ? sixths.r : high == color.g ? sixths.g : sixths.b;
    return vec3(fract(hue / 6.0), spread / max(high, 1e-6), high);
}

vec3 fromHsv(vec3 hsv) {
    vec3 sixths = mod(hsv.x * 6.0 + vec3(5.0, 3.0, 1.0), 6.0);
    return hsv.z * (1.0 - hsv.y * clamp(min(sixths, 4.0 - sixths), 0.0, 1.0));
}

// Animate's "Adjust Color" filter, on straight colour. Hue is in degrees, brightness in 255ths, and
// contrast and saturation in percent.

uniform float brightness;
uniform float hue;
uniform float contrast;
uniform float saturation;

const vec3 GREY = vec3(0.3098, 0.6078, 0.0824);

// SVG's hueRotate.
vec3 turned(vec3 color, float angle) {
    float luma = dot(color, vec3(0.213, 0.715, 0.072));
    vec3 across = color * mat3(-0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072);
    return luma + (color - luma) * cos(angle) + across * sin(angle);
}

vec3 adjusted(vec4 texel) {
    vec3 color = turned(texel.rgb / max(texel.a, 1e-6) + brightness / 255.0, radians(hue));
    float share = contrast / 100.0;
    float slope = share > 0.0 ? 0.91392 + 0.086078 * exp(4.76454 * share) : 1.0 + share;
    color = clamp(mix(vec3(0.25), color, slope), 0.0, 1.0);
    float vividness = 1.0 + max(saturation, 3.0 * saturation) / 100.0;
    return clamp(mix(vec3(dot(color, GREY)), color, vividness), 0.0, 1.0);
}

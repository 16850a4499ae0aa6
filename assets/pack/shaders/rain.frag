// Four sheets of slanted streaks in the world, which bend the picture behind them and tint it.

#pragma header

uniform float uTime;
uniform float uScale;
uniform float uIntensity;
uniform vec3 uRainColor;
uniform bool uSpriteMode;

float chance(vec2 cell) {
    vec2 mixed = fract(mod(cell, 997.0) * vec2(0.3183, 0.3679) + 0.137) * 31.0;
    return fract(mixed.x * mixed.y * (mixed.x + mixed.y + 1.0));
}

// How far a point lies inside a streak, from 0 to 1. A cell of 10 by 330 units holds at most one.
float streak(vec2 point, float speed) {
    float across = (point.x + point.y / 10.0) / 10.0;
    float along = (point.y - uTime * speed) / 330.0 + chance(vec2(floor(across), 7.0));
    vec2 cell = floor(vec2(across, along));
    if (chance(cell) > 0.9 * uIntensity) return 0.0;
    vec2 middle = vec2(0.15 + 0.7 * chance(cell.yx + 3.0), 0.5);
    vec2 away = abs(vec2(across, along) - cell - middle) / vec2(0.125, 0.2);
    return max(1.0 - max(away.x, away.y), 0.0);
}

void main() {
    vec2 world = screenToWorld(screenCoord);
    vec2 shift = vec2(0.0);
    float shine = 0.0;
    float dry = 1.0;
    for (float sheet = 0.0; sheet < 4.0; sheet++) {
        float depth = pow(1.68, sheet);
        float inside = streak(world * depth / uScale + 431.0 * sheet, 5000.0 / depth);
        shine += 0.8 * inside / depth;
        shift += vec2(8.0, -1.6) * inside / depth * uScale;
        dry *= inside > 0.0 ? 0.25 : 1.0;
    }
    vec4 texel = sampleBitmapWorld(world + shift);
    if (uSpriteMode) texel = applyFlixelEffects(texel);
    vec3 color = texel.rgb + vec3(0.1, 0.15, 0.2) * shine * texel.a;
    gl_FragColor = vec4(mix(color, uRainColor * texel.a, 0.1 * (1.0 - dry)), texel.a);
}

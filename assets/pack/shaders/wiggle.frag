#pragma header

// 0 dreamy, 1 wavy, 2 a horizontal heat wave, 3 a vertical one, 4 a flag.
uniform int effectType;
uniform float uTime;
uniform float uSpeed;
uniform float uFrequency;
uniform float uWaveAmplitude;

float wave(float place, float phase, float rate) {
    return sin((place * uFrequency + uTime * uSpeed) * rate + phase) * uWaveAmplitude * rate;
}

void main() {
    vec2 uv = openfl_TextureCoordv;
    if (effectType == 0) {
        // Columns, and then rows, move by whole pixels.
        vec2 size = openfl_TextureSize;
        vec2 pixel = floor(uv * size);
        pixel.y += floor(wave(pixel.x / size.x, 0.0, 1.0) * size.y);
        pixel.x += floor(wave(pixel.y / size.y, 0.0, 0.5) * size.x);
        uv = (pixel + 0.5) / size;
    } else if (effectType == 1) {
        uv.y += wave(uv.x, 0.0, 1.0);
    } else if (effectType == 2) {
        uv.x += wave(uv.x, 0.0, 1.0);
    } else if (effectType == 3) {
        uv.y += wave(uv.y, 0.0, 1.0);
    } else {
        uv += vec2(wave(uv.x, 5.0 * uv.y, 1.0), wave(uv.y, 10.0 * uv.x, 1.0));
    }
    gl_FragColor = texture2D(bitmap, uv);
}

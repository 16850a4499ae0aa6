// OpenFL's BlurFilter: a bell on each axis, which reaches half the blur to either side.

#pragma header

uniform float blurX;
uniform float blurY;

void main() {
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (float y = -2.0; y <= 2.0; y++) {
        for (float x = -2.0; x <= 2.0; x++) {
            float weight = exp(-(x * x + y * y) * 0.3);
            vec2 away = vec2(x * blurX, y * blurY) / 4.0;
            sum += texture2D(bitmap, openfl_TextureCoordv + away / openfl_TextureSize) * weight;
            total += weight;
        }
    }
    gl_FragColor = sum / total;
}

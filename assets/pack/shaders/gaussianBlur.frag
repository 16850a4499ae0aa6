// A cross of two bells, whose deviation is four pixels for each unit of the amount.

#pragma header

uniform float _amount;

void main() {
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (float tap = -4.0; tap <= 4.0; tap++) {
        float weight = exp(-tap * tap * 0.195);
        vec2 away = tap * 2.5 * _amount / openfl_TextureSize;
        sum += texture2D(bitmap, openfl_TextureCoordv + vec2(away.x, 0.0)) * weight;
        sum += texture2D(bitmap, openfl_TextureCoordv + vec2(0.0, away.y)) * weight;
        total += 2.0 * weight;
    }
    gl_FragColor = sum / total;
}

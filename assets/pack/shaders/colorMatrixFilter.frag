// OpenFL's ColorMatrixFilter: four rows of four multipliers and an offset in 255ths, on straight colour.

#pragma header

uniform float matrix[20];

void main() {
    vec4 texel = texture2D(bitmap, openfl_TextureCoordv);
    vec4 straight = vec4(texel.rgb / max(texel.a, 1e-6), texel.a);
    vec4 color;
    for (int row = 0; row < 4; row++) {
        int at = row * 5;
        color[row] = dot(straight, vec4(matrix[at], matrix[at + 1], matrix[at + 2], matrix[at + 3])) + matrix[at + 4] / 255.0;
    }
    color = clamp(color, 0.0, 1.0);
    gl_FragColor = texel.a > 0.0 ? vec4(color.rgb, 1.0) * color.a : vec4(0.0);
}

#pragma header
uniform float level;
uniform int count;
uniform bool on;
uniform vec2 shift;
uniform ivec2 cell;
uniform bvec2 axes;
uniform sampler2D other;

void main() {
    vec2 at = openfl_TextureCoordv + shift * vec2(axes) + vec2(cell);
    gl_FragColor = on ? texture2D(other, at) * level * float(count) : flixel_texture2D(bitmap, at);
}

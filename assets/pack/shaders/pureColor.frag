#pragma header

uniform vec3 col;
uniform bool colorSet;

void main() {
    vec4 texel = flixel_texture2D(bitmap, openfl_TextureCoordv);
    gl_FragColor = colorSet ? vec4(col, 1.0) * texel.a : texel;
}

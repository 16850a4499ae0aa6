#pragma header
#import <hexcone.glsl>

uniform float _hue;
uniform float _sat;
uniform float _val;

void main() {
    vec4 texel = flixel_texture2D(bitmap, openfl_TextureCoordv);
    gl_FragColor = vec4(fromHsv(toHsv(texel.rgb) * vec3(_hue, _sat, _val * (1.0 + _hue) / 2.0)), texel.a);
}

// Psych's ColorSwap: adds to the hue and the saturation, and scales the value.

#pragma header
#import <hexcone.glsl>

uniform float hue;
uniform float saturation;
uniform float brightness;

void main() {
    vec4 texel = flixel_texture2D(bitmap, openfl_TextureCoordv);
    vec3 hsv = toHsv(texel.rgb);
    hsv = vec3(hsv.x + hue, clamp(hsv.y + saturation, 0.0, 1.0), hsv.z * (1.0 + brightness));
    gl_FragColor = vec4(fromHsv(hsv), texel.a);
}

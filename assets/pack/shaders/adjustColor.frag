#pragma header
#import <colorAdjustment.glsl>

void main() {
    vec4 texel = flixel_texture2D(bitmap, openfl_TextureCoordv);
    gl_FragColor = vec4(adjusted(texel), 1.0) * texel.a;
}

// V-Slice's DropShadowShader: lights the side of a figure that faces along `angle`, bar its dark lines.

#pragma header
#import <colorAdjustment.glsl>

uniform vec3 color;
// Degrees anticlockwise from the right.
uniform float angle;
uniform float distance;
// Multiplies the distance.
uniform float zoom;
uniform float strength;
// Pixels that are no brighter than this stay unlit.
uniform float threshold;
// Where the mask has any blue, its own threshold holds.
uniform sampler2D altMask;
uniform bool useAltMask;
uniform float maskThreshold;
// The edge of what is lit is smoothed over a grid of this many samples a side.
uniform float antialiasAmt;

float isLit(vec2 uv) {
    bool isMasked = useAltMask && texture2D(altMask, uv).b > 0.0;
    return dot(texture2D(bitmap, uv).rgb, GREY) > (isMasked ? maskThreshold : threshold) ? 1.0 : 0.0;
}

void main() {
    vec2 uv = openfl_TextureCoordv;
    float side = clamp(ceil(antialiasAmt), 0.0, 8.0);
    float lit = isLit(uv);
    for (float y = 0.5; y < side; y++) {
        for (float x = 0.5; x < side; x++) {
            lit += isLit(uv + (vec2(x, y) / side - 0.5) / openfl_TextureSize);
        }
    }
    vec2 towards = uv + vec2(cos(radians(angle)), -sin(radians(angle))) * distance * zoom / openfl_TextureSize;
    vec2 inFrame = getCamPos(towards);
    float cover = inFrame == clamp(inFrame, 0.0, 1.0) ? texture2D(bitmap, towards).a : 0.0;
    vec4 texel = texture2D(bitmap, uv);
    vec3 light = color * (1.0 - cover * strength) * lit / (1.0 + side * side);
    gl_FragColor = applyFlixelEffects(vec4(min(adjusted(texel) + light, 1.0), 1.0) * texel.a);
}

// What a shader may use without declaring it: OpenFL's and Flixel's header, Codename's and V-Slice's
// extras, and GLSL's sampling functions. Each is supplied only if it is used and not declared.
// Nothing here calls a function that a shader could replace. `fk_` names are defined in stage.rs.

varying float openfl_Alphav;
varying vec4 openfl_ColorMultiplierv;
varying vec4 openfl_ColorOffsetv;
varying vec2 openfl_TextureCoordv;

uniform sampler2D bitmap;
uniform vec2 openfl_TextureSize;
uniform mat4 openfl_Matrix;
uniform bool openfl_HasColorTransform;
uniform bool hasTransform;
uniform bool hasColorTransform;

attribute vec4 openfl_Position;
attribute vec2 openfl_TextureCoord;
attribute float openfl_Alpha;
attribute vec4 openfl_ColorMultiplier;
attribute vec4 openfl_ColorOffset;
attribute float alpha;
attribute vec4 colorMultiplier;
attribute vec4 colorOffset;

vec4 fk_paint(vec4 texel) {
    if (fk_slots[7].w == 0.0) return texel;
    if (fk_slots[7].w == 1.0 || texel.a == 0.0) return texel * openfl_Alphav;
    vec4 straight = vec4(texel.rgb / texel.a * openfl_ColorMultiplierv.rgb, texel.a);
    straight = clamp(straight + openfl_ColorOffsetv, 0.0, 1.0);
    return vec4(straight.rgb, 1.0) * straight.a * openfl_Alphav;
}
vec2 fk_to_frame(vec2 uv) { return (uv * fk_slots[1].zw - fk_slots[3].xy) / fk_slots[3].zw; }
vec2 fk_to_sheet(vec2 point) { return (point * fk_slots[3].zw + fk_slots[3].xy) / fk_slots[1].zw; }

vec4 flixel_texture2D(sampler2D image, vec2 uv) { return fk_paint(fk_sample(image, uv)); }

// No image has mipmaps, so a bias, a level or a gradient changes nothing.
vec4 texture2D(sampler2D image, vec2 uv) { return fk_sample(image, uv); }
vec4 texture2D(sampler2D image, vec2 uv, float bias) { return fk_sample(image, uv); }
vec4 texture2DLod(sampler2D image, vec2 uv, float level) { return fk_sample(image, uv); }
vec4 texture2DProj(sampler2D image, vec3 uv) { return fk_sample(image, uv.xy / uv.z); }
vec4 texture2DProj(sampler2D image, vec4 uv) { return fk_sample(image, uv.xy / uv.w); }
vec4 texture(sampler2D image, vec2 uv) { return fk_sample(image, uv); }
vec4 texture(sampler2D image, vec2 uv, float bias) { return fk_sample(image, uv); }
vec4 textureLod(sampler2D image, vec2 uv, float level) { return fk_sample(image, uv); }
vec4 textureGrad(sampler2D image, vec2 uv, vec2 dx, vec2 dy) { return fk_sample(image, uv); }
vec4 textureOffset(sampler2D image, vec2 uv, ivec2 by) { return fk_sample(image, uv + vec2(by) / fk_size(image)); }
vec4 texelFetch(sampler2D image, ivec2 at, int level) { return fk_sample(image, (vec2(at) + 0.5) / fk_size(image)); }
ivec2 textureSize(sampler2D image, int level) { return ivec2(fk_size(image)); }

// Drivers give no noise either.
float noise1(float at) { return 0.0; }
float noise1(vec2 at) { return 0.0; }
float noise1(vec3 at) { return 0.0; }
float noise1(vec4 at) { return 0.0; }

// Codename.
uniform vec4 _camSize;
vec4 applyFlixelEffects(vec4 texel) { return fk_paint(texel); }
vec2 getCamPos(vec2 uv) { return fk_to_frame(uv); }
vec2 camToOg(vec2 point) { return fk_to_sheet(point); }
vec4 textureCam(sampler2D image, vec2 point) { return fk_paint(fk_sample(image, fk_to_sheet(point))); }
float map(float value, float from0, float from1, float to0, float to1) {
    return mix(to0, to1, (value - from0) / (from1 - from0));
}

// V-Slice's post effects.
vec2 screenCoord = fk_to_frame(openfl_TextureCoordv);
uniform vec2 uScreenResolution = vec2(1280.0, 720.0);
uniform vec4 uCameraBounds = vec4(0.0, 0.0, 1280.0, 720.0);
uniform vec4 uFrameBounds = vec4(fk_to_sheet(vec2(0.0)), fk_to_sheet(vec2(1.0)));
vec2 fk_world_to_screen(vec2 point) { return (point - uCameraBounds.xy) / (uCameraBounds.zw - uCameraBounds.xy); }
vec2 screenToWorld(vec2 point) { return mix(uCameraBounds.xy, uCameraBounds.zw, point); }
vec2 worldToScreen(vec2 point) { return fk_world_to_screen(point); }
vec2 screenToFrame(vec2 uv) { return clamp((uv - uFrameBounds.xy) / (uFrameBounds.zw - uFrameBounds.xy), 0.0, 1.0); }
vec2 screenToBitmap(vec2 point) { return fk_to_sheet(point); }
vec4 sampleBitmapScreen(vec2 point) { return fk_sample(0, fk_to_sheet(point)); }
vec4 sampleBitmapWorld(vec2 point) { return fk_sample(0, fk_to_sheet(fk_world_to_screen(point))); }

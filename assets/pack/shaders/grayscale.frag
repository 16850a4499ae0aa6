#pragma header

uniform float _amount;

void main() {
    vec4 texel = flixel_texture2D(bitmap, openfl_TextureCoordv);
    float grey = dot(texel.rgb, vec3(0.2126, 0.7152, 0.0722));
    gl_FragColor = vec4(mix(texel.rgb, vec3(grey), _amount), texel.a);
}

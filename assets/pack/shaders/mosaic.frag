#pragma header

// In pixels of the sheet.
uniform vec2 uBlocksize;

void main() {
    vec2 block = uBlocksize / openfl_TextureSize;
    gl_FragColor = flixel_texture2D(bitmap, openfl_TextureCoordv - mod(openfl_TextureCoordv, block));
}

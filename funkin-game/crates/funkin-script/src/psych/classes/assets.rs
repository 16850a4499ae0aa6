//! `Paths`, and shaders by their names.

use funkin_core::model::SheetFormat;

use crate::flixel::effects::shader::{self, RUNTIME_SHADER, ShaderObject};
use crate::flixel::files::{self, asset_path};
use crate::flixel::{graphic, random};
use crate::psych::state::song_path;
use crate::runtime::prelude::*;

/// `Paths`.
pub(crate) static PATHS: Class = Class {
    statics: &[
        asset_path!("getPath|getSharedPath|getPreloadPath|modFolders|file(key)", "", ""),
        asset_path!("sound|returnSound(key)", "sounds/", ".ogg"),
        asset_path!("music(key)", "music/", ".ogg"),
        asset_path!("video|modsVideo(key)", "videos/", ".mp4"),
        asset_path!("font|modsFont(key)", "fonts/", ""),
        asset_path!("txt(key)", "data/", ".txt"),
        asset_path!("xml(key)", "data/", ".xml"),
        asset_path!("json|modsJson(key)", "data/", ".json"),
        asset_path!("lua(key)", "", ".lua"),
        asset_path!("modsImages(key)", "images/", ".png"),
        asset_path!("modsXml(key)", "images/", ".xml"),
        asset_path!("shaderFragment|modsShaderFragment(key)", "shaders/", ".frag"),
        asset_path!("shaderVertex|modsShaderVertex(key)", "shaders/", ".vert"),
        function!(
            "getFolderPath(file, folder = 'shared')",
            "`assets/FOLDER/FILE`.",
            |_: &mut Context, file: Str, folder: Str| Ok(format!("assets/{folder}/{file}"))
        ),
        function!("mods(key)", "`mods/KEY`.", |_: &mut Context, key: Str| Ok(format!("mods/{key}"))),
        function!(
            "soundRandom(key, min, max)",
            "A sound whose key ends in one of some numbers.",
            sound_random
        ),
        function!("inst(song)", "A song's instrumental.", |_: &mut Context, song: Str| Ok(stem(
            &song, "Inst", None
        ))),
        function!(
            "voices(song, postfix)",
            "Its voices.",
            |_: &mut Context, song: Str, postfix: Option<Str>| Ok(stem(&song, "Voices", postfix))
        ),
        function!("image|returnGraphic|cacheBitmap(key)", "An image.", |cx: &mut Context, key: Str| {
            graphic::load(cx, &graphic::key_of(&key), SheetFormat::Image)
        }),
        function!(
            "getSparrowAtlas|getAtlas|getAsepriteAtlas(key)",
            "An image's atlas.",
            |cx: &mut Context, key: Str| graphic::load(cx, &key, SheetFormat::Any)
        ),
        function!("getPackerAtlas(key)", "A Packer atlas.", |cx: &mut Context, key: Str| graphic::load(
            cx,
            &key,
            SheetFormat::Packer
        )),
        function!("getMultiAtlas(keys)", "Several atlases as one.", |cx: &mut Context, keys: Vec<Str>| {
            graphic::load_pooled(cx, &keys)
        }),
        function!("loadAnimateAtlas(sprite, folder)", "Gives a sprite an Animate atlas.", load_animate_atlas),
        function!("getTextFromFile(path)", "A file's text, or null.", files::text),
        function!("fileExists(path)", "Whether a mod has a file.", files::exists),
        function!("formatToSongPath(name)", "A name as a path has it.", |_: &mut Context, name: Str| Ok(
            song_path(&name)
        )),
        function!(
            "clearUnusedMemory|clearStoredMemory|freeGraphicsFromMemory|excludeAsset|setCurrentLevel()",
            "Does nothing: images go with their song, and every library is searched.",
            ignore
        ),
        getter!("currentModDirectory", "The folder of the script's mod.", |cx| super::song::mod_folder(cx)),
        constant("SOUND_EXT = 'ogg'", "The ending of sounds."),
        constant("VIDEO_EXT = 'mp4'", "That of videos."),
        stored("currentLevel = 'shared'", "Every library is searched."),
    ],
    lacks: "currentTrackedAssets currentTrackedSounds localTrackedAssets dumpExclusions",
    ..Class::new("backend.Paths", "Where Psych keeps each kind of file.")
};

/// `ErrorHandledRuntimeShader`.
pub(crate) static NAMED_SHADER: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new(name, fragment, vertex)", "A shader from GLSL text.", new_shader)),
    ..Class::new("shaders.ErrorHandledRuntimeShader", "A shader whose text a script hands over.")
};

/// The state's `runtimeShaders`.
pub(crate) static SHADER_TEXTS: Class = Class {
    members: &[
        function!("get(name)", "The texts of a shader's two stages.", shader_texts),
        function!("exists(name)", "Whether a mod has either.", |cx: &mut Context, name: Str| Ok(
            shader_texts(cx, name)?.iter().any(Option::is_some)
        )),
    ],
    lacks: "set remove keys",
    ..Class::new("RuntimeShaders", "The mods' shaders, by their names.")
};

fn sound_random(cx: &mut Context, key: Str, min: i64, max: i64) -> Result<String> {
    Ok(format!("assets/sounds/{key}{}.ogg", random::whole(cx, min, max, Vec::new())?))
}

fn stem(song: &str, name: &str, postfix: Option<Str>) -> String {
    let postfix = postfix.map(|postfix| format!("-{postfix}")).unwrap_or_default();
    format!("assets/songs/{}/{name}{postfix}.ogg", song_path(song))
}

fn load_animate_atlas(cx: &mut Context, sprite: Value, folder: Str) -> Result<()> {
    let frames = graphic::load(cx, &folder, SheetFormat::Animate)?;
    cx.set(&sprite, "frames", frames)
}

fn new_shader(cx: &mut Context, _name: Value, fragment: Option<Str>, vertex: Option<Str>) -> Result<Value> {
    shader::of_class(cx, &NAMED_SHADER, [fragment, vertex])
}

fn shader_texts(cx: &mut Context, name: Str) -> Result<[Option<String>; 2]> {
    Ok([
        files::text(cx, format!("shaders/{name}.frag").into())?,
        files::text(cx, format!("shaders/{name}.vert").into())?,
    ])
}

/// `initLuaShader`.
pub(crate) fn init_shader(cx: &mut Context, name: Str) -> Result<bool> {
    Ok(cx.scene.options.shaders && ShaderObject::from_value(&shader::from_name(cx, name)?)?.0.is_some())
}

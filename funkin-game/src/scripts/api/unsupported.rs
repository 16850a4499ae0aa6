//! Functions that only say what is missing, so that the rest of their script still runs.

use super::{Body, Function};

const fn missing(signature: &'static str, what: &'static str) -> Function {
    Function { signature, body: Body::Unsupported(what) }
}

pub(super) const FUNCTIONS: &[Function] = &[
    missing(
        "runHaxeCode|runHaxeFunction|addHaxeLibrary|addHScript|removeHScript|callOnHScript|setOnHScript",
        "Haxe code is",
    ),
    missing(
        "callMethod|callMethodFromClass|createInstance|addInstance|instanceArg|addToGroup",
        "reflection on Haxe classes is",
    ),
    missing(
        "initLuaShader|setSpriteShader|removeSpriteShader|setShaderSampler2D\
         |getShaderBool|getShaderInt|getShaderFloat|getShaderBoolArray|getShaderIntArray|getShaderFloatArray\
         |setShaderBool|setShaderInt|setShaderFloat|setShaderBoolArray|setShaderIntArray|setShaderFloatArray",
        "shaders are",
    ),
    missing("changePresence|changeDiscordPresence|changeDiscordClientID", "Discord's status is"),
    missing(
        "achievementExists|getAchievementScore|setAchievementScore|addAchievementScore",
        "achievements' scores are",
    ),
    missing("getPixelColor", "reading a sprite's pixels is"),
    missing("gamepadAnalogX|gamepadAnalogY", "reading how far a stick is tilted is"),
];

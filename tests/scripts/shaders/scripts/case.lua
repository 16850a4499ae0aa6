-- Psych 1.0.4's ShaderFunctions.hx.
local expect = require("expect")

function onCreate()
    makeLuaSprite("a")
    makeLuaSprite("b")
    expect({ setShaderFloat("a", "level", 1), getShaderFloat("a", "level") }, { false })
    expect({ initLuaShader("tint"), setSpriteShader("a", "tint"), setSpriteShader("b", "tint") }, { true, true, true })
    expect({ setShaderFloat("a", "level", 0.25), setShaderInt("a", "count", 3), setShaderBool("a", "on", true) }, { true, true, true })
    expect({ getShaderFloat("a", "level"), getShaderInt("a", "count"), getShaderBool("a", "on") }, { 0.25, 3, true })
    -- Each sprite has a shader of its own.
    expect(getShaderFloat("b", "level"), 0)
    setShaderFloatArray("a", "shift", { 0.5, 2 })
    setShaderIntArray("a", "cell", { 4, 5 })
    setShaderBoolArray("a", "axes", { false, true })
    expect(getShaderFloatArray("a", "shift"), { 0.5, 2 })
    expect(getShaderIntArray("a", "cell"), { 4, 5 })
    expect(getShaderBoolArray("a", "axes"), { false, true })
    expect(setShaderSampler2D("a", "other", "rig/spritemap1"), true)
    expect({ removeSpriteShader("a"), getShaderFloat("a", "level") }, { true })
    expect()
end

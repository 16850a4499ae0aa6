-- Psych 1.0.4's FunkinLua.hx, FlxAnimateFunctions.hx and DeprecatedFunctions.hx.
local expect = require("expect")

---@param tag string
---@return table
local function current(tag)
    local own = tag .. ".animation.curAnim."
    return { getProperty(own .. "name"), getProperty(own .. "numFrames"), getProperty(own .. "frameRate"), getProperty(own .. "looped") }
end

function onCreatePost()
    makeAnimatedLuaSprite("f", "fan")
    expect(addAnimationByPrefix("f", "spin", "spin", 12.5), true)
    addAnimationByIndices("f", "rest", "rest", "3, 1")
    expect(current("f"), { "spin", 4, 12.5, true })
    expect(addOffset("f", "rest", 5, 6), true)
    objectPlayAnimation("f", "rest")
    expect({ current("f"), getProperty("f.offset.x") }, { { "rest", 2, 24, false }, 0 })
    expect(playAnim("f", "rest", true, false, 1), true)
    expect({ getProperty("f.animation.frameName"), getProperty("f.offset.x") }, { "rest0001", 5 })
    addAnimationByIndicesLoop("f", "again", "rest", "0,1,2")
    luaSpritePlayAnimation("f", "again")
    expect(current("f"), { "again", 3, 24, true })
    luaSpriteAddAnimationByPrefix("f", "once", "spin", 6, false)
    luaSpriteAddAnimationByIndices("f", "first", "spin", "0")
    playAnim("f", "once", true, true)
    expect({ current("f"), getProperty("f.animation.frameName") }, { { "once", 4, 6, false }, "spin0003" })
    expect(callMethod("f.animation.exists", { "first" }), true)

    makeLuaSprite("cells")
    loadGraphic("cells", "wall", 25, 25)
    addAnimation("cells", "walk", { 1, 3, 5 })
    expect({ current("cells"), getProperty("cells.animation.frameIndex") }, { { "walk", 3, 24, true }, 1 })

    makeFlxAnimateSprite("rig", 0, 0, "rig")
    expect(addAnimationBySymbol("rig", "wave", "arm"), true)
    expect(current("rig"), { "wave", 3, 24, false })
    makeFlxAnimateSprite("other")
    loadAnimateAtlas("other", "rig/spritemap1", "images/rig/spritemap1.json", "images/rig/Animation.json")
    addAnimationBySymbolIndices("other", "half", "arm", { 0, 2 }, 12, true)
    expect(current("other"), { "half", 2, 12, true })

    characterPlayAnim("dad", "singUP", true)
    characterPlayAnim("dad", "none")
    expect(getProperty("dad.animation.name"), "singUP")
    characterDance("dad")
    expect(getProperty("dad.animation.name"), "idle")
    playAnim("boyfriend", "hey")
    dance("boyfriend")
    expect(getProperty("boyfriend.animation.name"), "idle")
    expect()
end

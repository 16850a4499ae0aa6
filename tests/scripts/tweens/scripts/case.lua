-- Psych 1.0.4's FunkinLua.hx, and Flixel's FlxTween.hx, ColorTween.hx and FlxTimer.hx.
local expect = require("expect")

local heard = {}

function onSongStart()
    makeLuaSprite("a")
    makeLuaSprite("b")
    expect(doTweenY("x 1", "a", 9, 0.2), "tween_x_1")
    doTweenX("x 1", "a", 100, 1, "quadIn")
    doTweenAngle("angle", "a", 90, 0.1)
    doTweenAlpha("gone", "a", 0, 0.1)
    cancelTween("gone")
    doTweenScale("scale", "a", 2, 0.2)
    setProperty("b.alpha", 0)
    doTweenColor("color", "b", "FF0000", 0.3)
    doTweenZoom("zoom", "hud", 2, 0.4)
    noteTweenX("nx", 12, 500, 0.6)
    noteTweenY(nil, 4, 60, 0.1)
    noteTweenAngle(nil, 4, 30, 0.1)
    noteTweenAlpha(nil, 0, 0.5, 0.9)
    noteTweenDirection(nil, 4, 0, 0.1)
    noteTweenScaleX(nil, 4, 2, 0.1)
    noteTweenScaleY(nil, 4, 3, 0.1)
    expect(startTween("many", "b", { x = 5, ["scale.y"] = 3 }, 0.2, { startDelay = 0.5, onComplete = "arrived" }), "many")
    expect(runTimer("half", 0.5, 3), "timer_half")
    runTimer("never", 0.1)
    cancelTimer("never")
end

---@param tag string
---@param target? string
function onTweenCompleted(tag, target)
    heard[#heard + 1] = tag .. " " .. tostring(target)
end

arrived = onTweenCompleted

---@param tag string
---@param loops integer
---@param left integer
function onTimerCompleted(tag, loops, left)
    expect({ tag, loops }, { "half", 3 })
    if left == 2 then
        -- Flixel moves its timers before its tweens.
        expect(getProperty("a.x"), 100 * (29 / 60) ^ 2)
    elseif left == 0 then
        expect(heard, { "angle a", "scale a", "color b", "zoom camHUD", "nx nil", "tween_many b", "x 1 a" })
        expect({ getProperty("a.x"), getProperty("a.y"), getProperty("a.angle"), getProperty("a.alpha") }, { 100, 0, 90, 1 })
        expect({ getProperty("a.scale.y"), getProperty("b.scale.y"), getProperty("b.x") }, { 2, 3, 5 })
        expect({ getProperty("b.alpha"), getProperty("b.color") % 0x1000000 }, { 1, 0xFF0000 })
        local fields = {}
        for index, name in ipairs({ "x", "y", "angle", "direction", "scale.x", "scale.y" }) do
            fields[index] = getPropertyFromGroup("playerStrums", 0, name)
        end
        expect({ fields, getPropertyFromGroup("opponentStrums", 0, "alpha") }, { { 500, 60, 30, 0, 1.4, 2.1 }, 0.5 })
        expect({ getVar("timer_half"), getVar("tween_x_1") }, {})
        expect()
    end
end

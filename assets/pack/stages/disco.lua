-- The theatre at night, under beams that swing and change colour on the beat.

local COLOURS = { "D24FE0", "1FD2FF", "3FE63A", "FF414D" }
local BEAMS = 5

---@param place integer
---@return string
local function beam(place)
    return "beam" .. place
end

---@return nil
function onCreate()
    makeLuaSprite("wall", "stageback", -600, -200)
    setScrollFactor("wall", 0.9, 0.9)
    setProperty("wall.color", getColorFromHex("706090"))
    addLuaSprite("wall")

    for place = 1, BEAMS do
        makeLuaSprite(beam(place), nil, place * 330 - 420, -500)
        makeGraphic(beam(place), 150, 1500, "FFFFFF")
        setProperty(beam(place) .. ".origin.y", 0)
        setProperty(beam(place) .. ".alpha", 0)
        setBlendMode(beam(place), "add")
        addLuaSprite(beam(place))
    end

    makeLuaSprite("floor", "stagefront", -650, 600)
    scaleObject("floor", 1.1, 1.1)
    setProperty("floor.color", getColorFromHex("9080B0"))
    addLuaSprite("floor")
end

---@return nil
function onBeatHit()
    local seconds = crochet / 1000
    for place = 1, BEAMS do
        local tag, turn = beam(place), place + curBeat
        setProperty(tag .. ".color", getColorFromHex(COLOURS[turn % #COLOURS + 1]))
        setProperty(tag .. ".alpha", flashingLights and 0.45 or 0.25)
        doTweenAlpha(tag .. "Fade", tag, 0.25, seconds, "quadOut")
        doTweenAngle(tag .. "Swing", tag, turn % 2 == 0 and 14 or -14, seconds, "sineInOut")
    end
end

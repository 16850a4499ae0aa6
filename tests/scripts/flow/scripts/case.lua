-- Psych 1.0.4's FunkinLua.hx, PlayState.hx and CustomSubstate.hx.
local expect = require("expect")

local heard = {}

---@return string?
function onStartCountdown()
    heard[#heard + 1] = "asked"
    return #heard == 1 and Function_Stop or nil
end

function onCreatePost()
    expect({ startedCountdown, startCountdown(), startedCountdown }, { false, true, true })
    setHealth(0.5)
    addHealth(0.25)
    expect(getHealth(), 0.75)
    setHealth()
    setScore(100.9)
    addScore(20)
    setMisses(2)
    addMisses(1)
    setHits(4)
    addHits(1)
    expect({ getHealth(), getScore(), getMisses(), getHits(), score, misses, hits }, { 1, 120, 3, 5, 120, 3, 5 })
    expect(getTextString("scoreTxt"), "Score: 120 | Misses: 3 | Rating: ?")
    setRatingPercent(0.5)
    setRatingName("Fine")
    setRatingFC("XFC")
    expect({ rating, ratingName, ratingFC }, { 0.5, "Fine", "XFC" })
    updateScoreText()
    expect(getTextString("scoreTxt"), "Score: 120 | Misses: 3 | Rating: Fine")
    setHealthBarColors("0000FF", "")
    setTimeBarColors(nil, "00FF00")
    expect({ getProperty("healthBar.leftBar.color") % 0x1000000, getProperty("timeBar.rightBar.color") % 0x1000000 }, { 0xFF, 0xFF00 })

    local x = getProperty("boyfriend.x")
    expect({ getCharacterX("bf"), getCharacterY("bf") }, { 770, 100 })
    setCharacterX("boyfriend", 800)
    setCharacterY("opponent", 7)
    expect({ getProperty("boyfriend.x") - x, getProperty("dadGroup.y") }, { 30, 7 })
    addCharacterToList("bf", "dad")
    expect(triggerEvent("Change Character", "dad", "bf"), true)
    expect(dadName, "bf")

    expect({ insertToCustomSubstate("dad"), closeCustomSubstate() }, { false, false })
    openCustomSubstate("menu")
    makeLuaSprite("a")
    expect({ insertToCustomSubstate("a"), getObjectOrder("a"), closeCustomSubstate() }, { true, 0, true })
end

---@param name string
function onCustomSubstateDestroy(name)
    heard[#heard + 1] = name
end

function onBeatHit()
    expect(math.floor(getSongPosition() / 100), 4)
    endSong()
end

function onEndSong()
    expect({ heard, getProperty("unspawnNotes.length") }, { { "asked", "asked", "menu" }, 0 })
    expect()
end

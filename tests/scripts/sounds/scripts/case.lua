-- Psych 1.0.4's FunkinLua.hx, and Flixel's FlxSound.hx. The sound lasts a second.
local expect = require("expect")

function onSongStart()
    precacheSound("beep")
    precacheMusic("tune")
    expect({ playSound("beep"), playSound("beep", 0.5, "a") }, { nil, "sound_a" })
    expect({ getSoundVolume("a"), getSoundVolume("none"), getSoundPitch("a") }, { 0.5, 0, 1 })
    setSoundPitch("a", 1)
    setSoundTime("a", 250)
    soundFadeOut("a", 0.2, 0.25)
    for _, tag in ipairs({ "paused", "stopped", "rising" }) do
        playSound("beep", 1, tag, true)
    end
    pauseSound("paused")
    stopSound("stopped")
    soundFadeIn("rising", 0.1, 0.125)
    soundFadeCancel("rising")
    setSoundVolume("", 0.75)
    expect(getPropertyFromClass("flixel.FlxG", "sound.music.volume"), 0.75)
    musicFadeOut(0.1, 0.5)
    runTimer("look", 0.5)
end

function onTimerCompleted()
    expect({ getSoundVolume("a"), getSoundVolume("rising"), getSoundVolume() }, { 0.25, 0.125, 0.5 })
    expect({ math.floor(getSoundTime("a") / 50 + 0.5), getSoundTime("paused"), luaSoundExists("stopped") }, { 15, 0, false })
    resumeSound("paused")
    expect(getProperty("sound_paused.playing"), true)
    playMusic("tune", 0.3)
    expect(getSoundVolume(), 0.3)
    musicFadeIn(0.1, 0, 0.6)
end

---@param tag string
function onSoundFinished(tag)
    if tag == "a" then
        expect({ math.floor(getSongPosition() / 50 + 0.5), luaSoundExists("a"), getSoundVolume() }, { 15, false, 0.6 })
        expect()
    end
end

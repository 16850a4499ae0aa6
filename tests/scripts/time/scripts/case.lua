-- Psych 1.0.4's PlayState.hx: `set_playbackRate` and `setSongTime`.
local expect = require("expect")

function onSongStart()
    setProperty("playbackRate", 2)
    expect(playbackRate, 2)
    runTimer("real", 0.25)
end

---@param tag string
function onTimerCompleted(tag)
    if tag == "real" then
        -- A timer counts the player's seconds, of which the song now takes two.
        expect(math.floor(getSongPosition() / 50 + 0.5), 10)
        setProperty("playbackRate", 1)
        callMethod("clearNotesBefore", { 4000 })
        callMethod("setSongTime", { 4000 })
        runTimer("after", 0.1)
    else
        expect({ math.floor(getSongPosition() / 50 + 0.5), curBeat, misses }, { 82, 10, 0 })
        expect()
    end
end

local expect = require("expect")

function onCreate()
    expect(getPropertyFromClass("states.PlayState", "seenCutscene"), false)
end

function onSongStart()
    expect(getVar("log"), { "start", "first", "second", "finish" })
    expect(getPropertyFromClass("states.PlayState", "seenCutscene"), true)
    -- Before 0.7, when the class had no package, only a week's songs set it.
    expect(getPropertyFromClass("PlayState", "seenCutscene"), false)
    expect()
end

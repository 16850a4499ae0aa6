-- Psych 1.0.4's FunkinLua.hx. The test looks at where the last one leads.
local expect = require("expect")

function onSongStart()
    expect({ restartSong(), exitSong() }, { true, true })
    loadSong("next")
    expect()
end

-- Psych 1.0.4's FunkinLua.hx, PlayState.hx and MusicBeatState.hx.
local expect = require("expect")

expect({ bpm, curBpm, crochet, stepCrochet, scrollSpeed, songLength }, { 150, 150, 400, 100, 1, 10000 })
expect({ songName, songPath, curStage, difficultyName, difficultyPath }, { "test", "test", "void", "Normal", "" })
expect({ curStep, curBeat, curSection, mustHitSection, startedCountdown }, { 0, 0, 0, true, false })
expect({ score, rating, ratingName, ratingFC, boyfriendName, defaultBoyfriendX }, { 0, 0, "?", "", "bf", 770 })
expect({ version, screenWidth, scriptName }, { "1.0.4", 1280, "mods/" .. modFolder .. "/scripts/case.lua" })
curBeat, score = "mine", "mine"

function onCreatePost()
    expect({ defaultOpponentStrumX0, defaultPlayerStrumX1, defaultPlayerStrumY3 }, { 92, 844, 50 })
    expect({ curBeat, score }, { "mine", 0 })
end

-- A beat is called from within its step, before `curStep` is set.
function onBeatHit()
    expect(curStep, 4 * curBeat - 1)
end

function onSectionHit()
    expect({ curBeat, curStep, curSection, mustHitSection }, { 4, 16, 1, false })
    expect()
end

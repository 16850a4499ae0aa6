-- Psych 1.0.4's Note.hx, where each piece of a hold has fields of its own.
local expect = require("expect")

local pieces, spawned, hit = 0, {}, {}

function onCreatePost()
    local last = getProperty("unspawnNotes.length") - 1
    for index = 0, last do
        setPropertyFromGroup("unspawnNotes", index, "offsetX", getPropertyFromGroup("unspawnNotes", index, "offsetX") + 10)
        pieces = pieces + (getPropertyFromGroup("unspawnNotes", index, "isSustainNote") and 1 or 0)
    end
    for index = last, 0, -1 do
        setPropertyFromGroup("unspawnNotes", index, "hitHealth", getPropertyFromGroup("unspawnNotes", index, "hitHealth") / 2)
    end
    expect(pieces > 1, true)
    for index = 0, last do
        local note = "unspawnNotes[" .. index .. "]."
        expect({ getProperty(note .. "offsetX"), getProperty(note .. "hitHealth") }, { 10, 0.01 })
    end
    expect(getProperty("unspawnNotes[0].scrollFactor.x"), 0)
end

---@param id integer
---@param isPiece boolean
function onSpawnNote(id, _, _, isPiece)
    if isPiece then
        spawned[#spawned + 1] = getPropertyFromGroup("notes", id, "strumTime")
    end
end

---@param id integer
---@param isPiece boolean
function goodNoteHit(id, _, _, isPiece)
    if isPiece then
        hit[#hit + 1] = getPropertyFromGroup("notes", id, "strumTime")
        expect(stringEndsWith(getPropertyFromGroup("notes", id, "animation.curAnim.name"), "end"), #hit == pieces)
        if #hit == pieces then
            expect({ hit, hit[2] - hit[1] }, { spawned, stepCrochet })
            expect()
        end
    end
end

-- Psych 1.0.4's Note.hx and PlayState.hx.
local expect = require("expect")

local heard = {}

function onCreatePost()
    local last = getProperty("unspawnNotes.length") - 1
    local fields = {}
    for index, name in ipairs({ "strumTime", "noteData", "noteType", "mustPress", "hitHealth", "missHealth", "multSpeed" }) do
        fields[index] = getPropertyFromGroup("unspawnNotes", last, name)
    end
    expect({ last, fields }, { 5, { 3000, 2, "Fire", true, 0.02, 0.1, 1 } })
    setPropertyFromGroup("unspawnNotes", last, "hitHealth", 0.5)
    setPropertyFromGroup("unspawnNotes", 0, "noteType", "No Animation")
    expect(getPropertyFromGroup("unspawnNotes", 0, "noAnimation"), true)
end

---@param id integer
function opponentNoteHit(id)
    heard[#heard + 1] = getPropertyFromGroup("notes", id, "strumTime")
    expect(getProperty("dad.animation.name"), "idle")
end

---@param _ integer
---@param lane integer
function goodNoteHitPre(_, lane)
    if lane == 2 then
        setHealth(1)
    end
end

---@param id integer
---@param lane integer
function goodNoteHit(id, lane)
    if lane == 2 then
        expect({ heard, getHealth(), getPropertyFromGroup("notes", id, "rating"), combo }, { { 1000 }, 1.5, "sick", 2 })
        expect()
    end
end

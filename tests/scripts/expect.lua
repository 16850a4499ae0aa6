-- Every case's scripts start with `local expect = require("expect")`.

---@param text string
local function say(text)
    setDataFromSave("test", "said", getDataFromSave("test", "said", "") .. text .. "\n")
end

---@param value any
---@return string
local function show(value)
    if type(value) == "number" then
        return ("%.6g"):format(math.floor(value * 1000 + 0.5) / 1000)
    elseif type(value) ~= "table" then
        return type(value) == "string" and ("%q"):format(value) or tostring(value)
    end
    local parts = {}
    for key, item in pairs(value) do
        parts[#parts + 1] = key .. "=" .. show(item)
    end
    return "{" .. table.concat(parts, ", ") .. "}"
end

---Numbers count to three decimals. With no arguments, says that the case has run to its end.
---@param ... any What there is, and what there should be.
local function expect(...)
    local actual, expected = ...
    if select("#", ...) == 0 then
        say("done")
    elseif show(actual) ~= show(expected) then
        local _, place = pcall(error, "", 4)
        say(place .. show(actual) .. " is not " .. show(expected))
    end
end

return expect

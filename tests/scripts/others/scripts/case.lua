-- Psych 1.0.4's FunkinLua.hx and PlayState.hx.
local expect = require("expect")

---@return string
function answer()
    return "self"
end

function onCreatePost()
    addLuaScript("lib/first")
    addLuaScript("lib/first.lua")
    addLuaScript("lib/second")
    expect(#getRunningScripts(), 5)
    expect(getRunningScripts()[1], scriptName)
    expect(callScript("lib/first", "sum", { 2, 3 }), 5)
    expect(callScript("lib/first", "none"), Function_Continue)
    expect(callOnLuas("answer"), Function_StopLua)
    expect(callOnLuas("answer", {}, true), "second")
    expect(callOnScripts("answer", {}, false, false, { "lib/first.lua", "lib/second.lua" }), "self")
    expect(callOnHScript("answer"), Function_Continue)
    setOnLuas("a", 1, true)
    setOnScripts("b", 2)
    setOnHScript("c", 3)
    setGlobalFromScript("lib/first", "d", { 4 })
    expect({ a, b, c, d }, { nil, 2 })
    expect({ getGlobalFromScript("lib/first", "a"), getGlobalFromScript("lib/first", "d") }, { 1, { 4 } })
    expect({ removeHScript("lib/first"), removeLuaScript("lib/first"), removeLuaScript("lib/first") }, { false, true, false })
    expect({ isRunning("lib/second"), callScript("lib/second", "leave"), isRunning("lib/second") }, { true, true, false })
    expect()
end

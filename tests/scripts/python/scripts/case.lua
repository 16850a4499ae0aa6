-- The same functions from Python, which Lua loads and calls.
local expect = require("expect")

addPythonScript("lib/twice")
expect(callScript("lib/twice", "twice", { "a", { 1, 2 } }), { x = 6, items = { 1, 2, 1, 2 } })
expect({ getProperty("a.x"), removePythonScript("lib/twice"), isRunning("lib/twice") }, { 6, true, false })
expect()

-- What is missing warns once, and the script goes on.
local expect = require("expect")

function onCreatePost()
    for _ = 1, 2 do
        expect({ gamepadAnalogX(0), gamepadAnalogY(0) }, {})
        setProperty("guitarHeroSustains", false)
        addHScript("none")
    end
    expect(getProperty("guitarHeroSustains"), true)
    expect()
end

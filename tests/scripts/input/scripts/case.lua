-- Psych 1.0.4's ExtraFunctions.hx. The test holds each of these controls for three ticks.
local expect = require("expect")

local ticks = {}

function onUpdate()
    local moments = {
        { keyJustPressed("Left"), keyPressed("left"), keyReleased("left") },
        { keyboardJustPressed("q"), keyboardPressed("Q"), keyboardReleased("Q") },
        { mouseClicked("right"), mousePressed("right"), mouseReleased("right") },
        { anyGamepadJustPressed("a"), anyGamepadPressed("A"), anyGamepadReleased("A") },
        { gamepadJustPressed(0, "A"), gamepadPressed(0, "A"), gamepadReleased(0, "A") },
    }
    for _, own in ipairs(moments) do
        expect(own, moments[1])
    end
    if moments[1][2] or moments[1][3] then
        ticks[#ticks + 1] = moments[1]
        expect({ mousePressed(), getMouseX("other"), getMouseY("other") }, { false, 30, 40 })
    end
    if moments[1][3] then
        expect(ticks, { { true, true, false }, { false, true, false }, { false, true, false }, { false, false, true } })
        expect()
    end
end

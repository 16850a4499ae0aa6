-- Psych 1.0.4's ExtraFunctions.hx and Language.hx, and Flixel's FlxRandom.hx and FlxColor.hx.
local expect = require("expect")

expect({ getRandomInt(1, 3, "1, 3"), getRandomFloat(2, 2), getRandomBool(0), getRandomBool(100) }, { 2, 2, false, true })
expect({ getColorFromHex("FF0000"), getColorFromHex("7F000001"), getColorFromName("blue") }, { -65536, 0x7F000001, -16776961 })
expect({ getColorFromString("#FFFFFF"), FlxColor("0x00000002"), FlxColor("mauve") }, { -1, 2 })
expect({ stringSplit("a,,b", ","), stringSplit("ab", ""), stringTrim(" a ") }, { { "a", "", "b" }, { "a", "b" }, "a" })
expect({ stringStartsWith("abc", "ab"), stringEndsWith("abc", "ab") }, { true, false })
expect({ getTranslationPhrase("key", "{2} and {1}", { 1, "b" }), getFileTranslation("images/a") }, { "b and 1", "images/a" })
debugPrint("hello", "red")

local nothings = {
    changePresence, changeDiscordPresence, changeDiscordClientID, setWindowTitle, changeWindowTitle, setWindowIcon,
    addTouchPad, removeTouchPad, addTouchPadCamera, addVirtualPad, removeVirtualPad, addVirtualPadCamera, vibrate,
}
for _, nothing in ipairs(nothings) do
    expect(nothing("a"), nil)
end
local nevers = {
    touchPadJustPressed, touchPadPressed, touchPadJustReleased, virtualPadJustPressed, virtualPadPressed,
    virtualPadJustReleased, touchJustPressed, touchPressed, touchJustReleased, touchPressedObject,
    touchJustPressedObject, touchJustReleasedObject, extraButtonPressed, extraButtonJustPressed, extraButtonJustReleased,
}
for _, never in ipairs(nevers) do
    expect(never("a"), false)
end
expect({ #nothings, #nevers }, { 13, 15 })

local keys = {}
for key in pairs({ b = 1, a = 1, [2] = 1, [1] = 1, [-1] = 1 }) do
    keys[#keys + 1] = key
end
expect(keys, { 1, 2, -1, "a", "b" })
expect()

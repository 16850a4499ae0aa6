local expect = require("expect")

function onCreatePost()
    expect(getVar("seen"), { 2, "second", { "first", "second" }, "second", 0 })

    -- A table that is read from a save is a copy, and follows each write.
    setDataFromSave("other", "words", { "a" })
    getDataFromSave("other", "words")[1] = "changed"
    expect(getDataFromSave("other", "words"), { "a" })
    setDataFromSave("other", "words", { "b" })
    expect(getDataFromSave("other", "words"), { "b" })
    eraseSaveData("other")
    expect(getDataFromSave("other", "words", 3), 3)
    expect()
end

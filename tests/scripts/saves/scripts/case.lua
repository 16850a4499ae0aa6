-- Psych 1.0.4's ExtraFunctions.hx, Achievements.hx and LuaUtils.hx.
local expect = require("expect")

initSaveData("slot")
setDataFromSave("slot", "best", { name = "a", times = { 1, 2.5 } })
expect({ getDataFromSave("slot", "best"), getDataFromSave("slot", "none", 7) }, { { name = "a", times = { 1, 2.5 } }, 7 })
flushSaveData("slot")
flushGlobalSave()
eraseSaveData("slot")
expect(getDataFromSave("slot", "best", false), false)

expect({ achievementExists("ten"), achievementExists("none"), getAchievementScore("none") }, { true, false, -1 })
expect({ setAchievementScore("ten", 8), addAchievementScore("ten"), isAchievementUnlocked("ten") }, { 8, 9, false })
expect({ addAchievementScore("ten", 5), isAchievementUnlocked("ten") }, { 10, true })
expect({ unlockAchievement("plain"), unlockAchievement("plain") }, { "plain" })
expect(getModSetting("speed"), 7)

expect({ checkFileExists("notes/a.txt"), checkFileExists("notes"), checkFileExists("b.txt") }, { true, true, false })
expect({ getTextFromFile("notes/a.txt"), directoryFileList("mods/" .. modFolder .. "/notes") }, { "one", { "a.txt" } })
expect({ saveFile(modFolder .. "/b.txt", "two"), getTextFromFile("b.txt") }, { true, "two" })
expect({ deleteFile("b.txt"), deleteFile("b.txt"), getTextFromFile("b.txt") }, { true, false })
expect()

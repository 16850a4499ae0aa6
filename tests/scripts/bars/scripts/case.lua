-- Psych 1.0.4's Bar.hx.
local expect = require("expect")

function onCreatePost()
    runHaxeCode([[
        var bar = new Bar(100, 50, 'healthBar', function() return 15, 10, 30);
        bar.barWidth = 200;
        game.add(bar);
        setVar('bar', bar);
        var hollow = new Bar(0, 0, 'hollow', null, 0, 1);
        setVar('solidIsUnder', bar.members[0] == bar.bg);
        setVar('hollowIsOver', hollow.members[2] == hollow.bg);
    ]])
    expect({ getProperty("solidIsUnder"), getProperty("hollowIsOver") }, { true, true })
    setProperty("updateTime", false)
    setProperty("dad.healthIcon", "gf")
end

function onUpdatePost()
    setProperty("songPercent", 0.25)
end

function onSongStart()
    expect({ getProperty("bar.percent"), getProperty("bar.barCenter"), getProperty("bar.leftBar.y") }, { 25, 153, 50 })
    local left = getProperty("timeBar.bg.x") + 3
    expect(math.abs(getProperty("timeBar.barCenter") - left - getProperty("timeBar.barWidth") / 4) < 1, true)
    expect(getProperty("dad.healthIcon"), "gf")
    expect()
end

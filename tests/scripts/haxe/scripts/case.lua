-- Psych 1.0.4's HScript.hx and BGSprite.hx.
local expect = require("expect")

function onCreatePost()
    expect(twice(21), 42)
    expect({ getProperty("lamp.x"), getProperty("lamp.scrollFactor.y"), getProperty("lamp.animation.name") }, { 300, 0.5, "glow" })
    expect(getObjectOrder("lamp") + 1, getObjectOrder("dadGroup"))

    makeLuaSprite("box", nil, 5, 6)
    expect(runHaxeCode("game.getLuaObject('box').x += step; getVar('box').x;", { step = 10 }), 15)
    expect(runHaxeCode("var total = 0; function add(more) return total += more;", nil, "add", { 3 }), 3)
    expect(runHaxeFunction("add", { 4 }), 7)
    addHaxeLibrary("FlxPoint", "flixel.math")
    expect(runHaxeCode("new FlxPoint(3, 4).length;"), 5)
    expect(runHaxeCode("defaultCamZoom == game.defaultCamZoom;"), true)
    runHaxeCode("createCallback('greet', name -> 'hello ' + name);")
    expect(greet("you"), "hello you")
    expect(runHaxeCode("[CoolUtil.floorDecimal(1.239, 2), Paths.formatToSongPath('Dad Battle!')];"), { 1.23, "dad-battle" })
    runHaxeCode("game.modchartTweens.set('slide', FlxTween.tween(getVar('box'), {y: 100}, 0.1));")
    cancelTween("slide")
end

function onSongStart()
    runTimer("end", 0.55)
end

function onTimerCompleted()
    expect({ getVar("go"), getVar("beat"), getProperty("box.y") }, { 3, 1, 6 })
    expect()
end

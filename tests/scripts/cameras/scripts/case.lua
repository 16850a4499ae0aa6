-- Psych 1.0.4's FunkinLua.hx and PlayState.hx.
local expect = require("expect")

function onSongStart()
    setCameraScroll(700, 400)
    addCameraScroll(10)
    expect({ getCameraScrollX(), getCameraScrollY(), getProperty("camGame.scroll.x") }, { 710, 400, 70 })
    setCameraFollowPoint(1, 2)
    addCameraFollowPoint(10, 20)
    expect({ getCameraFollowX(), getCameraFollowY(), getProperty("camFollow.x") }, { 11, 22, 11 })
    cameraSetTarget("dad")
    expect(getCameraFollowX(), getMidpointX("dad") + 150 + getProperty("dad.cameraPosition[0]"))
    expect(getCameraFollowY(), getMidpointY("dad") - 100 + getProperty("dad.cameraPosition[1]"))
    -- The test looks at the scene for these three.
    cameraShake("game", 0.1, 9)
    cameraFlash("hud", "FF0000", 9)
    cameraFade("other", "000000", 9)
    expect()
end

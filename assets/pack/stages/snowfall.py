"""The city's street in winter. The better the player does, the harder the wind blows."""

FLAKES = 60
TOP = -100
BOTTOM = 1000
LEFT = -300
RIGHT = 1700


def scenery(key: str, x: int, y: int, scroll: float) -> None:
    makeLuaSprite(key, f"week3:philly/{key}", x, y)
    setScrollFactor(key, scroll, scroll)
    setProperty(f"{key}.color", getColorFromHex("C8DCFF"))
    addLuaSprite(key)


def onCreate() -> None:
    scenery("sky", -100, 0, 0.1)
    scenery("city", -10, 0, 0.3)
    scaleObject("city", 0.85, 0.85)
    scenery("behindTrain", -40, 50, 1)
    scenery("street", -40, 50, 1)
    for place in range(FLAKES):
        flake = f"flake{place}"
        side = getRandomInt(6, 14)
        makeLuaSprite(flake, None, getRandomInt(LEFT, RIGHT), getRandomInt(TOP, BOTTOM))
        makeGraphic(flake, side, side, "FFFFFF")
        setProperty(f"{flake}.velocity.y", side * 12)
        setProperty(f"{flake}.angularVelocity", getRandomInt(-120, 120))
        addLuaSprite(flake, side > 9)


def onBeatHit() -> None:
    for place in range(FLAKES):
        flake = f"flake{place}"
        setProperty(f"{flake}.velocity.x", getHealth() * -getRandomInt(10, 40))
        if getProperty(f"{flake}.y") > BOTTOM:
            setProperty(f"{flake}.x", getRandomInt(LEFT, RIGHT))
            setProperty(f"{flake}.y", TOP)

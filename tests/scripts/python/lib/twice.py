def twice(tag: str, items: list[int]) -> dict[str, object]:
    makeLuaSprite(tag, "wall", 3, 0)
    setProperty(f"{tag}.x", getProperty(f"{tag}.x") * 2)
    return {"x": getProperty(f"{tag}.x"), "items": items * 2}

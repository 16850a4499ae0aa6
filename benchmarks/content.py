"""Mods of any size, made up on the spot."""

import json
import wave
from pathlib import Path

BPM = 150
SECTION_MS = 4 * 60_000 / BPM
SAMPLE_RATE = 8000

# It reads, writes and tweens properties, as most real scripts that run in every frame do.
SCRIPT = """
function onCreate()
    makeLuaSprite("TAG", nil, 0, 0)
    makeGraphic("TAG", 8, 8, "FFFFFF")
    addLuaSprite("TAG")
end
function onUpdate(elapsed)
    if getProperty("dad.animation.curAnim.name") == "idle" then
        setProperty("TAG.x", getProperty("boyfriend.x") + math.sin(getSongPosition() / 500) * 40)
    end
end
function onBeatHit()
    doTweenAlpha("TAG", "TAG", curBeat % 2, 0.3, "quadOut")
end
"""


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def chart(mod: Path, song: str, notes: int, seconds: int) -> None:
    """A Psych chart, written a section at a time so that this process stays small."""
    sections = int(seconds * 1000 / SECTION_MS)
    step = sections * SECTION_MS / notes
    path = mod / "data" / song / f"{song}.json"
    write(path, "")
    with path.open("w") as file:
        file.write(f'{{"song": {{"song": "{song}", "bpm": {BPM}, "speed": 2, "stage": "bench", "notes": [')
        for section in range(sections):
            places = range(notes * section // sections, notes * (section + 1) // sections)
            rows = ",".join(f"[{place * step:.3f},{place % 8},0]" for place in places)
            file.write(f'{"," if section else ""}{{"mustHitSection": true, "sectionNotes": [{rows}]}}')
        file.write("]}}")


def silence(path: Path, seconds: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        for _ in range(seconds):
            sound.writeframesraw(bytes(2 * SAMPLE_RATE))


def song(mod: Path, *, notes: int = 600, seconds: int = 180, props: int = 0, scripts: int = 0) -> None:
    """A mod with the one song `bench`."""
    chart(mod, "bench", notes, seconds)
    silence(mod / "songs/bench/Inst.wav", seconds)
    squares = [
        {"name": f"p{place}", "assetPath": "#FF8800", "scale": [6, 6], "position": [place % 125 * 10, place // 125 * 10]}
        for place in range(props)
    ]
    write(mod / "data/stages/bench.json", json.dumps({"version": "1.0.0", "name": "Bench", "props": squares}))
    for place in range(scripts):
        write(mod / f"scripts/{place}.lua", SCRIPT.replace("TAG", f"sprite{place}"))


def shelf(folder: Path, mods: int, songs_each: int) -> None:
    """A folder of mods."""
    for number in range(mods):
        mod = folder / f"mod{number}"
        write(mod / "pack.json", json.dumps({"name": mod.name}))
        for place in range(songs_each):
            chart(mod, f"song{number}-{place}", 100, 16)
            write(mod / f"songs/song{number}-{place}/Inst.ogg", "")

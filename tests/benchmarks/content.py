"""Mods of any size, made up on the spot."""

import json
import shutil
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

# It retries, then goes from one song to the other, and leaves.
ROUNDS = """
function onCreate() setProperty("skipCountdown", true) end
function onBeatHit()
    local round = getDataFromSave("bench", "round", 0)
    setDataFromSave("bench", "round", round + 1)
    if round < RETRIES then restartSong()
    elseif round < RETRIES + CHANGES then loadSong(songName == "bench" and "other" or "bench")
    else exitSong() end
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


def song(mod: Path, *, notes: int = 600, seconds: int = 180, props: int = 0, side: int = 6, scripts: int = 0) -> None:
    """A mod with the one song `bench`."""
    chart(mod, "bench", notes, seconds)
    silence(mod / "songs/bench/Inst.wav", seconds)
    squares = [
        {"name": f"p{place}", "assetPath": "#FF8800", "scale": [side] * 2, "position": [place % 125 * 10, place // 125 * 10]}
        for place in range(props)
    ]
    slots = {role: {"position": [x, 750], "zIndex": 1} for role, x in (("dad", 400), ("gf", 620), ("bf", 850))}
    stage = {"version": "1.0.0", "name": "Bench", "cameraZoom": 0.7, "props": squares, "characters": slots}
    write(mod / "data/stages/bench.json", json.dumps(stage))
    for place in range(scripts):
        write(mod / f"scripts/{place}.lua", SCRIPT.replace("TAG", f"sprite{place}"))


def animate_song(mod: Path, pieces: int) -> None:
    """The song `bench` with an Animate opponent, each of whose pieces is a symbol that moves in every frame."""
    song(mod)
    layers = [
        {"LN": f"l{piece}", "FR": [{"I": frame, "DU": 1, "E": [instance(piece, frame)]} for frame in range(12)]}
        for piece in range(pieces)
    ]
    art = {"LN": "art", "FR": [{"I": 0, "DU": 1, "E": [{"ASI": {"N": "0", "MX": [1, 0, 0, 1, 0, 0]}}]}]}
    animation = {"AN": {"SN": "idle", "TL": {"L": layers}}, "SD": {"S": [{"SN": "piece", "TL": {"L": [art]}}]}, "MD": {"FRT": 24}}
    write(mod / "images/puppet/Animation.json", json.dumps(animation))
    sprite = {"SPRITE": {"name": "0", "x": 60, "y": 60, "w": 24, "h": 24}}
    write(mod / "images/puppet/spritemap1.json", json.dumps({"ATLAS": {"SPRITES": [sprite]}, "meta": {}}))
    shutil.copy(Path(__file__).parents[2] / "assets/pack/images/menuBG.png", mod / "images/puppet/spritemap1.png")
    idle = {"name": "idle", "prefix": "idle", "animType": "symbol", "looped": True}
    character = {"version": "1.0.0", "renderType": "animateatlas", "assetPath": "puppet", "animations": [idle]}
    write(mod / "data/characters/dad.json", json.dumps(character))


def instance(piece: int, frame: int) -> dict[str, object]:
    return {"SI": {"SN": "piece", "ST": "G", "MX": [1, 0.1, -0.1, 1, piece % 20 * 20 + frame, piece // 20 * 25]}}


def rounds(mod: Path, retries: int, changes: int) -> None:
    """Two songs, and a script that goes through them."""
    song(mod)
    chart(mod, "other", 600, 180)
    silence(mod / "songs/other/Inst.wav", 180)
    write(mod / "scripts/rounds.lua", ROUNDS.replace("RETRIES", str(retries)).replace("CHANGES", str(changes)))


def many_mods(folder: Path, mods: int, songs_each: int) -> None:
    """A folder of mods."""
    for number in range(mods):
        mod = folder / f"mod{number}"
        write(mod / "pack.json", json.dumps({"name": mod.name}))
        for place in range(songs_each):
            chart(mod, f"song{number}-{place}", 100, 16)
            write(mod / f"songs/song{number}-{place}/Inst.ogg", "")

"""How far the song clock is from the sound that comes out, on a sound server of its own."""

import bisect
import os
import re
import statistics
import subprocess
import tempfile
import time
import wave
from array import array
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import measure
import sound_server
from sound_server import RATE

CLICK_EVERY_MS = 50
# The countdown's sounds have died away by then.
FIRST_CLICK_MS = 2000
# A click tells its number by its width, in steps of so many samples, as one can be lost while the device is reopened.
WIDTH_STEP = 8
WIDTHS = 16
LOUD = 4000
AROUND_MS = 150
# What arrives within this time is one block.
BLOCK_WITHIN_MS = 1

# Where each block of the recording begins, and the wall time at which it arrived, in milliseconds. A null sink hands over
# a block as its first sample is due, and the length of a block follows the game's buffer.
Arrivals = list[tuple[float, float]]


def clicks(path: Path, seconds: int) -> None:
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(bytes(2 * RATE * FIRST_CLICK_MS // 1000))
        for number in range((seconds * 1000 - FIRST_CLICK_MS) // CLICK_EVERY_MS):
            width = WIDTH_STEP * (1 + number % WIDTHS)
            sound.writeframes(array("h", [30_000] * width + [0] * (RATE * CLICK_EVERY_MS // 1000 - width)).tobytes())


def onsets(recording: bytes) -> list[tuple[float, float]]:
    """When each whole click is due in the song and when it is heard in the recording, in milliseconds."""
    samples = array("h", recording[: len(recording) // 2 * 2])
    loud = bytes(sample > LOUD for sample in samples)
    runs = [(run.start() * 1000 / RATE, len(run[0])) for run in re.finditer(b"\x01+", loud)]
    whole = [(heard, width // WIDTH_STEP - 1) for heard, width in runs if width % WIDTH_STEP == 0]
    # A click that a gap has cut short can have the width of another, so each needs a neighbour that agrees.
    pairs = [
        (one, two) for one, two in zip(whole, whole[1:])
        if abs(two[0] - one[0] - CLICK_EVERY_MS) < 0.1 and (two[1] - one[1]) % WIDTHS == 1
    ]
    found, number = [], 0
    for heard, mark in sorted({click for pair in pairs for click in pair}):
        number += (mark - number) % WIDTHS
        found.append((float(FIRST_CLICK_MS + number * CLICK_EVERY_MS), heard))
    return found


def listen(recorder: subprocess.Popen[bytes]) -> tuple[bytes, Arrivals]:
    sound = bytearray()
    arrivals: Arrivals = []
    while recorder.stdout and (chunk := os.read(recorder.stdout.fileno(), 1 << 16)):
        wall = time.time_ns() / 1e6
        if not arrivals or wall - arrivals[-1][1] > BLOCK_WITHIN_MS:
            arrivals.append((len(sound) * 500 / RATE, wall))
        sound += chunk
    return bytes(sound), arrivals


def record(command: Sequence[str], route: str, home: str) -> tuple[bytes, Arrivals, str]:
    """What a command plays, when that arrived, and the command's log."""
    with sound_server.running(route, home) as (env, recording), ThreadPoolExecutor() as threads:
        with subprocess.Popen(recording, env=env, stdout=subprocess.PIPE) as recorder:
            listening = threads.submit(listen, recorder)
            env["RUST_LOG"] = "funkin_game::screens::play=trace"
            try:
                log = subprocess.run(measure.filled(command, home), env=env, stderr=subprocess.PIPE, text=True).stderr
            finally:
                recorder.terminate()
            return *listening.result(), log


def wall_time(heard: float, arrivals: Arrivals) -> float:
    """A sink has a pace of its own, as a sound card has. The arrivals around a sample say when it was played.

    Some are late, and the rest of a block that came in pieces seems early, so their median counts.
    """
    first, last = (bisect.bisect(arrivals, (heard + side * AROUND_MS, 0.0)) for side in (-1, 1))
    return heard + statistics.median(wall - start for start, wall in arrivals[first:last])


def error(command: Sequence[str], route: str) -> measure.Figures:
    """Runs a command that plays `clicks` as its song. The percentiles are of the distance from `offset_ms`, the median lag."""
    with tempfile.TemporaryDirectory() as home:
        recording, arrivals, log = record(command, route, home)
    readings = [(float(song), int(wall) / 1e6) for song, wall in re.findall(r"song at (\S+) ms, (\d+) ns", log)]
    lags, found = [], onsets(recording)
    gaps = sum(abs(later - earlier - CLICK_EVERY_MS) > 1 for (_, earlier), (_, later) in zip(found, found[1:]))
    for due, heard in found:
        song, wall = readings[max(bisect.bisect(readings, (due, 0.0)) - 1, 0)]
        lags.append(wall + due - song - wall_time(heard, arrivals))
    offset = statistics.median(lags)
    errors = sorted(abs(lag - offset) for lag in lags)
    percentiles = {f"clock_ms_p{percent}": errors[len(errors) * percent // 100] for percent in (50, 95, 99)}
    return percentiles | {"offset_ms": offset, "gaps": gaps}

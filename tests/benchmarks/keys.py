"""The delay from a key press to its timestamp, on X11."""

import ctypes
import os
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import measure

PRESSES = 200
LEFT_ARROW = 113
LOADING_SECONDS = 4


def press_keys() -> list[int]:
    """Presses and releases a key at uneven times, and gives those in nanoseconds."""
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display, chance, times = ctypes.c_void_p(xlib.XOpenDisplay(None)), random.Random(1), []
    for place in range(PRESSES):
        time.sleep(chance.uniform(0.02, 0.06))
        xtest.XTestFakeKeyEvent(display, LEFT_ARROW, place % 2 == 0, ctypes.c_ulong(0))
        times.append(time.time_ns())
        xlib.XFlush(display)
    return times


def delay(command: Sequence[str]) -> measure.Figures:
    """Runs a command that opens the game's window for longer than the presses take."""
    with tempfile.TemporaryDirectory() as home, Path(home, "log").open("w+") as log:
        tracing = {"RUST_LOG": "funkin_game::platform::window=trace"}
        with subprocess.Popen(measure.filled(command, home), env=os.environ | measure.folders(home) | tracing, stderr=log):
            time.sleep(LOADING_SECONDS)
            subprocess.run(["xdotool", "search", "--name", "^funkin$", "windowfocus", "--sync"], check=True, timeout=10)
            pressed = press_keys()
        log.seek(0)
        stamped = map(int, re.findall(r"key at (\d+) ns", log.read()))
        delays = sorted((stamp - press) / 1e6 for press, stamp in zip(pressed, stamped, strict=True))
        return {"key_ms_p50": delays[PRESSES // 2], "key_ms_p95": delays[PRESSES * 95 // 100]} | measure.own_figures(home)

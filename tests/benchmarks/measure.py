"""Running a program, and finding out what it cost."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

Figures = dict[str, float]

# In a command, this stands for the file to which it may write figures of its own, as a JSON object.
STATS = "{stats}"


def folders(home: str) -> dict[str, str]:
    return {f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("DATA", "CONFIG", "CACHE")}


def filled(command: Sequence[str], home: str) -> list[str]:
    return [word.replace(STATS, f"{home}/stats.json") for word in command]


def own_figures(home: str) -> Figures:
    stats = Path(home, "stats.json")
    own = json.loads(stats.read_text()) if stats.exists() else {}
    return {name: float(value) for name, value in own.items() if isinstance(value, (int, float))}


def run(command: Sequence[str], cache: str | None = None) -> Figures:
    """Runs a command in an empty home, so that no mod, setting or cache of the user's counts. `cache` outlasts it."""
    with tempfile.TemporaryDirectory() as home:
        with Path(home, "log").open("w+", errors="replace") as log:
            start = time.monotonic()
            env = os.environ | folders(home) | ({"XDG_CACHE_HOME": cache} if cache else {})
            child = subprocess.Popen(filled(command, home), env=env, stdout=subprocess.DEVNULL, stderr=log)
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.monotonic() - start
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode != 0:
                log.seek(0)
                raise SystemExit(f"{' '.join(command)} failed:\n{log.read()[-2000:]}")
        return {"wall_s": wall, "cpu_s": usage.ru_utime + usage.ru_stime, "peak_mib": usage.ru_maxrss / 1024} | own_figures(home)

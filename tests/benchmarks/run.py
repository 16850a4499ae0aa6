"""Measures funkin on generated content or on a song of yours. docs/performance.md explains the figures."""

import argparse
import statistics
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import clock
import content
import keys
import measure
import sound_server

KEYS = "keys during slow frames"
CLOCK = "song clock"

Case = tuple[str, Callable[[Path], None], list[str]]


def cases(seconds: int) -> Iterator[Case]:
    """Each at several sizes, to show how its cost grows."""
    play = ["play", "bench", "--botplay", "--exit-after", str(seconds), "--stats", measure.STATS]
    for notes in (100_000, 1_000_000, 10_000_000):
        yield f"simulate {notes} notes", partial(content.song, notes=notes), ["simulate", "bench"]
    for mods in (20, 200):
        yield f"list {mods} mods of 25 songs", partial(content.many_mods, mods=mods, songs_each=25), ["list"]
    for scripts in (0, 2, 20):
        yield f"simulate 180 s with {scripts} scripts", partial(content.song, scripts=scripts), ["simulate", "bench"]
    for props in (1000, 10_000):
        yield f"play with {props} props", partial(content.song, props=props), play
    for pieces in (50, 500):
        yield f"play with {pieces} Animate pieces", partial(content.animate_song, pieces=pieces), play
    for retries, changes in ((0, 0), (5, 2), (50, 20)):
        make = partial(content.rounds, retries=retries, changes=changes)
        yield f"play {retries} retries and {changes} song changes", make, ["play", "bench", "--botplay", "--stats", measure.STATS]
    for minutes in (3, 30):
        yield f"play a song of {minutes} minutes", partial(content.song, notes=200 * minutes, seconds=60 * minutes), play


def compare(commands: Mapping[str, Sequence[str]], rounds: int) -> list[measure.Figures]:
    """Runs the commands in turn, round after round, and prints each one's medians."""
    runs = [[measure.run(command) for command in commands.values()] for _ in range(rounds)]
    medians = []
    for name, own in zip(commands, zip(*runs)):
        medians.append({key: statistics.median(run[key] for run in own if key in run) for key in own[0]})
        show(name, medians[-1])
    return medians


def show(name: str, figures: measure.Figures) -> None:
    print(f"{name}:", ", ".join(f"{key} {round(value, 3):.10g}" for key, value in figures.items()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--funkin", required=True, help="the program to measure")
    parser.add_argument("--rounds", type=int, default=3, help="how often to run each case")
    parser.add_argument("--seconds", type=int, default=10, help="how long each window stays open")
    parser.add_argument("--only", default="", metavar="WORD", help="only the generated cases with this in their name")
    parser.add_argument("--sound", choices=sound_server.ROUTES, default="pulseaudio", help="what the song clock is measured on")
    parser.add_argument("--against", metavar="COMMAND", help=f"a shell command to run in turn; see {measure.STATS} in the docs")
    parser.add_argument("play", nargs=argparse.REMAINDER, help="a song and further arguments for `funkin play`")
    options = parser.parse_args()
    if options.against and not options.play:
        parser.error("--against needs a song to compare on")

    if options.play:
        timing = ["--botplay", "--exit-after", str(options.seconds), "--stats", measure.STATS]
        commands = {"funkin": [options.funkin, "play", *options.play, *timing]}
        if options.against:
            commands["other"] = ["sh", "-c", options.against]
        ours, *others = compare(commands, options.rounds)
        for other in others:
            show("funkin / other", {key: ours[key] / other[key] for key in ours if other.get(key)})
        with tempfile.TemporaryDirectory() as cache:
            later = [measure.run(commands["funkin"], cache) for _ in range(options.rounds + 1)][1:]
        loads = {key: statistics.median(run[key] for run in later) / ours[key] for key in ("load_cpu_ms", "load_ms")}
        show("played before / first launch", loads)
        return
    for name, make, arguments in cases(options.seconds):
        if options.only in name:
            with tempfile.TemporaryDirectory() as folder:
                make(Path(folder, "mod"))
                compare({name: [options.funkin, *arguments, "--mod", f"{folder}/mod"]}, options.rounds)
    if options.only in KEYS:
        with tempfile.TemporaryDirectory() as folder:
            content.song(Path(folder), props=6, side=2000)
            play = ["play", "bench", "--mod", folder, "--botplay", "--exit-after", "16", "--stats", measure.STATS]
            show(KEYS, keys.delay([options.funkin, *play]))
    if options.only in CLOCK:
        with tempfile.TemporaryDirectory() as folder:
            content.song(Path(folder), seconds=6 * options.seconds)
            clock.clicks(Path(folder, "songs/bench/Inst.wav"), 6 * options.seconds)
            play = ["play", "bench", "--mod", folder, "--botplay", "--exit-after", str(6 * options.seconds)]
            show(CLOCK, clock.error([options.funkin, *play], options.sound))


if __name__ == "__main__":
    main()

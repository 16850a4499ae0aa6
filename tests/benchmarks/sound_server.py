"""A sound server of the benchmark's own, which plays into a null sink."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import measure

RATE = 48_000
STARTING_SECONDS = 2

# The server, and ALSA's plugin that leads to it.
ROUTES = {"pulseaudio": "pulse", "pipewire": "pipewire", "pipewire-pulse": "pulse"}


@contextmanager
def running(route: str, home: str) -> Iterator[tuple[dict[str, str], list[str]]]:
    """Gives the environment of a program that plays to the server, and a command that prints what is played."""
    socket, bus, alsa = Path(home, "pulse/native"), f"unix:path={home}/bus", Path(home, "alsa.conf")
    socket.parent.mkdir()
    alsa.write_text(f"pcm.!default {{ type {ROUTES[route]} }}\n")
    env = os.environ | measure.folders(home) | {"HOME": home, "XDG_RUNTIME_DIR": home, "PULSE_SERVER": f"unix:{socket}"}
    env |= {"ALSA_CONFIG_PATH": str(alsa), "DBUS_SESSION_BUS_ADDRESS": bus, "DBUS_SYSTEM_BUS_ADDRESS": bus}
    sink = ["module-null-sink", "sink_name=null", f"rate={RATE}"]
    if route == "pulseaudio":
        protocol = f"module-native-protocol-unix auth-anonymous=1 socket={socket}"
        programs = [["pulseaudio", "-n", "--exit-idle-time=-1", f"--load={protocol}"]]
        sink.append("norewinds=1")
        recorder = ["parec", "--device=null.monitor", "--format=s16le", "--latency-msec=20"]
    else:
        programs = [["dbus-daemon", "--session", f"--address={bus}"], ["pipewire"], ["wireplumber"], ["pipewire-pulse"]]
        # Unbuffered, it prints each cycle of the graph as that runs.
        recorder = ["stdbuf", "-o0", "pw-record", "--target=null", "-P", "{stream.capture.sink=true}", "--latency=1024", "-"]
    with ExitStack() as servers:
        for program in programs:
            server = servers.enter_context(subprocess.Popen(program, env=env, stderr=subprocess.DEVNULL))
            servers.callback(server.terminate)
            time.sleep(STARTING_SECONDS)
        for command in (["load-module", *sink], ["set-default-sink", "null"]):
            subprocess.run(["pactl", *command], env=env, stdout=subprocess.DEVNULL, check=True)
        yield env, [*recorder, "--channels=1", f"--rate={RATE}"]

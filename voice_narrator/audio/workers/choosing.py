"""From the name in the config to a device. Run as a worker, it lists the devices."""

import os
import re
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from voice_narrator.audio.workers import sound_server
from voice_narrator.audio.workers.sound_server import Side
from voice_narrator.audio.workers.wire import Parent, leave


class Route(NamedTuple):
    """The way to a device. With no field set, the default one."""

    port: int | None = None  # PortAudio's index
    card: str | None = None  # ALSA's, for aplay


def best_match(wanted: str, labels: Mapping[str, str]) -> str | None:
    """The key that is the name, else whose label is, else the first with all its words."""
    wanted = " ".join(wanted.casefold().split())
    folded = {key: (key.casefold(), label.casefold()) for key, label in labels.items()}
    exact = [key for key, names in folded.items() if wanted in names]
    partial = [
        key
        for key, names in folded.items()
        if all(word in "{} ({})".format(*names) for word in wanted.split())
    ]
    # A headset's microphone and the tap on its earpieces share a name.
    partial.sort(key=lambda key: key.endswith(".monitor"))
    return next(iter(exact + partial), None)


def open_portaudio() -> Any:
    """None without the `mic` extra."""
    try:
        import pyaudio

        return pyaudio.PyAudio()
    except (ImportError, OSError):
        return None


def choose(parent: Parent, side: Side, wanted: str, portaudio: Any) -> Route:
    """Find the device, or fail; and fail later if the sound server loses it."""
    pinned = best_match(wanted, sound_server.devices(side)) if wanted else None
    ports = _ports(side, portaudio)
    if wanted and not pinned:
        if port := best_match(wanted, dict.fromkeys(ports, "")):
            return Route(port=ports[port])
        if side == "sink" and not portaudio and (card := best_match(wanted, _cards())):
            return Route(card=card)
        parent.fail(", ".join(labels(side, portaudio)), kind="unknown")
    chosen = sound_server.defaults()
    if pinned:
        os.environ[f"PULSE_{side.upper()}"] = pinned
        os.environ["PIPEWIRE_NODE"] = pinned
    elif sound_server.leads_nowhere(side, chosen):
        parent.fail("the sound server has none")
    if chosen:
        sound_server.watch(
            side,
            pinned,
            lost=lambda: parent.fail("it has gone"),
            moved=lambda label: parent.send("moved", payload=label.encode()),
            muted=lambda muted: parent.send("muted", muted),
        )
    return Route(port=ports.get("pulse") if pinned else None)


def labels(side: Side, portaudio: Any) -> list[str]:
    served = [f"{name} ({label})" for name, label in sound_server.devices(side).items()]
    if portaudio or side == "source":
        return served + list(_ports(side, portaudio))
    return served + [f"{name} ({label})" for name, label in _cards().items()]


def _ports(side: Side, portaudio: Any) -> dict[str, int]:
    channels = "maxOutputChannels" if side == "sink" else "maxInputChannels"
    ports: dict[str, int] = {}
    for index in range(portaudio.get_device_count() if portaudio else 0):
        with suppress(OSError, UnicodeError):
            info = portaudio.get_device_info_by_index(index)
            if info[channels]:
                ports.setdefault(info["name"], index)
    return ports


def _cards() -> dict[str, str]:
    try:
        listing = subprocess.run(["aplay", "-L"], capture_output=True, timeout=2, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return {}
    return dict(re.findall(r"^(plughw:.*)\n\s+(.*)", listing.stdout.decode(errors="replace"), re.M))


def main() -> None:
    parent, portaudio = Parent(), open_portaudio()
    for side in ("sink", "source"):
        for label in labels(side, portaudio):
            parent.send(side, payload=label.encode())
    leave()


if __name__ == "__main__":
    main()

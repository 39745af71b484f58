"""What PulseAudio or PipeWire knows and PortAudio does not: devices' names, muting and leaving.

When a device goes, the server quietly moves its streams elsewhere, even to a dummy.
"""

import os
import re
import subprocess
import threading
from collections.abc import Callable, Mapping
from typing import Literal

Side = Literal["sink", "source"]
_DUMMY = "auto_null"


def devices(side: Side) -> dict[str, str]:
    """Each device's name and description. Empty where there is no server."""
    real = (entry for entry in _entries(side) if not entry["Name"].startswith(_DUMMY))
    return {entry["Name"]: entry.get("Description", "") for entry in real}


def defaults() -> dict[str, str]:
    lines = (line.lower().partition(": ")[0::2] for line in _ask("info").splitlines())
    return {key[8:]: value for key, value in lines if key in ("default sink", "default source")}


def leads_nowhere(side: Side, chosen: Mapping[str, str]) -> bool:
    """Whether the default device is a dummy, or a "microphone" that only taps the speaker."""
    name = chosen.get(side, "")
    return name.startswith(_DUMMY) or (side == "source" and name == f"{chosen.get('sink')}.monitor")


def is_muted(side: Side, name: str) -> bool:
    """Whether this device is muted, or turned right down on every channel."""
    entry = next((one for one in _entries(side) if one["Name"].lower() == name.lower()), {})
    levels = set(re.findall(r"(\d+)%", entry.get("Volume", "")))
    return entry.get("Mute") == "yes" or levels == {"0"}


def watch(
    side: Side,
    pinned: str | None,
    lost: Callable[[], object],
    moved: Callable[[str], object],
    muted: Callable[[bool], object],
) -> None:
    """From now on, tell when the pinned device, or else the default one, goes or changes.

    Whether it is muted is told at once, and again whenever that may have changed.
    """

    def tell_muting(default: str) -> None:
        muted(is_muted(side, pinned or default))

    def follow() -> None:
        try:
            events = subprocess.Popen(["pactl", "subscribe"], stdout=subprocess.PIPE, env=_plain())
        except OSError:
            return
        current = defaults().get(side, "")
        tell_muting(current)
        for event in events.stdout or ():
            if b"on server" in event or f"'remove' on {side} ".encode() in event:
                known, chosen = devices(side), defaults()
                if (pinned not in known) if pinned else leads_nowhere(side, chosen):
                    lost()
                elif not pinned and chosen.get(side, current) != current:
                    current = chosen[side]
                    labels = (f"{n} ({known[n]})" for n in known if n.lower() == current)
                    moved(next(labels, current))
                    tell_muting(current)
            elif f"'change' on {side} ".encode() in event:
                tell_muting(current)
        events.wait()

    threading.Thread(target=follow, daemon=True).start()


def _entries(side: Side) -> list[dict[str, str]]:
    """Each device's own fields, without those of its ports and properties."""
    listed = _ask("list", f"{side}s").split("\n\n")
    entries = (dict(re.findall(r"^\t(\w+): (.*)", text, re.MULTILINE)) for text in listed)
    return [entry for entry in entries if "Name" in entry]


def _ask(*arguments: str) -> str:
    try:
        answer = subprocess.run(
            ["pactl", *arguments], capture_output=True, timeout=2, env=_plain(), check=False
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return answer.stdout.decode(errors="replace")


def _plain() -> dict[str, str]:
    return {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "C"}  # its output is translated

"""Piper's voices: where they are kept, and fetching one before a game."""

import os
import re
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

from voice_narrator import folders, hub
from voice_narrator.problems import Problem, Problems

DEFAULT = "en_US-john-medium"
_REPOSITORY = "rhasspy/piper-voices"
_HUB_NAME = re.compile(r"([a-z]{2,3})_[A-Z]{2}-(\w+)-(x_low|low|medium|high)")


def is_installed() -> bool:
    return find_spec("piper") is not None


def is_pipers(name: str) -> bool:
    """Any other name is that of one of the system's own voices."""
    return not name or name.lower().endswith(".onnx") or bool(_HUB_NAME.fullmatch(name))


def model_path(name: str) -> Path:
    if name.lower().endswith(".onnx"):
        return Path(name).expanduser()
    return folders.models() / "piper" / f"{name if _HUB_NAME.fullmatch(name) else DEFAULT}.onnx"


def wants_piper(engine: str, name: str, small: bool = False) -> bool:
    if engine != "auto":
        return engine == "piper"
    # Unasked, a small board gets pyttsx3: Piper would take most of its memory and a whole core.
    return is_pipers(name) if name else is_installed() and not small


def is_ready(engine: str, name: str, small: bool = False) -> bool:
    """Whether there is nothing that `fetch` could usefully download."""
    if not (wants_piper(engine, name, small) and is_installed()) or name.lower().endswith(".onnx"):
        return True
    return is_present(name)


def is_present(name: str) -> bool:
    model = model_path(name)
    return os.path.isfile(model) and os.path.isfile(f"{model}.json")  # noqa: PTH113  never raises


def fetch(engine: str, name: str, small: bool = False, progress: bool = True) -> None:
    """Download the voice if it is wanted and missing. Raises Problems."""
    if is_ready(engine, name, small):
        return
    model = model_path(name)
    parts = _HUB_NAME.fullmatch(model.stem)
    assert parts
    remote = "/".join((parts[1], model.stem.partition("-")[0], parts[2], parts[3], model.name))
    try:
        model.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=model.parent) as scratch:
            # The small file fails soonest; the model lands last, and whole or not at all.
            for ending in (".json", ""):
                file = hub.download(_REPOSITORY, remote + ending, Path(scratch), progress=progress)
                shutil.move(file, f"{model}{ending}")
    except Exception as error:
        message = (
            f'could not download the voice "{model.stem}" from {_REPOSITORY}'
            f" ({type(error).__name__}). Check the name, the network and the free space,"
            " or play with --tts pyttsx3."
        )
        raise Problems(Problem("voice.name", None, message)) from error

"""Where the Whisper models are kept, and fetching them once. Only `fetch` uses the network."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from voice_narrator import folders, hub
from voice_narrator.problems import Problem, Problems

SPHINX = "sphinx"
EXTRA_CURE = 'Install the extra "mic": run script/setup, or pip install ".[mic]" in the project.'

_SIZES = ("tiny", "base", "small")
_PUBLISHED = ("config.json", "tokenizer.json", "model.safetensors")
_CONVERTED = ("config.json", "tokenizer.json", "model.bin")
_LAYOUT = 4  # of the converted folder and its adapter; a new one makes every machine convert again

Editions = tuple[str | Path, ...]  # of one model, best first: names on the hub, or a folder


def installed() -> bool:
    """Whether the libraries for hearing are there. It imports none of them."""
    needed = ("pocketsphinx", "speech_recognition", "ctranslate2", "tokenizers", "soxr")
    return all(find_spec(name) for name in needed)


def places(model: str, small: bool) -> tuple[Path, ...]:
    """Where the models are or will be, the quickest last. There are none for PocketSphinx."""
    return tuple(_at_hand(editions) or _place(editions[0]) for editions in _sources(model, small))


def is_ready(model: str, small: bool) -> bool:
    return all(map(_at_hand, _sources(model, small)))


def fetch(model: str, small: bool, progress: bool = True) -> None:
    """Download and convert whatever is not ready. Raises `Problems`."""
    for editions in _sources(model, small):
        if not _at_hand(editions):
            _fetch_any(editions, progress)


def _fetch_any(editions: Editions, progress: bool) -> None:
    refusals = []
    for source in editions:
        try:
            return _fetch(source, _place(source), progress)
        except Problems as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _at_hand(editions: Editions) -> Path | None:
    return next((place for place in map(_place, editions) if _holds(place, _CONVERTED)), None)


def _fetch(source: str | Path, target: Path, progress: bool) -> None:
    if not installed():
        raise _problem(f"The libraries for hearing are missing. {EXTRA_CURE}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # The folder appears whole or not at all, whatever interrupts this.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix="unfinished-") as scratch:
            published = Path(scratch, "published")
            found = _download(source, published, progress) if isinstance(source, str) else source
            converted = _convert(found, Path(scratch, "converted"), str(source))
            if not _holds(target, _CONVERTED):  # another narrator may have been quicker
                shutil.rmtree(target, ignore_errors=True)
                converted.rename(target)
    except OSError as error:
        raise _problem(
            f"Cannot store the model in {target.parent} ({error.strerror}). "
            "Make room there, or check who may write to it."
        ) from error


def _sources(model: str, small: bool) -> list[Editions]:
    sizes = {SPHINX: [], "auto": ["tiny"] if small else ["base", "tiny"]}.get(model, [model])
    if set(sizes) <= set(_SIZES):
        # The English editions hear a whisper far better, but not every mirror of the hub has them.
        return [(f"openai/whisper-{size}.en", f"openai/whisper-{size}") for size in sizes]
    path = Path(os.path.expanduser(model))  # noqa: PTH111 - Path's own raises on an unknown user
    on_hub = re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model) and not path.is_dir()
    return [(model if on_hub else path,)]


def _place(source: str | Path) -> Path:
    if isinstance(source, str):
        name = source.replace("/", "--")
    elif _holds(source, _CONVERTED):
        return source
    else:
        name = "folder-" + hashlib.sha256(os.fsencode(source.resolve())).hexdigest()[:12]
    return folders.models() / f"{name}-int8-{_LAYOUT}"


def _holds(place: Path, names: tuple[str, ...]) -> bool:
    return all((place / name).is_file() for name in names)


def _download(name: str, into: Path, progress: bool) -> Path:
    if progress:
        print(f"Fetching {name} for hearing. This happens once.", file=sys.stderr)
    try:
        for file in _PUBLISHED:
            hub.download(name, file, into, progress=progress)
    except Exception as error:
        raise _problem(
            f'Cannot fetch "{name}" from the Hugging Face hub ({type(error).__name__}). Check the '
            'name and the network, or choose a folder, or "sphinx", which needs no download.'
        ) from error
    return into


def _convert(source: Path, target: Path, model: str) -> Path:
    if not _holds(source, _PUBLISHED):
        raise _problem(
            f'"{model}" is not a Whisper model. Choose auto, {", ".join(_SIZES)}, {SPHINX}, a name '
            f"on the Hugging Face hub, or a folder that holds {', '.join(_PUBLISHED)}."
        )
    target.mkdir()
    command = [sys.executable, "-P", "-m", "voice_narrator.hearing.conversion", source, target]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)  # type: ignore[arg-type,unused-ignore]
    if done.returncode:
        lines = done.stderr.decode(errors="replace").splitlines() or ["out of memory?"]
        raise _problem(
            f'Cannot convert "{model}" ({lines[-1]}). '
            'Choose a Whisper model in the layout of openai/whisper-base, such as "tiny".'
        )
    return target


def _problem(message: str) -> Problems:
    return Problems(Problem("hearing.model", None, message))

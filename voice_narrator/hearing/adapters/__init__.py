"""Small changes with which Whisper hears a whisper better, and knows the narrator's questions.

They are added to the weights on conversion, so they cost nothing in a game. See docs/adapters.md.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file

FITS = "fits"  # in an adapter's metadata: the fingerprint of the weights that it was trained on

Tensor = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Adapter:
    changes: Mapping[str, Tensor] = field(default_factory=dict)

    @property
    def teaches_decoder(self) -> bool:
        return any(name.startswith("decoder.") for name in self.changes)

    def applied(self, name: str, tensor: Tensor) -> Tensor:
        """A matrix's change is stored as two thin factors, and a bias's as it is."""
        if f"{name}.up" in self.changes:
            up, down = (self.changes[f"{name}.{way}"].astype(np.float32) for way in ("up", "down"))
            return tensor + (up @ down).reshape(tensor.shape)
        return tensor + self.changes[name] if name in self.changes else tensor


def adapter_for(model: Path, shelf: Path = Path(__file__).parent) -> Adapter:
    """It would spoil any weights but its own, so others get one that changes nothing."""
    wanted = fingerprint(model)
    for file in shelf.glob("*.safetensors"):
        opened: Any = safe_open(file, framework="numpy")  # type: ignore[no-untyped-call,unused-ignore]
        if opened.metadata()[FITS] == wanted:
            return Adapter(load_file(file))
    return Adapter()


def fingerprint(model: Path) -> str:
    with (model / "model.safetensors").open("rb") as weights:
        return hashlib.file_digest(weights, "sha256").hexdigest()

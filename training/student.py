"""Whisper in PyTorch, frozen, with a low-rank change to each matrix of one half or both."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Literal

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.functional import gelu, linear, pad
from transformers import WhisperModel

from training.frozen import Frozen
from voice_narrator.hearing.adapters import FITS, fingerprint

# The convolutions see the sound itself, so most of the change belongs there.
_RANK, _CONVOLUTION_RANK = 16, 64
_BIAS_PACE = 0.3

Half = Literal["encoder", "decoder"]
Precision = Literal["float32", "bfloat16", "int8"]


class Adapted(nn.Module):
    """A linear layer, or a convolution applied to patches."""

    def __init__(self, layer: nn.Linear | nn.Conv1d, rank: int, *, int8: bool) -> None:
        super().__init__()
        self.weight = layer.weight.detach().flatten(1)
        self.bias = None if layer.bias is None else layer.bias.detach()
        self.frozen = Frozen(self.weight) if int8 else None
        outputs, inputs = self.weight.shape
        # So that one learning rate suits layers of any size.
        self.scale = float(self.weight.std()) * inputs**0.5
        self.down = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, rank))
        self.shift = nn.Parameter(torch.zeros(outputs))

    def forward(self, given: Tensor) -> Tensor:
        bias = None if self.bias is None else self.bias + _BIAS_PACE * self.shift
        rows = given.flatten(0, -2)
        before = self.frozen.times(rows) if self.frozen else linear(rows, self.weight)
        after = before + (rows @ self.down.T) @ (self.scale * self.up.T)
        return (after if bias is None else after + bias).unflatten(0, given.shape[:-1])


class Student:
    def __init__(self, folder: Path, halves: Sequence[Half], precision: Precision) -> None:
        model = WhisperModel.from_pretrained(folder, attn_implementation="sdpa", dtype="float32")
        model.eval().requires_grad_(False)
        self._encoder, self._decoder = model.encoder, model.decoder
        self._fits = fingerprint(folder)
        self._precision = partial(torch.autocast, "cpu", torch.bfloat16, precision == "bfloat16")
        self._adapted: dict[str, Adapted] = {}
        for name, layer in list(model.named_modules()):
            if name.startswith(tuple(halves)) and isinstance(layer, nn.Linear | nn.Conv1d):
                convolves = isinstance(layer, nn.Conv1d)
                rank = _CONVOLUTION_RANK if convolves else _RANK
                self._adapted[name] = Adapted(
                    layer, rank, int8=precision == "int8" and not convolves
                )
                model.set_submodule(name, self._adapted[name])
        if precision == "int8":
            # Unless they are fused, the roundings cost all that int8 saves.
            for layer in (*model.encoder.layers, *model.decoder.layers):
                layer.forward = torch.compile(layer.forward, dynamic=True)

    def parameters(self) -> list[nn.Parameter]:
        return [one for layer in self._adapted.values() for one in layer.parameters()]

    def resume(self, changes: Mapping[str, Tensor], half: Half) -> None:
        """Start from this half of an adapter."""
        for name, layer in self._adapted.items():
            if name.startswith(half):
                layer.up.data = changes[f"{name}.weight.up"].float() / layer.scale
                layer.down.data = changes[f"{name}.weight.down"].float()
                if layer.bias is not None:
                    layer.shift.data = changes[f"{name}.bias"].float() / _BIAS_PACE

    def encode(self, spectrograms: Tensor, positions: Tensor, counts: Tensor) -> Tensor:
        """Only at these positions, each of which stands for `counts` of them."""
        encoder = self._encoder
        patches = pad(spectrograms, (2, 2), "replicate").unfold(2, 5, 2).transpose(1, 2)
        patches = patches[torch.arange(len(positions))[:, None], positions]
        with self._precision():
            first = gelu(encoder.conv1(patches.unfold(3, 3, 1).transpose(2, 3).flatten(3)))
            hidden = gelu(encoder.conv2(first.transpose(2, 3).flatten(2)))
            hidden = hidden + encoder.embed_positions.weight[positions]
            for layer in encoder.layers:
                hidden = layer(hidden, counts.log()[:, None, None])
        return encoder.layer_norm(hidden)

    def log_chances(self, encoded: Tensor, counts: Tensor, tokens: Tensor, at: Tensor) -> Tensor:
        """Of the token that follows each one marked in `at`."""
        decoder, length = self._decoder, tokens.shape[1]
        hidden = decoder.embed_tokens(tokens) + decoder.embed_positions.weight[:length]
        causal = torch.full((1, 1, length, length), -torch.inf).triu(1)
        weights = counts.log()[:, None, None]
        with self._precision():
            for layer in decoder.layers:
                hidden = layer(hidden, causal, encoded, weights, use_cache=False)
        end = decoder.config.eos_token_id
        logits = linear(decoder.layer_norm(hidden[at]), decoder.embed_tokens.weight[: end + 1])
        return logits.log_softmax(1)

    def weaken(self, half: Half, share: float) -> None:
        """Keep only this share of the change."""
        for layer in self._layers(half):
            layer.up.data *= share
            layer.shift.data *= share

    @contextmanager
    def keeping(self, half: Half, share: float) -> Iterator[None]:
        """Keep only this share of what is learnt meanwhile."""
        before = {
            one: one.data.clone() for layer in self._layers(half) for one in layer.parameters()
        }
        yield
        for one, earlier in before.items():
            one.data = earlier.lerp(one.data, share)

    def _layers(self, half: Half) -> list[Adapted]:
        return [layer for name, layer in self._adapted.items() if name.startswith(half)]

    def save(self, file: Path) -> None:
        tensors = {}
        for name, layer in self._adapted.items():
            tensors[f"{name}.weight.up"] = layer.scale * layer.up
            tensors[f"{name}.weight.down"] = layer.down
            if layer.bias is not None:
                tensors[f"{name}.bias"] = _BIAS_PACE * layer.shift
        halved = {name: tensor.detach().half() for name, tensor in tensors.items()}
        save_file(halved, file, {FITS: self._fits})

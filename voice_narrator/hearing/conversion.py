"""Turns OpenAI's Whisper weights into an int8 model for CTranslate2, without PyTorch.

Run as a program, `SOURCE TARGET`, so that the memory it needs is given back when it ends.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open

from voice_narrator.hearing.adapters import Adapter, adapter_for
from voice_narrator.hearing.whisper import TAUGHT


class _Weights:
    """Fills the parts of a CTranslate2 specification from tensors in the hub's naming."""

    def __init__(self, file: Path, adapter: Adapter) -> None:
        self._file: Any = safe_open(file, framework="numpy")  # type: ignore[no-untyped-call,unused-ignore]
        self._adapter = adapter

    def tensor(self, name: str) -> Any:
        tensor = self._file.get_tensor(f"model.{name}").astype(np.float32, copy=False)
        return self._adapter.applied(name, tensor)

    def linear(self, spec: Any, *names: str) -> None:
        weights = [self.tensor(f"{name}.weight") for name in names]
        biases = [
            # Whisper's keys have no bias.
            np.zeros(len(weight), np.float32) if "k_proj" in name else self.tensor(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def attention(self, spec: Any, name: str, *fused: str) -> None:
        for linear, group in zip(spec.linear, fused, strict=False):
            self.linear(linear, *(f"{name}.{part}_proj" for part in group))
        self.linear(spec.linear[-1], f"{name}.out_proj")
        self.norm(spec.layer_norm, f"{name}_layer_norm")

    def stack(self, spec: Any, name: str) -> None:
        spec.position_encodings.encodings = self.tensor(f"{name}.embed_positions.weight")
        self.norm(spec.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(spec.layer):
            scope = f"{name}.layers.{index}"
            self.attention(layer.self_attention, f"{scope}.self_attn", "qkv")
            if name == "decoder":
                self.attention(layer.attention, f"{scope}.encoder_attn", "q", "kv")
            self.linear(layer.ffn.linear_0, f"{scope}.fc1")
            self.linear(layer.ffn.linear_1, f"{scope}.fc2")
            self.norm(layer.ffn.layer_norm, f"{scope}.final_layer_norm")


def convert(source: Path, target: Path, adapter: Adapter) -> None:
    config = json.loads((source / "config.json").read_bytes())
    weights = _Weights(source / "model.safetensors", adapter)
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    weights.stack(spec.encoder, "encoder")
    weights.stack(spec.decoder, "decoder")
    embeddings = weights.tensor("decoder.embed_tokens.weight")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings

    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids = []
    # Scoring must name a head to align with. Timings are never used, so one is enough.
    spec.config.alignment_heads = [(config["decoder_layers"] - 1, 0)]
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    if adapter.teaches_decoder:
        (target / TAUGHT).touch()


def _vocabulary(file: Path, size: int) -> list[str]:
    tokenizer = json.loads(file.read_bytes())
    tokens = {index: token for token, index in tokenizer["model"]["vocab"].items()}
    tokens |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    # Older tokenizers leave out the timestamps, which come last.
    return [tokens.get(index, f"<|{(index - len(tokens)) * 0.02:.2f}|>") for index in range(size)]


if __name__ == "__main__":
    published = Path(sys.argv[1])
    convert(published, Path(sys.argv[2]), adapter_for(published))

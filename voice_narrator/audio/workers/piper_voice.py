"""Speech through Piper."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from voice_narrator.audio.workers.speech import serve

_WORKSPACE = 160 << 20  # bytes, enough for the longest phrase; only what is used takes memory


class _Session:
    """Piper's model, with a run that can be cancelled."""

    def __init__(self, model: str, threads: int) -> None:
        import onnxruntime  # type: ignore[import-untyped]

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_mem_pattern = False  # no two sentences have the same shape
        # Optimising the graph doubles the time to load it, and renders no faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # Left to itself it adds a block for each longer sentence, and cannot join them again.
        place = onnxruntime.OrtMemoryInfo(
            "Cpu",
            onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR,
            0,
            onnxruntime.OrtMemType.DEFAULT,
        )
        one_block = {"initial_chunk_size_bytes": _WORKSPACE, "max_dead_bytes_per_chunk": 1 << 20}
        onnxruntime.create_and_register_allocator(place, onnxruntime.OrtArenaCfg(one_block))
        options.add_session_config_entry("session.use_env_allocators", "1")
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self.options = onnxruntime.RunOptions()

    def run(self, outputs: Any, inputs: Any) -> Any:
        return self._session.run(outputs, inputs, self.options)


class Piper:
    warning = ""

    def __init__(self, model: str, rate: float, threads: int) -> None:
        from piper import PiperConfig, PiperVoice, SynthesisConfig

        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        self._session = _Session(model, threads)
        self._voice = PiperVoice(session=self._session, config=config)
        self._manner = SynthesisConfig(length_scale=config.length_scale / rate)

    def render(self, text: str) -> tuple[int, bytes] | None:
        try:
            parts = [part.audio_int16_bytes for part in self._voice.synthesize(text, self._manner)]
        except Exception:
            if self._session.options.terminate:
                return None
            raise
        return self._voice.config.sample_rate, b"".join(parts)

    def cancel(self, cancelled: bool) -> None:
        self._session.options.terminate = cancelled


if __name__ == "__main__":
    # ONNX Runtime reports to Microsoft as it is imported, unless this is set by then.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    serve(lambda: Piper(sys.argv[1], float(sys.argv[2]), int(sys.argv[3])))

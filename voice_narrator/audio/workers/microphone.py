"""Records. A stalled device blocks a read for ever, so the deadline is the narrator's to keep.

Gives: opened (with the sample rate), then blocks of mono 16-bit sound with the time of their end.
"""

import sys
import time
from array import array
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from voice_narrator.audio.workers.choosing import choose, open_portaudio
from voice_narrator.audio.workers.wire import Parent, hurry

_BLOCK_SECONDS = 0.08  # each one wakes five threads, which is most of what waiting costs


def accepted_format(portaudio: Any, index: int) -> tuple[int, int]:
    """A sample rate and a number of channels. Many devices take only one of each."""
    import pyaudio

    info = portaudio.get_device_info_by_index(index)
    for channels in (1, 2, int(info["maxInputChannels"])):
        for rate in (48000, int(info["defaultSampleRate"]), 44100, 32000, 16000, 8000):
            with suppress(ValueError):
                portaudio.is_format_supported(rate, index, channels, pyaudio.paInt16)
                return rate, channels
    raise OSError("it is busy, or takes no usual sample rate")


def _reader(portaudio: Any, index: int, rate: int, channels: int) -> Callable[[], bytes]:
    frames = round(rate * _BLOCK_SECONDS)
    if channels == 1:
        import speech_recognition

        microphone = speech_recognition.Microphone(index, rate, frames).__enter__()
        if microphone.stream is None:  # it swallows the reason
            raise OSError("it would not open")
        return lambda: bytes(microphone.stream.read(frames))

    import pyaudio  # SpeechRecognition opens only mono devices

    stream = portaudio.open(
        rate,
        channels,
        pyaudio.paInt16,
        input=True,
        input_device_index=index,
        frames_per_buffer=frames,
    )
    return lambda: array("h", stream.read(frames, False))[::channels].tobytes()


def main(device: str) -> None:
    parent, portaudio = Parent(), open_portaudio()
    if portaudio is None:
        parent.fail("PyAudio would not load")
    index = choose(parent, "source", device, portaudio).port
    try:
        if index is None:
            index = portaudio.get_default_input_device_info()["index"]
        rate, channels = accepted_format(portaudio, index)
        # Said before the slow import, because the narrator's first word waits for it.
        parent.send("opened", rate)
        read = _reader(portaudio, index, rate, channels)
        hurry()
        while True:
            block = read()
            parent.send("sound", time.monotonic(), block)
    except OSError as error:
        parent.fail(error)


if __name__ == "__main__":
    main(sys.argv[1])

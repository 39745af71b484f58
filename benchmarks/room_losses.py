"""How soon a lost device or worker is noticed, and taken back.

python -m benchmarks.room_losses
"""

import os
import queue
import tempfile
import time
import uuid

from tests.room.driver import Room
from tests.room.workers import worker
from voice_narrator.audio.microphone import open_microphone
from voice_narrator.audio.narration import open_voice
from voice_narrator.devices import Health

_ROUNDS = 3


def main() -> None:
    health: queue.SimpleQueue[tuple[Health, float]] = queue.SimpleQueue()

    def post(signal: Health) -> None:
        health.put((signal, time.monotonic()))

    def until(expected: Health, since: float) -> float:
        signal, when = health.get(timeout=30)
        assert signal == expected, signal
        return when - since

    with Room() as room, tempfile.TemporaryDirectory() as cache:
        os.environ.update(room.variables, XDG_CACHE_HOME=cache)
        room.plug("garden")
        settings = {"engine": "pyttsx3", "name": "", "rate": 1.0, "volume": 1.0, "small": False}
        voice = open_voice(**settings, device="garden", post=post, notice=print)
        microphone = open_microphone("mic", lambda *sound: None, post, print)

        def hang_speech() -> None:
            worker("system_voice").suspend()
            voice.prepare(uuid.uuid4().hex)

        def stall(sink: str) -> tuple:
            return lambda: room.stall(sink), lambda: room.stall(sink, False)

        def unplug(sink: str) -> tuple:
            return lambda: room.unplug(sink), lambda: room.plug(sink)

        def mute(sink: str) -> tuple:
            return lambda: room.mute(sink), lambda: room.mute(sink, False)

        mishaps = {
            "speaker stalls": ("speaker", *stall("garden")),
            "speaker vanishes": ("speaker", *unplug("garden")),
            "speaker is muted": ("speaker", *mute("garden")),
            "speaker's worker hangs": ("speaker", lambda: worker("speaker").suspend(), None),
            "microphone stalls": ("microphone", *stall("mic")),
            "microphone vanishes": ("microphone", *unplug("mic")),
            "microphone is muted": ("microphone", *mute("mic")),
            "speech worker dies": ("speech", lambda: worker("system_voice").kill(), None),
            "speech worker hangs": ("speech", hang_speech, None),
        }
        print(f"Worst of {_ROUNDS}, in seconds. Load {os.getloadavg()[0]:.1f}.")
        print(f"{'':24} noticed (at most 2)  taken back")
        for title, (device, begin, end) in mishaps.items():
            noticed, back = [], []
            for _ in range(_ROUNDS):
                voice.speak(uuid.uuid4().hex[:4])
                time.sleep(1)
                began = time.monotonic()
                begin()
                noticed.append(until(Health(device, False), began))
                if end:
                    time.sleep(3)
                    end()
                back.append(until(Health(device, True), time.monotonic()))
            print(f"{title:24} {max(noticed):7.2f} {max(back):23.2f}")
        voice.close()
        microphone.close()


if __name__ == "__main__":
    main()

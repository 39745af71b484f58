"""Mixes and plays. Apart from the narrator, so that loading a model there causes no stutter.

Takes: clip, hush, loop, night, volume.
Gives: opened (with the latency), started, finished, and "sound" while the device takes blocks.
"""

import sys
import threading
import time

from voice_narrator.audio.mixer import BLOCK_SECONDS, Mixer
from voice_narrator.audio.workers.choosing import choose, open_portaudio
from voice_narrator.audio.workers.players import players
from voice_narrator.audio.workers.wire import Message, Parent, hurry

_BLOCKS_A_REPORT = 8


class Feed:
    """Hands the mixer's blocks to a player, and tells the narrator how far it has got."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._lock = threading.Lock()
        self._ordered = threading.Event()
        self._told = (0, 0)
        self._blocks = 0
        self._not_before = 0.0
        self.is_open = False
        self.parent = Parent(self._obey)

    def opened(self, player: str, latency: float) -> None:
        self.is_open = True
        self.parent.send("opened", latency, player.encode())

    def look_ahead(self) -> Mixer:
        with self._lock:
            return self._mixer.fork()

    def is_silent(self) -> bool:
        with self._lock:
            return self._mixer.silent

    def rest(self, seconds: float) -> None:
        self._ordered.wait(seconds)
        self._ordered.clear()

    def pull(self) -> bytes:
        self._keep_time()
        with self._lock:
            block = self._mixer.next_block()
            started, finished = self._mixer.started, self._mixer.finished
        self._blocks += 1
        if self._blocks % _BLOCKS_A_REPORT == 1:
            self.parent.send("sound")
        if started != self._told[0]:
            self.parent.send("started", started)
        if finished != self._told[1]:
            self.parent.send("finished", finished)
        self._told = started, finished
        return block

    def _keep_time(self) -> None:
        """ALSA's null device takes sound as fast as it comes, which would race through a game."""
        now = time.monotonic()
        self._not_before = max(self._not_before, now - 0.5) + 0.95 * BLOCK_SECONDS
        if self._not_before > now:
            time.sleep(self._not_before - now)

    def _obey(self, order: Message) -> None:
        with self._lock:
            match order.kind:
                case "clip":
                    self._mixer.add(int(order.number), order.payload)
                case "hush":
                    self._mixer.hush()
                case "loop":
                    self._mixer.load_night(order.payload)
                case "night":
                    self._mixer.night = bool(order.number)
                case "volume":
                    self._mixer.volume = order.number
        self._ordered.set()


def main(device: str, blocks: str) -> None:
    hurry()
    feed, portaudio = Feed(), open_portaudio()
    route = choose(feed.parent, "sink", device, portaudio)
    for play in players(portaudio, route, int(blocks)):
        try:
            play(feed)
        except (OSError, ImportError) as error:
            if feed.is_open:
                feed.parent.fail(error)
    feed.parent.fail("nothing here can play sound")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Turns sentences into clips on a thread of its own: what is needed now before what is to come."""

import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from voice_narrator.audio.engines import Engine, EngineFault
from voice_narrator.audio.shelf import Shelf

Order = Future[bytes]  # an empty clip means that it could not be rendered

_MOST_AHEAD = 2000  # sentences
_HEAD_START = 0.5  # seconds
_TRIES = 3  # for one sentence, in case it is what kills the engines


class Studio:
    """`on_change` is told whether the chosen engine works, and whether any does.

    The newest thing prepared is rendered at once. Older ones wait for `spare_time`.
    """

    def __init__(
        self,
        engines: Sequence[Engine],
        on_change: Callable[[bool, bool], None],
        notice: Callable[[str], None],
        shelf: Shelf | None = None,
        spare_time: Callable[[], bool] = lambda: True,
    ) -> None:
        self._engines, self._chosen = engines, engines[0]
        self.longest_phrase = self._chosen.longest_phrase
        self._on_change, self._notice = on_change, notice
        self._shelf = shelf or Shelf()
        self._spare_time = spare_time
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._settled = threading.Event()
        self._needed = threading.Event()
        self._orders: deque[tuple[str, Order]] = deque()
        self._ahead: OrderedDict[str, None] = OrderedDict()
        self._newest: Sequence[str] = ()
        self._working_ahead_on: str | None = None
        self._troubled: set[Engine] = set()  # failed, and not yet back
        self._told = (True, True)
        self._tries = 0
        self._warned = self._closed = False
        self.fault = ""
        for engine in engines:
            engine.on_gone = self._wake.set
        self._thread = threading.Thread(target=self._work, name="studio", daemon=True)
        if len(engines) == 1:
            self._needed.set()
        self._thread.start()

    @property
    def engine(self) -> str:
        """The title of the engine that speaks now."""
        return next((e.title for e in self._engines if e not in self._troubled), "")

    def found(self) -> bool:
        """Wait until an engine has loaded, or all have failed to."""
        self._needed.set()
        self._settled.wait()
        return bool(self.engine)

    def order(self, sentence: str) -> Order:
        self._needed.set()
        order = Order()
        # While a stand-in speaks it says everything: two voices in one line would be worse.
        voice = next((e for e in self._engines if e not in self._troubled), self._chosen)
        if (clip := self._shelf.get(voice.signature, sentence)) is not None:
            order.set_result(clip)
            return order
        with self._lock:
            self._orders.append((sentence, order))
            if self._working_ahead_on not in (None, self._orders[0][0]):
                self._chosen.cancel()
        self._wake.set()
        return order

    def prepare(self, sentences: Sequence[str]) -> None:
        """The newest request goes first, so the next line overtakes a batch of prompts."""
        with self._lock:
            self._newest = sentences
            for sentence in reversed(sentences):
                self._ahead[sentence] = None
                self._ahead.move_to_end(sentence)
            while len(self._ahead) > _MOST_AHEAD:
                self._ahead.popitem(last=False)
        self._wake.set()

    def use_spare_time(self) -> None:
        self._wake.set()

    def close(self) -> None:
        self._closed = True
        self._needed.set()
        self._wake.set()
        for engine in self._engines:
            engine.close()
        self._thread.join(2)

    def _work(self) -> None:
        try:
            # Loading Piper would hold up a first word that is already on the shelf.
            self._needed.wait(_HEAD_START)
            while not self._closed:
                self._wake.clear()
                engine = self._tend_engines()
                self._report()
                busy = self._fill_order(engine) or self._work_ahead()
                if not (busy or any(e.state == "loading" for e in self._engines)):
                    retries = [e.retry_at for e in self._engines if e.state == "down"]
                    self._wake.wait(min(retries) - time.monotonic() if retries else None)
        finally:
            self._settled.set()

    def _tend_engines(self) -> Engine | None:
        """Start and restart what is needed, and return the best engine that can render now."""
        best = None
        needed = True
        for engine in self._engines:
            if not needed:
                if engine.state != "idle":
                    engine.rest()
                continue
            if engine.state == "idle" or (
                engine.state == "down" and time.monotonic() >= engine.retry_at
            ):
                engine.start()
            try:
                engine.check()
            except EngineFault as fault:
                self._note_fault(engine, fault)
            if engine.state == "ready":
                self._note_ready(engine)
                best = engine
            needed = engine in self._troubled
        return best

    def _note_ready(self, engine: Engine) -> None:
        if engine.warning and not self._warned:
            self._warned = True
            self._notice(f"No voice has the name in voice.name. Some that do: {engine.warning}.")
        self._troubled.discard(engine)
        self._settled.set()

    def _note_fault(self, engine: Engine, fault: EngineFault) -> None:
        self.fault = f"{engine.title}: {fault}"
        self._troubled.add(engine)
        if len(self._troubled) == len(self._engines):
            self._settled.set()
        self._report()

    def _report(self, dropped: bool = False) -> None:
        # One failure is cured by a restart sooner than the table would notice.
        hopeless = all(e in self._troubled and e.failures > 1 for e in self._engines)
        silent = dropped or hopeless or (not self._told[1] and not self.engine)
        health = (self._chosen not in self._troubled, not silent)
        if health != self._told and not self._closed:
            self._told = health
            self._on_change(*health)

    def _fill_order(self, engine: Engine | None) -> bool:
        if not self._orders:
            return False
        sentence, order = self._orders[0]
        clip: bytes | None = b""
        if self._told[1] and not order.cancelled():
            if engine is None:
                return False
            clip = self._shelf.get(engine.signature, sentence)
            if clip is None:
                clip = self._render(engine, sentence)
            if clip is None:
                self._tries += 1
                if self._tries < _TRIES:
                    return True
                self._report(dropped=True)
        with self._lock:
            self._orders.popleft()
        self._tries = 0
        if order.set_running_or_notify_cancel():
            order.set_result(clip or b"")
        return True

    def _work_ahead(self) -> bool:
        engine = next((e for e in self._engines if e.state == "ready"), None)
        spare_time = self._spare_time()
        with self._lock:
            if self._orders or not self._ahead or engine is None:
                return False
            if not spare_time and next(reversed(self._ahead)) not in self._newest:
                return False
            sentence, _ = self._ahead.popitem()
            if self._shelf.has(engine.signature, sentence):
                return True
            self._working_ahead_on = sentence
        clip = self._render(engine, sentence)
        with self._lock:
            self._working_ahead_on = None
            if clip is None and engine.state == "ready":  # it gave way to an order
                self._ahead[sentence] = None
                for newer in reversed(self._newest):
                    if newer in self._ahead:
                        self._ahead.move_to_end(newer)
        return True

    def _render(self, engine: Engine, sentence: str) -> bytes | None:
        try:
            clip = engine.render(sentence)
        except EngineFault as fault:
            self._note_fault(engine, fault)
            return None
        if clip is not None:
            self._shelf.put(engine.signature, sentence, clip)
        return clip

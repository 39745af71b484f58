import time

import numpy as np
import pytest

from tests.room.driver import spoken, wait_for
from tests.room.measures import contains
from voice_narrator.audio.microphone import open_microphone
from voice_narrator.devices import Health

pytestmark = pytest.mark.room

LOST, BACK = Health("microphone", False), Health("microphone", True)


class Listener:
    def __init__(self, device):
        self.blocks, self.times, self.signals, self.notices = [], [], [], []
        self.microphone = open_microphone(
            device, self._take, self.signals.append, self.notices.append
        )

    def hears(self, room):
        self.blocks.clear()
        wait_for(lambda: self.blocks, "sound")
        words = spoken("number seven")
        room.say(words)
        ended = time.monotonic()
        wait_for(lambda: self.times[-1] > ended + 0.2, "the rest of the sound")
        return contains(np.concatenate(self.blocks), words)

    def _take(self, block, ended):
        self.blocks.append(block)
        self.times.append(ended)


@pytest.fixture
def listener(room):
    opened = []
    yield lambda device="": opened.append(Listener(device)) or opened[-1]
    for each in opened:
        if each.microphone:
            each.microphone.close()


def test_a_microphone_is_chosen_by_name(room, listener, capfd):
    assert listener("mic").hears(room)
    assert not listener("speaker").hears(room)
    assert capfd.readouterr() == ("", "")


def test_a_microphone_of_one_odd_rate_and_two_channels_is_heard(room, listener, without):
    fussy = (
        "import sys; sys.path.remove(__file__.rpartition('/')[0]); del sys.modules['pyaudio']\n"
        "import pyaudio\n"
        "def supported(self, rate, device, channels, width):\n"
        "    if (rate, channels) != (32000, 2): raise ValueError('Invalid sample rate')\n"
        "pyaudio.PyAudio.is_format_supported = supported\n"
    )
    without("pyaudio", fussy)
    ears = listener()
    assert ears.microphone.device_rate == 32000
    assert ears.hears(room)


@pytest.mark.parametrize("mishap", ["stall", "unplug", "mute"])
def test_a_lost_microphone_is_reported_once_and_taken_back(room, listener, mishap):
    ears = listener()
    wait_for(lambda: ears.blocks and ears.microphone.lifeline.muted is False, "sound")
    getattr(room, mishap)("mic")
    wait_for(lambda: ears.signals == [LOST], "the loss")
    room.plug("mic") if mishap == "unplug" else getattr(room, mishap)("mic", False)
    wait_for(lambda: BACK in ears.signals, "the return")
    assert ears.hears(room)
    assert ears.signals == [LOST, BACK]


def test_a_tap_on_the_speaker_is_not_taken_for_a_microphone(room, listener):
    room.unplug("mic")
    ears = listener()
    assert ears.microphone is None
    [notice] = ears.notices
    assert "No microphone" in notice

import pytest

from voice_narrator.audio.workers.pacing import Pacing

RATE = 1000  # so a frame is a millisecond


class Card:
    """Starts on a full period, takes `gulp` frames at a time, and stops when it runs dry."""

    def __init__(self, period, gulp):
        self.period, self.gulp, self.size = period, gulp, 3 * period
        self.pacing = Pacing(RATE, period, self.size)
        self.held = self.now = self.played = self.dry = 0
        self.running = False

    def play(self, seconds, *, silent):
        """The most that waited in the last second."""
        until, most = self.now + seconds * RATE, 0
        while self.now < until:
            free = self.size - self.held
            frames = self.pacing.wanted(free, self.now / RATE, silent=silent)
            assert 0 <= frames <= free
            self.held += frames
            most = max(most, self.held) if until - self.now < RATE else 0
            self.running |= self.held >= self.period
            self.wait(round(RATE * self.pacing.rest(silent=silent)))
        return most

    def wait(self, frames):
        for _ in range(frames):
            self.now += 1
            if self.running and self.now % self.gulp == 0:
                self.held, self.played = max(0, self.held - self.gulp), self.played + self.gulp
                if not self.held:
                    self.running, self.dry = False, self.dry + 1


@pytest.mark.parametrize("period", [20, 80])
def test_little_waits_in_silence_and_all_that_fits_under_sound(period):
    card = Card(period, gulp=1)
    assert card.play(3, silent=True) == 60
    assert card.play(3, silent=False) == card.size
    assert card.play(3, silent=True) == 60
    assert card.dry == 0


@pytest.mark.parametrize("period", [20, 80])
def test_a_card_that_takes_whole_periods_soon_stops_running_dry(period):
    card = Card(period, gulp=period)
    card.play(3, silent=True)
    dry, played = card.dry, card.played
    card.play(30, silent=True)
    assert card.dry == dry <= 4
    assert card.played - played >= 29 * RATE


def test_a_busy_moment_now_and_then_does_not_slow_the_keys_for_good():
    card = Card(80, gulp=1)
    for _ in range(5):
        card.play(5, silent=True)
        card.wait(300)
    assert card.dry == 5
    assert card.play(3, silent=True) == 60
    assert card.running

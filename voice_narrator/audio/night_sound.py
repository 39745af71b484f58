"""The night sound at any sample rate, so that `echo` can find it in the microphone."""

from voice_narrator.audio.clips import Samples, resample, to_samples
from voice_narrator.audio.mixer import RATE
from voice_narrator.audio.sounds import clip_of


def night_loop(rate: int) -> Samples:
    """One turn of the loop. It is whole seconds long, so resampling leaves no seam."""
    return resample(to_samples(clip_of("night")), RATE, rate)

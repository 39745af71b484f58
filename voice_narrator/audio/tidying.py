"""An engine's sentence at an even level, without the silence that engines put around it.

Plain Python at the usual rate, because loading numpy would hold up the first word.
"""

from array import array

from voice_narrator.audio.mixer import RATE, silence

_PEAK = 0.85 * 32767  # leaves room for the ducked night sound
_FAINTEST = 33
BREATH = 0.04  # after each sentence; it also saves the last sound from players that cut it
_MARGIN = RATE // 200


def tidy_speech(sound: bytes, rate: int) -> bytes:
    if rate != RATE:
        from voice_narrator.audio.clips import resample, to_clip, to_samples

        # Halved, since resampling overshoots.
        sound = to_clip(resample(to_samples(sound), rate, RATE) / 2)
    samples = array("h", sound)
    peak = max(map(abs, samples), default=0)
    if peak < _FAINTEST:
        return b""
    places, gain = range(len(samples)), _PEAK / peak
    first, last = (
        next(at for at in order if abs(samples[at]) > peak * 0.02)
        for order in (places, reversed(places))
    )
    spoken = samples[max(0, first - _MARGIN) : last + _MARGIN]
    return array("h", (int(sample * gain) for sample in spoken)).tobytes() + silence(BREATH)

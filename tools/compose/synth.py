"""Oscillators, filters and envelopes. Times are in seconds and frequencies in hertz."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal as dsp

Signal = NDArray[np.float64]
# A steady value, or one for every sample.
Control = float | Signal

RATE = 44_100
TAU = 2 * np.pi
# The end of a sound is cut where it has fallen to this much of its peak: 34 dB down.
FAINT = 0.02

random = np.random.RandomState()


def seed(name: str) -> None:
    """Makes what follows depend on `name` alone, so that a file comes out the same each time."""
    random.seed(zlib.crc32(name.encode()))


def hertz(key: float) -> float:
    """The frequency of a MIDI key."""
    return float(440 * 2 ** ((key - 69) / 12))


def times(length: float) -> Signal:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def normalise(sound: Signal) -> Signal:
    return sound / float(np.abs(sound).max())


def shape(length: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.asarray(np.interp(times(length), np.linspace(0, length, len(values)), values))


def glide(length: float, *frequencies: float) -> Signal:
    """Like `shape`, but straight in pitch."""
    return np.exp(shape(length, *np.log(frequencies)))


def decay(length: float, time_constant: float, attack: float = 0.0005) -> Signal:
    """A quick rise and an exponential fall, brought to nothing at the very end."""
    time = times(length)
    ends = np.minimum(time / attack, 1) * np.minimum((1 - time / length) * 4, 1)
    return np.asarray(np.exp(-time / time_constant) * ends)


def phase(length: float, frequency: Control) -> Signal:
    return np.cumsum(np.ones_like(times(length)) * frequency) * TAU / RATE


def sine(length: float, frequency: Control) -> Signal:
    return np.sin(phase(length, frequency))


def saw(length: float, frequency: Control) -> Signal:
    """A sawtooth with no harmonics above 10 kHz."""
    angle = phase(length, frequency)
    harmonics = range(1, max(2, int(10_000 / np.max(frequency))))
    return np.asarray(np.sum([np.sin(angle * number) / number for number in harmonics], axis=0))


def noise(length: float) -> Signal:
    return np.asarray(random.standard_normal(len(times(length))))


def lowpass(sound: Signal, cutoff: float) -> Signal:
    return np.asarray(dsp.sosfilt(dsp.butter(2, cutoff, "low", fs=RATE, output="sos"), sound))


def highpass(sound: Signal, cutoff: float) -> Signal:
    return np.asarray(dsp.sosfilt(dsp.butter(2, cutoff, "high", fs=RATE, output="sos"), sound))


def resonate(sound: Signal, centre: Control, sharpness: float) -> Signal:
    """A band-pass filter whose centre may move, normalised."""
    gains = np.tan(np.pi * np.broadcast_to(centre, sound.shape) / RATE)
    result = []
    band_state = low_state = 0.0
    for sample, gain in zip(sound.tolist(), gains.tolist(), strict=True):
        band = (band_state + gain * (sample - low_state)) / (1 + gain * (gain + 1 / sharpness))
        band_state = 2 * band - band_state
        low_state += 2 * gain * band
        result.append(band)
    return normalise(np.array(result))


def drive(sound: Signal, amount: float) -> Signal:
    """Saturates: louder, and with harmonics that carry on a small speaker."""
    return normalise(np.tanh(normalise(sound) * amount))


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(map(len, layers)))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def after(delay: float, sound: Signal) -> Signal:
    return np.concatenate([np.zeros_like(times(delay)), sound])


def series(gap: float, sounds: Sequence[Signal]) -> Signal:
    """Starts each sound `gap` after the one before."""
    return mix(*(after(index * gap, sound) for index, sound in enumerate(sounds)))


def finish(sound: Signal, rate: int) -> Signal:
    """Takes out rumble, converts to `rate`, and fades out where it has grown faint."""
    result = np.asarray(dsp.resample_poly(highpass(sound, 35), rate, RATE))
    audible = np.flatnonzero(np.abs(result) > FAINT * np.abs(result).max())
    tail = rate // 200
    result = result[: audible[-1] + tail]
    result[-tail:] *= np.linspace(1, 0, tail)
    return result

"""The sounds of a shipyard, from which effects and drums are built. Each peaks at about 1."""

from collections.abc import Sequence

import numpy as np

from compose.synth import (
    Signal,
    after,
    decay,
    drive,
    glide,
    hertz,
    highpass,
    lowpass,
    mix,
    noise,
    normalise,
    phase,
    random,
    resonate,
    saw,
    shape,
    sine,
    times,
)

# The frequencies at which things ring, as multiples of the lowest.
BAR = (1.0, 2.76, 5.40, 8.93)
PLATE = (1.0, 1.59, 2.14, 2.30, 2.65, 2.92, 3.50, 4.15, 4.83, 5.61, 6.7, 7.9)
PIPE = (1.0, 2.02, 2.83, 4.11, 5.43, 6.79)
WOOD = (1.0, 1.47, 2.57)


def click(centre: float, length: float = 0.012) -> Signal:
    """The instant of contact."""
    return normalise(resonate(noise(length), centre, 1.2) * decay(length, length / 4, 0.0002))


def metal(length: float, pitch: float, modes: Sequence[float] = PLATE) -> Signal:
    """Struck metal. Each mode is a close pair that beats, and the high ones die first."""
    partials = [
        (sine(length, pitch * ratio) + 0.5 * sine(length, pitch * ratio * random.uniform(1, 1.012)))
        * decay(length, length / 3.2 / ratio**0.45)
        * random.uniform(0.6, 1)
        * random.choice([-1, 1])
        / ratio**0.4
        for ratio in modes
        if pitch * ratio < 14_000
    ]
    return normalise(mix(normalise(mix(*partials)), 0.5 * click(min(pitch * 4, 5000))))


def thump(length: float, start: float, end: float) -> Signal:
    """The weight of a blow: a tone that drops fast."""
    pitch = end + (start - end) * np.exp(-times(length) * 7 / length)
    return drive(sine(length, pitch) * decay(length, length / 3.5), 1.8)


def steam(length: float, *centres: float, attack: float = 0.004, sharpness: float = 1.6) -> Signal:
    """Air let out of a valve, its colour passing through `centres`."""
    hiss = resonate(noise(length), glide(length, *centres), sharpness)
    return drive(hiss * decay(length, length / 2.5, attack), 1.3)


def bubble(length: float, pitch: float) -> Signal:
    """Trapped air, whose note rises as it nears the surface."""
    return sine(length, glide(length, pitch, pitch * 1.9)) * decay(length, length / 3, 0.001)


def motor(length: float, *pitches: float, body: float = 1400) -> Signal:
    """A geared motor in a tin housing."""
    pitch = glide(length, *pitches)
    teeth = saw(length, pitch) * (1 + 0.45 * sine(length, pitch / 5.3))
    whine = resonate(teeth + 0.15 * noise(length), body, 1.8) + 0.25 * lowpass(teeth, 700)
    return normalise(whine * shape(length, 0, 1, 1, 1, 1, 0.9, 0.8, 0.5, 0))


def ratchet(length: float, gaps: tuple[float, float], pitches: tuple[float, float]) -> Signal:
    """A pawl running over teeth, with its spacing and pitch going from first to last."""
    ticks = []
    time = 0.0
    while time < length:
        along = time / length
        pitch = pitches[0] + (pitches[1] - pitches[0]) * along
        ticks.append(after(time, metal(0.022, pitch, WOOD) * random.uniform(0.6, 1)))
        time += gaps[0] + (gaps[1] - gaps[0]) * along
    return normalise(mix(*ticks))


def debris(length: float, count: int, low: float, high: float) -> Signal:
    """Small parts falling, thick at first and then fewer."""
    pieces = [
        after(along**1.5 * (length - 0.07), metal(0.07, random.uniform(low, high), BAR))
        * (1 - 0.75 * along)
        for along in (np.arange(count) + random.uniform(0, 0.8, count)) / count
    ]
    return normalise(mix(*pieces))


def blast(length: float, brightness: float) -> Signal:
    """An explosion: a crack, a ball of fire that darkens, and a shock underneath."""
    flutter = 1 + 0.7 * normalise(lowpass(noise(length), 35))
    fire = resonate(noise(length), glide(length, brightness, brightness / 3, 330, 190), 0.7)
    # A television has no deep bass, so the weight has to be in the roar.
    fire = drive(lowpass(fire, 2600) * flutter, 2) * decay(length, length / 3.2)
    return drive(mix(fire, 0.26 * thump(length * 0.6, 210, 60), 0.5 * click(2000, 0.03)), 2)


def sparks(length: float, density: float = 0.006) -> Signal:
    """The crackle of a short circuit."""
    spits = noise(length) * (random.uniform(size=len(times(length))) < density)
    return drive(highpass(resonate(spits, 2600, 2), 900), 4) * shape(length, 1, 0.8, 0.5, 0)


def twang(length: float, *pitches: float) -> Signal:
    """A spring or a taut cable."""
    angle = phase(length, glide(length, *pitches) * (1 + 0.03 * sine(length, 31)))
    bite = 3 * decay(length, length / 3)
    return normalise(np.sin(angle + bite * np.sin(angle * 2.01)) * decay(length, length / 3))


def chime(length: float, key: float) -> Signal:
    """A small tuned brass bell."""
    modes = ((1.0, 1.0), (1.004, 0.3), (2.0, 0.4), (3.01, 0.2), (4.17, 0.16))
    partials = [
        level * sine(length, hertz(key) * ratio) * decay(length, length / 3 / ratio**0.7)
        for ratio, level in modes
    ]
    return normalise(mix(*partials, 0.25 * click(3500, 0.006)))


def horn(length: float, *pitches: float, mouth: Sequence[float] = (900,)) -> Signal:
    """A steam horn, or with a moving `mouth`, a machine's voice."""
    pitch = glide(length, *pitches)
    reeds = saw(length, pitch) + 0.7 * saw(length, pitch * 1.009) + 0.2 * noise(length)
    formant = glide(length, *mouth)
    voice = resonate(reeds, formant, 3) + 0.45 * resonate(reeds, formant * 2.3, 5)
    return drive(voice, 1.6) * shape(length, 0, *[1] * 6, 0.9, 0.6, 0)

"""Heavy plant, water and weather."""

from collections.abc import Callable

from compose.materials import (
    PIPE,
    WOOD,
    blast,
    bubble,
    click,
    debris,
    metal,
    motor,
    ratchet,
    steam,
    thump,
)
from compose.synth import (
    Signal,
    after,
    decay,
    drive,
    glide,
    hertz,
    lowpass,
    mix,
    noise,
    normalise,
    random,
    resonate,
    series,
    shape,
    sine,
)


def roar(length: float, *centres: float, flicker: float) -> Signal:
    """Dark noise that surges about `flicker` times a second."""
    surges = 1 + 0.9 * normalise(lowpass(noise(length), flicker))
    body = resonate(noise(length), glide(length, *centres), 1.1)
    return drive(lowpass(body, 3 * max(centres)) * surges, 2)


def drill() -> Signal:
    """A bit that hammers as it turns."""
    blows = ratchet(0.22, (0.024, 0.024), (620, 680))
    grit = resonate(noise(0.25), 1900, 3) * (1 + sine(0.25, 42)) * shape(0.25, 0, 1, 1, 1, 0)
    return drive(mix(0.7 * motor(0.25, 150, 175, 165, body=1100), blows, 0.3 * grit), 1.8)


def crush() -> Signal:
    """Plate buckles in three jerks."""
    folds = [
        mix(metal(0.12, pitch), steam(0.09, pitch * 5, pitch * 3)) for pitch in (390, 290, 205)
    ]
    giving = drive(mix(series(0.045, folds), after(0.07, thump(0.18, 240, 70))), 3)
    return mix(giving, after(0.13, 0.35 * debris(0.22, 6, 450, 1200)))


def flame() -> Signal:
    jet = roar(0.36, 300, 800, 650, 420, flicker=45) * shape(0.36, 0, 1, 0.9, 0.8, 0.5, 0)
    return mix(jet, 0.4 * thump(0.08, 190, 90), 0.25 * steam(0.3, 2200, 1500, attack=0.04))


def splash() -> Signal:
    """A slap, the spray, and drops falling back."""
    drops = [0.4 * 0.87**index * bubble(0.05, random.uniform(500, 1500)) for index in range(9)]
    spray = 0.7 * steam(0.36, 1100, 3000, 2000, attack=0.02, sharpness=1.2)
    return mix(
        0.7 * click(1200, 0.03), 0.8 * bubble(0.11, 190), spray, after(0.08, series(0.035, drops))
    )


def thunder() -> Signal:
    """The crack, and two echoes rolling away."""
    tearing = series(0.035, [level * steam(0.08, 1500, 800) for level in (0.5, 0.8, 1)])
    rolling = roar(1.5, 650, 300, 210, 150, flicker=14) * shape(1.5, 1, 0.6, 0.8, 0.4, 0.45, 0.2, 0)
    return mix(0.8 * tearing, after(0.06, mix(0.7 * blast(0.4, 1500), rolling)))


def stamp() -> Signal:
    """A press comes down on its die, and lets off air."""
    blow = mix(thump(0.17, 300, 70), 0.9 * metal(0.26, 196, PIPE), 0.6 * metal(0.07, 720, WOOD))
    return mix(drive(blow, 2.4), after(0.13, 0.25 * steam(0.17, 2600, 1500, attack=0.02)))


def rotor() -> Signal:
    """Four passes of a blade, evenly enough to be cued again every 16 ticks."""
    blades = [
        level * mix(steam(0.06, 900, 380, attack=0.006), 0.7 * thump(0.05, 210, 110))
        for level in (1, 0.75, 0.9, 0.75)
    ]
    return mix(series(4 / 60, blades), 0.2 * motor(0.27, 240, body=1200))


def bell() -> Signal:
    """A ship's bell in D, with a founder's partials: hum, prime, minor third, fifth and nominal."""
    modes = (
        (0.5, 0.35),
        (1, 0.8),
        (1.006, 0.3),
        (1.19, 0.6),
        (1.5, 0.25),
        (2, 1),
        (3.01, 0.5),
        (4.1, 0.3),
    )
    partials = [
        level * sine(0.9, hertz(74) * ratio) * decay(0.9, 0.42 / ratio**0.6)
        for ratio, level in modes
    ]
    return mix(normalise(mix(*partials)), 0.4 * metal(0.05, 900))


def rumble() -> Signal:
    ground = roar(0.8, 130, 210, 170, 120, flicker=22) * shape(0.8, 0, 1, 0.9, 1, 0.7, 0.4, 0)
    return mix(ground, after(0.1, 0.22 * debris(0.6, 8, 220, 420)))


EFFECTS: dict[str, Callable[[], Signal]] = {
    "drill": drill,
    "crush": crush,
    "flame": flame,
    "splash": splash,
    "drip": lambda: mix(
        0.25 * click(2400, 0.005), bubble(0.07, 900), after(0.08, 0.25 * bubble(0.06, 1250))
    ),
    "steam": lambda: mix(
        0.4 * metal(0.04, 760, WOOD),
        steam(0.42, 1800, 3500, 3200, 2500, attack=0.015, sharpness=2.2),
    ),
    "thunder": thunder,
    "stamp": stamp,
    "rotor": rotor,
    "bell": bell,
    "rumble": rumble,
}

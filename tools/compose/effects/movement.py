"""Legs, wheels, engines and the rope."""

from collections.abc import Callable

from compose.materials import BAR, PIPE, WOOD, click, metal, motor, ratchet, steam, thump, twang
from compose.synth import (
    Signal,
    after,
    decay,
    drive,
    glide,
    lowpass,
    mix,
    noise,
    normalise,
    resonate,
    series,
    shape,
    sine,
)


def skid() -> Signal:
    grit = resonate(noise(0.17), glide(0.17, 2300, 1300), 2) * (1 + 0.6 * sine(0.17, 70))
    squeal = resonate(noise(0.17), glide(0.17, 2900, 2300), 40)
    return (grit + 0.6 * squeal) * decay(0.17, 0.12, 0.01)


def thrust() -> Signal:
    flame = normalise(lowpass(noise(0.24), 700)) * (1 + 0.5 * sine(0.24, 42))
    return mix(drive(flame, 2) * shape(0.24, 0, 1, 0.9, 0.6, 0), 0.4 * steam(0.22, 1300, 2200))


def saw() -> Signal:
    blade = motor(0.34, 190, 330, 350, 320, body=2300)
    ring = resonate(noise(0.34), glide(0.34, 2500, 3300, 3200), 45) * shape(0.34, 0, 1, 1, 0)
    return drive(mix(blade, 0.5 * ring), 1.8)


def tread() -> Signal:
    links = [metal(0.07, pitch) * level for pitch, level in ((210, 1), (270, 0.6), (235, 0.8))]
    return mix(series(0.055, links), 0.7 * motor(0.19, 55, 60, body=300))


def hook_fire() -> Signal:
    """A charge of air, and the line running off the drum."""
    line = ratchet(0.17, (0.009, 0.017), (2300, 1700))
    return mix(0.8 * thump(0.07, 520, 150), 0.8 * steam(0.2, 1100, 3800), after(0.03, 0.35 * line))


def hook_bite() -> Signal:
    """The prongs snap shut, and the cable takes the strain."""
    return mix(
        0.6 * metal(0.05, 1500, BAR),
        after(0.022, mix(metal(0.2, 830, PIPE), 0.7 * thump(0.08, 330, 130))),
        after(0.04, 0.5 * twang(0.22, 150, 196, 200)),
    )


def wheel() -> Signal:
    """Plates fold in, and lock."""
    folding = mix(0.6 * motor(0.15, 420, 190), 0.6 * ratchet(0.12, (0.035, 0.02), (1500, 900)))
    return mix(folding, after(0.14, mix(0.8 * metal(0.1, 420), thump(0.08, 260, 110))))


def unwheel() -> Signal:
    opening = mix(0.6 * motor(0.15, 200, 470), 0.5 * steam(0.18, 1800, 3400))
    return mix(0.7 * metal(0.06, 520), after(0.02, opening), after(0.15, 0.7 * metal(0.07, 1150)))


EFFECTS: dict[str, Callable[[], Signal]] = {
    "jump": lambda: mix(
        0.6 * thump(0.05, 300, 160),
        0.75 * twang(0.16, 210, 400, 520),
        0.5 * steam(0.13, 1700, 3600),
    ),
    "land": lambda: mix(
        0.7 * thump(0.11, 270, 105),
        0.8 * metal(0.13, 310),
        after(0.035, 0.2 * steam(0.11, 2600, 1500)),
    ),
    "step": lambda: mix(0.7 * metal(0.06, 560), 0.8 * thump(0.045, 280, 150), 0.3 * click(2600)),
    "skid": skid,
    "hop": lambda: mix(twang(0.24, 105, 240, 290), 0.6 * metal(0.07, 380), 0.3 * steam(0.1, 1500)),
    "thrust": thrust,
    "saw": saw,
    "tread": tread,
    "hook_fire": hook_fire,
    "hook_bite": hook_bite,
    "hook_miss": lambda: mix(
        metal(0.07, 690, WOOD), after(0.05, 0.4 * ratchet(0.11, (0.02, 0.035), (1500, 1000)))
    ),
    "reel": lambda: mix(ratchet(0.1, (0.027, 0.027), (1250, 1350)), 0.3 * motor(0.12, 240, 250)),
    "release": lambda: mix(
        0.7 * metal(0.05, 1400, BAR),
        0.4 * twang(0.12, 260, 170),
        0.7 * steam(0.2, 900, 2600, 1500, attack=0.06, sharpness=2.5),
    ),
    "bump": lambda: mix(0.6 * thump(0.1, 250, 110), metal(0.17, 230, PIPE)),
    "wheel": wheel,
    "unwheel": unwheel,
}

"""The drum kit, half of which came out of the yard: an anvil, a chain, a steam valve."""

from collections.abc import Callable

import numpy as np

from compose.instruments import Note, peak
from compose.materials import WOOD, bubble, click, debris, metal, steam, thump
from compose.synth import (
    RATE,
    Signal,
    decay,
    drive,
    finish,
    highpass,
    mix,
    noise,
    normalise,
    random,
    sine,
)
from compose.wav import Recording


def struck(*layers: Signal) -> Recording:
    return Recording(finish(mix(*layers), RATE), RATE)


def snare() -> Recording:
    wires = normalise(highpass(noise(0.22), 1300) * decay(0.22, 0.055))
    shell = mix(thump(0.12, 330, 185), 0.35 * sine(0.09, 335) * decay(0.09, 0.03))
    return struck(drive(mix(0.7 * shell, wires, 0.6 * steam(0.15, 2600, 1900)), 2))


def hat() -> Recording:
    ring = highpass(metal(0.06, 1370), 5000)
    return struck(steam(0.06, 8500, 7500, attack=0.0005) * decay(0.06, 0.03), 0.6 * ring)


def anvil() -> Recording:
    return struck(
        metal(0.34, 1175, (1.0, 1.51, 2.24, 2.76, 3.37, 4.6, 5.4)), 0.4 * metal(0.08, 410)
    )


def cymbal() -> Recording:
    """A splash that settles into a loop, which the envelope fades."""
    note = Note(60, 0.14, 0.36)

    def spectrum(frequency: Signal) -> Signal:
        modes = random.uniform(size=len(frequency)) ** 7 + 0.12
        return np.asarray(modes * (peak(frequency, 6800, 2600) + 0.45 * peak(frequency, 3300, 900)))

    splash = note.breath(2200) * note.falling(14)
    return note.record(note.wash(spectrum) * (0.7 + 0.5 * note.falling(8)) + 0.6 * splash)


DRUMS: dict[str, Callable[[], Recording]] = {
    "kick": lambda: struck(thump(0.2, 190, 52), 0.45 * click(2400, 0.014), 0.2 * metal(0.05, 220)),
    "snare": snare,
    "rim": lambda: struck(metal(0.06, 830, WOOD), 0.5 * thump(0.03, 600, 380)),
    "tom": lambda: struck(thump(0.33, 200, 108), 0.3 * metal(0.2, 172), 0.4 * steam(0.05, 1400)),
    "hat": hat,
    "valve": lambda: struck(highpass(steam(0.22, 7200, 5200, attack=0.006, sharpness=2), 3000)),
    "chain": lambda: struck(
        0.6 * debris(0.13, 7, 2600, 4600), steam(0.11, 6000, 5000, attack=0.012)
    ),
    "droplet": lambda: struck(bubble(0.08, 800), 0.2 * click(2400, 0.005)),
    "anvil": anvil,
    "cymbal": cymbal,
}

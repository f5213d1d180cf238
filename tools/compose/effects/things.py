"""Pickups, fittings, voices and menus. Whatever is tuned keeps near to the tunes' keys."""

from collections.abc import Callable

from compose.materials import (
    BAR,
    PIPE,
    WOOD,
    chime,
    click,
    debris,
    horn,
    metal,
    motor,
    ratchet,
    sparks,
    steam,
    thump,
)
from compose.synth import Signal, after, decay, glide, hertz, mix, series, shape, sine


def peal(gap: float, last: float, *keys: int) -> Signal:
    """Bells in turn, of which the final one rings for `last`."""
    bells = [0.8 * chime(min(last, 3 * gap), key) for key in keys[:-1]]
    return series(gap, [*bells, chime(last, keys[-1])])


def latch(pitch: float) -> Signal:
    """A lever going over: a tick, then a clunk."""
    clunk = mix(metal(0.1, pitch), 0.6 * thump(0.07, pitch * 0.9, pitch * 0.45))
    return mix(0.6 * metal(0.03, pitch * 2.6, WOOD), after(0.05, clunk))


def upgrade() -> Signal:
    """The theme's opening, in the major, ending on a chord of horns."""
    chord = mix(*(horn(0.6, hertz(key), mouth=(700, 1300, 900)) for key in (62, 66, 69)))
    ending = 0.3 * chord * decay(0.6, 0.5)
    return mix(peal(0.095, 0.65, 69, 74, 76, 78, 81, 86), after(0.44, ending))


def gate() -> Signal:
    chain = mix(
        0.7 * motor(0.42, 62, 88, 90, body=500), 0.5 * ratchet(0.4, (0.05, 0.035), (520, 640))
    )
    return mix(0.7 * latch(300), after(0.05, chain), after(0.45, latch(190)))


def repair() -> Signal:
    """A spanner, a weld, and a sound of approval."""
    spanner = 0.6 * ratchet(0.1, (0.022, 0.022), (1300, 1600))
    weld = mix(0.5 * sparks(0.17, 0.03), 0.3 * steam(0.17, 3200))
    return mix(spanner, after(0.1, weld), after(0.22, 0.7 * peal(0.06, 0.18, 81, 86)))


def trade() -> Signal:
    """A till."""
    bell = mix(chime(0.3, 93), 0.35 * debris(0.22, 5, 1700, 2700))
    return mix(0.8 * latch(520), after(0.11, bell))


def squeak() -> Signal:
    chirps = [
        sine(length, glide(length, *pitches) * (1 + 0.07 * sine(length, 130)))
        * shape(length, 0, 1, 0.7, 0)
        for length, pitches in ((0.05, (1900, 3000)), (0.08, (2300, 3200, 2000)))
    ]
    return mix(series(0.06, chirps), 0.25 * ratchet(0.1, (0.02, 0.02), (2400, 2000)))


def hatch() -> Signal:
    cracks = series(0.04, [level * metal(0.03, 900 / level, WOOD) for level in (0.5, 0.7, 1)])
    return mix(cracks, after(0.1, mix(0.7 * thump(0.07, 600, 200), 0.6 * steam(0.17, 800, 2600))))


def rescue() -> Signal:
    """A bolt is drawn, and whoever was inside toots for joy."""
    toots = [horn(0.08, hertz(key), mouth=(900, 1300)) for key in (62, 66, 69)]
    cheer = mix(horn(0.3, hertz(74), mouth=(900, 1500, 1000)) * decay(0.3, 0.4), chime(0.32, 86))
    return mix(latch(380), after(0.1, 0.6 * series(0.08, [*toots, cheer])))


EFFECTS: dict[str, Callable[[], Signal]] = {
    "rescue": rescue,
    # The theme's first phrase, left hanging on its raised sixth.
    "secret": lambda: peal(0.065, 0.34, 74, 76, 77, 81, 83),
    "scrap": lambda: mix(0.5 * metal(0.05, 1750, BAR), after(0.01, peal(0.04, 0.14, 88, 93))),
    "kit": lambda: mix(0.4 * steam(0.16, 1400, 3400, attack=0.04), peal(0.06, 0.22, 74, 81, 86)),
    "key": lambda: mix(0.5 * debris(0.17, 5, 1800, 2800), after(0.06, peal(0.08, 0.3, 81, 88, 93))),
    "equip": lambda: mix(
        0.6 * ratchet(0.09, (0.03, 0.02), (900, 1400)),
        after(0.07, latch(430)),
        after(0.16, 0.6 * chime(0.22, 81)),
    ),
    "upgrade": upgrade,
    "switch": lambda: latch(480),
    "gate": gate,
    "lift": lambda: mix(
        latch(220),
        after(0.06, 0.7 * motor(0.5, 50, 105, 130, 135, body=620)),
        0.3 * steam(0.3, 1700),
    ),
    "refuse": lambda: series(
        0.1, [horn(0.08, 165, mouth=(750, 600)), horn(0.14, 125, 116, mouth=(700, 420))]
    ),
    "talk": lambda: horn(0.06, 300, 330, 290, mouth=(550, 1150, 800)),
    "terminal": lambda: mix(
        0.7 * ratchet(0.19, (0.034, 0.026), (1100, 1250)),
        0.25 * motor(0.2, 120),
        after(0.19, 0.6 * chime(0.13, 88)),
    ),
    "repair": repair,
    "trade": trade,
    "save": lambda: mix(0.7 * latch(340), after(0.1, peal(0.11, 0.42, 69, 74, 81))),
    "hatch": hatch,
    "squeak": squeak,
    "target": lambda: mix(0.5 * click(3000, 0.006), after(0.012, chime(0.055, 93))),
    "weapon_change": lambda: mix(0.5 * steam(0.06, 1500, 2800), after(0.02, latch(720))),
    "door": lambda: mix(
        0.6 * metal(0.1, 330, PIPE),
        0.7 * steam(0.32, 2600, 1500, 700, attack=0.03),
        after(0.24, 0.5 * thump(0.1, 260, 120)),
    ),
    "menu_move": lambda: mix(metal(0.04, 1250, WOOD), 0.5 * chime(0.07, 81)),
    "menu_accept": lambda: mix(0.6 * metal(0.04, 900, WOOD), peal(0.06, 0.2, 81, 86)),
    "menu_back": lambda: mix(0.6 * metal(0.04, 700, WOOD), peal(0.06, 0.14, 76, 69)),
    "pause": lambda: mix(0.35 * steam(0.2, 2400, 900), peal(0.1, 0.22, 81, 81)),
}

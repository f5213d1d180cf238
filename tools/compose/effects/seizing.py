"""Roping, taking over and abandoning machines, up to the size of a boss."""

from collections.abc import Callable

from compose.materials import (
    BAR,
    PIPE,
    WOOD,
    blast,
    chime,
    click,
    debris,
    horn,
    metal,
    motor,
    ratchet,
    steam,
    thump,
    twang,
)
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
    saw,
    series,
    shape,
    sine,
)


def yank() -> Signal:
    """The slack whips out, the rope cracks taut and sings, and something light rattles."""
    whip = resonate(noise(0.03), glide(0.03, 900, 3000), 3) * shape(0.03, 0.1, 1)
    taut = mix(click(2400, 0.02), 0.7 * thump(0.06, 520, 170), twang(0.15, 210, 340, 380))
    return mix(0.5 * whip, after(0.025, drive(taut, 1.8)), after(0.07, 0.3 * metal(0.07, 880, BAR)))


def tear() -> Signal:
    """A plate shrieks as it bends, its rivets go one after another, and it rings free."""
    pitch = glide(0.19, 620, 900, 1500)
    judder = 1 + 0.7 * sine(0.19, glide(0.19, 45, 90))
    shriek = (resonate(noise(0.19), pitch, 25) + 0.5 * saw(0.19, pitch)) * judder
    rivets = [
        after(time, mix(thump(0.03, ring, ring / 3), 0.8 * metal(0.035, ring * 1.6, WOOD)))
        for time, ring in ((0, 700), (0.065, 820), (0.115, 960), (0.15, 1100))
    ]
    free = drive(mix(metal(0.17, 370), 0.7 * thump(0.08, 330, 110)), 1.8)
    bending = 0.6 * normalise(shriek) * shape(0.19, 0.4, 0.8, 1, 1, 0)
    return mix(bending, 0.6 * mix(*rivets), after(0.18, free))


def board() -> Signal:
    """The hatch slams and is dogged, and the motor spins up to the theme's fifth."""
    hatch = drive(mix(metal(0.15, 230, PIPE), thump(0.12, 300, 80), 0.6 * click(1500, 0.02)), 2.2)
    spinning = motor(0.42, 60, 150, 290, 410, 440, 440, body=1300) * shape(0.42, 0.4, 0.9, 1)
    return mix(
        hatch,
        after(0.075, 0.5 * metal(0.04, 720, WOOD)),
        after(0.11, 0.6 * drive(spinning, 1.6)),
        after(0.39, 0.3 * chime(0.14, 81)),
    )


def ram() -> Signal:
    """A ton of machine stops dead, crumples, and sheds its fittings."""
    blow = mix(thump(0.2, 260, 60), metal(0.26, 175), 0.9 * blast(0.18, 2200))
    crumple = series(0.04, [metal(0.08, pitch) for pitch in (430, 320)])
    crash = drive(mix(blow, after(0.04, 0.7 * crumple)), 2.8)
    return mix(crash, after(0.13, 0.3 * debris(0.24, 6, 420, 1000)))


def boss_enter() -> Signal:
    """A klaxon barks, and then bellows a tritone over an engine's growl."""

    def klaxon(length: float, *pitches: float) -> Signal:
        mouth = (420, 800, 900, 850, 520)
        reeds = [
            horn(length, *(ratio * pitch for pitch in pitches), mouth=mouth) for ratio in (1, 1.414)
        ]
        return normalise(mix(*reeds) * (1 + 0.35 * sine(length, 47)))

    growl = horn(0.8, 50, 73, 73, 70, 48, mouth=(250, 480, 300)) * (1 + 0.6 * sine(0.8, 21))
    bellow = mix(klaxon(0.8, 130, 215, 220, 220, 220, 212, 150), 0.5 * growl, thump(0.2, 220, 60))
    return drive(mix(klaxon(0.2, 130, 200, 208), after(0.25, bellow)), 2)


def boss_stall() -> Signal:
    """A shaft lets go, the turbine sinks, and the pistons beat ever slower until they seize."""
    pitch = glide(1.1, 420, 270, 150, 75, 34)
    beats = 1 + 0.8 * sine(1.1, glide(1.1, 26, 13, 4))
    housing = resonate(saw(1.1, pitch), glide(1.1, 1100, 650, 280), 2)
    turbine = normalise((housing + 0.5 * lowpass(saw(1.1, pitch / 2), 600)) * beats)
    knocks = ratchet(0.95, (0.05, 0.24), (420, 210))
    seizing = mix(thump(0.16, 190, 60), 0.7 * metal(0.16, 130, PIPE))
    return mix(
        0.7 * metal(0.22, 160) * decay(0.22, 0.2),
        drive(turbine, 2) * shape(1.1, 0.9, 1, 0.9, 0.8, 0.6, 0.4, 0),
        0.4 * knocks,
        after(0.75, 0.2 * steam(0.35, 1200, 600, attack=0.08)),
        after(1.04, 0.7 * seizing),
    )


EFFECTS: dict[str, Callable[[], Signal]] = {
    "yank": yank,
    "tear": tear,
    "board": board,
    "ram": ram,
    "boss_enter": boss_enter,
    "boss_stall": boss_stall,
}

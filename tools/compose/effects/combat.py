"""Weapons, damage, and the boss."""

from collections.abc import Callable

from compose.materials import (
    BAR,
    PIPE,
    blast,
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
    twang,
)
from compose.synth import (
    Signal,
    after,
    decay,
    drive,
    glide,
    mix,
    noise,
    resonate,
    saw,
    series,
    shape,
    sine,
)


def shoot() -> Signal:
    """A rivet gun: the hammer, the rivet's ring, and the exhaust."""
    report = mix(thump(0.07, 900, 170), 0.8 * click(2400, 0.025), 0.4 * metal(0.09, 1180, BAR))
    return mix(drive(report, 1.8), after(0.015, 0.35 * steam(0.12, 3800, 1800)))


def scatter() -> Signal:
    load = mix(blast(0.2, 3600), after(0.02, 0.35 * debris(0.16, 6, 1200, 2400)))
    return mix(load, after(0.19, 0.3 * ratchet(0.05, (0.04, 0.04), (800, 1200))))


def arc() -> Signal:
    buzz = resonate(saw(0.22, glide(0.22, 150, 105)), glide(0.22, 3400, 1100, 2200, 800), 3)
    return mix(drive(buzz, 4) * decay(0.22, 0.13), 0.8 * sparks(0.22, 0.02))


def hurt() -> Signal:
    """A dent, and a yelp."""
    yelp = horn(0.2, 620, 540, 300, mouth=(1500, 700))
    blow = mix(metal(0.22, 340), thump(0.12, 320, 80), 0.5 * sparks(0.2))
    return drive(mix(blow, after(0.04, 0.7 * yelp)), 1.6)


def die() -> Signal:
    """The boiler bursts, the motor runs down, and the parts come to rest."""
    return mix(
        blast(0.35, 2600),
        after(0.06, 0.55 * horn(0.6, 520, 390, 220, 80, mouth=(1400, 800, 350))),
        after(0.25, 0.45 * debris(0.55, 9, 500, 1500)),
    )


def respawn() -> Signal:
    """Starting up, to the first notes of the theme."""
    notes = series(0.075, [chime(0.25, key) for key in (69, 74, 81)])
    return mix(0.6 * motor(0.3, 70, 220, 330), after(0.14, 0.7 * notes))


def stall() -> Signal:
    coughs = series(0.13, [level * steam(0.08, 900, 500) for level in (0.8, 0.6, 0.4)])
    run_down = 0.7 * motor(0.5, 380, 190, 95, 45, body=900)
    return mix(metal(0.13, 260), run_down, 0.5 * sparks(0.25), after(0.12, coughs))


def windup() -> Signal:
    spring = motor(0.33, 150, 260, 620, body=1700) * shape(0.33, 0.3, 1)
    return mix(spring, 0.6 * ratchet(0.3, (0.06, 0.016), (700, 1700)))


def ricochet() -> Signal:
    pitch = glide(0.22, 3700, 2500, 1700)
    whine = resonate(noise(0.22), pitch, 30) + 0.5 * sine(0.22, pitch) * sine(0.22, 55)
    return mix(metal(0.06, 1900, BAR), 0.7 * whine * decay(0.22, 0.1, 0.01))


def explode_big() -> Signal:
    blasts = mix(blast(0.5, 2600), after(0.11, blast(1.05, 1700)), 0.35 * metal(0.8, 97))
    return mix(drive(blasts, 1.5), after(0.3, 0.18 * debris(0.75, 12, 400, 1200)))


def boss_roar() -> Signal:
    """Two ship's horns a tritone apart, over girders that groan."""
    mouth = (300, 750, 900, 800, 380)
    low = horn(1.0, 58, 82, 87, 84, 62, mouth=mouth)
    high = horn(1.0, 80, 116, 123, 119, 85, mouth=mouth)
    growl = (low + 0.8 * high) * (1 + 0.4 * sine(1.0, glide(1.0, 19, 33, 17)))
    groan = resonate(noise(1.0), glide(1.0, 900, 1500, 1350, 800), 35) * shape(1.0, 0, 1, 1, 0)
    return drive(mix(growl, 0.7 * groan, 0.6 * steam(0.9, 1200, 2400, attack=0.2)), 2)


def boss_snip() -> Signal:
    """Blade slides along blade, and they meet."""
    edge = resonate(noise(0.12), glide(0.12, 1700, 4300), 9) * shape(0.12, 0.1, 0.6, 1)
    meeting = mix(metal(0.3, 610, PIPE), 0.6 * metal(0.26, 1490, BAR), thump(0.12, 300, 90))
    return mix(0.7 * edge, after(0.11, drive(meeting, 1.6)))


def alarm() -> Signal:
    """A klaxon."""
    rasp = 1 + 0.3 * sine(0.5, 58)
    return horn(0.5, 210, 400, 440, 440, 440, 415, mouth=(600, 1100, 1400, 1300)) * rasp


def zap_beam() -> Signal:
    """A discharge that locks on to a hum."""
    pitch = glide(0.33, 900, 230, 220, 220, 220, 205)
    hum = resonate(saw(0.33, pitch) + saw(0.33, pitch * 1.51), 1900 + 700 * sine(0.33, 27), 3)
    return mix(drive(hum, 3) * shape(0.33, 1, 1, 0.8, 0.7, 0), 0.5 * sparks(0.25, 0.02))


def saw_throw() -> Signal:
    """The disc rings off its spindle and whirls away."""
    whirl = motor(0.24, 520, 430, 300, body=2300) * (1 + 0.6 * sine(0.24, 26)) * decay(0.24, 0.18)
    return mix(0.5 * thump(0.05, 480, 180), 0.7 * metal(0.2, 1560, BAR), after(0.015, 0.8 * whirl))


def flare() -> Signal:
    """A pop from a wide tube, and the fizz of the charge."""
    fizz = mix(steam(0.26, 1500, 3000, attack=0.03), 0.6 * sparks(0.26, 0.015))
    return mix(thump(0.09, 520, 170), 0.5 * metal(0.07, 310, PIPE), after(0.03, 0.45 * fizz))


def seeker() -> Signal:
    """Two pips as it locks on, and a small rocket."""
    rocket = steam(0.28, 500, 1300, 2300, attack=0.04) * (1 + 0.35 * sine(0.28, 60))
    pips = series(0.05, [chime(0.05, 88), chime(0.07, 93)])
    return mix(0.6 * thump(0.06, 380, 140), 0.6 * pips, after(0.03, 0.7 * rocket))


def warp() -> Signal:
    """A shimmer that is drawn up to a point, and pops."""
    pitch = glide(0.28, 210, 420, 1700) * (1 + 0.12 * sine(0.28, glide(0.28, 18, 50)))
    shimmer = sine(0.28, pitch) + 0.6 * sine(0.28, pitch * 1.5) + resonate(noise(0.28), pitch, 8)
    pop = mix(0.7 * thump(0.05, 700, 200), 0.7 * chime(0.12, 93))
    return mix(0.45 * shimmer * shape(0.28, 0, 0.7, 1, 1, 0.4), after(0.26, pop))


EFFECTS: dict[str, Callable[[], Signal]] = {
    "zap_beam": zap_beam,
    "saw_throw": saw_throw,
    "flare": flare,
    "seeker": seeker,
    "warp": warp,
    "shoot": shoot,
    "scatter": scatter,
    "arc": arc,
    "cannon": lambda: drive(
        mix(
            blast(0.45, 1800), 0.55 * thump(0.25, 320, 65), after(0.02, 0.4 * metal(0.4, 150, PIPE))
        ),
        1.5,
    ),
    "bolt": lambda: mix(
        twang(0.16, 980, 420, 260), 0.6 * thump(0.05, 500, 180), 0.4 * steam(0.1, 2600, 1200)
    ),
    "hit": lambda: drive(
        mix(metal(0.12, 470), thump(0.07, 420, 120), 0.8 * steam(0.06, 2800, 1200)), 2.2
    ),
    "clank": lambda: mix(
        metal(0.22, 940, PIPE), 0.5 * metal(0.1, 1370), 0.4 * thump(0.04, 500, 260)
    ),
    "ricochet": ricochet,
    "hurt": hurt,
    "die": die,
    "respawn": respawn,
    "explode": lambda: mix(blast(0.55, 3000), after(0.1, 0.25 * debris(0.42, 7, 600, 1700))),
    "explode_big": explode_big,
    "stall": stall,
    "eject": lambda: mix(
        thump(0.09, 420, 110), 0.8 * steam(0.3, 900, 3400), after(0.02, 0.5 * twang(0.25, 170, 620))
    ),
    "windup": windup,
    "mine_drop": lambda: mix(
        thump(0.07, 330, 140), 0.6 * metal(0.07, 640), after(0.075, 0.35 * metal(0.05, 700))
    ),
    "mine_arm": lambda: mix(
        0.6 * click(2200), after(0.01, series(0.065, [chime(0.07, 88), chime(0.09, 94)]))
    ),
    "boss_roar": boss_roar,
    "boss_slam": lambda: mix(
        drive(mix(0.55 * thump(0.4, 210, 55), metal(0.65, 164), 0.8 * blast(0.4, 1800)), 2),
        after(0.14, 0.2 * debris(0.45, 7, 400, 1100)),
    ),
    "boss_snip": boss_snip,
    "alarm": alarm,
}

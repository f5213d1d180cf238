"""Lamps, the additive light they throw, and subtractive shade."""

import numpy as np

from paint.scenery.canvas import Canvas, Field, curve
from paint.scenery.palette import FLAME, IRON, TEAL, Ramp, ramp
from paint.scenery.props import Prop

SODIUM = ramp("080400 302000 806010")
DAYLIGHT = ramp("080008 482820")
ALARM = ramp("100000 580808 e04020")
SHADE = ramp("000000 303020")


def _wash(canvas: Canvas, tint: Ramp, strength: Field) -> Canvas:
    """Fills by a strength from 0 to 1, with a thin chequer where two levels meet."""
    level = strength * 7 + ((canvas.x + canvas.y) % 2 - 0.5) * 0.3
    canvas.fill(level >= 0.5, tint, level)
    return canvas


def _falloff(canvas: Canvas) -> Field:
    across, down = (canvas.x + 0.5) / canvas.width, (canvas.y + 0.5) / canvas.height
    return np.asarray(np.clip(1 - 2 * np.hypot(across - 0.5, down - 0.5), 0, 1))


def _glow(size: int, tint: Ramp, strength: float = 1) -> Canvas:
    canvas = Canvas(size, size)
    return _wash(canvas, tint, _falloff(canvas) ** 1.4 * strength * 1.2)


def _cone() -> Canvas:
    canvas = Canvas(72, 64)
    inside = np.clip((1 - abs(canvas.x - 35.5) / (5 + canvas.y * 0.5)) * 2.6, 0, 1)
    return _wash(canvas, SODIUM, inside * (0.22 + 0.78 * (1 - canvas.y / 64) ** 1.6))


def _shaft() -> Canvas:
    canvas = Canvas(88, 96)
    across = canvas.x - canvas.y / 2
    beams = np.interp(across, (0, 4, 13, 16, 19, 23, 35, 40), (0, 1, 1, 0.4, 0.4, 0.8, 0.7, 0))
    return _wash(canvas, DAYLIGHT, beams * np.interp(canvas.y, (0, 10, 96), (0, 1, 0)))


def _shadow() -> Canvas:
    canvas = Canvas(96, 24)
    ends = np.clip((48 - abs(canvas.x - 47.5)) / 10, 0, 1)
    return _wash(canvas, SHADE, ends * (1 - canvas.y / 24))


def _lantern(canvas: Canvas, x: int, y: int) -> None:
    canvas.rounded(canvas.ellipse(x, y, 8, 6) & (canvas.y < y), TEAL, 4)
    canvas.fill(canvas.rect(x - 8, y - 1, 16, 1), TEAL, 5)
    canvas.outline(IRON, 1)
    canvas.fill(canvas.ellipse(x, y, 5.5, 3.4) & (canvas.y >= y), FLAME, 5)
    canvas.fill(canvas.ellipse(x, y, 3.5, 2.2) & (canvas.y >= y), FLAME, 7)


def _lamp_post() -> Canvas:
    canvas = Canvas(48, 80)
    canvas.rounded(canvas.stroke(curve((7, 22), (6, 0), (24, 0), (24, 11)), 2.4), TEAL, 4, 1)
    canvas.tube(canvas.rect(5, 20, 4, 60), TEAL, 3.4, upright=True)
    for x, y, width, height in ((4, 62, 6, 16), (3, 60, 8, 2), (2, 77, 10, 3), (4, 20, 6, 2)):
        canvas.tube(canvas.rect(x, y, width, height), TEAL, 3.4, upright=True)
    _lantern(canvas, 24, 16)
    return canvas


def _pendant() -> Canvas:
    canvas = Canvas(20, 20)
    canvas.fill(canvas.rect(9, 0, 2, 11) | canvas.rect(7, 0, 6, 2), TEAL, 3)
    _lantern(canvas, 10, 16)
    return canvas


def _beacon(step: int) -> Canvas:
    canvas = Canvas(12, 12)
    glass = canvas.box(2, 1, 8, 10, 2)
    canvas.fill(glass, FLAME, np.clip(7 - abs(canvas.x - 1.5 - step * 2.7) * 1.6, 2, 7))
    canvas.plate(canvas.rect(1, 9, 10, 3), IRON, 3)
    canvas.outline(IRON, 1)
    return canvas


def _sparks(step: int, steps: int) -> Canvas:
    canvas = Canvas(40, 48)
    random = np.random.default_rng(3)
    for spark in range(14):
        right, down, start = *random.uniform((-19, -24), (19, 2)), spark / 14
        age = (start + step / steps) % 1
        trail = [(20 + right * t, 8 + down * t + 36 * t * t) for t in (max(0, age - 0.07), age)]
        canvas.fill(canvas.line(*trail), FLAME, 7.4 - age * 5)
    flare = (3, 5, 2, 4)[step % 4]
    canvas.fill(canvas.disc(20.5, 8.5, flare + 2) & ~canvas.painted, SODIUM, 4)
    canvas.fill(abs(canvas.x - 20) ** 0.6 + abs(canvas.y - 8) ** 0.6 < flare * 0.6, FLAME, 7)
    return canvas


def lamps() -> list[Prop]:
    """Lights for any area. A cone's top meets a lamp 64 pixels above the floor."""
    pulses = [_glow(32, ALARM, strength) for strength in (0.4, 1, 1, 0.4, 0.2, 0.2)]
    return [
        Prop("lamp_post", _lamp_post()),
        Prop("lamp_pendant", _pendant()),
        Prop("light_cone", _cone(), blend="add"),
        Prop("light_glow", _glow(48, SODIUM), blend="add"),
        Prop("light_shaft", _shaft(), blend="add"),
        Prop("shade", _shadow(), blend="subtract"),
        Prop("beacon", [_beacon(step) for step in (0, 1, 2, 3, 6, 6)]),
        Prop("beacon_glow", pulses, blend="add"),
        Prop("welding", [_sparks(step, 8) for step in range(8)], 4, "add"),
    ]

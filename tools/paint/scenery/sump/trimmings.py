"""The Sump's small props: growths, lamps, signs, and the marks that show acid and currents."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import FLAME, IRON, IVORY, RED, YELLOW, Ramp, ramp
from paint.scenery.props import Prop
from paint.scenery.sump.landmarks import cap, spoked
from paint.scenery.sump.materials import bond
from paint.scenery.sump.palette import ACID, AIR, BRICK, CAST_IRON, MOSS, SPORE, VERDIGRIS
from paint.scenery.wear import corrode, words

GREEN_LIGHT = ramp("000400 102808 386818")
BLUE_LIGHT = ramp("000408 082030 185868")
SPRAY = ramp("041014 184850 68b0b0")


def _glow(width: int, height: int, tint: Ramp) -> Canvas:
    canvas = Canvas(width, height)
    reach = np.hypot((canvas.x + 0.5) / width - 0.5, (canvas.y + 0.5) / height - 0.5)
    level = np.clip(1 - 2 * reach, 0, 1) ** 1.2 * 8 + (canvas.x + canvas.y) % 2 * 0.3
    canvas.fill(level >= 0.8, tint, level)
    return canvas


def _toadstools() -> Canvas:
    canvas = Canvas(32, 24)
    for toadstool in ((14, 1, 9, 3), (25, 11, 5, 1), (6, 14, 4, -1)):
        cap(canvas, *toadstool)
    canvas.outline(IRON, 0)
    return canvas


def _candles(pulse: int) -> Canvas:
    canvas = Canvas(24, 20)
    for number, (x, top) in enumerate(((4, 11), (9, 3), (14, 8), (19, 13))):
        canvas.fill(canvas.line((x, top), (x + 1, top + 6), (x // 2 + 6, 19)), SPORE, 3)
        canvas.rounded(canvas.ellipse(x + 0.5, top, 2.6, 3), SPORE, 5 + (number == pulse) * 2, 2)
    return canvas


def _slime() -> Canvas:
    canvas = Canvas(48, 28)
    length = canvas.noise(2, 28, 9) ** 2 * 30 * np.sin(canvas.x * np.pi / 47) + 1
    canvas.fill(canvas.y < length, MOSS, 3 + canvas.y / 9)
    return canvas


def _bulkhead() -> Canvas:
    canvas = Canvas(18, 14)
    canvas.rounded(canvas.box(1, 1, 16, 12, 3), CAST_IRON, 4, 2)
    canvas.outline(IRON, 0)
    glass = canvas.box(3, 3, 12, 8, 2)
    canvas.fill(glass, FLAME, np.where(canvas.ellipse(9, 7, 4, 2.4), 7, 5))
    canvas.fill(glass & np.isin(canvas.x, (6, 11)), CAST_IRON, 2)
    return canvas


def _pier() -> Canvas:
    """A brick pier on a plinth, with a tide mark."""
    canvas = Canvas(32, 144)
    bond(canvas, BRICK.hazed(AIR, 0.3), 3, relief=False)
    canvas.shade(canvas.x < 5, 1)
    canvas.shade(canvas.x > 24, -1)
    canvas.stain(canvas.y > 100 + canvas.noise(3, 144, 2) * 26, MOSS.hazed(AIR, 0.5))
    canvas.erase((canvas.x < 2) | (canvas.x > 29))
    for y, height in ((52, 5), (134, 10)):
        canvas.plate(canvas.rect(0, y, 32, height), CAST_IRON.hazed(AIR, 0.3), 3)
    return canvas


def _valve() -> Canvas:
    canvas = Canvas(22, 30)
    canvas.tube(canvas.rect(8, 10, 6, 20) | canvas.rect(5, 26, 12, 4), VERDIGRIS, 4, upright=True)
    canvas.rounded(spoked(canvas, 11, 11, 9, 4, 0.5), RED, 4, 1)
    canvas.outline(IRON, 0)
    return canvas


def _drum() -> Canvas:
    canvas = Canvas(36, 16)
    canvas.tube(canvas.rect(2, 2, 21, 14), YELLOW, 4)
    canvas.shade(np.isin(canvas.x, (2, 8, 16, 22)), -1)
    corrode(canvas, canvas.painted, 0.35, 3)
    canvas.outline(IRON, 0)
    canvas.fill(canvas.ellipse(27, 16, 9, 2.4) | canvas.rect(23, 10, 2, 5), ACID, 5)
    return canvas


def _gauge() -> Canvas:
    canvas = Canvas(14, 56)
    canvas.plate(canvas.rect(1, 1, 12, 55), IVORY, 5)
    canvas.fill((canvas.y % 4 == 0) & canvas.rect(2, 2, 3, 54), IRON, 1)
    for number, figure in enumerate("987"):
        canvas.fill(words(canvas, figure, 9, 4 + number * 16), RED, 3)
    corrode(canvas, canvas.painted & (canvas.y > 30), 0.6, 2, MOSS)
    canvas.outline(IRON, 0)
    return canvas


def _sign(text: str) -> Canvas:
    canvas = Canvas(46, 16)
    canvas.plate(canvas.box(1, 1, 44, 14), YELLOW, 5)
    canvas.fill(words(canvas, text, 23, 4), IRON, 1)
    canvas.outline(IRON, 0)
    return canvas


def _fizz(moment: float) -> Canvas:
    """Bubbles over acid, and the light that it throws up."""
    canvas = Canvas(48, 28)
    ends = np.minimum((24 - abs(canvas.x - 23.5)) / 8, 1)
    level = (canvas.y / 28) ** 1.5 * 6 * ends + (canvas.x + canvas.y) % 2 * 0.3
    canvas.fill(level > 0.8, GREEN_LIGHT, level)
    for x, start in ((9, 0.0), (22, 0.6), (37, 0.3)):
        age = (moment + start) % 1
        canvas.fill(canvas.ring(x, 26 - age * 16, 1.4 + age * 1.8, 1), ACID, 5.4 - age * 4)
    return canvas


def _flow(moment: float) -> Canvas:
    """Shallow water, running to the right."""
    canvas = Canvas(64, 10, wrap="x")
    crest = 2 + np.sin((canvas.x / 32 - moment) * 2 * np.pi) * 1.2
    canvas.fill(canvas.y >= crest, SPRAY, np.where(canvas.y < crest + 1, 7, 3))
    darts = (canvas.x + abs(canvas.y - 6) * 2 - round(moment * 32)) % 32 < 4
    canvas.fill(darts & (canvas.y > 3) & (canvas.y < 9), SPRAY, 7)
    return canvas


def _draught(moment: float) -> Canvas:
    """Spray, blown upwards."""
    canvas = Canvas(40, 64, wrap="xy")
    for x, y in ((3, 5), (10, 40), (16, 18), (23, 55), (29, 28), (36, 47)):
        top = y - moment * 64
        canvas.fill(canvas.rect(x, round(top), 1, 16), SPRAY, 3)
        canvas.fill(canvas.rect(x, round(top), 2, 5), SPRAY, 6)
    return canvas


def trimmings() -> list[Prop]:
    """All of them. `flow` and `draught` repeat when laid end to end."""
    return [
        Prop("glow_green", _glow(80, 64, GREEN_LIGHT), blend="add"),
        Prop("glow_blue", _glow(64, 56, BLUE_LIGHT), blend="add"),
        Prop("caps", _toadstools()),
        Prop("candles", [_candles(pulse) for pulse in range(4)], 14),
        Prop("slime", _slime()),
        Prop("bulkhead", _bulkhead()),
        Prop("valve", _valve()),
        Prop("leaking_drum", _drum()),
        Prop("depth_gauge", _gauge()),
        Prop("sign_acid", _sign("ACID")),
        Prop("sign_steam", _sign("STEAM")),
        Prop("fizz", [_fizz(step / 6) for step in range(6)], 7, "add"),
        Prop("flow", [_flow(step / 8) for step in range(8)], 2, "add"),
        Prop("draught", [_draught(step / 8) for step in range(8)], 2, "add"),
        Prop("pier", _pier()),
    ]

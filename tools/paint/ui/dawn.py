"""The ending: the yard at sunrise, seen from a terrace by the water."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import BRASS, Ramp, ramp
from paint.scenery.slipway import sky, skyline
from paint.sheet import Animation, Pixels, write_sheet

CELL = (160, 76)
"""A picture as wide as the screen is two cells."""
SUN = ramp("f89860 fcb068 ffc878 ffdc90 ffecb0 fff4d0 fffce8 fffff8")
CLOUD = ramp("7880b8 8c88bc a894c0 c8a0c0 ecb4b8 ffd0b8 ffecd0 fff8e8")
SEA = ramp("385888 486c9c 6484b0 8c9cc0 c4b4bc f4ccb0 ffe8b8 fffce8")
YARD = ramp("384878 405080 4c5c8c 5c6898 787ca8 a090b0 e0b0a8 ffdcb0")
MARBLE = ramp("181c38 282c50 3c4068 585880 807898 b09ca8 e8c4b0 fff0d0")


def _cells(canvas: Canvas, tone: Ramp | None = None) -> list[Pixels]:
    """The canvas in cells from left to right, with `tone` in place of its first material."""
    if tone:
        canvas.ramps[0] = tone
    whole = np.zeros((CELL[1], -(-canvas.width // CELL[0]) * CELL[0], 4), np.uint8)
    whole[: canvas.height, : canvas.width] = canvas.pixels()[-CELL[1] :]
    return np.hsplit(whole, whole.shape[1] // CELL[0])


def _sun() -> Canvas:
    canvas = Canvas(44, 44)
    for radius, level in ((22, 3), (21, 4), (19, 5), (16, 6), (12, 7)):
        canvas.fill(canvas.disc(22, 22, radius), SUN, level)
    return canvas


def _yard() -> Canvas:
    """The Slipway's liner, to the right of the sun's path."""
    whole = skyline.middle()
    canvas = Canvas(320, CELL[1])
    canvas.ramps = whole.ramps
    part = np.s_[-CELL[1] :, 112:308]
    canvas.material[:, 124:], canvas.level[:, 124:] = whole.material[part], whole.level[part]
    return canvas


def _terrace() -> Canvas:
    """One bay of a balustrade, and the floor before it."""
    canvas = Canvas(80, 62, wrap="x")
    canvas.fill(canvas.y >= 26, MARBLE, np.interp(canvas.y, (26, 42), (5.2, 4)))
    for x in range(20, 80, 12):
        bulge = np.interp(canvas.y, (7, 10, 13, 19, 22, 25), (3, 1.4, 1.6, 3.6, 1.6, 3))
        post = (abs(canvas.x - x - 1.5) < bulge) & (canvas.y > 6) & (canvas.y < 26)
        canvas.tube(post, MARBLE, 3.4, upright=True)
        slant = abs(canvas.x - x - 1.5 - (canvas.y - 28) * 0.7) < 2.5
        canvas.shade(slant & (canvas.y >= 28) & (canvas.y < 42), -1)
    canvas.plate(canvas.rect(0, 24, 80, 4), MARBLE, 3)
    canvas.plate(canvas.rect(0, 4, 80, 4), MARBLE, 4)
    canvas.fill(canvas.rect(0, 4, 80, 1), MARBLE, 7)
    canvas.plate(canvas.rect(1, 3, 13, 26), MARBLE, 3)
    canvas.recess(canvas.rect(4, 9, 7, 15), MARBLE, 2)
    canvas.tube(canvas.box(0, 0, 15, 4), BRASS, 5)
    canvas.fill(canvas.y >= 42, MARBLE, np.interp(canvas.y, (42, 43, 47, 48, 62), (6, 3, 2, 0, 1)))
    canvas.tube(canvas.rect(0, 44, 80, 3), BRASS, 3.6)
    canvas.fill((canvas.y > 50) & (canvas.y < 56) & (canvas.x % 10 < 6), MARBLE, 2)
    return canvas


def paint() -> None:
    """Writes the `dawn` sheet. Each frame is drawn by its cell's top left corner."""
    rows = {
        "sun": _cells(_sun()),
        "cloud": _cells(sky.clouds(160, 24, [(80, 20, 122, 17)]), CLOUD),
        "sea": _cells(sky.sea(), SEA),
        "yard": _cells(_yard(), YARD),
        "terrace": _cells(_terrace()),
    }
    animations = [Animation(name, cells) for name, cells in rows.items()]
    write_sheet("areas/slipway/sprites/dawn", (0, 0), animations)

"""The trials' medals, the flag at the end of a course, and the board at the dock."""

import math

import numpy as np

from paint.scenery.canvas import Canvas, Mask
from paint.scenery.palette import IRON, IVORY, RUST, TIMBER, YELLOW, Ramp
from paint.sheet import Animation, Pixels, write_sheet

CELL = (48, 74)
X, Y = ORIGIN = (20, 8)
# The flag is drawn from the middle of the line that it marks, which is this far above its foot.
FOOT = Y + 64
POST = 58
FLAG_FRAMES = 3


def _star(canvas: Canvas, x: float, y: float, radius: float) -> Mask:
    reach = (radius, radius * 0.45)
    turns = [(reach[i % 2], math.pi * i / 5) for i in range(10)]
    return canvas.polygon(*[(x + r * math.sin(a), y - r * math.cos(a)) for r, a in turns])


def _medal(shape: str, ramp: Ramp, level: float) -> Pixels:
    """Each has its own outline, so that none is told by its colour alone."""
    canvas = Canvas(*CELL)
    mask = {
        "star": _star(canvas, X, Y + 0.5, 6.4),
        "diamond": abs(canvas.x - X) + abs(canvas.y - Y) <= 5,
        "ring": canvas.ring(X + 0.5, Y + 0.5, 4.6, 2.7),
    }[shape]
    canvas.fill(mask, ramp, level - (canvas.x - X + canvas.y - Y) / 4)
    canvas.outline(IRON)
    return canvas.pixels()


def _flag(frame: int) -> Pixels:
    canvas = Canvas(*CELL)
    pole = canvas.rect(X - 1, FOOT - POST, 3, POST)
    canvas.fill(pole, IVORY, 7 - (canvas.x - X + 1))
    canvas.plate(canvas.rect(X - 3, FOOT - 4, 7, 3), IRON, 4)
    along = canvas.x - X - 2
    phase = along / 3 - 2 * math.pi * frame / FLAG_FRAMES
    down = canvas.y - (FOOT + 1 - POST) - np.round(np.sin(phase) * along / 12)
    cloth = (along >= 0) & (along < 20) & (down >= 0) & (down < 12)
    light = (along // 4 + down // 4) % 2 == 0
    canvas.fill(cloth & light, IVORY, 6.5 + np.cos(phase))
    canvas.fill(cloth & ~light, IRON, 1.5 + np.cos(phase))
    canvas.outline(IRON)
    return canvas.pixels()


def _board() -> Pixels:
    canvas = Canvas(28, 40)
    for x in (4, 21):
        canvas.tube(canvas.rect(x, 4, 3, 35), TIMBER, 4, upright=True)
    canvas.plate(canvas.rect(1, 5, 26, 23), TIMBER, 5)
    canvas.fill(canvas.rect(3, 12, 22, 14), IRON, 2)
    band = canvas.rect(2, 5, 24, 6)
    canvas.fill(band, IRON, np.where(((canvas.x - 2) // 3 + (canvas.y - 5) // 3) % 2, 1, 7))
    canvas.fill(_star(canvas, 8, 19, 4.6), YELLOW, 6)
    for y, length in ((15, 9), (18, 7), (21, 8)):
        canvas.fill(canvas.rect(14, y, length, 1), IRON, 6)
    canvas.outline(IRON)
    return canvas.pixels()


def paint() -> None:
    """Writes the `trial` sheet, and the Slipway's `trial_board`."""
    rows = [
        Animation("gold", [_medal("star", YELLOW, 5.6)]),
        Animation("silver", [_medal("diamond", IRON, 6)]),
        Animation("bronze", [_medal("ring", RUST, 5.2)]),
        Animation("flag", [_flag(frame) for frame in range(FLAG_FRAMES)], 8),
    ]
    write_sheet("ui/trial", ORIGIN, rows)
    write_sheet("areas/slipway/sprites/trial_board", (14, 40), [Animation("idle", [_board()])])

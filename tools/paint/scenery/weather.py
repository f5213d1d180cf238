"""The shared `weather` sheet: what falls, blows and drifts across a room."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import FLAME, IVORY, ramp
from paint.sheet import Animation, Pixels, write_sheet

WIDTH, HEIGHT = 128, 20
X, Y = WIDTH // 2, HEIGHT // 2
WATER = ramp("182030 90a8c0")
MIST = ramp("000000 382028")


def _rain() -> Pixels:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.fill(canvas.line((X + 2, Y - 7), (X - 2, Y + 7)), WATER, (canvas.y - Y + 7) / 2)
    return canvas.pixels()


def _ash(width: int, height: int, glowing: bool) -> Pixels:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.fill(canvas.rect(X - 1, Y - 1, width, height), IVORY, 4)
    canvas.fill(canvas.rect(X - 1, Y - 1, 1, 1), FLAME if glowing else IVORY, 5)
    return canvas.pixels()


def _spray(level: int) -> Pixels:
    canvas = Canvas(WIDTH, HEIGHT)
    drop = canvas.rect(X, Y, 1, 1)
    if level > 4:
        canvas.fill(canvas.grown(drop), WATER, level - 5)
    canvas.fill(drop, WATER, level)
    return canvas.pixels()


def _haze() -> Pixels:
    canvas = Canvas(WIDTH, HEIGHT)
    body = 1 - np.hypot((canvas.x - X) / X, (canvas.y - Y) / Y)
    density = body * (2 + canvas.noise(30, 3, 2) * 6)
    canvas.fill(density > 0.6, MIST, density)
    return canvas.pixels()


def paint() -> None:
    """Writes the sheet."""
    flakes = [_ash(2, 2, True), _ash(3, 1, False), _ash(2, 2, False), _ash(1, 2, True)]
    animations = [
        Animation("rain", [_rain()], blend="add"),
        Animation("ash", flakes, 10),
        Animation("spray", [_spray(level) for level in (3, 5, 7, 4)], 9, blend="add"),
        Animation("haze", [_haze()], blend="add"),
    ]
    write_sheet("sprites/weather", (X, Y), animations)

"""The shared `weather` sheet: what falls, blows and drifts across a room."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import FLAME, IVORY, ramp
from paint.sheet import Animation, Pixels, write_sheet

WIDTH, HEIGHT = 128, 20
X, Y = WIDTH // 2, HEIGHT // 2
WATER = ramp("182030 90a8c0")
SUNBEAM = ramp("181408 c0a868")
LEAVES = ((5, 4, 0.0), (5, 2, 0.4), (5, 1, 0.0), (4, 3, -0.4))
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


def _streak(across: int, down: int) -> Pixels:
    canvas = Canvas(WIDTH, HEIGHT)
    line = canvas.line((X + across, Y - down), (X - across, Y + down))
    canvas.fill(line, WATER, (canvas.y - Y + down) * 3.5 / down)
    return canvas.pixels()


def _mote(level: int) -> Pixels:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.fill(canvas.rect(X, Y, 1, 1), SUNBEAM, level)
    return canvas.pixels()


def _paper(width: int, height: int, slant: float) -> Pixels:
    canvas = Canvas(WIDTH, HEIGHT)
    across, down = canvas.x - X, canvas.y - Y + (canvas.x - X) * slant
    leaf = (abs(across) <= width / 2) & (abs(down) <= height / 2)
    canvas.fill(leaf, IVORY, np.where(canvas.y % 2 == 0, 6, 4))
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
        Animation("motes", [_mote(level) for level in (2, 4, 7, 4)], 19, blend="add"),
        Animation("drips", [_streak(0, 3)], blend="add"),
        Animation("storm", [_streak(5, 8)], blend="add"),
        Animation("paper", [_paper(*leaf) for leaf in LEAVES], 9),
        Animation("haze", [_haze()], blend="add"),
    ]
    write_sheet("sprites/weather", (X, Y), animations)

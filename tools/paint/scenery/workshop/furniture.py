"""The machine shop's benches, machines and drawings."""

from collections.abc import Callable

import numpy as np

from paint.scenery.canvas import Canvas, Mask, curve
from paint.scenery.palette import BLUE, BRASS, FLAME, IRON, IVORY, RED, TEAL, TIMBER
from paint.scenery.shapes import hook
from paint.scenery.wear import dots, words


def blueprint(drawing: Callable[[Canvas], list[Mask]]) -> Canvas:
    """A framed drawing of some parts, each hiding those listed before it."""
    canvas = Canvas(72, 52)
    canvas.plate(canvas.rect(1, 1, 70, 50), TIMBER, 4)
    paper = canvas.rect(4, 4, 64, 44)
    canvas.recess(paper, BLUE, 3)
    canvas.shade(paper & (canvas.x % 4 == 0) & (canvas.y % 4 == 0), 1)
    for part in drawing(canvas):
        canvas.fill(part, BLUE, 3)
        canvas.fill(part & canvas.grown(~part), BLUE, 6)
    notes = canvas.rect(50, 9, 14, 16) & (canvas.y % 3 == 0) & (canvas.noise(3, 1, 2) > 0.3)
    height = canvas.line((7, 9), (9, 9), (8, 9), (8, 43), (7, 43), (9, 43))
    block = canvas.line((67, 38), (49, 38), (49, 47)) | canvas.rect(52, 42, 12, 1)
    canvas.fill(notes | height | block, BLUE, 5)
    canvas.outline(IRON, 1)
    return canvas


def robot_parts(canvas: Canvas) -> list[Mask]:
    """Hawser in elevation."""
    legs = [canvas.rect(x, 33, 5, 8) | canvas.box(x, 40, 8, 4) for x in (21, 29)]
    helmet = canvas.disc(28, 16, 8) & (canvas.y < 16) | canvas.rect(19, 14, 20, 2)
    head = [canvas.box(21, 14, 14, 10), canvas.rect(26, 17, 9, 4), helmet]
    return [
        *legs,
        canvas.box(21, 23, 13, 12),
        *head,
        canvas.disc(19, 29, 5),
        canvas.disc(19, 29, 2),
    ]


def winch_parts(canvas: Canvas) -> list[Mask]:
    """The winch's gear and hook."""
    teeth = np.sin(np.arctan2(canvas.y - 18.5, canvas.x - 23.5) * 8) > 0
    gear = canvas.disc(24, 19, 9) | canvas.disc(24, 19, 12) & teeth
    return [canvas.rect(38, 7, 1, 18), gear, canvas.disc(24, 19, 4), hook(canvas, 38, 24, 21)]


def bench() -> Canvas:
    """A fitter's bench under a board of tools."""
    canvas = Canvas(80, 60)
    board = canvas.rect(8, 1, 64, 28)
    canvas.plate(board, TIMBER, 3)
    canvas.shade(board & (canvas.x % 4 == 2) & (canvas.y % 4 == 0), -1)
    for x, length in ((15, 19), (23, 16), (31, 13)):
        spanner = canvas.rect(x - 1, 7, 2, length) | canvas.disc(x, 7, 3) & ~canvas.rect(
            x - 1, 3, 2, 4
        )
        canvas.plate(spanner, IRON, 5)
    canvas.plate(canvas.rect(42, 8, 2, 16), TIMBER, 5)
    canvas.plate(canvas.rect(38, 5, 10, 4), IRON, 5)
    canvas.plate(canvas.polygon((55, 10), (64, 10), (60, 25), (55, 25)), IRON, 5)
    canvas.plate(canvas.box(55, 4, 10, 7) & ~canvas.rect(58, 6, 4, 2), RED, 4)
    for x in (6, 69):
        canvas.plate(canvas.rect(x + 1, 28, 4, 32), TIMBER, 3)
    canvas.plate(canvas.rect(11, 53, 32, 3), TIMBER, 3)
    for y in (42, 48, 54):
        canvas.plate(canvas.rect(43, y, 26, 6), TEAL, 4)
        canvas.fill(canvas.rect(53, y + 2, 6, 1), BRASS, 5)
    canvas.plate(canvas.rect(2, 38, 76, 4), TIMBER, 4)
    canvas.plate(canvas.box(12, 31, 14, 8) & ~canvas.rect(17, 31, 2, 4), TEAL, 4)
    canvas.plate(canvas.box(46, 31, 18, 7), RED, 3.6)
    canvas.outline(IRON, 1)
    return canvas


def lathe() -> Canvas:
    """A centre lathe with a brass bar in the chuck."""
    canvas = Canvas(96, 48)
    for x in (8, 68):
        canvas.rounded(
            canvas.polygon((x + 2, 30), (x + 17, 30), (x + 20, 49), (x - 1, 49)), TEAL, 3.6
        )
        canvas.recess(canvas.box(x + 6, 36, 8, 8), TEAL, 2)
    canvas.plate(canvas.rect(3, 25, 90, 7), TEAL, 4)
    canvas.fill(canvas.rect(30, 29, 60, 1) & (canvas.x % 2 == 0), IRON, 6)
    canvas.tube(canvas.rect(36, 11, 20, 6) | canvas.rect(56, 12, 18, 4), BRASS, 5)
    canvas.rounded(canvas.box(5, 2, 25, 24, 3), TEAL, 4)
    canvas.tube(canvas.box(30, 5, 7, 18), IRON, 4.6)
    canvas.rounded(canvas.box(72, 10, 15, 8) | canvas.rect(75, 16, 10, 9), TEAL, 4, 2)
    canvas.plate(canvas.rect(46, 22, 16, 12) | canvas.rect(52, 18, 5, 5), IRON, 4)
    for x, y in ((54, 30), (17, 15)):
        canvas.rounded(canvas.ring(x, y, 5, 1.7) | canvas.rect(x - 4, y - 1, 8, 1), IRON, 5.6, 1)
    canvas.plate(canvas.rect(10, 5, 3, 3), RED, 4)
    canvas.outline(IRON, 1)
    return canvas


def stove(flicker: int) -> Canvas:
    """A pot-bellied stove with the kettle on."""
    canvas = Canvas(40, 80)
    canvas.tube(canvas.rect(22, 0, 7, 46) | canvas.rect(21, 20, 9, 2), IRON, 3, upright=True)
    canvas.rounded(
        canvas.stroke([(12, 70), (8, 79)], 3) | canvas.stroke([(28, 70), (32, 79)], 3), IRON, 3
    )
    canvas.rounded(canvas.ellipse(20, 60, 14, 15), IRON, 3.4, 10)
    canvas.tube(canvas.rect(6, 44, 28, 4), IRON, 3.6)
    door = canvas.box(13, 56, 14, 11, 2)
    canvas.fill(canvas.grown(door), IRON, 1)
    fire = 1 + (canvas.y - 56) / 3 + canvas.noise(2, 9, flicker) * 3
    canvas.fill(door & (canvas.x % 3 > 0), FLAME, fire)
    kettle = canvas.ellipse(14, 42, 6, 6) & (canvas.y < 44) | canvas.stroke([(9, 41), (4, 37)], 2)
    canvas.rounded(kettle, BRASS, 5)
    canvas.outline(IRON, 1)
    canvas.fill(canvas.line(*curve((10, 37), (14, 28), (18, 37), steps=4)), IRON, 4)
    return canvas


def clock() -> Canvas:
    """The works clock, a few minutes short of knocking-off time."""
    canvas = Canvas(26, 26)
    canvas.rounded(canvas.disc(13, 13, 11.5), BRASS, 4.6, 2)
    canvas.recess(canvas.disc(13, 13, 9), IVORY, 6)
    for hour in np.arange(12) * np.pi / 6:
        canvas.fill(canvas.disc(13 + np.cos(hour) * 7, 13 + np.sin(hour) * 7, 0.7), IVORY, 3)
    canvas.fill(canvas.line((10, 7), (13, 13), (15, 16)), IRON, 1)
    canvas.outline(IRON, 1)
    return canvas


def notice() -> Canvas:
    """An enamel sign."""
    canvas = Canvas(64, 28)
    canvas.plate(canvas.box(1, 1, 62, 26), IVORY, 5.6)
    canvas.fill(canvas.rect(3, 3, 58, 11), RED, 3)
    canvas.fill(words(canvas, "MIND", 32, 5), IVORY, 6)
    canvas.fill(words(canvas, "THE HOOK", 32, 16), IVORY, 2)
    canvas.rivets(dots(canvas, canvas.rect(4, 8, 56, 1) & (abs(canvas.x - 32) > 20), 8))
    canvas.outline(IRON, 1)
    return canvas

"""The machine shop's far wall, its line shaft and its stores."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import ramp
from paint.scenery.shapes import jib_crane

PLASTER = ramp("382434 442c38 503440 5c4044 6c4c48 80594c 9c7058 c09468")
PAINT = ramp("202434 242c38 2c3840 344448 3c5050 4c6058 607460 889070")
NIGHT = ramp("303058 383868 484878 605488 806490 a87890 d09890 f8e0b0")


def wall() -> Canvas:
    """Brick piers and round-headed windows over a painted dado."""
    canvas = Canvas(256, 132, wrap="x")
    course = canvas.y // 5
    joints = (canvas.y % 5 == 4) | ((canvas.x + course % 2 * 8) % 16 == 0)
    canvas.fill(
        joints & (canvas.noise(26, 16, 3) * np.minimum(canvas.y / 20, 1) > 0.48), PLASTER, 2
    )
    for x in (64, 192):
        opening = canvas.rect(x - 22, 40, 44, 44) | canvas.disc(x, 40, 22)
        arch = canvas.rect(x - 27, 40, 54, 44) | canvas.disc(x, 40, 27)
        canvas.plate(arch, PLASTER, 4)
        spokes = np.arctan2(canvas.y - 40, canvas.x - x) * 5 % 1 < 0.22
        canvas.shade(arch & np.where(canvas.y < 40, spokes, canvas.y % 5 == 4), -1)
        canvas.fill(opening, NIGHT, 1 + (canvas.y - 18) / 14 + (canvas.y % 2 - 0.5) * 0.3)
        canvas.fill(opening & jib_crane(canvas, x + 6, 88, 44 if x == 64 else 26, -1), NIGHT, 2)
        bars = ((canvas.x - x) % 15 == 7) | (canvas.y % 15 == 13)
        canvas.fill(opening & bars | canvas.rim(opening, -2, -2), PLASTER, 1)
        canvas.plate(canvas.rect(x - 30, 84, 60, 4), PLASTER, 5)
    canvas.fill(canvas.y >= 102, PAINT, 3 - (canvas.x % 8 == 0))
    canvas.tube(canvas.rect(0, 99, 256, 4), PAINT, 4)
    canvas.plate(canvas.rect(0, 126, 256, 6), PAINT, 2)
    for x in (0, 128):
        canvas.tube(canvas.rect(x - 5, 0, 10, 132), PAINT, 3, upright=True)
        for y in (0, 96, 124):
            canvas.tube(canvas.rect(x - 7, y, 14, 5), PAINT, 3.6, upright=True)
    canvas.plate(canvas.rect(0, 0, 256, 5), PAINT, 3)
    return canvas


def shafting() -> Canvas:
    """A roof beam, and the pulleys and belts that hang from it."""
    canvas = Canvas(224, 48, wrap="x")
    for x, radius in ((30, 15), (96, 9), (168, 12)):
        canvas.plate(canvas.polygon((x - 9, 8), (x + 8, 8), (x + 1, 30), (x - 2, 30)), PAINT, 2)
        spokes = canvas.rect(x - radius, 29, radius * 2, 2) | canvas.rect(
            x - 1, 30 - radius, 2, radius * 2
        )
        canvas.rounded(
            canvas.ring(x, 30, radius, 3) | spokes | canvas.disc(x, 30, 3), PAINT, 4, 1.5
        )
    for belt in (((30, 14), (96, 20), (168, 17)), ((30, 45), (96, 39), (168, 42))):
        canvas.fill(canvas.stroke(belt, 1.6), PLASTER, 5)
    canvas.plate(canvas.rect(0, 0, 224, 10), PAINT, 3)
    canvas.rivets((canvas.y == 4) & (canvas.x % 8 == 0))
    return canvas


def stores() -> Canvas:
    """Racks of tins and bar stock, standing out from the wall."""
    canvas = Canvas(352, 64, wrap="x")
    random = np.random.default_rng(5)
    for x, width, top in ((12, 64, 4), (190, 48, 22)):
        canvas.fill(canvas.rect(x, top, width, 60 - top), PLASTER, 0)
        for shelf in range(top + 16, 60, 18):
            for left in range(x + 4, x + width - 9, 9):
                height = int(random.integers(5, 13))
                tin = canvas.rect(left, shelf - height, 7, height)
                canvas.tube(tin, PAINT if height % 2 else PLASTER, 3, upright=True)
            canvas.plate(canvas.rect(x, shelf, width, 3), PLASTER, 4)
        canvas.plate(
            canvas.rect(x - 2, top, width + 4, 60) & ~canvas.rect(x + 1, top + 3, width - 2, 60),
            PLASTER,
            3,
        )
    for x, y in ((100, 42), (120, 42), (109, 24), (290, 42)):
        canvas.plate(canvas.rect(x, y, 19, 18), PLASTER, 3)
        canvas.recess(canvas.rect(x + 3, y + 3, 13, 12), PLASTER, 2)
    for x in range(250, 268, 4):
        canvas.tube(canvas.rect(x, 14 + x % 12 * 2, 3, 50), PAINT, 3, upright=True)
    canvas.fill(canvas.y > 59, PLASTER, 3 * (canvas.y == 60))
    return canvas

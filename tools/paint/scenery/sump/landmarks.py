"""The Sump's large props, one to a room."""

import numpy as np

from paint.scenery.canvas import Canvas, Mask, curve
from paint.scenery.palette import BRASS, FLAME, IRON, IVORY, RED, RUST, TIMBER
from paint.scenery.sump.materials import bond
from paint.scenery.sump.palette import ACID, BRICK, CAST_IRON, MOSS, SPORE, TOADSTOOL, VERDIGRIS
from paint.scenery.wear import corrode, dots, words


def spoked(canvas: Canvas, x: float, y: float, radius: float, spokes: int, turn: float) -> Mask:
    """A wheel, turned by `turn` of the way from one spoke to the next."""
    mask = canvas.ring(x, y, radius, max(2, radius / 7)) | canvas.disc(x, y, radius / 5)
    for angle in (np.arange(spokes) + turn) * 2 * np.pi / spokes:
        tip = (x + np.cos(angle) * (radius - 2), y + np.sin(angle) * (radius - 2))
        mask |= canvas.stroke([(x, y), tip], max(1.5, radius / 11))
    return mask


def outfall(moment: float) -> Canvas:
    """The barred mouth of a sewer, pouring."""
    canvas = Canvas(72, 96)
    canvas.rounded(canvas.disc(36, 35, 34), BRICK, 4, 3)
    joints = np.arctan2(canvas.y - 34.5, canvas.x - 35.5) * 12 / np.pi % 1 < 0.17
    canvas.shade(joints, -2)
    corrode(canvas, canvas.painted, 0.3, 3, MOSS)
    canvas.rounded(canvas.disc(36, 35, 25), CAST_IRON, 4, 2)
    mouth = canvas.disc(36, 35, 21)
    canvas.fill(mouth, MOSS, (canvas.y - 28) / 9)
    canvas.plate(mouth & ((canvas.x % 8 > 5) | (canvas.y // 2 == 14)), CAST_IRON, 3)
    canvas.outline(IRON, 0)
    fall = (abs(canvas.x - 35.5) < 14 - (canvas.y - 48) / 16) & (canvas.y > 47)
    streak = (canvas.y / 24 - moment + canvas.noise(2, 96, 4) * 3) % 1
    canvas.fill(fall, ACID, 3 + (streak > 0.45) + (streak > 0.85) + (canvas.y < 51))
    return canvas


def engine(moment: float) -> Canvas:
    """A beam engine, nodding."""
    canvas = Canvas(128, 96)
    angle = moment * 2 * np.pi
    nod = float(np.sin(angle)) * 7
    canvas.rounded(spoked(canvas, 32, 60, 30, 6, moment), RED, 3.4, 2)
    canvas.tube(canvas.polygon((62, 18), (70, 18), (73, 88), (59, 88)), VERDIGRIS, 3.6, True)
    for y in (24, 78):
        canvas.tube(canvas.rect(57, y, 19, 4), BRASS, 4, upright=True)
    canvas.tube(canvas.rect(106, 16 - nod, 3, 40), IRON, 5, upright=True)
    canvas.tube(canvas.rect(94, 50, 27, 38), TIMBER, 3.4, upright=True)
    canvas.shade(canvas.rect(94, 50, 27, 38) & (canvas.x % 4 == 0), -1)
    for y in (47, 64, 82):
        canvas.tube(canvas.rect(92, y, 31, 4), BRASS, 4, upright=True)
    crank = (32 + float(np.cos(angle)) * 8, 60 + nod)
    canvas.rounded(canvas.stroke([(26, 15 + nod), crank, (32, 60)], 4), IRON, 4.6, 2)
    beam = canvas.polygon((22, 12 + nod), (66, 7), (110, 12 - nod), (110, 18 - nod), (66, 22))
    canvas.plate(beam | canvas.polygon((22, 12 + nod), (66, 22), (22, 18 + nod)), VERDIGRIS, 4)
    for x, drop in ((26, nod), (66, 0), (107, -nod)):
        canvas.rounded(canvas.disc(x, 15 + drop, 3.5), BRASS, 5, 3)
    canvas.plate(canvas.rect(2, 88, 124, 8), CAST_IRON, 3)
    canvas.outline(IRON, 0)
    return canvas


def mill_wheel(moment: float) -> Canvas:
    """An undershot wheel."""
    canvas = Canvas(96, 96)
    radius = np.hypot(canvas.x - 47.5, canvas.y - 47.5)
    turn = np.arctan2(canvas.y - 47.5, canvas.x - 47.5) / (2 * np.pi)
    paddles = ((turn * 16 - moment) % 1 < 0.24) & (radius > 28) & (radius < 46)
    canvas.plate(paddles, MOSS, 4)
    canvas.rounded(
        spoked(canvas, 48, 48, 39, 16, moment) | canvas.ring(48, 48, 27, 3), TIMBER, 4, 2
    )
    canvas.rounded(canvas.disc(48, 48, 7), CAST_IRON, 4, 5)
    canvas.outline(IRON, 0)
    return canvas


def sluice() -> Canvas:
    """A penstock, with its rack and hand wheel."""
    canvas = Canvas(84, 104)
    bond(canvas, BRICK, 3, relief=True)
    canvas.erase(~(canvas.rect(1, 30, 14, 74) | canvas.rect(69, 30, 14, 74)))
    door = canvas.rect(15, 50, 54, 54)
    canvas.plate(door, CAST_IRON, 3)
    for y in (50, 74, 98):
        canvas.plate(canvas.rect(15, y, 54, 5), CAST_IRON, 4)
        canvas.rivets(dots(canvas, canvas.rect(17, y + 2, 50, 1), 6))
    corrode(canvas, canvas.painted & (canvas.y > 70), 0.4, 5, MOSS)
    canvas.fill(words(canvas, "PENSTOCK", 42, 61), IVORY, 5)
    canvas.plate(
        canvas.rect(39, 2, 6, 48) | canvas.rect(37, 2, 10, 48) & (canvas.y % 4 < 2), IRON, 4
    )
    canvas.plate(canvas.rect(0, 26, 84, 8), VERDIGRIS, 4)
    canvas.rounded(spoked(canvas, 42, 24, 16, 5, 0.2), RED, 4, 2)
    canvas.outline(IRON, 0)
    return canvas


def cap(canvas: Canvas, x: int, top: int, radius: int, lean: int) -> None:
    """One toadstool, rooted in the bottom of the canvas."""
    brim = top + radius * 0.7
    path = curve((x, brim), (x + lean, (brim + canvas.height) / 2), (x - lean / 2, canvas.height))
    canvas.rounded(canvas.stroke(path, max(2, radius / 3)), IVORY, 4, max(1, radius / 6))
    gills = canvas.ellipse(x, brim, radius - 1, max(1.5, radius / 5))
    canvas.fill(gills, SPORE, np.where(canvas.x % 3, 5, 7))
    dome = canvas.ellipse(x, brim, radius, radius * 0.7) & (canvas.y < brim - 1)
    canvas.rounded(dome, TOADSTOOL, 4, radius / 3)
    canvas.fill(dome & (canvas.noise(4.5, 3.5, x) > 0.72), SPORE, 6)


def toadstools() -> Canvas:
    """A stand of giant toadstools."""
    canvas = Canvas(104, 100)
    for toadstool in ((54, 2, 36, 9), (20, 48, 18, -6), (85, 58, 16, 5), (38, 80, 9, 2)):
        cap(canvas, *toadstool)
    canvas.outline(IRON, 0)
    return canvas


def write_offs() -> Canvas:
    """Filing cabinets, dumped under a notice."""
    canvas = Canvas(104, 76)
    canvas.tube(canvas.rect(50, 10, 4, 50), TIMBER, 3, upright=True)
    canvas.plate(canvas.box(20, 1, 64, 24), IVORY, 5)
    canvas.fill(words(canvas, "WRITTEN", 52, 4) | words(canvas, "OFF", 52, 14), RED, 3)
    for x, top, paint in ((8, 44, VERDIGRIS), (30, 31, CAST_IRON), (56, 38, RUST), (78, 52, IRON)):
        canvas.plate(canvas.rect(x, top, 21, 50), paint, 3)
        for y in range(top + 2, 70, 11):
            canvas.plate(canvas.rect(x + 2, y, 17, 9), paint, 4)
            canvas.plate(canvas.rect(x + 7, y + 3, 7, 2), IVORY, 5)
    heap = canvas.y > 60 + canvas.noise(9, 76, 3) * 9 + (abs(canvas.x - 52) / 34) ** 4 * 2
    canvas.rounded(heap, MOSS, 3)
    for x, y in ((14, 68), (40, 65), (63, 69), (84, 67)):
        canvas.plate(
            canvas.polygon((x, y), (x + 7, y - 2), (x + 9, y + 3), (x + 1, y + 4)), IVORY, 5
        )
    canvas.outline(IRON, 0)
    return canvas


def brood(swell: float) -> Canvas:
    """A mound of egg sacs in a web of sinew."""
    canvas = Canvas(96, 72)
    for x in (4, 26, 70, 92):
        canvas.rounded(canvas.stroke(curve((48, 16), (x, 36), (x, 72)), 3), TOADSTOOL, 2.6, 1)
    canvas.rounded(canvas.ellipse(48, 72, 40, 46), TOADSTOOL, 2.4, 8)
    sacs = ((48, 20, 13), (31, 39, 11), (64, 41, 12), (18, 60, 9), (46, 56, 13), (76, 61, 9))
    for number, (x, y, radius) in enumerate(sacs):
        size = radius + swell * (1 if number % 2 else -1)
        canvas.rounded(canvas.ellipse(x, y, size, size + 2), TOADSTOOL, 3.4, 4)
        canvas.rounded(canvas.ellipse(x, y - 1, size - 3, size - 2), ACID, 3, 6)
        canvas.shade(canvas.disc(x, y, size / 2.6) & ~canvas.disc(x + 2, y - 2, size / 3.4), -3)
    canvas.outline(IRON, 0)
    return canvas


def manifold() -> Canvas:
    """Mains, valves and gauges."""
    canvas = Canvas(96, 80)
    for x, top in ((12, 20), (42, 4), (72, 26)):
        canvas.tube(canvas.rect(x, top + 12, 12, 70), VERDIGRIS, 3.6, upright=True)
        canvas.tube(canvas.rect(x - 3, 74, 18, 6), VERDIGRIS, 3.6, upright=True)
        canvas.rounded(canvas.disc(x + 6, top + 8, 10), BRASS, 4, 2)
        canvas.fill(canvas.disc(x + 6, top + 8, 7), IVORY, 6)
        canvas.fill(canvas.line((x + 5, top + 8), (x + top / 3, top + 3)), RED, 3)
    canvas.tube(canvas.rect(2, 50, 92, 15), VERDIGRIS, 3.6)
    corrode(canvas, canvas.made_of(VERDIGRIS), 0.2, 7)
    for x in (1, 31, 61, 91):
        canvas.tube(canvas.rect(x, 48, 4, 19), BRASS, 3.6)
    canvas.rounded(spoked(canvas, 48, 56, 12, 5, 0.4), RED, 4, 1.5)
    canvas.outline(IRON, 0)
    return canvas


def punt() -> Canvas:
    """The sewermen's boat, aground, with its lantern still lit."""
    canvas = Canvas(104, 60)
    canvas.rounded(canvas.stroke(curve((78, 44), (80, 4), (90, 0), (96, 8)), 2.4), IRON, 4, 1)
    canvas.plate(canvas.box(92, 9, 8, 11), BRASS, 4)
    canvas.rounded(canvas.stroke([(14, 14), (44, 50)], 2.4), TIMBER, 5, 1)
    hull = canvas.polygon((2, 42), (50, 38), (100, 28), (86, 54), (60, 59), (10, 59))
    canvas.plate(hull, TIMBER, 4)
    canvas.shade(hull & ((canvas.y + canvas.x // 9) % 6 == 0), -2)
    canvas.plate(canvas.stroke([(2, 42), (50, 38), (100, 28)], 3), RED, 3)
    corrode(canvas, hull & (canvas.y > 46), 0.5, 2, MOSS)
    canvas.fill(canvas.polygon((30, 59), (34, 48), (39, 52), (44, 47), (48, 59)), IRON, 0)
    canvas.outline(IRON, 0)
    canvas.fill(canvas.rect(94, 11, 4, 7), FLAME, 6)
    return canvas

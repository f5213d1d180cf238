"""Landmarks: the heavy plant of an ironworks."""

import numpy as np

from paint.scenery.canvas import Canvas, Mask, curve
from paint.scenery.palette import BRASS, FLAME, IVORY, RED, TEAL
from paint.scenery.shapes import lattice
from paint.scenery.smelter.materials import BLACK_IRON, BRICK, OXIDE, courses
from paint.scenery.wear import corrode, dots, words


def _fire(canvas: Canvas, mouth: Mask, seed: int = 0) -> None:
    """Flames seen through an opening, hottest at the bottom."""
    rows = canvas.y[mouth]
    depth = (canvas.y - rows.min()) / (rows.max() - rows.min() + 1)
    canvas.fill(canvas.grown(mouth), BLACK_IRON, 0)
    canvas.fill(mouth, FLAME, 1 + depth * 4 + canvas.noise(3, 12, seed) * 2.4)


def _hoops(canvas: Canvas, body: Mask, *rows: int) -> None:
    """Riveted bands round an upright vessel."""
    for y in rows:
        hoop = canvas.grown(body) & (canvas.y >= y) & (canvas.y < y + 5)
        canvas.tube(hoop, BLACK_IRON, 4, upright=True)
        canvas.rivets(dots(canvas, hoop & (canvas.y == y + 2), 5))


def _finished(canvas: Canvas) -> Canvas:
    canvas.outline(BLACK_IRON, 0)
    return canvas


def cupola() -> Canvas:
    """A cupola furnace on legs, with its wind belt and tap hole."""
    canvas = Canvas(76, 128)
    for x in (16, 54):
        canvas.tube(canvas.rect(x, 104, 6, 24), BLACK_IRON, 3, upright=True)
    canvas.tube(canvas.rect(66, 72, 8, 56), OXIDE, 4, upright=True)
    shell = canvas.polygon(
        (26, 1), (49, 1), (49, 20), (58, 36), (58, 108), (17, 108), (17, 36), (26, 20)
    )
    canvas.tube(shell, OXIDE, 3.6, upright=True)
    corrode(canvas, shell, 0.3, 3, BLACK_IRON)
    _hoops(canvas, shell, 2, 18, 36, 104)
    canvas.rounded(canvas.box(8, 66, 62, 16, 4), BLACK_IRON, 4, 5)
    for x in (19, 38, 57):
        _fire(canvas, canvas.disc(x, 74, 3))
    _fire(canvas, canvas.box(29, 46, 18, 14, 3), 2)
    _fire(canvas, canvas.disc(38, 97, 7) & (canvas.y < 102), 4)
    return _finished(canvas)


def converter() -> Canvas:
    """A pear-shaped converter, tilted in its cradle and blowing."""
    canvas = Canvas(112, 112)
    canvas.plate(canvas.polygon((44, 60), (60, 60), (86, 111), (18, 111)), BLACK_IRON, 3)
    canvas.erase(canvas.polygon((52, 92), (64, 111), (40, 111)))
    canvas.fill(canvas.polygon((68, 22), (84, 34), (106, 10), (94, 12), (96, 1), (82, 8)), FLAME, 4)
    canvas.fill(canvas.polygon((71, 24), (81, 32), (93, 13)), FLAME, 6)
    vessel = canvas.stroke([(44, 68), (54, 54)], 54)
    vessel |= canvas.polygon((33, 38), (66, 19), (87, 35), (80, 64))
    canvas.rounded(vessel, OXIDE, 3.6, 18)
    corrode(canvas, vessel, 0.25, 5, BLACK_IRON)
    for start, end, width in (((24, 42), (76, 80), 8), ((65, 20), (86, 36), 5)):
        canvas.rounded(canvas.stroke([start, end], width), BLACK_IRON, 4, 2)
        canvas.rivets(dots(canvas, canvas.line(start, end), 5))
    angle = np.arctan2(canvas.y - 62, canvas.x - 51)
    teeth = canvas.disc(51, 62, 15) & (np.sin(angle * 12) > 0)
    canvas.rounded(teeth | canvas.disc(51, 62, 12), BRASS, 4, 2)
    canvas.recess(canvas.ring(51, 62, 9, 4), BRASS, 2)
    return _finished(canvas)


def hearth(flicker: int) -> Canvas:
    """A brick hearth with an arched fire door."""
    canvas = Canvas(88, 72)
    body = canvas.polygon((2, 71), (2, 24), (24, 2), (63, 2), (85, 24), (85, 71))
    canvas.fill(body, BRICK, 3.4 - ~courses(canvas, 10, 5) * 2 + canvas.noise(10, 5, 1))
    arch = canvas.disc(44, 44, 26) & (canvas.y < 44) | canvas.rect(18, 44, 52, 28)
    canvas.plate(arch, BRICK, 5)
    joints = np.arctan2(canvas.y - 44, canvas.x - 44) * 4.5 % 1 < 0.2
    canvas.shade(arch & np.where(canvas.y < 44, joints, canvas.y % 6 == 0), -2)
    mouth = canvas.disc(44, 44, 18) & (canvas.y < 44) | canvas.rect(26, 44, 36, 20)
    _fire(canvas, mouth, flicker)
    canvas.fill(mouth & (canvas.y > 50) & ((canvas.x % 6 < 2) | (canvas.y == 53)), BLACK_IRON, 1)
    for x in (4, 78):
        canvas.plate(canvas.rect(x, 18, 6, 54), BLACK_IRON, 4)
        canvas.rivets(dots(canvas, canvas.rect(x + 2, 20, 1, 50), 7, upright=True))
    return _finished(canvas)


def steam_hammer() -> Canvas:
    """A steam hammer astride a glowing billet."""
    canvas = Canvas(88, 112)
    for foot, hip in ((10, 30), (78, 58)):
        leg = canvas.stroke(curve((foot, 108), (foot, 66), (hip, 76), (hip, 36)), 13)
        canvas.rounded(leg, TEAL, 3.6, 3)
        canvas.plate(canvas.rect(foot - 9, 106, 18, 6), BLACK_IRON, 4)
    canvas.tube(canvas.rect(41, 34, 6, 30), BLACK_IRON, 5.4, upright=True)
    cylinder = canvas.box(31, 3, 26, 30, 2)
    canvas.tube(cylinder, BRASS, 3.6, upright=True)
    _hoops(canvas, cylinder, 3, 26)
    canvas.plate(canvas.box(20, 32, 48, 12, 2), TEAL, 4)
    canvas.fill(words(canvas, "NO 2", 44, 34), IVORY, 6)
    canvas.plate(canvas.box(35, 60, 18, 20, 2), BLACK_IRON, 4)
    canvas.plate(canvas.polygon((33, 97), (54, 97), (60, 111), (27, 111)), BLACK_IRON, 4)
    _fire(canvas, canvas.box(34, 91, 20, 6))
    return _finished(canvas)


def blowing_engine() -> Canvas:
    """A flywheel and the cylinder that it works."""
    canvas = Canvas(124, 84)
    angle = np.arctan2(canvas.y - 40, canvas.x - 40)
    spokes = abs(np.sin(angle * 3)) * np.hypot(canvas.y - 40, canvas.x - 40) < 7
    canvas.rounded(spokes & canvas.disc(40, 40, 34), RED, 3.4, 2)
    canvas.rounded(canvas.ring(40, 40, 38, 8), BLACK_IRON, 4, 3)
    canvas.plate(canvas.polygon((35, 38), (45, 38), (56, 76), (24, 76)), TEAL, 3)
    canvas.plate(canvas.rect(86, 50, 28, 26), TEAL, 3)
    canvas.rounded(canvas.stroke([(40, 40), (50, 26), (82, 42)], 5), BLACK_IRON, 5, 2)
    canvas.rounded(canvas.disc(40, 40, 6), BRASS, 4, 4)
    canvas.tube(canvas.rect(100, 6, 9, 26), OXIDE, 4, upright=True)
    canvas.tube(canvas.box(80, 28, 42, 28, 3), OXIDE, 4)
    for x in (82, 99, 116):
        canvas.tube(canvas.rect(x, 26, 4, 32), BRASS, 4)
    bed = canvas.rect(2, 73, 120, 11)
    canvas.fill(bed, BRICK, 4 - ~courses(canvas, 10, 5) * 2)
    return _finished(canvas)


def torpedo_car() -> Canvas:
    """A railway wagon for molten iron."""
    canvas = Canvas(128, 56)
    for x in (12, 27, 101, 116):
        canvas.rounded(canvas.disc(x, 49, 7), BLACK_IRON, 4, 2)
        canvas.recess(canvas.disc(x, 49, 3), BLACK_IRON, 2)
    for x in (2, 91):
        canvas.plate(canvas.rect(x, 38, 35, 7) | canvas.rect(x + 10, 20, 15, 20), RED, 3)
    canvas.tube(canvas.rect(54, 4, 20, 10), BLACK_IRON, 4, upright=True)
    tank = abs(canvas.y - 28) < np.interp(
        canvas.x, (15, 16, 46, 82, 112, 113), (0, 8, 19, 19, 8, 0)
    )
    canvas.tube(tank, OXIDE, 3.6)
    for x in (24, 44, 82, 102):
        canvas.tube(canvas.grown(tank) & canvas.rect(x, 0, 3, 56), BLACK_IRON, 4)
    canvas.fill(words(canvas, "FEES", 64, 27), IVORY, 6)
    canvas.fill(canvas.rect(56, 3, 16, 2) | canvas.rect(58, 5, 2, 12), FLAME, 6 - canvas.y / 5)
    return _finished(canvas)


def weighbridge() -> Canvas:
    """The scale on which the crew are to be sold."""
    canvas = Canvas(76, 96)
    canvas.tube(canvas.polygon((32, 44), (43, 44), (47, 88), (28, 88)), RED, 3.4, upright=True)
    canvas.rounded(canvas.disc(38, 29, 27), BRASS, 4, 3)
    canvas.recess(canvas.disc(38, 29, 22), IVORY, 6)
    angle = np.arctan2(canvas.y - 29, canvas.x - 38)
    canvas.fill(canvas.ring(38, 29, 20, 4) & (np.sin(angle * 16) > 0.6), IVORY, 2)
    canvas.fill(words(canvas, "TONS", 38, 35), IVORY, 2)
    canvas.fill(canvas.stroke([(38, 29), (50, 15)], 2) | canvas.disc(38, 29, 3), RED, 4)
    canvas.plate(canvas.box(2, 86, 72, 10, 2), BLACK_IRON, 4)
    canvas.rivets(dots(canvas, canvas.rect(5, 90, 66, 1), 6))
    return _finished(canvas)


def scrap_magnet() -> Canvas:
    """A jib, and the magnet that hangs from it with a load of scrap."""
    canvas = Canvas(96, 112)
    canvas.plate(lattice(canvas, (12, 111), (12, 4), (14, 10), 3), OXIDE, 4)
    canvas.plate(lattice(canvas, (4, 10), (84, 8), (12, 6), 2), OXIDE, 4)
    canvas.fill(
        canvas.rect(65, 12, 2, 24) | canvas.line((48, 48), (66, 34), (84, 48)), BLACK_IRON, 5
    )
    random = np.random.default_rng(6)
    for piece in range(14):
        x, y = random.uniform((50, 56), (82, 62))
        tip = (x + (66 - x) / 2 + random.uniform(-9, 9), y + random.uniform(6, 22))
        bar = canvas.stroke([(x, y), tip], random.uniform(3, 7))
        canvas.plate(bar, (TEAL, OXIDE, BLACK_IRON)[piece % 3], 4)
    magnet = canvas.box(42, 46, 48, 13, 4)
    canvas.tube(magnet, BLACK_IRON, 4, upright=True)
    canvas.stain(magnet & (canvas.y > 52), RED)
    return _finished(canvas)


def notice(*lines: str) -> Canvas:
    """An enamel sign, for a wall."""
    canvas = Canvas(80, 11 * len(lines) + 11)
    canvas.plate(canvas.box(1, 1, 78, canvas.height - 2, 2), RED, 3)
    canvas.recess(canvas.box(3, 3, 74, canvas.height - 6), IVORY, 5)
    for number, line in enumerate(lines):
        canvas.fill(words(canvas, line, 40, 7 + number * 11), RED, 2)
    return _finished(canvas)

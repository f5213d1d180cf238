"""The parallax bands: blast furnaces under a burning sky, and the inside of the melting shop."""

import numpy as np

from paint.scenery.canvas import Canvas, Mask, curve
from paint.scenery.palette import Ramp, ramp
from paint.scenery.shapes import lattice
from paint.scenery.smelter.materials import courses

SMOKE = ramp("200c18 301018 481818 682018 8c3018 b04418 d06020 e88830")
DISTANT = ramp("702018 7c2818 883018 983818 ac4418 c85c1c e88428 fcb848")
MIDDLE = ramp("2c1018 381418 441818 541c18 702818 a03c18 d86420 fca838")
NEAR = ramp("140810 1c0c14 241014 301418 401818 602418 983818 d86420")
GLARE = ramp("501818 702018 903018 b04018 cc5818 e47820 f4a034 fcc858")


def smoke() -> Canvas:
    """A pall, lit from beneath."""
    canvas = Canvas(256, 56, wrap="x")
    random = np.random.default_rng(4)
    for level, y in ((3, 36), (2, 24), (1, 13)):
        bank = ~canvas.everywhere
        for x in range(0, 256, 16):
            rise = np.sin(x / 256 * 2 * np.pi * 2 + y) * 6 + random.uniform(-2, 2)
            bank |= canvas.ellipse(x + y, y + rise, random.uniform(12, 22), random.uniform(5, 10))
        canvas.fill(bank, SMOKE, level)
        canvas.shade(canvas.rim(bank, 0, 4), 1)
        canvas.shade(canvas.rim(bank, 0, 1), 1)
    return canvas


def _underlit(canvas: Canvas, shape: Mask, tones: Ramp, level: int) -> None:
    """A silhouette whose lower and right edges catch the fire."""
    canvas.fill(shape, tones, level)
    canvas.shade(canvas.rim(shape, 3, 0), 1)
    canvas.shade(canvas.rim(shape, 1, 0) | canvas.rim(shape, 0, 1), 2)


def stacks() -> Canvas:
    """Chimneys and cooling towers on the horizon."""
    canvas = Canvas(256, 84, wrap="x")
    for x, top in ((14, 16), (27, 30), (98, 8), (150, 34), (161, 22), (172, 34), (232, 26)):
        stack = canvas.polygon((x - 2, top), (x + 2, top), (x + 4, 84), (x - 4, 84))
        canvas.fill(stack | canvas.rect(x - 3, top, 7, 2), DISTANT, 1 + canvas.y / 40)
        canvas.fill(
            canvas.polygon((x - 1, top - 1), (x + 2, top - 7), (x + 2, top - 1)), DISTANT, 7
        )
    for x in (60, 202):
        waist = 11 + ((canvas.y - 50) / 12) ** 2
        canvas.fill((abs(canvas.x - x) < waist) & (canvas.y > 38), DISTANT, 2 + (canvas.x > x + 5))
    roofs = canvas.y > 72 - canvas.x % 16 // 2 * (canvas.x // 64 % 2)
    canvas.fill(roofs, DISTANT, 2)
    canvas.fill((canvas.y == 77) & (canvas.x % 4 < 2) & (canvas.noise(9, 9, 1) > 0.5), DISTANT, 7)
    return canvas


def furnaces() -> Canvas:
    """A blast furnace with its skip incline, downcomer and three stoves."""
    canvas = Canvas(320, 132, wrap="x")
    canvas.fill(lattice(canvas, (-4, 130), (66, 22), (9, 7), 2), MIDDLE, 2)
    main = [(84, 26), (84, 8), (98, 8), (136, 52), (136, 120)]
    _underlit(canvas, canvas.stroke(main, 7) | canvas.stroke([(70, 30), (70, 6)], 5), MIDDLE, 1)
    for x, top in ((180, 52), (212, 44), (244, 52)):
        stove = canvas.rect(x - 13, top, 26, 132) | canvas.disc(x, top, 13)
        _underlit(canvas, stove, MIDDLE, 2)
        canvas.shade(stove & (canvas.y % 14 == 0), -1)
    _underlit(canvas, canvas.polygon((283, 12), (291, 12), (295, 131), (279, 131)), MIDDLE, 1)
    shaft = canvas.polygon((66, 26), (90, 26), (102, 88), (97, 131), (59, 131), (54, 88))
    _underlit(canvas, shaft | canvas.box(125, 66, 23, 32, 6), MIDDLE, 2)
    canvas.shade(shaft & (canvas.y % 9 == 0), -1)
    for y, half in ((30, 20), (56, 26), (82, 31)):
        _underlit(canvas, canvas.rect(78 - half, y, half * 2, 3), MIDDLE, 0)
        rail = canvas.rect(78 - half, y - 4, half * 2, 4)
        canvas.fill(rail & ((canvas.x % 4 == 0) | (canvas.y == y - 4)), MIDDLE, 0)
    _underlit(canvas, canvas.stroke([(48, 98), (260, 98)], 6), MIDDLE, 1)
    canvas.fill(canvas.y > 119, MIDDLE, 1)
    canvas.fill(canvas.disc(78, 120, 11) & (canvas.y < 120), MIDDLE, 4.6 + (canvas.y - 109) / 5)
    canvas.fill((canvas.y == 120) & (canvas.x > 66) & (canvas.x < 190), MIDDLE, 6)
    return canvas


def tips() -> Canvas:
    """Slag heaps, still running, behind a pipe bridge."""
    canvas = Canvas(288, 60, wrap="x")
    ridge = [(0, 44), (40, 14), (54, 16), (110, 46), (170, 40), (206, 24), (236, 38), (288, 44)]
    depth = canvas.below(ridge) + canvas.noise(5, 60, 2) * 3
    canvas.fill(depth > 0, NEAR, 2 + (depth < 4) + (depth < 1.5))
    for x, y in ((46, 14), (206, 24)):
        for lean in (-12, 4, 18):
            path = curve((x, y), (x + lean, y + 10), (x + lean / 3, y + 18), (x + lean, y + 30))
            canvas.fill(canvas.line(*path), NEAR, 7.4 - (canvas.y - y) / 9)
    _underlit(canvas, canvas.rect(0, 46, 288, 5), NEAR, 1)
    canvas.fill((canvas.x % 48 < 3) & (canvas.y > 42) | (canvas.y > 56), NEAR, 1)
    return canvas


def arcade() -> Canvas:
    """The far wall of the shop: a row of furnace mouths under iron roof trusses."""
    canvas = Canvas(256, 144, wrap="x")
    glow = np.clip(1 - np.hypot((canvas.x % 128 - 64) / 74, (canvas.y - 116) / 104), 0, 1)
    level = glow * 5.4 + (canvas.noise(8, 4, 3) - 0.5) * 0.7
    canvas.fill(level > 0.2, MIDDLE, level - ~courses(canvas, 8, 4))
    for x in (64, 192):
        arch = canvas.disc(x, 96, 31) | canvas.rect(x - 31, 96, 62, 48)
        joints = np.arctan2(canvas.y - 96, canvas.x - x) * 5 % 1 < 0.2
        canvas.fill(arch, MIDDLE, 4 - np.where(canvas.y < 96, joints, canvas.y % 6 == 0) * 2)
        mouth = canvas.disc(x, 96, 23) | canvas.rect(x - 23, 96, 46, 36)
        canvas.fill(mouth, GLARE, (canvas.y - 76) / 13 + canvas.noise(4, 18, 5) * 2)
        door = mouth & (canvas.y < (104 if x == 64 else 124))
        canvas.fill(door & ((canvas.x % 6 < 2) | (canvas.y % 12 < 3)), MIDDLE, 1)
        canvas.fill(canvas.disc(x, 36, 11), GLARE, 1)
        spokes = (abs(canvas.x - x + 0.5) < 1) | (abs(canvas.y - 35.5) < 1)
        canvas.fill(canvas.ring(x, 36, 13, 3) | canvas.disc(x, 36, 11) & spokes, MIDDLE, 0)
    for x in (0, 128):
        _underlit(canvas, canvas.rect(x - 7, 0, 14, 144), MIDDLE, 0)
        canvas.fill(lattice(canvas, (x, 30), (x + 64, 2), (5, 5)), MIDDLE, 1)
        canvas.fill(lattice(canvas, (x, 30), (x - 64, 2), (5, 5)), MIDDLE, 1)
    canvas.fill(canvas.y > 131, MIDDLE, np.interp(canvas.y, (132, 134, 143), (5, 3, 1)))
    return canvas


def crane_rail() -> Canvas:
    """Ladles going by on an overhead rail."""
    canvas = Canvas(256, 54, wrap="x")
    _underlit(canvas, canvas.rect(0, 0, 256, 7), NEAR, 2)
    for x, drop, size in ((50, 25, 15), (170, 20, 11)):
        rim = drop + 2
        hanger = canvas.rect(x - 1, 7, 2, drop - 14) | canvas.box(x - 9, 5, 18, 6, 2)
        hanger |= canvas.line((x - size, rim), (x, drop - 10), (x + size, rim))
        canvas.fill(hanger, NEAR, 2)
        canvas.fill(canvas.ellipse(x, rim, size - 1, 2.5), GLARE, 6)
        bottom = rim + size * 1.7
        pot = [(x - size, rim), (x + size, rim), (x + size - 4, bottom), (x - size + 4, bottom)]
        _underlit(canvas, canvas.polygon(*pot), NEAR, 2)
        _underlit(canvas, canvas.rect(x - size - 1, rim + 6, size * 2 + 3, 3), NEAR, 1)
    return canvas


def shop_floor() -> Canvas:
    """Ingot moulds on a train of bogies."""
    canvas = Canvas(224, 48, wrap="x")
    for x, top in ((16, 12), (36, 12), (56, 18), (130, 8), (152, 16)):
        mould = canvas.polygon((x - 6, top), (x + 6, top), (x + 8, 35), (x - 8, 35))
        _underlit(canvas, mould, NEAR, 2)
        canvas.fill(canvas.rect(x - 4, top - 1, 9, 2), NEAR, 7)
    for x, width in ((4, 66), (116, 52)):
        bogie = canvas.rect(x, 35, width, 4) | canvas.disc(x + 10, 41, 4)
        _underlit(canvas, bogie | canvas.disc(x + width - 10, 41, 4), NEAR, 1)
    canvas.fill(canvas.y > 43, NEAR, 1 + 4 * (canvas.y == 44))
    return canvas

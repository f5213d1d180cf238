"""What lies beyond the rooms: the sky by night and at dawn, and the stacks."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.counting_house.colours import NIGHT
from paint.scenery.palette import Ramp, ramp
from paint.scenery.shapes import jib_crane

MOONLIT = ramp("141c48 1c2858 243468 304478 405c90 5878a8 84a4c8 d0e4f0")
SUNLIT = ramp("584878 785888 a06c90 cc8890 f0a890 ffcc98 ffe8b8 fffce8")
ARCADE = ramp("0c1230 121a3c 18244c 202e58 2a3c68 385080 506c9c 7890b8")
ARCADE_AT_DAWN = ramp("342c54 40345c 504068 604c74 785c80 a07488 d89c90 ffd0a0")
FAR_STACKS = ramp("183850 1c4058 204860 285468 306070 3c7080 5c9898 a8d8c0")
MIDDLE_STACKS = ramp("102038 142840 18304c 1e3c54 28485c 385c68 688878 d0d898")
NEAR_STACKS = ramp("0a1024 0e162c 141c38 1a2442 242e4c 34405c 585858 988858")


def heavens() -> Canvas:
    """Stars, three constellations ruled like a ledger, and the moon."""
    canvas = Canvas(320, 96, wrap="x")
    random = np.random.default_rng(6)
    for _ in range(120):
        x, y = random.integers(0, (320, 96))
        canvas.fill(canvas.rect(x, y, 1, 1), NIGHT, int(random.integers(3, 7)))
    for figure in (
        ((24, 50), (44, 34), (66, 40), (80, 20), (104, 26)),
        ((136, 72), (150, 52), (172, 60), (166, 82), (136, 72)),
        ((280, 14), (298, 30), (286, 54), (310, 66)),
    ):
        canvas.fill(canvas.line(*figure) & ((canvas.x + canvas.y) % 3 > 0), NIGHT, 3)
        for x, y in figure:
            canvas.fill(canvas.rect(x - 2, y, 5, 1) | canvas.rect(x, y - 2, 1, 5), NIGHT, 5)
            canvas.fill(canvas.rect(x, y, 1, 1), NIGHT, 7)
    canvas.fill(canvas.disc(224, 48, 25), NIGHT, 2)
    canvas.fill(canvas.disc(224, 48, 22), NIGHT, 3)
    moon = canvas.disc(224, 48, 20)
    canvas.fill(moon, MOONLIT, 7)
    canvas.shade(moon & ((canvas.noise(7, 7, 2) > 0.6) | ~canvas.disc(220, 45, 20)), -1)
    return canvas


def sunrise() -> Canvas:
    """The sun coming up out of the cloud."""
    canvas = Canvas(320, 56)
    angle = np.arctan2(canvas.y - 52, canvas.x - 200)
    reach = np.hypot(canvas.x - 200, (canvas.y - 52) * 1.7)
    rays = (angle * 5.1 % 1 < 0.4) & (reach < 70 + 18 * ((canvas.x + canvas.y) % 2))
    canvas.fill(rays, SUNLIT, 5)
    for radius, level in ((33, 5), (30, 6), (26, 7)):
        canvas.fill(canvas.disc(200, 52, radius), SUNLIT, level)
    return canvas


def cloud_sea(tint: Ramp) -> Canvas:
    """The tops of the clouds, with the yard's tallest cranes standing out of them."""
    canvas = Canvas(384, 56, wrap="x")
    for x, height, facing in ((60, 34, 1), (96, 24, -1), (280, 30, -1)):
        canvas.fill(jib_crane(canvas, x, 36, height, facing), tint, 1)
    random = np.random.default_rng(4)
    for base, size, level in ((32, 5, 4), (42, 7, 3), (54, 9, 2)):
        bank = canvas.y >= base
        for x in range(0, canvas.width, size * 3):
            radius = size * random.uniform(0.5, 1.3)
            bank |= canvas.ellipse(x + random.uniform(-4, 4), base, radius * 2.2, radius)
        canvas.fill(bank, tint, level)
        canvas.shade(canvas.rim(bank, 2, -4) & (canvas.y < base + 1), 1)
        canvas.shade(canvas.rim(bank, 0, -1), 1)
    return canvas


def arcade(stone: Ramp, ruined: bool) -> Canvas:
    """An outer colonnade of the tower, whole or coming down."""
    canvas = Canvas(256, 104, wrap="x")
    wall = canvas.rect(0, 0, 256, 34)
    for x in range(32, 256, 64):
        wall &= ~canvas.disc(x, 36, 26)
    canvas.plate(wall, stone, 3)
    for x in range(32, 256, 64):
        canvas.plate(canvas.ring(x, 36, 30, 4) & (canvas.y < 34), stone, 4)
        canvas.plate(canvas.rect(x - 2, 4, 5, 8), stone, 5)
    canvas.plate(canvas.rect(0, 0, 256, 4), stone, 5)
    for x in range(0, 256, 64):
        canvas.tube(canvas.rect(x - 5, 36, 10, 66), stone, 4, upright=True)
        canvas.shade(canvas.rect(x - 1, 38, 1, 62) | canvas.rect(x + 2, 38, 1, 62), -1)
        canvas.plate(canvas.rect(x - 8, 33, 16, 4), stone, 5)
        canvas.rounded(canvas.disc(x, 14, 4), stone, 4, 2)
    if ruined:
        crack = np.interp(canvas.x, (70, 92, 140, 170, 186), (-8, 44, 66, 40, -8))
        canvas.erase(canvas.y < crack + canvas.noise(5, 5, 1) * 8)
    canvas.fill((canvas.y > 88) & (canvas.x % 8 < 3 + (canvas.y > 93)), stone, 3)
    canvas.plate(canvas.rect(0, 86, 256, 3) | canvas.rect(0, 100, 256, 5), stone, 3)
    return canvas


def stacks(tint: Ramp, drawer: int, height: int, seed: int) -> Canvas:
    """Towers of drawers, each `drawer` pixels wide, with ladders and reading lamps."""
    canvas = Canvas(256, height, wrap="x")
    random = np.random.default_rng(seed)
    x = 0
    while x < 256 - drawer * 3:
        width = drawer * int(random.integers(2, 5))
        top = int(random.integers(0, height // 2 // drawer + 1)) * drawer + 4
        tower = canvas.rect(x, top, width + 1, height)
        across, down = (canvas.x - x) % drawer, (canvas.y - top) % drawer
        canvas.fill(tower, tint, 3 - (canvas.y > height * 0.72 + canvas.x % 2 * 3))
        canvas.fill(tower & ((across == 0) | (down == 0)), tint, 1)
        canvas.shade(tower & (down == 1) & (across > 0) & (drawer > 6), 1)
        pulls = tower & (abs(across - drawer / 2) < drawer / 6) & (down == drawer // 2)
        canvas.fill(pulls, tint, 5 + (canvas.noise(drawer, drawer, seed) > 0.66))
        canvas.plate(canvas.rect(x - 1, top - 2, width + 3, 3), tint, 4)
        # Drawers left open, with their files showing.
        for row in range(1 + x % 3, (height - top) * 2 // 3 // drawer, 3):
            left, y = x - drawer + 2 if row % 2 else x + width, top + row * drawer
            canvas.fill(canvas.rect(left + 1, y - 1, drawer - 3, 3) & (canvas.x % 2 == 0), tint, 6)
            canvas.plate(canvas.rect(left, y + 2, drawer - 1, drawer - 2), tint, 3)
        gap = drawer * int(random.integers(1, 4))
        if gap > drawer:
            ladder = canvas.rect(x + width + 2, top + drawer, drawer - 1, height)
            rungs = ladder & (canvas.y % (drawer // 2 + 1) == 0)
            canvas.fill(rungs | canvas.rim(ladder, 1, 0) | canvas.rim(ladder, -1, 0), tint, 3)
        else:
            canvas.fill(canvas.ellipse(x + width / 2, top - 2, drawer / 4 + 0.6, 2), tint, 7)
        x += width + gap
    canvas.fill(canvas.y >= height - 2, tint, 1)
    return canvas

"""Small props, and the molten and burning things that move."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import BRASS, FLAME, IVORY, RED, TIMBER, ramp
from paint.scenery.smelter.materials import BLACK_IRON, OXIDE, SAND

GLOW = ramp("080000 381000 883008")
TURN = 2 * np.pi


def slag_surface(moment: float) -> Canvas:
    """Two tiles of a pool. Its loop lasts as many ticks as it is wide, so neighbours keep step."""
    canvas = Canvas(32, 16, wrap="x")
    swell = np.sin((canvas.x / 32 + moment) * TURN) + np.sin((canvas.x / 16 - moment) * TURN) * 0.6
    depth = canvas.y - 2.4 - swell * 0.9
    eddies = np.sin((canvas.x / 16 + canvas.y / 7) * TURN + np.sin(moment * TURN) + swell)
    canvas.fill(depth >= 0, FLAME, 6.4 - depth / 4 + eddies * np.clip(depth / 6, 0, 0.7))
    canvas.fill((depth >= 0) & (depth < 1), FLAME, 7)
    canvas.fill((depth > 3) & (canvas.noise(5, 2.5, 3) + swell * 0.07 > 0.8), FLAME, 2)
    return canvas


def slag_glow() -> Canvas:
    """The light over two tiles of a pool."""
    canvas = Canvas(32, 32)
    level = (canvas.y / 31) ** 1.6 * 7 + ((canvas.x + canvas.y) % 2 - 0.5) * 0.5
    canvas.fill(level >= 0.5, GLOW, level)
    return canvas


def brazier(moment: float) -> Canvas:
    """A basket of burning coke."""
    canvas = Canvas(22, 36)
    sway = np.sin((canvas.y / 14 + moment) * TURN) * (20 - canvas.y) / 9
    heat = canvas.y / 2.6 - abs(canvas.x - 10.5 + sway) + np.sin(canvas.x + moment * TURN)
    canvas.fill((heat > 0.6) & (canvas.y < 20), FLAME, 3 + heat * 0.7)
    basket = canvas.polygon((3, 18), (18, 18), (15, 28), (6, 28))
    canvas.fill(basket, FLAME, 3)
    canvas.fill(basket & ((canvas.x % 3 == 0) | np.isin(canvas.y, (18, 19, 27, 28))), BLACK_IRON, 3)
    canvas.fill(canvas.stroke([(4, 36), (8, 28), (14, 28), (18, 36)], 2), BLACK_IRON, 4)
    return canvas


def gauges(moment: float) -> Canvas:
    """A pair of pressure gauges, both too high."""
    canvas = Canvas(32, 24)
    canvas.tube(canvas.rect(2, 19, 28, 4), OXIDE, 4)
    for x, radius, lag in ((9, 8, 0.0), (24, 6, 0.3)):
        canvas.tube(canvas.rect(x - 1, 12, 3, 8), BRASS, 4, upright=True)
        canvas.rounded(canvas.disc(x, 9, radius), BRASS, 4, 2)
        canvas.fill(canvas.disc(x, 9, radius - 2), IVORY, 6)
        angle = -0.6 + np.sin((moment + lag) * TURN) * 0.5
        tip = (x + np.cos(angle) * (radius - 3), 9 + np.sin(angle) * (radius - 3))
        canvas.fill(canvas.line((x, 9), tip), RED, 4)
    canvas.outline(BLACK_IRON)
    return canvas


def pigs(hot: bool) -> Canvas:
    """A stack of ingots."""
    canvas = Canvas(40, 19)
    for row in range(3):
        for x in range(2 + row * 6, 36 - row * 6, 12):
            y = 13 - row * 6
            pig = canvas.polygon((x + 2, y), (x + 9, y), (x + 11, y + 5), (x, y + 5))
            canvas.plate(pig, FLAME if hot else BLACK_IRON, 1 + row if hot else 4)
    canvas.outline(BLACK_IRON)
    return canvas


def moulds() -> Canvas:
    """Sand moulds in their boxes, newly poured."""
    canvas = Canvas(48, 20)
    for x, top in ((2, 3), (26, 9)):
        canvas.fill(canvas.rect(x + 1, top - 2, 18, 3), SAND, 4)
        canvas.fill(canvas.rect(x + 6, top - 2, 7, 2), FLAME, 6)
        for y in range(top, 18, 6):
            canvas.plate(canvas.rect(x, y, 20, 6), OXIDE, 4)
            canvas.plate(canvas.rect(x + 7, y + 2, 6, 2), BLACK_IRON, 4)
    canvas.outline(BLACK_IRON)
    return canvas


def coke_heap() -> Canvas:
    """Coke, with a shovel left in it."""
    canvas = Canvas(56, 32)
    canvas.plate(canvas.stroke([(30, 20), (41, 3)], 2) | canvas.ring(42, 4, 3, 1.4), TIMBER, 5)
    random = np.random.default_rng(2)
    for y in range(15, 34, 3):
        spread = (y - 13) * 1.2
        for x in np.arange(27 - spread, 28 + spread, 5):
            lump = canvas.disc(x + random.uniform(-1, 1), y + random.uniform(-1, 1), 3.2)
            canvas.plate(lump, FLAME if random.random() < 0.1 else BLACK_IRON, 3)
    canvas.outline(BLACK_IRON)
    return canvas


def anvil() -> Canvas:
    """An anvil on a stump."""
    canvas = Canvas(32, 23)
    canvas.tube(canvas.rect(9, 14, 17, 9), TIMBER, 4, upright=True)
    outline = ((1, 2), (29, 2), (29, 5), (21, 8), (24, 13), (10, 13), (13, 8), (7, 6))
    canvas.plate(canvas.polygon(*outline), BLACK_IRON, 4)
    canvas.outline(BLACK_IRON)
    return canvas


def tongs() -> Canvas:
    """A rack of founder's tools."""
    canvas = Canvas(36, 34)
    canvas.plate(canvas.rect(1, 2, 34, 4), TIMBER, 4)
    tools = canvas.rect(6, 3, 2, 24) | canvas.disc(7, 28, 4) | canvas.rect(28, 3, 2, 22)
    tools |= canvas.line((15, 4), (21, 27), (19, 31)) | canvas.line((21, 4), (15, 27), (17, 31))
    canvas.plate(tools | canvas.rect(24, 23, 10, 6), BLACK_IRON, 4)
    canvas.outline(BLACK_IRON)
    return canvas


def heat_sign() -> Canvas:
    """A flame in a triangle, on a post."""
    canvas = Canvas(24, 34)
    canvas.tube(canvas.rect(11, 18, 3, 16), BLACK_IRON, 4, upright=True)
    canvas.plate(canvas.polygon((12, 1), (22, 20), (2, 20)), RED, 4)
    canvas.fill(canvas.polygon((12, 6), (18, 18), (6, 18)), IVORY, 6)
    canvas.fill(canvas.disc(12.5, 15.5, 2.6) | canvas.polygon((10, 15), (13, 9), (14, 15)), RED, 3)
    canvas.outline(BLACK_IRON)
    return canvas


def mess_table() -> Canvas:
    """A trestle and two stools, with the mugs where the last shift left them."""
    canvas = Canvas(80, 28)
    for left, right in ((22, 32), (48, 58)):
        legs = canvas.stroke([(left, 28), (right, 13)], 2)
        canvas.fill(legs | canvas.stroke([(right, 28), (left, 13)], 2), TIMBER, 4)
    canvas.plate(canvas.rect(15, 10, 50, 4), TIMBER, 6)
    for x in (1, 67):
        canvas.fill(canvas.rect(x + 1, 20, 2, 8) | canvas.rect(x + 9, 20, 2, 8), TIMBER, 4)
        canvas.plate(canvas.rect(x, 18, 12, 3), TIMBER, 6)
    for x in (20, 52):
        canvas.plate(canvas.rect(x, 4, 5, 6) | canvas.ring(x + 6, 7, 2.4, 1), IVORY, 6)
    canvas.rounded(canvas.ellipse(38, 7, 6, 4) | canvas.rect(37, 1, 2, 3), BRASS, 5, 2)
    canvas.fill(canvas.line((43, 7), (47, 3)), BRASS, 5)
    canvas.outline(BLACK_IRON, 0)
    return canvas

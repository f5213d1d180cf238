"""The Slipway's sky and sea at dusk."""

from collections.abc import Sequence

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import ramp

HIGH_CLOUD = ramp("40306c 4c3474 603c7c 7c447c a45480 d06c7c f4947c ffc090")
LOW_CLOUD = ramp("a05878 b86078 d07074 e88870 f8a870 ffc880 ffe098 fff0b0")
SEA = ramp("584070 6c4878 845078 a86078 cc7c78 f0a078 ffd090 fff8d0")
SUN_X = 84
HIGH_BANKS = (
    (90, 30, 190, 24),
    (150, 42, 130, 12),
    (330, 22, 130, 15),
    (410, 44, 170, 20),
    (255, 47, 60, 5),
)
LOW_BANKS = ((250, 20, 150, 14), (40, 14, 80, 7), (330, 25, 70, 5))


def clouds(width: int, height: int, banks: Sequence[tuple[int, int, int, int]]) -> Canvas:
    """Cloud lit from beneath by the low sun. A bank is its centre, base, length and depth."""
    canvas = Canvas(width, height, wrap="x")
    random = np.random.default_rng(11)
    for x, base, length, depth in banks:
        for layer in range(3):
            bank = ~canvas.everywhere
            floor = base - (2 - layer) * depth * 0.13
            centre = x + (layer - 1) * length * 0.09
            for along in np.linspace(-1, 1, length // 9):
                size = (1 - abs(along) ** 1.3) * depth * random.uniform(0.2, 0.46 - layer * 0.08)
                place = centre + along * length * (0.4 - layer * 0.03)
                lift = size * 0.8 + random.uniform(-1.5, 1.5)
                bank |= canvas.ellipse(place, floor - lift, size * 1.7 + 5, size + 1)
            bank |= canvas.ellipse(centre, floor, length * 0.5, 1.6)
            canvas.fill(bank, HIGH_CLOUD, 1 + (layer > 0))
            canvas.shade(canvas.rim(bank, -1, -2), 1)
            wisps = canvas.noise(14, 2, layer)
            canvas.fill(canvas.rim(bank, -3, 6) & (wisps > 0.4), HIGH_CLOUD, 3)
            canvas.fill(canvas.rim(bank, -2, 3), HIGH_CLOUD, 3 + (layer > 0))
            canvas.fill(canvas.rim(bank, 0, 2) & (wisps > 0.4), HIGH_CLOUD, 4 + (layer > 0))
            canvas.fill(canvas.rim(bank, 0, 1), HIGH_CLOUD, 4 + layer)
    return canvas


def sun() -> Canvas:
    """The sun behind streaks of low cloud. It does not scroll."""
    canvas = Canvas(320, 56)
    for radius, level in ((21, 5), (19, 6), (15, 7)):
        canvas.fill(canvas.disc(SUN_X, 29, radius), LOW_CLOUD, level)
    warmth = np.clip(3.6 - abs(canvas.x - SUN_X) / 44, 0, 3) + canvas.y / 30
    warmth += canvas.noise(20, 1.5, 1) - 0.5
    for x, y, length in ((40, 17, 38), (122, 33, 50), (66, 42, 44), (215, 9, 56), (268, 26, 46)):
        streak = canvas.ellipse(x, y, length, 1.7) | canvas.ellipse(x + 9, y - 2, length / 2, 2.6)
        streak |= canvas.ellipse(x - length / 3, y + 3, length / 2, 1)
        canvas.fill(streak, LOW_CLOUD, warmth - 0.7)
        canvas.shade(canvas.rim(streak, 0, 1), 2)
    return canvas


def sea() -> Canvas:
    """Swell that widens towards the shore, with the sun's glitter on it."""
    canvas = Canvas(320, 36, wrap="x")
    near = canvas.y / canvas.height
    swell = canvas.noise(9, 1, 3) * (1 - near) + canvas.noise(22, 1.3, 4) * near
    canvas.fill(canvas.everywhere, SEA, np.maximum(4.3 - near * 3.6 + (swell - 0.5) * 2.2, 1))
    path = np.exp(-(((canvas.x - SUN_X) / (17 + canvas.y * 0.7)) ** 2))
    glitter = canvas.noise(5, 1, 5) * path
    for threshold, level in ((0.25, 5), (0.38, 6), (0.52, 7)):
        canvas.fill((glitter > threshold + near * 0.25) & (swell > 0.38), SEA, level)
    canvas.fill(canvas.y == 0, SEA, 5 + path * 2)
    return canvas


def shallows() -> Canvas:
    """Ripples over the mud, to lay on the plain colour of the water."""
    canvas = Canvas(256, 24, wrap="x")
    random = np.random.default_rng(8)
    for x in range(0, canvas.width, 9):
        y = int(random.integers(1, canvas.height - 2))
        length = random.uniform(4, 9) + y * 0.5
        canvas.fill(canvas.ellipse(x + 3, y + 1.5, length, 0.9), SEA, 0)
        canvas.fill(canvas.ellipse(x, y + 0.5, length, 0.9), SEA, 2)
        canvas.fill(canvas.ellipse(x - 2, y + 0.5, length * 0.3, 0.9), SEA, 3)
    return canvas

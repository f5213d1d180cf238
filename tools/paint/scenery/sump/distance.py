"""The parallax bands: arcades over glowing water, pumps, and a cave where the fungus won."""

import numpy as np

from paint.scenery.canvas import Canvas, curve
from paint.scenery.palette import ramp

FAR = ramp("0c2024 102c2c 143834 1c483c 245c44 347850 58a060 a0d880")
NEAR = ramp("081418 0c1c20 102428 142e30 1c3c38 285044 40804c 80c058")
CAVE = ramp("141830 1c2040 202c50 243c60 285470 307c88 50b0a8 a0e8d0")
CAVE_NEAR = ramp("0c0c1c 101428 181c34 202440 2c2c54 443c74 307c88 60c8b8")


def arcade() -> Canvas:
    """Two ranks of arches, black against the glow of the water beyond."""
    canvas = Canvas(256, 96, wrap="x")
    for span, spring, offset, level in ((32, 62, 9, 4), (64, 46, 0, 2)):
        radius = span * 0.39
        across = (canvas.x + offset) % span - span / 2 + 0.5
        reach = np.hypot(across, np.minimum(canvas.y - spring, 0))
        wall = reach > radius
        fade = np.minimum(canvas.y / 15 + (canvas.x + canvas.y) % 2 * 0.4 - 0.3, level)
        canvas.fill(wall, FAR, fade)
        ring = wall & (reach < radius + span / 13) & (canvas.y < spring)
        joints = np.arctan2(canvas.y - spring, across) * span / 12 % 1 < 0.25
        canvas.shade(ring & ~joints, int(level < 3))
        courses = (canvas.y % 5 == 0) | ((canvas.x + canvas.y // 5 * 5) % 10 == 0)
        canvas.shade(wall & ~ring & courses & (canvas.noise(14, 12, span) > 0.5), -1)
        canvas.shade(canvas.rim(wall, -1, 0) & (canvas.y > spring), 1)
        capital = (abs(canvas.y - spring - 1) < 2) & (abs(across) > radius - 2)
        canvas.fill(capital, FAR, level + (canvas.y == spring))
    for x in (64, 192):
        canvas.fill(canvas.disc(x, 60, 4), FAR, 4)
        canvas.fill(canvas.rect(x - 1, 58, 2, 4), FAR, 7)
    return canvas


def water(dark: bool) -> Canvas:
    """Ripples, which drift."""
    canvas = Canvas(192, 14, wrap="x")
    ripples = canvas.noise(14, 1, 4) - canvas.y / 60
    canvas.fill(ripples > 0.5, CAVE if dark else FAR, np.where(ripples > 0.68, 6, 5))
    return canvas


def mains() -> Canvas:
    """A trunk main on brick saddles, with stand pipes and a leak."""
    canvas = Canvas(384, 60, wrap="x")
    for x, top in ((58, 4), (214, 16), (232, 8)):
        canvas.tube(canvas.rect(x, top + 6, 8, 50), NEAR, 2.4, upright=True)
        canvas.tube(canvas.rect(x - 2, top + 6, 12, 3), NEAR, 3, upright=True)
        canvas.fill(canvas.rect(x + 3, top, 2, 6) | canvas.rect(x - 4, top, 16, 2), NEAR, 4)
    canvas.tube(canvas.rect(0, 34, 384, 14), NEAR, 2.6)
    for x in range(20, 384, 64):
        canvas.tube(canvas.rect(x, 32, 5, 18), NEAR, 3)
        canvas.plate(canvas.rect(x + 18, 44, 20, 16), NEAR, 2)
    for x in (140, 320):
        canvas.rounded(canvas.disc(x, 36, 15), NEAR, 3)
        canvas.fill(canvas.disc(x, 36, 10), NEAR, 0)
        fall = canvas.rect(x - 5, 42, 10, 16)
        canvas.fill(fall, NEAR, 6 + (canvas.noise(1.5, 12, x) > 0.6))
    canvas.fill(canvas.y > 56, NEAR, np.where(canvas.y == 57, 3, 1))
    return canvas


def engines() -> Canvas:
    """A row of dead pumping engines."""
    canvas = Canvas(320, 64, wrap="x")
    for x, radius, tilt in ((50, 26, 5), (206, 20, -4)):
        y = 58 - radius
        spokes = np.arctan2(canvas.y - y, canvas.x - x) * 3 / np.pi % 1 < 0.2
        wheel = canvas.ring(x, y, radius, 4) | (spokes & canvas.disc(x, y, radius))
        canvas.rounded(wheel | canvas.disc(x, y, 5), NEAR, 3, 2)
        post = canvas.polygon((x + 46, 10), (x + 50, 10), (x + 57, 63), (x + 39, 63))
        canvas.plate(post, NEAR, 2)
        canvas.fill(canvas.stroke([(x + 12, 9 + tilt), (x + 6, y + 8)], 2), NEAR, 3)
        canvas.fill(canvas.rect(x + 82, 9 - tilt, 2, 30), NEAR, 4)
        canvas.plate(canvas.stroke([(x + 12, 9 + tilt), (x + 84, 9 - tilt)], 6), NEAR, 3)
        canvas.tube(canvas.rect(x + 73, 32, 20, 30), NEAR, 2.6, upright=True)
        canvas.fill(canvas.disc(x + 83, 42, 2), NEAR, 7)
    canvas.fill(canvas.y > 57, NEAR, np.where(canvas.y == 58, 3, 1))
    return canvas


def groins() -> Canvas:
    """The ribs of the nearest vault, with weed hanging from them."""
    canvas = Canvas(320, 44, wrap="x")
    across = canvas.x % 160 - 79.5
    reach = np.hypot(across / 77, (canvas.y - 44) / 34)
    weed = canvas.noise(2, 44, 3) ** 3 * canvas.noise(30, 44, 5) * 1.3
    canvas.fill(reach > 1 - weed, NEAR, 3)
    canvas.fill(reach > 1, NEAR, 1)
    stones = np.arctan2(canvas.y - 44, across / 2) * 9 % 1 > 0.16
    canvas.fill((reach > 1) & (reach < 1.16) & stones, NEAR, 3 + (reach < 1.04))
    canvas.erase(canvas.y > 43 - (80 - abs(across)) / 2 * (abs(across) > 70))
    return canvas


def forest() -> Canvas:
    """Toadstools as tall as houses."""
    canvas = Canvas(320, 96, wrap="x")
    for x, top, radius, level in (
        (20, 44, 16, 3), (108, 36, 20, 3), (190, 56, 13, 3), (282, 40, 18, 3),
        (62, 6, 34, 2), (152, 30, 22, 2), (236, 14, 30, 2),
    ):  # fmt: skip
        brim = top + radius * 0.6
        stem = canvas.stroke(curve((x, brim), (x + 7, 66), (x - 3, 98)), radius / 3.4)
        canvas.fill(stem, CAVE, level)
        canvas.shade(canvas.rim(stem, -1, 0), 1)
        gills = canvas.ellipse(x, brim, radius - 1, radius / 7)
        canvas.fill(gills, CAVE, 5 + (canvas.x % 3 == 0) * (3 - level))
        cap = canvas.ellipse(x, brim, radius, radius * 0.6) & (canvas.y < brim - 1)
        canvas.rounded(cap, CAVE, level, 4)
        canvas.fill(cap & (canvas.noise(4, 3, x) > 0.76), CAVE, 5)
    return canvas


def tip() -> Canvas:
    """Heaps of what was written off, sprouting."""
    canvas = Canvas(352, 56, wrap="x")
    random = np.random.default_rng(8)
    crest = 12 + canvas.noise(44, 56, 2) * 38
    for x in range(0, 352, 13):
        y, size = float(crest[0, x]), int(random.integers(5, 12))
        junk = canvas.ring(x, y, size, 3) if x % 3 == 0 else canvas.rect(x, y - size, size, 20)
        canvas.plate(junk, CAVE_NEAR, 3)
    heap = canvas.y > crest
    canvas.fill(heap, CAVE_NEAR, np.where(canvas.y < crest + 3 + canvas.noise(4, 4, 1) * 9, 2, 1))
    for x in range(5, 352, 29):
        y = float(crest[0, x] + random.integers(0, 6))
        canvas.fill(canvas.rect(x, y, 1, 4), CAVE_NEAR, 6)
        canvas.fill(canvas.ellipse(x + 0.5, y, 3, 2.4) & (canvas.y < y), CAVE_NEAR, 7)
    return canvas


def dripstone() -> Canvas:
    """The cave's roof."""
    canvas = Canvas(288, 48, wrap="x")
    for level, seed, length in ((3, 1, 44), (1, 6, 30)):
        spikes = canvas.noise(6, 48, seed) ** 2 * canvas.noise(36, 48, seed + 1) * 1.5
        rock = canvas.y < 6 + np.minimum(spikes, 0.94) * length
        canvas.fill(rock, CAVE_NEAR, level)
        canvas.shade(canvas.rim(rock, -1, 0), 1)
    return canvas

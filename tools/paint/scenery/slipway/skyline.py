"""Hulks and cranes at three distances, each darker and cooler than the one behind it."""

import numpy as np

from paint.scenery.canvas import Canvas, Mask, curve
from paint.scenery.palette import FLAME, Ramp, ramp
from paint.scenery.shapes import hull, jib_crane, lattice

FAR = ramp("b06878 bc7078 c87c78 d48878 e09878 eca878 f8b880 ffd090")
MIDDLE = ramp("50386c 5c3c70 684474 784c78 8c5878 a8647c cc8080 f0a884")
NEAR = ramp("2c2850 342c58 3c3460 483868 584070 6c4878 905878 c07878")


def _backlit(canvas: Canvas, mask: Mask, tone: Ramp, level: int, glint: int = 3) -> None:
    """Paints a silhouette, with sunlight on those upper left edges that are thick enough."""
    canvas.fill(mask, tone, level)
    thick = canvas.moved(mask, -1, 0) & canvas.moved(mask, 0, -1) & canvas.moved(mask, -1, -1)
    canvas.shade((canvas.rim(mask, 0, -1) | canvas.rim(mask, -1, 0)) & thick, glint)


def far() -> Canvas:
    """The other side of the bay, and ships waiting their turn."""
    canvas = Canvas(448, 28, wrap="x")
    land = np.clip(np.sin((canvas.x - 170) * np.pi / 224), 0, 1) * (
        6 + canvas.noise(26, 99, 2) * 12
    )
    canvas.fill(canvas.y > 27.5 - land, FAR, 3)
    town = ~canvas.everywhere
    for x, height, facing in ((205, 22, 1), (236, 17, 1), (318, 25, -1), (372, 18, 1)):
        town |= jib_crane(canvas, x, 27, height, facing)
    for x, width, height in ((250, 22, 7), (262, 2, 20), (268, 2, 16), (278, 12, 10), (330, 30, 6)):
        town |= canvas.rect(x, 28 - height, width, height)
    town |= canvas.rect(190, 25, 200, 3)
    for x, length in ((16, 44), (160, -34)):
        middle = x + length * 0.66
        town |= hull(canvas, x, 27, length, 4) | canvas.rect(middle - 5, 20, 11, 4)
        town |= canvas.rect(middle, 16, 3, 4) | canvas.rect(x + length // 4, 15, 1, 9)
    _backlit(canvas, town, FAR, 1, 1)
    return canvas


def _plated(canvas: Canvas, body: Mask, keel: int) -> None:
    _backlit(canvas, body, MIDDLE, 2, 4)
    inside = body & ~canvas.rim(body, 0, -2) & ~canvas.rim(body, -1, 0)
    canvas.shade(inside & canvas.rim(body, -9, 0), 1)
    canvas.shade(inside & ~canvas.rim(body, 0, -6) & canvas.rim(body, 0, -7), 2)
    below = (body.cumsum(axis=0) - 7) / 20
    canvas.shade(inside & (below > 0) & (canvas.noise(2, 99, 6) > 0.56 + below * 0.3), 1)
    canvas.shade(inside & (body.cumsum(axis=0) == 11) & (canvas.x % 5 == 0), -2)
    canvas.fill(inside & (canvas.y > keel - 8), MIDDLE, 1)


def _deckhouse(canvas: Canvas, x: int, deck: int, widths: tuple[int, ...]) -> None:
    for storey, width in enumerate(widths):
        left, top = x + storey * 5, deck - 6 * (storey + 1)
        _backlit(canvas, canvas.rect(left, top, width, 7), MIDDLE, 4, 2)
        canvas.fill(canvas.rect(left - 2, top, width + 4, 1), MIDDLE, 6)
        canvas.fill(canvas.rect(left, top + 1, width, 1), MIDDLE, 2)
        canvas.fill(canvas.rect(left + 2, top + 3, width - 4, 2) & (canvas.x % 4 < 2), MIDDLE, 2)


def middle() -> Canvas:
    """A liner and a tanker on the mud, cut open, with the cranes that are eating them."""
    canvas = Canvas(640, 84, wrap="x")
    keel = 79
    for x, height, facing in ((352, 76, -1), (420, 56, 1), (606, 64, -1)):
        crane = jib_crane(canvas, x, keel, height, facing)
        canvas.fill(crane, MIDDLE, 3)
        house = crane & (abs(canvas.y - keel + height * 0.41) < height * 0.06)
        _backlit(canvas, house & (abs(canvas.x - x) < height * 0.11), MIDDLE, 3, 2)
        canvas.fill(canvas.rect(x + facing * 3 - 1, keel - height * 0.42, 2, 2), FLAME, 5)

    for x in (212, 240):
        funnel = canvas.polygon((x, 36), (x + 3, 15), (x + 13, 16), (x + 11, 36))
        canvas.tube(funnel, MIDDLE, 3.6, upright=True)
        canvas.shade(funnel & (canvas.y < 20), -2)
    canvas.fill(canvas.line((170, 50), (172, 10)) | canvas.line((167, 20), (177, 20)), MIDDLE, 3)
    canvas.fill(canvas.line((136, 42), (172, 12), (215, 17)), MIDDLE, 5)
    _deckhouse(canvas, 186, 52, (88, 74, 60))
    liner = hull(canvas, 134, keel, 200, 28)
    cut = canvas.x > 262 + (canvas.y - 40) // 9 * 9
    frames = liner & cut & ((canvas.x % 7 < 2) | (canvas.y % 9 == 4) & (canvas.x < 312))
    _backlit(canvas, frames & (canvas.y > 48 + canvas.noise(7, 99, 3) * 16), MIDDLE, 2, 2)
    _plated(canvas, liner & ~cut, keel)

    _deckhouse(canvas, 526, 62, (38, 28, 18))
    canvas.tube(canvas.rect(548, 36, 7, 9), MIDDLE, 3, upright=True)
    canvas.fill(canvas.line((480, 60), (480, 36)) | canvas.line((480, 57), (498, 42)), MIDDLE, 3)
    _plated(
        canvas,
        hull(canvas, 444, keel, 130, 18)
        & ~canvas.polygon((498, 50), (516, 50), (510, 80), (505, 80)),
        keel,
    )
    for x, y in ((201, 43), (205, 43), (233, 37), (541, 53), (280, 63)):
        canvas.fill(canvas.rect(x - 1, y, 2, 2), FLAME, 5)

    for x, length in ((240, 125), (515, 110)):
        bank = canvas.ellipse(x, keel + 1, length, 3.5) | canvas.ellipse(
            x + 20, keel + 3, length, 1.2
        )
        _backlit(canvas, bank, MIDDLE, 1, 2)
    for x in range(20, 62, 8):
        canvas.fill(canvas.rect(x, 72 + x % 5, 2, 10 - x % 5), MIDDLE, 2)
    return canvas


def near() -> Canvas:
    """The yard's own sheds, scrap heaps and a keel picked to the ribs."""
    canvas = Canvas(512, 56, wrap="x")
    for index, x in enumerate(range(30, 110, 11)):
        top = 8 + abs(index - 2) * 4
        rib = canvas.stroke(curve((x + 16, 50), (x - 2, 44), (x + 1, top)), 2.8)
        canvas.fill(rib, NEAR, 2)
        canvas.shade(canvas.rim(rib, -1, 0), 3)
    canvas.fill(canvas.line((31, 28), (108, 34)), NEAR, 3)

    for x in (220, 248, 276):
        shed = canvas.polygon((x, 50), (x, 20), (x + 27, 30), (x + 27, 50))
        _backlit(canvas, shed, NEAR, 3)
        canvas.shade(shed & (canvas.x % 3 == 0) & (canvas.y > 32), -1)
        canvas.fill(canvas.rect(x + 5, 35, 15, 3) & (canvas.x % 4 > 0), NEAR, 7 if x == 248 else 1)
    canvas.tube(canvas.polygon((308, 50), (310, 2), (315, 2), (317, 50)), NEAR, 3, upright=True)
    canvas.fill(lattice(canvas, (420, 50), (420, 18), (16, 9)), NEAR, 3)
    tank = canvas.rect(410, 8, 21, 12) | canvas.polygon((409, 8), (420, 3), (431, 8))
    canvas.tube(tank, NEAR, 3.4, upright=True)
    for x in (160, 360, 480):
        canvas.fill(canvas.rect(x, 18, 1, 30) | canvas.rect(x - 3, 21, 7, 1), NEAR, 3)

    random = np.random.default_rng(4)
    for seed, level, top in ((1, 2, 30), (7, 1, 42)):
        crest = top + canvas.noise(34, 999, seed) * (54 - top)
        heap = canvas.y > crest
        _backlit(canvas, heap, NEAR, level, 2)
        for x in range(0, canvas.width, 9):
            y = crest[0, x] + random.uniform(-1, 5)
            run, rise = random.uniform(3, 7), random.uniform(-4, 4)
            piece = canvas.polygon((x - run, y - rise), (x + run, y + rise), (x + 1, y + 5))
            if x % 7 == 0:
                piece = canvas.ring(x, y, 4, 2)
            _backlit(canvas, piece, NEAR, level, 2)
    canvas.fill(canvas.y > 52 + canvas.noise(9, 999, 3) * 3, NEAR, 1)
    return canvas


def shed_wall() -> Canvas:
    """The far wall of the cutting shed, with the sunset in its tall windows."""
    canvas = Canvas(192, 144, wrap="x")
    canvas.fill(canvas.everywhere, NEAR, 1)
    canvas.shade(
        (canvas.x % 4 == 0) & (canvas.y > 8) & (canvas.y < 128 + canvas.noise(4, 999, 1) * 16), 1
    )
    for x in (48, 144):
        opening = canvas.rect(x - 20, 46, 40, 52) | canvas.disc(x, 46, 20)
        canvas.plate(canvas.grown(canvas.grown(opening)), NEAR, 3)
        canvas.fill(opening, MIDDLE, 2.6 + (canvas.y - 26) / 17 + (canvas.y % 2 - 0.5) * 0.3)
        canvas.fill(opening & jib_crane(canvas, x - 8, 104, 48 if x == 48 else 30, 1), MIDDLE, 4)
        bars = ((canvas.x - x) % 10 == 0) | (canvas.y % 13 == 7)
        canvas.fill(opening & bars, NEAR, 2)
        canvas.plate(canvas.rect(x - 25, 98, 50, 4), NEAR, 4)
        canvas.tube(canvas.rect(x - 54, 0, 12, 144), NEAR, 2, upright=True)
        canvas.rivets((abs(canvas.x - x + 48) == 3) & (canvas.y % 8 == 0))
    for y, size in ((112, 5), (120, 3)):
        canvas.tube(canvas.rect(0, y, 192, size), NEAR, 2.6)
    canvas.fill(lattice(canvas, (0, 8), (192, 8), (12, 12), 2), NEAR, 3)
    canvas.erase(canvas.made_of(NEAR) & (canvas.level == 1))
    canvas.fill(canvas.y > 137, NEAR, np.interp(canvas.y, (138, 139, 143), (4, 2, 0)))
    canvas.fill(canvas.y < 3, NEAR, canvas.y + 1)
    return canvas


def shed_floor() -> Canvas:
    """Engines and drums stacked across the shed."""
    canvas = Canvas(384, 64, wrap="x")
    dark = NEAR.hazed("181830", 0.45)
    for x, width, height in ((10, 70, 34), (150, 48, 24), (250, 84, 44)):
        top = 60 - height
        for pot in range(x + 5, x + width - 10, 14):
            canvas.tube(canvas.box(pot, top - 9, 10, 12), dark, 3, upright=True)
        canvas.rounded(canvas.box(x, top, width, height, 3), dark, 2.6)
        for hatch in range(x + 6, x + width - 10, 14):
            canvas.recess(canvas.box(hatch, top + 8, 8, 11), dark, 2)
        wheel = canvas.ring(x + width + 2, 44, 17, 4) | canvas.rect(x + width - 13, 43, 30, 3)
        canvas.rounded(wheel | canvas.rect(x + width + 1, 29, 3, 30), dark, 3, 2)
    for x in (108, 120, 226, 364):
        canvas.tube(canvas.box(x, 42, 11, 18), dark, 2.6, upright=True)
    _backlit(canvas, canvas.y > 57, dark, 0, 2)
    return canvas

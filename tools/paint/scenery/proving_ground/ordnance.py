"""The range's landmarks: guns, targets, and the buildings that watch them."""

import numpy as np

from paint.scenery.canvas import Canvas, curve
from paint.scenery.palette import BRASS, FLAME, IRON, RED, RUST
from paint.scenery.proving_ground.palette import CONCRETE, DRAB, SILVER, WET_WOOD
from paint.scenery.shapes import lattice
from paint.scenery.wear import corrode, dots, words


def roundel(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """Paints a target on whatever is there."""
    for share, paint, level in ((1, SILVER, 6), (0.74, RED, 4), (0.48, SILVER, 6), (0.24, RED, 4)):
        canvas.fill(canvas.disc(x, y, radius * share) & canvas.painted, paint, level)


def _holes(canvas: Canvas, *points: tuple[int, int]) -> None:
    for x, y in points:
        canvas.shade(canvas.disc(x + 0.5, y + 1, 3), 1)
        canvas.fill(canvas.disc(x, y, 2), IRON, 0)


def notice() -> Canvas:
    """The board at the range's gate."""
    canvas = Canvas(116, 76)
    for x in (18, 93):
        canvas.tube(canvas.rect(x, 2, 5, 74), WET_WOOD, 3.4, upright=True)
    canvas.plate(canvas.box(2, 5, 112, 48), SILVER, 5.6)
    canvas.fill(canvas.rect(4, 7, 108, 22), RED, 3)
    canvas.plate(words(canvas, "DANGER", 58, 10, 2), SILVER, 6)
    canvas.fill(words(canvas, "YOU ARE NOW", 58, 31), IRON, 2)
    canvas.fill(words(canvas, "A TARGET", 58, 42), RED, 3)
    _holes(canvas, (12, 38), (101, 45), (105, 14), (95, 36))
    canvas.outline(IRON, 1)
    return canvas


def coastal_gun() -> Canvas:
    """A naval gun on a concrete drum."""
    canvas = Canvas(176, 96)
    for path, width in (([(70, 48), (170, 10)], 7), ([(70, 48), (126, 27)], 11)):
        canvas.rounded(canvas.stroke(path, width), SILVER, 3.4, width / 2)
    canvas.rounded(canvas.stroke([(165, 12), (170, 10)], 10), SILVER, 4, 4)
    canvas.rounded(canvas.disc(80, 45, 12), DRAB, 3, 6)
    house = canvas.polygon((8, 72), (10, 36), (22, 28), (66, 28), (88, 56), (88, 72))
    canvas.rounded(house, SILVER, 3.4, 4)
    canvas.stain(house & (canvas.noise(16, 9, 3) > 0.55), DRAB)
    canvas.rivets(dots(canvas, canvas.rect(14, 66, 70, 1) | canvas.rect(22, 34, 44, 1), 5))
    canvas.fill(words(canvas, "XIX", 42, 46), SILVER, 6)
    canvas.plate(canvas.box(26, 21, 18, 8, 2), SILVER, 4)
    canvas.tube(canvas.rect(14, 73, 70, 5), IRON, 3, upright=True)
    canvas.tube(canvas.box(2, 78, 96, 20, 3), CONCRETE, 3.6, upright=True)
    canvas.outline(IRON, 1)
    return canvas


def target_hulk() -> Canvas:
    """An old tank, painted to be shot at."""
    canvas = Canvas(128, 64)
    canvas.rounded(canvas.stroke(curve((70, 18), (104, 12), (122, 30)), 5), DRAB, 3.4, 2)
    canvas.rounded(canvas.ellipse(54, 24, 25, 17) & (canvas.y < 28), DRAB, 3.6, 6)
    canvas.plate(canvas.polygon((42, 8), (34, 1), (30, 4), (38, 10)), DRAB, 4)
    canvas.rounded(canvas.box(6, 42, 104, 22, 7), IRON, 2.6)
    for x in (19, 39, 78, 97):
        canvas.rounded(canvas.disc(x, 54, 8), RUST, 3, 3)
        canvas.fill(canvas.disc(x, 54, 2), IRON, 1)
    canvas.plate(canvas.polygon((4, 46), (10, 27), (92, 27), (114, 46)), DRAB, 3.6)
    corrode(canvas, canvas.made_of(DRAB), 0.25, 4)
    canvas.rivets(dots(canvas, canvas.rect(10, 42, 96, 1), 6))
    roundel(canvas, 56, 29, 15)
    _holes(canvas, (24, 35), (84, 34), (92, 39), (63, 21), (36, 19))
    canvas.outline(IRON, 1)
    return canvas


def radar() -> Canvas:
    """A dish on a cabin."""
    canvas = Canvas(96, 124)
    canvas.plate(lattice(canvas, (44, 100), (44, 46), (30, 10), 3), DRAB, 4)
    bowl = canvas.ellipse(46, 40, 26, 38)
    canvas.rounded(canvas.moved(bowl, -7, 1) | bowl, SILVER, 3, 4)
    canvas.fill(bowl, SILVER, 3 + (canvas.x - 20) / 26 + canvas.y / 70)
    for share in (0.35, 0.68):
        inner = canvas.ellipse(44, 40, 26 * share, 38 * share)
        canvas.shade(canvas.grown(inner) & ~inner, -1)
    canvas.fill(bowl & ~canvas.ellipse(46, 40, 24.4, 36.4), SILVER, 6)
    canvas.plate(canvas.box(14, 96, 64, 30, 3), CONCRETE, 4)
    canvas.recess(canvas.rect(22, 104, 12, 20), DRAB, 3)
    canvas.fill(canvas.rect(44, 106, 24, 5) & (canvas.x % 8 > 0), FLAME, 5)
    canvas.outline(IRON, 1)
    canvas.fill(
        canvas.line((50, 6), (88, 32), (52, 74)) | canvas.line((44, 40), (88, 32)), SILVER, 5
    )
    canvas.rounded(canvas.disc(88, 32, 3.4), RED, 4)
    return canvas


def balloon() -> Canvas:
    """A barrage balloon. Its rigging meets a block three tiles wide."""
    canvas = Canvas(120, 68)
    for y in (11, 39):
        canvas.rounded(canvas.ellipse(17, y, 15, 9), SILVER, 3, 5)
    bag = canvas.ellipse(72, 25, 45, 22) | canvas.ellipse(50, 25, 46, 15)
    canvas.rounded(bag, SILVER, 4, 16)
    for tall in (8, 16):
        gore = canvas.ellipse(62, 25, 56, tall)
        canvas.shade(canvas.grown(gore) & ~gore & bag, -1)
    canvas.stain(bag & (abs(canvas.x - 92 - (canvas.y - 25) ** 2 / -110) < 4), RED)
    canvas.rounded(canvas.ellipse(19, 26, 17, 4), SILVER, 4.4, 3)
    canvas.outline(IRON, 1)
    for top, bottom in ((36, 40), (56, 40), (56, 60), (76, 60), (76, 80), (98, 80)):
        canvas.fill(canvas.line((top, 40), (bottom, 67)) & ~bag, SILVER, 3)
    return canvas


def watchtower() -> Canvas:
    """The spotter's cabin on its stilts."""
    canvas = Canvas(68, 136)
    canvas.plate(lattice(canvas, (34, 136), (34, 44), (52, 30), 4), WET_WOOD, 3.6)
    canvas.fill(canvas.rect(12, 16, 44, 30), WET_WOOD, 4 - (canvas.x % 5 == 0))
    canvas.fill(canvas.rect(16, 20, 36, 10) & (canvas.x % 12 != 3), FLAME, 3 + (canvas.y - 20) / 4)
    chequer = (canvas.x // 6 + canvas.y // 6) % 2 == 0
    canvas.fill(canvas.rect(12, 33, 44, 9), SILVER, 5)
    canvas.stain(canvas.rect(12, 33, 44, 9) & chequer, RED)
    canvas.plate(canvas.rect(6, 44, 56, 4), WET_WOOD, 4)
    canvas.plate(canvas.polygon((3, 17), (22, 4), (46, 4), (64, 17)), DRAB, 4 - (canvas.x % 4 == 0))
    canvas.outline(IRON, 1)
    return canvas


def mess_hut() -> Canvas:
    """A half-round hut, seen end on."""
    canvas = Canvas(112, 68)
    canvas.tube(canvas.rect(84, 6, 5, 30) | canvas.rect(82, 3, 9, 3), IRON, 3.4, upright=True)
    canvas.rounded(canvas.ellipse(56, 68, 54, 58), DRAB, 4, 3)
    end = canvas.ellipse(56, 68, 48, 52)
    canvas.recess(end, WET_WOOD, 3.6 - (canvas.x % 6 == 0))
    canvas.recess(canvas.rect(46, 38, 20, 30), DRAB, 3)
    for x in (20, 74):
        canvas.plate(canvas.rect(x, 42, 18, 14), SILVER, 4)
        canvas.fill(canvas.rect(x + 2, 44, 14, 10) & (canvas.x != x + 9), FLAME, 5)
    canvas.plate(canvas.rect(39, 24, 34, 12), SILVER, 5.6)
    canvas.fill(words(canvas, "MESS", 56, 26), RED, 3)
    canvas.outline(IRON, 1)
    return canvas


def crashed_plane() -> Canvas:
    """A bomber that did not pull out."""
    canvas = Canvas(104, 92)
    canvas.plate(canvas.polygon((14, 22), (2, 12), (6, 3), (30, 10)), SILVER, 3.4)
    canvas.rounded(canvas.polygon((14, 12), (22, 8), (86, 76), (84, 92), (58, 92)), SILVER, 4, 7)
    canvas.plate(canvas.polygon((20, 12), (32, 1), (42, 4), (34, 28)), RED, 3.6)
    wing = canvas.polygon((50, 54), (64, 74), (20, 90), (8, 88), (14, 80), (8, 76))
    canvas.plate(wing, SILVER, 3.6)
    canvas.rounded(canvas.stroke([(66, 54), (76, 66)], 8), IRON, 2, 3)
    corrode(canvas, canvas.made_of(SILVER), 0.16, 2)
    roundel(canvas, 42, 40, 8)
    _holes(canvas, (32, 76), (44, 70), (54, 50))
    canvas.rounded(canvas.stroke(curve((84, 88), (98, 80), (94, 62)), 3.4), IRON, 4, 2)
    canvas.outline(IRON, 1)
    return canvas


def great_shell() -> Canvas:
    """One round for the flagship, on its cradle."""
    canvas = Canvas(144, 60)
    body = canvas.rect(4, 4, 84, 40) | canvas.ellipse(88, 24, 52, 20)
    canvas.tube(body, SILVER, 3.4)
    canvas.stain(body & (canvas.x < 18), BRASS)
    canvas.stain(body & (canvas.x > 112), RED)
    canvas.shade(body & np.isin(canvas.x, (9, 18, 112)), -2)
    canvas.fill(words(canvas, "THIS END", 62, 16) | words(canvas, "LAST", 62, 27), SILVER, 7)
    for x in (22, 88):
        canvas.plate(canvas.polygon((x, 38), (x + 14, 38), (x + 22, 59), (x - 8, 59)), WET_WOOD, 4)
    canvas.outline(IRON, 1)
    return canvas


def butt() -> Canvas:
    """A great target on a trestle, hit everywhere but the middle."""
    canvas = Canvas(72, 92)
    for foot in (10, 62):
        canvas.plate(canvas.stroke([(36, 30), (foot, 92)], 4), WET_WOOD, 3.6)
    canvas.plate(canvas.rect(14, 76, 44, 4), WET_WOOD, 3.6)
    canvas.fill(canvas.disc(36, 35, 32), SILVER, 5)
    roundel(canvas, 36, 35, 32)
    canvas.shade(canvas.disc(36, 35, 32) & (canvas.x % 11 == 3), -1)
    _holes(canvas, (16, 24), (52, 16), (57, 44), (26, 56), (21, 41))
    canvas.erase(canvas.disc(64, 20, 8))
    canvas.outline(IRON, 1)
    return canvas

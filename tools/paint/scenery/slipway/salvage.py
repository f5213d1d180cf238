"""Landmarks cut from ships."""

import numpy as np

from paint.scenery.canvas import Canvas, curve
from paint.scenery.palette import BRASS, FLAME, IRON, IVORY, RED, RUST, TEAL, TIMBER, WEED
from paint.scenery.shapes import rope
from paint.scenery.wear import corrode, dots, words


def cribbing(canvas: Canvas, x: int, width: int, layers: int) -> None:
    """Stacked baulks of timber, standing on the bottom of the canvas."""
    for layer in range(layers):
        top = canvas.height - 5 * (layer + 1)
        if layer % 2:
            for left in (x + 1, x + width - 7):
                canvas.plate(canvas.rect(left, top, 6, 5), TIMBER, 4)
        else:
            canvas.plate(canvas.rect(x, top, width, 5), TIMBER, 3)


def propeller() -> Canvas:
    """A four-bladed bronze screw on blocks."""
    canvas = Canvas(100, 98)
    x, y = 50, 49
    canvas.plate(canvas.polygon((44, 50), (56, 50), (62, 92), (38, 92)), IRON, 2)
    cribbing(canvas, 22, 56, 3)
    radius = np.hypot(canvas.x - x, canvas.y - y)
    angle = np.arctan2(canvas.y - y, canvas.x - x)
    reach = np.clip(radius / 47, 0, 1)
    for blade in range(4):
        heading = 0.3 + blade * np.pi / 2
        off = ((angle - heading - reach**2 * 0.4 + np.pi) % (2 * np.pi) - np.pi) * radius
        half = (3 + 24 * reach**1.2) * np.sqrt(1 - reach**3)
        shape = abs(off) < half
        canvas.fill(canvas.grown(shape), BRASS, 1)
        pitch = off / np.maximum(half, 1) * (1 if blade in (1, 2) else -1)
        canvas.fill(
            shape, BRASS, 4 + np.sin(pitch * 2.3) * 1.3 + reach - 0.6 - np.sin(heading) * 0.4
        )
        canvas.fill(canvas.rim(shape, -1, -1), BRASS, 6)
        canvas.fill(canvas.rim(shape, 1, 2), BRASS, 2)
    corrode(canvas, canvas.made_of(BRASS) & (canvas.level < 5), 0.2, 4, TEAL)
    canvas.fill(canvas.disc(x + 1, y + 2, 13), BRASS, 1)
    canvas.rounded(canvas.disc(x, y, 12), BRASS, 4, 4)
    canvas.rounded(canvas.disc(x, y, 6.5), BRASS, 5, 6)
    for turn in np.arange(8) * np.pi / 4:
        canvas.rivets(canvas.disc(x + np.cos(turn) * 9, y + np.sin(turn) * 9, 0.8))
    canvas.outline(IRON, 1)
    return canvas


def anchor() -> Canvas:
    """An old-pattern anchor with its cable still bent on."""
    canvas = Canvas(84, 92)
    canvas.rounded(canvas.ring(42, 10, 9, 3.6), IRON, 4, 2)
    iron = canvas.polygon((38, 16), (45, 16), (47, 84), (36, 84))
    iron |= canvas.stroke(curve((11, 60), (20, 93), (64, 93), (73, 60)), 9)
    iron |= canvas.polygon((34, 86), (49, 86), (42, 92))
    for tip, side in ((7, 1), (76, -1)):
        iron |= canvas.polygon(
            (tip, 45), (tip + side * 17, 63), (tip + side * 7, 62), (tip - side * 4, 69)
        )
    canvas.rounded(iron, IRON, 4, 4)
    corrode(canvas, iron, 0.4, 2)
    canvas.tube(
        canvas.polygon((14, 25), (42, 22), (69, 25), (69, 29), (42, 31), (14, 29)), TIMBER, 4
    )
    for x in (19, 32, 49, 62):
        canvas.stain(canvas.rect(x, 21, 3, 12), IRON)
    rope(canvas, curve((47, 15), (70, 40), (14, 44), (35, 60)), 4.4, TIMBER, 5)
    rope(canvas, curve((35, 60), (56, 70), (58, 92), (80, 89)), 4.4, TIMBER, 5)
    canvas.outline(IRON, 1)
    return canvas


def bow() -> Canvas:
    """The forepart of a steamer, with her decks open where the torches stopped."""
    canvas = Canvas(184, 140)
    sheer = curve((3, 14), (70, 32), (180, 34))
    body = canvas.polygon(*sheer, (180, 128), *curve((66, 128), (34, 128), (46, 70), (3, 18)))
    down = canvas.below(sheer)
    rail = (canvas.x > 14) & (canvas.x < 120) & (down > -9) & (down < 0)

    hold = body & (canvas.x < 170) & (down > 6)
    canvas.fill(hold, RUST, 1)
    for x in range(112, 180, 13):
        canvas.plate(body & canvas.rect(x, 30 + max(0, x - 150), 4, 120), RUST, 3)
    for y, end in ((54, 168), (80, 176), (104, 181), (124, 181)):
        canvas.plate(canvas.rect(100, y, end - 100, 4), RUST, 4)

    strake = down // 16
    skin = body & (canvas.x < np.interp(strake, range(7), (128, 118, 124, 108, 134, 148, 156)))
    aft = body.cumsum(axis=1)
    canvas.shadow(skin, 3)
    canvas.fill(skin, TEAL, np.interp(aft + down * 0.25, (0, 20, 44, 150), (5, 4.4, 3.4, 2.9)))
    canvas.shade(skin & (down > 11) & (down < 17), -1)
    canvas.shade(skin & canvas.rim(body, 0, 9) & (canvas.x > 48), -1)
    canvas.stain(skin & (canvas.y > 98), RED)
    canvas.shade(skin & (canvas.y > 98), -1)
    band = skin & ((down < 11) | (abs(canvas.y - 97) < 2))
    canvas.stain(band, IVORY)
    canvas.shade(band, 1)
    canvas.shade(skin & (down % 16 < 1) | canvas.rim(skin, -2, 0), 1)
    canvas.shade(skin & ((down % 16 >= 15) | ((canvas.x + strake * 19) % 38 == 0)), -1)
    canvas.shade(dots(canvas, skin & (down % 16 // 1 == 3)), 1)
    corrode(canvas, skin & ~canvas.made_of(RED), 0.14, 6)
    canvas.fill(canvas.rim(skin, 2, 0) & (canvas.x > 100), RUST, 5)

    canvas.stain(canvas.polygon((38, 46), (48, 46), (46, 78), (44, 62), (41, 70)), RUST)
    canvas.rounded(canvas.ellipse(43, 44, 8, 6), RUST, 4, 2)
    canvas.fill(canvas.ellipse(43, 44.5, 4.6, 3), RUST, 1)
    canvas.fill(words(canvas, "SOLVENT", 88, 49), IVORY, 6)
    for x in (66, 82, 98):
        canvas.rounded(canvas.disc(x, 70, 4), RUST, 4, 2)
        canvas.fill(canvas.disc(x, 70, 2.2), RUST, 1)
    canvas.fill(canvas.rect(54, 84, 3, 32) & (canvas.y % 5 == 0), IVORY, 5)
    for x in (62, 106, 150):
        cribbing(canvas, x, 24, 3)
    canvas.outline(IRON, 1)
    canvas.fill(rail & ((canvas.x % 9 == 0) | (down < -8) | (abs(down + 4) < 0.5)), IVORY, 3)
    return canvas


def funnel() -> Canvas:
    """A liner's funnel, still in her company's colours."""
    canvas = Canvas(76, 112)
    stack = canvas.polygon((20, 3), (64, 7), (56, 104), (10, 104))
    canvas.tube(stack, RED, 3.4, upright=True)
    down = canvas.y - (canvas.x - 20) * 0.09 + ((canvas.x - 42 + canvas.y / 11) / 13) ** 2 * -1
    canvas.stain(down < 22, IRON)
    canvas.shade(down < 22, -1)
    stripe = (down > 32) & (down < 50)
    canvas.stain(stripe, IVORY)
    canvas.shade(stripe, 1)
    canvas.fill(canvas.polygon((38, 35), (45, 43), (37, 51), (30, 42)), TEAL, 3)
    for hoop in (6, 22, 64, 84):
        canvas.shade(down // 1 == hoop, 1)
        canvas.shade(down // 1 == hoop + 1, -1)
        canvas.rivets(dots(canvas, down // 1 == hoop + 4))
    corrode(canvas, stack & (down > 24), 0.16, 3)
    canvas.tube(canvas.polygon((13, 22), (16, 22), (8, 104), (5, 104)), IRON, 4, upright=True)
    canvas.tube(canvas.box(12, 14, 6, 10), IVORY, 4, upright=True)
    canvas.tube(canvas.polygon((6, 102), (60, 102), (66, 111), (2, 111)), IRON, 3, upright=True)
    canvas.rivets(dots(canvas, canvas.y == 107, 6))
    canvas.outline(IRON, 1)
    canvas.fill(canvas.line((62, 28), (74, 111)), IRON, 3)
    return canvas


def boiler() -> Canvas:
    """A boiler whose fire somebody keeps in."""
    canvas = Canvas(112, 84)
    canvas.rounded(
        canvas.stroke([*curve((80, 24), (78, 0), (108, 2), (106, 30)), (106, 82)], 6), TEAL, 4
    )
    canvas.tube(canvas.box(30, 8, 20, 20, 4), BRASS, 4, upright=True)
    canvas.tube(canvas.rect(37, 2, 6, 7) | canvas.rect(35, 1, 10, 2), BRASS, 4, upright=True)
    shell = canvas.box(4, 22, 96, 52, 4) & canvas.ellipse(52, 48, 50, 70)
    canvas.tube(shell, RUST, 3.6)
    for x in (12, 56, 90):
        canvas.tube(canvas.rect(x, 21, 5, 54), IRON, 3.6)
        canvas.rivets(dots(canvas, canvas.rect(x + 2, 22, 1, 52), upright=True))
    canvas.rivets(dots(canvas, canvas.rect(62, 44, 28, 1) | canvas.rect(62, 48, 28, 1)))
    canvas.rounded(canvas.disc(36, 53, 15), IRON, 3.4)
    grate = canvas.disc(36, 53, 10)
    canvas.fill(grate, FLAME, 1 + (canvas.y - 43) / 4 + canvas.noise(2, 8, 1))
    canvas.fill(grate & (canvas.x % 4 > 1) | canvas.ring(36, 53, 11, 1.2), IRON, 1)
    canvas.rounded(canvas.disc(75, 35, 6.5), BRASS, 5, 2)
    canvas.fill(canvas.disc(75, 35, 4.4), IVORY, 6)
    canvas.fill(canvas.line((74, 35), (77, 32)), IRON, 1)
    for x in (10, 72):
        cribbing(canvas, x, 24, 3)
    canvas.outline(IRON, 1)
    return canvas


def lifeboat() -> Canvas:
    """A clinker-built boat hanging in her davits."""
    canvas = Canvas(116, 84)
    for x, side in ((8, 1), (108, -1)):
        arm = curve((x, 40), (x, 0), (x + side * 10, 0), (x + side * 20, 8))
        canvas.rounded(canvas.stroke([(x, 84), *arm], 5), TEAL, 4, 2.5)
        canvas.plate(canvas.rect(x - 5, 78, 10, 6), TEAL, 3)
        canvas.fill(
            canvas.rect(x + side * 20 - 1, 10, 1, 26) | canvas.rect(x + side * 20 + 1, 10, 1, 26),
            TIMBER,
            5,
        )
        canvas.rounded(canvas.ellipse(x + side * 20 + 0.5, 14, 3, 4), TIMBER, 4)
    cover = canvas.polygon((18, 35), (40, 28), (78, 28), (98, 35), (90, 42), (26, 42))
    canvas.rounded(cover, TEAL, 4)
    canvas.shade(cover & ((canvas.x + canvas.y // 2) % 14 == 0), -1)
    sheer = curve((13, 33), (58, 46), (103, 33))
    boat = canvas.polygon(
        *sheer, *curve((103, 33), (100, 66), (84, 60), (30, 60), (16, 66), (13, 33))
    )
    down = canvas.below(sheer)
    canvas.rounded(boat, IVORY, 5.4, 9)
    canvas.shade(boat & (down % 4 >= 3), -1)
    canvas.stain(boat & (down < 4), RED)
    canvas.shade(boat & (down < 4), -1)
    for x in range(24, 90, 14):
        canvas.fill(canvas.line(*curve((x, 43), (x + 7, 54), (x + 14, 43), steps=6)), TIMBER, 3)
    canvas.outline(IRON, 1)
    return canvas


def buoy() -> Canvas:
    """A bell buoy, beached, with the tide's weed on it."""
    canvas = Canvas(56, 88)
    canvas.tube(
        canvas.polygon(
            (25, 32), (30, 32), (33, 35), (34, 43), (37, 47), (18, 47), (21, 43), (22, 35)
        ),
        BRASS,
        4.6,
        upright=True,
    )
    canvas.fill(canvas.rect(27, 26, 2, 6) | canvas.disc(28, 49, 2), IRON, 3)
    cage = canvas.stroke([(11, 66), (22, 16), (34, 16), (45, 66)], 3.4)
    cage |= canvas.rect(19, 26, 18, 3) | canvas.rect(13, 53, 30, 2)
    canvas.rounded(cage | canvas.stroke([(15, 55), (28, 65), (41, 55)], 2), RED, 4, 1.5)
    canvas.fill(canvas.rect(24, 6, 8, 8), FLAME, 7 - abs(canvas.x - 27) * 0.9)
    canvas.rounded(
        canvas.polygon((21, 6), (27, 1), (28, 1), (34, 6)) | canvas.rect(22, 13, 12, 3),
        IRON,
        3,
        1.5,
    )
    body = canvas.ellipse(28, 74, 25, 17) & (canvas.y > 64)
    canvas.tube(body, RED, 3.4, upright=True)
    canvas.tube(canvas.box(2, 64, 52, 5), IRON, 3.4)
    canvas.fill(words(canvas, "7", 24, 71), IVORY, 6)
    canvas.stain(body & (canvas.y > 76 + canvas.noise(2.5, 40, 2) * 10), WEED)
    canvas.outline(IRON, 1)
    return canvas

"""Landmarks and furniture of the passenger decks."""

import numpy as np

from paint.scenery.canvas import Canvas, curve
from paint.scenery.hulk.colours import CARPET, ENAMEL, GLASS, MAHOGANY, MOONLIGHT, VERDIGRIS
from paint.scenery.palette import BRASS, FLAME, IRON, IVORY, WEED
from paint.scenery.shapes import hull
from paint.scenery.wear import words


def inked(canvas: Canvas) -> Canvas:
    """Outlines a finished prop."""
    canvas.outline(IRON, 0)
    return canvas


def portrait() -> Canvas:
    """The ship in her prime, in a gilt frame."""
    canvas = Canvas(120, 78)
    canvas.rounded(canvas.box(1, 1, 118, 64, 2), BRASS, 4, 3)
    view = canvas.rect(7, 7, 106, 52)
    canvas.fill(view, MOONLIGHT, 3 + canvas.y / 15)
    canvas.fill(view & (canvas.noise(22, 5, 4) > 0.66) & (canvas.y < 30), MOONLIGHT, 7)
    for x in (42, 57, 72):
        funnel = canvas.polygon((x + 2, 18), (x + 8, 18), (x + 6, 33), (x, 33))
        canvas.fill(funnel, CARPET, 5)
        canvas.fill(funnel & (canvas.y < 22), IRON, 1)
    decks = canvas.rect(34, 30, 56, 5) | canvas.rect(28, 34, 68, 6)
    canvas.fill(decks, ENAMEL, 7 - 4 * ((canvas.y % 4 == 0) & (canvas.x % 3 == 0)))
    canvas.fill(
        hull(canvas, 14, 53, 90, 14), IRON, 1 + 5 * ((canvas.y == 43) & (canvas.x % 4 == 0))
    )
    canvas.fill(view & (canvas.y > 49), MOONLIGHT, 2 + 4 * (canvas.noise(4, 1, 1) > 0.68))
    canvas.plate(canvas.box(14, 63, 92, 14, 2), BRASS, 5)
    canvas.fill(words(canvas, "PERPETUITY", 60, 66), MAHOGANY, 1)
    return inked(canvas)


def wireless() -> Canvas:
    """A marine wireless set, with its valves alight."""
    canvas = Canvas(88, 72)
    canvas.rounded(canvas.ring(66, 14, 12, 2) | canvas.rect(65, 2, 2, 34), BRASS, 5, 1)
    canvas.plate(canvas.rect(6, 20, 48, 32) | canvas.rect(56, 32, 24, 20), MAHOGANY, 4)
    canvas.recess(canvas.rect(9, 23, 42, 26) | canvas.rect(59, 35, 18, 14), IRON, 2)
    for x in (18, 30, 42, 68):
        y = 42 if x == 68 else 31
        canvas.rounded(canvas.disc(x, y, 5), BRASS, 5, 1)
        canvas.fill(canvas.disc(x, y, 3.4), ENAMEL, 7)
        canvas.fill(canvas.line((x, y), (x + x % 5 - 2, y - 3)), CARPET, 3)
    for x in range(13, 50, 9):
        canvas.rounded(canvas.disc(x, 43, 2.5), ENAMEL, 5, 1)
        canvas.fill(canvas.box(x - 3, 9, 6, 11, 2), FLAME, 7 - abs(canvas.x - x + 0.5) * 1.4)
    canvas.plate(canvas.rect(3, 55, 20, 17) | canvas.rect(78, 55, 5, 17), MAHOGANY, 3)
    canvas.plate(canvas.rect(1, 52, 86, 4), MAHOGANY, 5)
    return inked(canvas)


def clock() -> Canvas:
    """The clock on the stair, in a sunburst between two dolphins."""
    canvas = Canvas(104, 88)
    canvas.plate(
        canvas.rect(6, 44, 92, 40) | canvas.disc(52, 47, 46) & (canvas.y < 84), MAHOGANY, 3
    )
    turn = np.arctan2(canvas.y - 43.5, canvas.x - 51.5) / np.pi
    rays = canvas.disc(52, 44, 39) & (turn * 12 % 1 < 0.5) & (canvas.y < 50)
    canvas.plate(rays, BRASS, 4)
    for side in (-1, 1):
        spine = curve((52 + side * 14, 75), (52 + side * 52, 84), (52 + side * 33, 54))
        body = (
            canvas.stroke(spine, 4)
            | canvas.stroke(spine[:8], 10)
            | canvas.ellipse(*spine[-1], 7, 2.5)
        )
        canvas.rounded(body, VERDIGRIS, 5)
        canvas.fill(canvas.disc(52 + side * 15, 73, 1.2), IRON, 0)
    canvas.rounded(canvas.disc(52, 44, 23), BRASS, 5)
    canvas.recess(canvas.disc(52, 44, 19), ENAMEL, 7)
    canvas.fill(canvas.ring(52, 44, 17, 3) & ((turn * 6 + 0.12) % 1 < 0.24), IRON, 1)
    canvas.fill(canvas.stroke([(43, 39), (52, 44), (58, 32)], 2), IRON, 1)
    canvas.plate(canvas.rect(1, 82, 102, 5), BRASS, 4)
    return inked(canvas)


def chandelier(glint: int) -> Canvas:
    """Three tiers of crystal."""
    canvas = Canvas(72, 56)
    canvas.tube(canvas.rect(34, 0, 4, 44), BRASS, 4, upright=True)
    for y, reach in ((38, 13), (26, 32), (12, 19)):
        for x in range(36 - reach, 37 + reach, 4):
            drop = 5 + (reach - abs(x - 36)) // 3
            canvas.fill(
                canvas.rect(x - 1, y, 2, drop), GLASS, 5 + ((canvas.y + x + glint) % 3 == 0) * 2
            )
        canvas.tube(canvas.box(34 - reach, y - 1, 2 * reach + 4, 3), BRASS, 5)
    canvas.outline(IRON, 1)
    for x, y in ((5, 25), (15, 25), (57, 25), (67, 25), (19, 11), (28, 11), (44, 11), (53, 11)):
        canvas.fill(canvas.rect(x - 1, y - 5, 2, 4), ENAMEL, 7)
        canvas.fill(canvas.ellipse(x, y - 7, 1.6, 2.2 + (x + glint) % 2), FLAME, 6)
    return canvas


def piano() -> Canvas:
    """A grand piano with its lid up."""
    canvas = Canvas(96, 68)
    canvas.plate(canvas.polygon((22, 36), (84, 2), (90, 5), (88, 12), (44, 36)), IRON, 2)
    canvas.fill(canvas.line((34, 33), (84, 6)), IRON, 5)
    canvas.fill(canvas.stroke([(70, 37), (76, 16)], 2), BRASS, 5)
    for x in (20, 52, 82):
        leg = canvas.polygon((x - 4, 48), (x + 3, 48), (x + 1, 64), (x - 2, 64))
        canvas.tube(leg, IRON, 2.6, upright=True)
        canvas.rounded(canvas.disc(x, 65, 2.6), BRASS, 5, 1)
    canvas.plate(canvas.box(18, 35, 74, 15, 2) | canvas.rect(3, 44, 20, 6), IRON, 2)
    canvas.fill(canvas.rect(20, 38, 68, 1) | canvas.rect(5, 48, 84, 1), BRASS, 5)
    canvas.fill(canvas.rect(3, 41, 15, 3), ENAMEL, 7 - 6 * ((canvas.x % 3 == 0) & (canvas.y < 43)))
    canvas.plate(canvas.polygon((17, 35), (21, 22), (28, 23), (25, 35)), ENAMEL, 6)
    return inked(canvas)


def banquet() -> Canvas:
    """The captain's table, still laid, with a swan in ice that turned out to be glass."""
    canvas = Canvas(112, 60)
    swan = canvas.ellipse(54, 29, 14, 7) | canvas.polygon((40, 28), (35, 12), (56, 24))
    swan |= canvas.stroke(curve((65, 28), (76, 18), (56, 4), (72, 6)), 4)
    canvas.rounded(swan, GLASS, 5.4)
    for x in (14, 96):
        canvas.tube(canvas.rect(x - 1, 20, 3, 17), BRASS, 5, upright=True)
        canvas.fill(canvas.ring(x + 0.5, 20, 8, 2) & (canvas.y > 19), BRASS, 5)
        for arm in (-7, 0, 7):
            canvas.fill(canvas.rect(x + arm - 0.4, 14, 2, 6), ENAMEL, 7)
            canvas.fill(canvas.ellipse(x + arm + 0.5, 11, 1.5, 2.6), FLAME, 6)
    for x in (29, 81):
        canvas.rounded(canvas.ellipse(x, 37, 7, 7) & (canvas.y < 37), IRON, 6)
    canvas.plate(canvas.rect(10, 50, 4, 10) | canvas.rect(98, 50, 4, 10), MAHOGANY, 4)
    cloth = canvas.rect(2, 36, 108, 20) & (canvas.y < 51 + abs(np.sin(canvas.x / 5.7)) * 4)
    canvas.plate(cloth, IVORY, 6 - ((canvas.x % 18 < 2) & (canvas.y > 39)))
    canvas.fill(canvas.rim(cloth, 0, 2), CARPET, 4)
    return inked(canvas)


def palm() -> Canvas:
    """A palm in a brass urn, which has done well out of the leaks."""
    canvas = Canvas(56, 64)
    for reach, level in ((-17, 3), (19, 3), (-26, 4), (26, 4), (-7, 5), (9, 5)):
        rib = curve(
            (28, 48), (28 + reach / 4, abs(reach) * 1.1 - 24), (28 + reach, 2 + abs(reach) * 1.3)
        )
        for x, y in rib[5:]:
            canvas.fill(canvas.line((x, y), (x - np.sign(reach), y + 6)), WEED, level)
        canvas.fill(canvas.stroke(rib, 1.5), WEED, level + 1)
    urn = canvas.ellipse(28, 50, 9, 10) & (canvas.y > 47) | canvas.rect(22, 60, 12, 4)
    canvas.tube(urn | canvas.rect(18, 46, 20, 2), BRASS, 4, upright=True)
    return inked(canvas)


def fountain(step: int) -> Canvas:
    """A marble fountain, fed from the deck above."""
    canvas = Canvas(80, 64)
    canvas.tube(canvas.rect(36, 16, 8, 40) | canvas.ellipse(40, 42, 7, 5), ENAMEL, 5, upright=True)
    canvas.rounded(canvas.ellipse(40, 26, 21, 8) & (canvas.y > 25), ENAMEL, 5)
    canvas.rounded(canvas.disc(40, 15, 5), BRASS, 5)
    canvas.tube(canvas.box(5, 52, 70, 12, 2), VERDIGRIS, 4, upright=True)
    canvas.tube(canvas.box(1, 49, 78, 4), ENAMEL, 6)
    canvas.outline(IRON, 0)
    for side in (-1, 1):
        jets = canvas.stroke(curve((40, 10), (40 + side * 10, -8), (40 + side * 15, 25)), 1.6)
        jets |= canvas.stroke(
            curve((40 + side * 20, 26), (40 + side * 27, 28), (40 + side * 28, 48)), 2
        )
        canvas.fill(jets, GLASS, 5 + 2 * ((canvas.y - step * 2) % 6 < 2))
    return canvas


def berth() -> Canvas:
    """A brass bed."""
    canvas = Canvas(60, 36)
    canvas.rounded(canvas.box(4, 19, 52, 10, 2), ENAMEL, 6)
    canvas.rounded(canvas.ellipse(13, 18, 8, 4), ENAMEL, 6)
    canvas.rounded(canvas.box(21, 17, 34, 14, 2), CARPET, 4)
    for x, top in ((3, 4), (56, 12)):
        canvas.rounded(canvas.rect(x - 1, top, 3, 40) | canvas.disc(x + 0.5, top, 2.8), BRASS, 5, 1)
    return inked(canvas)


def armchair() -> Canvas:
    """A buttoned armchair."""
    canvas = Canvas(32, 32)
    canvas.rounded(canvas.box(6, 2, 20, 22, 4), CARPET, 3.4)
    canvas.shade(canvas.rect(9, 6, 14, 10) & (canvas.x % 5 == 1) & (canvas.y % 4 == 0), -2)
    canvas.rounded(canvas.box(6, 19, 20, 9, 2), CARPET, 4)
    for x in (1, 24):
        canvas.plate(canvas.rect(x + 2, 28, 3, 4), MAHOGANY, 5)
        canvas.rounded(canvas.box(x, 14, 7, 15, 2), CARPET, 4, 2)
    return inked(canvas)


def table() -> Canvas:
    """A table for two, with a lamp."""
    canvas = Canvas(36, 36)
    canvas.tube(canvas.rect(16, 10, 4, 26) | canvas.rect(11, 33, 14, 3), BRASS, 4, upright=True)
    cloth = canvas.polygon((4, 18), (31, 18), (34, 27), (26, 25), (18, 29), (9, 25), (1, 27))
    canvas.plate(cloth, IVORY, 6)
    canvas.outline(IRON, 0)
    canvas.fill(canvas.polygon((15, 3), (20, 3), (24, 11), (11, 11)), FLAME, 4 + canvas.y / 5)
    return canvas


def porthole() -> Canvas:
    """A porthole. The sea is level, so it is not."""
    canvas = Canvas(28, 28)
    canvas.rounded(canvas.disc(14, 14, 13), BRASS, 4.6)
    glass = canvas.disc(14, 14, 9)
    canvas.recess(glass, MOONLIGHT, 7)
    canvas.fill(glass & (canvas.y > 19 - canvas.x / 4), MOONLIGHT, 4)
    return inked(canvas)


def cabin_door() -> Canvas:
    """A louvred door."""
    canvas = Canvas(28, 44)
    canvas.plate(canvas.rect(1, 1, 26, 43), MAHOGANY, 3)
    canvas.recess(canvas.rect(4, 4, 20, 40), MAHOGANY, 4)
    canvas.shade(canvas.rect(7, 28, 14, 13) & (canvas.y % 2 == 0), -2)
    canvas.rounded(canvas.ring(14, 14, 6, 2) | canvas.disc(21, 24, 1.6), BRASS, 5, 1)
    canvas.fill(canvas.disc(14, 14, 4), MOONLIGHT, 3)
    return inked(canvas)


def sconce() -> Canvas:
    """A wall lamp in the shape of a shell."""
    canvas = Canvas(18, 18)
    ribs = np.arctan2(canvas.y - 12, canvas.x - 8.5) * 2 % 1 < 0.25
    canvas.fill(
        canvas.disc(9, 10, 8) & (canvas.y + abs(canvas.x - 8.5) * 0.6 < 13), FLAME, 7 - 2 * ribs
    )
    canvas.rounded(canvas.polygon((5, 12), (12, 12), (9, 17), (8, 17)), BRASS, 5, 1)
    return canvas


def sign(text: str) -> Canvas:
    """Brass letters on a mahogany board."""
    canvas = Canvas(len(text) * 7 + 12, 16)
    canvas.plate(canvas.box(1, 1, canvas.width - 2, 14, 2), MAHOGANY, 2)
    canvas.fill(words(canvas, text, canvas.width // 2, 4), BRASS, 7)
    return inked(canvas)

"""The jet and the weighbridge, which only a machine gets past, and the Receiver's eye."""

from paint.cast.fixtures import hazard
from paint.cast.machine import flare
from paint.cast.palette import (
    BRASS,
    COPPER,
    CRIMSON,
    ENAMEL,
    GREEN,
    GUNMETAL,
    HOT,
    INK,
    IRON,
    IVORY,
    STEEL,
    WHITE,
)
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import above, below, box, disc, oval, path, polar, polygon, ring, rod
from paint.cast.studio import Sheet

DIAL = -46
REST, STEP, MARK, STOP = 140, 11, 16, 22
"""The needle's angles and steps, as src/actors/fixtures/weighbridge.rs has them."""
HAZE = (0x181008, 0x281C10)
GRIT = (0x483820, 0x987848, 0xFFF0C0)
STREAKS = ((1, 0, 6), (4, 10, 1), (6, 5, 9), (9, 13, 5), (11, 2, 1), (14, 8, 3))
"""Each grain's row, where it starts, and the length of its trail."""
LOT = "0....00..000 0...0..0..0. 0...0..0..0. 0...0..0..0. 000..00...0."


def nozzle(pen: Pen, _: int) -> None:
    """One tile of a standpipe, and a nozzle on it."""
    pen.solid(polygon((-4, -4), (2, -2), (2, 2), (-4, 4)), STEEL, PIPE, 1)
    pen.solid(box(1, -3, 4, 3), CRIMSON, PIPE)
    hazard(pen, box(-8, -8, -3, 8), 8)


def grit(pen: Pen, pose: tuple[int, bool]) -> None:
    """One tile of the stream, which runs on into the next. The first fans out from its nozzle."""
    frame, is_first = pose
    shape = polygon((0, -2), (8, -8), (8, 8), (0, 2)) if is_first else box(-8, -8, 8, 8)
    pen.glow(shape, HAZE[0])
    pen.glow(shape & box(-8, -3, 8, 3), HAZE[1])
    for row, start, trail in STREAKS:
        head = (start + 4 * frame) % 16 - 8
        for length, colour in zip((trail, trail // 2, 1), GRIT, strict=True):
            for x in (head, head + 16):
                pen.glow(shape & box(x - length, row - 8, x, row - 7), colour)


def scale(pen: Pen, _: int) -> None:
    """A pillar and its dial, green from the mark onwards."""
    pen.solid(polygon((-4, -34), (4, -34), (6, -1), (-6, -1)), STEEL, POST, -1)
    dial = pen.at(0, DIAL)
    dial.solid(disc(0, 0, 15), STEEL, PAD)
    dial.solid(disc(0, 0, 12), ENAMEL, FLAT)
    arc = (polar(30, REST + STEP * step) for step in range(MARK, STOP + 2))
    dial.glow(polygon((0, 0), *arc) & ring(0, 0, 12, 7), GREEN[2])
    for step in range(0, MARK + 1, 4):
        angle = REST + STEP * step
        dial.glow(rod(polar(5 if step == MARK else 9, angle), polar(12, angle), 0.7), INK)


def weight(pen: Pen, count: int) -> None:
    """A sign on the pillar, with one, two or three weights on it."""
    half = 4 * count + 2
    pen.solid(box(-half, -29, half, -18, 1), BRASS, PLATE, 1)
    for number in range(count):
        x = 8 * number - 4 * count + 1
        pen.stamp(x, -27, "..00.. .0..0. ..00.. .0000. .0000. 000000 000000", INK)


def lamp(pen: Pen, is_met: bool) -> None:
    """The lamp on top of the dial."""
    pen.solid(disc(0, -17, 3.4), GREEN if is_met else CRIMSON, BALL, int(is_met))


def deck(pen: Pen, _: int) -> None:
    """One tile of the plate."""
    hazard(pen, box(-8, 0, 8, 4), 8)
    pen.solid(box(-8, -2, 8, 0), STEEL, FLAT, 1, line=False)


def needle(pen: Pen, _: int) -> None:
    """The needle, pointing right."""
    pen.glow(box(-3, -1, 11, 1), CRIMSON[2])
    pen.glow(disc(0, 0, 2.2), INK)


def eye(pen: Pen, gap: float) -> None:
    """The Receiver's monocle and eyeshade, on a length of its neck. The iris shows through it."""
    pen.solid(box(-7, -25, 7, -21, 1), GUNMETAL, PLATE).rivets((-5, -24), (4, -24))
    for y in (-19, -14):
        pen.solid(disc(0, y, 3.2), BRASS, BALL)
    lids = disc(0, 0, 9) - oval(0, 0, 9, gap) if gap else disc(0, 0, 9)
    shut = pen.solid(lids, IVORY, BALL)
    if not gap:
        shut.cut(path(0.6, (-8, 0), (-3, 2), (3, 2), (8, 0)))
    pen.solid(ring(0, 0, 12, 4), BRASS, PAD).rivets((-10, 2), (9, 2), (0, 9))
    shade = polygon((-9, -13), (9, -13), (14, -8), (0, -7), (-14, -8))
    pen.solid(shade, CRIMSON, PAD).paint(above(-11), BRASS)


def iris(pen: Pen, is_angry: bool) -> None:
    """What moves behind the lids."""
    pen.glow(disc(0, 0, 9), HOT[0])
    pen.glow(disc(0, 0, 6), HOT[2])
    pen.glow(disc(0, 0, 4), WHITE if is_angry else HOT[3])
    pen.glow(oval(0, 0, 1.2, 3.2), INK)


def lot(pen: Pen, _: int) -> None:
    """The stamp on the floor where a crate will land."""
    pen.glow(oval(0, 0, 17, 3.4), HOT[2])
    pen.glow(oval(0, 0, 15.5, 2.6), WHITE)
    pen.glow(oval(0, 0, 12, 1.6), HOT[0])
    pen.solid(box(-9, -16, 9, -7, 1) | polygon((-4, -8), (4, -8), (0, -2)), HOT, FLAT)
    pen.stamp(-6, -14, LOT, WHITE)


def crate(pen: Pen, _: int) -> None:
    """A packing case under the Receiver's red tape."""
    case = pen.solid(box(-15, -15, 15, 15), COPPER, PLATE, -1)
    for x in (-8, 7):
        case.cut(box(x, -15, x + 1, 15))
    case.paint(above(-11) | below(11), IRON, 1).rivets((-13, -14), (12, -14), (-13, 12), (12, 12))
    pen.solid(box(-2, -15, 2, 15), CRIMSON, FLAT)
    pen.solid(box(-9, -5, 9, 4), IVORY, FLAT, 1)
    pen.stamp(-6, -3, LOT, CRIMSON[1])


def paint() -> None:
    """Writes the three sheets."""
    sheet = Sheet("sprites/jet", 12)
    sheet.add("idle", nozzle, [0])
    for name in ("cone", "grit"):
        sheet.add(name, grit, [(frame, name == "cone") for frame in range(4)], 1, blend="add")
    sheet.write()
    sheet = Sheet("sprites/weigher", 66)
    sheet.add("idle", scale, [0])
    sheet.add("weight", weight, (1, 2, 3))
    sheet.add("lamp", lamp, (False, True))
    sheet.add("deck", deck, [0])
    sheet.add("needle", needle, [0])
    sheet.write()
    sheet = Sheet("sprites/eye", 30)
    sheet.add("idle", eye, (0, 3, 5.5, 8))
    sheet.add("iris", iris, (False, True))
    sheet.add("flare", lambda pen, _: flare(pen, 13, 0), [0])
    sheet.add("lot", lot, [0])
    sheet.add("crate", crate, [0])
    sheet.write()

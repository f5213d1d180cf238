"""The Receiver: a calculating engine, in parts that the game joints together."""

from paint.cast.counting_house.common import BRASS, FOLDER
from paint.cast.machine import flare
from paint.cast.palette import CRIMSON, CYAN, GUNMETAL, HOT, INK, IRON, IVORY, WHITE, YELLOW
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, POST, Form, Pen
from paint.cast.shapes import (
    above,
    below,
    box,
    cog,
    disc,
    oval,
    path,
    polar,
    polygon,
    ring,
    rod,
    slats,
    stripes,
    union,
)
from paint.cast.studio import Sheet, cycle

BONE = 84
HOUSING = Form(3, 0.2, 0.4)
FIGURES = (
    "000 0.0 0.0 0.0 000",
    "0.0 0.0 000 ..0 ..0",
    "000 0.0 000 ..0 000",
    "000 ..0 .0. .0. .0.",
)


def engine(pen: Pen, _: int) -> None:
    """The body: columns of number wheels in a brass frame, over a keyboard and a coin slot."""
    base = pen.at(0, 52)
    frame = polygon((-58, -88), (-30, -102), (30, -102), (58, -88), (52, -28), (-52, -28))
    base.solid(frame.grown(3), GUNMETAL, HOUSING, -1)
    base.solid(box(-47, -84, 47, -34, 3), IRON, FLAT, -1)
    for x in range(-36, 37, 18):
        base.solid(box(x - 1, -84, x + 1, -34), BRASS, POST)
        for y in range(-81, -40, 11):
            base.solid(box(x - 7, y, x + 7, y + 8, 1), BRASS if (x + y) % 3 else IVORY, POST, -1)
            base.stamp(x - 2, y + 2, FIGURES[(x * 7 + y) // 3 % 4], INK)
    for x in (-51, 51):
        base.solid(box(x - 4, -88, x + 4, -28), BRASS, POST).shade(stripes(3, 1))
    yoke = polygon((-62, -91), (-28, -104), (28, -104), (62, -91), (60, -85), (-60, -85))
    collar = base.solid(yoke.grown(1), IVORY, HOUSING).paint(below(-88), CRIMSON)
    collar.rivets(*((x, -92) for x in range(-48, 49, 8)))
    base.solid(oval(0, -99, 15, 7), BRASS, PAD)
    desk = base.solid(polygon((-56, -32), (56, -32), (68, -14), (-68, -14)), GUNMETAL, HOUSING, -1)
    desk.paint(above(-30), CRIMSON)
    for row, y in enumerate((-25, -19)):
        for x in range(-49 - row * 7, 57 + row * 7, 7):
            if abs(x) > 14:
                base.solid(disc(x, y, 2.2), IVORY, BALL, line=False)
    plinth = base.solid(box(-70, -14, 70, 0, 2), GUNMETAL, HOUSING, -1)
    plinth.cut(stripes(5, 2) & box(-62, -10, 62, -4))
    base.solid(box(-11, -33, 11, -5, 3), BRASS, PAD).cut(box(-1, -28, 1, -19))
    base.stamp(-4, -15, "0.0....0 0.0....0 000..000 ..0..0.0 ..0..000", INK)


def gear(pen: Pen, moment: float) -> None:
    """A shoulder."""
    wheel = pen.solid(cog(10, 17, 4.6).at(0, 0, moment * 36), BRASS, PAD)
    holes = (disc(*polar(8.5, moment * 36 + angle), 1.7) for angle in range(0, 360, 36))
    wheel.shade(union(*holes), -2)
    pen.solid(disc(0, 0, 5), CRIMSON, BALL)


def bone(pen: Pen, _: int) -> None:
    """An arm's length: an abacus rod in an ivory sleeve."""
    for y in (-4, 4):
        pen.solid(box(20, y - 1, BONE, y + 1), BRASS, PIPE)
    for x in (46, 52, 58, 72):
        pen.solid(oval(x, 0, 3, 7), CRIMSON, BALL)
    sleeve = pen.solid(
        polygon((0, -5), (34, -6), (34, 6), (0, 5)).grown(1.5), IVORY, Form(3, 0, 0.7)
    )
    sleeve.paint(box(27, -9, 32, 9), BRASS).rivets((12, -1), (20, -1))


def bead(pen: Pen, _: int) -> None:
    """An elbow, or one vertebra of the neck."""
    pen.solid(disc(0, 0, 8), BRASS, BALL).cut(ring(0, 0, 5, 1))
    pen.solid(disc(0, 0, 2.6), GUNMETAL, BALL)


def hand(pen: Pen, hot: bool) -> None:
    """A gloved fist round a date stamp."""
    pen.solid(box(-4, -10, 4, 8), BRASS, POST)
    block = pen.solid(box(-18, 4, 18, 13, 2), BRASS, HOUSING).rivets((-14, 7), (13, 7))
    block.cut(stripes(4, 1) & box(-9, 7, 9, 10))
    pen.solid(box(-17, 12, 17, 16), HOT if hot else CRIMSON, PLATE, int(hot))
    pen.solid(box(-8, -22, 8, -15, 1), CRIMSON, POST)
    pen.solid(box(-12, -17, 12, -3, 5), IVORY, PAD)
    for x in (-9, -3, 3, 9):
        pen.solid(rod((x, -8), (x, -1), 2.8), IVORY, POST)
    if hot:
        flare(pen.at(0, 9), 9, 0)


def stuck_hand(pen: Pen, beat: int) -> None:
    """The hand, straining to pull its stamp out of the ink. Its cuff shows a ring for the hook."""
    pen.solid(oval(0, 16, 25, 3.4), CRIMSON, PAD, -1)
    hand(pen.at(0, -beat, 8 * beat - 4), False)
    pen.solid(ring(0, -9 - beat, 7, 3), YELLOW, PAD, beat)


def head(pen: Pen, pose: tuple[str, int]) -> None:
    """A cash register's face: an eyeshade, a monocle, and number wheels for teeth."""
    temper, beat = pose
    for x, lift in ((-12, 3 * beat), (0, 3 - 3 * beat), (12, 2 * beat)):
        top = -21 if temper == "dazed" else -26 - lift
        pen.solid(box(x - 4, top, x + 4, -14, 1), IVORY, PLATE, 1)
        pen.stamp(x - 2, top + 2, FIGURES[(x // 12 + beat) % 4], CRIMSON[1])
    for x in (-22, 22):
        pen.solid(cog(8, 7, 2.6).at(x, 0, 22 * beat), BRASS, PAD)
    skull = polygon((-16, -13), (16, -13), (18, 4), (12, 15), (-12, 15), (-18, 4)).grown(3)
    pen.solid(skull, IVORY, Form(5, 0.4, 0.4)).rivets((-17, 5), (16, 5))
    pen.solid(box(-13, 8, 13, 15 + 2 * (temper == "angry"), 1), IRON, FLAT, -2)
    for x in range(-12, 12, 5):
        pen.solid(box(x, 9, x + 4, 13 + (x + beat) % 2), BRASS, PIPE, 1, line=False)
    for x, radius in ((-9, 4), (8, 6)):
        pen.solid(disc(x, -2, radius + 2.2), BRASS if x > 0 else GUNMETAL, PAD)
        pen.glow(disc(x, -2, radius), INK if temper == "dazed" else HOT[2])
        if temper == "dazed":
            pen.glow(path(0.7, (x - 3, -2 + beat), (x + 3, -2 - beat)), HOT[1])
        else:
            pen.glow(disc(x, -2, radius * 0.65), WHITE if temper == "angry" else HOT[3])
            pen.glow(oval(x, -2, 1, radius * 0.5), INK)
    frown = 3 * (temper == "angry")
    shade = polygon((-20, -16), (20, -16), (25, -10), (0, -8 + frown), (-25, -10))
    pen.solid(shade, CRIMSON, PAD).paint(above(-14), BRASS)
    if temper == "angry" and beat:
        flare(pen.at(8, -2), 10, 0)


def seal(pen: Pen, beat: int) -> None:
    """Red tape across the mouth, under a wax seal with a ring for the hook."""
    pen = pen.at(0, -9)
    for angle in (-16, 16):
        tape = pen.at(0, 7, angle).solid(box(-24, -3, 24, 3), CRIMSON, PLATE, -1)
        tape.paint(box(-30, -0.6, 30, 0.6), BRASS)
    for side in (-1, 1):
        tail = polygon((-3, 8), (4, 8), (4, 26), (0.5, 22), (-3, 26))
        pen.at(0, 7, side * (16 + 5 * beat)).solid(tail, CRIMSON, PLATE)
    wax = pen.solid(cog(9, 11, 2).at(0, 9).grown(1), CRIMSON, BALL)
    wax.shade(disc(0, 9, 8.5), -1)
    pen.solid(ring(0, 9, 6.5, 3), YELLOW, PAD, beat)


def glass(pen: Pen, beat: int) -> None:
    """The bell jar that the head hides in."""
    pen.glow(disc(0, -3, 33), 0x081828)
    pen.glow(ring(0, -3, 33, 2), CYAN[1])
    pen.glow(ring(0, -3, 28, 2.4) & box(-30, -32, -6 + 3 * beat, -12), CYAN[3])


def carriage(pen: Pen, moment: float) -> None:
    """The ploughs and wheels on which the head runs along the floor, with its belly bare."""
    pen.solid(oval(0, 19, 13, 4), HOT, BALL, int(moment * 2))
    for side in (-1, 1):
        half = pen.scaled(side, 1)
        pen.solid(cog(6, 6, 2.6).at(side * 18, 18, moment * 60), BRASS, PAD)
        plough = half.solid(polygon((21, -4), (26, -4), (33, 22), (24, 20)), GUNMETAL, PLATE, 1)
        plough.paint(slats(8, 4), CRIMSON)


def ink(pen: Pen, moment: float) -> None:
    """Thirty-two pixels of a floor gone into the red."""
    for height, colour in ((1, HOT[0]), (0.7, HOT[2]), (0.35, HOT[3])):
        for number, x in enumerate(range(-12, 16, 8)):
            top = (9 + 12 * abs((moment + number * 0.37) % 1 - 0.5) * 2) * height
            pen.glow(
                polygon((x - 4, 0), (x - 3, -top / 2), (x, -top), (x + 3, -top / 2), (x + 4, 0)),
                colour,
            )


def paint() -> None:
    """Writes the large parts on sheets of their own, and the rest together."""
    for name, draw in (("engine", engine), ("bone", bone)):
        sheet = Sheet(f"{FOLDER}/receiver_{name}", 90)
        sheet.add("idle", draw, [0])
        sheet.write()
    sheet = Sheet(f"{FOLDER}/receiver")
    for temper, ticks in (("idle", 14), ("angry", 3), ("dazed", 10)):
        sheet.add(temper, head, [(temper, 0), (temper, 1)], ticks)
    sheet.add("seal", seal, (0, 1), 12)
    sheet.add("glass", glass, (0, 1), 8, blend="add")
    sheet.add("carriage", carriage, cycle(2), 3)
    sheet.add("gear", gear, cycle(3), 4)
    sheet.add("bead", bead, [0])
    sheet.add("hand", hand, [False])
    sheet.add("hand_raised", hand, (True, False), 3)
    sheet.add("hand_stuck", stuck_hand, (0, 1), 6)
    sheet.add("ink", ink, cycle(4), 3)
    sheet.write()

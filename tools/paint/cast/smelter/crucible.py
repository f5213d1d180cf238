"""The Crucible, the Smelter's boss: a ladle and two arms, in parts for the game to joint."""

from paint.cast.machine import flare
from paint.cast.palette import CRIMSON, CYAN, GUNMETAL, HOT, INK, IRON, IVORY, WHITE, YELLOW
from paint.cast.pen import BALL, FLAT, PAD, PIPE, POST, Form, Pen
from paint.cast.shapes import (
    above,
    box,
    cog,
    disc,
    oval,
    path,
    polygon,
    ring,
    rod,
    star,
    stripes,
    union,
    wave,
)
from paint.cast.shear import ram, weather
from paint.cast.smelter.molten import EMBER, FOLDER, molten
from paint.cast.studio import Sheet, cycle

BONE = 80
BARREL = Form(2, 1.0, 0.15)


def pot(pen: Pen, cracked: bool) -> None:
    """The ladle, about its trunnions. Its lip is to the right."""
    outline = polygon((-35, -28), (35, -28), (29, 22), (19, 31), (-19, 31), (-29, 22)).grown(4)
    shell = pen.solid(outline, IVORY, BARREL)
    shell.paint(box(-50, 25, 50, 40), GUNMETAL).cut(stripes(20, 1, 0, 10) & above(-10))
    shell.rivets(*((x, 28) for x in range(-20, 21, 8)))
    weather(shell, (-28, -22), (22, -20), (-24, 10), (26, 9))
    rim = box(-42, -34, 42, -25, 3) | polygon((36, -34), (51, -36), (40, -20))
    pen.solid(rim, GUNMETAL, BARREL).rivets(*((x, -30) for x in range(-36, 37, 9)))
    girdle = pen.solid(box(-41, -10, 41, 4, 3), CRIMSON, BARREL)
    girdle.paint(stripes(10, 4, 1) - box(-22, -12, 22, 6), IRON)
    pen.solid(box(-21, 11, 21, 23, 4), IRON, FLAT, -1)
    molten(pen, box(-19, 13, 19, 21, 3), 1.2)
    for x in range(-14, 15, 7):
        pen.solid(polygon((x - 2.4, 11), (x + 2.4, 11), (x + 1, 23), (x - 1, 23)), GUNMETAL, POST)
    for x, length in ((-30, 7), (-17, 12), (8, 5), (27, 14), (40, 8)):
        molten(pen, rod((x, -34), (x, -32 + length), 2.4, 1.7), 1)
    for x, lean in ((-31, 1), (30, -1), (-8, -1)) if cracked else ():
        crack = path(1, (x, -24), (x + 4 * lean, -17), (x, -11))
        pen.glow(crack | path(1, (x, 5), (x + 5 * lean, 11), (x + 3 * lean, 22)), EMBER[2])


def load(pen: Pen, pose: tuple[int, float]) -> None:
    """The slag in the ladle, which boils `height` pixels over its rim."""
    height, moment = pose
    bubbles = (
        disc(x, -31 - height + 2 * wave(moment + x / 37), height / 3 + 1) for x in (-18, -3, 14)
    )
    molten(pen, union(oval(0, -33, 37, height), *bubbles) & above(-30), 1.6)


def lining(pen: Pen, moment: float) -> None:
    """The stopper's rod and seat, which fall out of the mouth of an empty ladle."""
    pen.solid(oval(0, -33, 35, 5) & above(-30), IRON, FLAT)
    pen.solid(box(-4, -40, 4, -30), GUNMETAL, POST)
    pen.solid(oval(0, -42, 19, 8), CYAN, BALL, int(moment >= 0.5))
    pen.glow(star(4, 7 + 3 * wave(moment), 1.6).at(0, -42), WHITE)


def lifting_ring(pen: Pen, moment: float) -> None:
    """The ring on the lip, in the colour of what Hawser can use."""
    pen.solid(ring(0, 4, 7, 2.4), YELLOW, PAD, int(moment >= 0.5))
    pen.solid(box(-3, -5, 3, 0, 1), GUNMETAL, POST)
    pen.glow(star(4, 4 + 3 * wave(moment), 1.1).at(-5, 1), WHITE)


def eye(pen: Pen, pose: tuple[str, float]) -> None:
    """The trunnion, which is also its eye."""
    mood, moment = pose
    pen.solid(cog(10, 16, 4).at(0, 0, moment * 36), GUNMETAL, PAD)
    pen.solid(disc(0, 0, 11), IRON, FLAT, -2)
    if mood == "shut":
        pen.solid(disc(0, 0, 10), GUNMETAL, BALL).cut(box(-11, 1, 11, 3))
        return
    for radius, colour in ((9.5, HOT[1]), (8, HOT[2]), (5.4, HOT[3]), (2.6, WHITE)):
        pen.glow(disc(0.5, 1, radius), colour)
    pen.glow(oval(1, 1, 1.2, 4.6), INK)
    if mood == "calm":
        pen.solid(disc(0, 0, 10.4) & above(-4).at(0, 0, 12), GUNMETAL, PAD)
    elif mood == "angry":
        flare(pen, 17 + 4 * wave(moment), 45 * (moment >= 0.5))


def stopper(pen: Pen, moment: float) -> None:
    """The valve under the ladle, which hangs open while it is filled."""
    pen.solid(box(-4, -4, 4, 6), GUNMETAL, POST)
    pen.solid(oval(0, 9, 12, 6), CYAN, BALL, int(moment >= 0.5))
    pen.glow(star(4, 5 + 3 * wave(moment), 1.4).at(0, 9), WHITE)


def bone(pen: Pen, _: int) -> None:
    """One length of an arm."""
    ram(pen, 14, 64, -11)
    beam = pen.solid(rod((0, 0), (BONE, 0), 7.5, 5.5), GUNMETAL, PIPE)
    beam.cut(union(*(oval(x, 0, 3.4, 1.8) for x in (48, 58, 68))))
    sleeve = pen.solid(box(8, -8, 40, 8, 3), IVORY, Form(2, 0, 0.8))
    sleeve.paint(box(28, -9, 35, 9), CRIMSON).rivets((14, -4), (14, 3), (22, -4), (22, 3))


def joint(pen: Pen, _: int) -> None:
    """An elbow."""
    pen.solid(disc(0, 0, 11), GUNMETAL, BALL).rivets((-8, 0), (7, 0), (0, -9), (0, 7))
    pen.solid(disc(0, 0, 5.6), CRIMSON, BALL)


def trolley(pen: Pen, moment: float) -> None:
    """A shoulder, which runs along the rail in the roof."""
    for x in (-15, 15):
        pen.solid(cog(6, 8, 3).at(x, -14, moment * 60), GUNMETAL, PAD)
    frame = pen.solid(polygon((-22, -13), (22, -13), (11, 5), (-11, 5)).grown(2), IVORY, PAD)
    frame.paint(above(-9), CRIMSON)
    joint(pen, 0)


def gob(pen: Pen, moment: float) -> None:
    """A thrown lump of slag."""
    pen.glow(oval(0, 0, 7 + wave(moment), 7 - wave(moment)), INK)
    molten(pen, oval(0, 0, 6 + wave(moment), 6 - wave(moment)))


def surge(pen: Pen, moment: float) -> None:
    """Slag running along the floor."""
    crest = oval(2, -7, 6, 8 + wave(moment)) | rod((-16, 0), (0, -3), 1.5, 6)
    molten(pen, (crest | disc(6, -12 - wave(moment), 3.4)) & above(0))
    pen.glow(disc(-4 - 8 * moment, -14 - 3 * moment, 1.8 - moment), EMBER[3])


def paint() -> None:
    """Writes the parts."""
    sheet = Sheet(f"{FOLDER}/crucible", 92)
    sheet.add("pot", pot, [False])
    sheet.add("cracked", pot, [True])
    sheet.add("bone", bone, [0])
    sheet.write()
    sheet = Sheet(f"{FOLDER}/crucible_load", 56)
    sheet.add("brim", load, [(12, moment) for moment in cycle(3)], 7)
    sheet.add("low", load, [(3, 0.0)])
    sheet.add("lining", lining, cycle(2), 6)
    sheet.write()
    sheet = Sheet(f"{FOLDER}/crucible_parts", 32)
    sheet.add("ring", lifting_ring, cycle(4), 5)
    sheet.add("shut", eye, [("shut", 0.0)])
    for mood in ("calm", "angry", "wide"):
        sheet.add(mood, eye, [(mood, moment) for moment in cycle(4)], 3)
    sheet.add("stopper", stopper, cycle(4), 4)
    sheet.add("joint", joint, [0])
    sheet.add("trolley", trolley, cycle(4))
    sheet.add("gob", gob, cycle(4), 3)
    sheet.add("surge", surge, cycle(4), 3)
    sheet.write()

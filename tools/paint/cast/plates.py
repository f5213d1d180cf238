"""Loose parts. What the hook can tear off has a yellow lifting eye, and turns about its middle."""

from paint.cast.liveries import COBALT
from paint.cast.palette import COPPER, GUNMETAL, INK, SILVER, STEEL, WHITE, YELLOW
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, Pen
from paint.cast.shapes import above, box, cog, disc, oval, polygon, ring, rod, star, stripes
from paint.cast.studio import Sheet, cycle

LIFTING_EYE = ".3443. 42..32 4....2 3....1 32..21 .2211."


def lifting_eye(pen: Pen) -> None:
    """The ring that says that the hook will hold."""
    pen.glow(disc(0, 0, 4.2), INK)
    pen.stamp(-3, -3, LIFTING_EYE, YELLOW[0], YELLOW[2], YELLOW[2], YELLOW[3], WHITE)


def shield(pen: Pen, tip: int) -> None:
    """The walker's riot shield, tipped forward by so many degrees."""
    upright, pen = pen, pen.at(0, 0, tip)
    outline = polygon((-4, -10), (4, -10), (4, 6), (0, 10), (-4, 6)).grown(1.2)
    face = pen.solid(outline, SILVER, PLATE).paint(box(-6, -8, 6, -5), COBALT)
    face.paint(box(-6, 5, 6, 7), COBALT)
    lifting_eye(upright)


def armour(pen: Pen, _: int) -> None:
    """A riveted plate, for any machine to wear."""
    corners = [(x, y) for x in (-5, 4) for y in (-6, 4)]
    outline = box(-7, -7, 7, 7) & box(-8.6, -8.6, 8.6, 8.6).at(0, 0, 45)
    pen.solid(outline, STEEL, PLATE)
    for x, y in corners:
        pen.stamp(x, y, "0 1", WHITE, STEEL[0])
    lifting_eye(pen)


def drill(pen: Pen, turn: float) -> None:
    """The digger's bit."""
    cone = pen.solid(polygon((-4, -7.5), (13, 0), (-4, 7.5)), SILVER, PIPE)
    cone.paint(stripes(5, 2, 0.5, turn * 5), GUNMETAL, -1)
    pen.solid(box(-9, -8, -3, 8, 1.5), GUNMETAL, PIPE)


def purse(pen: Pen, frame: int) -> None:
    """A tool bag, spilling over with the scrap that Hawser was carrying."""
    pen.solid(ring(0, -9, 6, 1.4) & above(-8), COPPER, FLAT)
    spanner = rod((-2, -7), (-6, -13), 1) | (disc(-6, -13, 2.4) - rod((-6, -13), (-8, -16), 0.9))
    pen.solid(spanner, STEEL, PLATE, 1)
    pen.solid(cog(6, 4.4, 2).at(3, -9), YELLOW, BALL).cut(disc(3, -9, 1.2))
    bag = pen.solid(oval(0, -3, 8, 6) & box(-9, -8, 9, 0), COPPER, PAD)
    bag.paint(box(-1, -6, 1, -3), YELLOW, 1)
    pen.solid(box(-7, -8, 7, -6, 0.8), COPPER, PLATE, 1, line=False)
    if frame:
        pen.glow(star(4, (2.6, 5, 3)[frame - 1], 1).at(5.5, -11.5), WHITE)


def paint() -> None:
    """Writes the `plate` sheet."""
    sheet = Sheet("sprites/plate")
    sheet.add("shield", shield, [0])
    sheet.add("shield_lowered", shield, [70])
    sheet.add("armour", armour, [0])
    sheet.add("drill", drill, cycle(3), 2)
    sheet.add("purse", purse, range(4), 8)
    sheet.write()

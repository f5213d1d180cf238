"""Grilles, bales of paper, tube mouths, alarm lenses, pennants and falling masonry."""

from paint.cast.counting_house.common import BRASS, FOLDER
from paint.cast.palette import CRIMSON, CYAN, HOT, INK, IRON, IVORY, SILVER, YELLOW
from paint.cast.pen import BALL, PAD, PLATE, POST, Pen
from paint.cast.shapes import box, disc, oval, path, polygon, ring, slats
from paint.cast.studio import Sheet


def grille(pen: Pen, _: int) -> None:
    """One tile of a teller's screen."""
    for x in (-5, 5):
        pen.solid(box(x - 1, -8, x + 1, 8), BRASS, POST, 1)
    pen.solid(path(0.8, (0, -7), (4, 0), (0, 7), (-4, 0), (0, -7)), BRASS, PLATE, line=False)
    pen.solid(disc(0, 0, 1.8), CYAN, BALL, line=False)


def bale(pen: Pen, lean: int) -> None:
    """One tile of forms, tied with red tape."""
    ream = pen.solid(box(-8 + lean, -7, 7 + lean, 8, 1), IVORY, PLATE, 1).shade(slats(3, 1))
    ream.paint(box(lean - 1, -9, lean + 1, 9) | box(-9, 0, 9, 1), CRIMSON, -1)


def tube(pen: Pen, gape: float) -> None:
    """The bell of a pneumatic tube, pointing down."""
    flare = polygon((-5, -16), (5, -16), (6, -4), (11 + gape, 4), (-11 - gape, 4), (-6, -4))
    pen.solid(flare, BRASS, POST)
    pen.solid(box(-7, -12, 7, -8, 1), CRIMSON, POST, int(gape > 0))
    pen.solid(oval(0, 4, 12 + gape, 3.4), BRASS, PAD)
    pen.glow(oval(0, 4.5, 9 + gape, 1.8), INK)


def lens(pen: Pen, lit: bool) -> None:
    """One end of an alarm beam."""
    pen.solid(disc(0, 0, 5.5), IRON, BALL)
    pen.solid(ring(0, 0, 5.5, 2), BRASS, PAD, line=False)
    pen.glow(disc(0, 0, 2.8), HOT[3] if lit else CRIMSON[1])


def masonry(pen: Pen, _: int) -> None:
    """A piece of cornice."""
    block = polygon((-10, -7), (10, -7), (9, -1), (5, 3), (4, 7), (-5, 6), (-9, 1))
    pen.solid(block, SILVER, PAD).paint(box(-12, -3, 12, -1), BRASS).cut(path(0.5, (1, 0), (-2, 5)))


def pennant(pen: Pen, flap: int) -> None:
    """The crew's yellow, on a staff that stands on a machine."""
    pen.solid(box(-1, -14, 1, 6), SILVER, POST, 1)
    cloth = polygon((1, -15), (7, -14 + flap), (14, -11 - flap), (7, -7 + flap), (1, -6))
    pen.solid(cloth, YELLOW, PAD, 1)


def paint() -> None:
    """Writes them as one sheet."""
    sheet = Sheet(f"{FOLDER}/fittings", 24)
    sheet.add("grille", grille, [0])
    sheet.add("bale", bale, (0, 1, 0, -1))
    sheet.add("tube", tube, [0])
    sheet.add("tube_coughing", tube, (2, 0), 3)
    sheet.add("lens", lens, (False, True))
    sheet.add("masonry", masonry, [0])
    sheet.add("pennant", pennant, (1, 0, -1, 0), 6)
    sheet.write()

"""The boom that stops a machine at a door, and the sign beside it."""

from paint.cast.palette import CRIMSON, ENAMEL, GUNMETAL, INK
from paint.cast.pen import FLAT, Pen
from paint.cast.shapes import box, disc, path, ring, stripes
from paint.cast.studio import Sheet


def pole(pen: Pen, turn: int) -> None:
    """One tile's length of striped pole. Lengths join end to end."""

    def band(top: int, bottom: int, tone: int) -> None:
        shape = box(top, -8, bottom, 8) if turn else box(-8, top, 8, bottom)
        pen.glow(shape, ENAMEL[tone])
        pen.glow(shape & stripes(16, 8, 1), CRIMSON[tone])

    pen.glow(box(-4, -8, 3, 8) if turn else box(-8, -4, 8, 3), INK)
    band(-3, -2, 3)
    band(-2, 1, 2)
    band(1, 2, 1)


def sign(pen: Pen, _: int) -> None:
    """A roundel with a machine struck out."""
    face = pen.solid(disc(0, 0, 7.5), ENAMEL, FLAT, 1)
    face.paint(box(-3, -4, 3, 1) | box(-3, 1, -1, 4) | box(1, 1, 3, 4), GUNMETAL, -2)
    face.paint(ring(0, 0, 7.5, 1.8) | path(0.8, (-4.5, -4.5), (4.5, 4.5)), CRIMSON)


def paint() -> None:
    """Writes the sheet."""
    sheet = Sheet("sprites/boom", 12)
    sheet.add("level", pole, [0])
    sheet.add("upright", pole, [1])
    sheet.add("sign", sign, [0])
    sheet.write()

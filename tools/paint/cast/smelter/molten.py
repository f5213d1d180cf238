"""Fire and slag, in the shapes that several of the Smelter's sheets share."""

from paint.cast.palette import FIRE, WHITE
from paint.cast.pen import Pen
from paint.cast.shapes import Shape, above, disc, polar, rod, union, wave

FOLDER = "areas/smelter/sprites"
EMBER = (FIRE[3], FIRE[4], FIRE[5], FIRE[6], WHITE)
"""A material that is hot right through."""


def molten(pen: Pen, shape: Shape, step: float = 1.3) -> None:
    """Fills a shape with light that is whiter towards the middle."""
    for depth, colour in enumerate(EMBER[1:]):
        pen.glow(shape.grown(-depth * step), colour)


def splash(pen: Pen, moment: float) -> None:
    """Where a stream lands."""
    crown = [
        rod((x * 0.4, 0), (x, -7 - 3 * wave(moment + x / 9)), 4, 1) for x in (-13, -7, 0, 7, 13)
    ]
    molten(pen, union(*crown) & above(1))
    for number, angle in enumerate((-150, -120, -65, -35)):
        age = (moment + number * 0.3) % 1
        pen.glow(disc(*polar(10 + 11 * age, angle), 1.9 - age), EMBER[3])

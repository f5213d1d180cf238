"""The tiles of barriers. Each sort looks like what breaks it, whatever the area."""

from paint.cast.palette import (
    COPPER,
    CRIMSON,
    ENAMEL,
    GUNMETAL,
    INK,
    IRON,
    RUBBER,
    RUST,
    SMOKE,
    STEEL,
    YELLOW,
)
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, Pen
from paint.cast.shapes import above, box, disc, oval, path, polygon, stripes
from paint.cast.studio import Sheet

TILE = box(-7, -7, 7, 7)
VARIANTS = range(3)


def blast(pen: Pen, variant: int) -> None:
    """Loose rubble, with a mine's yellow in its cracks."""
    pen.glow(TILE.grown(1), YELLOW[1])
    stones = (
        ((-7, -7), (1, -7), (-1, -1), (-7, 1)),
        ((3, -7), (7, -7), (7, 2), (1, 0)),
        ((-7, 3), (-1, 1), (1, 7), (-7, 7)),
        ((1, 2), (7, 4), (7, 7), (3, 7)),
    )
    for corners in stones:
        stone = polygon(*corners).at(0, 0, 90 * variant).grown(0.3)
        pen.solid(stone, SMOKE, PAD, 1, line=False)
    pen.glow(TILE.grown(1) - TILE, INK)


def shell(pen: Pen, variant: int) -> None:
    """Concrete, chalked up as a target."""
    slab = pen.solid(TILE, ENAMEL, PLATE, -1)
    if variant == 0:
        slab.paint((disc(0, 0, 5.4) - disc(0, 0, 3.6)) | disc(0, 0, 1.6), CRIMSON, 1)
    else:
        slab.cut(path(0.5, (-7, -3), (-2, -1), (0, 3), (4, 4)).at(0, 0, 90 * variant))
        slab.rivets((-5, -5), (4, -5))


def crush(pen: Pen, variant: int) -> None:
    """A steel-strapped bale of scrap."""
    bale = pen.solid(TILE, (RUST, STEEL, RUST)[variant], PAD)
    bale.cut(path(0.5, (-6, -3), (-1, -4), (2, -2), (6, -3)).at(0, 0, 180 * variant))
    bale.cut(path(0.5, (-6, 4), (0, 2), (6, 4)))
    pen.solid(box(-2, -7, 2, 7), YELLOW, FLAT).paint(stripes(4, 2, 1), RUBBER)


def drill(pen: Pen, variant: int) -> None:
    """Packed silt, in layers."""
    pen.glow(TILE.grown(1), COPPER[1])
    for y in (-5, 0, 5):
        pen.glow(path(0.6, (-8, y), (-3, y + 1 - variant), (3, y - 1), (7.4, y)), COPPER[0])
        pen.glow(path(0.5, (-7, y + 2), (variant - 2, y + 2)), COPPER[2])
    pen.solid(oval(3 - 3 * variant, 2 * variant - 2, 2.4, 1.8), SMOKE, BALL, 1, line=False)


def boss(pen: Pen, variant: int) -> None:
    """A bulkhead. Its stripes and ribs run on from tile to tile, so that it reads as one slab."""
    whole = box(-8, -8, 8, 8)
    warning = stripes(16, 8, 1)
    pen.glow(whole, YELLOW[2])
    pen.glow(whole & above(0), YELLOW[1])
    pen.glow(whole & warning, IRON[1])
    pen.glow(whole & warning & above(0), INK)
    if variant == 1:
        pen.glow(path(0.5, (-5, 5), (-2, 3)) | path(0.5, (2, 6), (4, 5)), GUNMETAL[2])
    for top, bottom, tone in ((-8, -7, 3), (-7, -3, 2), (-3, -2, 1), (-2, -1, 0)):
        pen.glow(box(-8, top, 8, bottom), GUNMETAL[tone])
    for x in (-6, 2):
        pen.stamp(x, -7, ".33. 3221 3210 .10.", INK, GUNMETAL[1], GUNMETAL[3], GUNMETAL[4])


def ram(pen: Pen, _: int) -> None:
    """A railway buffer: a red beam, with a sprung head to either side."""
    pen.glow(TILE.grown(1), INK)
    pen.glow(box(-6, -2, 6, 2), STEEL[1])
    for x in (-5, -3, 2, 4):
        pen.glow(box(x, -4, x + 1, 4), STEEL[3])
    for x in (-7, 7):
        pen.solid(box(x - 1, -6, x + 1, 6), YELLOW, PIPE, 1, line=False)
    beam = pen.solid(box(-2, -8, 2, 8), CRIMSON, FLAT, line=False)
    beam.paint(box(-2, -3, 2, 3), ENAMEL).shade(box(1, -8, 2, 8))


def paint() -> None:
    """Writes the sheet."""
    sheet = Sheet("sprites/barrier", 12)
    for draw in (blast, shell, crush, drill, boss, ram):
        sheet.add(draw.__name__, draw, VARIANTS)
    sheet.write()

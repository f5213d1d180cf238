"""The Smelter's fixtures: belts, presses, spouts, grilles and the rest of the plant."""

from paint.cast.palette import CRIMSON, CYAN, GUNMETAL, HOT, IRON, RUST, STEEL, YELLOW
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    Shape,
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
    stripes,
    wave,
)
from paint.cast.smelter.molten import EMBER, FOLDER, molten, splash
from paint.cast.studio import Sheet, cycle

TILE = 16


def _slats(pen: Pen, outline: Shape, travel: int) -> None:
    """The band of a belt that runs to the right, `travel` pixels on."""
    pen.glow(outline, IRON[0])
    band = outline.grown(-1) - outline.grown(-4)
    for half, shift, tones in ((box(-40, 0, 40, 8), travel, (4, 3)), (below(8), -travel, (2, 1))):
        pen.glow(band & half, STEEL[tones[1]])
        pen.glow(band & half & stripes(8, 4, 0, shift), STEEL[tones[0]])
        pen.glow(band & half & stripes(8, 2, 0, shift + 4), STEEL[0])


def belt_run(pen: Pen, travel: int) -> None:
    """One tile of a belt, with a chevron that shows the way it goes."""
    _slats(pen, box(-16, 0, 32, TILE), travel)
    pen.glow(box(-16, 5, 32, 11), IRON[1])
    for x in (travel - TILE, travel, travel + TILE):
        pen.glow(path(1.1, (x + 2, 5), (x + 5, 8), (x + 2, 11)) & box(-16, 5, 32, 11), CYAN[2])


def belt_end(pen: Pen, pose: tuple[int, int]) -> None:
    """The drum at the left end (-1) or the right (1)."""
    side, travel = pose
    _slats(pen, box(0, 0, 36, TILE, 7) if side < 0 else box(-20, 0, TILE, TILE, 7), travel)
    drum = pen.solid(disc(8, 8, 4.4), YELLOW, BALL)
    drum.shade(rod(polar(4, travel * 11.25, (8, 8)), polar(-4, travel * 11.25, (8, 8)), 0.9), -2)


def press_head(pen: Pen, hot: bool) -> None:
    """The ram, drawn from the middle of its face."""
    pen.solid(box(-9, -26, 9, -18, 2), GUNMETAL, POST)
    head = pen.solid(box(-16, -21, 16, -4, 2), GUNMETAL, PAD).rivets((-13, -18), (12, -18))
    head.paint(box(-17, -10, 17, -4), CRIMSON).paint(box(-17, -10, 17, -4) & stripes(8, 4, 1), IRON)
    pen.solid(box(-14, -4, 14, 0), STEEL, POST, 1).cut(stripes(7, 1) & below(-2))
    pen.solid(oval(0, -15, 5, 2.6), HOT if hot else IRON, BALL, 1 if hot else -1)


def press_rod(pen: Pen, _: int) -> None:
    """A tile's length of piston rod."""
    pen.solid(box(3, -8, 13, 24), STEEL, POST)


def press_gland(pen: Pen, _: int) -> None:
    """Where the rod leaves the ceiling."""
    pen.solid(box(-10, 0, 10, 8, 1), GUNMETAL, POST)
    pen.solid(box(-15, 0, 15, 4), RUST, PLATE).rivets((-12, 1), (11, 1))


def spout(pen: Pen, heat: int) -> None:
    """The nozzle that a pour comes from."""
    nozzle = pen.solid(polygon((-13, 0), (13, 0), (7, 11), (-7, 11)), GUNMETAL, POST)
    nozzle.rivets((-8, 2), (0, 2), (7, 2))
    pen.solid(box(-8, 9, 8, 14, 1), EMBER if heat else RUST, POST, max(heat - 1, 0))
    if heat:
        molten(pen, rod((0, 14), (0, 14 + heat * 3), 3, 1.5 + heat / 2), 1)


def stream(pen: Pen, moment: float) -> None:
    """A tile's length of falling slag."""
    for y in range(TILE):
        swell = wave(y / TILE - moment)
        for half, colour in zip((6, 5, 3.4, 1.4), EMBER[1:], strict=True):
            width = half + swell * 0.8
            pen.glow(box(8 - width, y, 8 + width + wave(y / 8 - moment) * 0.6, y + 1), colour)


def grille(pen: Pen, foot: bool) -> None:
    """A tile of bars. The lowest stops short, over a gap that is a mine's height."""
    bottom = 6 if foot else 24
    for x in (1, 6, 11):
        pen.solid(box(x, -8, x + 3, bottom), STEEL, POST)
    pen.solid(box(0, 2, TILE, 6), CYAN if foot else GUNMETAL, PLATE)


def latch(pen: Pen, pose: tuple[bool, int]) -> None:
    """An armoured box with a mine stencilled on it, whole or burst."""
    whole, glow = pose
    if not whole:
        pen.solid(polygon((-9, 0), (-10, -12), (-4, -6), (0, -9), (4, -4), (10, -11), (9, 0)), IRON)
        pen.glow(disc(0, -3, 1.6), CYAN[2])
        return
    pen.solid(box(-3, -24, 3, -18, 2), HOT, BALL, glow - 1)
    case = pen.solid(box(-10, -20, 10, 0, 3), YELLOW, PAD)
    case.paint(below(-4) & stripes(6, 3, 1), IRON).rivets((-8, -17), (7, -17))
    pen.solid(cog(8, 6.6, 2).at(0, -11), IRON, FLAT, -1, line=False)
    pen.glow(disc(0, -11, 2), CYAN[2 + glow])


def reverser(pen: Pen, side: int) -> None:
    """A hand wheel under an arrow."""
    pen.solid(polygon((-3, -22), (3, -22), (6, 0), (-6, 0)), STEEL, POST)
    pen.solid(box(-9, -31, 9, -21, 2), IRON, FLAT, -1)
    arrow = path(1, (-5 * side, -26), (5 * side, -26))
    pen.glow(arrow | path(1, (2 * side, -29), (5 * side, -26), (2 * side, -23)), CYAN[2])
    wheel = ring(0, 0, 7, 2.2) | box(-6, -1, 6, 1) | box(-1, -6, 1, 6)
    pen.solid(wheel.at(0, -12, 22 * side), YELLOW, PAD)


def chute(pen: Pen, _: int) -> None:
    """The hopper that drops blasting charges."""
    body = polygon((-12, -22), (12, -22), (12, -12), (6, -3), (-6, -3), (-12, -12))
    pen.solid(body, YELLOW, POST).paint(cog(8, 5.6, 2).at(0, -14), IRON)
    pen.solid(box(-7, -4, 7, 0), STEEL, POST)


def ladle(pen: Pen, _: int) -> None:
    """A lidded ladle to ride on, drawn from the middle of its lid."""
    pen.far().solid(path(1.4, (-20, 2), (-20, -34), (0, -46), (20, -34), (20, 2)), GUNMETAL, PIPE)
    pen.solid(box(-9, -55, 9, -45, 3), RUST, PAD)
    for x in (-7, 7):
        pen.solid(disc(x, -56, 4), STEEL, BALL)
    pot = pen.solid(polygon((-19, 5), (19, 5), (14, 20), (-14, 20)).grown(3), RUST, POST)
    pot.paint(box(-24, 11, 24, 15), GUNMETAL).rivets(*((x, 12) for x in range(-16, 17, 8)))
    pen.glow(box(-20, 5, 20, 7), EMBER[3])
    pen.glow(rod((-9, 7), (-9, 10), 1) | rod((12, 7), (11, 17), 1), EMBER[2])
    pen.solid(box(-24, 0, 24, 5, 1), STEEL, PLATE, 1).cut(stripes(6, 1) & box(-22, 2, 22, 4))


def paint() -> None:
    """Writes the fixtures. Those laid in runs are cut to a tile."""
    sheet = Sheet(f"{FOLDER}/lengths", 40)
    sheet.add("belt", belt_run, range(TILE))
    for name, side in (("tail", -1), ("head", 1)):
        sheet.add(name, belt_end, [(side, travel) for travel in range(TILE)])
    sheet.add("rod", press_rod, [0])
    sheet.add("stream", stream, cycle(4), 2)
    sheet.add("bars", grille, [False])
    sheet.add("slot", grille, [True])
    sheet.write((TILE, TILE))
    sheet = Sheet(f"{FOLDER}/works", 64)
    sheet.add("press", press_head, [False])
    sheet.add("press_warning", press_head, [True, False], 3)
    sheet.add("gland", press_gland, [0])
    sheet.add("spout", spout, [0])
    sheet.add("spout_hot", spout, [1, 2, 3, 2], 3)
    sheet.add("splash", splash, cycle(4), 3)
    sheet.add("latch", latch, [(True, 0), (True, 1)], 20)
    sheet.add("latch_burst", latch, [(False, 0)])
    sheet.add("reverser", reverser, [1])
    sheet.add("chute", chute, [0])
    sheet.add("ladle", ladle, [0])
    sheet.write()

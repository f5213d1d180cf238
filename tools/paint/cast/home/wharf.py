"""What the crew build at home: their stalls, the lamps, the bunting and the boat."""

from paint.cast import liveries as paints
from paint.cast.crew import LAMP, WHISKERS
from paint.cast.palette import BRASS, COPPER, CRIMSON, INK, IVORY, STEEL, TEAL, WHITE, YELLOW, Ramp
from paint.cast.pen import BALL, FLAT, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    Shape,
    above,
    below,
    box,
    disc,
    oval,
    path,
    polygon,
    ring,
    rod,
    slats,
    stripes,
    wave,
)
from paint.cast.studio import Sheet, cycle
from paint.scenery.lettering import lettering

TIMBER = (0x281828, 0x4C2C34, 0x744840, 0x9C6850, 0xC89468)
DUSK = (0x201830, 0x302844, 0x403858, 0x544868, 0x6C5C78)
SPAN = 64
"""Half the length of a string of lamps or flags."""


def booth(pen: Pen, wall: Ramp) -> None:
    """Two posts and a back wall."""
    pen.solid(box(-20, -44, 20, 0), wall, FLAT, -1).shade(stripes(8, 1))
    for x in (-21, 21):
        pen.solid(box(x - 1, -46, x + 1, 0), wall, POST)


def stall(pen: Pen, _: float) -> None:
    """An open stall, with its lamp lit."""
    booth(pen, TIMBER)
    lamp = pen.solid(box(-18, -39, -14, -33, 1), YELLOW, BALL, 1)
    lamp.shade(above(-38), -3)


def awning(pen: Pen, look: tuple[Ramp, int]) -> None:
    """One of three roofs for a stall, in its keeper's colour."""
    paint, style = look
    fringe = box(-24, -45, 24, -41) & stripes(6, 5, 0, 0.5)
    roof = (
        polygon((-19, -53), (19, -53), (24, -44), (-24, -44)),
        oval(0, -44, 24, 11) & above(-44),
        polygon((0, -56), (25, -44), (-25, -44)),
    )[style]
    pen.solid(roof | fringe, paint, PLATE).paint(stripes(12, 6), IVORY)


def shut(pen: Pen, _: float) -> None:
    """A stall that is boarded up, with a lot number on it."""
    booth(pen, DUSK)
    pen.solid(box(-23, -47, 23, -43), DUSK, PLATE)
    for y, angle in ((-29, 12), (-17, -9)):
        pen.solid(box(-21, -2, 21, 2).at(0, y, angle), DUSK, PLATE)
    pen.solid(box(-4, -3, 4, 3).at(4, -24, 14), IVORY, FLAT, -1).paint(disc(4, -24, 1.6), CRIMSON)


def glow(pen: Pen, _: float) -> None:
    """The light of a stall's lamp."""
    for radius, colour in ((30, 0x180C00), (22, 0x301800), (13, 0x502C08), (6, 0x784810)):
        pen.glow(disc(-16, -37, radius) & below(-41) & box(-22, -60, 22, 0), colour)


def cage(pen: Pen) -> None:
    """Bars to go over any of the twelve."""
    for x in (-15, -7, 15):
        pen.solid(box(x - 1, -39, x + 1, -2), STEEL, POST, 1, line=False)
    pen.solid(box(-16, -42, 16, -38, 1) | box(-16, -3, 16, 0), CRIMSON, PLATE)
    pen.solid(box(9, -12, 18, -5), IVORY, FLAT, 1).cut(slats(2, 1) & box(11, -11, 16, -6))


def hung_cage(pen: Pen, _: float) -> None:
    """A cage with a ring on top, which is its mount."""
    pen.solid(ring(0, -43, 3, 1.4), STEEL, FLAT, 1)
    cage(pen)
    pen.mount(0, -46)


def sag(x: float) -> float:
    """The height of a string that is tied 24 pixels up at each end."""
    return -10 - 14 * (x / SPAN) ** 2


def string(pen: Pen) -> None:
    """The string itself."""
    pen.glow(path(0.55, *((x, sag(x)) for x in range(-SPAN, SPAN + 1, 8))), INK)


def bunting(pen: Pen, moment: float) -> None:
    """Flags in the breeze."""
    colours = (paints.PINK, paints.SKY, YELLOW, paints.MINT, paints.SCARLET)
    for index, x in enumerate(range(-55, 56, 10)):
        tip = (x + 1.5 * wave(moment + index / 3 + 0.1), sag(x) + 9)
        flag = polygon((x - 4, sag(x - 4)), (x + 4, sag(x + 4)), tip)
        pen.solid(flag, colours[index % 5], FLAT, line=False)
    string(pen)


def lamps(pen: Pen, moment: float) -> None:
    """Bulbs that twinkle."""
    string(pen)
    for index, x in enumerate(range(-54, 55, 12)):
        is_bright = (index + int(moment * 2)) % 2
        pen.glow(disc(x, sag(x) + 3, 2.8), YELLOW[1 + is_bright])
        pen.glow(disc(x, sag(x) + 3, 1.6), WHITE if is_bright else LAMP)


def hull() -> Shape:
    """The boat's side, with her bow to the water."""
    return (oval(4, -52, 70, 42) & box(-70, -50, 58, -12)) - oval(8, -56, 74, 14)


def boat(pen: Pen, stage: int) -> None:
    """What one stage of building adds to those before it."""
    if stage == 0:
        for x in (-30, 4, 38):
            pen.solid(polygon((x - 7, 0), (x - 4, -11), (x + 4, -11), (x + 7, 0)), TIMBER, PLATE)
        keel = path(1.6, (-63, -48), (-57, -33), (-42, -21), (-18, -13), (30, -13), (56, -26))
        pen.solid(keel | rod((56, -26), (56, -43), 1.6), COPPER, PIPE)
    elif stage == 1:
        pen.solid(hull() & stripes(10, 3), COPPER, FLAT)
    elif stage == 2:
        pen.solid(hull() & below(-28), COPPER, PIPE).cut(slats(5, 1))
    elif stage == 3:
        pen.solid(hull(), COPPER, PIPE).cut(slats(5, 1))
    elif stage == 4:
        side = pen.solid(hull(), TEAL, PIPE).shade(slats(5, 1)).paint(below(-21), CRIMSON, -1)
        side.paint(oval(8, -52, 76, 14), WHISKERS, 1)
        for x in (-34, -14, 6, 26):
            pen.solid(disc(x, -30, 3.4), BRASS, BALL)
            pen.glow(disc(x, -30, 2), LAMP)
    elif stage == 5:
        pen.solid(box(36, -76, 44, -60), YELLOW, POST).paint(above(-72), STEEL, -1)
        pen.solid(box(16, -62, 50, -44), WHISKERS, PLATE, 1)
        pen.glow(box(20, -58, 46, -51) & stripes(9, 7, 0, 2), LAMP)
        pen.solid(box(13, -65, 53, -61, 1), TEAL, PLATE)
        pen.solid(rod((-14, -45), (-14, -116), 1.5, 1), COPPER, POST)
    else:
        for sail in (((-18, -108), (-18, -52), (-60, -54)), ((-10, -110), (12, -56), (-10, -52))):
            pen.solid(polygon(*sail), IVORY, POST, 1).paint(box(-70, -74, 30, -67), TEAL)
        pen.solid(polygon((-13, -118), (1, -115), (-13, -111)), YELLOW, FLAT)


def sign(pen: Pen, _: float) -> None:
    """A finger post that points left."""
    pen.solid(box(1, -30, 4, 0), TIMBER, POST)
    pen.solid(polygon((-23, -31), (-16, -38), (20, -38), (20, -24), (-16, -24)), TEAL, PLATE, -1)
    rows = ("".join(".0"[int(ink)] for ink in row) for row in lettering("HOME"))
    pen.stamp(-13, -35, " ".join(rows), LAMP)


def water(pen: Pen, moment: float) -> None:
    """The shallows at the foot of the slip."""
    crest = [(x, -26 + 1.2 * wave(x / 32 + moment)) for x in range(-48, 49, 4)]
    pen.glow(polygon(*crest, (48, 0), (-48, 0)), 0x484890)
    pen.glow(path(0.8, *crest) & box(-48, -40, 48, 0), 0xFFD8B0)


def paint() -> None:
    """Writes the sheet."""
    sheet = Sheet("areas/slipway/sprites/home", 124)
    sheet.add("boat", boat, range(7))
    sheet.add("bunting", bunting, cycle(2), 22)
    sheet.add("lamps", lamps, cycle(2), 50)
    sheet.add("stall", stall, [0])
    sheet.add("shut", shut, [0])
    sheet.add("glow", glow, [0], blend="add")
    sheet.add("cage", hung_cage, [0])
    sheet.add("sign", sign, [0])
    sheet.add("water", water, cycle(4), 14, blend="half")
    sheet.write()

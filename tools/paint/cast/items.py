"""Small things drawn about their centres: pickups, shots and the rope."""

from collections.abc import Callable
from functools import partial

from paint.cast import hawser
from paint.cast.palette import (
    COPPER,
    CRIMSON,
    CYAN,
    ENAMEL,
    GREEN,
    GUNMETAL,
    HOT,
    MAGENTA,
    RUBBER,
    STEEL,
    WHITE,
    YELLOW,
)
from paint.cast.pen import (
    BALL,
    FLAT,
    PAD,
    PIPE,
    PLATE,
    Pen,
)
from paint.cast.shapes import (
    above,
    box,
    disc,
    oval,
    path,
    polygon,
    ring,
    rod,
    slats,
    star,
    stripes,
    wave,
)
from paint.cast.studio import Sheet, cycle

GLINT = (0, 0, 0, 0, 0, 2.6, 4.6, 2.6)


def kit(pen: Pen) -> None:
    """A repair kit."""
    pen.solid(box(-3, -7, 3, -2, 1) - box(-2, -6, 2, -2), STEEL, FLAT, 1)
    tin = pen.solid(box(-7, -4, 7, 6, 1.6), ENAMEL, PLATE)
    tin.paint(
        box(-3, 0, 3, 2) | box(-1, -2, 1, 4) | (stripes(12, 1, 0, -6) & box(-7, -5, 7, 7)), GREEN
    )


def key(pen: Pen) -> None:
    """A gate key."""
    bit = box(-1, -1, 7, 1) | box(2, 0, 4, 4) | box(5, 0, 7, 4)
    pen.solid(ring(-4, 0, 4, 2.3) | bit, YELLOW, PLATE)


def splice(pen: Pen) -> None:
    """The plug that takes a machine over."""
    pen.solid(path(1, (-2, 0), (-6, 1), (-6, 5), (-2, 6)), YELLOW, PLATE)
    pen.solid(box(2, -4, 8, -2) | box(2, 0, 8, 2), STEEL, PIPE, 1)
    pen.solid(box(-4, -6, 4, 4, 2), CYAN, PAD)
    pen.stamp(-2, -4, "..00 .00. 0000 .00. 00..", WHITE)


def plating(pen: Pen) -> None:
    """A plate of armour."""
    outline = polygon((-6, -6), (0, -7), (6, -6), (5.5, 2), (0, 7), (-5.5, 2))
    pen.solid(outline, STEEL, PAD, 1).paint(path(1.4, (-6, 2), (0, -2), (6, 2)), YELLOW, -1)


def shield(pen: Pen) -> None:
    """A firebrick tile with a flame on it."""
    pen.solid(box(-6, -7, 6, 7, 3), ENAMEL, PAD)
    flame = disc(0, 2, 3.6) | polygon((-3, 1), (1, -6), (3.4, 1))
    pen.solid(flame, HOT, FLAT, -1, line=False).paint(disc(0, 3, 2), YELLOW, 2)


def long_line(pen: Pen) -> None:
    """A coil of cable."""
    for y in (4, 1, -2):
        pen.solid(oval(0, y, 7, 3.4) - oval(0, y - 0.5, 3.6, 1.2), YELLOW, PAD)
    pen.solid(path(0.9, (4, -3), (6, -7), (2, -8)), STEEL, FLAT, 1)


def master_key(pen: Pen) -> None:
    """The Receiver's own key."""
    turned = pen.at(0, 0, -35)
    bit = box(-1, -1, 9, 1) | box(4, 0, 6, 4) | box(7, 0, 9, 4)
    turned.solid(star(4, 6, 3.4).at(-4, 0) | bit, ENAMEL, PLATE).paint(disc(-4, 0, 2.2), CRIMSON)


def magnet(pen: Pen) -> None:
    """A horseshoe magnet."""
    legs = (box(-6.5, -1, -2.5, 7) | box(2.5, -1, 6.5, 7)) | (ring(0, -1, 6.5, 4) & above(-1))
    pen.solid(legs, CRIMSON, PAD).paint(box(-8, 4, 8, 8), STEEL, 1)


def governor(pen: Pen) -> None:
    """A flyball governor."""
    pen.solid(path(0.8, (-5, 1), (0, -7), (5, 1)) | box(-1, -7, 1, 7), STEEL, FLAT, 1)
    pen.solid(box(-4, 5, 4, 8), STEEL)
    for x in (-5.5, 5.5):
        pen.solid(disc(x, 1, 3), YELLOW, BALL)


def chart(pen: Pen) -> None:
    """A folded plan."""
    sheet = pen.solid(box(-7, -6, 7, 6), ENAMEL, FLAT, 1).shade(box(-2, -7, 2, 7))
    sheet.paint(path(0.6, (-6, 3), (-2, 0), (0, 3)), CYAN, -2)
    pen.stamp(2, -4, "0.0 .0. 0.0", CRIMSON[2])


def page(pen: Pen) -> None:
    """A leaf torn from the ledger."""
    leaf = polygon((-6, -8), (6, -8), (6, 5), (3, 8), (0, 6), (-3, 8), (-6, 6))
    paper = pen.at(0, 0, 8).solid(leaf, ENAMEL, FLAT, 1)
    paper.paint(slats(3, 1) & box(-4, -6, 2, 4), STEEL, -2).paint(box(3, -7, 4, 5), CRIMSON, -1)
    pen.solid(disc(2, 4, 2.4), COPPER, BALL)


def permit(pen: Pen) -> None:
    """A stamped pass."""
    card = pen.at(0, 0, -10).solid(box(-8, -5, 8, 6, 1), ENAMEL, FLAT, 1)
    card.paint(box(-9, -6, 9, -2), GREEN).paint(slats(3, 1) & box(-6, -1, 0, 5), STEEL, -2)
    card.paint(ring(4, 2, 3, 1.2), CRIMSON)


def fuse(pen: Pen) -> None:
    """An hourglass."""
    glass = polygon((-4.5, -6), (4.5, -6), (1, 0), (4.5, 6), (-4.5, 6), (-1, 0))
    pen.solid(glass, ENAMEL, FLAT, 1).paint(box(-5, 3, 5, 7) | box(-5, -3, 5, 0), YELLOW, -1)
    for y in (-8, 6):
        pen.solid(box(-6, y, 6, y + 2), STEEL, FLAT, 1)


def leads(pen: Pen) -> None:
    """A pair of clips."""
    for x, colour in ((-4, CRIMSON), (4, STEEL)):
        pen.solid(path(0.9, (x, 1), (x, 5), (0, 7)), colour, FLAT)
        jaws = polygon((-3, -7), (0, -3), (3, -7), (2, 2), (-2, 2))
        pen.solid(jaws.at(x, 0), colour, PAD, 1).paint(above(-4), YELLOW)


def cladding(pen: Pen) -> None:
    """Two riveted sheets."""
    pen.solid(box(-2, -7, 7, 3), YELLOW, PLATE)
    pen.solid(box(-7, -3, 3, 7), STEEL, PLATE, 1).rivets((-5, -1), (0, -1), (-5, 4), (0, 4))


def warhead(pen: Pen) -> None:
    """The nose of a shell."""
    nose = (oval(0, 2, 5, 10) & above(2)) | box(-5, 2, 5, 7)
    pen.at(0, 0, 35).solid(nose, STEEL, PAD, 1).paint(above(-2), CRIMSON).paint(
        box(-6, 3, 6, 5), YELLOW
    )


def ratchet(pen: Pen) -> None:
    """A toothed wheel and its pawl."""
    pen.solid(star(8, 7, 4.6, 0.1).at(-1, 1), YELLOW, PAD).cut(disc(-1, 1, 1.6))
    pen.solid(path(1.1, (7, -6), (3, -7), (0, -4)), STEEL, FLAT, 1)


def strongbox(pen: Pen) -> None:
    """A cash box, spilling scrap."""
    pen.solid(disc(-3, -4, 2.6) | disc(2, -5, 2.6), YELLOW, BALL, 1)
    chest = pen.solid(box(-8, -3, 8, 7, 1), CRIMSON, PLATE)
    chest.paint(box(-6, -4, -4, 8) | box(4, -4, 6, 8), STEEL)
    pen.solid(box(-2, -1, 2, 4, 1), YELLOW, FLAT, 1).cut(box(-0.5, 0, 0.5, 3))


def gun(kind: str, pen: Pen) -> None:
    """One of Hawser's tools, lying about."""
    hawser.tool(pen.at(-6, 0), kind)


def equipment(draw: Callable[[Pen], None], pen: Pen) -> None:
    """An upgrade, inside the ring that marks it as one."""
    pen.glow(disc(0, 0, 10), CYAN[0])
    pen.glow(ring(0, 0, 11, 1.2), CYAN[2])
    pen.glow(ring(0, 0, 11, 1.2) - disc(2, 2, 12), WHITE)
    draw(pen)


def glinting(draw: Callable[[Pen], None], pen: Pen, size: float) -> None:
    """A pickup catching the light."""
    draw(pen)
    if size:
        pen.glow(star(4, size + 0.5, 1).at(-4.5, -4.5), WHITE)


COG_FACES = (
    "....44.... .44.43.33. .44433332. ..431132.. 4431..3322 3331..3221 ..333332.. .33332222. "
    ".32.22.21. ....21....",
    "...441.. .4443331 .4433321 ..41321. 443.3321 333.3221 ..33321. .3332221 .3222211 ...211..",
    "..41. .4431 .4331 .3321 44321 33221 .3221 .3221 .2211 ..21.",
    "43 21 44 44 21 21 33 33 21 22",
    ".14.. 1443. 1433. 1332. 14432 13322 1322. 1322. 1221. .12..",
    "..144... 1444333. 1443332. .14132.. 1443.332 1333.322 .13332.. 1333222. 1322221. ..121...",
)


def scrap(pen: Pen, frame: int) -> None:
    """A brass cog, spinning like a coin."""
    art = COG_FACES[frame]
    pen.figure(-(art.index(" ") // 2), -5, art, *YELLOW)


def rivet(pen: Pen, frame: int) -> None:
    """A white-hot rivet."""
    pen.glow(rod((2, 0), (-8 - 2 * frame, 0), 2.8, 0.6), YELLOW[1])
    pen.glow(rod((2, 0), (-5, 0), 2.2, 0.7), YELLOW[3])
    pen.glow(rod((2, 0), (-1 - frame, 0), 1.3, 0.8), WHITE)


def pellet(pen: Pen, frame: int) -> None:
    """One ball of scatter shot."""
    pen.glow(rod((1, 0), (-3, 0), 2.2, 0.8), YELLOW[2 + frame])
    pen.glow(disc(1, 0, 1.2), WHITE)


def arc(pen: Pen, frame: int) -> None:
    """A bolt of lightning."""
    kinks = ((-10, 0), (-6, -3), (-3, 2), (1, -2), (4, 1), (8, 0))
    line = [(x, y * (1, -0.6, -1, 0.6)[frame]) for x, y in kinks]
    for radius, colour in ((2, CYAN[1]), (1.3, CYAN[3]), (0.6, WHITE)):
        pen.glow(path(radius, *line) | disc(7, 0, radius + 1.2), colour)


def bolt(pen: Pen, moment: float) -> None:
    """An enemy shot: round, so that it reads in any direction."""
    pen.glow(disc(0, 0, 5), MAGENTA[0])
    pen.glow(star(4, 6.4, 3.2).at(0, 0, moment * 90) | disc(0, 0, 4), MAGENTA[2])
    pen.glow(disc(0, 0, 3), MAGENTA[3])
    pen.glow(disc(0, 0, 1.9 + 0.4 * wave(moment)), WHITE)


def saw(pen: Pen, moment: float) -> None:
    """A spinning blade."""
    blade = pen.solid(star(6, 8, 5, 0.1).at(0, 0, moment * 60), STEEL, PAD, 1)
    blade.paint(disc(0, 0, 3), YELLOW, -1).cut(disc(0, 0, 1.2))


def flare(pen: Pen, moment: float) -> None:
    """A spitting ball of light."""
    pen.glow(star(6, 7.5, 3).at(0, 0, moment * 60), YELLOW[1])
    pen.glow(star(3, 6, 2.6).at(0, 0, moment * -120) | disc(0, 0, 3.6), YELLOW[3])
    pen.glow(disc(0, 0, 2.4), WHITE)


def seeker(pen: Pen, frame: int) -> None:
    """A finned dart."""
    pen.glow(rod((-4, 0), (-9 - 2 * frame, 0), 2, 0.6), CYAN[3])
    pen.solid(polygon((-6, -4), (0, 0), (-6, 4)), YELLOW)
    pen.solid(oval(1, 0, 5, 2.2), STEEL, PIPE, 1).paint(box(3, -3, 8, 3), CYAN)


def shell(pen: Pen, frame: int) -> None:
    """The tank's round."""
    pen.glow(rod((-4, 0), (-11 - 2 * frame, 0), 3, 0.6), MAGENTA[2])
    pen.glow(rod((-4, 0), (-8 - frame, 0), 1.8, 0.6), WHITE)
    case = pen.solid(box(-4, -3, 1, 3) | oval(1, 0, 6, 3.2), GUNMETAL, PIPE, 1)
    case.paint(box(2, -4, 8, 4), MAGENTA, -1)


def bomb(pen: Pen, frame: int) -> None:
    """A finned bomb with a blinking band."""
    pen.solid(polygon((-7, -4), (-1, 0), (-7, 4)), MAGENTA)
    pen.solid(oval(1, 0, 5, 4.2), GUNMETAL, BALL).paint(box(0, -5, 3, 5), MAGENTA, frame)


def mine(pen: Pen, lamp: int) -> None:
    """Hawser's mine. Its lamp is 0 when safe, then blinks between 1 and 2."""
    if lamp:
        pen.solid(path(0.7, (-6, -2), (0, 3), (6, -2)), STEEL, FLAT, 1)
    pen.solid(disc(0, -2, 2.2), CYAN if lamp else RUBBER, BALL, lamp - 1 + (not lamp))
    pen.solid(oval(0, 3, 5.4, 4.6) & above(4), YELLOW, PAD, line=False).paint(
        stripes(4, 2, 1) - above(1), RUBBER
    )
    if lamp == 2:
        pen.glow(star(4, 4.6, 1.2).at(0, -2), WHITE)


def hook(pen: Pen, _: int) -> None:
    """A grapnel."""
    flukes = (ring(-1, 0, 5.6, 1.9) - box(-9, -9, -1, 9)) | polygon((3, -2), (7, 0), (3, 2))
    pen.solid(flukes | box(-4, -1, 4, 1), STEEL, PLATE, 1)
    pen.solid(box(-6, -2, -2, 2, 1), YELLOW, PIPE, line=False)


def link(pen: Pen, _: int) -> None:
    """8 px of twisted cable."""
    pen.stamp(-4, -1, "23322332 21122112 00000000", YELLOW[0], YELLOW[1], YELLOW[3], WHITE)


def paint() -> None:
    """Writes items, shots and rope."""
    sheet = Sheet("sprites/items", 20)
    sheet.add("kit", partial(glinting, kit), GLINT, 5)
    sheet.add("scrap", scrap, range(len(COG_FACES)), 4)
    sheet.add("key", partial(glinting, key), GLINT, 5)
    upgrades: dict[str, Callable[[Pen], None]] = {
        "winch": lambda pen: hawser.drum(pen.at(0, -2), 0),
        "splice": splice,
        "wheel": lambda pen: hawser.wheel(pen, 0),
        **{draw.__name__: draw for draw in (plating, shield, long_line, master_key)},
        **{draw.__name__: draw for draw in (magnet, governor, chart)},
        **{draw.__name__: draw for draw in (permit, fuse, leads, cladding, warhead, ratchet)},
        **{kind: partial(gun, kind) for kind in hawser.GUNS[1:]},
    }
    sheet.add("page", partial(glinting, page), GLINT, 5)
    sheet.add("strongbox", partial(glinting, strongbox), GLINT, 5)
    for name, draw in upgrades.items():
        sheet.add(name, partial(glinting, partial(equipment, draw)), GLINT, 5)
    sheet.write()
    sheet = Sheet("sprites/shots", 20)
    sheet.add("rivet", rivet, range(2), 2)
    sheet.add("pellet", pellet, range(2), 2)
    sheet.add("arc", arc, range(4), 2)
    sheet.add("bolt", bolt, cycle(4), 3)
    sheet.add("shell", shell, range(2), 2)
    sheet.add("bomb", bomb, range(2), 4)
    sheet.add("saw", saw, cycle(3), 2)
    sheet.add("flare", flare, cycle(3), 2)
    sheet.add("seeker", seeker, range(2), 2)
    sheet.add("mine", mine, [0])
    sheet.add("mine_armed", mine, [1, 1, 2], 5)
    sheet.write()
    sheet = Sheet("sprites/rope", 20)
    sheet.add("hook", hook, [0])
    sheet.add("link", link, [0])
    sheet.write()

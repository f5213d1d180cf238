"""The yard's working parts: what Hawser reads, pulls, rides and breaks."""

from paint.cast.palette import (
    COPPER,
    CRIMSON,
    CYAN,
    ENAMEL,
    GREEN,
    INK,
    RUBBER,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
    Ramp,
)
from paint.cast.pen import (
    BALL,
    FLAT,
    PAD,
    PIPE,
    PLATE,
    POST,
    Part,
    Pen,
)
from paint.cast.shapes import (
    Shape,
    above,
    below,
    box,
    cog,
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

PAPER = (COPPER[1], COPPER[3], WHITE, WHITE, WHITE)


def hazard(pen: Pen, shape: Shape, period: float = 8) -> Part:
    """A plate in yellow and black."""
    return pen.solid(shape, YELLOW).paint(stripes(period, period / 2, 1), RUBBER, -1)


def terminal(pen: Pen, pose: tuple[bool, int]) -> None:
    """A screen and keyboard on a pedestal."""
    active, frame = pose
    pen.solid(box(-4, -13, 4, -2), STEEL, POST, -1).cut(slats(2, 1) & box(-2, -9, 2, -4))
    hazard(pen, box(-7, -3, 7, 0), 4)
    pen.solid(box(-9, -29, 9, -14, 2.4), STEEL, PAD)
    pen.solid(box(-6, -26, 6, -17, 1), TEAL, FLAT, -1 if active else -2)
    for row in range(3 if active else 1):
        length = (8, 5, 9, 6)[(row + frame) % 4] if active else 4
        pen.glow(box(-5, -25, length - 5, -24).at(0, row * 3), WHITE if row == 2 else TEAL[3])
    if not active and frame % 2:
        pen.glow(box(-5, -22, -3, -19), TEAL[3])
    keys = pen.solid(polygon((-8, -15), (8, -15), (10, -11), (-10, -11)), STEEL, PLATE, 1)
    keys.shade(stripes(2, 1) & box(-7, -14, 5, -12), -2).paint(box(6, -14, 8, -12), YELLOW, -1)


def lever(pen: Pen, angle: float) -> None:
    """A floor lever, whose lamp shows its state."""
    handle = pen.at(0, -4, angle)
    handle.solid(rod((0, 0), (0, -12), 1.1), STEEL, POST, 1)
    handle.at(0, -13).solid(disc(0, 0, 3), YELLOW, BALL)
    pen.solid(disc(0, -2, 6.6) & above(-2), STEEL, PAD)
    pen.solid(disc(0, -5, 2), GREEN if angle > 0 else CRIMSON, BALL, 1)
    hazard(pen, box(-8, -3, 8, 0), 4)


def gate(pen: Pen, pose: tuple[float, bool]) -> None:
    """A shutter that rises into its lintel."""
    raised, locked = pose
    door, opening = pen.at(0, -raised), below(raised - 44)
    leaf = door.solid(box(-6, -46, 6, -1) & opening, STEEL, POST).cut(slats(6, 1, -2))
    leaf.rivets(*((x, y) for x in (-4, 3) for y in range(-42, -8, 6)))
    hazard(door, box(-7, -8, 7, -1) & opening)
    if locked:
        door.solid(box(-7, -26, 7, -21), RUBBER)
        door.solid(box(-5, -30, 5, -17, 3), YELLOW, PAD)
        door.stamp(-2, -27, ".00. 0000 0000 .00. .00. .00. 0000", INK)
    pen.solid(box(-8, -48, 8, -41, 1), RUBBER, PLATE, 1)
    lamp: Ramp = YELLOW if locked else GREEN if raised else CRIMSON
    pen.solid(box(-3, -46, 3, -43, 1), lamp, PAD, 1)


def master_gate(pen: Pen, _: int) -> None:
    """A gate under the Receiver's seal."""
    gate(pen, (0, False))
    pen.solid(box(-7, -39, 7, -10), ENAMEL, POST).paint(slats(14, 2, -36), CRIMSON)
    pen.solid(star(4, 9.5, 5).at(0, -24), CRIMSON, PAD)
    pen.stamp(-2, -27, ".00. 0000 0000 .00. .00. 0000", INK)


def station(pen: Pen, pose: tuple[bool, float]) -> None:
    """The doors of the passenger lift, under a dial."""
    active, moment = pose
    pen.solid(box(-19, -46, 19, 0) | disc(0, -46, 15), COPPER, PAD).rivets(
        *((x, y) for x in (-17, 16) for y in range(-42, -2, 8))
    )
    pen.solid(box(-13, -40, 13, -2), YELLOW, FLAT, 1)
    for side in (-1, 1):
        leaf = box(-6.5, -40, 6.5, -2).at(side * (6.5 + 4 * active), 0) & box(-13, -40, 13, 0)
        door = pen.solid(leaf, TEAL, PLATE).shade(slats(4, 1) & below(-18))
        door.paint(disc(side * (6.5 + 4 * active), -29, 3), YELLOW, -1)
    pen.solid(disc(0, -45, 11) & above(-44), PAPER, FLAT).shade(ring(0, -45, 9.5, 1.4), -2)
    pen.at(0, -45, 55 * wave(moment)).glow(rod((0, 0), (0, -8), 1, 0.5), INK)
    pen.solid(disc(0, -44, 2), COPPER, BALL)
    hazard(pen, box(-20, -3, 20, 0))


def lift(pen: Pen, moment: float) -> None:
    """A deck with its winding gear slung beneath."""
    pen.solid(path(1.1, (-19, 6), (-9, 12), (9, 12), (19, 6)), STEEL, PLATE, -1)
    for x, turn in ((-7, 60), (7, -60)):
        gear = pen.at(x, 10)
        gear.solid(cog(6, 5.4, 2.4).at(0, 0, moment * turn), STEEL, PAD).cut(disc(0, 0, 1.3))
    hazard(pen, box(-23, 2, 23, 8, 1))
    pen.solid(box(-24, 0, 24, 3), STEEL, PLATE, 1).shade(stripes(4, 1) & below(1), -2)
    pen.solid(box(-3, 4, 3, 8, 1), CYAN, PAD, int(moment >= 0.5))


def hoist(pen: Pen, _: int) -> None:
    """A travelling block with a ring for the hook."""
    for x in (-9, 9):
        pen.solid(disc(x, -6, 4.2), STEEL, BALL).cut(disc(x, -7, 1.2))
    pen.solid(ring(0, 7, 5, 2.2), STEEL, PAD, 1)
    hazard(pen, box(-16, -6, 16, 5, 2))
    pen.solid(box(-5, -7, 5, 5, 1.5), STEEL, PAD).rivets((-4, -5), (3, -5))
    pen.solid(disc(0, -1, 2.3), CYAN, BALL)


def elevator(pen: Pen, pose: tuple[bool, float]) -> None:
    """The cage that leaves an area."""
    active, moment = pose
    cabin = pen.solid(box(-21, -52, 21, -2), TEAL, FLAT, -2)
    cabin.shade(polygon((-5, -50), (5, -50), (19, -2), (-19, -2)), 1 + active)
    cabin.shade(oval(0, -50, 9, 12) & polygon((-5, -50), (5, -50), (19, -2), (-19, -2)), 1)
    cabin.shade(stripes(10, 1, 0, 5) & above(-22))
    cabin.paint((stripes(8, 1, 1) | stripes(8, 1, -1)) & below(-20), TEAL, -1)
    pen.solid(box(-21, -22, 21, -20), COPPER, PIPE)
    pen.solid(oval(0, -50, 5, 4), YELLOW, BALL, 1 + active)
    pen.at(0, -61).solid(cog(8, 6.4, 2.4).at(0, 0, moment * 45), STEEL, PAD).cut(disc(0, 0, 1.5))
    for x in (-21, 21):
        post = pen.solid(box(x - 3, -52, x + 3, -2), STEEL, POST)
        post.rivets(*((x, y) for y in range(-44, -4, 8)))
        side = 1 if x < 0 else -1
        pen.solid(rod((x + side * 2, -43), (x + side * 9, -50), 1.2), STEEL)
    roof = pen.solid(
        polygon((-24, -50), (-24, -54), (-16, -60), (16, -60), (24, -54), (24, -50)), COPPER, PAD
    )
    roof.rivets((-20, -54), (19, -54))
    pen.solid(box(-12, -58, 12, -51, 1), RUBBER, FLAT, -2, line=False)
    for number, x in enumerate((-10, -3, 4)):
        lit = active and number != int(moment * 3)
        pen.stamp(x, -56, "..00.. .0000. 000000", TEAL[3] if lit else TEAL[1])
    hazard(pen, box(-24, -3, 24, 0))


def logbook(pen: Pen, pose: tuple[bool, float]) -> None:
    """The yard's log, open on a lectern under a lamp."""
    active, moment = pose
    pen.solid(path(0.9, (-9, -14), (-10, -27), (-6, -31), (-1, -30)), COPPER, PLATE)
    pen.solid(disc(0, -25, 2.8), YELLOW, BALL, 1 + active)
    pen.solid(oval(0, -26, 5.4, 4.6) & above(-26), TEAL, BALL, line=False)
    pen.solid(box(-2, -12, 2, -2) | oval(0, -7, 3, 1.6), COPPER, POST)
    pen.solid(oval(0, 0, 7, 3.6) & above(0), COPPER, PAD)
    pen.solid(box(-10, -14, 10, -11, 1), TEAL)
    for side in (-1, 1):
        page = polygon((0, -19), (side * 3, -21), (side * 8, -20), (side * 9, -13), (0, -13))
        pen.solid(page, PAPER, FLAT).shade(slats(2, 1) & box(-2, -19, 2, -14).at(side * 4.5, 0))
    pen.glow(box(0, -13, 2, -9), CYAN[2])
    if active:
        pen.at(0, -15, -25 - 130 * moment).solid(box(0, -1, 8, 1), PAPER, FLAT)
    if active or moment == 0.5:
        pen.glow(star(4, 3.4, 1).at(9.5 * wave(moment + 0.75), -23.5 - 4 * moment), CYAN[3])


def target(pen: Pen, angle: float) -> None:
    """A bull's-eye on a sprung post."""
    post = pen.at(0, -3, angle)
    post.solid(box(-1.5, -12, 1.5, 0), STEEL, POST).shade(slats(2, 1) & below(-6), -2)
    face = post.at(0, -17)
    board = face.solid(disc(0, 0, 8), ENAMEL, PAD)
    board.paint(ring(0, 0, 8, 2) | ring(0, 0, 4, 2), CRIMSON).paint(disc(0, 0, 2), YELLOW)
    hazard(pen, box(-6, -3, 6, 0), 4)


def crate(pen: Pen, _: int) -> None:
    """A packing case with steel corners."""
    pen.solid(box(-7, -15, 7, -1), COPPER, FLAT, -1).shade(stripes(3, 1), -1)
    pen.solid(rod((-5, -3), (5, -13), 1.5), COPPER, PLATE)
    frame = pen.solid(box(-7, -15, 7, -1) - box(-5, -13, 5, -3), COPPER, PLATE, line=False)
    frame.paint(stripes(11, 3, 0, -7) & slats(11, 3, -15), STEEL, 1)


def paint() -> None:
    """Writes a sheet for each fixture."""
    names = "terminal lever gate lift hoist elevator logbook target crate station"
    sheets = {name: Sheet(f"sprites/{name}", 72) for name in names.split()}
    sheets["terminal"].add("idle", terminal, [(False, 0), (False, 1)], 24)
    sheets["terminal"].add("active", terminal, [(True, frame) for frame in range(4)])
    sheets["lever"].add("off", lever, [-35])
    sheets["lever"].add("on", lever, [-10, 20, 44, 35], 2, once=True)
    sheets["gate"].add("shut", gate, [(0, False)])
    sheets["gate"].add("locked", gate, [(0, True)])
    sheets["gate"].add("master", master_gate, [0])
    sheets["station"].add("idle", station, [(False, 0.85)])
    sheets["station"].add("active", station, [(True, moment) for moment in (0, 0.1)], 12)
    rises = (1, 3, 8, 15, 23, 30, 35, 38)
    sheets["gate"].add("opening", gate, [(rise, False) for rise in rises], 2, once=True)
    sheets["gate"].add("open", gate, [(38, False)])
    sheets["lift"].add("idle", lift, [0.0])
    sheets["lift"].add("move", lift, cycle(4), 4)
    sheets["hoist"].add("idle", hoist, [0])
    sheets["elevator"].add("idle", elevator, [(False, 0.0)])
    sheets["elevator"].add("active", elevator, [(True, moment) for moment in cycle(3)])
    sheets["logbook"].add("idle", logbook, [(False, moment) for moment in cycle(4)], 14)
    sheets["logbook"].add("active", logbook, [(True, moment) for moment in cycle(6)], 4)
    sheets["target"].add("idle", target, [0])
    sheets["target"].add("hit", target, [-28, -16, 18, 8, -9, 4, 0], 3, once=True)
    sheets["crate"].add("idle", crate, [0])
    for sheet in sheets.values():
        sheet.write()

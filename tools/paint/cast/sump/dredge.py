"""The Dredge, the Sump's boss: a head, two grab jaws and a chain of buckets, all facing right."""

from paint.cast.machine import Pose, eye, flare
from paint.cast.palette import ACID, CRIMSON, CYAN, GUNMETAL, HOT, IRON, IVORY, RUST, WHITE, YELLOW
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, Form, Pen
from paint.cast.shapes import (
    above,
    below,
    box,
    cog,
    disc,
    oval,
    polar,
    polygon,
    ring,
    star,
    stripes,
    union,
    wave,
)
from paint.cast.studio import Sheet, cycle
from paint.cast.sump.digger import FOLDER

CASTING = Form(4, 0.3, 0.6)


def head(pen: Pen, pose: Pose) -> None:
    """The gear case that the jaws hinge on, with a furnace for a throat."""
    pen.solid(oval(10, 0, 9, 12), HOT, BALL, 0 if pose.stalled else 1)
    for side in (-1, 1):
        for x in (-21, -11):
            fin = polygon((x - 6, 25 * side), (x + 9, 16 * side), (x - 1, 12 * side))
            pen.solid(fin, CRIMSON, PLATE)
    case = pen.solid(box(-22, -18, 9, 18, 9), IVORY, CASTING)
    case.paint(box(-24, -20, -14, 20), GUNMETAL).cut(box(-14, -20, -13, 20))
    case.paint(box(-13, 10, 10, 20) & stripes(8, 4, 1), IRON)
    case.rivets(*((-18, y) for y in range(-12, 13, 6)))
    pen.at(-2, 0).solid(cog(10, 12, 3).at(0, 0, pose.moment * 36), GUNMETAL, PAD)
    eye(pen.at(-2, 0), pose, 5.4)


def burst_head(pen: Pen, pose: tuple[bool, float]) -> None:
    """The head with its casing blown off: a hatch with a ring to rope, over the bare gears."""
    is_open, moment = pose
    pen.solid(oval(10, 0, 9, 12), HOT, BALL, 1)
    for side in (-1, 1):
        pen.solid(polygon((-27, 25 * side), (-10, 16 * side), (-20, 12 * side)), CRIMSON, PLATE)
    case = pen.solid(box(-22, -18, 9, 18, 9), GUNMETAL, CASTING)
    case.rivets(*((-18, y) for y in range(-12, 13, 6)))
    if is_open:
        for side in (-1, 1):
            pen.at(-16, 14 * side, 40 * side).solid(box(0, -3, 20, 3, 2), CRIMSON, PLATE)
        pen.solid(cog(8, 15, 4).at(-4, 0, moment * 45), CYAN, BALL, 1)
        pen.glow(star(4, 8 + 3 * wave(moment), 2).at(-4, 0), WHITE)
        return
    pen.glow(disc(-4, 0, 14), CYAN[3 if moment >= 0.5 else 2])
    pen.solid(disc(-4, 0, 12.4), GUNMETAL, PAD)
    pen.solid(ring(-4, 0, 7, 2.4), YELLOW, PAD, int(moment >= 0.5))


def jaw(pen: Pen, side: int) -> None:
    """Half a clamshell grab, hinged at the origin. `side` -1 is the upper one."""
    half = above(-2) if side < 0 else below(2)
    teeth = (polygon((x, 3 * side), (x + 4, -4 * side), (x + 6, 3 * side)) for x in (12, 19, 26))
    pen.solid(union(*(tooth.at(side, 0) for tooth in teeth)), IVORY, PLATE, 1)
    shell = pen.solid(oval(12, 0, 22, 19) & half & box(0, -30, 40, 30), CRIMSON, CASTING)
    shell.paint(box(0, -6, 40, 6), GUNMETAL).rivets(*((x, 4 * side) for x in range(9, 32, 5)))
    shell.cut(stripes(8, 1, 0.3 * side, 13) & box(8, -16, 30, 16) - box(0, -8, 40, 8))
    pen.solid(disc(3, 5 * side, 4), GUNMETAL, BALL)


def bucket(pen: Pen, full: bool) -> None:
    """One bucket on its link. Alternate ones are full of sludge."""
    pen.solid(box(-18, -4, 16, 4, 3), GUNMETAL, PIPE)
    if full:
        pen.solid(oval(8, 0, 6, 10), ACID, BALL)
    for y in (-12, -4, 4, 12):
        pen.solid(polygon((7, y - 2), (14, y), (7, y + 2)), IVORY, PLATE)
    scoop = oval(6, 0, 18, 14) & box(-20, -20, 7, 20)
    part = pen.solid(scoop, RUST if full else CRIMSON, Form(3, 0.4, 0.8))
    part.paint(box(3, -20, 8, 20), GUNMETAL, 1).rivets(*((5, y) for y in range(-10, 11, 5)))
    pen.solid(disc(-3, 0, 4.4), GUNMETAL, PAD).paint(disc(-3, 0, 2), IVORY)


def tail(pen: Pen, _: int) -> None:
    """The screw that drives it."""
    cone = pen.solid(polygon((8, -10), (-22, 0), (8, 10)), IVORY, PIPE)
    cone.paint(stripes(7, 3, 0.5), GUNMETAL, -1)
    pen.solid(box(6, -11, 11, 11, 1), CRIMSON, PIPE)


def omen(pen: Pen, moment: float) -> None:
    """Cracks that glow where it is about to come through. They open to the right."""
    reach = 15 + 3 * wave(moment)
    for angle in (-70, -35, 0, 35, 70):
        shard = polygon((0, -2.5), (reach, 0), (0, 2.5)).at(0, angle / 6, angle * 0.6)
        pen.glow(shard.grown(1), HOT[2])
        pen.glow(shard, HOT[3])
        x, y = polar(8 + 18 * ((moment + angle / 50) % 1), angle)
        pen.solid(disc(x, y, 2), RUST, FLAT)
    pen.glow(ring(0, 0, 8 + moment * 16, 1.2) & box(0, -30, 30, 30), HOT[2])
    flare(pen.at(3, 0), 8, 45 * (moment >= 0.5))


def paint() -> None:
    """Writes one sheet of parts."""
    sheet = Sheet(f"{FOLDER}/dredge")
    sheet.add("head", head, [Pose(moment) for moment in cycle(3)], 3)
    sheet.add("choking", head, [Pose(moment, stalled=True) for moment in cycle(2)], 4)
    sheet.add("shut", burst_head, [(False, moment) for moment in cycle(2)], 8)
    sheet.add("open", burst_head, [(True, moment) for moment in cycle(3)], 3)
    sheet.add("jaw_upper", jaw, [-1])
    sheet.add("jaw_lower", jaw, [1])
    sheet.add("bucket", bucket, [False, True])
    sheet.add("tail", tail, [0])
    sheet.add("omen", omen, cycle(4), 3)
    sheet.write()

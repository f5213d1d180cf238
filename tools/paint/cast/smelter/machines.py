"""The stoker, the bellows and the cinder, and what they throw."""

from paint.cast.machine import Pose, eye, flare, machine_sheet, step
from paint.cast.palette import ACID, CRIMSON, FIRE, GUNMETAL, INK, IRON, IVORY, PURPLE, SMOKE, WHITE
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, POST, Form, Pen
from paint.cast.shapes import (
    above,
    below,
    box,
    disc,
    oval,
    polar,
    polygon,
    ring,
    rod,
    star,
    stripes,
    union,
    wave,
)
from paint.cast.smelter.molten import EMBER, FOLDER, molten
from paint.cast.studio import Sheet, cycle


def stoker(pen: Pen, pose: Pose) -> None:
    """A pot-bellied stove on boots, with a torch for an arm."""
    sink = 4 if pose.stalled else pose.bob + round(pose.charge)
    for side, joint in ((1, pen.far()), (0, pen)):
        x, y = step(pose.moment + side / 2, 5, 3) if pose.moving else (10 * side - 5, 0)
        joint.solid(rod((6 * side - 3, sink - 10), (x, y - 3), 2.6), GUNMETAL, LIMB)
        joint.at(x, y).solid(box(-5, -5, 6, 3, 3) & above(0), CRIMSON, PAD)
    body = pen.at(-2 * pose.strike, sink - 18, 10 * pose.stalled - 6 * pose.charge)
    body.solid(box(-11, -16, -6, -4), GUNMETAL, POST)
    body.solid(box(-13, -18, -4, -14, 1), CRIMSON, POST)
    if not pose.stalled:
        body.glow(oval(-8.5, -19, 2.4, 2.5 + wave(pose.moment) + pose.charge), EMBER[2])
    body.solid(oval(2, -9, 7.5, 7), IVORY, BALL).paint(above(-13), CRIMSON)
    belly = body.solid(oval(0, 1, 12.5, 10.5), IVORY, BALL).paint(below(7), GUNMETAL)
    belly.paint(box(-14, -7, 14, -5), CRIMSON)
    body.solid(box(-1, -3, 11, 7, 3), GUNMETAL, FLAT, -1)
    fire = box(0, -2, 10, 6, 2) - stripes(3, 1)
    body.glow(fire, IRON[1] if pose.stalled else EMBER[2 + (pose.charge > 0)])
    if not pose.stalled:
        body.glow(fire & below(2 + pose.bob), EMBER[3])
    arm = body.at(-7, 0, 50 * pose.stalled + 22 * (not (pose.charge or pose.strike)))
    arm.solid(rod((0, 1), (17, 2), 2), GUNMETAL, PIPE)
    arm.solid(polygon((15, 0), (22, -2), (22, 6), (15, 4)), CRIMSON, PIPE)
    arm.solid(disc(0, 0, 4.2), CRIMSON, BALL)
    eye(body.at(5, -10), pose, 1.8, 1.4)


def _bellows(pen: Pen, pose: Pose, gape: float) -> None:
    hinge = pen.at(8, 1, 14 * pose.stalled)
    tips = [polar(19 if n % 2 else 16, 180 - gape + gape * n / 3) for n in range(7)]
    bag = hinge.solid(polygon((0, 0), *tips), CRIMSON, PAD)
    for tip in tips[::2]:
        bag.shade(rod((0, 0), tip, 0.7))
    for side in (-1, 1):
        board = hinge.at(0, 0, side * gape)
        board.solid(rod((-17, 0), (-23, -side * 2), 1.3), GUNMETAL, PIPE)
        board.solid(oval(-10, -side * 1.5, 10, 2.8), IVORY, PIPE)
    hinge.solid(polygon((2, -3), (11, -1.5), (11, 1.5), (2, 3)), GUNMETAL, PIPE)
    hinge.solid(box(9, -3, 12, 3, 1), CRIMSON, PIPE)
    hinge.solid(disc(-1, 0, 5.4), IVORY, BALL)
    eye(hinge.at(0, -1), pose, 2)


def bellows(pen: Pen, pose: Pose) -> None:
    """A pair of fire bellows that flies like a scallop."""
    gape = 24 + 4 * wave(pose.moment) + 18 * pose.charge - 15 * pose.strike - 10 * pose.stalled
    _bellows(pen, pose, gape)


def cinder(pen: Pen, pose: Pose) -> None:
    """A crusted grub that swims in slag. It is drawn about its middle, to be turned as it flies."""
    flick = 3 * wave(pose.moment)
    molten(
        pen, rod((-3, 0), (-11, flick / 2), 4.5, 2.5) | rod((-11, flick / 2), (-17, flick), 2, 1)
    )
    for x in (-5, -1, 3):
        pen.solid(polygon((x - 2, -3), (x - 3, -9), (x + 2, -4)), ACID, FLAT)
    shell = pen.solid(oval(0, 0, 8, 5.8), PURPLE, Form(0, 0.8, 0.95))
    shell.paint(stripes(5, 1, 0.3) & box(-8, -7, 2, 7), EMBER, 1)
    pen.glow(polygon((3, 2), (9, 0), (8, 4)), EMBER[3])
    pen.stamp(2, -3, "011 012", ACID[3], WHITE, INK)
    if pose.charge:
        flare(pen.at(4, -2), 3 + 4 * pose.charge, 0 if pose.flash else 45)


def flame(pen: Pen, age: float) -> None:
    """One lick of a stoker's torch, swelling and then going to smoke."""
    size = 3 + 7 * age
    lobes = union(*(disc(*polar(size / 2, n * 120 + age * 200), size * 0.66) for n in range(3)))
    for depth in range(3):
        pen.glow(lobes.grown(-depth * size / 4), FIRE[min(8, round(6.4 - age * 3.6) + depth)])


def gust(pen: Pen, moment: float) -> None:
    """Three fronts of a puff of air."""
    for number, colour in enumerate((SMOKE[3], SMOKE[4], WHITE)):
        radius = 6 + number * 2.5 + wave(moment + number / 3)
        x = number * 4 - 12
        pen.glow(disc(x, 0, radius) - disc(x - 2, 0, radius + 0.4), colour)


def bubbles(pen: Pen, moment: float) -> None:
    """Slag boiling over a cinder that is about to leap."""
    for number, x in enumerate((-6, 5, 0)):
        age = (moment + number / 3) % 1
        pen.glow(ring(x, -3 - 12 * age, 3.4 - age * 1.5, 1.5), EMBER[3 + number % 2])
    pen.glow(star(4, 5 + 2 * wave(moment), 1.5).at(0, -5), ACID[3])


def paint() -> None:
    """Writes the three of them."""
    machine_sheet(f"{FOLDER}/stoker", stoker, 5).write()
    sheet = machine_sheet(f"{FOLDER}/bellows", bellows, 5)
    sheet.add("flap", lambda pen, gape: _bellows(pen, Pose(), gape), (8, 12, 22, 34, 30), 3, True)
    sheet.write()
    sheet = Sheet(f"{FOLDER}/cinder")
    sheet.add("idle", cinder, [Pose(moment) for moment in cycle(4)], 4)
    sheet.add("boil", bubbles, cycle(6), 3)
    sheet.write()
    sheet = Sheet(f"{FOLDER}/draught")
    sheet.add("flame", flame, cycle(6), 3, once=True)
    sheet.add("gust", gust, cycle(4), 3)
    sheet.write()

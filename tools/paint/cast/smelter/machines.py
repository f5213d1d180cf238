"""The stoker, the bellows and the cinder, and what they throw."""

from paint.cast.liveries import (
    LINEN,
    SKY,
    VERDIGRIS,
)
from paint.cast.machine import Pose, eye, flare, machine_sheet, step
from paint.cast.palette import (
    ACID,
    BRASS,
    FIRE,
    GUNMETAL,
    INK,
    PURPLE,
    SMOKE,
    WHITE,
)
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, PLATE, POST, Form, Pen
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
    """A pot-bellied stove with a locomotive's funnel, and a torch for a spout."""
    sink = 4 if pose.stalled else pose.bob
    for side, joint in ((1, pen.far()), (0, pen)):
        x, y = step(pose.moment + side / 2, 5, 3) if pose.moving else (13 * side - 7, 0)
        joint.solid(rod((8 * side - 4, sink - 8), (x, y - 2), 2.4, 1.4), GUNMETAL, LIMB, 1)
        joint.at(x, y).solid(oval(1, 0, 4.4, 3.4) & above(0), BRASS, PAD)
    body = pen.at(-2 * pose.strike, sink - 17, 10 * pose.stalled - 8 * pose.charge)
    if not pose.stalled:
        tall = 3 + wave(pose.moment) + 4 * pose.charge
        molten(body, rod((-11, -22), (-12, -22 - tall), 3, 0.8))
    funnel = polygon(
        (-12, -2), (-13, -14), (-17, -20), (-15, -23), (-7, -23), (-5, -20), (-9, -14), (-7, -2)
    )
    body.solid(funnel, VERDIGRIS, POST).paint(above(-20), BRASS)
    body.solid(box(-5, -13, 7, -5, 1), VERDIGRIS, POST).paint(above(-11), BRASS)
    swell = 1.5 * pose.charge
    belly = body.solid(oval(0, 1, 13 + swell, 10 + swell), VERDIGRIS, BALL)
    belly.rivets((-10, -1), (-10, 3), (-7, -5), (-7, 7))
    body.solid(box(-6, -2, 6, 8, 3), BRASS, PLATE)
    fire = box(-5, -1, 5, 7, 2.4)
    body.glow(fire, INK)
    if not pose.stalled:
        body.glow(fire - stripes(3, 1, 0, 1), EMBER[2 + (pose.charge > 0)])
        body.glow(fire - stripes(3, 1, 0, 1) & below(3 + pose.bob), EMBER[3 + (pose.charge > 0)])
    spout = body.at(9, 2, 45 * pose.stalled)
    torch = spout.solid(
        box(0, -2, 5, 2) | polygon((3, -1), (8, -4), (8, 4), (3, 1)), GUNMETAL, PIPE, 1
    )
    if pose.charge or pose.strike:
        torch.paint(box(5, -5, 9, 5), EMBER)
    eye(body.at(5, -7), pose, 1.8, 1.3)
    body.mount(1, -13)


def _bellows(pen: Pen, pose: Pose, gape: float) -> None:
    hinge = pen.at(8, 4, 8 * pose.stalled)
    low, high = -4, 2 * gape - 4
    tips = [polar(17 if n % 2 else 21, 180 + low + (high - low) * n / 8) for n in range(9)]
    bag = hinge.solid(polygon((0, 0), *tips), SKY, FLAT)
    for ridge, fold in zip(tips[::2], tips[1::2], strict=False):
        bag.shade(polygon((0, 0), ridge, fold), -1)
    hinge.solid(rod((0, 2), (-23, 3), 2, 1.2), BRASS, PIPE)
    wing = hinge.at(0, 0, high)
    quills = (rod((-8, -1), (-31 + 5 * n, -1 - 3 * n), 2.4, 1.2) for n in range(3))
    wing.solid(union(rod((0, 0), (-10, -1), 2.4), *quills), SKY, PAD).paint(
        box(-33, -12, -20, 4), LINEN
    )
    hinge.solid(box(2, -5, 8, -2) | polygon((5, -4), (11, -8), (11, 1), (5, -3)), BRASS, PIPE)
    hinge.solid(disc(-2, -3, 5.6 + 2 * pose.charge), SKY, BALL)
    eye(hinge.at(-1, -4), pose, 2)


def bellows(pen: Pen, pose: Pose) -> None:
    """A pair of fire bellows, whose top board is a wing."""
    gape = 24 + 4 * wave(pose.moment) + 16 * pose.charge - 15 * pose.strike - 10 * pose.stalled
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

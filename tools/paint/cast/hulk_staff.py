"""The liner's own machines: lifter, steward and scrubber."""

from paint.cast.liveries import (
    LINEN,
    ORANGE,
    PINK,
    SKY,
)
from paint.cast.machine import Pose, eye, machine_sheet, road_wheel, step
from paint.cast.palette import (
    BRASS,
    CRIMSON,
    GUNMETAL,
    HOT,
    INK,
    IRON,
    MAGENTA,
    SILVER,
    TEAL,
    WHITE,
    YELLOW,
)
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    Vector,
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
    union,
    wave,
)
from paint.cast.studio import Sheet, cycle

FOLDER = "areas/hulk/sprites"


def ram(pen: Pen, shoulder: Vector, wrist: Vector, angle: float) -> None:
    """A hydraulic arm that ends in a pile-driver's head, which points along `angle`."""
    pen.solid(rod(shoulder, wrist, 2.2), SILVER, LIMB)
    block = pen.at(*wrist, angle)
    cuff = block.solid(polygon((-6, -3), (4, -5), (4, 5), (-6, 3)).grown(1), ORANGE, PIPE)
    cuff.paint(box(0, -7, 4, 7) & slats(4, 2), IRON, -1)
    block.solid(box(4, -6.5, 12, 6.5, 2), GUNMETAL, PAD, 1).cut(slats(3, 1, 1) & box(8, -5, 13, 5))


def lifter(pen: Pen, pose: Pose) -> None:
    """A stevedore built like an ape: all shoulders, with its knuckles near the deck."""
    sink = 6 if pose.stalled else pose.bob + 2 * pose.charge
    lean = 3 * pose.strike - 3 * pose.charge
    swing = 2 * wave(pose.moment) * pose.moving
    body = pen.at(lean, sink - 14, 2 * lean + 10 * pose.stalled)
    ram(pen.far(), body.place(10, -17), (8 - swing, -15 + 2 * pose.stalled), 85)
    for side, joint in ((1, pen.far()), (0, pen)):
        x, y = step(pose.moment + side / 2, 4, 3) if pose.moving else (7 * side - 4, 0)
        joint.solid(rod((4 * side - 3, sink - 14), (x, y - 4), 3.4, 2.4), GUNMETAL, LIMB)
        joint.at(x, y).solid(box(-4, -4, 5, 0, 1.5), ORANGE, PAD)
    for x, tall in ((-14, 35), (-10, 31)):
        stack = body.solid(box(x - 1, -tall, x + 2, -18), SILVER, POST)
        stack.paint(above(2 - tall), IRON)
    chest = polygon((-12, -21), (11, -21), (11, -13), (3, -1), (-5, -1)).grown(3)
    plate = body.solid(chest, ORANGE, PAD).rivets((-1, -21), (4, -21), (9, -21))
    plate.paint(stripes(6, 3, 1) & below(-4), IRON, -1)
    head = body.at(9, -13 + 2 * pose.stalled)
    head.solid(box(-5, -3, 6, 6, 2), GUNMETAL, PAD).paint(
        stripes(2, 1) & box(-1, 3, 6, 5), SILVER, 2
    )
    head.solid(box(-6, -5, 7, -2, 1), ORANGE, PLATE, 1)
    shoulder = body.place(-9, -16)
    if pose.strike:
        ram(pen, shoulder, (2 + 24 * min(1, pose.strike * 1.5), -17), 0)
    elif pose.charge:
        ram(pen, shoulder, (-12 - 7 * pose.charge, -17 - 3 * pose.charge), 70 - 80 * pose.charge)
    else:
        ram(pen, shoulder, (swing - 8, -15 + 2 * pose.stalled), 90 - 4 * swing)
    body.solid(disc(-9, -17, 6.4), ORANGE, BALL).paint(disc(-9, -17, 2.2), GUNMETAL)
    eye(head.at(2, 0), pose, 1.7, 1.9)


def trolley(pen: Pen, pose: Pose) -> None:
    """The steward's lower half."""
    for x in (-6, 6):
        road_wheel(pen.at(x, -3), 2.8, pose.moment * 90 * pose.moving, BRASS)
    hem = union(box(-9, -10, 9, -7), *(disc(x, -7, 2.4) for x in (-7, -2.4, 2.4, 7)))
    pen.solid(hem, LINEN, PLATE)


def steward(pen: Pen, pose: Pose) -> None:
    """A wasp-waisted waiter on a tea trolley, with a tottering pile of plates."""
    tilt = 45 if pose.stalled else 6 * pose.moving + 14 * pose.strike - 14 * pose.charge
    body = pen.at(0, pose.bob - 10, tilt)
    body.solid(path(1.1, (-2, -9), (-9, -8), (-12, -13)), LINEN, LIMB)
    if not pose.stalled:
        for number in range(5):
            sway = number * (0.4 * wave(pose.moment) - 0.4 * pose.moving)
            dish = body.at(-13 + sway, -15 - 3 * number, -tilt)
            dish.solid(polygon((-5, -1), (5, -1), (3, 1), (-3, 1)), LINEN, FLAT)
    jacket = body.solid(polygon((-4, -9), (4, -9), (0, 1)).grown(1.3), LINEN, PAD)
    jacket.paint(box(-5, -3, 5, -1), CRIMSON)
    head = body.at(0, -14)
    head.solid(oval(0, 0, 4, 3.6) | polygon((3, -1), (8, -1), (3, 2)), LINEN, BALL)
    head.solid(box(-4, -5, 4, -3), CRIMSON, POST)
    body.stamp(0, -10, "0..0 0000 0..0", INK)
    hand = (12 + 3 * pose.strike - 6 * pose.charge, -8 - 15 * pose.charge)
    body.solid(path(1.1, (3, -7), (8, -5 - 9 * pose.charge), hand), LINEN, LIMB)
    if not pose.strike and not pose.stalled:
        tray = body.at(*hand, -tilt)
        if pose.charge:
            tray.solid(disc(1, -3, 4.4), MAGENTA, FLAT).paint(disc(1, -3, 2.8), LINEN, 1)
        else:
            tray.solid(oval(1, -2, 4.6, 1.4), BRASS, FLAT, 1)
    trolley(pen, pose)
    eye(head.at(1, 0), pose, 1.7)
    head.mount(0, -5)


def steward_dashing(pen: Pen, moment: float) -> None:
    """Lying flat, with the burner lit."""
    for size, colour in ((1, HOT[2]), (0.7, HOT[3]), (0.4, WHITE)):
        pen.glow(rod((-11, -7), (-12 - size * (11 + 6 * moment), -7), 3.6 * size, 0.4), colour)
    steward_flat(pen, moment)


def steward_flat(pen: Pen, moment: float) -> None:
    """Face down on his trolley, behind his tray."""
    trolley(pen.at(0, 1), Pose(moment, moving=True))
    pen.solid(rod((-9, -11), (1, -11), 1.4, 2.8), LINEN, PAD).paint(box(-7, -15, -5, 0), CRIMSON)
    pen.solid(disc(6, -11, 3.6), LINEN, BALL).paint(above(-13), CRIMSON)
    pen.solid(oval(11, -8, 3.4, 6.4) - box(0, -20, 11, 0), BRASS, BALL)
    eye(pen.at(7, -11), Pose(), 1)
    pen.mount(4, -12)


def scrubber(pen: Pen, pose: Pose) -> None:
    """A horseshoe magnet with a mop on each pole, drawn from its middle. It foams to attack."""
    spin = 0 if pose.stalled else pose.moment * (6 if pose.moving else 3)
    for x in (-7, 7):
        mop = pen.at(x, 0).solid(polygon((-3, 5), (3, 5), (5, 9), (-5, 9)), SKY, FLAT, 1)
        mop.shade(stripes(3, 1, 0, spin), -2)
    sink = 2 * pose.stalled + pose.bob * (not pose.moving)
    body = pen.at(-2 * pose.strike, sink, 14 * pose.stalled - 10 * pose.charge)
    arch = box(-10, -9, 10, 14, 6.5) & above(5)
    magnet = body.solid(arch - box(-4, -2, 4, 14, 3), PINK, PLATE).paint(below(2), SILVER, 1)
    magnet.cut(stripes(2, 1) & box(-6, -7, 0, -4)).rivets((-8, -1), (7, -1))
    body.solid(polygon((9, -1), (14, -3), (14, 3), (9, 1)), SILVER, PIPE)
    if not pose.stalled:
        for number, x in enumerate((-11, -14)):
            age = (pose.moment + number / 2) % 1
            pen.glow(ring(x, -6 - 9 * age, 2 + 1.2 * age, 1), SKY[3])
    if pose.charge:
        for x, y in ((14, -2), (16, 1), (13, 2)):
            body.solid(disc(x, y, 1 + 2 * pose.charge), MAGENTA, BALL, 1)
    eye(body.at(5, -5), pose, 2)


def plate(pen: Pen, moment: float) -> None:
    """A dinner plate, spinning."""
    dish = pen.at(0, 0, 14 * wave(moment))
    dish.solid(oval(0, 0, 6.5, 3.2), MAGENTA, FLAT)
    dish.glow(oval(0, -0.4, 4.4, 1.7), WHITE)


def suds(pen: Pen, moment: float) -> None:
    """Caustic bubbles."""
    for x, y, radius in ((-4, 1, 2.6), (-1, -3, 2.4), (2, 1, 4)):
        bubble = pen.at(x, y + wave(moment + x / 7))
        bubble.solid(disc(0, 0, radius), MAGENTA, BALL, 1)


def dumbwaiter(pen: Pen, opened: float) -> None:
    """A service hatch with a rolling shutter, and a bell over it."""
    pen.solid(oval(0, -45, 5, 5) & above(-44), YELLOW, BALL, round(opened) - 1)
    pen.solid(box(-18, -45, 18, 0, 1), TEAL, PLATE, -1).rivets((-16, -42), (15, -42))
    pen.solid(box(-14, -40, 14, 0), IRON, FLAT, -2)
    shutter = pen.solid(box(-14, -40, 14, -37 * opened), TEAL, FLAT, -1).cut(slats(4, 1))
    shutter.paint(below(-37 * opened - 4), IRON).paint(
        below(-37 * opened - 4) & stripes(6, 3, 1), YELLOW
    )


def paint() -> None:
    """Writes the three machines and what they throw."""
    machine_sheet(f"{FOLDER}/lifter", lifter, 4).write()
    sheet = machine_sheet(f"{FOLDER}/steward", steward, 2)
    sheet.add("dash", steward_dashing, cycle(2), 2)
    sheet.add("flat", steward_flat, [0.0])
    sheet.add("plate", plate, cycle(4), 3)
    sheet.write()
    sheet = machine_sheet(f"{FOLDER}/scrubber", scrubber, 2)
    sheet.add("suds", suds, cycle(4), 4)
    sheet.write()
    sheet = Sheet(f"{FOLDER}/dumbwaiter", 56)
    sheet.add("opening", dumbwaiter, [frame / 4 for frame in range(5)], 7, once=True)
    sheet.write()

"""The liner's own machines, in the Receiver's colours: lifter, steward and scrubber."""

from paint.cast.machine import Pose, eye, machine_sheet, road_wheel, step, strut
from paint.cast.palette import CRIMSON, GUNMETAL, HOT, IRON, IVORY, MAGENTA, TEAL, WHITE, YELLOW
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    above,
    below,
    box,
    disc,
    oval,
    path,
    polygon,
    rod,
    slats,
    stripes,
    wave,
)
from paint.cast.studio import Sheet, cycle

FOLDER = "areas/hulk/sprites"


def fist(pen: Pen, shoulder: tuple[float, float], x: float, y: float) -> None:
    """A hydraulic arm that ends in a pile-driver's head."""
    pen.solid(rod(shoulder, (x - 6, y), 2.4), GUNMETAL, LIMB, 1)
    block = pen.at(x, y)
    block.solid(box(-11, -4, -4, 4, 1), IVORY, PIPE)
    block.solid(box(-6, -7, 6, 7, 2.5), CRIMSON, PAD).cut(slats(4, 1, 1) & box(1, -5, 7, 5))


def lifter(pen: Pen, pose: Pose) -> None:
    """A stevedore: all shoulders, on short legs."""
    sink = 6 if pose.stalled else pose.bob + 2 * pose.charge
    lean = 3 * pose.strike - 3 * pose.charge
    swing = 3 * wave(pose.moment) * pose.moving
    body = pen.at(lean, sink - 14, 2 * lean + 12 * pose.stalled)
    fist(body.far(), (4, -15), 14 - swing - 5 * pose.strike, -3)
    for side, joint in ((1, pen.far()), (0, pen)):
        x, y = step(pose.moment + side / 2, 5, 3) if pose.moving else (12 * side - 6, 0)
        strut(joint, (6 * side - 4, sink - 14), (x - 1, y - 4), 6, 3.8, 1)
        joint.at(x, y).solid(box(-6, -5, 7, 0, 1.5), GUNMETAL, PAD).paint(below(-2), IRON)
    body.solid(box(-16, -24, -12, -10, 1), GUNMETAL, POST).paint(above(-21), IRON)
    chest = polygon((-10, -20), (8, -20), (9, -10), (4, -1), (-6, -1)).grown(3)
    plate = body.solid(chest, IVORY, PAD).paint(below(-2), IRON)
    plate.paint(stripes(6, 3, 1) & box(-20, -7, 20, -2), CRIMSON).rivets((7, -11), (-10, -11))
    head = body.at(7, -19 + 2 * pose.stalled)
    head.solid(box(-5, -4, 6, 5, 2.5), GUNMETAL, PAD)
    head.solid(oval(0, -3, 6.5, 4) & above(-2) | box(-2, -4, 9, -2), CRIMSON, PAD)
    reach = 25 * min(1, pose.strike * 1.5) - 12 * pose.charge + swing
    fist(body, (-4, -14), 7 + reach * 0.9, -2 - 5 * (pose.charge + pose.strike) + 4 * pose.stalled)
    body.solid(disc(-5, -15, 6), GUNMETAL, BALL).paint(disc(-5, -15, 2.5), CRIMSON)
    eye(head.at(3, 1), pose, 1.2, 2)


def trolley(pen: Pen, pose: Pose) -> None:
    """The steward's lower half."""
    pen.solid(path(0.9, (-9, -11), (-12, -15)), GUNMETAL, FLAT, 1)
    cloth = pen.solid(polygon((-9, -11), (9, -11), (11, -5), (-11, -5)), IVORY, PLATE, 1)
    cloth.shade(stripes(5, 1) & below(-9)).paint(below(-6.5), CRIMSON)
    for x in (-6, 6):
        road_wheel(pen.at(x, -3), 3.2, pose.moment * 90 * pose.moving)


def steward(pen: Pen, pose: Pose) -> None:
    """A waiter from the waist up, with his nose in the air, and a tea trolley from there down."""
    tilt = 50 if pose.stalled else 10 * pose.moving + 14 * pose.strike - 14 * pose.charge
    body = pen.at(-1, pose.bob - 11, tilt)
    jacket = body.solid(polygon((-3, -8), (3, -8), (2, 0), (-2, 0)).grown(1.6), IRON, PAD, 1)
    jacket.paint(polygon((0, -10), (6, -10), (4, -1)), IVORY, 1)
    head = body.at(0, -14)
    head.solid(oval(0, 0, 4.6, 4.4) | polygon((3, -1), (7, 0), (3, 2)), IVORY, BALL)
    head.solid(box(-4, -7, 2, -3, 1).at(0, 0, -12), CRIMSON, POST)
    body.stamp(1, -10, "0.0 000 0.0", CRIMSON[2])
    hand = (8 + 5 * pose.strike - 16 * pose.charge, -8 - 7 * pose.charge + 3 * pose.strike)
    body.solid(path(1.3, (-1, -7), (hand[0] / 2, -3 - 6 * pose.charge), hand), GUNMETAL, LIMB)
    if not pose.strike and not pose.stalled:
        tray = body.at(*hand, -tilt)
        tray.solid(oval(1, -2, 4.4, 4.4) & above(-1) | disc(1, -7, 1), GUNMETAL, BALL, 1)
        tray.solid(box(-5, -2, 7, 0), IVORY, FLAT, 1)
    trolley(pen, pose)
    eye(head.at(1, 0), pose, 1.1, 1.3)


def steward_dashing(pen: Pen, moment: float) -> None:
    """Lying flat, with the burner lit."""
    for size, colour in ((1, HOT[2]), (0.7, HOT[3]), (0.4, WHITE)):
        pen.glow(rod((-11, -7), (-12 - size * (11 + 6 * moment), -7), 3.6 * size, 0.4), colour)
    steward_flat(pen, moment)


def steward_flat(pen: Pen, moment: float) -> None:
    """Face down on his trolley, behind the dish cover."""
    trolley(pen.at(0, 2), Pose(moment, moving=True))
    pen.solid(rod((-8, -11), (1, -11), 2.6), IRON, PAD, 1)
    pen.solid(disc(5, -11, 3.6), IVORY, BALL).paint(box(0, -16, 4, -11), CRIMSON)
    pen.solid(oval(11, -8, 4.6, 6) - box(0, -20, 11, 0), GUNMETAL, BALL, 1)
    eye(pen.at(7, -11), Pose(), 1)


def scrubber(pen: Pen, pose: Pose) -> None:
    """A floor polisher under a horseshoe magnet, drawn from its middle."""
    spin = 0 if pose.stalled else pose.moment * (8 if pose.moving else 4)
    spread = 10 + 3 * pose.strike
    skirt = polygon((-8, 4), (8, 4), (spread, 9), (-spread, 9))
    pen.solid(skirt, GUNMETAL, FLAT, 1).shade(stripes(4, 2, 0, spin), -2)
    body = pen.at(0, 2 * pose.stalled + pose.bob * (not pose.moving), 12 * pose.stalled)
    magnet = disc(-1, -9, 6) - disc(-1, -9, 2.4) - box(-3.4, -20, 1.4, -9)
    body.solid(magnet, CRIMSON, PAD).paint(above(-11), IVORY, 1)
    body.solid(oval(0, 3, 10, 8) & above(3), IVORY, BALL).cut(slats(2, 1) & box(-7, -2, -3, 1))
    body.solid(box(-11, 2, 11, 5, 1.4), CRIMSON, PIPE)
    eye(body.at(5, -1), pose, 1.6)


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

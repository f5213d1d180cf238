"""The Receiver's machines that go on legs or wheels."""

from paint.cast.liveries import (
    COBALT,
    FROG,
    OLIVE,
    SAND,
    SCARLET,
)
from paint.cast.machine import Pose, eye, machine_sheet, road_wheel, step
from paint.cast.palette import (
    CRIMSON,
    GUNMETAL,
    HOT,
    IRON,
    IVORY,
    SILVER,
)
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    Vector,
    above,
    below,
    bend,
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


def walker(pen: Pen, pose: Pose) -> None:
    """A constable in a flat cap, under a blue lamp. Its mount is where it holds its shield."""
    sink = 5 if pose.stalled else pose.bob
    for side, joint in ((1, pen.far()), (0, pen)):
        x, y = step(pose.moment + side / 2, 5, 3) if pose.moving else (12 * side - 7, 0)
        y -= 3 * side * abs(pose.air)
        joint.solid(rod((4 * side - 3, sink - 10), (x - 1, y - 3), 2), COBALT, LIMB)
        boot = box(-3, -4, 2, 0, 1) | (oval(1, 0, 4.6, 3.4) & above(0))
        joint.at(x - 1, y, 20 * abs(pose.air)).solid(boot, GUNMETAL, PAD)
    body = pen.at(pose.charge - 2 * pose.strike - 1, sink - 7)
    lamp = body.at(-15, -26 + 4 * pose.stalled + pose.bob, 8 * wave(pose.moment))
    body.solid(path(0.6, (-6, -8), (-12, -13), (-15, -24)), GUNMETAL, FLAT, 1)
    glass = lamp.solid(polygon((-4, -3), (0, -6), (4, -3), (2, 3), (-2, 3)), COBALT, FLAT)
    glass.shade(box(-2, -2, 2, 2), -1 if pose.stalled else 2 - pose.bob)
    skirts = polygon((-5, -12), (4, -12), (4, -3), (-5, -3)).grown(1.6)
    coat = body.solid(skirts, COBALT, PAD).paint(box(-12, -5, 9, -3), IRON)
    coat.paint(box(1, -5, 4, -3), SILVER, 1).paint(box(2, -12, 3, -6) & slats(3, 1), SILVER, 2)
    head = body.at(1 + 3 * pose.stalled, -15 + pose.stalled, 18 * pose.stalled)
    head.solid(box(-5, -3, 5, 3, 2), GUNMETAL, PAD)
    cap = head.solid(polygon((-9, -8), (8, -9), (5, -2), (-6, -2)).grown(0.4), COBALT, PAD)
    chequers = (stripes(4, 2) & box(-9, -4, 9, -3)) | (stripes(4, 2, 0, 2) & box(-9, -3, 9, -2))
    cap.paint(box(-9, -4, 9, -2), IRON, -1).paint(chequers, SILVER, 4)
    head.solid(box(2, -2, 9, -1), IRON, FLAT, line=False)
    if pose.charge or pose.strike:
        gun = pen.at(6 + 3 * pose.charge + 2 * (0 < pose.strike < 0.6), -18)
        barrel = gun.solid(box(-4, -2, 6, 2) | box(5, -3, 8, 3, 1), GUNMETAL, PIPE, 1)
        if pose.charge or pose.strike > 0.6:
            barrel.paint(box(5, -4, 9, 4), HOT, 1)
        body.solid(path(2, (-3, -10), (0, -7), (5, -9)), COBALT, LIMB)
    else:
        body.solid(path(2, (-3, -10), (-2, -6), (4, -6)), COBALT, LIMB)
    body.solid(box(-7, -13, 0, -10, 1.2), SILVER, PLATE)
    eye(head.at(1, 1), pose, 1.5, 1.9)
    if pose.charge or pose.strike or pose.stalled:
        pen.mount(10, -7)
    else:
        pen.mount(10, pose.bob - 13)


def hind_leg(pen: Pen, hip: Vector, ankle: Vector, pointed: bool) -> None:
    """A grasshopper's leg: a fat thigh up to the knee, and a coil spring down from it."""
    knee = bend(hip, ankle, 9, -1) if pointed else (ankle[0] - 1, ankle[1] - 19)
    pen.solid(rod(knee, ankle, 1.7), SILVER, FLAT, 1).shade(slats(2, 1), -2)
    pen.at(*ankle, 50 * pointed).solid(oval(2, 2, 5, 2.8) & above(2), FROG, PAD)
    pen.solid(rod(hip, knee, 3.4, 1.4), FROG, LIMB).paint(disc(*hip, 1.7), GUNMETAL)
    pen.solid(disc(*knee, 1.8), SILVER, BALL, line=False)


def hopper(pen: Pen, pose: Pose) -> None:
    """A frog on spring heels, which flattens and blows out its throat before it pounces."""
    air = pose.air or -(pose.strike > 0.4)
    sink = 5 if pose.stalled else 4 * pose.charge + pose.bob
    sink -= 2 * wave(pose.moment) * pose.moving
    tilt = 10 if pose.stalled else 20 * air - 14 + 14 * pose.charge
    body = pen.at(1, sink - 11, tilt)
    hand = (12, -9) if air < 0 else (7, -1)
    pen.solid(rod(body.place(4, 3), hand, 1.2) | oval(hand[0] + 1, hand[1], 3, 1.2), FROG, LIMB)
    body.solid(oval(5, 2, 5 + 3 * pose.charge, 3.6 + 2 * pose.charge), IVORY, BALL, 1)
    back = (oval(0, 0, 9, 6) | oval(6, -0.5, 6.4, 3.6)) - box(1, 2, 14, 9)
    skin = body.solid(back, FROG, BALL).cut(path(0.55, (4, 0), (6, 1), (13, 1)))
    skin.shade(disc(-3, -3, 1.3) | disc(1, -2, 1))
    ankle = (-15, 2) if air < 0 else (-11, -2)
    hind_leg(pen, body.place(-4, 3), ankle, air < 0)
    body.solid(disc(8, -3, 4), FROG, BALL)
    eye(body.at(9, -3), pose, 2)
    body.mount(-2, -4)


def chaser(pen: Pen, pose: Pose) -> None:
    """A shark whose lower jaw is the saw that it runs on. It rears up to rev."""
    spinning = pose.moving or pose.charge or pose.strike
    spin = pose.moment * (72 if pose.moving else 36) if spinning else 0
    blade = (star(10, 10.4, 7.4, 0.1) | disc(0, 0, 7.6)).at(0, 0, spin)
    saw = pen.at(6, -9).solid(blade, SILVER, PLATE).shade(ring(0, 0, 5.4, 1))
    if pose.charge or pose.strike:
        saw.paint(ring(0, 0, 12, 4), HOT, 1)
    pen.solid(rod((-9, -12), (-11, -3), 1.2), GUNMETAL, LIMB, 1)
    road_wheel(pen.at(-11, -3), 3.2, spin)
    gape = max(pose.charge, pose.strike)
    body = pen.at(-9, pose.bob - 13 + 2 * pose.stalled, 12 * pose.stalled - 20 * gape)
    tail = body.at(-4, 0, 8 * wave(pose.moment) - 30 * pose.stalled)
    tail.solid(polygon((2, -2), (-7, -12), (-4, -1), (-7, 5), (2, 1)).grown(0.6), SCARLET)
    for x in (16, 19, 22):
        body.solid(polygon((x - 1.6, -3), (x + 1.6, -3), (x, 2)), IVORY, FLAT, 2)
    outline = ((-5, -1), (3, -7), (15, -8), (25, -4), (23, -3), (13, -3), (8, 3), (2, 3))
    hide = body.solid(polygon(*outline).grown(1.3), SCARLET, PAD)
    hide.cut(box(1, -9, 2, 5)).rivets((3, -5), (3, -2), (3, 1), (7, -6), (10, -6))
    hide.paint(polygon((12, -10), (28, -10), (28, 0), (15, 0)), GUNMETAL, 1)
    hide.paint(box(22, -10, 28, 0), SCARLET, -1)
    pen.solid(rod(body.place(9, 0), (6, -9), 1.6, 2.4), SCARLET, LIMB)
    pen.stamp(5, -10, "01 11", SILVER[3], GUNMETAL[1])
    eye(body.at(18, -5), pose, 1.6, 1.4)
    if pose.charge or pose.strike:
        pen.stamp(-8, -5 - (pose.moment > 0), "0..... ..10.. 0...11 .1.011", HOT[2], HOT[3])


def tank(pen: Pen, pose: Pose) -> None:
    """A landship, with its tracks all round its hull. The barrel is a sprite of its own."""
    roll = pose.moment * pose.moving
    sink = 3 if pose.stalled else pose.bob + pose.charge
    top = pen.at(-2 * pose.strike, sink)
    if pose.charge:
        for size, colour in ((1, HOT[2]), (0.6, HOT[3])):
            reach = size * pose.charge * (10 + 4 * pose.flash)
            top.glow(rod((-19.5, -31), (-22, -31 - reach), 3.4 * size, 0.6), colour)
    top.solid(box(-21, -27, -18, -15) | box(-22, -29, -17, -26), GUNMETAL, POST)
    tip = (-15 - 3 * pose.strike - pose.bob, -44 + 9 * pose.stalled)
    top.solid(rod((-12, -26), tip, 0.6), GUNMETAL, FLAT, 1)
    top.at(*tip).solid(polygon((0, 0), (-8, 2 + pose.bob), (0, 5)), CRIMSON, FLAT)
    tower = top.solid(polygon((-12, -29), (8, -29), (12, -17), (-15, -17)).grown(1), SAND, PAD)
    tower.paint(oval(-10, -22, 4, 3), OLIVE, -1).rivets((-10, -28), (-6, -28))
    belt = polygon((-22, -5), (-18, -14), (21, -17), (22, -15), (11, -4), (-19, -4)).grown(4)
    track = pen.solid(belt, GUNMETAL, PLATE, 1)
    track.shade(stripes(4, 2, 0, roll * 8) & above(-9), -2)
    track.shade(stripes(4, 2, 0, -roll * 8) & below(-9), -2)
    hull = pen.solid(belt.grown(-2.8), SAND, PLATE)
    hull.paint(rod((-17, -6), (-12, -13), 2.6) | rod((7, -5), (11, -16), 2), OLIVE, -1)
    hull.rivets(*((x, -6) for x in range(-20, 12, 4)), (15, -16), (-15, -13))
    pen.solid(box(-8, -15, 6, -6, 2), SAND, PAD).cut(stripes(2, 1) & box(-5, -12, 3, -9))
    eye(pen.at(18, -14), pose, 2.2)
    top.mount(0, -24)


def tank_barrel(pen: Pen, _: int) -> None:
    """The tank's gun and mantlet."""
    pen.solid(box(0, -2, 24, 2), SAND, PIPE).paint(box(15, -3, 18, 3), OLIVE, -1)
    pen.solid(box(0, -3, 12, 3, 1), SAND, PIPE)
    pen.solid(box(22, -3, 28, 3, 1), GUNMETAL, PIPE, 1).cut(stripes(2, 1) & box(23, -1, 27, 1))
    pen.solid(disc(0, 0, 4), GUNMETAL, BALL)


def paint() -> None:
    """Writes the walker, hopper, chaser and tank."""
    sheet = machine_sheet("sprites/walker", walker, 4)
    sheet.add("jump", walker, [Pose(air=-1)])
    sheet.write()
    sheet = machine_sheet("sprites/hopper", hopper, 3)
    sheet.add("jump", hopper, [Pose(air=-1)])
    sheet.add("fall", hopper, [Pose(air=1)])
    sheet.write()
    machine_sheet("sprites/chaser", chaser, 2, attack_loops=True).write()
    sheet = machine_sheet("sprites/tank", tank, 2, 5)
    sheet.add("barrel", tank_barrel, [0])
    sheet.write()

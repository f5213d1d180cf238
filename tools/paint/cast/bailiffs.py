"""The Receiver's machines that go on legs or wheels."""

from paint.cast.machine import Pose, eye, machine_sheet, road_wheel, step, strut
from paint.cast.palette import CRIMSON, GUNMETAL, HOT, IRON, IVORY, WHITE
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    above,
    below,
    bend,
    box,
    disc,
    oval,
    path,
    polygon,
    rod,
    slats,
    star,
    stripes,
    wave,
)


def walker(pen: Pen, pose: Pose) -> None:
    """A constable: tall helmet, riot shield, and a gun poked over it."""
    sink = 5 if pose.stalled else pose.bob + 2 * pose.charge
    lean = 2 * pose.stalled - 2 * pose.strike - pose.charge
    for side, joint in ((1, pen.far()), (0, pen)):
        x, y = step(pose.moment + side / 2, 5, 3) if pose.moving else (8 * side - 4, 0)
        y -= 3 * side * abs(pose.air)
        strut(joint, (2 * side - 3, sink - 12), (x - 2, y - 3), 5.4, 2.6, 1)
        boot = polygon((-3, -3), (1, -3.5), (5, -1), (5, 0), (-3, 0)).grown(0.4)
        joint.at(x - 2, y, 20 * abs(pose.air)).solid(boot, GUNMETAL)
    body = pen.at(lean - 2, sink - 12)
    body.solid(box(-10, -12, -4, -3, 1.5), GUNMETAL, POST).cut(slats(2, 1) & box(-9, -9, -6, -4))
    chest = body.solid(polygon((-4, -10), (5, -10), (3, -1), (-3, -1)).grown(2), GUNMETAL, PAD)
    chest.paint(box(-9, -2, 9, 0), CRIMSON)
    head = body.at(1 + 2 * pose.stalled, -13 + pose.stalled, 28 * pose.stalled)
    head.solid(box(-4, -3, 5, 3, 2), IRON, FLAT, -1)
    head.solid(box(-1, -11, 1, -7), CRIMSON)
    helmet = (oval(0, -2, 5.5, 7) & above(-2)) | polygon(
        (-6, -3), (8, -3), (8, -2), (-2, -2), (-3, 2), (-7, 2)
    )
    head.solid(helmet, IVORY, BALL).paint(box(-1, -4, 6, -3), CRIMSON)
    gun = body.at(0, -6 - sink * (not pose.stalled) * 0.5, 40 * pose.stalled)
    kick = -2 * pose.strike
    barrel = gun.solid(box(2, -2, 15 + kick, 1) | box(13 + kick, -3, 17 + kick, 2), GUNMETAL, PIPE)
    if pose.charge or pose.strike > 0.6:
        barrel.paint(box(13 + kick, -3, 18, 3), HOT, 1)
    shield = pen.at(
        7 + pose.stalled * 3, -10 + (not pose.stalled) * (pose.bob - 3), 10 * pose.stalled
    )
    face = polygon((-3, -10), (2, -11), (4, -6), (4, 6), (1, 10), (-3, 8)).grown(0.6)
    plate = shield.solid(face, IVORY, POST).paint(box(-5, -4, 6, 4) & slats(5, 3, -4), CRIMSON)
    plate.paint(box(-5, -12, -2, 12), GUNMETAL, -1).cut(box(0, -8, 3, -7))
    body.solid(oval(-2, -8, 4.2, 3.6), CRIMSON, BALL)
    eye(head.at(3, 0), pose, 1.5, 1.6)


def hopper(pen: Pen, pose: Pose) -> None:
    """A frog on pistons."""
    air = pose.air or -(pose.strike > 0.4)
    spring = wave(pose.moment) * 2 if pose.moving else -pose.bob
    height = 6 if pose.stalled else 13 if air else 10 + spring - 4 * pose.charge
    tilt = 14 * air + 14 * pose.stalled - 8 * pose.charge
    body = pen.at(1, -height, tilt)
    ankle = (-8, 1) if air < 0 else (-1, -2) if air else (-4, -2)

    def hind_leg(joint: Pen) -> None:
        hip = (-2, 1 - height)
        knee = bend(hip, ankle, 7.5, -1)
        joint.solid(rod(knee, ankle, 1.3), GUNMETAL, LIMB, 1)
        toes = polygon((-3, 0), (1, -1), (6, 1), (6, 2), (-3, 2))
        joint.at(*ankle, 50 * (air < 0)).solid(toes, GUNMETAL)
        joint.solid(rod(hip, knee, 3.4, 2), CRIMSON, LIMB).rivets(hip)

    hind_leg(pen.at(4, 0).far())
    paw = (8, -1 - 4 * abs(air))
    pen.solid(path(1.2, (4, 3 - height), (5, paw[1] - 2), paw, (10, paw[1])), GUNMETAL, LIMB)
    body.at(-3, 1, 22 * max(pose.charge, pose.strike)).solid(box(-2, -2, 12, 4, 3), GUNMETAL, PAD)
    body.solid(rod((-5, -5), (-9, -9), 1.6, 0.6), CRIMSON, LIMB)
    shell = body.solid(oval(0, 1, 10.5, 8.5) & above(2), IVORY, BALL)
    shell.paint(box(-5, -9, -2, 3), CRIMSON).cut(stripes(2, 1) & box(3, 1, 10, 2))
    body.solid(disc(4, -5, 4.2), GUNMETAL, BALL)
    hind_leg(pen)
    eye(body.at(5, -4), pose, 2.2)


def chaser(pen: Pen, pose: Pose) -> None:
    """A hound that runs on two saw blades."""
    spinning = pose.moving or pose.charge or pose.strike
    spin = pose.moment * (90 if pose.moving else 45) if spinning else 0
    lope = wave(pose.moment) if pose.moving else 0
    rear, front = (-8 - lope, -7), (8 + lope, -5)
    sink = 4 if pose.stalled else pose.bob
    body = pen.at(-2 * pose.charge, sink - 14, 12 * pose.charge + 4 * lope)
    tail = 30 * pose.charge - 50 * pose.stalled + 10 * wave(pose.moment)
    body.at(-9, -2, tail).solid(rod((0, 0), (-7, -4), 1.8, 0.7), CRIMSON, LIMB)
    for (x, y), radius in ((rear, 7.6), (front, 5.8)):
        blade = star(8, radius + 0.5, radius - 2.2, 0.15).at(0, 0, spin)
        pen.at(x, y).solid(blade, IVORY, PLATE).paint(disc(0, 0, radius - 3), GUNMETAL)
    back = body.solid(rod((-8, -1), (3, 0), 3, 5), GUNMETAL, LIMB)
    back.cut(stripes(2, 1) & box(-4, -1, 1, 2))
    pen.solid(rod(body.place(-7, -1), rear, 3, 1.6), CRIMSON, LIMB)
    pen.solid(rod(body.place(3, 1), front, 2.6, 1.4), CRIMSON, LIMB)
    head = body.at(7, -3, 25 * pose.stalled - 20 * pose.charge)
    gape = 8 + 28 * max(pose.charge, abs(wave(pose.moment + 0.25)) * bool(pose.strike))
    jaw = head.at(0, 2, gape)
    jaw.solid(polygon((-1, -1), (9, 0), (8, 2), (0, 3)), GUNMETAL)
    jaw.glow(box(3, -1, 9, 0) & stripes(2, 1), WHITE)
    head.solid(polygon((-3, -2), (-6, -9), (1, -4)).grown(0.4), CRIMSON)
    skull = polygon((-3, -3), (2, -4), (5, -2), (10, -1), (10, 1), (-2, 2)).grown(0.9)
    head.solid(skull, IVORY, PAD).paint(box(9, -3, 12, 0), IRON)
    eye(head.at(3, -1), pose, 1.2, 1.7)
    if pose.charge or pose.strike:
        pen.stamp(-21, -5 - (pose.moment > 0), "0..... ..10.. 0...11 .1.011", HOT[2], HOT[3])


def tank(pen: Pen, pose: Pose) -> None:
    """A squat armoured hull on tracks. The barrel is a sprite of its own."""
    roll = pose.moment if pose.moving else 0
    belt = box(-24, -13, 24, 0, 6.5)
    track = pen.solid(belt, GUNMETAL, PLATE)
    track.shade(stripes(4, 1, 0, roll * 8) & above(-6), -2)
    track.shade(stripes(4, 1, 0, -roll * 8) & below(-6), -2)
    pen.solid(belt.grown(-2), IRON, FLAT, -1, line=False)
    for x in (-17, -6, 6, 17):
        road_wheel(pen.at(x, -6), 4.4, roll * 90, IVORY if abs(x) > 9 else GUNMETAL)
    sink = 3 if pose.stalled else pose.bob + pose.charge
    hull = pen.at(-2 * pose.strike, sink)
    hull.solid(box(-21, -27, -17, -15) | box(-22, -29, -16, -26), GUNMETAL, POST)
    hull.solid(
        rod((-10, -28), (-13 - 2 * pose.strike, -37 + 5 * pose.stalled), 0.6), GUNMETAL, FLAT, 1
    )
    hull.solid(box(-7, -33, 3, -28, 2), CRIMSON, PAD)
    dome = hull.solid(oval(-1, -20, 14, 11) & above(-16), IVORY, BALL)
    dome.paint(box(-10, -32, -7, -15), CRIMSON).rivets((-12, -22), (-4, -22), (-4, -27))
    deck = polygon((-23, -18), (13, -18), (24, -12), (24, -10), (-24, -10)).grown(0.6)
    armour = hull.solid(deck, GUNMETAL, PAD).cut(stripes(2, 1) & box(-20, -16, -12, -13))
    armour.paint(box(14, -20, 26, -8), IVORY).paint(
        box(14, -20, 26, -8) & stripes(6, 3, 1), CRIMSON
    )
    for left in (-9, 2):
        skirt = hull.solid(box(left, -16, left + 10, -8, 1), IVORY)
        skirt.paint(box(left, -12, left + 10, -10), CRIMSON).rivets(
            (left + 2, -15), (left + 7, -15)
        )
    eye(hull.at(6, -28), pose, 1.6, 1.5)
    hull.mount(5, -22)


def tank_barrel(pen: Pen, _: int) -> None:
    """The tank's gun and mantlet."""
    pen.solid(box(0, -2, 24, 2), GUNMETAL, PIPE).paint(box(17, -3, 19, 3), CRIMSON)
    pen.solid(box(0, -3, 13, 3, 1), GUNMETAL, PIPE)
    pen.solid(box(22, -3, 28, 3, 1), IVORY, PIPE).cut(stripes(2, 1) & box(23, -1, 27, 1))
    pen.solid(disc(0, 0, 4.4), CRIMSON, BALL)


def paint() -> None:
    """Writes the walker, hopper, chaser and tank."""
    sheet = machine_sheet("walker", walker, 4)
    sheet.add("jump", walker, [Pose(air=-1)])
    sheet.write()
    sheet = machine_sheet("hopper", hopper, 3)
    sheet.add("jump", hopper, [Pose(air=-1)])
    sheet.add("fall", hopper, [Pose(air=1)])
    sheet.write()
    machine_sheet("chaser", chaser, 2).write()
    sheet = machine_sheet("tank", tank, 2, 5)
    sheet.add("barrel", tank_barrel, [0])
    sheet.write()

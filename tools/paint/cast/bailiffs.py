"""The Receiver's machines that go on legs or wheels."""

from paint.cast.machine import Pose, eye, machine_sheet, road_wheel, step
from paint.cast.palette import (
    COBALT,
    CRIMSON,
    GUNMETAL,
    HOT,
    IRON,
    IVORY,
    SILVER,
    WHITE,
)
from paint.cast.pen import (
    BALL,
    FLAT,
    LIMB,
    PAD,
    PIPE,
    PLATE,
    POST,
    Pen,
)
from paint.cast.shapes import (
    Vector,
    above,
    below,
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
    """A constable in a greatcoat and a flat cap. Its mount is where it holds its shield."""
    sink = 5 if pose.stalled else pose.bob
    for side, joint in ((1, pen.far()), (0, pen)):
        x, y = step(pose.moment + side / 2, 5, 3) if pose.moving else (9 * side - 5, 0)
        y -= 3 * side * abs(pose.air)
        joint.solid(rod((4 * side - 3, sink - 10), (x - 1, y - 3), 2), COBALT, LIMB, -1)
        boot = box(-3, -4, 2, 0, 1) | (oval(1, 0, 4.6, 3.4) & above(0))
        joint.at(x - 1, y, 20 * abs(pose.air)).solid(boot, GUNMETAL, PAD)
    body = pen.at(pose.charge - 2 * pose.strike - 1, sink - 7)
    skirts = polygon((-5, -12), (4, -12), (6, -1), (-9 - pose.bob * pose.moving, -1)).grown(1.6)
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
    eye(head.at(2, 1), pose, 1.2, 2.4)
    if pose.charge or pose.strike or pose.stalled:
        pen.mount(10, -7)
    else:
        pen.mount(9, pose.bob - 14)


def spring_leg(pen: Pen, hip: Vector, ankle: Vector, pointed: bool) -> None:
    """A coil spring on a broad foot."""
    pen.solid(rod(hip, ankle, 1), GUNMETAL, FLAT)
    for share in (0.35, 0.6, 0.85):
        x, y = (a + (b - a) * share for a, b in zip(hip, ankle, strict=True))
        pen.at(x, y).solid(box(-3, -1, 3, 0), IVORY, POST)
    pen.at(*ankle, 30 * pointed).solid(oval(1, 2, 5, 3.4) & above(2), CRIMSON, PAD)


def hopper(pen: Pen, pose: Pose) -> None:
    """A heavy head that bounds about on two springs."""
    air = pose.air or -(pose.strike > 0.4)
    bounce = wave(pose.moment) * 2 if pose.moving else -pose.bob
    height = 7 if pose.stalled else 13 if air else 13 + bounce - 5 * pose.charge
    body = pen.at(0, -height, 12 * air + 16 * pose.stalled)
    body = body.scaled(1 + 0.12 * pose.charge, 1 - 0.1 * pose.charge)
    drop = 4 if air < 0 else -1 if air else 0
    for joint, x in ((pen.far(), 4), (pen, -5)):
        ankle = (x * (1.4 if air > 0 else 1) - 3 * (air < 0), drop - 2)
        spring_leg(joint, (x * 0.8, 2 - height), ankle, air < 0)
    body.solid(rod((-5, -4), (-10, -9 + 2 * air), 2, 0.7), CRIMSON, LIMB)
    jaw = body.at(0, round(pose.charge)).solid(oval(0, 0, 9, 5) & below(0), GUNMETAL, PAD)
    jaw.paint(stripes(2, 1) & box(1, 0, 9, 3), IVORY, 2)
    shell = body.solid(oval(0, 0, 10, 8.6) & above(1), IVORY, BALL)
    shell.paint(box(-6, -9, -3, 3), CRIMSON).rivets((-8, -2))
    eye(body.at(4, -3), pose, 2.8)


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
        blade = (star(8, radius + 1, radius - 1.8, 0.1) | disc(0, 0, radius - 1.4)).at(0, 0, spin)
        pen.at(x, y).solid(blade, IVORY, BALL).paint(disc(0, 0, radius - 3.4), GUNMETAL)
    back = body.solid(rod((-8, -2), (3, -1), 3, 5.4), GUNMETAL, LIMB)
    back.cut(stripes(2, 1) & box(-4, -1, 1, 2))
    pen.solid(rod(body.place(-7, -1), rear, 2.8, 1.4), CRIMSON, LIMB, line=False)
    pen.solid(rod(body.place(3, 1), front, 2.4, 1.2), CRIMSON, LIMB, line=False)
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
        road_wheel(pen.at(x, -6), 4.4, roll * 90, IVORY)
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

"""The Receiver's machines that fly or cling. All are drawn about their centres."""

from paint.cast.machine import Pose, eye, machine_sheet, step
from paint.cast.palette import (
    CRIMSON,
    GUNMETAL,
    HOT,
    IRON,
    IVORY,
)
from paint.cast.pen import (
    BALL,
    LIMB,
    PAD,
    PIPE,
    PLATE,
    POST,
    Pen,
)
from paint.cast.shapes import (
    above,
    below,
    box,
    disc,
    oval,
    path,
    polygon,
    ring,
    rod,
    stripes,
    wave,
)


def flyer(pen: Pen, pose: Pose) -> None:
    """An eye under a rotor."""
    tilt = 12 * pose.moving - 14 * pose.charge - 12 * pose.strike + 24 * pose.stalled
    body = pen.at(-2 * pose.strike, 0, tilt)
    body.solid(rod((-4, 0), (-11, -1), 2.4, 1), GUNMETAL, LIMB)
    body.solid(polygon((-8, -1), (-12, -7), (-14, -7), (-13, 3), (-11, 3)), CRIMSON)
    body.solid(box(-1, -10, 2, -4), GUNMETAL, POST)
    gun = body.solid(box(-2, 5, 9 - 2 * pose.strike, 8, 0.8), GUNMETAL, PIPE)
    if pose.charge or pose.strike:
        gun.paint(box(5, 4, 10, 9), HOT, 1)
    shell = body.solid(oval(0, 0, 8, 6.6), IVORY, BALL).paint(below(3), GUNMETAL)
    shell.paint(box(-5, -8, -3, 3), CRIMSON)
    if pose.stalled:
        body.solid(path(0.8, (-8, -7), (0, -10), (9, -8)), GUNMETAL, LIMB, 1)
    else:
        turn = int(pose.moment * (8 if pose.moving else 4)) % 4
        span = (12, 9, 4, 9)[turn]
        body.glow(oval(0.5, -10, 13, 1.5) & stripes(13, 8, 0, turn * 3), GUNMETAL[3])
        body.solid(box(0.5 - span, -11, 0.5 + span, -10), IVORY, PIPE, line=False)
    body.solid(box(-1, -12, 2, -9, 1), CRIMSON, BALL, line=False)
    eye(body.at(3, 0), pose, 2.9)


def crawler(pen: Pen, pose: Pose) -> None:
    """A beetle with a gun under its wing cases. The floor is 8 px below the origin."""
    body = pen.at(0, 4 if pose.stalled else pose.bob * (not pose.moving) + pose.strike)
    gape = max(pose.charge, pose.strike)
    body.solid(oval(0, 1, 7, 3), IRON, BALL)
    body.solid(box(-3, -5 - 5 * gape, 1, 0), HOT if gape else GUNMETAL, POST)
    shell = oval(-1, 0, 8, 7.6) & above(2)
    if gape:
        for half, side in ((box(-1, -9, 9, 3), 1), (box(-10, -9, -1, 3), -1)):
            body.at(side * 2 * gape, 0, side * 16 * gape).solid(shell & half, CRIMSON, BALL)
    else:
        body.solid(shell, CRIMSON, BALL).cut(ring(4, 2, 7, 1) & box(-9, -9, 3, 3))
    for number, x in enumerate((-6, -1, 4)):
        swing, lift = step(pose.moment + number / 2, 2, 2) if pose.moving else (0, 0)
        splay = (x + 1) * (0.9 if pose.stalled else 0.4)
        knee = (x + swing / 2, 3 + lift / 2 + 2 * pose.stalled)
        pen.solid(rod(knee, (x + splay + swing, 7.5 + lift), 1.7, 0.7), IVORY, LIMB)
    body.solid(disc(7, -1, 3.9), IVORY, BALL)
    eye(body.at(8, -1), pose, 1.7)


def turret(pen: Pen, pose: Pose) -> None:
    """A ball mount hung from the ceiling, 8 px above the origin."""
    ball = pen.at(0, 2 * pose.stalled - (pose.strike > 0.6))
    shell = ball.solid(disc(0, 0, 7.6), HOT if pose.charge else CRIMSON, BALL)
    shell.cut(ring(0, 0, 4.6, 1))
    hood = polygon((-10, -7), (10, -7), (10, 0), (8, 2), (6, -3), (-6, -3), (-8, 2), (-10, 0))
    pen.solid(hood, IVORY, PAD).rivets((-9, -3), (8, -3))
    pen.solid(box(-11, -8, 11, -6), GUNMETAL, PLATE, line=False)
    eye(pen.at(round(2 * wave(pose.moment)) * (not pose.charge), -5), pose, 1.3, 2.2)


def turret_barrel(pen: Pen, _: int) -> None:
    """The turret's gun."""
    pen.solid(box(0, -2, 15, 2), GUNMETAL, PIPE).shade(stripes(2, 1) & box(6, -3, 12, 3))
    pen.solid(box(14, -3, 18, 3, 1), CRIMSON, PIPE)
    pen.solid(disc(0, 0, 3.2), GUNMETAL, PAD)


def paint() -> None:
    """Writes the flyer, crawler and turret."""
    machine_sheet("sprites/flyer", flyer, 2, 2).write()
    machine_sheet("sprites/crawler", crawler, 2).write()
    sheet = machine_sheet("sprites/turret", turret, 5, 14)
    sheet.add("barrel", turret_barrel, [0])
    sheet.write()

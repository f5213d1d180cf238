"""The Receiver's machines that fly or cling. All are drawn about their centres."""

from paint.cast.liveries import (
    FUCHSIA,
    LAVENDER,
    MINT,
)
from paint.cast.machine import Pose, eye, machine_sheet, rotor, step
from paint.cast.palette import (
    GUNMETAL,
    HOT,
    IRON,
    SILVER,
)
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    above,
    box,
    disc,
    path,
    polar,
    polygon,
    rod,
    star,
    stripes,
    wave,
)


def flyer(pen: Pen, pose: Pose) -> None:
    """A yoke between two rotors, with a bomb in its claws."""
    tilt = 9 * pose.moving + 20 * pose.stalled
    body = pen.at(0, -2 * pose.strike, tilt)
    if not pose.strike:
        bomb = disc(0, 6 + 3 * pose.charge, 2.6 + pose.charge)
        body.solid(bomb, HOT if pose.charge else GUNMETAL, BALL)
    gape = 3 * max(pose.charge, pose.strike)
    for side in (-1, 1):
        claw = path(0.8, (3 * side, 2), ((5 + gape) * side, 5), ((3 + 2 * gape) * side, 8))
        body.solid(claw, GUNMETAL, FLAT, 1)
        body.solid(rod((4 * side, -4), (13 * side, -6), 2, 1.2), MINT, LIMB)
        body.solid(rod((13 * side, -9), (13 * side, -4), 2.4, 1.6), MINT, POST)
        rotor(body.at(13 * side, -12), pose, 7)
    body.solid(polygon((-6, -7), (6, -7), (3, 1), (-3, 1)).grown(1.8), MINT, PAD)
    eye(body.at(1, -2), pose, 2.2)


def crawler(pen: Pen, pose: Pose) -> None:
    """A snail on suckers, whose shell bristles before it fires. The floor is 7 px down."""
    creep = wave(pose.moment) * pose.moving
    for number, x in enumerate((-6, -2, 2, 6)):
        swing, lift = step(pose.moment + number / 2, 1, 1) if pose.moving else (0, 0)
        pen.solid(box(-1, 5, 1, 8).at(x + swing, lift), GUNMETAL, FLAT, 1)
    head = (8, 3) if pose.stalled else (7 + creep, -3 - 2 * pose.charge + pose.bob)
    pen.solid(rod((-8 - creep, 5), (5, 4), 0.8, 1.8) | rod((5, 4), head, 1.4), SILVER, LIMB)
    shell = pen.at(-2, 2 * pose.stalled - 1 + (pose.strike > 0.6))
    if gape := max(pose.charge, pose.strike):
        shell.solid(star(8, 6 + 5 * gape, 4.6).at(0, 0, 22) & above(4), HOT, FLAT, 1)
    whorl = path(0.5, *(polar(0.6 + n * 0.26, n * 36 - 60) for n in range(16)))
    shell.solid(disc(0, 0, 6), FUCHSIA, BALL).shade(whorl, -2)
    eye(pen.at(*head), pose, 1.7)


def turret(pen: Pen, pose: Pose) -> None:
    """A stepped cone bolted to the ceiling, 8 px above the origin, with its eye at the tip."""
    ball = pen.at(0, 2 + 2 * pose.stalled - (pose.strike > 0.6))
    ball.solid(disc(0, 0, 5.4), HOT if pose.charge else LAVENDER, BALL)
    for side in (-1, 1):
        vent = pen.at(8 * side, -4, -50 * side * pose.charge)
        vent.solid(polygon((-3, 0), (3, 0), (-side, 6)), LAVENDER, PLATE)
    pen.solid(polygon((-9, -6), (9, -6), (6, -1), (-6, -1)), LAVENDER, POST)
    flange = pen.solid(box(-13, -8, 13, -5, 0.8), LAVENDER, PLATE)
    flange.paint(stripes(7, 1) & box(-12, -7, 12, -6), IRON, -1)
    eye(ball.at(round(wave(pose.moment)) * (not pose.charge), 1), pose, 1.9)


def turret_barrel(pen: Pen, _: int) -> None:
    """The turret's gun."""
    pen.solid(box(0, -2.4, 16, 2.4), GUNMETAL, PIPE, 1).paint(box(0, -3, 11, 3), LAVENDER, -1)
    pen.solid(box(15, -3, 18, 3), GUNMETAL, PIPE, line=False)


def paint() -> None:
    """Writes the flyer, crawler and turret."""
    machine_sheet("sprites/flyer", flyer, 2, 2).write()
    machine_sheet("sprites/crawler", crawler, 2).write()
    sheet = machine_sheet("sprites/turret", turret, 5, 14)
    sheet.add("barrel", turret_barrel, [0])
    sheet.write()

"""The clerk, the auditor and the silverfish."""

from paint.cast.counting_house.common import BRASS, FOLDER
from paint.cast.machine import Pose, eye, flare, machine_sheet, step
from paint.cast.palette import (
    ACID,
    CRIMSON,
    GUNMETAL,
    HOT,
    IRON,
    IVORY,
    MAGENTA,
    PURPLE,
    SILVER,
    WHITE,
)
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, POST, Pen
from paint.cast.shapes import (
    above,
    bend,
    box,
    disc,
    oval,
    path,
    polar,
    polygon,
    ring,
    rod,
    slats,
    wave,
)


def clerk(pen: Pen, pose: Pose) -> None:
    """A stooping pen-pusher in an eyeshade, with a rubber stamp as big as its head."""
    sink = 6 if pose.stalled else pose.bob + round(3 * pose.strike)
    for side, joint in ((1, pen.far()), (0, pen)):
        x, y = step(pose.moment + side / 2, 4, 3) if pose.moving else (5 * side - 3, 0)
        hip, ankle = (-2, sink - 11), (x - 1, y - 2)
        joint.solid(path(1.3, hip, bend(hip, ankle, 5.2), ankle), GUNMETAL, LIMB)
        joint.solid(box(x - 3, y - 3, x + 4, y, 1.4), CRIMSON, PAD)
    body = pen.at(-2, sink - 10, 22 * pose.stalled + 16 * pose.strike - 10 * pose.charge)
    body.solid(polygon((-3, -4), (-10, 4), (-1, 1)), GUNMETAL, PAD)
    coat = body.solid(box(-5, -12, 5, 1, 3), GUNMETAL, PAD).paint(box(1, -12, 6, -2), IVORY, 1)
    coat.paint(box(2, -10, 6, -8), CRIMSON)
    head = body.at(2, -16)
    head.solid(rod((-4, -1), (-9, -7), 0.8, 1.7), IVORY, FLAT, 1)
    head.solid(disc(0, 0, 5.6), IVORY, BALL)
    head.solid(polygon((-5, -4), (4, -5), (11, -1), (-5, -2)).grown(0.5), CRIMSON)
    hand = (7 - 3 * pose.charge, sink - 15 - 19 * pose.charge)
    if pose.strike > 0.3 or pose.stalled:
        hand = (17 - 5 * pose.stalled, -10)
    shoulder = (-1, sink - 18)
    pen.solid(path(1.4, shoulder, bend(shoulder, hand, 7, -1), hand), IVORY, LIMB)
    stamp = pen.at(hand[0] + 2, hand[1])
    stamp.solid(disc(0, 0, 2.8) | box(-1.5, 0, 1.5, 5), BRASS, POST)
    stamp.solid(box(-6, 4, 6, 10, 1), BRASS, PAD).paint(box(-7, 8, 7, 11), CRIMSON)
    if pose.strike > 0.4:
        for angle in (-160, -125, -55, -20):
            pen.glow(disc(*polar(19 - 8 * pose.strike, angle, (19, 0)), 1.5), HOT[2])
    eye(head.at(3, 1), pose, 1.3, 1.4)


def blink(pen: Pen, moment: float) -> None:
    """The carbon copy that a clerk leaves behind."""
    figure = disc(0, -12, 6) | box(-6, -7, 6, 6, 2) | box(-4, 4, 4, 14)
    lines = slats(3 + moment * 3, 2 - moment)
    pen.glow(
        figure.grown(moment * 4) & lines, (WHITE, 0x98B8F8, 0x5068C8, 0x283068)[int(moment * 4)]
    )


def auditor(pen: Pen, pose: Pose) -> None:
    """A floating lens in a top hat."""
    body = pen.at(-2 * pose.strike, pose.bob, 25 * pose.stalled + 8 * pose.moving)
    if not pose.stalled:
        for ripple in (0, 0.5):
            age = (pose.moment + ripple) % 1
            hoop = oval(0, 12 + age * 8, 7 - age * 4, 1.8) - oval(0, 11 + age * 8, 5 - age * 4, 1)
            pen.glow(hoop, HOT[3] if age < 0.4 else HOT[2])
    body.solid(polygon((-8, 5), (8, 5), (4, 10), (-4, 10)), BRASS, POST)
    body.solid(disc(0, -1, 9), IVORY, BALL).paint(box(-10, 3, 10, 5), CRIMSON)
    hat = body.at(-1, -8 - 3 * pose.strike, -8)
    hat.solid(box(-5, -10, 5, 0, 1), GUNMETAL, POST).paint(box(-6, -4, 6, -1), CRIMSON)
    hat.solid(box(-9, -1, 9, 1.4, 1), GUNMETAL)
    body.solid(path(0.6, (3, 4), (0, 7), (-5, 5), (-7, 1)), BRASS, FLAT, 1, line=False)
    body.solid(ring(5, 0, 6.2, 2.2), BRASS, PIPE)
    eye(body.at(5, 0), pose, 3.2)


def silverfish(pen: Pen, pose: Pose) -> None:
    """A tapering run of plates, with three tails and two feelers."""
    sway = 1.3 if pose.moving else 0.4
    rear = 5 * pose.charge
    spine = [
        (x + 3 * pose.strike, -4 + sway * wave(pose.moment + x / 14) - rear * max(x + 3, 0) / 9)
        for x in (-8, -5, -2, 2, 6)
    ]
    for spread in (-4, -1, 2):
        pen.glow(rod(spine[0], (-15, spine[0][1] + spread), 0.55), PURPLE[3])
    for number, (x, y) in enumerate(spine[1:4]):
        swing, _ = step(pose.moment + number / 2, 2 * pose.moving, 0)
        pen.solid(rod((x, y), (x + swing, -0.6), 0.7), PURPLE, FLAT, 1, line=False)
    for (x, y), size in zip(spine, (1.8, 2.6, 3.4, 3.9, 3.3), strict=True):
        plate = pen.solid(oval(x, y - 1, 3, size), SILVER, BALL, line=False)
        plate.paint(box(x - 3, y - 6, x - 1.6, y + 4), PURPLE)
    x, y = spine[-1]
    for lift in (7, 3):
        feeler = path(0.55, (x + 1, y - 3), (x + 4, y - lift), (x + 8, y - lift + pose.bob))
        pen.glow(feeler & above(0), ACID[2])
    pen.stamp(x, y - 2, "01 00", ACID[2], IRON[0])
    if pose.flash:
        flare(pen.at(x + 1, y - 2), 4, 0)


def scorch(pen: Pen, moment: float) -> None:
    """Where a beam ends."""
    for radius, colour in ((6, MAGENTA[1]), (4.4, MAGENTA[3]), (2.6, WHITE)):
        pen.glow(disc(0, 0, radius * (1 - 0.3 * moment)), colour)


def paint() -> None:
    """Writes their sheets."""
    for name, draw, ticks in (
        ("clerk", clerk, 3),
        ("auditor", auditor, 3),
        ("silverfish", silverfish, 2),
    ):
        sheet = machine_sheet(f"{FOLDER}/{name}", draw, ticks)
        if name == "clerk":
            sheet.add("blink", blink, (0, 0.25, 0.5, 0.75), 4, once=True, blend="add")
        if name == "auditor":
            sheet.add("scorch", scorch, (0, 1), 2, blend="add")
        sheet.write()

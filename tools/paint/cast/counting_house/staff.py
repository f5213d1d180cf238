"""The clerk, the auditor and the silverfish."""

from paint.cast.counting_house.common import FOLDER
from paint.cast.liveries import (
    BAIZE,
    CLARET,
    LINEN,
)
from paint.cast.machine import Pose, eye, flare, machine_sheet, step
from paint.cast.palette import (
    ACID,
    BRASS,
    CRIMSON,
    HOT,
    IRON,
    MAGENTA,
    PURPLE,
    SILVER,
    WHITE,
)
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    above,
    below,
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
    stripes,
    wave,
)


def clerk(pen: Pen, pose: Pose) -> None:
    """A pinstriped stick in an eyeshade, with a quill behind its ear and a rubber stamp."""
    sink = 7 if pose.stalled else pose.bob + round(3 * pose.strike)
    for side, joint in ((1, pen.far()), (0, pen)):
        x, y = step(pose.moment + side / 2, 4, 3) if pose.moving else (5 * side - 4, 0)
        hip, ankle = (-2, sink - 12), (x, y - 1)
        joint.solid(path(1, hip, bend(hip, ankle, 5.6), ankle), BAIZE, FLAT)
        joint.solid(rod((x, y - 1), (x + 3, y - 1), 1), BRASS, FLAT)
    body = pen.at(-2, sink - 11, 25 * pose.stalled + 16 * pose.strike - 10 * pose.charge)
    coat = body.solid(
        rod((-1, -7), (0, -2), 4.2, 3) | polygon((-3, -4), (-7, 4), (1, 0)), BAIZE, PAD
    )
    coat.shade(stripes(3, 1), 1).paint(box(1, -10, 5, -5), LINEN)
    head = body.at(3, -13)
    quill = head.at(-3, -1, -18 + 4 * wave(pose.moment))
    quill.solid(oval(0, -9, 2.2, 7) | box(-0.6, -4, 0.6, 0), LINEN, FLAT).shade(
        slats(3, 1) & box(0, -14, 3, 0)
    )
    head.solid(box(-4, -4, 5, 4, 2), SILVER, PAD)
    head.solid(polygon((-4, -4), (4, -4), (10, -1), (3, -2), (-4, -2.6)).grown(0.4), BAIZE, FLAT)
    hand, size = (6 - pose.charge, sink - 15 - 23 * pose.charge), 0.7 + 0.5 * pose.charge
    if pose.strike > 0.3:
        hand, size = (17, -12), 1.2
    elif pose.stalled:
        hand = (10, -7)
    shoulder = (-1, sink - 18)
    pen.solid(path(1, shoulder, bend(shoulder, hand, 5, -1), hand), BAIZE, FLAT, 1)
    stamp = pen.at(hand[0] + 1, hand[1]).scaled(size)
    stamp.solid(disc(0, 0, 2.8) | box(-1.5, 0, 1.5, 5), BRASS, POST)
    stamp.solid(box(-6, 4, 6, 10, 1), BRASS, PAD).paint(box(-7, 7.5, 7, 11), CRIMSON)
    if pose.strike > 0.4:
        for angle in (-160, -125, -55, -20):
            pen.glow(disc(*polar(19 - 8 * pose.strike, angle, (19, 0)), 1.5), HOT[2])
    eye(head.at(2, 1), pose, 1.5, 1.2)


def blink(pen: Pen, moment: float) -> None:
    """The carbon copy that a clerk leaves behind."""
    figure = disc(0, -12, 6) | box(-6, -7, 6, 6, 2) | box(-4, 4, 4, 14)
    lines = slats(3 + moment * 3, 2 - moment)
    pen.glow(
        figure.grown(moment * 4) & lines, (WHITE, 0x98B8F8, 0x5068C8, 0x283068)[int(moment * 4)]
    )


def auditor(pen: Pen, pose: Pose) -> None:
    """A pair of scales that floats like a spinning top, with a monocle and a top hat."""
    body = pen.at(-2 * pose.strike, pose.bob, 25 * pose.stalled + 6 * pose.moving)
    if not pose.stalled:
        age = pose.moment * 2 % 1
        hoop = oval(0, 15 + age * 4, 3 + age * 3, 1.6) - oval(0, 14 + age * 4, 1 + age * 3, 1)
        pen.glow(hoop, BRASS[3])
    beam = body.at(0, -4, 7 * wave(pose.moment) - 30 * pose.charge)
    beam.solid(box(-14, -0.6, 14, 0.6), BRASS, FLAT, 1)
    for side in (-1, 1):
        pan = Pen(pen.canvas).at(*beam.place(14 * side, 0))
        pan.glow(path(0.5, (-3, 8), (0, 0), (3, 8)), BRASS[2])
        pan.solid(oval(0, 8, 4.4, 3) & below(8), CLARET, BALL, 1)
    cone = body.solid(disc(0, 1, 7.4) | polygon((-6, 5), (6, 5), (0, 14)), CLARET, BALL)
    cone.paint(below(10), BRASS, 1)
    hat = body.at(0, -5 - 2 * pose.strike)
    hat.solid(polygon((-6, -9), (6, -9), (5, 0), (-5, 0)), CLARET, POST).paint(below(-3), BRASS)
    hat.solid(box(-8, -1, 8, 1, 0.8), CLARET, PLATE, 1)
    body.solid(ring(2, 1, 5, 1.6), BRASS, PIPE, 1)
    eye(body.at(2, 1), pose, 2.6)
    hat.mount(0, -9)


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

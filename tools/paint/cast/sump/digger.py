"""The digger: an armadillo on tracks, with a drill for a nose."""

from paint.cast.liveries import (
    UMBER,
)
from paint.cast.machine import Pose, eye, machine_sheet
from paint.cast.palette import (
    BRASS,
    GUNMETAL,
    IRON,
)
from paint.cast.pen import FLAT, LIMB, PAD, PIPE, PLATE, Pen
from paint.cast.shapes import (
    above,
    box,
    oval,
    rod,
    stripes,
    wave,
)
from paint.cast.studio import cycle

FOLDER = "areas/sump/sprites"


def body(pen: Pen, pose: Pose) -> Pen:
    """Everything but the drill. Returns the joint that carries it."""
    roll = pose.moment * pose.moving
    hull = pen.at(2 * pose.strike - 4 * pose.charge, pose.bob + 2 * pose.stalled, -8 * pose.charge)
    tip = (-18, -7 - 12 * pose.charge + wave(pose.moment))
    hull.solid(rod((-11, -8), tip, 3, 0.8), UMBER, LIMB).cut(stripes(3, 1))
    for x, tall in ((-9, 9), (-5, 13), (0, 15), (5, 13)):
        band = oval(x, -7, 6.4, tall + 2 * pose.charge) & above(-6)
        hull.solid(band, UMBER, PAD).rivets((x - 3, -11), (x - 3, -15))
    belt = box(-12, -6, 9, 0, 3)
    pen.solid(belt, GUNMETAL, PLATE, 1).shade(stripes(4, 2, 0, roll * 8), -2)
    pen.solid(belt.grown(-1.8), IRON, FLAT, -1, line=False).paint(stripes(4, 2), BRASS)
    hull.solid(box(6, -26, 13, -19, 2) | box(6, -20, 8, -17), BRASS, PIPE)
    eye(hull.at(11, -22), pose, 1.9)
    return hull


def digger(pen: Pen, pose: Pose) -> None:
    """Its mount is where the drill goes."""
    body(pen, pose).mount(14, -11)


def boring(pen: Pen, moment: float) -> None:
    """Reared up on its tail, with the drill in the floor."""
    reared = pen.at(-3, -3 - (moment >= 0.5), -14)
    body(reared, Pose(moment))
    pen.mount(8, -7)


def paint() -> None:
    """Writes its sheet."""
    sheet = machine_sheet(f"{FOLDER}/digger", digger, 3)
    sheet.add("drill", digger, [Pose(moment / 2, strike=0.5 + moment) for moment in cycle(3)], 2)
    sheet.add("bore", boring, cycle(4), 2)
    sheet.write()

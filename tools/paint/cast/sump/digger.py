"""The digger: a Bailiff on tracks, with a drill for a nose and a miner's helmet."""

from paint.cast.machine import Pose, eye, machine_sheet, road_wheel
from paint.cast.palette import CRIMSON, GUNMETAL, IRON, IVORY
from paint.cast.pen import BALL, FLAT, PAD, PLATE, POST, Pen
from paint.cast.shapes import above, below, box, oval, stripes
from paint.cast.studio import cycle

FOLDER = "areas/sump/sprites"


def body(pen: Pen, pose: Pose) -> Pen:
    """Everything but the drill. Returns the joint that carries it."""
    roll = pose.moment * pose.moving
    hull = pen.at(2 * pose.strike - 2 * pose.charge, pose.bob + 2 * pose.stalled, -6 * pose.charge)
    hull.solid(box(-13, -25, -9, -12), GUNMETAL, POST)
    shell = hull.solid(box(-13, -19, 7, -6, 4), IVORY, PAD).paint(below(-11), CRIMSON)
    shell.cut(stripes(2, 1) & box(-10, -16, -5, -12))
    hull.solid(oval(0, -19, 7, 7) & above(-19) | box(-8, -20, 9, -18), CRIMSON, BALL)
    eye(hull.at(4, -21), pose, 2)
    belt = box(-14, -9, 10, 0, 4.5)
    pen.solid(belt, GUNMETAL, PLATE).shade(stripes(4, 2, 0, roll * 8))
    pen.solid(belt.grown(-2), IRON, FLAT, -1, line=False)
    for x in (-9, -2, 5):
        road_wheel(pen.at(x, -4), 2.8, roll * 90)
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

"""The bomber, the mortar and the kite, and the marks that warn of what is about to land."""

from paint.cast.machine import Pose, eye, machine_sheet, step, strut
from paint.cast.palette import (
    COPPER,
    CRIMSON,
    CYAN,
    GUNMETAL,
    HOT,
    IRON,
    IVORY,
    MAGENTA,
    WHITE,
    YELLOW,
)
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, PLATE, POST, Pen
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
    star,
    stripes,
    wave,
)
from paint.cast.studio import Sheet, cycle

FOLDER = "areas/proving_ground/sprites"


def bomber(pen: Pen, pose: Pose) -> None:
    """A tubby monoplane with a bomb under it."""
    body = pen.at(0, 0, 8 * pose.stalled)
    body.far().solid(polygon((-2, -3), (6, -3), (0, -10), (-5, -10)), IVORY)
    body.solid(polygon((-11, -2), (-16, -11), (-20, -11), (-18, 0)).grown(0.6), CRIMSON)
    if pose.strike < 0.3:
        bomb = body.at(1, 7 + 2 * pose.charge)
        bomb.solid(oval(0, 0, 5, 2.6) | box(-7, -2, -5, 2), HOT if pose.charge else IRON, BALL)
    hull = body.solid(rod((-17, -1), (6, 0), 2, 6.4), IVORY, PIPE)
    hull.paint(box(-11, -8, -8, 8), CRIMSON).paint(below(3.5), GUNMETAL)
    body.solid(box(9, -6, 15, 6, 2.4), CRIMSON, PIPE)
    body.solid(polygon((-5, 1), (7, 1), (2, 6), (-9, 7)).grown(0.6), GUNMETAL, PAD, 1)
    body.solid(rod((-20, 0), (-14, 0), 1.2), GUNMETAL, FLAT, 1)
    body.solid(oval(16, 0, 3, 2.2), IVORY, BALL)
    blade = 9 if pose.stalled else 4 + 6 * abs(wave(pose.moment * 1.5 + 0.2))
    body.glow(oval(18, 0, 1.1, blade), GUNMETAL[3])
    eye(body.at(3, -5), pose, 2.2, 1.4)


def mortar(pen: Pen, pose: Pose) -> None:
    """A pot on three legs. Its tube is a sprite of its own."""
    height = 6 if pose.stalled else 10 - pose.bob - 2 * pose.charge - 3 * pose.strike
    for joint, x, lag in ((pen.far(), 1, 0.33), (pen, -10, 0), (pen, 10, 0.67)):
        across, lift = step(pose.moment + lag, 2.5, 3) if pose.moving else (0, 0)
        ankle = (x * (0.6 if pose.air else 1) + across, lift - 2 + 2 * abs(pose.air))
        strut(joint, (x * 0.4, -height), ankle, 6.4, 2, -1 if x < 0 else 1)
        joint.at(*ankle).solid(oval(0, 2, 3.6, 2.8) & above(2), CRIMSON, PAD)
    body = pen.at(0, -height - 2, 14 * pose.stalled)
    pot = body.solid(oval(0, 0, 8.6, 6.4), IVORY, BALL)
    pot.paint(below(2.4), GUNMETAL).paint(box(-6, -8, -3, 2), CRIMSON)
    eye(body.at(4, 0), pose, 2.2)


def mortar_tube(pen: Pen, _: int) -> None:
    """The mortar's tube, lying along the x axis."""
    pen.solid(box(0, -4, 15, 4, 1), GUNMETAL, PIPE).cut(stripes(3, 1) & box(7, -5, 12, 5))
    pen.solid(box(14, -5.4, 19, 5.4, 1), CRIMSON, PIPE)


def kite(pen: Pen, pose: Pose) -> None:
    """A striped sail, a pod with a beak slung under it, and a tail of bows."""
    body = pen.at(0, 0, 20 * pose.strike - 16 * pose.charge + 12 * pose.stalled)
    tail = [
        (-7 - n * 4, 3 + n * pose.stalled + wave(pose.moment - n / 4) * n * 0.7) for n in range(5)
    ]
    body.glow(path(0.6, *tail), GUNMETAL[3])
    for x, y in tail[2::2]:
        body.at(x, y).solid(polygon((-2, -3), (2, 3), (-2, 3), (2, -3)).grown(0.4), CRIMSON, FLAT)
    peak = -8 if pose.stalled else -16 + 5 * pose.strike + wave(pose.moment)
    body.far().solid(polygon((15, -6), (-16, -2), (-8, -8)), CRIMSON, PLATE)
    body.solid(path(0.8, (-5, -6), (0, 3), (7, -6)), GUNMETAL, FLAT, 1)
    sail = body.solid(polygon((17, -6), (-13, peak), (-9, -9), (-17, -6)).grown(0.8), IVORY, PAD)
    sail.paint(stripes(10, 5, -1), CRIMSON)
    body.solid(rod((-16, -5), (18, -5), 1), GUNMETAL, PIPE, 1, line=False)
    body.solid(polygon((5, 1), (15, 5), (5, 7)), CRIMSON, LIMB)
    body.solid(oval(0, 3, 7.4, 4.8), IVORY, BALL).paint(below(5), GUNMETAL)
    eye(body.at(3, 2), pose, 1.8)


def ranging_mark(pen: Pen, moment: float) -> None:
    """Cross-hairs, closing on the place where a shell will land."""
    radius = 13 - 4 * moment
    hairs = (box(-16, -1, 16, 1) | box(-1, -16, 1, 16)) - disc(0, 0, radius - 5)
    pen.glow((ring(0, 0, radius, 2) | hairs).grown(0.9), MAGENTA[0])
    pen.glow(ring(0, 0, radius, 2) | hairs, MAGENTA[2 + (moment >= 0.5)])
    pen.glow(disc(0, 0, 1.6), WHITE)


def corona(pen: Pen, moment: float) -> None:
    """Sparks standing up from the ground where lightning is about to strike."""
    pen.glow(oval(0, 0, 14, 3) & above(1), CYAN[1])
    pen.glow(oval(0, 0, 9, 1.6) & above(1), WHITE)
    for index, x in enumerate((-9, 0, 9)):
        tall, kink = (
            12 - abs(x) / 3 + 5 * wave(moment + index / 3),
            3 * wave(moment * 2 + index / 5 + 0.1),
        )
        spark = path(0.6, (x, 0), (x + kink, -tall / 3), (x - kink, -tall * 0.7), (x * 1.2, -tall))
        pen.glow(spark.grown(0.8), CYAN[1])
        pen.glow(spark, CYAN[3])


def lightning(pen: Pen, side: int) -> None:
    """A length of bolt, 48 pixels tall, that joins on to itself."""
    bolt = path(
        1.4, (0, 0), (6 * side, -11), (-5 * side, -19), (3 * side, -33), (-4 * side, -40), (0, -48)
    )
    bolt |= path(0.6, (-5 * side, -19), (-11 * side, -12), (-10 * side, -4))
    for margin, colour in ((3, CYAN[0]), (1.2, CYAN[2]), (0, WHITE)):
        pen.glow(bolt.grown(margin) & box(-20, -48, 20, 0), colour)


def conductor(pen: Pen, moment: float | None) -> None:
    """A copper rod on a stack of insulators. It crackles once it has been struck."""
    pen.solid(rod((0, -20), (0, -48), 1.6, 0.8), COPPER, POST)
    pen.solid(disc(0, -38, 4), COPPER if moment is None else CYAN, BALL)
    for y in (-13, -18, -23):
        pen.solid(oval(0, y, 6, 2.2), IVORY, BALL)
    base = pen.solid(box(-9, -11, 9, 0, 1), YELLOW, PLATE)
    base.paint(polygon((2, -10), (-3, -5), (0, -5), (-2, -1), (4, -6), (1, -6)).grown(0.4), IRON)
    if moment is not None:
        pen.glow(star(4, 8, 1.2).at(0, -38, 90 * moment), CYAN[3])


def paint() -> None:
    """Writes the three machines and the warnings."""
    machine_sheet(f"{FOLDER}/bomber", bomber, 1).write()
    machine_sheet(f"{FOLDER}/kite", kite, 3).write()
    sheet = machine_sheet(f"{FOLDER}/mortar", mortar, 3)
    sheet.add("jump", mortar, [Pose(air=-1)])
    sheet.add("tube", mortar_tube, [0])
    sheet.write()
    sheet = Sheet(f"{FOLDER}/warnings", 52)
    sheet.add("mark", ranging_mark, cycle(4), 4)
    sheet.add("corona", corona, cycle(4), 3)
    sheet.add("lightning", lightning, (1, -1), 3, blend="add")
    sheet.write()
    sheet = Sheet(f"{FOLDER}/conductor", 52)
    sheet.add("idle", conductor, [None])
    sheet.add("live", conductor, cycle(3), 3)
    sheet.write()

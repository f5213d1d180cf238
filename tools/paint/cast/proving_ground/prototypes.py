"""The bomber, the mortar and the kite, and the marks that warn of what is about to land."""

from paint.cast.liveries import (
    LEMON,
    OLIVE,
    TERRACOTTA,
)
from paint.cast.machine import Pose, eye, machine_sheet, rotor, step
from paint.cast.palette import (
    COPPER,
    CRIMSON,
    CYAN,
    GUNMETAL,
    HOT,
    IRON,
    IVORY,
    MAGENTA,
    SILVER,
    WHITE,
    YELLOW,
)
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    above,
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
    """A long biplane with a bomb between its wheels."""
    body = pen.at(0, 0, 8 * pose.stalled)
    fin = body.solid(oval(-21, -5, 4, 7) & above(0), OLIVE, PAD)
    fin.paint(box(-26, -13, -22, 0), IVORY, 1)
    if pose.strike < 0.3:
        bomb = body.at(-4, 6 + 4 * pose.charge)
        bomb.solid(oval(0, 0, 5, 2.4) | box(-7, -2, -5, 2), HOT if pose.charge else IRON, BALL, 1)
    hull = body.solid(rod((-22, -1), (10, 0), 1.4, 4.6), OLIVE, PIPE)
    hull.paint(disc(-9, -0.5, 2.6), IVORY, 1).paint(disc(-9, -0.5, 1.2), CRIMSON)
    body.solid(rod((-25, 0), (-17, 0), 1), OLIVE, FLAT, 1)
    body.solid(path(0.6, (-4, -9), (-2, 3)) | path(0.6, (6, -9), (5, 3)), IVORY, FLAT, line=False)
    body.solid(rod((-10, -9), (9, -9), 1, 2), OLIVE, PIPE, 1)
    body.solid(rod((7, 4), (9, 7), 0.8), GUNMETAL, FLAT)
    body.solid(rod((-5, 3), (6, 3), 0.9, 1.6), OLIVE, PIPE, 1)
    body.solid(disc(9, 7, 2.5), GUNMETAL, BALL).paint(disc(9, 7, 1), IVORY, 1)
    body.solid(box(13, -4, 16, 4, 1) | oval(16, 0, 3, 1.6), GUNMETAL, PIPE, 1)
    rotor(body.at(18, 0, 90), pose, 9)
    eye(body.at(10, -1), pose, 1.8)


def mortar(pen: Pen, pose: Pose) -> None:
    """A pot slung between bandy legs. Its tube is a sprite of its own."""
    height = 6 if pose.stalled else 13 - pose.bob - 4 * pose.charge - 4 * pose.strike
    for side, lag in ((-1, 0), (1, 0.5)):
        across, lift = step(pose.moment + lag, 2, 3) if pose.moving else (0, 0)
        ankle = (side * (7 if pose.air else 12) + across, lift - 2 + 2 * abs(pose.air))
        knee = (side * (11 + 2 * pose.charge), lift - 7 - height / 4)
        pen.solid(path(1.2, (side * 4, -height), knee, ankle), GUNMETAL, LIMB, 1)
        pen.solid(disc(*knee, 2), TERRACOTTA, BALL)
        pen.at(*ankle).solid(polygon((-4, 2), (-1, -2), (1, -2), (4, 2)), TERRACOTTA, PLATE)
    body = pen.at(0, -height, 14 * pose.stalled)
    pot = body.solid(oval(0, -1, 9.4, 6.4), TERRACOTTA, BALL)
    pot.paint(stripes(3, 1) & box(-7, -1, 0, 1), IRON)
    body.solid(box(-7, -7, 7, -5, 0.8), TERRACOTTA, PLATE, 1)
    eye(body.at(3, 0), pose, 2)


def mortar_tube(pen: Pen, _: int) -> None:
    """The mortar's tube, lying along the x axis."""
    tube = pen.solid(polygon((0, -3), (11, -4), (19, -7), (19, 7), (11, 4), (0, 3)), GUNMETAL, PIPE)
    tube.paint(box(11, -8, 15, 8), TERRACOTTA)
    pen.solid(box(18, -7.4, 20, 7.4), SILVER, PIPE, line=False)


def kite(pen: Pen, pose: Pose) -> None:
    """A diamond of cloth on crossed spars, with a tail of bows. It furls to dive."""
    body = pen.at(0, 0, 24 * pose.strike - 28 * pose.charge + 14 * pose.stalled)
    tail = [
        (-14 - n * 3, n * (0.5 + pose.stalled) + wave(pose.moment - n / 5) * min(n, 2.5))
        for n in range(7)
    ]
    body.glow(path(0.6, *tail), LEMON[3])
    for x, y in tail[2::2]:
        body.at(x, y).figure(-1, -2, "000 .1. .1. 000", CRIMSON[3], CRIMSON[2])
    span = 7 if pose.stalled else 11 - 5 * pose.strike
    nose, top, stern, keel = (15, 0), (2, -span - 1), (-15, 0), (2, span)
    sail = body.solid(polygon(nose, top, stern, keel), LEMON, FLAT)
    sail.shade(polygon((2, 0), top, stern), 1).shade(polygon((2, 0), keel, nose))
    for side in (-1, 1):
        sail.paint(rod((-3, 0), (-8, 8 * side), 1.2), IRON, -1)
    sail.shade(box(-15, -0.5, 15, 0.6) | box(1, -13, 2, 13), -2)
    body.solid(polygon((12, -2), (19, 0), (12, 2)), SILVER, PIPE)
    eye(body.at(2, 0), pose, 2.3)


def ranging_mark(pen: Pen, moment: float) -> None:
    """Cross-hairs, closing on the place where a shell will land."""
    radius = 13 - 4 * moment
    hairs = (box(-16, -1, 16, 1) | box(-1, -16, 1, 16)) - disc(0, 0, radius - 5)
    pen.glow((ring(0, 0, radius, 2) | hairs).grown(0.9), MAGENTA[1 + (moment >= 0.5)])
    # Magenta alone is the grey of the ground to an eye that lacks red or green.
    pen.glow(ring(0, 0, radius, 2) | hairs, WHITE)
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

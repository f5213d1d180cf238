"""The rust mite and its egg."""

from paint.cast.machine import Pose, flare, machine_sheet, step
from paint.cast.palette import (
    ACID,
    INK,
    PURPLE,
    WHITE,
)
from paint.cast.pen import (
    BALL,
    FLAT,
    PAD,
    Pen,
)
from paint.cast.shapes import (
    disc,
    oval,
    polar,
    polygon,
    rod,
    wave,
)
from paint.cast.studio import Sheet, cycle

MITE = """
    ..3...3.......
    ..23.32.......
    3..2776.......
    23778766.233..
    .278876523332.
    .677766523889.
    .666665522809.
    ..55655412221.
    ...4444..111..
"""


def mite(pen: Pen, pose: Pose) -> None:
    """A swollen tick with one eye. Stalled, it lies on its back and kicks."""
    colours = (INK, *PURPLE[1:4], *ACID[:4], WHITE, ACID[3])
    kicking = pose.moving or pose.stalled
    root, tip = (-6, -11) if pose.stalled else (-4, -0.5)
    for number, x in enumerate((-4, 0, 4)):
        swing, lift = step(pose.moment + number / 2, 1.5, 1.5) if kicking else (0, 0)
        pen.solid(rod((x * 0.7, root), (x * 1.2 + swing, tip + lift), 1.1, 0.7), PURPLE, FLAT, 1)
    if pose.stalled:
        pen.figure(-7, -8, " ".join(reversed(MITE.split()[2:])), *colours)
        pen.stamp(3, -6, "000 000", PURPLE[0])
        return
    body = pen.at(3 * pose.strike - 2 * pose.charge, pose.bob - 3 - 2 * pose.charge)
    gape = max(pose.charge, pose.strike)
    body.at(4, -1, -40 * gape).solid(rod((0, 0), (3, 1.5), 1, 0.6), ACID, FLAT, 1)
    body.figure(-7, -8, MITE, *colours)
    if pose.flash:
        flare(body.at(4, -3), 4, 0)


def egg(pen: Pen, swell: float) -> None:
    """A leathery sac with something moving inside."""
    sac = pen.scaled(1 + swell * 0.1, 1 - swell * 0.08)
    shell = sac.solid(oval(0, -7, 5.6, 7), ACID, BALL)
    shell.shade(disc(0.5 + swell, -6, 2.4) - disc(1.5 + swell, -7, 1))
    husk(pen)


def husk(pen: Pen) -> None:
    """The cup that holds an egg."""
    points = ((-7, 0), (-6, -7), (-3, -3), (0, -5), (3, -3), (6, -8), (7, 0))
    pen.solid(polygon(*points), PURPLE, PAD)


def hatch(pen: Pen, frame: int) -> None:
    """The egg strains, cracks and bursts."""
    if frame < 4:
        egg(pen, (1.5, -1.5, 2.2, -2.2)[frame])
        if frame > 1:
            pen.stamp(-2, -13, ".0.. .0.. ..0. .0.0 0...", WHITE)
        return
    age = frame - 3
    for angle in (-155, -120, -85, -55, -25):
        x, y = polar(4 + 3 * age, angle, (0, -7))
        pen.solid(disc(x, y + age * age * 0.4, 3 - age * 0.6), ACID, BALL)
    husk(pen)


def paint() -> None:
    """Writes the mite and the egg."""
    machine_sheet("sprites/mite", mite, 2).write()
    sheet = Sheet("sprites/egg")
    sheet.add("idle", egg, [wave(moment) for moment in cycle(6)], 8)
    sheet.add("hatch", hatch, range(7), 4, once=True)
    sheet.write()

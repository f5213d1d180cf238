"""The rust mite and its egg."""

from paint.cast.machine import Pose, flare, machine_sheet, step
from paint.cast.palette import ACID, INK, PURPLE, WHITE
from paint.cast.pen import BALL, FLAT, LIMB, PAD, Pen
from paint.cast.shapes import disc, oval, polar, polygon, rod, stripes, union, wave
from paint.cast.studio import Sheet, cycle


def mite(pen: Pen, pose: Pose) -> None:
    """A swollen tick, mostly teeth. Stalled, it lies on its back."""
    if pose.stalled:
        pen = pen.at(0, -10).scaled(1, -1)
    body = pen.at(
        3 * pose.strike - 2 * pose.charge, -5 + pose.bob * (not pose.stalled), -25 * pose.charge
    )
    for number, x in enumerate((-4, -1, 2)):
        kicking = pose.moving or pose.stalled
        swing, lift = step(pose.moment + number / 2, 1.5, 1.5) if kicking else (0, 0)
        pen.solid(rod((x, -4), (x * 1.5 + swing, lift - 0.5), 1.1, 0.6), PURPLE, FLAT, 1)
    spines = union(*(rod((-2, -1), polar(6.6, a, (-2, -1)), 1.8, 0.5) for a in (-170, -125, -80)))
    body.solid(spines, PURPLE, LIMB, 1)
    body.solid(oval(-2, -1, 4.6, 3.9), ACID, BALL, line=False).shade(stripes(3, 1, 0.3))
    body.solid(disc(3, 0, 3.2), PURPLE, BALL)
    gape = max(pose.charge, pose.strike)
    body.at(5, 1, -35 * gape).solid(rod((0, 0), (2.5, 1.5), 0.9, 0.5), ACID, FLAT, 2, line=False)
    body.stamp(3, -2, "11 11" if pose.stalled else "00 01", ACID[3], INK)
    if pose.flash:
        flare(body.at(4, -1), 4, 0)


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
    machine_sheet("mite", mite, 2).write()
    sheet = Sheet("sprites/egg")
    sheet.add("idle", egg, [wave(moment) for moment in cycle(6)], 8)
    sheet.add("hatch", hatch, range(7), 4, once=True)
    sheet.write()

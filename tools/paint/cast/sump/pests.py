"""The Sump's vermin: the leech, the gnat, the spitter and what it spits."""

from paint.cast.machine import Pose, flare, machine_sheet
from paint.cast.palette import ACID, INK, MAGENTA, PURPLE, WHITE
from paint.cast.pen import BALL, FLAT, LIMB, PAD, Pen
from paint.cast.shapes import disc, oval, polar, polygon, rod, slats, wave
from paint.cast.studio import Sheet, cycle
from paint.cast.sump.digger import FOLDER


def maw(pen: Pen, radius: float) -> None:
    """A round mouth with teeth."""
    pen.solid(disc(0, 0, radius), ACID, BALL)
    pen.glow(disc(0, 0, radius - 1.6), INK)
    for angle in range(45, 360, 90):
        pen.glow(disc(*polar(radius - 2, angle), 0.8), WHITE)


def leech(pen: Pen, pose: Pose) -> None:
    """On the floor, inching along. Its origin is its middle."""
    hump = 3 + 3 * wave(pose.moment) * pose.moving
    for x, lift, radius in ((-9, 0, 2.6), (-5, 0.7, 3.6), (0, 1, 4.4), (4, 0.6, 4.4)):
        y = 7 - radius - hump * lift
        pen.solid(disc(x, y, radius), PURPLE, BALL).paint(disc(x, y - radius + 1, 1.5), ACID, 1)
    maw(pen.at(8, 2), 4.4)


def hanging_leech(pen: Pen, pose: Pose) -> None:
    """Hanging by its tail. It stretches before it lets go."""
    sway, length = wave(pose.moment) * (1.5 - pose.charge), 11 + 7 * pose.charge
    pen.solid(oval(0, -7, 5, 2), PURPLE, PAD)
    for share, radius in ((0.2, 2.8), (0.48, 4), (0.76, 4.8)):
        x, y = sway * share, length * share - 7
        ring = pen.solid(disc(x, y, radius), PURPLE, BALL)
        ring.paint(disc(x - radius + 1, y, 1.5) | disc(x + radius - 1, y, 1.5), ACID, 1)
    maw(pen.at(sway, length - 6), 4 + pose.charge)
    if pose.flash:
        flare(pen.at(0, length - 6), 5, 0)


def gnat(pen: Pen, pose: Pose) -> None:
    """A fly with a lamp for a belly."""
    beat = int(pose.moment * (8 if pose.moving else 4)) % 2
    body = pen.at(0, 0, 25 * pose.charge - 15 * pose.strike)
    body.at(-1, -2, -150 + 55 * beat).solid(oval(4, 0, 4.4, 1.8), PURPLE, FLAT, 2)
    body.solid(oval(-3, 2, 3.8, 3), ACID, BALL, 1)
    body.solid(rod((3, 0), (8, 2), 0.9, 0.5), ACID, FLAT, 1)
    body.solid(disc(2, 0, 2.8), PURPLE, BALL)
    body.stamp(2, -1, "00", WHITE)
    if pose.flash:
        flare(body.at(3, -1), 4, 0)


def spitter(pen: Pen, pose: Pose) -> None:
    """A pitcher on a knot of roots, which swells before it spits."""
    for x in (-11, -6, 6, 11):
        pen.solid(rod((x / 3, -5), (x, -1), 2.2, 1), PURPLE, LIMB)
    swell = 1 + 0.25 * pose.charge - 0.15 * pose.strike + 0.04 * wave(pose.moment)
    sac = pen.at(0, -2).scaled(swell, 2 - swell)
    belly = sac.solid(oval(0, -7, 8, 7.5), PURPLE, BALL)
    for x, y, radius in ((-4, -8, 2), (2, -5, 2.6), (4, -10, 1.4)):
        belly.paint(disc(x, y, radius), ACID, int(pose.charge > 0))
    neck = sac.at(1, -12, 22 - 14 * pose.charge)
    neck.solid(polygon((-3, 1), (-3, -5), (-5, -9), (5, -9), (3, -5), (3, 1)), PURPLE, PAD).shade(
        slats(3, 1)
    )
    neck.solid(oval(0, -9, 6, 2.6), ACID, BALL).cut(oval(0, -9.4, 3.6, 1))
    if pose.flash:
        flare(neck.at(0, -10), 5, 0)


def gob(pen: Pen, moment: float) -> None:
    """A ball of acid, ringed in the colour of all that is fired at Hawser."""
    blob = oval(0, 0, 4 + wave(moment) * 0.7, 4 - wave(moment) * 0.7)
    pen.glow(blob.grown(1.2), MAGENTA[2])
    pen.glow(blob, ACID[2])
    pen.glow(blob.grown(-1.4).at(-0.5, -0.5), ACID[3])
    pen.glow(disc(-1, -1, 1.1), WHITE)


def splash(pen: Pen, age: int) -> None:
    """Drops, thrown up and falling back."""
    for angle in (-160, -125, -90, -55, -20):
        x, y = polar(3 + 3 * age, angle)
        pen.glow(disc(x, y + age * age * 0.5, 2.8 - age * 0.45), ACID[3 - age // 2])


def paint() -> None:
    """Writes their sheets."""
    for name, draw, ticks in (("gnat", gnat, 2), ("spitter", spitter, 6)):
        machine_sheet(f"{FOLDER}/{name}", draw, ticks, ticks + 1).write()
    sheet = Sheet(f"{FOLDER}/leech")
    sheet.add("idle", hanging_leech, [Pose(moment) for moment in cycle(6)], 9)
    stretch = [Pose(n % 2 / 4, charge=min(1, 0.3 + n / 4)) for n in range(7)]
    sheet.add("windup", hanging_leech, stretch, 3, once=True)
    sheet.add("move", leech, [Pose(moment, moving=True) for moment in cycle(6)], 5)
    sheet.write()
    sheet = Sheet(f"{FOLDER}/gob")
    sheet.add("idle", gob, cycle(4), 4)
    sheet.add("splash", splash, range(5), 3, once=True)
    sheet.write()

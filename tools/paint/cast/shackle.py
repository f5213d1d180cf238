"""Shackle, the second pilot's drone: one big eye under a rotor, with a bow shackle to hang from."""

from dataclasses import dataclass

from paint.cast.palette import CYAN, INK, STEEL, WHITE, YELLOW
from paint.cast.pen import BALL, LIMB, PIPE, POST, Pen
from paint.cast.shapes import box, disc, oval, path, ring, star
from paint.cast.studio import Sheet, cycle

EYES = {
    "open": ".000. 00110 00110 00000 .000.",
    "keen": "..... 00... 00110 00110 .000.",
    "shut": "..... 00... ..000 00... .....",
    "glad": "..... .000. 0...0 ..... .....",
}


@dataclass(frozen=True)
class Flight:
    """A pose in the air, or on a machine."""

    moment: float
    eye: str = "open"
    lean: float = 0
    """Degrees forwards. The shackle trails by as much again."""
    firing: bool = False
    perched: bool = False


def shackle(pen: Pen, pose: Flight) -> None:
    """The drone, about the middle of its hit box."""
    body = pen.at(-pose.firing, -1, pose.lean)
    if pose.perched:
        for side in (-1, 1):
            body.solid(path(1, (4 * side, 3), (7 * side, 5), (6 * side, 7)), YELLOW, LIMB)
    else:
        bow = body.at(0, 4, pose.lean)
        bow.solid(ring(0, 3, 4, 2), YELLOW, LIMB)
    body.solid(path(1.2, (-4, 0), (-8, -3)), YELLOW, LIMB)
    body.solid(box(-1, -9, 1, -4), STEEL, POST)
    body.solid(path(0.8, (3, 3), (9, 3)), STEEL, PIPE, 1)
    shell = body.solid(oval(0, 0, 6.4, 5.6), CYAN, BALL)
    shell.paint(disc(2.5, -0.5, 3.7), STEEL, -4)
    body.stamp(0, -3, EYES[pose.eye], WHITE, INK)
    span = 3 if pose.perched else (9, 4, 7, 3)[int(pose.moment * 4) % 4]
    if not pose.perched:
        body.glow(box(-9, -10, 9, -9), STEEL[2])
    body.solid(box(-span, -10, span, -9), STEEL, PIPE, 2, line=False)
    if pose.firing:
        body.glow(star(4, 4, 1.3).at(10, 3, pose.moment * 90), CYAN[3])
    body.glow(disc(9.5, 3, 1.1), WHITE if pose.moment < 0.5 else CYAN[2])


def spark(pen: Pen, moment: float) -> None:
    """What it fires."""
    pen.glow(star(5, 6, 2).at(0, 0, moment * 72), CYAN[2])
    pen.glow(star(4, 4, 1.5).at(0, 0, -moment * 90), CYAN[3])
    pen.glow(disc(0, 0, 1.6), WHITE)


def paint() -> None:
    """Writes its sheet."""
    sheet = Sheet("sprites/shackle", keep=(WHITE, INK))
    sheet.add("idle", shackle, [Flight(t) for t in cycle(4)], 3)
    sheet.add("move", shackle, [Flight(t / 2, lean=16) for t in cycle(2)], 2)
    sheet.add("dash", shackle, [Flight(0, "keen", 34)])
    sheet.add("fire", shackle, [Flight(t / 2, "keen", -8, firing=True) for t in cycle(2)], 3)
    sheet.add("heave", shackle, [Flight(t / 2, "shut", 16 * t - 4) for t in cycle(2)], 3)
    sheet.add("perch", shackle, [Flight(0, "glad", perched=True)])
    sheet.add("spark", spark, cycle(2), 2)
    sheet.write()

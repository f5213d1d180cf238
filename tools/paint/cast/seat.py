"""Hawser at the controls of a machine. The origin is the top middle of its hit box."""

from dataclasses import dataclass

from paint.cast import hawser
from paint.cast.palette import CYAN, RUBBER, STEEL, YELLOW
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, Pen
from paint.cast.shapes import box, disc, rod
from paint.cast.studio import Sheet

HEAD = """
    ...344441....
    .234554432...
    .3344443332..
    2333333344443
    2112222222221
    1987666666...
    1877666666...
    .233344433...
"""
VISORS = {
    "open": "4403402 3303302 2333332",
    "shut": "1111111 1001001 2222222",
    "glad": "4034032 0300302 2333332",
}


@dataclass(frozen=True)
class Seated:
    """A pose in the hatch."""

    rise: int = 0
    lever: int = 0
    aerial: int = 0
    eyes: str = "open"
    fist: int | None = None
    """How high his fist is raised, if it is."""


def hatch(pen: Pen) -> None:
    """The rim that he sits in."""
    pen.solid(box(-7, -1, 7, 2, 1), STEEL, PIPE).rivets((-5, 0), (4, 0))


def seated(pen: Pen, pose: Seated) -> None:
    """From the waist up, with one hand on a lever."""
    neck = pen.at(0, -5 - pose.rise)
    if pose.fist is not None:
        pen.solid(rod((-4, -3), (-9, 1 - pose.fist), 1.2), STEEL, LIMB, 1)
        pen.solid(disc(-9, -pose.fist, 2.4), YELLOW, BALL)
    pen.solid(box(-4, min(-6 - pose.rise, -2), 3, 0, 1), YELLOW, PAD)
    neck.figure(-5 + pose.aerial, -10, "0 1", CYAN[3], STEEL[3])
    neck.figure(-6, -8, HEAD, *hawser.HEAD_COLOURS)
    neck.stamp(-2, -4, VISORS[pose.eyes], *CYAN)
    pen.solid(rod((5.5, 0), (6.5 + pose.lever, -3), 0.7), RUBBER, FLAT, 2)
    pen.solid(rod((0, -2), (5 + pose.lever, -2.5), 1), STEEL, FLAT, 1, line=False)
    pen.solid(disc(7 + pose.lever, -3, 1.7), YELLOW, BALL, 1, line=False)
    hatch(pen)


def climb(pen: Pen, frame: int) -> None:
    """He crouches, springs, tucks into a ball, drops through the hatch and bobs up in it."""
    if frame < 2:
        feet = ((-4, -3, 0), (4, -3, 0)) if frame == 0 else ((-5, -2, 60), (3, -6, 20))
        ground, hip = ((pen.at(-9, 2), -6), (pen.at(-7, -2), -11))[frame]
        hatch(pen)
        hawser.legs(ground, hawser.Legs((0, hip), *feet))
        crouch = hawser.Torso((-8, -6), (1, 2), "keen", 2, None, 1)
        spring = hawser.Torso((-8, -2), (0, 0), "down", 2, None, -2)
        hawser.torso(ground.at(0, hip), (crouch, spring)[frame])
        pen.canvas.mount = None
    elif frame < 5:
        x, y, squash = ((-3, -24, 1), (-1, -21, 1), (0, -8, 0.82))[frame - 2]
        hawser.wheel(pen.at(x, y).scaled(squash, 1 / squash), 120 * frame - 150)
        hatch(pen)
    else:
        poses = (Seated(-4, 1, 1, "shut"), Seated(3, -1, -1), Seated(1, 0, 1))
        seated(pen, poses[frame - 5])


def paint() -> None:
    """Writes hawser_seat."""
    sheet = Sheet("sprites/hawser_seat", 48)
    sheet.add("climb", climb, range(8), 2, once=True)
    sheet.add("sit", seated, [Seated(), Seated(0, 1), Seated(-1, 1, -1), Seated(-1, 0)], 10)
    cheers = [Seated(1, 0, 0, "glad", 14), Seated(0, 0, 1, "glad", 11)]
    sheet.add("cheer", seated, cheers, 8)
    sheet.write()

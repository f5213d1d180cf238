"""The Foreman: Hawser's model, twice the size, in the parts that the game joints together."""

from paint.cast.hulk_staff import FOLDER
from paint.cast.machine import flare
from paint.cast.palette import CRIMSON, GUNMETAL, HOT, IRON, IVORY, STEEL, WHITE, YELLOW
from paint.cast.pen import BALL, FLAT, LIMB, PAD, PIPE, PLATE, POST, Form, Pen
from paint.cast.shapes import (
    above,
    below,
    box,
    disc,
    oval,
    polar,
    polygon,
    ring,
    rod,
    star,
    stripes,
)
from paint.cast.studio import Sheet, cycle

BONE = 13
"""The length of each bone of an arm or a leg."""


def torso(pen: Pen, plated: bool) -> None:
    """From the hip: a rigger's yellow chest and winch, with or without the Receiver's plate."""
    pen.solid(box(-24, -22, -10, -8), GUNMETAL, PIPE).shade(stripes(2, 1), 1)
    for left in (-26, -14):
        pen.solid(box(left, -25, left + 4, -5, 1), YELLOW, PIPE)
    pen.solid(box(-8, -4, 8, 4, 3), IRON, PAD, 1)
    chest = polygon((-8, -22), (9, -22), (9, -13), (5, -6), (-5, -6)).grown(3.5)
    body = pen.solid(chest, YELLOW, PAD).paint(below(-5), IRON).rivets((9, -20), (-8, -10))
    body.paint(box(2, -5, 7, -2), GUNMETAL, 2)
    if plated:
        plate = polygon((-3, -24), (12, -24), (14, -15), (8, -7), (-1, -7)).grown(1)
        front = pen.solid(plate, IVORY, PAD).rivets((0, -21), (11, -21), (1, -10))
        front.paint(
            polygon((5, -25), (9, -25), (8, -21), (10, -13), (7, -9), (4, -13), (6, -21)), CRIMSON
        )
    else:
        pen.solid(disc(5, -15, 5), IRON, FLAT)
        pen.glow(disc(5, -15, 3.6), HOT[2])
        pen.glow(disc(5, -15, 2), HOT[3])


def head(pen: Pen, pose: tuple[str, float]) -> None:
    """From the neck: the same visor, under a white hat."""
    mood, moment = pose
    pen.solid(rod((-8, -16), (-11, -24), 0.8) | disc(-11, -24, 1.8), CRIMSON, FLAT)
    pen.solid(box(-9, -14, 10, 1, 4), YELLOW, PAD)
    pen.solid(box(-2, -12, 11, -4, 2), IRON, FLAT, -2)
    pen.solid(box(-1, -3, 12, 2, 1.5), GUNMETAL, PLATE).cut(stripes(3, 1) & box(1, -2, 11, 1))
    pen.solid(disc(-6, -7, 3.4), GUNMETAL, BALL)
    hat = pen.solid(oval(0, -12, 11, 9.5) & above(-12), IVORY, BALL)
    hat.paint(box(-12, -15, 12, -12), CRIMSON)
    pen.solid(box(-12, -13, 16, -11, 0.8), IVORY, PLATE, 1)
    if mood == "dazed":
        pen.stamp(1, -9, "0.0..0.0 .0....0. 0.0..0.0", HOT[2])
        for third in range(3):
            x, y = polar(13, (moment + third) * 120)
            pen.glow(star(4, 3.4, 1.2).at(x, y / 4 - 26), HOT[3])
        return
    eyes = "00.....00 0110.0110 0110.0110 .00...00."
    pen.stamp(1, -9, eyes, HOT[2], WHITE if mood == "angry" else HOT[3])
    if mood == "angry":
        flare(pen.at(8, -7), 11 - 8 * moment, 90 * moment)


def upper_bone(pen: Pen, _: int) -> None:
    """A thigh or an upper arm, along the x axis."""
    pen.solid(rod((0, 0), (BONE, 0), 4.2, 3), GUNMETAL, LIMB)
    pen.solid(disc(0, 0, 5), YELLOW, BALL).paint(disc(0, 0, 1.8), GUNMETAL)


def lower_bone(pen: Pen, _: int) -> None:
    """A shin or a forearm."""
    pen.solid(rod((0, 0), (BONE, 0), 2.2), GUNMETAL, LIMB, 1)
    pen.solid(box(4, -4, BONE, 4, 1.5), YELLOW, PIPE).paint(box(7, -5, 9, 5), IRON)
    pen.solid(disc(0, 0, 3.4), CRIMSON, BALL)


def boot(pen: Pen, _: int) -> None:
    """From the ankle, five pixels above the sole."""
    shape = box(-6, -3, 4, 5, 2) | (oval(4, 4, 7.5, 6) & above(5))
    pen.solid(shape, YELLOW, PAD).paint(box(6, -4, 14, 5), IVORY).paint(below(3), IRON)


def fist(pen: Pen, _: int) -> None:
    """The hand that holds the rope."""
    pen.solid(box(-4, -4, 4, 4, 2.5), IVORY, PAD).cut(stripes(3, 1) & above(-1))


def gun(pen: Pen, _: int) -> None:
    """A rivet gun, from the wrist."""
    pen.solid(box(4, -2.5, 17, 2.5), GUNMETAL, PIPE, 1)
    pen.solid(box(-2, -5, 9, 5, 2), IVORY, PIPE).paint(box(4, -6, 6, 6), CRIMSON)
    pen.solid(box(14, -4, 18, 4, 1), CRIMSON, POST)


def shield(pen: Pen, _: int) -> None:
    """A furnace door that he carries as a riot shield, from its middle."""
    outline = polygon((-6, -19), (6, -19), (7, 12), (0, 20), (-7, 12)).grown(1.6)
    face = pen.solid(outline, STEEL, Form(2.4, 0.7, 0.2))
    face.paint(below(9) & stripes(6, 3, 1), CRIMSON).cut(box(-4, -15, 4, -12))
    face.rivets((-6, -18), (5, -18), (-6, 6), (5, 6))
    pen.solid(ring(0, -2, 6, 2.6), YELLOW, BALL, 1)


def shock(pen: Pen, moment: float) -> None:
    """The ripple that runs along the deck from where he lands."""
    for size, colour in ((1, HOT[1]), (0.75, HOT[2]), (0.5, HOT[3]), (0.25, WHITE)):
        crest = polygon((-10, 0), (-5, -7 + 4 * moment), (-2, -5), (1, -16 + 4 * moment), (7, 0))
        pen.at(0, 6).scaled(size).glow(crest, colour)


def paint() -> None:
    """Writes one sheet of parts."""
    sheet = Sheet(f"{FOLDER}/foreman")
    sheet.add("plated", torso, [True])
    sheet.add("bare", torso, [False])
    sheet.add("calm", head, [("calm", 0.0)])
    sheet.add("angry", head, [("angry", moment) for moment in cycle(2)], 3)
    sheet.add("dazed", head, [("dazed", moment) for moment in cycle(4)], 5)
    for name, draw in (("upper", upper_bone), ("lower", lower_bone), ("boot", boot), ("gun", gun)):
        sheet.add(name, draw, [0])
    sheet.add("fist", fist, [0])
    sheet.add("shield", shield, [0])
    sheet.add("shock", shock, cycle(2), 3)
    sheet.write()

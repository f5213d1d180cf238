"""A deckhand, caged for sale and let out again."""

from paint.cast.crew import Mood, arm, boots, ear_bolt, hopping, lamp_eye
from paint.cast.palette import COPPER, CRIMSON, INK, IVORY, RUBBER, STEEL, TEAL, YELLOW
from paint.cast.pen import BALL, FLAT, PAD, PLATE, POST, Pen
from paint.cast.shapes import above, box, disc, oval, rod, slats, stripes
from paint.cast.studio import Sheet


def head(pen: Pen, mood: Mood) -> None:
    """A kettle of a face under a knitted cap."""
    pen.solid(box(-5, -8, 6, 1, 3), COPPER, BALL).paint(box(-1, -6.4, 7, -2.6, 1), RUBBER, -4)
    for x in (1, 4.2):
        lamp_eye(pen, x, -4.4, 1.1, 1.3, mood)
    ear_bolt(pen, -3.4, -3.6, 1.5)
    pen.glow(box(1, -1.4, 4.4, -0.8 + mood.mouth * 0.6), INK)
    pen.solid(disc(-1, -12, 1.7), TEAL, BALL, 1)
    pen.solid(oval(0, -7, 5.8, 4.4) & above(-7), TEAL, BALL).shade(stripes(2, 0.6))


def deckhand(pen: Pen, mood: Mood) -> None:
    """The whole figure, in a striped jersey."""
    boots(pen, 2.5, 6, 1.2)
    body = pen.at(0, mood.bob - 10)
    arm(body.far(), (3, -3), (7, 1 - 13 * mood.gesture), 1, COPPER)
    body.solid(box(-5, -5, 5, 5, 3), TEAL, PAD).shade(slats(3, 1), 1)
    head(body.at(0, -5), mood)
    arm(body, (-4, -3), (-7, 2 - 13 * mood.gesture), 1, COPPER)


def caged(pen: Pen, mood: Mood) -> None:
    """Behind bars, with a lot number."""
    deckhand(pen.at(0, -2), mood)
    for x in (-12, -5, 12):
        pen.solid(box(x - 1, -33, x + 1, -2), STEEL, POST, 1, line=False)
    pen.solid(box(-14, -36, 14, -32, 1) | box(-14, -3, 14, 0), CRIMSON, PLATE)
    pen.solid(box(6, -13, 15, -6), IVORY, FLAT, 1).cut(slats(2, 1) & box(8, -12, 13, -7))


def leaving(pen: Pen, mood: Mood) -> None:
    """Going up on a line."""
    pen.glow(rod((7, -22), (7, -60), 0.6), YELLOW[2])
    deckhand(pen, mood)


def paint() -> None:
    """Writes the sheet."""
    sheet = Sheet("sprites/captive", 64)
    sheet.add("idle", caged, [Mood(gesture=0.9, mouth=2), Mood(0.5, gesture=0.5)], 18)
    cheer = [Mood(0, 2, hop > 3, lift, hop) for hop, lift in ((0, 0.3), (3, 0.9), (5, 1), (3, 0.9))]
    sheet.add("cheer", hopping(deckhand), cheer)
    sheet.add("leave", leaving, [Mood(mouth=2, gesture=1)])
    sheet.write()

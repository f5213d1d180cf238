"""The faces in the dialogue box."""

from collections.abc import Callable
from functools import partial

from paint.cast import crew
from paint.cast.captive import head as captive_head
from paint.cast.crew import Mood
from paint.cast.palette import (
    ACID,
    BLACK,
    COPPER,
    CRIMSON,
    CYAN,
    GREEN,
    GUNMETAL,
    HOT,
    INK,
    IRON,
    IVORY,
    RUBBER,
    RUST,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
    Ramp,
)
from paint.cast.pen import (
    BALL,
    FLAT,
    PAD,
    PLATE,
    POST,
    Form,
    Pen,
)
from paint.cast.shapes import (
    above,
    below,
    box,
    disc,
    oval,
    polygon,
    ring,
    rod,
    slats,
    stripes,
)
from paint.cast.shear import head as shear_head
from paint.cast.studio import Sheet

SIZE = 48
Sitter = Callable[[Pen, Mood], None]


def hawser(pen: Pen, mood: Mood) -> None:
    """Hawser has no mouth: his visor and aerial do the talking."""
    pen.solid(box(-13, 15, 13, 34, 6), YELLOW, PAD).rivets((6, 20), (-2, 20))
    pen.solid(disc(-16, 22, 7.5), YELLOW, BALL)
    head = pen.at(0, -(mood.mouth == 2))
    head.solid(rod((-15, -4), (-19, -18), 0.9), STEEL, FLAT, 1)
    head.solid(disc(-19, -19, 2.6), CYAN, BALL, int(mood.mouth > 0))
    chin = head.solid(box(-16, -8, 17, 17, 9), YELLOW, Form(4, 0.3, 0.3))
    chin.cut(stripes(3, 1) & box(1, 13, 11, 15))
    head.solid(box(-8, -5, 19, 11, 5), RUBBER, PLATE, line=False)
    glass = head.solid(box(-6, -3, 17, 9, 4), CYAN, FLAT).shade(above(0)).shade(below(6), 1)
    glass.shade(stripes(40, 3, 0.6, -2), 1)
    for x in (3, 12):
        eye = oval(x, 3, 2.4, 4.2) - below(5 if mood.mouth == 1 else 9)
        head.glow(eye, CYAN[0])
        head.stamp(x - 1, 0, "00 00", WHITE)
    hat = head.solid(oval(0, -4, 18, 16) & above(-4), YELLOW, BALL).rivets((-12, -9), (-6, -9))
    hat.shade(oval(-2, -3, 12, 18) - oval(-4, -3, 12, 18) - box(-30, -30, 0, 0))
    head.solid(rod((-17, -4), (21, -4.5), 1.8), YELLOW, PLATE)
    head.solid(disc(-13, 4, 4.8), STEEL, BALL).cut(rod((-15, 5), (-11, 3), 0.6))


def bosun(pen: Pen, mood: Mood) -> None:
    """The bosun, from the collar up."""
    pen.solid(oval(-4, 26, 24, 16), TEAL, BALL).cut(rod((-14, 12), (-4, 24), 0.6))
    crew.bosun_head(pen.at(-6, 11).scaled(2.4), mood)


def tally(pen: Pen, mood: Mood) -> None:
    """The clerk, from the bow tie up."""
    pen.solid(box(-5, 8, 1, 22), RUBBER, POST, 1).shade(slats(2, 1))
    pen.solid(oval(-2, 29, 16, 11), TEAL, BALL)
    pen.solid(polygon((-8, 17), (6, 24), (6, 17), (-8, 24)).grown(0.8), crew.WHISKERS, PLATE, 1)
    crew.tally_head(pen.at(-3, 13).scaled(2.6), mood)


def nipper(pen: Pen, mood: Mood) -> None:
    """The apprentice, who barely reaches the frame."""
    pen.solid(oval(1, 27, 13, 11), TEAL, BALL).paint(disc(-4, 22, 1.6) | disc(7, 22, 1.6), COPPER)
    crew.nipper_head(pen.at(0, 17).scaled(2.7), mood)


def trader(pen: Pen, mood: Mood) -> None:
    """The trader, under the awning."""
    pen.solid(box(-18, 16, 18, 34, 5), GREEN, PAD).paint(box(-6, 19, 12, 30), crew.WHISKERS, 1)
    crew.trader_head(pen.at(-1, 14).scaled(2.4), mood)


def terminal(pen: Pen, mood: Mood) -> None:
    """A screen filling with text."""
    pen.solid(box(-20, -20, 20, 21, 4), STEEL, PAD).cut(stripes(2, 1) & box(-15, 14, -3, 18))
    pen.solid(box(-16, -16, 16, 10, 4), TEAL, FLAT, -1).shade(slats(2, 1))
    for row, length in enumerate((22, 15, 24, 5 + 6 * mood.mouth)):
        words = stripes(7 + row, 5 + row, 0, -12) & box(-12, 0, length - 12, 2)
        pen.glow(words.at(0, row * 5 - 12), TEAL[3])
    pen.glow(box(-6, 2, -3, 6).at(6 * mood.mouth, 0), WHITE)
    for x, ramp in ((7, YELLOW), (13, TEAL)):
        pen.solid(disc(x, 16, 2), ramp, BALL)


def receiver(pen: Pen, mood: Mood) -> None:
    """A porcelain mask in a judge's wig of paper rolls."""
    pen.solid(polygon((-24, 24), (-16, 13), (16, 13), (24, 24)), IRON, PAD)
    pen.solid(polygon((-3, 12), (3, 12), (6, 25), (-6, 25)), IVORY).cut(box(-0.5, 12, 0.5, 25))
    for y in (10, 3, -4, -11):
        for x in (-14 - y / 5, 14 + y / 5):
            pen.solid(disc(x, y, 4.6), GUNMETAL, BALL, 1).cut(ring(x, y, 2.2, 1))
    mask = polygon((-9, -18), (9, -18), (10, 0), (4, 14), (-4, 14), (-10, 0)).grown(2.4)
    face = pen.solid(mask, IVORY, Form(2, 0.8, 0.3)).paint(box(-1, -22, 1, -12), CRIMSON)
    face.paint(polygon((-13, -10), (0, -7), (13, -10), (11, -2), (0, 1), (-11, -2)), BLACK)
    face.cut(stripes(2, 1) & box(-5, 8 - mood.mouth, 5, 10 + mood.mouth))
    pen.glow(rod((-9, -5.5), (0, -3.5), 0.6) | rod((9, -5.5), (0, -3.5), 0.6), HOT[1])
    pen.glow(disc(0, -3.5, 3), HOT[2])
    pen.glow(disc(0, -3.5, 1 + mood.mouth * 0.4), WHITE)


def shear(pen: Pen, mood: Mood) -> None:
    """The Shear's cab, too large for the frame."""
    shear_head(pen.at(-4, 2).scaled(1.3), ("angry" if mood.mouth == 2 else "calm", mood.mouth / 4))
    pen.canvas.mount = None


def captive(pen: Pen, mood: Mood) -> None:
    """A deckhand."""
    pen.solid(oval(-1, 28, 17, 12), TEAL, BALL).shade(slats(4, 2), 1)
    captive_head(pen.at(-1, 13).scaled(2.6), mood)


def foreman(pen: Pen, mood: Mood) -> None:
    """A rigger of Hawser's own model, in the Receiver's colours."""
    pen.solid(box(-22, 13, 22, 34, 6), CRIMSON, PAD).rivets((12, 19), (-12, 19))
    jaw = pen.solid(box(-17, -8, 18, 17 + mood.mouth, 6), IVORY, Form(4, 0.3, 0.3))
    jaw.cut(stripes(3, 1) & box(-4, 11, 13, 15 + mood.mouth))
    pen.solid(box(-9, -4, 19, 8, 3), IRON, PLATE, -1, line=False)
    for x, slant in ((1, 1.5), (12, -1.5)):
        pen.glow(rod((x - 3, 2 - slant), (x + 3, 2 + slant), 1.6), HOT[2])
        pen.glow(disc(x, 2, 1), WHITE)
    pen.solid(oval(0, -4, 19, 16) & above(-4), CRIMSON, BALL).paint(box(2, -22, 8, 0), IVORY)
    pen.solid(rod((-19, -4), (22, -4), 2), IRON, PLATE, 1)
    pen.solid(disc(-14, 5, 4.8), GUNMETAL, BALL).cut(rod((-16, 6), (-12, 4), 0.6))


def dredge(pen: Pen, mood: Mood) -> None:
    """A bucket with teeth, and one lamp."""
    pen.solid(disc(0, 2, 22), RUST, BALL).paint(oval(-12, 18, 14, 7), ACID, -1)
    pen.solid(oval(1, 8, 17, 7 + 2 * mood.mouth), BLACK, FLAT)
    for x in range(-11, 15, 6):
        for y, way in ((1 - mood.mouth, 1), (15 + mood.mouth, -1)):
            pen.solid(polygon((x - 3, y), (x + 3, y), (x, y + 6 * way)), IVORY, PLATE, line=False)
    pen.solid(disc(0, -11, 7), IRON, BALL)
    pen.glow(disc(0, -11, 4.4), ACID[2])
    pen.glow(disc(-1, -12, 2), WHITE)


def crucible(pen: Pen, mood: Mood) -> None:
    """A ladle, brim full, with a furnace grate for a mouth."""
    pen.solid(oval(0, -15, 18, 5 + mood.mouth), YELLOW, BALL, 1)
    pot = pen.solid(polygon((-20, -13), (20, -13), (15, 24), (-15, 24)), IRON, POST, 1)
    pot.rivets(*((x, 21) for x in range(-10, 12, 5)))
    pen.solid(box(-23, -15, 23, -9, 2), GUNMETAL, PAD)
    pen.glow(rod((-9, -14), (-9, -7), 1.6), YELLOW[2])
    for side in (-1, 1):
        pen.glow(polygon((side * 3, 2), (side * 13, -4), (side * 12, 2)), YELLOW[3])
    pen.glow(box(-9, 8, 10, 13 + 2 * mood.mouth) & stripes(4, 2), HOT[2])


def gunship(pen: Pen, mood: Mood) -> None:
    """A blunt nose between two rotors."""
    for x in (-18, 18):
        pen.solid(box(x - 5, -14, x + 5, 6, 3), GUNMETAL, POST)
        pen.glow(oval(x, -17, 10 - 3 * mood.mouth, 1), IVORY[2])
    pen.solid(box(-3, 14, 3, 26), IRON, POST, 1)
    pen.solid(oval(0, 2, 16, 17), IVORY, BALL).paint(box(-3, 4, 3, 22), CRIMSON)
    pen.solid(polygon((-13, -8), (0, -4), (13, -8), (10, 2), (0, 5), (-10, 2)), BLACK, FLAT)
    pen.glow(disc(4 * mood.mouth - 4, -1, 2.8), HOT[2])
    pen.glow(disc(4 * mood.mouth - 4, -1, 1.2), WHITE)


def portrait(sitter: Sitter, backing: Ramp, pen: Pen, mouth: int) -> None:
    """A sitter on a backing with a halo, in a thin frame."""
    centre = pen.at(SIZE / 2, SIZE / 2)
    frame = box(0, 0, SIZE, SIZE)
    pen.glow(frame, backing[0])
    centre.glow(disc(0, 0, 20) | (disc(0, 0, 26) & slats(2, 1)), backing[1])
    sitter(centre, Mood(mouth=mouth))
    pen.outline()
    pen.glow(frame - frame.grown(-1), INK)


def paint() -> None:
    """Writes the portraits."""
    sheet = Sheet("portraits/portraits", 64)
    for sitter, backing in (
        (hawser, STEEL), (bosun, STEEL), (tally, STEEL), (nipper, STEEL), (trader, STEEL),
        (terminal, TEAL), (receiver, CRIMSON), (shear, CRIMSON), (captive, STEEL),
        (foreman, CRIMSON), (dredge, CRIMSON), (crucible, CRIMSON), (gunship, CRIMSON),
    ):  # fmt: skip
        sheet.add(sitter.__name__, partial(portrait, sitter, backing), (0, 2), 7)
    sheet.write((SIZE, SIZE))

"""The faces in the dialogue box."""

from collections.abc import Callable
from functools import partial

from paint.cast import crew
from paint.cast.captive import head as captive_head
from paint.cast.counting_house.receiver import head as receiver_head
from paint.cast.crew import Mood
from paint.cast.machine import Pose
from paint.cast.palette import (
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
    rod,
    slats,
    stripes,
)
from paint.cast.shear import head as shear_head
from paint.cast.smelter.crucible import eye as crucible_eye
from paint.cast.smelter.crucible import load, pot
from paint.cast.studio import Sheet
from paint.cast.sump.dredge import head as dredge_head
from paint.cast.sump.dredge import jaw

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
    """The calculating engine's head, with the day's takings on top."""
    receiver_head(pen.at(0, 5), ("calm", mood.mouth // 2))


def shear(pen: Pen, mood: Mood) -> None:
    """The Shear's cab, too large for the frame."""
    shear_head(pen.at(-4, 2).scaled(1.3), ("angry" if mood.mouth == 2 else "calm", mood.mouth / 4))
    pen.canvas.mount = None


def captive(pen: Pen, mood: Mood) -> None:
    """A deckhand."""
    pen.solid(oval(-1, 28, 17, 12), TEAL, BALL).shade(slats(4, 2), 1)
    captive_head(pen.at(-1, 13).scaled(2.6), mood)


def foreman(pen: Pen, mood: Mood) -> None:
    """A rigger of Hawser's own model, in a white hat."""
    pen.solid(box(-22, 14, 22, 34, 6), YELLOW, PAD).rivets((-14, 19), (-8, 19))
    pen.solid(rod((-16, -6), (-20, -18), 0.9) | disc(-20, -19, 2.6), CRIMSON, FLAT)
    pen.solid(box(-17, -8, 18, 16, 7), YELLOW, Form(4, 0.3, 0.3))
    pen.solid(box(-8, -4, 19, 8, 3), IRON, PLATE, -1, line=False)
    chin = pen.at(0, mood.mouth)
    chin.solid(box(-5, 10, 20, 19, 3), GUNMETAL, PLATE).cut(stripes(3, 1) & box(-1, 12, 17, 17))
    for x, slant in ((1, 1.5), (12, -1.5)):
        pen.glow(rod((x - 3, 2 - slant), (x + 3, 2 + slant), 1.6), CRIMSON[2])
        pen.glow(disc(x, 2, 1), WHITE)
    pen.solid(oval(0, -4, 18, 17) & above(-4), IVORY, BALL, 1).paint(below(-10), CRIMSON, -1)
    pen.solid(rod((-19, -4), (22, -4), 1.8), IVORY, PLATE, 1)
    pen.solid(disc(-13, 5, 4.8), GUNMETAL, BALL).cut(rod((-15, 6), (-11, 4), 0.6))


def dredge(pen: Pen, mood: Mood) -> None:
    """The Dredge's gear case and its grab."""
    case = pen.at(-13, 0).scaled(0.9)
    for side in (-1, 1):
        jaw(case.at(7, 0, side * (9 + 6 * mood.mouth)), side)
    dredge_head(case, Pose(0))


def crucible(pen: Pen, mood: Mood) -> None:
    """The ladle, brim full, with its one eye open."""
    ladle = pen.at(0, 3).scaled(0.58)
    load(ladle, (7 + 2 * mood.mouth, 0))
    pot(ladle, cracked=False)
    crucible_eye(pen.at(0, -1).scaled(0.66), ("calm" if mood.mouth == 0 else "wide", 0))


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

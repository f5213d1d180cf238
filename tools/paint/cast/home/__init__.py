"""The twelve captives and their home. Each has a sheet in the Slipway, and one where crated."""

from functools import partial

from paint.cast.crew import LAMP, Mood
from paint.cast.home import wharf
from paint.cast.home.hands import HANDS, Hand
from paint.cast.palette import INK, STEEL, YELLOW
from paint.cast.pen import BALL, Pen
from paint.cast.portraits import SIZE, portrait
from paint.cast.shapes import box, oval, rod
from paint.cast.studio import Sheet

CHEERING = Mood(mouth=2, gesture=1)
TALKING = Mood(mouth=2, gesture=0.4)


def crated(hand: Hand, pen: Pen, mood: Mood) -> None:
    """Behind bars."""
    hand.draw(pen.at(0, -2), mood)
    wharf.cage(pen)


def leaving(hand: Hand, pen: Pen, mood: Mood) -> None:
    """Going up on a line."""
    pen.glow(rod((0.5, -20), (0.5, -52), 0.6), YELLOW[2])
    hand.draw(pen, mood)


def sitting(hand: Hand, pen: Pen, mood: Mood) -> None:
    """From the shoulders up."""
    pen.solid(oval(-1, 27, 16, 12), hand.paint, BALL, -1)
    hand.head(pen.at(-1, 14).scaled(2.4), mood, hand.paint)


def framed(hand: Hand, pen: Pen, mouth: int) -> None:
    """A portrait, cut to its frame."""
    portrait(partial(sitting, hand), STEEL, pen, mouth)
    pen.canvas.filled &= pen.cover(box(0, 0, SIZE, SIZE))
    pen.canvas.outlined[:] = False


def write_sheet(hand: Hand, area: str, awning: int) -> None:
    """Writes as much of `hand` as `area` shows."""
    sheet = Sheet(f"areas/{area}/sprites/{hand.name}", 64, (INK, LAMP, hand.paint[2]))
    sheet.add("portrait", partial(framed, hand), (0, 2), 7)
    hops = [Mood(), *(Mood(mouth=2, gesture=1, hop=hop) for hop in (2, 4, 2))]
    sheet.add("cheer", hand.draw, hops, 8)
    if area == hand.area:
        sheet.add("crated", partial(crated, hand), [Mood(), TALKING], 18)
        sheet.add("leave", partial(leaving, hand), [CHEERING])
    if area == "slipway":
        sheet.add("idle", hand.draw, [Mood(), Mood(0.5)], 28)
        sheet.add("talk", hand.draw, [Mood(), TALKING], 10)
        sheet.add("awning", wharf.awning, [(hand.paint, awning)])
    sheet.write()


def paint() -> None:
    """Writes every sheet."""
    for index, hand in enumerate(HANDS):
        for area in sorted({hand.area, "slipway"}):
            write_sheet(hand, area, index % 3)
    wharf.paint()

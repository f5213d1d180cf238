"""The proportional font: drawn letters, accented ones built from them, and button icons."""

import json
import unicodedata

import numpy as np

from paint.scenery.canvas import Canvas, Mask, bitmap, share_palette
from paint.scenery.lettering import glyphs
from paint.scenery.palette import IRON, ramp
from paint.sheet import write_picture

CELL = 16
COLUMNS = 16
GLYPH_TOP = 2
"""Rows left above a glyph for a capital's accent."""
INK = ramp("a8b0c8 ffffff")
INK_BY_ROW = np.array([7, 7, 7, 7, 7, 7, 7, 7, 5, 5, 3, 3, 3, 3, 3, 3])

ACCENTED = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸàáâãäåçèéêëìíîïñòóôõöùúûüýÿ"
CEDILLA = "\N{COMBINING CEDILLA}"
MARKS = {
    "\N{COMBINING GRAVE ACCENT}": "##.. .##.",
    "\N{COMBINING ACUTE ACCENT}": "..## .##.",
    "\N{COMBINING CIRCUMFLEX ACCENT}": ".##. #..#",
    "\N{COMBINING TILDE}": ".##.# #.##.",
    "\N{COMBINING DIAERESIS}": "..... ##.##",
    "\N{COMBINING RING ABOVE}": ".##. #..# .##.",
    CEDILLA: "..#. .##.",
}
BUTTONS = {
    "✕": ("88b0ff", "##...## ###.### .#####. ..###.. .#####. ###.### ##...##"),
    "□": ("ff98e0", "####### ####### ##...## ##...## ##...## ####### #######"),
    "○": ("ff7068", "..###.. .#####. ##...## ##...## ##...## .#####. ..###.."),
    "△": ("50f0b0", "...#... ..###.. ..###.. .##.##. .##.##. ####### #######"),
}
MOUSE_BUTTONS = {"◐": 1, "◑": 5}
"""The mouse, with the button that begins at this column lit."""


def _shape(cell: Canvas, character: str) -> Mask:
    if character not in ACCENTED:
        return cell.stamp(glyphs()[character], 0, GLYPH_TOP)
    letter, accent = tuple(unicodedata.normalize("NFD", character))
    base = glyphs()["\N{LATIN SMALL LETTER DOTLESS I}" if letter == "i" else letter]
    shape = cell.stamp(base, 0, GLYPH_TOP)
    mark = bitmap(MARKS[accent])
    if mark.shape[1] > base.shape[1]:
        mark = bitmap(".... #..#")
    rows = np.flatnonzero(shape.any(axis=1))
    top = rows[-1] + 1 if accent == CEDILLA else rows[0] - 3
    return shape | cell.stamp(mark, (base.shape[1] - mark.shape[1] + 1) // 2, int(top))


def _cell(character: str) -> Canvas:
    cell = Canvas(CELL, CELL)
    if character in BUTTONS:
        tint, symbol = BUTTONS[character]
        button = cell.box(0, 1, 11, 11, 2)
        cell.fill(cell.moved(button, 1, 1), IRON, 0)
        cell.fill(button, IRON, 2)
        cell.fill(cell.rim(button, 0, -1) | cell.rim(button, -1, 0), IRON, 4)
        cell.fill(cell.stamp(bitmap(symbol), 2, 3), ramp(f"{tint} {tint}"), 7)
    elif character in MOUSE_BUTTONS:
        mouse = cell.box(0, 1, 9, 11, 2)
        cell.fill(cell.moved(mouse, 1, 1), IRON, 0)
        cell.fill(mouse, INK, 3)
        cell.fill(cell.rect(1, 2, 7, 5), IRON, 2)
        tint = BUTTONS["○"][0]
        cell.fill(cell.rect(MOUSE_BUTTONS[character], 2, 3, 4), ramp(f"{tint} {tint}"), 7)
    else:
        shape = _shape(cell, character)
        cell.fill(cell.moved(shape, 1, 1) | cell.moved(shape, 0, 1), IRON, 0)
        cell.fill(shape, INK, INK_BY_ROW[cell.y])
    return cell


def paint() -> None:
    """Writes the font's picture and its description."""
    characters = "".join(sorted([*glyphs(), *ACCENTED, *BUTTONS, *MOUSE_BUTTONS]))
    cells = share_palette([_cell(character).colours() for character in characters])
    cells += [np.zeros_like(cells[0])] * (-len(cells) % COLUMNS)
    starts = range(0, len(cells), COLUMNS)
    picture = np.vstack([np.hstack(cells[at : at + COLUMNS]) for at in starts])
    rows = [
        f"    {json.dumps(characters[at : at + COLUMNS], ensure_ascii=False)}," for at in starts
    ]
    metrics = [f"cell = [{CELL}, {CELL}]", "line_height = 13", "space = 4", "spacing = 0"]
    write_picture("ui/font", picture, toml=[*metrics, "rows = [", *rows, "]"])

"""The letter shapes, shared by the game's font and the signs painted in the scenery.

glyphs.txt holds blocks of a heading line, naming the characters, over their bitmaps.
"""

from functools import cache
from pathlib import Path

import numpy as np

from paint.scenery.canvas import Mask, bitmap

CAPITAL_TOP = 1
CAPITAL_HEIGHT = 8
SPACE = 3


@cache
def glyphs() -> dict[str, Mask]:
    """Every drawn character. All are the same height, and capitals start at `CAPITAL_TOP`."""
    shapes = {}
    for block in Path(__file__).with_name("glyphs.txt").read_text("utf-8").split("\n\n"):
        heading, *rows = (line.split() for line in block.splitlines())
        for column, character in enumerate(heading):
            shapes[character] = bitmap(" ".join(row[column] for row in rows))
    return shapes


def lettering(text: str, scale: int = 1) -> Mask:
    """A line of capitals and figures, cropped to their height."""
    gap = np.zeros((CAPITAL_HEIGHT, 1), np.bool_)
    pieces = []
    for character in text:
        if character == " ":
            pieces += [gap] * SPACE
        else:
            pieces += [glyphs()[character][CAPITAL_TOP : CAPITAL_TOP + CAPITAL_HEIGHT], gap]
    return np.hstack(pieces[:-1]).repeat(scale, 0).repeat(scale, 1)

"""Large capitals for headings, cut from plate like the logo's."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.sheet import Animation, Pixels, write_sheet
from paint.ui.logo import GOLD

CELL = (22, 22)
INSET = 2.5
WEIGHT = 3.3
RING = "2,0 7,0 9,2 9,12 7,14 2,14 0,12 0,2 2,0"
BOWL = "0,14 0,0 7,0 9,2 9,6 7,8 0,8"
LETTERS = {
    "A": "0,14 0,4 3,0 6,0 9,4 9,14; 0,9 9,9",
    "B": "0,7 7,7 9,9 9,12 7,14 0,14 0,0 6,0 8,2 8,5 6,7",
    "C": "9,3 9,2 7,0 2,0 0,2 0,12 2,14 7,14 9,12 9,11",
    "D": "0,0 6,0 9,3 9,11 6,14 0,14 0,0",
    "E": "8,0 0,0 0,14 8,14; 0,7 6,7",
    "F": "8,0 0,0 0,14; 0,7 6,7",
    "G": "9,2 7,0 2,0 0,2 0,12 2,14 7,14 9,12 9,8 6,8",
    "H": "0,0 0,14; 9,0 9,14; 0,7 9,7",
    "I": "0,0 0,14",
    "J": "7,0 7,12 5,14 2,14 0,12",
    "K": "0,0 0,14; 9,0 9,2 4,7 9,12 9,14; 0,7 4,7",
    "L": "0,0 0,14 8,14",
    "M": "0,14 0,0 1,0 6,8 11,0 12,0 12,14",
    "N": "0,14 0,0 1,0 9,14 10,14 10,0",
    "O": RING,
    "P": BOWL,
    "Q": RING + "; 6,11 10,15",
    "R": BOWL + "; 5,8 9,12 9,14",
    "S": "9,2 7,0 2,0 0,2 0,5 2,7 7,7 9,9 9,12 7,14 2,14 0,12",
    "T": "0,0 10,0; 5,0 5,14",
    "U": "0,0 0,12 2,14 7,14 9,12 9,0",
    "V": "0,0 0,6 5,14 10,6 10,0",
    "W": "0,0 0,12 2,14 5,14 7,11 9,14 12,14 14,12 14,0; 7,4 7,11",
    "X": "0,0 0,2 9,12 9,14; 9,0 9,2 0,12 0,14",
    "Y": "0,0 0,3 5,8 10,3 10,0; 5,8 5,14",
    "Z": "0,0 9,0 9,2 0,12 0,14 9,14",
}
"""Each letter's strokes, as x,y corners, with semicolons between strokes."""


def _letter(strokes: str) -> Pixels:
    canvas = Canvas(*CELL)
    face = ~canvas.everywhere
    for stroke in strokes.split(";"):
        corners = (corner.split(",") for corner in stroke.split())
        face |= canvas.stroke([(int(x) + INSET, int(y) + INSET) for x, y in corners], WEIGHT)
    canvas.fill(canvas.moved(face, 0, 1) | canvas.moved(face, 1, 2), GOLD, 1)
    canvas.fill(face, GOLD, np.interp(canvas.y, (1, 9, 10, 17), (6.4, 4.8, 3.6, 4.9)))
    canvas.fill(canvas.rim(face, 0, -1), GOLD, 7)
    canvas.outline(GOLD)
    return canvas.pixels()


def paint() -> None:
    """Writes the letters from A to Z as the frames of one animation."""
    frames = [_letter(strokes) for strokes in LETTERS.values()]
    write_sheet("ui/capitals", (0, 0), [Animation("letters", frames)])

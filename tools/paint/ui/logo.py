"""The title: riveted letters on a hull plate, slung with a rope and a hook."""

import numpy as np

from paint.scenery.canvas import Canvas, Mask, curve
from paint.scenery.palette import ramp
from paint.scenery.shapes import hook, rope
from paint.sheet import Animation, write_sheet

GOLD = ramp("0c0c18 401824 7c2c24 b8541c e88c20 fcc038 ffe880 fffce0")
STEEL = ramp("0c0c18 142434 204450 306868 58988c 98c8b0 d8ecd0 fffce0")
HEMP = ramp("0c0c18 401824 401824 7c2c24 a87850 d8b484 fffce0 fffce0")
WIDTH, HEIGHT = 252, 100
LEFT, TOP, LETTER_HEIGHT, GAP = 9, 7, 44, 2
RELIEF = 5
EYE_Y = 63

LETTERS = (
    # Width, outline, counter, rivets: each as x,y pairs.
    (
        35,
        "0,0 12,0 12,16 22,16 22,0 34,0 34,43 22,43 22,27 12,27 12,43 0,43",
        "",
        "6,6 28,6 6,21 28,21 6,37 28,37",
    ),
    (
        36,
        "0,43 0,13 10,0 25,0 35,13 35,43 23,43 23,33 12,33 12,43",
        "12,23 12,15 15,11 20,11 23,15 23,23",
        "11,7 23,7 6,27 29,27 6,37 29,37",
    ),
    (
        50,
        "0,0 11,0 11,29 13,31 19,25 19,8 30,8 30,25 36,31 38,29 38,0 49,0 49,35 41,43 32,43"
        " 25,36 24,36 17,43 8,43 0,35",
        "",
        "5,6 43,6 24,14 5,21 43,21 11,37 37,37",
    ),
    (
        34,
        "8,0 33,0 33,10 14,10 12,12 12,14 14,16 26,16 33,23 33,35 25,43 0,43 0,33 19,33 21,31"
        " 21,29 19,27 7,27 0,20 0,8",
        "",
        "27,5 9,5 9,21 24,21 24,37 6,37",
    ),
    (
        31,
        "0,0 30,0 30,10 12,10 12,16 25,16 25,26 12,26 12,33 30,33 30,43 0,43",
        "",
        "6,5 24,5 6,21 6,37 24,37",
    ),
    (
        37,
        "0,0 26,0 34,8 34,18 28,24 36,37 36,43 25,43 16,28 12,28 12,43 0,43",
        "12,10 20,10 22,12 22,16 20,18 12,18",
        "6,5 25,5 6,22 21,23 6,37 29,38",
    ),
)


def _points(pairs: str, left: int) -> list[tuple[int, int]]:
    split = (pair.split(",") for pair in pairs.split())
    return [(left + int(x), TOP + int(y)) for x, y in split]


def _word(canvas: Canvas) -> tuple[Mask, list[tuple[int, int]]]:
    word, rivets, left = ~canvas.everywhere, [], LEFT
    for width, outline, counter, heads in LETTERS:
        word |= canvas.polygon(*_points(outline, left))
        if counter:
            word &= ~canvas.polygon(*_points(counter, left))
        rivets += _points(heads, left)
        left += width + GAP
    return word, rivets


def _letters(canvas: Canvas) -> None:
    word, rivets = _word(canvas)
    sides = np.any([canvas.moved(word, step // 3, step) for step in range(RELIEF + 1)], axis=0)
    canvas.shadow(canvas.grown(sides), 2)
    canvas.fill(canvas.grown(sides), GOLD, 0)
    canvas.fill(sides, GOLD, 1)
    canvas.fill(canvas.rim(sides, 0, 2), GOLD, 2)
    down = canvas.y - TOP + (canvas.x + canvas.y) % 2 * 0.9
    canvas.fill(word, GOLD, np.interp(down, (0, 18, 24, 25, 32, 44), (6.2, 5, 4.6, 3.2, 3.6, 4.9)))
    canvas.shade(word & np.isin((canvas.x + canvas.y) % 79, (0, 1, 2, 3, 6)), 1)
    canvas.fill(canvas.rim(word, 2, 0), GOLD, 3)
    canvas.fill(canvas.rim(word, -2, 0), GOLD, 6)
    canvas.fill(canvas.rim(word, 0, 2), GOLD, 2)
    canvas.fill(canvas.rim(word, 0, 2) & ~canvas.rim(word, 0, 1), GOLD, 3)
    canvas.fill(canvas.rim(word, 0, -2), GOLD, 7)
    for x, y in rivets:
        canvas.fill(canvas.box(x - 1, y - 1, 4, 4), GOLD, 2)
        canvas.fill(canvas.rect(x - 1, y - 1, 3, 3) & ~canvas.rect(x + 1, y + 1, 1, 1), GOLD, 4)
        canvas.fill(canvas.rect(x - 1, y - 1, 2, 2), GOLD, 7)


def _sling(canvas: Canvas) -> None:
    middle = WIDTH // 2
    # The eyes are below the letters: a rope over a stem makes it another letter.
    for end in (LEFT + 8, WIDTH - LEFT - 9):
        canvas.fill(canvas.ring(end, EYE_Y, 7.2, 5), STEEL, 0)
        canvas.rounded(canvas.ring(end, EYE_Y, 6.2, 3), STEEL, 5.4, 1.5)
        inward = 1 if end < middle else -1
        start = (end + 3 * inward, EYE_Y + 3)
        sag = curve(start, (end + (middle - end) * 0.45, 78), (middle, 69))
        canvas.fill(canvas.stroke(sag, 8), HEMP, 0)
        rope(canvas, sag, 6, HEMP, 5)
    barb = hook(canvas, middle, 73, 25)
    canvas.fill(canvas.grown(barb), STEEL, 0)
    canvas.rounded(barb, STEEL, 5, 2.5)
    canvas.fill(canvas.disc(middle, 67, 10), STEEL, 0)
    canvas.rounded(canvas.disc(middle, 67, 9), STEEL, 4.6)
    canvas.recess(canvas.disc(middle, 67, 5.5), STEEL, 2)
    canvas.rounded(canvas.disc(middle, 67, 3.2), GOLD, 5)


def paint() -> None:
    """Writes the logo's sheet."""
    canvas = Canvas(WIDTH, HEIGHT)
    plate = canvas.box(1, 13, WIDTH - 2, 50, 8)
    canvas.rounded(plate, STEEL, 3, 2)
    canvas.rivets((canvas.y == 59) & (canvas.x % 6 == 0) & (abs(canvas.x - WIDTH / 2) < 112))
    _letters(canvas)
    _sling(canvas)
    canvas.outline(GOLD)
    write_sheet("ui/logo", (WIDTH // 2, HEIGHT // 2), [Animation("still", [canvas.pixels()])])

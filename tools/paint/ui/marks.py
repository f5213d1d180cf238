"""The marks on the map and for the rope, and the icon for the one gun that is never found."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import FLAME, IRON
from paint.sheet import Animation, Pixels, write_sheet
from paint.ui.hud import ICONS, icon, marker

CELL = (18, 18)
MARKS = {
    "logbook": "ww...ww wswwwsw wwwswww wswswsw rrwwwrr ..rrr..",
    "station": "cccwccc ccwwwcc cwwwwwc uuuuuuu uwwwwwu uuwwwuu uuuwuuu",
    "elevator": "...w... ..www.. .wwwww. wwwwwww ..sss.. ..sss.. ..ggg..",
    "trader": "..lly.. .lyyyo. lyybyyo lyybyyo yyybyoo .yyyoo. ..ooo..",
    "captive": "...r... .rrrrr. rwwrwwr rw#r#wr rrrrrrr .rrrrr.",
    "secret": "...c... ...w... ..cwc.. cwwwwwc ..cwc.. ...w... ...c...",
    "lock": "..sss.. .s...s. .s...s. lllyyyo lyy#yyo yyy#yoo yoooooo",
    "machine": ".ccccc. cwwwwwc cw#w#wc uuuuuuu .uuuuu. ss...ss",
    "exit": ".lll. ll.yy ...yy ..yy. ..... ..yy.",
    "you": "c.llyy.. slyyyyo. olllllyo gu#cc#c. .u#cc#c. .oyyyyo. ..oooo..",
    "rivet": ICONS["rivet"],
}
ROPE_MARKS = {
    "yank": """
        ....##...## ...##...##. ..##...##.. .##...##... ###..###... ###..###...
        ###..###... .##...##... ..##...##.. ...##...##. ....##...##
    """,
    "tear": """
        ###....#.## #.....##..# #....##...# ....##..... ...##...... ...#####...
        ......##... .....##.... #...##....# #..##.....# ##.#....###
    """,
    "anchor": """
        ....###.... ....#.#.... ....###.... ..#######.. .....#..... .....#.....
        #....#....# ##...#...## ##..###..## .#########. ...#####...
    """,
    "board": """
        ....###.... ....###.... .#########. ..#######.. ...#####... ....###....
        ##...#...## ##.......## ##.......## ########### .#########.
    """,
    "fetch": """
        .....#..... ....###.... ...##.##... ..##...##.. .##..#..##. ##..###..##
        .##..#..##. ..##...##.. ...##.##... ....###.... .....#.....
    """,
}
"""What the hook would do to its target. They are white, for the game to tint."""


def _rope_mark(rows: str) -> Pixels:
    canvas = Canvas(*CELL)
    return marker(canvas, canvas.stamp(np.array([list(row) for row in rows.split()]) == "#", 3, 3))


def _mark(rows: str) -> Pixels:
    words = rows.split()
    corner = ((CELL[0] - len(words[0])) // 2, (CELL[1] - len(words)) // 2)
    return icon(rows, CELL, corner).pixels()


def _goal(radius: float) -> Pixels:
    canvas = Canvas(*CELL)
    canvas.fill(canvas.ring(8.5, 8.5, radius, 1.7), FLAME, 6.4 - canvas.y / 6)
    canvas.outline(IRON)
    return canvas.pixels()


def paint() -> None:
    """Writes the `marks` sheet."""
    rows = [Animation(name, [_mark(mark)]) for name, mark in MARKS.items()]
    rows.append(Animation("goal", [_goal(radius) for radius in (7.4, 6.5, 5.5, 6.5)], 8))
    rows += [Animation(name, [_rope_mark(mark)]) for name, mark in ROPE_MARKS.items()]
    write_sheet("ui/marks", (8, 8), rows)

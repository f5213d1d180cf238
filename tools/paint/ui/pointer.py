"""The mouse's pointer: an arrow for menus, and a sight for play."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.sheet import Animation, Pixels, write_sheet
from paint.ui.hud import marker

CELL = (18, 20)
TIP = (8, 8)
SHAPES = {
    "arrow": (
        TIP,
        "#...... ##..... ###.... ####... #####.. ######. ####### ####... #..##.. ...##..",
    ),
    "sight": (
        (1, 1),
        """
        .......#....... .......#....... .....#####..... ...###.#.###... ...#...#...#...
        ..##.......##.. ..#.........#.. #####..#..##### ..#.........#.. ..##.......##..
        ...#...#...#... ...###.#.###... .....#####..... .......#....... .......#.......
        """,
    ),
    "pressed": (
        (3, 3),
        """
        .....#..... ...#####... ..##.#.##.. .##.....##. .#.......#. ###..#..###
        .#.......#. .##.....##. ..##.#.##.. ...#####... .....#.....
        """,
    ),
}
"""Each picture's top-left corner and its rows."""


def _picture(corner: tuple[int, int], rows: str) -> Pixels:
    canvas = Canvas(*CELL)
    mask = np.array([list(row) for row in rows.split()]) == "#"
    return marker(canvas, canvas.stamp(mask, *corner))


def paint() -> None:
    """Writes the `pointer` sheet."""
    rows = [Animation(name, [_picture(*shape)]) for name, shape in SHAPES.items()]
    write_sheet("ui/pointer", TIP, rows)

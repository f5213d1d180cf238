"""Families one tile thick: ledges, hook points, spikes, and the ironmongery behind them."""

from collections.abc import Callable
from itertools import product

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import IRON, RED, YELLOW, Ramp
from paint.scenery.tileset import TILE, Family, Tile

Piece = Callable[[Canvas, bool, bool, int], None]
"""Paints one tile of a run, given whether it is the first, whether the last, and a variant."""


def run(
    name: str, collision: str, piece: Piece, variants: int = 1, upright: bool = False
) -> Family:
    """A family laid in a row, or in a column if `upright`."""
    tiles = []
    for before, after in product("#.", repeat=2):
        rule = f"?{before}? ?#? ?{after}?" if upright else f"??? {before}#{after} ???"
        for variant in range(variants if before + after == "##" else 1):
            canvas = Canvas(TILE, TILE)
            piece(canvas, before == ".", after == ".", variant)
            tiles.append(Tile(canvas.colours(), rule))
    return Family(name, collision, tiles)


def grip() -> Family:
    """The block that the hook bites: warning stripes round a steel ring."""
    canvas = Canvas(TILE, TILE)
    canvas.fill(canvas.everywhere, IRON, 0)
    face = canvas.rect(0, 0, 15, 15)
    canvas.plate(face, YELLOW, 5.6 - canvas.y / 12)
    stripes = face & ((canvas.x + canvas.y) % 8 > 4)
    canvas.shade(stripes, -4)
    canvas.stain(stripes, IRON)
    canvas.fill(canvas.disc(7.5, 7.5, 5.6), IRON, 0)
    canvas.fill(canvas.ring(7.5, 7.5, 4.6, 2.1), IRON, 9.4 - (canvas.x + canvas.y) / 4.4)
    return Family("grip", "grip", [Tile(canvas.colours())])


def ballast(steel: Ramp) -> Family:
    """A cast block to stack into steps."""
    tiles = []
    for slotted in (False, True):
        canvas = Canvas(TILE, TILE)
        canvas.fill(canvas.everywhere, steel, 0)
        canvas.plate(canvas.rect(0, 1, 15, 15), steel, 4)
        canvas.fill(canvas.rect(0, 1, 15, 2), steel, 8 - canvas.y)
        if slotted:
            canvas.recess(canvas.rect(4, 6, 7, 2) | canvas.rect(4, 10, 7, 2), steel, 2)
        else:
            canvas.recess(canvas.box(4, 6, 7, 6), steel, 3)
        canvas.rivets(np.isin(canvas.x, (2, 12)) & np.isin(canvas.y, (4, 13)))
        tiles.append(Tile(canvas.colours()))
    return Family("ballast", "solid", tiles)


def catwalk(steel: Ramp, canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """A thin grating on a light truss."""
    canvas.fill(canvas.line((0, 6), (4, 10), (8, 6), (12, 10), (16, 6)), steel, 3)
    canvas.fill(canvas.rect(4 * first, 10, TILE - 4 * first - 3 * last, 1), steel, 2)
    canvas.fill(canvas.y < 7, steel, np.interp(canvas.y, range(7), (1, 7, 6, 4, 4, 5, 0)))
    canvas.fill(canvas.rect(0, 3, TILE, 2) & (canvas.x % 4 > 1), steel, 1)
    canvas.shade(canvas.rect(3, 2, 5 * variant, 1), 1)
    for x in [1] * first + [TILE - 4] * last:
        canvas.fill(canvas.rect(x - 1, 1, 5, 5), steel, 1)
        canvas.plate(canvas.rect(x, 1, 3, 5), steel, 5.6)


def planks(wood: Ramp, canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """Scaffold boards on bearers."""
    canvas.fill(canvas.y < 7, wood, np.interp(canvas.y, range(7), (1, 7, 6, 5, 5, 4, 0)))
    canvas.shade(canvas.rect(1 + variant * 4, 3 + variant % 2, 6, 1), -1)
    canvas.shade(canvas.rect(9 - variant * 3, 3, 4, 1), 1)
    if variant == 0:
        canvas.plate(canvas.rect(5, 7, 6, 3), wood, 3)
        nails = np.isin(canvas.x, (6, 10)) & (canvas.y == 3)
        canvas.shade(canvas.rect(8, 2, 1, 4) | nails, -2)
    canvas.fill(canvas.rect(0, 0, first, 7) | canvas.rect(TILE - 1, 0, last, 7), wood, 1)


def spikes(hanging: bool = False) -> Family:
    """Shards of torn plate, red at the root and bright at the point."""
    tiles = []
    for shards in (
        ((3, 1, 5), (13, 14, 4), (8, 8, 1)),
        ((8, 9, 6), (3, 4, 1), (12, 13, 3)),
        ((3, 2, 3), (7, 6, 7), (12, 11, 1)),
    ):
        canvas = Canvas(TILE, TILE)
        for root, tip, top in shards:
            shard = canvas.polygon((root - 3, 15), (tip, top), (root + 3, 15))
            canvas.fill(canvas.grown(shard), IRON, 0)
            ridge = tip + (root - tip) * (canvas.y - top) / (15 - top)
            canvas.fill(shard, IRON, np.where(canvas.x <= ridge, 7, 5))
            hot = shard & (canvas.y + canvas.x % 2 > top + 8)
            canvas.shade(hot, -1)
            canvas.stain(hot, RED)
        canvas.shade(canvas.y > 13, -1)
        tiles.append(Tile(canvas.colours()[:: -1 if hanging else 1]))
    return Family("spikes_hanging" if hanging else "spikes", "hazard", tiles)


def tower(steel: Ramp, canvas: Canvas, first: bool, last: bool, _variant: int) -> None:
    """A lattice column."""
    for brace, level in ((((13, 0), (2, 15)), 2), (((2, 0), (13, 15)), 4)):
        canvas.fill(canvas.moved(canvas.line(*brace), 0, 1), steel, level - 1)
        canvas.fill(canvas.line(*brace), steel, level)
    for x in (0, 13):
        canvas.fill(canvas.rect(x, 0, 3, TILE), steel, np.interp(canvas.x - x, (0, 2), (4, 2)))
    for y in [0] * first + [12] * last:
        canvas.plate(canvas.rect(0, y, TILE, 4), steel, 3)


def truss(steel: Ramp, canvas: Canvas, first: bool, last: bool, _variant: int) -> None:
    """A lattice beam."""
    web = canvas.line((0, 13), (7, 2), (8, 2), (15, 13))
    canvas.fill(canvas.moved(web, 1, 0), steel, 2)
    canvas.fill(web, steel, 4)
    for y in (0, 13):
        canvas.fill(canvas.rect(0, y, TILE, 3), steel, np.interp(canvas.y - y, (0, 2), (4, 2)))
    for x in [0] * first + [13] * last:
        canvas.plate(canvas.rect(x, 0, 3, TILE), steel, 3)


def post(wood: Ramp, canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """A timber pile, strapped here and there."""
    canvas.tube(canvas.rect(4, 0, 8, TILE), wood, 3, upright=True)
    canvas.shade(canvas.rect(7 + variant % 2, variant * 4, 1, 7), -1)
    if first or last or variant == 2:
        canvas.tube(canvas.rect(3, 10, 10, 3), wood, 2, upright=True)


def railing(steel: Ramp, canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """A handrail, with a sagging chain in some bays."""
    span = (canvas.x >= 7 * first) & (canvas.x < TILE - 7 * last)
    canvas.fill(span & (canvas.y == 3), steel, 5)
    canvas.fill(span & (canvas.y == 4), steel, 2)
    sag = np.round(np.sin(canvas.x * np.pi / 8) ** 2 * 2) * (variant == 2)
    canvas.fill(span & (canvas.y == 9 + sag), steel, 3)
    canvas.fill(canvas.rect(7, 3, 2, 13), steel, np.where(canvas.x == 7, 4, 2))
    canvas.plate(canvas.rect(6, 2, 4, 3) | canvas.rect(6, 14, 4, 2), steel, 4)


def chain(steel: Ramp, canvas: Canvas, _first: bool, last: bool, _variant: int) -> None:
    """A hanging chain that ends in a shackle."""
    for y in (0, 8):
        link = canvas.box(5, y, 5, 7) & ~canvas.rect(6, y + 1, 3, 5)
        canvas.fill(link, steel, np.where(canvas.x < 8, 4, 2))
    canvas.fill((canvas.x == 7) & ((canvas.y + 3) % 8 < 5), steel, 5)
    if last:
        canvas.erase(canvas.y > 7)
        canvas.rounded(canvas.ring(7.5, 11.5, 4.5, 2), steel, 3, 1)


def pipes(steel: Ramp) -> Family:
    """Pipework that bends and branches to meet its neighbours."""
    tiles = []
    for left, right, top, bottom in product("#.", "#.", ".#", ".#"):
        canvas = Canvas(TILE, TILE)
        arms = {
            (0, 5, 8, 6): left,
            (8, 5, 8, 6): right,
            (5, 0, 6, 8): top,
            (5, 8, 6, 8): bottom,
        }
        for arm, joins in arms.items():
            if joins == "#":
                canvas.tube(canvas.rect(*arm), steel, 3, upright=arm[2] < arm[3])
        rule = f"?{top}? {left}#{right} ?{bottom}?"
        straight = left == right != top == bottom
        if straight:
            tiles.append(Tile(canvas.colours(), rule, probability=2))
            collar = canvas.rect(4, 6, 8, 3) if top == "#" else canvas.rect(6, 4, 3, 8)
            canvas.tube(collar, steel, 3.5, upright=top == "#")
        else:
            canvas.rounded(canvas.box(3, 3, 10, 10, 2), steel, 3)
        tiles.append(Tile(canvas.colours(), rule))
    return Family("pipe", "", tiles)

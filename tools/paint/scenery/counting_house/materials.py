"""What the Counting House is built of, in the standard brush order."""

from functools import partial

import numpy as np

from paint.scenery import fittings
from paint.scenery.canvas import Canvas, Mask, bitmap
from paint.scenery.counting_house.colours import (
    AIR,
    CLOTH,
    GILT,
    MARBLE,
    NIGHT,
    PAPER,
    PORPHYRY,
    WALNUT,
)
from paint.scenery.fittings import run
from paint.scenery.palette import IRON, RED
from paint.scenery.surfaces import HALF, trim
from paint.scenery.terrain import Edges, Terrain
from paint.scenery.tileset import TILE, Family, Tile

BACK_MARBLE, BACK_GILT, BACK_WALNUT, BACK_CLOTH, BACK_RED = (
    ramp.hazed(AIR, 0.56) for ramp in (MARBLE, GILT, WALNUT, CLOTH, RED)
)
MEANDER = bitmap("#######. #.....#. #.###.#. #.#...#. #.######")


def _veins(canvas: Canvas, seed: int) -> Mask:
    wander = (canvas.noise(11, 9, seed, HALF) - 0.5) * 17
    return np.asarray((canvas.x + canvas.y + wander) % HALF < 1.3)


def marble(canvas: Canvas, edges: Edges) -> None:
    """Slabs of blue marble under a white cornice with a brass fillet and dentils."""
    across, down = (canvas.x + canvas.y // 16 * 16 + 8) % HALF, canvas.y % 16
    canvas.fill(canvas.everywhere, MARBLE, 3)
    canvas.shade(edges.nearest < 9 + canvas.noise(5, 5, 2, HALF) * 6, 1)
    canvas.shade(_veins(canvas, 3) & (canvas.noise(9, 9, 4) > (0.55 if edges.deep else 0.35)), 1)
    if not edges.deep:
        canvas.shade((down == 0) & (across < 22) | (across == 1) & (down < 9), 1)
    canvas.fill((across == 0) | (down == 15), MARBLE, 2)
    trim(canvas, edges.corner, MARBLE, (4, 5, 4, 3, 1))
    trim(canvas, edges.right, MARBLE, (0, 4, 4, 5, 3, 1))
    trim(canvas, edges.left, MARBLE, (0, 6, 5, 4, 3, 1))
    trim(canvas, edges.bottom, MARBLE, (0, 4, 5, 3, 4, 1))
    canvas.fill((edges.bottom == 3) & (edges.side > 0), GILT, 4)
    cornice = trim(canvas, edges.top, MARBLE, (1, 7, 7, 6, 6, 5, 4, 1, 5, 4, 4, 1))
    canvas.shade(cornice & (edges.top > 1) & (edges.top < 6) & _veins(canvas, 7), -1)
    canvas.fill(edges.top == 6, GILT, 5 + (canvas.x % 16 < 4))
    canvas.fill((edges.top > 7) & (edges.top < 11) & (canvas.x % 4 == 3), MARBLE, 1)
    canvas.fill(edges.side < 1, MARBLE, 0)


def rosette(canvas: Canvas) -> None:
    """A brass star let into a slab."""
    star = abs(canvas.x - 8) ** 0.6 + abs(canvas.y - 7) ** 0.6 < 2.7
    canvas.fill(star, GILT, 3 + (canvas.x + canvas.y < 16))


def cabinets(canvas: Canvas, edges: Edges) -> None:
    """Walnut filing drawers with brass label holders, bound in brass."""
    across, down = canvas.x % 16, canvas.y % 16
    canvas.fill(canvas.everywhere, WALNUT, 1)
    fronts = (across > 0) & (down > 0) & (down < 15)
    canvas.plate(fronts, WALNUT, 2 if edges.deep else 3)
    label = (abs(across - 8) < 4) & (abs(down - 6) < 2)
    canvas.fill(label, GILT, 2 if edges.deep else 4)
    if not edges.deep:
        canvas.fill(label & (abs(across - 8) < 3) & (down == 6), PAPER, 5)
    pull = (abs(across - 8) < 2) & (down == 11)
    canvas.shade(canvas.moved(pull, 0, 1), -1)
    canvas.fill(pull, GILT, 3 if edges.deep else 5)
    trim(canvas, edges.right, GILT, (0, 3, 4))
    trim(canvas, edges.left, GILT, (0, 6, 4))
    trim(canvas, edges.bottom, GILT, (0, 3, 5))
    trim(canvas, edges.top, GILT, (1, 7, 6, 4, 1))
    canvas.fill(edges.side < 1, WALNUT, 0)


def open_drawer(canvas: Canvas) -> None:
    """A drawer too full to shut."""
    canvas.fill(canvas.rect(1, 1, 15, 4), WALNUT, 0)
    for x, top in ((3, 2), (7, 1), (11, 3)):
        canvas.fill(canvas.rect(x, top, 3, 5 - top), PAPER, 4)
    canvas.fill(canvas.rect(1, 5, 15, 1), WALNUT, 4)


def _meander(canvas: Canvas, top: int) -> Mask:
    rows = canvas.y % 16 - top
    return np.asarray(MEANDER[rows % 5, canvas.x % 8] & (rows >= 0) & (rows < 5))


def lintel(canvas: Canvas, edges: Edges) -> None:
    """A brass beam chased with a key pattern."""
    canvas.fill(canvas.everywhere, GILT, 2)
    canvas.fill(_meander(canvas, 6), GILT, 4)
    canvas.fill(np.isin(canvas.y % 16, (0, 1)), GILT, 4 - canvas.y % 16)
    trim(canvas, edges.right, GILT, (0, 3, 4, 1))
    trim(canvas, edges.left, GILT, (0, 6, 5, 1))
    trim(canvas, edges.bottom, GILT, (0, 3, 5, 1))
    trim(canvas, edges.top, GILT, (1, 7, 6, 4, 1))
    canvas.fill(edges.side < 1, GILT, 0)


def ledgers() -> Family:
    """Three fat account books, to stack into steps."""
    tiles = []
    for covers in ((CLOTH, RED, CLOTH), (RED, CLOTH, RED)):
        canvas = Canvas(TILE, TILE)
        canvas.fill(canvas.everywhere, MARBLE, 0)
        for row, cover in enumerate(covers):
            top = 1 + row * 5
            canvas.fill(
                canvas.rect(0, top, 15, 4), cover, 6 - np.minimum(canvas.y - top, 2) - row // 2
            )
            if row == 1:
                canvas.fill(canvas.rect(2, top + 1, 13, 2), PAPER, 6)
            else:
                canvas.fill(canvas.rect(0, top, 15, 4) & np.isin(canvas.x, (3, 11)), GILT, 5)
        tiles.append(Tile(canvas.colours()))
    return Family("ballast", "solid", tiles)


def gallery(canvas: Canvas, first: bool, last: bool, _variant: int) -> None:
    """A brass walkway with a scalloped valance."""
    for x in (4, 12):
        canvas.fill(canvas.ring(x, 5, 4.4, 1.3), GILT, 3)
    canvas.fill(canvas.y < 6, GILT, np.interp(canvas.y, range(6), (1, 7, 6, 4, 5, 1)))
    for x in [0] * first + [TILE - 3] * last:
        canvas.plate(canvas.rect(x, 1, 3, 7), GILT, 5)


def shelf(canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """A marble shelf on scrolled brackets."""
    for x in [2] * first + [9] * last:
        canvas.plate(canvas.rect(x, 6, 5, 3) | canvas.rect(x + 1, 9, 3, 3), MARBLE, 4)
    canvas.fill(canvas.y < 7, MARBLE, np.interp(canvas.y, range(7), (1, 7, 6, 6, 5, 4, 0)))
    canvas.shade(canvas.line((2 + variant * 4, 2), (5 + variant * 4, 4)), -1)
    canvas.fill(canvas.rect(0, 0, first, 7) | canvas.rect(TILE - 1, 0, last, 7), MARBLE, 1)


def cutters(canvas: Canvas, turn: float) -> None:
    """A row of shredder wheels in a red trough, `turn` of the way from one tooth to the next."""
    for x in range(8, canvas.width, TILE):
        way = 1 if x % HALF == 8 else -1
        across, down = canvas.x + 0.5 - x, canvas.y + 0.5 - 9
        tooth = (np.arctan2(down, across * way) * 3 / np.pi - turn) % 1
        wheel = np.hypot(across, down) < 4.6 + tooth * 3.8
        canvas.fill(canvas.grown(wheel) | canvas.disc(x, 9, 8.4), IRON, 0)
        canvas.fill(wheel, IRON, np.where(np.hypot(across, down) > 4, 7 - (across > 2), 4))
        canvas.fill(canvas.disc(x, 9, 2.2), RED, 5)
    canvas.fill(canvas.y > 11, RED, np.where(canvas.y == 12, 6, 4))
    canvas.fill((canvas.y > 12) & ((canvas.x + canvas.y) % 8 < 3), RED, 2)


def shredder(hanging: bool) -> Family:
    """The hazard. The `shredder` props set its wheels turning."""
    canvas = Canvas(TILE, TILE)
    cutters(canvas, 0)
    name = "spikes_hanging" if hanging else "spikes"
    return Family(name, "hazard", [Tile(canvas.colours()[:: -1 if hanging else 1])])


def panels(canvas: Canvas, edges: Edges) -> None:
    """A wall of sunk panels, in a darker stone than anything solid."""
    across, down = canvas.x % HALF, canvas.y
    canvas.fill(canvas.everywhere, PORPHYRY, 3)
    canvas.recess((abs(across - 15.5) < 12) & (abs(down - 15.5) < 12), PORPHYRY, 3)
    canvas.shade(_veins(canvas, 5) & (canvas.noise(12, 12, 6) > 0.5), 1)
    trim(canvas, edges.left, PORPHYRY, (2, 5, 4, 2))
    trim(canvas, edges.right, PORPHYRY, (1, 3, 4, 2))
    trim(canvas, edges.top, PORPHYRY, (6, 5, 4, 2))


def bookcase(canvas: Canvas, edges: Edges) -> None:
    """Shelves of ledgers."""
    canvas.fill(canvas.everywhere, BACK_WALNUT, 0)
    random = np.random.default_rng(12)
    for floor in (14, 30):
        for x in range(0, canvas.width, 4):
            height = int(random.integers(8, 13))
            cover = (BACK_CLOTH, BACK_CLOTH, BACK_RED, BACK_WALNUT)[int(random.integers(4))]
            if random.random() > 0.12:
                canvas.fill(canvas.rect(x, floor - height, 3, height), cover, 3 + (canvas.x == x))
                canvas.fill(canvas.rect(x, floor - height + 2, 3, 1), BACK_GILT, 4)
        canvas.fill(canvas.rect(0, floor, canvas.width, 2), BACK_WALNUT, 5 - canvas.y % 2 * 2)
    trim(canvas, edges.left, BACK_WALNUT, (2, 5, 4, 1))
    trim(canvas, edges.right, BACK_WALNUT, (1, 3, 4, 1))
    trim(canvas, edges.top, BACK_WALNUT, (5, 4, 3, 1))


def deposit_boxes(canvas: Canvas, edges: Edges) -> None:
    """A wall of small locked doors."""
    across, down = canvas.x % 16, canvas.y % 8
    canvas.fill(canvas.everywhere, BACK_MARBLE, 1)
    canvas.plate((across > 0) & (down > 0), BACK_MARBLE, 2)
    canvas.fill((down == 4) & ((across == 12) | (abs(across - 5) < 2)), BACK_GILT, 4)
    trim(canvas, edges.left, BACK_GILT, (2, 4, 2))
    trim(canvas, edges.right, BACK_GILT, (1, 3, 2))
    trim(canvas, edges.top, BACK_GILT, (4, 3, 1))


def leaded_window(canvas: Canvas, edges: Edges) -> None:
    """Diamond panes with stars in them."""
    canvas.fill(canvas.everywhere, NIGHT, 2)
    canvas.fill(((canvas.x + canvas.y) % 16 == 0) | ((canvas.x - canvas.y) % 16 == 0), NIGHT, 0)
    for x, y in ((8, 3), (17, 9), (25, 18), (7, 15), (15, 26)):
        canvas.fill(canvas.rect(x, y, 1, 1), NIGHT, 5 + x % 2)
    for distance in (edges.left, edges.right, edges.top, edges.bottom):
        trim(canvas, distance, BACK_GILT, (2, 5, 3))


def column(canvas: Canvas, first: bool, last: bool, _variant: int) -> None:
    """A fluted column with a gilt capital."""
    canvas.tube(canvas.rect(2, 0, 12, TILE), BACK_MARBLE, 4.6, upright=True)
    canvas.shade(np.isin(canvas.x, (5, 8, 11)), -1)
    if first:
        canvas.plate(canvas.rect(0, 0, TILE, 3) | canvas.rect(2, 3, 12, 4), BACK_GILT, 5)
        for x in (2.5, 13.5):
            canvas.rounded(canvas.disc(x, 5.5, 2.6), BACK_GILT, 5, 1)
    if last:
        canvas.tube(canvas.rect(1, 10, 14, 3), BACK_MARBLE, 5)
        canvas.plate(canvas.rect(0, 13, TILE, 3), BACK_MARBLE, 5)


def frieze(canvas: Canvas, _first: bool, _last: bool, _variant: int) -> None:
    """A carved band."""
    levels = np.interp(canvas.y, (0, 2, 3, 11, 12, 14), (6, 4, 2, 2, 5, 3))
    canvas.fill(canvas.y < 15, BACK_MARBLE, levels)
    canvas.fill(_meander(canvas, 5), BACK_GILT, 4)


def stanchion(canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """A slim brass pole."""
    canvas.tube(canvas.rect(6, 0, 4, TILE), BACK_GILT, 4, upright=True)
    if first or last or variant == 1:
        canvas.rounded(canvas.ellipse(8, 13, 4, 2.6), BACK_GILT, 4, 1)


def balustrade(canvas: Canvas, first: bool, last: bool, _variant: int) -> None:
    """Turned balusters under a rail."""
    for x in (4, 12):
        baluster = canvas.rect(x - 1, 4, 2, 12) | canvas.ellipse(x, 11, 2.6, 3.4)
        canvas.tube(baluster, BACK_MARBLE, 4.6, upright=True)
    canvas.plate(canvas.rect(0, 2, TILE, 3), BACK_MARBLE, 5)
    for x in [0] * first + [9] * last:
        canvas.plate(canvas.rect(x, 0, 7, TILE), BACK_MARBLE, 5)


def families() -> list[Family]:
    """Every family, under the names and ids that all areas share."""
    stone = Terrain("quay", marble, details=[rosette])
    drawers = Terrain("hull", cabinets, rare=(1, 1), common=(1, 1), details=[open_drawer])
    beam = Terrain("girder", lintel, rare=(1, 1), common=(1, 1))
    return [
        stone.solid(),
        *stone.slopes(),
        drawers.solid(),
        *drawers.slopes(),
        Family("girder", "solid", beam.wall().tiles),
        ledgers(),
        fittings.grip(),
        run("catwalk", "ledge", gallery),
        run("planks", "ledge", shelf, 3),
        shredder(hanging=False),
        shredder(hanging=True),
        Terrain("shed", panels).wall(),
        Terrain("ribs", bookcase).wall(),
        Terrain("undercroft", deposit_boxes, rare=(1, 1), common=(1, 1)).wall(),
        Terrain("window", leaded_window, common=(2, 2)).wall(),
        run("tower", "", column, upright=True),
        run("truss", "", frieze),
        run("post", "", stanchion, 3, upright=True),
        run("railing", "", balustrade),
        run("chain", "", partial(fittings.chain, BACK_GILT), upright=True),
        fittings.pipes(GILT.hazed(AIR, 0.36)),
    ]

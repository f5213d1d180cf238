"""The Sump's tiles: wet brick, cast-iron lining, glazed walls, shelf fungus and acid."""

from functools import partial

import numpy as np

from paint.scenery.canvas import Canvas, Mask
from paint.scenery.fittings import run
from paint.scenery.kit import Materials, standard_families
from paint.scenery.palette import RUST, TIMBER, Ramp
from paint.scenery.sump.palette import (
    ACID,
    AIR,
    BRICK,
    CAST_IRON,
    GLAZE,
    MOSS,
    SPORE,
    TOADSTOOL,
    VERDIGRIS,
)
from paint.scenery.surfaces import HALF, drain, trim
from paint.scenery.terrain import Edges, Terrain
from paint.scenery.tileset import TILE, Family, Tile

MATERIALS = Materials(BRICK, VERDIGRIS, RUST, TIMBER, SPORE.hazed(AIR, 0.6), AIR, haze=0.5)


def bond(canvas: Canvas, clay: Ramp, level: int, relief: bool) -> Mask:
    """Covers the canvas with stretcher bond, some of it overburnt, and returns the faces."""
    course = canvas.y // 8
    along = canvas.x + course % 2 * 8 + 4
    faces = np.asarray((canvas.y % 8 < 7) & (along % 16 < 15))
    faces &= ~((along % 16 % 14 == 0) & (canvas.y % 8 % 6 == 0) & (canvas.noise(4, 4, 3) > 0.45))
    canvas.fill(canvas.everywhere, clay, level - 1 - relief)
    canvas.fill(faces, clay, level)
    burnt = (along // 16 % 4 + course * 3) % 5 == 1
    canvas.shade(faces & burnt & (canvas.noise(5, 3, 6) > 0.3), -1)
    wet = canvas.rim(faces, 0, -1) & (canvas.noise(7, 4, 2) > (0.35 if relief else 0.7))
    canvas.shade(wet, 1)
    return faces


def brickwork(canvas: Canvas, edges: Edges) -> None:
    """A drain wall: a cushion of moss on top, and a ring of headers where it makes a roof."""
    faces = bond(canvas, BRICK, 2, relief=not edges.deep)
    ragged = canvas.noise(4, 4, 1, HALF) * 5
    canvas.shade(faces & (edges.nearest < 10 + ragged), 1)
    canvas.shade(faces & (edges.left < 2 + ragged), 1)
    canvas.shade(faces & (edges.right < 2), 1)
    headers = trim(canvas, edges.bottom, BRICK, (0, 5, 4, 4, 4, 4, 3, 1))
    canvas.fill(headers & (canvas.x % 4 == 0), BRICK, 1)
    canvas.stain((edges.bottom < canvas.noise(7, 32, 8, HALF) * 9 - 3) & headers, MOSS)
    canvas.fill(edges.side < 1, BRICK, 0)

    depth = 3.5 + canvas.noise(2.2, 32, 5, HALF) * 3 + canvas.noise(3, 32, 7) ** 4 * 11
    moss = (edges.top >= 0) & (edges.top < depth)
    canvas.shade((edges.top >= depth) & (edges.top < depth + 2), -2)
    canvas.fill(moss, MOSS, np.interp(edges.top, (0, 1, 2, 4, 8), (2, 7, 6, 5, 3)))
    canvas.shade(moss & (edges.top > 1) & (edges.top > depth - 1.5), -1)
    canvas.erase((edges.top < 1) & (edges.side < 1))


def glowcaps(seed: int, canvas: Canvas) -> None:
    """Pinheads of luminous fungus in the mortar."""
    for x, y in ((4 + seed, 12), (10, 10 + seed)):
        canvas.fill(canvas.rect(x, y, 1, 3), SPORE, 3)
        canvas.fill(canvas.ellipse(x + 0.5, y, 2.6, 2) & (canvas.y < y), SPORE, 5)


def lining(canvas: Canvas, edges: Edges) -> None:
    """Tunnel segments of cast iron: ribbed pans, bolted flange to flange."""
    canvas.fill(canvas.everywhere, CAST_IRON, 2 if edges.deep else 3)
    for x in range(0, canvas.width, 16):
        for y in (0, 16):
            pan = canvas.box(x + 2 + (x % HALF == 0), y + 3, 11, 11, 2)
            canvas.recess(pan, CAST_IRON, 1 if edges.deep else 2)
    canvas.fill((canvas.x % HALF == 0) | (canvas.y % 16 == 0), CAST_IRON, 1)
    if not edges.deep:
        canvas.rivets((canvas.x % HALF % 29 == 1) & (canvas.y % 8 == 4))
        canvas.stain(canvas.noise(4, 14, 11) + canvas.noise(16, 16, 2) > 1.22, VERDIGRIS)
    trim(canvas, edges.corner, CAST_IRON, (4, 4, 3, 1))
    trim(canvas, edges.bottom, CAST_IRON, (0, 4, 5, 3, 1))
    trim(canvas, edges.right, CAST_IRON, (0, 4, 4, 5, 1))
    trim(canvas, edges.left, CAST_IRON, (0, 6, 5, 4, 1))
    tread = trim(canvas, edges.top, CAST_IRON, (1, 7, 6, 5, 5, 4, 1))
    canvas.shade(tread & (edges.top > 2) & (edges.top < 5) & (canvas.x % 4 == 0), -2)
    canvas.fill(edges.side < 1, CAST_IRON, 0)
    canvas.erase((edges.top < 1) & (edges.side < 1))


def glazed(tile: Ramp, border: Ramp, canvas: Canvas, edges: Edges) -> None:
    """The glazed tiles of a pumping station, a few of them fallen."""
    canvas.fill(canvas.everywhere, tile, 3)
    canvas.shade((canvas.x % 8 < 3) & (canvas.y % 8 == 1), 1)
    canvas.shade(canvas.rect(40, 8, 8, 8) | canvas.rect(8, 24, 8, 8), -1)
    canvas.fill((canvas.x % 8 == 7) | (canvas.y % 8 == 7), tile, 2)
    trim(canvas, edges.left, border, (2, 5, 4, 3, 1))
    trim(canvas, edges.right, border, (1, 3, 4, 2))
    frieze = trim(canvas, edges.top, border, (5, 4, 2, 2, 2, 2, 2, 4, 1))
    canvas.shade(frieze & (abs(canvas.x % 8 - 4) + abs(edges.top - 4) < 3), 2)


def barrel(iron: Ramp, slime: Ramp, canvas: Canvas, edges: Edges) -> None:
    """The inside of a great pipe: hoops, with slime running down between them."""
    canvas.fill(canvas.everywhere, iron, 2)
    canvas.stain(canvas.noise(2.5, 32, 5) * 0.6 + canvas.noise(16, 16, 2) * 0.4 > 0.58, slime)
    for x in (4, 4 + HALF):
        canvas.tube(canvas.rect(x, 0, 7, canvas.height), iron, 2.8, upright=True)
    canvas.rivets((canvas.x % HALF == 8) & (canvas.y % 8 == 3))
    trim(canvas, edges.left, iron, (2, 4, 1))
    trim(canvas, edges.right, iron, (1, 3, 2))
    trim(canvas, edges.top, iron, (4, 3, 1))


def pier(clay: Ramp, canvas: Canvas, edges: Edges) -> None:
    """Brick standing back from the way: a wall, or two tiles wide, a pier."""
    bond(canvas, clay, 2, relief=False)
    canvas.shade(edges.left < 4, 1)
    canvas.shade(edges.right < 5, -1)
    trim(canvas, edges.top, clay, (4, 3, 3, 1))


def shelf(canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """Bracket fungus, firm enough to stand on."""
    taper = np.minimum(canvas.x + 1 if first else TILE, TILE - canvas.x if last else TILE)
    depth = np.minimum(7.5 + np.sin(canvas.x * np.pi / TILE) * (1 + variant), 3 + taper * 0.8)
    body = canvas.y < depth
    canvas.fill(body, TOADSTOOL, np.interp(canvas.y, range(7), (1, 7, 6, 5, 4, 1, 3)))
    canvas.fill(body & (canvas.y > 5), SPORE, np.where(canvas.x % 2, 2, 4))
    canvas.fill(canvas.rim(body, 0, 1), TOADSTOOL, 1)
    canvas.shade(canvas.rect(3 + variant * 4, 3, 3, 1), 2)


def acid() -> Family:
    """A pool of acid: bright at the surface, with bubbles on their way up."""
    tiles = []
    for rule, top in (("?.? ?#? ???", 3), ("?#? ?#? ???", -14)):
        for bubbles in (((4, 10), (12, 13)), ((9, 9),), ()):
            canvas = Canvas(TILE, TILE)
            depth = canvas.y - top + (canvas.y > top + 3) * ((canvas.x + canvas.y) % 2)
            level = np.interp(depth, (0, 1, 3, 8, 14), (7, 6, 5, 4, 3))
            canvas.fill(canvas.y >= top, ACID, level)
            for x, y in bubbles:
                canvas.shade(canvas.ring(x + 0.5, y + 0.5, 1.6, 1), 2)
            tiles.append(Tile(canvas.colours(), rule))
    return Family("acid", "hazard", tiles)


def stalactites() -> Family:
    """Crusted acid, hanging from a roof."""
    tiles = []
    for points in (((3, 11), (8, 15), (13, 9)), ((3, 14), (8, 8), (12, 13))):
        canvas = Canvas(TILE, TILE)
        for x, length in points:
            spike = canvas.polygon((x - 2, 0), (x, length), (x + 2, 0))
            canvas.fill(canvas.grown(spike), ACID, 0)
            canvas.fill(spike, ACID, 3.4 + canvas.y / 4 + (canvas.x < x))
        tiles.append(Tile(canvas.colours()))
    return Family("acid_hanging", "hazard", tiles)


def families() -> list[Family]:
    """The standard brushes, with the Sump's own materials in place of the yard's."""
    behind = MATERIALS.behind
    brick = Terrain(
        "brick",
        brickwork,
        details=[partial(drain, BRICK)],
        top_details=[partial(glowcaps, seed) for seed in (0, 2)],
    )
    iron = Terrain("lining", lining)
    standard = standard_families(MATERIALS)
    return [
        brick.solid(),
        *brick.slopes(),
        iron.solid(),
        *iron.slopes(),
        *standard[14:18],
        run("shelf", "ledge", shelf, 3),
        acid(),
        stalactites(),
        Terrain("glazed", partial(glazed, behind(GLAZE), behind(VERDIGRIS))).wall(),
        Terrain("barrel", partial(barrel, behind(CAST_IRON), behind(MOSS))).wall(),
        Terrain("pier", partial(pier, behind(BRICK))).wall(),
        *standard[24:],
    ]

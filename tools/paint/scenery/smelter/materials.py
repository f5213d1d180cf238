"""What the Smelter is built of: firebrick, black iron, soot and slag."""

from functools import partial

import numpy as np

from paint.scenery import fittings, walls
from paint.scenery.canvas import Canvas, Mask
from paint.scenery.fittings import run
from paint.scenery.palette import FLAME, Ramp, ramp
from paint.scenery.surfaces import HALF, girder, trim
from paint.scenery.terrain import Edges, Terrain
from paint.scenery.tileset import TILE, Family, Tile

AIR = "381418"
BRICK = ramp("0c0810 200c14 381418 5c241c 8c4024 c07038 e8ac60 fce8b0")
BLACK_IRON = ramp("08080c 101018 1c1c28 2c2c3c 484858 787888 b8b0b0 fcecd8")
OXIDE = ramp("0c0810 1c1018 301820 4c2428 703830 a05840 d89060 fcd8a0")
SAND = ramp("0c0810 241818 402c24 60442c 88643c b48c54 dcbc80 fcecc0")


def behind(material: Ramp) -> Ramp:
    """A material as it looks on a back wall."""
    return material.hazed(AIR, 0.56)


def courses(canvas: Canvas, width: int = 16, height: int = 8) -> Mask:
    """The faces of bricks in stretcher bond."""
    along = canvas.x + canvas.y // height % 2 * (width // 2) + 3
    return np.asarray((canvas.y % height < height - 1) & (along % width > 0))


def _bricks(canvas: Canvas, clay: Ramp, level: int, relief: bool) -> Mask:
    faces = courses(canvas)
    row = canvas.y // 8
    number = (canvas.x + row % 2 * 8 + 3) // 16 % 2 + row * 2
    canvas.fill(canvas.everywhere, clay, level - 2)
    canvas.fill(faces, clay, level - np.isin(number, (1, 4)))
    if relief:
        canvas.shade(canvas.rim(faces, 0, -1) & (canvas.noise(6, 4, 2, HALF) > 0.3), 1)
    canvas.shade(canvas.rim(faces, 2, 2) & (canvas.noise(3, 3, 7) > 0.66), -1)
    return faces


def firebrick(canvas: Canvas, edges: Edges) -> None:
    """Furnace lining under a soldier course, with the fire showing in its joints."""
    faces = _bricks(canvas, BRICK, 2, not edges.deep)
    canvas.shade((edges.nearest < 13 + canvas.noise(4, 4, 1, HALF) * 4) & faces, 1)
    canvas.shade((edges.side < 4) & faces, 1)
    warmth = canvas.noise(13, 9, 12)
    hot = ~faces & (warmth > 0.6) & (edges.nearest > 12)
    canvas.fill(hot, FLAME, 1 + (warmth > 0.74) * (not edges.deep))
    trim(canvas, edges.bottom, BRICK, (0, 5, 4))
    trim(canvas, edges.left, BRICK, (0, 5))
    soldiers = trim(canvas, edges.top, BRICK, (0, 7, 6, 6, 5, 5, 5, 4, 0))
    face = soldiers & (edges.top > 1) & (edges.top < 8)
    canvas.shade(face & np.isin(canvas.x // 8 % 4, (1,)), -1)
    canvas.shade(face & (canvas.x % 8 == 7), -3)
    canvas.shade(face & (canvas.x % 8 == 0), 1)
    canvas.fill(edges.side < 1, BRICK, 0)


def cast_iron(canvas: Canvas, edges: Edges) -> None:
    """Ribbed furnace plates, bolted together under a chequered tread."""
    canvas.fill(canvas.everywhere, BLACK_IRON, 0)
    for x in (0, HALF):
        plate = canvas.box(x, 0, 31, 31, 2)
        canvas.plate(plate, BLACK_IRON, 2)
        canvas.recess(canvas.box(x + 5, 5, 21, 21, 3), BLACK_IRON, 1)
        ribs = canvas.stroke([(x + 8, 8), (x + 23, 23)], 3)
        ribs |= canvas.stroke([(x + 23, 8), (x + 8, 23)], 3)
        canvas.plate(ribs | canvas.disc(x + 15.5, 15.5, 4), BLACK_IRON, 2)
    if not edges.deep:
        canvas.rivets(np.isin(canvas.x % HALF, (2, 15, 28)) & np.isin(canvas.y, (2, 28)))
    canvas.shade(edges.nearest < 13, 1)
    trim(canvas, edges.corner, BLACK_IRON, (4, 4, 3, 0))
    trim(canvas, edges.right, BLACK_IRON, (0, 4, 4, 5, 0))
    trim(canvas, edges.left, BLACK_IRON, (0, 6, 5, 4, 0))
    trim(canvas, edges.bottom, BLACK_IRON, (0, 0, 3, 4, 0))
    canvas.fill((edges.bottom == 1) & (edges.side > 0), FLAME, 3)
    trim(canvas, edges.top, BLACK_IRON, (0, 7, 6, 5, 5, 5, 4, 0))
    tread = (edges.top > 2) & (edges.top < 6) & ((canvas.x + edges.top) % 4 == 0)
    canvas.shade(tread, -2)
    canvas.fill(edges.side < 1, BLACK_IRON, 0)


def spy_hole(canvas: Canvas) -> None:
    """A port through which the fire is watched."""
    canvas.rounded(canvas.disc(8, 8, 5.6), BLACK_IRON, 3, 2)
    canvas.fill(canvas.disc(8, 8, 3.2), FLAME, 3)
    canvas.fill(canvas.disc(8, 8.6, 1.8), FLAME, 5)


def _slag(hanging: bool) -> Family:
    """A pool of slag, or the icicles that it freezes into."""
    tiles = []
    for seed in range(3):
        canvas = Canvas(TILE, TILE, wrap="x")
        if hanging:
            for x, length in ((3, 9 + seed * 3), (8, 15 - seed * 3), (13, 8 + seed % 2 * 5)):
                spike = canvas.polygon((x - 3, 0), (x + 2, 0), (x, length))
                canvas.fill(spike, FLAME, 1 + canvas.y * 6 / length + (canvas.x < x))
        else:
            canvas.fill(canvas.y > 3, FLAME, 7 - (canvas.y - 4) / 3 - canvas.noise(5, 3, seed))
        tiles.append(Tile(canvas.colours()))
    return Family("slag_hanging" if hanging else "slag", "hazard", tiles)


def _ingots() -> Family:
    """Pigs of iron, stacked crosswise."""
    canvas = Canvas(TILE, TILE)
    canvas.fill(canvas.everywhere, BLACK_IRON, 0)
    canvas.plate(canvas.polygon((1, 1), (14, 1), (15, 6), (0, 6)), BLACK_IRON, 5)
    canvas.fill(canvas.rect(1, 1, 14, 1), BLACK_IRON, 7)
    canvas.recess(canvas.rect(5, 3, 6, 2), BLACK_IRON, 4)
    for x in (0, 8):
        canvas.plate(canvas.polygon((x + 1, 8), (x + 5, 8), (x + 6, 14), (x, 14)), BLACK_IRON, 4)
    return Family("ingots", "solid", [Tile(canvas.colours())])


def sooty_brick(canvas: Canvas, edges: Edges) -> None:
    """A back wall of brick between iron stays."""
    clay, iron = behind(BRICK), behind(BLACK_IRON)
    _bricks(canvas, clay, 3, True)
    for distance in (edges.left, edges.right, edges.top):
        trim(canvas, distance, iron, (1, 5, 4, 4, 3, 0))
    canvas.rivets((edges.side == 3) & (canvas.y % 8 == 4))


def boiler_tubes(canvas: Canvas, edges: Edges) -> None:
    """A back wall of cooling tubes, strapped across."""
    iron = behind(BLACK_IRON)
    canvas.fill(canvas.everywhere, iron, np.array([0, 3, 4, 3, 3, 2, 2, 1])[canvas.x % 8])
    canvas.plate(canvas.rect(0, 12, canvas.width, 5), iron, 3)
    canvas.rivets((canvas.y == 14) & (canvas.x % 8 == 3))
    trim(canvas, edges.top, iron, (5, 4, 3, 3, 0))
    trim(canvas, edges.side, iron, (1, 4, 3, 0))


def checkerwork(canvas: Canvas, edges: Edges) -> None:
    """The open brickwork inside a stove, with the fire behind it."""
    clay = behind(BRICK)
    faces = courses(canvas)
    canvas.fill(canvas.everywhere, clay, 1)
    canvas.plate(faces, clay, 2)
    gaps = faces & ((canvas.x + canvas.y // 8 % 2 * 8 + 3) % 16 > 10) & (edges.nearest > 5)
    canvas.fill(
        gaps, FLAME.hazed(AIR, 0.55), 0.8 + canvas.y % 8 / 5 + canvas.noise(16, 12, 3) * 1.6
    )
    trim(canvas, np.minimum(edges.side, edges.top), clay, (1, 5, 4, 4, 1))


def families() -> list[Family]:
    """The families, in the order of the standard brushes."""
    iron, oxide = behind(BLACK_IRON), behind(OXIDE)
    brick = Terrain("firebrick", firebrick, details=[spy_hole])
    plates = Terrain("cast_iron", cast_iron, common=(2, 2))
    beams = Terrain("girder", partial(girder, OXIDE), common=(2, 2))
    window = partial(walls.glazing, iron, FLAME.hazed(AIR, 0.35))
    return [
        brick.solid(),
        *brick.slopes(),
        plates.solid(),
        *plates.slopes(),
        Family("girder", "solid", beams.wall().tiles),
        _ingots(),
        fittings.grip(),
        run("catwalk", "ledge", partial(fittings.catwalk, BLACK_IRON), 2),
        run("planks", "ledge", partial(fittings.planks, SAND), 3),
        _slag(hanging=False),
        _slag(hanging=True),
        Terrain("sooty_brick", sooty_brick).wall(),
        Terrain("boiler_tubes", boiler_tubes, common=(2, 2)).wall(),
        Terrain("checkerwork", checkerwork).wall(),
        Terrain("window", window, common=(2, 2)).wall(),
        run("tower", "", partial(fittings.tower, BLACK_IRON.hazed(AIR, 0.3)), upright=True),
        run("truss", "", partial(fittings.truss, BLACK_IRON.hazed(AIR, 0.3))),
        run("post", "", partial(fittings.post, iron), 3, upright=True),
        run("railing", "", partial(fittings.railing, oxide), 3),
        run("chain", "", partial(fittings.chain, BLACK_IRON.hazed(AIR, 0.3)), upright=True),
        fittings.pipes(OXIDE.hazed(AIR, 0.3)),
    ]

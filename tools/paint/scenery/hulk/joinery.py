"""The Hulk's tiles: carpet on mahogany above, teak on enamelled steel below."""

from functools import partial

import numpy as np

from paint.scenery import fittings
from paint.scenery.canvas import Canvas, curve
from paint.scenery.fittings import run
from paint.scenery.hulk.colours import (
    AIR,
    CARPET,
    COPPER,
    ENAMEL,
    GILT,
    GLASS,
    MAHOGANY,
    MOONLIGHT,
    SILK,
    VERDIGRIS,
)
from paint.scenery.palette import BRASS, IRON, RED, RUST, TIMBER, YELLOW
from paint.scenery.surfaces import HALF, trim
from paint.scenery.terrain import Edges, Terrain
from paint.scenery.tileset import TILE, Family, Tile

FAR_WOOD, FAR_ENAMEL, FAR_BRASS, FAR_COPPER = (
    ramp.hazed(AIR, 0.55) for ramp in (MAHOGANY, ENAMEL, BRASS, COPPER)
)


def saloon(canvas: Canvas, edges: Edges) -> None:
    """Red carpet and a brass nosing, over coffered mahogany with a lozenge in each panel."""
    canvas.fill(canvas.everywhere, MAHOGANY, 1 if edges.deep else 2)
    for x in (0, HALF):
        panel = canvas.rect(x + 3, 3, 26, 26)
        canvas.recess(panel, MAHOGANY, 1)
        canvas.plate(canvas.box(x + 6, 6, 20, 20, 2), MAHOGANY, 1 if edges.deep else 2)
        lozenge = abs(canvas.x - x - 15.5) + abs(canvas.y - 15.5)
        canvas.shade((lozenge == 7) | (lozenge < 3), 1)
    canvas.shade(edges.nearest < 15 + (canvas.x + canvas.y) % 2, 1)
    trim(canvas, edges.corner, MAHOGANY, (5, 4, 4, 3, 1))
    trim(canvas, edges.right, MAHOGANY, (0, 3, 4, 5, 1))
    trim(canvas, edges.left, MAHOGANY, (0, 6, 5, 4, 1))
    canvas.fill(edges.side == 2, BRASS, 4)
    trim(canvas, edges.bottom, BRASS, (0, 4, 5, 3, 4, 4, 1))
    canvas.shade((edges.bottom > 3) & (edges.bottom < 6) & (canvas.x % 4 == 0), -3)
    pile = trim(canvas, edges.top, CARPET, (1, 6, 5, 4, 4, 3))
    motif = abs(canvas.x % 8 - 3.5) + abs(edges.top - 3.5) < 2
    canvas.fill(pile & motif, BRASS, 5)
    trim(canvas, edges.top - 6, BRASS, (7, 5, 3))
    canvas.fill(edges.top == 9, MAHOGANY, 0)
    canvas.fill(edges.side < 1, MAHOGANY, 0)
    canvas.erase((edges.top < 1) & (edges.side < 1))


def fringe(canvas: Canvas) -> None:
    """Carpet that has come away from its nosing."""
    flap = canvas.polygon((2, 5), (13, 5), (11, 11), (8, 10), (6, 14), (4, 9))
    canvas.shadow(flap)
    canvas.fill(flap, CARPET, 4 - (canvas.x % 4 == 0) - (canvas.y > 10))


def bulkhead(canvas: Canvas, edges: Edges) -> None:
    """A caulked teak deck on steel that is stiffened in a diamond, and enamelled where cut."""
    canvas.fill(canvas.everywhere, ENAMEL, 1 if edges.deep else 2)
    diamond = abs(canvas.x % HALF - 15.5) + abs(canvas.y - 15.5)
    rib = abs(diamond - 16) < 3
    canvas.plate(rib, ENAMEL, 1.6 if edges.deep else 3)
    canvas.shade((diamond == 16) & (canvas.x % 4 == 1), 1)
    canvas.recess((diamond < 8) & (abs(canvas.x % HALF - 15.5) < 5), ENAMEL, 1)
    if not edges.deep:
        canvas.stain(canvas.noise(9, 14, 6, HALF) > 0.56, VERDIGRIS)
    paint = trim(canvas, edges.corner, ENAMEL, (5, 5, 5, 4, 1))
    paint |= trim(canvas, edges.bottom, ENAMEL, (0, 4, 5, 5, 6, 1))
    paint |= trim(canvas, edges.right, ENAMEL, (0, 4, 5, 5, 6, 1))
    paint |= trim(canvas, edges.left, ENAMEL, (0, 7, 6, 6, 5, 1))
    canvas.stain(paint & (canvas.noise(5, 7, 3, HALF) > 0.66), VERDIGRIS)
    canvas.shade((edges.side == 3) & (canvas.y % 8 == 4), -2)
    canvas.shade((edges.bottom == 3) & (canvas.x % 8 == 4), -2)
    teak = trim(canvas, edges.top, TIMBER, (1, 7, 6, 5, 5, 2))
    canvas.shade(teak & (edges.top > 0) & (canvas.x % 16 == 5), -3)
    canvas.shade((edges.top == 3) & (canvas.noise(3, 32, 7, HALF) > 0.6), -1)
    trim(canvas, edges.top - 6, ENAMEL, (6, 5, 4, 0))
    canvas.fill(edges.side < 1, ENAMEL, 0)
    canvas.erase((edges.top < 1) & (edges.side < 1))


def beam(canvas: Canvas, edges: Edges) -> None:
    """Green marble in a brass frame."""
    veins = abs(canvas.noise(9, 9, 4, HALF) - 0.5)
    canvas.fill(canvas.everywhere, VERDIGRIS, 2 + (veins < 0.09) + (veins < 0.025))
    trim(canvas, edges.right, BRASS, (0, 3, 4, 1))
    trim(canvas, edges.left, BRASS, (0, 6, 4, 1))
    trim(canvas, edges.bottom, BRASS, (0, 3, 5, 1))
    trim(canvas, edges.top, BRASS, (1, 7, 6, 4, 1))
    canvas.fill(edges.side < 1, BRASS, 0)


def trunks() -> Family:
    """Steamer trunks, to stack into steps."""
    tiles = []
    for hide, label in ((TIMBER, ENAMEL), (VERDIGRIS, RED), (CARPET, ENAMEL)):
        canvas = Canvas(TILE, TILE)
        canvas.fill(canvas.everywhere, MAHOGANY, 0)
        canvas.plate(canvas.box(0, 1, 15, 14), hide, 4)
        canvas.shade(canvas.rect(1, 1, 13, 2), 2)
        canvas.shade(canvas.rect(0, 6, 15, 1), -3)
        canvas.fill(canvas.rect(2, 1, 1, 14) | canvas.rect(12, 1, 1, 14), BRASS, 6)
        canvas.plate(canvas.rect(6, 5, 3, 4), BRASS, 6)
        canvas.fill(canvas.rect(4 if label == RED else 8, 11, 3, 2), label, 6)
        tiles.append(Tile(canvas.colours()))
    return Family("ballast", "solid", tiles)


def balcony(canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """A marble shelf on brass scrolls."""
    canvas.fill(canvas.ring(4, 6, 4, 1) | canvas.ring(12, 6, 4, 1), BRASS, 4)
    canvas.erase(canvas.y < 7)
    canvas.fill(canvas.y < 7, ENAMEL, np.interp(canvas.y, range(7), (1, 7, 7, 6, 5, 5, 0)))
    canvas.fill(canvas.y == 5, BRASS, 5)
    canvas.shade(canvas.line((4, 2), (7, 4)) & bool(variant), -1)
    canvas.fill(canvas.rect(0, 0, first, 7) | canvas.rect(TILE - 1, 0, last, 7), ENAMEL, 1)


def broken_glass() -> Family:
    """Panes and bottles, points up, in the red of what was in them."""
    tiles = []
    for shards in (
        ((3, 0, 6), (12, 15, 3), (8, 6, 1)),
        ((8, 11, 5), (3, 3, 1), (13, 12, 7)),
        ((2, 4, 4), (7, 7, 8), (11, 13, 1)),
    ):
        canvas = Canvas(TILE, TILE)
        for root, tip, top in shards:
            shard = canvas.polygon((root - 3, 15), (root - 2, 10), (tip, top), (root + 3, 15))
            canvas.fill(canvas.grown(shard), GLASS, 0)
            canvas.fill(shard, GLASS, np.where((canvas.x + canvas.y) % 7 < 2, 6, 5))
            canvas.fill(canvas.rim(shard, -1, 0), GLASS, 7)
            canvas.stain(shard & (canvas.y > 12 - canvas.x % 3 // 2), RED)
        tiles.append(Tile(canvas.colours()))
    return Family("spikes", "hazard", tiles)


def live_cables() -> Family:
    """Cut cables, arcing at their ends."""
    tiles = []
    for ends in (((3, 11), (11, 8)), ((5, 7), (12, 12)), ((4, 12), (10, 10))):
        canvas = Canvas(TILE, TILE)
        for (x, y), sheath in zip(ends, (RED, YELLOW), strict=True):
            cable = canvas.stroke(curve((x + 1, -1), (x + 4, y / 2), (x, y)), 2.2)
            canvas.fill(canvas.grown(cable), IRON, 0)
            canvas.tube(cable, sheath, 4.4, upright=True)
        (left, high), (right, low) = ends
        arc = canvas.line((left, high), (left + 2, 15), (left + 4, 11), (right - 1, 14), ends[1])
        canvas.fill(arc, GLASS, 6)
        for x, y in ((left, high), (right, low)):
            canvas.fill(abs(canvas.x - x) ** 0.6 + abs(canvas.y - y) ** 0.6 < 2, GLASS, 7)
        tiles.append(Tile(canvas.colours()))
    return Family("spikes_hanging", "hazard", tiles)


def wallpaper(canvas: Canvas, edges: Edges) -> None:
    """Silk in a pattern of fans, under a picture rail."""
    canvas.fill(canvas.everywhere, SILK, 3)
    for row in range(4):
        for x in range(8 * (row % 2), canvas.width, 16):
            fan = canvas.ring(x, row * 8 + 8, 8, 1) | canvas.ring(x, row * 8 + 8, 3, 1)
            canvas.shade(fan & (canvas.y // 8 == row), 1)
    canvas.shade(canvas.noise(10, 26, 9) > 0.66, -1)
    trim(canvas, edges.left, FAR_WOOD, (1, 5, 4, 3, 1))
    trim(canvas, edges.right, FAR_WOOD, (1, 3, 4, 2))
    trim(canvas, edges.top, FAR_BRASS, (5, 4, 2, 3, 1))


def tiling(canvas: Canvas, edges: Edges) -> None:
    """A galley's glazed tiles, with a few fallen."""
    canvas.fill(canvas.everywhere, FAR_ENAMEL, 4)
    canvas.shade((canvas.x % 8 == 1) & (canvas.y % 8 < 3), 1)
    for x, y in ((8, 8), (48, 16), (40, 24)):
        canvas.fill(canvas.rect(x, y, 8, 8), SILK, 2 if x == 8 else 5)
    canvas.fill((canvas.x % 8 == 0) | (canvas.y % 8 == 0), FAR_ENAMEL, 3)
    trim(canvas, edges.side, FAR_ENAMEL, (1, 4, 2))
    trim(canvas, edges.top, SILK, (2, 7, 6, 6, 5, 1))


def wainscot(canvas: Canvas, edges: Edges) -> None:
    """Dark panelling."""
    canvas.fill(canvas.everywhere, FAR_WOOD, 3)
    for x in range(0, canvas.width, 16):
        canvas.recess(canvas.box(x + 3, 6, 11, 23), FAR_WOOD, 2)
    trim(canvas, edges.side, FAR_WOOD, (1, 4, 3))
    trim(canvas, edges.top, FAR_BRASS, (5, 4, 2, 1))


def leaded_glass(canvas: Canvas, edges: Edges) -> None:
    """Diamond panes, with the moon behind them."""
    canvas.fill(canvas.everywhere, MOONLIGHT, 3 + (canvas.noise(8, 8, 2, HALF) > 0.5))
    canvas.stain(abs(canvas.x % 16 - 8) + abs(canvas.y % 16 - 8) < 4, GILT)
    canvas.fill(((canvas.x + canvas.y) % 8 == 4) | ((canvas.x - canvas.y) % 8 == 4), SILK, 2)
    trim(canvas, edges.nearest, FAR_WOOD, (1, 5, 4, 2))


def column(canvas: Canvas, first: bool, last: bool, _variant: int) -> None:
    """A fluted column, gilt at both ends."""
    canvas.tube(canvas.rect(2, 0, 12, TILE), FAR_ENAMEL, 4, upright=True)
    canvas.shade(canvas.painted & (canvas.x % 3 == 0), -1)
    for y in [5] * first + [10] * last:
        canvas.tube(canvas.box(0, y, TILE, 6), FAR_BRASS, 4, upright=True)
        canvas.shade(canvas.rect(0, y + 3, TILE, 1), -2)


def frieze(canvas: Canvas, _first: bool, _last: bool, _variant: int) -> None:
    """A gilt wave on a mahogany beam."""
    canvas.fill(canvas.y < 14, FAR_WOOD, 2)
    scroll = canvas.line((0, 10), (3, 10), (3, 4), (12, 4), (12, 8), (7, 8), (7, 10), (15, 10))
    canvas.fill(scroll, FAR_BRASS, 5)
    canvas.fill((canvas.y < 2) | (canvas.y // 2 == 6), FAR_BRASS, 4 - canvas.y % 2 * 2)


def balustrade(canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """Turned balusters under a rail, with one snapped here and there."""
    for x in (4, 12):
        turned = canvas.rect(x - 1, 4, 2, 12) | canvas.ellipse(x, 11, 2.4, 3)
        canvas.tube(turned & (canvas.y > 9 * (variant == 2 and x == 4)), FAR_WOOD, 5, upright=True)
    canvas.tube(canvas.rect(0, 2, TILE, 3), FAR_BRASS, 5)
    for x in [0] * first + [11] * last:
        canvas.plate(canvas.rect(x, 4, 5, 12), FAR_WOOD, 5)
        canvas.rounded(canvas.disc(x + 2.5, 2.5, 2.5), FAR_BRASS, 6, 2)


def families() -> list[Family]:
    """The families, in the brush order that all areas share."""
    carpeted = Terrain("quay", saloon, common=(2, 2), top_details=[fringe])
    decked = Terrain("hull", bulkhead, common=(2, 2))
    return [
        carpeted.solid(),
        *carpeted.slopes(),
        decked.solid(),
        *decked.slopes(),
        Family("girder", "solid", Terrain("girder", beam, common=(2, 2)).wall().tiles),
        trunks(),
        fittings.grip(),
        run("catwalk", "ledge", balcony, 2),
        run("planks", "ledge", partial(fittings.planks, TIMBER), 3),
        broken_glass(),
        live_cables(),
        Terrain("wallpaper", wallpaper).wall(),
        Terrain("tiling", tiling).wall(),
        Terrain("wainscot", wainscot, common=(2, 2)).wall(),
        Terrain("window", leaded_glass, common=(2, 2)).wall(),
        run("column", "", column, upright=True),
        run("frieze", "", frieze),
        run("post", "", partial(fittings.post, RUST.hazed(AIR, 0.55)), 3, upright=True),
        run("balustrade", "", balustrade, 3),
        run("chain", "", partial(fittings.chain, FAR_BRASS), upright=True),
        fittings.pipes(FAR_COPPER),
    ]

"""What the range is made of: turf on mud, poured concrete, sandbags and wire."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.fittings import run
from paint.scenery.kit import Materials, standard_families
from paint.scenery.palette import FLAME, IRON, RED, RUST, Ramp
from paint.scenery.proving_ground.palette import (
    AIR,
    CONCRETE,
    DRAB,
    HESSIAN,
    MUD,
    SILVER,
    TURF,
    WET_WOOD,
)
from paint.scenery.surfaces import HALF, trim
from paint.scenery.terrain import Edges, Terrain
from paint.scenery.tileset import TILE, Family, Tile

MATERIALS = Materials(
    stone=CONCRETE,
    steel=SILVER,
    rust=DRAB,
    wood=WET_WOOD,
    glass=FLAME.hazed(AIR, 0.4),
    air=AIR,
    haze=0.5,
)
FLINTS = ((7, 21, 4, 2.6), (24, 9, 3, 2), (41, 26, 3, 2), (55, 22, 4.6, 3), (39, 8, 2.4, 1.8))
"""Stones in the mud, each clear of the tile borders: centre and radii."""


def turf(canvas: Canvas, edges: Edges) -> None:
    """Wet grass hanging over beds of clay and flint."""
    beds = np.sin((canvas.y + canvas.noise(14, 32, 3, HALF) * 7) * np.pi / 8)
    canvas.fill(canvas.everywhere, MUD, 2 - (beds > 0.55))
    crumbs = canvas.noise(3, 2, 4, HALF)
    canvas.shade((crumbs > 0.7) & (beds < 0), 0 if edges.deep else 1)
    ragged = canvas.noise(4, 4, 1, HALF) * 7
    canvas.shade(edges.nearest < 10 + ragged, 1)
    for x, y, wide, tall in FLINTS:
        canvas.rounded(canvas.ellipse(x, y, wide, tall), MUD, 2.4 if edges.deep else 4, 2)
    canvas.shade(edges.left < 1 + ragged / 2, 2)
    canvas.shade(edges.right < ragged / 2, 1)
    canvas.shade(edges.bottom < 1 + ragged / 2, 1)
    canvas.fill((edges.side < 1) | (edges.bottom < 1), MUD, 0)

    fringe = 4 + canvas.noise(1.6, 32, 7, HALF) * 5 + canvas.noise(9, 32, 8, HALF) * 3
    canvas.fill(edges.top < fringe + 2, MUD, 1)
    sod = edges.top < fringe
    canvas.fill(sod, TURF, np.interp(edges.top / fringe, (0, 0.25, 0.6, 1), (6, 5, 4, 2.6)))
    blades = canvas.noise(1.3, 32, 5, HALF)
    canvas.shade(sod & (blades > 0.62) & (edges.top < 4), 1)
    canvas.shade(sod & (blades < 0.36) & (edges.top > 1), -1)
    canvas.erase((edges.top < 2) & (edges.side + edges.top < 2))


def puddle(canvas: Canvas) -> None:
    """Rain standing in a rut."""
    water = canvas.ellipse(8, 0, 7, 3.6) & (canvas.y < 8)
    canvas.fill(canvas.grown(water) & (canvas.y < 8), TURF, 3)
    canvas.fill(water, SILVER, np.where(canvas.y < 1, 6, 4))


def dud(canvas: Canvas) -> None:
    """A shell that never went off."""
    canvas.rounded(canvas.stroke([(5, 11), (11, 6)], 5), MUD, 4.4, 2)
    canvas.fill(canvas.line((5, 8), (8, 12)), TURF, 4)


def shuttering(canvas: Canvas, stone: Ramp, level: int, marked: bool = True) -> None:
    """Covers the canvas with concrete that shows its boards and tie holes."""
    canvas.fill(canvas.everywhere, stone, level)
    grain = canvas.noise(10, 1, 6, HALF)
    canvas.shade((canvas.y % 8 == 7) & (grain > 0.3), -1)
    canvas.shade((canvas.y % 8 == 0) & (grain > 0.52) & marked, 1)
    canvas.shade(canvas.x % HALF == 27, -1)
    for x, y in ((9, 11), (41, 27)):
        canvas.recess(canvas.rect(x, y, 2, 2), stone, level - 1)


def concrete(canvas: Canvas, edges: Edges) -> None:
    """A bunker's wall, chamfered, with the rain running down it."""
    shuttering(canvas, CONCRETE, 2 if edges.deep else 3, not edges.deep)
    canvas.shade(edges.nearest < 9 + canvas.noise(5, 5, 3, HALF) * 7, 1)
    runs = canvas.noise(2, 32, 9, HALF)
    canvas.shade(edges.top < 5 + (runs - 0.4) * 34, -1)
    trim(canvas, edges.corner, CONCRETE, (5, 4, 4))
    trim(canvas, edges.bottom, CONCRETE, (0, 4, 5, 3))
    trim(canvas, edges.right, CONCRETE, (0, 5, 5, 3))
    trim(canvas, edges.left, CONCRETE, (0, 6, 5, 4))
    cap = trim(canvas, edges.top, CONCRETE, (1, 7, 6, 5, 5, 4, 1))
    canvas.shade(cap & (edges.top == 2) & (canvas.noise(6, 32, 2, HALF) > 0.55), 1)
    canvas.shade(cap & (edges.top > 2) & (edges.top < 6) & (runs > 0.62), -1)
    canvas.fill(edges.side < 1, CONCRETE, 0)
    canvas.fill((edges.top + edges.side < 3) & (edges.top >= 0), CONCRETE, 1)
    canvas.erase(edges.top + edges.side < 2)


def shell_scar(canvas: Canvas) -> None:
    """A bite out of the concrete, down to its bars."""
    hole = canvas.polygon((3, 6), (8, 3), (13, 6), (12, 12), (6, 13))
    canvas.recess(hole, CONCRETE, 2)
    canvas.fill(hole & ((canvas.x == 7) | (canvas.y == 9)), RUST, 4)


def embrasure(canvas: Canvas) -> None:
    """A gun slit."""
    canvas.recess(canvas.rect(2, 6, 12, 5), CONCRETE, 2)
    canvas.fill(canvas.rect(4, 8, 8, 2), CONCRETE, 0)


def sandbags() -> Family:
    """Bags laid in courses, to stack into steps and parapets."""
    tiles = []
    for lower in ((-4, 4, 12), (-3, 5, 13)):
        canvas = Canvas(TILE, TILE)
        canvas.fill(canvas.y > 1, HESSIAN, 1)
        for y, starts, level in ((10, (0, 8), 3.6), (5, lower, 4), (0, (0, 8), 5)):
            for x in starts:
                canvas.rounded(canvas.box(x, y, 8, 6), HESSIAN, level, 2)
        tiles.append(Tile(canvas.colours()))
    return Family("sandbags", "solid", tiles)


def wire(hanging: bool = False) -> Family:
    """Coils of barbed wire on red pickets."""
    tiles = []
    for picket in (None, 7, None):
        canvas = Canvas(TILE, TILE, wrap="x")
        coils = [canvas.ellipse(x, 9, 5.6, 7) & ~canvas.ellipse(x, 9, 4.4, 5.8) for x in (4, 12)]
        for coil in coils:
            canvas.fill(canvas.moved(coil, 1, 1), IRON, 0)
        if picket:
            canvas.plate(canvas.rect(picket, 0, 3, TILE), RED, 4.6)
        for coil in coils:
            canvas.fill(coil, SILVER, 7.4 - canvas.y / 6)
        for x, y in ((3, 2), (11, 2), (8, 8), (0, 11)):
            barb = canvas.line((x - 1, y - 2), (x + 1, y + 1)) | canvas.rect(x - 1, y, 3, 1)
            canvas.fill(barb, RED, 5)
            canvas.fill(canvas.rect(x - 1, y - 2, 1, 1), SILVER, 7)
        tiles.append(Tile(canvas.colours()[:: -1 if hanging else 1]))
    return Family("wire_hanging" if hanging else "wire", "hazard", tiles)


def casemate(canvas: Canvas, edges: Edges) -> None:
    """The inside of a bunker."""
    stone = CONCRETE.hazed("0c1828", 0.62)
    shuttering(canvas, stone, 3)
    canvas.shade(canvas.noise(2, 20, 5) * 0.5 + canvas.noise(14, 16, 2) * 0.5 > 0.62, -1)
    trim(canvas, edges.left, stone, (1, 5, 4))
    trim(canvas, edges.right, stone, (1, 2))
    trim(canvas, edges.top, stone, (5, 4, 4, 1, 2))


def netting(canvas: Canvas, edges: Edges) -> None:
    """Camouflage net, threaded with scrim."""
    cord, scrim = MATERIALS.behind(DRAB), MATERIALS.behind(TURF)
    canvas.fill(((canvas.x + canvas.y) % 8 == 0) | ((canvas.x - canvas.y) % 8 == 0), cord, 3)
    for seed, ramp in ((3, cord), (8, scrim)):
        canvas.plate(canvas.noise(5, 4, seed, HALF) > 0.58, ramp, 3)
    canvas.erase(np.minimum(edges.side, edges.bottom) < canvas.noise(6, 6, 2, HALF) * 9)
    trim(canvas, edges.top, cord, (5, 2))


def revetment(canvas: Canvas, edges: Edges) -> None:
    """The side of a trench: boards held back by stakes."""
    wood = MATERIALS.behind(WET_WOOD).hazed("101828", 0.25)
    board = (canvas.y + 2 * (canvas.x % HALF > 13)) % 8
    canvas.fill(canvas.everywhere, wood, np.array([4, 3, 3, 3, 3, 3, 2, 0])[board])
    canvas.shade((canvas.noise(9, 1, 4) > 0.68) & (board < 6), -1)
    canvas.erase(edges.top < 3)
    for x in (11, 11 + HALF):
        canvas.tube(canvas.rect(x, 0, 5, canvas.height), wood, 3.4, upright=True)


def mast(canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """A length of radio mast, in bands of red and white."""
    paint = MATERIALS.behind(RED if variant else SILVER)
    canvas.fill(canvas.line((3, 0), (12, 7), (3, 15)) | canvas.line((3, 8), (12, 8)), paint, 3)
    for x in (2, 12):
        canvas.fill(canvas.rect(x, 0, 2, TILE), paint, 5 - (canvas.x - x) * 2)
    for y in [0] * first + [12] * last:
        canvas.plate(canvas.rect(0, y, TILE, 4), paint, 4)


def fence(canvas: Canvas, first: bool, last: bool, variant: int) -> None:
    """Three strands on leaning stakes."""
    strand = MATERIALS.behind(SILVER)
    for y in (5, 9, 13):
        canvas.fill(
            canvas.line((7 * first, y), (8, y + variant % 2), (15 - 7 * last, y)), strand, 3
        )
    if first or last or variant != 1:
        stake = canvas.stroke([(8, 16), (7 + variant, 2)], 2.4)
        canvas.plate(stake, MATERIALS.behind(WET_WOOD), 4)


def cable(canvas: Canvas, _first: bool, last: bool, _variant: int) -> None:
    """A balloon's mooring wire."""
    steel = MATERIALS.behind(SILVER)
    canvas.fill(canvas.rect(7, 0, 1, TILE), steel, 4 + (canvas.y % 4 == 0))
    canvas.fill(canvas.rect(8, 0, 1, TILE), steel, 1)
    if last:
        canvas.plate(canvas.rect(6, 11, 4, 5), steel, 4)


def families() -> list[Family]:
    """The standard brushes, with the range's own materials in their places."""
    earth = Terrain("turf", turf, details=[dud], top_details=[puddle])
    bunker = Terrain("concrete", concrete, details=[shell_scar, embrasure])
    own = {
        **dict(enumerate([earth.solid(), *earth.slopes(), bunker.solid(), *bunker.slopes()])),
        15: sandbags(),
        19: wire(),
        20: wire(hanging=True),
        21: Terrain("casemate", casemate).wall(),
        22: Terrain("netting", netting, common=(2, 2)).wall(),
        23: Terrain("revetment", revetment, common=(2, 2)).wall(),
        25: run("mast", "", mast, 2, upright=True),
        28: run("fence", "", fence, 3),
        29: run("cable", "", cable, upright=True),
    }
    return [own.get(brush, family) for brush, family in enumerate(standard_families(MATERIALS))]

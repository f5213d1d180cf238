"""Back walls, as painting functions for `Terrain`. Give them hazed ramps, so they recede."""

import numpy as np

from paint.scenery.canvas import Canvas
from paint.scenery.palette import Ramp
from paint.scenery.surfaces import HALF, blockwork, trim
from paint.scenery.terrain import Edges

CORRUGATION = np.array([4, 3, 3, 2])


def corrugated(iron: Ramp, rust: Ramp, canvas: Canvas, edges: Edges) -> None:
    """Lapped sheets of corrugated iron, rusting from their lower edges."""
    canvas.fill(canvas.everywhere, iron, CORRUGATION[canvas.x % 4])
    down = (canvas.y - np.where(canvas.x % HALF < 16, 6, 9)) % 32
    canvas.stain(down > 40 - canvas.noise(2, 32, 3) * 9 - canvas.noise(16, 32, 4) * 11, rust)
    canvas.shade(down < 1 + (canvas.x % 4 > 1), -1)
    canvas.shade((down == 4) & (canvas.x % 8 == 0), 1)
    trim(canvas, edges.left, iron, (2, 5, 4, 3, 1))
    trim(canvas, edges.right, iron, (1, 3, 4, 2))
    trim(canvas, edges.top, rust, (5, 4, 4, 3, 1))
    canvas.shade((edges.top > 4) & (edges.top < 7 + (canvas.x % 4 > 1)), -1)


def ribs(steel: Ramp, rust: Ramp, canvas: Canvas, edges: Edges) -> None:
    """The inside of a hull: pierced frames over plating, which is torn away at the edges."""
    canvas.fill(canvas.everywhere, steel, 2)
    canvas.stain(canvas.noise(3, 16, 5) * 0.4 + canvas.noise(16, 16, 2) * 0.6 > 0.6, rust)
    canvas.tube(canvas.rect(0, 18, canvas.width, 4), steel, 2.6)
    torn = np.minimum(edges.top, edges.side) - canvas.noise(5, 5, 8, HALF) * 11
    canvas.fill(torn < 1, rust, 3)
    canvas.erase(torn < -1)
    for x in (3, 3 + HALF):
        frame = canvas.rect(x, 0, 10, canvas.height) & (edges.top > abs(canvas.x - x - 2) // 2)
        canvas.shade(canvas.moved(frame, 3, 0), -1)
        canvas.fill(frame, rust, np.interp(canvas.x - x, (0, 1, 2, 8, 9), (4, 4, 3, 3, 2)))
        for y in (8, 24):
            canvas.recess(canvas.ellipse(x + 5.5, y + 1, 2.2, 3.6) & frame, steel, 2)


def undercroft(stone: Ramp, canvas: Canvas, edges: Edges) -> None:
    """Masonry standing back from the quay."""
    blockwork(canvas, stone, 3)
    trim(canvas, edges.left, stone, (2, 4))
    trim(canvas, edges.right, stone, (1, 2))
    trim(canvas, edges.top, stone, (5, 4, 4, 3, 2))


def glazing(frame: Ramp, glass: Ramp, canvas: Canvas, edges: Edges) -> None:
    """A window of small panes, of any size."""
    canvas.fill(canvas.everywhere, glass, 4)
    canvas.shade((canvas.x + canvas.y) % HALF < 9, 1)
    canvas.shade(canvas.rect(8, 16, 8, 8) | canvas.rect(24, 0, 8, 8), -2)
    bars = (canvas.x % 8 == 0) | (canvas.y % 8 == 0)
    canvas.shade(canvas.moved(bars, 0, 1), -1)
    canvas.fill(bars, frame, 2)
    trim(canvas, edges.left, frame, (4, 3, 1))
    trim(canvas, edges.right, frame, (1, 3))
    trim(canvas, edges.top, frame, (4, 3, 1))
    trim(canvas, edges.bottom, frame, (1, 3, 5))


def panelling(wood: Ramp, rail: Ramp, canvas: Canvas, edges: Edges) -> None:
    """Tongued boards under a rail."""
    canvas.fill(canvas.everywhere, wood, 3 + (canvas.x % 8 == 5) - (canvas.x % 8 == 4))
    canvas.shade((canvas.x % 8 == 0) & (canvas.noise(4, 10, 2) > 0.62), -1)
    trim(canvas, edges.left, wood, (2, 5, 4, 2))
    trim(canvas, edges.right, wood, (1, 3, 4))
    trim(canvas, edges.bottom, wood, (2, 3, 3, 4))
    trim(canvas, edges.top, rail, (5, 4, 3, 1, 2))

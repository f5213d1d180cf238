"""Solid materials, as painting functions for `Terrain`. Each takes its ramps first."""

import numpy as np

from paint.scenery.canvas import Canvas, Field, Mask
from paint.scenery.palette import Ramp
from paint.scenery.terrain import Edges

HALF = 32
"""The repeat of everything that must match between common and rare tiles."""
BLOCKS = ((6, 0, 21, 16), (27, 0, 11, 8), (27, 8, 11, 8), (-12, 16, 32, 16))


def band(distance: Field, levels: tuple[int, ...]) -> tuple[Mask, Field]:
    """The strip along an edge that `levels` covers, and its level at each pixel."""
    strip = (distance >= 0) & (distance < len(levels))
    return strip, np.interp(distance, range(len(levels)), levels)


def trim(canvas: Canvas, distance: Field, ramp: Ramp, levels: tuple[int, ...]) -> Mask:
    """Paints a moulding along an edge, from the outside in."""
    strip, level = band(distance, levels)
    canvas.fill(strip, ramp, level)
    return strip


def blockwork(canvas: Canvas, stone: Ramp, level: int, relief: bool = True) -> Mask:
    """Covers the canvas with dressed blocks, and returns their faces."""
    canvas.fill(canvas.everywhere, stone, level - 1)
    faces = ~canvas.everywhere
    chips = canvas.noise(5, 5, 5) > 0.74
    for offset in (0, HALF):
        for x, y, width, height in BLOCKS:
            block = canvas.box(x + offset, y, width - 1, height - 1)
            block &= ~(canvas.grown(~block) & chips)
            faces |= block
    canvas.fill(faces, stone, level)
    lit = canvas.rim(faces, 0, -1) | canvas.rim(faces, -1, 0)
    lit |= canvas.rim(faces, 0, -3) & (canvas.noise(8, 6, 2, HALF) > 0.58)
    canvas.shade(lit if relief else lit & (canvas.noise(14, 10, 3) > 0.62), 1)
    canvas.shade(canvas.rim(faces, 1, 2) & ~lit & (canvas.noise(9, 7, 8) > 0.62), -1)
    for x, y in ((19, 7), (4, 24), (44, 26)):
        canvas.shade(canvas.rect(x, y, 2, 1), -1)
        canvas.shade(canvas.rect(x, y + 1, 2, 1), int(relief))
    canvas.shade(canvas.line((42, 1), (43, 5), (46, 7), (45, 11)), -1)
    canvas.shade(canvas.line((28, 17), (27, 21), (23, 24)), -1)
    return faces


def masonry(stone: Ramp, canvas: Canvas, edges: Edges) -> None:
    """A sea wall: sunlit coping over blocks that darken inwards."""
    faces = blockwork(canvas, stone, 2, relief=not edges.deep)
    ragged = canvas.noise(4, 4, 1, HALF) * 5
    canvas.shade((edges.nearest < 11 + ragged) & faces, 1)
    canvas.shade((edges.left < 3 + ragged) & faces, 1)
    canvas.shade((edges.right < 1 + ragged / 2) & faces, 1)
    canvas.shade((edges.left < 2) & faces, 1)
    trim(canvas, edges.bottom, stone, (0, 5, 4))

    coping = trim(canvas, edges.top, stone, (1, 7, 7, 6, 6, 5, 4, 1))
    canvas.shade(edges.top == 8, -1)
    face = coping & (edges.top > 1) & (edges.top < 7)
    canvas.shade(face & (edges.top == 4) & (canvas.noise(2.5, 32, 4) > 0.62), -1)
    canvas.shade(face & (edges.top == 5) & (canvas.noise(2, 32, 9) > 0.72), -1)
    joint = canvas.x % HALF == 10
    canvas.shade(coping & joint & (edges.top > 0), -2)
    canvas.shade(face & canvas.moved(joint, 1, 0), 1)
    canvas.shade(face & (edges.left == 1), 1)
    canvas.shade(face & (edges.right == 1), -1)
    canvas.fill(edges.side < 1, stone, 1)
    canvas.erase((edges.top < 1) & (edges.side < 1))


def weed(growth: Ramp, seed: int, canvas: Canvas) -> None:
    """Weed trailing from under a coping."""
    clump = np.sqrt(np.clip(1 - ((canvas.x - 7.5) / 7) ** 2, 0, 1))
    length = clump * (canvas.noise(1.4, 32, seed) * 8 + 1.5)
    fronds = (canvas.y >= 7) & (canvas.y < 6.5 + length)
    canvas.shadow(fronds)
    canvas.fill(fronds, growth, np.where(canvas.y < 5 + length * 0.7, 4, 3))


def mooring(metal: Ramp, canvas: Canvas) -> None:
    """A ring under a coping."""
    canvas.rounded(canvas.ring(7, 11, 4, 1.6), metal, 4.4, 1)
    canvas.plate(canvas.rect(6, 5, 3, 4), metal, 4)


def strakes(canvas: Canvas, steel: Ramp, deep: bool) -> None:
    """Covers the canvas with staggered, riveted plates."""
    canvas.fill(canvas.everywhere, steel, 1)
    heads = ~canvas.everywhere
    for x, y in ((8, 0), (40, 0), (24, 16), (56, 16)):
        plate = canvas.box(x, y, HALF - 1, 15)
        canvas.fill(plate, steel, 2)
        lit = canvas.rim(plate, 0, -1) | canvas.rim(plate, -1, 0)
        canvas.shade(lit & canvas.rect(x, y, 14, 7) if deep else lit, 1)
        heads |= canvas.rect(x + 2, y + 3, HALF - 4, 1) & (canvas.x % 4 == 3)
        heads |= plate & canvas.rect(x + 3, y, 1, 13) & (canvas.y % 4 == 3)
    canvas.shade(heads & (not deep), 1)
    canvas.shade(canvas.moved(heads, 0, 1), -1)


def plating(steel: Ramp, rust: Ramp, canvas: Canvas, edges: Edges) -> None:
    """A ship's side: a bright deck edge, angle iron at the cuts, and rust running down."""
    strakes(canvas, steel, edges.deep)
    chequer = (canvas.x + canvas.y) % 2
    canvas.shade(edges.nearest < 14 + chequer * 2, 1)
    for x, y, length in () if edges.deep else ((14, 0, 12), (37, 16, 10), (50, 0, 7)):
        run = canvas.rect(x - 1, y, 6, 2) | canvas.rect(x, y, 3, length // 2)
        canvas.stain(run | canvas.rect(x + 1, y, 1, length), rust)
    frame = trim(canvas, edges.corner, steel, (4, 4, 4, 3, 1))
    frame |= trim(canvas, edges.bottom, steel, (0, 3, 4, 5, 1))
    frame |= trim(canvas, edges.right, steel, (0, 3, 4, 4, 5, 1))
    frame |= trim(canvas, edges.left, steel, (0, 6, 5, 4, 4, 1))
    canvas.rivets(
        ((edges.left == 3) | (edges.right == 3)) & (canvas.y % 8 == 2) & (edges.bottom > 3)
    )
    canvas.fill(edges.bottom < 1, steel, 0)
    deck = trim(canvas, edges.top, steel, (1, 7, 6, 6, 3, 5, 5, 4, 1))
    canvas.shade((edges.top == 2) & (canvas.noise(6, 32, 2, HALF) > 0.55), 1)
    canvas.shade((edges.top == 5) & (canvas.x % 8 == 3), 2)
    canvas.shade((edges.top == 6) & (canvas.x % 8 == 3), -2)
    canvas.fill(edges.side < 1, steel, 1)
    canvas.erase((edges.top < 1) & (edges.side < 1))
    worn = canvas.noise(7, 6, 21) + canvas.noise(2, 3, 4) * 0.3 > 0.92
    canvas.stain(worn & (deck | frame) & (canvas.level < 5), rust)


def girder(steel: Ramp, canvas: Canvas, edges: Edges) -> None:
    """A box girder: flanges round a shadowed web with diagonal braces."""
    canvas.fill(canvas.everywhere, steel, 2)
    zigzag = abs((canvas.x + 0.5) % HALF - 16) - abs((canvas.y + 0.5) % HALF - 16)
    brace = abs(zigzag) < 2.5
    canvas.shade(canvas.moved(brace, 0, 2), -1)
    canvas.fill(brace, steel, 3)
    canvas.shade(canvas.rim(brace, 0, -1), 1)
    trim(canvas, edges.right, steel, (0, 3, 4, 5, 1))
    trim(canvas, edges.left, steel, (0, 6, 5, 4, 1))
    strip, level = band(edges.bottom, (0, 3, 4, 5))
    canvas.fill(strip & (edges.side > 0), steel, level)
    flange = trim(canvas, edges.top, steel, (1, 7, 6, 5, 4, 1))
    canvas.shade((edges.top == 2) & (canvas.noise(5, 32, 2, HALF) > 0.6), 1)
    canvas.rivets((edges.top == 3) & (canvas.x % 8 == 4))
    canvas.rivets((edges.side == 2) & (canvas.y % 8 == 4) & ~flange & ~strip)
    canvas.fill(edges.side < 1, steel, 1)


def porthole(frame: Ramp, glass: Ramp, canvas: Canvas) -> None:
    """A blind porthole."""
    canvas.rounded(canvas.disc(8, 9, 5.5), frame, 3, 2)
    canvas.fill(canvas.disc(8, 9, 3.4), glass, 0)
    canvas.fill(canvas.line((7, 10), (9, 8)), glass, 3)


def patch(metal: Ramp, canvas: Canvas) -> None:
    """A plate bolted over a hole."""
    canvas.plate(canvas.box(2, 5, 12, 8), metal, 2)
    canvas.rivets(np.isin(canvas.x, (4, 11)) & np.isin(canvas.y, (7, 10)))


def drain(stone: Ramp, canvas: Canvas) -> None:
    """The barred mouth of a culvert."""
    canvas.rounded(canvas.disc(8, 8, 6.5), stone, 3, 2)
    mouth = canvas.disc(8, 8, 4.4)
    canvas.fill(mouth, stone, 0)
    canvas.fill(mouth & (canvas.x % 3 == 0) & (canvas.y > 4), stone, 2)

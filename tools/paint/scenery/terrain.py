"""Turns one painting function into every edge, corner and slope of a terrain.

The function paints a repeating swatch, 4 tiles by 2, and is told how far each pixel is from
open air on each side. It is called once for each shape a tile can have, and tiles are cut
from the swatches. Rare shapes keep only the swatch's left part, so the two halves should
meet at the tile borders.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

import numpy as np

from paint.scenery.canvas import Canvas, Field
from paint.scenery.tileset import TILE, Family, Tile

SWATCH = (4, 2)
INSIDE = "?#? ### ?#?"
TOP = "?.? ### ?#?"
FAR = 99.0
DEEP = 3
"""Cells from the air at which a terrain sinks into shadow."""

_ROWS, _COLUMNS = np.indices((SWATCH[1] * TILE, SWATCH[0] * TILE), dtype=np.float64) % TILE

SLOPES = {
    # Collision class: surface depth at the left and at the right, rule of the tile beneath.
    "slope_up": (16, 0, ".^# ### ?#?"),
    "slope_down": (0, 16, "#^. ### ?#?"),
    "ramp_up_low": (16, 8, ".^^ ### ?##"),
    "ramp_up_high": (8, 0, "^^# ### ?#?"),
    "ramp_down_high": (0, 8, "#^^ ### ?#?"),
    "ramp_down_low": (8, 16, "^^. ### ##?"),
}


def _far() -> Field:
    return np.full_like(_ROWS, FAR)


@dataclass(frozen=True)
class Edges:
    """Pixels from open air in each direction: 0 on the outermost pixel, `FAR` if joined."""

    top: Field = field(default_factory=_far)
    bottom: Field = field(default_factory=_far)
    left: Field = field(default_factory=_far)
    right: Field = field(default_factory=_far)
    corner: Field = field(default_factory=_far)
    deep: bool = False

    @property
    def side(self) -> Field:
        """The distance to the nearer side."""
        return np.asarray(np.minimum(self.left, self.right))

    @property
    def nearest(self) -> Field:
        """The distance to the nearest air of all."""
        return np.asarray(np.minimum.reduce([self.top, self.bottom, self.side, self.corner]))


Painter = Callable[[Canvas, Edges], None]
Detail = Callable[[Canvas], None]
"""Paints a feature on the swatch's first tile, clear of that tile's borders."""


@dataclass(frozen=True)
class Terrain:
    """A material, and how much of its swatch is kept, in tiles across and down."""

    name: str
    paint: Painter
    rare: tuple[int, int] = (2, 2)
    common: tuple[int, int] = SWATCH
    details: Sequence[Detail] = ()
    top_details: Sequence[Detail] = ()

    def solid(self, collision: str = "solid", slopes: bool = True) -> Family:
        """The family to stand on, with the tiles that go under slopes if it has them."""
        tiles = [*self._sides(), *self._corners(), *self._details()]
        tiles += [replace(tile, depth=DEEP) for tile in self._cut(Edges(deep=True), INSIDE, True)]
        for start, end, rule in SLOPES.values() if slopes else ():
            tiles += self._cut(Edges(top=_surface(start, end) + TILE), rule)
        return Family(self.name, collision, tiles)

    def slopes(self) -> list[Family]:
        """One family for each of the six slopes and ramps."""
        return [
            Family(f"{self.name}_{kind}", kind, self._cut(Edges(_surface(a, b)), ""))
            for kind, (a, b, _) in SLOPES.items()
        ]

    def wall(self) -> Family:
        """The family as scenery: edges and corners, and no collision."""
        return Family(self.name, "", [*self._sides(), *self._details()])

    def _sides(self) -> Iterator[Tile]:
        for top, bottom, left, right in product(".#", "#.", "#.", "#."):
            edges = Edges(
                _ROWS if top == "." else _far(),
                TILE - 1 - _ROWS if bottom == "." else _far(),
                _COLUMNS if left == "." else _far(),
                TILE - 1 - _COLUMNS if right == "." else _far(),
            )
            common = bottom + left + right == "###"
            yield from self._cut(edges, f"?{top}? {left}#{right} ?{bottom}?", common)

    def _corners(self) -> Iterator[Tile]:
        for rule, y, columns in (
            (".#? ### ?#?", -1, (-1,)),
            ("?#. ### ?#?", -1, (TILE,)),
            (".#. ### ?#?", -1, (-1, TILE)),
            ("?#? ### .#?", TILE, (-1,)),
            ("?#? ### ?#.", TILE, (TILE,)),
            ("?#? ### .#.", TILE, (-1, TILE)),
        ):
            distance = np.min([np.hypot(_COLUMNS - x, _ROWS - y) for x in columns], axis=0)
            yield from self._cut(Edges(corner=distance.round() - 1), rule)

    def _details(self) -> Iterator[Tile]:
        for details, edges, rule, phase, chance in (
            (self.details, Edges(), INSIDE, (0, 0, *self.rare), 0.1),
            (self.top_details, Edges(_ROWS), TOP, (0, 0, self.rare[0], 1), 0.3),
        ):
            for detail in details:
                swatch = self._swatch(edges)
                detail(swatch)
                yield Tile(swatch.colours()[:TILE, :TILE], rule, phase, probability=chance)

    def _swatch(self, edges: Edges) -> Canvas:
        swatch = Canvas(SWATCH[0] * TILE, SWATCH[1] * TILE, wrap="xy")
        self.paint(swatch, edges)
        swatch.erase(edges.top < 0)
        return swatch

    def _cut(self, edges: Edges, rule: str, common: bool = False) -> list[Tile]:
        picture = self._swatch(edges).colours()
        across, down = self.common if common else self.rare
        return [
            Tile(picture[y * TILE :, x * TILE :][:TILE, :TILE], rule, (x, y, across, down))
            for y, x in product(range(down), range(across))
        ]


def _surface(start: int, end: int) -> Field:
    """Each pixel's depth under a sloping surface."""
    return np.asarray(_ROWS - np.floor(start + (end - start) * (_COLUMNS + 0.5) / TILE))

"""Writes families of tiles as a picture and a Tiled tileset."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from paint.scenery.canvas import share_palette
from paint.sheet import Pixels, write_picture

TILE = 16
COLUMNS = 16
BRUSHES = 48
"""The first tiles are one of each family, to paint with. Their ids outlast any repainting."""


@dataclass(frozen=True)
class Tile:
    """One picture, and where the asset compiler may use it."""

    pixels: Pixels
    rule: str = ""
    phase: tuple[int, int, int, int] | None = None
    depth: int = 0
    probability: float = 1


@dataclass(frozen=True)
class Family:
    """Tiles that stand in for one another. The first is the family's brush."""

    name: str
    collision: str
    tiles: Sequence[Tile]


def write_tileset(area: str, families: Sequence[Family]) -> None:
    """Writes an area's tiles.png and tiles.tsx. Family number n has the brush with id n."""
    if len(families) > BRUSHES:
        raise ValueError(f"{area} has {len(families)} families, over {BRUSHES}")
    placed: dict[int, tuple[Family, Tile]] = {}
    free = BRUSHES
    for brush, family in enumerate(families):
        pictures = share_palette([tile.pixels for tile in family.tiles])
        numbers = [brush, *range(free, free + len(pictures) - 1)]
        free += len(pictures) - 1
        for number, tile, pixels in zip(numbers, family.tiles, pictures, strict=True):
            placed[number] = family, replace(tile, pixels=pixels)

    rows = -(-free // COLUMNS)
    sheet = np.zeros((rows * TILE, COLUMNS * TILE, 4), np.uint8)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.10" name="{area}" tilewidth="{TILE}" tileheight="{TILE}"'
        f' tilecount="{rows * COLUMNS}" columns="{COLUMNS}">',
        f' <image source="tiles.png" width="{COLUMNS * TILE}" height="{rows * TILE}"/>',
    ]
    for number, (family, tile) in sorted(placed.items()):
        top, left = (TILE * place for place in divmod(number, COLUMNS))
        sheet[top : top + TILE, left : left + TILE] = tile.pixels
        lines.append(_describe(number, family, tile))
    write_picture(f"areas/{area}/tiles", sheet, tsx=[*lines, "</tileset>"])


def _describe(number: int, family: Family, tile: Tile) -> str:
    attributes = f'id="{number}"'
    if family.collision:
        attributes += f' type="{family.collision}"'
    if tile.probability != 1:
        attributes += f' probability="{tile.probability}"'
    properties = f'<property name="terrain" value="{family.name}"/>'
    if tile.rule:
        properties += f'<property name="rule" value="{tile.rule}"/>'
    if tile.phase:
        properties += f'<property name="phase" value="{",".join(map(str, tile.phase))}"/>'
    if tile.depth:
        properties += f'<property name="depth" type="int" value="{tile.depth}"/>'
    return f" <tile {attributes}><properties>{properties}</properties></tile>"

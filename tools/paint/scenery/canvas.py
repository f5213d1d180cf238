"""A pixel canvas that stores a material and a light level at each pixel, not a colour.

Shapes are boolean masks, combined with `&`, `|` and `~`. Brushes put a material in a mask
and light it from the upper left. Colours are looked up, and cut to 15, only at the end.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

from paint.scenery.palette import LEVELS, Ramp
from paint.sheet import MAX_COLOURS, Pixels

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Level = float | Field | NDArray[np.int64]
Path = Sequence[tuple[float, float]]

EMPTY = -1
LIGHT = np.array([-0.52, -0.62, 0.59])
"""Towards the light: left, up and out of the screen."""
TUBE_PLACES = (0.0, 0.2, 0.34, 0.55, 0.85, 1.0)
TUBE_LIGHT = (0.0, 1.9, 1.0, 0.0, -1.7, -1.2)
"""Levels added across a cylinder: a highlight, the core shadow, then reflected light."""


class Canvas:
    """A picture being painted. With `wrap`, whatever leaves one side enters the opposite one."""

    def __init__(self, width: int, height: int, wrap: str = "") -> None:
        """`wrap` names the axes that repeat: "", "x" or "xy"."""
        self.width, self.height, self.wrap = width, height, wrap
        self.y, self.x = np.indices((height, width), dtype=np.int64)
        self.ramps: list[Ramp] = []
        self.material = np.full((height, width), EMPTY)
        self.level = np.zeros((height, width), np.int64)

    @property
    def everywhere(self) -> Mask:
        """The whole canvas."""
        return np.ones((self.height, self.width), np.bool_)

    @property
    def painted(self) -> Mask:
        """The opaque pixels."""
        return np.asarray(self.material != EMPTY)

    def made_of(self, ramp: Ramp) -> Mask:
        """The pixels of one material."""
        return np.asarray(self.material == self._index(ramp))

    def rect(self, x: float, y: float, width: float, height: float) -> Mask:
        """A rectangle, by its top left corner."""
        across, down = self._from(x + width / 2, y + height / 2)
        return np.asarray((abs(across) < width / 2) & (abs(down) < height / 2))

    def box(self, x: int, y: int, width: int, height: int, cut: int = 1) -> Mask:
        """A rectangle with `cut` pixels off each corner."""
        across, down = self._from(x + width / 2, y + height / 2)
        return self.rect(x, y, width, height) & (
            abs(across) + abs(down) < (width + height) / 2 - cut
        )

    def ellipse(self, x: float, y: float, radius_x: float, radius_y: float) -> Mask:
        """An ellipse about a point; whole coordinates are pixel corners."""
        across, down = self._from(x, y)
        return np.asarray((across / radius_x) ** 2 + (down / radius_y) ** 2 <= 1)

    def disc(self, x: float, y: float, radius: float) -> Mask:
        """A filled circle."""
        return self.ellipse(x, y, radius, radius)

    def ring(self, x: float, y: float, radius: float, thickness: float) -> Mask:
        """A circle's rim, measured inwards."""
        return self.disc(x, y, radius) & ~self.disc(x, y, radius - thickness)

    def polygon(self, *points: tuple[float, float]) -> Mask:
        """A filled polygon, edges included."""
        return self._trace(points, closed=True)

    def line(self, *points: tuple[float, float]) -> Mask:
        """A line one pixel wide through the points."""
        return self._trace(points, closed=False)

    def stroke(self, path: Path, width: float) -> Mask:
        """A line of any width, with round ends."""
        mask = ~self.everywhere
        for (x0, y0), (x1, y1) in pairwise(path):
            across, down = self._from((x0 + x1) / 2, (y0 + y1) / 2)
            run, rise = x1 - x0, y1 - y0
            along = np.clip((across * run + down * rise) / (run**2 + rise**2 + 1e-9), -0.5, 0.5)
            mask |= np.hypot(across - along * run, down - along * rise) <= width / 2
        return mask

    def stamp(self, shape: Mask, x: int, y: int) -> Mask:
        """A smaller mask, placed by its top left corner."""
        mask = ~self.everywhere
        mask[: shape.shape[0], : shape.shape[1]] = shape
        return self.moved(mask, x, y)

    def moved(self, mask: Mask, right: int, down: int) -> Mask:
        """A mask slid sideways and down."""
        result = np.roll(mask, (down, right), (0, 1))
        if "x" not in self.wrap:
            result &= (self.x >= right) & (self.x < self.width + right)
        if "y" not in self.wrap:
            result &= (self.y >= down) & (self.y < self.height + down)
        return result

    def rim(self, mask: Mask, right: int, down: int) -> Mask:
        """The edge of a mask that faces the given way, as thick as the step is long."""
        return mask & ~self.moved(mask, -right, -down)

    def grown(self, mask: Mask) -> Mask:
        """A mask one pixel fatter."""
        sideways = self.moved(mask, 1, 0) | self.moved(mask, -1, 0)
        return mask | sideways | self.moved(mask, 0, 1) | self.moved(mask, 0, -1)

    def below(self, path: Path) -> Field:
        """How far each pixel is under a line that runs from left to right."""
        xs, ys = np.array(path).T
        return np.asarray(self.y - np.interp(self.x, xs, ys))

    def noise(self, size_x: float, size_y: float, seed: int, period: int = 0) -> Field:
        """Smooth blotches from 0 to 1. They repeat with the canvas, or every `period` columns."""
        span = period or self.width
        columns, rows = max(1, round(span / size_x)), max(1, round(self.height / size_y))
        lattice = np.random.default_rng(seed).random((rows, columns))
        places = [self.y * rows / self.height, self.x * columns / span]
        return np.asarray(ndimage.map_coordinates(lattice, places, order=2, mode="grid-wrap"))

    def fill(self, mask: Mask, ramp: Ramp, level: Level) -> None:
        """Paints a material at one level, or at a level for each pixel."""
        self.material[mask] = self._index(ramp)
        self.level[mask] = self._levels(level)[mask]

    def erase(self, mask: Mask) -> None:
        """Makes pixels transparent."""
        self.material[mask] = EMPTY

    def shade(self, mask: Mask, change: int) -> None:
        """Lightens or darkens what is there."""
        self.level[mask] = self._levels(self.level + change)[mask]

    def stain(self, mask: Mask, ramp: Ramp) -> None:
        """Changes the material of what is there and keeps its shading."""
        self.material[mask & self.painted] = self._index(ramp)

    def shadow(self, mask: Mask, reach: int = 1) -> None:
        """Darkens what lies under and to the right of a shape about to be painted."""
        self.shade((self.moved(mask, 1, reach) | self.moved(mask, 0, 1)) & ~mask, -1)

    def plate(self, mask: Mask, ramp: Ramp, level: Level) -> None:
        """Paints a flat, raised shape: lit edges, dark edges and a shadow."""
        self.shadow(mask)
        self.fill(mask, ramp, level)
        lit = self.rim(mask, 0, -1) | self.rim(mask, -1, 0)
        self.shade(lit, 1)
        self.shade((self.rim(mask, 0, 1) | self.rim(mask, 1, 0)) & ~self.rim(mask, 0, -1), -1)

    def recess(self, mask: Mask, ramp: Ramp, level: Level) -> None:
        """Paints a hollow: shadowed under its upper lip, with light on its lower one."""
        self.shade(self.moved(mask, 0, 1) & ~mask, 1)
        self.fill(mask, ramp, level)
        self.shade(self.rim(mask, 0, -2) | self.rim(mask, -1, 0), -1)

    def tube(self, mask: Mask, ramp: Ramp, level: float, upright: bool = False) -> None:
        """Paints a turned shape, lying or upright, whose width may vary along it."""
        axis = 1 if upright else 0
        place = (mask.cumsum(axis) - 0.5) / np.maximum(mask.sum(axis, keepdims=True), 1)
        self.shadow(mask)
        self.fill(mask, ramp, level + np.interp(place, TUBE_PLACES, TUBE_LIGHT))

    def rounded(self, mask: Mask, ramp: Ramp, level: float, radius: float = 3) -> None:
        """Paints a shape whose edges curve away over `radius` pixels."""
        inside = np.minimum(ndimage.distance_transform_edt(np.pad(mask, 2)), radius)
        height = ndimage.gaussian_filter(np.sqrt(inside * (2 * radius - inside)), 0.5 + radius / 8)
        down, across = (slope[2:-2, 2:-2] for slope in np.gradient(height))
        facing = (LIGHT[2] - across * LIGHT[0] - down * LIGHT[1]) / np.sqrt(across**2 + down**2 + 1)
        light = facing - LIGHT[2]
        self.shadow(mask)
        self.fill(mask, ramp, level + np.where(light > 0, light * 5, light * 2.6))

    def rivets(self, heads: Mask) -> None:
        """Raises a one-pixel rivet at each pixel of the mask."""
        self.shade(heads, 2)
        self.shade(self.moved(heads, 0, 1), -1)

    def outline(self, ramp: Ramp, level: int = 0) -> None:
        """Draws a line round everything painted so far."""
        self.fill(self.grown(self.painted) & ~self.painted, ramp, level)

    def colours(self) -> Pixels:
        """The picture in the console's 15-bit colours, however many it takes."""
        table = np.zeros((len(self.ramps) + 1, LEVELS, 4), np.uint8)
        for index, ramp in enumerate(self.ramps):
            table[index] = [(*(channel & 0xF8 for channel in rgb), 255) for rgb in ramp.colours]
        return np.asarray(table[self.material, self.level])

    def pixels(self) -> Pixels:
        """The picture in one palette."""
        return share_palette([self.colours()])[0]

    def _index(self, ramp: Ramp) -> int:
        if ramp not in self.ramps:
            self.ramps.append(ramp)
        return self.ramps.index(ramp)

    def _levels(self, level: Level) -> NDArray[np.int64]:
        whole = np.floor(np.broadcast_to(level, self.level.shape) + 0.5)
        return np.asarray(np.clip(whole, 0, LEVELS - 1), np.int64)

    def _from(self, x: float, y: float) -> tuple[Field, Field]:
        """How far each pixel's centre is from a point, the short way round."""
        across, down = self.x + 0.5 - x, self.y + 0.5 - y
        if "x" in self.wrap:
            across = (across + self.width / 2) % self.width - self.width / 2
        if "y" in self.wrap:
            down = (down + self.height / 2) % self.height - self.height / 2
        return np.asarray(across, np.float64), np.asarray(down, np.float64)

    def _trace(self, points: Path, closed: bool) -> Mask:
        image = Image.new("1", (self.width, self.height))
        pen = ImageDraw.Draw(image)
        for right in (-self.width, 0, self.width) if "x" in self.wrap else (0,):
            for down in (-self.height, 0, self.height) if "y" in self.wrap else (0,):
                corners = [(round(x) + right, round(y) + down) for x, y in points]
                if closed:
                    pen.polygon(corners, fill=1)
                else:
                    pen.line(corners, fill=1)
        return np.array(image, np.uint8) > 0


def share_palette(pictures: Sequence[Pixels]) -> list[Pixels]:
    """Cuts pictures of one size to a single palette, dropping the least missed colour first."""
    stack = np.stack(pictures)
    opaque = stack[..., 3] > 0
    shades, uses, counts = np.unique(stack[opaque], axis=0, return_inverse=True, return_counts=True)
    weighted = shades[:, :3] * np.array([1.0, 1.3, 0.8])
    distance = ((weighted[:, None] - weighted[None]) ** 2).sum(axis=2)
    kept = list(range(len(shades)))
    while len(kept) > MAX_COLOURS:
        losses = [
            distance[:, [other for other in kept if other != shade]].min(axis=1) @ np.sqrt(counts)
            for shade in kept
        ]
        del kept[int(np.argmin(losses))]
    if kept:
        stack[opaque] = shades[kept][distance[:, kept].argmin(axis=1)][uses.ravel()]
    return list(stack)


def curve(*points: tuple[float, float], steps: int = 16) -> list[tuple[float, float]]:
    """Points along the Bezier curve with these control points."""
    result = []
    for place in np.linspace(0, 1, steps + 1):
        controls = np.array(points, np.float64)
        while len(controls) > 1:
            controls = controls[:-1] * (1 - place) + controls[1:] * place
        result.append((float(controls[0, 0]), float(controls[0, 1])))
    return result


def bitmap(rows: str) -> Mask:
    """A mask from words of `#` and `.`, one word a row."""
    return np.array([[mark == "#" for mark in row] for row in rows.split()])

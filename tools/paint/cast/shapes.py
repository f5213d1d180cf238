"""Outlines as signed distance fields, in pixels. y runs down; angles are clockwise degrees."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
Vector = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    """The distance to an outline, negative inside. Shapes combine with `|`, `&` and `-`."""

    distance: Callable[[Field, Field], Field]

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)))

    def grown(self, amount: float) -> "Shape":
        """The shape with a margin, which rounds its corners."""
        return Shape(lambda x, y: self.distance(x, y) - amount)

    def at(self, left: float, top: float, angle: float = 0) -> "Shape":
        """The shape turned about the origin, then moved."""
        cos, sin = polar(1, angle)
        return Shape(
            lambda x, y: self.distance(
                (x - left) * cos + (y - top) * sin, (y - top) * cos - (x - left) * sin
            )
        )


def polar(length: float, angle: float, start: Vector = (0, 0)) -> Vector:
    """The point `length` from `start` in the direction `angle`."""
    radians = math.radians(angle)
    return start[0] + length * math.cos(radians), start[1] + length * math.sin(radians)


def wave(cycle: float) -> float:
    """A sine with a period of one."""
    return math.sin(cycle * math.tau)


def bend(root: Vector, tip: Vector, bone: float, side: int = 1) -> Vector:
    """The middle joint of two equal bones. With the tip below, `side` 1 bends it forward."""
    across, down = tip[0] - root[0], tip[1] - root[1]
    reach = max(math.hypot(across, down), 0.01)
    out = side * math.sqrt(max(bone**2 - (reach / 2) ** 2, 0)) / reach
    return root[0] + across / 2 + down * out, root[1] + down / 2 - across * out


def union(*shapes: Shape) -> Shape:
    """Everything inside any of the shapes."""
    return reduce(Shape.__or__, shapes)


def disc(left: float, top: float, radius: float) -> Shape:
    """A circle, by its centre."""
    return Shape(lambda x, y: np.hypot(x - left, y - top) - radius)


def oval(left: float, top: float, wide: float, tall: float) -> Shape:
    """An ellipse, by its centre and two radii."""
    return Shape(lambda x, y: (np.hypot((x - left) / wide, (y - top) / tall) - 1) * min(wide, tall))


def ring(left: float, top: float, radius: float, width: float) -> Shape:
    """A band `width` wide, just inside a circle."""
    return disc(left, top, radius) - disc(left, top, radius - width)


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Shape:
    """A rectangle with rounded corners."""

    def distance(x: Field, y: Field) -> Field:
        across = np.abs(x - (left + right) / 2) - (right - left) / 2 + corner
        down = np.abs(y - (top + bottom) / 2) - (bottom - top) / 2 + corner
        outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        return np.asarray(outside + np.minimum(np.maximum(across, down), 0) - corner)

    return Shape(distance)


def above(level: float) -> Shape:
    """Everything higher than `level`."""
    return Shape(lambda _, y: y - level)


def below(level: float) -> Shape:
    """Everything lower than `level`."""
    return Shape(lambda _, y: level - y)


def rod(start: Vector, end: Vector, radius: float, end_radius: float | None = None) -> Shape:
    """A line with round ends, which may taper."""
    across, down = end[0] - start[0], end[1] - start[1]
    taper = 0 if end_radius is None else end_radius - radius

    def distance(x: Field, y: Field) -> Field:
        x, y = x - start[0], y - start[1]
        along = np.clip((x * across + y * down) / max(across**2 + down**2, 1e-6), 0, 1)
        return np.asarray(np.hypot(x - along * across, y - along * down) - radius - taper * along)

    return Shape(distance)


def path(radius: float, *points: Vector) -> Shape:
    """Rods joined end to end."""
    return union(*(rod(points[n], points[n + 1], radius) for n in range(len(points) - 1)))


def polygon(*points: Vector) -> Shape:
    """The inside of a closed path."""
    border = path(0, *points, points[0])

    def distance(x: Field, y: Field) -> Field:
        inside = np.zeros(x.shape, bool)
        for (x0, y0), (x1, y1) in zip(points, (*points[1:], points[0]), strict=True):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        return np.asarray(border.distance(x, y) * np.where(inside, -1, 1))

    return Shape(distance)


def star(points: int, outer: float, inner: float, rake: float = 0.5) -> Shape:
    """A star about the origin. A `rake` near 0 or 1 makes it a saw blade."""
    step = 360 / points
    corners = [(polar(outer, n * step), polar(inner, (n + rake) * step)) for n in range(points)]
    return polygon(*(corner for pair in corners for corner in pair))


def cog(teeth: int, radius: float, tooth: float) -> Shape:
    """A gear wheel about the origin, with square teeth `tooth` across."""
    blank = box(0, -tooth / 2, radius, tooth / 2)
    spokes = (blank.at(0, 0, n * 360 / teeth) for n in range(teeth))
    return union(disc(0, 0, radius - tooth * 0.7), *spokes)


def stripes(period: float, width: float, slant: float = 0, start: float = 0) -> Shape:
    """Endless upright bars, leaning by `slant` pixels a row."""
    return Shape(
        lambda x, y: (
            np.abs((x + y * slant - start + (period - width) / 2 + 0.01) % period - period / 2)
            - width / 2
        )
    )


def slats(period: float, width: float, start: float = 0) -> Shape:
    """Endless level bars."""
    bars = stripes(period, width, 0, start)
    return Shape(lambda x, y: bars.distance(y, x))

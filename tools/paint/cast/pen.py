"""Draws lit solids, back to front, in five tones a material.

A solid is a shape and a `Form`, which says how its surface curves. The canvas keeps a ramp and a
tone for each pixel instead of a colour, so later parts can line and shade earlier ones without
adding colours. The light stays at the upper left however a pen is turned.

Faces and other small details are placed pixel by pixel, with `Pen.stamp` and `Pen.figure`.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from paint.cast.palette import INK, Ramp, flat
from paint.cast.shapes import Field, Shape, Vector, polar
from paint.sheet import Pixels, Point

Mask = NDArray[np.bool_]

LIGHT = (-0.48, -0.68, 0.55)
TONE_STEPS = (0.24, 0.70, 0.965)
"""How squarely a surface must face the light to reach the body, light and glint tones."""
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass(frozen=True)
class Form:
    """A surface: the width of its rounded edge, and how far it bulges along each axis."""

    bevel: float
    across: float = 0
    down: float = 0


FLAT = Form(0)
PLATE = Form(1.3, 0.1, 0.2)
PAD = Form(2.2, 0.35, 0.45)
BALL = Form(0, 0.95, 0.95)
PIPE = Form(0, 0.15, 1.05)
POST = Form(0.9, 1.05, 0.1)
LIMB = Form(2.4)


def shifted(mask: Mask, right: int, down: int) -> Mask:
    """The mask moved by whole pixels."""
    return np.roll(mask, (down, right), (0, 1))


def border(mask: Mask) -> Mask:
    """The pixels just outside a mask."""
    return np.asarray(np.any([shifted(mask, *side) for side in SIDES], axis=0) & ~mask)


class Canvas:
    """A square picture with the origin at its centre."""

    def __init__(self, reach: int) -> None:
        self.reach = reach
        self.y, self.x = np.mgrid[-reach:reach, -reach:reach] + 0.5
        self.ramps = np.zeros((*self.x.shape, 5), np.int32)
        self.tones = np.zeros(self.x.shape, np.int64)
        self.filled = np.zeros(self.x.shape, bool)
        self.outlined = np.zeros(self.x.shape, bool)
        self.mount: Point | None = None

    def darken(self, mask: Mask) -> None:
        """Puts pixels in shadow."""
        self.tones[mask & (self.tones > 1)] -= 1

    def pixels(self) -> Pixels:
        """The finished picture. Its outline is ink, but takes the material's hue on top."""
        colours = np.take_along_axis(self.ramps, self._rim_lit()[..., None], 2)[..., 0]
        outline = border(self.outlined) & ~self.filled
        colours[outline] = INK
        lit = outline & shifted(self.outlined & (self.tones > 2), 0, -1)
        colours[lit] = np.roll(self.ramps[..., 0], -1, 0)[lit]
        alpha = (self.filled | outline) * 255
        return np.dstack([colours >> 16, colours >> 8 & 255, colours & 255, alpha]).astype(np.uint8)

    def _rim_lit(self) -> NDArray[np.int64]:
        """The tones, with the right edge of each broad shadow lifted by light from behind."""
        shadow = self.filled & (self.tones == 1)
        rim = shadow & shifted(shadow, 1, 0) & shifted(shadow, 2, 0) & ~shifted(self.filled, -1, 0)
        runs = np.any([shifted(rim, x, y) for x in (-1, 0, 1) for y in (-1, 1)], axis=0)
        return np.asarray(self.tones + (rim & runs))


@dataclass(frozen=True)
class Pen:
    """A place on a canvas to draw from: a joint of the skeleton."""

    canvas: Canvas
    origin: Vector = (0, 0)
    angle: float = 0
    scale: Vector = (1, 1)
    shift: int = 0

    def at(self, x: float, y: float, angle: float = 0) -> "Pen":
        """A child joint. It sits on a whole pixel, so a part that moves does not shimmer."""
        left, top = self.place(x, y)
        origin = (float(np.floor(left + 0.5)), float(np.floor(top + 0.5)))
        return replace(self, origin=origin, angle=self.angle + angle)

    def scaled(self, across: float, down: float | None = None) -> "Pen":
        """A pen that draws larger, smaller or squashed."""
        return replace(self, scale=(self.scale[0] * across, self.scale[1] * (down or across)))

    def far(self) -> "Pen":
        """A pen for the far side of a body, one tone darker."""
        return replace(self, shift=self.shift - 1)

    def place(self, x: float, y: float) -> Vector:
        """Where a point of this joint lies on the canvas."""
        along = polar(x * self.scale[0], self.angle, self.origin)
        return polar(y * self.scale[1], self.angle + 90, along)

    def mount(self, x: float, y: float) -> None:
        """Marks where the next sprite attaches."""
        left, top = self.place(x, y)
        self.canvas.mount = (round(left), round(top))

    def cover(self, shape: Shape) -> Mask:
        """The pixels inside a shape."""
        return shape.distance(*self._local()) < 0

    def solid(
        self, shape: Shape, ramp: Ramp, form: Form = PLATE, shift: int = 0, line: bool = True
    ) -> "Part":
        """Draws a lit part. With `line` it is ringed by a dark line and casts a shadow."""
        canvas = self.canvas
        distance = shape.distance(*self._local()) * min(map(abs, self.scale))
        mask = distance < 0
        if mask.any():
            if line:
                canvas.darken(shifted(mask, 0, 2) & shifted(mask, 1, 2))
                canvas.tones[border(mask)] = 0
            tones = self._light(distance, mask, form) + shift + self.shift
            canvas.tones[mask] = np.clip(tones, 0, 4)[mask]
            canvas.ramps[mask] = ramp
            canvas.filled |= mask
            canvas.outlined |= mask
        return Part(self, mask)

    def glow(self, shape: Shape, colour: int) -> None:
        """Draws light: one colour, with no outline."""
        self._fill(self.cover(shape), colour)

    def stamp(self, x: float, y: float, art: str, *colours: int) -> Mask:
        """Places pixels, unturned. `art` is rows split by spaces, of digits indexing `colours`."""
        left, top = (int(value) + self.canvas.reach for value in self.at(x, y).origin)
        marks = np.full(self.canvas.filled.shape, ".")
        for row, text in enumerate(art.split()):
            marks[top + row, left : left + len(text)] = list(text)
        for index, colour in enumerate(colours):
            self._fill(marks == str(index), colour)
        return np.asarray(marks != ".")

    def figure(self, x: float, y: float, art: str, *colours: int) -> None:
        """Stamps a whole part, outlined like a solid."""
        mask = self.stamp(x, y, art, *colours)
        self._fill(border(mask) & self.canvas.filled, INK)
        self.canvas.outlined |= mask

    def outline(self) -> None:
        """Inks round the solids drawn so far, even where they lie over a backing."""
        self._fill(border(self.canvas.outlined), INK)

    def _fill(self, mask: Mask, colour: int) -> None:
        self.canvas.ramps[mask] = flat(colour)
        self.canvas.tones[mask] = 2
        self.canvas.filled |= mask

    def _local(self) -> tuple[Field, Field]:
        cos, sin = polar(1, self.angle)
        x, y = self.canvas.x - self.origin[0], self.canvas.y - self.origin[1]
        return (x * cos + y * sin) / self.scale[0], (y * cos - x * sin) / self.scale[1]

    def _light(self, distance: Field, mask: Mask, form: Form) -> NDArray[np.int64]:
        x, y = self._local()
        across = _spread(x * self.scale[0], mask) * form.across
        down = _spread(y * self.scale[1], mask) * form.down
        cos, sin = polar(1, self.angle)
        normal_x, normal_y = across * cos - down * sin, across * sin + down * cos
        if form.bevel:
            slope_y, slope_x = np.gradient(distance)
            tilt = np.clip(1 + distance / (form.bevel * max(self.scale) ** 0.5), 0, 1)
            tilt /= np.maximum(np.hypot(slope_x, slope_y), 0.5)
            normal_x, normal_y = normal_x + slope_x * tilt, normal_y + slope_y * tilt
        length = np.hypot(normal_x, normal_y)
        normal_z = np.sqrt(np.clip(1 - length**2, 0, 1))
        facing = (normal_x * LIGHT[0] + normal_y * LIGHT[1]) / np.maximum(length, 1)
        tones = 1 + np.digitize(facing + normal_z * LIGHT[2], TONE_STEPS)
        return _without_strays(tones.astype(np.int64), mask)


@dataclass(frozen=True)
class Part:
    """A solid just drawn, to be decorated within its own outline."""

    pen: Pen
    mask: Mask

    def paint(self, shape: Shape, ramp: Ramp, shift: int = 0) -> "Part":
        """Changes the material and keeps the lighting."""
        self.pen.canvas.ramps[self.mask & self.pen.cover(shape)] = ramp
        return self.shade(shape, shift)

    def shade(self, shape: Shape, shift: int = -1) -> "Part":
        """Darkens or lightens."""
        tones, mask = self.pen.canvas.tones, self.mask & self.pen.cover(shape)
        tones[mask] = np.clip(tones[mask] + shift, 0, 4)
        return self

    def cut(self, shape: Shape) -> "Part":
        """Cuts a seam or a vent: dark, with a lit lower lip."""
        tones, mask = self.pen.canvas.tones, self.mask & self.pen.cover(shape)
        tones[shifted(mask, 0, 1) & self.mask & (tones < 3)] += 1
        tones[mask] = 0
        return self

    def rivets(self, *points: Vector) -> "Part":
        """Adds rivet heads: a light pixel over a dark one."""
        canvas = self.pen.canvas
        for point in points:
            x, y = (int(value) + canvas.reach for value in self.pen.at(*point).origin)
            if self.mask[y, x] and self.mask[y + 1, x]:
                tone = canvas.tones[y, x]
                canvas.tones[y : y + 2, x] = (min(tone + 1, 4), max(min(tone - 1, 1), 0))
        return self


def _spread(values: Field, mask: Mask) -> Field:
    """Rescales values to run from -1 to 1 across a mask."""
    low, high = values[mask].min() - 0.5, values[mask].max() + 0.5
    return np.asarray((2 * values - low - high) / (high - low))


def _without_strays(tones: NDArray[np.int64], mask: Mask) -> NDArray[np.int64]:
    """Returns lone light and shadow pixels to the body tone. Glints may stand alone."""
    for tone in (1, 3):
        cluster = mask & (tones == tone)
        around = [shifted(cluster, x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        tones[cluster & ~np.any(around, axis=0)] = 2
    return tones

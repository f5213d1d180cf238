"""Finishing touches for props: rust, warning stripes and painted words."""

import numpy as np

from paint.scenery.canvas import Canvas, Mask
from paint.scenery.lettering import lettering
from paint.scenery.palette import RUST, Ramp


def corrode(canvas: Canvas, area: Mask, amount: float, seed: int = 1, into: Ramp = RUST) -> None:
    """Turns about `amount` of an area to rust, in patches that run downwards."""
    patches = canvas.noise(13, 15, seed) * 0.65 + canvas.noise(2.5, 12, seed + 1) * 0.35
    ranked = sorted(patches[area])
    canvas.stain(area & (patches < ranked[int(len(ranked) * amount)]), into)


def words(canvas: Canvas, text: str, centre: int, top: int, scale: int = 1) -> Mask:
    """A line of capitals, centred."""
    shape = lettering(text, scale)
    return canvas.stamp(shape, centre - shape.shape[1] // 2, top)


def dots(canvas: Canvas, line: Mask, every: int = 4, upright: bool = False) -> Mask:
    """Evenly spaced pixels of a line, for rivets."""
    along = canvas.y if upright else canvas.x
    return np.asarray(line & (along % every == 0))

"""Outlines that recur at every distance, from the horizon to the props."""

import numpy as np

from paint.scenery.canvas import Canvas, Mask, Path, curve
from paint.scenery.palette import Ramp

Spot = tuple[float, float]


def lattice(canvas: Canvas, start: Spot, end: Spot, widths: Spot, chord: float = 1) -> Mask:
    """A braced boom between two points, tapering from the first width to the second."""
    first, last = np.array(start), np.array(end)
    length = float(np.hypot(*(last - first)))
    across = np.array([first[1] - last[1], last[0] - first[0]]) / length / 2

    def edge(along: float, side: int) -> Spot:
        width = widths[0] + (widths[1] - widths[0]) * along
        x, y = first + (last - first) * along + across * side * width
        return float(x), float(y)

    bays = max(2, round(length / max(4, sum(widths) / 2)))
    mask = canvas.line(*(edge(bay / bays, 1 if bay % 2 else -1) for bay in range(bays + 1)))
    for side in (-1, 1):
        ends = [edge(0, side), edge(1, side)]
        mask |= canvas.line(*ends) if chord == 1 else canvas.stroke(ends, chord)
    return mask


def jib_crane(canvas: Canvas, x: int, ground: int, height: int, facing: int) -> Mask:
    """A dockside crane on portal legs, with its jib raised."""
    unit = height / 20

    def at(right: float, up: float) -> Spot:
        return x + right * unit * facing, ground - up * unit

    mask = canvas.polygon(at(-2.6, 7), at(1.8, 7), at(1.8, 8.6), at(1, 9.5), at(-2.6, 9.5))
    mask |= canvas.polygon(at(-1.8, 4), at(1.8, 4), at(1, 5), at(0.8, 7), at(-0.8, 7), at(-1, 5))
    for side in (-1, 1):
        mask |= canvas.stroke([at(side * 2.6, 0), at(side * 1.4, 4.5)], max(1.3, unit * 0.8))
        mask |= canvas.line(at(side * 2.4, 0.8), at(-side * 1.4, 4))
    mask |= lattice(canvas, at(1.3, 8.5), at(10, 19.5), (unit * 1.5, unit * 0.3))
    mask |= canvas.line(at(-2.4, 9.5), at(-1.2, 14), at(0.4, 9.5))
    mask |= canvas.line(at(-1.2, 14), at(10, 19.6), at(10, 12))
    return mask | canvas.disc(*at(10, 11.6), max(1, unit * 0.45))


def hull(canvas: Canvas, bow: int, keel: int, length: int, height: int) -> Mask:
    """A hull with a raked, rising bow. It runs to the left if `length` is negative."""
    deck = keel - height
    sheer = curve((bow, deck - height * 0.3), (bow + length * 0.2, deck), (bow + length, deck))
    rake = np.sign(length) * height
    stem = curve((bow + rake * 0.7, keel), (bow + rake * 0.35, keel), (bow + rake * 0.4, deck + 4))
    stern = curve((bow + length, deck + 3), (bow + length, keel - 4), (bow + length - rake, keel))
    return canvas.polygon(*sheer, *stern, *stem)


def rope(canvas: Canvas, path: Path, width: float, fibre: Ramp, level: float) -> Mask:
    """Paints a laid rope along a path, strand by strand, and returns its outline."""
    points = np.array(path)
    lengths = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
    body = canvas.stroke(path, width)
    canvas.shadow(body)
    canvas.fill(body, fibre, level - 3)
    for along in np.arange(0, lengths[-1], width * 0.8):
        here, ahead = (
            np.array([np.interp(distance, lengths, axis) for axis in points.T])
            for distance in (along, along + 0.5)
        )
        forward = (ahead - here) / np.hypot(*(ahead - here))
        lay = (forward * 0.36 + np.array([forward[1], -forward[0]]) * 0.36) * width
        strand = canvas.stroke([tuple(here - lay), tuple(here + lay)], width * 0.42) & body
        canvas.fill(strand, fibre, level)
        canvas.shade(strand & canvas.rim(body, -1, -2), 1)
        canvas.shade(strand & canvas.rim(body, 0, 1), -1)
    return body


def hook(canvas: Canvas, x: float, y: float, size: float) -> Mask:
    """A crane hook, `size` tall, hanging from a point and open to the right."""
    spine = curve((0, 0), (0.04, 0.3), (-0.3, 0.32), (-0.3, 0.62), steps=8)
    spine += curve((-0.3, 0.62), (-0.3, 1.02), (0.42, 1.02), (0.33, 0.44), steps=12)[1:]
    widths = np.interp(range(len(spine)), (0, 4, 11, 16, 20), (0.16, 0.17, 0.24, 0.18, 0.05))
    path = [(x + right * size, y + down * size) for right, down in spine]
    mask = ~canvas.everywhere
    for index in range(len(path) - 1):
        mask |= canvas.stroke(path[index : index + 2], max(1.2, widths[index + 1] * size))
    return mask

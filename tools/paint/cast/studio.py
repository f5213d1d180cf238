"""Turns poses into sheets: renders each frame, crops the cell and fits the palettes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

import numpy as np

from paint.cast.pen import Canvas, Pen
from paint.sheet import MAX_COLOURS, Animation, Pixels, write_sheet

Pose = TypeVar("Pose")


def cycle(frames: int) -> list[float]:
    """Evenly spaced moments of a loop, from 0 to just short of 1."""
    return [frame / frames for frame in range(frames)]


class Sheet:
    """A sheet being drawn.

    No frame may reach further than `reach` from the origin. The colours in `keep` survive the
    fitting of palettes, however few pixels they have.
    """

    def __init__(self, path: str, reach: int = 44, keep: tuple[int, ...] = ()) -> None:
        self.keep = keep
        self.path = path
        self.reach = reach
        self.animations: list[Animation] = []

    def add(
        self,
        name: str,
        draw: Callable[[Pen, Pose], object],
        poses: Iterable[Pose],
        ticks: int = 6,
        once: bool = False,
        blend: str | None = None,
    ) -> None:
        """Adds an animation with a frame for each pose."""
        frames, mounts = [], []
        for pose in poses:
            canvas = Canvas(self.reach)
            draw(Pen(canvas), pose)
            frames.append(canvas.pixels())
            if canvas.mount is not None:
                mounts.append(canvas.mount)
        fitted = list(fit_palette(np.stack(frames), self.keep))
        self.animations.append(Animation(name, fitted, ticks, once, blend, mounts))

    def write(self, cell: tuple[int, int] | None = None) -> None:
        """Writes the sheet in the smallest cell that holds it, or in `cell` from the origin."""
        left = top = self.reach
        if cell:
            right, bottom = left + cell[0], top + cell[1]
        else:
            every = [frame[..., 3] for row in self.animations for frame in row.frames]
            rows, columns = np.nonzero(np.any(every, axis=0))
            left, top = min(left, int(columns.min())), min(top, int(rows.min()))
            right = max(self.reach, int(columns.max())) + 1
            bottom = max(self.reach, int(rows.max())) + 1
            if min(left, top) == 0 or max(right, bottom) == 2 * self.reach:
                raise ValueError(f"{self.path} does not fit within {self.reach} px of its origin")
        cropped = [
            replace(row, frames=[frame[top:bottom, left:right] for frame in row.frames])
            for row in self.animations
        ]
        write_sheet(self.path, (self.reach - left, self.reach - top), cropped)


def fit_palette(pixels: Pixels, keep: tuple[int, ...] = ()) -> Pixels:
    """Merges the rarest of the closest colours until a row has few enough."""
    opaque = pixels[..., 3] > 0
    colours, index, counts = np.unique(
        pixels[opaque], axis=0, return_inverse=True, return_counts=True
    )
    protected = np.isin(colours[:, :3].astype(int) @ (1 << 16, 1 << 8, 1), keep)
    for _ in range(len(colours) - MAX_COLOURS):
        gaps = ((colours[:, None].astype(float) - colours[None]) ** 2).sum(axis=2)
        cost = gaps * np.sqrt(counts)[:, None]
        cost[counts == 0, :] = cost[:, counts == 0] = np.inf
        cost[protected, :] = np.inf
        np.fill_diagonal(cost, np.inf)
        lost, kept = np.unravel_index(cost.argmin(), cost.shape)
        index[index == lost] = kept
        counts[kept] += counts[lost]
        counts[lost] = 0
    fitted = pixels.copy()
    fitted[opaque] = colours[index]
    return fitted

"""Writes animations as the PNG and TOML pair that the asset compiler reads."""

import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import ledger

MAX_COLOURS = 15

Pixels = NDArray[np.uint8]
"""An RGBA picture, indexed by row, column and channel."""
Point = tuple[int, int]
Jobs = dict[str, Callable[[], None]]
"""What a subpackage can paint, by the name given on the command line."""


@dataclass(frozen=True)
class Animation:
    """One row of a sheet. All frames of a sheet have the same size."""

    name: str
    frames: Sequence[Pixels]
    ticks: int = 6
    once: bool = False
    blend: str | None = None
    mounts: Sequence[Point] | None = None


def count_colours(pixels: Pixels) -> int:
    """The number of opaque colours, as the console's 15 bits tell them apart."""
    return len(np.unique(pixels[pixels[..., 3] > 0][:, :3] >> 3, axis=0))


def text(lines: Sequence[str]) -> bytes:
    """A text file, the same on every system."""
    return "".join(f"{line}\n" for line in lines).encode()


def write_picture(path: str, pixels: Pixels, **descriptions: Sequence[str]) -> None:
    """Writes assets/`path`.png, and beside it the lines that describe it, by file ending."""
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "PNG", optimize=True)
    texts = {f"{path}.{ending}": text(lines) for ending, lines in descriptions.items()}
    ledger.write({f"{path}.png": buffer.getvalue(), **texts})


def write_sheet(path: str, origin: Point, animations: Sequence[Animation]) -> None:
    """Writes assets/`path`.png and .toml, refusing a row with too many colours."""
    height, width = animations[0].frames[0].shape[:2]
    columns = max(len(animation.frames) for animation in animations)
    sheet = np.zeros((height * len(animations), width * columns, 4), np.uint8)
    lines = [f"cell = [{width}, {height}]", f"origin = {list(origin)}"]
    for row, animation in enumerate(animations):
        strip = np.hstack(animation.frames)
        if (colours := count_colours(strip)) > MAX_COLOURS:
            raise ValueError(f"{path}/{animation.name} has {colours} colours, over {MAX_COLOURS}")
        sheet[row * height : (row + 1) * height, : strip.shape[1]] = strip
        lines += _describe(animation)
    sheet[sheet[..., 3] == 0] = 0
    write_picture(path, sheet, toml=lines)


def write_recolour(path: str, like: str, swaps: Mapping[int, int]) -> None:
    """Writes assets/`path`.toml: the sheet `like`, with some 0xRRGGBB colours changed."""
    colours = [f'"#{old:06x}" = "#{new:06x}"' for old, new in swaps.items()]
    ledger.write({f"{path}.toml": text([f'like = "{like}"', "", "[colours]", *colours])})


def _describe(animation: Animation) -> list[str]:
    lines = [
        "",
        "[[animation]]",
        f'name = "{animation.name}"',
        f"frames = {len(animation.frames)}",
        f"ticks = {animation.ticks}",
    ]
    if animation.once:
        lines.append("once = true")
    if animation.blend:
        lines.append(f'blend = "{animation.blend}"')
    if animation.mounts:
        lines.append(f"mounts = {[list(mount) for mount in animation.mounts]}")
    return lines

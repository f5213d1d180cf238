"""Writes an area's parallax bands and the area.toml that arranges them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from paint.scenery.canvas import Canvas
from paint.scenery.files import write_lines, write_picture

MAX_ROWS = 336
"""Rows of bands in one backdrop. This leaves more than a screen of the GPU's time for tiles."""


@dataclass(frozen=True)
class Band:
    """A picture that repeats sideways and follows the camera by a fraction."""

    image: str
    y: int
    scroll: tuple[float, float]
    drift: float = 0
    below: str = ""
    blend: str = ""


@dataclass(frozen=True)
class Backdrop:
    """Gradient stops, as a screen row and a colour, under bands listed from far to near."""

    sky: Sequence[tuple[int, str]]
    bands: Sequence[Band]


def write_area(
    area: str,
    settings: Mapping[str, str],
    pictures: Mapping[str, Canvas],
    backdrops: Mapping[str, Backdrop],
) -> None:
    """Writes the pictures to the area's backdrops/ folder, and its area.toml."""
    lines = [f'{key} = "{value}"' for key, value in settings.items()]
    for name, backdrop in backdrops.items():
        if (rows := sum(pictures[band.image].height for band in backdrop.bands)) > MAX_ROWS:
            raise ValueError(f"backdrop {name} has {rows} rows of bands, over {MAX_ROWS}")
        stops = ", ".join(f'[{y}, "#{code}"]' for y, code in backdrop.sky)
        lines += ["", f"[backdrop.{name}]", f"sky = [{stops}]"]
        for band in backdrop.bands:
            lines += ["", f"[[backdrop.{name}.band]]", *_describe(band)]
    for name, picture in pictures.items():
        write_picture(f"areas/{area}/backdrops/{name}", picture.pixels())
    write_lines(f"areas/{area}/area.toml", lines)


def _describe(band: Band) -> list[str]:
    scroll = [float(fraction) for fraction in band.scroll]
    lines = [f'image = "backdrops/{band.image}.png"', f"y = {band.y}", f"scroll = {scroll}"]
    if band.drift:
        lines.append(f"drift = {band.drift}")
    if band.below:
        lines.append(f'below = "#{band.below}"')
    if band.blend:
        lines.append(f'blend = "{band.blend}"')
    return lines

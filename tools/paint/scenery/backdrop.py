"""Writes the pictures of an area's parallax bands. Its area.toml, a person's, arranges them."""

from collections.abc import Mapping

from paint.scenery.canvas import Canvas
from paint.sheet import write_picture


def write_bands(area: str, pictures: Mapping[str, Canvas]) -> None:
    """Writes the pictures to the area's backdrops/ folder."""
    for name, picture in pictures.items():
        write_picture(f"areas/{area}/backdrops/{name}", picture.pixels())

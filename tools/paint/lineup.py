"""Hawser and every machine over each area's backdrop: `python -m paint.lineup OUT.png`.

Each panel is one screen, at the game's own size. The pictures come from assets/.
"""

import argparse
import tomllib
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageOps

from ledger import ASSETS
from paint import roster

SCREEN = (320, 240)
AREAS = ("slipway", "hulk", "sump", "smelter", "proving_ground", "counting_house")
ROWS = (5, 5, 5, 5)
"""How many stand in each row of a panel."""


def backdrops(area: str) -> list[Image.Image]:
    """An area's backdrops, before any scrolling."""
    folder = ASSETS / "areas" / area
    screens = []
    for layout in tomllib.loads((folder / "area.toml").read_text())["backdrop"].values():
        stops = [y for y, _ in layout["sky"]]
        channels = zip(*(ImageColor.getrgb(colour) for _, colour in layout["sky"]), strict=True)
        sky = np.dstack([np.interp(range(SCREEN[1]), stops, channel) for channel in channels])
        screen = Image.fromarray(sky.swapaxes(0, 1).astype(np.uint8)).resize(SCREEN)
        for band in layout.get("band", []):
            image = Image.open(folder / band["image"]).convert("RGBA")
            layer = Image.new("RGB", SCREEN) if band.get("blend") == "add" else screen
            for x in range(0, SCREEN[0], image.width):
                layer.paste(image, (x, band["y"]), image)
            if layer is not screen:
                screen = ImageChops.add(screen, layer)
            if "below" in band:
                screen.paste(band["below"], (0, band["y"] + image.height, *SCREEN))
        screens.append(screen)
    return screens


def panel(backdrop: Image.Image, cast: list[Image.Image]) -> Image.Image:
    """The cast in rows across one screen."""
    screen, waiting = backdrop.copy(), iter(cast)
    for row, count in enumerate(ROWS):
        for column, picture in zip(range(count), waiting, strict=False):
            x, y = SCREEN[0] * (2 * column + 1) // (2 * count), 56 * row + 58
            screen.paste(picture, (x - roster.FEET[0], y - roster.FEET[1]), picture)
    return screen


def main() -> None:
    """Writes the sheet asked for on the command line."""
    parser = argparse.ArgumentParser(prog="python -m paint.lineup", description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--zoom", type=int, default=1, choices=range(1, 9))
    parser.add_argument("--driven", action="store_true", help="seat Hawser on each machine")
    options = parser.parse_args()
    cast = [it.driven() if options.driven else it.picture() for it in roster.machines()]
    cast.insert(0, roster.hawser())
    if len(cast) > sum(ROWS):
        parser.error(f"a panel holds {sum(ROWS)} and the cast is {len(cast)}: add to ROWS")
    page = Image.new("RGB", (3 * SCREEN[0], 2 * SCREEN[1]))
    for number, area in enumerate(AREAS):
        corner = (number % 3 * SCREEN[0], number // 3 * SCREEN[1])
        page.paste(panel(backdrops(area)[0], cast), corner)
    ImageOps.scale(page, options.zoom, Image.Resampling.NEAREST).save(options.out, optimize=True)


if __name__ == "__main__":
    main()

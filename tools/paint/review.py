"""Contact sheets for judging sprites: `python -m paint.review OUT.png SHEET...`, run from tools/.

A SHEET is a name such as `walker`, or `walker/move` for one row. `hawser` and `shear` assemble
their parts. The pictures come from assets/, so they show what the build will read.
"""

import argparse
import cmath
import math
import tomllib
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from ledger import ASSETS
from paint.sheet import Point

DUSK = ((52, 40, 84), (36, 60, 72), (168, 96, 88))
GAP = 3
UNDERNEATH = ("stick", "jaw_lower", "jaw_upper")
HAWSER_POSES = (
    ("idle", "idle", 4), ("skid", "idle", 4), ("rise", "up", 0), ("apex", "shoot", 2),
    ("fall", "down", 7), ("land", "idle", 4), ("hang", "rope", 4), ("idle", "frob", 7),
    ("fall", "hurt", 2),
)  # fmt: skip
SHEAR_POSE = (
    ("base", 0), ("boom", -40), ("joint", 0), ("stick", 30), ("head", 0),
    ("jaw_lower", 30), ("jaw_upper", -5),
)  # fmt: skip


@dataclass(frozen=True)
class Frame:
    """One cell of a sheet."""

    image: Image.Image
    origin: Point
    mount: Point


def load(name: str) -> dict[str, list[Frame]]:
    """The animations of the sheet called `name`, wherever it is under assets/."""
    source = next(ASSETS.rglob(f"{name}.toml"), None)
    if source is None:
        raise SystemExit(f"no sheet called {name} under {ASSETS}")
    layout = tomllib.loads(source.read_text())
    image = Image.open(source.with_suffix(".png")).convert("RGBA")
    width, height = layout["cell"]
    return {
        row["name"]: [
            Frame(
                image.crop((x * width, y * height, (x + 1) * width, (y + 1) * height)),
                layout["origin"],
                row["mounts"][x] if "mounts" in row else (0, 0),
            )
            for x in range(row["frames"])
        ]
        for y, row in enumerate(layout["animation"])
    }


def stack(*parts: Frame) -> Image.Image:
    """Draws each part at the mount of the one before."""
    image = Image.new("RGBA", (38, 48))
    x, y = 17, 45
    for part in parts:
        image.alpha_composite(part.image, (x - part.origin[0], y - part.origin[1]))
        x, y = x + part.mount[0], y + part.mount[1]
    return image


def shear() -> Image.Image:
    """The boss reaching out with its jaws open, each part turned about the last one's mount."""
    image = Image.new("RGBA", (270, 140))
    pivot = complex(60, 138)
    for name, angle in SHEAR_POSE:
        part = load(f"shear_{name}")["idle"][0]
        x, y = round(pivot.real), round(pivot.imag)
        layer = Image.new("RGBA", image.size)
        layer.paste(part.image, (x - part.origin[0], y - part.origin[1]))
        layer = layer.rotate(-angle, center=(x, y))
        image = Image.alpha_composite(*((layer, image) if name in UNDERNEATH else (image, layer)))
        pivot += complex(*part.mount) * cmath.rect(1, math.radians(angle))
    return image


def strips(name: str) -> list[list[Image.Image]]:
    """The filmstrips that a command-line name stands for, without repeated frames."""
    if name == "hawser":
        legs, torso, gun = (load(f"hawser_{part}") for part in ("legs", "torso", "gun"))
        return [
            [stack(legs[a][-1], torso[b][-1 * (b != "idle")], gun["rivet"][aim])
             for a, b, aim in HAWSER_POSES],
            [stack(a, b, gun["rivet"][4]) for a, b in zip(legs["run"], torso["run"], strict=True)],
            [stack(legs["idle"][0], torso["idle"][0], aims[n])
             for aims in gun.values() for n in (1, 4, 6)],
        ]  # fmt: skip
    if name == "shear":
        return [[shear()]]
    sheet, _, only = name.partition("/")
    rows = [frames for row, frames in load(sheet).items() if only in ("", row)]
    return [trimmed(list({f.image.tobytes(): f.image for f in row}.values())) for row in rows]


def trimmed(images: list[Image.Image]) -> list[Image.Image]:
    """Crops frames alike, to the bounds of all of them."""
    together = images[0].copy()
    for image in images:
        together.alpha_composite(image)
    return [image.crop(together.getbbox()) for image in images]


def contact_sheet(rows: list[list[Image.Image]], width: int, view: str) -> Image.Image:
    """Flows filmstrips across a page, each on one of the Slipway's dusk colours."""
    page = Image.new("RGB", (width, 4096), DUSK[0])
    x = y = bottom = 0
    for number, row in enumerate(rows):
        step, height = row[0].width + GAP, row[0].height + 2 * GAP
        if x and x + step * len(row) > width:
            x, y = 0, bottom
        ground = (200, 200, 200) if view == "silhouette" else DUSK[number % len(DUSK)]
        for image in row:
            if x + step > width:
                x, y = 0, bottom
            ImageDraw.Draw(page).rectangle((x, y, x + step, y + height), ground)
            page.paste((0, 0, 0) if view == "silhouette" else image, (x + 2, y + GAP), image)
            x, bottom = x + step, max(bottom, y + height)
    page = page.crop((0, 0, width, bottom))
    return ImageOps.grayscale(page) if view == "grey" else page


def main() -> None:
    """Writes the contact sheet asked for on the command line."""
    parser = argparse.ArgumentParser(prog="python -m paint.review", description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("sheets", nargs="+", metavar="SHEET")
    parser.add_argument("--zoom", type=int, default=3, choices=range(1, 9))
    parser.add_argument("--view", default="colour", choices=("colour", "grey", "silhouette"))
    parser.add_argument("--first", action="store_true", help="show one frame of each animation")
    options = parser.parse_args()
    rows = [row for name in options.sheets for row in strips(name)]
    if options.first:
        rows = [row[:1] for row in rows]
    page = contact_sheet(rows, 1400 // options.zoom, options.view)
    ImageOps.scale(page, options.zoom, Image.Resampling.NEAREST).save(options.out)


if __name__ == "__main__":
    main()

"""Writes an area's props as sprite sheets, and the tileset that places them in Tiled."""

from collections.abc import Sequence
from dataclasses import dataclass

import ledger
from paint.scenery.canvas import Canvas, share_palette
from paint.scenery.palette import FLAME
from paint.sheet import Animation, text, write_picture, write_sheet


@dataclass(frozen=True)
class Prop:
    """A piece of scenery: one canvas, or the frames of a loop."""

    name: str
    frames: Canvas | Sequence[Canvas]
    ticks: int = 6
    blend: str | None = None


def _recede(canvas: Canvas, air: str, haze: float) -> None:
    """Catches the light on a prop's upper left edges, then dims all of it but its flames."""
    body = canvas.painted & (canvas.level > 1)
    for right, down in ((-2, 0), (0, -2)):
        canvas.shade(body & canvas.rim(canvas.painted, right, down) & (canvas.level < 5), 1)
    canvas.ramps = [ramp if ramp == FLAME else ramp.hazed(air, haze) for ramp in canvas.ramps]


def write_props(area: str, props: Sequence[Prop], air: str, haze: float) -> None:
    """Prop number n gets tile id n. All but lights and flames are dimmed by the air."""
    tiles, widest, tallest = [], 0, 0
    for number, prop in enumerate(props):
        frames = [prop.frames] if isinstance(prop.frames, Canvas) else prop.frames
        for frame in frames if prop.blend is None else ():
            _recede(frame, air, haze)
        pictures = share_palette([frame.colours() for frame in frames])
        width, height = frames[0].width, frames[0].height
        widest, tallest = max(widest, width), max(tallest, height)
        path = f"areas/{area}/sprites/{prop.name}"
        if len(frames) == 1 and prop.blend is None:
            write_picture(path, pictures[0])
        else:
            name = "still" if len(frames) == 1 else "loop"
            animation = Animation(name, pictures, prop.ticks, blend=prop.blend)
            write_sheet(path, (width // 2, height), [animation])
        first_frame = f' x="0" y="0" width="{width}" height="{height}"' if len(frames) > 1 else ""
        tiles += [
            f' <tile id="{number}"{first_frame}>',
            f'  <image source="sprites/{prop.name}.png" width="{width * len(frames)}"'
            f' height="{height}"/>',
            " </tile>",
        ]
    heading = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.10" name="{area} props" tilewidth="{widest}" tileheight="{tallest}"'
        f' tilecount="{len(props)}" columns="0">',
        ' <grid orientation="orthogonal" width="1" height="1"/>',
    ]
    ledger.write({f"areas/{area}/props.tsx": text([*heading, *tiles, "</tileset>"])})

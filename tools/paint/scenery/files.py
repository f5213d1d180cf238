"""Writes single pictures and text under assets/."""

from pathlib import Path

from PIL import Image

from paint.sheet import ASSETS, Pixels


def write_picture(path: str, pixels: Pixels) -> None:
    """Writes assets/`path`.png."""
    Image.fromarray(pixels).save(_prepared(f"{path}.png"), optimize=True)


def write_lines(path: str, lines: list[str]) -> None:
    """Writes assets/`path`."""
    _prepared(path).write_text("\n".join(lines) + "\n", "utf-8")


def _prepared(path: str) -> Path:
    target = ASSETS / path
    target.parent.mkdir(parents=True, exist_ok=True)
    return target

"""Small props that suit any part of the yard."""

import numpy as np

from paint.scenery.canvas import Canvas, bitmap, curve
from paint.scenery.palette import BRASS, IRON, IVORY, RED, RUST, TEAL, TIMBER, Ramp
from paint.scenery.props import Prop
from paint.scenery.shapes import rope
from paint.scenery.wear import corrode, words


def _drum(canvas: Canvas, x: int, y: int, paint: Ramp) -> None:
    body = canvas.rect(x, y, 13, 18)
    canvas.fill(canvas.grown(body), IRON, 1)
    canvas.tube(body, paint, 3.4, upright=True)
    for hoop in (0, 6, 11, 16):
        canvas.shade(canvas.rect(x, y + hoop, 13, 1), 1)
        canvas.shade(canvas.rect(x, y + hoop + 1, 13, 1), -1)


def _barrels() -> Canvas:
    canvas = Canvas(32, 38)
    for x, y, paint in ((2, 20, TEAL), (17, 20, RUST), (8, 1, TEAL)):
        _drum(canvas, x, y, paint)
    corrode(canvas, canvas.made_of(TEAL), 0.2)
    return canvas


def _barrel() -> Canvas:
    canvas = Canvas(16, 19)
    _drum(canvas, 1, 1, RUST)
    return canvas


def _bollard() -> Canvas:
    canvas = Canvas(24, 16)
    canvas.tube(canvas.rect(7, 4, 9, 11), IRON, 3.4, upright=True)
    canvas.rounded(canvas.ellipse(11.5, 4, 7.5, 3), IRON, 4, 2)
    canvas.plate(canvas.rect(4, 14, 15, 2), IRON, 3)
    rope(canvas, [(6, 10), (16, 10), (21, 15)], 3.4, TIMBER, 5)
    canvas.outline(IRON, 1)
    return canvas


def _coil() -> Canvas:
    canvas = Canvas(32, 15)
    for y, half in ((12.5, 12), (9, 11), (5.5, 9)):
        rope(canvas, curve((16 - half, y - 1), (16, y + 2), (16 + half, y - 1)), 4.2, TIMBER, 5)
    canvas.outline(IRON, 1)
    return canvas


def _tyres() -> Canvas:
    canvas = Canvas(38, 20)
    for x, y in ((1, 14), (3, 8), (2, 2)):
        tyre = canvas.box(x, y, 20, 6)
        canvas.rounded(tyre, IRON, 3)
        canvas.shade(tyre & ((canvas.x + abs(canvas.y - y - 3)) % 4 == 0), -1)
    canvas.rounded(canvas.ring(28, 11, 9, 5), IRON, 3, 2.5)
    canvas.outline(IRON, 1)
    return canvas


def _bottles() -> Canvas:
    canvas = Canvas(26, 30)
    for x, top, paint in ((2, 6, TEAL), (11, 10, RED)):
        canvas.tube(canvas.box(x, top, 8, 34, 2), paint, 3.4, upright=True)
        canvas.stain(canvas.rect(x, top + 4, 8, 2), IVORY)
        canvas.plate(
            canvas.rect(x + 3, top - 3, 2, 3) | canvas.rect(x + 2, top - 4, 4, 2), BRASS, 5
        )
    canvas.fill(canvas.rect(1, 21, 19, 1), IRON, 5)
    canvas.outline(IRON, 1)
    canvas.fill(canvas.line(*curve((17, 7), (28, 6), (20, 24), (25, 29), steps=8)), RUST, 4)
    return canvas


def _reel() -> Canvas:
    canvas = Canvas(36, 35)
    cheek = canvas.disc(18, 18, 17)
    canvas.rounded(cheek, TIMBER, 4, 1.5)
    canvas.shade(cheek & ((canvas.x + canvas.y // 3) % 6 == 0), -1)
    canvas.rounded(canvas.disc(18, 18, 6), IRON, 4, 1.5)
    canvas.recess(canvas.disc(18, 18, 3), IRON, 1)
    for x, y in ((9, 10), (25, 9), (26, 25), (10, 26)):
        canvas.plate(canvas.rect(x, y, 2, 2), IRON, 5)
    canvas.outline(IRON, 1)
    return canvas


def _lifebuoy() -> Canvas:
    canvas = Canvas(20, 20)
    canvas.rounded(canvas.ring(10, 10, 8.5, 4.4), IVORY, 5.4, 2)
    quarters = np.minimum(abs(canvas.x - 9.5), abs(canvas.y - 9.5)) < 2
    canvas.stain(quarters, RED)
    canvas.shade(quarters, -1)
    canvas.outline(IRON, 1)
    return canvas


def _arrow(turns: int) -> Canvas:
    canvas = Canvas(20, 28)
    canvas.tube(canvas.rect(8, 14, 3, 14), TIMBER, 3, upright=True)
    canvas.plate(canvas.box(2, 1, 15, 15), TEAL, 3.6)
    shape = bitmap(
        "....#.... ....##... ....###.. ########. ######### ########. ....###.. ....##... ....#...."
    )
    canvas.plate(canvas.stamp(np.rot90(shape, turns), 5, 4), IVORY, 6.6)
    canvas.outline(IRON, 1)
    return canvas


def lot_sign(number: str) -> Canvas:
    """An auctioneer's placard."""
    canvas = Canvas(30, 34)
    canvas.tube(canvas.rect(13, 20, 3, 14), TIMBER, 3, upright=True)
    canvas.plate(canvas.box(2, 1, 26, 22), IVORY, 5.6)
    canvas.fill(words(canvas, "LOT", 15, 3), IVORY, 2)
    canvas.fill(words(canvas, number, 15, 13), RED, 4)
    canvas.outline(IRON, 1)
    return canvas


def _fan(step: int) -> Canvas:
    canvas = Canvas(32, 32)
    canvas.plate(canvas.box(1, 1, 30, 30), TEAL, 3.6)
    canvas.rivets(np.isin(canvas.x, (4, 27)) & np.isin(canvas.y, (4, 27)))
    canvas.recess(canvas.disc(16, 16, 13), TEAL, 1)
    turn = (np.arctan2(canvas.y - 15.5, canvas.x - 15.5) * 2 / np.pi - step / 4) % 1
    canvas.fill(canvas.disc(16, 16, 11.5) & (turn < 0.55), IRON, 2.6 + turn * 4)
    canvas.rounded(canvas.disc(16, 16, 3.4), RUST, 4)
    canvas.outline(IRON, 1)
    return canvas


def _cables() -> Canvas:
    canvas = Canvas(96, 24)
    for sag, level in ((42, 2), (24, 3)):
        canvas.fill(canvas.stroke(curve((1, 1), (48, sag), (95, 1)), 1.5), IRON, level)
    return canvas


def oddments() -> list[Prop]:
    """Stores, signs and a ventilator."""
    return [
        Prop("barrel", _barrel()),
        Prop("barrels", _barrels()),
        Prop("bollard", _bollard()),
        Prop("coil", _coil()),
        Prop("tyres", _tyres()),
        Prop("gas_bottles", _bottles()),
        Prop("cable_reel", _reel()),
        Prop("lifebuoy", _lifebuoy()),
        Prop("arrow_right", _arrow(0)),
        Prop("arrow_up", _arrow(1)),
        Prop("arrow_down", _arrow(3)),
        Prop("cables", _cables()),
        Prop("fan", [_fan(step) for step in range(4)], 4),
    ]

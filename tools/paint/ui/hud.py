"""The gauges and icons shown during play, and the menu pointers."""

import numpy as np

from paint.scenery.canvas import Canvas, Mask, bitmap, share_palette
from paint.scenery.palette import BLUE, BRASS, GREEN, IRON, RED, TEAL, YELLOW, Ramp
from paint.sheet import Animation, Pixels, write_picture, write_sheet

CELL = (128, 16)
INKS = {
    "#": (IRON, 0),
    "d": (IRON, 2),
    "g": (IRON, 4),
    "s": (IRON, 5),
    "w": (IRON, 7),
    "b": (YELLOW, 2),
    "o": (YELLOW, 4),
    "y": (YELLOW, 5),
    "l": (YELLOW, 7),
    "r": (RED, 5),
    "u": (BLUE, 4),
    "c": (BLUE, 6),
}
"""What each letter stands for in the icons below, which are outlined afterwards."""
FACE = """
    c..llyy... s.llyyyyo. .lyyyyyyo. olllllllyo .bbbbbbbb. gsuc#cc#c. sgbc#cc#c.
    .oobuuuub. .oyyyyyoo. ..ooooob..
"""
ICONS = {
    "scrap": "...ly... .llyyyo. .lyooyo. lyo..lyo yyo..loo .yylloo. .oooooo. ...ob...",
    "key": "....lly. ...ly#yo ...l#.#o ...yy#oo ..lyooo. .lyo.... lyoyo... yo.o....",
    "rivet": """
        .............. .......ww..... .......wswwww. yl.lll.sssssww .......sgssssg
        ..oyyy.gggggg. .......gd..... ..............
    """,
    "scatter": """
        ..........ly.. .......oy.yo.. ....ro........ ww..........ly ws.rrooyy.y.yo
        gg............ ....ro........ .......oy.ly.. ..........yo..
    """,
    "arc": """
        .......ww..... ......wcw..... .....wccw...ww ww..wcuwc..wc. ws.wcu.wc.wcu.
        ggccu..wcwcu.. ..cu...wccu... .......wcu.... .......cu.....
    """,
    "saw": """
        .....w..w..... ....wwwwww.... ..wwwsssswg... ...wssyosgg... ...wssoosggg..
        ..wwsssssgg... ....gggggg.... .....g..g.....
    """,
    "flare": """
        ........y..y.. .....r...ll... ...r..oyllwly. .......ylwwly. ..r......ll...
        ........y..y.. .r............ .r............
    """,
    "seeker": """
        .....yy....... ......yswwwc.. ...cw.sssssccc ..c...yggggu.. .c...yy.......
        .u............ ..u........... ...uu.........
    """,
}
CURSOR = """
    ..lyyo.... ..y..o.... ..oyob.... ...ws..... ..wws...w. .wws....ww .ws.....ws
    .wsg...wsg ..ssswwsg. ...ggggg..
"""
MORE = "lllyyyo .lyyyo. ..yyo.. ...o..."


def icon(rows: str, size: tuple[int, int] = CELL, at: tuple[int, int] = (1, 1)) -> Canvas:
    """An outlined picture from words of `INKS` letters, one word a row."""
    canvas = Canvas(*size)
    letters = np.array([list(row) for row in rows.split()])
    for letter, (ramp, level) in INKS.items():
        canvas.fill(canvas.stamp(letters == letter, *at), ramp, level)
    canvas.outline(IRON)
    return canvas


def _channel(canvas: Canvas, slot: Mask) -> None:
    canvas.fill(canvas.grown(slot), IRON, 0)
    canvas.fill(slot, IRON, 1)
    canvas.fill(canvas.rim(slot, 0, 2) & (canvas.x % 4 != 1), IRON, 2)


def _gauge() -> dict[str, Pixels]:
    """The head of the gauge, the length that holds one pip, and its end."""
    canvas = Canvas(*CELL)
    canvas.fill(
        canvas.box(10, 2, 77, 12, 2), TEAL, np.interp(canvas.y, (2, 3, 12, 13), (7, 5, 5, 3))
    )
    canvas.tube(canvas.box(83, 1, 4, 14), BRASS, 5)
    _channel(canvas, canvas.rect(18, 5, 64, 6))
    canvas.outline(IRON)
    canvas.fill(canvas.disc(8, 8, 9.2), IRON, 0)
    canvas.fill(canvas.disc(8, 8, 8.1), BRASS, 7.4 - (canvas.x + canvas.y) / 6)
    canvas.fill(canvas.disc(8, 8, 6.4), TEAL, 2)
    parts = {}
    for name, start, end in (("gauge", 0, 18), ("gauge_cell", 22, 26), ("gauge_end", 82, 88)):
        parts[name] = np.zeros_like(canvas.pixels())
        parts[name][:, : end - start] = canvas.pixels()[:, start:end]
    return parts


def _boss() -> Canvas:
    canvas = Canvas(*CELL)
    canvas.fill(canvas.rect(2, 1, 124, 10), IRON, np.where(canvas.y < 5, 6, 4))
    for x in (1, 124):
        canvas.tube(canvas.rect(x, 1, 3, 10), RED, 4.4)
    canvas.stain((abs(canvas.x - 63.5) > 46) & (canvas.x % 6 < 3), RED)
    _channel(canvas, canvas.rect(4, 3, 120, 6))
    canvas.outline(IRON)
    return canvas


def _pip(ramp: Ramp) -> Canvas:
    canvas = Canvas(*CELL)
    canvas.fill(canvas.rect(0, 0, 3, 6), ramp, np.interp(canvas.y, (0, 1, 2, 5), (6, 7, 5.4, 3.6)))
    canvas.shade(canvas.x == 2, -1)
    canvas.fill(canvas.rect(3, 0, 1, 6), ramp, 1)
    return canvas


def _plate_pip() -> Canvas:
    """It is cut in two, since gold and green are alike to many eyes."""
    canvas = _pip(YELLOW)
    canvas.fill(canvas.rect(0, 2, 3, 2), YELLOW, 1)
    canvas.fill(canvas.rect(0, 4, 3, 2), YELLOW, 6)
    return canvas


def paint_hud() -> None:
    """Writes the `hud` sheet."""
    stills = {
        "boss": _boss(),
        "pip": _pip(GREEN),
        "pip_low": _pip(RED),
        "pip_unit": _pip(BLUE),
        "pip_plate": _plate_pip(),
        "face": icon(FACE),
        **{name: icon(rows, at=(1, 1 + (name == "rivet"))) for name, rows in ICONS.items()},
    }
    rows = [Animation(name, [part]) for name, part in _gauge().items()]
    rows += [Animation(name, [canvas.pixels()]) for name, canvas in stills.items()]
    rows.append(Animation("cursor", [icon(CURSOR, at=(x, 1)).pixels() for x in (0, 1, 1, 0)], 8))
    rows.append(Animation("more", [icon(MORE, at=(1, y)).pixels() for y in (1, 2, 3, 2)], 8))
    write_sheet("ui/hud", (0, 0), rows)


def paint_panel() -> None:
    """Writes the nine pieces of a panel's border."""
    canvas = Canvas(24, 24)
    outer = canvas.box(1, 1, 22, 22)
    canvas.fill(outer & ~canvas.rect(4, 4, 16, 16), TEAL, 3)
    brass = outer & ~canvas.rect(3, 3, 18, 18)
    canvas.fill(brass, BRASS, 4)
    canvas.fill(canvas.rim(brass, 0, -1) | canvas.rim(brass, -1, 0), BRASS, 6)
    for x, y in ((1, 1), (17, 1), (1, 17), (17, 17)):
        corner = canvas.box(x, y, 6, 6) & canvas.box(-2, -2, 28, 28) & ~canvas.disc(12, 12, 9)
        canvas.plate(corner, TEAL, 5)
        canvas.fill(canvas.rect(x + 2, y + 2, 2, 2), TEAL, 2)
        canvas.fill(canvas.rect(x + 2, y + 2, 1, 1), BRASS, 7)
    canvas.outline(IRON)
    pieces = [piece for row in np.vsplit(canvas.pixels(), 3) for piece in np.hsplit(row, 3)]
    write_sheet("ui/panel", (0, 0), [Animation("frame", pieces)])


def marker(canvas: Canvas, shape: Mask) -> Pixels:
    """A white shape with a dark outline."""
    canvas.fill(shape, IRON, 7)
    canvas.outline(IRON)
    pixels = canvas.pixels()
    pixels[shape] = 255
    return pixels


def paint_reticle() -> None:
    """Writes the aiming marks, in white for the game to tint."""
    shapes = Canvas(12, 12)
    corner = shapes.stamp(bitmap("#### #### ##.. ##.."), 4, 4)
    turn = np.arctan2(shapes.y - 5.5, shapes.x - 5.5) * 2 / np.pi
    dot = shapes.rect(5, 5, 2, 2)
    rings = [shapes.ring(6, 6, 5.2, 1.5) & ((turn - step / 4) % 1 < 0.72) for step in range(4)]
    rows = {
        "corner": [corner],
        "bite": [ring | dot for ring in rings],
        "aim": [shapes.box(4, 4, 4, 4)],
    }
    animations = [
        Animation(name, [marker(Canvas(12, 12), shape) for shape in frames], 4)
        for name, frames in rows.items()
    ]
    write_sheet("ui/reticle", (6, 6), animations)


def paint_card_icon() -> None:
    """Writes the memory card's icon: Hawser against the dusk, blinking."""
    frames = []
    for face, top in ((FACE, 3), (FACE, 2), (FACE.replace("uc#cc#c", "ucccccc"), 3)):
        canvas = icon(face, (16, 16), (3, top))
        canvas.rounded(canvas.box(2, 13, 12, 6, 2) & ~canvas.painted, YELLOW, 4, 2)
        canvas.outline(IRON)
        canvas.fill(~canvas.painted, RED, 2 + canvas.y / 4)
        frames.append(canvas.colours())
    write_picture("ui/card_icon", np.hstack(share_palette(frames)))

"""The Counting House's landmarks and small props."""

import numpy as np

from paint.scenery.canvas import Canvas, curve
from paint.scenery.counting_house.colours import CLOTH, GILT, MARBLE, NIGHT, PAPER, WALNUT
from paint.scenery.counting_house.materials import cutters
from paint.scenery.lettering import lettering
from paint.scenery.palette import FLAME, IRON, RED
from paint.scenery.wear import words


def _polar(x: float, y: float, radius: float, turn: float) -> tuple[float, float]:
    return x + radius * np.cos(turn * 2 * np.pi), y + radius * np.sin(turn * 2 * np.pi)


def _plinth(canvas: Canvas, width: int, height: int) -> None:
    left, top = (canvas.width - width) // 2, canvas.height - height
    canvas.plate(canvas.rect(left + 3, top, width - 6, height), MARBLE, 4)
    for y in (top, canvas.height - 4):
        canvas.plate(canvas.rect(left, y, width, 4), MARBLE, 5)


def _finished(canvas: Canvas) -> Canvas:
    canvas.outline(MARBLE, 1)
    return canvas


def vault_door() -> Canvas:
    """A round door with twelve bolts and a capstan."""
    canvas = Canvas(100, 98)
    canvas.rounded(canvas.disc(50, 50, 48), MARBLE, 4, 3)
    canvas.recess(canvas.disc(50, 50, 42), IRON, 1)
    canvas.rounded(canvas.disc(50, 50, 39), IRON, 4, 4)
    canvas.recess(canvas.ring(50, 50, 27, 3), IRON, 3)
    for bolt in range(12):
        ends = [_polar(50, 50, radius, bolt / 12) for radius in (30, 44)]
        canvas.rounded(canvas.stroke(ends, 5), GILT, 4, 2)
    for spoke in range(6):
        tip = _polar(50, 50, 20, spoke / 6 + 0.04)
        canvas.rounded(canvas.stroke([(50, 50), tip], 3) | canvas.disc(*tip, 3), GILT, 5, 1.5)
    canvas.rounded(canvas.ring(50, 50, 14, 3) | canvas.disc(50, 50, 6), GILT, 5, 2)
    for y in (28, 60):
        canvas.tube(canvas.box(1, y, 13, 13), GILT, 4, upright=True)
    return _finished(canvas)


def orrery(moment: float) -> Canvas:
    """Abacus beads in orbit round a golden penny."""
    canvas = Canvas(132, 116)
    canvas.tube(canvas.rect(63, 50, 6, 56), GILT, 4, upright=True)
    canvas.rounded(canvas.ellipse(66, 102, 15, 6), GILT, 4, 3)
    _plinth(canvas, 48, 12)
    canvas.rounded(canvas.ring(66, 48, 46, 3), GILT, 3, 1)
    canvas.rounded(canvas.disc(66, 48, 13), GILT, 5.4, 7)
    for radius, tilt, beads, paint in ((60, 0.28, 14, RED), (40, -0.6, 9, CLOTH)):
        turns = [*np.linspace(0, 1, 49), *((bead + moment) / beads for bead in range(beads))]
        flat = [(np.cos(t * 2 * np.pi) * radius, np.sin(t * 2 * np.pi) * 19) for t in turns]
        spots = [(66 + x, 48 + y + x * tilt) for x, y in flat]
        canvas.fill(canvas.line(*spots[:49]), GILT, 5)
        for spot in spots[49:]:
            canvas.rounded(canvas.disc(*spot, 4.2), paint, 4.6, 3)
    return _finished(canvas)


def scales() -> Canvas:
    """A balance in which one rivet outweighs a heap of coin."""
    canvas = Canvas(112, 96)
    canvas.tube(canvas.rect(53, 10, 6, 76) | canvas.ellipse(56, 72, 7, 11), GILT, 4, upright=True)
    _plinth(canvas, 44, 14)
    for x, y in ((20, 10), (92, 26)):
        canvas.fill(canvas.line((x - 15, y + 40), (x, y), (x + 15, y + 40)), GILT, 4)
        canvas.rounded(canvas.ellipse(x, y + 40, 18, 8) & (canvas.y >= y + 40), GILT, 4, 3)
    for x, y in ((10, 47), (17, 47), (24, 47), (13, 44), (21, 44), (17, 41)):
        canvas.plate(canvas.rect(x, y, 7, 3), GILT, 6)
    canvas.plate(canvas.rect(91, 60, 3, 6) | canvas.rect(89, 58, 7, 3), IRON, 6)
    canvas.rounded(canvas.stroke([(20, 10), (92, 26)], 5), GILT, 5, 2)
    canvas.rounded(canvas.disc(56, 18, 6) | canvas.polygon((53, 14), (56, 2), (59, 14)), GILT, 5)
    return _finished(canvas)


def clock() -> Canvas:
    """The great clock, at a few minutes to six."""
    canvas = Canvas(84, 84)
    canvas.rounded(canvas.disc(42, 42, 40), GILT, 4, 3)
    canvas.recess(canvas.disc(42, 42, 34), PAPER, 5)
    canvas.fill(canvas.disc(42, 42, 21), NIGHT, 2)
    canvas.fill(canvas.ring(42, 42, 22, 1.4), GILT, 4)
    canvas.fill(canvas.disc(42, 42, 19) & (canvas.noise(1, 1, 3) > 0.86), PAPER, 5)
    for hour in range(12):
        ends = [_polar(42, 42, radius, hour / 12) for radius in (25, 31)]
        canvas.fill(canvas.stroke(ends, 1.6 if hour % 3 else 3.4), NIGHT, 1)
    for length, turn, width in ((29, 0.63, 2.4), (18, 0.24, 4)):
        canvas.plate(canvas.stroke([(42, 42), _polar(42, 42, length, turn)], width), GILT, 6)
    canvas.rounded(canvas.disc(42, 42, 4), RED, 4)
    return _finished(canvas)


def statue() -> Canvas:
    """Prudence: a robed machine with a key and a shut book."""
    canvas = Canvas(68, 116)
    robe = canvas.polygon((25, 34), (43, 34), (50, 94), (18, 94))
    canvas.tube(robe, MARBLE, 5, upright=True)
    for x in (25, 31, 38, 44):
        canvas.shade(canvas.line(*curve((30 + x / 8, 52), (x, 70), (x, 93))), -1)
    canvas.rounded(canvas.box(21, 30, 26, 22, 4), MARBLE, 5, 5)
    canvas.rounded(canvas.stroke([(45, 35), (55, 42), (58, 28)], 6), MARBLE, 5)
    canvas.plate(canvas.rect(57, 12, 3, 22) | canvas.ring(58.5, 8, 6, 2.5), GILT, 5)
    canvas.plate(canvas.rect(60, 29, 4, 2) | canvas.rect(60, 33, 4, 2), GILT, 5)
    canvas.plate(canvas.rect(12, 44, 16, 21), GILT, 4)
    canvas.rounded(canvas.stroke([(22, 35), (13, 48), (23, 58)], 6), MARBLE, 5)
    canvas.rounded(canvas.box(26, 12, 17, 17, 4), MARBLE, 5.4, 5)
    canvas.plate(canvas.rect(25, 18, 19, 4), GILT, 5)
    _plinth(canvas, 64, 24)
    canvas.fill(words(canvas, "THRIFT", canvas.width // 2, 100), MARBLE, 1)
    return _finished(canvas)


def counter() -> Canvas:
    """A teller's window, shut."""
    canvas = Canvas(104, 72)
    arch = canvas.rect(8, 16, 88, 32) | canvas.ellipse(52, 17, 34, 15)
    canvas.plate(arch, WALNUT, 4)
    for x in (13, 55):
        opening = canvas.rect(x, 22, 36, 24)
        canvas.recess(opening, NIGHT, 1)
        canvas.fill(opening & ((canvas.x % 4 == 0) | (canvas.y == 28)), GILT, 5)
    canvas.fill(words(canvas, "CLOSED", canvas.width // 2, 9), GILT, 6)
    canvas.plate(canvas.rect(4, 48, 96, 24), WALNUT, 3)
    for x in range(9, 90, 22):
        canvas.recess(canvas.rect(x, 55, 19, 12), WALNUT, 3)
    canvas.plate(canvas.rect(1, 45, 102, 5), MARBLE, 5)
    return _finished(canvas)


def exchange() -> Canvas:
    """Where the pneumatic tubes meet, like an organ."""
    canvas = Canvas(100, 100)
    for pipe in range(7):
        x, top = 9 + pipe * 12, 3 + abs(pipe - 3) * 9
        canvas.tube(canvas.rect(x, top, 9, 70), GILT, 4, upright=True)
        canvas.tube(canvas.rect(x, top + 12, 9, 16), CLOTH, 3, upright=True)
        canvas.tube(canvas.box(x + 2, top + 14 + pipe * 5 % 6, 5, 7), RED, 4, upright=True)
        for y in (top, top + 10, top + 28):
            canvas.tube(canvas.rect(x - 1, y, 11, 3), GILT, 5, upright=True)
    canvas.plate(canvas.rect(3, 68, 94, 32), WALNUT, 3)
    canvas.plate(canvas.rect(1, 66, 98, 4), GILT, 5)
    for x in range(14, 90, 12):
        canvas.rounded(canvas.disc(x, 79, 5), GILT, 4, 2)
        canvas.fill(canvas.disc(x, 79, 3), WALNUT, 0)
        canvas.fill(canvas.rect(x - 3, 89, 6, 3), PAPER, 5)
    return _finished(canvas)


def great_ledger() -> Canvas:
    """The yard's account, open on a lectern, and all in red."""
    canvas = Canvas(96, 80)
    canvas.tube(canvas.rect(43, 44, 10, 30), GILT, 4, upright=True)
    _plinth(canvas, 44, 10)
    canvas.plate(canvas.rect(2, 7, 92, 44), CLOTH, 3)
    for left in (6, 49):
        lift = np.sin((canvas.x - left) / 41 * np.pi) * 4
        page = (abs(canvas.x - left - 20) < 21) & (abs(canvas.y + lift - 28) < 21)
        canvas.plate(page, PAPER, np.where(abs(canvas.x - 47.5) < 5, 5.0, 6.0))
        lines = page & (np.round(canvas.y + lift) % 4 == 0) & (abs(canvas.y + lift - 28) < 17)
        lines &= (abs(canvas.x - left - 20) < 17) & (canvas.noise(3, 2, left) > 0.3)
        canvas.fill(lines & (canvas.x < left + 25), PAPER, 3)
        canvas.fill(lines & (canvas.x > left + 27), RED, 4)
    canvas.plate(canvas.rect(46, 46, 4, 14), RED, 4)
    return _finished(canvas)


def abacus(moment: int) -> Canvas:
    """A frame that counts by itself."""
    canvas = Canvas(52, 46)
    canvas.plate(canvas.rect(1, 1, 50, 45) & ~canvas.rect(5, 5, 42, 36), WALNUT, 4)
    for row, paint in enumerate((RED, GILT, CLOTH, GILT)):
        y, split = 10 + row * 9, (moment * (row + 1) + row) % 5
        canvas.fill(canvas.rect(5, y, 42, 1), GILT, 4)
        for bead in range(5):
            x = 8 + bead * 5 + 16 * (bead > split)
            canvas.rounded(canvas.ellipse(x, y + 0.5, 2.6, 3.8), paint, 4.6, 2)
    return _finished(canvas)


def desk() -> Canvas:
    """A high desk with a green lamp."""
    canvas = Canvas(44, 40)
    canvas.plate(canvas.rect(4, 22, 3, 18) | canvas.rect(24, 22, 16, 18), WALNUT, 3)
    for y in (25, 32):
        canvas.recess(canvas.rect(26, y, 12, 5), WALNUT, 3)
        canvas.fill(canvas.rect(31, y + 2, 3, 1), GILT, 6)
    canvas.plate(canvas.rect(1, 19, 42, 4), WALNUT, 5)
    canvas.plate(canvas.rect(27, 13, 12, 6), PAPER, 5)
    canvas.plate(canvas.rect(12, 8, 2, 10) | canvas.rect(9, 17, 8, 2), GILT, 5)
    canvas.rounded(canvas.ellipse(13, 8, 9, 6) & (canvas.y < 8), CLOTH, 5)
    canvas.fill(canvas.rect(7, 8, 12, 1), FLAME, 7)
    return _finished(canvas)


def papers() -> Canvas:
    """Leaning piles of forms."""
    canvas = Canvas(36, 30)
    for x, height in ((3, 26), (18, 14)):
        for y in range(0, height, 2):
            lean = round(np.sin(y / 5 + x) * 1.6)
            canvas.fill(canvas.rect(x + lean, 28 - y, 14, 2), PAPER, 6 - canvas.y % 2 * 2)
        canvas.fill(canvas.rect(x + 6, 30 - height, 1, height), RED, 4)
    return _finished(canvas)


def coins() -> Canvas:
    """Stacks of pennies by a sack."""
    canvas = Canvas(38, 22)
    sack = canvas.ellipse(11, 15, 9, 8) | canvas.polygon((7, 2), (15, 2), (11, 9))
    canvas.rounded(sack, PAPER, 4, 5)
    canvas.fill(canvas.rect(8, 6, 7, 1), RED, 4)
    for x, height in ((20, 14), (28, 8), (15, 4)):
        pile = canvas.rect(x, 22 - height, 7, height)
        canvas.tube(pile, GILT, 5, upright=True)
        canvas.shade(pile & (canvas.y % 2 == 1), -1)
    return _finished(canvas)


def safe() -> Canvas:
    """A strongbox."""
    canvas = Canvas(30, 32)
    canvas.plate(canvas.rect(4, 28, 5, 4) | canvas.rect(21, 28, 5, 4), IRON, 3)
    canvas.rounded(canvas.box(1, 1, 28, 28, 2), CLOTH, 3, 2)
    canvas.fill(canvas.rect(5, 5, 20, 20) & ~canvas.rect(6, 6, 18, 18), GILT, 4)
    canvas.rounded(canvas.disc(13, 15, 4) | canvas.rect(20, 12, 2, 7), GILT, 5, 2)
    return _finished(canvas)


def fern() -> Canvas:
    """An aspidistra in an urn."""
    canvas = Canvas(36, 42)
    for x, y in ((3, 14), (33, 15), (9, 4), (27, 5), (18, 2)):
        leaf = curve((18, 26), ((x + 18) / 2, y - 2), (x, y + 2), steps=6)
        canvas.rounded(canvas.stroke(leaf, 1.4) | canvas.stroke(leaf[2:6], 4), CLOTH, 4, 1.5)
    urn = canvas.ellipse(18, 26, 9, 10) & (canvas.y > 25) | canvas.rect(16, 34, 4, 6)
    canvas.tube(urn | canvas.rect(11, 39, 14, 3), MARBLE, 5, upright=True)
    canvas.plate(canvas.rect(8, 24, 20, 3), GILT, 5)
    return _finished(canvas)


def banner() -> Canvas:
    """The Receiver's colours: per cent, on red."""
    canvas = Canvas(28, 60)
    cloth = canvas.polygon((3, 3), (24, 3), (24, 57), (14, 49), (3, 57))
    canvas.fill(cloth, RED, 3 - (canvas.x % 7 == 2))
    canvas.fill(cloth & canvas.grown(~cloth), GILT, 4)
    sign = canvas.ring(10, 19, 3.4, 1.7) | canvas.ring(18, 32, 3.4, 1.7)
    canvas.fill(sign | canvas.stroke([(20, 16), (8, 35)], 2), GILT, 6)
    canvas.tube(canvas.rect(1, 1, 26, 3), GILT, 5)
    return _finished(canvas)


def chandelier() -> Canvas:
    """Five globes on brass arms."""
    canvas = Canvas(56, 40)
    canvas.tube(canvas.rect(27, 0, 3, 34) | canvas.disc(28.5, 34, 4), GILT, 4, upright=True)
    for x in (6, 17, 40, 51):
        canvas.fill(canvas.stroke(curve((28, 28), (x, 42), (x, 24)), 2), GILT, 5)
    canvas.outline(MARBLE, 1)
    for globe in (6, 17, 28.5, 40, 51):
        canvas.fill(canvas.disc(globe, 21, 3.6), FLAME, 6)
        canvas.fill(canvas.disc(globe - 0.5, 20.5, 2.4), FLAME, 7)
    return canvas


def plaque(text: str) -> Canvas:
    """A brass-edged sign."""
    canvas = Canvas(lettering(text).shape[1] + 14, 18)
    canvas.plate(canvas.box(1, 1, canvas.width - 2, 16), GILT, 4)
    canvas.recess(canvas.rect(3, 3, canvas.width - 6, 12), NIGHT, 1)
    canvas.fill(words(canvas, text, canvas.width // 2, 5), GILT, 6)
    return _finished(canvas)


def draught(moment: float) -> Canvas:
    """Loose sheets going up on a current of air."""
    canvas = Canvas(48, 64, wrap="y")
    for sheet, (x, start) in enumerate(((8, 0), (22, 38), (38, 18), (15, 22), (32, 54))):
        y, flutter = start - moment * 64, np.sin((moment * 2 + sheet / 3) * 2 * np.pi)
        canvas.fill(canvas.rect(x + 1, y + 6, 1, 9), NIGHT, 5)
        if sheet < 3:
            canvas.fill(
                canvas.stroke([(x - 2, y - flutter * 2), (x + 3, y + flutter * 2)], 3), PAPER, 6
            )
    return canvas


def gust(moment: float) -> Canvas:
    """The same, blowing to the right."""
    canvas = Canvas(64, 16, wrap="x")
    for start, y in ((0, 3), (24, 12), (42, 7)):
        x = start + moment * 64
        canvas.fill(canvas.rect(x - 12, y, 10, 1), NIGHT, 5)
        canvas.fill(canvas.rect(x, y - 1, 4, 2 + int(moment * 8 + y) % 2), PAPER, 6)
    return canvas


def shredder(tiles: int, turn: float) -> Canvas:
    """Turning cutters, to lay over `tiles` of the hazard."""
    canvas = Canvas(16 * tiles, 16)
    cutters(canvas, turn)
    return canvas


def urn() -> Canvas:
    """The tea urn on its trolley, kept on for forty years."""
    canvas = Canvas(56, 64)
    for x in (6, 47):
        canvas.tube(canvas.rect(x, 44, 3, 16), GILT, 4, upright=True)
        canvas.rounded(canvas.disc(x + 1.5, 60, 3.5), IRON, 3, 2)
    canvas.plate(canvas.rect(2, 43, 52, 10), CLOTH, 4)
    canvas.fill(canvas.ring(6, 20, 5, 2) | canvas.ring(32, 20, 5, 2), GILT, 4)
    canvas.rounded(canvas.ellipse(19, 11, 10, 6) | canvas.disc(19, 4, 2.5), GILT, 5, 3)
    canvas.tube(canvas.box(6, 11, 26, 26, 3), GILT, 5, upright=True)
    canvas.fill(words(canvas, "TEA", 19, 18), WALNUT, 2)
    canvas.fill(canvas.rect(9, 37, 2, 6) | canvas.rect(27, 37, 2, 6), GILT, 3)
    canvas.fill(canvas.polygon((16, 42), (19, 37), (22, 42)), FLAME, 6)
    canvas.fill(canvas.stroke([(32, 31), (38, 31), (38, 34)], 2), GILT, 5)
    for x, y in ((35, 38), (45, 38), (45, 33), (44, 28)):
        canvas.plate(canvas.polygon((x, y), (x + 6, y), (x + 5, y + 4), (x + 1, y + 4)), PAPER, 6)
    return _finished(canvas)

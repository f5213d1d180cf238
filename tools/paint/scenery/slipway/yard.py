"""The yard's own plant and buildings, and what lives among them."""

import numpy as np

from paint.scenery.canvas import Canvas, curve
from paint.scenery.palette import BRASS, FLAME, IRON, IVORY, RED, RUST, TEAL, TIMBER, WEED
from paint.scenery.shapes import hook, lattice
from paint.scenery.walls import CORRUGATION
from paint.scenery.wear import corrode, dots, words


def gantry() -> Canvas:
    """A travelling crane with a plate on its hook."""
    canvas = Canvas(200, 148)
    for x in (30, 170):
        canvas.plate(lattice(canvas, (x, 136), (x, 30), (30, 12), 4), RUST, 3.6)
        for wheel in (x - 13, x + 13):
            canvas.rounded(canvas.disc(wheel, 142, 6), IRON, 3)
        canvas.plate(canvas.box(x - 21, 131, 42, 10, 2), TEAL, 3.6)
        canvas.rivets(dots(canvas, canvas.rect(x - 17, 135, 34, 1), 6))
    beam = canvas.polygon((2, 16), (197, 16), (197, 24), (182, 33), (17, 33), (2, 24))
    canvas.plate(beam, TEAL, 3.4)
    for x in (20, 40, 142, 162):
        canvas.recess(canvas.box(x, 21, 17, 9, 2), TEAL, 2)
    canvas.plate(canvas.rect(1, 15, 198, 3), TEAL, 4)
    corrode(canvas, beam, 0.2, 8)
    canvas.fill(words(canvas, "LOAD 40 T", 100, 21), IVORY, 5)
    canvas.plate(canvas.box(84, 3, 32, 12, 2), RUST, 4)
    canvas.rounded(canvas.ring(100, 9, 6, 3), IRON, 4, 1.5)
    canvas.plate(canvas.polygon((128, 34), (156, 34), (156, 58), (134, 58), (128, 48)), TEAL, 3.6)
    canvas.fill(canvas.rect(131, 38, 20, 10) & (canvas.x != 141), FLAME, 3 + (canvas.y - 38) / 5)
    canvas.rounded(canvas.box(94, 62, 12, 13, 3), RUST, 4)
    canvas.rounded(hook(canvas, 100, 74, 16), IRON, 4, 1.5)
    load = canvas.polygon((76, 102), (124, 98), (126, 116), (112, 117), (108, 122), (78, 124))
    canvas.plate(load, TEAL, 3)
    canvas.rivets(dots(canvas, canvas.line((79, 105), (122, 101))))
    corrode(canvas, load, 0.35, 3)
    canvas.rounded(canvas.ring(92, 113, 5, 2), RUST, 4, 1)
    canvas.outline(IRON, 1)
    falls = canvas.rect(96, 34, 1, 28) | canvas.rect(103, 34, 1, 28)
    canvas.fill(falls | canvas.line((80, 101), (100, 88), (120, 98)), IRON, 2)
    return canvas


def hut() -> Canvas:
    """The site office, with its stove lit."""
    canvas = Canvas(100, 76)
    canvas.tube(canvas.rect(76, 4, 5, 18) | canvas.rect(74, 2, 9, 3), IRON, 3.4, upright=True)
    wall = canvas.rect(8, 22, 84, 54)
    canvas.fill(wall, TEAL, np.array([4, 3, 3, 3, 2])[canvas.y % 5])
    corrode(canvas, wall & (canvas.y > 50), 0.25, 5, TIMBER)
    for x in (8, 89):
        canvas.plate(canvas.rect(x, 22, 3, 54), TIMBER, 4)
    canvas.shade(wall & (canvas.y < 31), -1)
    roof = canvas.polygon((8, 13), (91, 13), (98, 26), (1, 26))
    canvas.fill(roof, RUST, CORRUGATION[canvas.x % 4] + (canvas.y > 24) + (canvas.y < 15))
    canvas.plate(canvas.rect(15, 36, 22, 40), TIMBER, 4)
    canvas.recess(canvas.rect(18, 39, 16, 37), TIMBER, 3 - (canvas.x % 4 == 1))
    canvas.plate(canvas.rect(21, 45, 9, 10), IVORY, 5)
    canvas.fill(canvas.rect(23, 47, 5, 6) & (canvas.y % 2 == 0), RED, 3)
    canvas.fill(canvas.rect(31, 59, 2, 2), IVORY, 6)
    canvas.plate(canvas.rect(47, 41, 35, 21) | canvas.rect(45, 60, 39, 3), TIMBER, 4)
    panes = canvas.rect(50, 44, 29, 15)
    canvas.fill(panes, FLAME, np.where(canvas.y < 50, 4 - canvas.y % 2, 5))
    canvas.fill(panes & (canvas.x % 10 == 9), TIMBER, 2)
    canvas.plate(canvas.rect(42, 27, 45, 12), IVORY, 5)
    canvas.fill(words(canvas, "OFFICE", 64, 29), TIMBER, 2)
    canvas.outline(IRON, 1)
    return canvas


def hoarding() -> Canvas:
    """The Receiver's notice of sale."""
    canvas = Canvas(128, 84)
    frame = canvas.stroke([(24, 58), (104, 80)], 3) | canvas.stroke([(104, 58), (24, 80)], 3)
    canvas.plate(frame, TIMBER, 2.6)
    for x in (20, 102):
        canvas.tube(canvas.rect(x, 2, 6, 82), TIMBER, 3.4, upright=True)
    canvas.plate(canvas.rect(2, 6, 124, 50), TIMBER, 4)
    poster = canvas.rect(5, 9, 118, 44)
    canvas.recess(poster, IVORY, 5.6)
    canvas.fill(canvas.rect(5, 9, 118, 22), RED, 3)
    heading = words(canvas, "FOR SALE", 64, 12, 2)
    canvas.plate(heading, IVORY, 6)
    canvas.fill(words(canvas, "ALL MUST GO", 64, 33), IVORY, 2)
    canvas.fill(words(canvas, "CREW INCLUDED", 64, 43), RED, 3)
    canvas.shade(
        poster & (canvas.y > 30) & (canvas.noise(2, 30, 2) * canvas.y > 34) & (canvas.level > 4), -1
    )
    canvas.fill(canvas.polygon((122, 42), (122, 52), (112, 52)), TIMBER, 3)
    canvas.plate(canvas.polygon((122, 42), (113, 44), (112, 52)), IVORY, 5)
    canvas.outline(IRON, 1)
    return canvas


def scrap_heap() -> Canvas:
    """Offcuts, pipes and a gear wheel."""
    canvas = Canvas(80, 36)
    canvas.fill(canvas.ellipse(40, 38, 34, 20), RUST, 1)
    canvas.rounded(canvas.stroke([(22, 28), (10, 10)], 5), TEAL, 3.4, 2.5)
    teeth = np.sin(np.arctan2(canvas.y - 14.5, canvas.x - 43.5) * 10) > 0
    canvas.plate(canvas.ring(44, 15, 10, 6) | canvas.ring(44, 15, 13, 4) & teeth, RUST, 4)
    for corners, metal in (
        (((22, 17), (36, 14), (41, 30), (24, 32)), TEAL),
        (((50, 22), (64, 16), (72, 30), (54, 34)), IRON),
        (((3, 35), (12, 24), (28, 28), (27, 35)), RUST),
        (((32, 27), (54, 25), (58, 35), (30, 35)), RUST),
    ):
        plate = canvas.polygon(*corners)
        canvas.shadow(canvas.grown(plate))
        canvas.plate(plate, metal, 3)
        canvas.rivets(dots(canvas, canvas.moved(canvas.rim(plate, 0, -1), 0, 2) & plate))
    canvas.tube(canvas.rect(56, 30, 21, 6), TEAL, 3.4)
    canvas.outline(IRON, 1)
    return canvas


def weeds(sway: float) -> Canvas:
    """Sea grass in a crack."""
    canvas = Canvas(24, 16)
    for index, (lean, height) in enumerate(((-8, 7), (7, 9), (-4, 12), (3, 14), (9, 5), (-1, 9))):
        root = 12 + lean / 3
        tip = (12 + lean + sway * height / 10, 15 - height)
        blade = canvas.line(*curve((root, 15), (root, 17 - height), tip, steps=4))
        canvas.fill(
            blade | canvas.moved(blade, 1, 0) & (canvas.y > 10),
            WEED,
            3 + index % 2 + (15 - canvas.y) / 5,
        )
    return canvas


def flag(phase: float) -> Canvas:
    """The yard's pennant, in a steady wind."""
    canvas = Canvas(40, 64)
    out = (canvas.x - 6) / 31
    wave = out * 9 - phase * 2 * np.pi
    down = canvas.y - 12 - np.sin(wave) * out * 3 - out * 2
    cloth = (out >= 0) & (abs(down) < 7 - out * 3) & (out < 0.8 + abs(down) / 18)
    canvas.fill(cloth, RED, 4 - np.cos(wave) * 0.9)
    canvas.stain(cloth & (abs(down) + abs(out - 0.33) * 22 < 4.4), IVORY)
    canvas.shade(canvas.made_of(IVORY), 2)
    canvas.tube(canvas.rect(4, 4, 2, 60) | canvas.rect(3, 58, 4, 6), IRON, 4, upright=True)
    canvas.rounded(canvas.disc(5, 3, 2.2), BRASS, 5)
    canvas.outline(IRON, 1)
    return canvas


def gull(facing: int, dip: int) -> Canvas:
    """A gull standing about."""
    canvas = Canvas(20, 16)
    x, y = 12 + dip // 2, 4 + dip
    bird = canvas.ellipse(9, 9.5, 5, 3) | canvas.stroke([(11, 8), (x + 0.5, y + 0.5)], 4.2)
    canvas.rounded(bird, IVORY, 6.6, 2)
    canvas.plate(canvas.polygon((1, 7), (9, 7), (10, 9), (7, 10)), IRON, 5)
    canvas.fill(canvas.rect(1, 7, 3, 2) & canvas.painted, IRON, 2)
    canvas.fill(canvas.rect(x + (2 if facing > 0 else -4), y, 3, 1), BRASS, 6)
    canvas.outline(IRON, 1)
    canvas.fill(canvas.rect(x + facing, y - 1, 1, 1), IRON, 0)
    canvas.fill(canvas.rect(8, 13, 1, 3) | canvas.rect(10, 13, 1, 3), BRASS, 5)
    return canvas


def flock(phase: float) -> Canvas:
    """Gulls hanging on the wind, far off."""
    canvas = Canvas(64, 32)
    for x, y, span, lag in ((12, 18, 6, 0), (34, 8, 5, 0.4), (52, 23, 4, 0.7)):
        beat = np.sin((phase + lag) * 2 * np.pi)
        body = y + round(beat)
        wing = ((span, body - beat * span * 0.5), (span / 2, body - 1.5 - beat), (0, body))
        for side in (-1, 1):
            canvas.fill(canvas.line(*((x + side * out, up) for out, up in wing)), IVORY, 6)
        canvas.fill(canvas.rect(x, body + 1, 1, 1), IVORY, 4)
    return canvas

"""Landmarks of the galley, the holds and the engine room, and the light that gets in."""

import numpy as np

from paint.scenery.canvas import Canvas, curve
from paint.scenery.hulk.colours import CARPET, COPPER, ENAMEL, GLASS, MOONLIGHT, VERDIGRIS
from paint.scenery.hulk.staterooms import inked
from paint.scenery.palette import BRASS, FLAME, IRON, TIMBER, ramp
from paint.scenery.wear import dots, words

MOONBEAM = ramp("000808 284838")


def stove() -> Canvas:
    """The galley range, under a copper hood."""
    canvas = Canvas(112, 80)
    hood = canvas.polygon((44, 0), (67, 0), (69, 8), (106, 22), (5, 22), (42, 8))
    canvas.tube(hood, COPPER, 4, upright=True)
    canvas.tube(canvas.rect(3, 22, 106, 4), BRASS, 4)
    for x, width, height in ((12, 20, 16), (44, 16, 9), (76, 24, 13)):
        canvas.tube(canvas.box(x, 50 - height, width, height), COPPER, 5, upright=True)
        canvas.tube(canvas.rect(x - 2, 49 - height, width + 4, 2), BRASS, 5)
    canvas.plate(canvas.rect(4, 52, 104, 28), IRON, 2)
    canvas.tube(canvas.rect(1, 50, 110, 3), BRASS, 5)
    for x in (9, 42, 75):
        canvas.plate(canvas.box(x, 57, 28, 19, 2), ENAMEL, 5)
        grate = canvas.rect(x + 5, 64, 18, 8) & (canvas.x % 3 > 0)
        canvas.fill(grate, FLAME, (canvas.y - 58) / 2.2)
        canvas.fill(canvas.rect(x + 7, 60, 14, 1), IRON, 1)
    return inked(canvas)


def pans() -> Canvas:
    """A rail of pans."""
    canvas = Canvas(56, 28)
    canvas.tube(canvas.rect(1, 1, 54, 3), BRASS, 4)
    for x, radius in ((9, 7), (24, 5), (37, 6), (49, 3)):
        canvas.fill(canvas.rect(x - 1, 3, 2, 10), IRON, 4)
        canvas.rounded(canvas.disc(x, 12 + radius, radius), COPPER, 5, 2)
    return inked(canvas)


def motor_car() -> Canvas:
    """Somebody's tourer, never unloaded."""
    canvas = Canvas(120, 60)
    canvas.rounded(canvas.box(14, 3, 58, 28, 5), IRON, 2.6)
    canvas.recess(canvas.box(22, 9, 20, 15, 2) | canvas.box(46, 9, 22, 15, 2), MOONLIGHT, 4)
    body = canvas.box(9, 25, 68, 22, 4) | canvas.box(70, 26, 39, 20, 2)
    canvas.rounded(body, CARPET, 4, 4)
    canvas.shade(canvas.rect(80, 32, 20, 8) & (canvas.x % 3 == 0) | canvas.rect(44, 26, 1, 19), -2)
    canvas.rounded(canvas.rect(106, 24, 5, 22) | canvas.disc(114, 30, 4), BRASS, 6, 2)
    canvas.plate(canvas.rect(38, 46, 44, 3), IRON, 3)
    for x in (26, 96):
        canvas.rounded(canvas.ring(x, 48, 17, 4) & (canvas.y < 48), IRON, 2.6, 2)
        canvas.fill(canvas.disc(x, 48, 12), IRON, 1)
        canvas.rounded(canvas.ring(x, 48, 11, 3), ENAMEL, 6, 1)
        spokes = np.arctan2(canvas.y - 47.5, canvas.x - x + 0.5) / np.pi * 5 % 1 < 0.35
        canvas.fill(canvas.disc(x, 48, 8) & spokes | canvas.disc(x, 48, 2.5), BRASS, 5)
    return inked(canvas)


def packing_case() -> Canvas:
    """A case that is not, after all, this way up."""
    canvas = Canvas(40, 32)
    canvas.plate(canvas.rect(1, 1, 38, 31), TIMBER, 4)
    canvas.recess(canvas.rect(5, 5, 30, 23), TIMBER, 4 - (canvas.y % 6 == 4))
    canvas.fill(words(canvas, "UP", 20, 12)[::-1, ::-1], CARPET, 2)
    return inked(canvas)


def engine(moment: float) -> Canvas:
    """One cylinder of the main engine, turning over."""
    canvas = Canvas(64, 128)
    turn = moment * 2 * np.pi
    pin = (32 + 13 * np.sin(turn), 104 - 13 * np.cos(turn))
    head = pin[1] - 42
    canvas.rounded(canvas.ring(32, 104, 22, 5) | canvas.disc(32, 104, 6), CARPET, 3.4, 2)
    canvas.tube(canvas.rect(30, 36, 4, head - 36), ENAMEL, 6, upright=True)
    canvas.rounded(canvas.stroke([(32, 104), pin], 10), IRON, 4, 2)
    canvas.rounded(canvas.stroke([(32, head), pin], 6), ENAMEL, 5.4, 2)
    canvas.rounded(canvas.box(23, round(head) - 4, 18, 8) | canvas.disc(*pin, 4), BRASS, 5, 2)
    for side in (-1, 1):
        canvas.plate(canvas.stroke([(32 + side * 16, 38), (32 + side * 27, 124)], 7), VERDIGRIS, 4)
    canvas.tube(canvas.rect(10, 5, 44, 32), VERDIGRIS, 4, upright=True)
    for y, reach in ((2, 25), (19, 23), (35, 25), (123, 31)):
        canvas.tube(canvas.rect(32 - reach, y, 2 * reach, 4), BRASS, 4, upright=True)
    return inked(canvas)


def telegraph() -> Canvas:
    """The engine telegraph, rung to Finished."""
    canvas = Canvas(28, 44)
    stand = canvas.polygon((11, 22), (16, 22), (17, 39), (22, 43), (5, 43), (10, 39))
    canvas.tube(stand, BRASS, 4, upright=True)
    canvas.rounded(canvas.disc(14, 14, 11), BRASS, 5)
    sectors = np.arctan2(canvas.y - 13.5, canvas.x - 13.5) * 1.6 % 1 < 0.2
    canvas.fill(canvas.disc(14, 14, 8), ENAMEL, 7 - 4 * sectors)
    canvas.fill(canvas.stroke([(14, 14), (23, 3)], 2.4), CARPET, 4)
    return inked(canvas)


def safe() -> Canvas:
    """The purser's safe, long since emptied."""
    canvas = Canvas(64, 64)
    canvas.rounded(canvas.box(2, 2, 60, 58, 3), VERDIGRIS, 3.4)
    canvas.plate(canvas.rect(6, 60, 8, 4) | canvas.rect(50, 60, 8, 4), IRON, 3)
    canvas.plate(canvas.disc(32, 31, 24), ENAMEL, 4)
    turn = np.arctan2(canvas.y - 30.5, canvas.x - 31.5) / np.pi
    canvas.fill(canvas.ring(32, 31, 22, 3) & (turn * 8 % 1 < 0.35), ENAMEL, 6)
    wheel = canvas.ring(32, 31, 13, 3) | canvas.disc(32, 31, 16) & (turn * 3 % 1 < 0.25)
    canvas.rounded(wheel | canvas.disc(32, 31, 4), BRASS, 5, 1.5)
    return inked(canvas)


def arcing(step: int) -> Canvas:
    """Lightning for a run of live cables."""
    canvas = Canvas(48, 16)
    random = np.random.default_rng(step)
    start = int(random.integers(2, 22))
    bolt = canvas.line(*((x, float(random.integers(5, 15))) for x in range(start, start + 24, 4)))
    canvas.fill(canvas.grown(bolt), GLASS, 2)
    canvas.fill(bolt, GLASS, 7)
    return canvas


def moonbeam() -> Canvas:
    """The shaft from a porthole, whose centre is 12 pixels in from its top left corner."""
    canvas = Canvas(88, 104)
    across = abs(canvas.x - 12 - (canvas.y - 12) * 0.6) / (9 + canvas.y / 9)
    strength = np.clip((1 - across) * 3, 0, 1) * np.interp(canvas.y, (4, 14, 104), (0, 7, 0))
    level = strength + ((canvas.x + canvas.y) % 2 - 0.5) * 0.4
    canvas.fill(level >= 0.5, MOONBEAM, level)
    return canvas


def bunting() -> Canvas:
    """What is left of the last gala night."""
    canvas = Canvas(96, 28)
    cord = curve((1, 1), (48, 30), (95, 1), steps=10)
    canvas.fill(canvas.line(*cord), ENAMEL, 4)
    for index, (x, y) in enumerate(cord[1:-1]):
        flag = canvas.polygon((x - 3, y), (x + 3, y), (x, y + 8))
        canvas.plate(flag, (CARPET, BRASS, ENAMEL)[index % 3], 5)
    return canvas


def uptake() -> Canvas:
    """One length of the trunk from a boiler to the funnel. It repeats from top to bottom."""
    canvas = Canvas(56, 48)
    canvas.tube(canvas.rect(4, 0, 48, 48), COPPER, 2.6, upright=True)
    canvas.tube(canvas.rect(1, 40, 54, 6), BRASS, 2.8, upright=True)
    canvas.rivets(dots(canvas, canvas.rect(3, 42, 50, 1), 6))
    canvas.plate(canvas.box(17, 13, 22, 16, 2), IRON, 2)
    canvas.fill(canvas.rect(20, 16, 16, 10) & (canvas.y % 3 > 0), FLAME, (canvas.y - 10) // 3)
    return inked(canvas)


def firebox() -> Canvas:
    """The foot of an uptake, with the fire that nobody has been told to draw."""
    canvas = Canvas(80, 64)
    hood = canvas.polygon((16, 0), (63, 0), (76, 22), (3, 22))
    canvas.tube(hood, COPPER, 2.6, upright=True)
    canvas.plate(canvas.rect(4, 24, 72, 40), IRON, 2)
    canvas.tube(canvas.rect(1, 21, 78, 4), BRASS, 4)
    canvas.fill(words(canvas, "DEAD SLOW", 40, 11), BRASS, 7)
    for x in (22, 58):
        mouth = canvas.disc(x, 44, 11) | canvas.rect(x - 11, 44, 22, 13)
        canvas.plate(canvas.grown(canvas.grown(mouth)), BRASS, 3)
        canvas.fill(mouth, FLAME, (canvas.y - 29) // 4)
        canvas.fill(mouth & (canvas.x % 4 == 0), IRON, 1)
    return inked(canvas)

"""The small things on the range, and the wind that moves them."""

import numpy as np

from paint.scenery.canvas import Canvas, curve
from paint.scenery.palette import BRASS, IRON, RED, RUST
from paint.scenery.proving_ground.palette import CONCRETE, DRAB, MOONLIGHT, SILVER, TURF, WET_WOOD
from paint.scenery.wear import words


def hedgehog() -> Canvas:
    """Three rails welded into a tank trap."""
    canvas = Canvas(32, 26)
    for ends, level in (
        (((16, 25), (17, 2)), 2.6),
        (((3, 25), (27, 5)), 3),
        (((28, 25), (6, 5)), 4),
    ):
        canvas.plate(canvas.stroke(ends, 4), RUST, level)
    canvas.outline(IRON, 1)
    return canvas


def tooth() -> Canvas:
    """A concrete dragon's tooth."""
    canvas = Canvas(24, 22)
    canvas.plate(canvas.polygon((1, 21), (8, 2), (15, 2), (22, 21)), CONCRETE, 4 - (canvas.x > 13))
    canvas.outline(IRON, 1)
    return canvas


def shells() -> Canvas:
    """Three rounds, stood on end."""
    canvas = Canvas(28, 28)
    for x, top in ((2, 12), (18, 14), (10, 10)):
        canvas.tube(canvas.ellipse(x + 3.5, top, 3.5, 9), SILVER, 4, upright=True)
        canvas.tube(canvas.rect(x, top, 7, 28), BRASS, 4, upright=True)
    canvas.outline(IRON, 1)
    return canvas


def ammunition() -> Canvas:
    """Stencilled boxes."""
    canvas = Canvas(40, 26)
    for x, y, width in ((1, 14, 37), (7, 2, 26)):
        canvas.plate(canvas.rect(x, y, width, 12), DRAB, 4)
        canvas.shade(np.isin(canvas.x, (x + 3, x + width - 4)) & (canvas.y >= y), -1)
    canvas.fill(words(canvas, "HE", 20, 4) | words(canvas, "4 IN", 20, 16), BRASS, 6)
    canvas.outline(IRON, 1)
    return canvas


def marker(distance: str) -> Canvas:
    """A board giving the range in yards."""
    canvas = Canvas(32, 34)
    canvas.tube(canvas.rect(14, 12, 3, 22), WET_WOOD, 3.4, upright=True)
    canvas.plate(canvas.box(2, 1, 28, 14), SILVER, 5.6)
    canvas.fill(words(canvas, distance, 16, 4), RED, 3)
    canvas.outline(IRON, 1)
    return canvas


def thorn() -> Canvas:
    """A tree that has grown the way the wind blows."""
    canvas = Canvas(64, 56)
    canvas.rounded(canvas.stroke(curve((12, 56), (10, 34), (28, 24)), 5), WET_WOOD, 3, 2)
    for x, y in ((44, 6), (60, 14), (54, 27), (28, 7)):
        bough = curve((16, 34), (20, y + 4), (x, y))
        canvas.fill(canvas.stroke(bough, 2), WET_WOOD, 3)
        leaves = canvas.ellipse(x - 7, y, 11, 4) & (canvas.noise(3, 1.5, x) > 0.36)
        canvas.plate(leaves, TURF, 3)
    return canvas


def grass(sway: float) -> Canvas:
    """A tussock, bent by the gale."""
    canvas = Canvas(32, 16)
    for blade in range(7):
        x, height = 4 + blade * 2, 8 + blade * 5 % 7
        tip = (x + 5 + sway * 2.5, 16 - height + sway)
        canvas.fill(canvas.line(*curve((x, 16), (x, 16 - height), tip)), TURF, 4 + blade % 3)
    return canvas


def windsock(moment: float) -> Canvas:
    """A striped sock, standing straight out."""
    canvas = Canvas(72, 60)
    canvas.tube(canvas.rect(34, 3, 3, 57), SILVER, 4, upright=True)
    along = (canvas.x - 38) / 32
    middle = 10 + along * 3 + np.sin((along * 1.3 - moment) * 2 * np.pi) * along * 2.4
    sock = (along >= 0) & (along < 1) & (abs(canvas.y - middle) < 6 - along * 3.6)
    canvas.tube(sock, SILVER, 5)
    canvas.stain(sock & ((canvas.x - 38) // 7 % 2 == 0), RED)
    canvas.outline(IRON, 1)
    return canvas


def splash(step: int) -> Canvas:
    """Rain bouncing off the ground."""
    canvas = Canvas(64, 8)
    for index, x in enumerate((6, 21, 33, 46, 57)):
        age = (step + index * 5) % 6
        for side in (-1, 1) if age < 3 else ():
            drop = canvas.rect(x + side * (1 + age), (6, 3, 4)[age], 1, 2)
            canvas.fill(drop, SILVER, 5 - age)
    return canvas


def searchlight() -> Canvas:
    """A lamp on a yoke, pointing up."""
    canvas = Canvas(32, 32)
    canvas.plate(canvas.polygon((6, 31), (13, 18), (19, 18), (26, 31)), DRAB, 3.4)
    canvas.tube(canvas.box(5, 4, 22, 17, 3), DRAB, 4, upright=True)
    canvas.rounded(canvas.disc(16, 14, 3), IRON, 4)
    canvas.fill(canvas.ellipse(16, 5, 11, 3.4), SILVER, 7)
    canvas.outline(IRON, 1)
    return canvas


def beam(lean: float) -> Canvas:
    """A searchlight's beam. It stands 27 pixels above the lamp's foot."""
    canvas = Canvas(88, 120)
    rise = canvas.height - canvas.y
    inside = np.clip((1 - abs(canvas.x - 43.5 - rise * lean) / (10 + rise * 0.1)) * 4, 0, 1)
    strength = inside * (1 - rise / canvas.height) * 7
    canvas.fill(strength >= 0.5, MOONLIGHT, strength)
    return canvas


def updraught(step: int, steps: int) -> Canvas:
    """Spray going straight up, to mark rising air. It repeats from top to bottom."""
    canvas = Canvas(48, 96, wrap="xy")
    for index, x in enumerate((4, 27, 13, 41, 20, 34, 8, 44, 24)):
        y = index * 43 - step * canvas.height // steps
        canvas.fill(canvas.rect(x, y, 2, 30), MOONLIGHT, 5)
        canvas.fill(canvas.line((x - 3, y + 4), (x, y), (x + 1, y), (x + 4, y + 4)), MOONLIGHT, 7)
        canvas.fill(canvas.rect(x, y, 2, 11), MOONLIGHT, 7)
    return canvas

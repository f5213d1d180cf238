"""The Hulk's parallax bands. What was built upright leans with the ship; what hangs does not."""

import numpy as np

from paint.scenery.canvas import Canvas, curve
from paint.scenery.hulk.colours import BILGE, EMBER, GILT, MOONLIGHT, SILK, VELVET

LIST = 7
"""Uprights lean one pixel in this many."""


def listing(canvas: Canvas) -> Canvas:
    """Leans a finished band."""
    for row in range(canvas.height):
        for plane in (canvas.material, canvas.level):
            plane[row] = np.roll(plane[row], -(row // LIST))
    return canvas


def windows() -> Canvas:
    """A saloon's far wall: tall curtained windows, on a sea that is not level."""
    canvas = Canvas(256, 136, wrap="x")
    canvas.fill(canvas.everywhere, SILK, np.minimum(canvas.y / 12, 2) + (canvas.x % 8 < 2) * 0.6)
    for x in (64, 192):
        canvas.plate(canvas.rect(x - 25, 42, 50, 66) | canvas.disc(x, 42, 25), GILT, 3)
        pane = canvas.rect(x - 21, 42, 42, 62) | canvas.disc(x, 42, 21)
        horizon = 84 - (canvas.x - x) / LIST
        canvas.fill(pane, MOONLIGHT, (canvas.y - 14) / 21 + canvas.y % 2 * 0.3)
        canvas.fill(pane & (canvas.y > horizon), MOONLIGHT, 1 + (canvas.noise(6, 1, 3) > 0.66) * 2)
        if x == 64:
            canvas.fill(canvas.disc(x + 8, 58, 6), MOONLIGHT, 6)
        rays = (np.arctan2(canvas.y - 42, canvas.x - x) / np.pi * 5 + 0.06) % 1 < 0.12
        bars = ((canvas.x - x) % 14 == 7) | (canvas.y % 21 == 0)
        canvas.fill(pane & np.where(canvas.y < 42, rays | canvas.ring(x, 42, 9, 1), bars), SILK, 1)
        for side in (-1, 1):
            swag = curve((x + side * 10, 16), (x + side * 14, 60), (x + side * 29, 78))
            drape = canvas.polygon(
                *swag, (x + side * 23, 112), (x + side * 35, 112), (x + side * 34, 16)
            )
            canvas.fill(drape, VELVET, 3 + np.sin(canvas.x * 1.2 - side * canvas.y / 9) * 1.1)
            canvas.fill(canvas.rect(x + side * 31 - 4, 77, 8, 2), GILT, 5)
        canvas.tube(canvas.rect(x - 38, 13, 76, 4), GILT, 3)
    canvas.fill(canvas.y >= 112, VELVET, 2)
    for x in range(0, 256, 32):
        canvas.recess(canvas.rect(x + 4, 118, 24, 13), VELVET, 1)
    canvas.tube(canvas.rect(0, 111, 256, 3), GILT, 3)
    for x in (0, 128):
        canvas.tube(canvas.rect(x - 6, 14, 12, 122), SILK, 3, upright=True)
        canvas.tube(canvas.rect(x - 9, 10, 18, 6), GILT, 3, upright=True)
        canvas.rounded(canvas.disc(x, 58, 6) & (canvas.y >= 58), GILT, 5)
    return listing(canvas)


def furniture() -> Canvas:
    """Tables, chairs and palms in silhouette."""
    canvas = Canvas(320, 52, wrap="x")
    shape = canvas.y >= 46
    for x in (40, 150, 236):
        shape |= canvas.polygon((x - 17, 28), (x + 17, 28), (x + 20, 46), (x - 20, 46))
        shape |= canvas.rect(x + 4, 21, 3, 7) | canvas.rect(x + 5, 18, 1, 3)
        for side in (-1, 1):
            shape |= canvas.stroke([(x + side * 34, 20), (x + side * 32, 46)], 2.4)
            shape |= canvas.rect(x + side * 28 - 5, 34, 10, 3) | canvas.rect(
                x + side * 24, 35, 2, 12
            )
    for x in (96, 298):
        shape |= canvas.polygon((x - 7, 34), (x + 7, 34), (x + 4, 46), (x - 4, 46))
        for reach in (-20, -13, -4, 8, 15, 21):
            leaf = curve((x, 34), (x + reach / 3, -14 + abs(reach)), (x + reach, 2 + abs(reach)))
            shape |= canvas.stroke(leaf, 1.4) | canvas.stroke(leaf[8:14], 3.2)
    canvas.fill(shape, SILK, 0)
    canvas.fill(canvas.rim(shape, -1, -1), SILK, 4)
    return listing(canvas)


def cornice() -> Canvas:
    """Arches overhead, and lamps that hang true."""
    canvas = Canvas(288, 35, wrap="x")
    vault = canvas.y < 32
    for x in (72, 216):
        vault &= ~canvas.ellipse(x, 34, 66, 26)
    canvas.fill(vault, SILK, 0)
    canvas.fill(canvas.rim(vault, 0, 3), GILT, 2 + (canvas.x % 4 < 2))
    for x in (72, 216):
        canvas.fill(canvas.rect(x, 8, 1, 20), GILT, 3)
        canvas.rounded(canvas.ellipse(x + 0.5, 28, 11, 7) & (canvas.y >= 28), GILT, 5)
    return canvas


def shell() -> Canvas:
    """The ship's side from within: frames, portholes, and a gash that lets the night in."""
    canvas = Canvas(256, 140, wrap="x")
    canvas.fill(canvas.everywhere, BILGE, np.minimum(canvas.y / 9, 3))
    canvas.shade(canvas.y % 28 == 27, -1)
    canvas.shade((canvas.y % 28 == 2) & (canvas.x % 4 == 0) & (canvas.y > 20), 1)
    canvas.stain(canvas.noise(4, 40, 2) * canvas.noise(30, 30, 5) > 0.42, VELVET)
    for x in (32, 96, 224):
        beam = (abs(canvas.x - x - (canvas.y - 56) * 0.5) < 7 + (canvas.y - 56) / 12) & (
            canvas.y > 56
        )
        canvas.shade(beam & (canvas.y + (canvas.x + canvas.y) % 2 * 22 < 132), 1)
        canvas.rounded(canvas.disc(x, 56, 13), GILT, 3)
        canvas.fill(canvas.disc(x, 56, 9), MOONLIGHT, 4)
        canvas.fill(canvas.disc(x, 56, 9) & (canvas.y > 58 - (canvas.x - x) / 4), MOONLIGHT, 2)
    gash = canvas.polygon(
        (150, 30),
        (163, 48),
        (159, 58),
        (176, 80),
        (166, 78),
        (170, 102),
        (149, 68),
        (154, 58),
        (144, 46),
    )
    canvas.fill(canvas.grown(canvas.grown(gash)), VELVET, 4)
    canvas.fill(gash, MOONLIGHT, 1 + (canvas.y - 30) / 20)
    for x in range(0, 256, 64):
        canvas.shade(canvas.rect(x + 6, 0, 4, 140), -1)
        canvas.fill(canvas.rect(x - 6, 0, 12, 140), BILGE, np.minimum(canvas.y / 7, 4))
        canvas.shade(canvas.rect(x - 6, 14, 2, 126), 1)
        for y in range(30, 140, 18):
            canvas.recess(canvas.ellipse(x + 1, y, 2.5, 5), BILGE, 2)
    return listing(canvas)


def cargo() -> Canvas:
    """Packing cases that have slid together."""
    canvas = Canvas(320, 56, wrap="x")
    cases = ((8, 26, 34), (42, 34, 22), (18, 6, 22), (120, 30, 40), (160, 16, 24), (250, 32, 26))
    for x, y, width in cases:
        height = 20 if y == 6 else 52 - y
        canvas.plate(canvas.rect(x, y, width, height), VELVET, 2)
        canvas.recess(canvas.rect(x + 3, y + 3, width - 6, height - 6), VELVET, 1)
        canvas.fill(canvas.stroke([(x + 3, y + 3), (x + width - 3, y + height - 3)], 3), VELVET, 2)
    for x in (74, 196, 211, 284):
        canvas.tube(canvas.box(x, 33, 15, 20, 2), BILGE, 3, upright=True)
        canvas.shade(canvas.rect(x, 38, 15, 1) | canvas.rect(x, 47, 15, 1), -2)
    canvas.fill(canvas.y >= 51, BILGE, 3 * (canvas.y == 51))
    return listing(canvas)


def boilers() -> Canvas:
    """A row of boilers, with fires that somebody still keeps in."""
    canvas = Canvas(224, 76, wrap="x")
    for x in (56, 168):
        canvas.tube(canvas.rect(x - 9, 0, 18, 20), BILGE, 2, upright=True)
        canvas.rounded(canvas.disc(x, 50, 40), BILGE, 2, 5)
        canvas.shade(canvas.ring(x, 50, 33, 1) & ((canvas.x + canvas.y) % 3 == 0), 2)
        canvas.rounded(canvas.disc(x, 30, 5), GILT, 4)
        for door in (x - 20, x, x + 20):
            y = 60 if door == x else 52
            canvas.stain(canvas.disc(door, y, 11), EMBER)
            canvas.fill(canvas.disc(door, y, 6.5), EMBER, 4.5 + (canvas.y - y) / 4)
            canvas.fill(canvas.disc(door, y, 6.5) & (canvas.x % 3 == 0), EMBER, 1)
    canvas.fill(canvas.y >= 71, BILGE, 3 * (canvas.y == 71))
    return listing(canvas)


def deckhead() -> Canvas:
    """Deck beams overhead, with hooks that hang true."""
    canvas = Canvas(240, 36, wrap="x")
    beams = canvas.y < 9
    for x in (0, 120):
        beams |= canvas.polygon((x - 24, 8), (x + 24, 8), (x + 2, 28), (x - 6, 28))
        beams &= ~canvas.disc(x - 1, 15, 4)
    canvas.fill(beams, BILGE, 1)
    canvas.fill(canvas.rim(beams, 0, 1), BILGE, 4)
    for x, drop in ((48, 30), (170, 22)):
        canvas.fill(canvas.rect(x, 9, 2, drop - 12) | canvas.ring(x + 1, drop, 4, 1.5), BILGE, 4)
    return canvas

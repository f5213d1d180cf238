"""The storm, the sea with the Receiver's navy on it, the downs, and the magazine's far wall."""

import numpy as np

from paint.scenery.canvas import Canvas, Mask, curve
from paint.scenery.palette import FLAME, RED, Ramp, ramp
from paint.scenery.proving_ground.palette import MOONLIGHT
from paint.scenery.shapes import hull, lattice

CLOUD = ramp("101828 182238 223048 30405c 445878 647c9c 94acc4 d0e0ec")
SEA = ramp("1c2c44 243850 304860 405c78 587894 7c9cb4 a8c4d4 e0f0f8")
FAR = ramp("2c3c58 344864 405470 506884 64809c 84a0b8 a8c0d0 d0e0ec")
DOWNS = ramp("182438 1e2c44 263850 30465c 3c566c 507084 7090a0 a0bcc8")
NEAR = ramp("0e1624 141e30 1a283c 223448 2c4256 3c566a 547488 80a0b0")
MOON_X = 226


def _rimmed(canvas: Canvas, mask: Mask, tone: Ramp, level: int, glint: int = 2) -> None:
    """Paints a silhouette whose thicker upper edges shine with wet."""
    canvas.fill(mask, tone, level)
    canvas.shade(canvas.rim(mask, 0, -1) & canvas.moved(mask, 0, -2), glint)


def thunderheads() -> Canvas:
    """The storm's underside: three ranks of billows, the nearest highest and darkest."""
    canvas = Canvas(384, 72, wrap="x")
    random = np.random.default_rng(5)
    for base, level, size in ((46, 3, 9), (30, 2, 13), (10, 1, 16)):
        bank = canvas.y < base - 4
        for x in range(0, canvas.width, size + 3):
            swell = np.sin(x * np.pi / 96 + base) * 7 + random.uniform(-3, 3)
            radius = size * random.uniform(0.7, 1.2)
            bank |= canvas.ellipse(x, base + swell, radius * 1.7, radius)
        canvas.fill(bank, CLOUD, level)
        folds = canvas.noise(18, 4, base)
        canvas.shade(canvas.rim(bank, 3, 9) & (folds > 0.5) | canvas.rim(bank, 2, 4), 1)
        canvas.shade(canvas.rim(bank, 1, 1) & (folds > 0.35), 1)
    return canvas


def moon() -> Canvas:
    """The moon in a rent in the scud. It does not scroll."""
    canvas = Canvas(320, 44)
    canvas.fill(canvas.disc(MOON_X, 21, 16), CLOUD, 6)
    canvas.fill(canvas.disc(MOON_X - 1, 20, 14), CLOUD, 7)
    for x, y, radius in ((-5, 15, 3), (5, 24, 4), (-4, 27, 2)):
        canvas.fill(canvas.disc(MOON_X + x, y, radius), CLOUD, 6)
    for x, y, length in ((196, 28, 46), (262, 35, 50), (250, 11, 26), (60, 30, 56), (110, 38, 30)):
        rag = canvas.ellipse(x, y, length, 2.2) | canvas.ellipse(x - 8, y - 2, length / 2, 3.6)
        canvas.fill(rag, CLOUD, 4)
        canvas.shade(canvas.rim(rag, 0, -1), 1 + (x > 150))
    return canvas


def searchlights() -> Canvas:
    """Beams from the fleet, to add to the sky."""
    canvas = Canvas(448, 88, wrap="x")
    rise = canvas.height - canvas.y
    strength = np.zeros(rise.shape)
    for x, lean in ((70, 0.55), (104, -0.4), (330, 0.22)):
        off = abs(canvas.x - x - rise * lean) / (1.5 + rise * 0.11)
        strength += np.clip((1 - off) * 2.5, 0, 1) * (1 - rise / canvas.height) ** 0.7
    canvas.fill(strength > 0.1, MOONLIGHT, strength * 6)
    return canvas


def _warship(canvas: Canvas, bow: int, keel: int, length: int) -> None:
    unit, deck = length / 30, keel - length // 16

    def block(along: float, width: float, height: float) -> Mask:
        return canvas.rect(
            bow + along * unit, deck - height * unit, width * unit, height * unit + 1
        )

    ship = hull(canvas, bow, keel, length, keel - deck)
    ship |= block(10, 12, 1.2) | block(11, 3, 3.4) | block(11.6, 1.4, 5) | block(16, 1.8, 3.4)
    ship |= block(19, 1.6, 2.8) | block(12, 1 / unit, 7)
    for along, height, side in ((5, 1.1, -1), (8, 1.9, -1), (24, 1.1, 1)):
        x, y = bow + (along + 1) * unit, deck - height * unit + 1
        ship |= block(along, 2.2, height) | canvas.line((x, y), (x + side * 3.6 * unit, y - unit))
    _rimmed(canvas, ship, FAR, 0, 3)
    ports = canvas.rect(bow + 8 * unit, deck + 1, 16 * unit, 1) & (canvas.x % 5 == 0)
    canvas.fill(ports, FLAME, 5)
    canvas.fill(canvas.rect(bow + 12 * unit, deck - 7 * unit, 1, 2), RED, 5)


def navy() -> Canvas:
    """Warships at anchor on a white-capped sea."""
    canvas = Canvas(512, 60, wrap="x")
    near = (canvas.y - 26) / 34
    swell = canvas.noise(8, 1, 3) * (1 - near) + canvas.noise(18, 1.5, 4) * near
    water = canvas.y >= 26
    canvas.fill(water, SEA, np.maximum(3.8 - near * 3.2 + (swell - 0.5) * 2.4, 1))
    canvas.fill(water & (swell > 0.76) & (near < 0.85), SEA, 6 - near * 2)
    for bow, keel, length in ((180, 28, 44), (440, 28, 56), (20, 33, 112), (270, 38, 140)):
        _warship(canvas, bow, keel, length)
        wash = canvas.rect(bow + 2, keel, length, 1) & (canvas.noise(4, 9, 1) > 0.4)
        canvas.fill(wash, SEA, 6)
    return canvas


def downs() -> Canvas:
    """Headlands with masts, pillboxes and balloons."""
    canvas = Canvas(576, 84, wrap="x")
    profile = ((0, 80), (30, 78), (38, 54), (110, 46), (190, 56), (204, 80), (330, 82), (342, 62))
    crest = canvas.below([*profile, (420, 52), (500, 62), (520, 80), (576, 80)])
    crest += canvas.noise(9, 999, 2) * 4
    for x, top in ((84, 4), (132, 16), (452, 12)):
        canvas.fill(lattice(canvas, (x, 58), (x, top), (8, 1)), DOWNS, 2)
        canvas.fill(canvas.rect(x - 1, top - 1, 2, 2), RED, 5)
    canvas.fill(canvas.line(*curve((84, 7), (108, 26), (132, 18))), DOWNS, 3)
    for x, y in ((180, 14), (372, 8), (500, 26)):
        canvas.fill(canvas.line(*curve((x, y), (x + 4, y + 30), (x - 10, 64))), DOWNS, 3)
        fins = canvas.polygon((x - 6, y), (x - 15, y - 6), (x - 15, y + 6))
        canvas.rounded(canvas.ellipse(x, y, 12, 5) | fins, DOWNS, 3.4)
    for x, y in ((52, 45), (396, 47)):
        _rimmed(canvas, canvas.box(x, y, 20, 12, 3), DOWNS, 3)
        canvas.fill(canvas.rect(x + 5, y + 4, 9, 1), FLAME, 4)
    land = crest > 0
    _rimmed(canvas, land, DOWNS, 1, 3)
    canvas.shade(land & (crest > 1) & (crest < 3 + canvas.noise(12, 3, 4) * 9), 1)
    for x in (38, 198, 342, 512):
        chalk = land & (crest > 2) & (abs(canvas.x - x) < 4 + canvas.noise(4, 9, 5) * 9)
        canvas.fill(chalk & (canvas.y < 79), DOWNS, 2.6 + canvas.noise(2, 14, 6) * 3)
    return canvas


def defences() -> Canvas:
    """The near edge of the range: dragon's teeth, wire and shot-up hulks."""
    canvas = Canvas(448, 44, wrap="x")
    for x in range(20, 110, 17):
        tooth = canvas.polygon((x - 7, 36), (x - 2, 19), (x + 2, 19), (x + 7, 36))
        canvas.fill(tooth, NEAR, 3 + (canvas.x < x))
    for x in range(150, 250, 7):
        canvas.fill(canvas.ring(x, 27, 6, 1), NEAR, 3)
    for x in (148, 182, 216, 250):
        canvas.fill(canvas.stroke([(x, 36), (x + x % 5 - 2, 13)], 1.6), NEAR, 2)
    wreck = canvas.polygon((290, 36), (286, 24), (340, 18), (350, 36)) | canvas.ellipse(
        314, 19, 13, 8
    )
    _rimmed(canvas, wreck | canvas.stroke([(320, 15), (346, 3)], 2.6), NEAR, 2, 3)
    for reach in ((388, 6), (404, 4), (412, 14)):
        canvas.fill(canvas.stroke(curve((392, 36), (390, 18), reach), 2), NEAR, 2)
    bank = canvas.y > 24 + canvas.noise(40, 999, 3) * 14 + canvas.noise(1.5, 999, 1) * 3
    _rimmed(canvas, bank, NEAR, 1, 3)
    return canvas


def vault() -> Canvas:
    """The magazine's far wall: bays of racked shells."""
    canvas = Canvas(128, 152, wrap="x")
    canvas.fill(canvas.everywhere, NEAR, 2 - (canvas.y % 12 == 11))
    bay = canvas.rect(22, 50, 84, 96) | canvas.ellipse(64, 50, 42, 30)
    canvas.plate(canvas.grown(canvas.grown(canvas.grown(bay))), NEAR, 3)
    canvas.recess(bay, NEAR, 1)
    for shelf in (78, 110, 142):
        for x in range(28, 100, 11):
            if (x + shelf) % 7:
                shell = canvas.rect(x, shelf - 15, 7, 15) | canvas.ellipse(
                    x + 3.5, shelf - 15, 3.5, 9
                )
                canvas.tube(shell, NEAR, 3, upright=True)
        canvas.plate(canvas.rect(22, shelf, 84, 3), NEAR, 3)
    canvas.tube(canvas.rect(-7, 0, 14, 152), NEAR, 2.6, upright=True)
    canvas.fill(canvas.box(60, 28, 8, 5), RED, 3)
    canvas.fill(canvas.y > 146, NEAR, 1)
    canvas.fill(canvas.y < 6, NEAR, canvas.y // 3)
    return canvas


def ducts() -> Canvas:
    """Ventilation trunks under the magazine's roof."""
    canvas = Canvas(192, 26, wrap="x")
    canvas.fill(canvas.line(*curve((0, 12), (48, 36), (96, 12))), NEAR, 4)
    canvas.tube(canvas.rect(0, 2, 192, 12), NEAR, 3)
    for x in (0, 96):
        canvas.tube(canvas.rect(x - 3, 0, 6, 16), NEAR, 4)
    return canvas


def trolleys() -> Canvas:
    """Torpedoes on their trolleys, across the magazine's floor."""
    canvas = Canvas(320, 40, wrap="x")
    for x, y in ((20, 20), (32, 9), (190, 20)):
        tail = canvas.polygon((x + 14, y + 5), (x, y - 2), (x, y + 12))
        canvas.tube(canvas.ellipse(x + 50, y + 5, 44, 6) | tail, NEAR, 3.6)
    for x in (44, 92, 214, 262):
        canvas.rounded(canvas.disc(x, 33, 4), NEAR, 3)
    _rimmed(canvas, canvas.y > 35, NEAR, 0, 3)
    return canvas

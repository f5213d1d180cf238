"""The Shear, the Slipway's boss: a demolition crane in parts that the game joints together."""

from paint.cast.machine import road_wheel
from paint.cast.palette import CRIMSON, FIRE, GUNMETAL, HOT, INK, IRON, IVORY, RUST, WHITE
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, POST, Form, Pen
from paint.cast.shapes import (
    above,
    below,
    box,
    cog,
    disc,
    oval,
    path,
    polar,
    polygon,
    ring,
    rod,
    slats,
    star,
    stripes,
    union,
    wave,
)
from paint.cast.studio import Sheet, cycle

FOLDER = "areas/slipway/sprites"
SHOULDER = (22, -62)
HOUSING = Form(3, 0.15, 0.35)


def tracks(pen: Pen, moment: float) -> None:
    """The undercarriage."""
    belt = box(-55, -26, 55, -1, 12.5)
    cleats = (stripes(8, 4, 0, moment * 8) & above(-13)) | (
        stripes(8, 4, 0, -moment * 8) & below(-13)
    )
    pen.solid(belt | (belt.grown(1.2) & cleats), GUNMETAL, PLATE).shade(cleats, -1)
    pen.solid(belt.grown(-3.5), IRON, FLAT, -1)
    for x in (-24, -8, 8, 24):
        road_wheel(pen.at(x, -9), 5.4, moment * 90)
    for x in (-42, 42):
        pen.at(x, -13).solid(cog(8, 10, 3).at(0, 0, moment * 45), GUNMETAL, PAD)
        road_wheel(pen.at(x, -13), 6.4, moment * 90, IVORY)
    beam = pen.solid(polygon((-31, -22), (31, -22), (27, -13), (-27, -13)), CRIMSON, PLATE, -1)
    beam.rivets(*((x, -18) for x in range(-24, 25, 8)))


def base(pen: Pen, moment: float) -> None:
    """The tracked body, with its engine shaking."""
    pen.solid(box(-28, -33, 28, -24), GUNMETAL, POST).shade(stripes(3, 1))
    tracks(pen, moment)
    body = pen.at(0, int(moment * 4) % 2)
    for x, top in ((-40, -80), (-29, -75)):
        stack = body.solid(box(x - 3, top, x + 3, -55), GUNMETAL, POST)
        stack.shade(slats(3, 1) & below(top + 8))
        body.solid(box(x - 4, top - 1, x + 4, top + 3, 1), IRON, POST, 1)
    body.solid(path(1.6, (-14, -58), (-10, -68), (2, -72), (16, -66)), IRON, PAD, 1)
    tower = polygon((0, -34), (12, -68), (30, -68), (44, -34)).grown(2)
    body.solid(tower, GUNMETAL, HOUSING).cut(polygon((22, -50), (31, -50), (35, -41), (22, -41)))
    body.solid(box(-18, -67, -10, -58, 3), HOT, BALL, -int(moment >= 0.5))
    outline = polygon((-44, -59), (-2, -59), (14, -44), (14, -35), (-44, -35)).grown(2)
    house = body.solid(outline, IVORY, HOUSING).paint(box(-50, -44, 20, -39), CRIMSON)
    house.cut(box(-15, -61, -14, -33)).rivets(*((x, -58) for x in range(-36, 0, 6)))
    house.shade(
        union(*(box(x, -39, x + 1, -39 + drip) for x, drip in ((-30, 3), (-28, 2), (4, 3))))
    )
    grille = body.solid(box(-35, -55, -18, -46, 1), HOT, FLAT, int(moment >= 0.5) - 1)
    grille.paint(slats(3, 2), IRON)
    house.paint(ring(-5, -51, 5, 1.4) | rod((-8, -48), (-2, -54), 0.8), CRIMSON)
    weight = body.solid(box(-57, -56, -39, -31, 4), CRIMSON, HOUSING)
    weight.cut(slats(8, 1, -48) & box(-58, -50, -38, -38)).rivets(
        (-53, -53), (-44, -53), (-53, -45)
    )
    sill = body.solid(box(-42, -35, 49, -29, 1), IVORY).paint(stripes(10, 5, 1), IRON)
    sill.shade(below(-31))
    body.solid(box(41, -43, 50, -36, 2), GUNMETAL, PAD).paint(box(46, -42, 51, -37), HOT, 1)
    joint(body.at(*SHOULDER).scaled(1.2), 0)
    pen.mount(*SHOULDER)


def ram(pen: Pen, start: float, end: float, y: float) -> None:
    """A hydraulic cylinder and its rod."""
    middle = start + (end - start) * 0.58
    pen.solid(box(middle, y - 1.5, end, y + 1.5), IVORY, PIPE)
    pen.solid(box(start, y - 3, middle, y + 3, 1), GUNMETAL, PIPE)
    pen.solid(box(middle - 3, y - 4, middle + 1, y + 4, 1), CRIMSON, PIPE)
    for x in (start, end):
        pen.solid(rod((x, y), (x, y / 2), 3), GUNMETAL, PAD).rivets((x, y - 1))


def boom(pen: Pen, _: int) -> None:
    """The upper arm: a box girder 80 px between pins."""
    ram(pen, 12, 66, -14)
    outline = polygon((0, -6), (34, -8), (80, -4), (80, 4), (34, 8), (0, 6)).grown(2)
    arm = pen.solid(outline, IVORY, Form(2.5, 0, 0.4))
    arm.paint(box(56, -12, 70, 12) & stripes(8, 4, 0.6), CRIMSON).paint(
        box(-9, -12, 15, 12), GUNMETAL
    )
    for x in (24, 35, 46):
        arm.paint(disc(x, 0, 3.8), IRON).cut(disc(x, 0, 3.2))
    arm.rivets(*((x, y) for x in (18, 29, 40, 51) for y in (-6, 4)))
    pen.mount(80, 0)


def stick(pen: Pen, _: int) -> None:
    """The forearm: a lattice 72 px between pins."""
    ram(pen, 10, 56, -11)
    braces = path(1.2, *((14 + 7 * n, 4 if n % 2 else -4) for n in range(7)))
    pen.solid(braces, GUNMETAL, PLATE, 1)
    for y in (-5, 5):
        pen.solid(rod((4, y), (66, y * 0.8), 1.9), CRIMSON, PAD)
    for outline in (box(-4, -8, 16, 8, 3), box(54, -7, 75, 7, 3)):
        pen.solid(outline, IVORY, PAD).rivets((12, -5), (12, 3), (57, -4), (57, 2))
    pen.mount(72, 0)


def joint(pen: Pen, _: int) -> None:
    """The pin that covers two parts' meeting."""
    rim = pen.solid(disc(0, 0, 10), GUNMETAL, Form(3, 0.3, 0.3))
    rim.rivets(*(polar(7.6, angle, (-0.5, -1)) for angle in range(0, 360, 45)))
    pen.solid(disc(0, 0, 5.2), CRIMSON, BALL)
    pen.solid(disc(0, 0, 2), IVORY, BALL)


def head(pen: Pen, pose: tuple[str, float]) -> None:
    """The cab, whose one great eye is the weak point."""
    temper, moment = pose
    angry, dazed = temper == "angry", temper == "dazed"
    for x in (-12, -4):
        pen.solid(polygon((x - 3, -11), (x - 6, -20 + 3 * dazed), (x + 4, -13)).grown(0.6), CRIMSON)
    pen.solid(box(-17, 4, 17, 16, 4), GUNMETAL, PAD).cut(stripes(3, 1) & box(-12, 12, 12, 15))
    outline = polygon((-17, -7), (-10, -13), (11, -13), (18, -5), (17, 7), (-17, 8)).grown(2.4)
    skull = pen.solid(outline, IVORY, HOUSING).paint(box(-22, 3, 22, 7), CRIMSON)
    skull.cut(slats(3, 1) & box(-16, -6, -10, 2)).rivets((-11, -11), (-6, -12))
    eye = pen.at(5, 0)
    eye.solid(disc(0, 0, 12), GUNMETAL, PAD)
    eye.glow(disc(0, 0, 10), INK)
    if dazed:
        eye.solid(disc(0, 0, 9), HOT, BALL, 1, line=False)
        coil = (polar(0.5 + n * 0.3, n * 30 + moment * 360) for n in range(26))
        eye.glow(path(0.8, *coil), CRIMSON[1])
    else:
        eye.solid(disc(0, 0, 9), CRIMSON, BALL, int(angry), line=False)
        eye.glow(disc(1, 0, 6 + 0.6 * wave(moment)), HOT[3] if angry else HOT[2])
        eye.glow(disc(1.5, 0, 3.8), WHITE if angry else HOT[3])
        eye.glow(oval(2, 0, 1 if angry else 1.5, 4), INK)
        eye.glow(oval(-4, -3, 1.6, 1.6), WHITE)
    lid = eye.at(0, -5 if angry else -10 if dazed else -7, 24 if angry else -12 if dazed else 8)
    brow = lid.solid(polygon((-12, -4), (12, -5), (16, 0), (-12, 0)).grown(0.6), GUNMETAL, PLATE)
    brow.paint(below(-1.6), CRIMSON)
    if dazed:
        for offset in (0, 0.33, 0.67):
            turn = moment / 3 + offset
            pen.glow(star(4, 3.6, 1.3).at(16 * wave(turn), -20 + 3 * wave(turn + 0.25)), HOT[3])


def jaw(pen: Pen, side: int) -> None:
    """A scissor blade whose edge lies along the x axis: `side` 1 is above it, -1 below."""
    blade = pen.scaled(1, side)
    teeth = union(*(polygon((x, -3), (x + 2, 3), (x + 6, -3)) for x in range(11, 36, 6)))
    blade.solid(teeth | polygon((36, -5), (44, -2), (44, 6), (39, 0)), IVORY, PLATE, 1)
    outline = polygon((-4, -5), (8, -12), (24, -12), (37, -8), (43, -2), (0, -1)).grown(1)
    steel = blade.solid(outline, GUNMETAL, HOUSING, line=False).paint(below(-3.5), IVORY)
    steel.paint(box(10, -15, 30, -7) & stripes(7, 4, 0.7), CRIMSON).rivets((33, -6), (7, -7))
    pen.solid(disc(0, 0, 6), GUNMETAL, PAD)
    pen.solid(disc(0, 0, 2.8), CRIMSON, BALL)


def girder(pen: Pen, _: int) -> None:
    """A length of I-beam, still hot where it was cut."""
    torn = polygon((-12, -6), (10, -6), (12, -2), (10, 1), (12, 6), (-11, 6), (-12, 2), (-10, -1))
    web = pen.solid(torn, RUST, FLAT).rivets((-6, -1), (-1, -1), (4, -1))
    for top in (-6, 3):
        pen.solid(box(-13, top, 13, top + 3) & torn, RUST, PLATE, 1)
    web.paint(torn - torn.at(-2, 0), HOT, 3)


def shock_wave(pen: Pen, moment: float) -> None:
    """A crest of sparks running along the floor."""
    height = 19 + 2 * wave(moment)
    crest = (oval(-2, 0, 10, height) - oval(-10, -height * 0.62, 9, height * 0.5)) & above(0)
    for inset, colour in enumerate((HOT[1], HOT[2], FIRE[6], WHITE)):
        pen.glow(crest.grown(-1.1 * inset).at(inset * 0.4, inset) & above(0), colour)
    for offset in (0, 0.35, 0.7):
        age = (moment + offset) % 1
        pen.glow(disc(-3 - 9 * age, -5 - 16 * offset - 4 * age, 1.8 - age), FIRE[6])


def paint() -> None:
    """Writes a sheet for each part."""
    sheet = Sheet(f"{FOLDER}/shear_base", 88)
    sheet.add("idle", base, cycle(2), 5)
    sheet.write()
    for name, draw, pose in (
        ("boom", boom, 0), ("stick", stick, 0), ("joint", joint, 0),
        ("jaw_upper", jaw, 1), ("jaw_lower", jaw, -1), ("girder", girder, 0),
    ):  # fmt: skip
        sheet = Sheet(f"{FOLDER}/shear_{name}", 88)
        sheet.add("idle", draw, [pose])
        sheet.write()
    sheet = Sheet(f"{FOLDER}/shear_head")
    sheet.add("idle", head, [("calm", moment) for moment in (0.25, 0.75)], 12)
    sheet.add("angry", head, [("angry", moment) for moment in (0.25, 0.75)], 3)
    sheet.add("dazed", head, [("dazed", moment) for moment in cycle(4)], 5)
    sheet.write()
    sheet = Sheet(f"{FOLDER}/shear_wave")
    sheet.add("idle", shock_wave, cycle(4), 3)
    sheet.write()

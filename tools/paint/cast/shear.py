"""The Shear, the Slipway's boss: a demolition crane in parts that the game joints together."""

from paint.cast.machine import road_wheel
from paint.cast.palette import (
    CRIMSON,
    FIRE,
    GUNMETAL,
    HOT,
    INK,
    IRON,
    IVORY,
    RUST,
    STEEL,
    WHITE,
    YELLOW,
)
from paint.cast.pen import (
    BALL,
    FLAT,
    PAD,
    PIPE,
    PLATE,
    POST,
    Form,
    Part,
    Pen,
)
from paint.cast.shapes import (
    Vector,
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
JAW_PIN = (13, 9)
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
    beam = pen.solid(polygon((-31, -22), (31, -22), (27, -13), (-27, -13)), CRIMSON, PAD)
    beam.rivets(*((x, -18) for x in range(-24, 25, 8)))


def weather(part: Part, *points: Vector) -> None:
    """Chips the paint at each point, and runs a stain down from it."""
    for number, (x, y) in enumerate(points):
        part.shade(box(x, y, x + 1, y + 4 + number % 3 * 2) | box(x + 1, y, x + 2, y + 3))
        part.paint(box(x - 1, y, x + 2 + number % 2, y + 1), GUNMETAL, -1)


def engine_house(pen: Pen, hot: bool) -> None:
    """The bodywork over the engine, and the counterweight behind it."""
    pen.solid(box(-19, -68, -11, -58, 3), HOT, BALL, int(hot) - 1).cut(box(-20, -63, -10, -62))
    outline = polygon((-44, -58), (-3, -58), (13, -44), (13, -36), (-44, -36)).grown(3)
    house = pen.solid(outline, IVORY, Form(5, 0.2, 0.5)).paint(box(-50, -44, 20, -40), CRIMSON)
    house.shade(below(-38)).cut(box(-15, -61, -14, -33)).cut(box(-50, -58, 0, -57))
    house.rivets(*((x, -60) for x in range(-36, 0, 6)), (-12, -55), (-12, -47))
    weather(house, (-33, -45), (-22, -45), (5, -47), (-19, -57))
    pen.solid(box(-36, -56, -17, -45, 2), GUNMETAL)
    pen.solid(box(-34, -54, -19, -47), HOT, BALL, int(hot)).paint(stripes(3, 1), IRON, -1)
    house.paint(ring(-4, -51, 5, 1.6) | rod((-7, -48), (-1, -54), 0.8), CRIMSON)
    weight = pen.solid(box(-57, -56, -39, -31, 5), CRIMSON, Form(4, 0.4, 0.4))
    weight.cut(slats(8, 1, -48) & box(-58, -50, -38, -38)).rivets(
        (-53, -53), (-44, -53), (-53, -45)
    )
    weather(weight, (-46, -47), (-51, -39))


def base(pen: Pen, moment: float) -> None:
    """The tracked body, with its engine shaking."""
    pen.solid(box(-28, -33, 28, -24), GUNMETAL, POST).shade(stripes(3, 1))
    tracks(pen, moment)
    body = pen.at(0, int(moment >= 0.5))
    for x, top in ((-40, -80), (-29, -75)):
        body.solid(box(x - 3, top, x + 3, -55), GUNMETAL, POST)
        guard = body.solid(box(x - 4, top + 7, x + 4, -55, 1), GUNMETAL, POST)
        guard.cut(slats(3, 1) & box(x - 2, top + 9, x + 2, -62))
        flap = body.at(x - 4, top - 1, -35 * ((moment >= 0.5) == (x < -30)))
        flap.solid(box(0, -1, 9, 1), CRIMSON)
    hose = path(1.8, (-8, -58), (-6, -66), (-1, -70), (6, -70), (16, -66))
    body.solid(hose, GUNMETAL, PAD).shade(stripes(3, 1, -0.4))
    tower = body.solid(
        polygon((0, -34), (12, -66), (30, -66), (44, -34)).grown(2), GUNMETAL, HOUSING
    )
    tower.cut(polygon((20, -48), (31, -48), (35, -39), (20, -39)))
    tower.rivets(*((35 + n * 2, -52 + n * 5) for n in range(3)))
    body.solid(box(23, -50, 26, -38), IVORY, POST, line=False)
    body.solid(box(22, -44, 27, -38), CRIMSON, POST, line=False)
    engine_house(body, moment >= 0.5)
    body.solid(box(-42, -35, 49, -29, 1), IVORY).paint(stripes(10, 5, 1), IRON).shade(below(-31))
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
    ram(pen, 14, 66, -14)
    outline = polygon(
        (0, -6), (26, -8), (44, -8), (80, -4), (80, 4), (44, 8), (26, 8), (0, 6)
    ).grown(2)
    arm = pen.solid(outline, IVORY, Form(3, 0, 0.6))
    arm.paint(box(55, -12, 71, 12) & stripes(8, 4, 1), CRIMSON).cut(box(54, -12, 55, 12))
    recess = box(20, -4, 51, 4, 3)
    arm.paint(recess, GUNMETAL, -1).shade(recess - recess.at(1, 2), -2)
    for y, ramp in ((-1, CRIMSON), (2, GUNMETAL)):
        pen.solid(box(21, y - 1, 50, y + 1), ramp, PIPE, line=False).shade(stripes(10, 1), -2)
    arm.rivets(*((x, y) for x in range(22, 52, 7) for y in (-8, 6)))
    weather(arm, (26, 5), (46, 5))
    pen.solid(outline.grown(1) & box(-12, -14, 16, 14), GUNMETAL, HOUSING).rivets((13, -6), (13, 4))
    pen.mount(80, 0)


def stick(pen: Pen, _: int) -> None:
    """The forearm: a lattice 72 px between pins."""
    ram(pen, 12, 56, -13)
    pen.solid(path(1.1, *((14 + 7 * n, 6 if n % 2 else -6) for n in range(7))), GUNMETAL, FLAT, 1)
    for top in (-8, 5):
        chord = pen.solid(box(4, top, 66, top + 3), CRIMSON, PIPE, line=False)
        chord.shade(stripes(14, 1), -1)
    gusset = polygon((-3, -7), (13, -7), (17, 0), (13, 7), (-3, 7)).grown(2)
    for end in (pen, pen.at(72, 0).scaled(-1, 1)):
        plate = end.solid(gusset, IVORY, Form(3, 0, 0.6)).rivets((13, -5), (13, 3), (15, -1))
        plate.paint(box(9, -10, 11, 10), CRIMSON)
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
    skull = pen.solid(outline, IVORY, Form(5, 0.4, 0.5)).paint(box(-22, 3, 22, 7), CRIMSON)
    skull.cut(slats(3, 1) & box(-16, -6, -10, 2)).rivets((-11, -11), (-6, -12))
    pen.mount(*JAW_PIN)
    eye = pen.at(5, 0)
    eye.solid(disc(0, 0, 12), GUNMETAL, PAD)
    eye.glow(disc(0, 0, 10), INK)
    if dazed:
        eye.glow(disc(0, 0, 9), HOT[3])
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


def visor(pen: Pen, loose: bool) -> None:
    """The plate over the eye. A slam springs its lifting eye out, and then the hook will hold."""
    outline = polygon((-11, -11), (7, -12), (13, -5), (13, 6), (6, 12), (-11, 11)).grown(1.5)
    plate = pen.solid(outline, STEEL, Form(3, 0.3, 0.4))
    plate.paint(below(7) & stripes(6, 3, 1), IRON).rivets((-9, -10), (5, -11), (-9, 3), (10, 3))
    if loose:
        pen.solid(ring(2, -1, 8, 3.4), YELLOW, BALL, 1)
    else:
        plate.cut(box(-5, -4, 15, 1))
        pen.glow(box(-3, -3, 13, 0), HOT[2])
        pen.glow(box(3, -3, 10, -1), HOT[3])


def jaw(pen: Pen, side: int) -> None:
    """A scissor blade whose edge lies along the x axis: `side` 1 is above it, -1 below."""
    blade = pen.scaled(1, side)
    teeth = union(*(polygon((x, -3), (x + 2, 3), (x + 6, -3)) for x in range(11, 36, 6)))
    blade.solid(teeth | polygon((36, -5), (44, -2), (44, 6), (39, 0)), IVORY, PLATE, 1)
    outline = polygon((-4, -5), (8, -12), (24, -12), (37, -8), (43, -2), (0, -1)).grown(1)
    steel = blade.solid(outline, GUNMETAL, Form(3, 0, 0.9), line=False).paint(below(-4.5), IVORY, 1)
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
    """A breaker of sparks running along the floor."""
    height = 20 + 1.5 * wave(moment)
    tongues = [(-7, 0.4 + 0.1 * wave(moment + 0.5)), (-3, 0.65 + 0.1 * wave(moment + 0.25)), (1, 1)]
    for inset, colour in enumerate((HOT[1], HOT[2], FIRE[6], WHITE)):
        size = 1 - 0.21 * inset
        for x, share in tongues:
            top = -height * share * size
            tongue = polygon(
                (-4 * size, 0), (0, top / 2), (-2, top), (5 * size, top * 0.6), (7 * size, 0)
            )
            pen.glow(tongue.grown(0.5).at(x + inset * 0.3, 0) & above(0), colour)
    for offset in (0, 0.35, 0.7):
        age = (moment + offset) % 1
        pen.glow(disc(-3 - 9 * age, -9 - 12 * offset - 4 * age, 1.5 - 0.8 * age), FIRE[6])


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
    sheet = Sheet(f"{FOLDER}/shear_visor")
    sheet.add("shut", visor, [False])
    sheet.add("loose", visor, [True])
    sheet.write()
    sheet = Sheet(f"{FOLDER}/shear_wave")
    sheet.add("idle", shock_wave, cycle(4), 3)
    sheet.write()

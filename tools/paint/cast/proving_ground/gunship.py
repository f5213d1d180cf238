"""The Gunship, in parts that the game joints together. It faces right, about its middle."""

from paint.cast.machine import Pose, eye, machine_sheet
from paint.cast.palette import CRIMSON, GUNMETAL, HOT, INK, IRON, IVORY, SILVER, WHITE, YELLOW
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, POST, Form, Pen
from paint.cast.proving_ground.prototypes import FOLDER
from paint.cast.shapes import (
    above,
    below,
    box,
    disc,
    oval,
    path,
    polygon,
    rod,
    slats,
    star,
    stripes,
    union,
    wave,
)
from paint.cast.shear import weather
from paint.cast.studio import Sheet, cycle

HULL = Form(5, 0.2, 0.7)


def hull(pen: Pen, stripped: bool) -> None:
    """The fuselage, with a shark's grin; `stripped` has lost its upper plating."""
    for x in (-30, 22):
        pen.solid(polygon((x - 9, -12), (x - 4, -24), (x + 4, -24), (x + 9, -12)), GUNMETAL, PAD)
    outline = polygon(
        (-46, -10), (-34, -15), (30, -15), (46, -6), (56, 6), (46, 15), (-26, 16), (-46, 2)
    )
    body = pen.solid(outline.grown(2), IVORY, HULL)
    body.paint(below(9), GUNMETAL).paint(box(-50, -2, 18, 3), CRIMSON)
    body.cut(stripes(22, 1, 0, 14) & box(-40, -18, 20, 9))
    body.rivets(*((x, y) for x in range(-38, 22, 6) for y in (-12, 6)))
    grin = polygon((20, 3), (36, 6), (57, 4), (50, 13), (32, 13))
    body.paint(grin.grown(1), CRIMSON).paint(grin, IRON, -2)
    for x in range(29, 54, 6):
        pen.glow(polygon((x - 3, 4), (x + 3, 4), (x, 10.5)) & grin, WHITE)
    weather(body, (-20, 3), (4, 3), (-36, -9))
    pen.solid(box(-20, 13, 12, 19, 2), IRON, PAD).paint(stripes(8, 4, 1), CRIMSON)
    if stripped:
        wound = polygon((-24, -18), (14, -18), (17, -8), (9, -1), (0, -4), (-10, 1), (-22, -5))
        body.paint(wound, IRON, -2)
        pen.solid(oval(-4, -10, 12, 8), HOT, BALL, 1).paint(stripes(5, 1), IRON, -1)
    else:
        armour = pen.solid(box(-19, -21, 12, -12, 3), GUNMETAL, PAD)
        armour.cut(stripes(3, 1) & box(-14, -19, 7, -15))


def cockpit(pen: Pen, pose: tuple[bool, float]) -> None:
    """The one eye, behind its canopy."""
    angry, moment = pose
    pen.solid(oval(0, 0, 12, 8.6), GUNMETAL, PAD)
    pen.glow(oval(0, 0, 10, 6.6), INK)
    pen.solid(oval(0, 0, 9, 5.8), CRIMSON, BALL, int(angry), line=False)
    pen.glow(disc(2, 0, 4.4 + 0.6 * wave(moment)), HOT[3] if angry else HOT[2])
    pen.glow(oval(2.5, 0, 1.4, 3), WHITE if angry else HOT[3])
    pen.at(0, -5, 18).solid(box(-12, -3, 13, 0, 1), GUNMETAL, PLATE).paint(below(-1), CRIMSON)
    if angry:
        pen.glow(star(4, 11 + 3 * wave(moment), 1.6).at(3, 0, 45 * (moment > 0.5)), WHITE)


def tail(pen: Pen, _: int) -> None:
    """The boom and fin, behind their pin."""
    fin = pen.solid(
        polygon((-26, -2), (-38, -24), (-47, -24), (-42, 9), (-36, 9)).grown(1), CRIMSON, PAD
    )
    fin.paint(slats(9, 3, -18) & above(-5), IVORY)
    boom = pen.solid(rod((0, 0), (-38, -1), 7, 3), IVORY, PIPE)
    boom.paint(box(-16, -9, -11, 9), CRIMSON).rivets((-20, -2), (-26, -2))
    pen.solid(rod((-48, 0), (-32, 0), 1.8), GUNMETAL, PIPE)
    pen.solid(disc(0, 0, 6), GUNMETAL, BALL).rivets((-1, -1))


def nacelle(pen: Pen, moment: float) -> None:
    """An engine standing on its pivot, under its rotor."""
    pen.solid(box(-2, -24, 2, -12), GUNMETAL, POST)
    pod = pen.solid(rod((0, -11), (0, 3), 7.4, 5), IVORY, POST)
    pod.paint(above(-11), CRIMSON).cut(slats(3, 1) & box(-4, -9, 4, -3))
    pen.solid(disc(0, 1, 3.6), GUNMETAL, BALL)
    pen.glow(oval(0, -23, 27, 2.6) - oval(0, -23, 22, 1.6), GUNMETAL[2])
    reach = 26 * abs(wave(moment / 2 + 0.08))
    blades = pen.solid(oval(0, -23, reach + 1, 1.6), GUNMETAL, FLAT, 1, line=False)
    blades.paint(box(-30, -30, 30, 0) - box(4 - reach, -30, reach - 4, 0), CRIMSON)
    pen.solid(oval(0, -24, 3.4, 3), CRIMSON, BALL)


def gun_pod(pen: Pen, hot: bool) -> None:
    """A ball turret with twin barrels along the x axis."""
    for y in (-3, 2):
        barrel = pen.solid(box(0, y - 1, 19, y + 2) | box(16, y - 1.6, 21, y + 2.6), GUNMETAL, PIPE)
        barrel.paint(box(15, -9, 24, 9), HOT if hot else IVORY, int(hot))
    pen.solid(disc(0, 0, 7.6), GUNMETAL, BALL).paint(box(3, -9, 5, 9), CRIMSON)
    pen.solid(disc(0, 0, 3), HOT if hot else IVORY, BALL)


def escort(pen: Pen, pose: Pose) -> None:
    """A flying bomb. Stalled, it hangs from a parachute in the colour of what Hawser can use."""
    if pose.stalled:
        chute = pen.at(0, 0, 4 - 8 * pose.bob)
        for x in (-15, -5, 5, 15):
            chute.glow(path(0.5, (0, -4), (x, -21)), GUNMETAL[3])
        hem = union(*(disc(x, -17, 5) for x in (-11, 0, 11)))
        canopy = chute.solid((oval(0, -20, 17, 13) & above(-20)) - hem, YELLOW, BALL)
        canopy.paint(oval(0, -20, 5, 14), IRON)
    body = pen.at(-2 * pose.strike, 0, 18 * pose.stalled)
    if not pose.stalled:
        flame = 6 + 4 * pose.moving + 2 * wave(2 * pose.moment + 0.25)
        body.glow(rod((-15, -8), (-15 - flame, -8), 2.6, 0.6), HOT[2])
        body.glow(rod((-15, -8), (-13 - flame * 0.7, -8), 1.5, 0.5), HOT[3])
    body.solid(
        polygon((-9, 0), (-16, -16), (-19, -16), (-18, 0), (-19, 13), (-16, 13)), SILVER, PAD
    )
    body.solid(rod((-14, -8), (-3, -8), 2, 2.8), SILVER, PIPE, 1)
    bomb = body.solid(rod((-13, 0), (6, 0), 2.6, 6.6) | oval(8, 0, 9, 6), SILVER, PIPE)
    bomb.paint(box(2, -9, 8, 9), YELLOW).paint(box(2, -9, 8, 9) & stripes(5, 2, 1), IRON, -1)
    bomb.paint(box(12, -9, 20, 9), CRIMSON)
    body.solid(polygon((-6, 1), (1, 1), (-4, 8), (-9, 8)), CRIMSON, PAD)
    eye(body.at(10, -1), pose, 2)


def paint() -> None:
    """Writes the escort, and the Gunship's parts, one to a row."""
    machine_sheet(f"{FOLDER}/escort", escort, 2).write()
    sheet = Sheet(f"{FOLDER}/gunship", 64)
    sheet.add("hull", hull, [False])
    sheet.add("stripped", hull, [True])
    sheet.add("tail", tail, [0])
    sheet.add("eye", cockpit, [(False, 0.25), (False, 0.75)], 12)
    sheet.add("glare", cockpit, [(True, 0.25), (True, 0.75)], 3)
    sheet.add("nacelle", nacelle, cycle(4), 1)
    sheet.add("pod", gun_pod, [False])
    sheet.add("hot_pod", gun_pod, [True])
    sheet.write()

"""Hawser, in the three parts the game stacks (legs, torso, gun), and his other forms."""

from dataclasses import dataclass
from functools import partial

from paint.cast.palette import (
    CRIMSON,
    CYAN,
    INK,
    RUBBER,
    STEEL,
    WHITE,
    YELLOW,
)
from paint.cast.pen import (
    BALL,
    FLAT,
    LIMB,
    PAD,
    PIPE,
    Pen,
)
from paint.cast.shapes import (
    Vector,
    above,
    below,
    bend,
    box,
    cog,
    disc,
    oval,
    path,
    polar,
    polygon,
    rod,
    stripes,
    union,
    wave,
)
from paint.cast.studio import Sheet, cycle

Foot = tuple[float, float, float]
"""An ankle's place and the boot's angle."""

RUN_FEET: list[Foot] = [
    (7, -4, -20), (1, -3, 0), (-6, -4, 25), (-10, -7, 70), (-10, -10, 100),
    (-7, -9, 85), (-3, -8, 55), (3, -8, 20), (7, -8, -20), (9, -6, -40),
]  # fmt: skip
"""One leg's stride. A planted foot goes back 6.75 px a frame: 3 ticks at running speed."""
RUN_HIPS = (-11, -10, -11, -13, -13)

HEAD_COLOURS = (INK, *YELLOW[:4], WHITE, *STEEL[:4])
HEAD = """
    ......344441........
    ....2345554432......
    ...344554444432.....
    ..33445444333332....
    ..334444333333322...
    .2333333333334444443
    .2211122222222222221
    .22198176666666666..
    .21958876666666666..
    .21987776666666666..
    .22177176666666666..
    .23311276666666666..
    ..2333377666666667..
    ...22233444433332...
    .....2222222222.....
"""
VISORS = {
    "open": ".122222221 1444033402 2430033002 2330033002 2330033002 .23333332.",
    "half": ".111111111 1111111111 1220022001 2330033002 2330033002 .23333332.",
    "shut": ".111111111 1111111111 1111111111 1100011000 1222222222 .23333332.",
    "up": ".122222221 1440034002 2430033002 2330033002 2333333332 .23333332.",
    "down": ".122222221 1443333332 2433333332 2330033002 2330033002 .23003300.",
    "keen": ".122222221 1400333302 2430033002 2330033002 2333333332 .23333332.",
    "hurt": ".333333333 3404444403 4440444044 4404444404 3444444443 .33333333.",
}


@dataclass(frozen=True)
class Legs:
    """A pose of the lower body."""

    hip: Vector
    near: Foot
    far: Foot


@dataclass(frozen=True)
class Torso:
    """A pose of the upper body, measured from the hip."""

    drum: Vector = (-10, -5)
    head: Vector = (0, 0)
    eyes: str = "open"
    lean: int = 0
    hook: float | None = 0
    aerial: int = 0


def leg(pen: Pen, hip: Vector, foot: Foot) -> None:
    """A jointed strut in an oversized boot."""
    ankle = foot[:2]
    knee = bend(hip, ankle, 4.2)
    pen.solid(rod(hip, knee, 1.9) | rod(knee, ankle, 1.6), STEEL, LIMB)
    boot = box(-3, -2, 2, 3, 1.4) | (oval(2, 2.6, 3.8, 3.4) & above(3))
    pen.at(*foot).solid(boot, YELLOW, PAD).paint(below(2), STEEL)


def legs(pen: Pen, pose: Legs) -> None:
    """Both legs and the pelvis."""
    x, y = pose.hip
    leg(pen.far(), (x + 2, y + 1), pose.far)
    pen.solid(box(x - 4, y - 2, x + 4, y + 2, 2), RUBBER, PAD)
    leg(pen, (x - 1.5, y + 1), pose.near)
    pen.mount(x, y)


def drum(pen: Pen, swing: float | None) -> None:
    """The winch: cable wound between two flanges, and its hook unless that has been fired."""
    if swing is not None:
        pen.figure(-3 - round(swing), 3, "...1. ...11 2...1 1..10 .100.", *STEEL[2:])
    pen.solid(box(-3, -3, 3, 3), STEEL, PIPE).shade(stripes(2, 1), 1)
    for left in (-4, 2):
        pen.solid(box(left, -4, left + 2, 4, 0.6), YELLOW, PIPE, line=False)


def head(pen: Pen, eyes: str, aerial: int) -> None:
    """The hard hat and visor, drawn from the neck."""
    pen.solid(rod((-5.5, -11), (-6.5 + aerial, -14), 0.6), STEEL, FLAT, 1)
    pen.solid(box(-8, -16, -6, -14).at(aerial, 0), CYAN, FLAT, 1, line=False)
    pen.figure(-9, -14, HEAD, *HEAD_COLOURS)
    pen.stamp(-1, -7, VISORS[eyes], *CYAN)


def torso(pen: Pen, pose: Torso) -> None:
    """The far arm, the chest and the head."""
    elbow = (-10, -15) if pose.drum[1] < -20 else pose.drum
    pen.solid(path(1.8, (pose.lean, -6), elbow, pose.drum), STEEL, LIMB, 1)
    drum(pen.at(*pose.drum), pose.hook)
    chest = polygon((-3 + pose.lean, -8), (4 + pose.lean, -8), (3, -2), (-2, -2)).grown(2)
    plate = pen.solid(chest, YELLOW, PAD).paint(below(-1), RUBBER)
    plate.paint(box(1, -2, 4, 0), STEEL, 2).paint(box(2, -5, 4, -3).at(pose.lean, 0), CYAN, 1)
    head(pen.at(pose.lean + pose.head[0], -10 + pose.head[1]), pose.eyes, pose.aerial)
    pen.mount(pose.lean - 2, -6)


def tool(pen: Pen, kind: str) -> None:
    """A tool of Hawser's, from its grip at the origin to its muzzle 11 px on."""
    if kind == "rivet":
        pen.solid(box(5, -2, 11, 2), STEEL, PIPE).shade(box(8, -3, 9, 3), -2)
        pen.solid(box(0, -3, 7, 3, 1.8), STEEL, PIPE, line=False).paint(box(4, -4, 6, 4), YELLOW)
    elif kind == "scatter":
        bell = polygon((4, -1.5), (10, -4), (11, -4), (11, 4), (10, 4), (4, 1.5))
        pen.solid(bell, YELLOW, PIPE).paint(box(9.5, -5, 13, 5), STEEL, 1)
        pen.solid(box(0, -3, 5, 3, 1.8), STEEL, PIPE, line=False)
    elif kind == "saw":
        pen.solid(cog(8, 5.4, 1.8).at(8, 0), STEEL, PAD, 1).cut(disc(8, 0, 1.2))
        pen.solid(box(0, -3, 5, 3, 1.8) | box(4, -1, 8, 1), YELLOW, PIPE)
    elif kind == "flare":
        pen.solid(box(0, -2, 5, 2, 1), STEEL, PIPE)
        pen.solid(box(3, -4, 11, 4, 1.4), CRIMSON, PIPE).paint(box(9, -5, 12, 5), STEEL, 1)
    elif kind == "seeker":
        for y in (-2, 2):
            pen.solid(polygon((7, y - 1.6), (13, y), (7, y + 1.6)), CYAN, FLAT, 1)
        pen.solid(box(0, -4, 8, 4, 1.2), STEEL, PIPE).cut(box(2, -0.5, 8, 0.5))
    else:
        pen.solid(box(6, -3, 12, 3, 1) - box(8, -1, 14, 1), STEEL, PIPE, 1)
        pen.solid(box(0, -3, 7, 3, 1.8), CYAN, PIPE, line=False).paint(stripes(3, 1), RUBBER)
        pen.glow(disc(10, 0, 1.2), CYAN[3])


GUNS = ("rivet", "scatter", "arc", "saw", "flare", "seeker")
GRIPS = ((-3, -8), (-2, -8), (9, -1), (6, 1), (4, 1), (4, 2), (4, 3), (3, 3), (2, 3))


def gun(kind: str, pen: Pen, step: int) -> None:
    """The near arm, aimed. Each grip is placed so that the tool stays clear of the visor."""
    x, y = GRIPS[step]
    pen.solid(rod((0, 0), (x, y), 1.7), STEEL, LIMB)
    hand = pen.at(x, y, 22.5 * step - 90)
    tool(hand, kind)
    pen.solid(disc(0, 0, 2.9), YELLOW, BALL)
    hand.mount(11, 0)


def wheel(pen: Pen, angle: float) -> None:
    """Hawser rolled up inside his own tyre."""
    treads = union(*(box(5, -1, 8, 1).at(0, 0, angle + 120 * n + 60) for n in range(3)))
    pen.solid(disc(0, 0, 7.2), RUBBER, BALL).paint(treads, STEEL, 1)
    pen.solid(disc(0, 0, 5.4), YELLOW, BALL, line=False)
    visor = pen.at(*polar(2, angle))
    visor.stamp(-3, -3, ".0000. 034320 043220 032210 022110 .0000.", *CYAN)


def curl(pen: Pen, frame: int) -> None:
    """From a crouch to the wheel."""
    if frame == 0:
        legs(pen.at(0, 7), Legs((0, -6), (-4, -3, 0), (4, -3, 0)))
        torso(pen.at(0, 2), Torso((-7, -4), (1, 3), "half", 1, None))
        pen.canvas.mount = None
    elif frame == 1:
        pen.solid(oval(0, 0, 9, 7), STEEL, BALL)
        head(pen.at(0, 2), "shut", 1)
    else:
        wheel(pen.at(0, 3 - frame).scaled(*((1.2, 0.85) if frame == 2 else (1, 1))), 0)


def paint_legs() -> None:
    """Writes hawser_legs."""
    sheet = Sheet("sprites/hawser_legs")
    stand = ((-4, -3, 0), (4, -3, 0))
    sheet.add("idle", legs, [Legs((0, y), *stand) for y in (-11, -11, -10, -10)], 14)
    run = [Legs((0, RUN_HIPS[n % 5]), RUN_FEET[n], RUN_FEET[n - 5]) for n in range(10)]
    sheet.add("run", legs, run, 3)
    sheet.add("skid", legs, [Legs((-2, -9), (-4, -3, 0), (x, -4, -30)) for x in (7, 6)], 3)
    sheet.add("rise", legs, [Legs((0, -11), (-4, y, 55), (5, -7, 15)) for y in (-3, -4)], 6, True)
    sheet.add("apex", legs, [Legs((0, -11), (-4, -6, 35), (5, -7, -5))])
    fall = [Legs((0, -11), (-5, -5 + n, 25), (5, -3 - n, -15)) for n in (0, 1)]
    sheet.add("fall", legs, fall, 5)
    land = [Legs((0, y), (-5, -3, 0), (5, -3, 0)) for y in (-7, -6, -8, -10)]
    sheet.add("land", legs, land, 2, once=True)
    hang = [Legs((0, -11), (-3 + wave(t), -3, 45), (3 - wave(t), -4, 30)) for t in cycle(4)]
    sheet.add("hang", legs, hang, 8)
    sheet.write()


def running_torso(frame: int) -> Torso:
    """The winch arm pumps once a stride; the head and aerial lag each footfall."""
    swing, beat = wave(frame / 10 + 0.25), frame % 5
    drum_at = (-9 + 1.5 * swing, -7 + 1.5 * swing)
    return Torso(drum_at, (0, beat == 2), "open", 2, 1 + (beat > 2), -1 - (beat > 2))


def paint_torso() -> None:
    """Writes hawser_torso."""
    sheet = Sheet("sprites/hawser_torso", 36)
    eyes = ["open"] * 25 + ["half", "shut", "half"]
    idle = [Torso((-10, -5 + (n % 14 > 7)), eyes=look) for n, look in enumerate(eyes)]
    sheet.add("idle", torso, idle, 4)
    sheet.add("run", torso, map(running_torso, range(10)), 3)
    sheet.add("up", torso, [Torso(head=(1, -1), eyes="up", lean=-1, aerial=-1)])
    sheet.add("down", torso, [Torso((-9, -6), (1, 1), "down", 1, aerial=1)])
    shoot = [Torso((-10, -6), eyes="keen", lean=n, hook=n, aerial=-n) for n in (-1, -1, 0)]
    sheet.add("shoot", torso, shoot, 2, once=True)
    reach = [Torso((x, y), lean=lean) for x, y, lean in ((5, -6, 0), (15, -11, 2), (14, -11, 1))]
    sheet.add("frob", torso, reach, 3, once=True)
    sheet.add("rope", torso, [Torso((-5, -27), (3, 1), "up", hook=None, aerial=9)])
    hurt = [Torso((-12, -9 + n), (-1, n), "hurt", -2, 1, 2 - n) for n in (0, 1)]
    sheet.add("hurt", torso, hurt, 4)
    sheet.write()


def paint() -> None:
    """Writes all of Hawser's sheets."""
    paint_legs()
    paint_torso()
    sheet = Sheet("sprites/hawser_gun")
    for kind in GUNS:
        sheet.add(kind, partial(gun, kind), range(len(GRIPS)))
    sheet.write()
    sheet = Sheet("sprites/hawser_wheel")
    sheet.add("roll", wheel, [360 * moment for moment in cycle(8)], 3)
    sheet.add("curl", curl, range(4), 2, once=True)
    sheet.write()

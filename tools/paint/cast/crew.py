"""The yard's crew and the contractors. Each head is a function that the portraits enlarge."""

from collections.abc import Callable
from dataclasses import dataclass

from paint.cast.palette import (
    COPPER,
    ENAMEL,
    GREEN,
    INK,
    RUBBER,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
    Ramp,
)
from paint.cast.pen import (
    BALL,
    FLAT,
    LIMB,
    PAD,
    PIPE,
    PLATE,
    POST,
    Pen,
)
from paint.cast.shapes import (
    Vector,
    above,
    below,
    bend,
    box,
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
    wave,
)
from paint.cast.studio import Sheet, cycle

LAMP = YELLOW[3]
WHISKERS = (STEEL[1], STEEL[2], STEEL[3], WHITE, WHITE)


@dataclass(frozen=True)
class Mood:
    """A pose of someone standing about."""

    moment: float = 0
    mouth: int = 0
    blink: bool = False
    gesture: float = 0
    """How far the hands are raised, from 0 to 1."""
    hop: int = 0

    @property
    def bob(self) -> int:
        """1 at the bottom of a breath, otherwise 0."""
        return int(self.moment >= 0.5)


def close_up(pen: Pen) -> bool:
    """Whether this is a portrait, with room for seams and bolts."""
    return pen.scale[0] > 2


def ear_bolt(pen: Pen, x: float, y: float, radius: float) -> None:
    """The slotted screw that holds a face on."""
    bolt = pen.solid(disc(x, y, radius), STEEL, BALL, line=close_up(pen))
    if close_up(pen):
        bolt.cut(rod((x - radius / 2, y + radius / 3), (x + radius / 2, y - radius / 3), 0.22))


def lamp_eye(pen: Pen, x: float, y: float, wide: float, tall: float, mood: Mood) -> None:
    """A warm lamp of an eye. In a portrait there is room for a filament and a glint."""
    if mood.blink:
        pen.glow(box(x - wide, y, x + wide, y + 1), LAMP)
    elif close_up(pen):
        pen.glow(oval(x, y, wide, tall), COPPER[2])
        pen.glow(oval(x, y - 0.2, wide - 0.2, tall - 0.3), LAMP)
        pen.stamp(x - wide * 0.4, y - tall * 0.6, "00 00", WHITE)
    else:
        pen.glow(oval(x, y, wide, tall), LAMP)


def arm(pen: Pen, shoulder: Vector, hand: Vector, girth: float, ramp: Ramp) -> None:
    """An arm with a round fist."""
    reach = ((hand[0] - shoulder[0]) ** 2 + (hand[1] - shoulder[1]) ** 2) ** 0.5
    elbow = bend(shoulder, hand, reach * 0.56, -1)
    pen.solid(path(girth, shoulder, elbow, hand), ramp, LIMB)
    pen.solid(disc(*hand, girth + 0.9), COPPER, BALL)


def boots(pen: Pen, apart: float, height: float, girth: float) -> None:
    """Two straight legs."""
    for joint, x in ((pen.far(), apart), (pen, -apart)):
        joint.solid(rod((x * 0.8, -height), (x, -2), girth), RUBBER, LIMB, 1)
        joint.solid(oval(x + 1, 0, girth + 2.4, 3.2) & above(0), COPPER, PAD)


def bosun_head(pen: Pen, mood: Mood) -> None:
    """A peaked cap, wire-brush whiskers and a stovepipe clenched like a pipe."""
    face = pen.solid(box(-5, -8, 6, 1, 2), COPPER, POST)
    face.paint(box(-1, -7, 7, -2.6, 1), RUBBER, -4)
    for x in (1, 4.4):
        lamp_eye(pen, x, -4.2, 1.1, 1.2, mood)
    ear_bolt(pen, -3.4, -3.6, 1.6)
    beard = oval(2, mood.mouth * 0.5, 5.6, 4) & below(-2)
    pen.solid(beard, WHISKERS, BALL).shade(stripes(1.6, 0.4) & below(0.5))
    pen.glow(box(1, -0.6, 5, -0.4 + mood.mouth * 0.9), INK)
    if close_up(pen):
        face.cut(box(-6, -1, -3, -0.6))
        for side in (-1, 1):
            pen.solid(rod((3, -2), (3 + side * 4.4, -0.6), 1.1, 0.6), WHISKERS, PAD, 1)
            pen.solid(
                rod((2.7 + side, -5.4), (2.7 + side * 3, -5.8), 0.5), WHISKERS, FLAT, 1, line=False
            )
    stack = path(0.6, (5, 0.5), (9, 1.5)) | box(8, -3, 11, 2.4, 0.8) | box(7.4, -4, 11.6, -2.6)
    clear = 0 if close_up(pen) else 2  # A small bowl needs daylight between it and the face.
    pen.solid(rod((5, 0.5), (8, 1.5), 0.6), STEEL, FLAT, line=False)
    bowl = pen.at(clear, clear / 2 + mood.mouth / 3).solid(stack, STEEL, POST, int(close_up(pen)))
    bowl.paint(box(7, -5, 12, -2.6), COPPER, -1)
    cap = pen.solid(oval(0, -10, 7, 2.8) | box(-5, -9, 6, -7), TEAL, PAD)
    cap.shade(below(-8.2)).paint(star(4, 1.8, 0.9).at(3.5, -9.5), COPPER, 2)
    pen.solid(rod((1, -7), (8, -6.6), 0.7), TEAL, PLATE, -1, line=False)


def bosun(pen: Pen, mood: Mood) -> None:
    """An old boiler in a pea jacket."""
    boots(pen, 4, 7, 2)
    body = pen.at(0, mood.bob - 13)
    arm(body.far(), (6, -3), (10 + 2 * mood.gesture, 4 - 16 * mood.gesture), 2, TEAL)
    belly = body.solid(oval(0, 0, 9, 8), COPPER, BALL)
    belly.cut(stripes(2, 1) & box(2, 0, 7, 3)).paint(box(-10, -9, 0, 9), TEAL)
    belly.paint(box(-10, 4, 10, 6), RUBBER).cut(box(-1, -8, 0, 4))
    raised = mood.gesture if mood.gesture > 0.6 else 0
    arm(body, (-6, -4), (-7 - 4 * raised, 4 - 17 * raised), 2.2, TEAL)
    bosun_head(body.at(1, -7), mood)
    puff = disc(12.5 + wave(mood.moment), -13.5 - 6 * mood.moment, 1.9 - mood.moment)
    body.glow(puff, STEEL[3])


def tally_head(pen: Pen, mood: Mood) -> None:
    """A narrow can with spectacles, an eyeshade and a paper tape."""
    tape = box(-2.5, -13.5, 1.5, -9) | rod((-1, -13), (-4, -13), 0.9)
    pen.solid(tape, WHISKERS, POST, 1).shade(slats(1.2, 0.4) & box(-1.6, -13, 0.6, -9), -2)
    face = pen.solid(box(-4, -10, 4, 1, 1.2), COPPER, POST)
    face.paint(below(-2), STEEL, 1).cut(box(0, -1, 3, -0.3 + mood.mouth * 0.5))
    if close_up(pen):
        face.cut(box(-5, -2.4, 5, -2)).rivets((-3, -1), (-1.6, -1))
        ear_bolt(pen, -3.8, -5, 1.3)
    for x in (4, 0):
        pen.solid(disc(x, -5, 2.3), RUBBER, FLAT, -2, line=False)
        pen.glow(disc(x, -5, 1.75), TEAL[3])
        pen.glow(disc(x, -5, 1.75) & above(-4.2), TEAL[2] if mood.blink else WHITE)
        pen.glow(box(x, -5.6 + mood.blink, x + 0.9, -4), INK)
        if close_up(pen):
            pen.glow(disc(x, -5, 1.75) & above(-5.5 - mood.mouth * 0.3), TEAL[1])
    pen.solid(polygon((-4.4, -10), (3, -10), (8, -7), (-4.4, -8)), TEAL, PLATE, line=close_up(pen))


def tally(pen: Pen, mood: Mood) -> None:
    """A thin clerk, never parted from the ledger."""
    boots(pen, 2.5, 11, 1)
    body = pen.at(0, mood.bob - 15)
    body.solid(rod((0, -3), (1, -8), 1), RUBBER, FLAT, 1)
    coat = polygon((-3, -4), (3, -4), (3, 4), (-1, 4), (-5, 8)).grown(0.8)
    body.solid(coat, TEAL, POST).paint(polygon((0, -5), (4, -5), (3, 2)), WHISKERS, 1)
    ledger = body.at(7, -1 - 12 * max(mood.gesture - 0.5, 0) * 2, 14)
    arm(body.far(), (3, -3), (7, 2 - 24 * max(mood.gesture - 0.5, 0)), 0.8, TEAL)
    ledger.solid(box(-2, -4, 4, 3), WHISKERS, PLATE, 1).shade(slats(2, 1) & box(-1, -3, 3, 2), -2)
    arm(body, (-2, -3), (2 - 9 * mood.gesture, 2 - 11 * mood.gesture), 0.9, TEAL)
    tally_head(body.at(1, -6), mood)


def nipper_head(pen: Pen, mood: Mood) -> None:
    """A little kettle with a screen for a face and a propeller on its lid."""
    spin = 1.5 + 2.4 * abs(wave(mood.moment + 0.25 + mood.mouth * 0.1))
    pen.solid(box(-1, -13, 0, -9) | oval(-0.5, -13.4, spin, 0.8), STEEL, PLATE, 1)
    case = pen.solid(box(-6, -10, 7, 0, 4), COPPER, PAD).paint(above(-8), TEAL)
    case.paint(box(-2.4, -7.4, 6.4, -1, 2), TEAL, -4)
    for x in (0, 4):
        lamp_eye(pen, x, -4.9, 1.3, 1.7, mood)
    if close_up(pen):
        case.cut(box(-7, -8.2, 8, -7.8)).rivets((-4, -1.6))
        pen.glow(oval(2, -3, 1.1, 0.8 + 0.4 * mood.mouth) & below(-2.7), LAMP)
    elif mood.mouth:
        pen.glow(box(1, -2, 3, -1), LAMP)
    ear_bolt(pen, -5.2, -4.6, 1.9)


def nipper(pen: Pen, mood: Mood) -> None:
    """The apprentice, with a spanner several sizes too large."""
    boots(pen, 2.5, 4, 1)
    body = pen.at(0, mood.bob - 7)
    spanner = body.at(8, -4 * mood.gesture, 22 + 10 * mood.gesture)
    spanner.solid(
        (rod((0, 4), (0, -8), 1.1) | disc(0, -10, 3.2)) - box(-1, -14, 1, -10), STEEL, PAD, 1
    )
    arm(body.far(), (2, -1), (7, -4 * mood.gesture), 0.8, COPPER)
    body.solid(box(-4, -3, 4, 4, 2.5), TEAL, PAD).rivets((2, -1))
    nipper_head(body.at(0, -3), mood)
    arm(body, (-3, -1), (-5 - 3 * mood.gesture, 2 - 7 * mood.gesture), 0.8, COPPER)


def trader_head(pen: Pen, mood: Mood) -> None:
    """A cash register under a striped awning."""
    case = pen.solid(box(-7, -10, 7, 1, 2.4), ENAMEL, PAD)
    case.paint(box(-4, -8, 6, -1, 1.4), GREEN, -4).rivets((-6, -3))
    for x in (-1, 3.6):
        smile = ring(x, -4.8, 1.9, 1) & above(-4.8)
        pen.glow(box(x - 1.5, -6, x + 1.5, -5) if mood.blink else smile, GREEN[3])
    pen.glow(oval(1.4, -3.6, 2.6, 1.2 + mood.mouth * 0.5) & below(-3.4), GREEN[3])
    awning = polygon((-6, -14), (6, -14), (10, -10), (-9, -10)) | (
        box(-9, -11, 10, -8.8) & stripes(3, 2.4)
    )
    pen.solid(awning, ENAMEL, PLATE).paint(stripes(6, 3), GREEN)


def trader(pen: Pen, mood: Mood) -> None:
    """A kiosk on castors, with the stock on its back."""
    body = pen.at(0, mood.bob - 12)
    body.solid(box(-14, -17, -9, -8, 2), STEEL, POST).paint(box(-15, -14, -8, -12), YELLOW)
    body.solid(box(-16, -9, -6, 4, 1), GREEN, PLATE, -1).cut(slats(4, 1) & box(-15, -8, -6, 3))
    hand = (13, -1 - 14 * mood.gesture)
    body.solid(path(1.1, (6, -3), (10, 1), hand), STEEL, LIMB)
    body.solid(disc(*hand, 2.2), ENAMEL, BALL)
    for x in (-5, 5):
        pen.solid(disc(x, -3, 3.2), RUBBER, BALL).paint(disc(x, -3, 1.3), ENAMEL)
    till = body.solid(polygon((-7, -6), (6, -6), (8, 6), (-8, 6)).grown(1.2), GREEN, PAD)
    till.paint(box(-2, -4, 10, 5, 1), ENAMEL).cut(box(0, 2, 7, 3))
    till.paint(box(0, -2, 6, 0) & stripes(2, 1), GREEN, -1)
    body.solid(path(1.3, (-5, -3), (-7, 1), (-3, 3)), STEEL, LIMB)
    trader_head(body.at(0, -7), mood)


def repairbot(pen: Pen, pose: tuple[str, float]) -> None:
    """A hovering first-aid tin with a welding torch."""
    action, moment = pose
    body = pen.at(0, -(moment >= 0.5), 14 * (action == "move"))
    flicker = int(moment * 4) % 2
    body.glow(oval(-1, 7, 2.2, 3 + flicker), GREEN[2])
    body.glow(oval(-1, 7, 1.2, 1.6 + flicker), WHITE)
    body.solid(box(-4, 3, 2, 7, 1), STEEL, POST)
    body.solid(box(-3, -9, 1, -5, 1.5), GREEN, BALL, flicker)
    shell = body.solid(box(-8, -6, 7, 5, 4.4), ENAMEL, PAD)
    shell.paint(box(-6, -2, -1, 0) | box(-4.4, -4, -2.6, 2), GREEN)
    shell.paint(box(1, -4, 8, 1, 1), GREEN, -4)
    body.stamp(2, -3, "0.0 0.0", GREEN[3])
    tip = (11, 1 + flicker) if action == "repair" else (7, 6)
    body.solid(path(0.8, (2, 4), (5, 5), tip), STEEL, PIPE, 1)
    if action == "repair":
        body.glow(star(4, 5, 1.4).at(*polar(1, 0, tip), moment * 90), YELLOW[3])
        body.glow(disc(*polar(1, 0, tip), 1.5), WHITE)


def paint() -> None:
    """Writes the crew, the trader and the repairbot."""
    idle = [Mood(n % 4 / 4, blink=n == 10) for n in range(12)]
    talk = [Mood(t, (1, 2, 0, 2)[n], gesture=0.35 + 0.15 * wave(t)) for n, t in enumerate(cycle(4))]
    cheer = [
        Mood(0.5 * (hop == 0), 2, hop > 3, lift, hop)
        for hop, lift in ((0, 0.3), (3, 0.9), (5, 1), (5, 1), (3, 0.9), (0, 0.7))
    ]
    for name, draw in (("bosun", bosun), ("tally", tally), ("nipper", nipper)):
        sheet = Sheet(f"sprites/crew_{name}")
        sheet.add("idle", draw, idle, 12)
        sheet.add("talk", draw, talk, 7)
        sheet.add("cheer", hopping(draw), cheer, 5)
        sheet.write()
    sheet = Sheet("sprites/trader")
    sheet.add("idle", trader, idle, 12)
    sheet.add("talk", trader, talk, 7)
    sheet.write()
    sheet = Sheet("sprites/repairbot")
    for action, ticks in (("idle", 7), ("move", 4), ("repair", 3)):
        sheet.add(action, repairbot, [(action, moment) for moment in cycle(4)], ticks)
    sheet.write()


def hopping(draw: Callable[[Pen, Mood], None]) -> Callable[[Pen, Mood], None]:
    """Lifts a figure off the ground by its mood's `hop`."""
    return lambda pen, mood: draw(pen.at(0, -mood.hop), mood)

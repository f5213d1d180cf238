"""The twelve who were crated. Each is a head, which the portrait enlarges, on a body."""

from collections.abc import Callable
from dataclasses import dataclass

from paint.cast import liveries as paints
from paint.cast.crew import LAMP, WHISKERS, Mood, arm, boots, close_up, ear_bolt, lamp_eye
from paint.cast.palette import BRASS, COPPER, INK, RUBBER, STEEL, WHITE, Ramp
from paint.cast.pen import BALL, FLAT, PAD, PIPE, PLATE, POST, Pen
from paint.cast.shapes import (
    Vector,
    above,
    below,
    box,
    cog,
    disc,
    oval,
    path,
    polygon,
    ring,
    rod,
    stripes,
    union,
)

Drawing = Callable[[Pen, Mood, Ramp], None]


@dataclass(frozen=True)
class Hand:
    """One of them. `body` draws from the feet, and `head` from the chin, which is at `neck`."""

    name: str
    area: str
    """Where they are crated."""
    paint: Ramp
    neck: int
    head: Drawing
    body: Drawing

    def draw(self, pen: Pen, mood: Mood) -> None:
        """The whole figure."""
        pen = pen.at(0, -mood.hop)
        self.body(pen, mood, self.paint)
        self.head(pen.at(0, mood.bob - self.neck), mood, self.paint)


def eyes(pen: Pen, x: float, y: float, mood: Mood) -> None:
    """Two lamps in a dark slot."""
    pen.glow(box(x - 2.2, y - 1.9, x + 5.4, y + 1.9, 1.2), INK)
    for across in (0, 3.2):
        lamp_eye(pen, x + across, y, 1.1, 1.3, mood)


def mouth(pen: Pen, x: float, y: float, mood: Mood) -> None:
    """A slot that opens."""
    pen.glow(box(x - 1.7, y - 0.6, x + 1.7, y + 0.1 + mood.mouth * 0.5, 0.3), INK)


def fist(x: float, y: float, mood: Mood) -> Vector:
    """Where a hand that rests at `x`, `y` is."""
    return x, y + mood.bob - 11 * mood.gesture


def dolly_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A round face in a spotted headscarf."""
    for side in (-1, 1):
        pen.solid(oval(0, 0, 3, 1.7).at(side * 2.8, -12, side * -25), paint, BALL)
    face = pen.solid(oval(0, -5, 6.6, 6), COPPER, BALL).paint(
        above(-7.4) | box(-8, -9, -4, 1), paint
    )
    face.shade(union(*(disc(x, y, 0.7) for x, y in ((-5, -5), (-2.5, -9), (1.5, -9.3)))), 3)
    eyes(pen, 0.6, -4.6, mood)
    mouth(pen, 2.2, -1.4, mood)


def dolly_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A panel beater, with a mallet as large as her head."""
    boots(pen, 3.5, 5, 1.6)
    x, y = fist(11, -11, mood)
    pen.solid(rod((x, y + 3), (x + 1, y - 8), 0.9), COPPER, POST)
    pen.solid(box(x - 3, y - 14, x + 6, y - 7, 1.5), STEEL, PIPE, 1)
    arm(pen.far(), (5, -14), (x, y), 1.6, paint)
    pen.solid(oval(0, mood.bob - 10, 8, 7), paint, BALL).paint(box(0, -13, 6, -3, 1), WHISKERS, 1)
    arm(pen, (-5, -14), fist(-9, -9, mood), 1.8, paint)


def dozen_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A spyglass with one great eye."""
    pen.solid(box(-9, -7.5, -4, -3.5, 0.8), BRASS, PIPE)
    pen.solid(box(-5, -10, 3, -1, 1.5), paint, PIPE).cut(box(-3, -3.4, 0.5, -2.8 + mood.mouth / 3))
    pen.solid(oval(4, -5.5, 4.2, 5.8), BRASS, PAD)
    pen.glow(oval(4.5, -5.5, 2.9, 4.2), paint[1] if mood.blink else WHITE)
    if not mood.blink:
        pen.glow(oval(5.2, -5.2 - mood.mouth * 0.3, 1.4, 2), INK)
    if close_up(pen):
        pen.glow(oval(4.5, -5.5, 2.9, 4.2) & above(-7.6), paint[1])
        ear_bolt(pen, -2, -6.4, 1.4)


def dozen_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A tripod, still wearing its lot number."""
    for joint, x in ((pen.far(), 1), (pen, -7), (pen, 7)):
        joint.solid(rod((x / 4, -13), (x, -1), 1), BRASS, POST)
    pen.solid(rod((0, -16), (0, -25), 1), RUBBER, POST, 1)
    arm(pen.far(), (2, -17), fist(7, -13, mood), 0.8, paint)
    pen.solid(box(-4, mood.bob - 20, 4, -11, 2), paint, POST)
    pen.solid(box(0, -17, 5, -12), WHISKERS, FLAT, 1).cut(stripes(2, 1) & box(1, -16, 4, -13))
    arm(pen, (-3, -18), fist(-7, -13, mood), 0.8, paint)


def stowe_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A hatbox under a porter's pillbox."""
    pen.solid(box(-6, -7, 7, 1, 1.5), BRASS, POST).paint(box(-7, -8, -3.4, 2), paint)
    eyes(pen, 1, -4.2, mood)
    mouth(pen, 2.6, -1, mood)
    pen.solid(box(-3.5, -2, 3.5, 2, 0.6).at(-1.5, -9, -14), paints.CLARET, POST, 1).paint(
        box(-4, 0.4, 4, 1.4).at(-1.5, -9, -14), BRASS
    )


def stowe_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A steamer trunk on castors."""
    for x in (-8, 8):
        pen.solid(disc(x, -2, 2.4), BRASS, BALL, -1)
    arm(pen.far(), (10, -12), fist(14, -9, mood), 1, BRASS)
    trunk = pen.solid(box(-12, mood.bob - 16, 12, -3, 2), paint, PAD).cut(box(-12, -12, 12, -11))
    trunk.paint(box(-9, -17, -7, 0) | box(7, -17, 9, 0), BRASS)
    trunk.paint(box(-3, -2, 3, 2).at(0, -7, -12), WHISKERS, 1)
    arm(pen, (-11, -12), fist(-14, -8, mood), 1, BRASS)


def crease_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A flat iron, nose in the air."""
    pen.solid(path(0.9, (-4.5, -7), (-4.5, -11.5), (2, -11.5), (3, -7)), RUBBER, PIPE, 1)
    iron = polygon((-6, -1), (-5.5, -7.5), (3, -7.5), (9.5, -1)).grown(0.8)
    pen.solid(iron, paint, PAD).paint(below(-1.2), STEEL, 1)
    eyes(pen, -0.6, -4.8, mood)
    pen.glow(box(-2.4, -6.6, 4.6, -5.2), paint[1])
    mouth(pen, 3, -1.6, mood)


def crease_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A valet in tails, with a towel over his arm."""
    boots(pen, 2, 12, 1)
    x, y = fist(9, -16, mood)
    arm(pen.far(), (2, -20), (x, y), 0.9, paint)
    coat = polygon((-4, -22), (4, -22), (2, -13), (-1, -12), (-8, -5)).grown(0.8)
    pen.solid(coat, paint, POST, -1).paint(polygon((-1, -23), (5, -23), (2, -14)), WHISKERS, 2)
    pen.solid(box(x - 3, y - 1, x + 1, y + 7), WHISKERS, POST, 1)


def clinker_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A stove lid, with a bent flue."""
    pen.solid(path(1.7, (-2, -7), (-2, -11), (-5, -13)), RUBBER, POST, 1)
    pen.solid(box(-3, -1, 3, 1).at(-5.6, -13.4, -55), STEEL, PLATE)
    pen.solid(oval(0, 0, 7.4, 8.6) & above(1), paint, BALL).rivets((-5, -2))
    eyes(pen, 1, -4.4, mood)
    pen.glow(box(-0.5, -1.6, 5.5, -0.4 + mood.mouth * 0.5), INK)
    pen.glow(box(0, -1.4, 5, -0.6 + mood.mouth * 0.5) & stripes(1.6, 0.9), LAMP)


def clinker_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A pot belly with a fire in it."""
    boots(pen, 5, 4, 1.6)
    arm(pen.far(), (7, -14), fist(12, -9, mood), 1.6, RUBBER)
    pen.solid(oval(0, mood.bob - 11, 10, 8.5), RUBBER, BALL, 1).paint(above(-16), paint)
    pen.glow(box(-2, -13, 7, -6, 2), paint[2])
    pen.glow(box(-1, -10 - 2 * mood.bob, 6, -7), LAMP)
    pen.glow(box(-2, -13, 7, -6) & stripes(3, 1), INK)
    arm(pen, (-7, -14), fist(-12, -9, mood), 1.6, paint)


def washer_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A diver's helmet, half full, with a tap on top."""
    pen.solid(box(-1, -13, 1, -10) | rod((-3.4, -13.4), (3.4, -13.4), 0.9), BRASS, PLATE)
    pen.solid(disc(0, -5, 6.8), paint, BALL).rivets((-5, -6), (-4, -2))
    pen.solid(disc(2, -4.8, 4.9), BRASS, PAD, line=close_up(pen))
    pen.glow(disc(2, -4.8, 3.8), INK)
    pen.glow(disc(2, -4.8, 3.8) & below(-3.4 - mood.mouth * 0.3), paint[1])
    for x in (0.5, 3.6):
        lamp_eye(pen, x, -5.6, 1, 1.2, mood)


def washer_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A U-bend, with a plunger."""
    x, y = fist(11, -10, mood)
    pen.solid(rod((x, y + 4), (x, y - 7), 0.7), BRASS, FLAT)
    pen.solid(disc(x, y - 11, 3.8) & below(y - 11), COPPER, BALL)
    arm(pen.far(), (2, -13), (x, y), 0.9, paint)
    legs = (ring(0, -6, 7, 4) & above(-6)) | box(-7, -6, -3, -1) | box(3, -6, 7, -1)
    pen.solid(legs | box(-2.5, -17, 2.5, -10), paint, PAD)
    pen.solid(box(-8, -3, -2, 0) | box(2, -3, 8, 0), BRASS, POST)
    arm(pen, (-2, -14), fist(-9, -12, mood), 0.9, paint)


def burr_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A gear wheel with a loupe."""
    wheel = pen.solid(cog(9, 8, 2.6).at(0, -6, 20 * mood.bob), paint, PAD)
    wheel.shade(ring(0, -6, 5.6, 0.7))
    eyes(pen, -0.6, -6.6, mood)
    pen.solid(ring(3.2, -6.6, 2.9, 0.9), STEEL, FLAT, 1, line=False)
    mouth(pen, 1, -2.8, mood)


def burr_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """Small, on one wheel, with a file."""
    pen.solid(disc(0, -4, 4.2), RUBBER, BALL, 1).paint(disc(0, -4, 1.6), paint)
    x, y = fist(9, -8, mood)
    pen.solid(rod((x, y), (x + 4, y - 8), 1.2, 0.6), STEEL, PLATE, 1)
    arm(pen.far(), (2, -11), (x, y), 0.8, paint)
    pen.solid(polygon((-4, -13), (4, -13), (0, -5)).grown(0.6), paint, POST)
    arm(pen, (-3, -11), fist(-9, -8, mood), 0.8, paint)


def cope_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A sand castle, fresh from the bucket."""
    tower = polygon((-6, 1), (-5, -12), (6, -12), (7, 1)) - (stripes(4, 1.6, 0, 1.8) & above(-9.6))
    pen.solid(tower, paint, POST).cut(box(-7, -8, 8, -7.5))
    eyes(pen, 0.6, -4.8, mood)
    mouth(pen, 2.2, -1.2, mood)


def cope_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """All shoulders, in furnace mitts."""
    boots(pen, 3, 7, 1.5)
    pen.far().solid(disc(*fist(12, -15, mood), 4.4), paints.TERRACOTTA, BALL)
    chest = polygon((-10, -20), (9, -20), (3, -7), (-3, -7)).grown(1.4)
    pen.at(0, mood.bob).solid(chest, paint, PAD).paint(below(-9), RUBBER, 1).rivets(
        (0, -16), (4, -16)
    )
    pen.solid(rod((-9, -18), fist(-12, -11, mood), 2), paint, PAD)
    pen.solid(disc(*fist(-12, -10, mood), 4.4), paints.TERRACOTTA, BALL)


def trench_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """Mostly helmet, with a flower growing on it."""
    pen.solid(box(-5, -7, 6, 1, 2), COPPER, POST)
    eyes(pen, 1, -3.8, mood)
    mouth(pen, 2.6, -0.8, mood)
    pen.solid(rod((-2, -10), (-3, -13), 0.5), paint, FLAT, 1, line=False)
    pen.solid(disc(-3.4, -13.4, 1.9), WHISKERS, FLAT, 2).paint(disc(-3.4, -13.4, 0.8), COPPER, -2)
    pen.solid((oval(0, -6, 6.6, 5) | oval(0, -6.4, 10, 1.4)) & above(-5.4), paint, BALL)


def trench_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """Low, on tracks, with a spade."""
    x, y = fist(13, -8, mood)
    pen.solid(rod((x, y + 4), (x, y - 6), 0.7), COPPER, FLAT)
    pen.solid(box(x - 2.5, y - 12, x + 2.5, y - 5, 1.6), STEEL, POST, 1)
    arm(pen.far(), (4, -10), (x, y), 1, paint)
    pen.solid(box(-6, -13, 6, -4, 2), paint, PAD)
    pen.solid(box(-10, -6, 10, 0, 3), RUBBER, PAD, 1).paint(
        union(*(disc(x, -3, 1.5) for x in (-6, 0, 6))), paint, 1
    )
    arm(pen, (-5, -10), fist(-9, -9, mood), 1, paint)


def salvo_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """The nose of a shell, in ear muffs."""
    nose = disc(-9, -1, 15.4) & disc(9, -1, 15.4) & above(1)
    pen.solid(nose, paint, POST).paint(above(-9.6), BRASS)
    eyes(pen, 0.4, -4.6, mood)
    pen.glow(oval(2, -1.2, 1.8, 0.6 + mood.mouth * 0.5), INK)
    pen.solid(oval(-5.6, -4, 2.6, 3.4), WHISKERS, BALL)


def salvo_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """The rest of the shell, at attention."""
    for x in (-1, 1):
        pen.solid(polygon((x * 4, -11), (x * 10, -3), (x * 10, 0), (x * 3, -3)), paint, PLATE, -1)
    arm(pen.far(), (5, -18), fist(9, -13, mood), 1, paint)
    case = pen.solid(box(-6.4, mood.bob - 22, 6.4, -2, 1), paint, POST).paint(below(-7), BRASS)
    case.paint(box(-9, -1, 9, 1).at(0, -14, 40), WHISKERS)
    arm(pen, (-5, -18), fist(-9, -13, mood), 1, paint)


def docket_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """The top of a pillar box, with a letter in its mouth."""
    pen.solid(box(-6, -9, 6, 2), paint, POST)
    pen.solid(oval(0, -8.4, 8, 3.6) & above(-7.4), paint, BALL)
    eyes(pen, 0.2, -5, mood)
    pen.glow(box(-2, -2, 5.6, -0.8 + mood.mouth * 0.4), INK)
    letter = pen.solid(box(-2.6, -1.7, 2.6, 1.7).at(6, mood.mouth * 0.4, 20), WHISKERS, FLAT, 2)
    letter.paint(disc(6, mood.mouth * 0.4, 0.7), paint, -2)


def docket_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """The pillar, with a mailbag."""
    boots(pen, 3, 5, 1.1)
    pen.solid(oval(-9, -10, 4.6, 6), WHISKERS, BALL).cut(box(-14, -13, -4, -12))
    arm(pen.far(), (5, -13), fist(10, -9, mood), 0.9, paint)
    pillar = pen.solid(box(-6, -17, 6, -4), paint, POST).paint(below(-7), RUBBER)
    pillar.paint(box(0, -13, 4, -9), WHISKERS, 1)


def brief_head(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A wig of swarf, and a beak."""
    pen.solid(box(-4, -9, 5, 1, 2.4) | polygon((4, -4), (9, -1.6), (4, -1)), COPPER, PAD)
    eyes(pen, 0.4, -5.2, mood)
    mouth(pen, 2, -1, mood)
    for x, y in ((-6.4, -0.5), (-6, -4), (-5, -7.6), (3, -9.6), (-1.4, -10)):
        curl = pen.solid(disc(x, y, 2.5), WHISKERS, BALL, 1)
        if close_up(pen):
            curl.shade(ring(x, y, 1.3, 0.5), -2)
    pen.solid(disc(-8, 2, 1.2), paint, BALL)


def brief_body(pen: Pen, mood: Mood, paint: Ramp) -> None:
    """A gown to the floor, and a point to make."""
    x, y = fist(11, -17, mood)
    pen.far().solid(polygon((2, -20), (x, y), (x - 2, y + 8)).grown(0.6), paint, PLATE)
    pen.solid(disc(x, y, 1.8) | rod((x, y), (x + 1, y - 4), 0.6), COPPER, BALL)
    gown = pen.solid(polygon((-3, -21), (3, -21), (8, -1), (-11, -1)).grown(1), paint, POST)
    gown.shade(stripes(5, 1, 0.15) & below(-13)).paint(box(1, -21, 4, -14), WHISKERS, 2)


HANDS = (
    Hand("dolly", "slipway", paints.PINK, 16, dolly_head, dolly_body),
    Hand("dozen", "slipway", paints.SKY, 23, dozen_head, dozen_body),
    Hand("stowe", "hulk", paints.UMBER, 16, stowe_head, stowe_body),
    Hand("crease", "hulk", paints.LAVENDER, 23, crease_head, crease_body),
    Hand("clinker", "sump", paints.ORANGE, 18, clinker_head, clinker_body),
    Hand("washer", "sump", paints.MINT, 17, washer_head, washer_body),
    Hand("burr", "smelter", paints.LEMON, 14, burr_head, burr_body),
    Hand("cope", "smelter", paints.SAND, 21, cope_head, cope_body),
    Hand("trench", "proving_ground", paints.OLIVE, 13, trench_head, trench_body),
    Hand("salvo", "proving_ground", paints.COBALT, 22, salvo_head, salvo_body),
    Hand("docket", "counting_house", paints.SCARLET, 18, docket_head, docket_body),
    Hand("brief", "counting_house", paints.BAIZE, 21, brief_head, brief_body),
)

"""Fire, smoke, sparks and signals, all drawn about their centres."""

import random
from functools import partial

from paint.cast.palette import (
    CYAN,
    FIRE,
    GREEN,
    HOT,
    SMOKE,
    STEEL,
    WHITE,
    YELLOW,
)
from paint.cast.pen import (
    BALL,
    PLATE,
    Pen,
)
from paint.cast.shapes import (
    Shape,
    box,
    disc,
    oval,
    path,
    polar,
    polygon,
    ring,
    rod,
    star,
    union,
    wave,
)
from paint.cast.studio import Sheet, cycle

HEAT = (WHITE, YELLOW[3], YELLOW[2], YELLOW[1])


def lumpy(radius: float, turn: float) -> Shape:
    """A ball with smaller balls round its rim."""
    lumps = (disc(*polar(radius * 0.62, turn + 72 * n), radius * 0.48) for n in range(5))
    return union(disc(0, 0, radius * 0.8), *lumps)


def billow(pen: Pen, radius: float, turn: float, heat: int) -> None:
    """A puff lit from the upper left, in four neighbouring colours of `FIRE`."""
    whole = lumpy(radius, turn)
    for level, share in enumerate((1, 0.9, 0.66, 0.34)):
        lit = lumpy(radius * share, turn).at(
            -0.3 * radius * (1 - share), -0.5 * level - 0.3 * radius * (1 - share)
        )
        pen.glow(whole & lit, FIRE[min(max(heat + level, level // 2 + (level > 0)), len(FIRE) - 1)])


def explosion(size: float, puffs: int, pen: Pen, age: float) -> None:
    """A flash, then a fireball that cools from the outside and breaks into smoke."""
    if age == 0:
        pen.glow(star(8, size * 0.85, size * 0.4), FIRE[6])
        pen.glow(star(4, size * 1.1, size * 0.2) | disc(0, 0, size * 0.45), WHITE)
        return
    dice = random.Random(puffs)
    spread = 1 - (1 - age) ** 4
    if age < 0.22:
        pen.glow(ring(0, 0, size * (0.75 + 1.7 * age), 2.6 - 8 * age), FIRE[7])
    for number in range(puffs + 3):
        core = number >= puffs
        angle = number * (120 if core else 360 / puffs) + dice.uniform(-16, 16)
        distance = size * (0.25 if core else dice.uniform(0.55, 0.76)) * (0.3 + 0.7 * spread)
        x, y = polar(distance, angle, (0, -size * 0.3 * age * age))
        decay = max(age - dice.uniform(0.42, 0.6), 0) * 2
        radius = size * dice.uniform(0.3, 0.42) * (0.7 + 0.4 * spread) * (1 - decay**1.5)
        heat = round(5 + 1.5 * core - 8.4 * age + dice.uniform(-0.4, 0.4))
        if radius > 1:
            billow(pen.at(x, y), radius, angle + 50 * age, heat)
    for number in range(7 if 0.15 < age < 0.7 else 0):
        angle, tip = number * 51 + 20, size * (0.75 + 0.6 * age + 0.08 * (number % 3))
        ember = rod(polar(tip - 7 * (0.7 - age), angle), polar(tip, angle), 0.6, 0.9)
        pen.glow(ember, FIRE[6 if age < 0.5 else 5])


def spark(pen: Pen, frame: int) -> None:
    """A shot striking metal."""
    if frame == 0:
        pen.glow(star(4, 6.4, 2.4), YELLOW[3])
        pen.glow(star(4, 5, 1.6), WHITE)
        return
    for angle in (-80, -15, 50, 130, 205):
        streak = rod(
            polar(frame * 1.7 - 1, angle), polar(4 + frame * 0.5, angle), 0.9 - frame * 0.08
        )
        pen.glow(streak, HEAT[frame - 1])


def smoke(pen: Pen, age: float) -> None:
    """A puff that swells, parts and shrinks away."""
    swell = min(0.6 + 2 * age, 1.55 - 1.4 * age)
    for x, y, radius in ((3, 1.5, 3.4), (-3, 1, 3.9), (0.5, -2.5, 4.4)):
        puff = disc(x * (0.5 + age), y * (0.5 + age), radius * swell)
        for level in range(3):
            pen.glow(
                puff & puff.at(-0.8 * level**1.5, -1.1 * level**1.5), SMOKE[1 + level + (age < 0.3)]
            )


def dust(pen: Pen, age: float) -> None:
    """Kicked up to either side of a foot."""
    for side in (-1, 1):
        for distance, radius in ((7, 3.2), (3.5, 2.2)):
            puff = disc(
                side * distance * (0.45 + age * 0.8), -1 - 3 * age, radius * (1 - age * age) + 0.2
            )
            pen.glow(puff, SMOKE[3])
            pen.glow(puff & puff.at(-0.6, -1.2), SMOKE[4])


def debris(pen: Pen, moment: float) -> None:
    """A torn bracket, tumbling."""
    shard = polygon((-3, -2), (3, -2.4), (2.6, 0), (0, 0.4), (-0.6, 3), (-3, 2))
    pen.solid(shard.at(0, 0, moment * 360), STEEL, PLATE)


def muzzle(pen: Pen, frame: int) -> None:
    """A gun's flash, pointing right."""
    flame = polygon((-2, 0), (2, -6), (3, -2), (11, 0), (3, 2), (2, 6)) | disc(1, 0, 3)
    for inset, colour in enumerate((YELLOW[1], YELLOW[3], WHITE)):
        pen.scaled(1 - 0.35 * frame).glow(flame.grown(0.6 - inset * 0.9), colour)


def heal(pen: Pen, age: float) -> None:
    """Rising crosses."""
    for x, delay in ((-6, 0.0), (5, 0.2), (-1, 0.4)):
        life = (age - delay) / 0.6
        if 0 <= life < 1:
            cross = pen.at(x, 6 - 16 * life)
            arm = 3 if life < 0.7 else 2
            cross.glow(disc(0, 0, arm + 1.4), GREEN[0])
            cross.glow(box(-arm, -1, arm, 1) | box(-1, -arm, 1, arm), GREEN[3])


def zap(pen: Pen, frame: int) -> None:
    """Current leaping off a stalled machine."""
    fork = path(0, (3, 0), (7, -2.5), (8, 1.5), (13, -1)).at(0, 0, frame * 137)
    short = path(0, (5, 0), (8, 2), (10, -1)).at(0, 0, frame * 137 + 150)
    pen.glow((fork | short).grown(1.4), CYAN[1])
    pen.glow((fork | short).grown(0.6), WHITE)
    pen.glow(disc(*polar(12, frame * 137 + 250), 1), CYAN[3])


def dizzy(pen: Pen, frame: int) -> None:
    """Three sparks circling the head of a machine that has been pulled over."""
    for spark in range(3):
        x, y = polar(8, frame * 20 + spark * 120)
        size = 2.6 + y / 10
        star = polygon((-size, 0), (0, -size), (size, 0), (0, size))
        pen.solid(star.at(x, y / 3, 0), YELLOW, PLATE)


def signal(mark: str, pen: Pen, size: float) -> None:
    """A "!" or "?" popping up over a machine's head."""
    popped = pen.scaled(1 / size**0.5, size)
    if mark == "!":
        popped.solid(polygon((-2.6, -7), (2.6, -7), (1.2, 2), (-1.2, 2)), HOT, PLATE)
        popped.glow(box(-1, -6, 1, 0), WHITE)
    else:
        curl = (ring(0, -3.4, 4.2, 2.3) - box(-5, -3, 0, 2)) | box(-1.2, -1.4, 1.2, 2)
        popped.solid(curl, YELLOW, PLATE)
    popped.solid(disc(0, 5.5, 1.8), HOT if mark == "!" else YELLOW, BALL, line=False)


def glow(pen: Pen, _: int) -> None:
    """A soft white light, for the game to tint and add."""
    for level in range(1, 16):
        pen.glow(disc(0, 0, 16.5 - level), 0x010101 * max(round(248 * (level / 15) ** 1.8), 8))


def halo(pen: Pen, _: int) -> None:
    """The wide, faint light that a shot throws in the dark."""
    for level in range(1, 8):
        pen.glow(disc(0, 0, 30 - 3.6 * level), 0x101010 * level)


def shimmer(pen: Pen, moment: float) -> None:
    """A wisp of hot air."""
    wisp = path(0.8, *((2.2 * wave(moment + y / 14), y) for y in range(-9, 10, 2)))
    pen.glow(wisp, 0x582008)
    pen.glow(wisp & disc(0, 0, 5), 0x985018)


def shadow(pen: Pen, _: int) -> None:
    """A pool to subtract from the floor."""
    for level, grey in enumerate((0x181810, 0x303028, 0x484838)):
        pen.glow(oval(0, 0, 10 - 2 * level, 3 - 0.6 * level), grey)


def paint() -> None:
    """Writes the effects."""
    sheet = Sheet("sprites/effects", 36)
    sheet.add("explosion", partial(explosion, 23, 9), cycle(15), 2, once=True)
    sheet.add("burst", partial(explosion, 12, 6), cycle(9), 2, once=True)
    sheet.add("spark", spark, range(4), 3, once=True)
    sheet.add("ember", spark, range(1, 4), 22, once=True)
    sheet.add("smoke", smoke, cycle(6), 5, once=True)
    sheet.add("dust", dust, cycle(8), 2, once=True)
    sheet.add("debris", debris, cycle(8), 3)
    sheet.add("muzzle", muzzle, range(2), 2, once=True, blend="add")
    sheet.add("heal", heal, cycle(10), 2, blend="add")
    sheet.add("zap", zap, range(6), 3, blend="add")
    sheet.add("alert", partial(signal, "!"), (0.5, 1.3, 0.9, 1), 3, once=True)
    sheet.add("dizzy", dizzy, range(6), 3)
    sheet.add("query", partial(signal, "?"), (0.5, 1.3, 0.9, 1), 3, once=True)
    sheet.add("glow", glow, [0], blend="add")
    sheet.add("halo", halo, [0], blend="add")
    sheet.add("shimmer", shimmer, cycle(4), 5, blend="add")
    sheet.add("shadow", shadow, [0], blend="subtract")
    sheet.write()

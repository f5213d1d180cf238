"""What every machine shares: its five animations, its eye, and common running gear."""

from collections.abc import Callable
from dataclasses import dataclass

from paint.cast.palette import (
    CRIMSON,
    GUNMETAL,
    HOT,
    IRON,
    WHITE,
    Ramp,
)
from paint.cast.pen import (
    BALL,
    FLAT,
    Pen,
)
from paint.cast.shapes import (
    Vector,
    box,
    disc,
    oval,
    path,
    polar,
    star,
    wave,
)
from paint.cast.studio import Sheet, cycle


@dataclass(frozen=True)
class Pose:
    """What a machine is doing. Each model turns this into its own joint angles."""

    moment: float = 0
    """How far through the loop, from 0 to 1."""
    moving: bool = False
    charge: float = 0
    """How far wound up for an attack, from 0 to 1."""
    strike: float = 0
    """1 as the attack lands, falling to 0."""
    stalled: bool = False
    air: int = 0
    """-1 rising, 1 falling, 0 on the ground."""

    @property
    def bob(self) -> int:
        """1 at the bottom of a breath or a step, otherwise 0."""
        return int(self.moment * (2 if self.moving else 1) % 1 >= 0.5)

    @property
    def flash(self) -> bool:
        """Whether the warning light is at its brightest."""
        return self.charge > 0 and self.moment == 0


def machine_sheet(
    path: str,
    draw: Callable[[Pen, Pose], None],
    move_ticks: int,
    idle_ticks: int = 10,
    attack_loops: bool = False,
) -> Sheet:
    """Starts a sheet with the animations that all machines have."""
    sheet = Sheet(path, 60, keep=HOT[2:4])
    sheet.add("idle", draw, [Pose(moment) for moment in cycle(4)], idle_ticks)
    sheet.add("move", draw, [Pose(moment, moving=True) for moment in cycle(8)], move_ticks)
    charges = (0.4, 0.8, 1, 1, 1, 1, 1)
    windup = [Pose(n % 2 / 4, charge=charge) for n, charge in enumerate(charges)]
    sheet.add("windup", draw, windup, 3, once=True)
    attack = [Pose(moment, strike=1 - moment) for moment in cycle(4)]
    sheet.add("attack", draw, attack, 3, once=not attack_loops)
    sheet.add("stalled", draw, [Pose(moment, stalled=True) for moment in cycle(2)], 12)
    return sheet


def eye(pen: Pen, pose: Pose, radius: float = 2.2, wide: float = 1) -> None:
    """A Bailiff's lamp: red on duty, flaring before an attack, dark when stalled."""
    pen.solid(oval(0, 0, radius * wide + 0.9, radius + 0.9), IRON, FLAT, -2, line=False)
    lens = oval(0, 0, radius * wide, radius)
    if pose.stalled:
        pen.solid(lens, IRON if pose.bob else CRIMSON, BALL, -1, line=False)
        return
    pen.glow(lens, HOT[3] if pose.charge else HOT[2])
    pen.glow(lens - lens.at(0, -1), HOT[2] if pose.charge else HOT[1])
    pen.glow(
        oval(0, -0.2, radius * wide * 0.5, radius * 0.5 + 0.2), WHITE if pose.charge else HOT[3]
    )
    if pose.charge:
        flare(pen, radius + pose.charge * (7 if pose.flash else 4), 0 if pose.flash else 45)


def flare(pen: Pen, size: float, angle: float) -> None:
    """The glint that announces an attack."""
    upright = Pen(pen.canvas, pen.origin).at(0, 0)
    upright.glow(star(4, size + 1.5, 2.6).at(0.5, -0.5, angle), HOT[2])
    upright.glow(star(4, size, 1.5).at(0.5, -0.5, angle), HOT[3])
    upright.glow(star(4, size * 0.6, 1.3).at(0.5, -0.5, angle), WHITE)


def step(moment: float, stride: float, lift: float) -> Vector:
    """A foot's offset: planted and going back at an even pace, then lifted and swung forward."""
    moment %= 1
    if moment < 0.5:
        return stride * (1 - 4 * moment), 0
    return -stride * wave(moment - 0.25), lift * wave(moment)


def rotor(pen: Pen, pose: Pose, span: float) -> None:
    """A propeller seen edge on: a blur with a blade in it, or two drooping blades."""
    if pose.stalled:
        pen.solid(path(0.7, (-span, 3), (0, -0.5), (span, 2)), GUNMETAL, FLAT, 1)
        return
    turn = int(pose.moment * (8 if pose.moving else 4)) % 4
    blade = span * (1, 0.7, 0.3, 0.7)[turn]
    pen.glow(oval(0, -0.5, span + 1, 1.4), GUNMETAL[2])
    pen.glow(box(-blade, -1, blade, 0), WHITE)


def road_wheel(pen: Pen, radius: float, angle: float, hub: Ramp = GUNMETAL) -> None:
    """A dished wheel, whose bolts show it turning."""
    wheel = pen.solid(disc(0, 0, radius), hub, BALL)
    wheel.paint(disc(0, 0, radius - 2), GUNMETAL).shade(
        disc(0, 0, radius - 2) - disc(1, 1, radius - 2), -4
    )
    for quarter in range(4):
        wheel.shade(disc(*polar(radius - 1, angle + 90 * quarter), 0.75))
    pen.stamp(-1, -1, "00 01", *CRIMSON[2:0:-1])

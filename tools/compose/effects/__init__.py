"""Every sound effect. `assets/sounds/sounds.toml` sets how loud each is in the game."""

from collections.abc import Callable

from compose.effects import combat, movement, seizing, things, works
from compose.synth import Signal

EFFECTS: dict[str, Callable[[], Signal]] = (
    movement.EFFECTS | combat.EFFECTS | seizing.EFFECTS | things.EFFECTS | works.EFFECTS
)

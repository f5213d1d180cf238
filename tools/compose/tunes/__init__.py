"""The tunes.

All four grow from one figure, the haul: from the fifth below, up 1 2 3 5 to the raised sixth, and
a step back. The title sings it, the Slipway works to it, the boss bends it out of shape, and the
workshop hums it in the major.
"""

from collections.abc import Callable

from compose.notation import Tune
from compose.tunes import boss, slipway, title, workshop

TUNES: dict[str, Callable[[], Tune]] = {
    "title": title.compose,
    "slipway": slipway.compose,
    "boss": boss.compose,
    "workshop": workshop.compose,
}

"""The tunes.

All grow from one figure, the haul: from the fifth below, up 1 2 3 5 to the raised sixth, and a step
back. The title sings it, the Slipway works to it, each area has a way of its own with it, each
boss bends its area's way out of shape, and the ending brings it home in the major.
"""

from collections.abc import Callable

from compose.notation import Tune
from compose.tunes import (
    boss,
    chase,
    counting_house,
    crucible,
    dredge,
    ending,
    foreman,
    gunship,
    home,
    hulk,
    proving_ground,
    receiver,
    slipway,
    smelter,
    sump,
    title,
    workshop,
)

# Always in RAM, so that code may ask for them anywhere.
TUNES: dict[str, Callable[[], Tune]] = {
    "title": title.compose,
    "boss": boss.compose,
    "chase": chase.compose,
    "ending": ending.compose,
    "workshop": workshop.compose,
}
# Loaded with the areas that name them.
AREA_TUNES: dict[str, Callable[[], Tune]] = {
    "slipway": slipway.compose,
    "home": home.compose,
    "hulk": hulk.compose,
    "sump": sump.compose,
    "smelter": smelter.compose,
    "proving_ground": proving_ground.compose,
    "counting_house": counting_house.compose,
    "foreman": foreman.compose,
    "dredge": dredge.compose,
    "crucible": crucible.compose,
    "gunship": gunship.compose,
    "receiver": receiver.compose,
}

"""Everything that moves: Hawser, the machines, the crew, fixtures, items and effects."""

from paint.cast import (
    bailiffs,
    barriers,
    captive,
    counting_house,
    crew,
    effects,
    fixtures,
    hawser,
    hulk_foreman,
    hulk_staff,
    items,
    portraits,
    proving_ground,
    sentries,
    shear,
    smelter,
    sump,
    vermin,
)
from paint.sheet import Jobs

JOBS: Jobs = {
    "hawser": hawser.paint,
    "bailiffs": bailiffs.paint,
    "sentries": sentries.paint,
    "vermin": vermin.paint,
    "crew": crew.paint,
    "captive": captive.paint,
    "barriers": barriers.paint,
    "portraits": portraits.paint,
    "fixtures": fixtures.paint,
    "items": items.paint,
    "effects": effects.paint,
    "shear": shear.paint,
    "hulk-staff": hulk_staff.paint,
    "foreman": hulk_foreman.paint,
    "sump-cast": sump.paint,
    "smelter-cast": smelter.paint,
    "proving-ground-cast": proving_ground.paint,
    "counting_house-cast": counting_house.paint,
}

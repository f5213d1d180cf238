"""The places: a toolkit for tiles, backdrops and props, and a subpackage for each area.

`palette` has the ramps, and `canvas` the masks and lit brushes. `terrain` makes every edge, corner
and slope of a material from one function. `surfaces`, `walls` and `fittings` are the materials,
which `kit` assembles. `lights`, `dressing`, `shapes` and `wear` suit any area. `tileset`,
`backdrop` and `props` write the files.
"""

from paint.scenery import (
    counting_house,
    hulk,
    proving_ground,
    slipway,
    smelter,
    sump,
    weather,
    workshop,
)
from paint.sheet import Jobs

JOBS: Jobs = {
    "weather": weather.paint,
    "slipway-tiles": slipway.paint_tiles,
    "slipway-backdrops": slipway.paint_backdrops,
    "slipway-props": slipway.paint_props,
    "hulk-tiles": hulk.paint_tiles,
    "hulk-backdrops": hulk.paint_backdrops,
    "hulk-props": hulk.paint_props,
    "sump": sump.paint,
    "proving-ground-tiles": proving_ground.paint_tiles,
    "proving-ground-backdrops": proving_ground.paint_backdrops,
    "proving-ground-props": proving_ground.paint_props,
    "smelter": smelter.paint,
    "workshop": workshop.paint,
    "counting_house-tiles": counting_house.paint_tiles,
    "counting_house-backdrops": counting_house.paint_backdrops,
    "counting_house-props": counting_house.paint_props,
}

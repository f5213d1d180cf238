"""The places: a toolkit for tiles, backdrops and props, and a subpackage for each area."""

from paint.scenery import slipway, weather, workshop
from paint.sheet import Jobs

JOBS: Jobs = {
    "weather": weather.paint,
    "slipway-tiles": slipway.paint_tiles,
    "slipway-backdrops": slipway.paint_backdrops,
    "slipway-props": slipway.paint_props,
    "workshop": workshop.paint,
}

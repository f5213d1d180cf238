"""The places: a toolkit for tiles, backdrops and props, and a subpackage for each area."""

from paint.scenery import slipway
from paint.sheet import Jobs

JOBS: Jobs = {
    "slipway-tiles": slipway.paint_tiles,
    "slipway-backdrops": slipway.paint_backdrops,
}

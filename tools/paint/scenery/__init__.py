"""The places: a toolkit for tiles, backdrops and props, and a subpackage for each area."""

from paint.sheet import Jobs

JOBS: Jobs = {}

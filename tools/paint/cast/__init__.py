"""Everything that moves: Hawser, the machines, the crew, fixtures, items and effects."""

from paint.sheet import Jobs

JOBS: Jobs = {}

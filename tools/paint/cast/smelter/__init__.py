"""What moves in the Smelter: its machines, its plant and its boss."""

from paint.cast.smelter import crucible, machines, works


def paint() -> None:
    """Writes every sheet."""
    machines.paint()
    works.paint()
    crucible.paint()

"""What lives and works in the Sump."""

from paint.cast.sump import digger, dredge, pests


def paint() -> None:
    """Writes the sheets in the area's folder."""
    digger.paint()
    pests.paint()
    dredge.paint()

"""The Counting House's machines, vermin, fixtures and boss."""

from paint.cast.counting_house import fittings, receiver, staff


def paint() -> None:
    """Writes every sheet."""
    staff.paint()
    fittings.paint()
    receiver.paint()

"""The Proving Ground's cast: three prototypes on trial, and the Gunship."""

from paint.cast.proving_ground import gunship, prototypes


def paint() -> None:
    """Writes every sheet."""
    prototypes.paint()
    gunship.paint()

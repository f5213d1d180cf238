"""The cast's materials. Ramps share their ends, so that four of them fit in 15 colours.

To check art for colour blindness, view it under the three matrices for full colour blindness of
Machado, Oliveira and Fernandes (2009).
"""

Ramp = tuple[int, ...]
"""Five 0xRRGGBB tones: line, shadow, body, light and glint."""

INK = 0x140C20
WHITE = 0xFFF8E8

# Hawser, and whatever is his to use.
YELLOW = (0x702820, 0xD06418, 0xF8A818, 0xFFDC48, WHITE)
STEEL = (0x242440, 0x444C70, 0x7484A4, 0xB0C4D4, WHITE)
CYAN = (0x103060, 0x1888C8, 0x28D0F0, 0x98F8F8, WHITE)
RUBBER = (INK, STEEL[0], STEEL[1], STEEL[2], STEEL[3])

# Bailiffs: the metal under their liveries, and the bosses' colours.
GUNMETAL = (0x201C34, 0x40405C, 0x687090, 0xA0A0B8, 0xF4E8D0)
IRON = (INK, *GUNMETAL[:4])
IVORY = (GUNMETAL[1], 0x988494, 0xD4C4B4, GUNMETAL[4], WHITE)
CRIMSON = (0x480C30, 0x901838, 0xD82838, 0xFF7060, WHITE)
HOT = (CRIMSON[1], CRIMSON[2], 0xFF3850, 0xFFD860, WHITE)
SILVER = (GUNMETAL[0], 0x6870A8, 0xA8B8D8, 0xE0F0F8, WHITE)
BRASS = (0x40281C, 0x886028, 0xC89C38, 0xF0D870, WHITE)

# Crew, contractors and vermin.
COPPER = (0x502024, 0x984428, 0xD87C40, 0xF8B870, WHITE)
TEAL = (0x102C3C, 0x186068, 0x28A098, 0x78DCC0, WHITE)
GREEN = (0x10382C, 0x1C7848, 0x38B850, 0xA0EC70, WHITE)
ENAMEL = (STEEL[1], 0x90A8BC, 0xD4E4E0, WHITE, WHITE)
ACID = (0x204018, 0x50901C, 0x98D820, 0xE0F858, WHITE)
PURPLE = (0x281040, 0x602888, 0x9840C0, 0xC870E0, 0xE8A8F8)

MAGENTA = (0x580840, 0xC01060, 0xFF3088, 0xFF98C0, WHITE)
RUST = (0x381820, 0x682C28, 0x9C4830, 0xCC7844, 0xF0B878)

SMOKE = (0x382C44, 0x584860, 0x7C6C80, 0xA8949C, 0xD8C4B8)
FIRE = (*SMOKE[:3], 0x982830, 0xE05020, 0xF89820, 0xFFDC48, 0xFFF8B0, WHITE)
"""From cold smoke to white heat: an explosion slides down it."""


def flat(colour: int) -> Ramp:
    """A material that ignores light and shadow."""
    return (colour,) * 5


BLACK = flat(INK)

"""The materials and the folder that the Counting House's cast shares."""

from paint.cast.palette import GUNMETAL, WHITE

FOLDER = "areas/counting_house/sprites"
BRASS = (0x40281C, 0x886028, 0xC89C38, 0xF0D870, WHITE)
SILVER = (GUNMETAL[0], 0x6870A8, 0xA8B8D8, 0xE0F0F8, WHITE)

"""The materials and the folder that the Counting House's cast shares."""

from paint.cast.palette import WHITE

FOLDER = "areas/counting_house/sprites"
BRASS = (0x40281C, 0x886028, 0xC89C38, 0xF0D870, WHITE)

"""The materials and the folder that the Counting House's cast shares."""

from paint.cast import palette

FOLDER = "areas/counting_house/sprites"
BRASS = palette.BRASS

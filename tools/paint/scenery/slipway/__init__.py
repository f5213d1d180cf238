"""The Slipway: a ship-breaking yard at dusk."""

from paint.scenery.backdrop import Backdrop, Band, write_area
from paint.scenery.kit import Materials, standard_families
from paint.scenery.palette import FLAME, RUST, STONE, TEAL, TIMBER, WEED
from paint.scenery.slipway import sky, skyline
from paint.scenery.tileset import write_tileset

MATERIALS = Materials(
    stone=STONE,
    growth=WEED,
    steel=TEAL,
    rust=RUST,
    wood=TIMBER,
    glass=FLAME.hazed("784c78", 0.45),
    air="3c3458",
    haze=0.5,
)
BACKDROPS = {
    "shore": Backdrop(
        [
            (0, "2c2860"),
            (44, "64407c"),
            (80, "b85c7c"),
            (108, "f08c68"),
            (134, "ffc878"),
            (240, "ffc878"),
        ],
        [
            Band("clouds", 14, (0.04, 0.02), drift=0.03),
            Band("sun", 76, (0, 0.03)),
            Band("far", 104, (0.06, 0.04)),
            Band("sea", 132, (0, 0.04), below="6c4878"),
            Band("middle", 76, (0.18, 0.08)),
            Band("near", 136, (0.4, 0.2), below="342c58"),
        ],
    ),
    "heights": Backdrop(
        [
            (0, "1c1c50"),
            (64, "58387c"),
            (110, "b0587c"),
            (144, "f08c68"),
            (172, "ffc878"),
            (240, "ffc878"),
        ],
        [
            Band("clouds", 4, (0.03, 0.01), drift=0.02),
            Band("sun", 106, (0, 0.01)),
            Band("clouds", 44, (0.1, 0.03), drift=0.07),
            Band("far", 134, (0.06, 0.015)),
            Band("sea", 162, (0, 0.015), below="6c4878"),
            Band("middle", 116, (0.18, 0.05)),
        ],
    ),
    "shed": Backdrop(
        [(0, "181830"), (90, "342c58"), (170, "342c58"), (240, "201c38")],
        [
            Band("shed_wall", 16, (0.25, 0.08)),
            Band("shed_floor", 132, (0.5, 0.25), below="202040"),
        ],
    ),
}


def paint_tiles() -> None:
    """Writes the tileset."""
    write_tileset("slipway", standard_families(MATERIALS))


def paint_backdrops() -> None:
    """Writes the parallax bands and area.toml."""
    pictures = {
        "clouds": sky.clouds(),
        "sun": sky.sun(),
        "sea": sky.sea(),
        "far": skyline.far(),
        "middle": skyline.middle(),
        "near": skyline.near(),
        "shed_wall": skyline.shed_wall(),
        "shed_floor": skyline.shed_floor(),
    }
    settings = {"title": "Slipway", "tune": "slipway", "start": "yard"}
    write_area("slipway", settings, pictures, BACKDROPS)

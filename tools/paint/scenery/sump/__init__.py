"""The Sump: the drains under the yard."""

from paint.scenery import dressing, lights
from paint.scenery.backdrop import Backdrop, Band, write_area
from paint.scenery.props import Prop, write_props
from paint.scenery.sump import distance, landmarks, materials
from paint.scenery.sump.palette import AIR
from paint.scenery.sump.trimmings import trimmings
from paint.scenery.tileset import write_tileset

PROP_HAZE = 0.22
GREEN_GLOOM = [(0, "081418"), (62, "0c2024"), (96, "28684c"), (150, "58a060"), (240, "081418")]
BLUE_GLOOM = [(0, "0c0c1c"), (70, "181c38"), (150, "306878"), (190, "182840"), (240, "101428")]
ARCADE = Band("arcade", 54, (0.12, 0.015), below="1c483c")
BACKDROPS = {
    "vaults": Backdrop(
        GREEN_GLOOM,
        [
            ARCADE,
            Band("water", 150, (0.18, 0.015), drift=0.12),
            Band("mains", 134, (0.36, 0.04), below="0c1c20"),
            Band("groins", 0, (0.5, 0)),
        ],
    ),
    "works": Backdrop(
        GREEN_GLOOM,
        [
            ARCADE,
            Band("engines", 118, (0.3, 0.04), below="0c1c20"),
            Band("groins", 0, (0.5, 0)),
        ],
    ),
    "grotto": Backdrop(
        BLUE_GLOOM,
        [
            Band("forest", 58, (0.12, 0.015)),
            Band("pool", 152, (0.18, 0.015), drift=0.05),
            Band("tip", 136, (0.34, 0.04), below="101428"),
            Band("dripstone", 0, (0.5, 0)),
        ],
    ),
}


def paint() -> None:
    """Writes the whole kit. Add new props at the end: rooms know them by number."""
    write_tileset("sump", materials.families())
    pictures = {
        "arcade": distance.arcade(),
        "water": distance.water(dark=False),
        "pool": distance.water(dark=True),
        "mains": distance.mains(),
        "engines": distance.engines(),
        "groins": distance.groins(),
        "forest": distance.forest(),
        "tip": distance.tip(),
        "dripstone": distance.dripstone(),
    }
    write_area("sump", {"title": "Sump", "tune": "sump", "start": "outfall"}, pictures, BACKDROPS)
    props = [
        *lights.lamps(),
        *dressing.oddments(),
        Prop("outfall", [landmarks.outfall(step / 4) for step in range(4)], 5),
        Prop("engine", [landmarks.engine(step / 6) for step in range(6)], 12),
        Prop("mill_wheel", [landmarks.mill_wheel(step / 3) for step in range(3)], 6),
        Prop("sluice", landmarks.sluice()),
        Prop("toadstools", landmarks.toadstools()),
        Prop("write_offs", landmarks.write_offs()),
        Prop("brood", [landmarks.brood(swell) for swell in (-0.6, 0.6)], 30),
        Prop("manifold", landmarks.manifold()),
        Prop("punt", landmarks.punt()),
        *trimmings(),
    ]
    write_props("sump", props, AIR, PROP_HAZE)

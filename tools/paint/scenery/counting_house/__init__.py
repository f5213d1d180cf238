"""The Counting House: a tower of cold marble and brass, above the clouds."""

from paint.scenery import lights
from paint.scenery.backdrop import Backdrop, Band, write_area
from paint.scenery.counting_house import distance, furnishings, materials
from paint.scenery.counting_house.colours import AIR
from paint.scenery.props import Prop, write_props
from paint.scenery.tileset import write_tileset

AREA = "counting_house"
PROP_HAZE = 0.24
BACKDROPS = {
    "stars": Backdrop(
        [(0, "080c28"), (80, "101c48"), (150, "284078"), (240, "284078")],
        [
            Band("heavens", 14, (0.01, 0.004)),
            Band("clouds", 122, (0.08, 0.015), drift=0.04, below="243468"),
            Band("arcade", 104, (0.3, 0.09), below="18244c"),
        ],
    ),
    "stacks": Backdrop(
        [(0, "0c1830"), (60, "183c54"), (120, "38707c"), (240, "38707c")],
        [
            Band("far_stacks", 40, (0.1, 0.02), below="1c4058"),
            Band("middle_stacks", 84, (0.22, 0.05), below="142840"),
            Band("near_stacks", 136, (0.42, 0.1), below="0e162c"),
        ],
    ),
    # For rooms that are mostly walled, and have little fill to spare.
    "alcove": Backdrop(
        [(0, "0c1830"), (70, "183c54"), (130, "305c6c"), (240, "305c6c")],
        [Band("middle_stacks", 84, (0.22, 0.05), below="142840")],
    ),
    "dawn": Backdrop(
        [(0, "385098"), (50, "8878b0"), (96, "f0a098"), (140, "ffd8a0"), (240, "ffd8a0")],
        [
            Band("sunrise", 98, (0, 0.015)),
            Band("dawn_clouds", 122, (0.08, 0.015), drift=0.08, below="a06c90"),
            Band("ruins", 112, (0.3, 0.09), below="504068"),
        ],
    ),
}


def paint_tiles() -> None:
    """Writes the tileset."""
    write_tileset(AREA, materials.families())


def paint_backdrops() -> None:
    """Writes the parallax bands and area.toml."""
    pictures = {
        "heavens": distance.heavens(),
        "clouds": distance.cloud_sea(distance.MOONLIT),
        "arcade": distance.arcade(distance.ARCADE, ruined=False),
        "far_stacks": distance.stacks(distance.FAR_STACKS, 7, 88, 1),
        "middle_stacks": distance.stacks(distance.MIDDLE_STACKS, 10, 88, 2),
        "near_stacks": distance.stacks(distance.NEAR_STACKS, 14, 76, 5),
        "sunrise": distance.sunrise(),
        "dawn_clouds": distance.cloud_sea(distance.SUNLIT),
        "ruins": distance.arcade(distance.ARCADE_AT_DAWN, ruined=True),
    }
    settings = {"title": "Counting House", "tune": AREA, "start": "lobby"}
    write_area(AREA, settings, pictures, BACKDROPS)


def paint_props() -> None:
    """Writes the props. Add new ones at the end: rooms know them by number."""
    shared = ("light_glow", "light_shaft", "beacon", "beacon_glow")
    props = [
        *(prop for prop in lights.lamps() if prop.name in shared),
        Prop("vault_door", furnishings.vault_door()),
        Prop("orrery", [furnishings.orrery(step / 4) for step in range(4)], 10),
        Prop("scales", furnishings.scales()),
        Prop("clock", furnishings.clock()),
        Prop("statue", furnishings.statue()),
        Prop("counter", furnishings.counter()),
        Prop("exchange", furnishings.exchange()),
        Prop("great_ledger", furnishings.great_ledger()),
        Prop("abacus", [furnishings.abacus(step) for step in range(5)], 24),
        Prop("desk", furnishings.desk()),
        Prop("papers", furnishings.papers()),
        Prop("coins", furnishings.coins()),
        Prop("safe", furnishings.safe()),
        Prop("fern", furnishings.fern()),
        Prop("banner", furnishings.banner()),
        Prop("chandelier", furnishings.chandelier()),
        Prop("sign_pay", furnishings.plaque("PAY HERE")),
        Prop("sign_quiet", furnishings.plaque("SILENCE")),
        Prop("sign_exit", furnishings.plaque("WAY OUT")),
        Prop("draught", [furnishings.draught(step / 8) for step in range(8)], 3),
        Prop("gust", [furnishings.gust(step / 8) for step in range(8)], 3),
        Prop("shredder", [furnishings.shredder(2, step / 3) for step in range(3)], 3),
        Prop("shredder_long", [furnishings.shredder(6, step / 3) for step in range(3)], 3),
    ]
    write_props(AREA, props, AIR, PROP_HAZE)

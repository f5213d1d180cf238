"""The Counting House: a tower of cold marble and brass, above the clouds."""

from paint.scenery import lights
from paint.scenery.backdrop import write_bands
from paint.scenery.counting_house import distance, furnishings, materials
from paint.scenery.counting_house.colours import AIR
from paint.scenery.props import Prop, write_props
from paint.scenery.tileset import write_tileset

AREA = "counting_house"
PROP_HAZE = 0.24


def paint_tiles() -> None:
    """Writes the tileset."""
    write_tileset(AREA, materials.families())


def paint_backdrops() -> None:
    """Writes the parallax bands."""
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
    write_bands(AREA, pictures)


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
        Prop("urn", furnishings.urn()),
    ]
    write_props(AREA, props, AIR, PROP_HAZE)

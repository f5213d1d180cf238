"""The Proving Ground: a cliff-top gunnery range, at night, in a storm."""

from paint.scenery import dressing, lights
from paint.scenery.backdrop import write_bands
from paint.scenery.props import Prop, write_props
from paint.scenery.proving_ground import ground, horizon, litter, ordnance
from paint.scenery.proving_ground.palette import AIR
from paint.scenery.tileset import write_tileset

AREA = "proving_ground"
PROP_HAZE = 0.24
BORROWED = {
    "lamp_pendant",
    "light_cone",
    "light_glow",
    "beacon",
    "beacon_glow",
    "arrow_right",
    "arrow_up",
    "arrow_down",
    "fan",
}
"""The props that it shares with other areas."""


def paint_tiles() -> None:
    """Writes the tileset."""
    write_tileset(AREA, ground.families())


def paint_backdrops() -> None:
    """Writes the parallax bands."""
    pictures = {
        "thunderheads": horizon.thunderheads(),
        "moon": horizon.moon(),
        "searchlights": horizon.searchlights(),
        "navy": horizon.navy(),
        "downs": horizon.downs(),
        "defences": horizon.defences(),
        "vault": horizon.vault(),
        "ducts": horizon.ducts(),
        "trolleys": horizon.trolleys(),
    }
    write_bands(AREA, pictures)


def paint_props() -> None:
    """Writes the props. Add new ones at the end: rooms know them by number."""
    leans = (-0.15, -0.1, -0.05, 0, 0.05, 0.1, 0.15)
    props = [
        *(prop for prop in lights.lamps() + dressing.oddments() if prop.name in BORROWED),
        Prop("notice", ordnance.notice()),
        Prop("coastal_gun", ordnance.coastal_gun()),
        Prop("target_hulk", ordnance.target_hulk()),
        Prop("radar", ordnance.radar()),
        Prop("balloon", ordnance.balloon()),
        Prop("watchtower", ordnance.watchtower()),
        Prop("mess_hut", ordnance.mess_hut()),
        Prop("crashed_plane", ordnance.crashed_plane()),
        Prop("great_shell", ordnance.great_shell()),
        Prop("butt", ordnance.butt()),
        Prop("hedgehog", litter.hedgehog()),
        Prop("tooth", litter.tooth()),
        Prop("shells", litter.shells()),
        Prop("ammunition", litter.ammunition()),
        Prop("marker_200", litter.marker("200")),
        Prop("marker_800", litter.marker("800")),
        Prop("thorn", litter.thorn()),
        Prop("searchlight", litter.searchlight()),
        Prop("beam", [litter.beam(lean) for lean in (*leans, *leans[::-1])], 9, "add"),
        Prop("grass", [litter.grass(sway) for sway in (0, 2, 3, 1)]),
        Prop("windsock", [litter.windsock(step / 4) for step in range(4)], 4),
        Prop("splash", [litter.splash(step) for step in range(6)], 3, "add"),
        Prop("updraught", [litter.updraught(step, 12) for step in range(12)], 2, "add"),
    ]
    write_props(AREA, props, AIR, PROP_HAZE)

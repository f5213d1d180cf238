"""The Hulk: inside a listing ocean liner, by moonlight."""

from paint.scenery import dressing, lights
from paint.scenery.backdrop import write_bands
from paint.scenery.hulk import below_decks, interiors, joinery, staterooms
from paint.scenery.hulk.colours import AIR
from paint.scenery.props import Prop, write_props
from paint.scenery.tileset import write_tileset

PROP_HAZE = 0.24


def paint_tiles() -> None:
    """Writes the tileset."""
    write_tileset("hulk", joinery.families())


def paint_backdrops() -> None:
    """Writes the parallax bands."""
    pictures = {
        "windows": interiors.windows(),
        "furniture": interiors.furniture(),
        "cornice": interiors.cornice(),
        "shell": interiors.shell(),
        "cargo": interiors.cargo(),
        "boilers": interiors.boilers(),
        "deckhead": interiors.deckhead(),
    }
    write_bands("hulk", pictures)


def paint_props() -> None:
    """Writes the props. Add new ones at the end: rooms know them by number."""
    props = [
        *lights.lamps(),
        *dressing.oddments(),
        Prop("ship_portrait", staterooms.portrait()),
        Prop("wireless", staterooms.wireless()),
        Prop("stair_clock", staterooms.clock()),
        Prop("chandelier", [staterooms.chandelier(glint) for glint in range(3)], 10),
        Prop("piano", staterooms.piano()),
        Prop("banquet", staterooms.banquet()),
        Prop("fountain", [staterooms.fountain(step) for step in range(3)]),
        Prop("range", below_decks.stove()),
        Prop("motor_car", below_decks.motor_car()),
        Prop("engine", [below_decks.engine(step / 8) for step in range(8)], 8),
        Prop("safe", below_decks.safe()),
        Prop("palm", staterooms.palm()),
        Prop("berth", staterooms.berth()),
        Prop("armchair", staterooms.armchair()),
        Prop("table", staterooms.table()),
        Prop("porthole", staterooms.porthole()),
        Prop("cabin_door", staterooms.cabin_door()),
        Prop("sconce", staterooms.sconce()),
        Prop("sign_first", staterooms.sign("FIRST CLASS")),
        Prop("sign_crew", staterooms.sign("CREW ONLY")),
        Prop("pans", below_decks.pans()),
        Prop("packing_case", below_decks.packing_case()),
        Prop("telegraph", below_decks.telegraph()),
        Prop("bunting", below_decks.bunting()),
        Prop("arcing", [below_decks.arcing(step) for step in range(6)], 5, "add"),
        Prop("moonbeam", below_decks.moonbeam(), blend="add"),
        Prop("uptake", below_decks.uptake()),
        Prop("firebox", below_decks.firebox()),
    ]
    write_props("hulk", props, AIR, PROP_HAZE)

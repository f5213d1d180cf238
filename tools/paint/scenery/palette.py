"""Colour ramps. Every ramp has eight levels of like brightness, so a surface can change
material (rust over paint, weed over stone) and keep its shading."""

from dataclasses import dataclass

Colour = tuple[int, int, int]
LEVELS = 8


def colour(code: str) -> Colour:
    """Reads `rrggbb`."""
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def mix(first: Colour, second: Colour, amount: float) -> Colour:
    """The colour `amount` of the way from `first` to `second`."""
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(first, second, strict=True))
    return red, green, blue


@dataclass(frozen=True)
class Ramp:
    """The shades of one material, darkest first."""

    colours: tuple[Colour, ...]

    def hazed(self, air: str, amount: float) -> "Ramp":
        """The same material seen through air of the given colour."""
        return Ramp(tuple(mix(shade, colour(air), amount) for shade in self.colours))


def ramp(codes: str) -> Ramp:
    """Spreads the `rrggbb` stops in `codes` evenly over the eight levels."""
    stops = [colour(code) for code in codes.split()]
    shades = []
    for level in range(LEVELS):
        place = level * (len(stops) - 1) / (LEVELS - 1)
        below = min(int(place), len(stops) - 2)
        shades.append(mix(stops[below], stops[below + 1], place - below))
    return Ramp(tuple(shades))


TEAL = ramp("0c0c18 121a28 182838 203e4a 2e5c62 4c8880 8cbca4 e8f0c8")
IRON = ramp("0c0c18 1a1a2c 2a2c42 40445a 5e647a 8a90a0 bcc0c4 f4f0e0")
RUST = ramp("0c0c18 221220 381a26 58282a 84402e b06236 e09850 fcdc98")
STONE = ramp("0c0c18 1e182c 30283e 483c50 68585e 948074 c8a888 fce8b8")
TIMBER = ramp("0c0c18 261820 3e2628 5a3a30 805638 ac7c48 dcac64 fce4a0")
YELLOW = ramp("0c0c18 382018 64381a 94581a c8841c f0b428 ffdc50 fff8c0")
BRASS = ramp("0c0c18 2c1c1c 4c3020 745028 a07830 cca444 ecd070 fff8c8")
WEED = ramp("0c0c18 101e24 18302a 26462e 3c6234 5e823c 90a84c d0d878")
RED = ramp("0c0c18 2c1024 501428 801c2c b42c30 e05038 fc8c5c ffd8a8")
IVORY = ramp("0c0c18 28223c 48405c 706478 9c8c94 c8b4a8 ecd8bc fff8e0")
BLUE = ramp("0c0c18 101c40 16306c 1c4c9c 2874cc 48a4ec 90d8fc e8fcff")
GREEN = ramp("0c0c18 0c2428 104034 14683c 249c48 54cc58 a8f078 f0ffd0")
FLAME = ramp("301018 601c20 98301c d05418 f48424 ffb440 ffe080 fffce0")

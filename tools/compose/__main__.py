"""`python -m compose [NAME...]`, from `tools/`: writes the named files, or all of them."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from compose import synth, wav
from compose.drums import DRUMS
from compose.effects import EFFECTS
from compose.instruments import INSTRUMENTS
from compose.notation import Tune
from compose.tunes import AREA_TUNES, TUNES

ASSETS = Path(__file__).resolve().parents[2] / "assets"
# No effect is stored at a higher rate than this.
EFFECT_RATE = 22_050


def write_effect(make: Callable[[], synth.Signal], path: Path) -> None:
    wav.write(path, wav.Recording(synth.finish(make(), EFFECT_RATE), EFFECT_RATE))


def write_instrument(make: Callable[[], wav.Recording], path: Path) -> None:
    wav.write(path, make())


def write_tune(make: Callable[[], Tune], path: Path) -> None:
    make().save(path)


def jobs() -> dict[str, Callable[[Path], None]]:
    """What writes each file, by its path within `assets/`."""
    found: dict[str, Callable[[Path], None]] = {}
    for name, effect in EFFECTS.items():
        found[f"sounds/{name}.wav"] = partial(write_effect, effect)
    for name, instrument in (INSTRUMENTS | DRUMS).items():
        found[f"instruments/{name}.wav"] = partial(write_instrument, instrument)
    for name, tune in TUNES.items():
        found[f"music/{name}.mid"] = partial(write_tune, tune)
    for name, tune in AREA_TUNES.items():
        found[f"music/areas/{name}.mid"] = partial(write_tune, tune)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m compose", description=__doc__)
    parser.add_argument("names", nargs="*", help="a file, such as `jump`, or a folder: `music`")
    wanted = set(parser.parse_args().names)
    writers = jobs()
    names = {file: {Path(file).stem, *Path(file).parent.parts} for file in writers}
    if unknown := wanted.difference(*names.values()):
        parser.error(f"nothing is called {', '.join(sorted(unknown))}")
    for file, write in writers.items():
        if not wanted or wanted & names[file]:
            synth.seed(file)
            write(ASSETS / file)


if __name__ == "__main__":
    main()

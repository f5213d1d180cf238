"""`python -m compose [NAME...]`, from `tools/`: writes the named files, or all of them."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import ledger
from compose import synth, wav
from compose.drums import DRUMS
from compose.effects import EFFECTS
from compose.instruments import INSTRUMENTS
from compose.notation import Tune
from compose.tunes import AREA_TUNES, TUNES

# No effect is stored at a higher rate than this.
EFFECT_RATE = 22_050


def effect_file(make: Callable[[], synth.Signal]) -> bytes:
    return wav.encode(wav.Recording(synth.finish(make(), EFFECT_RATE), EFFECT_RATE))


def instrument_file(make: Callable[[], wav.Recording]) -> bytes:
    return wav.encode(make())


def tune_file(make: Callable[[], Tune]) -> bytes:
    return make().midi()


def jobs() -> dict[str, Callable[[], bytes]]:
    """What makes each file, by its path within `assets/`."""
    found: dict[str, Callable[[], bytes]] = {}
    for name, effect in EFFECTS.items():
        found[f"sounds/{name}.wav"] = partial(effect_file, effect)
    for name, instrument in (INSTRUMENTS | DRUMS).items():
        found[f"instruments/{name}.wav"] = partial(instrument_file, instrument)
    for name, tune in TUNES.items():
        found[f"music/{name}.mid"] = partial(tune_file, tune)
    for name, tune in AREA_TUNES.items():
        found[f"music/areas/{name}.mid"] = partial(tune_file, tune)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m compose", description=__doc__)
    parser.add_argument("names", nargs="*", help="a file, such as `jump`, or a folder: `music`")
    wanted = set(ledger.parse_arguments(parser).names)
    makers = jobs()
    names = {file: {Path(file).stem, *Path(file).parent.parts} for file in makers}
    if unknown := wanted.difference(*names.values()):
        parser.error(f"nothing is called {', '.join(sorted(unknown))}")
    for file, make in makers.items():
        if not wanted or wanted & names[file]:
            synth.seed(file)
            ledger.write({file: make()})


if __name__ == "__main__":
    main()

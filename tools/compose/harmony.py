"""Chord symbols, and voicings that move as little as they can."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Three notes of each kind of chord, in semitones. Sevenths leave their root to the bass.
KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "dim": (0, 3, 6),
    "6": (4, 7, 9),
    "m6": (3, 7, 9),
    "7": (4, 7, 10),
    "9": (4, 10, 14),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
}
SYMBOL = re.compile(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?")
LOWEST_ARPEGGIO_KEY = 45


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + name.count("#") - name[1:].count("b")


def key_of(name: str) -> int:
    """The MIDI key of a name such as `Bb3`. Middle C is `C4`."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


@dataclass(frozen=True)
class Chord:
    """Pitch classes."""

    tones: tuple[int, ...]
    bass: int

    @staticmethod
    def parse(symbol: str) -> "Chord":
        match = SYMBOL.fullmatch(symbol)
        if not match or match[2] not in KINDS:
            raise ValueError(f"unknown chord {symbol!r}")
        root = pitch_class(match[1])
        tones = tuple((root + interval) % 12 for interval in KINDS[match[2]])
        return Chord(tones, pitch_class(match[3] or match[1]) % 12)

    def spread(self) -> list[int]:
        """The bass note, a gap to keep it clear, and then every chord tone upwards."""
        bass = LOWEST_ARPEGGIO_KEY + (self.bass - LOWEST_ARPEGGIO_KEY) % 12
        return [bass, *(key for key in range(bass + 6, 100) if key % 12 in self.tones)]


@dataclass(frozen=True)
class Change:
    """A chord, timed in steps."""

    start: int
    length: int
    chord: Chord


def progression(symbols: str, bar: int) -> list[Change]:
    """Reads `Dm | Gm A7`: the chords of a bar share it equally."""
    changes = []
    for number, text in enumerate(symbols.split("|")):
        length = bar // len(text.split())
        for index, symbol in enumerate(text.split()):
            changes.append(Change(number * bar + index * length, length, Chord.parse(symbol)))
    return changes


def voice_lead(chords: Sequence[Chord], centre: int) -> list[tuple[int, ...]]:
    """Voices each chord so that its parts move least, without drifting from `centre`."""
    voicings: list[tuple[int, ...]] = [(centre - 4, centre, centre + 4)]

    def effort(keys: tuple[int, ...]) -> float:
        motion = sum(abs(new - old) for new, old in zip(keys, voicings[-1], strict=True))
        return motion + 0.6 * abs(sum(keys) - 3 * centre)

    for chord in chords:
        reach = range(centre - 10, centre + 11)
        choices = [[key for key in reach if key % 12 == tone] for tone in chord.tones]
        voicings.append(min((tuple(sorted(keys)) for keys in product(*choices)), key=effort))
    return voicings[1:]

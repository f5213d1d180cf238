"""The Counting House: an invention in B minor, for harpsichord and clock. A step is a sixteenth.

The subject is the haul, filed down to even teeth. It is stated, answered, and carried through every
column of the circle of fifths. A music box strikes the hour, and the organ totals it all up.
"""

from compose import notation as band
from compose.notation import Part, Tune

WIND, SUBJECT, FIFTHS, HOUR, TOTAL, END = 0, 1, 9, 17, 25, 33

SUBJECT_CHORDS = "Bm | E F# | Bm | Em F# | Bm | E F# | G Em | F# Bm"
STATEMENT = """
    B4:1> C#5 D5 F#5 B4 C#5 D5 F#5 B5:2' F#5' D5' F#5' |
    G#5:2> F#5:1 E5 B4:2' E5' A#4:1 B4 C#5 E5 F#5:2' A#4' |
    B4:1> F#4 B4 C#5 D5 B4 D5 E5 F#5:2' B5' F#5' D5' |
    G5:1> F#5 E5 D5 E5 G5 B4 E5 C#5:2 A#4:1 C#5 F#4:4"""
COUNTER = """
    D5:4 F#5 B5:6> A5:2 | G#5:4 B5 A#5:2 F#5 C#6:4> |
    B5:1> G5 D5 G5 B5 G5 D6 B5 G5 E5 B4 E5 G5 E5 B5 G5 | F#5:2' C#5' A#4:1 B4 A#4 C#5 B4:6> r:2"""
LEFT_HAND = """
    B3:4' r D4' B3' | E4' G#3' F#3' C#4' | D4' F#4' D4' B3' | E4' G3' F#3:2 C#4 A#3 F#3 |
    B3:1> C#4 D4 F#4 B3 C#4 D4 F#4 B4:2' F#4' D4' F#4' |
    G#4:2> F#4:1 E4 B3:2' E4' A#3:1 B3 C#4 E4 F#4:2' A#3' |
    G3:2' B3' D4' G4' E4' G4' E4' B3' | A#3' F#3' C#4' E4' D4:1 C#4 B3 F#3 B3:4"""

FIFTHS_CHORDS = "Em | A | D | G | C#dim | F# | Bm | F#"
FIFTHS_RUN = """
    E5:1> F#5 G5 B5 G5 E5 B4 E5 G5 E5 B4 E5 G5 F#5 E5 D5 |
    C#5> E5 A5 E5 C#5 E5 A4 C#5 E5 C#5 A4 C#5 E5 G5 F#5 E5 |
    D5> E5 F#5 A5 F#5 D5 A4 D5 F#5 D5 A4 D5 F#5 E5 D5 C#5 |
    B4> D5 G5 D5 B4 D5 G4 B4 D5 B4 G4 B4 D5 F#5 E5 D5 |
    C#5> D5 E5 G5 E5 C#5 G4 C#5 E5 C#5 G4 C#5 E5 D5 C#5 B4 |
    A#4> C#5 F#5 C#5 A#4 C#5 F#4 A#4 C#5 A#4 F#4 A#4 C#5 E5 D5 C#5 |
    B4> C#5 D5 F#5 B4 C#5 D5 F#5 B5 F#5 D5 F#5 B5 F#5 D5 B4 |
    A#4> B4 C#5 F#5 A#5 F#5 C#5 A#4 F#4:4> r"""
# Each note is held over the bar line, and falls a step late.
SUSPENSIONS = """
    B5:16 | _:4 A5:12 | _:8 F#5:4 A5 | _:4 G5:12 |
    _:8 E5:4 G5 | _:4 F#5:12 | _:8 D5:4 B4 | C#5:12 r:4"""

HOUR_CHORDS = "D | A/C# | Bm | F#m/A | G | D/F# | Em | F#"
HOUR_TUNE = """
    F#6:4 D6 E6 A5 | A5 E6 C#6:8 | D6:4 B5 C#6 F#5 | F#5 C#6 A5:8 |
    G5:2 A5 B5 D6 G6:4 D6 | F#6:4 E6:2 D6 A5:8 | G6:4 E6 B5 E6 | C#6:4 A#5 F#5:8"""

TOTAL_CHORDS = "Bm | E | D | A | Bm | G | Em | F#"
TOTAL_TUNE = """
    B4:6 C#5:2 D5:4 F#5 | G#5:8> F#5:4 E5 | F#5:6 D5:2 A5:4 F#5 | E5:8 C#5:4 A4 |
    B4:6 C#5:2 D5:4 F#5 | B5:8> A5:4 G5 | G5:4 F#5 E5 B4 | C#5:8 A#4:6 r:2"""

WALK = "C2:2> C3' G2' C3' C2 C3' G2' C3'"
OCTAVES = "C2:2> C2' C3' C2' C2 C2' C3' C2'"


def clock(drums: Part, bar: int, bars: int) -> None:
    drums.beat(bar, bars, 92, tick="X.......", tock="....X...")


def train(drums: Part, bar: int, level: int) -> None:
    """The clock with all its wheels engaged."""
    clock(drums, bar, 8)
    drums.beat(bar, 8, level, kick="X.....o.x.......", hat="..xo", anvil="." * 28 + "o...")
    drums.beat(bar + 7, 1, level, chain="........ooxxxxXX")


def compose() -> Tune:
    tune = Tune(tempo=100, metre=(4, 4), steps_per_beat=4, loop=(SUBJECT, END))
    right = tune.part(band.HARPSICHORD, 122, 18)
    left = tune.part(band.HARPSICHORD, 112, -26)
    box = tune.part(band.MUSIC_BOX, 116, 10)
    fiddle = tune.part(band.FIDDLE, 98, -16)
    organ = tune.part(band.ORGAN, 106, -6)
    strings = tune.part(band.STRINGS, 90, 32)
    bass = tune.part(band.UPRIGHT, 114)
    drums = tune.drums(124)

    clock(drums, WIND, 1)
    drums.beat(WIND, 1, 84, chain="........ooxxxxXX")

    right.play(SUBJECT, f"{STATEMENT} | {COUNTER}", 104)
    left.play(SUBJECT, LEFT_HAND, 100)
    bass.follow(SUBJECT, SUBJECT_CHORDS, 100, "C2:4 C3' C2 C3'")
    clock(drums, SUBJECT, 8)
    drums.beat(SUBJECT + 4, 4, 84, kick="X.......", hat="..x.")

    right.play(FIFTHS, FIFTHS_RUN, 102)
    fiddle.play(FIFTHS, SUSPENSIONS, 92, hold=0.98)
    left.chords(FIFTHS, FIFTHS_CHORDS, 86, "B3", "X-..x-.." * 2)
    bass.follow(FIFTHS, FIFTHS_CHORDS, 100, OCTAVES)
    train(drums, FIFTHS, 90)

    box.play(HOUR, HOUR_TUNE, 102)
    left.arpeggio(HOUR, HOUR_CHORDS, 88, "1.3.2.3.1.3.2.4.", 2)
    strings.chords(HOUR, HOUR_CHORDS, 72, "F#4")
    bass.follow(HOUR, HOUR_CHORDS, 96, "C2:12 C2:4,")
    clock(drums, HOUR, 8)
    drums.beat(HOUR, 8, 72, girder="x" + "." * 31)

    organ.play(TOTAL, TOTAL_TUNE, 102, hold=0.97)
    organ.chords(TOTAL, TOTAL_CHORDS, 66, "B3")
    right.arpeggio(TOTAL, TOTAL_CHORDS, 90, "2345434523456545", 1)
    bass.follow(TOTAL, TOTAL_CHORDS, 104, WALK)
    train(drums, TOTAL, 98)
    drums.beat(TOTAL, 8, 86, snare="....x...", crash="x" + "." * 63)
    return tune

"""The Receiver: a toccata for organ and engines. A step is a sixteenth note.

Its theme is the haul upside down, over the Counting House's figure. The bass sinks by semitones
like a balance, the clock is heard alone, and the crew answers with the haul the right way up. It is
written in D, and sounds a tone lower.
"""

from compose import notation as band
from compose.notation import Part, Tune

SUMMONS, TOCCATA, THEME, AGAIN, DEBT, CLOCK, CREW, END = 0, 2, 10, 18, 26, 34, 38, 46

ENGINE = "C2:2> C2 C3' C2 C2> C2 C3' C2"

TOCCATA_CHORDS = "Dm | Dm | Eb/D | C#dim/D"
FIGURE = """
    D5:1> E5 F5 A5 D5 E5 F5 A5 D6> A5 F5 A5 D6 A5 F5 A5 |
    D5:1> E5 F5 A5 D5 E5 F5 A5 D6> A5 F5 A5 D6 A5 F5 A5 |
    Eb5> F5 G5 Bb5 Eb5 F5 G5 Bb5 Eb6> Bb5 G5 Bb5 Eb6 Bb5 G5 Bb5 |
    C#6> Bb5 G5 E5 Bb5 G5 E5 C#5 G5> E5 C#5 Bb4 E5 C#5 Bb4 A4"""

THEME_CHORDS = "Dm | Eb | Dm | Bbm | Gm | Eb | A | A"
THEME_TUNE = """
    A5:6> G5:2 F5:4 D5 | Bb4:8> Eb5:4 G5 | A5:6> G5:2 F5:4 D5 | Db5:8> F5:4 Bb5 |
    D6:6> C6:2 Bb5:4 G5 | Eb5:6> G5:2 Bb5:8 | A5:6> E5 C#5:4 | A4:12> r:4"""

DEBT_CHORDS = "Dm | A/C# | F/C | G/B | Bb | Dm/A | E/G# | A"
DEBT_TUNE = "D4+F4:16 | E4+A4 | F4+A4 | G4+B4 | F4+D5 | A4+F5 | B4+E5 | C#5+A5"

CREW_CHORDS = "Dm | G | F | C | Dm | Bb | Eb | A"
CREW_TUNE = """
    D5:6> E5:2 F5:4 A5 | B5:8> A5:4 G5 | A5:6 F5:2 C6:4> A5 | G5:8 E5:4 C5 |
    D5:6> E5:2 F5:4 A5 | D6:8> C6:4 Bb5 | Bb5:6 G5 Eb6:4> | C#6:12> r:4"""

ONE = "X" + "." * 15


def drive(drums: Part, bar: int) -> None:
    drums.beat(bar, 1, 100, crash=ONE)
    drums.beat(bar, 8, 110, kick="X.x...x.X.x.....", snare="....X...")
    drums.beat(bar, 8, 96, hat="x.x.")
    drums.beat(bar + 7, 1, 108, low="........xx......", floor="..........xx..Xx")


def compose() -> Tune:
    tune = Tune(tempo=152, metre=(4, 4), steps_per_beat=4, loop=(TOCCATA, END), transpose=-2)
    organ = tune.part(band.ORGAN, 116, -12)
    keys = tune.part(band.HARPSICHORD, 116, 30)
    brass = tune.part(band.BRASS, 116, 14)
    guitar = tune.part(band.GUITAR, 98, -34)
    choir = tune.part(band.CHOIR, 100, 8)
    kettles = tune.part(band.TIMPANI, 108, 20)
    bass = tune.part(band.BASS, 114)
    drums = tune.drums(114)

    organ.play(SUMMONS, "A5:1 G5 A5:6 G5:1 F5 E5 D5 C#5:4 | D3+C#4+E4+G4+Bb4:14, r:2", 104)
    kettles.play(SUMMONS + 1, "D3:8> D3:2 D3 D3 D3", 98)

    for bar in (TOCCATA, TOCCATA + 4):
        organ.play(bar, FIGURE, 96, hold=0.85)
        bass.follow(bar, TOCCATA_CHORDS, 104, ENGINE)
        kettles.play(bar, "D3:8> r", 98)
    choir.chords(TOCCATA + 4, TOCCATA_CHORDS, 92, "A3")
    for bar in (TOCCATA, THEME, AGAIN, CREW):
        drive(drums, bar)

    for bar in (THEME, AGAIN):
        organ.play(bar, THEME_TUNE, 104)
        bass.follow(bar, THEME_CHORDS, 104, ENGINE)
        guitar.follow(bar, THEME_CHORDS, 88, "C3+G3:6> C3+G3:10")
        choir.chords(bar, THEME_CHORDS, 82, "A3")
    brass.play(AGAIN, THEME_TUNE, 92, octave=-1)
    keys.arpeggio(AGAIN, THEME_CHORDS, 96, "34563456" * 2, 1)

    organ.play(DEBT, DEBT_TUNE, 90, hold=0.98)
    keys.arpeggio(DEBT, DEBT_CHORDS, 100, "5.4.3.4." * 2, 2)
    bass.follow(DEBT, DEBT_CHORDS, 106, "C2:6> C2:10")
    kettles.follow(DEBT, DEBT_CHORDS, 96, "C3:6> C3:10")
    drums.beat(DEBT, 8, 110, kick="X.....X.........", snare="........X.......", girder=ONE)

    keys.play(CLOCK, FIGURE, 104, hold=0.85)
    bass.play(CLOCK, "D2:16 | D2 | D2 | A1:4 A1 A1 A1", 96)
    drums.beat(CLOCK, 4, 108, tick="X.......", tock="....X...")
    drums.beat(CLOCK + 3, 1, 108, snare="o.o.o.o.xxxxXXXX")

    brass.play(CREW, CREW_TUNE, 110, octave=-1)
    organ.play(CREW, CREW_TUNE, 90)
    choir.chords(CREW, CREW_CHORDS, 92, "A3")
    bass.follow(CREW, CREW_CHORDS, 104, ENGINE)
    drums.beat(CREW, 8, 92, anvil="............X...")
    return tune

"""The Smelter: a drop hammer in 7/8, counted two, two, three. A step is a sixteenth note.

It is in E, with the second flattened. The brass beats the haul out over the riff, the melt pours in
long notes, and the anvils have eight bars to themselves.
"""

from compose import notation as band
from compose.notation import Part, Tune

HAMMER, RIFF, THEME, SPARKS, POUR, ANVILS, WHITE_HEAT, END = 0, 2, 10, 18, 26, 34, 42, 50

RIFF_LINE = """
    E2:2> E2:1' E2' E2:2> E2:1' E2' F2:2> E2' G2> | E2:2> E2:1' E2' E2:2> E2:1' E2' Bb2:2> A2 F2"""
RIFF_FIFTHS = """
    E3+B3:2> E3:1' E3' E3+B3:2> E3:1' E3' F3+C4:2> E3' G3+D4> |
    E3+B3:2> E3:1' E3' E3+B3:2> E3:1' E3' Bb3+F4:2> A3+E4 F3+C4"""
CHUG = "C2:2> C2:1' C2' C2:2> C2:1' C2' C3:2> C2' C2"
CHUG_FIFTHS = "C3+G3:2> C3:1' C3' C3+G3:2> C3:1' C3' C3+G3:4> C3:2'"

THEME_CHORDS = "Em | Em | A | F | Em | G | F | B"
THEME_TUNE = """
    E4:4> F#4:2 G4 B4:6> | B4:2' B4' A4' G4' E4:6 | C#5:4> B4 A4:6 | C5:4> A4 F4:2 G4 F4 |
    E4:4> F#4:2 G4 B4:6> | D5:2' D5' B4' G4' D5:6> |
    F5:4> E5:2 C5 A4:4 C5:2 | B4:8> B3:2' B3' B3'"""
SPARK_PATTERN = "5.434.325.4365"

POUR_CHORDS = "C | D | Em | Em | C | D | F | B"
POUR_TUNE = """
    G5:8> E5:6 | F#5:8 A5:6 | B5:8> A5:2 G5 F#5 | E5:14 |
    G5:8> C6:6 | A5:8 D6:6> | C6:8> A5:2 G5 F5 | F#5:8 D#5:6"""

HEAT_CHORDS = "Am | Am | D | Bb | Am | C | F | B"
HEAT_TUNE = """
    A4:4> B4:2 C5 E5:6> | E5:2' E5' D5' C5' A4:6 | F#5:4> E5 D5:6 | F5:4> D5 Bb4:2 C5 Bb4 |
    A4:4> B4:2 C5 E5:6> | G5:2' G5' E5' C5' G5:6> |
    A5:4> F5 C5:2 D5 E5 | F#5:4> D#5 B4:2' B4' B4'"""

ONE = "X" + "." * 13


def hammer(drums: Part, bar: int, bars: int) -> None:
    drums.beat(bar, bars, 112, kick="X..o ..o. X.....", snare=".... X... ....X.")
    drums.beat(
        bar, bars, 98, anvil=".... .... X.o...", hat="x.x. x.x. ..x...", girder=ONE + "." * 14
    )


def vent(drums: Part, bar: int) -> None:
    drums.beat(bar, 1, 110, kick="X... X... X.....", snare="..xx ..xx ......", valve=ONE)
    drums.beat(bar, 1, 110, high=".... .... Xx....", low=".... .... ..Xx..", floor="." * 12 + "Xx")


def compose() -> Tune:
    tune = Tune(tempo=132, metre=(7, 8), steps_per_beat=4, loop=(RIFF, END))
    brass = tune.part(band.BRASS, 120, 12)
    guitar = tune.part(band.GUITAR, 112, -30)
    fiddle = tune.part(band.FIDDLE, 112, 20)
    sparks = tune.part(band.VIBES, 92, 38)
    choir = tune.part(band.CHOIR, 100, -10)
    bass = tune.part(band.BASS, 112)
    drums = tune.drums(120)

    drums.beat(HAMMER, 1, 108, girder=ONE, anvil=".... x... X.o.x.", kick="X... X... X.....")
    vent(drums, HAMMER + 1)

    for bar in (*range(RIFF, THEME, 2), ANVILS + 4, ANVILS + 6):
        bass.play(bar, RIFF_LINE, 102, hold=0.85)
    for bar in (*range(RIFF, THEME, 2), ANVILS + 6):
        guitar.play(bar, RIFF_FIFTHS, 96, hold=0.85)
    for bar in (RIFF + 4, RIFF + 6):
        brass.play(bar, "E4+B4:3> r:5 F4+C5:3> r:3 | E4+B4:3> r:5 F4+Bb4:2> r F4+C5>", 82)

    for bar in (RIFF, THEME, SPARKS, WHITE_HEAT):
        drums.beat(bar, 1, 96, crash=ONE)
        hammer(drums, bar, 7)
        vent(drums, bar + 7)
    for bar, chords in ((THEME, THEME_CHORDS), (SPARKS, THEME_CHORDS), (WHITE_HEAT, HEAT_CHORDS)):
        bass.follow(bar, chords, 102, CHUG)
        guitar.follow(bar, chords, 86, CHUG_FIFTHS)
    brass.play(THEME, f"{THEME_TUNE} | {THEME_TUNE}", 104)
    sparks.arpeggio(SPARKS, THEME_CHORDS, 90, SPARK_PATTERN, 1)
    fiddle.play(SPARKS, THEME_TUNE, 80, octave=1)

    fiddle.play(POUR, POUR_TUNE, 104, hold=0.98)
    choir.chords(POUR, POUR_CHORDS, 92, "B3")
    guitar.follow(POUR, POUR_CHORDS, 82, "C3+G3:8> C3+G3:6", hold=0.95)
    bass.follow(POUR, POUR_CHORDS, 102, "C2:4> C2 G2:2 C3 G2")
    drums.beat(POUR, 1, 96, crash=ONE)
    drums.beat(
        POUR, 7, 104, kick="X... ..x. ......", snare=".... .... X.....", chain="x.o.x.o.x.o.o."
    )
    vent(drums, POUR + 7)

    bass.play(ANVILS, "E2:8> r:6 | r:8 F2:6> | E2:8> r:6 | r:8 Bb2:2> A2 F2", 102)
    choir.play(ANVILS, "E3+B3:14 | F3+C4 | E3+B3 | F3+Bb3", 92, hold=1)
    drums.beat(ANVILS, 7, 112, girder="X... .... x.....", kick="X... X... X.....")
    drums.beat(ANVILS, 7, 108, anvil="..xo X.o. ..X.xo ..xo X.xo X.x.X.", floor=".... ..xo ..x.x.")
    vent(drums, ANVILS + 7)

    fiddle.play(WHITE_HEAT, HEAT_TUNE, 100)
    brass.play(WHITE_HEAT, HEAT_TUNE, 100, octave=-1)
    sparks.arpeggio(WHITE_HEAT, HEAT_CHORDS, 86, SPARK_PATTERN, 1)
    return tune

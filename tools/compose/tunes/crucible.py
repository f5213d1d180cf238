"""The Crucible: the Smelter's hammer with one blow more, in 9/8, counted two, two, two, three.

A step is a sixteenth note. A guitar has the Smelter's theme with its second flattened and its third
raised, on E. The ladle pours at half pace, the anvils answer the riff, and the theme boils over.
"""

from compose import notation as band
from compose.notation import Part, Tune

STOKE, RIFF, THEME, SPARKS, POUR, ANVILS, BOIL, END = 0, 1, 5, 13, 21, 29, 33, 41

CHUG = "C2:2> C2:1' C2' " * 3 + "C3:2> G2 C2"
CHUG_FIFTHS = "C3+G3:3> r:1 C3:2' C3' C3:2' C3' C3+G3:6>"
RIFF_LINE = """
    E2:2> E2:1' E2' E2:2> E2:1' E2' E2:2> E2:1' E2' F2:2> G#2 F2 |
    E2:2> E2:1' E2' E2:2> E2:1' E2' B2:2> E2:1' E2' Bb2:2> A2 F2"""

THEME_CHORDS = "E | E | Am | F | E | Dm | F | E"
THEME_TUNE = """
    E4:6> F4:2 G#4:4 B4:6> | B4:2' B4' B4> C5:1 B4 G#4:2 F4 E4:6 |
    C5:4> A4:2 B4 E5:4> A4:6 | C5:4> A4 F4 A4:2 G4 F4 |
    E4:6> F4:2 G#4:4 B4:6> | D5:2' D5' F5:4> D5:2 E5 A4:6 |
    F5:4> C5:2 E5 A4:4 C5:2 A4 F4 | E4:12> r:6"""
SPARK_PATTERN = "5.435.435.43654323"

POUR_CHORDS = "C | Dm | Bb | Am | C | Dm | F | E"
POUR_TUNE = """
    G4:8> E4:4 C5:6 | A4:8> F4:4 D5:6 | F5:8> D5:4 Bb4:2 C5 D5 | E5:12> C5:2 B4 A4 |
    G4:8> C5:4 E5:6 | F5:8> D5:4 A5:6> | A5:4> F5:2 G5 C5:4 A4:2 C5 F5 | E5:8> B4:4 G#4:6"""

ANVIL_CALLS = "E2:2> E2:1' E2' E2:2> r:12 | F2:2> F2:1' F2' F2:2> r:12"

BOIL_CHORDS = "A | A | Dm | Bb | C | D | F | E"
BOIL_TUNE = """
    A4:6> Bb4:2 C#5:4 E5:6> | E5:2' E5' E5> F5:1 E5 C#5:2 Bb4 A4:6 |
    F5:4> D5:2 E5 A5:4> D5:6 | F5:4> D5 Bb4 D5:2 C5 Bb4 |
    C5:6> Db5:2 E5:4 G5:6> | D5:6> Eb5:2 F#5:4 A5:6> |
    A5:4> F5 C5 F5:2 G5 A5 | G#5:4> E5 B4 B4:2' B4' B4'"""

ONE = "X" + "." * 17


def forge(drums: Part, bar: int, bars: int) -> None:
    drums.beat(bar, 1, 100, crash=ONE)
    drums.beat(bar, bars, 112, kick="X.oo ..oo X.oo ..x...", snare=".... X... .... X...X.")
    drums.beat(bar, bars, 98, hat="x.x. ..x. x.x. ......", anvil=".... .... .... X.x.x.")


def tip(drums: Part, bar: int) -> None:
    drums.beat(bar, 1, 112, kick="X... X... X... X.....", snare="..xx ..xx xxXx ......")
    drums.beat(bar, 1, 112, high="." * 12 + "Xx....", low="." * 14 + "Xx..", floor="." * 16 + "Xx")


def compose() -> Tune:
    tune = Tune(tempo=144, metre=(9, 8), steps_per_beat=4, loop=(RIFF, END))
    # Two guitars, a shade out of tune with each other, make one broad one.
    leads = (tune.part(band.GUITAR, 127, -18), tune.part(band.GUITAR, 122, 30))
    leads[1].bends.append((0, 0.1))
    rhythm = tune.part(band.GUITAR, 104, -40)
    brass = tune.part(band.BRASS, 104, 24)
    sparks = tune.part(band.VIBES, 88, 40)
    choir = tune.part(band.CHOIR, 100, -8)
    bass = tune.part(band.BASS, 112)
    drums = tune.drums(116)

    drums.beat(STOKE, 1, 110, girder=ONE, valve="....x...x.........")
    tip(drums, STOKE)

    for lead in leads:
        lead.play(THEME, f"{THEME_TUNE} | {THEME_TUNE} | {POUR_TUNE}", 120, hold=0.97)
        lead.play(ANVILS, ANVIL_CALLS, 108, octave=2)
        lead.play(BOIL, BOIL_TUNE, 120, hold=0.97)

    for bar in (RIFF, RIFF + 2, ANVILS + 2):
        bass.play(bar, RIFF_LINE, 102, hold=0.85)
        rhythm.play(bar, RIFF_LINE, 112, octave=1, hold=0.85)
    for bar in (RIFF + 2, ANVILS + 2):
        brass.play(bar, "E4+B4:3> r:9 F4+C5:5> r:1 | E4+B4:3> r:9 F4+Bb4:2> r F4+C5>", 90)
    forge(drums, RIFF, 3)
    tip(drums, RIFF + 3)

    for bar, chords in ((THEME, THEME_CHORDS), (SPARKS, THEME_CHORDS), (BOIL, BOIL_CHORDS)):
        bass.follow(bar, chords, 102, CHUG)
        rhythm.follow(bar, chords, 88, CHUG_FIFTHS)
        forge(drums, bar, 7)
        tip(drums, bar + 7)
    sparks.arpeggio(SPARKS, THEME_CHORDS, 90, SPARK_PATTERN, 1)
    brass.chords(SPARKS, THEME_CHORDS, 82, "B3", "X-......x-..X-.x-.")

    choir.chords(POUR, POUR_CHORDS, 94, "C4")
    bass.follow(POUR, POUR_CHORDS, 102, "C2:6> C2:2 G2:4 C3:2 G2 C2")
    drums.beat(POUR, 1, 100, crash=ONE)
    drums.beat(POUR, 7, 108, kick="X... ..x. .... x.....", snare=".... .... X... ......")
    drums.beat(POUR, 7, 96, chain="x.o.x.o.x.o.x.o.o.", valve="." * 16 + "x.")
    tip(drums, POUR + 7)

    bass.play(ANVILS, ANVIL_CALLS, 104, hold=0.85)
    drums.beat(ANVILS, 3, 114, kick="X.xx X... .... x.....", girder=".... .... X... x.....")
    drums.beat(ANVILS, 3, 112, anvil=".... ..xo X.xo X.xoX.", floor=".... .... ..x. ..x.x.")
    tip(drums, ANVILS + 3)

    brass.play(BOIL, BOIL_TUNE, 92, octave=-1)
    return tune

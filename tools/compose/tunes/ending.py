"""The ending: the title's shanty at dawn, in D major. A step is an eighth note.

The whistle has it first, alone with the harp. The crew comes in with a chorus of its own, dances a
jig, and sings the verse together while the yard's anvil rings for nobody but them.
"""

from compose import notation as band
from compose.notation import Tune

DAWN, VERSE, CHORUS, JIG, TUTTI, CODA, END = 0, 2, 10, 18, 26, 34, 38

SWAY = "C2:3 G2:2 C2:1"

VERSE_CHORDS = "D | G | D | A | Bm | G | Em A | D"
VERSE_TUNE = """
    D4:2 E4:1 F#4:2 A4:1 | B4:3> A4:2 G4:1 | A4:2 F#4:1 D5:2 A4:1 | E4:3 A4:2 C#4:1, |
    D4:2 E4:1 F#4:2 B4:1 | D5:3> C#5:2 B4:1 | B4:2 G4:1 E4:1.5 F#4:.5 E4:1 | D4:5 r:1"""
VERSE_ANSWER = """
    F#5:3 D5:2 F#5:1 | G5:1 F#5 E5 D5:3 | F#5:3 A5 | C#5:1 D5 E5 A5:2 E5:1 |
    F#5:3 D5 | G5:1 A5 B5 G5:2 D5:1 | E5:3 C#5 | F#5:1 E5 D5 A5:3"""

CHORUS_CHORDS = "G | D | Em | Bm | G | D | E | Asus A"
CHORUS_TUNE = """
    B4:2 D5:1 G5:3> | F#5:2 E5:1 D5:2 A4:1 | G4:2 B4:1 E5:3> | D5:2 C#5:1 B4:3 |
    B4:2 D5:1 G5:2 B5:1> | A5:3> F#5:2 D5:1 | E5:2 F#5:1 G#5:2 E5:1 | A5:5> r:1"""

JIG_CHORDS = "D | G | D | A | D | G | A | D"
JIG_TUNE = """
    D5:1> E5 F#5 A5 F#5 A5 | B5> G5 B5 D6:2 B5:1 | A5> F#5 D5 A5 F#5 D5 | E5> C#5 E5 A5:2 G5:1 |
    D5> E5 F#5 A5 F#5 A5 | B5> G5 B5 D6:2 B5:1 | C#6> B5 A5 E5 F#5 G5 | F#5> D5 D5 D5:3"""

# The minor chord is a last look back at the night.
CODA_CHORDS = "G | Gm | D | Asus A"


def compose() -> Tune:
    tune = Tune(tempo=87, metre=(6, 8), steps_per_beat=2, loop=(VERSE, END))
    whistle = tune.part(band.WHISTLE, 108, 14)
    accordion = tune.part(band.ACCORDION, 112, -12)
    fiddle = tune.part(band.FIDDLE, 112, 22)
    brass = tune.part(band.BRASS, 100, -24)
    box = tune.part(band.MUSIC_BOX, 106, 26)
    harp = tune.part(band.HARP, 108, -30)
    strings = tune.part(band.STRINGS, 92, 30)
    choir = tune.part(band.CHOIR, 98, 0)
    bass = tune.part(band.UPRIGHT, 122)
    drums = tune.drums(120)

    strings.chords(DAWN, "D | Asus", 72, "D4")
    box.play(DAWN, "D5:2 E5:1 F#5:2 A5:1 | E6:6", 90)
    for bar in (VERSE - 1, END - 1):
        whistle.play(bar, "r:5 A4:1", 94)

    whistle.play(VERSE, VERSE_TUNE, 102, octave=1)
    harp.arpeggio(VERSE, VERSE_CHORDS, 86, "012321", 3)
    bass.follow(VERSE, VERSE_CHORDS, 94, "C2:3 C2,", hold=0.95)
    drums.beat(VERSE + 4, 4, 76, kick="X.....", chain="...x..")

    fiddle.play(CHORUS, CHORUS_TUNE, 104, hold=0.98)
    brass.play(CHORUS, CHORUS_TUNE, 86, octave=-1)
    strings.chords(CHORUS, CHORUS_CHORDS, 80, "E4")
    harp.arpeggio(CHORUS, CHORUS_CHORDS, 86, "012321", 3)
    bass.follow(CHORUS, CHORUS_CHORDS, 100, SWAY)

    whistle.play(JIG, JIG_TUNE, 100, hold=0.85)
    accordion.chords(JIG, JIG_CHORDS, 78, "F#4", "..x..x")
    bass.follow(JIG, JIG_CHORDS, 100, SWAY)

    accordion.play(TUTTI, VERSE_TUNE, 106)
    brass.play(TUTTI, VERSE_TUNE, 88)
    fiddle.play(TUTTI, VERSE_ANSWER, 88, hold=0.98)
    choir.chords(TUTTI, VERSE_CHORDS, 88, "A3")
    harp.arpeggio(TUTTI, VERSE_CHORDS, 86, "012321", 3)
    bass.follow(TUTTI, VERSE_CHORDS, 100, SWAY)
    drums.beat(TUTTI, 8, 84, anvil="...... ...x..")

    for bar in (CHORUS, JIG, TUTTI):
        drums.beat(bar, 1, 72, crash="X.....")
        drums.beat(bar, 8, 88, kick="X....o", snare="...x..", chain=".ox.ox")
        drums.beat(bar + 7, 1, 88, floor="....xX")

    box.play(CODA, "B5:2 A5:1 G5:2 D6:1 | Bb5:3 A5:2 G5:1 | F#5:2 A5:1 D6:3 | E6:6", 94)
    strings.chords(CODA, CODA_CHORDS, 76, "D4")
    harp.arpeggio(CODA, CODA_CHORDS, 86, "012321", 3)
    bass.follow(CODA, CODA_CHORDS, 90, "C2:6", hold=0.95)
    return tune

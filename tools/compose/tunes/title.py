"""The title: a slow shanty in 6/8. A step is an eighth note.

One voice sings the verse, a second joins it, the chorus opens out into F major, and the whole crew
takes the last verse before the tide goes out again.
"""

from compose import notation as band
from compose.notation import Tune

INTRO, VERSE, DUET, CHORUS, TUTTI, CODA, END = 0, 2, 10, 18, 26, 34, 38

VERSE_CHORDS = "Dm | G | F | C | Dm | Bb | Gm Am | Dm"
VERSE_TUNE = """
    D4:2 E4:1 F4:2 A4:1 | B4:3> A4:2 G4:1 | A4:2^ F4:1 C5:2 A4:1 | G4:3 E4:2 C4:1, |
    D4:2 E4:1 F4:2 A4:1 | D5:3> C5:2 Bb4:1 | A4:2 G4:1 E4:1.5 F4:.5 E4:1 | D4:5 r:1"""
# It moves where the tune rests, and rests where the tune moves.
VERSE_ANSWER = """
    F4:3 D4:2 F4:1 | G4:1 F4 E4 D4:3 | C4:3 F4 | E4:1 F4 G4 C5:2 G4:1 |
    A4:3 F4 | F4:1 G4 A4 Bb4:2 D4:1 | D4:3 C4 | F4:1 E4 D4 A3:3"""
VERSE_BASS = """
    D2:3 A2 | G2 B1:2 D2:1 | F2:3 A2 | C3 G2:2 E2:1 |
    D2:3 C2 | Bb1 F2:2 D2:1 | G2:3 A2 | D2 A1:2 C2:1"""

CHORUS_CHORDS = "Bb | F | Gm | Dm | Bb | F/A | Gm | Asus A"
CHORUS_TUNE = """
    D5:2 D5:1 F5:2 D5:1 | C5:3^ A4:2 C5:1 | D5:2 C5:1 Bb4:2 G4:1 | A4:5 A4:1, |
    D5:2 E5:1 F5:2 G5:1> | A5:3> F5:2 C5:1 | D5:2 F5:1 E5:2 D5:1 | D5:3 C#5:2 A4:1,"""
CHORUS_ANSWER = """
    F4:3 Bb3 | A3:1 C4 E4 F4:3 | Bb3:3 D4 | F4:1 E4 D4 F4 E4 D4 |
    F4:3 D4 | C4:1 F4 G4 A4:3 | Bb4:3 G4 | E4:6"""
CHORUS_BASS = """
    Bb1:3 F2 | F2 C2:2 F2:1 | G2:3 Bb2 | D2:3 D2:2 C2:1 |
    Bb1:3 Bb2 | A2 F2 | G2 Bb2:2 G2:1 | A2:3 A1"""

CODA_CHORDS = "Bb | F | Gm | Asus A"


def compose() -> Tune:
    tune = Tune(tempo=90, metre=(6, 8), steps_per_beat=2, loop=(VERSE, END))
    accordion = tune.part(band.ACCORDION, 112, -10)
    whistle = tune.part(band.WHISTLE, 100, 14)
    fiddle = tune.part(band.FIDDLE, 110, 18)
    brass = tune.part(band.BRASS, 92, -24)
    vibes = tune.part(band.VIBES, 96, 28)
    harp = tune.part(band.HARP, 104, -32)
    strings = tune.part(band.STRINGS, 90, 30)
    choir = tune.part(band.CHOIR, 96, 0)
    bass = tune.part(band.UPRIGHT, 112)
    drums = tune.drums(104)

    harp.arpeggio(INTRO, "Dm | Asus", 84, "012343", 3)
    strings.chords(INTRO, "Dm | Asus", 70, "D4")
    strings.swell(INTRO, 2, 50)
    vibes.play(INTRO, "D5:2 E5:1 F5:2 A5:1 | E5:6", 80, hold=1)
    bass.play(INTRO, "D2:6 | A1:6", 84)
    for bar in (VERSE - 1, END - 1):
        accordion.play(bar, "r:5 A3:1", 92)

    accordion.play(VERSE, VERSE_TUNE, 102)
    harp.arpeggio(VERSE, VERSE_CHORDS, 82, "012321", 3)
    bass.play(VERSE, VERSE_BASS, 92)
    vibes.play(VERSE + 3, "r:3 G5:1 E5 C5", 68, hold=1.5)
    vibes.play(VERSE + 7, "r:1 A5 F5 D5:3", 68, hold=1)
    drums.beat(VERSE + 4, 4, 66, floor="X.....", chain="...x..")

    whistle.play(DUET - 1, "r:5 A4:1", 92)
    whistle.play(DUET, VERSE_TUNE, 100, octave=1)
    accordion.play(DUET, VERSE_ANSWER, 84)
    harp.arpeggio(DUET, VERSE_CHORDS, 82, "012321", 3)
    strings.chords(DUET + 4, "Dm | Bb | Gm Am | Dm", 70, "C4")
    bass.play(DUET, VERSE_BASS, 96)
    drums.beat(DUET, 7, 78, kick="X.....", rim="...x..", chain="..o..x")
    drums.beat(DUET + 7, 1, 86, kick="X.....", low="..ox..", floor="....xX")

    fiddle.play(CHORUS - 1, "r:5 A4:1", 96)
    fiddle.play(CHORUS, CHORUS_TUNE, 106, hold=0.98)
    brass.play(CHORUS, CHORUS_ANSWER, 84)
    harp.arpeggio(CHORUS, CHORUS_CHORDS, 84, "013453", 2)
    strings.chords(CHORUS, CHORUS_CHORDS, 80, "E4")
    bass.play(CHORUS, CHORUS_BASS, 102)
    drums.beat(CHORUS, 1, 66, crash="X.....")
    drums.beat(CHORUS, 7, 84, kick="X....o", snare="...o..", chain=".ox.ox")
    drums.beat(CHORUS + 7, 1, 96, kick="X..X..", snare=".oo...", low="...xx.", floor=".....X")

    accordion.play(TUTTI, VERSE_TUNE, 106)
    whistle.play(TUTTI, VERSE_TUNE, 98, octave=1)
    fiddle.play(TUTTI, VERSE_ANSWER, 80, octave=1, hold=0.98)
    choir.chords(TUTTI, VERSE_CHORDS, 88, "A3")
    harp.arpeggio(TUTTI, VERSE_CHORDS, 80, "0.23.1", 2)
    bass.play(TUTTI, VERSE_BASS, 106)
    drums.beat(TUTTI, 1, 78, crash="X.....")
    drums.beat(
        TUTTI, 7, 92, kick="X....o", snare="...x..", chain=".ox.ox", anvil="......" + "...o.."
    )
    drums.beat(TUTTI + 7, 1, 84, kick="X.....", floor="...x.o")

    vibes.play(CODA, "D5:2 E5:1 F5:2 A5:1 | C6:3 A5 | Bb5:2 A5:1 G5:2 D5:1 | E5:6", 84, hold=1)
    harp.arpeggio(CODA, CODA_CHORDS, 76, "012343", 3)
    strings.chords(CODA, CODA_CHORDS, 70, "D4")
    bass.play(CODA, "Bb1:6 | F2 | G2 | A2:3 A1", 86)
    return tune

"""The workshop: the haul in F major, swung, with its feet up. A step is an eighth note.

It is a song of 32 bars, A A B A, with the bass walking from the bridge on.
"""

from compose import notation as band
from compose.notation import Tune

FIRST, SECOND, BRIDGE, LAST, END = 0, 8, 16, 24, 32

OPENING_CHORDS = "F6 | Bbmaj7 | Am7 | D7 | Gm7 | Bbm6"
OPENING_TUNE = """
    F4:2 G4:1 A4:2 C5:3 | D5:3> C5:1 A4:4 | r:1 C5 E5 G5:2> E5:1 C5:2 | D5:3 C5:1 A4 F#4:3 |
    G4:2 A4:1 Bb4:2 D5:3 | F5:3> Db5:1 Bb4:2 G4"""
OPENING_BASS = """
    F2:3 F2:1, C2:4 | Bb1:3 Bb1:1, F2:2 Bb2 | A2:3 A2:1, E2:4 | D2:3 D2:1, A2:2 F#2 |
    G2:3 G2:1, D2:4 | Bb1:3 Bb1:1, Db2:2 Bb1"""
OPENING_WALK = """
    F2:2 A2 C3 A2 | Bb2 F2 D2 Bb1 | A1 C2 E2 Eb2 | D2 F#2 A2 F#2 | G2 F2 D2 G2 | Bb2 F2 Db2 Bb1"""
OPENING_ANSWER = """
    r:4 E4 | F4:4 r:1 D4 F4 G4 | E4:6 G4:2 | F#4:4 r:1 A3 C4 D4 | Bb3:4 F4 | Db4:6 F4:2"""

# Chords, tune and bass of the two ways to end.
OPEN = ("Am7 D7 | Gm7 C7", "A4:1 C5:2 A4:1 F#4:2 A4 | G4:5 r:2 C4:1", "A1:4 D2 | G2:4 C2:2 E2")
CLOSED = ("Gm7 C7 | F6", "A4:1 Bb4:2 A4:1 G4:2 E4 | F4:6 r:2", "G2:2 D2 C2 E2 | F2 C2 F2 A2")

BRIDGE_CHORDS = "Bbmaj7 | Bdim | Fmaj7 | Dm7 | G9 | G9 | Gm7 | C7"
BRIDGE_TUNE = """
    r:1 D5 F5 A5:3> G5:1 F5 | Ab5:3> F5:1 D5:4 | r:1 C5 E5 G5:3> F5:1 E5 | F5:3 D5:1 A4:4 |
    r:1 B4 D5 F5 A5:3> G5:1 | E5:2 D5:1 B4:5 | Bb4:1 D5 F5 A5:2> G5:1 F5 D5 | E5:5 r:3"""
BRIDGE_BASS = """
    Bb2:2 A2 F2 Bb1 | B1 D2 F2 Ab2 | A2 F2 C2 E2 | D2 E2 F2 A2 |
    G2 D2 B1 D2 | G2 A2 B2 D3 | G2 F2 D2 Db2 | C2 E2 G2 C2"""
COMPING = "X--x-...X-...x--"


def compose() -> Tune:
    tune = Tune(tempo=104, metre=(4, 4), steps_per_beat=2, loop=(FIRST, END), swing=0.65)
    vibes = tune.part(band.VIBES, 120, 16)
    whistle = tune.part(band.WHISTLE, 104, -12)
    accordion = tune.part(band.ACCORDION, 94, 26)
    piano = tune.part(band.PIANO, 96, -28)
    strings = tune.part(band.STRINGS, 82, 30)
    bass = tune.part(band.UPRIGHT, 116)
    drums = tune.drums(118)

    for bar, (chords, melody, ending) in ((FIRST, OPEN), (SECOND, CLOSED), (LAST, CLOSED)):
        vibes.play(bar, f"{OPENING_TUNE} | {melody}", 100, octave=int(bar == LAST), hold=1)
        piano.chords(bar, f"{OPENING_CHORDS} | {chords}", 86, "C4", COMPING)
        bass.play(bar, f"{OPENING_WALK if bar == LAST else OPENING_BASS} | {ending}", 102)
        drums.beat(bar, 7, 84, kick="x...o...", chain="x.Xox.Xo", hat="..x...x.")
        drums.beat(
            bar + 7, 1, 84, kick="x.......", chain="x.Xo....", rim="...x.xx.", low=".......x"
        )
    accordion.play(SECOND, f"{OPENING_ANSWER} | D4:4 Bb3 | A3:2 C4:1 D4 F4 G4 A4:2", 84)
    drums.beat(SECOND, 7, 76, rim="......x.")

    whistle.play(BRIDGE, BRIDGE_TUNE, 98)
    piano.chords(BRIDGE, BRIDGE_CHORDS, 82, "D4", "x--..x-.")
    strings.chords(BRIDGE, BRIDGE_CHORDS, 76, "G4")
    bass.play(BRIDGE, BRIDGE_BASS, 102)
    vibes.play(BRIDGE + 5, "r:4 F5:1 A5 B5 D6", 76, hold=1.5)
    vibes.play(BRIDGE + 7, "r:4 G4:1 A4 Bb4 C5", 88)
    drums.beat(BRIDGE, 7, 86, kick="x...o..o", hat="x.Xox.Xo", rim="..x...x.", anvil="." * 15 + "o")
    drums.beat(
        BRIDGE + 7, 1, 80, kick="x.......", snare="..oo.o..", low="......x.", floor=".......x"
    )

    accordion.play(LAST, f"{OPENING_ANSWER} | D4:4 Bb3 | A3:6 r:2", 88)
    drums.beat(LAST, 7, 80, rim="..x...x.")
    vibes.play(END - 1, "r:7 C4:1", 96)
    return tune

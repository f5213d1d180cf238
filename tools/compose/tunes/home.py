"""Home: the haul as a boat song in G major, rocking in 6/8. A step is an eighth note.

The accordion sings it, the whistle answers in the minor, and they end it together.
"""

from compose import notation as band
from compose.notation import Tune

FIRST, SECOND, BRIDGE, LAST, END = 0, 8, 16, 24, 32

CHORDS = "G | C | G | Em | Am7 | D"
TUNE = """
    G4:2 A4:1 B4:2 D5:1 | E5:3> D5:2 C5:1 | B4:2 D5:1 B4:2 A4:1 | G4:3 E4:2 G4:1 |
    A4:2 B4:1 C5:2 E5:1 | D5:3> A4:2 B4:1"""
BASS = "G2:3 D2 | C2 G2 | G2 F#2 | E2 B1 | A1 E2 | D2 F#2"
ANSWER = "B3:6 | C4:3 E4 | D4:6 | B3:6 | C4:3 G4 | F#4:6"

# Chords, tune and bass of the two ways to end.
OPEN = ("C | D7", "C5:2 B4:1 G4:2 B4:1 | A4:5 D4:1", "C2:3 E2 | D2 A1")
CLOSED = ("D7 | G", "C5:2 B4:1 A4:2 F#4:1 | G4:6", "A1:3 D2 | G2 G1")

BRIDGE_CHORDS = "Em | Bm | C | G | Am7 | Em | A7 | D7"
BRIDGE_TUNE = """
    E5:2 F#5:1 G5:2 B5:1 | F#5:3> D5 | E5:2 G5:1 E5:2 C5:1 | D5:5 B4:1 |
    C5:2 E5:1 A5:2> G5:1 | G5:2 E5:1 B4:3 | C#5:2 E5:1 G5:2 E5:1 | D5:5 r:1"""
BRIDGE_BASS = "E2:3 G2 | B1 F#2 | C2 E2 | G2 B1 | A1 C2 | E2 G2 | A2 C#2 | D2 F#2"
ROCKING = ".xx.xx"


def compose() -> Tune:
    tune = Tune(tempo=84, metre=(6, 8), steps_per_beat=2, loop=(FIRST, END))
    accordion = tune.part(band.ACCORDION, 116, 12)
    whistle = tune.part(band.WHISTLE, 102, -14)
    harp = tune.part(band.HARP, 100, -28)
    strings = tune.part(band.STRINGS, 84, 30)
    bass = tune.part(band.UPRIGHT, 116)
    drums = tune.drums(110)

    for bar, (chords, melody, ending) in ((FIRST, OPEN), (SECOND, CLOSED), (LAST, CLOSED)):
        accordion.play(bar, f"{TUNE} | {melody}", 100)
        harp.chords(bar, f"{CHORDS} | {chords}", 80, "D4", ROCKING)
        bass.play(bar, f"{BASS} | {ending}", 100)
        drums.beat(bar, 8, 76, kick="x.....", chain="..ox.o")
    for bar in (SECOND, LAST):
        strings.play(bar, f"{ANSWER} | E4:3 C4 | B3:6", 82)

    whistle.play(BRIDGE, BRIDGE_TUNE, 96)
    strings.chords(BRIDGE, BRIDGE_CHORDS, 76, "G4")
    bass.play(BRIDGE, BRIDGE_BASS, 100)
    drums.beat(BRIDGE, 8, 74, kick="x..o..", rim="...x..", anvil="." * 11 + "o")
    whistle.play(LAST, f"{TUNE} | {CLOSED[1]}", 76, octave=1)
    return tune

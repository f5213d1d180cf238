"""The Hulk: a waltz in G minor, left playing in the liner's ballroom. A step is an eighth note.

A music box has the haul, and a fiddle takes it up. The whole band remembers better days in B flat,
until the gramophone runs down and leaves the ship to creak.
"""

from compose import notation as band
from compose.notation import Tune

INTRO, BOX, DANCE, BALL, EMPTY, RETURN, END = 0, 4, 20, 36, 52, 60, 68

OOM = "C2:3 r:3"
PAH_PAH = "..x-o."

WALTZ_CHORDS = "Gm | Gm/D | C | C/G | Cm | Gm | A7 | D7"
WALTZ_TUNE = """
    G4:3 A4:1 Bb4:2 | D5:6 | E5:3> D5:1 C5:2 | G4:4 r:2 |
    Eb5:3 D5:1 C5:2 | D5:2 Bb4 G4 | C#5:3 E5:1 G5:2 | F#5:4> D5:2"""
WALTZ_ANSWER = """
    Bb3:6 | Bb3:2 A3 G3 | G3:6 | E4:2 D4 C4 | G3:4 A3:2 | Bb3:6 | A3:4 C#4:2 | D4:2 C4 A3"""
CLOSE_CHORDS = "Gm | G7/B | Cm | Ab | Gm/D | D7 | Gm | D7"
CLOSE_TUNE = """
    G5:3> F#5:1 G5:2 | B4:2 D5 F5 | Eb5:3 D5:1 C5:2 | C5:2 Eb5 Ab5> |
    G5:3 D5:1 Bb4:2 | A4:2 C5 F#4 | G4:6 | r:4 D4:2"""
CLOSE_ANSWER = """
    Bb3:4 D4:2 | F4:4 D4:2 | C4:4 Eb4:2 | Eb4:4 C4:2 |
    Bb3:4 D4:2 | C4:4 A3:2 | Bb3:2 D4 Eb4 | D4:2 C4 A3"""

BALL_CHORDS = """
    Bb | Dm/A | Eb | Ebm | Bb/F | G7 | C7 | F7 | Bb | D7/A | Gm | Bb7/F | Eb | Cm | Ab | Ab"""
BALL_TUNE = """
    F5:4> D5:2 | A5:4> F5:2 | G5:1 Ab5 G5:2 Eb5 | Gb5:4> Bb4:2 |
    F5:2 D5 Bb4 | B4:2 D5 G5 | E5:3 G5:1 Bb5:2 | A5:2 G5' Eb5' |
    F5:4> D5:2 | A5:4> F#5:2 | G5:1 A5 Bb5:2 D6 | D6:3> C6:1 Bb5:2 |
    Bb5:4 G5:2 | G5:4 Eb5:2 | Eb5:6 | _:6"""

EMPTY_CHORDS = "Gm | Gm | Ebm/Gb | Ebm/Gb | Gm | C/G | Cm/G | D7"
EMPTY_TUNE = "r:6 | G5:2 A5 Bb5 | Eb6:6 | r:6 | G5:2 Bb5 D6 | E6:6 | Eb6:6 | D6:4 D5:2"


def compose() -> Tune:
    tune = Tune(tempo=138, metre=(3, 4), steps_per_beat=2, loop=(BOX, END), swing=0.54)
    box = tune.part(band.MUSIC_BOX, 116, 16)
    fiddle = tune.part(band.FIDDLE, 114, -12)
    accordion = tune.part(band.ACCORDION, 100, 26)
    piano = tune.part(band.PIANO, 114, -26)
    harp = tune.part(band.HARP, 100, 34)
    strings = tune.part(band.STRINGS, 98, -30)
    choir = tune.part(band.CHOIR, 96, 0)
    bass = tune.part(band.UPRIGHT, 126)
    drums = tune.drums(127)

    def accompany(bar: int, chords: str, level: int) -> None:
        bass.follow(bar, chords, level + 16, OOM)
        piano.chords(bar, chords, level, "C4", PAH_PAH)

    whole_chords = f"{WALTZ_CHORDS} | {CLOSE_CHORDS}"
    whole_tune = f"{WALTZ_TUNE} | {CLOSE_TUNE}"

    accompany(INTRO, "Gm | Gm/D | Gm | D7", 86)
    box.play(INTRO + 3, "r:4 D5:2", 96)

    box.play(BOX, whole_tune, 102, octave=1)
    accompany(BOX, whole_chords, 88)
    strings.play(BOX + 8, CLOSE_ANSWER, 88, hold=1)
    drums.beat(BOX, 16, 74, chain="..x.o.", floor="x" + "." * 23)

    fiddle.play(DANCE, whole_tune, 102, hold=0.98)
    accordion.play(DANCE, f"{WALTZ_ANSWER} | {CLOSE_ANSWER}", 86)
    accompany(DANCE, whole_chords, 88)
    box.play(DANCE + 3, "r:1 C6 E6 G6 E6 C6", 80)
    box.play(DANCE + 14, "r:1 G5 Bb5 D6 G6:2", 80)
    drums.beat(DANCE, 15, 80, kick="x.....", chain="..x.x. ..x.xo", rim="...... ....o.")
    drums.beat(DANCE + 15, 1, 76, snare="o.ooxx")

    fiddle.play(BALL, BALL_TUNE, 104, hold=0.98)
    accordion.play(BALL, BALL_TUNE, 88, octave=-1)
    strings.chords(BALL, BALL_CHORDS, 76, "F4")
    harp.arpeggio(BALL, BALL_CHORDS, 80, "012345", 2)
    bass.follow(BALL, BALL_CHORDS, 106, "C2:3 r:1 C3:2,")
    drums.beat(BALL, 14, 84, kick="X.....", snare="..o.o.", crash="x" + "." * 47)
    for part in (fiddle, accordion, strings):
        part.sag(BALL + 14, 2, 1)

    choir.chords(EMPTY, EMPTY_CHORDS, 90, "Bb3")
    box.play(EMPTY, EMPTY_TUNE, 94)
    bass.follow(EMPTY, EMPTY_CHORDS, 94, "C2:6 | r:6")
    drums.beat(EMPTY, 8, 76, girder="x" + "." * 23, drip="." * 9 + "x" + "." * 6)

    accordion.play(RETURN, CLOSE_TUNE, 98)
    box.play(RETURN, CLOSE_TUNE, 84, octave=1)
    strings.play(RETURN, CLOSE_ANSWER, 86, hold=1)
    accompany(RETURN, CLOSE_CHORDS, 86)
    drums.beat(RETURN, 8, 76, kick="x.....", chain="..x.o.")
    return tune

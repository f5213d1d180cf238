"""The Dredge: the Sump's bass line, crawling in 5/4, counted three, three, two, two eighths.

A step is an eighth note. The vibraphone is the head, and each of its notes drags a tail of fainter
ones from side to side. It breaches with the Sump's hopeful strain turned minor, burrows until only
the drips are left, and comes up thrashing. It is written in C, and sounds in E flat.
"""

from compose import notation as band
from compose.notation import Note, Part, Tune

STIR, CRAWL, HEAD, COILS, BREACH, BURROW, THRASH, END = 0, 1, 5, 13, 21, 29, 37, 45

SKANK = ".x..x..x.."
SLITHER = "C2:2> D2:1 Eb2:2> C2:1' G2:2> Gb2 | G2:2> G2:1' Eb2:2> D2:1 C2:2> G1"
HEAVE = "C2:2> C2:1' C3:2> C2:1' G2:2> C2"

HEAD_CHORDS = "Cm | Cm | F | Fm | Cm | Cm | Db | G"
HEAD_BASS = f"""
    {SLITHER} | F2:2> G2:1 A2:2> F2:1' C3:2> A2 | Ab2:2> G2:1 F2:2> F2:1' C2:2> Bb1 |
    {SLITHER} | Db2:2> Eb2:1 F2:2> Db2:1' Ab2:2> F2 | G2:2> G2:1' D2:2> D2:1' G1:2> B1"""
HEAD_TUNE = """
    C5:2> D5:1 Eb5:3 G5:2> Eb5 | G5:6> Gb5:1 F5 Eb5:2 | C5:3> F5 A5:4> | Ab5:3> F5 C5:4 |
    C5:2> D5:1 Eb5:3 G5:2> Eb5 | G5:3> C6 Bb5:2 G5 | Ab5:3> F5 Db5:2 F5 | D5:3> B4 G4:4"""
HEAD_ANSWER = """
    G4:6 Eb4:4 | G4:3 Eb4 C4:4 | A4:6> F4:4 | C5:3> Ab4 F4:4 |
    G4:6 Eb4:4 | Eb4:3 G4 C5:4 | Db5:6> Ab4:4 | B4:3> G4 D4:4"""

BREACH_CHORDS = "Abm | Abm | Gm | Gm | Fm | Fm | Db | G"
BREACH_TUNE = """
    B4:3> Eb5 Ab5:4> | Eb5:6 Db5:2 B4 | Bb4:3> D5 G5:4> | D5:6 C5:2 Bb4 |
    Ab4:3> C5 F5:4> | C5:3 F5 C6:4> | Ab5:6> F5:2 Db5 | G5:3> D5 B4:2 G4"""

BURROW_CHORDS = "Cm | Cm | Ab/C | Ab/C | F/C | Fm/C | Db | G"
BURROW_PINGS = """
    G5:6 r:4 | r:10 | Ab5:6 r:4 | r:10 | A5:6 r:4 | C6:6 r:4 | Db6:6 F5:4 | D6:3 B5 G5:4"""

THRASH_CHORDS = "Cm | Cm | Ebm | Ebm | Fm | Db | G | G"
THRASH_TUNE = """
    G5:1> Gb5 F5 Eb5:3> C5:2 Eb5 | G5:3> C6 G5:4 |
    Bb5:1> A5 Ab5 Gb5:3> Eb5:2 Gb5 | Bb5:3> Eb6 Bb5:4 |
    C6:1> B5 Bb5 Ab5:3> F5:2 Ab5 | Db6:3> Ab5 F5:4 | D6:3> B5 G5:2 F5 | D5:3> B4 G4:4"""

ONE = "X" + "." * 9


def trail(head: Part, sides: tuple[Part, Part]) -> None:
    """Repeats each note on every step that it lasts, ever fainter, on alternate sides."""
    for note in head.notes:
        for step in range(1, round(note.length)):
            segment = Note(note.start + step, 0.9, note.key, note.velocity * 0.84**step)
            sides[step % 2].notes.append(segment)


def churn(drums: Part, bar: int, bars: int) -> None:
    drums.beat(bar, bars, 114, kick="X.. x.. .. x.", snare="... ... X. ..", floor="..o ..o .. .x")
    drums.beat(bar, bars, 94, hat="Xox Xox .o xo", drop="." * 19 + "X")


def flail(drums: Part, bar: int, bars: int) -> None:
    drums.beat(bar, 1, 102, crash=ONE)
    drums.beat(bar, bars, 114, kick="X.x ..x X. .x", snare="... X.. .. X.")
    drums.beat(bar, bars, 96, chain="xox xox xo xo", valve="... ... x. ..")


def gulp(drums: Part, bar: int) -> None:
    drums.beat(bar, 1, 114, kick="X.. X.. X. X.", high="Xxx ... .. ..", low="... Xxx .. ..")
    drums.beat(bar, 1, 114, floor="... ... Xx ..", snare="... ... .. XX")


def compose() -> Tune:
    tune = Tune(tempo=184, metre=(5, 4), steps_per_beat=2, loop=(CRAWL, END), transpose=3)
    head, left, right = (tune.part(band.VIBES, 124, pan) for pan in (0, -52, 52))
    reed = tune.part(band.ACCORDION, 104, 22)
    skank = tune.part(band.ORGAN, 92, -26)
    choir = tune.part(band.CHOIR, 100, 12)
    # The sub bass alone would be lost on a television.
    basses = (tune.part(band.SUB_BASS, 88), tune.part(band.BASS, 92))
    drums = tune.drums(122)

    gulp(drums, STIR)
    drums.beat(STIR, 1, 110, girder=ONE)

    for bass in basses:
        bass.play(CRAWL, f"{SLITHER} | {SLITHER}", 102, hold=0.88)
        bass.play(HEAD, f"{HEAD_BASS} | {HEAD_BASS}", 102, hold=0.88)
        bass.follow(BREACH, BREACH_CHORDS, 102, HEAVE)
        bass.follow(BURROW, BURROW_CHORDS, 100, "C2:1> C2:2 r:3 C2:1 C2:2, r:1")
        bass.follow(THRASH, THRASH_CHORDS, 102, HEAVE)

    skank.chords(CRAWL, "Cm | Cm | Cm | Cm", 100, "Eb4", SKANK)
    churn(drums, CRAWL, 3)
    gulp(drums, CRAWL + 3)

    for bar in (HEAD, COILS):
        head.play(bar, HEAD_TUNE, 108)
        skank.chords(bar, HEAD_CHORDS, 98, "C4", SKANK)
        drums.beat(bar, 1, 104, girder=ONE)
        churn(drums, bar, 7)
        gulp(drums, bar + 7)
    reed.play(COILS, HEAD_ANSWER, 94)

    for bar, line, chords in (
        (BREACH, BREACH_TUNE, BREACH_CHORDS),
        (THRASH, THRASH_TUNE, THRASH_CHORDS),
    ):
        head.play(bar, line, 108)
        reed.play(bar, line, 96, octave=-1)
        choir.chords(bar, chords, 86, "G3")
        flail(drums, bar, 7)
        gulp(drums, bar + 7)

    head.play(BURROW, BURROW_PINGS, 100)
    choir.chords(BURROW, BURROW_CHORDS, 96, "G3")
    choir.swell(BURROW + 4, 4, 100)
    drums.beat(BURROW, 7, 108, kick="Xx. ... xo ..", girder=ONE + "." * 10, drip="...X..x")
    drums.beat(BURROW + 4, 3, 104, floor="..o xox .. xx", hat="xo")
    gulp(drums, BURROW + 7)

    trail(head, (left, right))
    return tune

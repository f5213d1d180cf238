"""Runs the painters and the composer, as a person would, in a copy of the tools."""

import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import ledger

TOOLS = Path(__file__).resolve().parents[1]


class Generators(unittest.TestCase):
    def setUp(self) -> None:
        top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.tools, self.assets = top / "tools", top / "assets"
        for package in ("paint", "compose", "ledger"):
            shutil.copytree(TOOLS / package, self.tools / package)

    def generate(self, command: str) -> str:
        arguments = [sys.executable, "-m", *command.split()]
        return subprocess.check_output(arguments, cwd=self.tools, text=True)

    def contents(self) -> dict[str, bytes]:
        files = (file for file in self.assets.rglob("*") if file.is_file())
        return {file.relative_to(self.assets).as_posix(): file.read_bytes() for file in files}

    def test_only_untouched_files_follow_their_painter(self) -> None:
        self.generate("paint marks panel reticle")
        (self.assets / "ui/marks.toml").write_text("cell = [8, 8]\n")
        (self.assets / "ui/reticle.png").unlink()
        before = self.contents()
        # Every picture now comes out upside down.
        painter = self.tools / "paint/sheet.py"
        painter.write_text(painter.read_text().replace("(pixels).save", "(pixels[::-1]).save"))

        said = self.generate("paint marks panel reticle")
        after = self.contents()
        changed = {path for path in after if after[path] != before.get(path)}
        self.assertEqual(changed, {"ui/panel.png", ledger.FILE.name})
        self.assertIn("ui/marks.toml is not as it was generated", said)
        self.assertIn("ui/reticle.png was deleted", said)

        self.generate("paint marks reticle --restore")
        self.assertEqual(set(self.contents()) - set(after), {"ui/reticle.png"})
        for path in ("ui/marks.png", "ui/marks.toml"):
            self.assertEqual(self.contents()[path], before[path])

    def test_the_composer_keeps_a_persons_sounds_and_tunes(self) -> None:
        (self.assets / "music").mkdir(parents=True)
        (self.assets / "music/title.mid").write_bytes(b"never generated")
        self.generate("compose jump")
        generated = self.contents()["sounds/jump.wav"]
        (self.assets / "sounds/jump.wav").write_bytes(generated[:-2])
        before = self.contents()

        self.generate("compose jump title --restore")
        self.assertEqual(self.contents(), before)
        (self.assets / "sounds/jump.wav").unlink()
        self.generate("compose jump --restore")
        self.assertEqual(self.contents()["sounds/jump.wav"], generated)

    def test_nothing_is_written_but_through_the_ledger(self) -> None:
        writes = re.compile(r"write_(text|bytes)\(|\bopen\(|\.save\((?!(file=)?buffer)")
        sources = [*TOOLS.glob("paint/**/*.py"), *TOOLS.glob("compose/**/*.py")]
        writers = [source.name for source in sources if writes.search(source.read_text("utf-8"))]
        self.assertEqual(
            sorted(writers), ["lineup.py", "review.py"], "only the file named on the command line"
        )

    def test_settings_rooms_and_words_are_never_generated(self) -> None:
        by_people = r"(area|sounds|instruments)\.toml$|\.tmx$|\.txt$"
        listed = ledger.FILE.read_text("utf-8").splitlines()
        self.assertTrue(listed)
        self.assertEqual([line for line in listed if re.search(by_people, line)], [])

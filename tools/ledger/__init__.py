"""Writes generated files into assets/, and never over what a person changed.

The ledger, `assets/generated.sha256`, holds the hash of each file as it was last generated. A file
that still has that hash may be replaced. One that does not, or that the ledger does not list, is
a person's work.
"""

import argparse
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
FILE = ASSETS / "generated.sha256"


@dataclass
class Settings:
    """What the command line asked for."""

    restore: bool = False


SETTINGS = Settings()


def parse_arguments(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Reads a generator's command line, with the option that they all share."""
    parser.add_argument(
        "--restore", action="store_true", help="also write files that have been deleted"
    )
    arguments = parser.parse_args()
    SETTINGS.restore = arguments.restore
    return arguments


def write(files: Mapping[str, bytes]) -> None:
    """Writes `files`, by their paths within assets/. They describe one another, as a picture and
    its TOML file do, so if a person changed one, none is written."""
    hashes = _read()
    for path, content in files.items():
        if change := _change(ASSETS / path, hashes.get(path), content):
            print(f"kept {' and '.join(files)}: {path} {change}", flush=True)
            return
    for path, content in files.items():
        (ASSETS / path).parent.mkdir(parents=True, exist_ok=True)
        _replace(ASSETS / path, content)
        hashes[path] = _hash(content)
    _replace(FILE, "".join(f"{hashes[path]}  {path}\n" for path in sorted(hashes)).encode())


def _change(file: Path, generated: str | None, content: bytes) -> str | None:
    """What a person did to `file` that writing `content` would undo."""
    if not file.exists():
        return "was deleted; --restore writes it" if generated and not SETTINGS.restore else None
    if _hash(file.read_bytes()) in (generated, _hash(content)):
        return None
    return "is not as it was generated; to replace it, delete it and pass --restore"


def _read() -> dict[str, str]:
    lines = FILE.read_text("utf-8").splitlines() if FILE.exists() else []
    return {path: digest for digest, _, path in (line.partition("  ") for line in lines) if path}


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _replace(file: Path, content: bytes) -> None:
    """An interrupted run must not leave half a file, which would look like a person's change."""
    draft = file.with_name(f".{file.name}.new")
    draft.write_bytes(content)
    draft.replace(file)

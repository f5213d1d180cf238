"""Repaints assets: `python -m paint [NAME...]`, run from tools/."""

import argparse
import importlib
import pkgutil

import ledger
import paint
from paint.sheet import Jobs


def all_jobs() -> Jobs:
    """Gathers the `JOBS` table of every subpackage."""
    jobs: Jobs = {}
    for module in pkgutil.iter_modules(paint.__path__):
        if module.ispkg:
            jobs |= importlib.import_module(f"paint.{module.name}").JOBS
    return jobs


def main() -> None:
    """Runs the jobs named on the command line, or all of them."""
    jobs = all_jobs()
    parser = argparse.ArgumentParser(prog="python -m paint", description=paint.__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(jobs)}")
    names = ledger.parse_arguments(parser).names or list(jobs)
    if unknown := [name for name in names if name not in jobs]:
        parser.error(f"cannot paint {', '.join(unknown)}; choose from {', '.join(jobs)}")
    for name in names:
        print(name, flush=True)
        jobs[name]()


if __name__ == "__main__":
    main()

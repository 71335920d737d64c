"""Command line: `python -m tools.sample [OUT]`."""

import argparse
from pathlib import Path

from tools.sample import clif, eicu, mimic_iv
from tools.sample.cohort import load_cohort


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sample", description="Write the made-up sample.")
    parser.add_argument("out", nargs="?", type=Path, default=Path("sample"), help="output folder (default: sample)")
    out, cohort = parser.parse_args().out, load_cohort()
    mimic_iv.write(cohort, out / "mimic-iv")
    eicu.write(cohort, out / "eicu")
    clif.write(cohort, out / "clif")


if __name__ == "__main__":
    main()

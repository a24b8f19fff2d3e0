#!/usr/bin/env python3
"""Times the solver with JMH, against a textbook search."""

import argparse
import json
import subprocess
from pathlib import Path

from harness import BENCH_JAVA, build


def workload(line: str) -> str:
    custom = json.loads(line)["puzzle"]["custom"]
    lists = custom["setup"]["capacities"], custom["goal"]["state"]["levels"]
    return "state " + " ".join(",".join(map(str, numbers)) for numbers in lists)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "cases",
        nargs="?",
        type=Path,
        help='JSON lines, each with a custom "puzzle": empty jugs, tap, drain and a goal state',
    )
    cases = parser.parse_args().cases
    hard = [workload(line) for line in cases.read_text().splitlines()] if cases else []
    build()
    subprocess.run([*BENCH_JAVA, "dev.decant.bench.SolverReport", *hard], check=True)


if __name__ == "__main__":
    main()

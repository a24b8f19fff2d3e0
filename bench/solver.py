#!/usr/bin/env python3
"""Times the solver: against a textbook search, against the release, or to its limits."""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from harness import JAVA, ROOT, build

RELEASE = "9b6ff7f"
BENCH_JAR = str(ROOT / "bench/target/bench.jar")
WARM_JAVA = [JAVA, "-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"]
ROUNDS = 3
GOAL_STATES = [
    "state 401,59,600,7,4 3,2,5,0,1",
    "state 613,29,47,11 200,5,33,11",
    "state 41,43,47,53 0,20,30,9",
    "state 3,11,22222 3,8,11111",
    "state 997,1009,1013 0,0,500",
]


def workload(line: str) -> str:
    custom = json.loads(line)["puzzle"]["custom"]
    lists = custom["setup"]["capacities"], custom["goal"]["state"]["levels"]
    return "state " + " ".join(",".join(map(str, numbers)) for numbers in lists)


def compile_release(folder: Path) -> None:
    archive = ["git", "archive", RELEASE, "solver/src/main/java"]
    sources = subprocess.run(archive, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    subprocess.run(["tar", "x"], cwd=folder, check=True, input=sources)
    javac = [JAVA + "c", "-proc:none", "-cp", BENCH_JAR, "-d", str(folder)]
    subprocess.run([*javac, *map(str, folder.rglob("*.java"))], check=True)


def times(class_path: str, workloads: list[str]) -> list[tuple[int, float]]:
    """The steps and the CPU milliseconds of each workload, in a JVM of their own."""
    command = [*WARM_JAVA, "-cp", class_path, "dev.decant.bench.SearchTimes", *workloads]
    rows = map(str.split, subprocess.check_output(command, text=True).splitlines())
    return [(int(steps), int(nanos) / 1e6) for steps, nanos in rows]


def against_release(workloads: list[str]) -> None:
    now, then = [], []
    with tempfile.TemporaryDirectory() as release:
        compile_release(Path(release))
        for _ in range(ROUNDS):
            now.append(times(BENCH_JAR, workloads))
            then.append(times(release + os.pathsep + BENCH_JAR, workloads))
    rows = []
    for i, name in enumerate(workloads):
        if now[0][i][0] != then[0][i][0]:
            raise SystemExit(f"{name}: the two solvers' plans differ in length")
        rows.append((name, median(run[i][1] for run in now), median(run[i][1] for run in then)))
    rows.append(("all", sum(row[1] for row in rows), sum(row[2] for row in rows)))
    print(f"CPU time against release {RELEASE}")
    for name, ours, theirs in rows:
        print(f"  {name:<46} {ours:7.1f} ms against {theirs:7.1f}: {theirs / ours:5.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    reports = parser.add_subparsers(dest="report", required=True)
    reports.add_parser("classic", help="plain search and the closed form, with JMH")
    reports.add_parser("reach", help="the largest jugs, guided beside breadth-first")
    states = reports.add_parser("states", help=f"goal states, beside release {RELEASE}")
    states.add_argument(
        "cases",
        nargs="?",
        type=Path,
        help='JSON lines, each with a custom "puzzle": empty jugs, tap, drain and a goal state',
    )
    args = parser.parse_args()
    build()
    if args.report == "states":
        lines = args.cases.read_text().splitlines() if args.cases else []
        against_release([workload(line) for line in lines if line.strip()] or GOAL_STATES)
    else:
        report = "ReachReport" if args.report == "reach" else "SolverReport"
        subprocess.run([*WARM_JAVA, "-cp", BENCH_JAR, f"dev.decant.bench.{report}"], check=True)


if __name__ == "__main__":
    main()

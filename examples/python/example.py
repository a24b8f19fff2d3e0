"""Calls the decant server whose address is the first argument."""

import sys
from pathlib import Path

import grpc
from decant.v1.puzzle_pb2 import Puzzle, ThreeJugPuzzle, TwoJugPuzzle
from decant.v1.puzzle_service_pb2 import (
    VERDICT_UNSOLVABLE,
    SolveRequest,
    StreamStepsRequest,
    Summary,
)
from decant.v1.puzzle_service_pb2_grpc import PuzzleServiceStub


def two_jugs(a: int, b: int, target: int) -> Puzzle:
    return Puzzle(two_jugs=TwoJugPuzzle(capacity_a=a, capacity_b=b, target=target))


def main(channel: grpc.Channel) -> None:
    decant = PuzzleServiceStub(channel)

    def solve(puzzle: Puzzle) -> Summary:
        return decant.Solve(SolveRequest(puzzle=puzzle, step_limit=0), timeout=10).summary

    print(f"two jugs: {solve(two_jugs(3, 5, 4)).step_count} steps")
    three_jugs = ThreeJugPuzzle(capacity_a=10, capacity_b=7, capacity_c=3, target=5)
    print(f"three jugs: {solve(Puzzle(three_jugs=three_jugs)).step_count} steps")

    for event in decant.StreamSteps(StreamStepsRequest(puzzle=two_jugs(3, 5, 4))):
        if event.HasField("step"):
            print(f"{event.step.number}. {event.step.instruction} ->", *event.step.state.levels)

    # No solution is an answer; a bad request is an error.
    summary = solve(two_jugs(2, 4, 3))
    if summary.verdict == VERDICT_UNSOLVABLE:
        print(f"unsolvable: {summary.explanation}")
    try:
        solve(two_jugs(0, 5, 4))
    except grpc.RpcError as error:
        if error.code() != grpc.StatusCode.INVALID_ARGUMENT:
            raise
        print(f"refused: {error.details()}")

    size = 5 * 10**17
    print(f"exact: {solve(two_jugs(size - 1, size, size // 2)).step_count} steps")


if __name__ == "__main__":
    # Balance calls over the name's addresses, and retry UNAVAILABLE.
    config = Path(__file__).parents[1].joinpath("service-config.json").read_text()
    with grpc.insecure_channel(sys.argv[1], [("grpc.service_config", config)]) as server:
        main(server)

"""Timing, shared by the benchmarks."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

UNPUZZLE = str(Path(sys.executable).with_name("unpuzzle"))


class Clue(NamedTuple):
    clue: str
    fodder: str
    lengths: str
    answer: str


class Cost(NamedTuple):
    cpu: float  # seconds, user and system, of all threads
    wall: float


def read_clues(path: Path) -> list[Clue]:
    return [Clue(**json.loads(line)) for line in path.read_text("utf-8").splitlines()]


def run_once(command: Sequence[str], cores: Iterable[int] | None = None) -> Cost:
    """The cost of a whole process, whose output is thrown away."""
    ours = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores or ours)
    silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    start = time.perf_counter()
    process = os.posix_spawnp(command[0], list(command), os.environ, file_actions=silence)
    _, status, usage = os.wait4(process, 0)
    wall = time.perf_counter() - start
    os.sched_setaffinity(0, ours)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, wall)


def peak_megabytes(command: Sequence[str]) -> float:
    """By GNU time, since a child of this process would be charged for this process's memory."""
    with tempfile.NamedTemporaryFile("r") as report:
        run_once(["/usr/bin/time", "--quiet", "--format=%M", f"--output={report.name}", *command])
        return int(report.read()) / 1000


@contextmanager
def serving(home: str) -> Iterator[tuple[str, "subprocess.Popen[bytes]"]]:
    """A server's address, and its process."""
    command = [UNPUZZLE, "serve", "--no-browser", "--port=0"]
    environment = {**os.environ, "UNPUZZLE_HOME": home}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().decode().strip(), server
        finally:
            server.terminate()


def median_cost(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def cpu_beside_bare_python(command: Sequence[str], rounds: int) -> tuple[float, float]:
    """Median milliseconds for `python -c pass` and for the command, run in turns."""
    run_once(command)
    pairs = [(run_once([sys.executable, "-c", "pass"]), run_once(command)) for _ in range(rounds)]
    bare, ours = (1000 * median_cost(costs).cpu for costs in zip(*pairs, strict=True))
    return bare, ours


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]

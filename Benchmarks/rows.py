"""The rows of the benchmark's table, and the ways that their figures are taken."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parent.parent


@dataclass
class Programs:
    """TintypeBenchmarks as `swift test` would build it, and a folder to work in."""

    debug: Path
    folder: str


@dataclass
class Row:
    """Tintype's time and a peer's for the same work, once for each round."""

    name: str
    target: float | None
    rounds: list[tuple[float, float]] = field(default_factory=list)

    def __str__(self) -> str:
        ours, theirs = (
            statistics.median(times) for times in zip(*self.rounds, strict=True)
        )
        ratios = [tintype / peer for tintype, peer in self.rounds]
        ratio = statistics.median(ratios)
        verdict = (
            ""
            if self.target is None
            else f"{self.target:.2f} {'met' if ratio <= self.target else 'MISSED'}"
        )
        spread = f"{min(ratios):.2f}-{max(ratios):.2f}"
        return f"{self.name:40}{ours:10.1f}{theirs:10.1f}{ratio:8.2f}{spread:>12}  {verdict}"


def ask(executable: Path, *arguments: str) -> Any:
    """Runs a subcommand of TintypeBenchmarks, and reads its answer if it gives one."""
    output = subprocess.run(
        [executable.resolve(), *arguments], check=True, stdout=subprocess.PIPE
    ).stdout
    lines = [line for line in output.splitlines() if b": note: " not in line]
    return json.loads(b"\n".join(lines)) if lines else None


def median_milliseconds(work: Callable[[], None], runs: int = 40) -> float:
    """Measures as TintypeBenchmarks does: CPU time, after three runs that warm the caches."""
    times = []
    for _ in range(3 + runs):
        start = time.process_time()
        work()
        times.append((time.process_time() - start) * 1000)
    return statistics.median(times[3:])

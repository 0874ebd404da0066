"""Rows for whole assertions, for `tintype compare`, and for how both grow."""

import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from peers import Shadows, Skia
from rows import REPOSITORY, Programs, Row, ask, median_milliseconds


def assertion_rows(programs: Programs, rounds: int) -> Iterator[Row]:
    skia = Skia(ask(programs.debug, "scene"), Shadows.WHOLE)
    verify = Row("Verify, against Skia's drawing", 1)
    debug = Row("Verify, debug against release", 1.3)
    record = Row("Record, against Skia and libpng", 0.3)
    size = Row("File kB, against libpng's default", 1)
    for _ in range(min(rounds, 9)):
        ours = ask(programs.debug, "verify", programs.folder)
        drawing = median_milliseconds(skia.draw)
        release = ask(programs.release, "verify", programs.folder)
        verify.rounds.append((ours["verify"], drawing))
        debug.rounds.append((ours["verify"], release["verify"]))
        record.rounds.append((ours["record"], drawing + ours["default encoding"]))
        size.rounds.append((ours["bytes"] / 1000, ours["default bytes"] / 1000))
    yield from (verify, debug, record, size)


def size_rows(programs: Programs, rounds: int) -> Iterator[Row]:
    files = ask(programs.debug, "sizes", str(REPOSITORY / "Snapshots"))
    for name, key in (("pictures", "picture"), ("snapshots", "snapshot")):
        sizes = [(file[key] / 1000, file["default"] / 1000) for file in files]
        yield Row(f"The gallery's {name}, kB, likewise", 1, sizes)


def core_rows(programs: Programs, rounds: int) -> Iterator[Row]:
    cores = sorted(os.sched_getaffinity(0))
    row = Row("72 variants by the clock, 2 cores to 1", 1 / 1.7)
    if len(cores) < 2:
        print(f"{row.name}: skipped, since this machine has one core")
        return

    def on(count: int) -> float:
        os.sched_setaffinity(0, cores[:count])
        try:
            return float(ask(programs.debug, "matrix", programs.folder))
        finally:
            os.sched_setaffinity(0, cores)

    row.rounds = [(on(2), on(1)) for _ in range(min(rounds, 5))]
    yield row


def time_to_find_a_difference(*command: str | Path) -> float:
    start = time.perf_counter()
    status = subprocess.run(command, capture_output=True, check=False).returncode
    if status != 1:
        raise SystemExit(f"{command[0]} ended with status {status}, and not 1")
    return (time.perf_counter() - start) * 1000


def compare_rows(programs: Programs, rounds: int) -> Iterator[Row]:
    ask(programs.debug, "pair", programs.folder)
    old, new, diff = (f"{programs.folder}/{n}.png" for n in ("old", "new", "diff"))
    tintype = programs.release.with_name("tintype")
    row = Row("Compare by the clock, to ImageMagick", 1 / 5)
    for _ in range(rounds):
        ours = time_to_find_a_difference(tintype, "compare", old, new, "--diff", diff)
        theirs = time_to_find_a_difference("compare", "-metric", "AE", old, new, diff)
        row.rounds.append((ours, theirs))
    yield row


def scaling_rows(programs: Programs, rounds: int) -> Iterator[Row]:
    answers = [
        ask(programs.debug, "scaling", programs.folder) for _ in range(min(rounds, 3))
    ]
    for name in ("views", "pixels"):
        pairs = [(answer[name][1], answer[name][0]) for answer in answers]
        yield Row(f"Ten times the {name}", 12, pairs)


def volume_rows(programs: Programs, rounds: int) -> Iterator[Row]:
    ask(programs.debug, "many", programs.folder, "2000", "record")
    for job in ("pass", "fail"):
        many, few = (
            ask(programs.debug, "many", programs.folder, count, job)
            for count in ("2000", "200")
        )
        times = (many["milliseconds"], few["milliseconds"])
        yield Row(f"2,000 screens to 200, all {job}", 12, [times])
        peaks = (many["megabytes"], few["megabytes"])
        yield Row(f"Peak MB, 2,000 to 200, all {job}", 1.2, [peaks])

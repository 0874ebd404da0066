"""Rows for whole assertions, for `tintype compare`, and for how both grow."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from peers import Shadows, Skia
from rows import REPOSITORY, Programs, Row, ask, median_milliseconds


def assertion_rows(programs: Programs, rounds: int) -> Iterator[Row]:
    skia = Skia(ask(programs.debug, "scene"), Shadows.WHOLE)
    cards = Row("Verify cards, against Skia's drawing", 0.2)
    form = Row("Verify a form with bars, likewise", 0.35)
    settings = Row("Verify a settings screen, likewise", None)
    record = Row("Record, against Skia and libpng", 0.3)
    size = Row("File kB, against libpng's default", 1)
    for _ in range(min(rounds, 9)):
        ours = ask(programs.debug, "verify", programs.folder)
        drawing = median_milliseconds(skia.draw)
        screens = ask(programs.debug, "screens", programs.folder)
        cards.rounds.append((ours["verify"], drawing))
        form.rounds.append((screens["form"], drawing))
        settings.rounds.append((screens["settings"], drawing))
        record.rounds.append((ours["record"], drawing + ours["default encoding"]))
        size.rounds.append((ours["bytes"] / 1000, ours["default bytes"] / 1000))
    yield from (cards, form, settings, record, size)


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
    tintype = programs.debug.with_name("tintype")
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
    # The screens are alike, and recording each would take minutes.
    ask(programs.debug, "many", programs.folder, "1", "record")
    first = Path(programs.folder, "Snapshots/Bench/Bench/test.many0")
    for index in range(1, 10_000):
        shutil.copytree(first, first.with_name(f"test.many{index}"))
    for job, count in (("pass", 10_000), ("fail", 1_000)):
        many, few = (
            ask(programs.debug, "many", programs.folder, str(screens), job)
            for screens in (count, count // 10)
        )
        times = (many["milliseconds"], few["milliseconds"])
        yield Row(f"{count:,} screens to a tenth, all {job}", 12, [times])
        yield Row("Their peak MB, to the limit", 1, [(many["megabytes"], 300)])

"""Times Tintype beside its peers, in alternating rounds, and prints the ratios."""

import argparse
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import building
import pipeline
from peers import Cairo, Shadows, Skia
from rows import Programs, Row, ask, median_milliseconds


def drawing_rows(programs: Programs, rounds: int) -> list[Row]:
    executable = programs.debug
    scene = ask(executable, "scene")
    contests = [
        (Row("Draw, against Skia", 0.4), "shadows", Skia(scene, Shadows.WHOLE).draw),
        (Row("Draw, against Cairo", 0.7), "shadows", Cairo(scene, Shadows.WHOLE).draw),
        (
            Row("Draw without shadows, against Skia", 1),
            "plain",
            Skia(scene, Shadows.NONE).draw,
        ),
        (
            Row("Draw without shadows, against Cairo", None),
            "plain",
            Cairo(scene, Shadows.NONE).draw,
        ),
        (
            Row("Draw, against hand-clipped Skia", 0.4),
            "shadows",
            Skia(scene, Shadows.CLIPPED).draw,
        ),
        (
            Row("Draw, against hand-clipped Cairo", 0.7),
            "shadows",
            Cairo(scene, Shadows.CLIPPED).draw,
        ),
    ]
    for _ in range(rounds):
        ours = ask(executable, "draw")
        for row, variant, draw in contests:
            row.rounds.append((ours[variant], median_milliseconds(draw)))
    return [row for row, _, _ in contests]


def save_pictures(executable: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    ask(executable, "picture", str(folder / "tintype.png"))
    scene = ask(executable, "scene")
    peers: dict[str, Skia | Cairo] = {
        "skia": Skia(scene, Shadows.WHOLE),
        "cairo": Cairo(scene, Shadows.WHOLE),
    }
    for name, peer in peers.items():
        peer.draw()
        peer.save(str(folder / f"{name}.png"))


SUITES: dict[str, Callable[[Programs, int], Iterable[Row]]] = {
    "draw": drawing_rows,
    "assert": pipeline.assertion_rows,
    "sizes": pipeline.size_rows,
    "cores": pipeline.core_rows,
    "compare": pipeline.compare_rows,
    "scaling": pipeline.scaling_rows,
    "volume": pipeline.volume_rows,
    "build": building.build_rows,
    "app": building.app_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="SwiftPM's build folder")
    parser.add_argument("--rounds", type=int, default=61)
    parser.add_argument("--only", nargs="+", choices=SUITES, default=SUITES)
    parser.add_argument(
        "--pictures", type=Path, metavar="FOLDER", help="also save what each one draws"
    )
    options = parser.parse_args()
    debug = options.build / "debug/TintypeBenchmarks"
    if not debug.is_file():
        parser.error(f"{debug} is missing: run make bench")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.pictures:
        save_pictures(debug, options.pictures)
    print(
        f"{'Median CPU milliseconds, unless named':40}{'Tintype':>10}{'Other':>10}{'Ratio':>8}{'Range':>12}  At most"
    )
    with tempfile.TemporaryDirectory() as folder:
        for name in options.only:
            for row in SUITES[name](Programs(debug, folder), options.rounds):
                print(row, flush=True)


if __name__ == "__main__":
    main()

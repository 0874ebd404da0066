"""Rows for how long a team waits: for its first build, and for a verdict after an edit."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from rows import REPOSITORY, Programs, Row

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Shop",
  dependencies: [.package(name: "Tintype", path: "../Tintype")],
  targets: [
    .testTarget(
      name: "ShopTests",
      dependencies: [.product(name: "TintypeTesting", package: "Tintype")])
  ]
)
"""

TEST = """import TintypeTesting
import TintypeUI
import XCTest

final class ShopTests: XCTestCase {
  func testLabel() { assertSnapshots { Text("Shop") } }
}
"""

ROW = """import SwiftUI

struct Row%(n)d: View {
  @State private var isOn = true

  var body: some View {
    List {
      Toggle("Setting %(n)d", isOn: $isOn)
      Label("Title", systemImage: "star").font(.headline)
    }
  }
}
"""

FIRST_RELEASE = "994b806"


def seconds(folder: Path, *command: str | Path, status: int = 0) -> float:
    """Times a command by the clock. One that ends otherwise did the wrong work."""
    start = time.perf_counter()
    result = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, check=False
    )
    if result.returncode != status:
        raise SystemExit(f"{command[:2]} failed:\n{result.stdout}{result.stderr}")
    return time.perf_counter() - start


def first_build(folder: Path, revision: str) -> float:
    package = folder / "Shop"
    (package / "Tests/ShopTests").mkdir(parents=True)
    (package / "Tests/ShopTests/ShopTests.swift").write_text(TEST)
    (package / "Package.swift").write_text(MANIFEST)
    seconds(folder, "git", "clone", "--no-checkout", REPOSITORY, "Tintype")
    seconds(folder / "Tintype", "git", "checkout", revision)
    return seconds(package, "swift", "build", "--build-tests")


def build_rows(programs: Programs, rounds: int) -> Iterator[Row]:
    now, then = (
        first_build(Path(programs.folder, revision), revision)
        for revision in ("HEAD", FIRST_RELEASE)
    )
    yield Row(f"A first build, in seconds, to {FIRST_RELEASE}'s", 1.15, [(now, then)])


def app_rows(programs: Programs, rounds: int) -> Iterator[Row]:
    """An app of 100 files, of which every fifth has a preview, under an installed command."""
    folder = Path(programs.folder, "app")
    (folder / "App").mkdir(parents=True)
    for n in range(100):
        preview = "" if n % 5 else f"\n#Preview {{ Row{n}() }}\n"
        (folder / f"App/Row{n}.swift").write_text(ROW % {"n": n} + preview)
    seconds(REPOSITORY, "make", "install", f"PREFIX={folder}/prefix")
    tintype = folder / "prefix/bin/tintype"
    seconds(folder, tintype, "init", "App", "--output", "Previews")
    package = folder / "Previews"
    seconds(package, tintype, "record")
    compiled = len(list(package.glob(".build/**/TintypeUI.build")))
    yield Row("Builds of the engines, to a first report", 1, [(1 + compiled, 1)])

    row = Row("An edit to its verdict, s, to the limit", 1)
    for edit in range(min(rounds, 3)):
        text = (ROW % {"n": 0}).replace("Title", f"Title {edit}")
        (folder / "App/Row0.swift").write_text(text + "\n#Preview { Row0() }\n")
        row.rounds.append((seconds(package, tintype, "verify", status=1), 10))
    yield row

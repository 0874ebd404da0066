import Foundation
import TestBasics
import TestPictures
import TintypeImage
import TintypeReport
import TintypeScene
import TintypeStore
import XCTest

/// A run with a result of every kind, and its report.
struct SampleRun {
  static let awkward = "</script><b id=\"injected\">&amp; 'a' `b` | *c* \u{1B}[31m"

  let bench: Workbench
  let report: Report

  init(for test: XCTestCase) throws {
    bench = try Workbench(in: test.temporaryFolder())
    try Self.play(on: bench, edited: false)
    bench.startRun(["CI": "true"])
    try Self.play(on: bench, edited: true)
    report = try Report(of: bench.run)
    try report.write(to: bench.run, snapshots: bench.snapshots)
  }

  func text(_ file: String) throws -> String { try String(contentsOfFile: bench.run[file], encoding: .utf8) }

  private static func play(on bench: Workbench, edited: Bool) throws {
    let card = Bitmap.blank(120, 80).painting(x: 10, y: 10, width: 60, height: 12)
    let check = try bench.begin()
    for size in ["large", "accessibility5"] {
      for appearance in ["light", "dark"] {
        let isChanged = edited && appearance == "dark"
        let tree = view("Text", awkward, ["colour=\(isChanged ? "#8E8E93" : "#000000")"])
        let bitmap = isChanged ? card.painting(x: 12, y: 12, width: 3, height: 3, 0xFF93_8E8E) : card
        check.picture(
          DrawnVariant(bitmap: bitmap, scale: 1, tree: tree, renderer: "1"),
          for: Variant(device: "iPhone16", textSize: size, appearance: appearance))
      }
    }
    let frame = Rect(x: 10, y: 10, width: 60, height: 12)
    let voice = try bench.begin(bench.id("testVoice"))
    voice.voiceOver(
      edited ? "1. \(awkward)" : "1. Save", for: Workbench.light, picture: card, scale: 1,
      markers: [Marker(label: awkward + String(repeating: "W", count: 300), frame: frame)])
    let fault = Finding(
      rule: "lowContrast", severity: .error, view: awkward, frame: frame, variants: [Workbench.dark.name],
      measured: "2.8:1", criterion: "1.4.3", remedy: "Use a darker colour.", waiver: "Brand colour")
    voice.audit([fault]) { _ in card }
    _ = (check.finish(), voice.finish())
    try bench.assert(card, bench.id("testClock"), tree: view("Text", masked: true))
    guard edited else { return }
    try bench.assert(card, bench.id("testNew", name: awkward))
    try bench.assert(Bitmap(width: 0, height: 0), bench.id("testEmpty"))
  }
}

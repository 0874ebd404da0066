import TestBasics
import TintypeImage
import TintypeScene
import XCTest

/// Makes a scene with every kind of command. Each value comes from one number, of which one can be raised.
private struct SceneMaker {
  var random: SeededRandom
  let raised: Int?
  var count = 0

  mutating func whole() -> Int {
    defer { count += 1 }
    return Int.random(in: 0..<1000, using: &random) + (count == raised ? 1 : 0)
  }

  mutating func pick<T>(_ values: T...) -> T { values[whole() % values.count] }
  mutating func number() -> Double { Double(whole()) / 8 }
  mutating func point() -> Point { Point(x: number(), y: number()) }
  mutating func color() -> RGBA { RGBA(red: number(), green: number(), blue: number(), alpha: number()) }
  mutating func row() -> SIMD4<Double> { [number(), number(), number(), number()] }
  mutating func matrix() -> ColorMatrix {
    ColorMatrix(red: row(), green: row(), blue: row(), alpha: row(), bias: row())
  }
  mutating func transform() -> Transform {
    Transform(a: number(), b: number(), c: number(), d: number(), tx: number(), ty: number())
  }

  mutating func outline() -> Outline {
    Outline(elements: [
      .move(point()), .line(point()), .quad(control: point(), end: point()),
      .cubic(control1: point(), control2: point(), end: point()), pick(.close, .move(.zero), .line(.zero)),
    ])
  }

  mutating func gradient(_ geometry: GradientPaint.Geometry) -> Paint {
    .gradient(
      GradientPaint(geometry: geometry, stops: [.init(color: color(), location: number())], transform: transform()))
  }

  mutating func list() -> DisplayList {
    let pen = Pen(
      width: number(), cap: pick(.butt, .round, .square), join: pick(.miter, .round, .bevel), miterLimit: number(),
      dash: pick([number()], [number(), number()]), dashPhase: number())
    let run = GlyphRun(size: number(), items: [.init(glyph: Glyph(outline: outline()), origin: point())])
    let width = pick(1, 2)
    let bitmap = Bitmap(width: width, height: 2 / width, pixels: [UInt32(whole()), UInt32(whole())])
    let linear = GradientPaint.Geometry.linear(start: point(), end: point())
    let radial = GradientPaint.Geometry.radial(
      startCenter: point(), startRadius: number(), endCenter: point(), endRadius: number())
    let angular = GradientPaint.Geometry.angular(center: point(), startAngle: number(), endAngle: number())
    var commands: [DrawCommand] = [
      .fill(outline(), pick(.nonZero, .evenOdd), .solid(color())), .stroke(outline(), pen, gradient(linear)),
      .glyphs(run, gradient(radial)), .fill(Outline(), .nonZero, gradient(angular)),
      .image(bitmap, Rect(x: number(), y: number(), width: number(), height: number()), pick(.nearest, .smooth)),
      .backdrop(outline(), sigma: number(), matrix()),
    ]
    commands += [
      .transform(transform(), inner()), .clip(outline(), pick(.nonZero, .evenOdd), inner()),
      .layer(opacity: number(), pick(.normal, .multiply, .plusLighter), inner()), .mask(inner(), content: inner()),
      .shadow(DropShadow(color: color(), sigma: number(), offset: point()), inner()), .blur(sigma: number(), inner()),
      .recolor(matrix(), inner()), .tagged(.text(0), inner()),
    ]
    return DisplayList(
      pixelWidth: whole(), pixelHeight: whole(), transform: transform(), background: color(), commands: commands)
  }

  mutating func inner() -> [DrawCommand] { [.blur(sigma: number(), [])] }
}

final class SceneDigestTests: XCTestCase {
  /// Every stored value, found by reflection, with the fields that lead to it.
  private func values(in value: Any, under fields: [String] = []) -> [(fields: [String], text: String)] {
    let mirror = Mirror(reflecting: value)
    guard !mirror.children.isEmpty, !(value is SIMD4<Double>) else { return [(fields, "\(value)")] }
    return mirror.children.flatMap { child in
      values(in: child.value, under: fields + (child.label.map { ["\(mirror.subjectType).\($0)"] } ?? []))
    }
  }

  /// A new field that the maker does not vary fails this too.
  func testEveryFieldOfEveryCommandChangesTheDigest() {
    var all: Set<String> = []
    var varied: Set<String> = []
    for seed in UInt64(0)..<2 {
      var maker = SceneMaker(random: SeededRandom(seed: seed), raised: nil)
      let scene = maker.list()
      let before = values(in: scene)
      all.formUnion(before.flatMap(\.fields))
      for index in 0..<maker.count {
        var other = SceneMaker(random: SeededRandom(seed: seed), raised: index)
        let changed = other.list()
        let after = values(in: changed)
        XCTAssertEqual(
          changed.digest(painter: "") == scene.digest(painter: ""), after.elementsEqual(before, by: ==),
          "value \(index)")
        guard after.count == before.count else { continue }
        varied.formUnion(zip(before, after).filter { $0.text != $1.text }.flatMap(\.0.fields))
      }
    }
    // Painting reads no tag.
    XCTAssertEqual(all.subtracting(varied).filter { !$0.hasPrefix("DrawingTag.") && !$0.hasPrefix("(DrawingTag") }, [])
  }

  func testTheDigestFollowsNestingAndThePainter() {
    func digest(_ commands: [DrawCommand], painter: String = "3") -> String {
      let list = DisplayList(
        pixelWidth: 1, pixelHeight: 1, transform: .identity, background: .white, commands: commands)
      return list.digest(painter: painter).description
    }
    let dot = DrawCommand.blur(sigma: 1, [])
    let digests = [
      digest([dot, dot]), digest([dot, dot], painter: "4"), digest([.blur(sigma: 1, [dot])]),
      digest([.mask([dot], content: [])]), digest([.mask([], content: [dot])]),
    ]
    XCTAssertEqual(Set(digests).count, digests.count)
  }
}

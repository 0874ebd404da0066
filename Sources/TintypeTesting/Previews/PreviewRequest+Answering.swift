import Foundation
import TintypeBase
import TintypeImage
import TintypeRaster
import TintypeStore
import TintypeUI

extension PreviewRequest {
  /// Answers the command's request, if there is one, and ends the process.
  static func answerIfAsked(for assertion: PreviewAssertion) throws {
    guard let folder = assertion.general.environment[variable] else { return }
    let request = try JSONDecoder().decode(Self.self, from: Data(contentsOf: URL(filePath: "\(folder)/\(fileName)")))
    var answer = PreviewAnswer()
    do {
      try request.fill(&answer, for: assertion, in: folder)
    } catch {
      answer.failures.append("\(error)")
    }
    try Files.write(JSON.encode(answer), to: "\(folder)/\(PreviewAnswer.fileName)")
    fflush(nil)
    _exit(0)
  }

  private func fill(_ answer: inout PreviewAnswer, for assertion: PreviewAssertion, in folder: String) throws {
    let previews = try FoundPreview.find()
    answer.previews = previews.map(\.entry.listing)
    let matrix = try SnapshotMatrix(axes: axes)
    for preview in previews where names.contains(preview.name) || files.contains(preview.entry.listing.file ?? "") {
      // A trap ends the process, and the command then quotes this line.
      try? FileHandle.standardError.write(contentsOf: Data("Drawing \(preview.name)\n".utf8))
      do {
        let conditions = (axes["--orientation"] == nil ? preview.matrix(from: matrix) : matrix).conditions[0]
        let rendering = try conditions.render({ preview }, layout: assertion.picture(for: preview).layout)
        let picture = try PNG.encode(Rasterizer.render(rendering.displayList))
        try Files.write(picture, to: "\(folder)/\(PreviewAnswer.pictureName(answer.drawn.count))")
        answer.drawn.append(
          PreviewAnswer.Drawn(
            preview: preview.entry.listing, variant: conditions.variant.name, scale: rendering.scale,
            diagnostics: rendering.diagnostics, tree: rendering.tree))
      } catch {
        answer.failures.append("\(preview.entry.subject) cannot be drawn. \(error)")
      }
    }
  }
}

extension SnapshotMatrix {
  /// The one variant that a command's flags choose.
  fileprivate init(axes: [String: String]) throws {
    func chosen<Value>(_ flag: String, among values: [Value], name: (Value) -> String = { "\($0)" }) throws -> [Value]?
    {
      guard let given = axes[flag] else { return nil }
      if let value = values.first(where: { name($0).lowercased() == given.lowercased() }) { return [value] }
      let names = values.map(name)
      let guess = Wording.nearest(to: given, among: names).map { " Did you mean \($0)?" } ?? ""
      throw StoreError("\(flag) takes \(Wording.list(names, conjunction: "or")), not \(Wording.quoted(given)).\(guess)")
    }
    self.init()
    devices = try chosen("--device", among: Device.phones + Device.pads, name: \.name) ?? devices
    textSizes = try chosen("--text-size", among: DynamicTypeSize.allCases) ?? textSizes
    appearances = try chosen("--appearance", among: [ColorScheme.light, .dark]) ?? appearances
    orientations = try chosen("--orientation", among: [Orientation.portrait, .landscape]) ?? orientations
    looks = try chosen("--look", among: [SystemLook.iOS26, .iOS18]) ?? looks
    locales = axes["--locale"].map { [Locale(identifier: $0)] } ?? locales
  }
}

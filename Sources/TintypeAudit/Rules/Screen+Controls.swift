import TintypeScene

/// The rules for touching and naming.
extension Screen {
  /// Up to this size WCAG excuses a small target that has room around it.
  private static let minimumCriterionSize: Double = 24
  private static let longestHint: Int = 50
  /// The controls whose size is iOS's choice.
  private static let stockSizedKinds: Set<ViewOrigin.Stock> = [
    .toggle, .stepper, .slider, .picker, .datePicker, .colorPicker, .textField, .secureField, .disclosureGroup,
  ]

  func smallTargets() -> [Fault] {
    let size = settings.minimumTargetSize
    let targets = touchTargets()
    func isSmall(_ box: Rect) -> Bool { min(box.width, box.height) < size - 0.01 }
    return targets.filter { isSmall($0.touchArea) }.compactMap { target in
      let box = target.touchArea
      var measured = "\(box.width.short) x \(box.height.short) pt, under \(size.short) pt"
      var isStock = target.isInSystemPart || target.record.origin.isAny(of: Self.stockSizedKinds)
      if size <= Self.minimumCriterionSize {
        let center = Rect(x: box.midX, y: box.midY, width: 0, height: 0)
        let neighbour = targets.first { other in
          let area = other.touchArea
          guard other.index != target.index, other.scrollers == target.scrollers else { return false }
          guard !other.contains(target), !target.contains(other) else { return false }
          let centers = Point(x: area.midX - box.midX, y: area.midY - box.midY)
          return center.distance(to: area) < size / 2 - 0.01 || isSmall(area) && centers.length < size - 0.01
        }
        guard let neighbour else { return nil }
        measured += ", and too near \(neighbour.description)"
        // A plain button is as tall as its line of text.
        isStock = isStock || box.width >= size && target.record.isOneLineButton
      }
      var fault = Fault(
        .smallTarget, in: target, frame: box, isWarning: isStock, extent: -min(box.width, box.height), measured)
      if size > Self.minimumCriterionSize { fault.criterion = "2.5.5 Target Size (Enhanced)" }
      return fault
    }
  }

  /// A control that a style or a trait wraps in another is one target, the outer.
  private func touchTargets() -> [ListedView] {
    views.inUse.filter { view in
      guard view.isControl, !view.surroundingTraits.contains(.disabled), !view.touchArea.isEmpty else { return false }
      return !view.ancestors.contains { index in
        let outer = views.all[index]
        return outer.isControl && (outer.record.title == view.record.title || view.record.origin != .stock(.button))
      }
    }
  }

  func namingFaults() -> [Fault] {
    speech.elements.flatMap { element -> [Fault] in
      let view = views.all[element.viewIndex]
      var faults: [Fault] = []
      if let lack = element.lackOfName {
        var fault = Fault(.missingLabel, in: view, frame: element.frame, lack)
        if element.traits.isControl { fault.criterion = "4.1.2 Name, Role, Value" }
        faults.append(fault)
      }
      if let count = element.hint?.count, count > Self.longestHint {
        faults.append(
          Fault(
            .longHint, in: view, frame: element.frame, isWarning: true, "\(count) characters, over \(Self.longestHint)")
        )
      }
      return faults
    }
  }
}

extension AccessibilityNode {
  fileprivate var lackOfName: String? {
    guard traits.isControl || traits.contains(.image) else { return nil }
    if name.allSatisfy(\.isWhitespace) { return "VoiceOver has no name to read" }
    let endings = [".png", ".jpg", ".jpeg", ".heic", ".gif", ".webp", ".svg", ".pdf"]
    // A control may well be named after the file that it opens.
    let isFileName =
      traits.contains(.image) && !name.contains(" ") && endings.contains(where: name.lowercased().hasSuffix)
    return isFileName || label == nil && fallsBackOnResource ? "its only name is the image's, \(name.quoted)" : nil
  }
}

extension ViewRecord {
  fileprivate var isOneLineButton: Bool {
    func hasText(_ record: ViewRecord) -> Bool {
      record.facts.text != nil && abs(record.frame.height - frame.height) < 1
        || record.children.contains(where: hasText)
    }
    return facts.touchArea == nil && hasText(self)
  }
}

extension Rect {
  /// The length of the shortest line between the two.
  func distance(to other: Rect) -> Double {
    Point(x: max(0, x - other.maxX, other.x - maxX), y: max(0, y - other.maxY, other.y - maxY)).length
  }
}

/// A point in the hierarchy that keeps its identity from pass to pass. It is dropped when a pass does not reach it.
@MainActor
final class Element {
  /// What tells an element from its siblings, beyond the slots on the way to it.
  enum Mark: Hashable {
    case none
    case slot(Int)
    case type(ObjectIdentifier)
    case id(AnyHashable)
    case beside(Place)
  }

  struct Key: Hashable {
    let slots: Slots
    let mark: Mark
  }

  let serial: Int
  /// The nearest of a team's views, for diagnostics.
  var viewName: String
  private var children: [Key: Element] = [:]
  private var memory: [AnyObject] = []
  private var seenIn: Int = 0
  private var keptIn: Int = 0

  init(serial: Int, viewName: String) {
    self.serial = serial
    self.viewName = viewName
  }

  func child(_ key: Key, in host: Host) -> Element {
    let child = children[key] ?? adopt(key, in: host)
    child.seenIn = host.passNumber
    return child
  }

  /// The object of this type that the element keeps, made on first use.
  func remembered<T: AnyObject>(_ make: () -> T) -> T {
    for known in memory where type(of: known) == T.self { return unsafeDowncast(known, to: T.self) }
    let made = make()
    memory.append(made)
    return made
  }

  /// Sets whether what is inside is spared, though this pass does not build it.
  func keep(_ isKept: Bool, in host: Host) { keptIn = isKept ? host.passNumber : 0 }

  func dropUnseen(in pass: Int) {
    guard keptIn != pass else { return }
    for (key, child) in children {
      if child.seenIn == pass { child.dropUnseen(in: pass) } else { children.removeValue(forKey: key)?.dismantle() }
    }
  }

  /// Lets go of everything, since some of what an element keeps refers back to it.
  func dismantle() {
    for child in children.values { child.dismantle() }
    children = [:]
    memory = []
  }

  private func adopt(_ key: Key, in host: Host) -> Element {
    let child = Element(serial: host.nextSerial(), viewName: viewName)
    children[key] = child
    return child
  }
}

/// A few steps down the hierarchy, a byte each. Most views keep nothing, so their steps need no element.
struct Slots: Hashable {
  private static let range: Range<Int> = -2..<253

  private var bytes: UInt64 = 0

  /// These steps and one more, unless there is no room for it.
  func appending(_ slot: Int) -> Slots? {
    guard Self.range.contains(slot), bytes.leadingZeroBitCount >= 8 else { return nil }
    return Slots(bytes: bytes << 8 | UInt64(slot - Self.range.lowerBound + 1))
  }
}

/// The identity of a point in the hierarchy, as a plain value.
struct Place: Hashable, Sendable {
  let serial: Int
  let slots: Slots
}

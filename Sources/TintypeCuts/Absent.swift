import Observation
import SwiftUI

/// Any value of a type that Linux lacks. It has every member, takes every call, holds nothing, and is a placeholder view.
@dynamicMemberLookup @dynamicCallable
public final class _Absent: @unchecked Sendable {
  private let mark: Mark?
  /// The last member that was asked for, which is what its text shows.
  private let name: String?
  private let inputs: [Any]

  init(_ mark: Mark?, name: String? = nil, inputs: [Any] = []) {
    self.mark = mark
    self.name = name
    self.inputs = inputs
  }

  public subscript(dynamicMember name: String) -> _Absent {
    get { _Absent(mark, name: name, inputs: inputs + [name]) }
    set { mark?.report(.leftOut) }
  }

  @discardableResult
  public func dynamicallyCall(withKeywordArguments arguments: KeyValuePairs<String, Any?>) -> _Absent {
    mark?.report(.leftOut)
    return _Absent(mark, name: name, inputs: inputs + arguments.compactMap(\.value))
  }

  private var origin: Mark { mark ?? Mark("a value of an absent type", "the app") }

  fileprivate func reportUse() { origin.report(.stoodForData) }
}

extension _Absent: View {
  public var body: some View {
    if name == nil, let asset = NamedAsset(origin)?.view { asset } else { placeholder }
  }

  @MainActor private var placeholder: some View {
    origin.report(.placeholder)
    let fingerprint = origin.text + inputs.map { PlainValues.describe($0) }.joined(separator: ";")
    return PlaceholderView(origin.label, fingerprint: fingerprint, because: "is cut, and drawn as a placeholder.")
  }
}

extension _Absent: RandomAccessCollection {
  public var startIndex: Int { 0 }

  public var endIndex: Int {
    reportUse()
    return 0
  }

  public subscript(position: Int) -> _Absent { self }
}

extension _Absent: CustomStringConvertible {
  public var description: String {
    reportUse()
    return "[\(name ?? origin.label)]"
  }
}

extension _Absent: Comparable, Hashable, Identifiable {
  public var id: _Absent { self }

  public static func == (left: _Absent, right: _Absent) -> Bool {
    left.reportUse()
    return true
  }

  public static func < (left: _Absent, right: _Absent) -> Bool { left != right }

  public func hash(into hasher: inout Hasher) {}
}

extension _Absent: Codable {
  public convenience init(from decoder: any Decoder) { self.init(nil) }

  public func encode(to encoder: any Encoder) {}
}

extension _Absent: LocalizedError, Observable, ObservableObject {
  public var errorDescription: String? { description }
}

/// The modifier that provided an absent object is often cut with it.
extension _Absent: ImplicitObject {
  package static let implicit: _Absent = _Absent(nil)
}

extension Text {
  /// Shows the name of an absent value.
  public init(_ absent: _Absent) { self.init(verbatim: absent.description) }
}

/// Where a drag is. None is ever made.
public struct DropInfo {
  public let location: CGPoint

  public func hasItemsConforming(to types: [UTType]) -> Bool { false }
  public func itemProviders(for types: [UTType]) -> [NSItemProvider] { [] }
}

/// What a drop would do.
public enum DropOperation: Sendable { case cancel, forbidden, copy, move }

/// A delegate's answer to a drag.
public struct DropProposal: Sendable {
  public let operation: DropOperation

  public init(operation: DropOperation) { self.operation = operation }
}

/// What handles drops. It is never called.
@MainActor @preconcurrency
public protocol DropDelegate {
  func performDrop(info: DropInfo) -> Bool
}

/// These change nothing in a still picture.
extension View {
  public func onDrag(_ data: @escaping () -> NSItemProvider) -> some View { self }
  public func onDrag(_ data: @escaping () -> NSItemProvider, @ViewBuilder preview: () -> some View) -> some View {
    self
  }
  public func onDrop(of types: [UTType], delegate: any DropDelegate) -> some View { self }
  public func onDrop(
    of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
  ) -> some View { self }

  public func draggable<T>(_ payload: @autoclosure @escaping () -> T) -> some View { self }
  public func draggable<T>(_ payload: @autoclosure @escaping () -> T, @ViewBuilder preview: () -> some View)
    -> some View
  { self }
  public func dropDestination<T>(
    for type: T.Type = T.self, action: @escaping ([T], CGPoint) -> Bool, isTargeted: @escaping (Bool) -> Void = { _ in }
  ) -> some View { self }
}

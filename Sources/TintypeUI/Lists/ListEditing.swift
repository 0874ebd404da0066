import Foundation

/// A list's selected values, whatever their type.
@MainActor
struct ListSelection {
  let isMultiple: Bool
  let accepts: (AnyHashable) -> Bool
  let set: (Set<AnyHashable>) -> Void
  private let read: () -> Set<AnyHashable>

  init<Value: Hashable>(several values: Binding<Set<Value>>) {
    isMultiple = true
    accepts = { $0.base is Value }
    read = { Set(values.wrappedValue.map { AnyHashable($0) }) }
    set = { values.wrappedValue = Set($0.compactMap { $0.base as? Value }) }
  }

  init<Value: Hashable>(one value: Binding<Value?>) {
    isMultiple = false
    accepts = { $0.base is Value }
    read = { value.wrappedValue.map { [AnyHashable($0)] } ?? [] }
    set = { value.wrappedValue = $0.first?.base as? Value }
  }

  var values: Set<AnyHashable> { read() }

  func choose(_ value: AnyHashable, adding: Bool) {
    set(isMultiple && adding ? values.symmetricDifference([value]) : [value])
  }
}

/// Rows that know how they can be edited.
private struct EditableRows<Rows: DynamicViewContent>: DynamicViewContent {
  let rows: Rows
  let mark: @MainActor (inout RowTraits, _ offset: Int) -> Void

  var data: Rows.Data { rows.data }

  var body: some View {
    Splice { context in
      let nodes = context.expand(rows)
      for node in nodes {
        if let offset = node.traits.offset { mark(&node.traits[RowTraits.self], offset) }
      }
      return nodes
    }
  }
}

extension DynamicViewContent {
  /// Lets a swipe delete a row, and marks each row in edit mode.
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
    EditableRows(rows: self) { traits, offset in
      if let action, traits.delete == nil { traits.delete = { action([offset]) } }
    }
  }

  /// Gives each row a handle in edit mode. No step drags one.
  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
    EditableRows(rows: self) { traits, _ in traits.isMovable = traits.isMovable || action != nil }
  }
}

/// Editing a row. Each takes SwiftUI's arguments and means the same.
extension View {
  public func deleteDisabled(_ isDisabled: Bool) -> some View {
    changingTraits { $0[RowTraits.self].isDeleteDisabled = isDisabled }
  }

  public func moveDisabled(_ isDisabled: Bool) -> some View {
    changingTraits { $0[RowTraits.self].isMoveDisabled = isDisabled }
  }

  public func selectionDisabled(_ isDisabled: Bool = true) -> some View {
    changingTraits { $0[RowTraits.self].isSelectionDisabled = isDisabled }
  }

  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
  ) -> some View {
    let content = AnyView(content())
    return changingTraits { $0[RowTraits.self].swipeActions.append((edge, content)) }
  }
}

extension RangeReplaceableCollection {
  /// Removes the elements at some offsets.
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }

  /// Moves the elements at some offsets to just before another.
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    let moved = enumerated().filter { source.contains($0.offset) }.map(\.element)
    remove(atOffsets: source)
    insert(contentsOf: moved, at: index(startIndex, offsetBy: destination - source.count { $0 < destination }))
  }
}

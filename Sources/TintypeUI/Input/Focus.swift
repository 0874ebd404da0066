/// Which field has the focus.
@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
  /// A way to read and write the focus.
  @propertyWrapper
  public struct Binding {
    fileprivate let base: TintypeUI.Binding<Value>
    fileprivate let unfocused: Value

    public var wrappedValue: Value {
      get { base.wrappedValue }
      nonmutating set { base.wrappedValue = newValue }
    }

    public var projectedValue: Binding { self }

    func link(to value: Value) -> TintypeUI.Binding<Bool> {
      TintypeUI.Binding(
        get: { wrappedValue == value },
        set: { isOn in
          if isOn || wrappedValue == value { wrappedValue = isOn ? value : unfocused }
        })
    }
  }

  private var state: State<Value>
  private let unfocused: Value

  public init() where Value == Bool {
    state = State(wrappedValue: false)
    unfocused = false
  }

  public init<T: Hashable>() where Value == T? {
    state = State(wrappedValue: nil)
    unfocused = nil
  }

  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  public var projectedValue: Binding { Binding(base: state.projectedValue, unfocused: unfocused) }
}

/// Which element VoiceOver is on.
public typealias AccessibilityFocusState = FocusState

/// What the modifiers around a field tie it to.
struct FieldSettings: EnvironmentGroup {
  /// A state that is true while a field inside one modifier has the focus.
  struct Link {
    let place: Place
    let isOn: Binding<Bool>
  }

  var links: [Link] = []
  /// The innermost first.
  var submissions: [(triggers: SubmitTriggers, action: () -> Void)] = []
  var trigger: SubmitTriggers = .text
}

/// The one field of a picture that has the focus, and the states that follow it.
@MainActor
final class Focus {
  struct Holder {
    let place: Place
    let links: [FieldSettings.Link]
    let onEditingChanged: ((Bool) -> Void)?

    var isWanted: Bool { links.contains { $0.isOn.wrappedValue } }
  }

  private(set) var holder: Holder?
  private let changes: Changes

  init(changes: Changes) { self.changes = changes }

  func move(to next: Holder?) {
    guard next?.place != holder?.place else { return }
    let previous = holder
    holder = next
    changes.note()
    for link in next?.links ?? [] { link.isOn.wrappedValue = true }
    for link in previous?.links ?? [] where !isLinked(at: link.place) { link.isOn.wrappedValue = false }
    previous?.onEditingChanged?(false)
    next?.onEditingChanged?(true)
  }

  func resign(_ field: Holder) {
    if holder?.place == field.place { move(to: nil) }
  }

  /// Follows a change in a field's states. Of several fields inside one modifier, the first takes the focus.
  func follow(_ field: Holder) {
    guard field.isWanted else { return resign(field) }
    if field.links.contains(where: { $0.isOn.wrappedValue && !isLinked(at: $0.place) }) { move(to: field) }
  }

  func end() { holder = nil }

  private func isLinked(at place: Place) -> Bool { holder?.links.contains { $0.place == place } ?? false }
}

extension EnvironmentValues {
  /// Whether the nearest `focused` modifier has the focus.
  public var isFocused: Bool { self[FieldSettings.self].links.last?.isOn.wrappedValue ?? false }
}

extension View {
  func focused(while isOn: Binding<Bool>) -> Modified {
    modified { context in
      let link = FieldSettings.Link(place: context.place, isOn: isOn)
      return context.child(0).changing { $0[FieldSettings.self].links.append(link) }.expand(self)
    }
  }

  /// Ties a state to whether a field inside has the focus.
  public func focused(_ condition: FocusState<Bool>.Binding) -> some View { focused(condition, equals: true) }

  /// Ties a state's having a value to whether a field inside has the focus.
  public func focused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
    focused(while: binding.link(to: value))
  }

  /// Sets the focus when the view appears, unless it is already set.
  public func defaultFocus<V: Hashable>(_ binding: FocusState<V>.Binding, _ value: V) -> some View {
    onAppear { if binding.wrappedValue == binding.unfocused { binding.wrappedValue = value } }
  }

  /// Runs an action when a field inside is submitted.
  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
    changingEnvironment { $0[FieldSettings.self].submissions.insert((triggers, action), at: 0) }
  }

  /// Keeps the fields inside from running the `onSubmit` actions outside.
  public func submitScope(_ isBlocking: Bool = true) -> some View {
    changingEnvironment { if isBlocking { $0[FieldSettings.self].submissions = [] } }
  }
}

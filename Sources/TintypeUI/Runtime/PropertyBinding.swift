/// A stored property of a view that gets its value from outside the view.
public protocol DynamicProperty {
  /// Called before the view's body.
  mutating func update()
}

extension DynamicProperty {
  public mutating func update() {}
}

/// A built-in property wrapper. Each element binds a copy of its own, so one view value can be in several places.
protocol BindableProperty: DynamicProperty {
  @MainActor mutating func bind(with binder: PropertyBinder)
}

/// A built-in property wrapper whose value belongs to its element.
protocol StatefulProperty: BindableProperty {}

/// What one element keeps for the property wrappers of its view.
@MainActor
final class PropertyStore {
  /// By the property's offset in the view.
  fileprivate var state: [Int: AnyObject] = [:]
  fileprivate var environmentChecks: [(EnvironmentValues) -> Bool] = []
  fileprivate var missingObject: RenderError?

  func isCurrent(in environment: EnvironmentValues) -> Bool { environmentChecks.allSatisfy { $0(environment) } }

  /// A copy of a view, a modifier or a style with its property wrappers connected, or nil if its body must not run.
  func bind<Owner>(_ owner: Owner, in context: Context) -> Owner? {
    guard !TypeDescription.of(type: Owner.self).dynamicProperties.isEmpty else { return .some(owner) }
    environmentChecks = []
    missingObject = nil
    var bound = owner
    PropertyBinder(store: self, context: context, offset: 0).bindProperties(of: &bound)
    guard let missingObject, !context.host.toleratesMissingObjects else { return .some(bound) }
    if !context.isOutlining { context.host.fail(missingObject) }
    return nil
  }
}

/// Connects one property wrapper to its element.
@MainActor
struct PropertyBinder {
  fileprivate let store: PropertyStore
  let context: Context
  fileprivate let offset: Int

  /// The object that the element keeps for this property, made on first use.
  func state<T: AnyObject>(_ make: () -> T) -> T {
    if let known = store.state[offset] { return unsafeDowncast(known, to: T.self) }
    let made = make()
    store.state[offset] = made
    return made
  }

  /// Runs the body again once the environment fails a check.
  func depend(on check: @escaping (EnvironmentValues) -> Bool) { store.environmentChecks.append(check) }

  func depend(on object: some ObservableObject) { context.host.source(for: object).noteRead() }

  func lack(_ error: RenderError) { store.missingObject = store.missingObject ?? error }

  fileprivate func bindProperties<Owner>(of owner: inout Owner) {
    withUnsafeMutablePointer(to: &owner) { start in
      // A style or a modifier may be a class, whose properties lie behind its reference.
      let base =
        Owner.self is AnyClass
        ? UnsafeRawPointer(start).load(as: UnsafeMutableRawPointer.self) : UnsafeMutableRawPointer(start)
      for property in TypeDescription.of(type: Owner.self).dynamicProperties {
        let binder = PropertyBinder(store: store, context: context, offset: offset + property.offset)
        if let builtIn = property.builtInType {
          binder.bind(builtIn: builtIn, at: base + property.offset)
        } else {
          binder.bind(custom: property.type, at: base + property.offset)
        }
      }
    }
  }

  private func bind<Property: BindableProperty>(builtIn type: Property.Type, at address: UnsafeMutableRawPointer) {
    address.assumingMemoryBound(to: type).pointee.bind(with: self)
  }

  private func bind<Property: DynamicProperty>(custom type: Property.Type, at address: UnsafeMutableRawPointer) {
    let property = address.assumingMemoryBound(to: type)
    // As in SwiftUI, only a structure's own wrappers are connected.
    if !(type is AnyClass) { bindProperties(of: &property.pointee) }
    property.pointee.update()
  }
}

import Foundation

/// A message with buttons, in the older spelling.
public struct Alert {
  /// One of an alert's buttons.
  public struct Button {
    public static func `default`(_ label: Text, action: (() -> Void)? = nil) -> Button { Button() }
    public static func destructive(_ label: Text, action: (() -> Void)? = nil) -> Button { Button() }
    public static func cancel(_ label: Text, action: (() -> Void)? = nil) -> Button { Button() }
    public static func cancel(_ action: (() -> Void)? = nil) -> Button { Button() }
  }

  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {}
  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {}
}

/// A height that a sheet rests at.
@nonexhaustive public enum PresentationDetent: Hashable, Sendable {
  case medium, large
  case fraction(CGFloat)
  case height(CGFloat)
}

/// What a presentation turns into at a compact size.
@nonexhaustive public enum PresentationAdaptation: Sendable { case automatic, none, popover, sheet, fullScreenCover }

/// What a popover points at.
public enum PopoverAttachmentAnchor: Sendable {
  case rect(Anchor<CGRect>.Source)
  case point(UnitPoint)
}

/// A presentation is never drawn. One that is showing is reported: snapshot its content on its own.
extension View {
  package func presenting(_ name: String, if isPresented: Bool) -> some View {
    diagnosing(name, "is presented, and is not drawn. Snapshot its content on its own.", if: isPresented)
  }

  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  )
    -> some View
  { presenting("sheet", if: isPresented.wrappedValue) }

  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View { presenting("sheet", if: item.wrappedValue != nil) }

  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View { presenting("fullScreenCover", if: isPresented.wrappedValue) }

  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View { presenting("fullScreenCover", if: item.wrappedValue != nil) }

  public func popover(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View { presenting("popover", if: isPresented.wrappedValue) }

  public func popover<Item: Identifiable>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View { presenting("popover", if: item.wrappedValue != nil) }

  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    presenting("alert", if: isPresented.wrappedValue)
  }

  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    presenting("alert", if: item.wrappedValue != nil)
  }

  public func alert<M: View>(
    _ title: some _PresentationTitle, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> M = { EmptyView() }
  ) -> some View { presenting("alert", if: isPresented.wrappedValue) }

  public func alert<T>(
    _ title: some _PresentationTitle, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View
  ) -> some View { presenting("alert", if: isPresented.wrappedValue) }

  public func alert<T>(
    _ title: some _PresentationTitle, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> some View
  ) -> some View { presenting("alert", if: isPresented.wrappedValue) }

  public func confirmationDialog<M: View>(
    _ title: some _PresentationTitle, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> M = { EmptyView() }
  ) -> some View { presenting("confirmationDialog", if: isPresented.wrappedValue) }

  public func confirmationDialog<T>(
    _ title: some _PresentationTitle, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View, @ViewBuilder message: (T) -> some View
  ) -> some View { presenting("confirmationDialog", if: isPresented.wrappedValue) }

  public func confirmationDialog<T>(
    _ title: some _PresentationTitle, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> some View
  ) -> some View { presenting("confirmationDialog", if: isPresented.wrappedValue) }

  public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View) -> some View
  {
    presenting("navigationDestination", if: isPresented.wrappedValue)
  }

  public func navigationDestination<D: Hashable>(
    item: Binding<D?>, @ViewBuilder destination: @escaping (D) -> some View
  )
    -> some View
  { presenting("navigationDestination", if: item.wrappedValue != nil) }
}

/// What an alert or a dialog takes as its title: a text, a key or a string.
public protocol _PresentationTitle {}

extension Text: _PresentationTitle {}
extension LocalizedStringKey: _PresentationTitle {}
extension String: _PresentationTitle {}

/// These change nothing in a still picture.
extension View {
  public func navigationDestination<D: Hashable>(for data: D.Type, @ViewBuilder destination: @escaping (D) -> some View)
    -> some View
  { self }

  public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>? = nil)
    -> some View
  { self }

  public func presentationBackground(_ style: some ShapeStyle) -> some View { self }
  public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View
  { self }
  public func presentationDragIndicator(_ visibility: Visibility) -> some View { self }
  public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View { self }
  public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View { self }
  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View { self }
}

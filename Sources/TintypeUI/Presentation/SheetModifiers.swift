import Foundation
import TintypeScene

/// A height that a sheet rests at.
@nonexhaustive public enum PresentationDetent: Hashable, Sendable {
  case medium, large
  case fraction(CGFloat)
  case height(CGFloat)
}

/// What a presentation turns into at a compact size.
@nonexhaustive public enum PresentationAdaptation: Sendable { case automatic, none, popover, sheet, fullScreenCover }

/// Whether the screen behind a sheet takes touches.
@nonexhaustive public enum PresentationBackgroundInteraction: Sendable {
  case automatic, enabled, disabled
  case _enabled(upThrough: PresentationDetent)

  public static func enabled(upThrough detent: PresentationDetent) -> Self { ._enabled(upThrough: detent) }

  /// The highest detent at which it does.
  var limit: PresentationDetent? {
    switch self {
    case .automatic, .disabled: nil
    case .enabled: .large
    case ._enabled(let detent): detent
    }
  }
}

/// What a swipe on a sheet does first.
@nonexhaustive public enum PresentationContentInteraction: Hashable, Sendable { case automatic, resizes, scrolls }

/// How large a sheet is on an iPad. Only the built-in sizes exist.
public protocol PresentationSizing {}

/// Any of the standard sizes.
public struct _PresentationSizing: PresentationSizing, Sendable {
  var isPage: Bool = false
  var fitsWidth: Bool = false
  var fitsHeight: Bool = false

  /// This size, with the content's own length along some axes.
  public func fitted(horizontal: Bool, vertical: Bool) -> Self {
    Self(isPage: isPage, fitsWidth: horizontal, fitsHeight: vertical)
  }

  /// Returns this size: a still picture's sheet has only ever had one.
  public func sticky(horizontal: Bool = false, vertical: Bool = false) -> Self { self }
}

extension PresentationSizing where Self == _PresentationSizing {
  public static var automatic: Self { Self() }
  public static var form: Self { Self() }
  public static var page: Self { Self(isPage: true) }
  public static var fitted: Self { Self(fitsWidth: true, fitsHeight: true) }
}

/// What a popover points at.
public enum PopoverAttachmentAnchor: Sendable {
  case rect(Anchor<CGRect>.Source)
  case point(UnitPoint)

  func rect(in frame: Rect) -> Rect {
    switch self {
    case .rect(let source): Rect(source.read(frame))
    case .point(let unit): Rect(origin: frame.point(at: unit), size: .zero)
    }
  }
}

/// Presenting a view. Each takes SwiftUI's arguments and means the same.
extension View {
  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    let sheet = SheetPresentation(name: "sheet", form: .sheet, content: Modified.lazily(content))
    return presenting(while: isPresented, onDismiss: onDismiss) { sheet }
  }

  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(item: item, onDismiss: onDismiss, content: content) {
      SheetPresentation(name: "sheet", form: .sheet, content: $0)
    }
  }

  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    let cover = SheetPresentation(name: "fullScreenCover", form: .cover, content: Modified.lazily(content))
    return presenting(while: isPresented, onDismiss: onDismiss) { cover }
  }

  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(item: item, onDismiss: onDismiss, content: content) {
      SheetPresentation(name: "fullScreenCover", form: .cover, content: $0)
    }
  }

  public func popover(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    let popover = SheetPresentation(
      name: "popover", form: .popover, content: Modified.lazily(content), anchor: attachmentAnchor, arrowEdge: arrowEdge
    )
    return presenting(while: isPresented) { popover }
  }

  public func popover<Item: Identifiable>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(item: item, content: content) {
      SheetPresentation(name: "popover", form: .popover, content: $0, anchor: attachmentAnchor, arrowEdge: arrowEdge)
    }
  }

  /// A column at the trailing edge of an iPad, and elsewhere a sheet.
  public func inspector(isPresented: Binding<Bool>, @ViewBuilder content: () -> some View) -> some View {
    let content = content()
    let sheet = SheetPresentation(
      name: "inspector", form: .sheet, content: content.presentationDetents([.medium, .large]))
    return modified { context in
      guard context.environment.isPad else { return context.expand(presenting(while: isPresented) { sheet }) }
      let columns = wrapping { node, around in
        guard isPresented.wrappedValue else { return node }
        let column = Column(content, in: around.child(0))
        let row = HStack(spacing: 0) {
          Modified { _ in [node] }.frame(maxWidth: .infinity, maxHeight: .infinity)
          Divider().ignoresSafeArea()
          column.view.background(Color(system: .systemGroupedBackground))
        }
        return around.child(1).node(row)
      }
      return context.expand(columns)
    }
  }

  public func inspectorColumnWidth(_ width: CGFloat) -> some View { navigationSplitViewColumnWidth(width) }

  public func inspectorColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
    navigationSplitViewColumnWidth(ideal)
  }
}

/// Setting up the enclosing presentation. Each takes SwiftUI's arguments and means the same.
extension View {
  public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>? = nil)
    -> some View
  {
    asking(SheetSettings.self) { settings in
      guard settings.detents.isEmpty else { return }
      settings.detents = detents
      settings.selection = selection
    }
  }

  public func presentationBackground(_ style: some ShapeStyle) -> some View {
    presentationBackground { Rectangle().fill(style) }
  }

  public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View
  {
    let background = AnyView(
      ZStack(content: content).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment))
    return asking(SheetSettings.self) { $0.background = $0.background ?? background }
  }

  public func presentationDragIndicator(_ visibility: Visibility) -> some View {
    asking(SheetSettings.self) { $0.grabber = visibility }
  }

  public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
    asking(SheetSettings.self) { $0.cornerRadius = cornerRadius }
  }

  public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
    presentationCompactAdaptation(horizontal: adaptation, vertical: adaptation)
  }

  public func presentationCompactAdaptation(horizontal: PresentationAdaptation, vertical: PresentationAdaptation)
    -> some View
  {
    asking(SheetSettings.self) { $0.adaptation = (horizontal, vertical) }
  }

  public func presentationSizing(_ sizing: some PresentationSizing) -> some View {
    let standard = sizing as? _PresentationSizing
    return asking(SheetSettings.self) { $0.sizing = standard ?? .automatic }
      .diagnosing("presentationSizing", "is drawn as .form for a size of your own.", if: standard == nil)
  }

  public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
    asking(SheetSettings.self) { $0.interaction = interaction }
  }

  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    asking(SheetSettings.self) { $0.isDismissible = $0.isDismissible && !isDisabled }
  }

  /// Changes nothing: a swipe scrolls content that can scroll, and otherwise resizes the sheet.
  public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View { self }
}

import SwiftUI

extension Evidence {
  /// What would change a picture on iOS, and is not drawn.
  func addReports() {
    reports("fontWidth") { $0.fontWidth(.condensed) }
    reports("Text.fontWidth") { _ in text.fontWidth(.condensed) }
    reports("font") { $0.font(Font(UIFont(name: "Georgia", size: 17) ?? UIFont.systemFont(ofSize: 17))) }
    reports("allowsTightening", on: prose.lineLimit(1)) { $0.allowsTightening(true) }
    reports("systemFontFamily") { $0.systemFontFamily("Unregistered") }
    reports("fallbackFontFamilies") { $0.fallbackFontFamilies(["Unregistered"]) }
    reports("Color") { _ in Color(.displayP3, red: 0, green: 0.6, blue: 0) }
    let sketch = UIGraphicsImageRenderer(size: CGSize(width: 2, height: 2)).image { $0.fill(.zero) }
    reports("Image.interpolation") { _ in Image(uiImage: sketch).interpolation(.none) }
    reports("matchedGeometryEffect") { $0.matchedGeometryEffect(id: 1, in: namespace, isSource: false) }
    reports("scrollTransition") { $0.scrollTransition { effect, _ in effect } }
    reports("controlSize", on: picker.pickerStyle(.segmented)) { $0.controlSize(.large) }
    reports("listStyle", on: List { text }) { $0.listStyle(.sidebar) }
    reports("menuOrder") { $0.menuOrder(.priority) }
    let phone: Setting = { $0.environment(\.screenSafeArea, EdgeInsets(top: 20, leading: 0, bottom: 0, trailing: 0)) }
    reports("statusBarHidden", in: phone) { $0.statusBarHidden() }
    reports("statusBar", in: phone) { $0.statusBar(hidden: true) }
    reports("toolbarRole") { $0.toolbarRole(.editor) }
    reports("toolbarRole", on: NavigationStack { text }) { $0.toolbarRole(.editor) }
    reports("toolbarTitleMenu") { $0.toolbarTitleMenu { button } }
    reports("toolbarColorScheme") { $0.toolbarColorScheme(.dark, for: .tabBar) }
    reports("tabBarMinimizeBehavior", on: scroller.defaultScrollAnchor(.bottom)) {
      $0.tabBarMinimizeBehavior(.onScrollDown)
    }
    reports("navigationSplitViewStyle", in: pad) { $0.navigationSplitViewStyle(.prominentDetail) }
    reports(
      "navigationViewStyle", on: NavigationView { text }, in: { self.pad(AnyView($0.navigationViewStyle(.stack))) }
    ) {
      $0.navigationViewStyle(.columns)
    }
    reports("fileImporter") { $0.fileImporter(isPresented: yes, allowedContentTypes: []) { _ in } }
    reports("fileExporter") { $0.fileExporter(isPresented: yes, item: "a") { _ in } }
    reports("previewDevice") { $0.previewDevice("iPhone") }
  }

  func addExcuses() {
    excuse(
      """
      accessibility accessibilityAction accessibilityActions accessibilityActivationPoint accessibilityAddTraits
      accessibilityAdjustableAction accessibilityChildren accessibilityCustomContent accessibilityElement
      accessibilityFocused accessibilityHeading accessibilityHidden accessibilityHint accessibilityIdentifier
      accessibilityIgnoresInvertColors accessibilityInputLabels accessibilityLabel accessibilityRemoveTraits
      accessibilityRepresentation accessibilityRespondsToUserInteraction accessibilityScrollAction
      accessibilityShowsLargeContentViewer accessibilitySortPriority accessibilityTextContentType accessibilityValue
      speechSpellsOutCharacters help
      """, because: "Only assistive technology shows it.")
    excuse(
      """
      animation transaction geometryGroup contentTransition symbolEffect navigationTransition matchedTransitionSource
      ToolbarContent.matchedTransitionSource glassEffectID
      """, because: "It shapes motion, and a picture shows the view at rest.")
    excuse(
      """
      gesture simultaneousGesture highPriorityGesture onTapGesture onLongPressGesture allowsHitTesting contentShape
      contextMenu swipeActions refreshable onSubmit submitScope scrollDisabled interactiveDismissDisabled
      menuActionDismissBehavior presentationContentInteraction buttonRepeatBehavior textSelection
      NavigationLink.isDetailLink onDrag onDrop draggable dropDestination TabContent.customizationID
      """, because: "It decides what a touch does, and nothing shows before the touch.")
    excuse(
      """
      scrollBounceBehavior scrollIndicators scrollIndicatorsFlash scrollDismissesKeyboard scrollTargetLayout
      scrollTargetBehavior onScrollPhaseChange
      """, because: "It acts only while a scroll view moves.")
    excuse(
      """
      hoverEffect hoverEffectDisabled onHover onContinuousHover focusable focusEffectDisabled keyboardShortcut onKeyPress
      """, because: "It needs a pointer or a hardware keyboard.")
    excuse(
      """
      keyboardType textContentType textInputAutocapitalization autocapitalization autocorrectionDisabled
      disableAutocorrection submitLabel persistentSystemOverlays
      """, because: "It sets up the keyboard or the home indicator, which are not in the app's window.")
    excuse(
      "onOpenURL onContinueUserActivity userActivity sensoryFeedback",
      because: "It talks to the system, not the screen.")
    excuse("equatable", because: "It only saves running a body again.")
    excuse("Image.antialiased", because: "An image's edges lie on pixel boundaries either way.")
    excuse(
      "snapshotMask auditWaiver previewDisplayName previewLayout previewInterfaceOrientation",
      because: "It tells the test how to name, frame or judge the picture, and is no part of the view's drawing.")
    excuse(
      """
      DefaultShareLinkLabel DefaultTabLabel PlaceholderContentView PreviewModifierContent GroupElementsOfContent Subview
      SubviewsCollection SubviewsCollectionSlice
      """, because: "It has no public initialiser: it carries the content of the view or modifier that makes it.")
  }
}

import SwiftUI

extension Evidence {
  private enum Shift: LayoutValueKey {
    static var defaultValue: CGFloat { 0 }
  }

  private struct Shifting: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize { .zero }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
      subviews[0].place(at: CGPoint(x: subviews[0][Shift.self], y: bounds.minY), proposal: .unspecified)
    }
  }

  func addLayout() {
    draws("frame") { $0.frame(width: 99, alignment: .leading) }
    draws("containerRelativeFrame") { $0.containerRelativeFrame(.horizontal, alignment: .leading) }
    draws("padding") { $0.padding(.top) }
    draws("scenePadding") { $0.scenePadding(.leading) }
    draws("offset") { $0.offset(x: 9) }
    draws("position") { $0.position(x: 30, y: 30) }
    draws("fixedSize", on: prose) { $0.fixedSize() }
    draws("aspectRatio", on: Color.red) { $0.aspectRatio(2, contentMode: .fit) }
    draws("scaledToFit", on: symbol.resizable()) { $0.scaledToFit() }
    draws("scaledToFill", on: symbol.resizable()) { $0.scaledToFill() }
    draws("layoutPriority", on: Color.red, in: { view in HStack { TupleView((view, Color.blue)) } }) {
      $0.layoutPriority(1)
    }
    draws("zIndex", on: box, in: column) { $0.zIndex(1) }
    draws("alignmentGuide", in: column) { $0.alignmentGuide(HorizontalAlignment.center) { _ in 0 } }
    draws("layoutValue", in: { view in Shifting { view } }) { $0.layoutValue(key: Shift.self, value: 9) }
    draws("gridCellColumns", in: grid) { $0.gridCellColumns(2) }
    draws("gridColumnAlignment", in: grid) { $0.gridColumnAlignment(.leading) }
    draws("gridCellAnchor", in: grid) { $0.gridCellAnchor(.trailing) }
    draws("gridCellUnsizedAxes", on: Color.red, in: grid) { $0.gridCellUnsizedAxes(.horizontal) }
    draws("ignoresSafeArea", on: Color.red, in: { $0.safeAreaPadding(9) }) { $0.ignoresSafeArea() }
    draws("edgesIgnoringSafeArea", on: Color.red, in: { $0.safeAreaPadding(9) }) { $0.edgesIgnoringSafeArea(.top) }
    draws("safeAreaPadding", on: Color.red) { $0.safeAreaPadding(9) }
    draws("safeAreaInset") { $0.safeAreaInset(edge: .top) { box } }
    draws("safeAreaBar") { $0.safeAreaBar(edge: .top) { box } }
    let reader = GeometryReader { Text(verbatim: "\($0.frame(in: .named("a")).minY)") }.frame(height: 30)
    draws("coordinateSpace", on: reader) { $0.coordinateSpace(name: "a") }
    draws("background") { $0.background(.red) }
    draws("overlay") { $0.overlay(.red) }
    draws("border") { $0.border(.red) }
    draws("containerBackground") { $0.containerBackground(.red, for: .navigation) }
  }

  func addEffects() {
    let spilling = box.offset(x: 9)
    let overlapping = box.overlay(Color.blue)
    draws("clipShape", on: box) { $0.clipShape(Circle()) }
    draws("clipped", on: spilling) { $0.clipped() }
    draws("cornerRadius", on: box) { $0.cornerRadius(9) }
    draws("mask", on: box) { $0.mask(text) }
    draws("hidden") { $0.hidden() }
    draws("opacity") { $0.opacity(0.5) }
    draws("shadow") { $0.shadow(radius: 2) }
    draws("blur") { $0.blur(radius: 2) }
    draws("compositingGroup", on: overlapping, in: { $0.opacity(0.5) }) { $0.compositingGroup() }
    draws("drawingGroup", on: spilling) { $0.drawingGroup() }
    draws("blendMode", on: box) { $0.blendMode(.difference) }
    draws("saturation", on: box) { $0.saturation(0.5) }
    draws("grayscale", on: box) { $0.grayscale(1) }
    draws("brightness", on: box) { $0.brightness(0.2) }
    draws("contrast", on: box) { $0.contrast(0.5) }
    draws("colorInvert", on: box) { $0.colorInvert() }
    draws("colorMultiply", on: box) { $0.colorMultiply(.blue) }
    draws("hueRotation", on: box) { $0.hueRotation(.degrees(90)) }
    draws("luminanceToAlpha", on: box) { $0.luminanceToAlpha() }
    draws("rotationEffect") { $0.rotationEffect(.degrees(9)) }
    draws("rotation3DEffect") { $0.rotation3DEffect(.degrees(60), axis: (x: 1, y: 0, z: 0)) }
    draws("scaleEffect") { $0.scaleEffect(2) }
    let move = CGAffineTransform(translationX: 9, y: 0)
    draws("transformEffect") { $0.transformEffect(move) }
    draws("projectionEffect") { $0.projectionEffect(ProjectionTransform(move)) }
    draws("visualEffect") { $0.visualEffect { effect, _ in effect.opacity(0.5) } }
    draws("flipsForRightToLeftLayoutDirection", in: { $0.environment(\.layoutDirection, .rightToLeft) }) {
      $0.flipsForRightToLeftLayoutDirection(true)
    }
    draws("redacted") { $0.redacted(reason: .placeholder) }
    draws("unredacted", in: { $0.redacted(reason: .placeholder) }) { $0.unredacted() }
    draws("privacySensitive", in: { $0.redacted(reason: .privacy) }) { $0.privacySensitive() }
    draws("glassEffect") { $0.glassEffect() }
    draws("foregroundStyle") { $0.foregroundStyle(.red) }
    draws("foregroundColor") { $0.foregroundColor(.red) }
    draws("backgroundStyle", on: text.background()) { $0.backgroundStyle(.red) }
    draws("colorScheme") { $0.colorScheme(.dark) }
    draws("preferredColorScheme") { $0.preferredColorScheme(.dark) }
    draws("phaseAnimator") { $0.phaseAnimator([0.5]) { $0.opacity($1) } }
    draws("keyframeAnimator") {
      $0.keyframeAnimator(initialValue: 0.5, content: { $0.opacity($1) }) { _ in LinearKeyframe(1.0, duration: 1) }
    }
    let slide = Slide()
    draws("transition") { $0.transition(.modifier(active: slide, identity: slide)) }
  }

  private struct Slide: ViewModifier {
    func body(content: Content) -> some View { content.offset(x: 9) }
  }

  func addText() {
    draws("font") { $0.font(.title) }
    draws("fontWeight") { $0.fontWeight(.black) }
    draws("fontWeight", in: { $0.fontWeight(.black) }) { $0.fontWeight(nil) }
    draws("fontDesign") { $0.fontDesign(.monospaced) }
    draws("fontDesign", in: { $0.fontDesign(.monospaced) }) { $0.fontDesign(nil) }
    draws("bold") { $0.bold() }
    draws("italic") { $0.italic() }
    draws("monospaced") { $0.monospaced() }
    draws("monospacedDigit") { $0.monospacedDigit() }
    draws("kerning") { $0.kerning(2) }
    draws("tracking") { $0.tracking(2) }
    draws("baselineOffset") { $0.baselineOffset(8) }
    draws("underline") { $0.underline() }
    draws("strikethrough") { $0.strikethrough() }
    draws("textCase") { $0.textCase(.uppercase) }
    draws("textCase", on: TextField("a", text: .constant(""))) { $0.textCase(.uppercase) }
    draws("dynamicTypeSize") { $0.dynamicTypeSize(.xxLarge) }
    draws("lineLimit", on: prose) { $0.lineLimit(1) }
    draws("lineSpacing", on: prose) { $0.lineSpacing(9) }
    draws("multilineTextAlignment", on: prose) { $0.multilineTextAlignment(.trailing) }
    draws("truncationMode", on: prose.lineLimit(1)) { $0.truncationMode(.head) }
    draws("minimumScaleFactor", on: prose.lineLimit(1)) { $0.minimumScaleFactor(0.5) }
    differs("Text.font", text, text.font(.title))
    differs("Text.fontWeight", text, text.fontWeight(.black))
    differs("Text.fontDesign", text, text.fontDesign(.monospaced))
    differs("Text.foregroundColor", text, text.foregroundColor(.red))
    differs("Text.foregroundStyle", text, text.foregroundStyle(.red))
    differs("Text.bold", text, text.bold())
    differs("Text.italic", text, text.italic())
    differs("Text.monospaced", text, text.monospaced())
    differs("Text.monospacedDigit", text, text.monospacedDigit())
    differs("Text.kerning", text, text.kerning(2))
    differs("Text.tracking", text, text.tracking(2))
    differs("Text.baselineOffset", text, text.baselineOffset(8))
    differs("Text.underline", text, text.underline())
    differs("Text.strikethrough", text, text.strikethrough())
  }

  func addShapesAndImages() {
    let disc = Circle()
    let square = Path(CGRect(x: 0, y: 0, width: 20, height: 20))
    let move = CGAffineTransform(translationX: 9, y: 0)
    differs("Rectangle", disc, Rectangle())
    differs("Circle", Rectangle(), Circle())
    differs("Ellipse", disc, Ellipse())
    differs("Capsule", disc, Capsule())
    differs("RoundedRectangle", RoundedRectangle(cornerRadius: 4), RoundedRectangle(cornerRadius: 20))
    differs("UnevenRoundedRectangle", UnevenRoundedRectangle(), UnevenRoundedRectangle(topLeadingRadius: 20))
    differs("AnyShape", AnyShape(disc), AnyShape(square))
    differs("Path", Path(), square)
    differs("ContainerRelativeShape", Color.clear, ContainerRelativeShape())
    draws("containerShape", on: ContainerRelativeShape().padding()) { $0.containerShape(.rect(cornerRadius: 40)) }
    differs("Shape.fill", disc, disc.fill(.red))
    differs("Shape.stroke", disc, disc.stroke(.red))
    differs("Shape.trim", disc, disc.trim(to: 0.5))
    differs("Shape.offset", disc, disc.offset(x: 9))
    differs("Shape.scale", disc, disc.scale(0.5))
    differs("Shape.rotation", square, square.rotation(.degrees(9)))
    differs("Shape.transform", disc, disc.transform(move))
    differs("Shape.size", disc, disc.size(width: 9, height: 9))
    differs("InsettableShape.strokeBorder", disc, disc.strokeBorder(.red))
    differs("Rectangle.inset", Rectangle(), Rectangle().inset(by: 9))
    differs("Circle.inset", disc, disc.inset(by: 9))
    differs("Ellipse.inset", Ellipse(), Ellipse().inset(by: 9))
    differs("Capsule.inset", Capsule(), Capsule().inset(by: 9))
    differs("RoundedRectangle.inset", Rectangle(), RoundedRectangle(cornerRadius: 0).inset(by: 9))
    differs("UnevenRoundedRectangle.inset", Rectangle(), UnevenRoundedRectangle().inset(by: 9))
    differs("ContainerRelativeShape.inset", Rectangle(), ContainerRelativeShape().inset(by: 9))
    differs("Path.applying", square, square.applying(move))
    differs("Path.offsetBy", square, square.offsetBy(dx: 9, dy: 0))
    differs("Path.strokedPath", square, square.strokedPath(StrokeStyle()))
    differs("Path.trimmedPath", square, square.trimmedPath(from: 0, to: 0.5))
    differs("Color.opacity", Color.red, Color.red.opacity(0.5))
    differs("Color.mix", Color.red, Color.red.mix(with: .blue, by: 0.5))
    differs("Image.resizable", symbol, symbol.resizable())
    differs("Image.renderingMode", Image(systemName: "heart"), Image(systemName: "heart").renderingMode(.original))
    differs("Image.symbolRenderingMode", symbol, symbol.symbolRenderingMode(.hierarchical))
    let pixels = (try? Image(pngData: ImageRenderer(content: text).pngData())) ?? symbol
    differs("Image.interpolation", pixels.resizable(), pixels.interpolation(.none).resizable())
    draws("imageScale", on: symbol) { $0.imageScale(.large) }
    draws("symbolRenderingMode", on: symbol) { $0.symbolRenderingMode(.hierarchical) }
    draws("symbolVariant", on: Image(systemName: "heart")) { $0.symbolVariant(.fill) }
  }
}

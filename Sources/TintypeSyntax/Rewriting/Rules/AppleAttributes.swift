/// Attributes for Objective-C, Interface Builder, animation and the app's entry point change no picture.
struct AppleAttributes: RewriteRule {
  private static let names: Set<String> = [
    "main", "UIApplicationMain", "objc", "objcMembers", "nonobjc", "IBAction", "IBOutlet", "IBInspectable",
    "IBDesignable", "IBSegueAction", "Animatable", "AnimatableIgnored",
  ]

  func edits(in file: OriginalFile) -> [Edit] {
    file.source.attributes.filter { Self.names.contains($0.name) }.map(Edit.removing)
  }
}

/// A `#Playground` runs only in Xcode's canvas, and draws nothing.
struct Playgrounds: RewriteRule {
  func edits(in file: OriginalFile) -> [Edit] { file.source.macros(named: "Playground").map { .removing($0) } }
}

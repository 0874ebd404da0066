@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

/// Answers the compiler's requests to expand macros.
@main
struct MacroServer: PluginProvider {
  static func main() throws {
    try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: MacroServer()).main()
  }

  func resolveMacro(moduleName: String, typeName: String) -> any Macro.Type {
    switch typeName {
    case "Preview": PreviewMacro.self
    case "Entry": EntryMacro.self
    default: PreviewableMacro.self
    }
  }
}

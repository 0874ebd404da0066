@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

/// Expands SwiftData's macros. It is apart from SwiftUI's so that only those who import SwiftData build it.
@main
struct MacroServer: PluginProvider {
  static func main() throws {
    try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: MacroServer()).main()
  }

  func resolveMacro(moduleName: String, typeName: String) -> any Macro.Type {
    switch typeName {
    case "Model": ModelMacro.self
    case "PersistedProperty": PersistedPropertyMacro.self
    case "ModelActor": ModelActorMacro.self
    default: MarkMacro.self
    }
  }
}

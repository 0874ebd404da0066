/// Items of an app's menus. They compile, and are never drawn.
@MainActor @preconcurrency
public protocol Commands {
  associatedtype Body: Commands

  @CommandsBuilder @MainActor @preconcurrency var body: Body { get }
}

/// Builds commands from the statements of a closure.
@resultBuilder
public struct CommandsBuilder {
  public static func buildBlock(_ commands: any Commands...) -> EmptyCommands { EmptyCommands() }
  public static func buildOptional(_ commands: EmptyCommands?) -> EmptyCommands { EmptyCommands() }
  public static func buildEither(first: EmptyCommands) -> EmptyCommands { first }
  public static func buildEither(second: EmptyCommands) -> EmptyCommands { second }
  public static func buildLimitedAvailability(_ commands: EmptyCommands) -> EmptyCommands { commands }
}

/// No commands.
public struct EmptyCommands: Commands {
  public nonisolated init() {}

  public var body: EmptyCommands { self }
}

public typealias SidebarCommands = EmptyCommands
public typealias ToolbarCommands = EmptyCommands
public typealias InspectorCommands = EmptyCommands
public typealias TextEditingCommands = EmptyCommands
public typealias TextFormattingCommands = EmptyCommands

/// A place in the standard menus.
@nonexhaustive public enum CommandGroupPlacement: Sendable {
  case appInfo, appSettings, appTermination, appVisibility, systemServices, importExport, newItem, printItem, saveItem
  case pasteboard, textEditing, textFormatting, undoRedo, sidebar, toolbar, help
  case singleWindowList, windowArrangement, windowList, windowSize
}

/// Items in a standard menu.
public struct CommandGroup<Content: View>: Commands {
  public init(before group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}
  public init(after group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}
  public init(replacing group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}

  public var body: some Commands { EmptyCommands() }
}

/// A menu of an app's own.
public struct CommandMenu<Content: View>: Commands {
  public init(_ nameKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {}
  public init(_ name: Text, @ViewBuilder content: () -> Content) {}
  @_disfavoredOverload public init(_ name: some StringProtocol, @ViewBuilder content: () -> Content) {}

  public var body: some Commands { EmptyCommands() }
}

extension Scene {
  public func commands(@CommandsBuilder content: () -> some Commands) -> some Scene { self }
  public func commandsRemoved() -> some Scene { self }
}

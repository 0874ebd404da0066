/// A type that can be shared, dragged or pasted. Nothing is ever transferred.
public protocol Transferable {
  associatedtype Representation: TransferRepresentation

  @TransferRepresentationBuilder<Self> static var transferRepresentation: Representation { get }
}

/// A form in which a type is transferred.
public protocol TransferRepresentation<Item>: Sendable {
  associatedtype Item: Transferable
}

/// Builds a type's representations from the statements of a closure.
@resultBuilder
public struct TransferRepresentationBuilder<Item: Transferable> {
  public static func buildExpression<Form: TransferRepresentation<Item>>(_ form: Form) -> _Representations<Item> {
    .init()
  }
  public static func buildBlock(_ forms: _Representations<Item>...) -> _Representations<Item> { .init() }
  public static func buildLimitedAvailability(_ forms: _Representations<Item>) -> _Representations<Item> { forms }
}

/// What that builder gives.
public struct _Representations<Item: Transferable>: TransferRepresentation {}

/// Which processes may see a representation.
@nonexhaustive public enum TransferRepresentationVisibility: Sendable { case all, team, group, ownProcess }

extension TransferRepresentation {
  public func suggestedFileName(_ name: String) -> Self { self }
  public func suggestedFileName(_ name: @escaping @Sendable (Item) -> String?) -> Self { self }
  public func visibility(_ visibility: TransferRepresentationVisibility) -> Self { self }
  public func exportingCondition(_ condition: @escaping @Sendable (Item) -> Bool) -> Self { self }
}

/// A type as bytes.
public struct DataRepresentation<Item: Transferable>: TransferRepresentation {
  public typealias Export = @Sendable (Item) async throws -> Data
  public typealias Import = @Sendable (Data) async throws -> Item

  public init(contentType: UTType, exporting: @escaping Export, importing: @escaping Import) {}
  public init(exportedContentType: UTType, exporting: @escaping Export) {}
  public init(importedContentType: UTType, importing: @escaping Import) {}
}

/// A type as a file.
public struct FileRepresentation<Item: Transferable>: TransferRepresentation {
  public typealias Export = @Sendable (Item) async throws -> SentTransferredFile
  public typealias Import = @Sendable (ReceivedTransferredFile) async throws -> Item

  public init(
    contentType: UTType, shouldAttemptToOpenInPlace: Bool = false, exporting: @escaping Export,
    importing: @escaping Import
  ) {}
  public init(exportedContentType: UTType, shouldAllowToOpenInPlace: Bool = false, exporting: @escaping Export) {}
  public init(importedContentType: UTType, shouldAttemptToOpenInPlace: Bool = false, importing: @escaping Import) {}
}

/// A type as JSON.
public struct CodableRepresentation<Item: Transferable & Codable>: TransferRepresentation {
  public init(for itemType: Item.Type = Item.self, contentType: UTType) {}
}

/// A type as another that can be transferred.
public struct ProxyRepresentation<Item: Transferable, Proxy: Transferable>: TransferRepresentation {
  public typealias Export = @Sendable (Item) async throws -> Proxy
  public typealias Import = @Sendable (Proxy) async throws -> Item

  public init(exporting: @escaping Export) {}
  @_disfavoredOverload public init(importing: @escaping Import) {}
  public init(exporting: @escaping Export, importing: @escaping Import) {}
}

/// A file that is given away.
public struct SentTransferredFile: Sendable {
  public let file: URL
  public let allowAccessingOriginalFile: Bool

  public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
    self.file = file
    self.allowAccessingOriginalFile = allowAccessingOriginalFile
  }
}

/// A file that was received.
public struct ReceivedTransferredFile: Sendable {
  public let file: URL
  public let isOriginalFile: Bool
}

extension Never: Transferable {
  public static var transferRepresentation: _Representations<Self> { _Representations() }
}

extension String: Transferable {
  public static var transferRepresentation: _Representations<Self> { _Representations() }
}

extension AttributedString: Transferable {
  public static var transferRepresentation: _Representations<Self> { _Representations() }
}

extension Data: Transferable {
  public static var transferRepresentation: _Representations<Self> { _Representations() }
}

extension URL: Transferable {
  public static var transferRepresentation: _Representations<Self> { _Representations() }
}

extension Image: Transferable {
  public static var transferRepresentation: _Representations<Self> { _Representations() }
}

extension Color: Transferable {
  public static var transferRepresentation: _Representations<Self> { _Representations() }
}

#if os(Linux)
  import Foundation
  internal import FoundationNetworking

  /// A request that any session would send over the network is answered by the world, or fails as if offline.
  ///
  /// It takes the place of `startLoading()` in Foundation's own protocol classes, so a test's `URLProtocol` still wins.
  enum NetworkHooks: HookFamily {
    /// A method is called as a closure is, with its object as the context.
    private struct Method { let call: () -> Void }

    static let subject: String = "the network"

    private static let classNames: [String] = ["16_HTTPURLProtocol", "15_FTPURLProtocol", "21_WebSocketURLProtocol"]
    private static let abstractMethod: Import<Void> = Import("$s20FoundationNetworking11URLProtocolC12startLoadingyyF")
    /// More words than `URLProtocol` has methods.
    private static let longestTable: Int = 100

    /// Where a protocol class's table of methods has `startLoading()`.
    private static let position: Int? = (0..<longestTable).first {
      table(of: URLProtocol.self)[$0] == abstractMethod.address
    }

    private static let classes: [AnyClass] = classNames.compactMap {
      _typeByName("20FoundationNetworking\($0)C") as? AnyClass
    }

    private nonisolated(unsafe) static var originals: [ObjectIdentifier: Pointer] = [:]

    static func prepare() -> [Replacement?] {
      guard let position else { return [] }
      for type in classes { originals[ObjectIdentifier(type)] = table(of: type)[position] }
      for type in classes { table(of: type)[position] = table(of: SealedProtocol.self)[position] }
      return []
    }

    /// A real request would cost every process a session and its cache, so this only looks at the tables.
    static func works(in world: World) -> Bool {
      guard let position, classes.count == classNames.count else { return false }
      return classes.allSatisfy { table(of: $0)[position] == table(of: SealedProtocol.self)[position] }
    }

    fileprivate static func start(_ loader: URLProtocol) {
      guard let world = World.current else {
        let words = (originals[ObjectIdentifier(type(of: loader))], Unmanaged.passUnretained(loader).toOpaque())
        return withUnsafeBytes(of: words) { $0.load(as: Method.self) }.call()
      }
      guard let url = loader.request.url, let answer = world.answers[url],
        let response = HTTPURLResponse(
          url: url, statusCode: answer.statusCode, httpVersion: "HTTP/1.1", headerFields: answer.headers)
      else { return refuse(loader, in: world) }
      loader.client?.urlProtocol(loader, didReceive: response, cacheStoragePolicy: .notAllowed)
      loader.client?.urlProtocol(loader, didLoad: answer.data)
      loader.client?.urlProtocolDidFinishLoading(loader)
    }

    private static func refuse(_ loader: URLProtocol, in world: World) {
      // A query or a password may be a secret, and a diagnostic is stored and shown.
      let place = loader.request.url.map { ($0.host() ?? "") + $0.path() } ?? ""
      world.note(
        "URLSession", "fails its request to \(place), as if offline. Answer it with snapshotResponse(for:data:).")
      let wording = [NSLocalizedDescriptionKey: "The Internet connection appears to be offline."]
      loader.client?.urlProtocol(loader, didFailWithError: URLError(.notConnectedToInternet, userInfo: wording))
    }

    private static func table(of type: AnyClass) -> UnsafeMutablePointer<Pointer?> {
      unsafeBitCast(type, to: UnsafeMutablePointer<Pointer?>.self)
    }
  }

  /// Lends its method to Foundation's classes, and so must use nothing that `URLProtocol` lacks.
  private class SealedProtocol: URLProtocol {
    override func startLoading() { NetworkHooks.start(self) }
  }
#endif

@_exported import Foundation
import TintypeHooks
import UIKit

/// A keychain in memory. It begins empty, and what a picture does to it ends with the picture.
private struct KeychainItem {
  static let all: Sealed<[KeychainItem]> = Sealed([])
  /// Two items of one class that agree in these are duplicates.
  private static let identity: [String] = [
    kSecClass, kSecAttrAccount, kSecAttrService, kSecAttrServer, kSecAttrApplicationTag, kSecAttrAccessGroup,
  ]

  var attributes: [String: AnyHashable] = [:]
  var data: Data?

  /// Leaves out what only steers a search.
  init(_ query: CFDictionary) {
    data = query[kSecValueData] as? Data
    for case (let key as String, let value as AnyHashable) in query {
      let steers = ["m_", "r_", "u_", "v_", kSecUseDataProtectionKeychain].contains(where: key.hasPrefix)
      if !steers, value != AnyHashable(kSecAttrSynchronizableAny) { attributes[key] = value }
    }
  }

  func matches(_ wanted: KeychainItem) -> Bool { wanted.attributes.allSatisfy { attributes[$0] == $1 } }
  func duplicates(_ other: KeychainItem) -> Bool { Self.identity.allSatisfy { attributes[$0] == other.attributes[$0] } }

  func result(for query: CFDictionary) -> AnyObject? {
    let data = query[kSecReturnData] as? Bool == true ? data : nil
    guard query[kSecReturnAttributes] as? Bool == true else { return data.map { NSData(data: $0) } }
    var all: [String: Any] = attributes.mapValues(\.base)
    all[kSecValueData] = data
    return NSDictionary(dictionary: all)
  }
}

/// Adds an item, unless it is there.
@discardableResult
public func SecItemAdd(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
  let item = KeychainItem(attributes)
  guard item.attributes[kSecClass] != nil else { return errSecParam }
  guard !KeychainItem.all.value.contains(where: item.duplicates) else { return errSecDuplicateItem }
  KeychainItem.all.change { $0.append(item) }
  result?.pointee = item.result(for: attributes)
  return errSecSuccess
}

/// Finds the oldest item that matches, or all of them.
@discardableResult
public func SecItemCopyMatching(_ query: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
  let wanted = KeychainItem(query)
  let found = KeychainItem.all.value.filter { $0.matches(wanted) }
  guard let first = found.first else { return errSecItemNotFound }
  let wantsAll = query[kSecMatchLimit] as? String == kSecMatchLimitAll
  result?.pointee = wantsAll ? NSArray(array: found.compactMap { $0.result(for: query) }) : first.result(for: query)
  return errSecSuccess
}

/// Changes the items that match.
@discardableResult
public func SecItemUpdate(_ query: CFDictionary, _ attributesToUpdate: CFDictionary) -> OSStatus {
  let status = SecItemCopyMatching(query, nil)
  let wanted = KeychainItem(query)
  let update = KeychainItem(attributesToUpdate)
  KeychainItem.all.change { items in
    for index in items.indices where items[index].matches(wanted) {
      items[index].attributes.merge(update.attributes) { $1 }
      items[index].data = update.data ?? items[index].data
    }
  }
  return status
}

/// Removes the items that match.
@discardableResult
public func SecItemDelete(_ query: CFDictionary) -> OSStatus {
  let status = SecItemCopyMatching(query, nil)
  let wanted = KeychainItem(query)
  KeychainItem.all.change { $0.removeAll { $0.matches(wanted) } }
  return status
}

/// A source of random bytes.
public enum SecRandomRef: Sendable { case standard }

public let kSecRandomDefault: SecRandomRef = .standard

/// Fills memory with bytes that are the same in every picture, as all random numbers are.
@discardableResult
public func SecRandomCopyBytes(_ source: SecRandomRef?, _ count: Int, _ bytes: UnsafeMutableRawPointer) -> Int32 {
  for offset in 0..<max(0, count) { bytes.storeBytes(of: .random(in: 0...255), toByteOffset: offset, as: UInt8.self) }
  return errSecSuccess
}

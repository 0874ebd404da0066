import TintypeBase
import TintypeDiff
import TintypeImage
import TintypeScene

/// A PNG with Tintype's chunk, or without it. docs/file-format.md describes the chunk.
package struct SnapshotFile: Sendable {
  /// What a snapshot says about how it was drawn.
  package struct Notes: Equatable, Sendable {
    package var renderer: String
    package var scale: Double
    package var tree: ViewRecord?
    /// The pixels in which masked views show, if there are any such views and that is known.
    package var maskedPixels: [PixelRect]?

    package init(renderer: String, scale: Double, tree: ViewRecord?, maskedPixels: [PixelRect]? = nil) {
      self.renderer = renderer
      self.scale = scale
      self.tree = tree
      self.maskedPixels = maskedPixels
    }

    /// Its masks, on a canvas.
    package func masking(in size: PixelSize) -> Masking {
      Masking(tree: tree, shown: maskedPixels, scale: scale, in: size)
    }

    /// The pixels that masks hide when this picture is compared with a reference.
    package func masks(against reference: Notes?, in size: PixelSize) -> PixelRegion? {
      guard let reference, tree?.holdsMask == true else { return nil }
      return masking(in: size).region(against: reference.masking(in: size))
    }
  }

  private struct Body: Codable {
    var renderer: String
    var scale: Double
    var views: [StoredView]
    var maskedPixels: [PixelRect]?
  }

  /// Ancillary, private and unsafe to copy: an editor that changes the pixels is meant to drop it.
  package static let chunkType: String = "tiNT"
  /// Holds the digest of the scene that was painted. The seal covers it.
  private static let sceneChunkType: String = "tiNS"
  private static let version: UInt8 = 1
  private static let headerSize: Int = 33
  private static let largestBody: Int = 64 << 20

  package let png: PNGFile
  private let chunk: PNGFile.Chunk?

  package init(_ bytes: [UInt8], name: String) throws {
    png = try PNGFile(bytes, name: name)
    chunk = png.chunks.first { [png] in
      $0.type == Self.chunkType && $0.data.count >= Self.headerSize && png.bytes[$0.data.lowerBound] == Self.version
    }
  }

  /// The file for a picture whose digest is known.
  package static func encode(_ bitmap: Bitmap, digest: Digest, notes: Notes, scene: Digest? = nil) throws -> [UInt8] {
    var bytes = try PNG.encode(bitmap)
    if let scene { bytes.insert(contentsOf: PNGFile.chunk(sceneChunkType, data: scene.bytes), at: bytes.count - 12) }
    let body = Body(
      renderer: notes.renderer, scale: notes.scale, views: notes.tree.map(StoredView.list) ?? [],
      maskedPixels: notes.maskedPixels)
    let data = [version] + digest.bytes + seal(file: bytes, pixels: digest) + Zlib.compress(try JSON.encode(body))
    bytes.insert(contentsOf: PNGFile.chunk(chunkType, data: data), at: bytes.count - 12)
    return bytes
  }

  /// Whether the file is known, without decoding it, to hold the pixels with this digest.
  ///
  /// The seal covers every other byte of the file, so a chunk that outlived an edit vouches for nothing.
  package func certainlyHolds(_ digest: Digest) -> Bool {
    guard let chunk, storedDigest == digest.bytes[...] else { return false }
    var rest = png.bytes
    rest.removeSubrange(chunk.extent)
    return png.bytes[chunk.data].dropFirst(17).starts(with: Self.seal(file: rest, pixels: digest))
  }

  /// The digest of the file's pixels, if it is known without decoding that they were painted from a scene.
  func pixels(paintedFrom scene: Digest) -> Digest? {
    let isOfScene = png.chunks.contains { $0.type == Self.sceneChunkType && png.bytes[$0.data] == scene.bytes[...] }
    guard isOfScene, let pixels = storedDigest.map(Digest.init(stored:)), certainlyHolds(pixels) else { return nil }
    return pixels
  }

  /// The notes, if there are any that can be read and they are about these, the file's decoded pixels.
  package func notes(for pixels: Bitmap) -> Notes? {
    guard let chunk, storedDigest == Digest(of: pixels).bytes[...],
      let json = Zlib.decompress(png.bytes[chunk.data].dropFirst(Self.headerSize), limit: Self.largestBody),
      let body = JSON.decode(Body.self, from: json), (0.01...100).contains(body.scale)
    else { return nil }
    return Notes(
      renderer: body.renderer, scale: body.scale, tree: StoredView.tree(body.views), maskedPixels: body.maskedPixels)
  }

  /// The notes' zlib stream of JSON, unchecked.
  package var packedNotes: ArraySlice<UInt8>? { chunk.map { png.bytes[$0.data].dropFirst(Self.headerSize) } }

  private var storedDigest: ArraySlice<UInt8>? { chunk.map { png.bytes[$0.data].dropFirst().prefix(16) } }

  private static func seal(file: [UInt8], pixels: Digest) -> [UInt8] {
    Digest(of: Digest(of: file).bytes + pixels.bytes).bytes
  }
}

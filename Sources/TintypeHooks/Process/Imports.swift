#if os(Linux)
  import Foundation

  typealias Pointer = UnsafeMutableRawPointer

  /// A function that the program and Swift's libraries import, and that a hook can take the place of.
  ///
  /// `Function` is a C function type, or a structure that holds one Swift closure. Either starts with an address.
  struct Import<Function>: @unchecked Sendable {
    let name: String
    let address: Pointer?

    init(_ name: String) {
      self.name = name
      address = dlsym(nil, name)
    }

    /// The function itself. Only a hook that took calls it, so it exists.
    var original: Function { withUnsafeBytes(of: (address, Pointer?.none)) { $0.load(as: Function.self) } }

    /// The hook must capture nothing. With a library's name, only that library's calls reach it.
    func replaced(in library: String? = nil, by hook: Function) -> Replacement? {
      guard address != nil else { return nil }
      return Replacement(name: name, library: library, hook: withUnsafeBytes(of: hook) { $0.load(as: Pointer.self) })
    }
  }

  struct Replacement {
    let name: String
    let library: String?
    let hook: Pointer
  }

  /// The program or a shared library, as the ELF loader has mapped it.
  struct LoadedImage {
    /// The start of the loader's `dl_phdr_info`, which Glibc's module leaves out.
    private struct Description {
      let base: UInt
      let path: UnsafePointer<CChar>
      let segments: UnsafePointer<Elf64_Phdr>
      let segmentCount: UInt16
    }

    private typealias Visitor = @convention(c) (Pointer, Int, Pointer) -> Int32
    private typealias Iterate = @convention(c) (Visitor, Pointer) -> Int32

    /// The kinds of relocation that hold a function's address: `GLOB_DAT` and `JUMP_SLOT`, on x86-64 and on Arm.
    private static let addressKinds: [UInt32] = [6, 7, 1_025, 1_026]

    private let base: UInt
    private let path: String
    private var entries: [Elf64_Dyn] = []
    private var readOnly: Range<UInt> = 0..<0

    /// The images that hold Swift code. The C library and libdispatch are not among them, and so keep real time.
    static var swiftImages: [LoadedImage] {
      var images: [LoadedImage] = []
      let visit: Visitor = { description, _, list in
        let image = LoadedImage(description.load(as: Description.self))
        list.assumingMemoryBound(to: [LoadedImage].self).pointee.append(image)
        return 0
      }
      _ = withUnsafeMutablePointer(to: &images) { Import<Iterate>("dl_iterate_phdr").original(visit, $0) }
      return images.filter { image in
        (image.neededLibraries + [image.path]).contains { $0.hasSuffix("libswiftCore.so") }
      }
    }

    private init(_ description: Description) {
      base = description.base
      path = String(cString: description.path)
      for segment in UnsafeBufferPointer(start: description.segments, count: Int(description.segmentCount)) {
        let start = base + UInt(segment.p_vaddr)
        if segment.p_type == PT_GNU_RELRO {
          readOnly = Self.page(of: start)..<Self.page(of: start + UInt(segment.p_memsz))
        }
        guard segment.p_type == PT_DYNAMIC else { continue }
        let count = Int(segment.p_memsz) / MemoryLayout<Elf64_Dyn>.stride
        entries = UnsafeBufferPointer(start: UnsafePointer<Elf64_Dyn>(bitPattern: start), count: count)
          .prefix { $0.d_tag != DT_NULL }
      }
    }

    /// Points the image's imports at the hooks of the same names.
    func apply(_ replacements: [Replacement]) {
      guard let symbols: UnsafePointer<Elf64_Sym> = table(DT_SYMTAB), let names: UnsafePointer<CChar> = table(DT_STRTAB)
      else { return }
      let wanted = replacements.filter { $0.library.map(path.hasSuffix) ?? true }
      let byLength = Dictionary(grouping: wanted, by: \.name.utf8.count)
      for list in [relocations(DT_JMPREL, size: DT_PLTRELSZ), relocations(DT_RELA, size: DT_RELASZ)] {
        // The relocations that name no symbol come first, and are nearly all of them.
        let unnamed = list.baseAddress == table(DT_RELA) ? Int(value(DT_RELACOUNT) ?? 0) : 0
        for relocation in list.dropFirst(unnamed) {
          guard Self.addressKinds.contains(UInt32(truncatingIfNeeded: relocation.r_info)) else { continue }
          let name = names + Int(symbols[Int(relocation.r_info >> 32)].st_name)
          guard let match = byLength[strlen(name)]?.first(where: { strcmp($0.name, name) == 0 }) else { continue }
          write(match.hook, at: base + UInt(relocation.r_offset))
        }
      }
    }

    private func write(_ hook: Pointer, at address: UInt) {
      let page = Pointer(bitPattern: Self.page(of: address))
      let isProtected = readOnly.contains(address)
      if isProtected, mprotect(page, 1, PROT_READ | PROT_WRITE) != 0 { return }
      Pointer(bitPattern: address)?.storeBytes(of: hook, as: Pointer.self)
      if isProtected { mprotect(page, 1, PROT_READ) }
    }

    private var neededLibraries: [String] {
      guard let names: UnsafePointer<CChar> = table(DT_STRTAB) else { return [] }
      return entries.filter { $0.d_tag == DT_NEEDED }.map { String(cString: names + Int($0.d_un.d_val)) }
    }

    private func relocations(_ tag: Int32, size: Int32) -> UnsafeBufferPointer<Elf64_Rela> {
      UnsafeBufferPointer(start: table(tag), count: Int(value(size) ?? 0) / MemoryLayout<Elf64_Rela>.stride)
    }

    private func value(_ tag: Int32) -> UInt? { entries.first { $0.d_tag == tag }.map { UInt($0.d_un.d_val) } }

    /// The loader has made most of these addresses absolute, but not those of the kernel's own image.
    private func table<Entry>(_ tag: Int32) -> UnsafePointer<Entry>? {
      value(tag).flatMap { UnsafePointer(bitPattern: $0 < base ? base + $0 : $0) }
    }

    private static func page(of address: UInt) -> UInt { address - address % UInt(getpagesize()) }
  }
#endif

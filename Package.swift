// swift-tools-version: 6.3
import CompilerPluginSupport
import Foundation
import PackageDescription

// `swift test` builds dependencies unoptimised, which makes pixel loops hundreds of times slower. So the engines are
// optimised in every configuration, unless TINTYPE_UNOPTIMIZED is set to get assertions and a debugger back: for the
// targets that it lists, or else for all.
func optimisation(of name: String) -> [SwiftSetting] {
  let plain = Context.environment["TINTYPE_UNOPTIMIZED", default: ""]
  let isPlain = plain.hasPrefix("Tintype") ? plain.split(separator: ",").contains(name[...]) : !plain.isEmpty
  let flags = ["-O", "-disable-batch-mode", "-wmo", "-num-threads", "2"]
  return isPlain ? [] : [.unsafeFlags(flags, .when(configuration: .debug))]
}

// The toolchain's own SwiftSyntax lies beside the library that runs this manifest.
let hostLibraries: String = {
  let mappings = (try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()) ?? Data()
  let toolchain = String(decoding: mappings, as: UTF8.self).firstMatch(
    of: #/ (/.*)/pm/ManifestAPI/libPackageDescription/#)
  return (toolchain?.1 ?? "/usr/lib/swift") + "/host"
}()

// The path is kept in the module too, for the test runner that SwiftPM generates and gives no flags.
let findsSwiftSyntax: SwiftSetting = .unsafeFlags(["-I", hostLibraries, "-Xfrontend", "-serialize-debugging-options"])
let linksSwiftSyntax: LinkerSetting = .unsafeFlags([
  "-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries,
])

// Each needs a file `+Build/<name>.swift`, which docs/architecture.md explains.
func engine(_ name: String, uses dependencies: [Target.Dependency] = []) -> Target {
  .target(name: name, dependencies: dependencies, swiftSettings: optimisation(of: name))
}

func standIn(_ name: String, uses dependencies: [Target.Dependency] = []) -> Target {
  .target(name: name, dependencies: dependencies, path: "Sources/StandIns/" + name)
}

func tests(of name: String, using dependencies: [Target.Dependency] = [], exclude: [String] = []) -> Target {
  .testTarget(name: name + "Tests", dependencies: [.byName(name: name), "TestBasics"] + dependencies, exclude: exclude)
}

let package: Package = Package(
  name: "Tintype",
  products: [
    .library(name: "TintypeUI", targets: ["TintypeUI"]),
    .library(name: "TintypeTesting", targets: ["TintypeTesting", "TintypeUI"]),
    .library(name: "TintypeDesign", targets: ["TintypeDesign"]),
    .executable(name: "tintype", targets: ["TintypeCLI"]),
    .plugin(name: "TintypeAssetSymbols", targets: ["TintypeAssetSymbols"]),
    .plugin(name: "TintypePlugin", targets: ["TintypePlugin"]),
  ],
  targets: [
    .systemLibrary(name: "CPNG", providers: [.apt(["libpng-dev"]), .yum(["libpng-devel"])]),
    .systemLibrary(name: "CConformances"),
    engine("TintypeBase"),
    engine("TintypeImage", uses: ["CPNG", "TintypeBase"]),
    engine("TintypeScene", uses: ["TintypeImage", "TintypeBase"]),
    engine("TintypeRaster", uses: ["TintypeScene"]),
    engine("TintypeText", uses: ["TintypeScene"]),
    engine("TintypeAssets", uses: ["TintypeScene"]),
    engine("TintypeDiff", uses: ["TintypeScene"]),
    engine("TintypeAudit", uses: ["TintypeRaster", "TintypeText"]),
    engine("TintypeStore", uses: ["TintypeDiff"]),

    engine("TintypeHooks", uses: ["TintypeBase"]),
    engine("TintypeUI", uses: ["TintypeAssets", "TintypeHooks", "TintypeRaster", "TintypeText"]),
    .target(name: "TintypeTesting", dependencies: ["CConformances", "TintypeUI", "TintypeAudit", "TintypeStore"]),
    .target(name: "TintypeDesign", dependencies: ["TintypeUI"]),

    .target(name: "TintypeReport", dependencies: ["TintypeStore", "TintypeRaster", "TintypeText"]),
    .executableTarget(name: "TintypeCLI", dependencies: ["TintypeReport", "TintypeMender", "TintypeAssetNames"]),
    .plugin(
      name: "TintypePlugin",
      capability: .command(intent: .custom(verb: "tintype", description: "Check, review and approve snapshots"))),

    .target(
      name: "TintypeSyntax", dependencies: ["TintypeBase"],
      linkerSettings: [linksSwiftSyntax]),
    .target(name: "TintypeMender", dependencies: ["TintypeSyntax"]),
    .target(name: "TintypeAssetNames"),
    .executableTarget(name: "TintypeAssetNamesTool", dependencies: ["TintypeAssetNames"]),
    .plugin(name: "TintypeAssetSymbols", capability: .buildTool(), dependencies: ["TintypeAssetNamesTool"]),

    .executableTarget(
      name: "TintypeBenchmarks", dependencies: ["TintypeTesting"], path: "Benchmarks/Sources"),
    .executableTarget(
      name: "TintypeDemo", dependencies: ["Gallery", "TintypeReport", "TintypeTesting"], path: "Examples/Demo"),

    .target(name: "Gallery", dependencies: ["TintypeDesign"], path: "Tests/Support/Gallery"),
    .target(name: "TestBasics", path: "Tests/Support/Basics"),
    .target(name: "TestPictures", dependencies: ["TintypeStore"], path: "Tests/Support/Pictures"),
    .target(name: "TestViews", dependencies: ["TintypeUI"], path: "Tests/Support/Views"),
    .testTarget(name: "ManifestTests", dependencies: ["TestBasics"]),
    tests(of: "Gallery", using: ["TintypeTesting"]),
    tests(of: "TintypeBase"),
    tests(of: "TintypeImage"),
    tests(of: "TintypeScene"),
    tests(of: "TintypeRaster"),
    tests(of: "TintypeText", using: ["TintypeRaster"]),
    tests(of: "TintypeAssets", using: ["TintypeRaster"]),
    tests(of: "TintypeAssetNames"),
    tests(of: "TintypeSyntax"),
    .testTarget(name: "AssetLookupTests", dependencies: ["TintypeUI", "TestBasics"]),
    tests(of: "TintypeDiff", using: ["TestPictures"]),
    tests(of: "TintypeAudit", using: ["Gallery", "TestPictures", "TintypeTesting"]),
    tests(of: "TintypeStore", using: ["TestPictures"], exclude: ["Format/Fixtures"]),
    tests(of: "TintypeReport", using: ["TestPictures"], exclude: ["Page/drive.js"]),
    tests(of: "TintypeCLI", using: ["TestPictures", "TintypeSyntax"]),
    tests(of: "TintypeUI", using: ["TestViews"]),
    tests(of: "TintypeDesign", using: ["TestViews"]),
    tests(of: "TintypeTesting", using: ["Gallery", "TestPictures", "TestViews"]),
  ]
)

// The stand-ins take the names of Apple's modules, so they exist only where those do not.
#if os(Linux)
  package.products += [
    .library(name: "SwiftUI", targets: ["SwiftUI", "UIKit", "Combine", "_Testing_UIKit", "TintypeCuts"]),
    .plugin(name: "TintypeSources", targets: ["TintypeSources"]),
  ]
  package.targets += [
    standIn("Combine", uses: ["TintypeUI"]),
    standIn("UIKit", uses: ["TintypeUI"]),
    standIn("SwiftUI", uses: ["Combine", "UIKit", "TintypeMacros"]),
    standIn("_Testing_UIKit"),
    .target(name: "TintypeCuts", dependencies: ["SwiftUI"]),
    .macro(name: "TintypeMacros", dependencies: ["TintypeSyntax"]),
    .executableTarget(name: "TintypeSourcesTool", dependencies: ["TintypeAssetNames", "TintypeSyntax"]),
    .plugin(name: "TintypeSources", capability: .buildTool(), dependencies: ["TintypeSourcesTool"]),
    tests(of: "TintypeMender", using: ["TintypeCuts"]),
    tests(of: "TintypeCuts"),
    tests(of: "SwiftUI", using: ["TestViews", "TintypeSyntax", "TintypeTesting", "_Testing_UIKit"]),
  ]

  // Each of these is a product of its own, so that only code which imports it builds it.
  let frameworks: [(name: String, uses: [Target.Dependency])] = [
    ("ActivityKit", []), ("AppIntents", []), ("AuthenticationServices", []), ("AVKit", []), ("Charts", []),
    ("CoreLocation", []), ("CryptoKit", []), ("Kingfisher", []), ("MapKit", ["CoreLocation"]), ("Nuke", []),
    ("NukeUI", ["Nuke"]), ("PhotosUI", []), ("SDWebImageSwiftUI", []), ("Security", []),
    ("SwiftData", ["TintypeModelMacros"]), ("WebKit", []), ("WidgetKit", ["ActivityKit", "AppIntents"]),
  ]
  package.products += frameworks.map { .library(name: $0.name, targets: [$0.name]) }
  package.targets += frameworks.map { standIn($0.name, uses: $0.uses + ["SwiftUI"]) }
  package.targets += [
    .macro(name: "TintypeModelMacros", linkerSettings: [linksSwiftSyntax]),
    tests(of: "Charts", using: ["TestViews", "TintypeDiff", "TintypeTesting"]),
    tests(of: "WidgetKit", using: ["TestViews", "TintypeTesting"]),
    .target(
      name: "TintypeInstalled",
      dependencies: frameworks.map { .byName(name: $0.name) } + [
        "TintypeCuts", "TintypeDesign", "TintypeMender", "TintypeReport", "TintypeTesting", "_Testing_UIKit",
      ]),
    .testTarget(
      name: "FrameworkTests", dependencies: frameworks.map { .byName(name: $0.name) } + ["TestBasics", "TestViews"]),
  ]
#endif

// SwiftPM recompiles a target only when a direct dependency changes, but its code also depends on how the types of
// indirect ones are laid out. After an update, a stale target would corrupt memory. So every dependency is made direct.
@MainActor func libraries(beneath target: Target) -> [String] {
  target.dependencies.flatMap { dependency -> [String] in
    guard case .byNameItem(let name, _) = dependency,
      let library = package.targets.first(where: { $0.name == name && $0.type == .regular })
    else { return [] }
    return [name] + libraries(beneath: library)
  }
}

for (target, all) in package.targets.map({ ($0, libraries(beneath: $0)) }) where target.type != .plugin {
  let direct = target.dependencies.compactMap { if case .byNameItem(let name, _) = $0 { name } else { nil } }
  target.dependencies += Set(all).subtracting(direct).sorted().map { .byName(name: $0) }
  if target.type == .macro || (all + [target.name]).contains("TintypeSyntax") {
    target.swiftSettings = (target.swiftSettings ?? []) + [findsSwiftSyntax]
  }
}

// SwiftPM refuses two targets of one name. So a stand-in gives way, with all that uses it, to a folder of its name in the
// package that is being built, or when TINTYPE_WITHOUT lists it.
#if os(Linux)
  let unwanted: [Substring] = Context.environment["TINTYPE_WITHOUT", default: ""].split(separator: ",")
  let ownSources: String = Context.environment["PWD", default: ""] + "/Sources/"
  let taken: Set<String> = Set(frameworks.map(\.name)).filter {
    unwanted.contains($0[...]) || FileManager.default.fileExists(atPath: ownSources + $0)
  }
  let dropped: [String] = package.targets.filter { !taken.isDisjoint(with: libraries(beneath: $0) + [$0.name]) }.map(
    \.name)
  package.targets.removeAll { dropped.contains($0.name) }
  package.products.removeAll { dropped.contains($0.name) }
#endif

// The `tintype` command sets this in a side package that can use what `make install` built, and passes the flags for it.
if Context.environment["TINTYPE_INSTALLED"] != nil {
  package.products = package.products.compactMap { product in
    product is Product.Library ? .library(name: product.name, targets: ["TintypeInstalled"]) : nil
  }
  package.products += [
    .plugin(name: "TintypeSources", targets: ["TintypeSources"]),
    .plugin(name: "TintypeAssetSymbols", targets: ["TintypeAssetSymbols"]),
  ]
  package.targets = [
    .target(name: "TintypeInstalled"), .plugin(name: "TintypeSources", capability: .buildTool()),
    .plugin(name: "TintypeAssetSymbols", capability: .buildTool()),
  ]
}

// Elsewhere every build stops at one sentence. The manifest itself loads, so that a package which needs Tintype only
// for its tests on Linux still opens in Xcode.
#if !os(Linux)
  for target in package.targets where [.regular, .executable, .test].contains(target.type) {
    target.dependencies.append("TintypeNeedsLinux")
  }
  package.targets.append(.target(name: "TintypeNeedsLinux"))
#endif

// Passing this on the command line would reach only one build, and make the next start over.
if Context.environment["TINTYPE_DENY_WARNINGS"] != nil {
  for target in package.targets where [.regular, .executable, .test, .macro].contains(target.type) {
    target.swiftSettings = (target.swiftSettings ?? []) + [.treatAllWarnings(as: .error)]
  }
}

// `make test ONLY=TintypeUITests` builds that test target, and what it needs, alone.
if let only = Context.environment["TINTYPE_TESTS"]?.split(separator: ","), !only.isEmpty {
  package.targets.removeAll { $0.isTest && !only.contains($0.name[...]) }
}

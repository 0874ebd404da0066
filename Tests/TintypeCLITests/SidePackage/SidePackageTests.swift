import TestBasics
import TintypeStore
import XCTest

@testable import TintypeCLI

final class SidePackageTests: XCTestCase {
  private func shell(with files: [String: String]) throws -> Shell {
    let shell = Shell(in: Files.resolved(try temporaryFolder().path))
    for (path, text) in files.merging(["tintype/Package.swift": ""], uniquingKeysWith: { $1 }) {
      try Files.write(Array(text.utf8), to: "\(shell.folder)/\(path)")
    }
    return shell
  }

  private func text(_ path: String, in shell: Shell) throws -> String {
    try String(contentsOfFile: "\(shell.folder)/\(path)", encoding: .utf8)
  }

  func testInitLinksFoldersThatImportEachOtherAndLeavesOutTests() throws {
    let shell = try shell(with: [
      "My-App/A.swift": "import Kit\nimport HealthKit\nimport MapKit\nlet key = kSecClass",
      "My-App/Tests/T.swift": "import XCTest", "My-App/main.swift": "",
      "My-App/Pods/P.swift": "", "Kit/Sources/K.swift": "import SwiftUI",
    ])
    XCTAssertEqual(shell.run("init My-App Kit/Sources --output My-App/Side --tintype tintype"), 0, shell.errors)
    XCTAssertTrue(shell.output.contains("Also imported: HealthKit."), shell.output)
    let manifest = try text("My-App/Side/Package.swift", in: shell)
    XCTAssertTrue(manifest.contains(#"mirror("My_App", uses: ["Kit"])"#), manifest)
    XCTAssertTrue(manifest.contains(#".package(path: "../../tintype")"#), manifest)
    XCTAssertTrue(manifest.contains(#"frameworks: [String] = ["SwiftUI", "MapKit", "Security"]"#), manifest)
    let list = try SourceList(in: shell.folder + "/My-App/Side")
    XCTAssertEqual(list.modules.map { $0.files(sidePackage: list.root) }, [["K.swift"], ["A.swift"]])
  }

  func testInitTakesATargetWithWhatItImportsAndItsSettings() throws {
    let shell = try shell(with: [
      "P/Package.swift": "", "P/Sources/UI/A.swift": "import Tokens", "P/Sources/UI/Old/B.swift": "",
      "P/Lib/T.swift": "", "P/Sources/Other/O.swift": "",
    ])
    try shell.install(
      "swift",
      script: """
        echo 'warning: old tools'; echo '{'; echo '"targets": [{"name": "Other", "type": "regular"},
        {"name": "Tokens", "type": "regular", "path": "Lib"}, {"name": "UI", "type": "regular", "exclude": ["Old"],
        "settings": [{"tool": "swift", "kind": {"define": {"_0": "BETA"}}}]}]'; echo '}'
        """)
    let line = "init P/Sources/UI --output Side --tintype https://example.com/Tintype.git --tintype-version 1.2.0"
    XCTAssertEqual(shell.run(line), 0, shell.errors)
    XCTAssertEqual(try SourceList(in: shell.folder + "/Side").modules.map(\.exclusions), [[], ["Old"]])
    let manifest = try text("Side/Package.swift", in: shell)
    XCTAssertTrue(manifest.contains(#"mirror("UI", uses: ["Tokens"], settings: [.define("BETA")])"#), manifest)
    XCTAssertTrue(manifest.contains(#"Tintype.git", from: "1.2.0")"#), manifest)
  }

  func testInitTakesAnAppPlaygroundAndPassesOverOtherSystems() throws {
    let shell = try shell(with: [
      "Pets.swiftpm/Package.swift": "import AppleProductTypes",
      "Pets.swiftpm/A.swift": "#if os(macOS)\nimport AppKit\n#endif",
    ])
    XCTAssertEqual(shell.run("init Pets.swiftpm --output Side --tintype tintype"), 0, shell.errors)
    XCTAssertEqual(shell.errors, "")
    XCTAssertEqual(try SourceList(in: shell.folder + "/Side").modules.map(\.name), ["Pets"])
  }

  func testInitRefusesWhatItCannotDoAndOverwritesNothing() throws {
    let shell = try shell(with: ["App/A.swift": "", "Empty/a.txt": "", "Taken/Package.swift": "mine"])
    let cases = [
      ("init App --tintype tintype", "--output DIR"), ("init Nowhere --output S --tintype tintype", "is not a folder"),
      ("init Empty --output S --tintype tintype", "no Swift files"),
      ("init App --output S --tintype App", "no Package"),
      ("init App --output Taken --tintype tintype", "exists already"),
      ("init App --output x/Tintype --tintype tintype", "would confuse"),
    ]
    for (line, message) in cases {
      XCTAssertEqual(shell.run(line), 2, line)
      XCTAssertTrue(shell.errors.contains(message), shell.errors)
    }
    XCTAssertEqual(try text("Taken/Package.swift", in: shell), "mine")
    XCTAssertFalse(Files.exists(shell.folder + "/S"))
  }

  func testAListReadsTheSameHoweverItWasSaved() throws {
    let shell = try shell(with: ["App/A b.swift": "", "App/Old/B.swift": "", "S/New with old.swift": ""])
    let clean = "module App\n  folder ../App\n  exclude Old\n  replace A b.swift with New with old.swift\n"
    let loose = "\u{FEFF}# Note\r\n\r\nmodule\tApp \r\nfolder ../App/\r\nexclude ./Old/\r\n" + clean.suffix(44)
    for data in [Data(clean.utf8), Data(loose.utf8), try XCTUnwrap(clean.data(using: .utf16))] {
      try Files.write(Array(data), to: shell.folder + "/S/sources.txt")
      let module = try XCTUnwrap(SourceList(in: shell.folder + "/S").modules.first)
      XCTAssertEqual(module.files(sidePackage: "/S").map(module.original), [shell.folder + "/S/New with old.swift"])
    }
  }

  func testAMistakeInAListNamesItsLine() throws {
    let cases = [
      ("exclude A.swift", ":1: Begin with"), ("module A\nexclued B", ":2: \"exclued\" is not one of"),
      ("module A\nfolder Gone", "/Gone is not a folder"), ("module A", ":1: The module A has no folder"),
      ("module A\nreplace B.swift", ":2: Write it as"), ("module A\nreplace B.swift with C.swift", "There is no file"),
    ]
    for (list, message) in cases {
      let shell = try shell(with: ["sources.txt": list])
      XCTAssertEqual(shell.run("doctor ."), 2)
      XCTAssertTrue(shell.errors.contains(message), shell.errors)
    }
  }

  func testDoctorFollowsExclusionsUntilTheRestBuilds() throws {
    let list = "module App\n  folder ../App\n"
    let shell = try shell(with: [
      "App/Map.swift": "import MapKit", "App/Home.swift": "", "App/Fine.swift": "", "S/sources.txt": list,
    ])
    try shell.install(
      "swift",
      script: """
        app='\(shell.folder)/App'
        case "$TINTYPE_DOCTOR_EXCLUDES" in
          *Home*) exit 0;;
          *Map*) echo "macro expansion #Preview:3:1: error: no MapView"
            echo "\\`- $app/Home.swift:9:2: note: expanded code originates here";;
          *) for line in 7 3 7; do echo "$app/Map.swift:$line:1: error: no MKMapView"; done;;
        esac
        exit 1
        """)
    XCTAssertEqual(shell.run("doctor S"), 1, shell.errors)
    let report = """
      Not supported:
      App/Map.swift
        imports MapKit, which sources.txt does not list
        line 3: no MKMapView (and 1 more)

      Failing once those are left out:
      App/Home.swift
        line 9: no MapView
      """
    XCTAssertTrue(shell.output.hasPrefix(report), shell.output)
    XCTAssertEqual(try text("S/sources.txt", in: shell), list)
    XCTAssertEqual(shell.run("doctor S --apply"), 0)
    XCTAssertEqual(try text("S/sources.txt", in: shell), list + "  exclude Home.swift\n  exclude Map.swift\n")

    try shell.install("swift", script: "echo 'error: no libpng'; exit 1")
    XCTAssertEqual(shell.run("doctor S --apply"), 2)
    XCTAssertTrue(shell.errors.contains("no libpng"), shell.errors)
  }
}

import SwiftUI
import TestViews
import XCTest

private struct Part: Identifiable {
  let id: String
  var size = 0
  var parts: [Part]?
}

extension Part: Transferable, FileDocument {
  static var readableContentTypes: [UTType] { [.commaSeparatedText] }

  static var transferRepresentation: some TransferRepresentation {
    DataRepresentation(exportedContentType: .text) { Data($0.id.utf8) }.suggestedFileName("Part")
    FileRepresentation(contentType: .text) { part in
      SentTransferredFile(URL(filePath: part.id))
    } importing: { received in
      Part(id: received.file.lastPathComponent)
    }
    ProxyRepresentation(exporting: \.id)
  }

  init(configuration: ReadConfiguration) throws { id = configuration.file.filename ?? "" }
  func fileWrapper(configuration: WriteConfiguration) -> FileWrapper { .init(regularFileWithContents: Data(id.utf8)) }
}

private struct Workshop: App {
  var body: some Scene {
    WindowGroup { Text("Parts").onContinueUserActivity(NSUserActivityTypeBrowsingWeb) { _ = $0.webpageURL } }
      .windowResizability(.contentSize)
      .commands {
        SidebarCommands()
        CommandGroup(replacing: .newItem) { Button("New") {} }
      }
  }
}

final class ContainerTests: XCTestCase {
  @MainActor func testATableShowsOneColumnInACompactWidthAndAllInARegularOne() async throws {
    let table = Table(
      [Part(id: "Bolt", size: 4), Part(id: "Nut", size: 5)], sortOrder: .constant([KeyPathComparator(\.size)])
    ) {
      TableColumn("Name", value: \.id).width(100)
      TableColumn("Size", value: \.size) { Text("\($0.size) mm") }
    }
    XCTAssertEqual(try Drawn(width: 400, height: 300) { table }.texts, ["Bolt", "Nut"])
    let wide = try Drawn(width: 600, height: 300) { table.environment(\.horizontalSizeClass, .regular) }
    XCTAssertEqual(wide.texts, ["Name", "Size", "Bolt", "4 mm", "Nut", "5 mm"])
    XCTAssertEqual(wide.text("5 mm")?.frame.x, wide.text("Name").map { $0.frame.x + 116 })
    XCTAssertEqual(wide.all("Image").map(\.title), ["chevron.up"])
  }

  @MainActor func testAnOutlineStartsClosed() async throws {
    let parts = [Part(id: "Wheel", parts: [Part(id: "Spoke")]), Part(id: "Bell")]
    let list = try Drawn(width: 300, height: 300) { List(parts, children: \.parts) { Text($0.id) } }
    XCTAssertEqual(list.texts, ["Wheel", "Bell"])
    XCTAssertEqual(list.all("Image").count, 1)
    XCTAssertEqual(try Drawn { OutlineGroup(parts[0], children: \.parts) { Text($0.id) } }.texts, ["Wheel"])
  }

  @MainActor func testSectionsAreGivenInParts() async throws {
    let content = Group {
      Text("a")
      Text("b")
      Section("Head") { ForEach(["c", "d"], id: \.self) { Text($0) } }
      Section(content: { Text("e") }, footer: { Text("Foot") })
    }
    let each = try Drawn {
      ForEach(sections: content) { section in
        section.footer
        Text("\(section.content.count)")
        section.content
        section.header
      }
    }
    XCTAssertEqual(each.texts, ["2", "a", "b", "2", "c", "d", "Head", "Foot", "1", "e"])
    XCTAssertEqual(try Drawn { Group(sections: content) { $0.last?.content } }.texts, ["e"])
  }

  @MainActor func testSharingAndExportingDrawTheirLabelsAndReportTheRest() async throws {
    struct Sharing: View {
      @Environment(\.openWindow) private var openWindow

      var body: some View {
        ShareLink(item: Part(id: "Bolt"), preview: SharePreview("Bolt", image: Image(systemName: "star")))
        ShareLink(items: ["a"], preview: { SharePreview($0) }, label: { Text("Send") })
          .fileExporter(isPresented: .constant(true), document: Part(id: "Bolt"), contentType: .text) { _ in }
          .onAppear { openWindow(id: "Parts") }
      }
    }
    let drawn = try Drawn { Sharing() }
    XCTAssertEqual(drawn.texts, ["Share…", "Send"])
    XCTAssertEqual(Set(drawn.diagnostics.map { $0.prefix { $0 != ":" } }), ["fileExporter", "openWindow"])
  }

  @MainActor func testScenePaddingAndANavigationBackground() async throws {
    XCTAssertEqual(try Drawn { block(1, 1).scenePadding(.horizontal) }.size, [33, 1])
    let drawn = try Drawn(width: 9, height: 9) { block(1, 1).containerBackground(.white, for: .navigation) }
    XCTAssertEqual(drawn.bitmap.levels(0, 0), [255, 255, 255, 255])
  }

  @MainActor func testAStyleBlendsShapesLinesAndText() async throws {
    let style = AnyShapeStyle(Color(red: 1, green: 1, blue: 0).blendMode(.multiply))
    func colours(_ view: some View) throws -> Set<[Int]> {
      let drawn = try Drawn(width: 30, height: 30) {
        view.foregroundStyle(style).background(Color(red: 0, green: 1, blue: 1))
      }
      let bitmap = drawn.bitmap
      return Set((0..<bitmap.width).map { bitmap.levels($0, bitmap.height / 2) })
    }
    XCTAssertEqual(try colours(Rectangle()), [[0, 255, 0, 255]])
    let blended = Color(red: 1, green: 1, blue: 0).blendMode(.multiply)
    XCTAssertEqual(try colours(blended.frame(width: 30)), [[0, 255, 0, 255]])
    XCTAssertEqual(try colours(Color.clear.background(blended)), [[0, 255, 0, 255]])
    XCTAssertEqual(try colours(Rectangle().strokeBorder(lineWidth: 2)), [[0, 255, 0, 255], [0, 255, 255, 255]])
    XCTAssertEqual(Set(try colours(Text("H").bold()).map { $0[0] }), [0])
  }
}

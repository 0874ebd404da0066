import SwiftData
import SwiftUI
import TestViews
import XCTest

private struct Unread: View {
  @Query(filter: #Predicate<Book> { !$0.isRead }, sort: \.title, order: .reverse) private var books: [Book]
  @Environment(\.modelContext) private var context
  var change: @MainActor (ModelContext, [Book]) async throws -> Void = { _, _ in }

  var body: some View {
    VStack { ForEach(books) { Text($0.title) } }.task { try? await change(context, books) }
  }
}

private let lasting = library("a", "b")
nonisolated(unsafe) private let sample = Book("sample")

@MainActor
final class QueryTests: XCTestCase {
  func testAQueryFollowsInsertionsDeletionsAndEdits() async throws {
    let view = Unread { context, books in
      context.insert(Book("z"))
      try await Task.sleep(for: .seconds(0.1))
      context.delete(books[0])
      try await Task.sleep(for: .seconds(0.1))
      books[1].isRead = true
      try await Task.sleep(for: .seconds(0.1))
      books[2].title = "zz"
    }
    XCTAssertEqual(try Drawn { view.modelContainer(library("a", "b", "c")) }.texts, ["zz", "z"])
  }

  func testAQuerySeesWhatAModelActorSaves() async throws {
    let view = Unread { context, _ in try await Librarian(modelContainer: context.container).add("new") }
    XCTAssertEqual(try Drawn { view.modelContainer(for: Book.self) }.texts, ["new"])
  }

  func testNoPictureSeesAnothersChanges() async throws {
    let view = Unread { context, books in
      books[0].title += "!"
      context.delete(books[1])
      context.insert(sample)
      sample.title += "?"
      try context.save()
    }
    for _ in 0..<3 { XCTAssertEqual(try Drawn { view.modelContainer(lasting) }.texts, ["sample?", "b!"]) }
    XCTAssertEqual(lasting.mainContext.titles, ["a", "b"])
    XCTAssertNil(sample.modelContext)
  }

  func testAQueryWithNoContainerSaysSo() async throws {
    struct Count: View {
      @Query private var books: [Book]
      let unit: String
      var body: some View { Text("\(books.count) \(unit)") }
    }
    let drawn = try Drawn { Count(unit: "books") }
    XCTAssertEqual(drawn.texts, ["0 books"])
    XCTAssert(drawn.diagnostics.contains { $0.contains("has no model container") })
  }
}

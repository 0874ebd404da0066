import SwiftData
import SwiftUI
import TestBasics
import XCTest

final class ModelContextTests: XCTestCase {
  func testAFetchFiltersSortsAndCuts() throws {
    let context = library("b10", "Élan", "a", "B9", "c").mainContext
    XCTAssertEqual(context.titles, ["b10", "Élan", "a", "B9", "c"])
    var descriptor = FetchDescriptor<Book>(predicate: #Predicate { $0.title != "c" }, sortBy: [.init(\.title)])
    XCTAssertEqual(try context.fetch(descriptor).map(\.title), ["a", "B9", "b10", "Élan"])
    descriptor.sortBy = [.init(\.isRead.description), .init(\.title, comparator: .localizedStandard, order: .reverse)]
    descriptor.fetchOffset = 1
    descriptor.fetchLimit = 2
    XCTAssertEqual(try context.fetch(descriptor).map(\.title), ["b10", "B9"])
    let search = #Predicate<Book> { $0.title.localizedStandardContains("ela") }
    XCTAssertEqual(try context.fetchCount(FetchDescriptor(predicate: search)), 1)
  }

  func testInsertingReachesRelatedModelsAndSetsInverses() {
    let context = library().mainContext
    let shelf = Shelf("top", books: [Book("a")])
    context.insert(shelf)
    context.insert(Book("b", shelf: shelf))
    shelf.books.append(Comic("c", panels: 3))
    XCTAssertEqual(context.titles, ["a", "b", "c"])
    XCTAssertEqual(shelf.books.map(\.shelf), [shelf, shelf, shelf])
    XCTAssertEqual(try context.fetch(FetchDescriptor<Comic>()).map(\.panels), [3])
  }

  func testBothEndsAgreeAfterAnySeriesOfEdits() {
    var random = SeededRandom(seed: 16)
    let shelves = (0..<3).map { Shelf("\($0)") }
    let books = (0..<5).map { Book("\($0)") }
    let authors = (0..<3).map { Author("\($0)") }
    for _ in 0..<300 {
      let book = books.randomElement(using: &random)!
      let some = books.filter { _ in Bool.random(using: &random) }
      switch Int.random(in: 0..<5, using: &random) {
      case 0: book.shelf = shelves.randomElement(using: &random)
      case 1: book.shelf = nil
      case 2: shelves.randomElement(using: &random)!.books = some
      case 3: authors.randomElement(using: &random)!.books = some
      default: book.authors = authors.filter { _ in Bool.random(using: &random) }
      }
      for book in books {
        XCTAssertEqual(shelves.filter { $0.books.contains(book) }, book.shelf.map { [$0] } ?? [])
        XCTAssertEqual(Set(authors.filter { $0.books.contains(book) }), Set(book.authors))
      }
    }
  }

  func testDeleteRules() throws {
    let context = library().mainContext
    let shelf = Shelf("top", books: [Book("a"), Book("b")])
    let author = Author("Kim")
    author.books = shelf.books
    context.insert(shelf)
    context.delete(shelf.books[0])
    XCTAssertEqual(shelf.books.map(\.title), ["b"])
    shelf.notes = [Note()]
    try context.save()
    context.delete(shelf)
    XCTAssertEqual(context.titles, [])
    XCTAssertEqual(author.books, [])
    XCTAssertThrowsError(try context.save())
    context.rollback()
    XCTAssertEqual(context.titles, ["b"])
    XCTAssertEqual(author.books.map(\.title), ["b"])
  }

  func testSavingADuplicateUpdatesTheEarlierModel() throws {
    let context = library().mainContext
    let first = Book("a", year: 1)
    let again = Book("a", year: 1)
    again.isRead = true
    for book in [first, again, Book("a", year: 2), Book("b"), Book("b")] { context.insert(book) }
    try context.save()
    XCTAssertEqual(context.titles, ["a", "a", "b", "b"])
    XCTAssert(first.isRead)
    context.insert(Shelf("top", books: [first]))
    context.insert(Shelf("top", books: [Book("c")]))
    try context.save()
    XCTAssertEqual(try context.fetch(FetchDescriptor<Shelf>()).map { $0.books.map(\.title) }, [["a", "c"]])
  }

  func testAnotherContextsInsertionsShowOnceSaved() throws {
    let container = library("a")
    let other = ModelContext(container)
    other.insert(Book("b"))
    XCTAssertEqual(other.titles, ["a", "b"])
    XCTAssertEqual(container.mainContext.titles, ["a"])
    try other.save()
    XCTAssertEqual(container.mainContext.titles, ["a", "b"])
    XCTAssertFalse(other.hasChanges)
    try other.delete(model: Book.self, where: #Predicate { $0.title == "a" })
    XCTAssertEqual(other.titles, ["b"])
  }
}

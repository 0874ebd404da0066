import SwiftData

@Model final class Shelf {
  @Attribute(.unique) var name: String
  @Relationship(deleteRule: .cascade, inverse: \Book.shelf) var books: [Book] = []
  @Relationship(deleteRule: .deny) var notes: [Note]?
  @Transient var visits = 0

  init(_ name: String, books: [Book] = []) {
    self.name = name
    self.books = books
  }
}

@Model class Book {
  #Unique<Book>([\.title, \.year])
  #Index<Book>([\.title])

  var title: String
  var year: Int?
  var isRead = false
  var shelf: Shelf?
  var authors: [Author] = []

  init(_ title: String, year: Int? = nil, shelf: Shelf? = nil) {
    self.title = title
    self.year = year
    self.shelf = shelf
  }
}

@Model final class Comic: Book {
  var panels: Int

  init(_ title: String, panels: Int) {
    self.panels = panels
    super.init(title)
  }
}

@Model final class Author {
  var id: String
  var books: [Book] = []

  init(_ id: String) { self.id = id }
}

@Model final class Note {
  init() {}
}

@ModelActor actor Librarian {
  func add(_ title: String) throws {
    modelContext.insert(Book(title))
    try modelContext.save()
  }
}

func library(_ titles: String...) -> ModelContainer {
  let container = try! ModelContainer(for: Shelf.self, configurations: ModelConfiguration(isStoredInMemoryOnly: true))
  for title in titles { container.mainContext.insert(Book(title)) }
  return container
}

extension ModelContext {
  var titles: [String] { try! fetch(FetchDescriptor<Book>()).map(\.title) }
}

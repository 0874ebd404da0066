import TintypeScene

/// An object in its document, so that references are followed as it is read.
struct PDFValue {
  let object: PDFObject
  /// The object's number, if it was referred to.
  let id: Int?
  let document: PDFDocument

  init(_ object: PDFObject, in document: PDFDocument) {
    self.document = document
    if case .reference(let id) = object {
      self.object = document.objects[id] ?? .null
      self.id = id
    } else {
      self.object = object
      id = nil
    }
  }

  subscript(key: String) -> PDFValue { PDFValue(object.members[key] ?? .null, in: document) }

  var number: Double? { object.number }
  var integer: Int? { object.integer }
  var name: String? { object.name }
  /// The value, unless it is absent.
  var present: PDFValue? { object.isNull ? nil : self }
  var numbers: [Double] { elements.compactMap(\.number) }

  /// An array's elements, or any other value alone.
  var elements: [PDFValue] {
    guard case .array(let elements) = object else { return object.isNull ? [] : [self] }
    document.ledger.owe(elements.count)
    return elements.map { PDFValue($0, in: document) }
  }

  var rect: Rect? {
    let sides = numbers
    guard sides.count == 4 else { return nil }
    return Rect(
      minX: min(sides[0], sides[2]), minY: min(sides[1], sides[3]), maxX: max(sides[0], sides[2]),
      maxY: max(sides[1], sides[3]))
  }
}

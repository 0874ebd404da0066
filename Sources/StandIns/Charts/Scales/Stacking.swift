extension [Mark] {
  private struct Pile: Hashable {
    let kind: Mark.Kind
    let axis: Axis
    let position: Datum?
    let group: Datum?
  }

  private struct Totals {
    var above: Double = 0
    var below: Double = 0
    var lastAbove: Int?
    var lastBelow: Int?
  }

  /// The marks with their dates widened to their units, and the amounts of bars and areas piled up.
  func prepared(in calendar: Calendar) -> [Mark] {
    var marks = self
    var totals: [Pile: Totals] = [:]
    var piles: [(index: Int, pile: Pile)] = []
    for index in marks.indices {
      marks[index].x.bin(in: calendar)
      marks[index].y.bin(in: calendar)
      let mark = marks[index]
      let axis = mark.valueAxis
      guard mark.kind == .bar || mark.kind == .area, !mark[axis].isInterval, let field = mark[axis].fields.first,
        field.datum.isQuantity, !field.isBand, let amount = field.datum.magnitude, amount.isFinite
      else { continue }
      marks[index][axis].stacked = (0, amount, true)
      guard mark.stacking != .unstacked else { continue }
      let pile = Pile(
        kind: mark.kind, axis: axis, position: mark[axis.crossing].fields.first?.datum,
        group: mark.channels[.position]?.datum)
      var total = totals[pile] ?? Totals()
      let base = amount < 0 ? total.below : total.above
      marks[index][axis].stacked = (base, base + amount, false)
      if amount < 0 {
        total.below += amount
        total.lastBelow = index
      } else if amount > 0 {
        total.above += amount
        total.lastAbove = index
      }
      totals[pile] = total
      piles.append((index, pile))
    }
    for (index, pile) in piles {
      guard let total = totals[pile], let stacked = marks[index][pile.axis].stacked else { continue }
      let height = total.above - total.below
      let stacking = marks[index].stacking
      func adjusted(_ value: Double) -> Double {
        if stacking == .center { return value - (total.above + total.below) / 2 }
        return stacking == .normalized && height > 0 ? value / height * 100 : value
      }
      let isOutermost = index == total.lastAbove || index == total.lastBelow
      marks[index][pile.axis].stacked = (adjusted(stacked.base), adjusted(stacked.top), isOutermost)
    }
    return marks
  }
}

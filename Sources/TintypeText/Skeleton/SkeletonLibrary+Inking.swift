import TintypeScene

extension SkeletonLibrary {
  /// The strokes of a drawing and of its parts. `ownHeight` gives a part's height before it is fitted anywhere.
  func strokes(
    of name: String, in frame: SkeletonFrame, ownHeight: (String) -> Double
  ) throws(NotationError) -> [InkStroke] {
    let skeleton = try skeleton(named: name)
    var strokes: [InkStroke] = []
    for stroke in skeleton.strokes { strokes.append(try frame.resolve(stroke)) }
    for part in skeleton.parts {
      var inner = frame
      var map = Transform.identity
      inner.nib = frame.nib.scaled(by: frame.nib.factor(part.pressure))
      inner.height = ownHeight(part.name) * frame.stretch
      if let (start, end) = part.x {
        map.tx = try frame.x(start, extent: frame.nib.stem)
        let span = try frame.x(end, extent: frame.nib.stem) - map.tx
        inner.width = abs(span)
        map.a = span < 0 ? -1 : 1
      }
      if let (start, end) = part.y {
        map.ty = try frame.y(start, extent: frame.nib.bar)
        let span = try frame.y(end, extent: frame.nib.bar) - map.ty
        inner.fit(height: abs(span))
        map.d = span < 0 ? -1 : 1
      }
      strokes += try self.strokes(of: part.name, in: inner, ownHeight: ownHeight).map { $0.moved(by: map) }
    }
    return strokes
  }
}

/// How a figure shows in the view tree, so that a failure can name the datum that changed.
extension Figure {
  private var isSeries: Bool { lead.kind == .line || lead.kind == .area }

  /// A series' name, or a single mark's position and series.
  var title: String {
    let names =
      (isSeries ? [] : lead.positionFields)
      + lead.seriesFields.compactMap { $0 }.filter { $0.datum.magnitude == nil || isSeries }
    var seen: Set<String> = []
    return names.map(\.description).filter { seen.insert($0).inserted }.joined(separator: ", ")
  }

  func settings(in environment: EnvironmentValues) -> [(name: String, value: String)] {
    var settings = members.flatMap { member in
      let mark = member.mark
      let place = isSeries ? " at " + mark.positionFields.map(\.description).joined(separator: ", ") : ""
      let measures = [mark.channels[.style], mark.channels[.symbolSize]].compactMap { $0 }
        .filter { !isSeries && $0.datum.magnitude != nil }
      return (mark.valueFields + measures).map { field in
        let label = field.label.plainString(in: environment)
        return (name: (label.isEmpty ? "value" : label) + place, value: field.description)
      }
    }
    if isSeries, let interpolation = lead.interpolation { settings.append(("interpolation", interpolation.name)) }
    if let corners = lead.corners { settings.append(("corner radius", corners.radius.native.brief)) }
    return settings
  }

  /// What VoiceOver says of it.
  func speech(in environment: EnvironmentValues) -> (label: Text, value: Text) {
    let values = members.flatMap(\.mark.valueFields)
    let name = title.isEmpty ? values.first?.label.plainString(in: environment) ?? "" : title
    let label = Text(verbatim: name)
    guard !isSeries else { return (label, Text(verbatim: "\(members.count) values")) }
    return (
      lead.spokenLabel ?? label, lead.spokenValue ?? Text(verbatim: values.map(\.description).joined(separator: " to "))
    )
  }
}

extension Mark {
  /// The fields that say which datum it is.
  fileprivate var positionFields: [Field] { self[valueAxis.crossing].fields }
  /// The fields that say how much.
  fileprivate var valueFields: [Field] { sector.map { [$0.angle] } ?? self[valueAxis].fields }
}

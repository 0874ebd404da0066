/// Controls that belong together. They are drawn in a plain row, and that is reported.
public struct ControlGroup<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View {
    withEnvironment { environment in
      if environment[ActionStyle.self] == nil {
        HStack { content }.diagnosing("ControlGroup", "is drawn as a plain row.")
      } else {
        Section { content }.diagnosing("ControlGroup", "is drawn as a section of its menu.")
      }
    }
  }
}

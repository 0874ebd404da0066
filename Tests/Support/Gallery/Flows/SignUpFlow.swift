import TintypeUI

/// Two screens and an alert, which lead to a welcome.
public struct SignUpFlow: View {
  private enum Stop: Hashable { case terms, welcome }

  @State private var path: [Stop] = []
  @State private var name: String = ""
  @State private var hasAgreed: Bool = false
  @State private var isConfirming: Bool = false

  public init() {}

  public var body: some View {
    NavigationStack(path: $path) {
      Form {
        Section("About you") { TextField("Name", text: $name) }
        Button("Continue") { path.append(.terms) }.disabled(name.isEmpty)
      }
      .navigationTitle("Sign Up")
      .navigationDestination(for: Stop.self) { stop in
        if stop == .terms { terms } else { welcome }
      }
    }
  }

  private var terms: some View {
    Form {
      Text("We keep your name, and nothing else. You can leave at any time.")
      Toggle("I agree", isOn: $hasAgreed)
      Button("Create Account") { isConfirming = true }.disabled(!hasAgreed)
    }
    .navigationTitle("Terms")
    .alert("Join as \(name)?", isPresented: $isConfirming) {
      Button("Cancel", role: .cancel) {}
      Button("Join") {
        Task {
          try await Task.sleep(for: .seconds(1))
          path = [.welcome]
        }
      }
    }
  }

  private var welcome: some View { Text("Welcome, \(name)").font(.title).navigationBarBackButtonHidden() }
}

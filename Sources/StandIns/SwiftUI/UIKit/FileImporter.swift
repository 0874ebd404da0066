/// A file picker is never drawn. One that is showing is reported.
extension View {
  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], onCompletion: @escaping (Result<URL, any Error>) -> Void
  ) -> some View {
    presenting("fileImporter", if: isPresented.wrappedValue)
  }

  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
    onCompletion: @escaping (Result<[URL], any Error>) -> Void
  ) -> some View {
    presenting("fileImporter", if: isPresented.wrappedValue)
  }
}

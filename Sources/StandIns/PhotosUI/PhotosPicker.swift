import SwiftUI

/// A picture that was picked. None ever is.
public struct PhotosPickerItem: Hashable, Sendable {
  public let itemIdentifier: String?

  public init(itemIdentifier: String) { self.itemIdentifier = itemIdentifier }

  /// Gives nil, since there is no library to load from.
  public func loadTransferable<T>(type: T.Type) async throws -> sending T? {
    EnvironmentValues.report("PhotosPickerItem", "has no library to load from, and gives nil.")
    return nil
  }
}

/// The kinds of item that a picker would offer.
public enum PHPickerFilter: Hashable, Sendable {
  case images, videos, livePhotos, screenshots, screenRecordings, panoramas, bursts
  case any(of: [PHPickerFilter])
  case all(of: [PHPickerFilter])
  indirect case not(PHPickerFilter)
}

/// The order in which a picker would give its items.
public enum PhotosPickerSelectionBehavior: Sendable { case `default`, ordered, continuous, continuousAndOrdered }

/// The library that a picker would show.
public final class PHPhotoLibrary: Sendable {
  public static func shared() -> PHPhotoLibrary { PHPhotoLibrary() }
}

/// A button that would open the photo library, which is the system's and is not drawn.
public struct PhotosPicker<Label: View>: View {
  private let label: Label

  public init(
    selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil, photoLibrary: PHPhotoLibrary? = nil,
    @ViewBuilder label: () -> Label
  ) {
    self.label = label()
  }

  public init(
    selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
    photoLibrary: PHPhotoLibrary? = nil, @ViewBuilder label: () -> Label
  ) {
    self.label = label()
  }

  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil,
    photoLibrary: PHPhotoLibrary? = nil
  ) where Label == Text {
    label = Text(titleKey)
  }

  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
    photoLibrary: PHPhotoLibrary? = nil
  ) where Label == Text {
    label = Text(titleKey)
  }

  public var body: some View { Button(action: reportPicker) { label } }
}

private func reportPicker() {
  EnvironmentValues.report("PhotosPicker", "opens the system's library, which is not drawn.")
}

extension View {
  /// Reports that the photo library is not drawn, if it is presented.
  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<PhotosPickerItem?>, matching filter: PHPickerFilter? = nil,
    photoLibrary: PHPhotoLibrary? = nil
  ) -> some View {
    onChange(of: isPresented.wrappedValue, initial: true) { if $1 { reportPicker() } }
  }

  /// Reports that the photo library is not drawn, if it is presented.
  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    selectionBehavior: PhotosPickerSelectionBehavior = .default, matching filter: PHPickerFilter? = nil,
    photoLibrary: PHPhotoLibrary? = nil
  ) -> some View {
    photosPicker(isPresented: isPresented, selection: .constant(nil))
  }
}

import SwiftUI

#Preview("Parcel", arguments: ["Packed", "Sent", "Lost"]) { status in Text(verbatim: status) }

#Preview("Scheme", arguments: ColorScheme.allCases) { Color.primary.environment(\.colorScheme, $0) }

#Preview("Size", traits: .sizeThatFitsLayout, arguments: [CGSize(width: 4, height: 4), CGSize(width: 8, height: 4)]) {
  size in
  Color.red.frame(width: size.width, height: size.height)
}

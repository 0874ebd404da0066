import Foundation

/// The lengths, fonts and colours that differ between generations of iOS. Lengths are points, at the large text size.
///
/// The forms of the system's colours are listed with the colours, in `SystemColor`.
final class Look: Sendable {
  struct Margins {
    let top: CGFloat
    let bottom: CGFloat
  }

  struct Lists {
    let cornerRadius: CGFloat
    let rowVerticalInset: CGFloat
    /// A row is never shorter than this, however small its text.
    let leastRowHeight: CGFloat
    /// Nil for one pixel.
    let separatorThickness: CGFloat?
    let separatorTrailingInset: CGFloat
    /// The widest list that has the narrower of the system's two margins.
    let narrowWidth: CGFloat
    /// Nil for the list's own margin.
    let cardRowInset: CGFloat?
    let plainHeader: Margins
    let groupedHeader: Margins
    let plainHeaderFont: Font
    let groupedHeaderFont: Font
    let capitalizesGroupedHeaders: Bool
    let iconWidth: CGFloat
    let iconGap: CGFloat
  }

  struct Bars {
    /// The height of the row of buttons: on a phone, on a phone that is held sideways, and on an iPad.
    let rowHeight: (phone: CGFloat, sideways: CGFloat, pad: CGFloat)
    /// The least room between that row and the top of the screen, and the room below it.
    let rowMargins: Margins
    let buttonFont: Font
    /// Whether buttons lie on glass, in the colour of text, and the tab bar floats.
    let areGlass: Bool
    let searchPadding: EdgeInsets
    let searchCornerRadius: CGFloat
    let mayMoveSearchToBottom: Bool
  }

  struct Switch {
    let size: CGSize
    let knob: CGSize
    let knobHasShadow: Bool
    let offColor: Color
    /// Whether disabling it dims the knob as well as the track.
    let dimsKnob: Bool
  }

  struct Slider {
    let knob: CGSize
    let trackThickness: CGFloat
    let emptyColor: Color
  }

  struct Controls {
    let disabledLabel: Color
    /// Whether a bordered button is a capsule at every size, and not only at the small ones.
    let hasCapsuleButtons: Bool
    let fieldCornerRadius: CGFloat
    let fieldInset: CGFloat
    let groupBoxCornerRadius: CGFloat
    let stepperCornerRadius: CGFloat
    let segmentHeight: CGFloat
    let segmentCornerRadius: CGFloat
    let dateCornerRadius: CGFloat
    let hasMeasuredCalendar: Bool
  }

  let lists: Lists
  let bars: Bars
  let toggle: Switch
  let slider: Slider
  let controls: Controls
  /// Whether a paragraph moves a word down, so as not to end on a short one alone.
  let avoidsOrphans: Bool

  init(lists: Lists, bars: Bars, toggle: Switch, slider: Slider, controls: Controls, avoidsOrphans: Bool) {
    self.lists = lists
    self.bars = bars
    self.toggle = toggle
    self.slider = slider
    self.controls = controls
    self.avoidsOrphans = avoidsOrphans
  }
}

extension EnvironmentValues {
  var look: Look {
    switch systemLook {
    case .iOS18: .iOS18
    case .iOS26: .iOS26
    }
  }
}

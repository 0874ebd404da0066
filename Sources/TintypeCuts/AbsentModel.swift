import Observation

/// What a class is likely to have gained from a macro that Linux lacks.
public protocol _AbsentModel: AnyObject, Hashable, Identifiable, Observable {}

extension _AbsentModel {
  public static func == (left: Self, right: Self) -> Bool { left === right }

  /// An address would put a set of them in another order on each run.
  public func hash(into hasher: inout Hasher) {}
}

/// What a class is likely to have inherited from one that Linux lacks.
public protocol _AbsentSuperclass: _AbsentModel {}
